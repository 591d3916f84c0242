"""Writing a report."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from roundsmith.errors import BadInput, Failed
from roundsmith.games import game_named
from roundsmith.games.game import Entry, Json, Language
from roundsmith.packs.folder import Damaged, Folder
from roundsmith.pipeline.pool import Pool
from roundsmith.rounds import Rounds
from roundsmith.web.output import replacing
from roundsmith.web.parts.pages import static_files_of, templates_of
from roundsmith.web.report.reel import Order, Reel, film
from roundsmith.web.report.survey import Measured, Survey, curve

PACKAGE = "roundsmith.web.report"
PAGE = "index.html"
ROUNDS_A_JOB = 20  # Between two reports of progress.


@dataclass(frozen=True)
class Review:
    """What to report on, and how."""

    folder: Folder
    rounds: Rounds
    language: Language = "en"
    steps: bool = True

    @classmethod
    def of(cls, folder: Folder, rounds: Rounds | None, language: Language, steps: bool) -> "Review":
        held = folder.rounds
        if not held:
            raise BadInput(f"{folder.path} holds no rounds. `roundsmith build` adds some.")
        if missing := Rounds.of(number for number in rounds or () if number not in held):
            raise BadInput(f"{folder.path} does not hold rounds {missing.brief()}. It holds {held.brief()}.")
        return cls(folder, rounds or held, language, steps)

    def entries(self) -> Iterator[Entry]:
        try:
            for pack in self.folder.packs:
                if any(number in self.rounds for number in pack.span):
                    yield from (entry for entry in self.folder.entries_in(pack) if entry["round"] in self.rounds)
        except Damaged as error:
            raise Failed(f"{self.folder.path} is damaged: {error}. `roundsmith verify` lists every fault.") from None


def write_report(review: Review, out: Path, pool: Pool, progress: Callable[[int], None]) -> Json:
    """Gives a summary of what it wrote."""
    survey = Survey(review.folder.recipe)
    pictures: list[str] = []
    with replacing(out, "report") as draft:
        draft.require_free(PAGE)
        for name, data in static_files_of(PACKAGE).items():
            draft.add(f"assets/{name}", data)
        for entry, reel in _reels(review, pool, lambda: progress(len(survey.rounds))):
            draft.add(f"reels/{entry['round']}.js", reel.script)
            survey.add(entry, reel.techniques)
            pictures = reel.pictures
        draft.add(PAGE, _page(review, survey, pictures).encode())
    return {
        "page": str(out / PAGE),
        "game": survey.recipe.game,
        "rounds": len(survey.rounds),
        "steered": survey.steered,
        "off_target": survey.off_target,
        "labels": survey.spread("label"),
        "techniques": {name: {"hints": survey.hints[name], "rounds": count} for name, count in survey.using.items()},
        "files": len(draft.sizes),
        "bytes": sum(draft.sizes.values()),
    }


def _reels(review: Review, pool: Pool, pulse: Callable[[], None]) -> Iterator[tuple[Entry, Reel]]:
    game = review.folder.recipe.game
    orders = (Order(game, entry, review.language, review.steps) for entry in review.entries())
    while batch := list(islice(orders, pool.jobs * ROUNDS_A_JOB)):
        results = pool.map(film, batch, pulse)
        for order, why in results.lost:
            raise Failed(f"Cannot draw round {order.entry['round']}: {why}. `roundsmith verify` checks the packs.")
        yield from ((order.entry, reel) for order, reel in results.done)


def _page(review: Review, survey: Survey, pictures: list[str]) -> str:
    game = game_named(survey.recipe.game)
    data = {
        "columns": Measured._fields,
        "rounds": survey.rounds,
        "reroll": survey.recipe.reroll,
        "pictures": pictures,
        "scale": game.scale,
        "higherIsHarder": game.higher_is_harder,
    }
    page = templates_of(PACKAGE).get_template("report.html")
    return page.render(review=review, game=game, survey=survey, curve=curve(survey.rounds), data=data)
