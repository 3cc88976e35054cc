"""Score and vote sheets as people have them: other programs, languages and marks."""

import datetime as dt

import pytest
from openpyxl.styles import Font

from facilitator.documents.importing import Sheet, SheetError
from facilitator.documents.importing.columns import all_columns
from facilitator.tabular import heading_key
from tests import office
from tests.documents.paper import HEADER, Desk
from tests.test_tabular import workbook

RULED = [(True, "accepted"), (False, "caught"), (False, "bluffed")]


def table(*marks, header=HEADER, nobody=""):
    """Will is true and accepted, Ana Lopez is caught, and 李明 bluffs, given the right marks."""
    marks = marks or ("yes", "no", "no", "yes", "no", "yes")
    return [
        header.split(","),
        ["1", "market", "Ana Ruiz", "Will White", "A cart", nobody, *marks[:2]],
        ["", "", "", "Ana Lopez", "Two dogs", "Will White", *marks[2:4]],
        ["", "", "", "李明", "A clock", nobody, *marks[4:]],
    ]


def text(rows):
    return "\n".join(";".join(row) for row in rows).encode()


def plan(data):
    return Sheet(data).plan(None)


def rulings(data):
    lines = [line for step in plan(data).steps for line in step.parsed.lines]
    return [(line.ruling.truth, line.ruling.outcome) for line in lines]


def said(data):
    return [note.text for note in plan(data).warnings if note.column in ("true", "bluff")]


@pytest.mark.parametrize("save", office.FORMATS)
def test_merged_title_header_and_rulings_in_every_format(save):
    header, *turns = table("yes", "no", "no", "yes", "", "")
    rows = [["Team day", *[""] * 7], [*header[:6], "Ruling", ""], [*[""] * 6, *header[6:]], *turns]
    merges = [(0, 0, 0, 7), (1, 6, 1, 7), *((1, c, 2, c) for c in range(6))]
    assert rulings(save(rows, [*merges, (3, 2, 5, 2), (4, 6, 5, 6), (4, 7, 5, 7)])) == RULED


def test_a_header_over_two_rows_needs_no_merged_cells():
    header, *turns = table()
    assert rulings(text([[*header[:6], "Ruling", ""], [*[""] * 6, *header[6:]], *turns])) == RULED


def test_a_cell_merged_sideways_fills_the_ruling_but_names_no_challenger():
    data = office.xlsx(table("yes", "no", "no", "", "no", "yes"), [(1, 4, 1, 5), (2, 6, 2, 7)])
    assert rulings(data) == RULED
    assert plan(data).steps[0].parsed.lines[1].ruling.intent == "honest"


def test_a_word_table_goes_on_after_a_page_break():
    rows = table()
    tables = [["Trainer", "Di"]], rows[:2], rows[2:]
    assert rulings(office.word("".join(map(office.word_table, tables)))) == RULED


@pytest.mark.parametrize(
    ("header", "yes", "no", "nobody"),
    [
        (
            "Spiel,Bild,Richter/in,Sprecher:in,Aussage,Herausforderer,Wahr?,Bluff",
            "j",
            "n",
            "keiner",
        ),
        ("Partida,Foto,Juez,Hablante,Afirmacion,Retador,¿Verdadero?,Farol", "Sí", "No", "nadie"),
        ("Partie,Photo,Juge,Joueur,Énoncé,Contesté par,Vrai (o/n),Bluff", "O", "N", "personne"),
        ("Spel,Foto,Rechter,Spreker,Bewering,Uitdager,Waar,Bluf", "ja", "nee", "niemand"),
        ("Partita,Foto,Giudice,Oratore,Frase,Sfidante,Vero,Bluff", "V", "F", "nessuno"),
        ("Jogo,Foto,Juiz,Orador,Afirmação,Desafiante,Verdadeiro,Blefe", "s", "não", "ninguém"),
        ("Gra,Zdjecie,Sędzia,Mówca,Zdanie,Wyzywający,Prawda,Blef", "tak", "nie", "nikt"),
        ("Spill,Bilde,Dommer,Taler,Påstand,Utfordrer,Sant,Bløff", "ja", "nei", "ingen"),
        ("Peli,Kuva,Tuomari,Puhuja,Väite,Haastaja,Tosi,Bluffi", "kyllä", "ei", "-"),
    ],
)
def test_other_languages(header, yes, no, nobody):
    rows = table(yes, no, no, yes, no, yes, header=header, nobody=nobody)
    assert rulings(text(rows)) == RULED


@pytest.mark.parametrize("header", ["Spiel;Runde;Foto;Wähler;Stimme", "Jeu;Tour;Photo;Joueur;Vote"])
def test_a_vote_sheet_in_another_language(header):
    (step,) = plan(f"{header}\n1;Runde 1;park;Ana;Ben\n;;;Ben;Cy\n;;;Cy;niemand".encode()).steps
    ballots = step.parsed.ballots
    assert [(b.round, b.vote) for b in ballots] == [
        (1, ballots[1].voter),
        (1, ballots[2].voter),
        (1, None),
    ]


