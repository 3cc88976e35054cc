"""Turn a stage's details into rows of details.csv, and check them against its geometry."""

import csv
import random
import re
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from .shapes import Part
from .stage import HEIGHT, SENSOR, WIDTH, Detail, Stage

Row = dict[str, str]
CHOICE = re.compile(r"\{(.*?)\|(.*?)\}")
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
LEAST_VISIBLE, LEAST_VISIBLE_IN_STACK = 0.5, 0.1
MARGIN = 0.004
CREDIT = {
    "author": "Facilitator project (computer-rendered; key model-labelled)",
    "licence": "MIT",
    "source": "",
}


def _points(item: bpy.types.Object) -> np.ndarray:
    local = np.empty(len(item.data.vertices) * 3, dtype=np.float32)
    item.data.vertices.foreach_get("co", local)
    matrix = np.array(item.matrix_world)
    return local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]


def _bounds(stage: Stage, *parts: Part) -> tuple[float, float, float, float]:
    """Left, top, right and bottom as fractions of the picture, not yet clipped to it."""
    if not parts:
        return 0, 0, 1, 1
    points = np.vstack([_points(item) for part in parts for item in part.meshes()])
    seen = (points - np.array(stage.eye)) @ np.array(stage.aim)
    zoom = stage.lens / SENSOR / np.maximum(-seen[:, 2], 1)
    u, v = 0.5 + seen[:, 0] * zoom, 0.5 - seen[:, 1] * zoom * WIDTH / HEIGHT
    return u.min(), v.min(), u.max(), v.max()


def _visible_share(stage: Stage, part: Part) -> float:
    """The share of rays aimed at a part that reach it, passing through any glass."""
    own = part.meshes()
    faces = [(item, face) for item in own for face in item.data.polygons]
    aims = random.Random(0).choices(faces, [face.area for _, face in faces], k=40)
    graph = bpy.context.evaluated_depsgraph_get()
    reached = 0
    for item, face in aims:
        target: Vector = item.matrix_world @ face.center
        start, sight = stage.eye, (target - stage.eye).normalized()
        while True:
            hit, place, _, _, struck, _ = stage.scene.ray_cast(graph, start, sight)
            if not hit or struck in own or (place - target).dot(sight) > -0.1:
                reached += 1
                break
            if "see_through" not in struck.data.materials[0]:
                break
            start = place + sight * 0.01
    return reached / len(aims)


def _faults(stage: Stage, detail: Detail) -> Iterator[str]:
    if detail.category == "setting":
        return
    left, top, right, bottom = _bounds(stage, *detail.parts)
    if min(left, top) < 0 or max(right, bottom) > 1:
        yield f"is cropped ({left:.2f}, {top:.2f} to {right:.2f}, {bottom:.2f})"
    parts = detail.parts
    if detail.category == "count":
        parts = parts[0].members if len(parts) == 1 else parts
        if CHOICE.findall(detail.wording)[0][0].lower() != NUMBERS[len(parts)]:
            yield f"counts wrongly: there are {len(parts)}"
    share = min(_visible_share(stage, part) for part in parts)
    if share < (LEAST_VISIBLE_IN_STACK if detail.stacked else LEAST_VISIBLE):
        yield f"is hidden ({share:.0%} visible)"


def faults(stage: Stage) -> list[str]:
    """Name each keyed detail that is cropped, hidden or miscounted."""
    return [f"{detail.id} {fault}" for detail in stage.details for fault in _faults(stage, detail)]


def collisions(stage: Stage) -> list[str]:
    """Name props that cut into each other. Some are meant to, so this is only advice."""
    solids = []
    for prop in stage.props:
        points, faces = [], []
        for item in prop.meshes():
            faces += [[len(points) + i for i in face.vertices] for face in item.data.polygons]
            points += _points(item).tolist()
        left, top, right, bottom = _bounds(stage, prop)
        name = f"({50 * (left + right):.0f}, {50 * (top + bottom):.0f})"
        solids.append((name, BVHTree.FromPolygons(points, faces)))
    return [f"{a}-{b}" for (a, one), (b, other) in combinations(solids, 2) if one.overlap(other)]


def _visible_bounds(stage: Stage, *parts: Part) -> tuple[float, ...]:
    """Bounds for a wall or a cloth, much of which may be hidden or out of the picture."""
    own = {item for part in parts for item in part.meshes()}
    graph = bpy.context.evaluated_depsgraph_get()
    places = []
    for u, v in product(range(0, 101, 4), range(0, 101, 2)):
        sight = (stage.point(u, v) - stage.eye).normalized()
        if stage.scene.ray_cast(graph, stage.eye, sight)[4] in own:
            places.append((u / 100, v / 100))
    return *np.min(places, axis=0), *np.max(places, axis=0)


def rows(stage: Stage) -> Iterator[Row]:
    for detail in stage.details:
        measure = _visible_bounds if detail.category == "setting" and detail.parts else _bounds
        box = np.array(measure(stage, *detail.parts)) + np.array([-1, -1, 1, 1]) * MARGIN
        left, top, right, bottom = box.clip(0, 1).round(3)
        region = {"x": left, "y": top, "width": right - left, "height": bottom - top}
        yield {
            "id": detail.id,
            "category": detail.category,
            "statement": CHOICE.sub(r"\1", detail.wording),
            "twin": CHOICE.sub(r"\2", detail.wording),
        } | {name: f"{value:.3f}" for name, value in region.items()}


def read(path: Path) -> list[Row]:
    if not path.exists():
        return []
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _replace(path: Path, photo: str, new: list[Row]) -> None:
    table = [row for row in read(path) if row["photo"] != photo]
    table += [{"photo": photo} | row for row in new]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(table[-1]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(sorted(table, key=lambda row: row["photo"]))


def write(stage: Stage, picture: Path) -> None:
    """Replace one picture's rows in the details.csv and credits.csv beside it."""
    _replace(picture.with_name("details.csv"), picture.name, list(rows(stage)))
    _replace(picture.with_name("credits.csv"), picture.name, [CREDIT])
