"""Has start.py put its Gitea back as it was seeded. Any other Gitea is left alone."""

import argparse
import os
import sys
from http.client import HTTPException
from urllib.request import ProxyHandler, build_opener


def reset(url: str) -> None:
    direct = build_opener(ProxyHandler({}))
    with direct.open(f"{url.rstrip('/')}/assets/reset-port.txt", timeout=10) as response:
        port = int(response.read())
    direct.open(f"http://127.0.0.1:{port}/", data=b"", timeout=90).close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    default = os.environ.get("GITEA_URL") or "http://127.0.0.1:3000"
    parser.add_argument("url", nargs="?", default=default, help="default: GITEA_URL, or port 3000")
    url = parser.parse_args().url
    try:
        reset(url)
    except (OSError, HTTPException, ValueError) as error:
        sys.exit(f"error: cannot reset {url}: {error}. Is start.py running there?")
