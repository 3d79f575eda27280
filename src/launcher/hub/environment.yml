# What ./run server needs besides the main environment.yml. It stays out of a student's install.
name: gridwalk-server
channels:
  - conda-forge
  - nodefaults
dependencies:
  - jupyterhub=5.4.3
