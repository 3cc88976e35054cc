"""Events -> state. Every kind of event in the file format is handled here, and never judged again.

Stored workshops must open for ever: add kinds and optional fields, but change none.
"""

# Importing a module registers its handlers.
from facilitator.workshop.replay import checks, games, people, sheets  # noqa: F401
from facilitator.workshop.replay.events import SINCE, Event, apply

__all__ = ["SINCE", "Event", "apply"]
