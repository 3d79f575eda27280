# What the launcher's own tests need besides its packages.
name: gridwalk-launcher-tests
channels:
  - conda-forge
  - nodefaults
dependencies:
  - pytest=9.1.1
  - hypothesis=6
