"""The report as PDF and PowerPoint, for one workshop and for a programme; and the look."""

import html
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pptx import Presentation

from facilitator import palette
from facilitator.decks.model import Detail
from facilitator.documents import debrief_slides, take_home
from facilitator.documents.pack import Pack
from facilitator.documents.report import write_report
from facilitator.errors import InputError
from facilitator.workshop import look, notes, questions
from facilitator.workshop.ledger import Ledger
from tests.analysis import rooms
from tests.support import pdf_pages, pdf_text

NAMES = ["Zebulon Quist", "Ottoline Marsh", "李明", "Will White"]
ENDINGS = [".html", ".pdf", ".pptx"]


def logo(colour="red", size=(200, 80), ground=(0, 0, 0, 0)):
    image = Image.new("RGBA", size, ground)
    image.paste(colour, (2, 2, size[0] - 2, size[1] - 2))
    image.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def cohort(folder, number, client="Harbour & Sons", rating=4, names=NAMES):
    with rooms.create(folder / f"{number}.sqlite", names) as ledger:
        notes.set_caption(ledger, "title", f"Cohort {number}")
        notes.set_caption(ledger, "client", client)
        rooms.write_down(ledger, {1: ["a cat"], 2: ["a cat", "a door"]})
        rooms.write_down(ledger, {1: ["a cat"], 2: ["cups"]}, rooms.photo("yard.jpg"))
        notes.add_note(ledger, "commitment", f"Check gate {number} with {names[0]}")
        questions.call_out(ledger, "rating", f"{rating} " * 6)
    return ledger.path


def words(path):
    if path.suffix == ".pdf":
        return pdf_text(path)
    if path.suffix == ".html":
        return html.unescape(path.read_text(encoding="utf-8"))
    shapes = (shape for slide in Presentation(path).slides for shape in slide.shapes)
    return " ".join(shape.text_frame.text for shape in shapes if shape.has_text_frame)


def everything(path):
    """Properties, notes and the charts' workbooks too."""
    if path.suffix != ".pptx":
        return words(path) + path.read_bytes().decode("latin-1") * (path.suffix == ".pdf")

    def inside(source):
        with zipfile.ZipFile(source) as archive:
            for name in archive.namelist():
                if name.endswith(".xlsx"):
                    yield from inside(io.BytesIO(archive.read(name)))
                elif name.endswith(".xml"):
                    yield archive.read(name).decode("utf-8")

    return " ".join(inside(path))


@pytest.mark.parametrize("ending", ENDINGS)
def test_each_format_answers_the_sponsor_and_names_nobody(tmp_path, ending):
    files = [cohort(tmp_path, 1), cohort(tmp_path, 2, " harbour & sons", 5)]
    with Ledger(files[1]) as ledger:
        notes.set_caption(ledger, "programme_next", "Ask Ottoline Marsh for dates")
        notes.set_caption(ledger, "title", "Zebulon Quist’s team")
    write_report([*files, files[0]], to := tmp_path / f"report{ending}")
    text = pdf_pages(to)[0] if ending == ".pdf" else words(to)
    for part in (
        "8 people took part, in 2 cohorts.",
        "Not mentioned at 2 of 2 tables",
        "no clear change",
        "Check gate 2 with [a player]",
        "4.5 out of 5 on average, from 12 answers.",
        "Ask [a player] for dates",
    ):
        assert part in text
    assert "The cohorts differ by more than chance explains." in words(to), "in their ratings"
    assert not [name for name in ("Zebulon", "Quist", "Ottoline") if name in everything(to)]


@pytest.mark.parametrize("ending", [".pdf", ".pptx"])
def test_typed_text_stays_text(tmp_path, ending):
    nasty = '#panic("x") *a* $b$ <i> @c \\ =1+1 Ольга'
    with rooms.create(tmp_path / "w.sqlite", NAMES) as ledger:
        photo = rooms.photo(details=(Detail("a", "text", nasty), *rooms.KEY))
        rooms.say(ledger, rooms.start(ledger, photo)[0], "a", truth=True)
        notes.set_caption(ledger, "title", nasty)
        notes.add_note(ledger, "takeaway", "w" * 480)
        key = questions.ask(ledger, "choice", "Which?", ["=1+1", "<b>"])
        questions.call_out(ledger, key, "1 2")
    write_report(ledger.path, to := tmp_path / f"r{ending}", names=True)
    assert words(to).count(nasty) >= 2 and "<f>" not in everything(to)
    with pytest.warns(UserWarning, match="is now anonymous"):
        write_report(ledger.path, to)


