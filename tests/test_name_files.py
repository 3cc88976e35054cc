"""Name lists as other programs, and people in other languages, save them. All names are made up."""

import subprocess
import sys

import pytest

import facilitator
from facilitator.errors import InputError, RuleError
from facilitator.namelist import ENDINGS, Choices, NameFile, parse_names, read_names, read_pasted
from facilitator.tabular import decode_text
from facilitator.workshop.naming import clean_name
from tests import office
from tests.test_tabular import workbook, zipped

PEOPLE = [("Ana", "Ruiz"), ("Will", "White"), ("Marta", "Sala")]
THREE = [" ".join(person) for person in PEOPLE]


def listing(header, row, people=PEOPLE):
    rows = (
        row.format(f=first, l=last, n=f"{first} {last}", i=n, m=f"u{n}@example.org")
        for n, (first, last) in enumerate(people, start=1)
    )
    return "\n".join([header, *rows]) + "\n"


TABLES = [
    ("Timestamp,Username,Please enter your name,Diet", "1/2/2026 8:0{i}:00,{m},{n},None"),
    ("Timestamp,Name for your badge,Your manager's name", "1/2/2026 8:0{i}:00,{n},Bo King{i}"),
    ("Id,Email,Name,Your name", "{i},anonymous,,{n}"),
    ("Event name,Buyer first name,Guest first name,Guest last name", "Spring day,Bo,{f},{l}"),
    ("Company name,Employee ID,Employee name", "Firm {l},{i},{n}"),
    ("learner_id,firstName,lastName", "{i},{f},{l}"),
    ("Zeitstempel;Wie lautet Ihr Name?;Abteilung", "1.2.2026 8:0{i};{n};Einkauf"),
    ("Anrede;Name;Vorname;Firma", "Frau;{l};{f};Acme"),
    ("Vor- und Nachname;E-Mail", "{n};{m}"),
    ("Nom;Prénom;Société", "{l};{f};Acme"),
    ("Nom et prénom;Service", "{n};Achats"),
    ("Apellidos;Nombre;Correo electrónico", "{l};{f};{m}"),
    ("Nombre y apellidos;Nombre de la empresa", "{n};Acme"),
    ("Cognome;Nome;Azienda", "{l};{f};Acme"),
    ("Nome,Sobrenome,Endereço de email", "{f},{l},{m}"),
    ("Achternaam;Tussenvoegsel;Voornaam", "{l};;{f}"),
    ("Lp.;Imię i nazwisko;Podpis", "{i};{n};"),
    ("Efternamn;Förnamn;E-post", "{l};{f};{m}"),
    ("Fulde navn;Afdeling", "{n};Salg"),
    ("Sukunimi;Etunimi", "{l};{f}"),
    ("Ad;Soyad", "{f};{l}"),
    ("№;ФИО;Отдел", "{i};{n};Сбыт"),
    ("番号,氏名,部署", "{i},{n},営業"),
    ("Rhif,Enw llawn,Cyfeiriad", "{i},{n},{m}"),  # no word of it is known
    ("Name,First name,Team", "{n},{f},Red"),
    ("Name,Role,Team", "{n},Participant,Team A"),
    ("Name,Email,Date joined", "{n},office@example.org,2020-01-02"),
    ("Name,Email,Duration", "{n},office@example.org,60"),
    ("Email,Role", "{f}.{l}@example.org,Attendee"),
    ("Name,1,2,3", "{n},x,,x"),
    (
        "First name,Last name,Email,Duration,Time joined,Time exited",
        "{f},{l},ab****@***.org,5 min,8:00 AM,8:05 AM",
    ),
    (
        "*,Meet\n*,Meeting code: abc\n*,Created on 2026-01-02 08:00:00\nFull Name,First Seen",
        "{n},2026-01-02 08:00:00",
    ),
    (
        "Topic,ID,Host name,Participants\nSpring,81,Bo King,3\n\nName (original name),Duration",
        "{n} (Laptop),5",
    ),
    ('Student,ID,Quiz\n  Points Possible,,5\n"Student, Test",9,', '"{l}, {f}",{i},4'),
]


