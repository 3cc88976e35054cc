"""Things for a beach."""

import random
from collections.abc import Sequence
from math import atan2, cos, pi, radians, sin, tau

from mathutils import Vector

from .. import materials as m
from ..shapes import (
    Part,
    Point,
    ball,
    box,
    cushion,
    cylinder,
    group,
    jitter,
    lathe,
    polar,
    ring,
    rod,
    skin,
    slab,
    smooth,
    steps,
    text,
    tube,
    vessel,
)


def sand(wet: bool = False) -> m.Material:
    return m.mottled(
        *(("#BFA070", "#A8875A") if wet else ("#DCC294", "#C8AB7A")), 0.15, 0.95, 0.12, 3
    )


def beach_ball(colours: Sequence[str]) -> Part:
    panels = ball(11, m.painted(0.25, 0.002), 192)
    panels.paint(
        lambda p: m.rgba(
            "white"
            if abs(p.z) > 10.7
            else colours[int((atan2(p.y, p.x) + 0.01) % tau / tau * 8) % len(colours)]
        )
    )
    return group(panels.turn(30, x=38).move(z=10.8))


def sandcastle(flag: str) -> Part:
    damp = sand(wet=True)

    def tower(radius: float, height: float) -> Part:
        body = lathe(
            [(radius * 1.25 - t * radius / 4, t * height) for t in steps(0, 1, 20)] + [(0, height)],
            damp,
            0,
        ).rough(0.2, 1.3)
        teeth = (
            cushion(1.7, 2.2, 2.6, damp).rough(0.15, 1).move(radius - 0.8, 0, height - 0.6).turn(a)
            for a in range(0, 360, 60)
        )
        return group(body, *teeth)

    towers = group(tower(4.6, 11).move(-12), tower(5.6, 17).move(0, 4), tower(4.6, 10).move(12))
    gate = (
        slab(
            smooth([(-2.2, -3), (2.2, -3), (2.2, 5), (-2.2, 5)], loop=True),
            0.3,
            m.paper("#4A3820"),
            0,
        )
        .turn(x=90)
        .move(y=-4.4)
    )
    pennant = group(
        cylinder(0.2, 11, m.wood("pine")),
        slab([(0, 6), (8, 8.5), (0, 11)], 0.1, m.cloth(flag), 0).turn(x=90),
    ).move(0, 4, 16)
    return group(
        cushion(24, 9, 8.5, damp, 0.2).rough(0.25, 1.5).move(z=-1),
        cushion(42, 26, 4, damp, 1).rough(0.6, 2).move(z=-2.4),
        gate,
        towers=towers,
        flag=pennant,
    )


def bucket(colour: str) -> Part:
    plastic = m.plain(colour, 0.3)
    grip = tube(
        [(8.8 * cos(t), -9.5 * sin(t), 13 - 5 * sin(t)) for t in steps(0, pi, 16)],
        0.4,
        m.plain("white"),
    )
    return group(
        vessel([(6, 0), (8.2, 14)], plastic, 0.3),
        ring(8.3, 0.45, plastic).move(z=14),
        grip,
        cushion(15, 15, 4, sand(True), 1).rough(0.4, 2).move(z=9.5),
    )


def spade(colour: str) -> Part:
    plastic = m.plain(colour, 0.3)
    grip = tube(
        [(-11, 0, 1), (-14, 3, 1), (-17, 3, 1), (-17, -3, 1), (-14, -3, 1), (-11, 0, 1)],
        0.7,
        plastic,
        1,
    )
    blade = slab(
        smooth([(4, -4.5), (13, -4.5), (17, 0), (13, 4.5), (4, 4.5)], 1.6, loop=True),
        0.6,
        plastic,
        0.2,
    ).move(z=0.6)
    return group(grip, blade, rod([(-11.5, 0.8), (5, 0.9), (9, 0.3)], plastic).move(z=1.2))


def starfish(colour: str) -> Part:
    hide = m.mottled(colour, colour, 1, 0.7, 0.15, 3)
    arms = (
        group(
            tube(
                [(-0.5, 0, 0.7), (3, 0, 0.7), (6, jitter(0.6), 0.6), (7.5, jitter(1), 0.6)],
                [2, 1.4, 0.75, 0.25],
                hide,
                flat=0.7,
            ),
            *(ball(0.2, m.paper("cream"), 6).move(x, 0, 2.05 - x * 0.15) for x in steps(0.8, 6, 7)),
        ).turn(a + jitter(6))
        for a in range(0, 360, 72)
    )
    return group(*arms)


