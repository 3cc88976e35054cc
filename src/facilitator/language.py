"""Every sentence that a user reads goes through here, whole, to be looked up in a catalogue.

Values go in by name: `_("{name} draws next.", name=name)`. The functions have gettext's names, so
that Babel extracts their messages from Python and templates alike.
"""

from collections.abc import Callable
from contextvars import ContextVar
from gettext import NullTranslations
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

ENGLISH = NullTranslations()
catalogue: ContextVar[NullTranslations] = ContextVar("catalogue", default=ENGLISH)


def locale() -> str:
    """The present language, as its catalogue's header names it."""
    return catalogue.get().info().get("language", "en_GB")


def carried(function: Callable[P, T]) -> Callable[P, T]:
    """The function, bound to the present language: another thread would start in English."""
    language = catalogue.get()

    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        token = catalogue.set(language)
        try:
            return function(*args, **kwargs)
        finally:
            catalogue.reset(token)

    return run


def _(message: str, /, **values: object) -> str:
    """The message in the present language, with its `{placeholders}` filled in."""
    text = catalogue.get().gettext(message)
    return text.format(**values) if values else text


def ngettext(singular: str, plural: str, n: float, /, **values: object) -> str:
    """The form that fits `n`, which the message can show as `{n}`."""
    text = catalogue.get().ngettext(singular, plural, int(n) if n == int(n) else 2)
    return text.format(n=f"{n:,.10g}", **values)


def N_(message: str) -> str:
    """Mark a constant for the catalogue. Pass it through `_` where it is shown."""
    return message
