# What the launcher's own tests need: its packages, and the test tools.
name: gridwalk-launcher-tests
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - filelock=4.2
  - nbformat=5
  - pyyaml=6
  - pytest=9.1.1
  - hypothesis=6
