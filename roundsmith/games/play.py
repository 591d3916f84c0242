"""The first check of a play, which is what a player has done so far."""

from collections.abc import Mapping, Sequence

from roundsmith.errors import BadInput


def check_keys(play: object, known: Sequence[str]) -> None:
    """A key that is passed over would give a hint for some other position."""
    if not isinstance(play, Mapping):
        raise BadInput(f"A play is a dict, whose keys may be {', '.join(known)}.")
    for key in play:
        if key not in known:
            raise BadInput(f"A play has no key `{key}`. Its keys may be {', '.join(known)}.")
