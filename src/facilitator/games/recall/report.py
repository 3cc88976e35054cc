"""What the client's report says about Write It Down. It never says who wrote what."""

from facilitator.analysis import mentions
from facilitator.analysis.frames import Log, changed
from facilitator.analysis.wording import k_of_n, sentences
from facilitator.documents.report import Contents, ReportPart
from facilitator.games.recall import words
from facilitator.games.recall.findings import QUESTIONS, answers
from facilitator.games.recall.findings.counts import counted
from facilitator.language import _
from facilitator.views.render import render


class RecallReport(ReportPart):
    def contents(self, log: Log, names: bool) -> Contents:
        photos = list(mentions.photos_in(log.recollections))
        every = (counted(log, photo) for photo in photos)
        tallied = [found for found in every if found and found.tally.wrote]
        summary = [
            sentences(
                _("In Write It Down, everyone studied a photo and then listed what was in it.")
                * (found is tallied[0]),
                len(tallied) > 1 and _("With {photo}:", photo=found.label),
                answers.overview(found),
                answers.unseen_in_words(found),
                found.tally.pooled and words.gain(found.tally.pooled),
            )
            for found in tallied
        ]
        size = sum(len(found.key) for found in tallied)
        unseen = size - sum(len(found.tally.wrote) for found in tallied)
        figure = str(unseen), _("details that nobody wrote down"), k_of_n(unseen, size)
        # What players wrote reaches the client only if the trainer put it on the wall.
        lines = log.recollections
        quotable = lines.assign(text=lines["text"].where(lines["shown"], ""))
        log = changed(log, lambda name, frame: quotable if name == "recollections" else frame)
        findings = [each.find(log, photo) for photo in photos for each in QUESTIONS]
        unsorted = _("Lines about a photo with no list of details were not counted.")
        return Contents(
            render("recall/method.html"),
            summary=summary,
            figures=[figure] if tallied else [],
            sections={_(self.kind.title): findings},
            gaps=unsorted if len(tallied) < len(photos) else "",
        )


PART = RecallReport