def test_charts_are_native_and_the_debrief_has_its_slides(tmp_path):
    with rooms.create(tmp_path / "w.sqlite", NAMES) as ledger:
        rooms.play_everything(ledger)
        rooms.write_down(ledger, {1: ["a cat"], 2: ["a cat"]}, rooms.photo("yard.jpg"))
        questions.call_out(ledger, "rating", "5 5 4 1")
        notes.add_note(ledger, "takeaway", "Ottoline was right")
    debrief_slides.write_slides(ledger.path, to := tmp_path / "debrief.pptx")
    deck = Presentation(to)
    (chart,) = (shape.chart for shape in deck.slides[-1].shapes if shape.has_chart)
    assert chart.series[0].values == (0.25, 0, 0, 0.25, 0.5)
    assert "[a player] was right" in words(to) and "Ottoline" not in everything(to)
    for shape in (shape for slide in deck.slides for shape in slide.shapes):
        assert shape.top + shape.height <= deck.slide_height


def test_one_clients_report_never_holds_anothers(tmp_path):
    ours, theirs = cohort(tmp_path, 1), cohort(tmp_path, 2, "Rival Ltd")
    nobodys, to = cohort(tmp_path, 3, ""), tmp_path / "out" / "r.html"
    for files, client in (([ours, theirs], ""), ([ours, nobodys], ""), ([theirs], "Harbour")):
        with pytest.raises(InputError, match="is for one client"):
            write_report(files, to, client=client)
    write_report([tmp_path], to, client="harbour & sons")
    assert "gate 1" in words(to) and not any(w in words(to) for w in ("Rival", "gate 2", "gate 3"))
    write_report([ours, nobodys], to, client="Harbour & Sons")
    assert "gate 3" in words(to)
    with pytest.raises(InputError, match="never has names"):
        write_report([ours, nobodys], to, True, "Harbour & Sons")


def test_a_credit_that_names_people_from_two_cohorts_names_neither(tmp_path):
    photo = rooms.photo(credit=("Zebulon Quist and Wilhelmina Okonjo", "", ""))
    for number, name in enumerate(["Zebulon Quist", "Wilhelmina Okonjo"]):
        with rooms.create(tmp_path / f"{number}.sqlite", [name, *NAMES[1:]]) as ledger:
            rooms.write_down(ledger, {1: ["a cat"]}, photo)
    write_report(sorted(tmp_path.glob("*.sqlite")), to := tmp_path / "r.html")
    assert "[a player] and [a player]" in words(to)
    assert "Quist" not in words(to) and "Okonjo" not in words(to)


def test_another_ending_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"must end in one of these: \.html, \.pdf, \.pptx"):
        write_report(cohort(tmp_path, 1), tmp_path / "report.docx")


def test_the_pack_and_the_cards_are_pdfs_with_a_page_for_each_sheet(tmp_path, keyed_photos):
    names = ["María del Carmen Fernández de la Vega y Montesinos", "#emph[x] *y*", *NAMES]
    with rooms.create(tmp_path / "w.sqlite", names) as ledger:
        rooms.write_down(ledger, {1: ["a cat"]})
        look.set_logo(ledger, "client_logo", look.read_logo(logo(), "logo.png"))
        pack = Pack(ledger, keyed_photos[0].parent)
        pages = pdf_pages(pack.as_file(pdf=True))
        cards = pdf_pages(take_home.sheets(ledger, pdf=True))
    assert not pack.is_large
    with rooms.create(tmp_path / "big.sqlite", [f"Person {n}" for n in range(81)]) as ledger:
        assert Pack(ledger, keyed_photos[0].parent).is_large
    assert len(pages) == pack.as_file().count(b'<section class="page')
    assert sum(names[0] in page and names[1] in page for page in pages) >= 4
    assert len(cards) == 6 and names[0] in cards[0] and "What you noticed" in cards[0]


@given(st.binary(min_size=3, max_size=3))
def test_any_accent_can_be_read(colour):
    style = look.Look(f"#{colour.hex()}")
    assert min(palette.contrast(style.primary, each) for each in ("#ffffff", style.soft)) >= 4.5


def test_a_white_logo_gets_a_dark_ground():
    with Image.open(io.BytesIO(look.read_logo(logo("white"), "a.png").png)) as image:
        assert image.getpixel((0, 0)) == (27, 36, 48) and image.getpixel((60, 40)) == (255,) * 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<?xml?><svg/>", "is a drawing"),
        (logo()[:60], "damaged|cut"),
        (logo("white", ground="white"), "is blank"),
        (logo(size=(900, 20)), "too small or too thin"),
    ],
)
def test_a_bad_logo_says_why(content, cause):
    with pytest.raises(InputError, match=rf"mark\.png.*({cause})"):
        look.read_logo(content, "mark.png")
