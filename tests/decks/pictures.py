"""Small drawn pictures whose corners tell which way up they are."""

import io
import random

from PIL import Image, ImageDraw

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 180, 60), (30, 60, 220), (240, 220, 40)
UPRIGHT = [RED, GREEN, BLUE, YELLOW]


def quadrants(size=(120, 80)):
    image = Image.new("RGB", (2, 2))
    image.putdata(UPRIGHT)
    return image.resize(size, Image.Resampling.NEAREST)


def scene(seed, size=(1200, 800)):
    """A different picture for every seed."""
    rng = random.Random(seed)
    image = Image.new("RGB", size, tuple(rng.choices(range(256), k=3)))
    draw = ImageDraw.Draw(image)
    for _ in range(12):
        x, y, side = rng.randrange(size[0]), rng.randrange(size[1]), size[0] // 6
        draw.ellipse((x - side, y - side, x, y), tuple(rng.choices(range(256), k=3)))
    return image


def encoded(image, kind="JPEG", **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def write_scenes(folder, *names, first_seed=0):
    folder.mkdir(parents=True, exist_ok=True)
    for seed, name in enumerate(names, start=first_seed):
        (folder / name).write_bytes(encoded(scene(seed)))
    return [folder / name for name in names]


def corners(jpeg):
    image = Image.open(io.BytesIO(jpeg))
    spots = [(1, 1), (3, 1), (1, 3), (3, 3)]
    return [image.getpixel((image.width * x // 4, image.height * y // 4)) for x, y in spots]


def assert_colours(jpeg, expected, tolerance=8):
    seen = corners(jpeg)
    for got, wanted in zip(seen, expected, strict=True):
        assert max(abs(a - b) for a, b in zip(got, wanted, strict=True)) <= tolerance, seen
