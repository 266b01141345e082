"""A bad network between a browser and a server, both on loopback."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Proxy(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port, delay=0.0):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.target = port
        self.delay = delay
        """Seconds added in each direction."""
        self.silent = False
        """Nothing arrives and nothing closes, as when a tablet is carried out of range."""
        self.hangs_websockets = False
        self.cuts_websockets = False
        """Each opens, and is closed as soon as the server has let the page in."""
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.silent = False
        self.shutdown()
        self.server_close()


class _Connection(BaseRequestHandler):
    def handle(self):
        self.dead = self.doomed = False
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as far:
            for end in (far, self.request):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            Thread(target=self.pump, args=(far, self.request), daemon=True).start()
            self.pump(self.request, far)

    def pump(self, source, sink):
        queue = SimpleQueue()
        delivery = Thread(target=self.deliver, args=(queue, sink), daemon=True)
        delivery.start()
        with suppress(OSError):
            while data := source.recv(65536):
                hangs = self.server.hangs_websockets and b"Upgrade: websocket" in data
                self.dead = self.dead or hangs
                if self.server.cuts_websockets and b"Upgrade: websocket" in data:
                    self.doomed = True
                    data = data.replace(b"permessage-deflate", b"nothing-compressed")
                if not self.dead:
                    queue.put((time.monotonic() + self.server.delay, data))
                if self.doomed and b'40{"sid"' in data:
                    break
        queue.put(None)
        delivery.join()

    def deliver(self, queue, sink):
        with suppress(OSError):
            for due, data in iter(queue.get, None):
                self.wait_until(due)
                sink.sendall(data)
            self.wait_until(0)
            sink.shutdown(socket.SHUT_WR)

    def wait_until(self, due):
        time.sleep(max(0, due - time.monotonic()))
        while self.server.silent:
            time.sleep(0.05)
