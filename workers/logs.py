"""One log on standard error for our events and Celery's: JSON lines, or plain lines on a terminal."""

import logging
import sys
from typing import Any

import structlog
from celery.signals import setup_logging

from roundsmith.settings import Settings

log = structlog.stdlib.get_logger("roundsmith")


@setup_logging.connect  # type: ignore[untyped-decorator]
def _keep_our_handlers(**_: Any) -> None:
    """Celery leaves logging alone if anything listens to this signal."""


def start_logging(settings: Settings) -> None:
    def scrub(_: Any, __: str, event: structlog.typing.EventDict) -> structlog.typing.EventDict:
        return {key: settings.scrub(value) if isinstance(value, str) else value for key, value in event.items()}

    formatter = structlog.stdlib.ProcessorFormatter(
        processors=[
            structlog.stdlib.ProcessorFormatter.remove_processors_meta,
            structlog.processors.format_exc_info,
            scrub,
            structlog.stdlib.add_log_level,
            structlog.processors.TimeStamper("iso"),
            structlog.dev.ConsoleRenderer() if sys.stderr.isatty() else structlog.processors.JSONRenderer(),
        ]
    )
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("roundsmith").setLevel(logging.INFO)
    structlog.configure(
        processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
