"""A solo-play oracle and story journal. The Python API is in `oracle.game`."""

__version__ = "1.0.0"
