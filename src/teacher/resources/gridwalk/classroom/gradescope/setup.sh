#!/usr/bin/env bash
# Gradescope runs this once, with the network, to build the image that grades. It installs from conda-forge.
set -euo pipefail

top=${AUTOGRADER_ROOT:-/autograder}
export GRIDWALK_CACHE=${GRIDWALK_CACHE:-$top/environment} HOME=${HOME:-$top}
chmod +x "$top/source/micromamba"
project=$top/source/gridwalk
PATH=$top/source:$PATH bash "$project/run" internal exec-adding "$project/src/main/python/environment.yml" true
