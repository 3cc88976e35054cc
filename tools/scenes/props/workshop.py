"""Hand tools, which lie along x, and what is made with them."""

import random
from math import cos, sin

from .. import materials as m
from ..shapes import (
    Part,
    box,
    cushion,
    cylinder,
    group,
    jitter,
    lathe,
    mesh,
    oblong,
    polar,
    ring,
    rod,
    skin,
    slab,
    smooth,
    steps,
    text,
    tube,
)
from . import home


def pegboard() -> Part:
    holes = [
        [(x + a, y + b, 0.02) for a, b in (polar(0.3, angle) for angle in range(0, 360, 45))]
        for x in range(-100, 100, 4)
        for y in range(2, 80, 4)
    ]
    faces = [range(i * 8, i * 8 + 8) for i in range(len(holes))]
    return group(
        home.plaster_wall("#5F7F80", "#4E6B6E"),
        mesh((p for hole in holes for p in hole), faces, m.paper("black")),
    )


def hammer() -> Part:
    steel = m.metal("#8A8C90", 0.35)
    shaft = rod([(-14, 1.6), (-5, 1.5), (5, 1), (13, 1.2)], m.wood("cherry"), 2).stretch(z=0.75)
    face = (
        rod([(-1.8, 1.6), (1.6, 1.6), (2.6, 1), (3.8, 1.5), (5.4, 1.5)], steel, 0.2)
        .turn(90)
        .move(11.5)
    )
    claw = tube([(11.5, -1, 0), (11.6, -4.5, 0), (9, -7.5, 0)], [1.5, 1.1, 0.15], steel)
    return group(shaft, face, claw).move(z=1.6)


def spanner(length: float) -> Part:
    steel, jaw = m.metal(roughness=0.36), length / 9
    outline = [polar(jaw, a) for a in steps(32, 328, 24)] + [
        (0, -jaw * 0.48),
        (-jaw * 0.2, 0),
        (0, jaw * 0.48),
    ]
    return group(
        slab(outline, 0.7, steel).turn(15).move(length / 2),
        box(length - jaw * 1.2, jaw * 0.8, 0.55, steel, 0.2),
        ring(jaw * 0.65, 0.42, steel).move(-length / 2, 0, 0.4),
    )


def screwdriver(colour: str, length: float = 11) -> Part:
    grip = rod(
        [(-9, 1.3), (-3, 1.45), (-1.6, 0.85), (-0.5, 1.3), (0, 0.9)],
        m.plain(colour, 0.25),
        0.6,
        flutes=6,
        depth=0.1,
    )
    tip = slab(
        [
            (length - 2, -0.3),
            (length - 1, -0.55),
            (length + 0.5, -0.35),
            (length + 0.5, 0.35),
            (length - 1, 0.55),
            (length - 2, 0.3),
        ],
        0.3,
        m.metal(),
        0.05,
    )
    return group(grip, rod([(0, 0.33), (length - 1, 0.33)], m.metal()), tip).move(z=1.4)


def saw() -> Part:
    teeth = [(x, -5.5 + (x + 10) * 0.1 - i % 2 * 0.7) for i, x in enumerate(steps(-10, 22, 61))]
    loop = [(-10, 3, 0), (-14, 4, 0), (-19, 3, 0), (-20, -4, 0), (-15, -4, 0), (-10, -3, 0)]
    grip = group(
        tube(loop, 1.3, m.wood("cherry"), flat=0.7).move(z=1),
        slab(oblong(6, 9, 1.5), 1.9, m.wood("cherry"), 0.4).move(-10.5),
        *(cylinder(0.55, 2, m.metal("brass")).move(-10, y) for y in (-2, 2)),
    )
    return group(
        slab([*teeth, (22, 1.8), (-10, 4.2)], 0.1, m.metal(roughness=0.5), 0).move(z=0.9), grip
    )


def pliers(colour: str) -> Part:
    steel = m.metal("#8A8C90", 0.35)
    whole = group(cylinder(1.4, 1.2, steel).move(2))
    for side in (-1, 1):
        jaw = [
            (0, -side * 1.5),
            (2, side * 0.2),
            (7.5, side * 0.3),
            (7.5, side * 0.9),
            (3, side * 1.8),
            (-1, -side * 0.8),
        ]
        whole.add(
            slab(jaw, 1 + side / 20, steel),
            tube(
                [(0, side * 1.1, 0.6), (-4, side * 3.2, 0.6), (-11, side * 2.7, 0.6)],
                0.75,
                m.plain(colour),
            ),
        )
    return whole


def tape_measure(colour: str) -> Part:
    marks = (
        box(0.1, 0.5 + (i % 4 == 0) * 0.4, 0.02, m.paper("black"), 0).move(4 + i / 2, 0.55, 0.1)
        for i in range(44)
    )
    numerals = (text(str(i), 1.2).move(4 + i * 2, -0.5, 0.13) for i in range(1, 11))
    case = group(
        slab(oblong(7.5, 7, 2.5), 3.4, m.plain(colour), 0.5),
        cylinder(2.4, 3.5, m.plain("black")),
        text("5m", 2.4, "white").move(z=3.53),
    )
    return group(
        case=case.turn(x=90).move(0, 1.7, 3.5),
        tape=group(box(24, 2.2, 0.1, m.plain("yellow"), 0).move(14.5), *marks, *numerals),
    )


def nut() -> Part:
    return lathe(
        [(0.9, 0), (1.8, 0), (1.8, 1.2), (0.9, 1.2), (0.9, 0)], m.metal(), 0, sides=6
    ).bevel(0.12)


