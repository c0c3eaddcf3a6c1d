#!/usr/bin/env bash
# Installs those of the packages that are missing and that apt has, and names the ones that it cannot get.
# An argument is NAME, NAME>=VERSION, or NEW|OLD for a package that has another name in older releases.
set -euo pipefail
export LC_ALL=C

installed_version() {
    dpkg-query -W -f '${db:Status-Status} ${Version}\n' "$1" 2>/dev/null | sed -n '1s/^installed //p' || true
}

offered_version() {
    apt-cache policy -o APT::Cmd::Pattern-Only=true "$1" 2>/dev/null | sed -n '/(none)/!s/^  Candidate: //p'
}

# suffices VERSION LEAST: the epoch before a colon is the packager's, and says nothing of the version.
suffices() {
    [[ -n $1 ]] && dpkg --compare-versions "${1#*:}" ge "$2"
}

# Sorts the arguments that are not yet installed into $available and $lacking.
survey() {
    available=() lacking=()
    local wish name least offered
    for wish in "$@"; do
        name=${wish%>=*} least=0
        [[ $wish != *'>='* ]] || least=${wish#*>=}
        if [[ $name == *'|'* ]]; then
            [[ -n $(offered_version "${name%|*}") ]] && name=${name%|*} || name=${name#*|}
        fi
        ! suffices "$(installed_version "$name")" "$least" || continue
        offered=$(offered_version "$name")
        if suffices "$offered" "$least"; then
            available+=("$name")
        else
            lacking+=("$name${offered:+ $least or later (apt has ${offered#*:})}")
        fi
    done
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "Packages are missing, and there is no sudo. As root, run: apt-get update &&" \
            "apt-get install ${available[*]:-${lacking[*]%% *}}" >&2
        exit 1
    fi
}

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt, so nothing is installed. If the build fails, install its equivalents of: $*" >&2
    exit
fi

survey "$@"
# A new system has no lists of packages yet, and so seems to lack them all.
if ((${#available[@]} > 0)) || { ((${#lacking[@]} > 0)) && [[ -z $(apt-get indextargets) ]]; }; then
    as_root apt-get update -qq >&2 || true # A source that is down may be one that we do not need.
    survey "$@"
fi
if ((${#available[@]} > 0)); then
    echo "Installing: ${available[*]}" >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${available[@]}" >&2
fi
if ((${#lacking[@]} > 0)); then
    echo "This system's apt lacks these packages:"
    printf '  %s\n' "${lacking[@]}"
    echo "RefScope goes on, in case you have them from elsewhere. docs/install.md says what you can do instead."
fi >&2
