"""The commands that only a HIGH/LOW journal has."""
