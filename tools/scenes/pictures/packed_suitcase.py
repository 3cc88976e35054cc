"""A suitcase being packed on painted floorboards, from above."""

from .. import materials as m
from ..props import fruit, home, travel
from ..shapes import cushion, group, spread
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=132, pitch=72, lens=70)
    s.light(bearing=-80, height=47, window=0.8, sun=4.5)
    s.table(m.wood("weathered", 0.55, "#8FA5AE"), 14, 4)
    s.key("floor", "setting", "Everything lies on {painted floorboards|a carpet}.")

    striped = travel.shirt(m.cloth("#4A78B8", "white", "stripes", 1.5)).turn(3).move(-20, 5, 1.5)
    dotted = travel.shirt(m.cloth("pink", "white", "dots", 2)).turn(-4).move(2, 5, 1.5)
    socks = spread(
        [travel.sock(m.cloth("yellow", "black", "stripes", 2.6)).scale(0.8) for _ in range(2)],
        2,
        18,
        twist=6,
    ).move(-11, -11, 3.6)
    bear = travel.teddy("blue").turn(x=-58).turn(-8).move(22, -2, 5)
    novel = home.book("green", "BIRDS", 12, 16, 2).turn(-82).move(21, -13.5, 3)
    padding = cushion(61, 39, 3.8, m.cloth("#39465E"), 0.12).rough(0.3, 5)
    case = s.put(
        travel.suitcase(
            64,
            42,
            padding=padding,
            shirts=group(striped, dotted),
            socks=socks,
            bear=bear,
            novel=novel,
        ),
        49,
        44,
        -2,
    )
    s.key(
        "case",
        "setting",
        "The open suitcase is made of {brown leather|silver metal}.",
        case["case"],
    )
    s.key(
        "shirts",
        "count",
        "Exactly {two|three} folded shirts lie side by side in the suitcase.",
        striped,
        dotted,
        stacked=True,
    )
    s.key(
        "blue-shirt",
        "object",
        "The blue shirt is {striped|checked}.",
        striped[0],
        striped["collar"],
    )
    s.key(
        "dotted-shirt", "colour", "The spotted shirt is {pink|yellow}.", dotted[0], dotted["collar"]
    )
    s.key("socks", "colour", "The socks have {yellow|red} and black stripes.", socks)
    s.key("toy", "object", "A {teddy bear|toy rabbit} has been packed.", bear)
    s.key(
        "bear-place",
        "position",
        "The teddy bear is on the {right|left} side of the suitcase.",
        bear,
    )
    s.key("bow", "colour", "The teddy bear wears a {blue|yellow} bow tie.", bear["bow"])
    s.key("book", "text", "The book is called {BIRDS|POEMS}.", novel)

    hat = s.put(travel.straw_hat("navy"), 12, 22, size=0.97)
    s.key("hat-place", "position", "The straw hat is at the top {left|right}.", hat)
    s.key("hat-band", "colour", "The straw hat has a {dark blue|red} band.", hat["band"])
    shades = s.put(home.spectacles("red", dark=True), 12, 48, 12, 1.25)
    s.key("sunglasses", "colour", "The sunglasses have {red|white} frames.", shades)
    s.key(
        "sunglasses-place", "position", "The sunglasses lie {on the floor|in the suitcase}.", shades
    )
    s.put(travel.sea_chart(30, 31), 13, 76, 7)
    compass = s.put(travel.compass(), 9, 69, -15, 1.25, z=0.9)
    s.key("compass", "object", "A {compass|magnifying glass} lies on the map.", compass)
    keys = s.put(
        spread([home.door_key(c).turn(70) for c in ("brass", "iron", "brass")], 3, 4.6, twist=14),
        16,
        86,
        size=1.15,
        z=0.9,
    )
    s.key("keys", "count", "There are {three|two} keys.", keys)
    s.key("keys-place", "position", "The keys lie on the {map|book}.", keys)
    passport = s.put(travel.passport("#6A1424"), 32, 86, -10, 1.2)
    s.key("passport", "colour", "The passport is {dark red|dark blue}.", passport)
    ticket = s.put(home.card("TO LISBON\nSEAT 14", 21, 10.5, "#F0E6C4", "navy"), 47.5, 89, 6)
    s.key("ticket-city", "text", "The ticket is to {Lisbon|Vienna}.", ticket)
    s.key("ticket-seat", "text", "The ticket is for seat {14|32}.", ticket)
    s.key("passport-place", "position", "The passport lies next to the {map|camera}.", passport)
    coins = s.put(spread([home.coin() for _ in range(7)], 3, 3.7, 3.7, 30), 62.5, 87, 25, 1.2)
    s.key("coins", "count", "There are {seven|five} coins.", coins)
    watch = s.put(travel.wristwatch("#1C1C1E", 3), 71.5, 85, -12, 1.1)
    s.key("watch-strap", "colour", "The wristwatch has a {black|red} strap.", watch)
    s.key("watch-place", "position", "The wristwatch lies next to the {coins|hat}.", watch)
    shoes = s.put(
        group(
            travel.flip_flop("orange", -1).turn(5).move(-5.5),
            travel.flip_flop("orange", 1).turn(-6).move(5.5, -1.5),
        ),
        86,
        19,
        -10,
    )
    s.key("shoes", "object", "There is a pair of {flip-flops|walking boots}.", shoes)
    s.key("shoes-colour", "colour", "The flip-flops have {orange|purple} soles.", shoes)
    camera = s.put(travel.camera(), 85, 47, 10, 1.3)
    s.key("camera-place", "position", "The camera is to the {right|left} of the suitcase.", camera)
    s.key("camera-lens", "position", "The camera's lens points {upwards|at the floor}.", camera)
    brushes = s.put(
        spread([travel.toothbrush(c) for c in ("purple", "green")], 1, 0, 4, 6), 87, 63, -8, 1.1
    )
    s.key("toothbrushes", "count", "There are {two|four} toothbrushes.", brushes)
    paste = s.put(travel.squeeze_tube("blue", "MINT"), 85, 74, 6, 1.5)
    s.key("toothpaste", "text", "The toothpaste says {MINT|FRESH}.", paste)
    banana = s.put(fruit.banana(), 87, 91, 10)
    s.key("snack", "object", "There is {a banana|an orange} on the floor.", banana)
    return s
