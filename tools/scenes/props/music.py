"""Instruments, and things to listen with."""

import random
from math import cos, radians, sin

from .. import materials as m
from ..shapes import (
    Part,
    ball,
    box,
    cylinder,
    group,
    jitter,
    lathe,
    oblong,
    polar,
    ring,
    rod,
    slab,
    smooth,
    steps,
    text,
    tube,
)
from . import home


def radio(colour: str) -> Part:
    steel = m.metal()
    bars = (
        box(11, 0.35, 0.3, m.plain("cream"), 0.05).move(-4.6, y, 8) for y in steps(2.6, 11.4, 10)
    )
    knobs = (cylinder(1.4, 1.3, m.plain("cream"), 0.3, flutes=12).move(x, 4, 8) for x in (4, 8.4))
    body = (
        group(
            slab(oblong(24, 14, 2.5), 8, m.enamel(colour, 0.72), 0.8).move(y=7),
            box(11.4, 10, 8.05, m.cloth("#3A2E22")).move(-4.6, 7),
            *bars,
            *knobs,
            home.card("FM 98", 8, 4, "cream").move(6.2, 9.4, 8),
        )
        .turn(x=90)
        .move(y=4)
    )
    return group(
        body,
        tube([(-8, 0, 13.5), (-8, 0, 17), (8, 0, 17), (8, 0, 13.5)], 0.6, m.leather(), 1.5),
        tube([(-10, 2.5, 13), (2, 3, 25)], [0.3, 0.18], steel),
        ball(0.45, steel).move(2, 3, 25),
    )


def ukulele() -> Part:
    half = [(-17, 4), (-14, 11.5), (-5, 11.5), (0, 6), (5, 9.2), (10.5, 8), (12, 2)]
    outline = smooth(half + [(x, -y) for x, y in reversed(half)], loop=True)
    dark, ivory = m.wood("walnut"), m.plain("cream")
    frets = (
        box(0.18, 4, 0.15, m.metal(roughness=0.5), 0).move(-9 + 42 * 2 ** (-i / 12), 0, 6.5)
        for i in range(15)
    )
    strings = (
        tube(
            [(-9, y * 1.25, 7), (33, y, 6.9), (36 + (abs(y) < 1) * 3.2, y / abs(y) * 1.6, 6.6)],
            0.08,
            m.plain("white"),
            0,
            6,
        )
        for y in steps(-1.5, 1.5, 4)
    )
    pegs = (
        group(
            tube(
                [(0, side * 1.6, 6.8), (0, side * 1.6, 5.4), (0, side * 4, 5.4)],
                0.3,
                m.metal(),
                0.1,
            ),
            ball(1, ivory).stretch(1, 0.8, 0.4).move(0, side * 4.6, 5.4),
        ).move(x)
        for x in (36, 39.2)
        for side in (-1, 1)
    )
    return group(
        slab(outline, 5.7, m.wood("cherry", 0.25), 0.3),
        slab([p * 0.98 for p in outline], 5.9, m.wood("oak", 0.28)),
        cylinder(3.2, 5.95, m.paper("#0E0804"), 0.01).move(3.6),
        ring(3.7, 0.14, ivory).move(3.6, 0, 5.9),
        box(25.5, 4.1, 2, dark).move(20.5, 0, 4.5),
        box(9, 5.8, 1.6, m.wood("cherry"), 0.4).move(37.5, 0, 4.7),
        box(2.4, 7.5, 1, dark).move(-9, 0, 5.9),
        *frets,
        strings=group(*strings),
        pegs=group(*pegs),
    )


def keyboard(colour: str, keys: int = 15) -> Part:
    width = keys * 2.4
    whites = (
        box(2.28, 11, 1, m.plain("white", 0.2), 0.15).move((i - keys / 2 + 0.5) * 2.4, -3, 2.6)
        for i in range(keys)
    )
    blacks = (
        box(1.3, 6.6, 1, m.plain("black", 0.2), 0.2).move((i - keys / 2 + 1) * 2.4, -0.8, 3.5)
        for i in range(keys - 1)
        if i % 7 not in (2, 6)
    )
    knobs = (
        group(
            cylinder(1.1, 1.4, m.plain("white"), flutes=10),
            box(0.2, 1, 1.45, m.paper("black"), 0).move(y=0.5),
        )
        .turn(jitter(100))
        .move(4 + i * 3.2, 5.8, 4.2)
        for i in range(5)
    )
    return group(
        box(width + 3, 18.5, 3, m.plain(colour), 0.6),
        box(width + 3, 6.6, 4.2, m.plain(colour), 0.6).move(y=6),
        *whites,
        *blacks,
        display=home.card("120", 9, 4, "#121816", "#9CF0E0").move(-11, 5.8, 4.2),
        knobs=group(*knobs),
    )


def record(colour: str, words: str) -> Part:
    grooves = [(r, 0.2 + 0.012 * (i % 2)) for i, r in enumerate(steps(11, 4, 50))]
    return group(
        lathe([(11, 0), *grooves], m.plain("#0E0E10", 0.27), 0, sides=96),
        label=group(
            cylinder(4.4, 0.24, m.paper(colour), 0.01),
            text(words, 2.6, width=6.4).move(0, 1.7, 0.27),
            cylinder(0.35, 0.27, m.paper("black"), 0.01),
        ),
    )


