"""What to do about a run that stopped or a board that failed, as commands that can be pasted."""

from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Connection

from roundsmith.db import boards, exports, runs
from roundsmith.db.origins import origin
from roundsmith.db.runs import RunRow
from roundsmith.failures import Cause, Failure
from roundsmith.games import game_named
from roundsmith.games.recipe import Recipe
from roundsmith.packs.manifest import set_aside_command
from roundsmith.pipeline.commands import command, editable_recipe, rebuild, recipe_of, rerun
from roundsmith.rounds import Rounds

_MAX_NAMED_BOARDS = 20
_FORCE_REPLACES = "The folder has packs, and --force replaces any of their rounds that the recipe changes."
_AN_HOUR_A_ROUND = "ROUNDSMITH_ROUND_SECONDS=3600"


@dataclass(frozen=True)
class Advice:
    text: str
    commands: list[str] = field(default_factory=list)  # To run in this order.

    def __str__(self) -> str:
        return "\n".join([self.text, *(f"  {line}" for line in self.commands)])


def advice_for_run(conn: Connection, run_id: int) -> Advice | None:
    """None for a run that is running or done."""
    run = runs.get(conn, run_id)
    if run.state == "cancelled" or runs.is_abandoned(run):
        return Advice("To carry on from where it stopped:", [_retry(run)])
    if run.state != "failed":
        return None
    if run.cause is None:
        return Advice("An earlier release recorded no cause. A retry finishes it, or says what to do:", [_retry(run)])
    failures = runs.failures(conn, run_id)
    return _for_build(run, failures) if run.game else _for_nightly(conn, run, failures)


def advice_for_board(conn: Connection, board_id: int) -> Advice:
    found = origin(conn, board_id)
    source = f"Run {found.run_id} made it, from {found.source or found.name}" if found else "No stored run made it"
    if found and found.used_by:
        run, (row,) = runs.get(conn, found.used_by), boards.by_id(conn, board_id, board_id)
        redo = command("generate", recipe_of(run), "--rounds", row.inputs.round, "--redo-failed")
        return Advice(f"{source}. To keep it as evidence and make the round again:", [redo])
    return Advice(f"{source}, and no recipe uses it now. To move it to the evidence:", [command("dismiss", board_id)])


def _for_build(run: RunRow, failures: list[Failure]) -> Advice:
    first = failures[0] if failures else Failure(Cause.OTHER)
    match first.cause:
        case Cause.UNREACHABLE if first.rerolls:
            return _reroll("Another draw of that round does reach its target:", run, [first])
        case Cause.UNREACHABLE:
            return _after_edit(run, f"A retry would fail in the same way. Ask less of {_stage(run, first)} in")
        case Cause.TIMED_OUT:
            return _allow_longer(run, f"Ask less of {_stage(run, first)} in {recipe_of(run)}, or give")
        case Cause.FAILED_BOARD | Cause.NOT_VALIDATED:
            return _redo(run, first.cause)
        case Cause.NOT_GENERATED:
            return Advice("To make the missing rounds first:", _from_the_start(run))
        case Cause.REPEATS:
            return _reroll("These rerolls are known to end them:", run, failures)
        case Cause.LASTING_REPEATS:
            return _after_edit(run, "Make that change in")
        case Cause.FOLDER_DIFFERS if first.folder and game_named(run.game or "").board_keys:
            return _keep_edited(run, first.folder, Rounds.stored(first.rounds))
        case Cause.FOLDER_DIFFERS:
            rounds = Rounds.stored(first.rounds or run.rounds)
            return Advice("If that is meant:", [rerun(run, "build", rounds=rounds, force=first.force)])
    return Advice("What it made is kept. Once the cause above is mended, carry on:", [_retry(run)])


def _reroll(text: str, run: RunRow, failures: list[Failure]) -> Advice:
    recipe, commands = editable_recipe(run)
    for failure in failures:
        more = ("--by", failure.rerolls) if failure.rerolls > 1 else ()
        commands.append(command("reroll", recipe, "--rounds", Rounds.stored(failure.rounds), *more))
    # To a folder that has packs, a reroll is a change: devices may have made that round already.
    force = run.options.adds_to_folder or any(failure.force for failure in failures)
    return Advice(f"{_FORCE_REPLACES} {text}" if force else text, [*commands, rerun(run, recipe=recipe, force=force)])


