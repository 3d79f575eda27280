# What ./run homework and ./run grade need besides the project's environment.yml. It stays out of a student's install.
name: gridwalk-grading
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nbgrader=0.9.5
