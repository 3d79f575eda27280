# shellcheck shell=bash
# Sets and grades homework. Only these two commands install nbgrader.

: "${root:?}"

# Prints the folder of the teacher's own masters, which need not exist.
own_masters() {
  local folder=${GRIDWALK_MASTERS:-$root/masters}
  case $folder in /*) echo "$folder" ;; *) echo "$PWD/$folder" ;; esac
}

homework() {
  [[ $# = 1 && $1 = [!-]* ]] || refuse "homework needs one folder to write to, as in: ./run homework ~/homework"
  teach homework "$1"
}

grade() {
  [[ $# = 2 && $1 = [!-]* && $2 = [!-]* ]] ||
    refuse "grade needs a folder of submissions and one to write to, as in: ./run grade ~/handed-in ~/marks"
  teach grade "$1" "$2"
}

teach() {
  local seconds=${GRIDWALK_CELL_SECONDS:-30}
  [[ $seconds =~ ^[1-9][0-9]{0,3}$ ]] || refuse "GRIDWALK_CELL_SECONDS = $seconds, but it must be from 1 to 9999"
  [ -d "$root/src/homework" ] || fail "$1 needs the master notebooks in src/homework, which this copy does not have"
  enter_environment "$root/lib/grading.yml"
  build_if_stale
  exec "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp "$root/lib/gridwalk.jar:$root/target/teacher/*" \
    gridwalk.classroom.internal.TeacherMain "$root" "$seconds" "$@"
}
