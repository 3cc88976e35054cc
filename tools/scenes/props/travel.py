"""Luggage, clothes and holiday things."""

from mathutils import Vector, noise

from .. import materials as m
from ..shapes import (
    Part,
    ball,
    box,
    cushion,
    cylinder,
    group,
    lathe,
    oblong,
    polar,
    ring,
    rod,
    sheet,
    skin,
    slab,
    smooth,
    steps,
    text,
    tube,
)
from . import home


def suitcase(width: float, depth: float, **packed: Part) -> Part:
    """Open, with the lid standing up at the back."""
    hide, lining = m.leather("#8A4E24", "#63341A"), m.cloth("#CDBB98", "#A89270", "stripes", 1.6)

    def half(height: float) -> Part:
        edge = oblong(width, depth, 3)
        levels = ((1, 0), (1, height), (0.97, height), (0.97, 0))
        rim = tube(
            [(x * 0.99, y * 0.99, height) for x, y in [*edge, *edge[:2]]], 0.65, m.leather(), 0
        )
        return group(
            skin([[(x * k, y * k, z) for x, y in edge] for k, z in levels], hide),
            rim,
            slab([p * 0.98 for p in edge], 1, lining),
        )

    front = -depth / 2
    grip = tube(
        [(-7, front, 5), (-6, front - 4.5, 5), (6, front - 4.5, 5), (7, front, 5)], 1, m.leather()
    )
    clasps = (
        box(4, 1.4, 3, m.metal("brass"), 0.3).move(x * width, front - 0.6, 5) for x in (-0.3, 0.3)
    )
    lid = half(4).move(0, depth / 2, -4).turn(x=62).move(0, depth / 2, 8)
    return group(
        case=group(half(8), grip, *clasps),
        lid=lid,
        **{name: part.move(z=1) for name, part in packed.items()},
    )


def shirt(fabric: m.Material) -> Part:
    whole = group(
        cushion(21, 27, 4, fabric, 0.22).rough(0.35, 5),
        box(2.4, 19, 0.3, fabric).move(0, -3.4, 4.1),
    )
    band = [(*polar(4.4, a), 4.7) for a in steps(-60, 240, 16)]
    collar = group(tube(band, 0.5, m.cloth("white"), flat=2.4).move(y=8))
    for side in (-1, 1):
        collar.add(
            slab(
                [(0, 4.6), (side * 4.7, 9), (side * 5.6, 6.5), (side * 3.6, 1)],
                0.4,
                m.cloth("white"),
                0.15,
            ).move(z=4.9)
        )
    buttons = (
        cylinder(0.65, 0.3, m.plain("white", 0.2)).move(0, y, 4.4) for y in steps(1, -10.5, 4)
    )
    return whole.add(collar=collar, buttons=group(*buttons))


def sock(fabric: m.Material) -> Part:
    path = [
        (-10, 0, 0.8),
        (-3, 0, 0.8),
        (4, 0.5, 0.8),
        (6, -2, 0.8),
        (9, -7, 0.8),
        (9.8, -8.6, 0.8),
    ]
    return tube(path, [2.7, 2.7, 3.1, 2.8, 2.7, 1], fabric, flat=0.3, sides=20).rough(0.2, 2)


def straw_hat(band: str) -> Part:
    section = smooth(
        [(15, 0.3), (12, 0.9), (8, 0.6), (7.6, 4), (7, 8.4), (3, 9), (0, 8.6)], passes=4
    )
    plaits = [(r, z + 0.1 * (i % 3 == 0)) for i, (r, z) in enumerate(section)]
    straw = lathe(plaits, m.mottled("#DDC088", "#C4A062", 1.5, 0.6, 0.12, 3.5), 0, 40, 0.008).rough(
        0.5, 11
    )
    return group(straw, band=lathe([(9.3, 1.2), (8.3, 2), (8, 4.2), (7, 4.3)], m.cloth(band), 0.3))


