"""The Celery app. A message carries only a chunk's id and nothing comes back, so an empty Redis loses nothing."""

from celery import Celery
from kombu.exceptions import OperationalError
from redis import Redis, RedisError

from roundsmith.errors import BadInput
from roundsmith.settings import Settings

QUEUE = "roundsmith"
CHUNK_TASK = "roundsmith.chunk"
_TIMEOUTS = {"socket_timeout": 5, "socket_connect_timeout": 5}


def broker_url(settings: Settings) -> str:
    url = settings.broker_url or ""
    try:
        if url.startswith(("redis://", "rediss://")):
            Redis.from_url(url)
            return url
    except ValueError:
        pass
    raise BadInput(
        "Set ROUNDSMITH_BROKER_URL to a Redis address: redis://HOST:PORT/0, or redis://:PASSWORD@HOST:PORT/0."
    )


def create_app(settings: Settings) -> Celery:
    app = Celery("roundsmith", set_as_current=False)
    app.conf.update(
        # These two outrank CELERY_BROKER_URL, which may be set for another project.
        broker_read_url=broker_url(settings),
        broker_write_url=broker_url(settings),
        broker_transport_options=_TIMEOUTS | {"health_check_interval": 10},
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        task_default_queue=QUEUE,
        task_serializer="json",
        accept_content=["json"],
        task_ignore_result=True,
        task_publish_retry=False,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
    )
    return app


class Broker:
    """Sends chunks to the workers."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.app = settings, create_app(settings)
        self.app.conf.broker_transport_options["max_retries"] = 0  # A sender never waits: the reconciler resends.

    def require_up(self) -> None:
        try:
            with Redis.from_url(broker_url(self.settings), **_TIMEOUTS) as client:
                client.ping()
        except RedisError as error:
            raise BadInput(f"{self._trouble(error)} Check that it is up, and that the address is right.") from None

    def send(self, chunk_ids: list[int]) -> str | None:
        try:
            for chunk_id in chunk_ids:
                self.app.send_task(CHUNK_TASK, [chunk_id], ignore_result=True)
        except (OperationalError, RedisError, OSError) as error:
            return self._trouble(error)
        return None

    def _trouble(self, error: Exception) -> str:
        return f"Cannot reach Redis at ROUNDSMITH_BROKER_URL: {self.settings.scrub(str(error)).rstrip('.')}."
