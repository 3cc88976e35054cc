"""Procedural materials. Colours are names from COLOURS or sRGB hex; lengths are centimetres."""

from functools import cache
from typing import Any

import bpy

Material = bpy.types.Material
Socket = bpy.types.NodeSocket
Rgba = tuple[float, float, float, float]

COLOURS = {
    "white": "#ECEAE4", "cream": "#E8DAB8", "black": "#1A1A1C", "grey": "#85888C",
    "red": "#B3161B", "orange": "#EA6C0C", "yellow": "#EDB81C", "green": "#35703C",
    "blue": "#24569C", "navy": "#192A50", "sky": "#7DB2DA", "purple": "#62308F",
    "pink": "#EC8AAE", "brown": "#6A3D1F", "tan": "#B98D59", "teal": "#1F7478",
    "steel": "#C8CACD", "iron": "#55565A", "brass": "#D9B25F", "copper": "#DD9468",
}  # fmt: skip
WOODS = {
    "pine": ("#B48850", "#E0C08E"),
    "oak": ("#6F4726", "#B78A56"),
    "walnut": ("#2E190E", "#6B4226"),
    "cherry": ("#552A16", "#935C38"),
    "weathered": ("#4C443A", "#A39884"),
}


def rgba(colour: str, gain: float = 1) -> Rgba:
    """Return a colour in linear light."""
    code = COLOURS.get(colour, colour)
    red, green, blue = (min(1, gain * (byte / 255) ** 2.2) for byte in bytes.fromhex(code[1:]))
    return red, green, blue, 1


class Shader:
    """A principled material under construction."""

    def __init__(self, **inputs: Any) -> None:
        self.material = bpy.data.materials.new("material")
        self.tree = self.material.node_tree
        self.surface = self.tree.nodes["Principled BSDF"]
        self.set(**inputs)

    def _feed(self, node: bpy.types.Node, inputs: dict[Any, Any]) -> None:
        for name, value in inputs.items():
            socket = node.inputs[name.replace("_", " ") if isinstance(name, str) else name]
            if isinstance(value, Socket):
                self.tree.links.new(value, socket)
            else:
                socket.default_value = value

    def set(self, **inputs: Any) -> Material:
        self._feed(self.surface, inputs)
        return self.material

    def node(self, kind: str, inputs: dict[Any, Any] | None = None, **settings: Any) -> Any:
        """Add a node and return its outputs."""
        node = self.tree.nodes.new(f"ShaderNode{kind}")
        for name, value in settings.items():
            setattr(node, name, value)
        self._feed(node, inputs or {})
        return node.outputs

    def maths(self, operation: str, *values: Any) -> Socket:
        return self.node("Math", dict(enumerate(values)), operation=operation)[0]

    def space(self, stretch: tuple[float, float, float] = (1, 1, 1)) -> Socket:
        """Object coordinates, shifted so that no two objects share a pattern."""
        shift = self.maths("MULTIPLY", self.node("ObjectInfo")["Random"], 90)
        inputs = {"Vector": self.node("TexCoord")["Object"], "Location": shift, "Scale": stretch}
        return self.node("Mapping", inputs)[0]

    def noise(self, scale: float, stretch: tuple = (1, 1, 1), detail: float = 2) -> Socket:
        inputs = {"Vector": self.space(stretch), "Scale": scale, "Detail": detail}
        return self.node("TexNoise", inputs | {"Roughness": 0.62})[0]

    def remap(self, value: Socket, low: float, high: float, start: float, end: float) -> Socket:
        return self.node("MapRange", dict(enumerate((value, low, high, start, end))))[0]

    def mix(self, amount: Any, first: Any, second: Any, blend: str = "MIX") -> Socket:
        return self.node("MixRGB", {0: amount, 1: first, 2: second}, blend_type=blend)[0]

    def blend(self, value: Socket, first: Any, second: Any, low=0.35, high=0.65) -> Socket:
        return self.mix(self.remap(value, low, high, 0, 1), first, second)

    def bump(self, height: Socket, depth: float) -> Socket:
        return self.node("Bump", {"Height": height, "Distance": depth})[0]

    def output(self, shader: Socket) -> Material:
        self.tree.links.new(shader, self.tree.nodes["Material Output"].inputs[0])
        return self.material


