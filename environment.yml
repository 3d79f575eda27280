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
