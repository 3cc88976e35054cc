"""A potting bench against a sunny brick wall."""

from .. import materials as m
from ..props import fruit, garden, home
from ..shapes import cushion, group, jitter, spread
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=118, pitch=30, yaw=7, lens=65)
    s.light(bearing=-48, height=44, window=0.35, sun=7, fill=0.25, leaves=55)
    s.table(m.wood("weathered", 0.7), 15)
    s.key(
        "wall",
        "setting",
        "The wall is made of {brick|corrugated metal}.",
        s.wall(home.brick_wall(), 38),
    )
    s.put(home.dust(54, 40, "#2E2014"), 42, 76)
    s.put(home.crumbs(260, 13, 0.42, garden.soil()), 46, 75)

    can = s.put(garden.watering_can(m.metal("#B4BABC", 0.5)), 85, 51, 12, 0.95)
    s.key("can", "object", "The watering can is made of {bare metal|yellow plastic}.", can)
    s.key("spout", "position", "The watering can's spout points to the {left|right}.", can)
    blooms = [
        garden.tulip(x, h, c)
        for x, h, c in (
            (-8, 13, "yellow"),
            (-4, 18, "yellow"),
            (0, 12, "purple"),
            (3.5, 18, "yellow"),
            (8, 14, "yellow"),
        )
    ]
    tulips = s.put(garden.flowerpot(7.5, flowers=group(*blooms)), 13, 52)
    s.key("tulips", "count", "There are {five|four} tulips.", *(bloom["head"] for bloom in blooms))
    s.key("odd-tulip", "colour", "One of the tulips is {purple|red}.", blooms[2]["head"])
    s.key("tulip-place", "position", "The tulips stand on the {left|right} of the bench.", tulips)
    flowers = [garden.daisy(x, h) for x, h in ((-6.5, 13), (0, 19), (6.5, 14))]
    daisies = s.put(garden.flowerpot(6.4, "blue", flowers=group(*flowers)), 33, 47)
    s.key(
        "daisies",
        "count",
        "There are {three|four} white daisies.",
        *(flower["head"] for flower in flowers),
    )
    s.key("daisy-pot", "colour", "The daisies grow in a {blue|yellow} pot.", daisies["pot"])
    sign = s.hang(home.chalkboard("SOW IN\nAPRIL", 22, 14), 54, 13, -2, out=0.4)
    s.key("sign", "text", "The sign says SOW IN {APRIL|MARCH}.", sign)
    fork = s.hang(garden.trowel("red", prongs=4), 83, 8, 178, 0.9)
    s.key("fork-place", "position", "The hand fork {hangs on the wall|is stuck in a pot}.", fork)
    s.key("prongs", "count", "The hand fork has {four|three} prongs.", fork["head"])
    herb = garden.flowerpot(6, plant=garden.bush(8))
    s.put(herb.add(home.card("BASIL", 9.5, 4.2).turn(x=96).move(0, -6.1, 5)), 49, 51, 7)
    s.key("herb", "text", "The leafy plant's pot is labelled {BASIL|THYME}.", herb)
    gnome = s.put(garden.gnome("red", "blue"), 63, 61, -4, 1.05)
    s.key("gnome-hat", "colour", "The garden gnome has a {red|yellow} hat.", gnome["hat"])
    s.key("gnome-coat", "colour", "The garden gnome wears a {blue|brown} coat.", gnome)
    s.key("gnome-beard", "people", "The garden gnome has {a white beard|no beard}.", gnome)
    cactus = s.put(garden.flowerpot(5, "white", plant=garden.cactus()), 24, 68, 5, 0.9)
    s.key("cactus", "object", "The cactus has {two arms|a pink flower}.", cactus["plant"])
    s.key("cactus-pot", "colour", "The cactus is in a {white|purple} pot.", cactus["pot"])
    stack = s.put(
        group(*(garden.flowerpot(5).turn(y=jitter(3)).move(z=i * 3) for i in range(3))), 8, 73
    )
    s.key(
        "stack",
        "count",
        "Exactly {three|five} empty pots are stacked inside each other.",
        stack,
        stacked=True,
    )
    sprouts = spread([garden.seedling() for _ in range(6)], 3, 7.5, 7.5).move(z=3)
    tray = s.put(
        home.crate(25, 16, 4, m.wood("pine")).add(
            cushion(23.5, 15, 3.8, garden.soil(), 0.15).rough(0.3, 1), sprouts
        ),
        44,
        69,
        4,
    )
    s.key("seedlings", "count", "Exactly {six|nine} seedlings grow in the tray.", sprouts)
    s.key("tray", "object", "The seed tray is made of {wood|black plastic}.", tray)
    twine = s.put(garden.twine(), 74, 63)
    s.key(
        "twine",
        "position",
        "The ball of string lies {in front of the watering can|in the seed tray}.",
        twine,
    )
    tomatoes = s.put(
        group(
            *(
                fruit.tomato().turn(jitter(90)).move(x, y)
                for x, y in ((-4, 2), (4, 3), (0, -6), (8, -5))
            )
        ),
        88,
        72,
        0,
        0.88,
    )
    s.key("tomatoes", "count", "There are {four|two} tomatoes.", tomatoes)
    packets = [
        s.put(garden.seed_packet(word, colour), u, v, turn, 1.15)
        for word, colour, u, v, turn in (
            ("POPPY", "red", 8.5, 86, 5),
            ("ASTER", "purple", 21, 88, 2),
        )
    ]
    s.key("packets", "count", "There are {two|three} seed packets.", *packets)
    s.key("red-packet", "text", "The red seed packet says {POPPY|PANSY}.", packets[0])
    s.key(
        "aster-packet",
        "colour",
        "The packet that says ASTER has a {purple|green} band.",
        packets[1],
    )
    trowel = s.put(garden.trowel("yellow"), 38, 90, 24, 0.88)
    s.key("trowel", "colour", "The trowel has a {yellow|red} handle.", trowel["grip"])
    snail = s.put(garden.snail(), 59, 94, 5, 1.1)
    s.key("animal", "object", "There is a {snail|frog} on the bench.", snail)
    s.key("snail-way", "action", "The snail is heading to the {left|right}.", snail)
    scissors = s.put(home.scissors("orange"), 65, 77, 8, 1)
    s.key("scissors", "action", "The scissors lie {open|closed}.", scissors)
    s.key("scissors-colour", "colour", "The scissors have {orange|blue} handles.", scissors)
    carrots = s.put(spread([fruit.carrot() for _ in range(3)], 1, 0, 5.4, 5), 83, 90, 8)
    s.key("carrots", "count", "There are {three|two} carrots.", carrots)
    s.key("carrot-place", "position", "The carrots lie at the front {right|left}.", carrots)
    return s
