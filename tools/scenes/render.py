"""Render with Cycles, develop the result into a JPEG, and draw regions for checking."""

import io
import tempfile
from pathlib import Path

import bpy
import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from .keys import Row

MOST_BYTES = 390_000


def render(percent: int, samples: int) -> Image.Image:
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.resolution_percentage = percent
    cycles = scene.cycles
    cycles.samples, cycles.adaptive_threshold, cycles.adaptive_min_samples = samples, 0.04, 8
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces = 8, 2, 3
    cycles.transmission_bounces, cycles.transparent_max_bounces = 8, 12
    cycles.caustics_reflective = cycles.caustics_refractive = cycles.use_light_tree = False
    cycles.sample_clamp_indirect, cycles.filter_width = 4, 1.3
    cycles.denoising_prefilter = "FAST"
    cycles.denoising_quality = "HIGH" if percent == 100 else "BALANCED"
    scene.view_settings.view_transform = "Filmic"
    scene.view_settings.look = "Medium High Contrast"
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder) / "render.png")
        bpy.ops.render.render(write_still=True)
        with Image.open(scene.render.filepath) as image:
            return image.convert("RGB")


def develop(image: Image.Image) -> bytes:
    """Add a camera's sharpening, vignette and grain, and return the best JPEG that fits."""
    pixels = np.asarray(image.filter(ImageFilter.UnsharpMask(1.2, 45, 1)), dtype=float)
    y, x = np.ogrid[-1 : 1 : image.height * 1j, -1 : 1 : image.width * 1j]
    grain = np.random.default_rng(0).normal(0, 1.6, pixels.shape[:2])
    pixels = pixels * (1.02 - 0.07 * (x**2 + y**2))[..., None] + grain[..., None]
    picture = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    for quality in range(92, 50, -2):
        jpeg = io.BytesIO()
        picture.save(jpeg, "JPEG", quality=quality, optimize=True, progressive=True)
        if jpeg.tell() <= MOST_BYTES:
            return jpeg.getvalue()
    raise ValueError(f"The picture does not fit into {MOST_BYTES} bytes.")


def draw_regions(picture: Path, rows: list[Row]) -> Image.Image:
    with Image.open(picture) as source:
        image = source.convert("RGB")
    boxes: dict[tuple[float, ...], list[str]] = {}
    for row in rows:
        x, y, width, height = (float(row[name]) for name in ("x", "y", "width", "height"))
        corners = np.array([x, y, x + width, y + height]) * (image.size * 2)
        boxes.setdefault(tuple(corners), []).append(row["id"])
    pen = ImageDraw.Draw(image)
    for corners, ids in boxes.items():
        pen.rectangle(corners, outline="cyan")
        pen.text(corners[:2], "\n".join(ids), font_size=13, stroke_width=2, stroke_fill="black")
    return image
