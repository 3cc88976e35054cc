"""A dressmaker's table with an old sewing machine."""

from math import exp

from .. import materials as m
from ..props import home, kitchen, sewing
from ..shapes import box, cushion, group, jitter, sheet, spread, tube
from ..stage import Stage


def build() -> Stage:
    s = Stage(span=110, pitch=37, yaw=-9)
    s.light(bearing=60, height=37, window=0.9, sun=5.5, fill=0.22)
    s.table(m.wood("cherry", 0.45), 17)
    paper = box(300, 160, 1, m.cloth("#8FA690", "#E4E0D0", "stripes", 7)).move(0, 70, -1)
    s.key("wall", "setting", "The wallpaper is {striped|flowery}.", s.wall(paper, 26))

    machine = s.put(sewing.sewing_machine("STELLA", "red"), 48, 44, -4)
    s.key("machine-colour", "colour", "The sewing machine is {black|white}.", machine)
    s.key(
        "machine-name",
        "text",
        "The name on the sewing machine is {STELLA|VICTOR}.",
        machine["badge"],
    )
    s.key(
        "wheel", "position", "The sewing machine's wheel is on the {right|left}.", machine["wheel"]
    )
    s.key(
        "thread",
        "colour",
        "The reel on top of the machine holds {red|blue} thread.",
        machine["reel"],
    )
    drape = sheet(17, 30, m.cloth("blue", "white", "dots", 2.6), 0.5).warp(
        lambda p: (p.x, p.y, p.z + 3.4 / (1 + exp(-(p.y + 3) * 1.1)))
    )
    machine.add(drape.move(-12, -9))
    s.key("sewing", "action", "{Spotted|Checked} cloth is being sewn on the machine.", drape)
    balls = [
        sewing.wool(c).move(x, y, z)
        for c, x, y, z in (("pink", -5.5, -2, 3), ("teal", 5.5, -2, 3), ("yellow", 0, 5.5, 6))
    ]
    needles = [tube([(0, 5, 10), (x, 8, 25)], 0.28, m.metal()) for x in (-6, 3)]
    basket = s.put(home.basket(12.5, 7).add(*balls, *needles), 14, 39, -5, 0.95)
    s.key("wool", "count", "There are {three|five} balls of wool.", *balls)
    s.key("basket", "object", "The wool is kept in a {basket|cardboard box}.", basket)
    s.key(
        "needles",
        "position",
        "The knitting needles are stuck in the {yellow|pink} wool.",
        balls[2],
        *needles,
    )
    fabrics = [m.cloth("navy"), m.cloth("orange"), m.cloth("white"), m.cloth("purple")]
    pile = s.put(
        group(
            *(
                cushion(21, 16, 3.6, fabric, 0.35).rough(0.3, 5).turn(jitter(6)).move(z=i * 3.2)
                for i, fabric in enumerate(fabrics)
            )
        ),
        86,
        44,
        -18,
    )
    s.key("fabrics", "count", "The pile of fabric has {four|three} layers.", pile, stacked=True)
    s.key("top-fabric", "colour", "The top layer of the pile of fabric is {purple|grey}.", pile[3])
    glasses = s.put(home.spectacles("#D8B060"), 87.5, 27, -15, z=13.2)
    s.key(
        "glasses", "position", "The spectacles lie on the {pile of fabric|sewing machine}.", glasses
    )
    note = s.hang(home.card("HEM 4 cm", 19, 7, "white"), 79, 9, -3)
    s.key("note", "text", "The note on the wall says HEM {4|9} cm.", note)
    reels = s.put(
        spread(
            [sewing.reel(c) for c in ("blue", "yellow", "green", "white", "pink", "purple")], 6, 5.1
        ),
        62,
        65,
        -8,
    )
    s.key("reels", "count", "Exactly {six|eight} reels of thread stand in a row.", reels)
    s.key("first-reel", "colour", "The reel at the left end of the row is {blue|orange}.", reels[0])
    s.key(
        "last-reel",
        "position",
        "The purple reel is {at the right end|in the middle} of the row.",
        reels[5],
    )
    pad = s.put(sewing.pincushion(5), 22.5, 68, -6)
    s.key(
        "pins",
        "count",
        "There are {five|three} pins in the pincushion.",
        *(pin[1] for pin in pad["pins"].members),
    )
    s.key("pincushion", "colour", "The pincushion is {red|yellow}.", pad["pad"])
    s.key("pin-heads", "colour", "The pins have {yellow|white} heads.", pad["pins"])
    tin = s.put(home.tin("LACE", "teal", 4.8, 8.5), 8, 62, 5)
    s.key("tin", "text", "The tin is labelled {LACE|ZIPS}.", tin)
    cup = s.put(kitchen.teacup("white"), 88, 66, -20)
    s.key("cup", "object", "The teacup {stands on a saucer|has no saucer}.", cup)
    s.key("cup-place", "position", "The teacup is on the {right|left} of the table.", cup)
    hoop = s.put(sewing.hoop("pink"), 14, 84, 5)
    s.key("motif", "object", "The embroidery shows a {heart|bird}.", hoop["motif"])
    s.key("motif-colour", "colour", "The embroidery is {pink|blue}.", hoop["motif"])
    s.key("hoop", "position", "The embroidery hoop lies at the front {left|right}.", hoop)
    scissors = s.put(home.scissors("orange"), 38, 77, 4, 1.2)
    s.key("scissors-colour", "colour", "The scissors have {orange|purple} handles.", scissors)
    s.key("scissors-open", "action", "The scissors lie {open|closed}.", scissors)
    tape = s.put(sewing.cloth_tape("yellow"), 31, 93, -8)
    s.key("tape", "colour", "The tape measure is {yellow|pink}.", tape)
    buttons = [sewing.button("sky" if i != 4 else "red", 2 if i != 4 else 2.7) for i in range(7)]
    s.put(spread(buttons, 4, 5.3, 5.8, 25), 65, 80, -10)
    s.key("buttons", "count", "There are {seven|nine} buttons.", *buttons)
    s.key("big-button", "colour", "The biggest button is {red|white}.", buttons[4])
    tag = s.put(home.card("SIZE\n12", 12, 11, "#D2B080"), 88, 88, -22)
    s.key("tag", "text", "The card at the front says SIZE {12|16}.", tag)
    s.put(home.pencil("blue", 14), 73, 95, -4)
    return s
