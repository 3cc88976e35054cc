import pytest

from facilitator.decks.folder import (
    deck_warnings,
    list_decks,
    list_photos,
    read_photo,
    read_photos,
    typed_path,
)
from facilitator.decks.model import Credit, Detail, Region
from facilitator.errors import InputError
from tests.decks.pictures import encoded, scene, write_scenes
from tests.test_tabular import workbook

HEADER = "photo,id,category,statement,twin,x,y,width,height\n"
AWNING = Detail("awning", "colour", "It is blue", "It is pink", Region(0.1, 0.25, 0.5, 0.75))


@pytest.fixture
def market(tmp_path):
    return write_scenes(tmp_path, "market.jpg")[0]


def write(photo, text, name="details.csv", encoding="utf-8"):
    photo.with_name(name).write_text(text, encoding=encoding)


def problems(photo):
    return deck_warnings(photo.parent)[1:]  # the first is about the deck's size


def test_photos_are_known_by_content_and_sorted_naturally(tmp_path):
    write_scenes(tmp_path, "10.jpg", "2.HEIC", "no ending", "._2.jpg", "Thumbs.db", ".DS_Store")
    (tmp_path / "notes.jpg").write_bytes(b"not a photo")
    (tmp_path / "folder.jpg").mkdir()
    assert [path.name for path in list_photos(tmp_path)] == ["2.HEIC", "10.jpg", "no ending"]
    assert deck_warnings(tmp_path) == [
        "This deck has only 3 photos. The games work best with 10 or more.",
        "notes.jpg is not a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF photo.",
    ]


def test_ten_photos_without_keys_are_a_good_deck(tmp_path):
    paths = write_scenes(tmp_path / "deck", *(f"{n}.jpg" for n in range(10)))
    steps = []
    photos = read_photos(paths, lambda done, total: steps.append((done, total)))
    assert [photo.name for photo in photos] == [path.name for path in paths]
    assert len({photo.id for photo in photos}) == 10
    assert steps == [(n, 10) for n in range(1, 11)]
    assert deck_warnings(tmp_path / "deck") == []
    assert list_decks(tmp_path) == [tmp_path / "deck"]
    assert list_decks(tmp_path / "nowhere") == []


def test_a_path_as_people_paste_it(tmp_path):
    wanted = tmp_path / "My photos"
    for text in (f' "{wanted}" ', wanted.as_uri(), "My photos"):
        assert typed_path(text, tmp_path) == wanted


def test_what_is_missing_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.jpg.*no such file"):
        read_photos([tmp_path / "gone.jpg"])
    with pytest.raises(InputError, match=r"gone.*no such file"):
        list_photos(tmp_path / "gone")


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "market.jpg,awning,colour,It is blue,It is pink,0.1,0.25,0.5,0.75",
        HEADER + "MARKET,awning,Color,It is blue,It is pink,10%,25 %,.5,0.76",
        HEADER + "C:\\Photos\\Market.HEIC,awning,colours,It is blue,It is pink,0.1,0.25,0.5,0.75",
        "Our key\n\nFile;Detail;Statement;Twin;Category;X;Y;Width;Height;Notes\n"
        "market.jpg;awning;It is blue;It is pink;colour;0,1;0,25;0,5;0,75;seen",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_key_reads_the_same_however_it_was_saved(market, text, encoding):
    write(market, text, encoding=encoding)
    assert read_photo(market).details == (AWNING,)
    assert problems(market) == []


def test_a_key_saved_as_a_workbook(market):
    rows = [HEADER.strip().split(","), ["market.jpg", *AWNING[:4], *AWNING.region]]
    market.with_name("Details.xlsx").write_bytes(workbook({"Key": rows}))
    assert read_photo(market).details == (AWNING,)


def test_ids_twins_boxes_and_repeated_photo_names_may_be_left_out(market):
    write(market, "photo,category,statement\nmarket,count,There are two dogs\n,text,Two dogs")
    assert read_photo(market).details == (
        Detail("two-dogs", "count", "There are two dogs"),
        Detail("two-dogs-2", "text", "Two dogs"),
    )


def test_bad_rows_are_named_and_the_rest_is_played(market):
    rows = [
        f"market,a,{'mood ' * 9},Calm",
        "market,b,text,",
        "market,c,text,Pixels,,120,40,300,200",
        "market,d,text,Half a box,,0.1,0.1",
        "market,e,text,Overhang,,0.8,0,0.5,0.5",
        "market,a,text,Same id",
        "market,f,text,A comma, unquoted,twin,0,0,1,1",
        "gone.jpg,g,text,No photo",
        f"market,h,text,{'long ' * 101}",
    ]
    write(market, HEADER + "\n".join(rows))
    details = read_photo(market).details
    assert [detail.id for detail in details] == ["a", "c", "d", "e", "same-id"]
    assert not any(detail.region for detail in details)
    assert {text.split(":")[0].removeprefix("details.csv, ") for text in problems(market)} == {
        "row 2, column category",
        "row 3, column statement",
        "row 4, column x",
        "row 5, column width",
        "row 6, column width",
        "row 7, column id",
        "row 8",
        "row 9, column photo",
        "row 10, column statement",
    }


def test_an_unreadable_key_is_reported_and_does_not_block_the_photo(market):
    write(market, "photo,remarks\nmarket,nice")
    assert read_photo(market).details == ()
    assert "details.csv has no “statement” column" in problems(market)[0]


def test_credits_follow_the_file_as_it_changes(market):
    write(market, "file,credit,license\nMarket.JPG,Zoë,CC0", "credits.csv", "cp1252")
    assert read_photo(market).credit == Credit("Zoë", "CC0")
    write(market, "photo,author\nmarket,Ben\n,Nobody", "credits.csv")
    assert read_photo(market).credit == Credit("Ben")
    assert "credits.csv, row 3, column photo" in problems(market)[0]


def test_two_photos_with_one_stem_keep_their_own_keys(market):
    other = market.with_suffix(".png")
    other.write_bytes(encoded(scene(9), "PNG"))
    write(market, HEADER + "market.jpg,1,text,JPEG\nmarket.png,1,text,PNG")
    assert read_photo(market).details == (Detail("1", "text", "JPEG"),)
    assert read_photo(other).details == (Detail("1", "text", "PNG"),)


def test_a_name_matches_in_either_unicode_form(tmp_path):
    (photo,) = write_scenes(tmp_path, "cafe\u0301.jpg")
    write(photo, "photo,author\ncaf\u00e9.jpg,Ana", "credits.csv")
    assert read_photo(photo).credit.author == "Ana"


def test_categories_are_any_word_and_critical_is_optional(market):
    rows = ["Spill;Hazard;ja", "Cable; ｈazard. ;", "Vest;PPE;no", "Dog;;x", "Sky;Colors;perhaps"]
    write(market, "photo;statement;category;Critical?\n" + "\n".join(f"market;{r}" for r in rows))
    photo = read_photo(market)
    assert [d.category for d in photo.details] == ["Hazard", "Hazard", "PPE", "object", "colour"]
    assert photo.critical == {"spill", "dog"}
    assert problems(market) == [
        "details.csv, row 6, column critical: “perhaps” is not yes or no, so it counts as no."
    ]
