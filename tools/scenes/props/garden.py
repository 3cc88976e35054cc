"""Plants, garden tools and the ground itself."""

import random
from collections.abc import Callable
from math import atan2, cos, pi, sin, sqrt

from .. import materials as m
from ..shapes import (
    Part,
    ball,
    box,
    cylinder,
    group,
    jitter,
    lathe,
    mesh,
    polar,
    ring,
    rod,
    skin,
    steps,
    text,
    tube,
    vessel,
)


def soil() -> m.Material:
    return m.mottled("#3A281A", "#1E140C", 1, 0.95, 0.5, 2)


def flowerpot(radius: float = 6, colour: str = "", **plant: Part) -> Part:
    r, height = radius, radius * 1.7
    clay = m.glaze(colour) if colour else m.mottled("#B45E34", "#BE8462", 0.3, 0.85)
    side = [(r * 0.65, 0), (r * 0.92, height * 0.78), (r, height * 0.78), (r * 1.03, height)]
    whole = group(pot=vessel(side, clay, 0.6, 0.15))
    if plant:
        whole.add(
            cylinder(r * 0.9, 0.5, soil()).move(z=height - 1.6),
            **{name: part.move(z=height - 1.2) for name, part in plant.items()},
        )
    return whole


def leaf(
    length: float, width: float, material: m.Material | None = None, droop: float = 0.25
) -> Part:
    """A leaf or petal that grows along x."""
    rows = [
        [
            (length * t, k * half, abs(k) * half * 0.35 - droop * length * t**2)
            for k in steps(-1, 1, 5)
        ]
        for t in steps(0, 1, 12)
        for half in [width / 2 * max(0.003, sin(pi * t)) ** 0.7]
    ]
    return skin(rows, material or m.mottled("#2E6226", "#5A8C30", 0.3, 0.4), False)


def _stem(x: float, height: float) -> Part:
    return tube([(x / 8, 0, 0), (x / 3, 0, height * 0.6), (x, 0, height)], 0.28, m.plain("#55862E"))


def daisy(
    x: float,
    height: float,
    colour: str = "white",
    centre: str = "#E8B010",
    size: float = 1,
    leaves_at: float = 0.2,
) -> Part:
    petals = (
        leaf(3.6 + jitter(0.3), 1.15, m.plain(colour, 0.6), 0.2)
        .move(0.7)
        .turn(a, y=-12 + jitter(9))
        for a in range(0, 360, 17)
    )
    head = group(
        *petals, ball(1.35, m.mottled(centre, centre, 1, 0.9, 0.2, 6)).stretch(z=0.5).move(z=0.3)
    )
    head.scale(size).turn(x=52 + jitter(10), y=x).move(x, -0.5, height)
    leaves = (
        leaf(7, 3).turn(a + jitter(30), y=-35).move(x / 4, 0, height * share)
        for a, share in ((-20, leaves_at), (200, leaves_at + 0.15))
    )
    return group(_stem(x, height), *leaves, head=head)


def tulip(x: float, height: float, colour: str) -> Part:
    cup = lathe(
        [(0, 0), (2.3, 0.4), (2.6, 3.2), (1.4, 6)],
        m.mottled(colour, colour, 1, 0.4),
        flutes=6,
        depth=0.14,
    )
    cup.warp(lambda p: (p.x, p.y, p.z * (0.78 + 0.22 * abs(sin(atan2(p.y, p.x) * 3)))))
    return group(
        _stem(x, height),
        leaf(height * 0.85, 3.2, droop=0.2).turn(jitter(180), y=-78).move(x / 6),
        head=cup.turn(y=x * 1.5).move(x, 0, height - 0.3),
    )


def seedling() -> Part:
    return group(
        _stem(0, 3.5),
        *(leaf(3.2, 2.2, m.plain("#6FAA36")).turn(a, y=-28).move(z=3.5) for a in (0, 180)),
    ).turn(jitter(25))


def bush(radius: float, leaves: int = 120) -> Part:
    return group(
        *(
            leaf(4.6, 2.8)
            .turn(x=jitter(40), y=30)
            .move(radius * random.uniform(0.3, 0.8))
            .turn(jitter(180), y=-random.uniform(10, 88))
            for _ in range(leaves)
        )
    )


