"""Sets the kit's counts of Write It Down beside psifr's, on the simulated example.

    python -m benchmarks.psifr_check FOLDER
    uv run --no-project --with psifr --with "pandas<3" python benchmarks/psifr_check.py FOLDER

The first writes the tables, and the second compares them. psifr is under the GPL, so it gets an
environment of its own, and the kit does not depend on it.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

import pandas as pd


def write(folder: Path) -> None:
    from facilitator import analysis
    from facilitator.analysis.example import example
    from facilitator.analysis.frames import changed

    def with_repeats(name: str, frame: pd.DataFrame) -> pd.DataFrame:
        if name != "recollections":
            return frame
        again = frame[frame["order"] == 2].assign(order=30)  # which both must count once
        return pd.concat([frame, again], ignore_index=True)

    log = changed(example(), with_repeats)
    folder.mkdir(exist_ok=True)
    analysis.free_recall(log).to_csv(folder / "long.csv", index=False, encoding="utf-8")
    analysis.findings.noticed(log).table.to_csv(folder / "ours.csv", encoding="utf-8")


def compare(folder: Path) -> None:
    from psifr import fr

    merged = fr.merge_free_recall(pd.read_csv(folder / "long.csv", encoding="utf-8"))
    ours = pd.read_csv(folder / "ours.csv", index_col="detail", encoding="utf-8")
    studied = merged[merged["study"]].assign(first=lambda rows: rows["output"] == 1)
    theirs = studied.groupby("item").agg(
        k=("recall", "sum"), n=("recall", "size"), first=("first", "sum")
    )
    same = (theirs.loc[ours.index] == ours[["k", "n", "first"]]).all(axis=1)
    print(
        f"k, n and first agree for {same.sum()} of {len(same)} details; psifr saw "
        f"{(merged['repeat'] > 0).sum()} repeats and {merged['intrusion'].sum()} intrusions."
    )
    sys.exit(not same.all())


if __name__ == "__main__":
    (compare if find_spec("psifr") else write)(Path(sys.argv[1]))
