"""A painter's table, with a landscape on the easel."""

from .. import materials as m
from ..props import fruit, garden, home, kitchen, studio, travel
from ..shapes import group, jitter, spread, vessel
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=116, pitch=33, yaw=-7, lens=65)
    s.light(bearing=-68, height=36, window=0.8, sun=5)
    s.table(m.wood("oak", 0.55, "#CFC6B2"), 22)
    s.key(
        "wall",
        "setting",
        "The wall is {plain grey-blue|covered in striped paper}.",
        s.wall(home.plaster_wall("#8E9CA6", "#74828E"), 33),
    )
    for colour, u, v in (("sky", 30, 73), ("yellow", 36, 86), ("orange", 95, 78)):
        s.put(home.dust(10, 6, colour), u, v, jitter(60), z=u / 5000)

    painting = studio.landscape(36, 25)
    s.put(studio.easel(painting, 25), 48, 51, -7)
    s.key("trees", "count", "There are {three|two} trees in the painting.", painting["trees"])
    s.key("roof", "colour", "The house in the painting has a {red|yellow} roof.", painting["house"])
    s.key(
        "house",
        "position",
        "The house is to the {left|right} of the trees in the painting.",
        painting["house"],
    )
    s.key("sky", "object", "The painting's sky has {the sun|a rainbow} in it.", painting["sun"])
    figure = s.put(studio.mannequin(), 72, 46, -10, 0.98)
    s.key("figure-arm", "people", "The wooden figure has {one arm|both arms} raised.", figure)
    s.key("figure-pose", "action", "The wooden figure is {standing|sitting}.", figure)
    flowers = [garden.daisy(x, h, "#F2B410", "#3A2210", 1.3, 0.64) for x, h in ((-5, 20), (4, 26))]
    vase = s.put(
        group(
            vessel([(4, 0), (6.6, 4), (6, 10), (3, 14), (4, 17)], m.glaze("teal")),
            *(flower.move(z=4) for flower in flowers),
        ),
        87,
        53,
        -7,
        0.88,
    )
    s.key(
        "sunflowers",
        "count",
        "There are {two|four} sunflowers.",
        *(flower["head"] for flower in flowers),
    )
    s.key("vase", "position", "The sunflowers stand on the {right|left}.", vase)
    brushes = [
        studio.artists_brush(c, tip, n)
        for c, tip, n in (
            ("black", "red", 25),
            ("red", "tan", 28),
            ("tan", "blue", 26),
            ("black", "tan", 29),
            ("navy", "yellow", 24),
        )
    ]
    pot = s.put(home.holder(m.glaze("cream"), brushes, 19), 11, 47)
    s.key(
        "brushes",
        "count",
        "Exactly {five|three} brushes stand in the pot.",
        *(brush["tip"] for brush in brushes),
    )
    s.key(
        "brush-tips",
        "position",
        "The brushes in the pot have their bristles pointing {up|down}.",
        pot,
    )
    bottle = s.put(kitchen.bottle("#E0A848", "OIL"), 24, 45, 0)
    s.key("bottle", "text", "The bottle is labelled {OIL|INK}.", bottle["label"])
    s.key("cork", "object", "The bottle is closed with a {cork|blue cap}.", bottle)
    pears = [fruit.pear().move(-4, 2.5, 1), fruit.pear().turn(y=12).move(3.5, 3, 1)]
    bowl = s.put(
        group(kitchen.bowl(10.5, 4.5, "blue"), *pears, fruit.orange().move(0, -4.2, 1.2)), 13, 68
    )
    s.key("pears", "count", "There are {two|three} pears.", *pears)
    s.key("other-fruit", "object", "The pears share their bowl with {an orange|a banana}.", bowl)
    s.key("bowl", "colour", "The fruit bowl is {blue|red}.", bowl)
    mug = s.put(kitchen.mug("yellow", "#5A6E80", "NOT\nTEA"), 29, 62, -4, 1.12)
    s.key("mug-words", "text", "The mug says {NOT TEA|MY MUG}.", mug)
    s.key("mug-colour", "colour", "The mug is {yellow|purple}.", mug)
    board = s.put(
        studio.palette(["white", "yellow", "orange", "red", "purple", "blue", "green"]),
        47,
        72,
        -4,
        1.08,
    )
    s.key(
        "blobs", "count", "There are {seven|five} blobs of paint round the palette.", board["blobs"]
    )
    s.key("palette", "object", "The palette is made of {wood|white china}.", board)
    clock = s.put(home.alarm_clock("red", 4, 0), 68, 66, -14, 0.88)
    s.key("clock-time", "text", "The clock shows {four|seven} o'clock.", clock)
    s.key("clock-colour", "colour", "The clock is {red|blue}.", clock)
    paintbox = s.put(
        studio.paintbox(["yellow", "orange", "red", "pink", "sky", "blue", "green", "brown"]),
        85,
        69,
        -12,
        1.1,
    )
    s.key("pans", "count", "The paintbox holds {eight|ten} colours.", paintbox["pans"])
    s.key("pan-shape", "object", "The colours in the paintbox are {round|square}.", paintbox)
    tubes = s.put(
        spread(
            [travel.squeeze_tube(c).turn(90) for c in ("blue", "red", "yellow", "black")], 4, 6.2
        ),
        18,
        88,
        -10,
    )
    s.key("tubes", "count", "There are {four|six} tubes of paint.", tubes)
    s.key("tube-place", "position", "The tubes of paint lie at the front {left|right}.", tubes)
    s.key("first-tube", "colour", "The tube furthest to the left is {blue|orange}.", tubes[0])
    loose = s.put(studio.artists_brush("black", "sky").move(-12, 0, 0.6), 46, 92, -4, 1.15)
    s.key(
        "loose-brush",
        "action",
        "The brush lying on the table has been dipped in {pale blue|pink} paint.",
        loose,
    )
    pad = s.put(home.card("SHOW\nFRIDAY", 19, 14, "pink"), 72, 87, -14, z=0.05)
    s.key("note", "text", "The note says SHOW {FRIDAY|MONDAY}.", pad)
    s.key("note-colour", "colour", "The note is on {pink|yellow} paper.", pad)
    pencils = s.put(
        spread([home.pencil(c, 15).turn(90) for c in ("purple", "orange", "green")], 3, 3, twist=6),
        89,
        89,
        -22,
        1.1,
    )
    s.key("pencils", "count", "There are {three|two} coloured pencils.", pencils)
    return s
