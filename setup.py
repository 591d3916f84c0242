"""Lists the packages, and compiles the Queens kernel twice: with narrow sets for speed, and wide for large boards."""

import platform
import re
import runpy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

# These stand at the top level but install under roundsmith, since their bare names would collide with users' own.
MAPPED = {f"roundsmith.{name}": name for name in ("db", "migrations", "pipeline", "workers")}
KERNEL = Path("roundsmith/games/queens/kernel")
STAGING = Path("build/cython")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "infer_types": True,
    "wraparound": False,
}
FLAGS = ["-std=c++17", "-O3", "-g0", *(["-mpopcnt"] if platform.machine() == "x86_64" else [])]


def packages() -> list[str]:
    own = find_packages(include=["roundsmith*"], exclude=[f"{name}*" for name in MAPPED])
    return [*own, *MAPPED, *(f"{name}.{sub}" for name, folder in MAPPED.items() for sub in find_packages(folder))]


def write_if_changed(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def kernel_build(build: str, names: tuple[str, ...], side: int) -> list[Extension]:
    """Stage the source under the build's own package. Each .pxd stands in for its module's imports of the others."""
    package = KERNEL / build
    for folder in (package, *package.parents[:-1]):
        write_if_changed(STAGING / folder / "__init__.py", "")
    for name in ("cells", *names):
        write_if_changed(STAGING / package / f"{name}.pxd", (KERNEL / f"{name}.pxd").read_text())
    for name in names:
        source = re.sub(r"(?m)^from \.\w+ import (\([^)]*\)|.*)", "", (KERNEL / f"{name}.py").read_text())
        write_if_changed(STAGING / package / f"{name}.py", source)
    return [
        Extension(
            ".".join((package / name).parts),
            [str(STAGING / package / f"{name}.py")],
            language="c++",
            include_dirs=[str(KERNEL)],
            depends=[str(KERNEL / "cells.hpp")],
            define_macros=[("SIDE", str(side))],
            extra_compile_args=FLAGS,
        )
        for name in names
    ]


def extensions() -> list[Extension]:
    kernel = runpy.run_path(str(KERNEL / "__init__.py"))
    builds = [kernel_build(build, names, kernel[build.upper()]) for build, names in kernel["BUILDS"].items()]
    modules = [module for build in builds for module in build]
    compiled = cythonize(modules, include_path=[str(STAGING)], compiler_directives=DIRECTIVES, quiet=True)
    for module in compiled:
        module.optional = True  # With no compiler the same source runs interpreted.
    return compiled


DATA = ["*.toml", "*.json", "*.txt", "*.pxd", "*.hpp", "py.typed", "templates/**", "static/**"]
setup(
    packages=packages(),
    package_dir=MAPPED,
    package_data={"": DATA},
    ext_modules=extensions(),
    options={"build_ext": {"parallel": True}},
)
