#!/usr/bin/env bash
# JupyterHub runs this as the student who logs in. It gives them lessons of their own, and starts their JupyterLab.
set -euo pipefail
umask 077

shared=$(cd "$(dirname "$0")/../.." && pwd)
root=$HOME/gridwalk
state=$root/.gridwalk

# shellcheck source=lib/launcher/common.sh
source "$shared/lib/launcher/common.sh"
# shellcheck source=lib/launcher/jupyter.sh
source "$shared/lib/launcher/jupyter.sh"

mkdir -p "$root/notebooks"
chmod 700 "$root"
for part in lib run; do
  [ -e "$root/$part" ] || ln -sfn "$shared/$part" "$root/$part"
done
# Adds what is new, such as this week's homework, and leaves the student's own work alone.
for file in "$shared"/notebooks/*; do
  [ -e "$root/notebooks/${file##*/}" ] || cp -R "$file" "$root/notebooks/"
done
cp "$shared/notebooks/.shipped" "$root/notebooks/"

configure_jupyter
prepare_lab
exec jupyterhub-singleuser "$@"
