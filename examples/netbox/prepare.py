"""Does NetBox's slow first steps once, for `.ci/install/netbox`, and keeps what they make."""

from services import DUMP, POSTGRES, PROGRAMS, running


def main() -> None:
    with running() as services:
        services.run(PROGRAMS / "netbox", "migrate", "--no-input")
        partial = DUMP.with_suffix(".part")
        services.run(POSTGRES / "pg_dump", "--no-owner", "--file", partial)
        partial.rename(DUMP)


if __name__ == "__main__":
    main()
