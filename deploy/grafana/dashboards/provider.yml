apiVersion: 1
providers:
  - name: roundsmith
    type: file
    options:
      path: /etc/grafana/provisioning/dashboards
