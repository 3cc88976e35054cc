"""Instruments spread out on a rug, from above."""

from .. import materials as m
from ..props import baking, home, kitchen, music
from ..shapes import group, jitter, sheet, spread, steps, tube
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=126, pitch=68, yaw=3, lens=70)
    s.light(bearing=125, height=42, window=0.9, sun=5, fill=0.2)
    s.table(m.wood("walnut", 0.42), 11, 90)
    rug = sheet(104, 64, m.cloth("#B8AA90", "#A09278", "stripes", 0.9), 0.25, 90)
    fringe = (
        tube(
            [
                (side * 52, y, 0.1),
                (side * 55, y + jitter(0.5), 0.3),
                (side * 58, y + jitter(1), 0.1),
            ],
            0.2,
            m.paper("cream"),
            sides=5,
        )
        for side in (-1, 1)
        for y in steps(-31.5, 31.5, 70)
    )
    s.key(
        "rug",
        "setting",
        "Most of the things lie on {a rug with a fringe|a tiled floor}.",
        group(rug, *fringe).turn(-2).move(0, 2, -0.02),
    )

    ukulele = s.put(music.ukulele(), 37, 54, 17)
    s.key("strings", "count", "The ukulele has {four|six} strings.", ukulele["strings"])
    s.key("neck", "position", "The ukulele's neck points to the {right|left}.", ukulele)
    keys = s.put(music.keyboard("red"), 49, 18, 2)
    s.key("keyboard-colour", "colour", "The keyboard has a {red|yellow} case.", keys)
    s.key("display", "text", "The keyboard's display shows {120|85}.", keys["display"])
    s.key("knobs", "count", "The keyboard has {five|three} knobs.", keys["knobs"])
    discs = [
        s.put(music.record(c, word), u, v, turn, z=z)
        for c, word, u, v, turn, z in (
            ("yellow", "JAZZ", 13, 18, 14, 0.3),
            ("sky", "SOUL", 22, 29, -8, 0.6),
        )
    ]
    s.key("records", "count", "There are {two|three} records.", *discs)
    s.key(
        "yellow-label",
        "text",
        "The record with the yellow label says {JAZZ|ROCK}.",
        discs[0]["label"],
    )
    s.key(
        "soul-label",
        "colour",
        "The record that says SOUL has a {pale blue|pink} label.",
        discs[1]["label"],
    )
    phones = s.put(music.headphones("white"), 77, 17, -12, z=0.2)
    s.key("headphones", "colour", "The headphones have a {white|purple} band.", phones)
    s.key("cable", "object", "The headphones {have a cable|are wireless}.", phones)
    mug = s.put(kitchen.mug("orange"), 92, 20, -40, 1.1)
    s.key("mug-colour", "colour", "The mug is {orange|grey}.", mug)
    s.key("mug-place", "position", "The mug is in the top {right|left} corner.", mug)
    page = s.put(music.score("WALTZ"), 86, 54, -5, z=0.3)
    s.key("score", "text", "The sheet of music is headed {WALTZ|TANGO}.", page["title"])
    pencil = s.put(home.pencil("yellow"), 86, 60, 35, z=0.45)
    s.key("pencil", "object", "{A pencil|A pair of spectacles} lies on the sheet of music.", pencil)
    drum = s.put(music.tambourine("blue"), 11, 56, 10, 0.95)
    s.key("tambourine", "position", "The tambourine is on the {left|right}.", drum)
    s.key("jingles", "count", "The tambourine has {six|four} sets of jingles.", drum["jingles"])
    bars = s.put(music.xylophone(), 16, 84, 8)
    s.key("bars", "count", "The xylophone has {six|eight} bars.", bars["bars"])
    s.key("long-bar", "colour", "The xylophone's longest bar is {red|blue}.", bars["bars"][0])
    s.key("short-bar", "colour", "The xylophone's shortest bar is {purple|white}.", bars["bars"][5])
    shakers = s.put(
        group(
            music.maraca("yellow").move(4).turn(55),
            music.maraca("yellow").move(4).turn(122).move(z=1.6),
        ),
        40,
        90,
    )
    s.key("maracas", "position", "The two maracas lie {crossed|side by side}.", shakers)
    s.key("maraca-colour", "colour", "The maracas are {yellow|pink} with stripes.", shakers)
    mic = s.put(music.microphone(), 64, 59, 200, 1.1)
    s.key("microphone", "position", "The microphone {lies on the rug|is on a stand}.", mic)
    tape = s.put(music.cassette("MIX 3"), 58, 75, 6, 1.45, z=0.2)
    s.key("cassette", "text", "The cassette is labelled MIX {3|8}.", tape)
    s.key("cassette-stripe", "colour", "The cassette's label has {an orange|a blue} stripe.", tape)
    picks = s.put(
        spread(
            [music.plectrum(c) for c in ("red", "black", "teal", "white", "orange")],
            3,
            4.6,
            4.8,
            30,
        ),
        73,
        77,
        size=1.1,
        z=0.3,
    )
    s.key("plectrums", "count", "There are {five|four} plectrums.", picks)
    sticks = s.put(spread([music.drumstick() for _ in range(3)], 1, 0, 2.8, 2), 66, 92, 3, z=0.2)
    s.key("drumsticks", "count", "There are {three|two} drumsticks.", sticks)
    s.key("drumstick-place", "position", "The drumsticks lie along the {bottom|top} edge.", sticks)
    plate = s.put(kitchen.plate(8.5, "white", ring=baking.doughnut("pink").scale(1.15)), 90, 86)
    s.key("snack", "object", "There is a {doughnut|slice of pizza} on the plate.", plate)
    s.key("icing", "colour", "The doughnut has {pink|chocolate} icing.", plate["ring"])
    return s
