"""Preview, render, key or check the starter deck's pictures: `python -m tools.scenes --help`."""

import argparse
import importlib
import pkgutil
import random
import sys
from pathlib import Path

import bpy
from mathutils import noise

from . import keys, pictures, render
from .stage import Stage

ROOT = Path(__file__).resolve().parents[2]


def build(name: str) -> Stage:
    bpy.data.batch_remove(list(bpy.data.objects))
    random.seed(name)
    noise.seed_set(1)
    stage = importlib.import_module(f"{pictures.__name__}.{name.replace('-', '_')}").build()
    bpy.context.view_layer.update()
    return stage


def main() -> int:
    names = [module.name.replace("_", "-") for module in pkgutil.iter_modules(pictures.__path__)]
    parser = argparse.ArgumentParser(prog="python -m tools.scenes")
    parser.add_argument("mode", choices=["preview", "final", "key", "draw-regions"])
    parser.add_argument("name", choices=names)
    parser.add_argument("--deck", type=Path, default=ROOT / "photos" / "starter")
    parser.add_argument("--scratch", type=Path, default=ROOT / "output" / "scenes")
    parser.add_argument("--samples", type=int, default=16, help="for a final picture")
    options = parser.parse_args()
    picture = options.deck / f"{options.name}.jpg"
    options.scratch.mkdir(parents=True, exist_ok=True)

    if options.mode == "draw-regions":
        table = keys.read(picture.with_name("details.csv"))
        rows = [row for row in table if row["photo"] == picture.name]
        render.draw_regions(picture, rows).save(options.scratch / f"{options.name}-regions.png")
        return 0

    stage = build(options.name)
    faults = keys.faults(stage)
    print(f"{options.name}: {len(stage.details)} details", *faults, sep="\n  ")
    if options.mode == "preview":
        print("  props that touch:", *keys.collisions(stage))
        (options.scratch / picture.name).write_bytes(render.develop(render.render(50, 6)))
    elif not faults:
        if options.mode == "final":
            picture.write_bytes(render.develop(render.render(100, options.samples)))
        keys.write(stage, picture)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
