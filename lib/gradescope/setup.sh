#!/usr/bin/env bash
# Gradescope runs this once, with the network, to build the image that grades. It installs from conda-forge.
set -euo pipefail

top=${AUTOGRADER_ROOT:-/autograder}
# shellcheck source=lib/gradescope/launcher.sh
source "$top/source/gridwalk/lib/gradescope/launcher.sh"

chmod +x "$top/source/micromamba"
PATH=$top/source:$PATH
enter_environment "$root/lib/grading.yml"
