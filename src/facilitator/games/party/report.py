"""What the client's report says about Picture Party: never who was matched to which photo."""

from facilitator.analysis.frames import Log
from facilitator.analysis.wording import k_of_n, percent, records
from facilitator.documents.report import Contents, ReportPart, by_table
from facilitator.games.party import findings
from facilitator.language import _


class PartyReport(ReportPart):
    def contents(self, log: Log, names: bool) -> Contents:
        figures = []
        for row in records(findings.pairs(log.votes).query("pairs > 0")):
            count, chance = k_of_n(row["agreeing"], row["pairs"]), percent(row["chance"])
            counts = _("{count}; chance is {chance}", count=count, chance=chance)
            figures.append((percent(row["rate"]), _("of pairs of voters agreed"), counts))
        return Contents(
            summary=[] if log.votes.empty else [findings.in_words(log.votes)],
            figures=figures,
            sections={_(self.kind.title): [findings.agreement(log, by_table(log.votes))]},
        )


PART = PartyReport
