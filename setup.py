"""Lists the packages, and compiles each module that has a .pxd beside it."""

import platform
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

# These stand at the top level but install under roundsmith, since their bare names would collide with users' own.
MAPPED = {f"roundsmith.{name}": name for name in ("db", "migrations", "pipeline", "workers")}
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "auto_pickle": False,
    "boundscheck": False,
    "wraparound": False,
}
FLAGS = ["-O3", "-g0", *(["-mpopcnt"] if platform.machine() == "x86_64" else [])]


def packages() -> list[str]:
    own = find_packages(include=["roundsmith*"], exclude=[f"{name}*" for name in MAPPED])
    return [*own, *MAPPED, *(f"{name}.{sub}" for name, folder in MAPPED.items() for sub in find_packages(folder))]


def extensions() -> list[Extension]:
    sources = [pxd.with_suffix(".py") for pxd in sorted(Path("roundsmith/games").rglob("*.pxd"))]
    modules = [
        Extension(
            ".".join(source.with_suffix("").parts),
            [str(source)],
            language="c++",
            include_dirs=[str(source.parent)],
            extra_compile_args=FLAGS,
        )
        for source in sources
        if source.exists()
    ]
    compiled = cythonize(modules, build_dir="build/cython", compiler_directives=DIRECTIVES)
    for module in compiled:
        module.optional = True  # With no compiler the same source runs interpreted.
    return compiled


DATA = ["*.toml", "*.json", "*.mako", "*.txt", "py.typed", "templates/**", "static/**"]
setup(packages=packages(), package_dir=MAPPED, package_data={"": DATA}, ext_modules=extensions())
