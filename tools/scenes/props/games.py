"""Board games, cards and party things."""

from collections.abc import Sequence
from math import atan2, cos, sin, tau

from .. import materials as m
from ..shapes import (
    Part,
    ball,
    box,
    cylinder,
    group,
    heart,
    jitter,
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
)
from . import home, kitchen


def chess_piece(kind: str, white: bool) -> Part:
    timber = (
        m.mottled("#EBD6A8", "#D9BC84", 0.4, 0.28, 0.002)
        if white
        else m.mottled("#1C120C", "#2E1C12", 0.4, 0.24, 0.002)
    )
    foot = [(0, 0), (1.7, 0), (1.7, 0.6), (1.3, 0.9), (1.4, 1.3)]
    tops = {
        "pawn": [(0.7, 1.9), (0.5, 3.2), (1.1, 3.4), (0.4, 3.7), (1.05, 4.2), (0.9, 5.2), (0, 5.4)],
        "rook": [(1, 2), (0.9, 4.6), (1.4, 4.9), (1.4, 5.7), (0, 5.7)],
        "bishop": [
            (0.7, 2),
            (0.5, 4.4),
            (1.2, 4.6),
            (0.5, 5),
            (1.15, 5.9),
            (0.2, 7.3),
            (0.4, 7.6),
            (0, 7.9),
        ],
        "king": [(0.9, 2), (0.55, 5.8), (1.4, 6.1), (0.7, 6.6), (1.35, 8.4), (0, 8.8)],
        "knight": [(0, 1.4)],
    }
    whole = group(lathe(foot + tops[kind], timber, 0.35, sides=32))
    if kind == "rook":
        whole.add(
            *(box(0.5, 0.8, 0.9, timber, 0.08).move(1.1, 0, 5.6).turn(a) for a in range(0, 360, 60))
        )
    elif kind == "king":
        whole.add(box(0.55, 0.5, 2.2, timber).move(z=8.6), box(1.7, 0.48, 0.55, timber).move(z=9.6))
    elif kind == "knight":
        head = [
            (-1.2, 1.2),
            (1.3, 1.2),
            (1.6, 4),
            (1, 6.2),
            (0.1, 7.2),
            (-0.2, 6.4),
            (-2.3, 4.9),
            (-1.9, 4),
            (-0.4, 4.4),
            (-1.3, 2.6),
        ]
        whole.add(slab(smooth(head, 0.3, 2, True), 1.3, timber, 0.3).turn(x=90).move(y=0.65))
    return whole


def chessboard(square: float) -> Part:
    squares = (
        box(square, square, 0.1, m.wood("pine" if (x + y) % 2 else "cherry", 0.35), 0).move(
            (x - 3.5) * square, (y - 3.5) * square, 1.6
        )
        for x in range(8)
        for y in range(8)
    )
    return group(box(square * 8 + 4, square * 8 + 4, 1.65, m.wood("walnut", 0.3), 0.4), *squares)


