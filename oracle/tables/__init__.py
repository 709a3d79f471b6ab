"""Random tables: the model, where they are found, and how they are rolled."""
