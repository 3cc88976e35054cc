"""Walls, and things found in any room."""

import random
from collections.abc import Sequence
from math import cos, pi, radians, sin

from .. import materials as m
from ..shapes import (
    Part,
    ball,
    box,
    cylinder,
    group,
    jitter,
    label,
    lathe,
    polar,
    ring,
    rod,
    sheet,
    slab,
    smooth,
    steps,
    text,
    tube,
    vessel,
)


def tiled_wall(colour: str) -> Part:
    tiles = (
        box(14.7, 7.2, 0.5, m.plain(colour, 0.12), 0.25)
        .turn(x=jitter(0.5), y=jitter(0.4))
        .move(column * 15 + row % 2 * 7.5, row * 7.5 + 3.8, -0.4)
        for row in range(7)
        for column in range(-7, 7)
    )
    return group(*tiles, box(260, 120, 1, m.paper("#8F8A80")).move(0, 50, -1.1))


def brick_wall() -> Part:
    clays = [
        m.mottled(a, "#7A4A38", 0.25, 0.9, 0.15, 1.6) for a in ("#A55A3C", "#8C4630", "#B0785A")
    ]
    bricks = (
        box(21, 6.2, 2, random.choice(clays), 0.4)
        .turn(jitter(0.5))
        .move(column * 22 + row % 2 * 11, row * 7.2 + 3.4, -2 + jitter(0.15))
        for row in range(10)
        for column in range(-6, 6)
    )
    return group(
        *bricks, box(280, 140, 1, m.mottled("#B5AC9B", "#8F8778", 1, 0.9, 0.1)).move(0, 60, -1.5)
    )


def plaster_wall(first: str, second: str) -> Part:
    return box(300, 160, 1, m.mottled(first, second, 0.07, 0.85, 0.03, 1.5)).move(0, 70, -1)


def boarded_wall(material: m.Material) -> Part:
    return group(
        *(box(150, 11.7, 2, material, 0.35).turn(90).move(i * 12, 65, -2) for i in range(-11, 12)),
        box(280, 150, 1, m.paper("black")).move(0, 65, -3),
    )


def dust(width: float, depth: float, colour: str = "#F4F0E6") -> Part:
    return sheet(width, depth, m.powder(colour), cells=2)


def crumbs(count: int, reach: float, size: float, *materials: m.Material) -> Part:
    return group(
        *(
            ball(size * random.uniform(0.4, 1), random.choice(materials), 6)
            .rough(size / 2, size)
            .move(random.gauss(0, reach), random.gauss(0, reach * 0.6), size / 3)
            for _ in range(count)
        )
    )


def hand(length: float, width: float, angle: float, colour: str = "black") -> Part:
    outline = [
        (-width, -length / 6),
        (width, -length / 6),
        (width / 2, length),
        (-width / 2, length),
    ]
    return slab(outline, 0.04, m.paper(colour), 0).turn(-angle)


def dial(radius: float, hour: int, minute: int, rim: m.Material) -> Part:
    """A clock face, lying on its back."""
    r = radius
    numerals = (
        text(str(n), r * 0.27).move(*polar(r * 0.76, 90 - 30 * n), 0.23) for n in range(1, 13)
    )
    return group(
        cylinder(r, 0.2, m.paper("white"), 0.02),
        ring(r, r * 0.07, rim).move(z=0.25),
        *numerals,
        hand(r * 0.45, r * 0.055, hour * 30 + minute / 2).move(z=0.26),
        hand(r * 0.72, r * 0.035, minute * 6).move(z=0.31),
        cylinder(r * 0.06, 0.45, rim),
    )


def alarm_clock(colour: str, hour: int, minute: int) -> Part:
    paint, steel = m.enamel(colour), m.metal()
    clock = group(cylinder(5.6, 4, paint, 0.4).move(z=-4), dial(5.1, hour, minute, steel))
    clock.turn(x=90)
    bell = [(2.7, 6.2), (2.6, 7.6), (1, 8.2), (0.3, 8.2), (0.3, 8.9), (0, 8.9)]
    whole = group(
        clock, tube([(-4, 2, 7.5), (-3, 2, 10.5), (3, 2, 10.5), (4, 2, 7.5)], 0.18, steel)
    )
    for side in (-1, 1):
        whole.add(
            lathe(bell, paint).turn(y=side * 33).move(y=2),
            tube([(0, 2, 0), (side * 3.8, 2, 5.8)], 0.2, steel),
            tube([(side * 2.5, 1, -4), (side * 4.2, 0, -6.8)], 0.3, steel),
        )
    return group(whole.move(z=6.8).turn(x=-10))


