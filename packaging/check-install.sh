#!/usr/bin/env bash
# Checks that RefScope installs and does its main job on a Debian that has nothing else.
set -euo pipefail
umask 022

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
suite=bookworm
corpus=$here/../resources/demo
package='' bundle='' roots='' ccache='' tests=.

usage() {
    cat <<'END'
./dev check-install [OPTIONS] [FILE.deb] [FILE.tar.xz]

With a package or a bundle, it checks those. Without, it clones the last commit into a clean root, checks ./dev run,
./dev test and cmake --install there, and then checks the package and the bundle that it makes there. It needs root.

  --suite NAME    the Debian for the clone and the package: bookworm (12, the default) or trixie (13)
  --corpus PATH   do the main job on this corpus; default the demo
  --tests REGEX   run only these tests
  --keep DIR      keep the roots in DIR, and use those that are already there
  --ccache DIR    keep the compiler's cache in DIR
END
}

fail() {
    echo "$*" >&2
    exit 1
}

step() {
    printf '\n== %s\n' "$*"
}

# The source from which this machine's apt gets Debian's own packages.
mirror() {
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' 'Identifier: Packages' | sed -n 1p
}

# make_root NAME SUITE: sets $root.
make_root() {
    root=$roots/$1-$2
    if [[ ! -f $root/check/ready ]]; then
        step "Making a clean root in $root"
        local source proxy
        source=$(mirror)
        [[ -n $source ]] || fail "apt knows no Debian mirror. Run apt-get update."
        proxy=$(apt-config dump --format '%v%n' Acquire::http::Proxy | sed -n 1p)
        http_proxy=${http_proxy:-$proxy} unshare --mount debootstrap --variant=minbase "$2" "$root" "$source" \
            >"$root.log" 2>&1 || fail "debootstrap failed: $(tail "$root.log")"
        apt-config dump | grep -iE '^Acquire::(https?::Proxy|Check-)' >"$root/etc/apt/apt.conf.d/50host" || true
        printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d" # No package is to start a service.
        chmod +x "$root/usr/sbin/policy-rc.d"
        mkdir -p "$root/check" "$root/var/cache/ccache"
        touch "$root/check/ready"
    fi
    rm -rf "$root/check/corpus"
    mkdir "$root/check/corpus"
    cp -rL "$corpus" "$root/check/corpus"
    cp "$here/main-job.sh" "$root/check"
    chmod -R a+rX "$root/check"
}

# inside SCRIPT [ARGS]: runs it in $root. The mounts are in a namespace of their own, so they end with it.
inside() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child bash -ec '
        mount -t proc proc "$1/proc"
        mount -t sysfs -o ro sysfs "$1/sys"
        [[ -z $2 ]] || mount --bind "$2" "$1/var/cache/ccache"
        exec chroot "$1" "${@:3}"' - "$root" "$ccache" \
        env -i HOME=/root LANG=C.UTF-8 PATH=/usr/local/bin:/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive \
        CCACHE_DIR=/var/cache/ccache ${http_proxy:+"http_proxy=$http_proxy"} "JOB_CORPUS=/check/corpus/${corpus##*/}" \
        bash -euo pipefail -c "$1" - "${@:2}"
}

