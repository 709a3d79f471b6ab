"""The absent game master: generators and suggestions. Their words all come from tables."""
