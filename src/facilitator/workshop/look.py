"""The trainer's and the client's logos, and one accent colour."""

import hashlib
import io
from typing import Literal, NamedTuple

from facilitator import palette
from facilitator.errors import InputError
from facilitator.language import _
from facilitator.workshop.events.plans import LookSet, Prepared
from facilitator.workshop.ledger import Ledger, command

Whose = Literal["trainer_logo", "client_logo"]

LOGO_PIXELS = 720, 240
LONGEST = 12  # times its other side
MAX_LOGO_BYTES = 20_000_000


class Logo(NamedTuple):
    png: bytes

    @property
    def aspect(self) -> float:
        return int.from_bytes(self.png[16:20]) / int.from_bytes(self.png[20:24])


class Look(NamedTuple):
    accent: str = ""  # as chosen
    trainer_logo: Logo | None = None
    client_logo: Logo | None = None

    @property
    def primary(self) -> str:
        return palette.readable(self.accent) if self.accent else palette.PRIMARY

    @property
    def soft(self) -> str:
        return palette.tint(self.accent) if self.accent else palette.PRIMARY_SOFT

    @property
    def logos(self) -> list[Logo]:
        return [logo for logo in (self.trainer_logo, self.client_logo) if logo]


def of(ledger: Ledger | None) -> Look:
    if ledger is None:
        return Look()
    accent, *ids = ledger.state.own(Prepared).look
    images = (each and ledger.stored_image(each) for each in ids)
    return Look(accent, *(Logo(png) if isinstance(png, bytes) else None for png in images))


@command
def set_accent(ledger: Ledger, typed: str) -> None:
    """From a code such as #c8102e, or a colour's English name. Empty for the kit's own."""
    from PIL import ImageColor

    accent = typed = typed.strip()
    if typed:
        try:
            bare = len(typed) in (3, 6) and not typed.lower().strip("0123456789abcdef")
            red, green, blue = ImageColor.getrgb(f"#{typed}" if bare else typed)[:3]
            accent = f"#{bytes([red, green, blue]).hex()}"
        except ValueError:
            problem = _("“{text}” is no colour. Type a code such as #c8102e.", text=typed[:40])
            raise InputError(problem) from None
    _change(ledger, accent=accent)


@command
def set_logo(ledger: Ledger, whose: Whose, logo: Logo | None) -> None:
    image_id = ""
    if logo:
        image_id = f"logo-{hashlib.sha256(logo.png).hexdigest()[:16]}"
        ledger.store_image(image_id, logo.png)
    _change(ledger, **{whose: image_id})


def read_logo(content: bytes, name: str) -> Logo:
    """A small PNG, cut to what is drawn and with no metadata. A pale one gets a dark ground."""
    from PIL import Image, ImageChops, ImageOps, ImageStat

    from facilitator.decks.imaging import open_image

    if len(content) > MAX_LOGO_BYTES:
        most = MAX_LOGO_BYTES // 10**6
        raise InputError(_("{name} is over {most} MB, too large for a logo.", name=name, most=most))
    if b"<svg" in content[:2000] or content.startswith((b"%PDF", b"%!PS")):
        raise InputError(_("{name} is a drawing. Save the logo as a PNG or JPEG.", name=name))
    with open_image(content, name) as opened:
        opened.thumbnail((2000, 2000))
        image = ImageOps.exif_transpose(opened).convert("RGBA")
    alpha = image.getchannel("A")
    if alpha.getbbox() and alpha.getextrema()[0] == 0:
        image = image.crop(alpha.getbbox())
        if ImageStat.Stat(image.convert("L"), image.getchannel("A")).mean[0] > 225:
            image = ImageOps.expand(image, max(2, image.height // 6), (0, 0, 0, 0))
            image = Image.alpha_composite(Image.new("RGBA", image.size, palette.INK), image)
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    drawn = ImageChops.invert(on_white).convert("L").point(lambda level: level > 12).getbbox()
    if drawn is None:
        raise InputError(_("{name} is blank, so it cannot be a logo.", name=name))
    logo = on_white.crop(drawn)
    if min(logo.size) < 16 or max(logo.size) > LONGEST * min(logo.size):
        raise InputError(
            _(
                "{name} is {width} by {height} pixels, too small or too thin for a logo.",
                name=name,
                width=logo.width,
                height=logo.height,
            )
        )
    logo.thumbnail(LOGO_PIXELS)
    logo.info.clear()
    logo.save(saved := io.BytesIO(), "PNG")
    return Logo(saved.getvalue())


def _change(ledger: Ledger, **changes: str) -> None:
    before = ledger.state.own(Prepared).look
    if (after := before._replace(**changes)) != before:
        ledger.emit(LookSet(after))
