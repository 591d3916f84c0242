"""What a round asks of its board."""


class Target:
    def __init__(self, tiers: tuple[int, int], deductions: tuple[int, int], areas: tuple[int, int]) -> None:
        self.min_tier, self.max_tier = tiers
        self.fewest, self.most = deductions
        self.min_region, self.max_region = areas

    def area_gap(self, area: int) -> int:
        return max(self.min_region - area, area - self.max_region, 0)

    def grade_gap(self, tier: int, deductions: int) -> int:
        """How far a grade is from the target, in deductions. Each missing tier counts as two."""
        return max(self.fewest - deductions, deductions - self.most, 0) + 2 * max(self.min_tier - tier, 0)
