"""Meshes from a few numbers, and the `Part` that moves and groups them."""

import random
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import cos, pi, radians, sin, tau
from typing import Self

import bpy  # isort: skip (bmesh exists only once bpy is loaded)
import bmesh
from mathutils import Euler, Matrix, Vector, noise

from .materials import Material, Rgba, paper

Point = Sequence[float]


class Part:
    """One mesh, or a group of parts. Named members are reached as `part["lid"]`."""

    def __init__(self, mesh: bpy.types.Mesh | None = None) -> None:
        self.object = bpy.data.objects.new("part", mesh)
        bpy.context.scene.collection.objects.link(self.object)
        self.members: list[Part] = []
        self.named: dict[str, Part] = {}

    def __getitem__(self, name: str | int) -> "Part":
        return self.members[name] if isinstance(name, int) else self.named[name]

    def add(self, *parts: "Part", **named: "Part") -> Self:
        for part in (*parts, *named.values()):
            part.object.parent = self.object
            self.members.append(part)
        self.named |= named
        return self

    def meshes(self) -> list[bpy.types.Object]:
        own = [self.object] if self.object.data else []
        return own + [mesh for member in self.members for mesh in member.meshes()]

    def transform(self, matrix: Matrix) -> Self:
        self.object.matrix_basis = matrix @ self.object.matrix_basis
        return self

    def move(self, x: float = 0, y: float = 0, z: float = 0) -> Self:
        return self.transform(Matrix.Translation((x, y, z)))

    def turn(self, z: float = 0, *, x: float = 0, y: float = 0) -> Self:
        """Rotate about the origin by degrees: about x first, then y, then z."""
        return self.transform(Euler([radians(a) for a in (x, y, z)]).to_matrix().to_4x4())

    def scale(self, factor: float) -> Self:
        return self.transform(Matrix.Scale(factor, 4))

    def warp(self, function: Callable[[Vector], Point]) -> Self:
        for vertex in self.object.data.vertices:
            vertex.co = function(vertex.co)
        return self

    def stretch(self, x: float = 1, y: float = 1, z: float = 1) -> Self:
        return self.warp(lambda p: (p.x * x, p.y * y, p.z * z))

    def rough(self, amount: float, size: float = 3) -> Self:
        """Dent the mesh by about `amount`, in lumps of about `size`."""
        shift = Vector((random.uniform(0, 99), 0, 0))
        return self.warp(lambda p: p + noise.noise_vector(p / size + shift) * amount)

    def paint(self, function: Callable[[Vector], Rgba]) -> Self:
        mesh = self.object.data
        layer = mesh.color_attributes.new("paint", "FLOAT_COLOR", "POINT")
        layer.data.foreach_set("color", [c for v in mesh.vertices for c in function(v.co)])
        return self

    def bevel(self, width: float) -> Self:
        modifier = self.object.modifiers.new("bevel", "BEVEL")
        modifier.width, modifier.segments, modifier.harden_normals = width, 4, True
        return self


def group(*parts: Part, **named: Part) -> Part:
    return Part().add(*parts, **named)


def mesh(points: Iterable[Point], faces: Iterable[Sequence[int]], material: Material) -> Part:
    data = bpy.data.meshes.new("mesh")
    data.from_pydata([tuple(point) for point in points], [], list(faces))
    data.shade_smooth()
    data.set_sharp_from_angle(angle=radians(50))
    data.materials.append(material)
    return Part(data)


def skin(rows: Sequence[Sequence[Point]], material: Material, closed: bool = True) -> Part:
    """Join rows of equally many points into a surface."""
    n = len(rows[0])
    faces = [
        (r * n + i, r * n + (i + 1) % n, (r + 1) * n + (i + 1) % n, (r + 1) * n + i)
        for r in range(len(rows) - 1)
        for i in range(n if closed else n - 1)
    ]
    return mesh((point for row in rows for point in row), faces, material)


def steps(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * i / max(1, count - 1) for i in range(count)]


def polar(radius: float, degrees: float) -> tuple[float, float]:
    return radius * cos(radians(degrees)), radius * sin(radians(degrees))


def jitter(amount: float) -> float:
    return random.uniform(-amount, amount)


