import random

import pytest

from facilitator.workshop import erasure, ghosts, people
from facilitator.workshop.naming import numbered
from facilitator.workshop.short_names import short_names

ALONE = {
    "Sarah Johnson": "Sarah",
    "Will White": "Will",
    "Jean-Baptiste Poquelin": "Jean-Baptiste",
    "Johnson, Sarah": "Sarah",
    "van der Berg, Jan": "Jan",
    "Sarah Johnson, PhD": "Sarah",
    "Sarah Johnson (Sales)": "Sarah",
    "Prof. Dr. Jürgen Müller": "Jürgen",
    "J. R. Smith": "Smith",
    "DUPONT Marie": "Marie",
    "SARAH JOHNSON": "SARAH",
    "sarah johnson": "sarah",
    "Di Palmer": "Di",
    "Abdul Rahman Haddad": "Abdul Rahman",
    "عبد الله حداد": "عبد الله",
    "Иванова Мария Петровна": "Мария",
    "प्रिया रमन": "प्रिया",
    "🎉 Sam Cooke": "Sam",
}
WHOLE = [
    *("Dr Johnson", "Dr", "D.", "J. K.", "🎉", "Anna (2)", "Former player 3", "Sam & Alex"),
    *("Ana’s phone", "Sarah Johnson, Sales", "Wang Xiaoming", "Kim Min-jun", "Nguyễn Văn An"),
    *("Kovács Anna", "李明", "山田 太郎", "김민준", "van der Berg", ",", "(guest)"),
]


@pytest.mark.parametrize(("name", "short"), [*ALONE.items(), *zip(WHOLE, WHOLE, strict=True)])
def test_a_name_by_itself(name, short):
    assert short_names([name, "Zed Other"]) == [short, "Zed"]


@pytest.mark.parametrize(
    "room",
    [
        {"Sarah Johnson": "Sarah J.", "Sarah Miller": "Sarah M."},
        {"Sarah Johnson": "Sarah Johnson", "Sarah Jones": "Sarah Jones", "Sarah Lee": "Sarah L."},
        {"Sarah": "Sarah", "Sarah Miller": "Sarah M."},
        {"Sarah M.": "Sarah M.", "Sarah Miller": "Sarah Miller"},
        {"Johnson, Sarah": "Sarah J.", "Dr Sarah Miller": "Sarah M."},
        {"Johnson, Sarah": "Johnson, Sarah", "Sarah Johnson": "Sarah Johnson"},
        {
            "María del Carmen Rodríguez": "María del Carmen",
            "María del Pilar Rodríguez": "María del Pilar",
            "Maria García": "Maria G.",
        },
        {"Ana García": "Ana García", "Ana García López": "Ana L."},
        {"Jan van der Berg": "Jan B.", "Jan de Vries": "Jan V."},
        {"John Smith": "John Smith", "John Smith Jr.": "John Smith Jr."},
        {"Anna": "Anna", "Anna (2)": "Anna (2)"},
        {"Anna Roth": "Anna Roth", "Anna Roth (2)": "Anna (2)"},
        {"Anna (Sales)": "Anna (Sales)", "Anna (HR)": "Anna (HR)"},
        {"Former player 3": "Former player 3", "Former player 8": "Former player 8"},
        {"प्रिया रमन": "प्रिया रमन", "प्रिया शर्मा": "प्रिया शर्मा"},
    ],
)
def test_namesakes(room):
    assert short_names(list(room)) == list(room.values())


def test_any_room_gets_distinct_names_whatever_its_order():
    pieces = [
        "Ana",
        "ana",
        "Aná",
        "Ruiz",
        "Ruiz,",
        "R.",
        "Roth",
        "de",
        "Dr",
        "Li",
        "(2)",
        "Jr",
        "李",
    ]
    for seed in range(300):
        rng = random.Random(seed)
        names = numbered(" ".join(rng.choices(pieces, k=rng.randint(1, 4))) for _ in range(12))
        short = short_names(names)
        assert len({each.casefold() for each in short if each}) == len(names), names
        assert all(len(s) <= len(n) + 1 for s, n in zip(short, names, strict=True)), names
        assert short_names(names[::-1]) == short[::-1]


def test_it_follows_arrivals_renaming_merging_and_erasure(tmp_path):
    with people.create_workshop(tmp_path / "day.sqlite", ["Sarah Johnson", "Tom Hill"]) as ledger:

        def called(*players):
            return [ledger.state.short_name(player) for player in players]

        assert called(1, 2) == ["Sarah", "Tom"]
        people.add_players(ledger, ["Sarah Jonson"])
        assert called(1, 3) == ["Sarah Johnson", "Sarah Jonson"]
        ghosts.remove(ledger, 3, 1)
        assert called(1, 3) == ["Sarah", "Sarah"]
        people.rename(ledger, 2, "Sarah Hill")
        assert called(1, 2) == ["Sarah J.", "Sarah H."]
        erasure.erase_player(ledger, 1)
        assert called(1, 2) == ["Former player 1", "Sarah"]
