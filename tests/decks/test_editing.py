import pytest

from facilitator.decks import editing, shelving
from facilitator.decks.folder import deck_warnings, list_photos, read_photo
from facilitator.decks.keys import read_key
from facilitator.decks.model import Credit, Detail, Entry, Region
from facilitator.errors import InputError
from tests.decks.pictures import write_scenes

DOGS = Detail("", "count", "=2 dogs, 李's", "Three dogs", Region(0.1, 0.2, 0.3, 0.4))


@pytest.fixture
def photo(tmp_path):
    return write_scenes(tmp_path, "a.jpg", "b.jpg")[0]


def test_add_change_and_delete_a_detail(photo):
    saved = editing.save_detail(photo, DOGS)
    other = editing.save_detail(photo, DOGS)
    assert read_photo(photo).details == (DOGS._replace(id=saved.id), other)
    changed = editing.save_detail(photo, saved._replace(statement="Two cats", region=None))
    assert read_photo(photo).details == (changed, other)
    editing.delete_detail(photo, saved.id)
    assert read_photo(photo).details == (other,)


def test_a_change_keeps_the_rest_of_the_trainers_file(photo):
    table = photo.with_name("details.csv")
    table.write_bytes(
        b"Our key\nFile;Statement;Category;Notes\na;First;text;\n;Second;text;keep me\n"
        b"b;;broken;\nb;too;many;cells;here"
    )
    editing.delete_detail(photo, "first")
    editing.save_detail(photo, DOGS)
    assert table.read_text(encoding="utf-8-sig").splitlines() == [
        "Our key;;;;;;;;;",
        "File;Statement;Category;Notes;id;twin;x;y;width;height",
        "a;Second;text;keep me;second;;;;;",
        "b;;broken;;;;;;;",
        "b;too;many;cells;;;;;;;here",
        "a.jpg;'=2 dogs, 李's;count;;2-dogs-李-s;Three dogs;0,1;0,2;0,3;0,4",
    ]


def test_an_unreadable_key_is_never_overwritten(photo):
    photo.with_name("details.csv").write_bytes(b"my,own\nnotes,here")
    with pytest.raises(InputError, match="Mend or remove that file first"):
        editing.save_detail(photo, DOGS)
    assert photo.with_name("details.csv").read_bytes() == b"my,own\nnotes,here"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"statement": " "}, "Type a true statement"),
        ({"twin": "x" * 501}, "at most 500"),
        ({"twin": DOGS.statement}, "must differ"),
        ({"category": "mood " * 9}, "at most 40"),
        ({"region": Region(0.9, 0, 0.5, 0.5)}, "inside the photo"),
    ],
)
def test_a_bad_detail_is_refused(photo, change, cause):
    with pytest.raises(InputError, match=cause):
        editing.save_detail(photo, DOGS._replace(**change))
    assert not photo.with_name("details.csv").exists()


def test_a_removed_photo_takes_its_rows_along_and_can_come_back(photo):
    editing.save_detail(photo, DOGS)
    editing.save_credit(photo, Credit("Ana", "CC0"))
    before = read_photo(photo)
    removed = editing.remove_photo(photo)
    assert [path.name for path in list_photos(photo.parent)] == ["b.jpg"]
    assert len(deck_warnings(photo.parent)) == 1

    (namesake,) = write_scenes(photo.parent, "a.jpg", first_seed=9)
    assert read_photo(namesake).details == ()
    after = read_photo(editing.restore_photo(removed))
    assert after.name == "a-2.jpg"
    assert (after.id, after.details, after.credit) == (before.id, before.details, before.credit)


def test_a_new_deck_gets_a_safe_and_unused_name(tmp_path):
    assert shelving.create_deck(tmp_path, "../Sales: 2") == tmp_path / "-Sales- 2"
    shelving.create_deck(tmp_path, "Mine")
    with pytest.raises(InputError, match="already a deck"):
        shelving.create_deck(tmp_path, "MINE")
    with pytest.raises(InputError, match="a name"):
        shelving.create_deck(tmp_path, " . ")


def entries(photo):
    return list(read_key(photo.parent).entries_for(photo))


def test_marks_survive_every_change_to_a_key(photo):
    drafted = Entry(Detail("", "Hazard", "Oil spill"), critical=True, model_labelled=True)
    spill, vest = editing.save_entries(photo, [drafted, Entry(Detail("", "", "Vest"))])
    assert entries(photo) == [spill, vest]
    assert (spill.detail.id, vest) == ("oil-spill", Entry(Detail("vest", "object", "Vest")))

    editing.save_detail(photo, spill.detail._replace(statement="A puddle", category="hazard"))
    back = read_photo(editing.restore_photo(editing.remove_photo(photo)))
    assert back.details[0] == Detail("oil-spill", "Hazard", "A puddle")
    assert back.critical == back.model_labelled == {"oil-spill"}

    editing.save_entries(photo, [Entry(spill.detail)])
    assert entries(photo) == [spill._replace(critical=False), vest]


def test_a_key_gets_no_column_that_it_does_not_need(photo):
    editing.save_entries(photo, [Entry(DOGS)])
    aside = editing.remove_photo(photo).with_name("details.csv")
    assert aside.read_text("utf-8-sig").startswith(
        "photo,id,category,statement,twin,x,y,width,height\n"
    )


def test_the_trainers_own_critical_column_is_used(photo):
    table = photo.with_name("details.csv")
    table.write_text("photo;statement;Kritisch;Labeled by\na;Öl;ja;Ana\na;Weste;;", "utf-8")
    oil, vest = entries(photo)
    editing.save_entries(photo, [oil, vest._replace(critical=True, model_labelled=True)])
    rows = [line.split(";")[1:4] for line in table.read_text("utf-8-sig").splitlines()]
    assert rows[1:] == [["Öl", "ja", "Ana"], ["Weste", "yes", "model"]]


def test_saving_again_fills_in_and_adds_nothing(photo):
    left, right = Region(0, 0, 0.2, 0.2), Region(0.7, 0, 0.2, 0.2)
    cone = Detail("", "", "Cone")
    editing.save_entries(photo, [Entry(cone, critical=True)])
    for box in (left, left, right):
        editing.save_entries(photo, [Entry(cone._replace(statement="cone.", region=box))])
    assert entries(photo) == [
        Entry(Detail("cone", "object", "Cone", region=left), critical=True),
        Entry(Detail("cone-2", "object", "cone.", region=right)),
    ]


def test_one_bad_entry_saves_none(photo):
    with pytest.raises(InputError, match="Type a true statement"):
        editing.save_entries(photo, [Entry(DOGS), Entry(Detail("", "", " "))])
    assert entries(photo) == []
