import html
import math
import re
from itertools import combinations

import pytest

from facilitator.decks.model import Detail, Region
from facilitator.documents import numbering, pack
from facilitator.documents.pack import Pack, photos, write_pack
from facilitator.errors import InputError, StorageError
from facilitator.games.party import starting as party_starting
from facilitator.games.party.pawns import PAWNS
from facilitator.workshop import planning, sittings
from tests.documents.paper import HEADER, NAMES, Desk, write_deck, write_key


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def printed(desk, nameless=False):
    write_pack(None if nameless else desk.file, desk.root / "pack.html", desk.deck)
    return (desk.root / "pack.html").read_text(encoding="utf-8")


def pack_html(ledger, **choices):
    return Pack(ledger, **choices).as_file().decode("utf-8")


def keys(page):
    """What the judges read: card number -> detail number -> statement."""
    found = {}
    for key in re.findall(r'<section class="page key">(.*?)</section>', page, re.S):
        details = re.findall(r"<li><b>(\d+)</b><span><bdi>(.*?)</bdi>", key)
        found[re.search(r"Key to card (\d+)", key)[1]] = dict(details)
    return found


def typed_up(desk, card, detail):
    result = desk.enter(f"1,{card},Ana,Ben,,,yes,,{detail}", HEADER + ",detail")
    return desk.log.details.query("recalled > 0").statement.tolist(), result.warnings


def test_the_nameless_pack_has_every_part_and_needs_no_other_file(desk):
    page = printed(desk, nameless=True)
    for heading in ("Key to card 3: park", "Score sheet", "The board", "Vote cards", "Vote sheet"):
        assert f"<h2>{heading}</h2>" in page
    assert "Drawn by a test · CC0" in page
    assert all(page.count(f"<b><bdi>{pawn.name}</bdi></b>") == 10 for pawn in PAWNS)
    assert all(link.startswith("data:") for link in re.findall(r'(?:src|href)="(.{5})', page))


def test_a_workshops_pack_names_its_tables_as_text(desk):
    names = ["<b>Al & Co", "李", *NAMES[2:]]
    with desk.room(names=names) as ledger:
        desk.start_bluff(ledger, turns_each=2)
        assert "李" not in pack_html(ledger, named=False)
        assert "<img" not in pack_html(ledger, parts=["rules", "scores"])
    page = printed(desk)
    assert names[0] not in page and all(html.escape(name) in page for name in names)
    assert page.count("<h2>Score sheet</h2>") == 5 and page.count("<h2>The board</h2>") == 2
    assert "After 2 turns each" in page


def test_numbers_keep_their_meaning_when_the_deck_changes(desk):
    desk.room().close()
    first = keys(printed(desk))
    write_deck(desk.deck, ["attic.jpg"], seed=20)
    write_key(desk.deck, ["bell", "clock", "cart"], ["attic.jpg", "market.jpg"])
    second = keys(printed(desk))
    assert second["2"] == {"1": first["2"]["1"], "3": first["2"]["3"], "4": second["2"]["4"]}
    assert typed_up(desk, 2, 3)[0] == ["There is a clock in the market"] == [first["2"]["3"]]


def test_a_detail_that_left_the_key_is_not_taken_for_another(desk):
    desk.room().close()
    printed(desk)
    write_key(desk.deck, ["cart", "clock"])
    recalled, warnings = typed_up(desk, 2, 2)
    assert recalled == [] and any("taken out of the key" in warning for warning in warnings)


def test_a_running_games_photo_is_printed_with_the_key_that_it_has(desk):
    with desk.room() as ledger:
        desk.start_bluff(ledger)
    (desk.deck / "market.jpg").unlink()
    write_key(desk.deck, ["bell"])
    key = keys(printed(desk))["3"]
    assert typed_up(desk, 3, 2)[0] == [key["2"]] == ["There is a dog in the market"]
    assert set(desk.log.turns.game) == {1}


def test_a_nameless_packs_numbers_are_read_with_a_warning(desk):
    key = keys(printed(desk, nameless=True))["3"]
    desk.room().close()
    recalled, warnings = typed_up(desk, 3, 1)
    assert recalled == [key["1"]] and "card 3 is taken to be park.jpg" in warnings[0]


def test_a_number_is_never_another_photos_name():
    assert numbering.numbers_for(["a", "1", "b", "07", "7"]) == [2, 1, 3, 7, 4]