def test_no_heading_means_two_columns():
    keys = [key for c in all_columns() for key in set(map(heading_key, (c.name, *c.aliases)))]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    "marks",
    [
        "✓xx✓x✓",
        "✔✗✗✔✗✔",
        "✅❌❌✅❌✅",
        "☑☒☒☑☒☑",
        "☒☐☐☒☐☒",
        "○××○×○",
        "üûûüûü",
        "+--+-+",
        "✓ x✓x✓",
    ],
)
def test_marks_are_decided_over_the_sheet(marks):
    assert rulings(text(table(*marks))) == RULED


def test_an_x_is_yes_where_it_is_the_only_mark():
    data = text(table("x", "", "no", "X", "", "x"))
    assert (rulings(data), said(data)) == (RULED, [])


def test_a_doubtful_x_is_never_read_in_silence():
    assert "“x” is read as no" in said(text(table(*"✓xx✓x✓")))[0]
    assert "“x” is read as yes" in said(text(table("x", "no", "no", "yes", "no", "x")))[0]
    assert "“x” is read as yes" in said(text(table("x", "x", "no", "x", "", "x")))[0]


@pytest.mark.parametrize(
    "rows",
    [
        table("✓", "", "no", "x", "", "x"),
        table("✓", "no", "no", "✓", "x", "✓"),
        table("yes", "x", "x", "yes", "x", "yes"),
        table("", "", "✗", "", "✗", ""),
        table(*"oxxoxo"),
        [*table(*"✓xx✓x✓"), ["2", "park", "Di", "Cy", "", "", "x", ""]],
    ],
)
def test_a_mark_that_could_mean_either_is_refused(rows):
    with pytest.raises(SheetError, match="could mean yes or no on this sheet"):
        plan(text(rows))


@pytest.mark.parametrize(("font", "marks"), [("Wingdings 2", "POOPOP"), ("Webdings", "arrara")])
def test_letters_in_a_symbol_font(font, marks):
    def adjust(book):
        for row in book["A"]["G2:H4"]:
            for cell in row:
                cell.font = Font(name=font)

    assert rulings(workbook({"A": table(*marks)}, adjust)) == RULED


def test_a_column_for_true_and_one_for_false():
    rows = table("x", "", "", "x", "", "x")
    assert (
        rulings(text([[*r, f] for r, f in zip(rows, ["false", "", "x", "x"], strict=True)]))
        == RULED
    )
    with pytest.raises(SheetError, match="both true and false"):
        plan(text([[*r, f] for r, f in zip(rows, ["false", "x", "x", "x"], strict=True)]))


def enter_detail(folder, detail, photo="2 + 3"):
    desk = Desk(folder)
    row = [1, photo, "Ana", "Ben", None, None, "yes", None, detail]
    sheet = Sheet(workbook({"A": [[*HEADER.split(","), "detail"], row]}), photos=desk.photos)
    with desk.room(paper=()) as ledger:
        warnings = sheet.enter(ledger).warnings
    return desk.log.turns[["photo", "detail"]].to_numpy().tolist(), "\n".join(warnings)


@pytest.mark.parametrize("detail", ["3#1", "3 # 1", "3/1", "park#1", "Park/cart"])
def test_a_detail_on_one_of_two_photos(tmp_path, detail):
    assert enter_detail(tmp_path, detail)[0] == [["park.jpg", "cart"]]


@pytest.mark.parametrize("date", [dt.date(2026, 1, 3), dt.date(2026, 3, 1), "01-Mar", "3.1.2026"])
def test_a_detail_that_became_a_date_is_read_if_one_order_fits(tmp_path, date):
    turns, warnings = enter_detail(tmp_path, date)
    assert turns == [["park.jpg", "cart"]] and "It is read as 3#1" in warnings


@pytest.mark.parametrize("date", [dt.date(2026, 2, 3), dt.date(2026, 9, 12), "03. Okt"])
def test_any_other_date_is_refused_as_a_date(tmp_path, date):
    with pytest.raises(SheetError, match=r"column detail: the spreadsheet made a date.*3#12"):
        enter_detail(tmp_path, date)


@pytest.mark.parametrize("photo", ["park.", "ｐａｒｋ"])
def test_a_photos_name_with_a_full_stop_or_in_wide_letters(tmp_path, photo):
    assert enter_detail(tmp_path, "1", photo)[0] == [["park.jpg", "cart"]]


def test_two_cards_that_became_a_date(tmp_path):
    with pytest.raises(SheetError, match=r"column photo: the spreadsheet made a date.*3 \+ 7"):
        enter_detail(tmp_path, None, dt.date(2026, 2, 3))