def smooth(points: Sequence[Point], limit: float = 99, passes: int = 3, loop=False) -> list[Vector]:
    """Round a line's corners, cutting no more than `limit` off each."""
    line = [Vector(point) for point in points]
    for _ in range(passes):
        cut = []
        for a, b in pairwise([*line, line[0]] if loop else line):
            share = min(0.25, limit / max((b - a).length, 1e-6))
            cut += [a.lerp(b, share), b.lerp(a, share)]
        line = cut if loop else [line[0], *cut[1:-1], line[-1]]
        limit /= 2
    return line


def lathe(
    profile: Sequence[Point], material: Material, soft: float = 99,
    flutes: int = 0, depth: float = 0.04, sides: int = 48,
) -> Part:  # fmt: skip
    """Spin (radius, height) points about z."""
    sides = flutes * 8 or sides
    angles = [tau * i / sides for i in range(sides)]
    swell = [(a, 1 + depth * abs(sin(a * flutes / 2))) for a in angles]
    line = smooth(profile, soft) if soft else profile
    return skin(
        [[(r * k * cos(a), r * k * sin(a), z) for a, k in swell] for r, z in line], material
    )


def vessel(side: Sequence[Point], material: Material, wall=0.4, soft: float = 99, **more) -> Part:
    """A hollow lathe; `side` climbs the outside from the foot to the rim."""
    outside = smooth(side, soft, 2)
    inside = [(r - wall, max(z, wall)) for r, z in reversed(outside)]
    return lathe([(0, 0), *outside, *inside, (0, wall)], material, wall / 2, **more)


def cylinder(radius: float, height: float, material: Material, edge=0.12, **more) -> Part:
    return lathe([(0, 0), (radius, 0), (radius, height), (0, height)], material, edge, **more)


def ball(radius: float, material: Material, sides: int = 28) -> Part:
    """A sphere about the origin."""
    arc = [polar(radius, angle) for angle in steps(-90, 90, sides // 2 + 1)]
    return lathe(arc, material, 0, sides=sides)


def ring(radius: float, thickness: float, material: Material) -> Part:
    circle = [polar(thickness, angle) for angle in steps(0, 360, 13)]
    return lathe([(radius + r, z) for r, z in circle], material, 0)


def slab(outline: Sequence[Point], height: float, material: Material, edge: float = 0.1) -> Part:
    """Raise a flat outline."""
    n = len(outline)
    if sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*outline, outline[0]])) < 0:
        outline = outline[::-1]
    points = [(x, y, z) for z in (0, height) for x, y in outline]
    sides = [(i, (i + 1) % n, n + (i + 1) % n, n + i) for i in range(n)]
    part = mesh(points, [range(n - 1, -1, -1), range(n, 2 * n), *sides], material)
    return part.bevel(edge) if edge else part


def oblong(width: float, depth: float, corner: float = 0) -> Sequence[Point]:
    x, y = width / 2, depth / 2
    corners = [(-x, -y), (x, -y), (x, y), (-x, y)]
    return smooth(corners, corner, loop=True) if corner else corners


def star(points: int, outer: float, inner: float) -> list[Point]:
    return [polar(inner if i % 2 else outer, 90 + 180 * i / points) for i in range(2 * points)]


def heart(size: float) -> list[Point]:
    return [
        (
            size * sin(t) ** 3,
            size * (13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) / 16,
        )
        for t in steps(0.25, tau - 0.25, 36)
    ]


def box(width: float, depth: float, height: float, material: Material, edge=0.15) -> Part:
    return slab(oblong(width, depth), height, material, edge)


def tube(
    path: Sequence[Point], radius: float | Sequence[float], material: Material,
    soft: float = 99, sides: int = 12, flat: float = 1,
) -> Part:  # fmt: skip
    """Sweep a circle along a path, with one radius or one for each point."""
    radii = radius if isinstance(radius, Sequence) else [radius] * len(path)
    line = [Vector((*point, r)) for point, r in zip(path, radii, strict=True)]
    line = smooth(line, soft) if soft else line
    rows, up = [], Vector((0.001, 0.002, 1))
    for i, point in enumerate(line):
        ahead = (line[min(i + 1, len(line) - 1)].xyz - line[max(i - 1, 0)].xyz).normalized()
        side = up.cross(ahead).normalized()
        up = ahead.cross(side)
        circle = (polar(point.w, 360 * k / sides) for k in range(sides))
        rows.append([point.xyz + side * a + up * b * flat for a, b in circle])
    return skin([[line[0].xyz] * sides, *rows, [line[-1].xyz] * sides], material)


