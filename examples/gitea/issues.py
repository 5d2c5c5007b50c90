"""The issues of the main repository, drawn from a fixed seed."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import product
from random import Random

from team import DEVELOPERS, PULLS, SUPPORT

COUNT = 160
FIRST_DAY = datetime(2025, 9, 16, 9, tzinfo=UTC)

AREAS = (
    "card charges",
    "partial refunds",
    "payouts",
    "webhook deliveries",
    "settlement reports",
    "invoices",
    "disputes",
    "saved cards",
    "subscriptions",
    "bank transfers",
    "tax exports",
    "gift card payments",
)
# (label, title, body)
TOPICS = (
    (
        "bug",
        "Listing {} times out for large merchants",
        "The request ends with a 504 after a minute.",
    ),
    ("bug", "Duplicate {} after a retry", "The same idempotency key gave two records."),
    ("bug", "Amounts of {} are off by one cent", "The total differs from the sum of the lines."),
    ("bug", "Dates of {} ignore the time zone", "Anything after 23:00 lands on the next day."),
    (
        "bug",
        "Some {} stay pending for ever",
        "The gateway reports success, but our state never moves.",
    ),
    ("bug", "Error 500 for {} in yen", "Currencies with no minor unit seem to divide by zero."),
    ("bug", "Search misses recent {}", "New records take up to an hour to be found."),
    ("enhancement", "Filter {} by status", "Merchants download everything and filter by hand."),
    ("enhancement", "Add metrics for {}", "We learn of failures from customers, not from alerts."),
    ("enhancement", "Keep an audit trail of {}", "Finance must know who changed what, and when."),
    ("enhancement", "Allow custom metadata on {}", "Merchants want to attach their order numbers."),
    ("enhancement", "Bulk endpoint for {}", "One request per record runs into the rate limit."),
    (
        "docs",
        "Document the error codes of {}",
        "The reference lists three, and the code has eleven.",
    ),
    ("docs", "The guide to {} is out of date", "Its examples use parameters that no longer exist."),
)
DETAILS = (
    "Two merchants raised this with support in the same week, and one of them is up for renewal.",
    "It applies to production and staging alike. The sandbox has too little data to show it.",
    "For now support handles each case by hand, which takes about twenty minutes a time.",
    "The ledger reads the same tables, so please check the monthly close after any change.",
    "This came up in the last incident review, and was left as a follow-up.",
    "Older clients rely on the present behaviour, so a change needs a line in the release notes.",
)
STEPS = (
    "### Steps\n\n1. Sign in as merchant `m_{merchant}`.\n2. Open {area} for last month.\n"
    "3. Compare with the gateway's dashboard.\n\n"
    "```\nlevel=error merchant=m_{merchant} request=req_{request:08x} attempt=2\n```"
)
REPLIES = (
    "I looked at this on staging, and can confirm it.",
    "Which merchant is this for, and on which version? A request id would help.",
    "Another merchant asked about this today. Is there anything that I can tell them?",
    "The relevant code is shared with the nightly job, so this is larger than it looks.",
    (
        "I have a branch for this, but it needs a migration."
        " I would rather not run that before the close."
    ),
    "We discussed this in planning and agreed to keep the scope small.",
    "Adding the numbers: about 40 cases in the last 30 days, nearly all from three accounts.",
    "Thanks. I have passed that on.",
)


@dataclass(frozen=True)
class Comment:
    author: str
    body: str
    created: datetime


@dataclass(frozen=True)
class Issue:
    number: int
    title: str
    body: str
    author: str
    labels: tuple[str, ...]
    assignee: str | None
    milestone: str | None
    comments: tuple[Comment, ...]
    closed: bool
    created: datetime
    updated: datetime


def draw(random: Random, number: int, area: str, topic: tuple[str, str, str]) -> Issue:
    kind, title, summary = topic
    people = [*DEVELOPERS, *SUPPORT]
    # Older issues are more often closed.
    closed = random.random() < 0.6 - 0.5 * number / COUNT

    paragraphs = [f"This concerns {area}. {summary}", *random.sample(DETAILS, random.randint(1, 3))]
    if kind == "bug":
        merchant, request = random.randint(1000, 9999), random.getrandbits(32)
        paragraphs.append(STEPS.format(area=area, merchant=merchant, request=request))

    labels = [kind, *random.choices(["p1", "p2", "p3"], [1, 4, 5])]
    if random.random() < 0.12:
        labels += ["needs-info", "stale"] if closed else ["needs-info"]

    created = updated = FIRST_DAY + timedelta(days=number, minutes=random.randrange(480))
    comments = []
    for body in random.sample(REPLIES, random.choice([0, 0, 1, 1, 2, 2, 3, 5])):
        updated += timedelta(minutes=random.randrange(30, 5000))
        comments.append(Comment(random.choice(people), body, updated))
    if closed:
        updated += timedelta(minutes=random.randrange(30, 5000))

    milestone = "v2.4" if closed else random.choice(["v2.5", "v3.0"])
    return Issue(
        number=number,
        title=title.format(area),
        body="\n\n".join(paragraphs),
        author=random.choice(people),
        labels=tuple(labels),
        assignee=random.choice(list(DEVELOPERS)) if random.random() < 0.65 else None,
        milestone=milestone if random.random() < 0.6 else None,
        comments=tuple(comments),
        closed=closed,
        created=created,
        updated=updated,
    )


def answered_late(issue: Issue) -> Issue:
    day = datetime(2026, 2, 2, 10, tzinfo=UTC)
    reply = Comment(issue.author, "Sorry for the silence. I am collecting the details now.", day)
    return replace(issue, comments=(*issue.comments, reply), updated=day)


def draw_all() -> list[Issue]:
    random = Random(1)
    subjects = random.sample(list(product(AREAS, TOPICS)), COUNT)
    issues = [draw(random, number, *subject) for number, subject in enumerate(subjects, 1)]
    # One old issue that needs information is still alive, so that its age does not make it stale.
    return [answered_late(issue) if issue.number == 73 else issue for issue in issues]


ISSUES = draw_all()
# Pull requests are numbered on from the issues.
NUMBERED_PULLS = dict(enumerate(PULLS, COUNT + 1))
