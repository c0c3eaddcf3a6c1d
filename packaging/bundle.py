"""Packs a finished build, with every library that it loads, as an archive that runs from any folder on Linux."""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAMS = ("refscope", "refscope-cli")

# The window draws without OpenGL. Leaving out the plugins for it means that no driver of the host is ever loaded.
QT_PLUGINS = (
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland-generic.so",
    "platforms/libqxcb.so",
    "sqldrivers/libqsqlite.so",
    "tls/libqopensslbackend.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-shell-integration/libxdg-shell.so",
)
# Qt opens these by name, so no file lists them as needed.
OPENED_BY_NAME = ("libssl.so.3", "libXcursor.so.1")
# These stand in on a system that has no fonts or no keyboard layouts.
DATA = {
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf": "share/fonts/DejaVuSans.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf": "share/fonts/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf": "share/fonts/DejaVuSansMono.ttf",
    "/usr/share/X11/xkb": "share/xkb",
}
# These parts of the C library only work together, so they have a folder of their own. See launcher.sh.
GLIBC = re.compile(r"ld-linux.*|lib(c|m|mvec|dl|pthread|rt|resolv|util|anl)\.so\.\d+")


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def cached(build: Path, name: str) -> str:
    """The value of a variable in CMake's cache."""
    lines = (build / "CMakeCache.txt").read_text(encoding="utf-8").splitlines()
    return next(line.partition("=")[2] for line in lines if line.startswith(name + ":"))


def needed(file: Path) -> list[str]:
    return output("patchelf", "--print-needed", file).split()


def found_libraries(file: Path) -> dict[str, Path]:
    """Where this machine has each library that the file needs, directly or not."""
    paths = re.findall(r"^\s+(?:\S+ => )?(/.+) \(0x", output("ldd", file), re.MULTILINE)
    return {Path(path).name: Path(path) for path in paths}


def drop_unused_libraries(file: Path) -> None:
    """Debian 12's LibTorch names OpenCV and FFmpeg, which bring 250 MB with them, and calls neither."""
    listing = subprocess.run(["ldd", "--unused", file], check=False, stdout=subprocess.PIPE, text=True).stdout
    for line in listing.splitlines()[1:]:
        if re.match(r"lib(opencv_|av|sw)", name := Path(line.strip()).name):
            output("patchelf", "--remove-needed", name, file)


