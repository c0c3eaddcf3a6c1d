#!/usr/bin/env bash
# Packs a finished build as a Debian package, and prints the package's path. `./dev deb` builds first and calls this.
set -euo pipefail
umask 022

if (($# != 2)); then
    echo "Usage: $0 BUILD_FOLDER OUTPUT_FOLDER" >&2
    exit 2
fi
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(realpath "$1")
output=$(realpath "$2")

cached() {
    sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"
}

if ! dpkg-query --search "$(realpath "$(cached TORCH_LIBRARY)")" >/dev/null 2>&1; then
    echo "$build uses $(cached TORCH_LIBRARY), which no Debian package provides. Remove that folder, and build" \
        "without Torch_ROOT." >&2
    exit 1
fi

version=$(cached CMAKE_PROJECT_VERSION)
# With the last commit's date on every file, the same build gives the same package.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$here" log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
tree=debian/refscope
docs=$tree/usr/share/doc/refscope
mkdir -p $tree/DEBIAN
cp "$here/debian/control" debian
cat >debian/changelog <<END
refscope ($version) unstable; urgency=medium

  * RefScope $version, built from its source tree.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date --utc --rfc-email --date="@$SOURCE_DATE_EPOCH")
END

DESTDIR=$work/$tree cmake --install "$build" --prefix /usr >/dev/null
binaries=("$tree"/usr/bin/* "$(find $tree -name '*.so')")
strip --strip-unneeded --remove-section=.comment "${binaries[@]}"
install -m 644 "$here/debian/copyright" debian/changelog $docs
cat /usr/share/doc/bootstrap-icons/copyright >>$docs/copyright
ln -sf ../../common-licenses/GPL-3 $docs/LICENSE
gzip -9n $docs/changelog $tree/usr/share/man/man1/*

(cd $tree && find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-shlibdeps --warnings=0 "${binaries[@]}"
dpkg-gencontrol -P$tree
package=$output/refscope_${version}_$(dpkg --print-architecture).deb
dpkg-deb --root-owner-group --build $tree "$package" >/dev/null
echo "$package"
