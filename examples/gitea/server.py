"""One Gitea process on loopback, and a snapshot of all that it stores."""

import hashlib
import shutil
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path

# Nothing may reach the network or change the data unasked, whatever an agent calls.
SETTINGS = """\
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DOMAIN = localhost
OFFLINE_MODE = true
DISABLE_SSH = true
; Left out, this is the name of whoever runs Gitea, and replies would differ between machines.
SSH_USER = git
GRACEFUL_HAMMER_TIME = 2s
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
DISABLE_WEBHOOKS = true
[service]
DISABLE_REGISTRATION = true
[repository]
DISABLE_MIGRATIONS = true
[mirror]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[cron.update_checker]
ENABLED = false
[log]
MODE = console
LEVEL = Warn
"""


class Failure(Exception):
    """A fault whose message is all that the user needs."""


class Gitea:
    def __init__(self, program: Path, folder: Path, port: int) -> None:
        self.program = program
        self.port = port
        self.work = folder / "work"
        self.data = self.work / "data"
        self.snapshot = folder / "snapshot"
        self.log = folder / "gitea.log"
        self.process: subprocess.Popen[bytes] | None = None
        self.environment = {
            # Gitea's git is installed beside it.
            "PATH": f"{program.parent}:/usr/bin:/bin",
            "HOME": str(self.work),
            "GITEA_WORK_DIR": str(self.work),
            "TZ": "UTC",
        }

    def install(self) -> None:
        """Makes the settings and an empty database, in place of any earlier ones."""
        for folder in (self.work, self.snapshot):
            if folder.exists():
                shutil.rmtree(folder)
        self.write("custom/conf/app.ini", SETTINGS.format(port=self.port))
        self.run("migrate")

    def write(self, name: str, text: str) -> None:
        path = self.work / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def run(self, *arguments: str) -> None:
        done = subprocess.run(
            [self.program, *arguments],
            env=self.environment,
            cwd=self.work,
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode != 0:
            raise Failure(f"gitea {arguments[0]} failed:\n{done.stdout}{done.stderr}")

    @contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.data / "gitea.db", timeout=20)) as database, database:
            yield database

    def add_token(self, user: str, token: str) -> None:
        """Stores a token of our choosing. Gitea itself hands out only random ones."""
        salt = "example"
        digest = hashlib.pbkdf2_hmac("sha256", token.encode(), salt.encode(), 10_000, 50).hex()
        with self.database() as database:
            database.execute(
                "INSERT INTO access_token"
                " (uid, name, token_hash, token_salt, token_last_eight, scope)"
                " SELECT id, 'example', ?, ?, ?, 'all' FROM user WHERE name = ?",
                (digest, salt, token[-8:], user),
            )

    def start(self) -> None:
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [self.program, "web"],
                env=self.environment,
                cwd=self.work,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 60
        while not self.answers():
            self.check_running()
            if time.monotonic() > deadline:
                raise Failure(f"Gitea did not answer in a minute:\n{self.log.read_text()}")
            time.sleep(0.05)

    def answers(self) -> bool:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=5)) as connection:
            try:
                connection.request("GET", "/api/v1/version")
                return connection.getresponse().status == 200
            except (OSError, HTTPException):
                return False

    def check_running(self) -> None:
        if self.process is None or self.process.poll() is not None:
            raise Failure(f"Gitea has ended:\n{self.log.read_text()[-2000:]}")

    def stop(self) -> None:
        if self.process is None:
            return
        # Asked first, so that it ends its git processes too.
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def save(self) -> None:
        shutil.copytree(self.data, self.snapshot)

    def restore(self) -> None:
        """Goes back to the snapshot. The restart also empties Gitea's caches and queues."""
        self.stop()
        shutil.rmtree(self.data)
        shutil.copytree(self.snapshot, self.data)
        self.start()
