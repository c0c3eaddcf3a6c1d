"""Opens RefScope's window."""

import os
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Mapping
from pathlib import Path

from ._errors import RefScopeError
from ._program import HOW_TO_GET, find_program

STARTING_SECONDS = 1.5  # A window that cannot open has given up by then.


def open_window(project: Path, options: Mapping[str, str | None]) -> "subprocess.Popen[bytes]":
    if not any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")):
        remedy = 'Run Python on a desktop, or connect to this machine with "ssh -X".'
        raise RefScopeError("There is no display to open a window on.", remedy, "no-display")
    cli = find_program()
    program = shutil.which(cli.with_name("refscope")) or shutil.which(cli.resolve().with_name("refscope"))
    if not program:
        raise RefScopeError(f"The program refscope is not beside {cli}.", HOW_TO_GET, "no-program")
    words = [f"--{name}={value}" for name, value in options.items() if value is not None]
    with tempfile.TemporaryFile() as output:
        # In a session of its own, the window outlasts an interrupt and a notebook's restart.
        window = subprocess.Popen(
            [program, project, *words], stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
        )
        try:
            window.wait(STARTING_SECONDS)
        except subprocess.TimeoutExpired:
            threading.Thread(target=window.wait, daemon=True).start()  # It collects the process when that ends.
            return window
        if window.returncode != 0:
            output.seek(0)
            said = output.read().decode(errors="replace").strip()
            raise RefScopeError(
                f"The window did not open. {said}", kind="usage" if window.returncode == 2 else "window"
            )
    return window
