"""One writer for each format. Each takes a `Story`, and knows nothing of journals."""
