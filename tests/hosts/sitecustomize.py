"""Copied into the release that the test hosts run.

With the monotonic clock left real, libfaketime 0.9.10 still shifts clock_nanosleep's deadline, and time.sleep fails.
"""

import select
import time

time.sleep = lambda seconds: select.select([], [], [], seconds) and None
