#!/usr/bin/env bash
# Gradescope runs this once, with the network, to build the image that grades. It installs from conda-forge.
set -euo pipefail

top=${AUTOGRADER_ROOT:-/autograder}
export GRIDWALK_CACHE=${GRIDWALK_CACHE:-$top/environment} HOME=${HOME:-$top}
chmod +x "$top/source/micromamba"
PATH=$top/source:$PATH bash "$top/source/gridwalk/run" exec true
