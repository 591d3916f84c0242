"""Running the stack: configuration for Compose, Prometheus and Grafana, and a launcher that needs no Docker."""