def card(words: str, width: float, depth: float, ground: str = "white", ink: str = "black") -> Part:
    size = depth * 0.66 / (words.count("\n") + 1)
    return group(
        box(width, depth, 0.1, m.paper(ground), 0),
        words=text(words, size, ink, width * 0.84).move(z=0.13),
    )


def framed(inner: Part, width: float, height: float, material: m.Material) -> Part:
    for side in (-1, 1):
        inner.add(
            box(width + 1.8, 1.8, 1.3, material, 0.25).move(y=side * height / 2),
            box(height - 1.8, 1.8, 1.3, material, 0.25).turn(90).move(side * width / 2),
        )
    return inner


def chalkboard(words: str, width: float, height: float) -> Part:
    board = card(words, width, height, "#26292A", "white")
    return framed(
        board.add(dust(width, height, "#3C4040").move(z=0.085)), width, height, m.wood("pine")
    )


def propped(part: Part, height: float, lean: float = 72) -> Part:
    """Stand up a flat prop of this height on its lower edge."""
    return part.move(y=height / 2).turn(x=lean)


def book(
    colour: str, title: str = "", width: float = 15, depth: float = 21, thick: float = 3
) -> Part:
    """A book with its spine to the left and its title on the cover."""
    cover = m.cloth(colour)
    whole = group(
        box(width, depth, 0.3, cover, 0.1),
        box(width, depth, 0.3, cover, 0.1).move(z=thick - 0.3),
        box(0.7, depth, thick + 0.02, cover, 0.3).move(-width / 2),
        box(width - 0.6, depth - 0.8, thick - 0.4, m.wood("pine", 0.9, "cream"), 0).move(z=0.2),
    )
    if title:
        whole.add(title=text(title, 4, "#F0DFA8", width * 0.8).move(0, depth / 8, thick + 0.03))
        whole.add(
            *(
                box(width * 0.7, 0.2, 0.02, m.metal("brass"), 0).move(0, y * depth, thick)
                for y in (-0.36, -0.33, 0.38)
            )
        )
    return whole


def book_stack(*books: tuple[str, str]) -> Part:
    """(colour, title) from the bottom up, spines to the front."""
    stack = group()
    for i, (colour, title) in enumerate(books):
        length = 23 - i * 1.2
        spine = text(title, 2.7, "#F6E9BE", length * 0.7).turn(x=90).move(0, -7.9, 1.9)
        bands = (
            box(0.25, 0.1, 3.2, m.metal("brass"), 0).move(x * length, -7.85, 0.3)
            for x in (-0.43, 0.43)
        )
        stack.add(
            group(book(colour, "", 15, length, 3.8).turn(90), spine, *bands)
            .turn(jitter(7))
            .move(jitter(0.8), 0, i * 3.82)
        )
    return stack


def pencil(colour: str, length: float = 16) -> Part:
    end = length / 2
    return group(
        rod([(-end, 0.48), (end - 2.2, 0.48)], m.plain(colour, 0.3), 0.02, sides=6),
        rod([(end - 2.2, 0.44), (end - 0.6, 0.14)], m.wood("pine"), 0),
        rod([(end - 0.6, 0.14), (end, 0.02)], m.plain(colour), 0),
    ).move(z=0.45)


def spectacles(colour: str, dark: bool = False) -> Part:
    """Folded, and lying with the lenses up."""
    frame, whole = m.plain(colour, 0.2), group()
    lens = smooth([(-2.8, 2.2), (2.8, 2.2), (2.5, -2.4), (-2.5, -2.4)], loop=True)
    for side in (-1, 1):
        rim = tube([(x, y, 0) for x, y in [*lens, *lens[:2]]], 0.33, frame, 0)
        pane = slab(lens, 0.1, m.plain("#0C0D10", 0.05) if dark else m.glass(), 0)
        arm = [
            (side * 6, 1.3, 1.5),
            (side * 7.2, 1.4, 1.2),
            (side * 5, 2.4, 0.6),
            (-side * 2, 4.4, 0.5 + side / 5),
            (-side * 4.5, 3.4, 0.3),
        ]
        whole.add(group(rim, pane).move(side * 3.5, 0, 1.5), tube(arm, 0.26, frame))
    return whole.add(tube([(-1, 0.8, 1.5), (0, 1.5, 1.6), (1, 0.8, 1.5)], 0.3, frame))


def door_key(colour: str = "brass") -> Part:
    alloy = m.metal(colour)
    bit = [(3, 0), (3, -1.7), (3.6, -1.7), (3.6, -1), (4.1, -1), (4.1, -1.7), (4.8, -1.7), (4.8, 0)]
    shaft = rod([(-1.6, 0.5), (-0.8, 0.5), (-0.7, 0.3), (5.3, 0.3)], alloy)
    return group(ring(1.4, 0.32, alloy).move(-3), shaft, slab(bit, 0.25, alloy, 0.05)).move(z=0.4)


