"""Hides jsonschema's optional checker of IRIs, which Jupyter never asks for.

The real one builds its parsers on import, which adds over a second to the start of every Jupyter program.
"""

raise ImportError("Gridwalk does without rfc3987_syntax")