def _keep_edited(run: RunRow, folder: str, edited: Rounds) -> Advice:
    recipe, commands = editable_recipe(run)
    commands += [command("pin", recipe, "--from", folder, "--rounds", edited), rerun(run, recipe=recipe)]
    return Advice("Building again with --force replaces what was edited. To keep it as a board of your own:", commands)


def _stage(run: RunRow, failure: Failure) -> str:
    number = Rounds.stored(failure.rounds).spans[0].start
    return f"the stage from round {Recipe(**run.recipe).stage(number)['from']}"


def _allow_longer(run: RunRow, opening: str = "Give") -> Advice:
    text = f"{opening} each round up to an hour"
    if run.fleet:
        return Advice(f"{text}: restart the workers with {_AN_HOUR_A_ROUND}. Then carry on:", [_retry(run)])
    return Advice(f"{text}:", [f"{_AN_HOUR_A_ROUND} {_retry(run)}"])


def _after_edit(run: RunRow, edit: str) -> Advice:
    """`edit` is a sentence that the name of the recipe's file completes."""
    recipe, commands = editable_recipe(run)
    sentences = [*(f"`{line}` writes the recipe to a file." for line in commands), f"{edit} {recipe}."]
    if force := run.options.adds_to_folder:
        sentences.append(_FORCE_REPLACES)
    return Advice(" ".join([*sentences, "Then run it again:"]), [rerun(run, recipe=recipe, force=force)])


def _redo(run: RunRow, cause: Cause) -> Advice:
    text = "To set the failed boards aside as evidence, and make them again:"
    if cause is Cause.NOT_VALIDATED:
        text = "To validate the rounds first, making again any that have failed:"
    return Advice(text, _from_the_start(run, redo_failed=True))


def _from_the_start(run: RunRow, redo_failed: bool = False) -> list[str]:
    if "export" in run.steps:
        return [rerun(run, "build", redo_failed=redo_failed)]
    return [rerun(run, "generate", redo_failed=redo_failed), *[rerun(run, "validate")] * ("validate" in run.steps)]


def _for_nightly(conn: Connection, run: RunRow, failures: list[Failure]) -> Advice:
    steps = []
    if ids := boards.failed_ids(conn):
        dismiss = command("dismiss", *(ids if len(ids) <= _MAX_NAMED_BOARDS else ["--all"]))
        steps.append(
            Advice("Move the failed boards to the evidence; a build that needs one makes it again.", [dismiss])
        )
    for failure in failures:
        if failure.cause is Cause.FOLDER_DAMAGED:
            steps.append(_rewrite_folder(failure) if failure.rounds else _replace_manifest(conn, failure.folder))
    if any(failure.cause is Cause.TIMED_OUT for failure in failures):
        steps.append(_allow_longer(run))
    else:
        steps.append(
            Advice("Then check again:" if steps else "Once the cause above is mended, check again:", [_retry(run)])
        )
    return Advice(" ".join(step.text for step in steps), [line for step in steps for line in step.commands])


def _rewrite_folder(failure: Failure) -> Advice:
    folder, rounds = failure.folder, Rounds.stored(failure.rounds)
    build = command("build", folder, "--rounds", rounds, "--out", folder, "--force")
    return Advice(f"Write {folder} again from its own recipe, on the machine that holds it.", [build])


def _replace_manifest(conn: Connection, folder: str) -> Advice:
    text = f"Unless you can restore the manifest in {folder}, set it aside, on the machine that holds it"
    set_aside = set_aside_command(Path(folder))
    if not (written := exports.into(conn, folder)):
        return Advice(f"{text}. No stored run wrote that folder, so it will no longer be checked.", [set_aside])
    build = rebuild([runs.get(conn, export.run_id) for export in written], folder, Rounds.stored(written[-1].rounds))
    return Advice(f"{text}, and build it from the recipe as it was in run {written[-1].run_id}.", [set_aside, build])


def _retry(run: RunRow) -> str:
    return command("retry", run.id)
