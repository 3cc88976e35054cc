"""Bread, cakes and other prepared food."""

import random
from collections.abc import Sequence
from math import cos, pi, radians, sin, sqrt

from mathutils import Vector, noise

from .. import materials as m
from ..shapes import (
    Part,
    Point,
    ball,
    cushion,
    cylinder,
    group,
    jitter,
    lathe,
    polar,
    ring,
    rod,
    slab,
    smooth,
    steps,
    tube,
    vessel,
)
from . import home


def _mix(first: str, second: str, share: float) -> Vector:
    return Vector(m.rgba(first)).lerp(Vector(m.rgba(second)), min(1, max(0, share)))


def loaf(length: float, width: float, height: float, cuts: int, flour: float = 0.5) -> Part:
    """A crusty loaf with slashes across its top."""
    gap = length * 0.8 / cuts

    def slash(p: Vector) -> float:
        along = p.x + p.y * 0.7 + noise.noise(p * 0.9) * 0.35
        distance = min(abs(along - (i - (cuts - 1) / 2) * gap) for i in range(cuts))
        opening = gap * 0.24 * max(0, 1 - (p.y / width * 2.6) ** 2) * (p.z > height * 0.4)
        return max(0, min(1, (opening - distance) * 3))

    def colour(p: Vector) -> Vector:
        crust = _mix("#CD964C", "#7C3C12", p.z / height + noise.noise(p / 3) * 0.5)
        dusting = (noise.fractal(p / 2, 0.4, 2, 4) + p.z / height - 0.6) * flour
        crust = crust.lerp(Vector(m.rgba("#E8DCC4")), min(0.7, max(0, dusting)))
        return crust.lerp(_mix("#E9CB92", "#C58D45", 0.4 + noise.noise(p * 1.5)), slash(p))

    half = [
        (length / 2 * sin(t), width / 2 * abs(cos(t)) ** 0.75) for t in steps(-pi / 2, pi / 2, 150)
    ]
    dough = rod(half, m.painted(0.65, 0.09, 2.5), 0, sides=90)
    dough.warp(lambda p: (p.x, p.y, (p.z / width * (1.4 if p.z > 0 else 0.6) + 0.3) * height))
    return dough.paint(colour).warp(lambda p: (p.x, p.y, p.z - slash(p) * 0.5)).rough(0.3, 3)


def croissant() -> Part:
    whole = group()
    for i in range(-3, 4):
        girth = 2.7 - abs(i) * 0.55
        roll = ball(1, m.painted(0.38, 0.1, 2.5), 40).stretch(1.9, girth * 1.12, girth)
        roll.paint(
            lambda p: _mix(
                "#E2B364", "#9A4A12", 0.65 + p.z / 6 - abs(p.x) / 3 + 0.2 * sin(p.x * 11)
            )
        )
        whole.add(roll.rough(0.15, 1.5).move(0, 5, girth * 0.85).turn(i * 23).move(y=-3))
    return whole


def egg(colour: str = "#D3A074") -> Part:
    shell = ball(2.25, m.mottled(colour, colour, 1, 0.5, 0.015, 6))
    return shell.warp(lambda p: (p.z * 1.3, p.x * (1 - p.z * 0.05), p.y * (1 - p.z * 0.05))).move(
        z=2.25
    )


def biscuit(outline: Sequence[Point], icing: str = "") -> Part:
    edge = smooth(outline, 0.4, 2, True)
    whole = group(slab(edge, 0.8, m.mottled("#DBA85C", "#B97832", 0.5, 0.8, 0.08), 0.25))
    return whole.add(slab([p * 0.8 for p in edge], 1, m.plain(icing), 0.1)) if icing else whole


def cookie() -> Part:
    dough = cushion(6.6, 6.6, 1.4, m.mottled("#D6A55E", "#A96C2C", 0.6, 0.8, 0.15, 2), 0.85).rough(
        0.3, 1.5
    )
    chips = (
        ball(0.45, m.plain("#2E170C"), 8)
        .rough(0.25, 0.5)
        .move(*polar(0.85 * sqrt(i + 0.3), i * 137), 1.25 - i * 0.04)
        for i in range(8)
    )
    return group(dough, *chips)


def cupcake(icing: str, cherry: bool = False) -> Part:
    swirl = [(*polar(2.3 * (1 - t), t * 1080), 4.7 + t * 3) for t in steps(0, 1, 60)]
    whole = group(
        lathe([(0, 0), (2.3, 0), (3.2, 3.4), (0, 3.4)], m.paper("white"), 0.1, 22, 0.07),
        ball(3.2, m.mottled("#C98F48", "#A2642A", 1, 0.8, 0.1)).stretch(z=0.45).move(z=3.5),
        tube(swirl, steps(1.05, 0.55, 60), m.mottled(icing, icing, 1, 0.55, 0.04, 3), 0).rough(
            0.12, 1
        ),
    )
    return whole.add(ball(1, m.plain("#8E0812", 0.12)).move(z=8.7)) if cherry else whole


