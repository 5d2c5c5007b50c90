"""Starts NetBox on loopback with an invented inventory, and runs until it is stopped."""

import argparse
import socket
import sys
import time
from pathlib import Path

# The example writes nothing into its own folder.
sys.dont_write_bytecode = True

import inventory
from client import TOKEN_KEY, TOKEN_SECRET, Api
from seed import seed

from services import DUMP, POSTGRES, PROGRAMS, running

# The API lets no client choose a token, so NetBox's shell makes this one.
ADD_USER = f"""
from users.models import Token, User
user = User.objects.create_superuser("admin")
Token(user=user, key="{TOKEN_KEY}", token="{TOKEN_SECRET}").save()
"""


def check_free(port: int) -> None:
    """Fails early, and keeps the seed from reaching some other server."""
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on port {port}: {error}. Choose another with --port.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8001)
    parser.add_argument("--data", type=Path, help="a folder for NetBox's settings and the log")
    options = parser.parse_args()
    if not (DUMP.exists() and (POSTGRES / "postgres").exists()):
        sys.exit(f"NetBox is not in {DUMP.parent}. To install it, run .ci/install/netbox")
    check_free(options.port)

    api = Api(f"http://127.0.0.1:{options.port}")
    with running(options.data) as services:
        print("Starting NetBox", flush=True)
        services.run(POSTGRES / "psql", "--quiet", "--set=ON_ERROR_STOP=1", "--file", DUMP)
        services.run(PROGRAMS / "netbox", "shell", "--no-imports", "--command", ADD_USER)
        settings = [f"--bind=127.0.0.1:{options.port}", "--threads=4", "--timeout=600"]
        services.serve(PROGRAMS / "gunicorn", *settings, "netbox.wsgi", ready=api.is_up)
        print("Entering the inventory", flush=True)
        seed(api, inventory.build())
        print(f"Ready at {api.url}", flush=True)
        while True:
            time.sleep(1)
            services.check()


if __name__ == "__main__":
    main()
