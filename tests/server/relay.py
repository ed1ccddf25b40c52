"""The network between a game and a server on loopback."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class _Passage(BaseRequestHandler):
    def handle(self):
        relay, game, loses_answer = self.server, self.request, False
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.target)) as server:
            while True:
                source = select.select([game, server], [], [])[0][0]
                if not (data := source.recv(65536)) or (source is server and loses_answer):
                    return
                if source is game:
                    relay.heard.append(data)
                    if relay.loses_answer_to and relay.loses_answer_to in data:
                        relay.loses_answer_to, loses_answer = None, True
                (server if source is game else game).sendall(data)


@contextmanager
def relay_to(address):
    """`heard` is what the game sent. It hangs up in place of the next answer to a request with `loses_answer_to`."""
    with ThreadingTCPServer(("127.0.0.1", 0), _Passage) as relay:
        relay.daemon_threads, relay.heard, relay.loses_answer_to = True, [], None
        relay.target, relay.port = int(address.rpartition(":")[2]), relay.server_address[1]
        relay.address = f"http://127.0.0.1:{relay.port}"
        threading.Thread(target=relay.serve_forever, args=(0.02,)).start()
        try:
            yield relay
        finally:
            relay.shutdown()