def flip_flop(colour: str, side: int) -> Part:
    outline = [
        (side * x, y)
        for x, y in (
            (-3, -12),
            (3, -12),
            (3.4, -3),
            (5.2, 6),
            (2, 12.5),
            (-4.6, 12.5),
            (-4.4, 4),
            (-2.6, -2),
        )
    ]
    straps = (
        tube(
            [(-side, 7, 1.3), (-side, 6, 3.4), (x * 0.8, 2, 4), (x, -2.5, 1.2)],
            0.75,
            m.plain("white"),
            flat=0.45,
        )
        for x in (-2.7, 2.9)
    )
    return group(
        slab(smooth(outline, loop=True), 1.4, m.mottled(colour, colour, 1, 0.7), 0.3), *straps
    )


def camera() -> Part:
    """Lying on its back."""
    steel, black = m.metal(roughness=0.35), m.mottled("black", "#262626", 1, 0.45, 0.04, 7)
    return group(
        slab(oblong(13.5, 8, 1), 3.6, steel, 0.4),
        box(13.7, 5, 3.75, black, 0.5).move(y=-0.9),
        cylinder(3.2, 5, steel).move(y=-0.6),
        cylinder(2.9, 6.4, m.plain("black"), flutes=24).move(y=-0.6),
        ring(2.4, 0.18, steel).move(0, -0.6, 6.4),
        ball(2, m.plain("#0A1226", 0.03)).stretch(z=0.3).move(0, -0.6, 6.3),
        box(2.4, 1.3, 3.7, m.plain("#0A1226", 0.05)).move(4.4, 2.7),
        *(
            cylinder(r, 1, steel, flutes=12).turn(x=-90).move(x, 4, 1.8)
            for x, r in ((-4.8, 1.1), (-2.2, 0.6), (4.6, 1.2))
        ),
    )


def passport(colour: str) -> Part:
    gold = m.plain("#DDB860")
    globe = (
        ring(2, 0.09, gold).stretch(x, y).move(0, -1, 0.5) for x, y in ((1, 1), (0.5, 1), (1, 0.4))
    )
    return group(
        slab(oblong(9.5, 13, 0.5), 0.5, m.leather(colour, colour)),
        text("PASSPORT", 2, "#EBCB78", 8.2).move(0, 3.7, 0.53),
        *globe,
    )


def wristwatch(strap: str, hour: int) -> Part:
    buckle = tube(
        [(x - 10, y, 0.4) for x, y in [*oblong(2, 2.8, 0.4), (-0.8, -1.4)]], 0.18, m.metal(), 0
    )
    return group(
        slab(oblong(20, 2.3, 0.8), 0.4, m.leather(strap, strap)).turn(90),
        group(buckle).turn(-90),
        cylinder(2.9, 0.8, m.metal()),
        home.dial(2.7, hour, 0, m.metal()).move(z=0.8),
    )


def toothbrush(colour: str) -> Part:
    grip = tube(
        [(-9, 0, 0.6), (-3, 0, 0.7), (3, 0, 0.7), (5.5, 0, 0.5), (9, 0, 0.5)],
        [0.6, 0.95, 0.35, 0.6, 0.6],
        m.plain(colour, 0.2),
        flat=0.7,
    )
    tufts = (
        cylinder(0.2, 1.3, m.plain("white"), 0.04, sides=8).move(x, y, 0.7)
        for x in steps(6, 8.7, 7)
        for y in (-0.4, 0, 0.4)
    )
    return group(grip, *tufts).turn(x=35)