@pytest.mark.parametrize(("header", "row"), TABLES)
def test_headings_of_other_programs_and_languages(header, row):
    text = listing(header, row)
    assert read_names(text.encode(), "list.csv") == THREE
    assert parse_names(text) == THREE


@pytest.mark.parametrize(
    ("summary", "people", "log"),
    [
        (
            "1. Summary\nMeeting title\tSpring\nAttended participants\t3\n\n2. Participants",
            "Name\tFirst Join\tEmail",
            "3. In-Meeting Activities\nName\tJoin Time\tEmail",
        ),
        (
            "1. Resumen\nTítulo de la reunión\tSpring\nParticipantes\t3\n\n2. Participantes",
            "Nombre\tPrimera unión\tCorreo electrónico",
            "3. Actividades de la reunión\nNombre\tHora de unión\tCorreo electrónico",
        ),
        (
            "1. Crynodeb\n\n2. Cyfranogwyr",
            "Enw\tYmuno\tCyfeiriad",
            "3. Gweithgareddau\nEnw\tAmser\tCyfeiriad",
        ),
    ],
)
def test_a_report_in_sections(summary, people, log):
    row = "{n}\t8:00\t{m}"
    text = listing(f"{summary}\n{people}", row) + "\n" + listing(log, row, PEOPLE[:2] * 3)
    assert read_names(text.encode("utf-16"), "report.csv") == THREE


def test_rejoining_is_one_person_and_namesakes_are_two(tmp_path):
    rows = [
        "Meeting Name,Display Name,First Name,Last Name,Attendee Email,Join Time",
        "Spring,Ana Ruiz,Ana,Ruiz,ana@example.org,8:00",
        "Spring,Will White (Guest),N/A,N/A,,8:01",
        "Spring,Ana Ruiz,Ana,Ruiz,ANA@example.org,8:20",
        "Spring,Ana Ruiz,Ana,Ruiz,ruiz@example.org,8:21",
        "Spring,Will White,N/A,N/A,,8:30",
    ]
    path = tmp_path / "call.csv"
    path.write_text("\n".join(rows), encoding="utf-8")
    expected = ["Ana Ruiz", "Will White", "Ana Ruiz (2)"]
    assert facilitator.read_names(path) == facilitator.read_names(str(path)) == expected
    assert parse_names("Name\tTeam\nAna Ruiz\tA\nAna Ruiz\tB") == ["Ana Ruiz"] * 2
    with pytest.raises(InputError, match="no such file"):
        facilitator.read_names(tmp_path / "other.csv")


def test_names_that_are_words_are_not_taken_for_headings():
    names = ["Monday Okafor", "Student A", "Grace Student", "Last", "Player 2", "José Nombre"]
    assert parse_names("\n".join(names)) == names


@pytest.mark.parametrize(
    "header", ["First name,Last name,Email", "Name (Original Name),User Email,Join Time,Guest"]
)
def test_headings_with_nobody_under_them_are_no_players(header):
    with pytest.raises(InputError, match="no names in it"):
        read_names(f"{header}\n".encode(), "empty.csv")


def test_yes_and_no_are_no_players_where_the_names_are_missing():
    text = "Name,Email,Guest\n,ana.ruiz@example.org,No\n,will.white@example.org,Yes\n"
    assert read_names(text.encode(), "call.csv") == ["Ana Ruiz", "Will White"]


@pytest.mark.parametrize("save", office.FORMATS)
def test_a_name_list_in_every_format(save):
    assert read_names(save([["Vorname", "Nachname"], *map(list, PEOPLE)]), "list") == THREE


def test_a_numbers_file_can_be_chosen_and_is_told_what_to_do():
    assert ".numbers" in ENDINGS.split(",")
    with pytest.raises(InputError, match="Export To > Excel"):
        read_names(zipped({"Index/Document.iwa": ""}), "list.numbers")


