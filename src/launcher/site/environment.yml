# Draws the site's formulas. It stays out of a student's install.
name: gridwalk-site
channels:
  - conda-forge
  - nodefaults
dependencies:
  - mathjax=3.2.2
