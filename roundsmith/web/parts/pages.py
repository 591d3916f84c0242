"""Templates and static files: a package's own, then the shared ones."""

import json
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from roundsmith import __version__
from roundsmith.games.plural import counted

SHARED = "roundsmith.web.parts"


def templates_of(package: str) -> Environment:
    loader = ChoiceLoader([PackageLoader(package), PackageLoader(SHARED)])
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters |= {"number": number, "counted": counted, "duration": duration, "pretty": pretty}
    templates.globals["version"] = __version__
    return templates


def static_files_of(package: str) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for each in (SHARED, package) for file in (files(each) / "static").iterdir()}


def number(value: float) -> str:
    """Whole from 100 up, and to three figures below that."""
    return f"{value:,.0f}" if value >= 100 else f"{round(value, 4):.3g}"


def duration(seconds: float) -> str:
    if 0 < seconds < 1:
        return f"{number(seconds * 1000)} ms"
    for unit, length in (("days", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * length:
            return f"{seconds // length:,.0f} {unit}"
    return f"{max(seconds, 0):.0f} s" if seconds >= 10 else f"{max(seconds, 0):.1f} s"


def pretty(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)
