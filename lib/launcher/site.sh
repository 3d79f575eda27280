# shellcheck shell=bash
# Writes the lessons as a static site.

: "${root:?}"

site() {
  [[ $# = 1 && $1 = [!-]* ]] || refuse "site needs one folder to write to, as in: ./run site ~/gridwalk-site"
  local out=$1 mathjax
  if [[ -e $out && (! -d $out || -n $(ls -A "$out")) ]]; then
    refuse "OUT = $out, but it must be a new or empty folder, so that nothing is overwritten"
  fi
  use_environment "$root/lib/site/environment.yml"
  # One file, with its glyphs and every TeX extension inside.
  mathjax=$(prefix_for "$root/lib/site/environment.yml")/lib/mathjax/es5/tex-svg-full.js
  enter_environment
  exec python -P "$root/lib/site/write_site.py" "$root/notebooks" "$mathjax" "$out"
}