def test_numbers_on_a_key_do_not_hide_each_other_or_writing():
    sign = Region(0.45, 0.45, 0.1, 0.1)
    details = [(number, Detail(str(number), "text", "", region=sign)) for number in range(6)]
    pins = photos.pins(details, 100, 100)
    assert all(math.dist(a[1:], b[1:]) > photos.PIN - 0.1 for a, b in combinations(pins, 2))
    assert not any(sign.contains(pin.x / 100, pin.y / 100) for pin in pins)


def test_a_damaged_photo_is_left_out_and_an_empty_deck_refused(desk):
    (desk.deck / "torn.jpg").write_bytes((desk.deck / "park.jpg").read_bytes()[:200])
    assert "Left out: torn.jpg" in printed(desk, nameless=True)
    with pytest.raises(InputError, match="no photos"):
        write_pack(None, desk.root / "pack.html", desk.photos)


def score_sheets(page):
    """The judge and the speakers of each sheet that has names."""
    found = []
    for sheet in re.findall(r'<section class="page score-sheet">(.*?)</section>', page, re.S):
        if judge := re.search(r"Judge</span><b><bdi>(.*?)</bdi>", sheet)[1]:
            found.append([judge, *dict.fromkeys(re.findall(r"</small> <bdi>(.*?)</bdi>", sheet))])
    return found


@pytest.mark.parametrize("first", ["Ana Ruiz", "Trainer"])
def test_with_one_judge_for_all_the_sheets_are_the_games_that_the_console_starts(desk, first):
    with desk.room(paper=(), names=[first, *NAMES[1:]]) as ledger:
        planning.set_option(ledger, "judging", "trainer")
        ahead = pack_html(ledger)
        desk.start_judging(ledger)
        meanwhile = pack_html(ledger)
        sittings.end_all(ledger, ledger.state.sitting.id)
        desk.start_judging(ledger)
        state = ledger.state
        games = [list(map(state.name, state.games[n].opening.seats)) for n in (1, 3, 2, 4)]
    assert score_sheets(ahead) == score_sheets(meanwhile) == games
    assert "left neighbour judges" not in ahead and "judges first" not in ahead


def test_the_printed_notation_for_two_photos_is_no_date_and_can_be_typed_up(desk):
    with desk.room(paper=()) as ledger:
        planning.set_option(ledger, "two_photos", True)
    (example,) = set(re.findall(r"after its card’s \((.*?)\)", printed(desk)))
    assert example == "3#12"
    assert typed_up(desk, "2 + 3", example.replace("12", "2"))[0] == ["There is a dog in the park"]


def test_a_photo_left_out_of_picture_party_is_still_there_for_bluff(desk):
    with desk.room() as ledger:
        party_starting.toggle_left_out(ledger, "park.jpg")
        page, party = pack_html(ledger), pack_html(ledger, parts=["cards", "party"])
    assert "3" in keys(page)
    figures = re.findall(r"<figure>(.*?)</figure>", page, re.S)
    assert ["Not for Picture Party" in figure for figure in figures] == [False, False, True]
    assert "Photo card 2" in party and "Photo card 3" not in party


def test_a_pack_for_the_paper_tables_only(desk):
    desk.room(paper=[2]).close()
    write_pack(desk.file, desk.root / "pack.html", paper_only=True)
    page = (desk.root / "pack.html").read_text(encoding="utf-8")
    assert [sheet[0] for sheet in score_sheets(page)] == ["Eva", "Flo"]
    assert page.count("<h2>The board</h2>") == 1 and "<bdi>Ben</bdi>" not in page


def test_a_pack_for_no_table_is_refused(desk):
    desk.room(paper=()).close()
    with pytest.raises(InputError, match="No table is on paper"):
        write_pack(desk.file, desk.root / "pack.html", paper_only=True)


def test_a_deck_over_the_limit_is_refused_but_its_sheets_can_be_printed(desk, monkeypatch):
    monkeypatch.setattr(pack, "MAX_PHOTOS", 2)
    with desk.room() as ledger:
        with pytest.raises(InputError, match="“town” has 3 photos, and a pack holds 2 at most"):
            pack_html(ledger)
        assert score_sheets(pack_html(ledger, parts=["guide", "scores"]))
        assert not numbering.recall(ledger)


def test_the_pack_never_overwrites_its_workshop(desk):
    desk.room().close()
    with pytest.raises(StorageError, match="is a workshop"):
        write_pack(desk.file, desk.file)
