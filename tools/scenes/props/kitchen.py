"""Crockery and utensils."""

from math import exp, sin

from mathutils import noise

from .. import materials as m
from ..shapes import (
    Part,
    box,
    cushion,
    cylinder,
    group,
    label,
    lathe,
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
    vessel,
    wrap,
)
from . import home


def plate(radius: float, colour: str = "white", **on: Part) -> Part:
    r = radius
    section = [
        (0, 0),
        (r * 0.65, 0),
        (r, 1.3),
        (r, 1.7),
        (r * 0.76, 1.1),
        (r * 0.66, 0.4),
        (0, 0.4),
    ]
    return group(
        dish=lathe(section, m.glaze(colour), 0.4),
        **{name: part.move(z=0.5) for name, part in on.items()},
    )


def bowl(radius: float, height: float, colour: str) -> Part:
    side = [
        (radius * 0.5, 0),
        (radius * 0.55, 0.5),
        (radius * 0.92, height * 0.35),
        (radius, height),
    ]
    return vessel(side, m.glaze(colour), 0.5)


def handle(x: float, low: float, high: float, reach: float, material: m.Material) -> Part:
    path = [
        (x - 0.2, 0, high - 0.4),
        (x + reach, 0, high + 0.6),
        (x + reach * 1.1, 0, low + 1.4),
        (x - 0.3, 0, low),
    ]
    return tube(path, 0.6, material, flat=0.75)


def mug(colour: str, drink: str = "#2A1408", words: str = "") -> Part:
    china = m.glaze(colour)
    whole = group(
        vessel([(3.7, 0), (4.2, 0.5), (4.2, 9)], china, soft=0.4),
        handle(4.1, 2, 7.6, 3.2, china),
        cylinder(3.85, 7, m.plain(drink, 0.06), 0.02).move(z=0.8),
    )
    return whole.add(wrap(text(words, 3, width=7), 4.28, 4.5)) if words else whole


def teacup(colour: str) -> Part:
    china = m.glaze(colour)
    cup = group(
        vessel([(2.2, 0), (4.2, 1.5), (4.7, 6)], china, 0.25),
        handle(4.3, 2, 5.4, 2.4, china),
        cylinder(4.3, 0.1, m.plain("#6E2E0A", 0.06), 0.02).move(z=4.7),
    )
    return plate(7.5, colour, cup=cup)


def teapot(colour: str) -> Part:
    china = m.glaze(colour)
    return group(
        lathe([(0, 0), (5, 0), (5, 0.5), (8.6, 3.5), (8.2, 9), (4.4, 11.6), (0, 11.6)], china),
        lathe([(4.3, 11.3), (4.5, 12), (2.5, 13), (0.5, 13.2), (1.5, 14.6), (0, 15.2)], china),
        tube(
            [(-6.5, 0, 4), (-11, 0, 5), (-11.5, 0, 10), (-14, 0, 11.6)], [2.3, 1.6, 1, 0.7], china
        ),
        handle(7.2, 3.4, 9.6, 6, china),
    )


def jug(colour: str) -> Part:
    china = m.glaze(colour)
    body = vessel([(4.4, 0), (6.6, 3), (6.2, 9), (3.9, 13), (4.9, 17)], china, sides=72)
    body.warp(
        lambda p: (p.x - (p.x < 0) * max(0, p.z - 13.5) * 0.55 * exp(-(p.y**2) / 3), p.y, p.z)
    )
    return group(
        body,
        handle(5.2, 6, 15, 4.6, china).turn(y=-3),
        cylinder(3.9, 0.1, m.plain("white", 0.1), 0.02).move(z=14),
    )


def jar(words: str, filling: str, lid: m.Material, height: float = 9) -> Part:
    body = lathe(
        [(0, 0), (3.8, 0), (3.8, height - 1.2), (3.1, height - 0.6), (3.1, height), (0, height)],
        m.mottled(filling, filling, 1, 0.06, 0.001),
        0.6,
    )
    return group(
        body,
        lid=cylinder(3.5, 1.3, lid, 0.2).move(z=height - 0.2),
        label=label(words, 3.8, height * 0.43, 3.8),
    )


def bottle(tint: str, words: str) -> Part:
    body = vessel(
        [(3.5, 0), (3.8, 0.6), (3.8, 14), (3.6, 16.5), (1.4, 20), (1.3, 25.5)],
        m.glass(tint),
        0.3,
        1.5,
    )
    return group(
        body,
        cylinder(1.05, 3, m.mottled("tan", "brown", 3)).move(z=24),
        label=label(words, 3.8, 8.5, 6.5),
    )


def tumbler(drink: str, straw: str = "") -> Part:
    whole = group(
        vessel([(2.8, 0), (3.6, 10.5)], m.glass(), 0.18),
        lathe([(0, 0.5), (2.6, 0.5), (3.17, 8), (0, 8)], m.plain(drink, 0.1), 0.05),
    )
    if straw:
        whole.add(straw=tube([(-1, 0, 1), (2.4, 0, 14), (5.5, 0, 15.5)], 0.4, m.plain(straw), 0.6))
    return whole