def test_bots_and_rooms_are_left_out_and_can_be_brought_back():
    others = ["Fireflies.ai Notetaker Bo", "Bo's OtterPilot", "Meeting Room 2", "+44 20 7946 0000"]
    others += ["Besprechungsraum Nord", "Sala 3", "Total"]
    people = [*THREE, "Ben Otter", "Kim Read", "Jan Bot", "Ai Tanaka", "Adrian Room", "Bo's iPhone"]
    text = "\n".join(others + people)
    reading = read_pasted(text, Choices())
    assert (reading.names, reading.left_out) == (people, others)
    assert read_pasted(text, Choices(kept=frozenset(["Sala 3"]))).names == ["Sala 3", *people]


@pytest.mark.parametrize(
    "text",
    [
        "Ruiz, Ana; Will White; Sala, Marta",
        "Ruiz, Ana\nWill White\nSala, Marta",
        "Ruiz, Ana (HR, York) <a@example.org>; Will White (IT) <w@example.org>; Sala, Marta [EXT]",
        "An: Ruiz, Ana <a@example.org>; Will White\nCc: Sala, Marta; Ana Ruiz <a@example.org>",
        "Ana Ruiz\nName\nWill White\nMarta Sala",
        "Ana Ruiz\nId\tName\n1\tWill White\n2\tMarta Sala",
        "Id\tName\n1\tAna Ruiz\n2\tWill White\nMarta Sala",
        "Workshop participants\nAna Ruiz\nWill White\nMarta Sala",
        "Ana Ruiz\t1\nWill White\t2\nMarta Sala\t3",
        "1\tAna Ruiz\nWill White\t2\n3\tMarta Sala",
        "Ana Ruiz\tStudent\nWill White\tStudent\nMarta Sala\tTeacher",
        "Ana Ruiz, 1\nWill White, 2\nMarta Sala, 3",
        "Ana Ruiz\t1\nWill White\nMarta Sala",
        "Ana Ruiz (she/her)\n\u200d\nWill White (Host)\n\u3164\nMarta Sala",
        "Table 1\tTable 2\nAna Ruiz\tMarta Sala\nWill White\t",
    ],
)
def test_typed_and_pasted(text):
    assert parse_names(text) == THREE
    assert read_names(text.encode(), "names.txt") == THREE


@pytest.mark.parametrize(
    "name", ["\u200d", "\u200c \u200d", "\u3164", "\u2800", "\ufe0f", "\u034f"]
)
def test_an_invisible_name_is_refused(name):
    with pytest.raises(RuleError, match="do not show"):
        clean_name(name)
    assert clean_name(f"👩{name}💻").startswith("👩")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "José Núñez, Søren Åberg, Zoë Müller"),
        ("cp1252", "Eva Muñoz, Bo King"),
        ("cp1252", "Guðrún Þórsdóttir, Bo King"),
        ("cp1252", "João Conceição, Hélène Lefèvre, Sean O’Neil"),
        ("cp1252", "Bjørn Sæther, Niccolò Verdi"),
        ("mac_roman", "Jürgen Weiß, Renée Côté"),
        ("cp850", "Jürgen Köhler, Renée Bär"),
        ("cp1250", "Michał Dąbrowski, Bożena Król"),
        ("cp1250", "Jan Kamiński, Bo King"),
        ("cp1250", "Tomáš Černý, Věra Řezníčková"),
        ("cp1250", "Ivan Kovač, Ana Petrović"),
        ("cp1250", "Gergő Szűcs, Éva Tóth"),
        ("cp1250", "Ştefan Bălan, Ioana Ţurcanu"),
        ("iso8859_2", "Michał Dąbrowski, Jan Wiśniewski"),
        ("cp1254", "Ayşe Yılmaz, Çağla Öztürk"),
        ("cp1257", "Jānis Bērziņš, Rūta Žukauskaitė"),
        ("cp1251", "Ирина Петрова, Олег Иванов"),
        ("cp1251", "Олексій Шевченко, Їжак Марія"),
        ("koi8_r", "Ирина Петрова, Олег Иванов"),
        ("cp1253", "Νίκος Παππάς, Μαρία Ιωάννου"),
        ("cp1255", "דוד כהן, שרה לוי"),
        ("cp1256", "محمد علي, فاطمة حسن"),
        ("cp874", "สมชาย ใจดี, มาลี รักไทย"),
        ("cp932", "山田太郎, 佐藤花子"),
        ("gb18030", "李明, 王芳, 张伟"),
        ("cp950", "陳大文, 林美玲"),
        ("cp949", "김민수, 이서연, 박지훈"),
    ],
)
def test_code_pages(encoding, names):
    text = "Name;Team\n" + "".join(f"{name};A\n" for name in names.split(", "))
    assert read_names(text.encode(encoding), "list.csv") == names.split(", ")


