# The linters. They stay out of a student's install.
name: gridwalk-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - shellcheck=0.11.0
  - biome=2.4.10
  - ruff=0.16.9
  - mypy=2.3.0
  # mypy reads the types of these two.
  - filelock=4.2
  - types-pyyaml
