"""Finds refscope-cli, and checks that it is new enough."""

import functools
import os
import re
import shutil
import subprocess
from pathlib import Path

from ._errors import RefScopeError

OLDEST = "0.2.0"  # It introduced --events.
HOW_TO_GET = (
    f'Unpack the archive refscope-{OLDEST}-linux-x86_64.tar.xz, which "./dev bundle" makes in RefScope\'s source '
    'folder, or run "./dev build" there. Then set REFSCOPE_CLI to the file bin/refscope-cli, or add that bin folder '
    "to PATH."
)


def find_program() -> Path:
    """Returns the program that $REFSCOPE_CLI names, or else the one on PATH."""
    named = os.environ.get("REFSCOPE_CLI")
    found = shutil.which(str(Path(named).expanduser()) if named else "refscope-cli")
    if not found:
        cause = f'REFSCOPE_CLI is "{named}", which is no program.' if named else "refscope-cli is not on PATH."
        raise RefScopeError(cause, HOW_TO_GET, "no-program")
    program = Path(found).absolute()
    _check_version(program, program.stat().st_mtime_ns)
    return program


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


@functools.cache
def _check_version(program: Path, _modified: int) -> None:
    """The time is part of the cache's key, so that a program that is replaced is checked again."""
    try:
        answer = subprocess.run(
            [program, "--version"], stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=120
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise RefScopeError(f"{program} does not start: {error}.", HOW_TO_GET, "no-program") from None
    version = re.match(r"RefScope (\d+\.\d+\.\d+)", answer.stdout)
    if not version:
        said = (answer.stderr or answer.stdout).strip()[:500]
        raise RefScopeError(f'{program} does not answer as refscope-cli does: "{said}".', HOW_TO_GET, "no-program")
    if _numbers(version[1]) < _numbers(OLDEST):
        cause = f"{program} is RefScope {version[1]}, and this package needs {OLDEST} or later."
        raise RefScopeError(cause, HOW_TO_GET, "old-program")
