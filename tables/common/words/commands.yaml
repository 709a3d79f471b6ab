# What players type for a command of ours. Each of these only shows something or rolls dice, so a
# wrong guess does no harm.
synonyms:
  - who = whois, whatis, lookup
  - find = search, grep
  - status = stats, inventory, inv, cast
  - roll = r, dice
  - recap = summary
  - thread = threads
  - clock = clocks

# Other programs' commands, for what is done another way here.
advice:
  - "Every line is saved as you play it. /export FILE makes a book. = save"
  - "To change journals, /quit and run: oracle list, or oracle new = load, open, new"
  - "Just ask, and end with a question mark: Is it locked? = ask, oracle, question, yesno"
  - "Start an action with @, as in: @ Force the door = do, act, action, try"
  - "Just write it. Anything without a slash is the story. = say"
  - "/pc makes your character, and /status NAME shows the sheet. = character, char, hero"
  - "/who me shows your character. = sheet"
  - "/adventure offers one, and /thread TEXT notes your own. = quest, mission"
  - "/drop TRAIT takes off a condition, an aspect or gear. = remove, heal, cure, clear, delete"
  - "/take accepts a suggestion. = accept"
  - "/read shows the scene again, and /recap the session. = history, log"
  - "Ask: What happens next? = hint, stuck"
  - "/rename OLD: NEW makes two cards one, if NEW has a card already. = merge, combine, alias"

# Commands of ours that are about something else, and other programs' words for revising.
revisions:
  - fix = change, rename, edit, replace, correct, typo, sub, amend, revise
  - cut = drop, delete, del, remove, erase

# How the name of a command is taken at the start of a line that has no slash. "alone" can mean
# nothing else when it is the whole line. A "noun" seldom begins a sentence, as "take" does.
bare:
  - alone = help, quit, exit
  - alone noun = undo, redo, status, recap
  - noun = npc, pc, scene, session, thread, clock, tick, edge
  - asking = who, whois, who is
