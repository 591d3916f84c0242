"""What a stage of generator 1 may ask for. These defaults are hashed into its rounds."""

from pydantic import Field

from roundsmith.games.queens.generators.stage import GradedStage
from roundsmith.games.queens.models import Tier


class Stage(GradedStage):
    min_tier: Tier = 1
    tolerance: int = Field(2, ge=0, le=1_000_000)
