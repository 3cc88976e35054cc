import io
import zipfile

import pytest
from PIL import Image

from facilitator.decks import editing, sources
from facilitator.decks.adding import add_photos
from facilitator.decks.folder import read_photo
from facilitator.decks.imaging import display_copy
from facilitator.decks.model import Credit, Detail
from tests.decks.containers import docx, odp, odt, pdf, pptx, zipped
from tests.decks.pictures import UPRIGHT, assert_colours, encoded, quadrants, scene

A, B, C, LOGO = (encoded(scene(seed, (480, 320))) for seed in range(4))
ICON = encoded(scene(4, (64, 64)))
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)
DOCUMENTS = pytest.mark.parametrize("build", [pptx, docx, odp, odt, pdf])


@pytest.fixture
def add(tmp_path):
    def add(name, content):
        (tmp_path / name).write_bytes(content)
        return add_photos([tmp_path / name], tmp_path / "deck")

    return add


def names(result):
    return [path.name for path in result.added]


def pictures(result):
    return [path.read_bytes() for path in result.added]


@DOCUMENTS
def test_a_documents_photos_come_in_order_without_its_logos(add, build):
    logo = LOGO, 4, 0
    pages = [[logo, (C, 20, 0)], [(ICON, 9, 0), logo], [(A, 5, 0), (B, 20, 0)], [(C, 20, 0)]]
    result = add("Day 1.5.download", build(pages))
    assert pictures(result) == [C, A, B]
    assert names(result) == ["Day 1.5 1.jpg", "Day 1.5 2.jpg", "Day 1.5 3.jpg"]
    assert (result.failed, result.duplicates) == ([], [])
    assert result.warnings[0].endswith("as logos, icons or backgrounds: 2 pictures.")


@DOCUMENTS
def test_a_photo_that_was_turned_upright_on_the_page_stays_so(add, build):
    sideways = encoded(quadrants((480, 320)).rotate(90, expand=True))
    assert_colours(pictures(add("turned", build([[(sideways, 15, 1)]])))[0], UPRIGHT)


def test_a_photo_that_a_pdf_crops_is_no_cut_out(add):
    assert pictures(add("a.pdf", pdf([[(A, 20, 0)]], crop=(0, 0, 200, 200)))) == [A]


def test_a_background_is_left_out_unless_it_is_the_only_photo(add):
    assert pictures(add("a.pptx", pptx([[(LOGO, 30, 0), (x, 15, 0)] for x in (A, B, A)]))) == [A, B]
    assert pictures(add("b.pptx", pptx([[(C, 30, 0)]] * 3))) == [C]


def test_slides_with_only_a_cut_out_and_a_drawing_have_no_photos(add):
    cut_out = encoded(Image.new("RGBA", (600, 400)), "PNG")
    result = add("a.pptx", pptx([[(cut_out, 20, 0), (b"<svg/>", 20, 0)]]))
    assert (result.added, result.failed) == ([], ["There are no photos in a.pptx."])


def test_an_untidy_zip(add, tmp_path):
    files = {
        "Trip/day 2/x.jpg": C,
        "Trip/10.jpg": B,
        "./Trip/2.jpg": A,
        "Trip/details.csv": "photo,category,statement\n2,count,Two dogs",
        "Trip/cut.jpg": LOGO[:900],
        "Trip/notes.txt": "hello",
        "Trip/agenda.pdf": pdf([[]]),
        "Trip/.DS_Store": "litter",
        "__MACOSX/Trip/._2.jpg": "litter",
        "..\\..\\Up\\more.zip": zipped({"../../y": LOGO}),
    }
    result = add("photos.jpg", zipped(files))
    assert names(result) == ["2.jpg", "10.jpg", "x.jpg", "y.jpg"]
    assert result.failed == ["cut.jpg is damaged or incomplete, and cannot be opened."]
    assert [detail.statement for detail in read_photo(result.added[0]).details] == ["Two dogs"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["deck", "photos.jpg"]


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("Café 李", "utf-8"),
        ("Küche und Büro", "cp437"),
        ("São João", "cp850"),
        ("Café Müller", "cp1252"),
        ("Рынок", "cp866"),
        ("写真", "cp932"),
        ("市场照片", "gbk"),
        ("사진", "cp949"),
    ],
)
def test_names_in_a_zip_that_does_not_say_its_code_page(add, name, page):
    raw = name.encode(page)
    content = zipped({f"{'Q' * len(raw)}.jpg": A}).replace(b"Q" * len(raw) + b".jpg", raw + b".jpg")
    assert names(add("a.zip", content)) == [f"{name}.jpg"]


def test_one_broken_file_in_a_zip_spares_the_others(add):
    content = bytearray(zipped({"a.jpg": A, "b.jpg": B}))
    content[300:320] = bytes(20)
    result = add("two.zip", content)
    assert pictures(result) == [B]
    assert result.failed == ["a.jpg in two.zip is damaged, and cannot be opened."]


