cost:
  include: [common/twist/cost]
  rows:
    - a small god helped, and will be round for payment
    - you break a local taboo in the doing
    - one of your protective charms cracks in two
    - a crow sees it all and flies off to tell someone
    - your ancestors are ashamed of how it was done
    - that was guild work, and you have no licence
    - it uses up luck that was meant for someone you love
    - a rash oath slips out of you, and it binds
    - you leave a hair behind where a witch will find it
    - your shadow comes away a little torn
    - the silver in your purse turns to dry leaves
    - you fulfil the first line of an unwelcome prophecy

lining:
  include: [common/twist/lining]
  rows:
    - a passing spirit takes pity and tags along
    - you finally see what the old proverb meant
    - your blunder makes a god laugh, and gods tip well
    - an ill wish meant for you misses in the confusion
    - you spot a pilgrim's mark showing another way
    - an ancestor promises advice in tonight's dream
    - the tale will be worth a supper at any inn
    - a glamour flickers, and you glimpse what it covers
    - your enemies' diviner now reports you harmless
    - you come across a coin of a dynasty long gone
    - a creature you once fed chooses now to remember it
    - success would have broken a vow, and you see that in time

bonus:
  include: [common/twist/bonus]
  rows:
    - a song about it reaches the next town before you
    - the spirit of the place adopts you as a favourite
    - an old curse on you loosens by one knot
    - you do it so like a lost master that doors will open
    - a clear omen shows you what to do next
    - you learn a true name that was meant to stay hidden
    - something you carry wakes up and is eager to serve
    - a god who bet on you shares the winnings
    - the birds fall in with you and offer to scout
    - you free a small trapped spirit without even trying
    - far away, a rival's spell rebounds on its caster
    - for the rest of the day, the wind is on your side

worse:
  include: [common/twist/worse]
  rows:
    - something that has slept for a dynasty opens one eye
    - you insult a god with a long memory and little to do
    - a sorcerer's mirror turns to follow you
    - your true name slips out where it can be heard
    - an old ward breaks, and it was keeping something in
    - by an ancient law, the attempt alone is treason
    - a hungry ghost smells weakness and moves in
    - a shapeshifter gets a good long look at your face
    - your luck climbs off your shoulder and walks away
    - the blame falls on the last household that sheltered you
    - the family curse picks this moment to show itself
    - you have blundered into a bargain you never heard offered

turn:
  include: [common/twist/turn]
  rows:
    - someone you have been rude to is a god in disguise
    - the monster is the missing heir
    - the prophecy was mistranslated in one important word
    - an ally is bound by an older oath to the other side
    - the ruler has died, and every promise with them
    - the treasure is alive and has plans of its own
    - someone you trust has been a fox all along
    - far more time has passed than you thought
    - the curse has been protecting you from something
    - two guilds at war turn out to have one master
    - an enemy claims guest right, and custom is on their side
    - the dead want the same thing you do, for other reasons
    - you were promised to someone before you were born
    - the villain is carrying out a wish you once made
    - the local god has quit and left you the keys
    - a beast you thought ordinary has been reporting on you
    - the holy relic is a fake, and the miracles are not
    - this all happened in a past life, and you were the traitor
    - an army arrives, convinced it is here to rescue you
    - the old tale is true, but its hero is still alive and lying
