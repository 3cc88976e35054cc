"""A workshop's five frames as CSV files and as one workbook."""

import datetime as dt
import io
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

from facilitator.documents import workbooks
from facilitator.documents.importing.columns import join_list
from facilitator.documents.saving import save
from facilitator.tabular import csv_bytes
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import BluffGame, Game
from facilitator.workshop.state import State

WORKBOOK = "workshop.xlsx"
CSV_ZIP = "workshop-csv.zip"

# Beside the frames' own columns: what it takes to import a game again exactly as it was played.
SETTINGS = {
    "turns": ("target", "turns_each", "status", "seats", "first_judge", "photos", "photo_ids"),
    "votes": ("track", "ties", "status", "seats"),
}
ABOUT = {
    "turns": "Bluff and Challenge: a row for each statement, pass or void.",
    "votes": "Picture Party: a row for each player in each round. An empty vote is an abstention.",
    "scores": "A row for each player in each game.",
    "details": "A row for each detail of a game’s photo, with how often it was spoken of.",
    "memory_checks": "A row for each question of a memory check.",
}


class Frame(NamedTuple):
    header: list[str]
    rows: list[list[Any]]


def export(workshop: Path, to: Path) -> list[Path]:
    """Write turns.csv, votes.csv, ... and workshop.xlsx into a folder. Safe in mid-game."""
    with Ledger(workshop) as ledger:
        files = export_files(ledger.state)
    for name, content in files.items():
        save(to / name, content)
    return [to / name for name in files]


def export_workbook(workshop: Path, folder: Path) -> Path:
    """Write only workshop.xlsx into a folder, and give its path."""
    with Ledger(workshop) as ledger:
        content = _workbook(ledger.state, _frames(ledger.state))
    save(folder / WORKBOOK, content)
    return folder / WORKBOOK


def export_csv_zip(workshop: Path, folder: Path) -> Path:
    """Write only the CSV files into a folder, as one ZIP, and give its path."""
    with Ledger(workshop) as ledger:
        files = _csv_files(_frames(ledger.state))
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    save(folder / CSV_ZIP, out.getvalue())
    return folder / CSV_ZIP


def export_files(state: State) -> dict[str, bytes]:
    frames = _frames(state)
    return _csv_files(frames) | {WORKBOOK: _workbook(state, frames)}


def _csv_files(frames: dict[str, Frame]) -> dict[str, bytes]:
    return {f"{name}.csv": csv_bytes(*frame) for name, frame in frames.items()}


def _workbook(state: State, frames: dict[str, Frame]) -> bytes:
    about = [
        ["Workshop", state.title],
        *([["Simulated", "These games were played by simulated players."]] * state.simulated),
        *([name, text] for name, text in ABOUT.items()),
        ["Times", "The column “at” is in UTC."],
    ]
    return workbooks.data_workbook(frames, about)


def _frames(state: State) -> dict[str, Frame]:
    from facilitator.analysis.frames import COLUMNS, log_of  # pandas loads only now

    log = log_of([state])
    frames = {}
    for name in COLUMNS:
        frame = getattr(log, name)
        cells = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
        frames[name] = Frame(list(frame.columns), [list(map(_plain, row)) for row in cells])

    settings = {number: _settings(state, game) for number, game in state.games.items()}
    for name, columns in SETTINGS.items():
        header, rows = frames[name]
        game = header.index("game")
        header += columns
        for row in rows:
            row += [settings[row[game]][column] for column in columns]

    turns = (t for game in state.games.values() if isinstance(game, BluffGame) for t in game.turns)
    frames["turns"].header.append("detail_statement")
    for row, turn in zip(frames["turns"].rows, turns, strict=True):
        detail = state.detail(turn.tag)
        row.append(detail and detail.statement)
    return frames


def _settings(state: State, game: Game) -> dict[str, object]:
    shared = {"status": game.status, "seats": join_list(map(state.name, game.rules.seats))}
    if not isinstance(game, BluffGame):
        return {**shared, "track": game.rules.track, "ties": game.rules.ties}
    cards = [state.cards[card] for card in game.cards]
    return {
        **shared,
        "target": game.opening.target,
        "turns_each": game.opening.turns_each,
        "first_judge": state.name(game.opening.judge),
        "photos": join_list(card.name for card in cards),
        "photo_ids": join_list(card.photo_id for card in cards),
    }


def _plain(value: Any) -> Any:
    """A time as spreadsheets read it: to the second, and without a zone."""
    return dt.datetime(*value.timetuple()[:6]) if isinstance(value, dt.datetime) else value
