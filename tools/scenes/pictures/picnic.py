"""A picnic on a lawn, in dappled sun."""

from .. import materials as m
from ..props import baking, fruit, garden, home, kitchen, music, seaside, travel
from ..shapes import circle_of, cushion, group, sheet, spread
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=128, pitch=52, yaw=-5)
    s.light(bearing=115, height=52, window=0, sun=6, fill=0.42, leaves=30)
    garden.lawn(200, 170, lambda x, y: abs(x) < 60 and -60 < y < 33)
    s.key("ground", "setting", "The picnic is laid out on {grass|sand}.")
    blanket = sheet(120, 94, m.cloth("#B02A2A", "#EFE8DA", "checks", 7), 0.8, 150).move(
        0, -13, -0.45
    )
    s.key("blanket", "setting", "The blanket is {red|blue} and white.", blanket)

    apples = circle_of([fruit.apple(green=True) for _ in range(3)], 5.2, 90).move(-1, -3.5, 7)
    basket = s.put(
        home.basket(15, 11, handle=True).add(
            cushion(25, 25, 8, m.cloth("white"), 0.9).rough(0.8, 4), apples
        ),
        19,
        30,
        12,
    )
    s.key("apples", "count", "There are {three|two} apples in the basket.", apples)
    s.key("basket", "position", "The basket stands at the back on the {left|right}.", basket)
    bottle = s.put(kitchen.bottle("#F0B050", "CIDER"), 37, 33, -3, 1.08)
    s.key("bottle-word", "text", "The bottle is labelled {CIDER|WATER}.", bottle["label"])
    s.key("cork", "action", "The bottle {still has its cork in|is lying on its side}.", bottle)
    drinks = [
        s.put(kitchen.tumbler("#F2DC6A", straw), u, v)
        for straw, u, v in (("blue", 45, 34), ("pink", 52, 28))
    ]
    s.key("glasses", "count", "There are {two|four} drinking glasses.", *drinks)
    s.key("straws", "object", "{Both glasses have|Only one glass has} a straw.", *drinks)
    radio = s.put(music.radio("teal"), 68, 26, -14, 0.95)
    s.key("radio-colour", "colour", "The radio is {blue-green|orange}.", radio)
    s.key("aerial", "action", "The radio's aerial is {pulled up|folded flat}.", radio)
    play_ball = s.put(seaside.beach_ball(("yellow", "white", "blue", "white")), 89, 22, size=0.8)
    s.key("ball", "position", "A ball lies at the back on the {right|left}.", play_ball)
    hat = s.put(travel.straw_hat("purple"), 85, 49, size=0.9)
    s.key("hat-band", "colour", "The straw hat has a {purple|yellow} band.", hat)
    board = s.put(
        kitchen.board(
            30,
            20,
            "oak",
            cheese=baking.cheese().turn(25).move(-7, 1),
            grapes=fruit.grapes().turn(-65).move(8),
        ),
        53,
        50,
        -6,
    )
    s.key("cheese", "object", "The cheese is {a wedge|a whole round}.", board["cheese"])
    s.key("grapes", "colour", "The grapes are {purple|pale green}.", board["grapes"])
    s.key(
        "grapes-place",
        "position",
        "The grapes lie {on the wooden board|in the basket}.",
        board["grapes"],
    )
    bread = s.put(baking.loaf(40, 6.5, 5, 5, 0.1), 23, 48, 10)
    s.key("bread", "object", "The loaf is {a long baguette|round}.", bread)
    melon = s.put(
        kitchen.plate(
            14,
            "white",
            slices=spread([fruit.melon_slice().scale(0.9) for _ in range(2)], 1, 0, 9.5),
        ),
        15,
        71,
        15,
    )
    s.key("melon", "count", "There are {two|three} slices of watermelon.", melon["slices"])
    s.key("melon-plate", "colour", "The watermelon is on a {white|black} plate.", melon)
    rounds = circle_of([baking.sandwich().turn(90) for _ in range(4)], 7, twist=6)
    sandwiches = s.put(kitchen.plate(13.5, "blue", rounds=rounds), 39, 74)
    s.key("sandwiches", "count", "There are {four|six} sandwiches.", rounds)
    s.key("sandwich-shape", "object", "The sandwiches are cut into {triangles|squares}.", rounds)
    s.key("sandwich-plate", "colour", "The sandwiches are on a {blue|yellow} plate.", sandwiches)
    berries = (
        circle_of([fruit.strawberry() for _ in range(6)], 4.9, twist=30)
        .add(fruit.strawberry())
        .move(z=1.5)
    )
    bowl = s.put(group(kitchen.bowl(9.5, 4, "yellow"), berries), 59, 73)
    s.key("strawberries", "count", "There are {seven|five} strawberries.", berries)
    s.key("bowl", "colour", "The strawberries are in a {yellow|grey} bowl.", bowl)
    book = s.put(home.book("navy", "SUMMER"), 87, 80, -18)
    s.key("book-title", "text", "The book is called {SUMMER|RIVERS}.", book)
    s.key("book-shut", "action", "The book lies {closed|open}.", book)
    jam = s.put(kitchen.jar("JAM", "#6A0C1C", m.metal("brass"), 9), 73, 69, -12, 1.1)
    s.key("jar", "text", "The jar is labelled {JAM|HONEY}.", jam)
    shades = s.put(home.spectacles("white", dark=True), 70, 90, 8, 1.05, z=0.2)
    s.key("sunglasses", "colour", "The sunglasses have {white|red} frames.", shades)
    s.key("sunglasses-place", "position", "The sunglasses lie {on the blanket|on the hat}.", shades)
    knife = s.put(kitchen.knife(), 50, 93, -2, 0.9, z=0.2)
    s.key("knife", "colour", "The knife has a {black|red} handle.", knife)
    oranges = s.put(spread([fruit.orange() for _ in range(3)], 3, 8.4), 27, 94, -8, 0.85)
    s.key("oranges", "count", "Exactly {three|two} oranges lie at the front.", oranges)
    cake = s.put(baking.cupcake("white", cherry=True), 9, 94, size=1.1)
    s.key("cake", "object", "The cupcake has {a cherry|a flag} on top.", cake)
    return s
