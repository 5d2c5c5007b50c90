"""Fills an empty Gitea with the seed data, through its API."""

import json
from base64 import b64encode
from contextlib import closing
from http.client import HTTPConnection
from typing import Any

from issues import ISSUES, NUMBERED_PULLS
from server import Failure, Gitea
from team import (
    AGENT,
    DEVELOPERS,
    LABELS,
    MAIN,
    MILESTONES,
    ORG,
    REPOSITORIES,
    REVIEW_TEXTS,
    SETTINGS,
    SUPPORT,
    Repository,
)

ADMIN = "site-admin"
PASSWORD = "dummy-password"
ADMIN_TOKEN = "a" * 40
# The one in suite.yaml.
AGENT_TOKEN = "0" * 40
# When the main branch last moved and the pull requests were opened.
LAST_DAY = "2026-03-09"
MAIN_PATH = f"/repos/{ORG}/{MAIN}"

DEFAULTS = """\
# Shipped defaults. A deployment overrides them in its own file.

[server]
port = 8080
timeout_seconds = 60

[gateway]
# How long to wait for the card network before a charge is marked unknown.
timeout_seconds = {0.gateway_timeout}
max_attempts = {0.gateway_attempts}

[webhooks]
timeout_seconds = {0.webhook_timeout}
max_attempts = {0.webhook_attempts}
"""


class Api:
    def __init__(self, port: int) -> None:
        self.port = port

    def send(self, method: str, path: str, user: str, /, **body: object) -> Any:
        """Makes a request in the name of `user`."""
        headers = {
            "Authorization": f"token {ADMIN_TOKEN}",
            "Content-Type": "application/json",
            "Sudo": user,
        }
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, f"/api/v1{path}", json.dumps(body), headers)
            response = connection.getresponse()
            text = response.read().decode()
        if response.status >= 300:
            raise Failure(f"seeding failed: {method} {path} gave {response.status}: {text}")
        return json.loads(text) if text else None

    def post(self, path: str, user: str = ADMIN, /, **body: object) -> Any:
        return self.send("POST", path, user, **body)

    def commit(self, repo: str, user: str, day: str, files: dict[str, str], **options: str) -> None:
        # With its dates fixed, a commit has the same hash every time.
        date = f"{day}T10:00:00Z"
        changes = [
            {"operation": "upload", "path": path, "content": b64encode(text.encode()).decode()}
            for path, text in files.items()
        ]
        dates = {"author": date, "committer": date}
        self.post(f"/repos/{ORG}/{repo}/contents", user, files=changes, dates=dates, **options)


def add_people(api: Api) -> None:
    api.post("/orgs", username=ORG, full_name="Acme Commerce")
    team = api.post(
        f"/orgs/{ORG}/teams",
        name="engineering",
        permission="write",
        includes_all_repositories=True,
        units=["repo.code", "repo.issues", "repo.pulls", "repo.releases"],
    )
    for login, name in {**DEVELOPERS, **SUPPORT, AGENT: "Triage Bot"}.items():
        api.post(
            "/admin/users",
            username=login,
            full_name=name,
            email=f"{login}@example.com",
            password=PASSWORD,
            must_change_password=False,
        )
        api.send("PUT", f"/teams/{team['id']}/members/{login}", ADMIN)


def add_repository(api: Api, repository: Repository) -> None:
    name, path = repository.name, f"/repos/{ORG}/{repository.name}"
    api.post(f"/orgs/{ORG}/repos", name=name, description=repository.description)
    changelog = ""
    for release in repository.releases:
        changelog = f"## {release.tag}\n\n{release.notes}\n\n{changelog}"
        files = {"README.md": f"# {name}\n\n{repository.description}.\n", "CHANGELOG.md": changelog}
        if name == MAIN:
            files["config/defaults.toml"] = DEFAULTS.format(SETTINGS[release.tag])
        api.commit(name, "amara", release.date, files, message=f"Release {release.tag}")
        api.post(
            f"{path}/releases",
            "amara",
            tag_name=release.tag,
            target_commitish="main",
            name=release.tag,
            body=release.notes,
            draft=release.draft,
            prerelease=release.prerelease,
        )
    if name == MAIN:
        files = {"config/defaults.toml": DEFAULTS.format(SETTINGS["main"])}
        api.commit(name, "dmitri", LAST_DAY, files, message="Adjust timeouts and retries")
    if repository.archived:
        api.send("PATCH", path, ADMIN, archived=True)


def add_issues(api: Api) -> None:
    labels = {
        name: api.post(f"{MAIN_PATH}/labels", name=name, color=colour, description=text)["id"]
        for name, (colour, text) in LABELS.items()
    }
    milestones = {
        title: api.post(
            f"{MAIN_PATH}/milestones", title=title, due_on=f"{due}T23:59:59Z", state=state
        )["id"]
        for title, (due, state) in MILESTONES.items()
    }
    for issue in ISSUES:
        api.post(
            f"{MAIN_PATH}/issues",
            issue.author,
            title=issue.title,
            body=issue.body,
            labels=[labels[name] for name in issue.labels],
            assignees=[issue.assignee] if issue.assignee else [],
            milestone=milestones[issue.milestone] if issue.milestone else 0,
        )
        path = f"{MAIN_PATH}/issues/{issue.number}"
        for comment in issue.comments:
            api.post(f"{path}/comments", comment.author, body=comment.body)
        if issue.closed:
            api.send("PATCH", path, issue.assignee or issue.author, state="closed")


def add_pulls(api: Api) -> None:
    for number, pull in NUMBERED_PULLS.items():
        branch = pull.title.lower().replace(" ", "-")
        files = {f"changes/{branch}.md": f"{pull.title}.\n"}
        api.commit(MAIN, pull.author, LAST_DAY, files, message=pull.title, new_branch=branch)
        body = f"{pull.title}, as agreed in planning.\n\nTested on staging with last month's data."
        api.post(
            f"{MAIN_PATH}/pulls", pull.author, title=pull.title, body=body, head=branch, base="main"
        )
        path = f"{MAIN_PATH}/pulls/{number}"
        for reviewer, verdict in pull.reviews:
            api.post(f"{path}/reviews", reviewer, event=verdict, body=REVIEW_TEXTS[verdict])
        if pull.closed:
            api.send("PATCH", path, pull.author, state="closed")


def seed(gitea: Gitea) -> None:
    """Takes a stopped Gitea, and leaves it stopped."""
    account = ["--username", ADMIN, "--password", PASSWORD, "--email", "admin@example.com"]
    gitea.run("admin", "user", "create", "--admin", *account)
    gitea.add_token(ADMIN, ADMIN_TOKEN)
    with gitea.database() as database:
        # As on any server in use, an issue's id is not its number, and mixing them up is a mistake.
        database.execute("INSERT INTO sqlite_sequence (name, seq) VALUES ('issue', 400)")
    gitea.start()
    api = Api(gitea.port)
    add_people(api)
    for repository in REPOSITORIES:
        add_repository(api, repository)
    add_issues(api)
    add_pulls(api)
    # Gitea works out in the background whether pull requests can be merged.
    gitea.run("manager", "flush-queues")
    gitea.stop()
    gitea.add_token(AGENT, AGENT_TOKEN)
