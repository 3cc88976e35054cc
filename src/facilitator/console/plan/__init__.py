"""Planning a workshop: its agenda, its client and its look."""

from facilitator.console.plan.screen import PlanScreen

__all__ = ["PlanScreen"]