@cache
def plain(colour: str, roughness: float = 0.4) -> Material:
    """Plastic, rubber, ink or paint, never quite even."""
    s = Shader()
    patches = s.noise(0.6, detail=3)
    return s.set(
        Base_Color=s.blend(patches, rgba(colour, 0.84), rgba(colour)),
        Roughness=s.remap(patches, 0.3, 0.7, roughness * 1.2, roughness * 0.85),
        Specular_IOR_Level=0.5 if roughness < 0.6 else 0.15,
    )


def paper(colour: str = "white") -> Material:
    return plain(colour, 0.8)


@cache
def glaze(colour: str) -> Material:
    """Speckled stoneware."""
    s = Shader(Roughness=0.13)
    pooled = rgba(colour, 0.92 if colour == "white" else 0.66)
    body = s.blend(s.noise(0.25, (1, 1, 3)), pooled, rgba(colour))
    specks = s.blend(s.noise(5, detail=0), body, rgba(colour, 0.25), 0.77, 0.82)
    return s.set(Base_Color=specks, Normal=s.bump(s.noise(0.5, (0.4, 0.4, 2), 0), 0.04))


@cache
def enamel(colour: str, wear: float = 0.66) -> Material:
    """Paint with chips and grime; a lower `wear` threshold chips more."""
    s = Shader()
    stains = s.noise(0.3, detail=3)
    coat = s.blend(stains, rgba(colour, 0.72), rgba(colour))
    chipped = s.blend(s.noise(0.8, detail=5), coat, rgba("#41342A"), wear, wear + 0.015)
    return s.set(Base_Color=chipped, Roughness=s.remap(stains, 0.3, 0.7, 0.42, 0.22))


@cache
def metal(colour: str = "steel", roughness: float = 0.28) -> Material:
    s = Shader(Metallic=1)
    return s.set(
        Base_Color=s.blend(s.noise(0.6, detail=4), rgba(colour, 0.62), rgba(colour), 0.3, 0.55),
        Roughness=s.remap(s.noise(1, (0.3, 7, 7)), 0.3, 0.7, roughness * 0.8, roughness * 1.25),
    )


@cache
def mottled(
    first: str, second: str, scale: float = 0.5, roughness: float = 0.6,
    relief: float = 0.03, grain: float = 5,
) -> Material:  # fmt: skip
    """Two colours in patches over a fine relief: peel, crust, clay, stone, leather, sand."""
    s = Shader(Roughness=roughness, Specular_IOR_Level=0.4 if roughness < 0.7 else 0.15)
    fine = s.noise(grain, detail=1)
    colour = s.blend(s.noise(scale, detail=4), rgba(first), rgba(second))
    shade = s.remap(fine, 0.25, 0.55, max(0.5, 1 - relief * 5), 1)
    return s.set(Base_Color=s.mix(1, colour, shade, "MULTIPLY"), Normal=s.bump(fine, relief))


def leather(colour: str = "#6A3D1F", worn: str = "#4A2812") -> Material:
    return mottled(colour, worn, 0.2, 0.42, 0.02, 6)


@cache
def painted(roughness: float = 0.6, relief: float = 0.02, grain: float = 4) -> Material:
    """Shows the colours that `Part.paint` gave the vertices."""
    s = Shader(Roughness=roughness, Specular_IOR_Level=0.3)
    fine = s.noise(grain, detail=3)
    colour = s.node("VertexColor", layer_name="paint")[0]
    shade = s.remap(fine, 0.3, 0.6, max(0.55, 1 - relief * 4), 1)
    return s.set(Base_Color=s.mix(1, colour, shade, "MULTIPLY"), Normal=s.bump(fine, relief))


