#!/bin/sh
# Starts a program of the bundle, wherever the bundle has been unpacked. A link to this file works too.
top=$(dirname "$(dirname "$(readlink -f "$0")")")
program=$top/libexec/@PROGRAM@

case $top in
*:*)
    echo "RefScope cannot find its libraries in a folder whose path has a colon. Move or rename $top." >&2
    exit 1
    ;;
esac

# Conda and OpenCV point these to the plugins of another Qt.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH
[ -e /etc/fonts/fonts.conf ] || export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$top/share/fonts/fonts.conf}"
[ -d /usr/share/X11/xkb ] || export XKB_CONFIG_ROOT="${XKB_CONFIG_ROOT:-$top/share/xkb}"

# The system's own C library is better where it is new enough, because it knows how the site looks up users and hosts.
glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null)
if printf '%s\n' @GLIBC@ "${glibc#glibc }" | sort -C -V 2>/dev/null; then
    exec "$program" "$@"
fi
exec "$top"/lib/glibc/ld-linux* --library-path "$top/lib/glibc" "$program" "$@"