def rod(profile: Sequence[Point], material: Material, soft: float = 0.3, **more) -> Part:
    """Spin (x, radius) points about x, so that wood grain runs along it."""
    closed = [(0, profile[0][0]), *((r, x) for x, r in profile), (0, profile[-1][0])]
    more.setdefault("sides", 24)
    return lathe(closed, material, soft, **more).warp(lambda p: (p.z, p.x, p.y))


def sheet(width: float, depth: float, material: Material, wrinkle=0.0, cells: int = 60) -> Part:
    """Cloth, paper or ground, with folds up to `wrinkle` high."""
    shift = random.uniform(0, 99)

    def lift(x: float, y: float) -> float:
        fold = 1 - abs(noise.noise((x / 22 + y / 40, y / 11, shift))) * 2
        return 0.03 + wrinkle * max(0, fold) ** 3 * (0.6 + noise.noise((x / 15, y / 15, -shift)))

    across, along = steps(-width / 2, width / 2, cells), steps(-depth / 2, depth / 2, cells)
    return skin([[(x, y, max(0.03, lift(x, y))) for x in across] for y in along], material, False)


def cushion(width: float, depth: float, height: float, material: Material, square=0.3) -> Part:
    """A soft block; a lower `square` gives it sharper corners."""

    def swell(p: Vector) -> Vector:
        power = 2 / square
        q = p / sum(abs(c) ** power for c in p) ** (1 / power)
        return Vector((q.x * width, q.y * depth, (q.z + 1) * height)) / 2

    return ball(1, material, 96).warp(swell)


def _embolden(letters: bpy.types.Mesh, by: float) -> None:
    """Overprint shifted copies: the font's own offset tangles sharp letters such as M."""
    heavy = bmesh.new()
    for i, angle in enumerate(range(0, 360, 60)):
        first = len(heavy.verts)
        heavy.from_mesh(letters)
        bmesh.ops.translate(heavy, verts=heavy.verts[first:], vec=(*polar(by, angle), i * 0.001))
    heavy.to_mesh(letters)
    heavy.free()


def text(words: str, size: float, colour: str = "black", width: float = 999) -> Part:
    """Flat, centred lettering facing +z, shrunk if it is wider than `width`."""
    curve = bpy.data.curves.new("text", "FONT")
    curve.body, curve.size = words, size
    curve.align_x, curve.align_y, curve.space_character = "CENTER", "CENTER", 1.06
    curve.resolution_u, curve.space_line = 4, 0.95
    source = bpy.data.objects.new("text", curve)
    data = bpy.data.meshes.new_from_object(source)
    bpy.data.objects.remove(source)
    data.materials.clear()
    data.materials.append(paper(colour))
    shrink = min(1, width / (2 * max(abs(vertex.co.x) for vertex in data.vertices)))
    _embolden(data, size * 0.016)
    return Part(data).stretch(shrink, shrink)


def wrap(part: Part, radius: float, height: float) -> Part:
    """Bend a flat part round the front of an upright cylinder."""
    return part.warp(
        lambda p: (radius * sin(p.x / radius), -radius * cos(p.x / radius), p.y + height)
    )


def label(words: str, radius: float, middle: float, height: float, ground="cream") -> Part:
    """A paper label on a jar, tin or bottle."""
    band = wrap(sheet(radius * pi * 0.8, height, paper(ground), cells=20), radius + 0.04, middle)
    return group(band, wrap(text(words, height * 0.7, width=radius * 1.75), radius + 0.18, middle))


def spread(parts: Iterable[Part], columns: int, across: float, along: float = 0, twist=12) -> Part:
    """Lay parts out in loose rows about the origin."""
    items = list(parts)
    rows = -(-len(items) // columns)
    for i, part in enumerate(items):
        row, column = divmod(i, columns)
        in_row = min(columns, len(items) - row * columns)
        x, y = (column - (in_row - 1) / 2) * across, ((rows - 1) / 2 - row) * along
        slack = min(twist, 30) / 350 * (abs(across) or abs(along))
        part.turn(jitter(twist)).move(x + jitter(slack), y + jitter(slack))
    return group(*items)


def circle_of(parts: Iterable[Part], radius: float, start: float = 20, twist: float = 20) -> Part:
    items = list(parts)
    for i, part in enumerate(items):
        part.turn(jitter(twist)).move(radius).turn(start + 360 * i / len(items))
    return group(*items)
