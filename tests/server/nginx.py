"""Two server processes behind the sample nginx configuration, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from gongzhu.server.home.identity import load_identity
from tests.server.servers import ServerProcess

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
SAMPLE = Path(__file__).parents[2] / "packaging" / "server" / "nginx.conf"
_TEMPORARY = " ".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
_MAIN = f"""daemon off; pid nginx.pid; worker_rlimit_nofile 16384;
events {{ worker_connections 8192; }}
http {{ access_log access.log; {_TEMPORARY} include site.conf; }}
"""


class BehindNginx:
    """Only the sample's ports and certificate are changed, and the limit on reading boards if a rate is given."""

    def __init__(self, *options, boards_a_second=10):
        with ExitStack() as cleanup:
            self.folder = folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
            folder.chmod(0o755)  # nginx's workers may run as another user
            self.servers = []
            for _ in range(2):
                self.servers.append(server := ServerProcess(*options))
                cleanup.callback(server.stop)
            with socket.create_server(("127.0.0.1", 0)) as free:
                self.port = free.getsockname()[1]
            self.address = f"https://127.0.0.1:{self.port}"
            (folder / "site.conf").write_text(self._site(boards_a_second), "utf-8")
            (folder / "nginx.conf").write_text(_MAIN, "utf-8")
            nginx = cleanup.enter_context(
                subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
            )
            cleanup.callback(nginx.terminate)
            self._wait_for(nginx)
            self._cleanup = cleanup.pop_all()

    def stop(self):
        """Returns every log."""
        with self._cleanup:
            logs = [server.stop() for server in self.servers] + [log.read_text() for log in self.folder.glob("*.log")]
        return "".join(logs)

    def _site(self, boards_a_second):
        certificate = str(load_identity(self.folder / "tls").certificate)
        changes = {
            "127.0.0.1:8737": f"127.0.0.1:{self.servers[0].port}",
            "127.0.0.1:8738": f"127.0.0.1:{self.servers[1].port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/cards.example.org/fullchain.pem": certificate,
            "/etc/letsencrypt/live/cards.example.org/privkey.pem": certificate,
            "rate=10r/s": f"rate={boards_a_second}r/s",
        }
        site = SAMPLE.read_text("utf-8")
        for old, new in changes.items():
            assert old in site
            site = site.replace(old, new)
        return site

    def _wait_for(self, nginx):
        while nginx.poll() is None:
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.05)
        raise AssertionError((self.folder / "error.log").read_text())
