"""Where numbered pins go on a photo."""

from collections.abc import Iterable

from facilitator.decks.model import Detail, Spot


def spread(details: Iterable[Detail], centred: bool = False) -> list[Spot | None]:
    """Each on its box's upper edge, where it hides least, or `centred`; never on another pin."""
    found: list[Spot | None] = []
    for box in (detail.region for detail in details):
        if box is None:
            found.append(None)
            continue
        x, y = (
            min(max(box.x + box.width / 2, 0.03), 0.97),
            max(box.y + centred * box.height / 2, 0.05),
        )
        step = 0.05 if x < 0.5 else -0.05
        while any(pin and abs(x - pin[0]) < 0.045 and abs(y - pin[1]) < 0.07 for pin in found):
            x += step
        found.append((x, y))
    return found
