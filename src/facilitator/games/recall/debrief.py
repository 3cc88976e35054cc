"""The debrief's slides about Write It Down: each photo's reveal again."""

from collections.abc import Iterator

from facilitator.analysis.debrief import HAPPENED, LEARNED, Debrief, DebriefPart, Slide, slide
from facilitator.games.recall.records import RecallGame
from facilitator.games.recall.reveal import Reveal
from facilitator.language import N_
from facilitator.phrases import nth_game


class RecallDebrief(DebriefPart):
    feelings = (
        N_("What went through your mind when the photo came back?"),
        N_("Relief, surprise, disbelief?"),
    )
    at_work = (
        N_("What do you walk past every day without seeing it?"),
        N_("Who would notice it, and do you ask them?"),
    )
    what_if = (
        N_("What if each of you had been given one part of the photo?"),
        N_("What if you had known what to look for?"),
    )

    def results(self, debrief: Debrief) -> Iterator[Slide]:
        photos: dict[str, list[RecallGame]] = {}
        for game in debrief.played:
            if isinstance(game, RecallGame):
                photos.setdefault(debrief.state.cards[game.card].photo_id, []).append(game)
        for photo_id, games in photos.items():
            for each in Reveal(debrief.state, games, debrief.mask.detail).slides():
                name, title = each.pop("name"), each.pop("title")
                if name != "never" or each["rows"]:
                    step = LEARNED if name == "together" else HAPPENED
                    shown = debrief.photo(photo_id) if each["card"] else {}
                    own = slide(f"{name}-lines-{photo_id}", title, step=step)
                    if name == "together" and len(photos) > 1:  # it shows no photo to go by
                        own["lead"] = nth_game(debrief.state.nth_at_table(games[0]))
                    yield own | each | shown | {"name": name}

    def highlights(self, debrief: Debrief) -> Iterator[Slide]:
        yield from sorted(self.results(debrief), key=lambda each: each["name"] != "unseen")


PART = RecallDebrief
