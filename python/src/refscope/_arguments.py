"""Turns Python values into the words of a command line."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from ._errors import RefScopeError

PathLike = str | os.PathLike[str]
Names = str | Iterable[str]
Where = str | Iterable[str] | Mapping[str, object]


def absolute(path: PathLike) -> Path:
    """Returns a path that still holds when the working folder has changed."""
    return Path(path).expanduser().absolute()


def text_of(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if value is None:
        return ""
    return os.fsdecode(value) if isinstance(value, os.PathLike | bytes) else str(value)


def command_line(command: str, arguments: Iterable[object], options: Mapping[str, object]) -> list[str]:
    """True gives a flag, None and False give nothing, a list repeats its option, and a dict gives KEY=VALUE pairs."""
    words = ["--events", command, "--json"]
    for key, value in options.items():
        option = "--" + key.rstrip("_").replace("_", "-")
        if isinstance(value, bool | np.bool_):
            words += [option] if value else []
        elif value is not None:
            for text in _texts_of(value):
                # After "=", a value cannot be taken for an option. But a bare "--name=" would take the next word.
                words += [f"{option}={text}"] if text else [option, ""]
    positional = [text_of(argument) for argument in arguments]
    return [*words, "--", *positional] if positional else words


def _texts_of(value: object) -> list[str]:
    if isinstance(value, Mapping):
        for key, one in value.items():
            if _is_several(one):  # As text, a list would be a value that no mention has.
                remedy = "Give one. To keep the mentions with any of several values, filter the DataFrame by .isin()."
                raise RefScopeError(f'"{key}" takes one value, and not a {type(one).__name__}.', remedy, "usage")
        return [f"{key}={text_of(one)}" for key, one in value.items()]
    if isinstance(value, Iterable) and _is_several(value):
        return [text_of(one) for one in value]
    return [text_of(value)]


def _is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)