# shellcheck disable=SC2016 # The scripts are expanded inside the root.
check_installed() {
    inside 'setpriv --reuid=nobody --regid=nogroup --clear-groups /check/main-job.sh "$JOB_CORPUS"'
    inside 'cd "$1/share"
        ls applications/refscope.desktop icons/hicolor/scalable/apps/refscope.svg metainfo/*RefScope.metainfo.xml \
            mime/packages/refscope.xml man/man1/refscope.1* man/man1/refscope-cli.1* doc/refscope/docs/install.md
        source bash-completion/completions/refscope-cli
        COMP_WORDS=(refscope-cli trai) COMP_CWORD=1
        _refscope refscope-cli trai refscope-cli
        [[ ${COMPREPLY[*]} == train ]]' "$1"
}

# shellcheck disable=SC2016
check_clone() {
    make_root clone "$suite"
    rm -rf "$root/check/refscope.git" "$root/root/refscope"
    git clone --quiet --bare "file://$(realpath "$here/..")" "$root/check/refscope.git"
    inside 'apt-get update -qq && apt-get install -y -qq --no-install-recommends git >/dev/null
        git clone --quiet file:///check/refscope.git ~/refscope'

    step "./dev run"
    inside 'cd ~/refscope && ./dev run --screenshot /tmp/window.png && test -s /tmp/window.png'
    inside 'PATH=~/refscope/build/release/bin:$PATH /check/main-job.sh "$JOB_CORPUS"'
    step "cmake --install, for a user who cannot read the checkout"
    inside 'chmod 700 ~ && cmake --install ~/refscope/build/release >/dev/null'
    check_installed /usr/local
    step "./dev test"
    inside 'cd ~/refscope && ./dev test -R "$1"' "$tests"
    step "./dev deb"
    inside 'cd ~/refscope && ./dev deb'
    package=$(echo "$root"/root/refscope/build/*.deb)
    step "./dev bundle"
    inside 'cd ~/refscope && ./dev bundle'
    bundle=$(echo "$root"/root/refscope/build/*.tar.xz)
}

# shellcheck disable=SC2016
check_package() {
    step "lintian"
    lintian --allow-root --fail-on error "$package"

    make_root package "$suite"
    step "apt-get install, without what is only recommended"
    install -m 644 "$package" "$root/check/refscope.deb"
    inside 'dpkg --purge refscope 2>/dev/null
        apt-get update -qq && apt-get install -y -qq --no-install-recommends /check/refscope.deb >/dev/null'
    appstreamcli validate --no-net "$root"/usr/share/metainfo/*RefScope.metainfo.xml
    desktop-file-validate "$root/usr/share/applications/refscope.desktop"
    check_installed /usr

    step "What the main job does not load: the window on X11, icons, downloads"
    inside 'cd /usr/lib/*/qt6/plugins
        libraries=$(ldd platforms/libqxcb.so iconengines/libqsvgicon.so imageformats/libqsvg.so tls/libqopensslbackend.so)
        if grep "not found" <<<"$libraries"; then exit 1; fi
        ls /usr/lib/*/libssl.so.3 /etc/ssl/certs/ca-certificates.crt'

    step "apt-get purge"
    inside 'apt-get purge -y -qq refscope >/dev/null
        if find /usr -iname "*refscope*" | grep .; then exit 1; fi'
}

# The display servers run outside the root, which thus gets none of their libraries. Only their sockets are inside.
# shellcheck disable=SC2016
check_displays() {
    local sockets=$root/tmp/.X11-unix
    rm -rf "$sockets" && mkdir -m 1777 "$sockets"
    unshare --mount --net bash -ec 'mkdir -p /tmp/.X11-unix && mount --bind "$1" /tmp/.X11-unix
        exec Xvfb :77 -nolock -ac' - "$sockets" 2>"$root.x11.log" &
    XDG_RUNTIME_DIR=$sockets weston --backend=headless-backend.so --shell=kiosk-shell.so --socket=wayland &>"$root.wayland.log" &
    timeout 60 bash -c 'until [[ -S $1/X77 && -S $1/wayland ]]; do sleep 0.2; done' - "$sockets" ||
        fail "No display server started: $(tail "$root".{x11,wayland}.log)"
    chmod a+rwx "$sockets"/*
    as_user 'export HOME=$(mktemp -d) && export XDG_RUNTIME_DIR=$HOME
        DISPLAY=:77 refscope -platform xcb --demo --screenshot ~/x11.png
        WAYLAND_DISPLAY=/tmp/.X11-unix/wayland refscope -platform wayland --demo --screenshot ~/wayland.png
        test -s ~/x11.png && test -s ~/wayland.png'
    stop_servers
}

stop_servers() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
}

# as_user SCRIPT: runs it in $root without rights, and with the bundle's programs on the PATH.
# shellcheck disable=SC2016
as_user() {
    inside 'PATH=$(echo "/check/my tools"/*/bin):$PATH
        exec setpriv --reuid=nobody --regid=nogroup --clear-groups bash -euo pipefail -c "$1"' "$1"
}

# Debian 11's C library is too old for the programs, so there the bundle has to use its own.
# shellcheck disable=SC2016
check_bundle() {
    local release
    for release in bullseye bookworm trixie; do
        make_root bundle $release
        step "The bundle on $release, as an ordinary user"
        rm -rf "$root/check/my tools" && mkdir "$root/check/my tools"
        tar -C "$root/check/my tools" -xf "$bundle"
        as_user '/check/main-job.sh "$JOB_CORPUS"'
        step "Its window on X11 and Wayland"
        check_displays
    done
    step "The bundle has $(($(stat -c %s "$bundle") / 1000000)) MB"
}

while (($# > 0)); do
    case $1 in
    --corpus) corpus=$(realpath -e "${2:?--corpus needs a path}") ;;
    --suite) suite=${2:?--suite needs a name} ;;
    --tests) tests=${2:?--tests needs a pattern} ;;
    --keep) roots=$(realpath -m "${2:?--keep needs a folder}") ;;
    --ccache) ccache=$(realpath -m "${2:?--ccache needs a folder}") ;;
    -h | --help) usage && exit ;;
    *.deb) package=$(realpath -e "$1") ;;
    *.tar.xz) bundle=$(realpath -e "$1") ;;
    *) usage >&2 && exit 2 ;;
    esac
    [[ $1 != --* ]] || shift
    shift
done
((EUID == 0)) || fail "Only root can make a clean root. Run this with sudo."

trap stop_servers EXIT
if [[ -z $roots ]]; then
    roots=$(mktemp -d -p /var/tmp) # /tmp is often small, or mounted without devices.
    trap 'stop_servers; rm -rf --one-file-system "$roots"' EXIT
fi
mkdir -p "$roots" ${ccache:+"$ccache"}
[[ -n $package$bundle ]] || check_clone
[[ -z $package ]] || check_package
[[ -z $bundle ]] || check_bundle
step "Every check passed"
