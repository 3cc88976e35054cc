"""What stands in a list of people without being one: titles, totals, rooms and machines."""

import re

from facilitator.namelist.headings import any_of, fold, is_group

# Sala, Otter, Read and Bot are surnames too, so none of them is enough alone.
_MACHINE_OR_ROOM = any_of("""notetaker, note taker, notetaking, otter ai, otterpilot, fireflies,
    read ai, tl dv, meetgeek, avoma, sembly, tactiq, copilot, ai companion, ai assistant,
    meeting assistant, meeting notes, meeting bot, recording bot, recorder, webex assistant,
    notulist, notizassistent, call in user, meeting room, conference room, conf room, conf rm,
    board room, training room, huddle room, seminar room, teams room, teams rooms, zoom room,
    zoom rooms, room kit, room bar, surface hub, webex board, besprechungsraum, konferenzraum,
    seminarraum, schulungsraum, meetingraum, sitzungszimmer, salle de réunion, salle de conférence,
    salle de formation, sala de reuniones, sala de juntas, sala de reunião, sala de reuniões,
    sala riunioni, sala konferencyjna, vergaderzaal, vergaderruimte, mötesrum, konferensrum,
    mødelokale, møterom, neuvotteluhuone""")
_NUMBERED_ROOM = re.compile(r"^(?:room|raum|salle|sala|zaal|rum)\b.*\d|\broom \w?\d|^room \w+$")
_NOBODY = any_of("""points possible, test student, student test, test user, demo student,
    manual posting, total, totals, grand total, subtotal, average, summe, gesamt, totaal,
    totale, razem, totalt, anonymous, anonym, anonyme, anónimo, unknown user, zoom user, iphone,
    ipad, fathom, undisclosed recipients""")
_OF_A_TITLE = any_of("""workshop, course, training, seminar, session, meeting, class, cohort,
    list of, participants, participant list, attendees, attendance, roster, register, sign in,
    guest list, name list, report, summary, export, teilnehmerliste, teilnehmer, teilnehmende,
    anwesenheitsliste, schulung, kurs, liste, lista, atelier, formation, taller, curso, corso,
    elenco, participantes, partecipanti, deelnemers, deelnemerslijst, szkolenie, deltagarlista,
    deltagerliste, deltakerliste""")
_PARTICLES = any_of("""van, von, der, den, de, del, della, di, da, das, do, dos, du, la, le, el, al,
    bin, bint, binti, ibn, ben, ter, ten, te, zu, af, y, e, i, d, t, and""")


def is_nobody(name: str) -> bool:
    """A note-taking bot, a room, a telephone number, a total or a gradebook's test student."""
    text = fold(name)
    return bool(
        _MACHINE_OR_ROOM.search(text)
        or _MACHINE_OR_ROOM.search(fold(name.lower()))
        or _NUMBERED_ROOM.search(text)
        or _NOBODY.fullmatch(re.sub(r" \d+$", "", fold(name.lower())))
        or is_group(name)
        or re.search(r"\w\.ai\b", name)
        or re.fullmatch(r"\+?[\d*][\d\s()*./:-]{6,}", name)
    )


def is_resource(cell: str) -> bool:
    """Whether a calendar marks this row or address as a room or a piece of equipment."""
    return cell.startswith("Resource (") or "@resource.calendar." in cell


def is_title(text: str) -> bool:
    """Plainly the title of a list, such as "Workshop participants"."""
    return bool(_OF_A_TITLE.search(fold(text))) and (" " in text or len(text) > 10)


def looks_like_a_name(text: str) -> bool:
    """A few words, with no digit, and with capitals on all of them or on none."""
    words = [w for w in re.sub(r"\(.*?\)", "", text).split() if not _PARTICLES.fullmatch(fold(w))]
    cases = {word.islower() for word in words}
    plain = any(map(str.isalpha, text)) and not re.search(r"[\d@:?!/]", text)
    return plain and len(words) <= 5 and len(cases) < 2 and not is_title(text)