@cache
def wood(kind: str = "oak", roughness: float = 0.45, paint: str | None = None) -> Material:
    """Timber with its grain along x, bare or under worn paint."""
    s = Shader(Specular_IOR_Level=0.35)
    dark, light = WOODS[kind]
    figure = s.noise(0.11, (0.09, 1, 1), 1.5)
    rings = s.maths("FRACT", s.maths("MULTIPLY", figure, 26))
    fibres = s.noise(4, (0.035, 1, 1), 3)
    stains = s.noise(0.09, (0.4, 1, 1), 5)
    tone = s.mix(0.42, s.mix(0.24, fibres, rings), stains)
    colour = s.blend(tone, rgba(light), rgba(dark), 0.38, 0.63)
    if paint:
        coat = s.blend(tone, rgba(paint), rgba(paint, 0.7))
        colour = s.blend(s.mix(0.5, fibres, stains), coat, colour, 0.58, 0.6)
    return s.set(
        Base_Color=colour,
        Roughness=s.remap(tone, 0.3, 0.7, roughness * 0.8, roughness * 1.3),
        Normal=s.bump(s.noise(4, (0.035, 1, 1), 0), 0.012),
    )


@cache
def cloth(colour: str, second: str = "white", pattern: str = "", pitch: float = 3) -> Material:
    """Woven fabric: plain, or with "stripes", "checks" or "dots" in a second colour."""
    s = Shader(Roughness=0.9, Specular_IOR_Level=0.08)
    base: Any = rgba(colour)
    if pattern:
        flat = s.node("TexCoord")["Object"]
        x, y, _ = s.node("SeparateXYZ", {0: flat})
        across, along = (
            s.maths("GREATER_THAN", s.maths("PINGPONG", axis, pitch / 2), pitch / 4)
            for axis in (x, y)
        )
        if pattern == "dots":
            inputs = {"Vector": flat, "Scale": 1 / pitch, "Randomness": 0}
            distance = s.node("TexVoronoi", inputs, voronoi_dimensions="2D")[0]
            across = s.maths("LESS_THAN", distance, 0.22)
        elif pattern == "checks":
            across = s.maths("SUBTRACT", 1, s.maths("POWER", s.mix(0.5, across, along), 0.45))
        base = s.mix(across, base, rgba(second))
    weave = s.mix(0.5, s.noise(7, (0.12, 1, 1), 0), s.noise(7, (1, 0.12, 1), 0))
    return s.set(
        Base_Color=s.mix(1, base, s.remap(weave, 0.3, 0.65, 0.62, 1), "MULTIPLY"),
        Normal=s.bump(s.noise(0.35, (1, 0.45, 1), 2), 0.3),
    )


@cache
def glass(tint: str = "#FFFFFF") -> Material:
    """Glass that lets shadow rays through, which needs no caustics and so few samples."""
    s = Shader(Base_Color=rgba(tint), Roughness=0.01, Transmission_Weight=1, IOR=1.45)
    path = s.node("LightPath")
    indirect = s.maths("MAXIMUM", path["Is Shadow Ray"], path["Is Diffuse Ray"])
    clear = s.node("BsdfTransparent", {0: rgba(tint, 0.92)})[0]
    s.material["see_through"] = True
    return s.output(s.node("MixShader", {0: indirect, 1: s.surface.outputs[0], 2: clear})[0])


@cache
def glow(colour: str, strength: float) -> Material:
    s = Shader(Base_Color=rgba(colour), Emission_Color=rgba(colour), Emission_Strength=strength)
    s.material.cycles.emission_sampling = "NONE"
    return s.material


@cache
def powder(colour: str = "#F4F0E6") -> Material:
    """A dusting that thins out towards the edge of its object: flour, sawdust, soil."""
    s = Shader(Base_Color=rgba(colour), Roughness=1, Specular_IOR_Level=0)
    box = s.node("TexCoord")["Generated"]
    centred = s.node("Mapping", {0: box, "Location": (-1, -1, 0), "Scale": (2, 2, 0)})[0]
    falloff = s.node("TexGradient", {0: centred}, gradient_type="SPHERICAL")[1]
    drift = s.mix(0.4, s.noise(0.2, detail=4), s.noise(4))
    s.material["see_through"] = True
    return s.set(Alpha=s.remap(s.mix(0.25, drift, falloff), 0.44, 0.56, 0, 0.95))
