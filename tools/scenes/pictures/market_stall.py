"""A greengrocer's stall, with prices chalked up."""

from .. import materials as m
from ..props import baking, fruit, garden, home, kitchen
from ..shapes import Part, circle_of, cushion, cylinder, jitter, sheet, spread
from ..stage import Stage


def _crate(goods: Part, words: str = "") -> Part:
    straw = cushion(28, 22, 5, m.mottled("#CDB078", "#8E7040", 1.5, 0.9, 0.4, 2), 0.15)
    whole = home.crate(30, 23, 7, m.wood("pine", 0.65)).add(straw, goods=goods.move(z=4.4))
    return whole.add(
        price=home.card(words, 22, 6, "#222626", "white").turn(x=84).move(0, -12.4, 3.6)
    )


def build() -> Stage:
    s = Stage(span=142, pitch=35, yaw=3, lens=75)
    s.light(bearing=-56, height=45, window=0.25, sun=7, fill=0.22, leaves=50)
    s.table(m.wood("oak", 0.7), 13)
    canvas = sheet(260, 90, m.cloth("#2C6648", "#E8E2D0", "stripes", 16), 1.2, 120).move(0, 42, -1)
    s.key(
        "backdrop",
        "setting",
        "The cloth behind the stall is {striped|spotted}.",
        s.wall(canvas, 29),
    )
    sign = s.hang(home.chalkboard("OPEN TILL 2", 42, 11), 50, 9, 1, out=1)
    s.key("sign", "text", "The big sign says OPEN TILL {2|5}.", sign)

    apples = s.put(
        _crate(
            spread([fruit.apple(green=True).scale(1.08) for _ in range(6)], 3, 9, 10), "APPLES 40"
        ),
        27,
        42,
        3,
    )
    s.key("apples", "count", "There are {six|eight} apples in their crate.", apples["goods"])
    s.key("apple-price", "text", "The apples are priced at {40|25}.", apples["price"])
    lemons = s.put(
        _crate(
            spread([fruit.lemon().scale(1.15).turn(35) for _ in range(5)], 3, 9, 9.5).move(y=1),
            "LEMONS 35",
        ),
        50,
        43,
    )
    s.key("lemons", "count", "There are {five|four} lemons.", lemons["goods"])
    s.key("lemon-price", "text", "The lemons are priced at {35|60}.", lemons["price"])
    s.key("lemon-place", "position", "The lemons are in the {middle|left-hand} crate.", lemons)
    aubergines = s.put(
        _crate(spread([fruit.aubergine().turn(68) for _ in range(3)], 3, 8.8, twist=6), "LOCAL"),
        73,
        43,
        -3,
    )
    s.key("aubergines", "count", "There are {three|two} aubergines.", aubergines["goods"])
    s.key("aubergine-sign", "text", "The aubergines' crate says {LOCAL|SALE}.", aubergines["price"])
    pineapple = s.put(fruit.pineapple(), 8, 44, size=1.2)
    s.key("pineapple", "position", "The pineapple stands on the far {left|right}.", pineapple)
    scales = s.put(kitchen.scales("blue", grapes=fruit.grapes()), 92, 47, -10, 0.98)
    s.key("scales", "colour", "The scales are {blue|red}.", scales["body"])
    s.key("weighed", "action", "{Grapes|Potatoes} are being weighed.", scales["grapes"])
    pumpkin = s.put(fruit.pumpkin(), 11, 70, size=0.95)
    s.key("pumpkin", "object", "There is {one pumpkin|a pair of pumpkins}.", pumpkin)
    s.key("pumpkin-colour", "colour", "The pumpkin is {orange|white}.", pumpkin)
    peppers = s.put(
        spread([fruit.pepper(c) for c in ("red", "yellow", "red", "red")], 4, 8.6, twist=30),
        34,
        67,
        4,
    )
    s.key("peppers", "count", "{Four|Three} peppers stand in a row.", peppers)
    s.key("odd-pepper", "colour", "One of the peppers is {yellow|purple}.", peppers[1])
    eggs = (
        circle_of([baking.egg("#F0EBE0").turn(90) for _ in range(6)], 5.6)
        .add(baking.egg("#F0EBE0"))
        .move(z=3)
    )
    basket = s.put(home.basket(10.5, 5).add(cylinder(8.6, 3, m.cloth("navy")), eggs), 57, 68)
    s.key("eggs", "count", "There are {seven|nine} eggs.", eggs)
    s.key("egg-colour", "colour", "The eggs are {white|brown}.", eggs)
    s.key("egg-basket", "object", "The eggs are in a {basket|cardboard box}.", basket)
    jars = s.put(
        spread(
            [
                kitchen.jar("HONEY", "#C07808", m.cloth("blue", "white", "checks", 1.6))
                for _ in range(3)
            ],
            3,
            8.2,
            twist=6,
        ),
        80,
        69,
        -4,
        1.2,
    )
    s.key("jars", "count", "There are {three|two} jars.", jars)
    s.key("jar-word", "text", "The jars are labelled {HONEY|PICKLE}.", jars)
    s.key(
        "jar-lids",
        "object",
        "The jars have {checked|plain gold} lids.",
        *(jar["lid"] for jar in jars.members),
    )
    carrots = s.put(spread([fruit.carrot().turn(62) for _ in range(5)], 5, 5.2, twist=5), 15, 89)
    s.key("carrots", "count", "There are {five|three} carrots.", carrots)
    s.key("carrot-place", "position", "The carrots lie at the front {left|right}.", carrots)
    bananas = s.put(spread([fruit.banana() for _ in range(2)], 1, 0, 7, 6), 39.5, 87, 8)
    s.key("bananas", "count", "There are {two|four} bananas.", bananas)
    board = s.put(
        kitchen.board(23, 17, "oak", melon=fruit.melon_slice().scale(1.1)), 58, 88, 35, 0.92
    )
    s.key("melon", "object", "A slice of {watermelon|cheese} lies on the board.", board)
    coins = s.put(
        kitchen.plate(8, "teal", coins=circle_of([home.coin().scale(1.25) for _ in range(4)], 3.1)),
        77,
        90,
    )
    s.key("coins", "count", "There are {four|six} coins in the dish.", coins["coins"])
    s.key("dish", "position", "The dish of coins is at the {front|back} of the stall.", coins)
    card = s.put(home.propped(home.card("CASH\nONLY", 14, 12, "yellow"), 12, 55), 92, 93, -12)
    s.key("card-words", "text", "The small card says {CASH ONLY|THANK YOU}.", card)
    s.key("card-colour", "colour", "The small card at the front is {yellow|pink}.", card)
    s.key("crates", "count", "There are {three|four} wooden crates.", apples, lemons, aubergines)
    for u, v in ((24, 76), (46, 75), (68, 76), (29, 97), (91, 75), (18, 53), (66, 53)):
        s.put(garden.leaf(7, 3.6, droop=0).rough(0.4), u, v, jitter(180), z=0.4)
    return s
