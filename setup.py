"""Lists the packages and their data. build_kernel.py describes the compiled parts."""

import os
from runpy import run_path

from setuptools import find_packages, setup

# These stand at the top level but install under roundsmith, since their bare names would collide with users' own.
MAPPED = {f"roundsmith.{name}": name for name in ("db", "migrations", "pipeline", "workers")}
DATA = "*.toml *.json */*.json *.js *.ts *.md *.txt *.pxd *.hpp py.typed templates/** static/**"
INTERPRETED = os.environ.get("ROUNDSMITH_INTERPRETED") == "1"


def packages() -> list[str]:
    own = find_packages(include=["roundsmith*"], exclude=[f"{name}*" for name in MAPPED])
    return [*own, *MAPPED, *(f"{name}.{sub}" for name, folder in MAPPED.items() for sub in find_packages(folder))]


setup(
    packages=packages(),
    package_dir=MAPPED,
    package_data={"": DATA.split()},
    ext_modules=[] if INTERPRETED else run_path("build_kernel.py")["extensions"](),
    options={"build_ext": {"parallel": True}},
)
