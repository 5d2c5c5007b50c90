"""NetBox's settings. `services.py` copies this file to where NetBox looks for it."""

import os

SOCKETS = os.environ["NETBOX_SOCKETS"]

ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
DATABASES = {
    "default": {"NAME": "postgres", "USER": "netbox", "HOST": SOCKETS, "CONN_MAX_AGE": 300}
}
REDIS = {
    "tasks": {"URL": f"unix://{SOCKETS}/redis.sock?db=0"},
    "caching": {"URL": f"unix://{SOCKETS}/redis.sock?db=1"},
}

# The default is 1,000. This binds REST and GraphQL alike, and makes a small inventory need paging.
MAX_PAGE_SIZE = 100

# Dummies: the server holds invented data and listens on loopback only.
SECRET_KEY = "dummy-secret-key-" * 4
API_TOKEN_PEPPERS = {1: "dummy-pepper-" * 4}

# Nothing calls home.
ISOLATED_DEPLOYMENT = True
CENSUS_REPORTING_ENABLED = False
COPILOT_ENABLED = False
RELEASE_CHECK_URL = None
