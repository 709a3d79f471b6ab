# Questions that are answered from the journal when X is in it, the longest forms first.
# "who" may ask about anybody or anything, and "what" about anything but a person.
questions:
  - who = who is X again, who was X again, who's X again, who am X again, who is X, who was X,
    who's X, who am X, who are X, who were X, what do i know about X, what do we know about X
  - what = what is X again, what was X again, what is X, what was X, what's X, what are X