def doughnut(icing: str) -> Part:
    top = ring(2.9, 1.62, m.plain(icing, 0.25)).rough(0.22, 1.5).move(z=2.1)
    sprinkles = (
        rod(
            [(-0.3, 0.09), (0.3, 0.09)],
            m.plain(random.choice(["white", "yellow", "sky"])),
            0,
            sides=5,
        )
        .turn(jitter(90))
        .move(*polar(2.9 + jitter(0.6), angle), 3.7)
        for angle in range(0, 360, 12)
    )
    return group(ring(2.9, 1.75, m.mottled("#D9A458", "#BC7C34")).move(z=1.7), top, *sprinkles)


def pie(radius: float = 11) -> Part:
    pastry = m.mottled("#E3B86E", "#B06A26", 0.35, 0.5, 0.08, 2)
    whole = group(
        vessel([(radius - 2, 0), (radius + 0.4, 3)], m.glaze("white"), flutes=28),
        cylinder(radius - 0.8, 0.6, m.mottled("#7E0D18", "#35040C", 1, 0.18, 0.5, 0.9)).move(z=2.4),
    )
    for turn in (0, 90):
        for i, y in enumerate(steps(-radius * 0.66, radius * 0.66, 5)):
            reach = sqrt((radius - 0.7) ** 2 - y**2)
            path = [
                (x, y, 3.3 + 0.22 * cos(x / radius / 0.33 * pi + i * pi + radians(turn * 2)))
                for x in steps(-reach, reach, 30)
            ]
            whole.add(tube(path, 0.95, pastry, 0, flat=0.3).rough(0.15, 2).turn(turn))
    crimp = [
        (*polar(radius - 0.6 + 0.3 * sin(radians(a) * 24), a), 3.4) for a in steps(0, 360, 200)
    ]
    return whole.add(tube(crimp, 0.85, pastry, 0).rough(0.15, 1))


def cake(icing: str, candles: int, wax: str) -> Part:
    cream, radius = m.mottled("#F2E8D2", "#EADBBC", 1, 0.55), 12
    coat = m.mottled(icing, icing, 0.4, 0.28, 0.06, 0.6)
    drips = (
        tube(
            [
                (radius - 0.3, 0, 9.6),
                (radius, 0, 9),
                (radius, 0, 8 - drop),
                (radius, 0, 7.4 - drop),
            ],
            [0.8, 0.6, 0.5, 0.15],
            coat,
        ).turn(a)
        for a in range(0, 360, 9)
        for drop in [random.uniform(0, 3.5)]
    )
    piping = (
        lathe([(1.2, 0), (1.3, 0.7), (0.5, 1.4), (0, 2)], cream, flutes=6, depth=0.25).move(
            *polar(r, a), z
        )
        for r, z, step in ((10.6, 10, 18), (12.2, 0, 12))
        for a in range(0, 360, step)
    )
    lights = [
        group(cylinder(0.42, 7, m.plain(wax)), home.flame().scale(0.85).move(z=7))
        .turn(y=jitter(3))
        .move(x, 3 * (-1) ** i, 10)
        for i, x in enumerate(steps(-7.5, 7.5, candles))
    ]
    sponge = group(
        cylinder(radius, 9.6, cream, 0.5),
        cylinder(radius + 0.15, 1, coat, 0.4).move(z=9.1),
        *drips,
        *piping,
    )
    return group(sponge=sponge, candles=group(*lights))


def cheese() -> Part:
    wedge = slab(
        [(-7, 0), *((r - 7, s) for r, s in (polar(14, a) for a in steps(-22, 22, 8)))],
        5,
        m.mottled("#F0CB5E", "#E8B845", 0.4, 0.45),
        0.25,
    )
    holes = (
        cylinder(r, 0.03, m.paper("#BE8A26"), 0.01).move(x, y, 5)
        for x, y, r in ((4, 2, 0.9), (1, -1, 0.7), (4.5, -2.4, 0.6), (-2, 0.4, 0.5))
    )
    return group(wedge, *holes)


def sandwich() -> Part:
    edge = smooth([(-6, -3), (6, -3), (0, 4.5)], 0.7, loop=True)
    crust, crumb = m.mottled("#B9803C", "#94571F"), m.mottled("#F0E3C2", "#E2CFA2", 1, 0.9, 0.1, 3)
    whole = group(
        slab([p * 1.07 for p in edge], 0.4, m.plain("#DB8C84")).move(z=1.3),
        tube(
            [(p.x, p.y, 1.9) for p in smooth([*edge, edge[0]], passes=2)],
            0.5,
            m.plain("#66A02C"),
            0,
        ).rough(0.6, 0.9),
    )
    for z in (0, 2.2):
        whole.add(
            slab(edge, 1.2, crust, 0.2).move(z=z),
            slab([p * 0.94 for p in edge], 1.26, crumb).move(0, -0.2, z),
        )
    return whole
