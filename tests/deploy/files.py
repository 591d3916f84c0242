"""The deployment's files, as the tests read them."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import yaml

from tests.support import PASSWORD, environment

ROOT = Path(__file__).resolve().parents[2]
WRITTEN = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
_GROUPS = yaml.safe_load((ROOT / "deploy/prometheus/alerts.yml").read_text())["groups"]
ALERTS = {rule["alert"]: rule["expr"] for group in _GROUPS for rule in group["rules"]}
DASHBOARD = json.loads((ROOT / "deploy/grafana/dashboards/roundsmith.json").read_text())
MANUAL = (ROOT / "docs/operations.md").read_text()


def dockerfile(instruction):
    """The arguments of each use of an instruction."""
    return re.findall(rf"(?m)^{instruction} (.*)", (ROOT / "Dockerfile").read_text())


def resolved_services():
    """As Compose itself reads them, which it refuses to do if the file is wrong."""
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    chosen = {"POSTGRES_PASSWORD": PASSWORD, "REDIS_PASSWORD": f"{PASSWORD}-redis", "WORKERS": "2"}
    done = subprocess.run([*compose, "config"], cwd=ROOT, env=environment(**chosen), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]
