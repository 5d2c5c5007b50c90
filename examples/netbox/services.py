"""Runs NetBox's programs over a PostgreSQL and a Redis of their own, on private sockets."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
TOOLS = Path(os.environ.get("TOOLCOST_TOOLS") or CACHE / "toolcost-ci").absolute()
INSTALLED = TOOLS / "netbox-4.7.3"
PROGRAMS = INSTALLED / "bin"
DUMP = INSTALLED / "migrated.sql"
POSTGRES = (TOOLS / "bin" / "initdb").resolve().parent

# PostgreSQL refuses to run as root.
DATABASE_OWNER = "nobody" if os.geteuid() == 0 else None
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

Process = subprocess.Popen[bytes]


class Services:
    """Starts programs with one environment and one log, and has `cleanup` stop them."""

    def __init__(self, root: Path, sockets: Path, cleanup: ExitStack) -> None:
        self.sockets = sockets
        self.cleanup = cleanup
        self.log = root / "log.txt"
        self.servers: list[Process] = []
        self.environment = {
            "PATH": os.defpath,
            "HOME": str(root),
            "LANG": "C.UTF-8",
            "NETBOX_ROOT": str(root),
            "NETBOX_SOCKETS": str(sockets),
            "PGHOST": str(sockets),
            "PGUSER": "netbox",
            "PGDATABASE": "postgres",
        }

    def spawn(self, *command: str | Path, user: str | None = None) -> Process:
        with self.log.open("ab") as log:
            process = subprocess.Popen(
                command,
                cwd=self.sockets,
                env=self.environment,
                user=user,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.cleanup.callback(stop, process)
        return process

    def run(self, *command: str | Path, user: str | None = None) -> None:
        """Runs a program to its end."""
        process = self.spawn(*command, user=user)
        if process.wait() != 0:
            raise self.failure(f"{command[0]} failed")

    def serve(
        self, *command: str | Path, ready: Callable[[], bool], user: str | None = None
    ) -> None:
        """Starts a server, and waits until it is ready."""
        self.servers.append(self.spawn(*command, user=user))
        deadline = time.monotonic() + 300
        while not ready():
            self.check()
            if time.monotonic() > deadline:
                raise self.failure(f"{command[0]} was not ready in five minutes")
            time.sleep(0.2)

    def check(self) -> None:
        if any(server.poll() is not None for server in self.servers):
            raise self.failure("A server stopped")

    def failure(self, cause: str) -> SystemExit:
        tail = self.log.read_text(errors="replace").splitlines()[-20:]
        return SystemExit("\n".join([f"{cause}. The log ends:", *tail]))

    def start_postgres(self) -> None:
        data = self.sockets / "postgres"
        cluster = ["--username=netbox", "--auth=trust", "--encoding=UTF8", "--no-sync"]
        self.run(POSTGRES / "initdb", *cluster, data, user=DATABASE_OWNER)
        settings = [
            "--listen_addresses=",
            f"--unix_socket_directories={self.sockets}",
            "--fsync=off",
        ]
        self.serve(
            POSTGRES / "postgres",
            "-D",
            data,
            *settings,
            ready=lambda: self.spawn(POSTGRES / "pg_isready", "--quiet").wait() == 0,
            user=DATABASE_OWNER,
        )

    def start_redis(self) -> None:
        socket = self.sockets / "redis.sock"
        settings: list[str | Path] = ["--port", "0", "--unixsocket", socket, "--save", ""]
        self.serve(PROGRAMS / "redis-server", *settings, ready=socket.exists)


def stop(process: Process) -> None:
    # Each of these servers takes SIGINT to mean: do not wait for clients.
    process.send_signal(signal.SIGINT)
    try:
        process.wait(timeout=20)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def leave(number: int, _frame: object) -> None:
    # A second signal must not cut the cleaning up short.
    for each in STOP_SIGNALS:
        signal.signal(each, signal.SIG_IGN)
    sys.exit(128 + number)


@contextmanager
def running(root: Path | None = None) -> Iterator[Services]:
    """An empty database and cache. NetBox's settings and the log go to `root`, if one is given."""
    for each in STOP_SIGNALS:
        signal.signal(each, leave)
    with ExitStack() as cleanup:
        # Not under `root`: a socket's path must be short, and the database's owner must reach it.
        sockets = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="netbox-")))
        if DATABASE_OWNER:
            shutil.chown(sockets, DATABASE_OWNER)
        root = root.absolute() if root else sockets / "netbox"
        (root / "conf").mkdir(parents=True, exist_ok=True)
        shutil.copy(Path(__file__).with_name("configuration.py"), root / "conf")
        services = Services(root, sockets, cleanup)
        services.start_postgres()
        services.start_redis()
        yield services
