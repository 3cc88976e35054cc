"""Fruit and vegetables."""

from math import cos, sin

from .. import materials as m
from ..shapes import Part, ball, group, jitter, lathe, polar, rod, slab, star, steps, tube


def _stalk(z: float, length: float = 1.6, radius: float = 0.13) -> Part:
    return tube(
        [(0, 0, z), (0, 0, z + length * 0.6), (length / 3, 0, z + length)],
        radius,
        m.paper("#4E3A1C"),
    )


def _calyx(radius: float, z: float) -> Part:
    return slab(star(6, radius, radius / 4), 0.12, m.plain("#3C6A22", 0.6), 0).move(z=z)


def apple(green: bool = False) -> Part:
    peel = m.mottled(
        *(("#7FA826", "#A9C040") if green else ("#8F0E14", "#C03A20")), 0.35, 0.27, 0.004
    )
    shape = [(0, 0.7), (1.6, -0.2), (3.4, 1.5), (4.3, 5), (2.4, 7.5), (0.6, 6.6), (0, 5.8)]
    return group(lathe(shape, peel).rough(0.22), _stalk(5.8, 2.2)).turn(x=jitter(12), y=jitter(12))


def pear() -> Part:
    shape = [(0, 0.2), (2.5, -0.2), (4.2, 2.8), (2.9, 5.8), (1.7, 7.4), (1.4, 9.8), (0, 10)]
    return group(
        lathe(shape, m.mottled("#A3AC38", "#BFA340", 0.3, 0.42, 0.03, 7)).rough(0.3),
        _stalk(9.8, 2.4),
    )


def orange() -> Part:
    peel = ball(3.8, m.mottled("#EE7408", "#F28A10", 0.4, 0.36, 0.03, 6)).rough(0.12)
    return group(peel, _calyx(0.4, 3.75)).turn(x=jitter(40), y=jitter(40)).move(z=3.7)


def lemon() -> Part:
    shape = [(-4.4, 0.3), (-3.7, 0.7), (-2.6, 2.6), (0, 3.1), (2.6, 2.6), (3.7, 0.7), (4.6, 0.4)]
    return (
        rod(shape, m.mottled("#F2CB18", "#E8B80E", 0.4, 0.35, 0.03, 6), 9).rough(0.15).move(z=2.9)
    )


def tomato() -> Part:
    shape = [(0, 0), (2.8, 0), (3.7, 2.8), (2.4, 5.4), (0, 4.8)]
    return group(
        lathe(shape, m.plain("#C41A0C", 0.18), flutes=5, depth=0.04),
        _calyx(2, 5.15),
        _stalk(5, 1.1, 0.18),
    )


def strawberry() -> Part:
    flesh = lathe(
        [(0, 0), (1.2, 0.5), (2.2, 3), (1.4, 4.2), (0, 4)],
        m.mottled("#C4101A", "#A30A14", 1, 0.22, 0.1, 3),
        sides=20,
    )
    seeds = (
        ball(0.09, m.plain("#E5C25A"), 4).move(*polar(0.85 + t * 1.22, i * 137), 0.5 + t * 2.4)
        for i, t in enumerate(steps(0, 1, 26))
    )
    leaves = _calyx(2, 0).warp(lambda p: (p.x, p.y, p.z + 4.1 + p.xy.length * 0.3))
    return group(group(flesh, *seeds, leaves).move(z=-2).turn(y=62).move(z=1.8))


def banana() -> Part:
    path = [
        (-9.5, 3.4, 1.7),
        (-8.6, 2.3, 1.7),
        (-5, -0.6, 1.7),
        (0, -1.6, 1.7),
        (5, -0.6, 1.7),
        (8.4, 2.2, 1.7),
        (9.2, 3.4, 1.7),
        (10.2, 5, 1.7),
    ]
    peel = tube(
        path, [0.35, 1.2, 1.85, 1.9, 1.85, 1.3, 0.45, 0.5], m.painted(0.45, 0.03, 1.5), sides=8
    )
    return peel.paint(
        lambda p: m.rgba(
            "#463214" if p.x < -9.2 or p.x > 9.8 else "#A9A52C" if p.x > 8.4 else "#F0C62E"
        )
    )


def grapes() -> Part:
    bloom = m.mottled("#3A1444", "#68407A", 0.6, 0.36, 0.002)
    berries = (
        ball(1.15, bloom, 14)
        .stretch(1.15)
        .turn(jitter(90))
        .move(t * 13 - 6, cos(i * 2.4) * reach, 1.1 + (1 + sin(i * 2.4)) * reach * 0.65)
        for i, t in enumerate(steps(0, 1, 52))
        for reach in [3.8 * (1 - t**1.6) + 0.3]
    )
    return group(
        *berries, tube([(-5, 0, 3.5), (-8, 0, 4), (-10, 1, 3.6)], 0.25, m.paper("#6B6A2C"))
    )


def melon_slice() -> Part:
    whole = group()
    for radius, thick, material in (
        (9, 2.2, m.mottled("#174A1C", "#4C8A34", 0.6, 0.3)),
        (8.6, 2.25, m.plain("#D8E2A8")),
        (7.7, 2.3, m.mottled("#DC2A34", "#EA5450", 0.9, 0.33, 0.08, 4)),
    ):
        whole.add(
            slab([polar(radius, a) for a in steps(180, 360, 30)], thick, material).move(y=4 + thick)
        )
    seeds = (
        ball(0.25, m.plain("black", 0.2), 8)
        .stretch(1.8, 1, 0.4)
        .move(4.5 + jitter(1.2), 0, 2.3)
        .turn(a)
        .move(y=6.2)
        for a in range(200, 350, 16)
    )
    return whole.add(*seeds)


def carrot() -> Part:
    root = rod(
        [(-9, 0.1), (-6, 0.7), (0, 1.3), (5, 1.7), (6, 1)],
        m.mottled("#E86C12", "#D2580E", 1, 0.55, 0.08, 2),
        9,
    ).rough(0.25, 2)
    tops = (
        tube(
            [(5.5, 0, 0), (8, y / 3, 0.3), (11 + jitter(1), y, jitter(1))],
            [0.22, 0.18, 0.3],
            m.plain("#4E8A2A"),
        )
        for y in steps(-1.5, 1.5, 5)
    )
    return group(root, *tops).move(z=1.5)