def test_one_broken_picture_in_a_pdf_spares_the_others(add):
    result = add("a.pdf", pdf([[(A, 20, 0)], [(B, 20, 0)]]).replace(A, bytes(len(A))))
    assert pictures(result) == [B]
    assert result.failed == ["a 1.jpg is damaged or incomplete, and cannot be opened."]


def locked_zip():
    content = bytearray(zipped({"a.jpg": A}))
    content[content.rindex(b"PK\x01\x02") + 8] |= 1
    return content


def locked_pdf():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>" % (b"o" * 32, b"u" * 32)
    return pdf([[(A, 20, 0)]]).replace(b"/Root", lock + b"/Root")


REFUSED = [
    ("a.zip", locked_zip(), "is protected by a password"),
    ("a.pdf", locked_pdf(), "is protected by a password"),
    ("a.pptx", OLE + "EncryptedPackage".encode("utf-16-le"), "is protected by a password"),
    ("a.odp", zipped({"mimetype": "", "META-INF/manifest.xml": "<encryption-data/>"}), "is prot"),
    ("a.ppt", OLE, "is in an old Office format"),
    ("a.key", zipped({"Index/Document.iwa": "", "preview.jpg": A}), "is a Keynote"),
    ("a.jpg", b"\xff\x0a" + bytes(99), "is a JPEG XL file"),
    ("a.jxl", b"\0\0\0\x0cJXL \r\n\x87\n", "is a JPEG XL file"),
    ("b.jpg", b"II*\0\x10\0\0\0CR\x02\0", "is a camera's raw file"),
    ("a.tif", encoded(quadrants(), "TIFF", tiffinfo={50706: b"\1\4\0\0"}), "is a camera's raw"),
    ("a.rar", b"Rar!\x1a\x07", "is an archive, but not a ZIP"),
    ("b.zip", zipped({"a.jpg": A})[:500], "is damaged"),
    ("b.pdf", b"%PDF-1.7\nand no more", "is damaged"),
    ("c.pdf", b"", "is empty"),
]


@pytest.mark.parametrize(("name", "content", "why"), REFUSED, ids=[row[0] for row in REFUSED])
def test_what_cannot_be_read_is_named_with_what_to_do(add, name, content, why):
    result = add(name, content)
    assert result.added == []
    assert len(result.failed) == 1
    assert result.failed[0].startswith(f"{name} {why}")


def test_a_zip_that_unpacks_to_too_much_is_refused(add, monkeypatch):
    monkeypatch.setattr(sources, "MAX_UNPACKED_BYTES", 2**20)
    inner = zipped({f"{n}.jpg": A + bytes(2**19) for n in range(3)})
    assert "a.zip holds over" in add("a.zip", zipped({"inner.zip": inner})).failed[0]
    for _ in range(4):
        inner = zipped({"inner.zip": inner})
    assert "too many other ZIPs" in add("b.zip", inner).warnings[0]


def test_a_folders_documents_are_opened_and_those_without_photos_passed_over(tmp_path):
    (tmp_path / "agenda.pdf").write_bytes(pdf([[]]))
    (tmp_path / "slides.pptx").write_bytes(pptx([[(A, 20, 0)]]))
    (tmp_path / "old.ppt").write_bytes(OLE)
    result = add_photos([tmp_path], tmp_path / "deck")
    assert (names(result), result.failed) == (["slides 1.jpg"], [])
    assert result.warnings[0].startswith("old.ppt is in an old Office format")


@pytest.mark.parametrize("kind", ["AVIF", "GIF", "BMP", "TIFF", "JPEG2000"])
def test_a_picture_from_the_web_is_known_whatever_it_is_called(add, kind):
    more = {"save_all": True, "append_images": [scene(1, (120, 80))]}
    content = encoded(quadrants(), kind, **(more if kind in ("AVIF", "GIF", "TIFF") else {}))
    assert_colours(pictures(add("saved.jpg", content))[0], UPRIGHT)


def test_a_sideways_avif_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    content = encoded(quadrants().rotate(90, expand=True), "AVIF", exif=exif)
    assert_colours(display_copy(content).jpeg, UPRIGHT)


def test_a_zip_packed_with_bzip2_is_read(add):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.jpg", A)
    assert pictures(add("a.zip", out.getvalue())) == [A]


def test_a_removed_photo_that_is_added_again_has_its_key_and_credit(add):
    (photo,) = add("a.jpg", A).added
    dogs = editing.save_detail(photo, Detail("", "count", "Two dogs"))
    editing.save_credit(photo, Credit("Will White"))
    editing.remove_photo(photo)
    back = read_photo(*add("another name.jpg", A).added)
    assert (back.details, back.credit.author) == ((dogs,), "Will White")
