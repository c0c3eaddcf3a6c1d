#!/usr/bin/env bash
# Does RefScope's main job with the programs on the PATH, in an empty home folder, and fails if any step does.
set -euo pipefail

corpus=$(realpath "${1:?Usage: $0 CORPUS}")
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
cd "$HOME"
unset XDG_DATA_HOME XDG_CACHE_HOME XDG_CONFIG_HOME DISPLAY WAYLAND_DISPLAY
export XDG_RUNTIME_DIR=$HOME

set -x
command -v refscope refscope-cli
refscope --version
refscope-cli --version
refscope-cli new study "$corpus"
refscope-cli train study --model c-rnn --set epochs=1 --set size=32 --set engine=torch
refscope-cli train study --model c-rnn
refscope-cli probe study --run latest
refscope study --run latest --view probes --screenshot window.png
test -s window.png
