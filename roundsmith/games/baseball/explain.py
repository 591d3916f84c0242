"""What `roundsmith hint` says about a written history."""

from roundsmith.errors import BadInput
from roundsmith.games.baseball import hints
from roundsmith.games.baseball.codes import fitting_all, ruled_out
from roundsmith.games.baseball.reading.history import read_history
from roundsmith.games.game import Answer, Question
from roundsmith.games.messages import speaker


def explain(question: Question) -> Answer:
    if question.marks is not None:
        raise BadInput("Number baseball takes no file of marks: the history holds all that a hint needs.")
    history, say = read_history(question.text), speaker("baseball", question.language)
    codes = fitting_all(history)
    lines = [f"{number:>2}. {row}" for number, row in enumerate(history, 1)]
    if ending := hints.game_over(history, say):
        steps = [ending]
    else:
        lines += ["", say("remaining", remaining=codes.bit_count())]
        steps = [hints.digits_hint(history, (), say)] if ruled_out(codes) else []
        steps += hints.step_trail(history, say) if question.every_step else []
        steps.append(hints.coach_hint(history, say))
    for step in steps:
        lines += ["", *(card["text"] for card in step["cards"])]
    data = {
        "history": [row.to_json() for row in history],
        "remaining": codes.bit_count(),
        "out": ruled_out(codes) if codes else [],
        "guess": steps[-1].get("guess"),
        "steps": steps,
    }
    return Answer(data, "\n".join(lines).lstrip("\n"))
