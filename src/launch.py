"""What run and run.cmd hand over to."""

import sys
from pathlib import Path

from launcher.commands import main

if __name__ == "__main__":
    # Links stay unresolved: on a class server, a student's lib is a link into the teacher's folder.
    sys.exit(main(Path(sys.argv[0]).absolute().parents[1], sys.argv[1:]))
