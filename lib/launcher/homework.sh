# shellcheck shell=bash
# Sets and grades homework. Only the commands that run a master install nbgrader.

: "${root:?}" "${state:?}"

# Prints the folder of the teacher's own masters, which need not exist.
own_masters() {
  local folder=${GRIDWALK_MASTERS:-$root/masters}
  case $folder in /*) echo "$folder" ;; *) echo "$PWD/$folder" ;; esac
}

require_masters() {
  [ -d "$root/src/homework" ] || fail "$1 needs the master notebooks in src/homework, which this copy does not have"
}

homework() {
  [[ $# -ge 1 && $1 = [!-]* ]] || refuse "homework needs one folder to write to, as in: ./run homework ~/homework"
  teach homework "$@"
}

grade() {
  [ $# -ge 2 ] ||
    refuse "grade needs a folder of submissions and one to write to, as in: ./run grade ~/handed-in ~/marks"
  teach grade "$@"
}

gradescope() {
  [ $# -ge 2 ] ||
    refuse "gradescope needs an assignment and a file to write, as in: ./run gradescope homework-3-trapped-knight hw3.zip"
  # This leaves room in Gradescope's 768 MB for the rest of the kernel, for nbgrader and for our own Java.
  export GRIDWALK_HEAP=${GRIDWALK_HEAP:-256m}
  java_options=("-Dgridwalk.micromamba=$(command -v micromamba || true)")
  teach gradescope "$@"
}

# teach COMMAND ARGUMENT...: runs a command of the teacher's jar, on a Java that gets any $java_options too.
teach() {
  local seconds=${GRIDWALK_CELL_SECONDS:-30}
  [[ $seconds =~ ^[1-9][0-9]{0,3}$ ]] || refuse "GRIDWALK_CELL_SECONDS = $seconds, but it must be from 1 to 9999"
  [[ -z ${GRIDWALK_MASTERS:-} || -d $GRIDWALK_MASTERS ]] ||
    refuse "GRIDWALK_MASTERS = $GRIDWALK_MASTERS, but there is no such folder"
  require_masters "$1"
  enter_environment "$root/lib/grading.yml"
  build_if_stale
  exec "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 ${java_options[@]+"${java_options[@]}"} \
    -cp "$root/lib/gridwalk.jar:$root/target/teacher/*" gridwalk.classroom.internal.TeacherMain \
    "$root" "$(own_masters)" "$seconds" "$@"
}

master() {
  [[ $# -ge 1 && $1 = [!-]* ]] || refuse "master needs the name of an assignment, as in: ./run master week-5"
  local name=${1%.ipynb} folder model
  [[ $name =~ ^[[:alnum:]][[:alnum:]._-]*$ ]] ||
    refuse "NAME = $1, but it must be letters and digits, with any of . _ - between them"
  require_masters master
  folder=$(own_masters)
  if [ ! -e "$folder/$name.ipynb" ]; then
    # The teacher's master takes the place of a shipped one of its name, so it starts as a copy of that.
    model=src/homework/$name.ipynb
    [ -f "$root/$model" ] || model=src/homework/template/master.ipynb
    # Other accounts of a class server must not read the solutions.
    (umask 077 && mkdir -p "$folder" && cp -n "$root/$model" "$folder/$name.ipynb") ||
      fail "could not write $folder/$name.ipynb"
    say "made $folder/$name.ipynb from $model; docs/homework.md says how to mark its cells"
  fi
  open_folder "$folder" "/lab/tree/$name.ipynb" "${@:2}"
}

mark() {
  [[ $# -ge 1 && $1 = [!-]* ]] || refuse "mark needs the folder that ./run grade wrote, as in: ./run mark ~/marks"
  [ -d "$1/marking" ] ||
    refuse "OUT = $1, but it has no folder named marking; ./run grade writes one if there are parts to mark by hand"
  open_folder "$(CDPATH='' cd "$1/marking" && pwd)" /lab "${@:2}"
}

# open_folder FOLDER PAGE FLAG...: opens JupyterLab on a folder that may lie anywhere.
open_folder() {
  enter_environment
  build_if_stale
  # Or JupyterLab would reopen the tabs of the lessons, which are not in this folder.
  JUPYTERLAB_WORKSPACES_DIR=$state/jupyter/workspaces/$(echo "$1" | checksum)
  export JUPYTERLAB_WORKSPACES_DIR
  open_lessons "--ServerApp.root_dir=$1" "--LabApp.default_url=$2" \
    --ServerApp.kernel_manager_class=gridwalk_kernels.BesideTheLessons "${@:3}"
}