def test_a_short_list_offers_its_other_spellings():
    file = NameFile("Jana Peřina\nBo King".encode("cp1250"), "list.txt")
    spellings = file.read(Choices()).spellings
    assert {"Peøina", "Peřina"} <= set(spellings)
    assert file.read(Choices(spelling=spellings.index("Peřina"))).names[0] == "Jana Peřina"
    assert NameFile("Zoë\nBo".encode(), "list.txt").read(Choices()).spellings == []


def test_a_sheet_is_refused_where_even_its_script_is_in_doubt():
    assert decode_text("Ирина Петрова\nОлег Иванов".encode("cp1251"), "a.csv").startswith("Ирина")
    with pytest.raises(InputError, match="cannot be told"):
        decode_text("олег".encode("cp1251"), "a.csv")


def document(*blocks):
    def paragraph(text, style="Normal"):
        runs = "".join(f"<w:r><w:t>{part}</w:t></w:r>" for part in (text[:2], text[2:]))
        return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>'

    def block(each):
        if isinstance(each, list):
            rows = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in each)
            return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in rows) + "</w:tbl>"
        return paragraph(*each) if isinstance(each, tuple) else paragraph(each)

    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    body = "".join(map(block, blocks))
    xml = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": xml})


def test_word_paragraphs():
    prose = "Hello, these are the people who have said that they will come."
    data = document(("Spring Day", "Title"), "2 January 2026", prose, *THREE)
    assert read_names(data, "list.docx") == THREE


def test_word_tables():
    header = ["No.", "Name", "Signature"]
    first, second = [header, ["1", THREE[0], ""]], [header, *(["2", n, ""] for n in THREE[1:])]
    data = document("Spring Day", [["Trainer", "Bo King"]], first, "Second page", second)
    assert read_names(data, "list.docx") == THREE
    assert read_names(document([["Venue", "York"]], *THREE), "list.docx") == THREE


def test_the_sheet_can_be_chosen():
    file = NameFile(workbook({"Mon": [["Name"], ["Bo"], ["Cy"]], "Tue": [THREE]}), "list.xlsx")
    assert file.read(Choices()).parts == ["Mon", "Tue"]
    assert [file.read(Choices(part=n)).names for n in (None, 1)] == [["Bo", "Cy"], THREE]


def test_importing_the_kit_loads_no_reader():
    code = "import sys, facilitator; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "facilitator" in loaded
    assert not {"facilitator.namelist", "charset_normalizer", "openpyxl", "pandas"} & set(loaded)


def test_a_department_after_a_dash_goes_unless_it_tells_people_apart(tmp_path):
    rows = {
        "Mark Hill - Sales,m@example.org": "Mark Hill",
        "Ines Varga – Acme,i@example.org": "Ines Varga",
        "Human Resources | Kofi Brandt,": "Kofi Brandt",
        "Ana Ruiz - IT,": "Ana Ruiz - IT",
        "Ana Ruiz - Legal,": "Ana Ruiz - Legal",
        "Maria Garcia - Lopez,": "Maria Garcia - Lopez",
        "Jean-Luc Sales,j@example.org": "Jean-Luc Sales",
    }
    (tmp_path / "call.csv").write_text("\n".join(["Name,Email", *rows]), "utf-8")
    assert facilitator.read_names(tmp_path / "call.csv") == list(rows.values())
