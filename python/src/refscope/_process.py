"""Runs one command of refscope-cli, and passes its events on."""

import errno
import json
import logging
import os
import selectors
import signal
import subprocess
import tempfile
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import IO, Any

from ._arguments import command_line
from ._errors import RefScopeError, warn
from ._program import find_program
from ._progress import ProgressBar

Json = dict[str, Any]

LOG = logging.getLogger("refscope")


@dataclass
class Reply:
    """What a command has printed: a value for each line, and its warnings."""

    lines: list[Any] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    known: Collection[str] = ()  # These warnings are kept, but not issued again.

    @property
    def value(self) -> Json:
        """The result of a command that prints one object."""
        result: Json = self.lines[0]
        return result

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)
            if message not in self.known:
                warn(message)


def execute(
    command: str,
    arguments: Iterable[object],
    options: Mapping[str, object],
    *,
    known: Collection[str] = (),
    on_note: Callable[[str], None] = LOG.info,
    parse: Callable[[bytes], Any] = json.loads,
) -> Reply:
    """Waits for the command. However this ends, the program has ended too."""
    reply = Reply(known=known)
    with tempfile.TemporaryFile() as output:
        with _start(command_line(command, arguments, options), output) as process:
            try:
                failure = _listen(process, reply, on_note)
                process.wait()
            except BaseException:
                _stop(process)
                raise
        if process.returncode != 0:
            raise failure or _crash(process.returncode, reply)
        output.seek(0)
        reply.lines = [parse(line) for line in output if line.strip()]
    # Some commands give their caveats only as notices. Those of "runs" are on work that was done earlier.
    if command != "runs" and len(reply.lines) == 1 and isinstance(reply.lines[0], dict):
        for notice in reply.value.get("notices") or []:
            reply.warn(notice)
    return reply


def _start(words: list[str], output: IO[bytes]) -> "subprocess.Popen[bytes]":
    try:
        # Ctrl+C must reach the program once, through us, because a second SIGINT ends it without cleaning up.
        return subprocess.Popen(
            [find_program(), *words],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
    except OSError as error:
        if error.errno != errno.E2BIG:
            raise
        remedy = "Pass fewer mentions, or a shorter text, at a time."
        raise RefScopeError("That is more than one command can take.", remedy, "usage") from None


def _listen(process: "subprocess.Popen[bytes]", reply: Reply, on_note: Callable[[str], None]) -> RefScopeError | None:
    """Follows standard error to its end, and returns the failure that it told of."""
    assert process.stderr
    failure = None
    pending = b""
    bar = ProgressBar()
    try:
        with selectors.DefaultSelector() as selector:
            selector.register(process.stderr, selectors.EVENT_READ)
            is_open = True
            while is_open:
                bar.draw()
                if not selector.select(timeout=0.5):
                    continue
                chunk = os.read(process.stderr.fileno(), 1 << 16)
                is_open = bool(chunk)
                *lines, pending = (pending + (chunk or b"\n")).split(b"\n")
                for event in map(_event_in, filter(bytes.strip, lines)):
                    if event["event"] == "progress":
                        bar.follow(event)
                    elif event["event"] == "note":
                        on_note(event["message"])
                    elif event["event"] == "warning":
                        reply.warn(event["message"])
                    elif event["event"] == "error":
                        failure = RefScopeError(*(event[key] for key in ("cause", "remedy", "kind", "file", "line")))
    finally:
        bar.close()
    return failure


def _event_in(line: bytes) -> Json:
    """A line of plain text comes from a library. It counts as a warning, since nothing says that it is harmless."""
    text = line.decode(errors="replace").strip()
    try:
        event = json.loads(text)
    except ValueError:
        event = None
    return event if isinstance(event, dict) and "event" in event else {"event": "warning", "message": text}


def _stop(process: "subprocess.Popen[bytes]") -> None:
    """Lets the program clean up. A second interrupt ends it at once."""
    try:
        process.send_signal(signal.SIGINT)
        process.communicate()
    finally:
        process.kill()
        process.wait()


def _crash(status: int, reply: Reply) -> RefScopeError:
    ending = f"was ended by signal {-status}" if status < 0 else f"ended with status {status}"
    remedy = "The system may have run out of memory." if status == -signal.SIGKILL else ""
    return RefScopeError(" ".join([f"refscope-cli {ending}.", *reply.warnings[-3:]]), remedy, "crash")
