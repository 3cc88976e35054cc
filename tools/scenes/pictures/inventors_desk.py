"""An inventor's desk, late in the day."""

from mathutils import Vector

from .. import materials as m
from ..props import games, home, kitchen, studio, workshop
from ..shapes import box, cylinder, group, jitter, spread, text, tube
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=116, pitch=39, yaw=5)
    s.light(bearing=-72, height=36, window=0.9, sun=6, fill=0.24, colour="#FFE2B8")
    s.table(m.wood("walnut", 0.45), 30)
    s.key(
        "wall",
        "setting",
        "The wall behind the desk is {a blackboard|bare brick}.",
        s.wall(home.plaster_wall("#262C2C", "#3A4242"), 29),
    )
    words = s.hang(text("TRY AGAIN", 6, "white"), 50, 6, 2)
    s.key("chalk", "text", "The words on the wall are {TRY AGAIN|THINK BIG}.", words)
    working = s.hang(text("7 x 8 = 56", 4.4, "yellow"), 74, 10, -5)
    s.key("sum", "text", "The sum on the wall is {7 x 8 = 56|6 x 9 = 54}.", working)
    notes = [
        s.hang(home.card(word, 8.5, 8.5, colour), u, v, jitter(7))
        for word, colour, u, v in (
            ("?", "yellow", 41, 18),
            ("!", "pink", 50, 19),
            ("?", "yellow", 59, 18),
        )
    ]
    s.key("notes", "count", "Exactly {three|two} notes are stuck to the wall.", *notes)
    s.key("middle-note", "colour", "The middle note on the wall is {pink|blue}.", notes[1])

    robot = s.put(studio.robot("sky"), 15, 45, 16, 0.98)
    s.key("robot-colour", "colour", "The toy robot's body is {pale blue|orange}.", robot)
    s.key("robot-arm", "action", "The toy robot is holding up {one arm|both arms}.", robot)
    s.key("robot-badge", "text", "The toy robot's chest says {R-5|X-9}.", robot["badge"])
    rocket = s.put(studio.rocket("red"), 89, 44, -12)
    s.key("rocket-place", "position", "The rocket stands on the {right|left} of the desk.", rocket)
    s.key("rocket-nose", "colour", "The rocket has a {red|yellow} nose.", rocket["nose"])
    s.key("portholes", "count", "The rocket has {two|three} round windows.", rocket["portholes"])
    flasks = [
        s.put(studio.flask(c), u, v, size=size)
        for c, u, v, size in (("#28A84A", 68, 37, 1.1), ("#7A30B0", 78, 39, 1.35))
    ]
    s.key("flasks", "count", "There are {two|four} glass flasks.", *flasks)
    s.key("big-flask", "colour", "The liquid in the bigger flask is {purple|yellow}.", flasks[1])
    lamp = s.put(
        group(
            box(11, 11, 2.4, m.wood("walnut"), 0.3),
            cylinder(2, 3, m.metal("brass")).move(z=2.4),
            studio.light_bulb(lit=True).scale(1.2).move(z=3.4),
        ),
        30,
        37,
        12,
    )
    s.lamp(s.point(30, 37) + Vector((0, 0, 12.5)), 12_000)
    s.key("lamp", "action", "The upright light bulb is {switched on|switched off}.", lamp)
    books = s.put(home.book_stack(("green", "PATENTS"), ("brown", "PHYSICS")), 50, 41, 2, 0.92)
    s.key("top-book", "text", "The upper book is called {PHYSICS|ENGINES}.", books[1])
    plan = s.put(studio.blueprint("PLAN B"), 48, 66, 7)
    s.key("drawing", "object", "The drawing shows {a bicycle|an aeroplane}.", plan["drawing"])
    s.key("plan-title", "text", "The drawing is headed PLAN {B|Z}.", plan["title"])
    s.key("plan-colour", "colour", "The drawing is on {blue|yellow} paper.", plan)
    cogs = s.put(
        group(
            studio.gear(7, 18).move(-3, 3),
            studio.gear(4.6, 12, "steel").move(7.6, 5.5),
            studio.gear(4, 10).move(4.6, -4),
            studio.gear(3.6, 9).move(-5, -6.8),
        ),
        15,
        61,
    )
    s.key("cogs", "count", "There are {four|six} cogwheels.", cogs)
    s.key("big-cog", "colour", "The biggest cogwheel is {golden|black}.", cogs[0])
    meter = s.put(studio.meter("yellow", "4.5"), 75, 60, -8, 1.1)
    s.key("meter-reading", "text", "The meter reads {4.5|9.0}.", meter["display"])
    s.key("meter-colour", "colour", "The meter has a {yellow|red} case.", meter)
    for colour, path in (
        ("red", ((75, 67), (76, 79), (70, 74), (68, 80))),
        ("black", ((73, 67), (72, 73), (80, 76), (83, 70))),
    ):
        tube([s.point(u, v, 0.35) for u, v in path], 0.28, m.plain(colour))
    mug = s.put(kitchen.mug("white", words="IDEAS"), 90, 66, -12, 1.1)
    s.key("mug", "text", "The mug says {IDEAS|GENIUS}.", mug)
    s.key("mug-drink", "object", "The mug holds {coffee|pens}.", mug)
    magnet = s.put(studio.magnet(), 9.5, 86, 35, 1.1)
    s.key("magnet", "object", "The magnet is {shaped like a horseshoe|a straight bar}.", magnet)
    s.key("magnet-place", "position", "The magnet lies at the front {left|right}.", magnet)
    cells = s.put(
        spread([studio.battery().turn(62) for _ in range(5)], 5, 3.8, twist=4), 29.5, 91, 4, 1.05
    )
    s.key("batteries", "count", "There are {five|three} batteries.", cells)
    driver = s.put(workshop.screwdriver("green"), 52, 94, 2, 0.95)
    s.key("screwdriver", "colour", "The screwdriver has a {green|purple} handle.", driver)
    bulbs = s.put(
        spread(
            [studio.light_bulb().move(z=-5).turn(x=-80).move(z=2.6) for _ in range(2)],
            2,
            8.4,
            twist=14,
        ),
        71,
        92,
        size=0.95,
    )
    s.key("spare-bulbs", "count", "Exactly {two|three} spare light bulbs lie on the desk.", bulbs)
    lens = s.put(games.magnifier(), 86, 81, -50)
    s.key("magnifier", "colour", "The magnifying glass has a {black|white} handle.", lens)
    nuts = s.put(
        spread([workshop.nut().scale(0.8) for _ in range(3)], 3, 4.2, twist=30), 21, 76, -10
    )
    s.key("nuts", "count", "Exactly {three|two} steel nuts lie in front of the cogwheels.", nuts)
    s.key("robot-feet", "colour", "The toy robot has {red|yellow} feet.", robot)
    return s
