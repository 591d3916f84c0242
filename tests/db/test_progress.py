import pytest

from roundsmith.db.progress import rate_of


def bursts(first, count, workers=8, seconds=25.0):
    """Chunks of 500 from workers that keep nearly in step, at 160 rounds a second in all."""
    return [first + seconds * (at // workers) + 0.1 * (at % workers) for at in range(count)]


@pytest.mark.parametrize(
    ("start", "ends", "clock"),
    [
        (0, [3.125], 4),
        (0, [3.125 * at for at in range(1, 41)], 126),
        (0, [600 + 3.125 * at for at in range(6)], 616),
        (0, bursts(25, 8), 30),
        (25.2, bursts(25, 43)[3:], 160),
    ],
    ids=["one chunk", "steady", "after ten minutes with no worker", "one burst", "cut in the middle of bursts"],
)
def test_the_rate_is_true_from_the_first_chunk_on(start, ends, clock):
    assert rate_of(start, ends, [500] * len(ends), clock) == pytest.approx(160, rel=0.08)


def test_a_run_that_has_stalled_has_no_rate():
    assert rate_of(0, [1, 2, 3, 4], [500] * 4, 20) == 0
