"""The errors that users meet. Each is shown as one message, with no traceback."""


class RoundsmithError(Exception):
    exit_status = 1


class Failed(RoundsmithError):
    """A check failed, or the work could not be finished."""


class BadInput(RoundsmithError):
    """Something that the user gave is wrong. The message names the place and the fix."""

    exit_status = 2


class Unreachable(Failed):
    """A generator spent its steps without meeting the round's target. The message says what it reached."""


class Invalid(Failed):
    """A round failed validation at `step`: a check's name, such as "grade", or a hint's, such as "hint 4 (shape)"."""

    def __init__(self, step: str, reason: str) -> None:
        super().__init__(step, reason)
        self.step, self.reason = step, reason

    def __str__(self) -> str:
        return f"{self.step}: {self.reason}"