class Bundle:
    """A Bundle is the folder that is being filled. It remembers where each borrowed file came from."""

    def __init__(self, top: Path) -> None:
        self.top = top
        self.borrowed: list[Path] = []

    def borrow(self, source: Path, place: str) -> Path:
        target = self.top / place
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target)
        else:
            shutil.copy(source, target)
        self.borrowed.append(source.resolve())
        return target

    def add_libraries(self, names: Iterable[str], found: dict[str, Path]) -> None:
        for name in names:
            place = f"lib/glibc/{name}" if GLIBC.fullmatch(name) else f"lib/{name}"
            if (self.top / place).exists():
                continue
            library = self.borrow(found[name], place)
            if name.startswith("libtorch_cpu"):
                drop_unused_libraries(library)
            if output("patchelf", "--print-rpath", library):  # It would hide the programs' own search path.
                output("patchelf", "--remove-rpath", library)
            self.add_libraries(needed(library), found)

    def add_programs(self, build: Path) -> None:
        output("cmake", "--install", build, "--prefix", self.top, "--strip")
        (self.top / "bin").rename(self.top / "libexec")
        (self.top / "bin").mkdir()
        launcher = (HERE / "launcher.sh").read_text(encoding="utf-8")
        launcher = launcher.replace("@GLIBC@", platform.libc_ver()[1])
        module = next(self.top.glob("lib*/**/librefscope_torch.so"))
        self.add_libraries(needed(module), found_libraries(module))
        search_path = f"$ORIGIN/../lib:$ORIGIN/../{module.parent.relative_to(self.top)}"
        for name in PROGRAMS:
            program = self.top / "libexec" / name
            self.add_libraries(needed(program), found_libraries(program))
            # An RPATH, unlike a RUNPATH, serves the libraries too, and comes before the user's LD_LIBRARY_PATH.
            output("patchelf", "--force-rpath", "--set-rpath", search_path, program)
            (self.top / "bin" / name).write_text(launcher.replace("@PROGRAM@", name), encoding="utf-8")
            (self.top / "bin" / name).chmod(0o755)

    def add_qt(self, libraries: Path) -> None:
        for name in QT_PLUGINS:
            plugin = self.borrow(libraries / "qt6/plugins" / name, f"plugins/{name}")
            self.add_libraries(needed(plugin), found_libraries(plugin))
        for name in OPENED_BY_NAME:
            self.add_libraries([name], {name: libraries / name, **found_libraries(libraries / name)})
        # Qt looks for this file beside the running program, which is the loader when the bundle's C library is used.
        (self.top / "libexec/qt.conf").write_text("[Paths]\nPrefix=..\nPlugins=plugins\n", encoding="utf-8")
        (self.top / "lib/glibc/qt.conf").write_text("[Paths]\nPrefix=../..\nPlugins=plugins\n", encoding="utf-8")
        for source, place in DATA.items():
            self.borrow(Path(source), place)
        shutil.copy(HERE / "fonts.conf", self.top / "share/fonts")

    def add_licences(self) -> None:
        """Copies the copyright file of each package that gave a file, or whose code is compiled into the programs."""
        packages = {package_of(file) for file in self.borrowed}
        packages |= set((HERE / "compiled-in.txt").read_text(encoding="utf-8").split())
        folder = self.top / "share/licences"
        shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
        for package in packages:
            shutil.copy(
                f"/usr/share/doc/{package.partition(':')[0]}/copyright", folder / f"{package.partition(':')[0]}.txt"
            )
        columns = "${Package}\t${Version}\t${source:Package}\t${source:Version}\n"
        table = output("dpkg-query", "--show", "--showformat", columns, *sorted(packages))
        (folder / "packages.tsv").write_text(f"package\tversion\tsource\tsource version\n{table}\n", encoding="utf-8")
        shutil.copy(HERE / "bundle-readme.txt", self.top / "README.txt")


def package_of(file: Path) -> str:
    for name in (str(file), str(file).removeprefix("/usr")):  # Debian 12 lists some files under /lib.
        search = subprocess.run(["dpkg-query", "--search", name], check=False, capture_output=True, text=True)
        if search.returncode == 0:
            return re.split(", |: ", search.stdout)[0]
    sys.exit(f"No package provides {file}, so its licence is unknown. Build without Torch_ROOT, from apt's packages.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("to", type=Path, help="the folder to write the archive to")
    arguments = parser.parse_args()
    name = f"refscope-{cached(arguments.build, 'CMAKE_PROJECT_VERSION')}-linux-{platform.machine()}"
    archive = arguments.to.resolve() / f"{name}.tar.xz"
    os.umask(0o022)
    with tempfile.TemporaryDirectory(dir=arguments.to) as work:
        bundle = Bundle(Path(work).resolve() / name)
        bundle.add_programs(arguments.build)
        bundle.add_qt(Path(cached(arguments.build, "Qt6_DIR")).parents[1])
        bundle.add_licences()
        unpacked = sum(file.stat().st_size for file in bundle.top.rglob("*") if file.is_file())
        packed = Path(work) / archive.name
        output("tar", "-C", work, "--sort=name", "--owner=0", "--group=0", "-I", "xz -T0 -3", "-cf", packed, name)
        packed.replace(archive)
    print(f"It has {archive.stat().st_size / 1e6:.0f} MB, and {unpacked / 1e6:.0f} MB when unpacked.", file=sys.stderr)
    print(archive)


if __name__ == "__main__":
    main()
