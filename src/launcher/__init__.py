"""Everything that ./run does, on every system. It begins in commands.py."""

import sys
from pathlib import Path

# That folder shadows jsonschema's optional rfc3987_syntax, whose import would add a second to every command.
sys.path.insert(1, str(Path(__file__).parents[1] / "jupyter/python"))