def die(top: int, colour: str = "white") -> Part:
    def pips(count: int) -> Part:
        pairs = [(1, 1), (1, -1), (1, 0)][: count // 2]
        spots = [(side * x, side * y) for x, y in pairs for side in (-1, 1)] + [(0, 0)] * (
            count % 2
        )
        return group(
            *(
                cylinder(0.36, 0.02, m.paper("black"), 0.005, sides=16).move(
                    x * 0.95, y * 0.95, 1.8
                )
                for x, y in spots
            )
        )

    front, side = [n for n in (1, 2, 3) if n not in (top, 7 - top)]
    return group(
        box(3.6, 3.6, 3.6, m.plain(colour, 0.2), 0.4).move(z=-1.8),
        pips(top),
        pips(front).turn(x=90),
        pips(side).turn(y=90),
        pips(7 - side).turn(y=-90),
    ).move(z=1.8)


def playing_card(rank: str) -> Part:
    return group(
        slab(oblong(7, 10, 0.5), 0.05, m.plain("white", 0.5), 0),
        text(rank, 4, "red").move(-1.3, 2.9, 0.08),
        slab(heart(1.9), 0.07, m.paper("red"), 0).move(0.3, -1.2),
    )


def hourglass() -> Part:
    timber, sand = m.wood("cherry"), m.mottled("#E6C98C", "#D4B070", 3, 0.9)
    bulbs = vessel(
        [(2, 0), (3.6, 1.5), (3, 4.6), (0.1, 7), (3, 9.4), (3.6, 12.5), (2, 14)], m.glass(), 0.1
    ).move(z=1)
    posts = (cylinder(0.35, 14, m.metal("brass")).move(*polar(4.2, a), 1) for a in (-30, 90, 210))
    return group(
        cylinder(5, 1.1, timber, 0.3),
        cylinder(5, 1.1, timber, 0.3).move(z=15),
        bulbs,
        *posts,
        lathe([(0, 1.2), (2, 1.2), (3, 2.6), (2.9, 3.4), (0, 5.2)], sand, 0.2),
        lathe([(0.1, 5), (0.1, 8.2), (2.3, 10.3), (0, 10.2)], sand, 0),
    )


def trophy(words: str) -> Part:
    gold = m.metal("brass", 0.18)
    cup = lathe(
        [
            (0, 4),
            (3, 4),
            (0.7, 5.5),
            (0.7, 8),
            (4, 10),
            (4.8, 16),
            (5.2, 17),
            (4.5, 16.5),
            (3.6, 11),
            (0, 10),
        ],
        gold,
        1,
    )
    return group(
        box(9.5, 8, 4.4, m.plain("black", 0.2)),
        cup,
        kitchen.handle(4, 10.5, 15.5, 4, gold),
        kitchen.handle(4, 10.5, 15.5, 4, gold).turn(180),
        plaque=home.card(words, 8.4, 3.8, "#E4CC8A").turn(x=90).move(0, -4.02, 2.2),
    )


def magnifier() -> Part:
    return group(
        ring(4.4, 0.4, m.metal("brass")),
        ball(4.2, m.glass()).stretch(z=0.08),
        rod([(4.6, 0.5), (6.5, 0.5)], m.metal("brass")),
        rod([(6.3, 0.7), (14, 1)], m.plain("black", 0.2), 0.5),
    ).move(z=1)


def present(width: float, depth: float, height: float, wrapping: m.Material, ribbon: str) -> Part:
    satin = m.plain(ribbon, 0.3)
    loops = (
        tube([(0, 0, 0), (3, 0, 3.2), (6, 0, 1.6), (3.5, 0, 0.3), (0, 0, 0)], 0.9, satin, flat=0.12)
        .turn(a)
        .move(z=height)
        for a in (25, 110, 200, 290)
    )
    return group(
        box(width, depth, height, wrapping, 0.2),
        ribbon=group(
            box(width + 0.1, 2, height + 0.06, satin),
            box(2, depth + 0.1, height + 0.08, satin),
            *loops,
        ),
    )


def party_hat(colour: str, second: str) -> Part:
    cone = lathe(
        [(5 * (1 - t), 14 * t) for t in steps(0, 1, 120)], m.painted(0.45, 0.003), 0, sides=120
    )
    cone.paint(
        lambda p: m.rgba(colour if (p.z / 3.5 + atan2(p.y, p.x) / tau) % 1 < 0.6 else second)
    )
    return group(cone, ball(1.3, m.paper(second), 40).rough(0.5, 0.25).move(z=14))


def balloon(colour: str) -> Part:
    shape = [(0, -10.6), (0.9, -10.6), (0.2, -9.6), (4, -7), (8.2, 0), (7, 7), (2.5, 9), (0, 9)]
    string = tube([(jitter(1) * (z < -10), 0, z) for z in range(-10, -50, -6)], 0.07, m.paper())
    return group(string, body=lathe(shape, m.plain(colour, 0.22)))


def bunting(letters: str, colours: Sequence[str], gap: float = 11) -> Part:
    """Lying on its back, ready to hang."""
    reach = gap * (len(letters) - 1) / 2
    flags = group()
    for i, (letter, x) in enumerate(zip(letters, steps(-reach, reach, len(letters)), strict=True)):
        cloth = slab([(-5, 0), (5, 0), (0, -13)], 0.1, m.cloth(colours[i % len(colours)]), 0)
        flags.add(
            group(cloth, text(letter, 6.5, "white").move(0, -3.8, 0.14))
            .turn(x / 5, x=-jitter(3) - 3)
            .move(x, x**2 / 570, 0.4)
        )
    return group(
        tube([(x, x**2 / 570, 0.5) for x in steps(-90, 90, 30)], 0.15, m.paper()), flags=flags
    )


def sweet(colour: str) -> Part:
    twist = [(-3.4, 1.3), (-1.8, 0.2), (-1.2, 1.1), (1.2, 1.1), (1.8, 0.2), (3.4, 1.3)]
    return (
        rod(twist, m.metal(colour, 0.35), 0.4, flutes=7, depth=0.18)
        .stretch(z=0.7)
        .rough(0.12, 0.6)
        .move(z=0.9)
    )


def streamer(colour: str, length: float = 24) -> Part:
    path = [
        (x + 0.5 * sin(x * 2), 1.1 * cos(x * 2) + 2 * sin(x / 4), 1.15 + 1.1 * sin(x * 2))
        for x in steps(-length / 2, length / 2, 160)
    ]
    return skin(
        [[(x + side, y, z) for x, y, z in path] for side in (-0.35, 0.35)], m.plain(colour), False
    )


def toy_car(colour: str) -> Part:
    side = [(-8, 1.4), (8, 1.4), (8, 4.4), (4, 5), (2, 8.2), (-4.5, 8.2), (-6, 5), (-8, 4.6)]
    body = slab(smooth(side, 0.8, loop=True), 6, m.enamel(colour, 0.72), 0.6)
    panes = (
        slab(shape, 6.1, m.plain("#18242E", 0.08), 0.05).move(z=-0.05)
        for shape in (
            [(-0.8, 5.2), (2.8, 5.2), (1.4, 7.4), (-0.8, 7.4)],
            [(-5, 5.2), (-1.5, 5.2), (-1.5, 7.4), (-4, 7.4)],
        )
    )
    wheels = (
        group(
            cylinder(1.9, 1.2, m.plain("black", 0.6), 0.4), cylinder(1, 1.4, m.metal()).move(z=-0.1)
        ).move(x, 1.9, z)
        for x in (-4.8, 4.8)
        for z in (-0.6, 5.4)
    )
    return group(body, *panes, *wheels).turn(x=90).move(y=3)
