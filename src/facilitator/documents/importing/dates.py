"""Cells such as 9/12, which a spreadsheet takes for a date."""

import re

_STORED = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[ T]00:00(?::00)?)?")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_NAMED = re.compile(r"(\d{1,2})[-. /]+([^\W\d]{3,4})\.?|([^\W\d]{3,4})\.?[-/](\d{1,2})")
_WITH_YEAR = re.compile(r"(\d{1,2})([-./])(\d{1,2})\2(?:\d{4}|\d\d)(?: 0?0:00(?::00)?)?")
_OTHER_MONTHS = (
    "mär mrz mai okt dez janv févr mars avr juin juil août sept déc ene abr ago dic mrt mei "
    "gen mag giu lug set ott fev out maj des sty lut kwi cze lip sie wrz paź lis gru"
)


def typed_as(text: str) -> set[tuple[int, int]] | None:
    """The pairs of numbers that could have become this date. None if it is no date.

    The file does not say whether the day or the month was typed first, so both orders are given.
    """
    if match := _STORED.fullmatch(text):
        year, month, day = map(int, match.groups())
        # 3/45 becomes the first of March 1945.
        return {(month, day), (day, month), *([(month, year % 100)] if day == 1 else [])}
    if match := _WITH_YEAR.fullmatch(text):
        return {(int(match[1]), int(match[3])), (int(match[3]), int(match[1]))}
    if match := _NAMED.fullmatch(text.casefold()):
        number, word = int(match[1] or match[4]), match[2] or match[3]
        if word in _MONTHS.split():
            month = _MONTHS.split().index(word) + 1
            return {(month, number), (number, month)}
        if word in _OTHER_MONTHS.split():
            return set()
    return None
