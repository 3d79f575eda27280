# What repo2docker adds to its own JupyterLab. Java is not here, since postBuild installs it with the kernel.
name: gridwalk-image
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - jupyterlab_widgets=3
