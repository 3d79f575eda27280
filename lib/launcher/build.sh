# shellcheck shell=bash
# Builds and tests with Maven.

: "${root:?}" "${state:?}"

maven() {
  local store options=
  [ -f "$root/pom.xml" ] || fail "this copy has no sources to build or test; that needs a clone of the project"
  # Trust what the system trusts: school networks often inspect HTTPS with a certificate of their own.
  for store in /etc/ssl/certs/java/cacerts /etc/pki/java/cacerts; do
    if [ -r "$store" ]; then options=-Djavax.net.ssl.trustStore=$store; fi
  done
  # Maven is done before the optimising compiler has repaid its cost.
  options="$options -XX:TieredStopAtLevel=1"
  (cd "$root" && MAVEN_OPTS="$options ${MAVEN_OPTS:-}" mvn --batch-mode --no-transfer-progress "$@")
}

# Covers the sources, our two jars, and which others are there.
# Dates would miss a deleted file and a checkout of older code.
fingerprint() {
  local folder
  (cd "$root" && {
    find pom.xml src/main -type f -exec cksum {} +
    for folder in lib target/teacher; do
      [ ! -d $folder ] || find $folder -name 'gridwalk*.jar' -exec cksum {} + -o -name '*.jar' -print
    done
  } | LC_ALL=C sort | checksum)
}

is_built() {
  if [ -f "$root/pom.xml" ]; then
    [ -f "$state/built" ] && [ "$(cat "$state/built")" = "$(fingerprint)" ]
  else
    [ -f "$root/lib/gridwalk.jar" ] # a class's archive comes built
  fi
}

build_jar() {
  say "building lib/gridwalk.jar (the first build downloads its libraries)"
  rm -f "$state/built"
  rm -rf "$root/target/classes" "$root/target/teacher"
  maven --quiet -Dmaven.test.skip=true package >&2 || fail "the build failed; Maven's reason is above"
  fingerprint >"$state/built"
}

build_unless_built() { is_built || build_jar; }

build() { with_lock "$state/build.lock" build_jar; }

build_if_stale() { is_built || with_lock "$state/build.lock" build_unless_built; }

find_browser() {
  local name
  for name in "${GRIDWALK_BROWSER:-}" chromium chromium-browser google-chrome google-chrome-stable; do
    if [ -n "$name" ] && command -v "$name"; then return; fi
  done
  return 1
}

run_tests() {
  local browser status=0
  [ -z "${GRIDWALK_BROWSER:-}" ] || command -v "$GRIDWALK_BROWSER" >/dev/null ||
    refuse "GRIDWALK_BROWSER = $GRIDWALK_BROWSER, but there is no such program"
  build_if_stale
  if browser=$(find_browser); then
    GRIDWALK_BROWSER=$browser maven -Pjupyter verify "$@"
  else
    [ -z "${GRIDWALK_REQUIRE_BROWSER:-}" ] || fail "GRIDWALK_REQUIRE_BROWSER is set, but there is no browser on PATH"
    maven -Pjupyter -DexcludedGroups=browser verify "$@" || status=$?
    say "SKIPPED the browser tests: no chromium or google-chrome on PATH, and no GRIDWALK_BROWSER"
    return $status
  fi
}
