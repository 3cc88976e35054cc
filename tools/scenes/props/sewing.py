"""A dressmaker's things."""

from math import sin, sqrt

from .. import materials as m
from ..shapes import (
    Part,
    ball,
    box,
    cylinder,
    group,
    heart,
    lathe,
    polar,
    ring,
    skin,
    slab,
    smooth,
    steps,
    text,
    tube,
    vessel,
)


def sewing_machine(name: str, thread: str) -> Part:
    iron, steel, gold = m.plain("#101012", 0.16), m.metal(), m.metal("brass")
    side = [
        (9, 3),
        (17, 3),
        (16.5, 21),
        (9, 22.5),
        (-10, 21.5),
        (-11, 23),
        (-17, 23),
        (-17, 10),
        (-11.5, 10),
        (-10.5, 15.5),
        (8, 15.5),
    ]
    arm = group(
        slab(smooth(side, 1.8, loop=True), 6.4, iron, 1.3),
        ring(2, 0.2, gold).move(12.8, 9, 6.4),
        cylinder(1.5, 0.8, steel).move(-14, 16, 6.4),
    )
    badge = text(name, 4.6, "#E6C470", 17).move(-0.5, 18.7, 6.45)
    wheel = group(
        ring(6, 0.8, steel),
        cylinder(1.5, 2, steel).move(z=-1.8),
        *(box(12, 0.7, 0.6, iron).turn(a) for a in (0, 60, 120)),
    )
    return group(
        box(44, 20, 2.4, m.wood("walnut"), 0.4),
        box(39, 16, 3.2, iron, 0.4),
        arm.turn(x=90).move(y=3.2),
        box(8, 7, 3.3, steel).move(-14),
        *(
            cylinder(r, 20, steel, 0.02).move(x, 0, 4.5 + r * 3)
            for x, r in ((-15, 0.3), (-13, 0.15))
        ),
        box(2, 3, 0.4, steel).move(-15, -0.6, 4.8),
        tube(
            [(7, 0, 25), (-13, -1, 24), (-13, -3.6, 16), (-13, -0.3, 5)], 0.07, m.paper(thread), 0
        ),
        badge=badge.turn(x=90).move(y=3.2),
        wheel=wheel.turn(y=90).move(18.6, 0, 16),
        reel=reel(thread).scale(0.8).move(7, 0, 22.2),
    )


def reel(colour: str) -> Part:
    turns = [(1.9 + i % 2 * 0.06, z) for i, z in enumerate(steps(0.6, 5.4, 45))]
    return group(
        *(cylinder(2.3, 0.6, m.wood("pine")).move(z=z) for z in (0, 5.4)),
        lathe(turns, m.plain(colour, 0.55), 0),
        cylinder(0.45, 6.03, m.paper("black"), 0.01),
    )


def wool(colour: str) -> Part:
    yarn = m.mottled(colour, colour, 1, 1, 0.1, 5)
    turns = (
        ring(sqrt((5 + i // 9 * 0.14) ** 2 - ((i % 9 - 4) * 0.5) ** 2), 0.27, yarn)
        .move(z=(i % 9 - 4) * 0.5)
        .turn(i // 9 * 75, x=35 + i // 9 * 23)
        for i in range(54)
    )
    return group(ball(4.9, yarn), *turns).move(z=5.8)


def button(colour: str, radius: float = 1.9) -> Part:
    holes = (
        cylinder(radius / 9, 0.42, m.paper("black"), 0.01, sides=10).move(*polar(radius / 3.4, a))
        for a in range(0, 360, 90)
    )
    return group(
        cylinder(radius, 0.4, m.plain(colour, 0.25)),
        ring(radius - 0.25, 0.25, m.plain(colour, 0.25)).move(z=0.4),
        *holes,
    )


def pincushion(pins: int) -> Part:
    pad = lathe(
        [(0, 0), (4.5, 0), (5.4, 3.4), (3, 6), (0, 5)], m.cloth("red"), flutes=8, depth=0.12
    )
    heads = (
        group(cylinder(0.07, 9.5, m.metal(), 0.01), ball(0.6, m.plain("yellow", 0.2)).move(z=9.5))
        .turn(y=a, x=-10 + 9 * (-1) ** i)
        .move(z=1)
        for i, a in enumerate(steps(-48, 48, pins))
    )
    return group(pad=pad, pins=group(*heads))


def hoop(colour: str) -> Part:
    stitches = (
        tube(
            [(x * 0.8, y * 0.8, 1.05), (x, y, 1.15), (x * 1.03, y * 1.03, 1)],
            0.22,
            m.plain(colour, 0.7),
            sides=6,
        )
        for x, y in smooth(heart(5.4), passes=2, loop=True)
    )
    return group(
        vessel([(9.4, 0), (9.4, 1.4)], m.wood("pine"), 0.7),
        cylinder(8.7, 1, m.cloth("white")),
        box(3, 1.4, 1.2, m.metal("brass")).move(y=10),
        motif=group(*stitches, slab(heart(4.5), 1.08, m.cloth(colour), 0)),
    )


def cloth_tape(colour: str) -> Part:
    def place(t: float) -> tuple[float, float]:
        return t, 2.2 * sin(t / 5)

    band = skin(
        [
            [(place(t)[0], place(t)[1] + side, 0.25) for t in steps(0, 30, 50)]
            for side in (-1.2, 1.2)
        ],
        m.plain(colour),
        False,
    )
    numerals = (text(str(n), 1.7).move(*place(n * 2.6), 0.29) for n in range(1, 12))
    coil = skin(
        [[(*polar(0.8 + a / 800, a - 90), z) for a in steps(0, 1800, 160)] for z in (0, 2.4)],
        m.plain(colour),
        False,
    )
    return group(band, *numerals, coil.move(-0.5, 2))
