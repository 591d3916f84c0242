"""Everything that users' programs may rely on, one line each. `python -m tests.released.surface` prints the lines."""

import inspect
from contextlib import closing
from importlib import import_module
from tempfile import TemporaryDirectory

from typer.main import get_command

import roundsmith
from roundsmith.cli.app import app
from roundsmith.db.database import Database
from roundsmith.pipeline.metrics import WorkMetrics, ledger_registry
from roundsmith.settings import Settings
from roundsmith.web.dashboard.app import create_app

# Beside `roundsmith.__all__`, the names that the manual shows.
DOCUMENTED = {
    "roundsmith.errors": ["Invalid", "Unreachable"],
    "roundsmith.games": ["game_named"],
    "roundsmith.games.funnel": ["Funnel"],
    "roundsmith.games.game": ["Game", "Measures", "View"],
    "roundsmith.games.queens.hints": ["next_hint", "trail"],
    "roundsmith.games.queens.proof": ["Unproved", "proved_solution"],
    "roundsmith.games.spec": ["Slot", "Spec"],
}


def _parameters(name, function):
    yield f"python {name}"
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        yield f"python {name} {place}: {parameter.name}{default}"


def library():
    for module, names in ({"roundsmith": roundsmith.__all__} | DOCUMENTED).items():
        for name in names:
            thing, path = getattr(import_module(module), name), f"{module}.{name}"
            if inspect.isclass(thing) and issubclass(thing, Exception):
                yield from (f"python {path} is a {base.__name__}" for base in thing.__mro__[1:-2])
                continue
            yield from _parameters(path, thing)
            for member, value in vars(thing).items():
                if inspect.isfunction(value) and not member.startswith("_"):
                    yield from _parameters(f"{path}.{member}", value)


def commands():
    root = get_command(app)
    for name, command in {"roundsmith": root, **root.commands}.items():
        yield f"command {name}"
        for place, argument in enumerate(each for each in command.params if each.param_type_name == "argument"):
            yield f"command {name} {place}: {argument.name}{'' if argument.required else ' (optional)'}"
        for option in (each for each in command.params if each.param_type_name == "option"):
            for flag in (*option.opts, *option.secondary_opts):
                yield f"command {name} {flag}{'' if option.is_flag else ' VALUE'}{' (required)' * option.required}"


def served():
    with TemporaryDirectory() as folder, closing(Database(Settings(database_url=f"sqlite:///{folder}/db"))) as db:
        for path, methods in create_app(db).openapi()["paths"].items():
            for method, route in methods.items():
                yield f"route {method.upper()} {path}"
                queries = (each["name"] for each in route.get("parameters", []) if each["in"] == "query")
                yield from (f"route {method.upper()} {path}?{name}" for name in queries)
        for registry in (ledger_registry(db), WorkMetrics().registry):
            yield from (f"metric {family.name} {family.type}" for family in registry.collect())


def surface():
    settings = (f"setting ROUNDSMITH_{name.upper()}" for name in Settings.model_fields)
    return sorted({*library(), *commands(), *served(), *settings})


if __name__ == "__main__":
    print(*surface(), sep="\n")
