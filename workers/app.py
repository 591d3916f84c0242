"""The Celery app. A message carries only a chunk's id and nothing comes back, so an empty Redis loses nothing."""

import os
import re
import ssl
from contextlib import suppress

from celery import Celery
from kombu.exceptions import OperationalError
from kombu.utils.url import parse_url
from redis import RedisError

from roundsmith.errors import BadInput
from roundsmith.settings import Settings

QUEUE = "roundsmith"
CHUNK_TASK = "roundsmith.chunk"
_BROKER_ERRORS = (OperationalError, RedisError, OSError)
# kombu cuts a URL at ";" into a list of servers, and takes any other query for its own arguments.
_TLS_OPTION = "ssl_(?:ca_certs|certfile|keyfile|cert_reqs)=[^&;]*"
_REDIS_URL = re.compile(
    rf"rediss?://[^/?;]*(?:/[0-9]*)?|rediss://[^/?;]*(?:/[0-9]*)?\?{_TLS_OPTION}(?:&{_TLS_OPTION})*"
)
_TRANSPORT = {
    "socket_timeout": 5,
    "socket_connect_timeout": 5,
    "health_check_interval": 10,
    # Under kombu's own names, a worker would send another project's unacknowledged tasks again.
    **{f"{key}_key": f"{QUEUE}:{key}" for key in ("unacked", "unacked_index", "unacked_mutex")},
}


def _checked_url(settings: Settings) -> str:
    url = settings.broker_url or ""
    with suppress(ValueError, TypeError, KeyError):
        if _REDIS_URL.fullmatch(url) and parse_url(url):
            return url
    raise BadInput(
        "Set ROUNDSMITH_BROKER_URL to a Redis address: redis://HOST:PORT/0, or redis://:PASSWORD@HOST:PORT/0. "
        "Write ; as %3B. Only rediss:// takes a query, of ssl_ options."
    )


def create_app(settings: Settings) -> Celery:
    # These would override the configuration below, and can only be meant for another project.
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]
    url = _checked_url(settings)
    app = Celery("roundsmith", set_as_current=False, fixups=[])
    app.conf.update(
        broker_url=url,
        # Left alone, kombu accepts any certificate.
        broker_use_ssl=url.startswith("rediss:") and {"ssl_cert_reqs": ssl.CERT_REQUIRED},
        broker_transport_options=dict(_TRANSPORT),
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        task_default_queue=QUEUE,
        task_serializer="json",
        accept_content=["json"],
        task_ignore_result=True,
        task_publish_retry=False,
        worker_prefetch_multiplier=1,
        worker_enable_prefetch_count_reduction=False,
        worker_enable_remote_control=False,
    )
    return app


class Broker:
    """Sends chunks to the workers."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.app = settings, create_app(settings)
        self.app.conf.broker_transport_options["max_retries"] = 0  # A sender never waits: the reconciler resends.

    def trouble(self) -> str | None:
        try:
            with self.app.pool.acquire(block=True) as connection:
                connection.default_channel.client.ping()
        except _BROKER_ERRORS as error:
            return self._describe(error)
        return None

    def require_up(self) -> None:
        if trouble := self.trouble():
            raise BadInput(f"{trouble} Check that it is up, and that the address is right.")

    def send(self, chunk_ids: list[int]) -> str | None:
        try:
            for chunk_id in chunk_ids:
                self.app.send_task(CHUNK_TASK, [chunk_id], ignore_result=True)
        except _BROKER_ERRORS as error:
            return self._describe(error)
        return None

    def _describe(self, error: Exception) -> str:
        return f"Cannot reach Redis at ROUNDSMITH_BROKER_URL: {self.settings.scrub(str(error)).rstrip('.')}."
