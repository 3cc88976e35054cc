"""A carpenter's bench below a board of tools."""

from .. import materials as m
from ..props import fruit, home, kitchen, workshop
from ..shapes import box, group, jitter, spread
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=120, pitch=27, yaw=-4, lens=70)
    s.light(bearing=58, height=40, sun=4, fill=0.2)
    s.table(m.wood("oak", 0.6), 24)
    s.key(
        "wall",
        "setting",
        "The tools hang on {a board full of small holes|a brick wall}.",
        s.wall(workshop.pegboard(), 55),
    )

    saw = s.hang(workshop.saw(), 20, 10, 1, 0.95)
    s.key("saw-place", "position", "The saw hangs at the top {left|right}.", saw)
    s.key("saw-handle", "object", "The saw has a {wooden|yellow plastic} handle.", saw)
    spanners = s.hang(
        spread(
            [workshop.spanner(n).turn(90).move(y=n / 2 - 8) for n in (18, 16.5, 15, 13.5, 12)],
            5,
            4.6,
            twist=2,
        ),
        13,
        35,
    )
    s.key("spanners", "count", "Exactly {five|four} spanners hang in a row.", spanners)
    s.key(
        "longest-spanner",
        "position",
        "The longest spanner is at the {left|right} end of its row.",
        spanners[0],
    )
    hammer = s.hang(workshop.hammer(), 47, 20, 91, 0.92)
    s.key("hammer", "position", "The hammer {hangs on the wall|lies on the bench}.", hammer)
    pliers = s.hang(workshop.pliers("blue"), 30, 31, 88)
    s.key("pliers", "colour", "The pliers have {blue|orange} handles.", pliers)
    lock = s.hang(workshop.padlock(), 39, 30, size=1.2)
    s.key(
        "padlock", "object", "A {padlock|horseshoe} hangs between the pliers and the hammer.", lock
    )
    drivers = s.hang(
        spread(
            [
                workshop.screwdriver(c, n).turn(-90)
                for c, n in (("red", 11), ("red", 8), ("yellow", 12), ("red", 9))
            ],
            4,
            4.4,
            twist=2,
        ),
        62,
        17,
    )
    s.key("screwdrivers", "count", "Exactly {four|six} screwdrivers hang on the wall.", drivers)
    s.key("odd-screwdriver", "colour", "One screwdriver has a {yellow|white} handle.", drivers[2])
    clock = s.hang(home.dial(8, 10, 0, m.plain("black")), 89, 15, out=1)
    s.key("clock-time", "text", "The clock shows {ten|two} o'clock.", clock)
    s.key("clock-shape", "object", "The wall clock is {round|square}.", clock)
    keys = s.hang(
        spread([home.door_key().turn(-90) for _ in range(2)], 2, 4.4, twist=4), 75.5, 14, size=1.3
    )
    s.key("keys", "count", "Exactly {two|three} keys hang next to the clock.", keys)
    sign = s.hang(home.card("MEASURE\nTWICE", 21, 11, "#E9DFC0", "red"), 84, 35, -2)
    s.key("sign", "text", "The sign says {MEASURE TWICE|SAFETY FIRST}.", sign)
    level = s.hang(workshop.spirit_level("orange"), 59, 43, 0, 0.85)
    s.key("level", "colour", "The spirit level is {orange|silver}.", level)

    house = s.put(workshop.birdhouse("blue", "12"), 40, 71, 12, 0.95)
    s.key("house-number", "text", "The birdhouse has the number {12|21} on it.", house["front"])
    s.key("roof", "colour", "The birdhouse has a {blue|red} roof.", house["roof"])
    s.key("house-hole", "object", "The birdhouse has a {round|heart-shaped} hole.", house["front"])
    tins = s.put(
        group(
            home.tin("PAINT", "blue", 6, 12).move(-6), home.tin("WAX", "green", 5, 8).move(6.5, -3)
        ),
        13.5,
        68,
    )
    s.key("small-tin", "text", "The smaller tin says {WAX|GLUE}.", tins[1])
    s.key(
        "tins-place", "position", "The two tins stand at the {left|right} end of the bench.", tins
    )
    drill = s.put(workshop.drill("yellow").move(0, 9.7, -3).turn(x=90), 88, 68, 172, 0.92)
    s.key("drill-colour", "colour", "The drill is {yellow|blue} and black.", drill)
    s.key("drill-aim", "position", "The drill points to the {left|right}.", drill)
    mug = s.put(kitchen.mug("white", "#9A6232", "BOSS"), 57, 68, -4, 1.15)
    s.key("mug-word", "text", "The mug says {BOSS|DAD}.", mug)
    s.key("mug-colour", "colour", "The mug is {white|blue}.", mug)
    planks = s.put(
        group(
            *(
                box(17, 8, 2.4, m.wood(kind)).turn(jitter(14)).move(z=i * 2.42)
                for i, kind in enumerate(("pine", "walnut", "pine"))
            )
        ),
        73,
        72,
        15,
    )
    s.key(
        "blocks",
        "count",
        "Exactly {three|two} pieces of wood are stacked up.",
        planks,
        stacked=True,
    )
    s.key(
        "dark-block",
        "position",
        "The dark piece of wood is {in the middle|on top} of the stack.",
        planks,
    )
    glove = s.put(workshop.glove("#D9A63A"), 11, 88, -62)
    s.key(
        "glove",
        "object",
        "{A single work glove lies|A pair of work gloves lies} on the bench.",
        glove,
    )
    brush = s.put(workshop.paintbrush("blue"), 27, 77.5, -3)
    s.key("brush", "action", "The brush has been dipped in {blue|red} paint.", brush)
    tape = s.put(workshop.tape_measure("red"), 28, 94, 1)
    s.key("tape-out", "action", "The tape measure is {pulled out|fully rolled up}.", tape)
    s.key("tape-case", "colour", "The tape measure has a {red|blue} case.", tape["case"])
    nuts = s.put(spread([workshop.nut() for _ in range(6)], 3, 5, 6.5, 30), 60, 83, 8)
    s.key("nuts", "count", "Exactly {six|eight} steel nuts lie on the bench.", nuts)
    pencil = s.put(home.pencil("green"), 68, 96, -3, 1.15)
    s.key("pencil", "colour", "The pencil is {green|purple}.", pencil)
    apple = s.put(fruit.apple(), 76, 88)
    s.key("snack", "object", "There is {an apple|a sandwich} on the bench.", apple)
    screws = s.put(spread([workshop.screw() for _ in range(3)], 1, 0, 5.5, 20), 89.5, 86, 5, 1.15)
    s.key("screws", "count", "Exactly {three|two} brass screws lie at the front right.", screws)
    for u, v in ((47, 80), (50, 77), (44, 83), (69, 81), (96, 76), (24, 92), (82, 77)):
        s.put(workshop.shaving(), u, v, jitter(90))
    s.put(home.dust(70, 40, "#E2C590"), 56, 80)
    return s
