# shellcheck shell=bash
# Reports what is ready, without changing anything. Fails if ./run would need the network or could not start.

: "${root:?}"

report() { printf '%-8s %-12s %s\n' "$1" "$2" "$3"; }

doctor() {
  local prefix found status=0
  prefix=$(prefix_for "$root/environment.yml")

  if found=$(find_conda); then
    report ok "conda tool" "$found"
  elif is_complete "$prefix"; then
    report note "conda tool" "none on PATH; not needed while the environment is there"
  else
    report MISSING "conda tool" "$NO_CONDA"
  fi

  if ! is_complete "$prefix"; then
    report MISSING environment "./run build creates it; that needs the network"
    status=1
  elif found=$("$prefix/lib/jvm/bin/java" --version && "$prefix/bin/python" -P -m jupyterlab --version); then
    report ok environment "$prefix"
    report ok Java "${found%%$'\n'*}"
    report ok JupyterLab "${found##*$'\n'}"
  else
    report BROKEN environment "remove $prefix, and ./run build creates it again"
    status=1
  fi

  if is_built; then
    report ok jar "lib/gridwalk.jar is up to date"
  else
    report MISSING jar "lib/gridwalk.jar is absent or stale; ./run build makes it"
    status=1
  fi

  report note lessons "$(unchanged_notebooks | grep -c .) of $(grep -c . "$root/notebooks/.shipped") are as shipped"
  report note browser "$(find_browser || echo "no Chromium on PATH; only ./run test wants one")"
  if [ $status = 0 ]; then echo "Ready: ./run works without the network."; else echo "Not ready yet."; fi
  return $status
}
