"""Everything that ./run does, on every system. It begins in commands.py."""
