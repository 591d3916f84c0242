"""Runs the kit under Node, and makes seeded positions to ask it about."""

import json
import subprocess
from itertools import product

from roundsmith.games import game_named
from roundsmith.web.kit.package import package_files

# Follows each play's hints to the end or, unless `whole`, as far as the first deduction.
FOLLOW = """
    const rounds = given.rounds.map(({ game, entry, data }) => kit.openRound(game, entry, data));
    return given.questions.map(({ round, play, options, whole }) => {
        let { pieces = [], crosses = [] } = play;
        const hints = [];
        while (hints.length < 1000) {
            const hint = rounds[round].hint({ pieces, crosses }, options);
            hints.push(hint);
            if (hint.technique === "solved" || (hint.tier && !whole)) break;
            const kept = (cell) => !hint.clear.some((other) => `${other}` === `${cell}`);
            [pieces, crosses] = [[...pieces.filter(kept), ...hint.place], [...crosses.filter(kept), ...hint.cross]];
        }
        return hints;
    });
"""


def write_kit(folder, translations=()):
    for name, data in package_files(translations).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def run_js(kit, body, given=None, cwd=None):
    """What this function body returns. It sees `kit`, `given`, `read` for files under `cwd`, and `fault(call)`."""
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import * as kit from "{(kit / "index.js").as_uri()}";
        const given = JSON.parse(readFileSync(0, "utf8"));
        const read = async (name) => readFileSync(name, "utf8");
        const fault = (call) => (async () => call())().then(() => null, (error) => error.message);
        console.log(JSON.stringify(await (async () => {{ {body} }})()));
    """
    command = ["node", "--input-type=module", "--eval", script]
    done = subprocess.run(command, input=json.dumps(given), capture_output=True, encoding="utf-8", cwd=cwd)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def kit_round(game, entry):
    return {"game": game, "entry": entry, "data": game_named(game).kit_data(entry)}


def follow(kit, rounds, questions):
    """The hints for each question, which is {"round": an index into `rounds`, "play", "options", "whole"}."""
    return run_js(kit, FOLLOW, {"rounds": rounds, "questions": questions})


def solution_of(entry):
    rows = [columns if isinstance(columns, list) else [columns] for columns in entry["solution"]]
    return [[row, column] for row, columns in enumerate(rows) for column in columns]


def after(play, hint):
    return {
        key: [cell for cell in play.get(key, []) if cell not in hint["clear"]] + hint[made]
        for key, made in (("pieces", "place"), ("crosses", "cross"))
    }


def random_play(entry, trail, rng):
    """Part of the trail, then right marks from anywhere ahead of it, and in one play of four some wrong ones."""
    taken, right = trail[: rng.randrange(len(trail))], list(map(tuple, solution_of(entry)))
    empty = sorted(set(product(range(entry["size"]), repeat=2)) - set(right))
    pieces = [tuple(cell) for hint in taken for cell in hint["place"]]
    pieces += rng.sample(right, rng.choice([0, 0, 1, 1, 2, 3]))
    crosses = [tuple(cell) for hint in taken for cell in hint["cross"]]
    crosses += rng.sample(empty, int(len(empty) * rng.choice([0, 0.02, 0.05, 0.1, 0.2, 0.5])))
    if rng.random() < 0.25:
        pieces += rng.sample(empty, rng.randrange(3))
        crosses += rng.sample(right, rng.randrange(3))
    return {"pieces": sorted(map(list, set(pieces))), "crosses": sorted(map(list, set(crosses) - set(pieces)))}