def screw() -> Part:
    thread = [(x, 0.48 - i % 2 * 0.2) for i, x in enumerate(steps(-1.5, 3, 20))]
    return rod([(-3.4, 1), (-2.6, 0.42), *thread, (4, 0.02)], m.metal("brass"), 0).move(z=0.7)


def spirit_level(colour: str) -> Part:
    vials = (
        group(
            cylinder(1.5, 2.05, m.plain("black")),
            rod([(-1.2, 0.5), (1.2, 0.5)], m.plain("#B8E030", 0.1)).move(z=2),
        ).move(x)
        for x in (-11, 0, 11)
    )
    return group(
        box(32, 4.6, 2, m.enamel(colour)),
        *vials,
        *(box(1.2, 4.8, 2.1, m.plain("black")).move(x) for x in (-16, 16)),
    )


def drill(colour: str) -> Part:
    shell, rubber = m.enamel(colour, 0.7), m.plain("black", 0.55)
    vents = (box(0.35, 2.6, 0.3, rubber, 0).move(x, 0, 2.8) for x in steps(-7, -4, 4))
    return group(
        rod([(-9, 2.6), (-7, 3), (3, 3), (5, 2.4)], shell, 1),
        rod([(5, 2.2), (9, 2), (10.5, 0.9)], rubber, flutes=10, depth=0.08),
        rod([(x, 0.36 - i % 2 * 0.1) for i, x in enumerate(steps(10, 17, 18))], m.metal(), 0),
        *vents,
        tube([(-2, -1, 0), (-4.5, -12, 0)], 2.1, rubber),
        box(2, 2.4, 1.2, m.plain("red"), 0.4).move(-0.2, -4.4, -0.6),
        box(10, 2, 5.6, shell, 0.7).move(-3, -11.5, -2.8),
        box(10.4, 3.4, 6, rubber, 0.6).move(-3, -14, -3),
    ).move(0, 6, 3)


def birdhouse(roof: str, number: str) -> Part:
    body = slab([(-7, 0), (7, 0), (7, 14), (0, 21), (-7, 14)], 12, m.wood("pine"))
    hole = cylinder(2.2, 0.05, m.paper("#0C0805"), 0.01).move(0, 12.5, 12)
    digits = text(number, 5.5).move(0, 3.8, 12.04)
    front = (
        group(body, hole, cylinder(0.45, 4, m.wood("walnut")).move(0, 8.6, 12), digits)
        .turn(x=90)
        .move(y=6)
    )
    slopes = (
        box(13, 15, 1, m.wood("pine", 0.5, roof)).move(side * 5.8).turn(y=side * 45).move(z=21)
        for side in (-1, 1)
    )
    return group(front=front, roof=group(*slopes))


def paintbrush(colour: str) -> Part:
    grip = slab(
        smooth(
            [
                (-13, -0.8),
                (-7, -1.4),
                (-2, -0.7),
                (0, -2.4),
                (1, -2.4),
                (1, 2.4),
                (0, 2.4),
                (-2, 0.7),
                (-7, 1.4),
                (-13, 0.8),
            ],
            1,
            loop=True,
        ),
        1.1,
        m.wood("pine"),
        0.3,
    )
    hairs = (
        tube(
            [(3, y, 0.6), (6, y, 0.6), (9 + jitter(0.3), y * 1.1, 0.5)],
            [0.45, 0.4, 0.15],
            m.painted(0.4),
            sides=6,
        ).paint(lambda p: m.rgba(colour if p.x > 6 else "#C9AE7C"))
        for y in steps(-2.1, 2.1, 14)
    )
    return group(grip, box(3.2, 5, 1.25, m.metal()).move(2), *hairs)


def shaving() -> Part:
    path = [
        (1.1 * cos(t), t * 0.22, 1.15 + 1.1 * sin(t)) for t in steps(0, random.uniform(8, 13), 40)
    ]
    return skin(
        [[(x, y + side, z) for x, y, z in path] for side in (-0.5, 0.5)], m.wood("pine"), False
    )


def padlock() -> Part:
    shackle = tube([(-1.7, 2, 0.9), (-1.7, 6, 0.9), (1.7, 6, 0.9), (1.7, 2, 0.9)], 0.45, m.metal())
    keyhole = group(
        cylinder(0.5, 1.83, m.paper("black")), box(0.4, 1.3, 1.82, m.paper("black"), 0).move(y=-0.7)
    )
    return group(box(5.6, 4.8, 1.8, m.metal("brass", 0.4), 0.4), shackle, keyhole)


def glove(colour: str) -> Part:
    hide = m.mottled(colour, colour, 0.4, 0.75, 0.3, 0.7)
    fingers = (
        tube(
            [
                (x, 3, 1.1),
                (x * 1.2, 3 + reach * 0.6, 1.3),
                (x * 1.35, 3 + reach, 1),
                (x * 1.36, 3.6 + reach, 1),
            ],
            [1.2, 1.1, 1.05, 0.4],
            hide,
        )
        for x, reach in ((-3, 7.5), (-1, 8.5), (1, 7.8), (3, 6))
    )
    thumb = tube(
        [(-2.5, -2, 1.1), (-6, 1, 1.2), (-7.2, 4, 1), (-7.3, 4.6, 1)], [1.4, 1.2, 1.05, 0.4], hide
    )
    return group(
        cushion(9, 11, 2.6, hide, 0.55).rough(0.25),
        *fingers,
        thumb,
        cushion(8.4, 5, 2.2, m.cloth("cream", "grey", "stripes", 0.6)).move(y=-6.8),
    )
