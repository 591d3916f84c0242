"""The tiers of the techniques, easiest first. They are plain numbers so that the kernel can use them."""

LAST_IN_REGION = 1
LAST_IN_LINE = 2  # The last that places a tiger. A step of any later tier crosses cells, and is a deduction.
REGION_IN_LINE = 3
LINE_IN_REGION = 4
SHAPE = 5
FILL_LINES = 6
EXCLUSION = 7
CHAIN = 8  # The last that the kernel knows, and that a generated board may need.
WHAT_IF = 9
