#!/usr/bin/env bash
# Checks that RefScope installs and does its main job on a Debian 12 that has nothing else.
set -euo pipefail
umask 022

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
suite=bookworm
corpus=$here/../resources/demo
package='' roots='' ccache='' tests=.

usage() {
    cat <<'END'
./dev check-install [OPTIONS] [FILE.deb]

With a package, it checks that one. Without, it clones the last commit into a clean root, checks ./dev run, ./dev test
and cmake --install there, and then checks the package that ./dev deb makes there. It needs root.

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

# make_root NAME: sets $root.
make_root() {
    root=$roots/$1
    if [[ ! -f $root/check/ready ]]; then
        step "Making a clean root in $root"
        local source proxy
        source=$(mirror)
        [[ -n $source ]] || fail "apt knows no Debian mirror. Run apt-get update."
        proxy=$(apt-config dump --format '%v%n' Acquire::http::Proxy | sed -n 1p)
        http_proxy=${http_proxy:-$proxy} unshare --mount debootstrap --variant=minbase $suite "$root" "$source" \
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
    inside 'apt-get update -qq'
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
    make_root clone
    rm -rf "$root/check/refscope.git" "$root/root/refscope"
    git clone --quiet --bare "file://$(realpath "$here/..")" "$root/check/refscope.git"
    inside 'apt-get install -y -qq --no-install-recommends git >/dev/null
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
}

# shellcheck disable=SC2016
check_package() {
    step "lintian"
    lintian --allow-root --fail-on error "$package"

    make_root package
    step "apt-get install, without what is only recommended"
    install -m 644 "$package" "$root/check/refscope.deb"
    inside 'dpkg --purge refscope 2>/dev/null
        apt-get install -y -qq --no-install-recommends /check/refscope.deb >/dev/null'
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

while (($# > 0)); do
    case $1 in
    --corpus) corpus=$(realpath -e "${2:?--corpus needs a path}") ;;
    --tests) tests=${2:?--tests needs a pattern} ;;
    --keep) roots=$(realpath -m "${2:?--keep needs a folder}") ;;
    --ccache) ccache=$(realpath -m "${2:?--ccache needs a folder}") ;;
    -h | --help) usage && exit ;;
    *.deb) package=$(realpath -e "$1") ;;
    *) usage >&2 && exit 2 ;;
    esac
    [[ $1 != --* ]] || shift
    shift
done
((EUID == 0)) || fail "Only root can make a clean root. Run this with sudo."

if [[ -z $roots ]]; then
    roots=$(mktemp -d -p /var/tmp) # /tmp is often small, or mounted without devices.
    trap 'rm -rf --one-file-system "$roots"' EXIT
fi
mkdir -p "$roots" ${ccache:+"$ccache"}
[[ -n $package ]] || check_clone
check_package
step "Every check passed"
