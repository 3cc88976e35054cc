"""A birthday table with the candles lit."""

from .. import materials as m
from ..props import baking, fruit, games, home, kitchen, travel
from ..shapes import circle_of, group, lathe, sheet, spread
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=116, pitch=29, lens=65)
    s.light(bearing=-62, height=38, window=0.7, sun=4)
    sheet(220, 160, m.cloth("#A9CBDD", "white", "dots", 5), 0.35, 160).move(z=-0.3)
    s.key("cloth", "setting", "The tablecloth has {white spots|white stripes}.")
    s.wall(home.plaster_wall("#E2D3B8", "#D5C4A6"), 41)
    flags = s.hang(
        games.bunting("HOORAY", ["red", "teal", "orange", "purple"], 10.5), 50, 5, size=0.95
    )["flags"]
    s.key("bunting", "text", "The flags spell {HOORAY|CHEERS}.", flags)
    s.key("flag-shape", "object", "The flags are {triangles|squares}.", flags)
    s.key("first-flag", "colour", "The first flag is {red|yellow}.", flags[0])
    balloons = [
        s.hang(games.balloon(colour).turn(x=-90), u, v, tilt, 0.85, out)["body"]
        for colour, u, v, tilt, out in (
            ("yellow", 7, 15, 8, 8),
            ("blue", 17, 18, -8, 14),
            ("pink", 91, 15, -6, 8),
        )
    ]
    s.key("balloons", "count", "There are {three|two} balloons.", *balloons)
    s.key("lone-balloon", "colour", "The balloon on the right is {pink|green}.", balloons[2])
    s.key("blue-balloon", "position", "The blue balloon is on the {left|right}.", balloons[1])

    cake = baking.cake("#3E2010", 6, "sky")
    stand = lathe(
        [(0, 0), (7, 0), (2, 2), (2, 4), (14.5, 5), (14.5, 5.8), (0, 5.6)], m.glaze("white"), 0.6
    )
    s.put(group(stand, cake.move(z=5.7)), 50, 66)
    s.key("candles", "count", "There are {six|eight} candles on the cake.", cake["candles"])
    s.key("candle-colour", "colour", "The candles are {pale blue|orange}.", cake["candles"])
    s.key(
        "candles-lit",
        "action",
        "The candles {are all burning|have been blown out}.",
        cake["candles"],
    )
    s.key("cake-top", "object", "The cake is topped with {chocolate|pink} icing.", cake["sponge"])
    big = s.put(games.present(19, 15, 11, m.cloth("purple", "purple"), "yellow"), 13, 59, 18)
    small = s.put(
        games.present(11, 10, 7, m.cloth("white", "red", "stripes", 2.2), "red"), 9, 76, -14
    )
    third = s.put(
        games.present(14, 12, 13, m.cloth("green", "white", "dots", 2.6), "white"), 89, 55, -22
    )
    s.key("presents", "count", "There are {three|two} wrapped presents.", big, small, third)
    s.key("ribbon", "colour", "The purple present has a {yellow|red} ribbon.", big)
    s.key(
        "small-present",
        "object",
        "The smallest present is wrapped in {striped|star-patterned} paper.",
        small,
    )
    bear = s.put(travel.teddy("red"), 30, 52, 14, 1.1)
    s.key("bear", "position", "The teddy bear sits to the {left|right} of the cake.", bear)
    s.key("bear-tie", "object", "The teddy bear wears a {bow tie|pair of glasses}.", bear)
    card = s.put(
        home.propped(home.card("FOR\nMAYA", 15, 17, "white", "purple"), 17, 76), 72, 51, -12
    )
    s.key("card", "text", "The card says FOR {MAYA|LEO}.", card)
    hats = [
        s.put(games.party_hat(a, b), u, v, size=0.9)
        for a, b, u, v in (("orange", "white", 68, 69), ("navy", "yellow", 27, 73))
    ]
    s.key("hats", "count", "There are {two|three} party hats.", *hats)
    s.key(
        "right-hat", "colour", "The party hat on the right is {orange|purple} and white.", hats[0]
    )
    drinks = [
        s.put(kitchen.tumbler("#F29A14", straw), u, v)
        for straw, u, v in (("blue", 78, 71), ("", 86, 74), ("", 94, 71))
    ]
    s.key("drinks", "count", "There are {three|two} glasses of juice.", *drinks)
    s.key("straw", "object", "{Only one glass has|All the glasses have} a straw.", drinks[0])
    s.key("juice", "colour", "The juice is {orange|dark purple}.", *drinks)
    rings = [baking.doughnut(c) for c in ("pink", "#3E2010", "pink", "pink")]
    plate = s.put(kitchen.plate(12.5, "yellow", rings=circle_of(rings, 6.5, 30)), 80, 88, size=0.92)
    s.key("doughnuts", "count", "There are {four|six} doughnuts.", plate["rings"])
    s.key("doughnut-plate", "colour", "The doughnuts are on a {yellow|red} plate.", plate)
    s.key(
        "odd-doughnut",
        "object",
        "{One of the doughnuts has|Three of the doughnuts have} chocolate icing.",
        rings[1],
    )
    berries = s.put(
        kitchen.plate(10, berries=circle_of([fruit.strawberry() for _ in range(5)], 4.7, twist=60)),
        54,
        87,
    )
    s.key(
        "strawberries",
        "count",
        "There are {five|three} strawberries on a plate.",
        berries["berries"],
    )
    fork = s.put(kitchen.fork(), 66, 88, 95, 0.9)
    s.key("fork", "object", "A {fork|spoon} lies beside the strawberries.", fork)
    car = s.put(games.toy_car("red"), 34, 88, -12)
    s.key("toy", "object", "There is a toy {car|train} on the table.", car)
    s.key("toy-colour", "colour", "The toy car is {red|yellow}.", car)
    sweets = s.put(
        spread([games.sweet(c) for c in ("brass", "purple", "copper", "blue")], 2, 9, 7, 30), 15, 91
    )
    s.key("sweets", "count", "Exactly {four|seven} wrapped sweets lie at the front left.", sweets)
    s.put(games.streamer("red", 20), 48, 74.5, -3)
    s.put(games.streamer("yellow", 18), 36, 97, 0)
    s.put(
        home.crumbs(140, 32, 0.3, *(m.paper(c) for c in ("red", "yellow", "purple", "orange"))),
        50,
        75,
    )
    return s