def headphones(colour: str) -> Part:
    whole = group(
        tube([(*polar(8, a), 2.5) for a in steps(-15, 195, 20)], 0.6, m.plain(colour), flat=2.6),
        tube(
            [(*polar(7.3, a), 2.5) for a in steps(40, 140, 12)],
            0.7,
            m.leather("black", "black"),
            flat=2,
        ),
    )
    for side in (-1, 1):
        cup = group(
            cylinder(4, 2.4, m.plain(colour), 1),
            ring(3, 1.2, m.leather("black", "black")).move(z=-0.6),
        )
        whole.add(cup.turn(y=side * 62).turn(-side * 18).move(side * 5, -5, 3.6))
    return whole.add(
        tube(
            [(-6, -8, 1), (-6, -12, 0.3), (2, -11, 0.3), (7, -13, 0.3), (11, -10, 0.3)],
            0.2,
            m.plain("black"),
        )
    )


def score(title: str) -> Part:
    ink = m.paper("black")
    page = group(
        box(21, 27, 0.08, m.paper("#EDE5CE"), 0),
        title=text(title, 3.6, width=17).move(0, 10.5, 0.11),
    )
    for y in (5, 0, -5, -10):
        page.add(*(box(18, 0.07, 0.1, ink, 0).move(0, y + line * 0.55) for line in range(-2, 3)))
        for x in steps(-7.5, 7.5, 9):
            note = group(
                ball(0.3, ink, 10).stretch(1.4, 1, 0.05).turn(20),
                box(0.09, 1.8, 0.01, ink, 0).move(0.36, 0.9),
            )
            page.add(note.move(x, y + random.randint(-4, 2) * 0.275, 0.11))
    return page


def tambourine(colour: str) -> Part:
    jingles = (
        group(
            *(
                lathe([(0, z * 1.4), (0.6, z * 1.3), (1.9, z)], m.metal(roughness=0.4), 0)
                for z in (2, 2.6)
            )
        )
        .move(9.6)
        .turn(a)
        for a in range(0, 360, 60)
    )
    return group(
        cylinder(9, 4, m.wood("pine", 0.3, colour), 0.2),
        cylinder(8.4, 4.1, m.mottled("#E8D9B4", "#CDB688", 0.2)),
        jingles=group(*jingles),
    )


def maraca(colour: str) -> Part:
    head = ball(3.4, m.painted(0.25, 0.003), 80).warp(lambda p: (p.z * 1.25, p.x, p.y))
    head.paint(
        lambda p: m.rgba("white" if 0.9 < abs(p.x) < 1.5 else "navy" if abs(p.x) < 0.9 else colour)
    )
    return (
        group(head.move(5), rod([(-10, 0.9), (-6, 1), (-1, 0.6), (1.5, 1.2)], m.wood("pine"), 1))
        .turn(y=-8)
        .move(z=2.6)
    )


def xylophone() -> Part:
    colours = ("red", "orange", "yellow", "green", "blue", "purple")
    bars = (
        group(
            box(3.4, 16 - i * 1.3, 0.5, m.enamel(c, 0.7)),
            *(ball(0.4, m.metal(), 10).move(0, side * (5.5 - i * 0.55), 0.5) for side in (-1, 1)),
        ).move(i * 4 - 10, 0, 2)
        for i, c in enumerate(colours)
    )
    return group(
        *(box(27, 1.6, 2, m.wood("pine")).turn(-side * 7.8).move(y=side * 4.1) for side in (-1, 1)),
        bars=group(*bars),
    )


def drumstick() -> Part:
    return rod(
        [(-17, 0.75), (9, 0.75), (15, 0.35), (16, 0.7), (17, 0.3)], m.wood("pine"), 0.5
    ).move(z=0.75)


def microphone() -> Part:
    wires = (
        ring(2.65 * cos(radians(a)), 0.08, m.metal(roughness=0.5))
        .move(z=2.65 * sin(radians(a)))
        .turn(**{axis: 90})
        for a in range(-75, 76, 12)
        for axis in "xy"
    )
    return (
        group(
            rod([(-11, 1), (1, 1.7), (2.4, 1.9)], m.plain("black")),
            group(
                ball(2.6, m.metal("iron", 0.5)), *wires, ring(2.7, 0.22, m.metal()).turn(y=90)
            ).move(4),
        )
        .turn(y=-6)
        .move(z=2.3)
    )


def cassette(words: str) -> Part:
    reels = (group(ring(0.65, 0.2, m.plain("white"))).move(x, -0.4, 1.2) for x in (-2.2, 2.2))
    return group(
        box(10.4, 6.6, 1, m.plain("black"), 0.2),
        box(9.4, 4.8, 1.05, m.paper("cream"), 0).move(y=0.5),
        box(9.4, 2.4, 1.08, m.paper("orange"), 0).move(y=-0.6),
        slab(oblong(6.6, 1.9, 0.8), 1.12, m.plain("black"), 0).move(y=-0.4),
        *reels,
        text(words, 2.1, width=8.4).move(0, 1.8, 1.09),
    )


def plectrum(colour: str) -> Part:
    return slab(
        smooth([(-2, 1.6), (2, 1.6), (0, -2.8)], 0.9, loop=True), 0.15, m.plain(colour, 0.2), 0.04
    )
