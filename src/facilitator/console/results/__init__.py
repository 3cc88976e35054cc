"""After play: the debrief, the analyses and the client's report."""

from facilitator.console.results.charts import ChartsScreen
from facilitator.console.results.debrief import DebriefScreen, open_debrief_at_missed
from facilitator.console.results.report import ReportScreen

__all__ = ["ChartsScreen", "DebriefScreen", "ReportScreen", "open_debrief_at_missed"]
