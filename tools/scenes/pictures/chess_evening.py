"""A game of chess in a panelled study, by candlelight and a low sun."""

from .. import materials as m
from ..props import baking, fruit, games, home, kitchen
from ..shapes import Part, circle_of, group, jitter, spread
from ..stage import Stage

SQUARE = 5
WHITE = {"king": ["e1"], "rook": ["h1"], "knight": ["d4"], "pawn": ["a2", "b3", "f3", "g2", "c2"]}
BLACK = {"king": ["e7"], "rook": ["a7", "c7"], "pawn": ["b5", "f5", "h7"]}


def _army(places: dict[str, list[str]], white: bool) -> dict[str, list[Part]]:
    def stand(kind: str, name: str) -> Part:
        x, y = ("abcdefgh".index(name[0]) - 3.5) * SQUARE, (int(name[1]) - 4.5) * SQUARE
        return (
            games.chess_piece(kind, white).scale(1.12).move(x + jitter(0.3), y + jitter(0.3), 1.7)
        )

    return {kind: [stand(kind, name) for name in names] for kind, names in places.items()}


def build() -> Stage:
    s = Stage(span=104, pitch=39, yaw=6)
    s.light(bearing=70, height=33, window=0.85, sun=7, fill=0.2, colour="#FFD9A8")
    s.table(m.wood("oak", 0.38), 40)
    s.key(
        "wall",
        "setting",
        "The wall is painted {dark green|white}.",
        s.wall(home.boarded_wall(m.wood("oak", 0.45, "#2F4A3C")), 22),
    )

    white, black = _army(WHITE, True), _army(BLACK, False)
    pieces = [piece for army in (white, black) for kind in army.values() for piece in kind]
    s.put(games.chessboard(SQUARE).add(*pieces), 49, 61, 2)
    s.key("white-pawns", "count", "White has {five|four} pawns on the board.", *white["pawn"])
    s.key("black-pawns", "count", "Black has {three|two} pawns on the board.", *black["pawn"])
    s.key(
        "black-rooks",
        "object",
        "Black has {both rooks|only one rook} on the board.",
        *black["rook"],
    )
    s.key("knight", "colour", "The only knight on the board is {white|black}.", *white["knight"])
    s.key("sides", "position", "The {white|black} king is the one nearer to us.", *white["king"])
    s.key(
        "white-rook",
        "position",
        "White's rook stands in the near {right|left} corner of the board.",
        *white["rook"],
    )

    books = s.put(
        home.book_stack(
            ("navy", "HISTORY"), ("red", "TACTICS"), ("tan", "POEMS"), ("teal", "ATLAS")
        ),
        15,
        36,
        12,
    )
    s.key("books", "count", "There are {four|three} books in the stack.", books, stacked=True)
    s.key("top-book", "text", "The top book of the stack is called {ATLAS|OPERA}.", books[3])
    s.key("red-book", "text", "The red book is called {TACTICS|ENDGAMES}.", books[1], stacked=True)
    pear = s.put(fruit.pear(), 15, 15, z=15.3, size=0.75)
    s.key("pear", "object", "{A pear|An orange} sits on top of the books.", pear)
    candles = s.put(
        group(home.candlestick(7).move(-4.6), home.candlestick(3.5, lit=False).move(4.6, -1)),
        36,
        29,
        size=0.88,
    )
    s.key("candles", "count", "There are {two|three} candles.", candles)
    s.key("lit", "action", "Only the {taller|shorter} candle is burning.", candles)
    clock = s.put(home.alarm_clock("black", 9, 0), 53, 28, 8)
    s.key("clock", "text", "The clock shows {nine|eleven} o'clock.", clock)
    trophy = s.put(games.trophy("1987"), 68, 30, 4, 1.05)
    s.key("trophy-year", "text", "The trophy is dated {1987|1964}.", trophy["plaque"])
    s.key("trophy-colour", "colour", "The trophy is {gold|silver}.", trophy)
    pot = s.put(kitchen.teapot("white"), 85, 37, 14, 0.92)
    s.key("teapot-colour", "colour", "The teapot is {white|red}.", pot)
    s.key("spout", "position", "The teapot's spout points to the {left|right}.", pot)
    cup = s.put(kitchen.teacup("blue"), 78.5, 54, -10)
    s.key("cup-colour", "colour", "The teacup is {blue|pink}.", cup)
    s.key("cup-full", "object", "The teacup is {full|empty}.", cup)
    glass = s.put(games.hourglass(), 92, 60, size=0.85)
    s.key(
        "hourglass",
        "position",
        "The hourglass stands to the {right|left} of the chessboard.",
        glass,
    )
    plate = s.put(
        kitchen.plate(9.6, "cream", cookies=circle_of([baking.cookie() for _ in range(3)], 4.1)),
        86,
        77,
    )
    s.key("cookies", "count", "There are {three|two} biscuits on the plate.", plate["cookies"])
    s.key(
        "cookie-kind", "object", "The biscuits have {chocolate chips|pink icing}.", plate["cookies"]
    )
    dice = s.put(
        group(games.die(5).turn(20).move(-2.8), games.die(2).turn(-15).move(2.8, 0.6)), 79.5, 95
    )
    s.key("dice", "count", "There are {two|four} dice.", dice)
    s.key("dice-score", "text", "The dice show a five and a {two|six} on top.", dice)
    key = s.put(home.door_key(), 91.5, 94, 20, 1.05)
    s.key("key", "object", "A {key|ring} lies in the front right corner.", key)
    glasses = s.put(home.spectacles("#22201E"), 21, 49, 10, 0.95)
    s.key("glasses", "position", "The spectacles lie {on the table|on the books}.", glasses)
    taken = s.put(
        spread([games.chess_piece(kind, False) for kind in ("bishop", "pawn", "pawn")], 3, 4.2),
        8.5,
        59.5,
        5,
        1.05,
    )
    s.key("taken", "count", "Exactly {three|two} black pieces stand beside the board.", taken)
    note = s.put(home.card("YOUR\nMOVE", 15, 11, "#EFD867"), 14, 69, 14)
    s.key("note-words", "text", "The note says {YOUR MOVE|BACK SOON}.", note)
    s.key("note-colour", "colour", "The note is on {yellow|blue} paper.", note)
    hand = [
        games.playing_card(rank).move(y=9).turn(26 - i * 26).move(0, -9, i * 0.12)
        for i, rank in enumerate("A79")
    ]
    cards = s.put(group(*hand), 12, 87, 5)
    s.key("suit", "object", "The playing cards are all {hearts|spades}.", cards)
    s.key("ace", "text", "One of the playing cards is {an ace|a king}.", hand[0])
    pencil = s.put(home.pencil("red"), 38, 96.5, 2)
    s.key("pencil", "colour", "The pencil is {red|yellow}.", pencil)
    return s
