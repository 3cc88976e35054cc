"""A painter's and an inventor's things."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, radians, sin

from mathutils import Vector, noise

from .. import materials as m
from ..shapes import (
    Part,
    Point,
    ball,
    box,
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
    spread,
    steps,
    text,
    tube,
    vessel,
)
from . import home


def landscape(width: float, height: float) -> Part:
    """An oil painting of a cottage, trees and the sun, lying on its back."""

    def colour(p: Vector) -> m.Rgba:
        x, y, _ = p + noise.noise_vector(p * 0.9) * 0.4
        stroke = 1 + noise.noise((x / 3, y * 1.6, 0)) * 0.55
        if y < -5 + 1.5 * sin(x / 6 + 2):
            return m.rgba("#B4B040", stroke)
        if y < -1 + 2 * sin(x / 5):
            return m.rgba("#6A9848", stroke)
        return m.rgba("#C4DCE4" if y + stroke * 9 < 13 else "#74A8D6", stroke**0.5)

    def daub(outline: Sequence[Point], shade: str, layer: int = 1) -> Part:
        edge = smooth(outline, 0.5, loop=True)
        return slab(edge, 0.05 + layer * 0.03, m.mottled(shade, shade, 1, 0.5, 0.12, 1.4), 0).warp(
            lambda p: p + noise.noise_vector(p.xy.to_3d()).xy.to_3d() * 0.3
        )

    disc = [polar(1, a) for a in range(0, 360, 20)]
    trees = (
        group(
            daub(oblong(0.9, 5), "brown"),
            daub([(x * 2.3, y * 3.3 + 4) for x, y in disc], "#24542C", 2),
        ).move(x, y)
        for x, y in ((3, -5), (8.4, -3.5), (13.6, -6))
    )
    house = group(
        daub(oblong(9, 6), "white"),
        daub([(-5.6, 2.8), (5.6, 2.8), (3.4, 6.6), (-3.4, 6.6)], "red", 2),
        daub(oblong(1.9, 3.8), "navy", 2).move(-1.8, -1.1),
        daub(oblong(2, 2), "navy", 2).move(2, 0.2),
    )
    return group(
        box(width, height, 1.6, m.cloth("white")).move(z=-1.6),
        sheet(width, height, m.painted(0.5, 0.06, 2), cells=170).paint(colour),
        house=house.move(-8, -5),
        trees=group(*trees),
        sun=daub([(x * 2.8, y * 2.8) for x, y in disc], "yellow").move(-11, 7.5),
    )


def easel(canvas: Part, height: float) -> Part:
    timber = m.wood("oak")
    legs = (
        box(height + 9, 2.2, 1.5, timber).turn(90 + side * 8).move(side * 9, height / 2 + 4.5, -3.2)
        for side in (-1, 1)
    )
    front = group(
        *legs,
        box(40, 1.6, 5, timber).move(0, 4.2, -2.6),
        box(8, 1.6, 3.4, timber).move(0, height + 5.8, -2.4),
        canvas.move(y=5 + height / 2),
    )
    return group(front.turn(x=72), tube([(0, 12, height), (0, 20, 0)], 0.9, timber))


def artists_brush(colour: str, tip: str, length: float = 24) -> Part:
    """Lies along x from 0."""
    end = length - 6
    return group(
        rod([(0, 0.2), (end * 0.7, 0.55), (end, 0.45)], m.plain(colour, 0.25), 9),
        rod([(end, 0.48), (end + 2.8, 0.42)], m.metal(), 0.05),
        tip=rod(
            [(end + 2.7, 0.42), (end + 4, 0.9), (length, 0.08)],
            m.plain(tip, 0.5),
            9,
            flutes=8,
            depth=0.15,
        ),
    )


def palette(colours: Sequence[str]) -> Part:
    outline = smooth(
        [(-16, -6), (-14, 9), (2, 12), (16, 7), (16, -3), (9, -3), (8, -7), (11, -10), (-3, -12)],
        loop=True,
    )
    blobs = (
        tube(
            [(*polar(1.4 * (1 - t), t * 600), 0.9 + t * 0.9) for t in steps(0, 1, 24)],
            steps(0.9, 0.3, 24),
            m.plain(c, 0.22),
            0,
        )
        .rough(0.3, 1)
        .move(11.6 * cos(radians(a)) - 0.6, 7.6 * sin(radians(a)))
        for c, a in zip(colours, steps(35, 225, len(colours)), strict=True)
    )
    smears = (
        home.dust(11, 8, c).move(x, y, 0.5 + i * 0.01)
        for i, (c, x, y) in enumerate((("sky", -3, -1), ("#8CA840", 1, -5), ("cream", 3, 1)))
    )
    return group(
        slab(outline, 0.5, m.wood("cherry", 0.3)),
        *smears,
        blobs=group(*blobs),
    )


def mannequin() -> Part:
    """A wooden figure with one arm raised."""
    timber = m.mottled("#DDB880", "#C89C60", 0.4, 0.4, 0.004)

    def limb(*joints: Point) -> Part:
        bones = (
            tube(
                [a, Vector(a).lerp(b, 0.2), Vector(a).lerp(b, 0.85), b],
                [0.5, 1.25, 0.85, 0.4],
                timber,
            )
            for a, b in pairwise(joints)
        )
        return group(
            *bones,
            *(ball(0.85, timber).move(*joint) for joint in joints),
            ball(0.9, timber).stretch(0.9, 1.6, 1.1).move(*joints[-1]).move(y=-0.7),
        )

    return group(
        cylinder(4.6, 1.4, timber, 0.3),
        ball(1.8, timber).stretch(z=1.35).move(z=28.6),
        ball(1.5, timber).move(z=19),
        ball(0.8, timber).move(z=26),
        lathe([(0, 19.5), (2, 19.5), (3.2, 25), (0, 26)], timber, 1).stretch(y=0.65),
        lathe([(0, 15), (2.7, 15), (1.9, 18.5), (0, 18.5)], timber, 0.8).stretch(y=0.7),
        limb((-1.4, 0, 15), (-2, -0.5, 8.5), (-2, 0, 2.2)),
        limb((1.4, 0, 15), (2, -0.5, 8.5), (2.2, 0, 2.2)),
        limb((-3.4, 0, 24.4), (-5, 0, 19.6), (-4.8, -1, 14.8)),
        limb((3.4, 0, 24.4), (7.4, 0, 26.6), (7.8, 0, 31.6)),
    )


def paintbox(colours: Sequence[str]) -> Part:
    pans = spread(
        [
            group(ring(1.7, 0.2, m.plain("white")), cylinder(1.6, 0.15, m.plain(c, 0.3), 0.03))
            for c in colours
        ],
        len(colours) // 2,
        4.2,
        4.2,
        0,
    )
    return group(
        slab(oblong(len(colours) * 2.1 + 2, 10.5, 1), 1.2, m.enamel("white"), 0.3),
        pans=pans.move(z=1.2),
    )


def gear(radius: float, teeth: int, alloy: str = "brass") -> Part:
    finish = m.metal(alloy, 0.42)
    edge = [
        polar(radius - drop, 360 * (i + shift) / teeth)
        for i in range(teeth)
        for shift, drop in ((0, 0.9), (0.15, 0), (0.4, 0), (0.55, 0.9))
    ]
    rows = [
        [(*Vector(p).normalized() * radius * 0.62, z) for p in edge]
        if inner
        else [(*p, z) for p in edge]
        for inner, z in ((0, 0), (0, 0.7), (1, 0.7), (1, 0))
    ]
    spokes = (
        box(radius * 0.55, radius * 0.16, 0.55, finish, 0.05).move(radius * 0.42).turn(a)
        for a in range(0, 360, 72)
    )
    return group(skin(rows, finish), *spokes, ring(radius * 0.16, 0.4, finish).move(z=0.5))


def light_bulb(lit: bool = False) -> Part:
    globe = lathe(
        [(1.3, 2.6), (1.5, 4.2), (3.3, 6.6), (3, 10), (0, 10.8)],
        m.glow("#FFD68A", 5) if lit else m.plain("#F4F4F0", 0.08),
    )
    thread = [(1.35 - i % 2 * 0.18, z) for i, z in enumerate(steps(0.6, 2.8, 10))]
    globe.object.visible_shadow = not lit
    return group(globe, lathe([(0, 0), (0.6, 0), *thread], m.metal(roughness=0.4), 0))


def robot(colour: str) -> Part:
    paint, steel = m.enamel(colour), m.metal(roughness=0.38)
    buttons = (
        ball(0.8, m.plain(c, 0.2)).move(x, -3.6, 10)
        for x, c in ((-2.6, "red"), (0, "yellow"), (2.6, "white"))
    )
    whole = group(
        box(10, 7, 10, paint, 0.6).move(z=8),
        cylinder(1.6, 1.5, steel).move(z=18),
        box(7.6, 6, 6, paint, 0.7).move(z=19),
        home.card("||||||", 4.4, 1.2).turn(x=90).move(0, -3, 20.5),
        cylinder(0.15, 3, steel).move(z=25),
        ball(0.7, m.plain("red")).move(z=28),
        badge=home.card("R-5", 7.4, 4.4, "cream").turn(x=90).move(0, -3.5, 14.5),
        buttons=group(*buttons),
    )
    for side in (-1, 1):
        wrist = (side * 8, -2, 22) if side < 0 else (side * 7, -3, 9.5)
        claw = tube(
            [(1.3 * cos(t), 0, side * -1.3 * (1 + sin(t))) for t in steps(2.2, 7.2, 10)],
            0.4,
            m.plain("red"),
        ).move(*wrist)
        whole.add(
            box(3, 3.4, 7, steel, 0.3).move(side * 2.5, 0, 1.5),
            box(4, 6, 2, m.enamel("red"), 0.5).move(side * 2.5, -0.8),
            tube([(side * 5, 0, 16), (side * 8.4, 0, 15.5), wrist], 1, steel),
            claw,
            group(ring(1.1, 0.25, steel), ball(1, m.glow("#FFC030", 1)).stretch(z=0.4))
            .turn(x=90)
            .move(side * 1.8, -3, 23),
        )
    return whole


def rocket(fins: str) -> Part:
    blades = (
        slab([(2, 3), (6.5, 0), (6.5, 4), (3, 10)], 0.4, m.enamel(fins)).turn(a, x=90)
        for a in (0, 90, 180)
    )
    portholes = (
        group(ring(1.2, 0.28, m.metal("brass")), ball(1.15, m.plain("navy", 0.1)).stretch(z=0.3))
        .turn(x=90)
        .move(0, -3.85, z)
        for z in (11, 15.5)
    )
    return group(
        lathe([(0, 2.5), (2.2, 2.5), (4, 10), (3.8, 17), (2.6, 21)], m.enamel("white", 0.7)),
        nose=lathe([(2.65, 21), (1.6, 24.5), (0, 27.5)], m.enamel(fins)),
        fins=group(*blades),
        portholes=group(*portholes),
    )


def flask(liquid: str) -> Part:
    return group(
        vessel([(4.6, 0), (4.9, 0.8), (1.5, 9.5), (1.5, 13), (1.9, 13.4)], m.glass(), 0.14, 0.6),
        lathe([(0, 0.3), (4.4, 0.3), (4.5, 0.9), (2.85, 5.3), (0, 5.3)], m.plain(liquid, 0.1), 0.1),
    )


def battery() -> Part:
    return group(
        rod([(-4.2, 1.4), (1.4, 1.4)], m.plain("blue", 0.25), 0.1),
        rod([(1.4, 1.4), (4.2, 1.4)], m.plain("yellow", 0.25), 0.1),
        rod([(-4.35, 1.2), (4.3, 1.2), (4.3, 0.55), (5.2, 0.55)], m.metal(roughness=0.5), 0.1),
        text("+", 3.2).move(2.8, 0, 1.42),
        text("1.5V", 2, "white").move(-1.4, 0, 1.42),
    ).move(z=1.4)


def magnet() -> Part:
    outline = [
        (5, -4),
        *(polar(5, a) for a in steps(0, 180, 20)),
        (-5, -4),
        (-2.4, -4),
        *(polar(2.4, a) for a in steps(180, 0, 20)),
        (2.4, -4),
    ]
    return group(
        slab(outline, 1.6, m.enamel("red"), 0.15),
        *(box(2.6, 2.4, 1.6, m.metal(roughness=0.45)).move(x, -5.2) for x in (-3.7, 3.7)),
    )


def blueprint(title: str) -> Part:
    """A drawing of a bicycle."""
    chalk = m.paper("white")

    def line(*points: Point) -> Part:
        return tube([(x, y, 0) for x, y in points], 0.16, chalk, 0.05, 6, 0.2)

    wheels = (
        group(
            *(line(*(polar(r, a) for a in steps(0, 360, 40))) for r in (5.6, 5)),
            *(line((0, 0), polar(5, a)).stretch(z=0.5) for a in range(0, 360, 45)),
        ).move(x, -3)
        for x in (-9, 9)
    )
    frame = group(
        line((-9, -3), (-1, -3), (6, 4), (-4, 4), (-9, -3)),
        line((-1, -3), (-4.8, 6), (-6.5, 6), (-2.5, 6)),
        line((9, -3), (5.2, 6.6), (8, 7)),
    )
    grid = (
        box(w, d, 0.01, m.paper("#4C7CBC"), 0).move(x, y, 0.06)
        for w, d, x, y in [(0.08, 28, x, 0) for x in range(-18, 19, 3)]
        + [(39, 0.08, 0, y) for y in range(-12, 13, 3)]
    )
    return group(
        box(41, 30, 0.06, m.paper("#1F4E96"), 0),
        *grid,
        drawing=group(*wheels, frame).move(0, -2, 0.1),
        title=text(title, 4.6, "white").move(0, 10, 0.1),
    )


def meter(colour: str, reading: str) -> Part:
    marks = (
        box(0.2, 0.6, 0.02, m.paper(), 0).move(0, 3.3, 2.8).turn(a).move(y=-2.4)
        for a in range(-120, 121, 24)
    )
    return group(
        slab(oblong(10.5, 17, 1.5), 2.6, m.plain(colour), 0.6),
        box(8.8, 15, 2.8, m.plain("#26282A"), 0.2),
        *marks,
        group(cylinder(2.5, 3.4, m.plain("black")), box(0.9, 5, 4, m.plain("grey"), 0.3))
        .turn(35)
        .move(y=-2.4),
        display=home.card(reading, 8, 4.8, "#B8C4A8").move(0, 4.6, 2.8),
    )
