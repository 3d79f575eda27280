# shellcheck shell=bash
# Gives an autograder's two scripts the launcher's functions, and the settings that it was written with.

root=${top:?}/source/gridwalk
state=$root/.gridwalk
export GRIDWALK_CACHE=${GRIDWALK_CACHE:-$top/environment} HOME=${HOME:-$top}
unset GRIDWALK_MASTERS

# shellcheck source=/dev/null
source "$top/source/settings.sh"
# shellcheck source=lib/launcher/common.sh
source "$root/lib/launcher/common.sh"
# shellcheck source=lib/launcher/environment.sh
source "$root/lib/launcher/environment.sh"
# shellcheck source=lib/launcher/build.sh
source "$root/lib/launcher/build.sh"
# shellcheck source=lib/launcher/jupyter.sh
source "$root/lib/launcher/jupyter.sh"
# shellcheck source=lib/launcher/homework.sh
source "$root/lib/launcher/homework.sh"
