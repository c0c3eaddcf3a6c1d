"""Writes the man pages and the Bash completion from what the two programs say of themselves."""

from __future__ import annotations

import argparse
import json
import re
import shlex
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent

# For each model, its settings with their choices.
Models = dict[str, dict[str, list[str]]]


@dataclass
class Parameter:
    name: str
    value: str
    help: str
    required: bool = False
    repeated: bool = False

    @property
    def is_option(self) -> bool:
        return self.name.startswith("-")


@dataclass
class Command:
    name: str
    summary: str
    parameters: list[Parameter]
    footer: str = ""


@dataclass
class Cli:
    summary: str
    commands: list[Command]
    models: Models


def output_of(program: Path, flag: str) -> str:
    return subprocess.run([program, flag], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def read_cli(program: Path) -> Cli:
    table = json.loads(output_of(program, "--describe"))
    commands = [
        Command(row["name"], row["summary"], [Parameter(**entry) for entry in row["parameters"]], row["footer"])
        for row in table["commands"]
    ]
    return Cli(table["summary"], commands, table["models"])


def read_window(program: Path) -> Command:
    """Reads the help that QCommandLineParser lays out, in which an entry's further lines are indented deeper."""
    _usage, summary, body = output_of(program, "--help").split("\n", 2)
    parameters = []
    for entry in re.findall(r"^  (\S.*)$", re.sub(r"\n {3,}", " ", body), re.MULTILINE):
        match = re.fullmatch(r"(?:-\w, )?(\S+)(?: <(.+?)>)? +(.+)", entry)
        if match is None:
            raise SystemExit(f"{program} --help has an entry of an unknown form: {entry}")
        parameters.append(Parameter(match[1], match[2] or "", match[3]))
    if not parameters:
        raise SystemExit(f"{program} --help lists no options.")
    return Command("refscope", summary, parameters)


def roff(text: str) -> str:
    for plain, escaped in ("\\", r"\e"), ("-", r"\-"), ("'", r"\(aq"), ('"', r"\(dq"):
        text = text.replace(plain, escaped)
    text = "".join(letter if letter.isascii() else rf"\[u{ord(letter):04X}]" for letter in text)
    return r"\&" + text if text.startswith(".") else text


def sentence(text: str) -> str:
    return roff(text if text.endswith((".", "?")) else text + ".")


def term(parameter: Parameter) -> str:
    if not parameter.is_option:
        return rf"\fI{roff(parameter.name)}\fR" + ("..." if parameter.repeated else "")
    return rf"\fB{roff(parameter.name)}\fR" + (rf" \fI{roff(parameter.value)}\fR" if parameter.value else "")


def synopsis(name: str, parameters: list[Parameter]) -> str:
    shown = [term(p) if p.required else f"[{term(p)}]" for p in parameters if p.required or not p.is_option]
    return " ".join([rf"\fB{roff(name)}\fR", *shown, r"[\fIOPTIONS\fR]"])


def entries(parameters: list[Parameter]) -> Iterator[str]:
    for parameter in parameters:
        yield from (".TP", term(parameter), sentence(parameter.help))


def footer(text: str) -> Iterator[str]:
    """An indented line of two columns becomes an entry, and any other line a paragraph."""
    for line in filter(str.strip, text.splitlines()):
        if columns := re.fullmatch(r" +(\S+) {2,}(.+)| {4,}(\S+) (.+)", line):
            name, meaning = filter(None, columns.groups())
            yield from (".RS", ".TP", rf"\fB{roff(name)}\fR", roff(meaning), ".RE")
        else:
            yield from (".PP", roff(line.strip()))


def page(name: str, summary: str, version: str, body: list[str]) -> str:
    summary = summary.removeprefix("RefScope: ").rstrip(".")
    head = [f'.TH {roff(name.upper())} 1 "" "RefScope {version}" "User Commands"', ".nh", ".ad l", ".SH NAME"]
    head.append(rf"{roff(name)} \- {roff(summary[0].lower() + summary[1:])}")
    return "\n".join([*head, *body, (HERE / "shared.man").read_text(encoding="utf-8")])


def window_page(window: Command, version: str) -> str:
    body = [".SH SYNOPSIS", synopsis(window.name, window.parameters), ".SH DESCRIPTION", sentence(window.summary)]
    body += ["It opens a window in which to browse a corpus, train and probe models, and correct labels."]
    body += [".SH OPTIONS", *entries(sorted(window.parameters, key=lambda parameter: parameter.is_option))]
    return page(window.name, window.summary, version, body)


def cli_page(cli: Cli, version: str) -> str:
    common = [p for p in cli.commands[0].parameters if all(p in command.parameters for command in cli.commands)]
    body = [".SH SYNOPSIS", synopsis("refscope-cli", [Parameter("COMMAND", "", "", required=True)]), ".br"]
    body += [r"\fBrefscope\-cli \-\-version\fR", ".SH DESCRIPTION"]
    body += [r"Does the work of \fBrefscope\fR(1) without a display."]
    body += ["Results go to standard output, and progress and warnings to standard error."]
    body += [r"With \fB\-\-events\fR before the command, standard error gets JSON Lines for a program to read."]
    body += [".SH OPTIONS", "Every command takes these."]
    body += [*entries([*common, Parameter("--help", "", "Describe the command")]), ".SH COMMANDS"]
    for command in cli.commands:
        own = [parameter for parameter in command.parameters if parameter not in common]
        body += [f".SS {roff(command.name)}", synopsis(f"refscope-cli {command.name}", own)]
        body += [".PP", sentence(command.summary), *entries(own), *footer(command.footer)]
    return page("refscope-cli", cli.summary, version, body)


def choices(option: Parameter, models: Models) -> list[str]:
    """They stand in the value's name, as in "4|3|2", or end the help, as in "Show this view: runs, review."."""
    if option.name in ("--model", "--models"):
        return list(models)
    if re.fullmatch(r"[a-z\d-]+(\|[a-z\d-]+)+", option.value):
        return option.value.split("|")
    listed = re.search(r"(?:^|: )([a-z-]+(?:(?:, | or )[a-z-]+)+)(?:\.?$|;)", option.help)
    return re.split(", | or ", listed[1]) if listed and "=" not in option.value else []


def completion(window: Command, cli: Cli) -> str:
    """See completion.bash for the keys."""
    words = {"refscope-cli": [command.name for command in cli.commands] + ["--events", "--help", "--version"]}
    for key, command in [("refscope", window), *((f"refscope-cli {c.name}", c) for c in cli.commands)]:
        options = [parameter for parameter in command.parameters if parameter.is_option]
        words[key] = sorted({"--help", *(option.name for option in options)})
        words |= {f"{key} {option.name}": choices(option, cli.models) for option in options if option.value}
    for model, settings in cli.models.items():
        words[f"set {model}"] = [f"{key}=" for key in settings]
        words |= {f"set {model} {key}": values for key, values in settings.items() if values}
    cases = [f"    {shlex.quote(key)}) printf %s {shlex.quote(' '.join(found))} ;;" for key, found in words.items()]
    table = ["_refscope_words() {", "    case $1 in", *cases, "    *) return 1 ;;", "    esac", "}", ""]
    return "\n".join([(HERE / "completion.bash").read_text(encoding="utf-8"), *table])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--window", type=Path, required=True, help="the program refscope")
    parser.add_argument("--cli", type=Path, required=True, help="the program refscope-cli")
    parser.add_argument("--version", required=True)
    parser.add_argument("--to", type=Path, required=True, help="the folder to write to")
    arguments = parser.parse_args()
    window, cli = read_window(arguments.window), read_cli(arguments.cli)
    script = completion(window, cli)
    for name, text in {
        "refscope.1": window_page(window, arguments.version),
        "refscope-cli.1": cli_page(cli, arguments.version),
        "refscope": script,
        "refscope-cli": script,
    }.items():
        (arguments.to / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
