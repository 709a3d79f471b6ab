"""HIGH/LOW: rolls, edge tokens and conflicts."""
