# shellcheck shell=bash
# Builds one archive for a class. It has no pom.xml, which is how the launcher knows not to build.

: "${root:?}" "${state:?}"

package() {
  [ $# = 0 ] || refuse "package takes no arguments, but got $*"
  [ -f "$root/pom.xml" ] || fail "package needs the sources, which this copy does not have"
  with_lock "$state/package.lock" write_archive
}

write_archive() {
  local stage=$root/target/package archive=$root/target/gridwalk.tar.gz sum name
  local top=$stage/gridwalk
  rm -rf "$stage"
  mkdir -p "$top/notebooks"
  # Building the homework builds the jar too. Only the students' copies go in.
  "$root/run" homework "$stage/homework" --without-mutants >&2
  cp "$stage"/homework/student/* "$top/notebooks/"
  # The lessons go in as shipped, not with a teacher's answers typed into them.
  while read -r sum name; do
    if has_checksum "$root/notebooks/$name" "$sum"; then
      cp "$root/notebooks/$name" "$top/notebooks/"
    else
      find_shipped "$name" "$sum" "$top/notebooks/$name" ||
        fail "notebooks/$name is edited, and no unedited copy was found; .ci/refresh-lessons ships it as it is"
      say "notebooks/$name is edited; the archive has it as it was shipped"
    fi
  done <"$root/notebooks/.shipped"
  cp "$root/notebooks/.shipped" "$top/notebooks/"
  cp -R "$root/lib" "$root/docs" "$root/run" "$root/environment.yml" "$root/README.md" "$top/"
  tar -czf "$archive" -C "$stage" gridwalk
  rm -rf "$stage"
  echo "$archive"
}
