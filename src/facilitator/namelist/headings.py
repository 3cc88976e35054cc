"""What a column's heading says about it, in the languages that lists commonly come in.

No such list is complete, so `columns` also goes by what a column holds, and the trainer can pick.
"""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

Kind = Literal["full", "first", "last", "name", "person", "other", ""]


def fold(text: str) -> str:
    """Small letters without accents, with one space between words."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200])
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", "".join(letters)).lower()))


def any_of(phrases: str) -> re.Pattern[str]:
    """Finds any of these comma-separated phrases as whole words of folded text."""
    each = sorted({fold(phrase) for phrase in phrases.split(",")}, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(each).replace(' ', ' ?')})\b")


_FULL = any_of("""full name, display name, screen name, complete name, vollständiger name,
    anzeigename, vor und nachname, vor und zuname, nom complet, nom d affichage, nom affiché,
    nombre completo, nome completo, volledige naam, voor en achternaam, weergavenaam, nominativo,
    pełna nazwa, fullständigt namn, för och efternamn, fulde navn, fullt navn, for og etternavn,
    for og efternavn, koko nimi, etu ja sukunimi, celé jméno, teljes név, nume complet, ad soyad,
    adı soyadı, фио, ф и о, піб, полное имя, ονοματεπώνυμο, שם מלא, الاسم الكامل, 姓名, 氏名,
    성명, họ và tên, họ tên, nama lengkap""")
_FIRST = any_of("""first name, first names, given name, given names, forename, forenames, fname,
    christian name, vorname, vornamen, rufname, prénom, prénoms, nombre de pila, primer nombre,
    primeiro nome, nome próprio, voornaam, roepnaam, imię, imiona, förnamn, fornavn, etunimi,
    křestní jméno, keresztnév, utónév, prenume, eesnimi, שם פרטי, الاسم الأول, 名, nama depan""")
_LAST = any_of("""last name, last names, surname, surnames, family name, lname, nachname, zuname,
    familienname, nom de famille, apellido, apellidos, cognome, sobrenome, apelido, último nome,
    cognoms, achternaam, familienaam, nazwisko, efternamn, efternavn, etternavn, sukunimi, příjmení,
    priezvisko, vezetéknév, nume de familie, prezime, priimek, soyad, soyadı, soyisim, pavardė,
    uzvārds, perekonnanimi, фамилия, прізвище, επώνυμο, שם משפחה, اسم العائلة, 姓, 성,
    nama belakang""")
_NAME = any_of("""name, names, namen, nom, noms, nombre, nombres, nome, nomi, nomes, naam, namn,
    navn, nafn, nimi, nazwa, jméno, meno, név, nume, ime, vardas, vārds, adı, isim, имя, ім я, име,
    όνομα, שם, الاسم, اسم, نام, 名前, 名字, 名称, 이름, nama, teilnehmername, deelnemersnaam""")
_PERSON = any_of("""participant, participants, attendee, attendees, player, players, student,
    students, learner, learners, delegate, delegates, trainee, employee, member, members, person,
    people, registrant, respondent, invitee, who, teilnehmer, teilnehmerin, teilnehmende,
    teilnehmerinnen, mitarbeiter, schüler, participante, participantes, stagiaire, étudiant, élève,
    apprenant, asistente, asistentes, alumno, alumna, alumnos, estudiante, aluno, partecipante,
    partecipanti, studente, deelnemer, deelnemers, cursist, medewerker, uczestnik, uczestnicy,
    uczestnika, deltagare, deltager, deltagere, deltaker, deltakere, osallistuja, osallistujat,
    účastník, résztvevő, katılımcı, участник, участники, 参加者, 참가자""")
_FILLER = any_of("""what, is, s, are, your, the, of, and, please, enter, preferred, legal, original,
    guest, user, contact, wie, ist, lautet, ihr, dein, des, der, und, in, innen, quel, est, votre,
    ton, et, du, de, l, cuál, es, tu, su, y, del, qual, o, é, e, seu, do, il, tuo, wat, je, jouw,
    uw, en, van, i, a, twoje, ditt, dit, och, og, ja, и, ваше""")
# "Event name" and "Manager's name" are not the player's.
_SOMETHING_ELSE = any_of("""event, meeting, session, webinar, course, class, ticket, company, team,
    organisation, organization, group, department, file, device, room, school, project, account,
    login, username, host, organizer, organiser, buyer, purchaser, manager, supervisor, teacher,
    trainer, instructor, parent, guardian, emergency, middle, nick, id, number, no, count, type,
    status, role, email, mail, firma, unternehmen, veranstaltung, entreprise, société, réunion,
    événement, utilisateur, groupe, empresa, evento, usuario, grupo, curso, azienda, utente,
    riunione, bedrijf, firmy, użytkownika, spotkania""")
_OF_A_LOG = any_of("""join, joined, leave, left, exited, duration, user action, time in call,
    first seen, beitritt, beitrittszeit, beitrittszeitpunkt, dauer, benutzeraktion, verlassen,
    durée, arrivée, action de l utilisateur, duración, unión, acción del usuario, durata, ingresso,
    azione utente, duração, entrada, ação do usuário, duur, gebruikersactie, deelname, czas trwania,
    dołączenia, akcja użytkownika, varaktighet, användaråtgärd, varighed, varighet, brugerhandling,
    brukerhandling, kesto, длительность, продолжительность""")
_OTHER = any_of("""email, e mail, mail, courriel, correo, sähköposti, e post, timestamp, date, time,
    phone, id, nr, role, team, group, department, company, status, section, signature, zeitstempel,
    datum, rolle, abteilung, firma, unterschrift, horodateur, horodatage, fecha, marca temporal,
    rol, ruolo, lp, tussenvoegsel""")
_GROUP = re.compile(
    r"(?:table|group|team|tisch|gruppe|groupe|equipe|mesa|grupo|equipo|tavolo|gruppo|tafel|groep"
    r"|grupa|grupp|bord) (?:\d+|[a-z])"
)


class Heading(NamedTuple):
    kind: Kind
    sure: bool = False  # it says nothing else, as "Your name" does and "Name on the badge" does not

    @property
    def of_names(self) -> bool:
        return self.kind not in ("", "other")


@lru_cache(maxsize=4096)
def heading(cell: str) -> Heading:
    if "@" in cell:
        return Heading("")
    text = fold(re.sub(r"(?<=.)(?:\(.*?\)|\[.*?\])", "", cell[:200]))
    if text in ("first", "last"):
        return Heading("first" if text == "first" else "last", True)
    if text == "ad":
        return Heading("first")
    rest = text
    found = []
    for words in (_FULL, _FIRST, _LAST, _NAME, _PERSON):
        rest, count = words.subn("", rest)
        found.append(bool(count))
    full, first, last, name, person = found
    if not any(found):
        other = _OTHER.search(text) or _OF_A_LOG.search(text)
        return Heading("other" if other and len(text.split()) < 5 else "")
    if _SOMETHING_ELSE.search(rest):
        return Heading("other")
    sure = not _FILLER.sub("", rest).strip()
    if full or first + last + name > 1 or (last and "first" in rest):
        return Heading("full", sure or "first" in rest)
    if first or last:
        return Heading("first" if first else "last", sure)
    if name:
        return Heading("name", sure)
    return Heading("person", True) if person and sure and text[-2:-1] != " " else Heading("")


def is_of_a_log(cell: str) -> bool:
    """Whether this heading marks a call's report, where people appear each time that they join."""
    return bool(_OF_A_LOG.search(fold(cell)))


def is_group(cell: str) -> bool:
    return bool(_GROUP.fullmatch(fold(cell)))