def squeeze_tube(colour: str, words: str = "") -> Part:
    rows = [
        [
            (x, a * (1.4 + (5 - x) * 0.05), b * min(1.4, 0.08 + (x + 6) * 0.15))
            for a, b in (polar(1, angle) for angle in range(0, 360, 18))
        ]
        for x in steps(-6, 5, 45)
    ]
    body = skin(rows, m.painted(0.3, 0.004)).paint(
        lambda p: m.rgba(colour if -3.6 < p.x < 3 else "#DADADA")
    )
    whole = group(
        body,
        rod([(4.9, 1.42), (5.8, 0.6)], m.metal(), 0.1),
        rod([(5.7, 0.95), (7.4, 0.85)], m.plain("black"), 0.1, flutes=10),
    )
    if words:
        whole.add(
            text(words, 2, "white", 6).warp(
                lambda p: (p.x - 0.3, p.y, 0.06 + min(1.4, 0.08 + (p.x + 5.7) * 0.15))
            )
        )
    else:
        body.rough(0.25, 2)
    return whole.move(z=1.3)


def sea_chart(width: float, depth: float) -> Part:
    def colour(p: Vector) -> m.Rgba:
        land = noise.fractal(p.xy.to_3d() / 11 + Vector((3, 1, 0)), 0.9, 2, 5)
        if max(abs(p.x) - width / 2, abs(p.y) - depth / 2) > -0.8:
            return m.rgba("white")
        shade = (
            "#8DBBD0"
            if land < 0
            else "#5C6A58"
            if land < 0.025
            else "#DDD29C"
            if land < 0.25
            else "#9CB474"
        )
        return m.rgba(shade, 0.7 if min(p.x % 5, p.y % 5) < 0.14 else 1)

    chart = sheet(width, depth, m.painted(0.7, 0.004), cells=200).paint(colour)
    return chart.warp(lambda p: (p.x, p.y, 0.05 + abs(p.x / width * 4 % 2 - 1) * 0.9))


def compass() -> Part:
    points = (
        text(letter, 1.6).move(*polar(2.8, 90 - 90 * i), 1.24) for i, letter in enumerate("NESW")
    )
    needles = (
        slab([(-0.5, 0), (0.5, 0), (0, 2.2)], 0.1, m.plain(colour), 0).turn(a).move(z=1.25)
        for colour, a in (("red", -20), ("navy", 160))
    )
    brass = m.metal("brass")
    return group(
        cylinder(4.2, 1.1, brass),
        cylinder(3.8, 1.2, m.paper(), 0.02),
        ring(4, 0.35, brass).move(z=1.3),
        ring(1, 0.2, brass).move(0, 5, 0.5),
        *points,
        *needles,
    )


def teddy(bow: str) -> Part:
    """Sitting."""
    fur, pale = (
        m.mottled(a, b, 1.5, 1, 0.3, 3.5)
        for a, b in (("#B9834A", "#9A6634"), ("#E2C79A", "#D2B080"))
    )
    black = m.plain("black", 0.15)
    whole = group(
        ball(4.8, fur, 60).stretch(1, 0.9, 1.2).rough(0.15, 0.4).move(z=5.4),
        ball(4.2, fur, 60).rough(0.15, 0.4).move(z=13.6),
        ball(1.9, pale).move(0, -3.3, 13),
        ball(0.6, black).move(0, -5, 13.7),
    )
    ribbon = group()
    for side in (-1, 1):
        whole.add(
            ball(1.7, fur).stretch(y=0.55).move(side * 3.3, 0, 17),
            ball(0.42, black).move(side * 1.6, -3.6, 15),
            ball(1.7, fur).stretch(z=2.3).turn(x=-35, y=-side * 28).move(side * 5, -1.6, 7),
            group(ball(2.1, fur).stretch(y=2), ball(1.6, pale).stretch(y=0.5).move(y=-3.7))
            .turn(side * 28)
            .move(side * 3.8, -4.4, 2.1),
        )
        ribbon.add(
            rod([(0, 0.4), (2.8, 1.3)], m.cloth(bow))
            .stretch(y=0.4)
            .turn(90 - side * 90)
            .move(0, -4, 9.8)
        )
    return whole.add(bow=ribbon)
