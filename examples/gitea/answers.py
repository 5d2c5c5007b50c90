"""Prints each task's expected answer and state, from the seed data and never from Gitea."""

import json
import sys
from datetime import UTC, datetime

sys.dont_write_bytecode = True

from issues import ISSUES, NUMBERED_PULLS
from team import APPROVE, REMARK, REPOSITORIES, SETTINGS, Pull, Repository

OPEN = [issue for issue in ISSUES if not issue.closed]


def is_approved(pull: Pull) -> bool:
    # Gitea dismisses a reviewer's verdict when the same reviewer gives another.
    latest = {reviewer: verdict for reviewer, verdict in pull.reviews if verdict != REMARK}
    return set(latest.values()) == {APPROVE}


def latest_stable(repository: Repository) -> str:
    stable = [each for each in repository.releases if not each.draft and not each.prerelease]
    return max(stable, key=lambda release: release.date).tag


def last_comments(label: str) -> list[dict[str, object]]:
    return [
        {"number": issue.number, "author": issue.comments[-1].author if issue.comments else None}
        for issue in OPEN
        if label in issue.labels
    ]


def reading() -> dict[str, object]:
    releases = [
        {"repository": repository.name, "tag": latest_stable(repository)}
        for repository in REPOSITORIES
        if not repository.archived
    ]
    approved = {n: is_approved(pull) for n, pull in NUMBERED_PULLS.items() if not pull.closed}
    untriaged = [issue.number for issue in OPEN if not issue.assignee and not issue.milestone]
    timeouts = {ref: SETTINGS[ref].gateway_timeout for ref in ("v2.4.0", "main")}
    expected = {
        "open-bugs": {"values": {"count": sum("bug" in issue.labels for issue in OPEN)}},
        "open-docs": {"values": {"count": sum("docs" in issue.labels for issue in OPEN)}},
        "untriaged": {"set": untriaged},
        "last-comment": {"records": last_comments("p1")},
        "last-reply": {"records": last_comments("needs-info")},
        "approved": {"verdicts": approved},
        "latest-releases": {"records": releases},
        "changed-setting": {"values": {"released": timeouts["v2.4.0"], "main": timeouts["main"]}},
    }
    return {task: {"expected": answer} for task, answer in expected.items()}


def mark_stale(cutoff: datetime) -> dict[str, object]:
    marked = [each.number for each in OPEN if "needs-info" in each.labels and each.updated < cutoff]
    state = [
        {
            "number": issue.number,
            "state": "closed" if issue.closed else "open",
            "labels": " ".join(sorted({*issue.labels, "stale"})),
        }
        for issue in ISSUES
        if issue.number in marked or "stale" in issue.labels
    ]
    return {"expected": {"set": marked}, "state": {"records": state}}


def file_bug() -> dict[str, object]:
    number = max(NUMBERED_PULLS) + 1
    issue = {
        "number": number,
        "title": "Refund receipts show the wrong currency",
        "body": "A refund in CHF is shown in EUR.",
        "state": "open",
        "labels": "bug p2",
        "assignees": "esme",
        "milestone": "v2.5",
    }
    return {"expected": {"values": {"number": number}}, "state": {"records": [issue]}}


if __name__ == "__main__":
    writing = {
        "mark-stale": mark_stale(datetime(2026, 1, 1, tzinfo=UTC)),
        "mark-older": mark_stale(datetime(2025, 12, 1, tzinfo=UTC)),
        "file-bug": file_bug(),
    }
    print(json.dumps({**reading(), **writing}, indent=2))