def cactus() -> Part:
    flesh = m.mottled("#3A6E3A", "#5C8A4A", 0.5, 0.5)

    def limb(radius: float, height: float) -> Part:
        body = lathe(
            [(0, 0), (radius, 0), (radius * 1.1, height), (0, height + radius / 3)],
            flesh,
            radius,
            9,
            0.22,
        )
        spines = (
            tube(
                [(radius * 1.1, 0, z), (radius * 1.2 + 0.8, jitter(0.4), z + jitter(0.4))],
                [0.07, 0.02],
                m.paper("cream"),
                0,
                4,
            ).turn(a)
            for a in range(20, 380, 40)
            for z in steps(1, height - radius / 2, int(height))
        )
        return group(body, *spines)

    arms = (
        group(
            tube([(0, 0, 0), (side * 5.2, 0, 0), (side * 5.2, 0, 2.5)], 1.35, flesh),
            limb(1.2, 4.5).move(side * 5.2, 0, 1.6),
        ).move(z=5 + side)
        for side in (-1, 1)
    )
    return group(limb(2.3, 14), *arms)


def watering_can(material: m.Material) -> Part:
    rose = lathe([(0.9, 0), (3.2, 3), (3.2, 3.4), (0, 3.9)], m.metal("brass"), 0.2)
    holes = (
        ball(0.17, m.paper("black"), 6).move(*polar(0.5 * sqrt(i), i * 137.5), 3.85 - i * 0.012)
        for i in range(30)
    )
    return group(
        vessel([(8.5, 0), (8.5, 17), (6, 19)], material, 0.25, 0.4),
        *(ring(8.5, 0.28, material).move(z=z) for z in (0.3, 5, 13, 16.8)),
        tube([(-7.5, 0, 3), (-19, 0, 18)], [1.9, 0.95], material),
        group(rose, *holes).turn(y=-42).move(-18.7, 0, 17.6),
        tube(
            [(8, 0, 4), (15, 0, 8), (15, 0, 21), (6, 0, 27), (-5, 0, 24), (-6.5, 0, 18)],
            1,
            material,
            flat=0.4,
        ),
    )


def trowel(colour: str, prongs: int = 0) -> Part:
    """A hand fork if it has prongs."""
    steel = m.metal("#A0A2A4", 0.42)
    if prongs:
        head = group(
            *(
                tube(
                    [(3, 0, 1), (4, y, 1), (8, y, 0.5), (14, y, 1.2)], [0.45, 0.5, 0.5, 0.15], steel
                )
                for y in steps(-3.3, 3.3, prongs)
            )
        )
    else:
        head = skin(
            [
                [
                    (3 + 13 * t, k * 3.8 * (1 - t**3), 0.3 + k**2 * (1 - t**3) * 1.2)
                    for k in steps(-1, 1, 9)
                ]
                for t in steps(0, 1, 16)
            ],
            steel,
            False,
        )
    return group(
        head=head,
        neck=tube([(-1, 0, 1.4), (2, 0, 1.6), (5, 0, 0.5)], 0.45, steel),
        grip=rod([(-11, 1.2), (-7, 1.6), (-1, 1), (0, 1.1)], m.wood("pine", 0.4, colour), 1).move(
            z=1.5
        ),
    )


def seed_packet(words: str, colour: str) -> Part:
    petals = (
        ball(1, m.paper(colour), 12).stretch(1.1, 0.6, 0.02).move(1.6).turn(a).move(0, -2, 0.33)
        for a in range(0, 360, 45)
    )
    return group(
        box(10, 14, 0.3, m.paper("cream"), 0.05),
        box(9.2, 3.8, 0.33, m.paper(colour), 0).move(y=4.4),
        text(words, 3, "white", 8.4).move(0, 4.4, 0.36),
        *petals,
        cylinder(0.7, 0.38, m.paper("yellow"), 0.01).move(y=-2),
    )


