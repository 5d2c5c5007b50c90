"""Gives the seeded records their dates, which Gitea's API does not let a client set."""

from datetime import datetime
from sqlite3 import Connection

from issues import ISSUES, NUMBERED_PULLS
from seed import LAST_DAY
from team import REPOSITORIES


def noon(day: str) -> int:
    return int(datetime.fromisoformat(f"{day}T12:00:00Z").timestamp())


def date_issue(database: Connection, number: int, created: int, updated: int) -> int:
    """Dates an issue or pull request and its history, and returns its row's id."""
    query = "SELECT id FROM issue WHERE `index` = ?"
    row = int(database.execute(query, (number,)).fetchone()[0])
    times = {"id": row, "created": created, "updated": updated}
    closing = "issue_id = :id AND type = 2"
    for statement in (
        "issue SET created_unix = :created, updated_unix = :updated WHERE id = :id",
        "issue SET closed_unix = :updated WHERE id = :id AND is_closed",
        "comment SET created_unix = :created, updated_unix = :created WHERE issue_id = :id",
        f"comment SET created_unix = :updated, updated_unix = :updated WHERE {closing}",
    ):
        database.execute(f"UPDATE {statement}", times)
    return row


def backdate(database: Connection) -> None:
    # First every time that is set, so that none is left to depend on the clock.
    columns = database.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND c.name LIKE '%unix' AND c.name != 'deadline_unix'"
    )
    for table, column in columns.fetchall():
        day = "2025-09-01" if column == "created_unix" else LAST_DAY
        database.execute(f"UPDATE `{table}` SET {column} = ? WHERE {column} > 0", (noon(day),))

    for issue in ISSUES:
        created, updated = int(issue.created.timestamp()), int(issue.updated.timestamp())
        row = date_issue(database, issue.number, created, updated)
        for comment in issue.comments:
            database.execute(
                "UPDATE comment SET created_unix = :at, updated_unix = :at"
                " WHERE issue_id = :id AND content = :body",
                {"at": int(comment.created.timestamp()), "id": row, "body": comment.body},
            )

    opened = noon(LAST_DAY)
    for number in NUMBERED_PULLS:
        date_issue(database, number, opened + number, opened + 3600)
    # Reviews follow a minute apart, in the order in which they were made.
    database.execute(
        "UPDATE review SET created_unix = :at + 60 * id, updated_unix = :at + 60 * id",
        {"at": opened + 600},
    )

    for repository in REPOSITORIES:
        for release in repository.releases:
            database.execute(
                "UPDATE `release` SET created_unix = ? WHERE tag_name = ?"
                " AND repo_id = (SELECT id FROM repository WHERE name = ?)",
                (noon(release.date), release.tag, repository.name),
            )
