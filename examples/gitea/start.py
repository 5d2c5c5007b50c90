"""Starts a seeded Gitea on 127.0.0.1, and keeps it running until Ctrl-C."""

import argparse
import fcntl
import os
import signal
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

sys.dont_write_bytecode = True

from backdate import backdate
from seed import seed
from server import Failure, Gitea


def find_program() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    tools = Path(os.environ.get("TOOLCOST_TOOLS") or cache / "toolcost-ci")
    program = tools.absolute() / "gitea-1.25.5/bin/gitea"
    if not os.access(program, os.X_OK):
        raise Failure(f"{program} is missing. Install it with .ci/install/gitea")
    return program


def check_free(port: int) -> None:
    """Makes sure that the server which is then seeded is ours."""
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise Failure(
            f"cannot listen on port {port}: {cause}. Choose another with --port"
        ) from error


@contextmanager
def data_folder(chosen: Path | None) -> Iterator[Path]:
    if chosen is None:
        with tempfile.TemporaryDirectory(prefix="toolcost-gitea-") as temporary:
            yield Path(temporary)
        return
    # The folder's contents are replaced, so it must be empty or bear our mark.
    mark = chosen / "toolcost-gitea.lock"
    chosen.mkdir(parents=True, exist_ok=True)
    if not mark.exists() and any(chosen.iterdir()):
        raise Failure(f"{chosen} holds other files. Give --data a new or empty folder")
    with mark.open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise Failure(f"another start.py is using {chosen}") from error
        yield chosen.absolute()


def serve(gitea: Gitea) -> None:
    """Runs Gitea from its snapshot, and goes back to that whenever reset.py asks."""

    class Reset(BaseHTTPRequestHandler):
        timeout = 5

        def do_POST(self) -> None:
            gitea.restore()
            self.send_response(204)
            self.end_headers()

        def log_message(self, format: str, *args: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Reset) as resets:
        # Gitea serves this file, so its address is all that reset.py has to know.
        gitea.write("custom/public/assets/reset-port.txt", str(resets.server_port))
        gitea.start()
        print(f"Ready at http://127.0.0.1:{gitea.port}", flush=True)
        resets.timeout = 1
        while True:
            resets.handle_request()
            gitea.check_running()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=3000, help="default: 3000")
    parser.add_argument("--data", type=Path, metavar="DIR", help="default: a temporary folder")
    options = parser.parse_args()
    if not 0 < options.port < 65536:
        parser.error("--port must be from 1 to 65535")
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)

    program = find_program()
    check_free(options.port)
    with data_folder(options.data) as folder:
        gitea = Gitea(program, folder, options.port)
        try:
            print("Seeding Gitea...", flush=True)
            gitea.install()
            seed(gitea)
            with gitea.database() as database:
                backdate(database)
            gitea.save()
            serve(gitea)
        finally:
            gitea.stop()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        pass
    except (Failure, OSError) as error:
        sys.exit(f"error: {error}")
