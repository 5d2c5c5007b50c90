"""Just enough of a client for NetBox's REST API to seed it."""

import json
import urllib.error
import urllib.request
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

TOKEN_KEY, TOKEN_SECRET = "dummydummy00", "0" * 40
HEADERS = {
    "Authorization": f"Bearer nbt_{TOKEN_KEY}.{TOKEN_SECRET}",
    "Content-Type": "application/json",
}
# Loopback is never reached through a proxy.
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))

Record = Mapping[str, object]


class Api:
    def __init__(self, url: str) -> None:
        self.url = url

    def write(self, kind: str, records: Iterable[Record], method: str = "POST") -> list[int]:
        """Creates or changes the records in one request, and gives their ids in order."""
        body = json.dumps(list(records)).encode()
        url = f"{self.url}/api/{kind}/"
        try:
            with OPENER.open(urllib.request.Request(url, body, HEADERS, method=method)) as reply:
                return [record["id"] for record in json.load(reply)]
        except urllib.error.HTTPError as error:
            raise SystemExit(f"NetBox refused the {kind}: {error.read().decode()[:2000]}") from None

    def read(self, kind: str, fields: str) -> Iterator[Mapping[str, Any]]:
        url = f"{self.url}/api/{kind}/?limit=0&fields={fields}"
        while url:
            with OPENER.open(urllib.request.Request(url, headers=HEADERS)) as reply:
                page = json.load(reply)
            yield from page["results"]
            url = page["next"]

    def is_up(self) -> bool:
        request = urllib.request.Request(f"{self.url}/api/dcim/sites/", headers=HEADERS)
        try:
            with OPENER.open(request, timeout=5):
                return True
        except OSError:
            return False
