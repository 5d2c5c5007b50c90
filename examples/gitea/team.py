"""The invented company: its people, repositories, releases and pull requests."""

from dataclasses import dataclass

ORG = "acme"
# The repository that has the issues and pull requests.
MAIN = "payments"
# The agent's account: an ordinary member, who has written nothing yet.
AGENT = "triage-bot"

DEVELOPERS = {
    "amara": "Amara Okonde",
    "bastian": "Bastian Ferrow",
    "chiyo": "Chiyo Harlan",
    "dmitri": "Dmitri Valcourt",
    "esme": "Esme Tolliver",
    "farid": "Farid Lindqvar",
}
SUPPORT = {"greta": "Greta Maravel", "hugo": "Hugo Pennick"}

# name: (colour, description)
LABELS = {
    "bug": ("#ee0701", "Something is not working"),
    "enhancement": ("#84b6eb", "New feature or request"),
    "docs": ("#0075ca", "Documentation only"),
    "p1": ("#b60205", "Customers are affected now"),
    "p2": ("#fbca04", "Due in the next release or two"),
    "p3": ("#c2e0c6", "When there is time"),
    "needs-info": ("#d876e3", "Waiting for the reporter"),
    "stale": ("#cccccc", "No activity for a long time"),
}
# title: (due date, state)
MILESTONES = {
    "v2.4": ("2026-01-30", "closed"),
    "v2.5": ("2026-03-31", "open"),
    "v3.0": ("2026-06-30", "open"),
}


@dataclass(frozen=True)
class Release:
    tag: str
    date: str
    notes: str
    draft: bool = False

    @property
    def prerelease(self) -> bool:
        return "-" in self.tag


@dataclass(frozen=True)
class Repository:
    name: str
    description: str
    releases: tuple[Release, ...]
    archived: bool = False


REPOSITORIES = (
    Repository(
        MAIN,
        "Charges, refunds and payouts",
        (
            Release(
                "v2.2.0", "2025-09-15", "Partial refunds, and payouts in five more currencies."
            ),
            Release(
                "v2.3.0", "2025-11-10", "Signed webhooks. Deliveries are now retried for longer."
            ),
            Release("v2.3.1", "2025-11-24", "Fixes a double charge when the gateway times out."),
            Release(
                "v2.4.0", "2026-01-30", "Evidence can be attached to a dispute. Faster exports."
            ),
            Release("v2.5.0-rc1", "2026-03-02", "For testing: saved cards move to the new vault."),
        ),
    ),
    Repository(
        "storefront",
        "The web shop",
        (
            Release("v5.1.0", "2025-10-06", "A checkout of one page, and saved addresses."),
            Release("v5.2.0", "2026-02-09", "Gift cards. The basket is kept after signing in."),
            Release("v5.3.0", "2026-03-09", "Wish lists. These notes are unfinished.", draft=True),
        ),
    ),
    Repository(
        "ledger",
        "Double-entry accounts and the monthly close",
        (
            Release("v1.9.0", "2025-12-01", "Closed periods can be locked against late entries."),
            Release("v1.10.0", "2026-02-16", "Balances in foreign currencies are revalued daily."),
        ),
    ),
    Repository(
        "notifier",
        "Sends receipts and alerts by email and text message",
        (
            Release("v0.8.2", "2025-12-15", "Addresses that bounce are no longer retried."),
            Release("v0.9.0-beta1", "2026-02-23", "For testing: templates in several languages."),
        ),
    ),
    Repository(
        "billing-legacy",
        "Replaced by payments",
        (Release("v7.4.3", "2025-09-08", "The last release. Please move to payments."),),
        archived=True,
    ),
)


@dataclass(frozen=True)
class Settings:
    gateway_timeout: int
    gateway_attempts: int
    webhook_timeout: int
    webhook_attempts: int


# The main repository's config/defaults.toml, at each tag and at the head of the branch.
SETTINGS = {
    "v2.2.0": Settings(30, 3, 10, 5),
    "v2.3.0": Settings(30, 3, 10, 12),
    "v2.3.1": Settings(45, 2, 10, 12),
    "v2.4.0": Settings(45, 2, 5, 12),
    "v2.5.0-rc1": Settings(25, 2, 5, 12),
    "main": Settings(20, 2, 5, 16),
}

APPROVE, REJECT, REMARK = "APPROVED", "REQUEST_CHANGES", "COMMENT"
REVIEW_TEXTS = {
    APPROVE: "Looks good. I ran it against the sandbox gateway and the totals match.",
    REJECT: "This needs a test for the failure path, and the change must be safe to roll back.",
    REMARK: "Could this go behind a setting at first? I have no strong view either way.",
}


@dataclass(frozen=True)
class Pull:
    title: str
    author: str
    # (reviewer, verdict), oldest first
    reviews: tuple[tuple[str, str], ...] = ()
    closed: bool = False


PULLS = (
    Pull("Cache exchange rates", "amara", (("chiyo", APPROVE),), closed=True),
    Pull("Drop the old export format", "farid", (("esme", REJECT),), closed=True),
    Pull("Lock a charge while refunding it", "bastian", (("amara", APPROVE), ("esme", APPROVE))),
    Pull("Add jitter to webhook retries", "chiyo", (("dmitri", REJECT), ("dmitri", APPROVE))),
    Pull("Stream large settlement reports", "dmitri", (("farid", APPROVE), ("amara", REJECT))),
    Pull("Round fees once per invoice", "esme", (("bastian", REMARK),)),
    Pull("Index payouts by merchant", "farid", (("chiyo", APPROVE), ("chiyo", REMARK))),
    Pull("Move saved cards to the vault", "amara", (("esme", APPROVE), ("esme", REJECT))),
    Pull("Log the gateway request id", "bastian"),
    Pull("Check currency codes on input", "chiyo", (("farid", REMARK), ("amara", APPROVE))),
)
