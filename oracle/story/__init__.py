"""A journal told as a book: one story model, and one writer for each format."""
