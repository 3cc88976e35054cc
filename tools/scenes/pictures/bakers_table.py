"""A baker's table against a tiled wall, in morning light."""

from .. import materials as m
from ..props import baking, fruit, home, kitchen
from ..shapes import circle_of, cushion, group, heart, sheet, spread, star, tube
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=108, pitch=38)
    s.light()
    s.table(m.wood("oak"))
    s.key(
        "wall",
        "setting",
        "The wall behind the table is {tiled|made of wooden boards}.",
        s.wall(home.tiled_wall("#DDE3DE"), 27),
    )
    s.put(home.dust(58, 40), 46, 74)

    bag = s.put(kitchen.paper_bag("FLOUR", m.paper("#F4F0E6")), 11, 38, 12)
    s.key("bag-word", "text", "The paper bag says {FLOUR|SUGAR}.", bag["label"])
    s.key("bag-place", "position", "The paper bag stands at the back on the {left|right}.", bag)
    scales = s.put(
        kitchen.scales("red", lemons=circle_of([fruit.lemon().turn(90) for _ in range(3)], 4.4)),
        28,
        38,
        4,
        0.92,
    )
    s.key("scales-colour", "colour", "The kitchen scales are {red|blue}.", scales["body"])
    s.key(
        "scales-load",
        "object",
        "{Lemons|Apples} are being weighed on the scales.",
        scales["lemons"],
    )
    s.key("lemons", "count", "There are {three|two} lemons.", scales["lemons"])
    sign = s.hang(home.chalkboard("FRESH\nAT 7", 21, 15), 47, 14, 1.5)
    s.key("sign", "text", "The chalkboard says FRESH AT {7|9}.", sign)
    jars = s.put(
        group(
            kitchen.jar("PLUM", "#3C0A20", m.cloth("red", "white", "checks", 1.6)).move(-4.4),
            kitchen.jar("HONEY", "#B86A08", m.metal("brass"), 11).move(4.4, 1),
        ),
        65,
        33,
        -4,
        1.15,
    )
    s.key("dark-jar", "text", "The dark jar is labelled {PLUM|CHERRY}.", jars[0])
    s.key("honey", "position", "The honey is the {right|left}-hand one of the two jars.", jars[1])
    spoons = [kitchen.spoon(m.wood("pine"), length) for length in (23, 25, 22, 24)]
    pot = s.put(
        home.holder(m.metal("copper"), [spoon.turn(x=180) for spoon in spoons], 24),
        78.5,
        33,
        size=0.9,
    )
    s.key(
        "spoons",
        "count",
        "Exactly {four|six} wooden spoons stand in a pot.",
        *(spoon[0] for spoon in spoons),
    )
    s.key(
        "spoon-pot", "object", "The wooden spoons are kept in a {copper pot|glass jar}.", pot["pot"]
    )
    jug = s.put(kitchen.jug("blue"), 89.5, 44, -30, 0.92)
    s.key("jug-colour", "colour", "The jug is {blue|yellow}.", jug)
    s.key("jug-handle", "position", "The jug's handle points to the {right|left}.", jug)

    board = s.put(kitchen.board(29, 19, "walnut", loaf=baking.loaf(25, 15, 9.5, 3)), 46, 43, -6)
    s.key("loaf-board", "position", "The big loaf lies on a {wooden board|plate}.", board)
    s.key(
        "loaf-cuts",
        "object",
        "The big loaf has {diagonal slashes|a cross} cut into its top.",
        board["loaf"],
    )
    clock = s.put(home.alarm_clock("yellow", 5, 0), 71, 57, -12, 0.95)
    s.key("clock-time", "text", "The alarm clock shows {five|eight} o'clock.", clock)
    s.key("clock-colour", "colour", "The alarm clock is {yellow|red}.", clock)
    eggs = group(
        *circle_of(
            [baking.egg(c).turn(90) for c in ["#D3A074"] * 3 + ["#F0EBE0", "#C58E62"]], 4.7
        ).members
    )
    bowl = s.put(group(kitchen.bowl(10, 5.5, "teal"), eggs.move(z=1.9)), 12, 58)
    s.key("eggs", "count", "There are {five|four} eggs in the bowl.", eggs)
    s.key("white-egg", "colour", "{Only one of the eggs is|Three of the eggs are} white.", eggs[3])
    s.key("egg-bowl", "position", "The bowl of eggs is on the {left|right} of the table.", bowl)
    s.put(sheet(27, 34, m.cloth("#3C64A4", "white", "stripes", 2.4), 0.9), 87, 63, -14)
    pie = s.put(baking.pie(10), 87, 62, 25, z=0.5)
    s.key("pie-top", "object", "The pie has a {lattice|meringue} top.", pie)
    s.key("pie-cloth", "object", "The pie stands on a {striped|spotted} cloth.", pie)
    s.key(
        "pie-whole",
        "action",
        "{Nobody has cut the pie yet|A slice has been cut from the pie}.",
        pie,
    )
    rolls = s.put(spread([baking.croissant() for _ in range(2)], 2, 14.5, twist=25), 36, 57, 5)
    s.key("croissants", "count", "There are {two|three} croissants.", rolls)
    mug = s.put(kitchen.mug("green"), 56, 62, -20)
    s.key("mug-colour", "colour", "The mug is {green|white}.", mug)
    s.key("mug-drink", "object", "The mug holds {black coffee|milk}.", mug)

    shapes = [baking.biscuit(star(5, 4, 2.1), "white" if i in (1, 5) else "") for i in range(7)]
    tray = s.put(kitchen.tray(32, 21, stars=spread(shapes, 4, 7.4, 9, 30)), 20, 82, 5)
    s.key("biscuits", "count", "There are {seven|six} biscuits on the baking tray.", tray["stars"])
    s.key(
        "biscuit-shape",
        "object",
        "The biscuits on the tray are shaped like {stars|moons}.",
        tray["stars"],
    )
    s.key(
        "iced",
        "count",
        "Exactly {two|four} of the biscuits on the tray are iced.",
        shapes[1],
        shapes[5],
    )
    pastry = cushion(21, 15, 0.7, m.mottled("#EBD3A0", "#F2E6CA", 0.3, 0.8), 0.8).rough(0.25, 4)
    cutter = tube(
        [(x, y, 1.3) for x, y in [*heart(3.6), heart(3.6)[0]]], 0.14, m.plain("red"), 0, flat=7
    )
    dough = s.put(group(pastry, cutter), 50, 86, 6)
    s.key("cutter", "object", "The pastry cutter is shaped like a {heart|tree}.", cutter)
    s.key("dough", "action", "The dough has been {rolled out flat|shaped into a plait}.", dough)
    pin = s.put(kitchen.rolling_pin(), 53, 73, -7, 0.85)
    s.key("rolling-pin", "object", "The rolling pin is made of {wood|marble}.", pin)
    whisk = s.put(kitchen.whisk("orange"), 67, 89, 62, 0.8)
    s.key("whisk", "colour", "The whisk has {an orange|a black} handle.", whisk)
    cakes = [baking.cupcake("pink", cherry=i == 0) for i in range(4)]
    s.put(kitchen.plate(10.5, cakes=circle_of(cakes, 5.2, 20)), 85, 87)
    s.key("cupcakes", "count", "There are {four|five} cupcakes on the plate.", *cakes)
    s.key("icing", "colour", "The cupcakes have {pink|chocolate-brown} icing.", *cakes)
    s.key("cherry", "object", "One cupcake has a {cherry|candle} on top.", cakes[0])
    s.put(home.crumbs(60, 9, 0.25, m.paper("#C99A58"), m.paper("white")), 42, 62)
    return s
