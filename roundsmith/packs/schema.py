"""Each game's JSON Schema. `roundsmith schema GAME` prints the file that its package ships."""

from types import GenericAlias
from typing import Any, Literal

from pydantic import create_model

from roundsmith.games import game_named
from roundsmith.games.game import Json
from roundsmith.games.models import Strict, round_model


def pack_schema(game: str) -> Json:
    fields: dict[str, Any] = {
        "format": Literal[1],
        "game": Literal[game],
        "rounds": GenericAlias(list, round_model(game)),
    }
    pack = create_model("Pack", __base__=Strict, **fields)
    title = f"Roundsmith pack, format 1: {game_named(game).title}"
    schema = pack.model_json_schema()
    # An OpenAPI keyword, which strict JSON Schema validators refuse.
    schema["properties"]["rounds"]["items"].pop("discriminator", None)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": title}
