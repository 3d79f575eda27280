#!/usr/bin/env bash
# Gradescope runs this for each submission. If grading fails there are no results, rather than a score of 0.
set -euo pipefail

top=${AUTOGRADER_ROOT:-/autograder}
export GRIDWALK_CACHE=${GRIDWALK_CACHE:-$top/environment} HOME=${HOME:-$top}
unset GRIDWALK_MASTERS
rm -f "$top/results/results.json"
# shellcheck source=/dev/null
source "$top/source/settings.sh"
exec bash "$top/source/gridwalk/run" internal autograde "$top/submission" "$top/results/results.json"
