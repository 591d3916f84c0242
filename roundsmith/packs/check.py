"""The gate that every round passes, on its way into a pack and again in `verify`."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from roundsmith.errors import Invalid
from roundsmith.games.game import Entry
from roundsmith.games.models import round_model
from roundsmith.games.recipe import validate
from roundsmith.games.spec import Spec


@cache
def _shape(game: str) -> TypeAdapter[Any]:
    return TypeAdapter(round_model(game))


def check_shape(entry: object, game: str) -> None:
    try:
        _shape(game).validate_python(entry)
    except ValidationError as error:
        first = error.errors()[0]
        raise Invalid("schema", f"{'.'.join(map(str, first['loc'])) or 'entry'}: {first['msg']}") from None


def check_round(entry: Entry, spec: Spec) -> None:
    """Raise Invalid unless the entry has its game's shape and this round's number, and passes its hint-only solve."""
    check_shape(entry, spec.game)
    validate(entry, spec)
