from roundsmith.pipeline import plan
from roundsmith.pipeline.attend import attend
from roundsmith.rounds import Rounds


def run(db, recipe, rounds, out=None, steps=plan.BUILD, jobs=1, **options):
    """See a local run through, and give its summary."""
    request = plan.Request(recipe, Rounds.parse(rounds), steps, out=out and str(out), **options)
    return attend(db, plan.start(db, request), jobs, None, lambda summary, waiting: None)
