"""Start Facilitator from this folder. It needs nothing but Python 3.11 or newer.

python run.py         opens the console; other arguments go on to `facilitator`
python run.py test    runs the tests, or with --quick the fast ones; the rest goes to pytest
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = ROOT / ".venv"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UV = "uv==0.13.15"
NEEDED = (3, 11)


def main() -> None:
    if sys.version_info[:2] < NEEDED:
        sys.exit("Facilitator needs Python 3.11 or newer. Get it from https://www.python.org.")
    arguments = sys.argv[1:]
    testing = arguments[:1] == ["test"]
    install("dev" if testing else "kit")
    if testing:
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start the kit very often
        # One more than there are cores, as browser tests spend much of their time waiting.
        workers = ["-n", str(min(8, (os.cpu_count() or 1) + 1)), "--dist", "loadgroup"]
        command = [str(PYTHON), "-m", "pytest", *workers, *arguments[1:]]
    else:
        os.environ.setdefault("FACILITATOR_HOME", str(ROOT))
        command = [str(PYTHON), "-m", "facilitator", *arguments]
    if os.name != "nt":  # there exec would hand the prompt back while the kit still runs
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


def install(lock: str) -> None:
    """Bring .venv up to date. When it is, this touches no network."""
    stamp = ENV / "installed.txt"
    done = stamp.read_text(encoding="utf-8").split() if stamp.exists() and PYTHON.exists() else []
    if fingerprint(lock) in done:
        return
    print("Setting up Facilitator. This needs the internet once, and takes about a minute.")
    print("1 of 2: making an environment in .venv", flush=True)
    if not PYTHON.exists():
        venv.create(ENV, clear=True, symlinks=os.name != "nt")
    uv = find_uv()
    print("2 of 2: installing", flush=True)
    options = ["--compile-bytecode", "--build-constraints", "requirements/dev.txt"]
    packages = ["-r", f"requirements/{lock}.txt", "-e", "."]
    run([*uv, "pip", "install", "--python", str(PYTHON), *options, *packages])
    stamp.write_text(f"{fingerprint(lock)} {fingerprint('kit')}", encoding="utf-8")  # dev has both


def fingerprint(lock: str) -> str:
    files = ROOT / "requirements" / f"{lock}.txt", ROOT / "pyproject.toml"
    return hashlib.sha256(b"".join([os.fsencode(ROOT), *map(Path.read_bytes, files)])).hexdigest()


def find_uv() -> list[str]:
    if own := shutil.which("uv", path=PYTHON.parent):
        return [own]
    if subprocess.run([str(PYTHON), "-m", "ensurepip"], capture_output=True).returncode == 0:
        pip = [str(PYTHON), "-m", "pip"]
    else:  # some Linux systems leave ensurepip out
        pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    run([*pip, "install", "--quiet", "--disable-pip-version-check", UV])
    return [str(PYTHON), "-m", "uv"]


def run(command: list[str]) -> None:
    if subprocess.call(command, cwd=ROOT) != 0:
        sys.exit("Setting up did not finish. Check the internet connection and start again.")


if __name__ == "__main__":
    main()
