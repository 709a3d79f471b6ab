"""The journal: one Markdown file, in Lonelog notation, that is also the only save file."""
