name: gridwalk
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ijava=1.4.0
  - openjdk=25.0.2
  - maven=3.9.16
  - jupyterlab=4.6.4
  - jupyterlab_widgets=3.0.17
  - nbclient=0.11
  - nbconvert-core=7.17.2
  # The launcher's own, as in lib/launcher/packages.txt.
  - python=3.13
  - filelock=4.2
  - nbformat=5
  - pyyaml=6
