# shellcheck shell=bash
# Starts JupyterHub, for a whole class on one Linux machine.

: "${root:?}" "${state:?}"

readonly STUDENTS_GROUP=gridwalk

server() {
  [ "$(id -u)" = 0 ] || fail "server must be run as root, to start each student's JupyterLab under their own account"
  getent group "$STUDENTS_GROUP" >/dev/null ||
    fail "there is no group named $STUDENTS_GROUP, whose members may log in; docs/server.md makes the accounts"
  local folder packages=("$root/environment.yml" "$root/lib/server/environment.yml")
  require_reachable "$root" "move Gridwalk to a place such as /opt/gridwalk"
  require_reachable "$(prefix_for "${packages[@]}")" "set GRIDWALK_CACHE to a place such as /opt/gridwalk-env"
  for folder in "$root/src" "$root/.git" "$(own_masters)"; do
    if is_open "$folder"; then fail "students could read the homework's solutions; first run: chmod go= \"$folder\""; fi
  done

  # The teacher's jar is built there.
  mkdir -p "$root/target"
  chmod go= "$root/target"

  umask 022 # students must be able to read what is installed and built
  export GRIDWALK_HEAP=${GRIDWALK_HEAP:-256m} STUDENTS_GROUP
  enter_environment "${packages[1]}"
  build_if_stale

  # The hub keeps its database and its secret in the current folder.
  umask 077
  mkdir -p "$state/hub"
  cd "$state/hub" || exit
  exec python -P -m jupyterhub --config="$root/lib/server/jupyterhub_config.py" "$@"
}

# Tells whether this is a folder that any account may enter.
is_open() { [[ -d $1 && -n $(find -H "$1" -maxdepth 0 -perm -o=x) ]]; }

# require_reachable PATH ADVICE: fails if a folder on the way to PATH is closed to other accounts.
require_reachable() {
  local folder=$1
  while [ "$folder" != / ]; do
    if [ -d "$folder" ] && ! is_open "$folder"; then
      fail "students must be able to read $1, but $folder is closed to them; $2"
    fi
    folder=$(dirname "$folder")
  done
}