def coin(colour: str = "brass") -> Part:
    alloy = m.metal(colour, 0.55)
    return group(
        cylinder(1.6, 0.25, alloy, 0.03),
        ring(1.5, 0.1, alloy).move(z=0.25),
        text("10", 1.9, "#4A3A1A").move(z=0.27),
    )


def scissors(colour: str) -> Part:
    whole = group(cylinder(0.35, 0.9, m.metal()))
    for side in (-1, 1):
        blade = slab(
            [(-2.5, -0.4), (0, -0.8), (6, -0.6), (10, 0), (0, 0.7), (-2.5, 0.4)],
            0.2,
            m.metal("#E4E6E8", 0.55),
            0.05,
        )
        loop = ring(1.7, 0.45, m.plain(colour)).stretch(1.4).move(-5, side * 0.7)
        whole.add(group(blade, loop).turn(-side * 19).move(z=0.45 + side * 0.1))
    return whole


def flame() -> Part:
    shape = [(0, 0.3), (0.55, 0.7), (0.4, 1.7), (0, 3)]
    return group(
        cylinder(0.06, 0.6, m.paper("black"), 0.01), lathe(shape, m.glow("#FFB855", 7), sides=12)
    )


def candlestick(height: float, lit: bool = True) -> Part:
    stem = [
        (0, 0),
        (4.2, 0),
        (4.2, 0.7),
        (1, 1.6),
        (0.6, 3),
        (1.6, 4.2),
        (0.5, 5.4),
        (0.8, 7),
        (2.4, 7.6),
        (1.4, 7.9),
        (1.6, 9.5),
        (0, 9.5),
    ]
    wax = cylinder(1.15, height, m.plain("#F0E6CC"), 0.3).rough(0.08, 1).move(z=9)
    top = flame() if lit else cylinder(0.08, 0.9, m.paper("black"), 0.01)
    return group(lathe(stem, m.metal("brass", 0.22), 0.6), wax, top.move(z=9 + height))


def tin(words: str, colour: str, radius: float = 5.5, height: float = 12) -> Part:
    rims = (ring(radius - 0.1, 0.25, m.metal()).move(z=z) for z in (0.25, height))
    lid = group(
        cylinder(radius - 0.3, 0.1, m.metal(roughness=0.4), 0.02), ring(radius - 1, 0.15, m.metal())
    ).move(z=height)
    return group(
        cylinder(radius, height, m.enamel(colour)),
        *rims,
        lid,
        label=label(words, radius, height / 2, height * 0.42),
    )


def holder(material: m.Material, items: Sequence[Part], lean: float = 17) -> Part:
    """A pot with long things, modelled along x from 0, fanned out in it."""
    for item, angle in zip(items, steps(-lean, lean, len(items)), strict=True):
        item.turn(-90, y=-90).turn(y=angle).move(-angle / lean * 2, jitter(1), 0.6)
    return group(pot=vessel([(4.2, 0), (4.6, 1), (4.6, 11)], material), items=group(*items))


def crate(width: float, depth: float, height: float, material: m.Material) -> Part:
    whole = group(box(width, depth, 0.6, material))
    for side in (-1, 1):
        for z in (0.2, height / 2 + 0.2):
            whole.add(box(width, 0.8, height / 2 - 0.4, material).move(0, side * depth / 2, z))
        whole.add(box(depth - 0.8, 1.1, height, material).turn(90).move(side * (width / 2 - 0.6)))
    return whole


def basket(radius: float, height: float, handle: bool = False) -> Part:
    cane, whole = m.mottled("#C59A58", "#8E6130", 0.4, 0.45, 0.01), group()
    for row, z in enumerate(steps(0.4, height, int(height / 0.7))):
        reach = radius * (0.8 + 0.2 * z / height)
        path = [
            (*polar(reach + 0.4 * sin(radians(a) * 13 + row * pi), a), z)
            for a in steps(0, 360, 131)
        ]
        whole.add(tube(path, 0.37, cane, 0, 6))
    for strand in (0, pi):
        rim = [
            (
                *polar(radius + 0.45 * cos(a / 5.73 * 2 + strand), a),
                height + 0.6 + 0.45 * sin(a / 5.73 * 2 + strand),
            )
            for a in steps(0, 360, 200)
        ]
        whole.add(tube(rim, 0.5, cane, 0, 6))
        if handle:
            arch = [
                (
                    radius * cos(t),
                    0.5 * cos(t * 14 + strand),
                    height + radius * sin(t) + 0.5 * sin(t * 14 + strand),
                )
                for t in steps(0, pi, 90)
            ]
            whole.add(tube(arch, 0.55, cane, 0, 8))
    return whole.add(cylinder(radius * 0.8, 0.5, cane))
