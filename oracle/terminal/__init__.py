"""The prompt, completion and drawing: everything that touches a terminal."""