def scallop(colour: str = "#E8B8A0") -> Part:
    rows = [
        [
            (
                *polar(t * (6.6 + 0.15 * cos(a * 0.6) - (a - 90) ** 2 / 2600), a),
                (1.4 + 0.2 * cos(a * 0.6)) * sin(pi * t**0.8) ** 0.6 * (1 - ((a - 90) / 62) ** 2)
                + 0.3,
            )
            for a in steps(32, 148, 80)
        ]
        for t in steps(0.001, 0.999, 22)
    ]
    fan = skin(rows, m.painted(0.45), False).paint(
        lambda p: m.rgba(colour if sin(p.xy.length * 3.5) > 0.2 else "#F2EADC")
    )
    return group(fan.move(y=-3), box(3.6, 1.4, 0.4, m.plain(colour)).move(y=-2.5))


def crab() -> Part:
    armour = m.mottled("#C8401C", "#E07840", 0.6, 0.35, 0.06)
    whole = group(ball(1, armour).stretch(4.6, 3.3, 1.6).rough(0.15, 1.5).move(z=2.2))
    for side in (-1, 1):
        for i in range(4):
            whole.add(
                tube(
                    [
                        (side * 3.5, i * 0.7 - 0.5, 1.8),
                        (side * 7, i * 1.8 - 1.5, 3),
                        (side * (9 - i / 2), i * 2.4 - 2.5, 0),
                    ],
                    [0.55, 0.45, 0.1],
                    armour,
                    0.4,
                )
            )
        whole.add(
            tube(
                [(side * 3, -1.5, 2), (side * 6.4, -4, 2.2), (side * 4.6, -6.2, 2)],
                [0.6, 0.7, 1.3],
                armour,
            ),
            *(
                tube(
                    [
                        (side * 4.8, -6, 2),
                        (side * 3.2, -6.8 + bend, 2),
                        (side * 1.2, -7 + bend / 2, 2),
                    ],
                    [1, 0.6, 0.08],
                    armour,
                )
                for bend in (-1.3, 1)
            ),
            ball(0.4, m.plain("black", 0.1)).move(side * 1.1, -2.9, 3.3),
        )
    return whole


def sailing_boat(hull: str, number: str) -> Part:
    def taper(p: Vector) -> Point:
        return p.x, p.y * (1 - max(0, p.x / 14) ** 2 * 0.5), min(p.z, 0) + 4.2

    sails = group(
        slab([(0, 6.5), (0, 25), (-12, 6.5)], 0.1, m.cloth("white"), 0),
        slab([(1.4, 6.5), (12, 6), (1.4, 22)], 0.1, m.cloth("orange"), 0),
    )
    digit = text(number, 8, "navy").move(-3.8, 11.5, 0.14)
    deck = ball(1, m.wood("pine")).stretch(12.6, 3.7, 1).warp(taper).move(z=0.1)
    return group(
        cylinder(0.3, 23, m.wood("oak")).move(0.6, 0, 3),
        deck,
        hull=ball(1, m.enamel(hull), 48).stretch(14, 4.8, 4.8).warp(taper),
        sails=group(sails, digit).turn(x=82).move(y=-0.9),
    )


def lifebuoy() -> Part:
    buoy = ring(9, 3, m.painted(0.45)).paint(
        lambda p: m.rgba("red" if (atan2(p.y, p.x) + 0.05) % (pi / 2) < pi / 4 else "white")
    )
    rope = tube(
        [(*polar(12.2 + 1.5 * abs(sin(radians(a) * 2)), a), 0) for a in steps(0, 360, 80)],
        0.35,
        m.cloth("cream"),
        0,
    )
    return group(buoy, rope).move(z=3)


def signpost(words: str) -> Part:
    arrow = slab(
        [(-14, -4.5), (10, -4.5), (15.5, 0), (10, 4.5), (-14, 4.5)],
        1.2,
        m.wood("weathered", 0.7, "white"),
    )
    return group(
        box(3, 2, 23, m.wood("weathered")).move(y=1),
        group(arrow, text(words, 7, "navy", 22).move(-1, 0, 1.24)).turn(x=90, y=-3).move(z=17),
    )


def pebble(size: float) -> Part:
    shade = random.choice(["#77797C", "#55585C", "#9C9890"])
    return (
        ball(size, m.mottled(shade, "#66666A", 1, 0.6))
        .stretch(1.25, 1, 0.42)
        .rough(0.3, 4)
        .move(z=size * 0.4)
    )
