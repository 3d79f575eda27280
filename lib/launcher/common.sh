# shellcheck shell=bash
# Messages, checksums and locks. Written for the bash 3.2 of macOS too.

say() { printf 'Gridwalk: %s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

# For wrong arguments.
refuse() {
  say "$@"
  exit 2
}

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

# Prints a checksum of standard input.
checksum() { sha256 - | cut -c 1-64; }

# has_checksum FILE SUM
has_checksum() { [ -f "$1" ] && [ "$(checksum <"$1")" = "$2" ]; }

# with_lock LOCK COMMAND...: runs the command while no other launcher holds the lock.
# The lock is a symbolic link to its holder's process id, since making one is atomic everywhere.
with_lock() {
  local lock=$1 holder waiting=
  mkdir -p "$(dirname "$lock")"
  [ -w "$(dirname "$lock")" ] || fail "cannot write to $(dirname "$lock"), which the launcher must be able to do"
  until ln -s "$$" "$lock" 2>/dev/null; do
    holder=$(readlink "$lock") || {
      [ ! -e "$lock" ] || fail "$lock is in the way; remove it"
      continue
    }
    # A container reuses process ids, so a dead holder's may be our own.
    if [ "$holder" != $$ ] && kill -0 "$holder" 2>/dev/null; then
      [ -n "$waiting" ] || say "waiting for another start (process $holder) to finish; its lock is $lock"
      waiting=yes
      sleep 1
    elif [ "$(readlink "$lock")" = "$holder" ]; then
      rm -f "$lock"
    fi
  done
  held_lock=$lock
  trap 'rm -f "$held_lock"' EXIT
  # Or bash would go on after a Ctrl-C that the command caught: micromamba does, and then reports success.
  trap 'exit 130' INT
  "${@:2}"
  trap - EXIT INT
  rm -f "$lock"
}
