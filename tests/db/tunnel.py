"""A TCP tunnel to a local server, which can stall, or lose a COMMIT or its reply."""

import socket
import threading
from contextlib import suppress


class Tunnel:
    def __init__(self, server_port):
        self.server_port, self.listener = server_port, socket.create_server(("127.0.0.1", 0))
        self.port, self.sockets = self.listener.getsockname()[1], []
        self.flowing = threading.Event()  # While it is clear, the kernel still accepts and acknowledges.
        self.flowing.set()
        self.on_commit = None  # Called once, with the two sockets and the message, in place of passing it on.
        threading.Thread(target=self._accept, daemon=True).start()

    def url(self, direct):
        return direct.replace(f":{self.server_port}/", f":{self.port}/")

    def close(self):
        self.flowing.set()
        cut(self.listener, *self.sockets)
        for each in (self.listener, *self.sockets):
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, server = self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.server_port))
                self.sockets += [client, server]
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                self.flowing.wait()
                if data.endswith(b"COMMIT\0") and data.startswith(b"Q") and self.on_commit:
                    action, self.on_commit = self.on_commit, None
                    return action(source, target, data)
                target.sendall(data)
            cut(target)


def cut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
