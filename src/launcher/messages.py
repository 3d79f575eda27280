"""How the launcher speaks, and how it gives up."""

import sys


class Failure(Exception):
    """The command could not be finished. The message says why, and what to do."""

    status = 1


class Refusal(Failure):
    """An argument or a setting is wrong."""

    status = 2


def say(message: str) -> None:
    print(f"Gridwalk: {message}", file=sys.stderr, flush=True)
