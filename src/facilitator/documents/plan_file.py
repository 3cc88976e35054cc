"""A plan with its look and its deck, as one ZIP file for a colleague."""

import io
import json
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

from facilitator.decks import folder, imaging, keys
from facilitator.errors import InputError, KitError
from facilitator.files import safe_name, unused_path
from facilitator.language import N_, _
from facilitator.workshop import look
from facilitator.workshop.plan import Plan

SUFFIX = ".plan.zip"
VERSION = 1
MAX_BYTES, MAX_FILES, MAX_PLAN_BYTES = 400_000_000, 1000, 1_000_000
LOGOS = ("trainer_logo", "client_logo")
TABLES = ("details", "credits")
_TABLE = re.compile(rf"({'|'.join(TABLES)})\.(csv|xlsx|tsv|txt|csv\.csv)", re.IGNORECASE)
NOT_A_PLAN = N_("{name} is not a plan that Facilitator saved, or it is damaged.")


class Opened(NamedTuple):
    plan: Plan
    look: look.Look
    deck: Path | None


def pack(plan: Plan, style: look.Look, deck: Path) -> bytes:
    """Photos go as display copies, so with no camera or GPS data."""
    files = dict(_deck_files(deck))
    if len(files) > MAX_FILES or sum(map(len, files.values())) > MAX_BYTES - 10 * MAX_PLAN_BYTES:
        raise InputError(_("The deck “{deck}” is too large for a plan.", deck=deck.name))
    about = {"version": VERSION, "deck": deck.name, "accent": style.accent, "plan": asdict(plan)}
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("plan.json", json.dumps(about, ensure_ascii=False, indent=1))
        for whose in LOGOS:
            if logo := getattr(style, whose):
                archive.writestr(f"{whose}.png", logo.png)
        for name, content in files.items():
            archive.writestr(f"deck/{name}", content)
    return saved.getvalue()


def unpack(content: bytes, name: str, photos: Path) -> Opened:
    """Checks all of it, and only then puts its deck under `photos`, unless it is there."""
    from pydantic import TypeAdapter

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            files = _members(archive, name)
            about = json.loads(archive.read(files["plan.json"]))
            if about["version"] > VERSION:
                raise InputError(_("{name} needs a newer Facilitator.", name=name))
            plan = TypeAdapter(Plan).validate_python(about["plan"])
            logos = (files.get(f"{whose}.png") for whose in LOGOS)
            read = (look.read_logo(archive.read(f), f.filename) if f else None for f in logos)
            style = look.Look(str(about["accent"]), *read)
            deck = {k[5:]: archive.read(v) for k, v in files.items() if k.startswith("deck/")}
            title = safe_name(about["deck"], _("Deck"))
    except KitError:
        raise
    except (
        *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError),
        *(LookupError, TypeError, ValueError),
    ) as error:
        raise InputError(_(NOT_A_PLAN, name=name)) from error
    _try_out(plan, style, name)
    renamed = {
        old: safe_name(Path(old).stem) + safe_name(f"x{Path(old).suffix}")[1:] for old in deck
    }
    steps = (replace(s, photo=renamed.get(s.photo, s.photo)) for s in plan.agenda.steps)
    plan = replace(plan, agenda=replace(plan.agenda, steps=tuple(steps)))
    return Opened(plan, style, _install({renamed[k]: v for k, v in deck.items()}, photos / title))


def _deck_files(deck: Path) -> Iterator[tuple[str, bytes]]:
    for path in folder.list_photos(deck):  # a photo is known by its content, whatever its ending
        yield path.name, imaging.display_copy(path).jpeg
    for path in (keys.sidecar_path(deck, stem) for stem in TABLES):
        if path.is_file():
            yield path.name, path.read_bytes()


def _members(archive: zipfile.ZipFile, name: str) -> dict[str, zipfile.ZipInfo]:
    """By their path from plan.json: unpacking and zipping it again adds a folder around that."""
    listed = [each for each in archive.infolist() if not each.is_dir()]
    if len(listed) > 2 * MAX_FILES + 10 or sum(each.file_size for each in listed) > MAX_BYTES:
        raise InputError(_("{name} is larger than a plan can be.", name=name))
    plans = (each.filename for each in listed if each.filename.split("/")[-1] == "plan.json")
    top = min(plans, key=len).removesuffix("plan.json")
    files = {
        each.filename.removeprefix(top): each
        for each in listed
        if each.filename.startswith(top) and not any(map(folder.is_junk, each.filename.split("/")))
    }
    strays = [key for key in files if key.startswith("deck/") and {"/", "\\"} & set(key[5:])]
    strays += [each.filename for each in listed if ".." in each.filename.split("/")]
    if any(strays) or files["plan.json"].file_size > MAX_PLAN_BYTES:
        raise InputError(_(NOT_A_PLAN, name=name))
    return files


def _try_out(plan: Plan, style: look.Look, name: str) -> None:
    from facilitator.workshop.ledger import Ledger
    from facilitator.workshop.plan import apply

    with tempfile.TemporaryDirectory() as scratch, Ledger.create(Path(scratch, "try")) as ledger:
        try:
            apply(ledger, plan, style)
        except KitError as error:
            problem = _("{name} cannot be used. {problem}", name=name, problem=error)
            raise InputError(problem) from error


def _install(files: dict[str, bytes], wanted: Path) -> Path | None:
    tables = {name for name in files if _TABLE.fullmatch(name)}
    files = {
        name: content if name in tables else imaging.display_copy(content, name).jpeg
        for name, content in files.items()
    }
    if files.keys() == tables:
        return None
    for deck in folder.list_decks(wanted.parent):
        names = {path.name for path in folder.list_photos(deck)}
        if names == files.keys() - tables and dict(_deck_files(deck)) == files:
            return deck
    deck = unused_path(wanted)
    deck.mkdir(parents=True)
    try:
        for name, content in files.items():
            unused_path(deck / name).write_bytes(content)
    except OSError:
        shutil.rmtree(deck, ignore_errors=True)
        raise
    return deck
