# shellcheck shell=bash
# Puts a lesson back as it was shipped, and keeps the edited one beside it.

: "${root:?}" "${state:?}"

fresh() {
  [ $# = 1 ] || refuse "fresh needs one lesson's number, as in: ./run fresh 03"
  local sum name numbers=()
  while read -r sum name; do
    case ${1##*/} in
      "${name:0:2}" | "${name:1:1}" | "${name%.ipynb}" | "$name")
        with_lock "$state/fresh.lock" restore_lesson "$name" "$sum"
        return
        ;;
    esac
    numbers+=("${name:0:2}")
  done <"$root/notebooks/.shipped"
  refuse "lesson = $1, but it must be one of ${numbers[*]}"
}

# restore_lesson NAME SUM
restore_lesson() {
  local name=$1 sum=$2 copy=$state/fresh.ipynb kept
  local lesson=$root/notebooks/$name
  if has_checksum "$lesson" "$sum"; then
    say "notebooks/$name is already as it was shipped"
    return
  fi
  find_shipped "$name" "$sum" "$copy" ||
    fail "found no unedited $name in .gridwalk/shipped or in git, so nothing was changed. Take one from a new download."
  if [ -e "$lesson" ]; then
    kept=$(unused_name "my-${name%.ipynb}")
    mv "$lesson" "$root/notebooks/$kept"
    say "your work is now in notebooks/$kept"
  fi
  mv "$copy" "$lesson"
  say "notebooks/$name is fresh. If it is open in JupyterLab, choose File > Reload Notebook from Disk."
}

# find_shipped NAME SUM COPY: writes the lesson with that checksum to COPY, or fails.
find_shipped() {
  local name=$1 sum=$2 copy=$3 commit
  if has_checksum "$state/shipped/$name" "$sum"; then
    cp "$state/shipped/$name" "$copy"
    return
  fi
  # The newest commit may hold a student's own edits.
  for commit in $(git -C "$root" log --format=%H -- "notebooks/$name" 2>/dev/null); do
    if git -C "$root" show "$commit:./notebooks/$name" >"$copy" 2>/dev/null && has_checksum "$copy" "$sum"; then
      return
    fi
  done
  return 1
}

# Prints STEM.ipynb, or the first of STEM-2.ipynb, STEM-3.ipynb... that is not in notebooks/.
unused_name() {
  local name=$1.ipynb count=1
  while [ -e "$root/notebooks/$name" ]; do name=$1-$((++count)).ipynb; done
  echo "$name"
}
