"""A small deck, a room with tables on paper, and sheets for them."""

import csv
from dataclasses import dataclass
from pathlib import Path

from facilitator import load
from facilitator.decks.folder import list_photos, read_photo, read_photos
from facilitator.documents.importing import import_sheet
from facilitator.games.bluff import starting as bluff_starting
from facilitator.games.party import starting as party_starting
from facilitator.workshop import people, planning, sittings
from facilitator.workshop.kinds import KINDS
from facilitator.workshop.ledger import Ledger
from tests.decks.pictures import encoded, scene

HEADER = "game,photo,judge,speaker,statement,challenger,true,bluff"
VOTES = "game,round,photo,voter,vote"
NAMES = ["Ana", "Ben", "Cy", "Di", "Eva", "Flo", "Gus", "Hal"]

GAME = """\
1,market.jpg,Ana,Ben,A red cart,,yes,
,,,Cy,Two dogs,Ben,no,yes
,,,Di,A clock,,,
,,,Ben,A blue door,,no,yes
,,,Cy,A ladder,,yes,no
,,,Di,A bell,,yes,
,,,Ben,A hat,Cy,yes,
,,,Cy,A cat,,yes,
,,,Di,Rain,,yes,
,,,Ben,A flag,,yes,
"""
SCORES = {"Ben": 7, "Cy": 0, "Di": 3}


def write_deck(folder, names=("harbour.jpg", "market.jpg", "park.jpg"), seed=0):
    folder.mkdir(parents=True, exist_ok=True)
    for offset, name in enumerate(names):
        (folder / name).write_bytes(encoded(scene(seed + offset, (300, 200))))
    write_key(folder, ["cart", "dog", "clock"], names)
    (folder / "credits.csv").write_text(
        f"photo,author,licence\n{names[0]},Drawn by a test,CC0\n", encoding="utf-8"
    )
    return folder


def write_key(folder, ids, names=("harbour.jpg", "market.jpg", "park.jpg")):
    with (folder / "details.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["photo", "id", "category", "statement", "x", "y", "width", "height"])
        for name in names:
            for place, detail in enumerate(ids):
                statement = f"There is a {detail} in the {Path(name).stem}"
                writer.writerow([name, detail, "colour", statement, place / 50, 0.2, 0.2, 0.2])


@dataclass
class Desk:
    """A home with one deck, whose workshop may not exist yet."""

    root: Path

    def __post_init__(self):
        self.photos, self.file = self.root / "photos", self.root / "workshop.sqlite"
        self.deck = write_deck(self.photos / "town")

    def sheet(self, rows, header=HEADER, name="sheet.csv"):
        (self.root / name).write_text(f"{header}\n{rows}", encoding="utf-8")
        return self.root / name

    def enter(self, rows, header=HEADER, replace=False):
        return import_sheet(self.sheet(rows, header), self.file, self.photos, replace)

    def open(self):
        return Ledger(self.file)

    @property
    def log(self):
        return load(self.file)

    @property
    def events(self):
        with self.open() as ledger:
            return ledger.state.seq

    def scores(self, game=1):
        rows = self.log.scores.query("game == @game and role == 'player'")
        return dict(zip(rows.player, rows.score, strict=True))

    def room(self, paper=(1, 2), names=NAMES):
        """Two tables of four."""
        ledger = people.create_workshop(self.file, names, "Team day")
        ledger.set_desk("deck", str(self.deck))
        people.seat(ledger, [[1, 2, 3, 4], [5, 6, 7, 8]])
        for table in paper:
            people.set_mode(ledger, table, "paper")
        return ledger

    def start_bluff(self, ledger, *photos, judge=0, **settings):
        pictures = [read_photo(self.deck / name) for name in photos or ["market.jpg"]]
        tables = [
            bluff_starting.TableSetup(table, seats, seats[judge], pictures)
            for table, seats in enumerate(ledger.state.tables, 1)
        ]
        sitting = bluff_starting.start(ledger, tables, **settings)
        sittings.end_study(ledger, sitting.id)
        return sitting

    def start_judging(self, ledger):
        """Bluff and Challenge, with "I judge every table"."""
        planning.set_option(ledger, "judging", "trainer")
        options, latest = bluff_starting.BluffOptions(judging="trainer"), ledger.state.sitting
        photos = [read_photo(self.deck / "market.jpg")]
        planning.start(ledger, KINDS["bluff"], options, photos, latest and latest.id)
        sittings.end_study(ledger, ledger.state.sitting.id)

    def start_party(self, ledger, **settings):
        tables = dict(enumerate(ledger.state.tables, 1))
        pile = read_photos(list_photos(self.deck))
        return party_starting.start(ledger, tables, pile, seed=1, **settings)


def other_table(rows):
    for old, new in zip(NAMES[:4], NAMES[4:], strict=True):
        rows = rows.replace(old, new)
    return rows
