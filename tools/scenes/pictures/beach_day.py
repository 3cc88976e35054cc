"""A patch of beach after a morning's digging."""

from .. import materials as m
from ..props import fruit, home, kitchen, seaside, travel
from ..shapes import group, jitter, sheet, spread
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=138, pitch=41, yaw=0, lens=65)
    s.light(bearing=-58, height=40, window=0, sun=5.6, fill=0.24, leaves=0)
    sheet(250, 220, seaside.sand(), 0, 330).rough(1.3, 9).rough(0.8, 2.6).warp(
        lambda p: (p.x, p.y + 20, min(p.z - 0.3, 0.25))
    )
    s.key("ground", "setting", "The ground is {sand|grass}.")
    towel = s.put(sheet(44, 44, m.cloth("teal", "white", "stripes", 7), 0.7), 82, 77, -10, z=0.3)
    s.key("towel", "setting", "The towel is {striped|spotted}.", towel)

    castle = s.put(seaside.sandcastle("red"), 49, 42, 3)
    s.key("towers", "count", "The sandcastle has {three|two} towers.", castle["towers"])
    s.key("flag-colour", "colour", "The flag on the sandcastle is {red|yellow}.", castle["flag"])
    s.key("flag-place", "position", "The flag is on the {middle|left-hand} tower.", castle["flag"])
    sign = s.put(seaside.signpost("ICE CREAM"), 17, 28, 8)
    s.key("sign-words", "text", "The sign says {ICE CREAM|BOAT HIRE}.", sign)
    s.key("sign-way", "position", "The sign points to the {right|left}.", sign)
    buoy = s.put(seaside.lifebuoy(), 68, 15)
    s.key("lifebuoy", "colour", "The life ring is {red and white|yellow and black}.", buoy)
    play_ball = s.put(seaside.beach_ball(("blue", "white", "yellow", "white")), 89, 25)
    s.key("ball-place", "position", "The beach ball is at the back on the {right|left}.", play_ball)
    s.key("ball-colour", "colour", "The beach ball is blue, white and {yellow|purple}.", play_ball)
    boat = s.put(seaside.sailing_boat("blue", "7"), 14, 61, 10)
    s.key("sail-number", "text", "The toy boat has the number {7|4} on its sail.", boat["sails"])
    s.key("hull", "colour", "The toy boat's hull is {blue|red}.", boat["hull"], stacked=True)
    s.key("sails", "count", "The toy boat has {two|three} sails.", boat["sails"][0])
    s.key("small-sail", "colour", "One of the boat's sails is {orange|purple}.", boat["sails"])
    bucket = s.put(seaside.bucket("yellow"), 73, 46, -10)
    s.key("bucket-colour", "colour", "The bucket is {yellow|pink}.", bucket)
    s.key("bucket-load", "object", "The bucket is filled with {sand|water}.", bucket)
    cairn, level = group(), 0
    for size in (5.6, 4.7, 3.8, 2.8):
        cairn.add(seaside.pebble(size).turn(jitter(40)).move(z=level))
        level += size * 0.78
    s.put(cairn, 29, 43)
    s.key(
        "stones", "count", "Exactly {four|six} stones are balanced in a pile.", cairn, stacked=True
    )
    spade = s.put(seaside.spade("green"), 54, 58, 188)
    s.key("spade-colour", "colour", "The spade is {green|purple}.", spade)
    s.key("spade-place", "position", "The spade {lies flat on|stands upright in} the sand.", spade)
    crab = s.put(seaside.crab(), 33, 65, 15, 1.05)
    s.key("animal", "object", "There is a {crab|turtle} on the sand.", crab)
    stars = [
        s.put(seaside.starfish(c), u, v, jitter(30), size)
        for c, u, v, size in (("#E07A28", 9, 75, 1), ("#7A4A9C", 54, 73, 0.95))
    ]
    s.key("starfish", "count", "There are {two|four} starfish.", *stars)
    s.key("odd-starfish", "colour", "One starfish is {purple|green}.", stars[1])
    shells = s.put(
        spread(
            [seaside.scallop(c) for c in ("#D98A70", "#B8704A", "#D98A70", "#9C7088", "#C8885A")],
            3,
            9.5,
            9.5,
            30,
        ),
        21,
        88,
        z=0.1,
    )
    s.key("shells", "count", "There are {five|four} shells.", shells)
    s.key("shell-place", "position", "The shells lie at the front on the {left|right}.", shells)
    shoes = s.put(
        group(
            travel.flip_flop("pink", -1).turn(8).move(-5.5),
            travel.flip_flop("pink", 1).turn(-4).move(5.5, 1),
        ),
        48,
        88,
        -62,
        0.72,
        z=0.2,
    )
    s.key("flip-flops", "colour", "The flip-flops have {pink|yellow} soles.", shoes)
    lotion = s.put(travel.squeeze_tube("navy", "SPF 50"), 71, 90, 12, 1.4, z=0.6)
    s.key("lotion", "text", "The sun cream says SPF {50|15}.", lotion)
    book = s.put(home.book("red", "WHALES", 15, 20), 89, 83, -12, z=0.6)
    s.key("book", "text", "The book is called {WHALES|PIRATES}.", book)
    shades = s.put(home.spectacles("yellow", dark=True), 74, 73, -8, 1.15, z=0.7)
    s.key("sunglasses", "position", "The sunglasses lie on the {towel|sandcastle}.", shades)
    s.key("frames", "colour", "The sunglasses have {yellow|red} frames.", shades)
    drink = s.put(kitchen.tumbler("#E8502C", "white"), 93, 53, 180, 1.15)
    s.key("drink", "object", "The drink has {a straw|a paper umbrella} in it.", drink)
    melon = s.put(fruit.melon_slice(), 85, 63, -8, z=0.6)
    s.key("fruit", "object", "There is a slice of {watermelon|pineapple}.", melon)
    s.put(
        home.crumbs(160, 45, 0.5, m.paper("white"), m.paper("#7A6E5C"), seaside.sand(True)), 45, 45
    )
    return s