def board(width: float, depth: float, kind: str = "oak", **on: Part) -> Part:
    x, y = width / 2, depth / 2
    outline = [(-x, -y), (x, -y), (x, -1.8), (x + 8, -2.2), (x + 8, 2.2), (x, 1.8), (x, y), (-x, y)]
    return group(
        slab(smooth(outline, 1.5, loop=True), 1.6, m.wood(kind), 0.25),
        **{name: part.move(z=1.6) for name, part in on.items()},
    )


def rolling_pin() -> Part:
    half = [(11, 2.7), (11.2, 0.8), (13, 0.8), (17, 1.5), (19, 1)]
    return rod([(-x, r) for x, r in reversed(half)] + half, m.wood("pine"), 0.5).move(z=2.7)


def spoon(material: m.Material, length: float = 24) -> Part:
    """Lies along x from 0."""
    scoop = lathe(
        [(0, 0), (2, 0.1), (2.7, 1.1), (2.3, 1.1), (1.6, 0.5), (0, 0.4)], material
    ).stretch(1.4)
    return group(
        scoop.move(length - 3.6), rod([(0, 0.45), (length - 6.6, 0.45)], material).move(z=0.65)
    )


def fork() -> Part:
    steel = m.metal(roughness=0.33)
    grip = slab(
        smooth(
            [
                (-9, -0.9),
                (2, -0.3),
                (3.5, -1.3),
                (5.4, -1.3),
                (5.4, 1.3),
                (3.5, 1.3),
                (2, 0.3),
                (-9, 0.9),
            ],
            0.6,
            loop=True,
        ),
        0.35,
        steel,
    )
    return group(
        grip,
        *(
            tube([(5, y, 0.2), (7, y, 0.2), (9.5, y, 0.8)], [0.25, 0.22, 0.1], steel)
            for y in steps(-1.05, 1.05, 4)
        ),
    )


def knife(colour: str = "black") -> Part:
    blade = slab(
        [(0, 1.2), (11, 1.2), (15, 0.7), (12.5, -0.8), (8, -1.7), (0, -1.8)],
        0.15,
        m.metal(roughness=0.38),
        0.05,
    )
    rivets = (cylinder(0.25, 1.44, m.metal(), 0.03).move(x, 0.2) for x in (-2, -5, -8))
    return group(blade.move(z=0.5), box(10, 2.1, 1.4, m.plain(colour), 0.5).move(-5, 0.2), *rivets)


def whisk(colour: str) -> Part:
    loop = [
        (0, 0.4, 0),
        (6, 1.6, 0),
        (12, 3.9, 0),
        (15.5, 1.6, 0),
        (15.5, -1.6, 0),
        (12, -3.9, 0),
        (6, -1.6, 0),
        (0, -0.4, 0),
    ]
    wires = (tube(loop, 0.11, m.metal(), sides=6).turn(x=angle) for angle in range(0, 180, 36))
    return (
        group(*wires, grip=rod([(-11, 1.2), (0, 0.9)], m.plain(colour), 0.5)).turn(y=-5).move(z=2.2)
    )


def scales(colour: str, **load: Part) -> Part:
    body = slab(
        smooth([(-8, 0), (8, 0), (6.6, 15), (-6.6, 15)], 1.5, loop=True), 10, m.enamel(colour), 0.8
    )
    marks = (
        box(0.12, 0.7, 0.02, m.paper("black"), 0).move(0, 4.5, 0.22).turn(a)
        for a in range(0, 360, 15)
    )
    numerals = (text(str(n), 1.7).move(*polar(3.2, 90 - 60 * n), 0.23) for n in range(6))
    face = group(
        cylinder(5.3, 0.2, m.paper(), 0.02),
        ring(5.3, 0.35, m.metal()),
        *marks,
        *numerals,
        home.hand(4.4, 0.22, 120, "red").move(z=0.3),
        text("kg", 1.2).move(0, -1.3, 0.23),
    )
    return group(
        body=group(body, face.move(0, 7.6, 10)).turn(x=90).move(y=5),
        stem=cylinder(1.2, 2, m.metal()).move(z=15),
        pan=vessel([(5, 0), (8, 0.6), (9.5, 2.8)], m.metal("brass"), 0.2).move(z=16.6),
        **{name: part.move(z=16.9) for name, part in load.items()},
    )


def paper_bag(words: str, filling: m.Material) -> Part:
    rows = [
        [(x * (1 + 0.05 * sin(z / 6)), y, z) for x, y in smooth(oblong(15, 10), 1, 4, True)]
        for z in steps(0, 20, 12)
    ]
    kraft = m.mottled("#BE9560", "#B08653", 0.3, 0.85, 0.02, 4)
    bag = skin(rows, kraft).warp(
        lambda p: p + noise.noise_vector(p / 2.5) * (0.12 + max(0, p.z - 15) * 0.16)
    )
    bag.object.data.shade_flat()
    heap = cushion(13.4, 8.2, 7, filling, 0.5).rough(0.9, 2).move(z=11.5)
    return group(
        bag, heap, label=home.card(words, 12, 7, "white", "navy").turn(x=90).move(0, -5.4, 9.5)
    )


def tray(width: float, depth: float, **on: Part) -> Part:
    iron = m.metal("iron", 0.45)
    edge = oblong(width, depth, 2)
    rim = tube([(x, y, 0.8) for x, y in [*edge, *edge[:2]]], 0.55, iron, 0)
    return group(
        slab(edge, 0.4, iron), rim, **{name: part.move(z=0.4) for name, part in on.items()}
    )
