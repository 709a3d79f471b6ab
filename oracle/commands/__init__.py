"""Everything that can be typed. To add a command, declare it in its group's module."""
