"""Generator 1: boards steered by tier and deductions. It is released, so no edit may change a board."""
