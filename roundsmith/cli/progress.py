"""Progress on standard error: a bar on a terminal, and a plain line now and then elsewhere."""

import sys
import time
from typing import Self

from rich import progress
from rich.console import Console
from rich.text import Text

LINE_SECONDS = 5


class _Rate(progress.ProgressColumn):
    def render(self, task: progress.Task) -> Text:
        return Text(f"{task.speed:,.0f}/s" if task.speed else "")


class Meter:
    def __init__(self, bar: bool = True) -> None:
        self.console = Console(stderr=True, soft_wrap=True)
        self.bar = progress.Progress(
            progress.TextColumn("{task.description}"),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            _Rate(),
            progress.TimeRemainingColumn(),
            console=self.console,
            transient=True,
            redirect_stdout=False,
            disable=not (bar and sys.stderr.isatty()),
        )
        self.task = self.bar.add_task("", total=None)
        self.doing, self.said = "", ""
        self.printed_at = 0.0

    def __enter__(self) -> Self:
        self.bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.bar.live.stop()

    def show(self, doing: str, done: int, total: int) -> None:
        if doing != self.doing:
            self.bar.reset(self.task, description=doing, total=total)
            self.doing, self.printed_at = doing, 0.0
        self.bar.update(self.task, completed=done)
        if self.bar.disable and (not self.printed_at or time.monotonic() - self.printed_at >= LINE_SECONDS):
            task = self.bar.tasks[0]
            pace = f", {task.speed:,.0f} a second, {task.time_remaining:,.0f} s left" if task.time_remaining else ""
            self.console.print(Text(f"{doing}: {done:,} of {total:,}{pace}"))
            self.printed_at = time.monotonic()

    def say(self, text: str | None) -> None:
        """Print a remark once, however often it is repeated."""
        if text and text != self.said:
            self.console.print(Text(text))
        self.said = text or ""
