"""The main job and its steps: build, generate, validate, export. All four take the same arguments."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from roundsmith import load_recipe
from roundsmith.cli import common
from roundsmith.cli.common import AsJson, DatesOption, Detach, Jobs, RecipeArgument, RoundsOption
from roundsmith.cli.folders import Avoid
from roundsmith.errors import BadInput
from roundsmith.games import game_names
from roundsmith.games.messages import Language, Translation
from roundsmith.language_file import load_language

commands = typer.Typer()


class Picture(StrEnum):
    svg = "svg"
    png = "png"


Out = Annotated[str, typer.Option(help="The pack folder; with --detach, its name under the scheduler's export root.")]
ChunkSize = Annotated[int | None, typer.Option(min=1, max=10_000, help="Rounds a task. Default: 25 to 1,000.")]
Force = Annotated[bool, typer.Option("--force", help="Export even if shipped or later rounds change.")]
RedoFailed = Annotated[bool, typer.Option("--redo-failed", help="Set failed boards aside, and make them again.")]
Hints = Annotated[bool, typer.Option("--hints", help="Also export each round's hint trail.")]
Langs = Annotated[list[str] | None, typer.Option("--lang", help="Of --hints: en, ko or a file; may be repeated.")]
Kit = Annotated[bool, typer.Option("--kit", help="Also export the data that the app kit reads.")]
Pictures = Annotated[list[Picture] | None, typer.Option(case_sensitive=False, help="Also export pictures.")]
Answers = Annotated[bool, typer.Option("--answers", help="Also export the pictures with their answers.")]
Everything = Annotated[bool, typer.Option("--all", help="For validate: check all boards and folders, as a nightly.")]


def _register(name: str, steps: tuple[str, ...], about: str) -> None:
    @commands.command(name, help=about)
    def command(
        recipe: RecipeArgument = common.DEFAULT_RECIPE,
        rounds: RoundsOption = common.DEFAULT_ROUNDS,
        dates: DatesOption = None,
        out: Out = "packs",
        jobs: Jobs = None,
        chunk_size: ChunkSize = None,
        force: Force = False,
        redo_failed: RedoFailed = False,
        hints: Hints = False,
        lang: Langs = None,
        kit: Kit = False,
        pictures: Pictures = None,
        answers: Answers = False,
        avoid: Avoid = None,
        detach: Detach = False,
        everything: Everything = False,
        as_json: AsJson = False,
    ) -> None:
        from roundsmith.cli.following import Ledger
        from roundsmith.pipeline import plan

        if everything:
            if name != "validate":
                raise BadInput(f"--all belongs to `roundsmith validate`. Give {name} the rounds with --rounds.")
            ledger = Ledger.open(jobs=jobs)
            if redo_failed:
                plan.dismiss(ledger.db, None)
            run_id = plan.start_nightly(ledger.db, chunk_size, detach)
        else:
            loaded = load_recipe(recipe)
            languages = _languages(hints, lang or [], loaded.game)
            request = plan.Request(
                loaded,
                common.chosen_rounds(loaded, rounds, dates),
                steps,
                name=Path(recipe).stem,
                source=_source(recipe),
                out=out,
                avoid=avoid or (),
                chunk_size=chunk_size,
                detached=detach,
                force=force,
                redo_failed=redo_failed,
                attachments=_attachments(languages.values(), kit, pictures or [], answers),
                translations={path: each for path, each in languages.items() if isinstance(each, Translation)},
            )
            ledger = Ledger.open(needs_workers=name != "export", jobs=jobs)
            run_id = plan.start(ledger.db, request)
        assert run_id
        ledger.follow(run_id, detach, as_json)


def _source(recipe: str) -> str:
    """The recipe as advice will name it, wherever that is read."""
    from roundsmith.packs.manifest import MANIFEST
    from roundsmith.recipe_file import built_in, pack_folder

    if folder := pack_folder(recipe):
        return str(folder.absolute() / MANIFEST)
    return recipe.lower() if recipe.lower() in built_in(game_names()) else str(Path(recipe).absolute())


def _languages(hints: bool, typed: list[str], game: str) -> dict[str, Language]:
    """By the absolute path of what was typed."""
    if typed and not hints:
        raise BadInput("--lang sets the language of hint trails. Add --hints.")
    languages = {str(Path(each).absolute()): load_language(each, game) for each in typed or ["en"] * hints}
    if len({*map(str, languages.values())}) < len({*languages.values()}):
        raise BadInput("Two of the --lang options are for the same language. A folder holds one set of hints for each.")
    return languages


def _attachments(languages: Iterable[Language], kit: bool, pictures: list[Picture], answers: bool) -> list[str]:
    if answers and not pictures:
        raise BadInput("--answers adds pictures with the answers. Add --pictures svg or --pictures png.")
    kinds = [*(f"hints-{language}" for language in languages), *["kit"] * kit, *map(str, pictures)]
    return kinds + [f"{kind}-answers" for kind in pictures if answers]


_register("build", ("generate", "validate", "export"), "Generate, validate and export. Stops safely and resumes.")
_register("generate", ("generate",), "Make and store the rounds that the database lacks.")
_register("validate", ("validate",), "Play stored rounds by hints alone.")
_register("export", ("export",), "Write validated rounds into a pack folder.")
