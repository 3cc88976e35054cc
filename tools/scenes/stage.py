"""The camera, the light, and placing props by where they should appear in the picture."""

from dataclasses import dataclass
from math import radians
from pathlib import Path

import bpy
from mathutils import Euler, Vector

from .materials import Material, paper, rgba
from .shapes import Part, ball, box, group, jitter

WIDTH, HEIGHT = 1680, 1050
SENSOR = 36


@dataclass(frozen=True)
class Detail:
    """A keyed detail. Its wording holds the truth and the twin: "It is {blue|white}."."""

    id: str
    category: str
    wording: str
    parts: tuple[Part, ...]
    stacked: bool


class Stage:
    """A scene. Places are (u, v): per cent of the picture from its top left corner."""

    def __init__(self, span: float, pitch: float, yaw: float = 0, lens: float = 60) -> None:
        """Look down by `pitch` degrees at the origin, where the picture is `span` cm wide."""
        self.scene = bpy.context.scene
        self.details: list[Detail] = []
        self.props: list[Part] = []
        self.wall_y = 0.0
        self.lens = lens
        distance = span * lens / SENSOR
        self.aim = Euler((radians(90 - pitch), 0, radians(yaw))).to_matrix()
        self.eye = self.aim @ Vector((0, 0, distance))
        self.camera = self._add(bpy.data.cameras.new("camera"), self.eye)
        self.scene.camera = self.camera
        self.camera.rotation_euler = self.aim.to_euler()
        optics = self.camera.data
        optics.lens, optics.clip_end = lens, 5000
        # Blender takes our centimetres for metres, so this is f/16.
        optics.dof.use_dof, optics.dof.aperture_fstop = True, 0.16
        optics.dof.focus_distance = distance
        self.scene.render.resolution_x, self.scene.render.resolution_y = WIDTH, HEIGHT

    def _add(self, data: bpy.types.ID, place: Vector) -> bpy.types.Object:
        item = bpy.data.objects.new(data.name, data)
        self.scene.collection.objects.link(item)
        item.location = place
        item.rotation_euler = place.to_track_quat("Z", "Y").to_euler()
        return item

    def light(
        self,
        bearing: float = -76,
        height: float = 34,
        window: float = 0.9,
        sun: float = 6,
        fill: float = 0.14,
        colour: str = "#FFEFD8",
        leaves: int = 45,
    ) -> None:
        """A window and the sun; `bearing` is 0 behind the camera and negative to its left."""
        direction = Euler((radians(90 - height), 0, radians(bearing))).to_matrix().col[2]
        if window:
            lamp = bpy.data.lights.new("window", "AREA")
            lamp.energy, lamp.size = 520_000 * window, 80
            self._add(lamp, direction * 190)
        if sun:
            lamp = bpy.data.lights.new("sun", "SUN")
            lamp.energy, lamp.angle, lamp.color = sun, radians(2), rgba(colour)[:3]
            self._add(lamp, direction)
            # Foliage outside the frame breaks the sunlight up.
            foliage = (
                ball(7, paper("black"), 8)
                .stretch(1.5, 1, 0.1)
                .turn(jitter(90))
                .move(jitter(90), jitter(70), 230 + jitter(20))
                for _ in range(leaves)
            )
            group(*foliage).turn(bearing, x=90 - height)
        # One of Blender's studio lights gives metal and glaze something to reflect.
        self.scene.world = bpy.data.worlds.new("world")
        tree = self.scene.world.node_tree
        folder = Path(bpy.utils.system_resource("DATAFILES", path="studiolights/world"))
        room = tree.nodes.new("ShaderNodeTexEnvironment")
        room.image = bpy.data.images.load(str(folder / "courtyard.exr"))
        tint = tree.nodes.new("ShaderNodeHueSaturation")
        tint.inputs["Saturation"].default_value = 0.35
        tree.links.new(room.outputs[0], tint.inputs["Color"])
        tree.links.new(tint.outputs[0], tree.nodes["Background"].inputs[0])
        tree.nodes["Background"].inputs[1].default_value = fill
        self.scene.world.cycles.sampling_method = "MANUAL"
        self.scene.world.cycles.sample_map_resolution = 256

    def lamp(self, place: Vector, power: float) -> None:
        """The warm light of a bulb, which costs far fewer samples than its glowing mesh would."""
        light = bpy.data.lights.new("bulb", "POINT")
        light.energy, light.shadow_soft_size, light.color = power, 1, rgba("#FFD090")[:3]
        self._add(light, place)

    def point(self, u: float, v: float, level: float = 0, axis: int = 2) -> Vector:
        """Where the line of sight through a place meets the plane z (or another axis) = level."""
        film = Vector((u / 100 - 0.5, (0.5 - v / 100) * HEIGHT / WIDTH, -self.lens / SENSOR))
        sight = self.aim @ film
        return self.eye + sight * (level - self.eye[axis]) / sight[axis]

    def put(self, part: Part, u: float, v: float, turn: float = 0, size=1.0, z=0.0) -> Part:
        """Stand a prop on the table, or `z` above it."""
        self.props.append(part)
        return part.scale(size).turn(turn).move(*self.point(u, v, z))

    def hang(self, part: Part, u: float, v: float, turn: float = 0, size=1.0, out=0.1) -> Part:
        """Hang on the wall a prop that was modelled lying on its back."""
        self.props.append(part)
        place = self.point(u, v, self.wall_y - out, axis=1)
        return part.scale(size).turn(turn).turn(x=90).move(*place)

    def table(self, material: Material, plank: float = 19, turn: float = 0) -> Part:
        boards = (
            box(320, plank - 0.22, 3, material, 0.22).move(0, i * plank + 5, -3 - abs(jitter(0.04)))
            for i in range(-8, 9)
        )
        return group(*boards, box(320, 320, 1, material).move(z=-4.1)).turn(turn)

    def wall(self, part: Part, v: float) -> Part:
        """Raise a wall, modelled lying down from y = 0, to meet the table at height `v`."""
        self.wall_y = self.point(50, v).y
        return part.turn(x=90).move(y=self.wall_y)

    def key(
        self, detail_id: str, category: str, wording: str, *parts: Part, stacked: bool = False
    ) -> None:
        """Key a detail. Without parts, its region is the whole picture.

        Of `stacked` parts, only an edge needs to show.
        """
        self.details.append(Detail(detail_id, category, wording, parts, stacked))
