#!/usr/bin/env bash
# Gradescope runs this for each submission. If grading fails there are no results, rather than a score of 0.
set -euo pipefail

top=${AUTOGRADER_ROOT:-/autograder}
rm -f "$top/results/results.json"
# shellcheck source=lib/gradescope/launcher.sh
source "$top/source/gridwalk/lib/gradescope/launcher.sh"

# This Java shares the container's memory with the kernel, so it takes little and gives back what it can.
export MALLOC_ARENA_MAX=2
java_options=(-Xms16m -Xmn8m -Xmx256m -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=20 -XX:-ShrinkHeapInSteps)
teach autograde "$top/submission" "$top/results/results.json"