def twine() -> Part:
    jute = m.mottled("#C4A26C", "#9A7846", 2, 0.95, 0.1)
    turns = (
        ring(3.9 + i * 0.012, 0.17, jute).move(z=(i % 7 - 3) * 0.36).turn(i // 7 * 67, x=58)
        for i in range(49)
    )
    return group(
        group(ball(3.8, jute), *turns).move(z=4.4),
        tube([(3, -1, 2), (6, -3, 0.2), (9, 0, 0.2), (12, -4, 0.2)], 0.17, jute),
    )


def gnome(hat: str, coat: str) -> Part:
    flesh, white, jacket = (
        m.plain("#E2A684"),
        m.mottled("white", "#CFCBC2", 1, 0.5, 0.1, 2),
        m.enamel(coat, 0.7),
    )
    whole = group(
        ball(3.1, flesh).move(z=14),
        ball(0.85, flesh).move(0, -3.1, 13.9),
        ring(4.35, 0.5, m.plain("black")).move(z=5.2),
        lathe([(0, 6.4), (2.2, 8.5), (3.2, 12.4), (0, 13.8)], white, flutes=12, depth=0.1)
        .stretch(y=0.65)
        .move(y=-2.7),
        coat=lathe([(0, 2), (4.6, 2), (4.6, 7), (3.4, 11.5), (0, 12.5)], jacket, 1.5),
        hat=lathe([(3.5, 0), (3.2, 1.5), (1.4, 6), (0, 9)], m.enamel(hat, 0.7))
        .warp(lambda p: (p.x + p.z**2 / 45, p.y, p.z))
        .turn(x=-14)
        .move(0, 0, 15.2),
    )
    for side in (-1, 1):
        whole.add(
            ball(0.3, m.plain("black", 0.1)).move(side * 1.15, -2.7, 14.9),
            ball(1.9, m.plain("brown")).stretch(1, 1.6, 0.75).move(side * 2.1, -1.6, 1.3),
            tube([(side * 3, 0, 10.5), (side * 5.8, -0.5, 8), (side * 3.8, -3, 6.4)], 1.2, jacket),
            ball(1.1, flesh).move(side * 3.3, -3.5, 6.2),
        )
    return whole


def snail() -> Part:
    turns = steps(-2, 16, 70)
    coil = [(2.2 * 0.89**t * cos(t), -t * 0.09, 4 + 2.2 * 0.89**t * sin(t)) for t in turns]
    flesh = m.mottled("#E2D2AC", "#BCA880", 2, 0.25, 0.08)
    feelers = (
        tube([(-5.6, 0, 2), (-6.4 + y * 1.4, y, 4.8)], [0.25, 0.18], flesh) for y in (-0.6, 0.6)
    )
    return group(
        tube(
            coil, [1.05 * 0.9**t for t in turns], m.mottled("#B8702C", "#6E3812", 1.2, 0.3), 0
        ).turn(x=-18),
        tube(
            [(6, 0, 0.2), (1, 0, 0.8), (-4.4, 0, 0.7), (-5.7, 0, 2), (-6, 0, 2.6)],
            [0.1, 1.1, 1, 0.75, 0.3],
            flesh,
        ),
        *feelers,
    )


def lawn(width: float, depth: float, bare: Callable[[float, float], bool]) -> Part:
    """Grass, except where `bare(x, y)`."""
    points, faces = [], []
    for _ in range(int(width * depth * 3)):
        x, y, tall = jitter(width / 2), jitter(depth / 2), random.uniform(2, 5)
        if not bare(x, y):
            (a, b), (c, d), n = polar(0.2, jitter(180)), polar(tall * 0.8, jitter(180)), len(points)
            x2, y2 = x + c / 3, y + d / 3
            points += [
                (x - a, y - b, -1),
                (x + a, y + b, -1),
                (x2 + a, y2 + b, tall * 0.6),
                (x2 - a, y2 - b, tall * 0.6),
                (x + c, y + d, tall * 0.85),
            ]
            faces += [(n, n + 1, n + 2, n + 3), (n + 3, n + 2, n + 4)]
    return group(
        mesh(points, faces, m.mottled("#41741E", "#8AA63C", 0.35, 0.5, 0.01)),
        box(500, 500, 1, m.paper("#27350F")).move(z=-1.6),
    )
