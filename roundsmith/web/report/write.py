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
from roundsmith.web.report.frames import DrawJob, Frames, draw_frames
from roundsmith.web.report.summary import Measured, Summary, curve

PACKAGE = "roundsmith.web.report"
PAGE = "index.html"
ROUNDS_A_JOB = 20  # Between two reports of progress.


@dataclass(frozen=True)
class ReportRequest:
    """What to report on, and how."""

    folder: Folder
    rounds: Rounds
    language: Language = "en"
    steps: bool = True

    @classmethod
    def of(cls, folder: Folder, rounds: Rounds | None, language: Language, steps: bool) -> "ReportRequest":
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


def write_report(request: ReportRequest, out: Path, pool: Pool, progress: Callable[[int], None]) -> Json:
    """Gives a summary of what it wrote."""
    summary = Summary(request.folder.recipe)
    pictures: list[str] = []
    with replacing(out, "report") as draft:
        draft.require_free(PAGE)
        for name, data in static_files_of(PACKAGE).items():
            draft.add(f"assets/{name}", data)
        for entry, frames in _drawn(request, pool, lambda: progress(len(summary.rounds))):
            draft.add(f"reels/{entry['round']}.js", frames.script)
            summary.add(entry, frames.techniques)
            pictures = frames.pictures
        draft.add(PAGE, _page(request, summary, pictures).encode())
    return {
        "page": str(out / PAGE),
        "game": summary.recipe.game,
        "rounds": len(summary.rounds),
        "steered": summary.steered,
        "off_target": summary.off_target,
        "labels": summary.counts_by("label"),
        "techniques": {name: {"hints": summary.hints[name], "rounds": count} for name, count in summary.using.items()},
        "files": len(draft.sizes),
        "bytes": sum(draft.sizes.values()),
    }


def _drawn(request: ReportRequest, pool: Pool, heartbeat: Callable[[], None]) -> Iterator[tuple[Entry, Frames]]:
    game = request.folder.recipe.game
    jobs = (DrawJob(game, entry, request.language, request.steps) for entry in request.entries())
    while batch := list(islice(jobs, pool.jobs * ROUNDS_A_JOB)):
        results = pool.map(draw_frames, batch, heartbeat)
        for job, why in results.lost:
            raise Failed(f"Cannot draw round {job.entry['round']}: {why}. `roundsmith verify` checks the packs.")
        yield from ((job.entry, frames) for job, frames in results.done)


def _page(request: ReportRequest, summary: Summary, pictures: list[str]) -> str:
    game = game_named(summary.recipe.game)
    data = {
        "columns": Measured._fields,
        "rounds": summary.rounds,
        "reroll": summary.recipe.reroll,
        "pictures": pictures,
        "scale": game.scale,
        "higherIsHarder": game.higher_is_harder,
    }
    page = templates_of(PACKAGE).get_template("report.html")
    return page.render(request=request, game=game, summary=summary, curve=curve(summary.rounds), data=data)
