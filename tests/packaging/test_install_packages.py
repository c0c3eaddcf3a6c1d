"""Runs packaging/install-packages.sh on made-up systems, whose apt only writes down what it is asked."""

import os
import shutil
import subprocess
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "packaging/install-packages.sh"


def run(folder, wishes, installed=None, offered=None):
    """Returns what was installed and what was said. A system without `offered` has no apt."""

    def program(name, body):
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)

    def by_last_argument(lines):
        return (
            'for last; do :; done\ncase "$last" in\n'
            + "".join(f"{k}) echo '{v}' ;;\n" for k, v in lines.items())
            + "esac"
        )

    for name in ("bash", "dpkg", "env", "sed"):
        (folder / name).symlink_to(shutil.which(name))
    if offered is not None:
        program("dpkg-query", by_last_argument({k: f"installed {v}" for k, v in (installed or {}).items()}))
        program("apt-cache", by_last_argument({k: f"  Candidate: {v}" for k, v in offered.items()}))
        program("apt-get", f'[ "$1" = indextargets ] && echo Packages || echo "$@" >>{folder}/log')
        program("sudo", 'exec "$@"')
    done = subprocess.run([SCRIPT, *wishes], env={**os.environ, "PATH": str(folder)}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    log = (folder / "log").read_text() if (folder / "log").exists() else ""
    return log.partition("--no-install-recommends")[2].split(), done.stderr


def test_installs_what_apt_has_and_names_the_rest(tmp_path):
    installed, said = run(
        tmp_path,
        ["ccache", "mold", "libtorch-dev>=1.13", "qt6-base-dev>=6.4", "g++>=12", "gone"],
        installed={"ccache": "4.5"},
        offered={"ccache": "4.5", "mold": "1.0", "qt6-base-dev": "6.2.4", "g++": "4:11.2", "gone": "(none)"},
    )
    assert installed == ["mold"]
    assert [line.strip() for line in said.splitlines() if line.startswith("  ")] == [
        "libtorch-dev",
        "qt6-base-dev 6.4 or later (apt has 6.2.4)",
        "g++ 12 or later (apt has 11.2)",
        "gone",
    ]


def test_prefers_the_new_name_even_if_the_old_package_is_installed(tmp_path):
    installed, _ = run(tmp_path, ["new|old"], installed={"old": "6.8"}, offered={"new": "6.8", "old": "6.8"})
    assert installed == ["new"]


def test_upgrades_a_package_that_is_too_old(tmp_path):
    assert run(tmp_path, ["cmake>=3.25"], installed={"cmake": "3.22"}, offered={"cmake": "3.28"})[0] == ["cmake"]


def test_does_not_call_apt_when_nothing_can_be_installed(tmp_path):
    _, said = run(tmp_path, ["new|old", "gone"], installed={"old": "6.4"}, offered={"old": "6.4"})
    assert not (tmp_path / "log").exists()
    assert "  gone\n" in said and "old" not in said


def test_lists_everything_without_apt(tmp_path):
    assert "equivalents of: mold cmake>=3.25" in run(tmp_path, ["mold", "cmake>=3.25"])[1]
