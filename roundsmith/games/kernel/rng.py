"""Random draws inside the kernel, where a call out to the round's Rng would cost more than the work. It seeds these."""

MULTIPLIER = 6364136223846793005
INCREMENT = 1442695040888963407
WORD = 0xFFFFFFFFFFFFFFFF


class KernelRng:
    """The high bits of Knuth's 64-bit linear congruential generator."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, bound: int) -> int:
        self.state = (self.state * MULTIPLIER + INCREMENT) & WORD
        return (self.state >> 32) * bound >> 32
