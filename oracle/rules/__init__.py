"""The rules, as functions from state to events. Nothing here reads, prints or prompts."""
