"""A workshop's frames as CSV files and as one workbook."""

import datetime as dt
import io
import zipfile
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from facilitator.analysis.frames import frame_columns, log_of
from facilitator.documents.importing.cells import join_list
from facilitator.documents.part import PaperPart
from facilitator.documents.saving import save
from facilitator.documents.workbooks import Frames, data_workbook
from facilitator.language import _
from facilitator.tabular import csv_bytes
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.state import State


def export(workshop: Path, to: Path) -> list[Path]:
    """Write turns.csv, votes.csv, ... and workshop.xlsx into a folder. Safe in mid-game."""
    state, frames = _read(workshop)
    return _saved(to, _csv_files(frames) | _workbook(state, frames))


def export_workbook(workshop: Path, folder: Path) -> Path:
    """Write only workshop.xlsx into a folder, and give its path."""
    return _saved(folder, _workbook(*_read(workshop)))[0]


def export_csv_zip(workshop: Path, folder: Path) -> Path:
    """Write only the CSV files into a folder, as one ZIP, and give its path."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in _csv_files(_read(workshop)[1]).items():
            archive.writestr(name, content)
    return _saved(folder, {"workshop-csv.zip": out.getvalue()})[0]


def _saved(folder: Path, files: dict[str, bytes]) -> list[Path]:
    for name, content in files.items():
        save(folder / name, content)
    return [folder / name for name in files]


def _csv_files(frames: Frames) -> dict[str, bytes]:
    return {f"{name}.csv": csv_bytes(*frame) for name, frame in frames.items()}


def _workbook(state: State, frames: Frames) -> dict[str, bytes]:
    about = {name: _(texts[1]) for p in PaperPart.of_all() for name, texts in p.frames.items()}
    about["scores"] = _("A row for each player in each game.")
    about["games"] = _("A row for each table’s game.")
    about["notes"] = _("A row for each answer in the debrief. An anonymous one has no player.")
    simulated = _("Simulated"), _("These games were played by simulated players.")
    notes = [
        (_("Workshop"), state.title),
        *[simulated] * state.simulated,
        *((name, about[name]) for name in frames if name in about),
        (_("Times"), _("The column “at” is in UTC.")),
    ]
    return {"workshop.xlsx": data_workbook(frames, notes)}


def _read(workshop: Path) -> tuple[State, Frames]:
    with Ledger(workshop) as ledger:
        state = ledger.state
    log, frames = log_of([state]), {}
    for name in frame_columns():
        frame = getattr(log, name)
        cells = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
        frames[name] = list(frame.columns), [list(map(_plain, row)) for row in cells]
    for part in PaperPart.of_all():
        (header, rows), added = frames[next(iter(part.frames))], part.exported.split()
        for number, own in groupby(rows, itemgetter(header.index("game"))):
            game = state.games[number]
            shared: dict[str, object] = {"status": game.status}
            shared["seats"] = join_list(map(state.name, game.seats))
            shared |= part.settings(state, game)
            for row, more in zip(own, part.row_cells(state, game), strict=False):
                row += map((shared | more).get, added)
        header += added
    return state, frames


def _plain(value: Any) -> Any:
    """A time as spreadsheets read it: to the second, and without a zone."""
    return dt.datetime(*value.timetuple()[:6]) if isinstance(value, dt.datetime) else value
