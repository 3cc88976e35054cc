"""Two photo games for workshop trainers, logged to pandas."""

from facilitator.errors import RuleError
from facilitator.workshop.api import Workshop

__all__ = ["RuleError", "Workshop"]
