cost:
  include: [common/twist/cost]
  rows:
    - something that was asleep is now only pretending
    - you hear your name repeated, carefully, as if being learnt
    - the warmth goes out of your hands and stays out
    - it took an hour longer than you can account for
    - you had help, and the helper will want thanking
    - a small, happy memory is gone when you next reach for it
    - your shadow is slow to come away with you
    - you have broken a local rule that nobody mentioned
    - something you carry for luck cracks in two
    - you leave a few hairs behind, and they will be collected
    - from here on, your footsteps have a second set
    - tonight you will dream it again, and it will go differently

lining:
  include: [common/twist/lining]
  rows:
    - you see, with a chill, what success would have let in
    - one of the dead takes pity on you
    - whatever is watching decides you are harmless
    - you notice the one thing it always avoids
    - a line of an old rhyme suddenly makes sense
    - the delay keeps you from being where it struck
    - you find a mark left by someone who survived this
    - the fright clears your head like cold water
    - you catch the trick behind one of the horrors
    - something cold passes by, hunting someone else
    - you come away with proof that you didn't imagine it
    - a frightened local will hear that you tried, and seek you out

bonus:
  include: [common/twist/bonus]
  rows:
    - the sense of being watched lifts for the first time in days
    - you learn the name it had when it was alive
    - a restless spirit is eased, and will remember who did it
    - dawn is nearer than you thought
    - an old protection stirs and takes you in
    - you happen on a keepsake of one of the missing
    - for a moment you see this place as it was on the night
    - by luck you did it the old way, and that earns respect
    - somewhere close, something takes a step back
    - you spot the loophole in an old bargain
    - it loses your scent
    - you catch the perfume of someone you miss, and take heart

worse:
  include: [common/twist/worse]
  rows:
    - what you just did counts as an invitation
    - every light near you dies at once
    - the way you came is no longer there
    - it has your voice now
    - a mark like a thumbprint rises on your wrist
    - something laughs, much closer than you would like
    - it turns its attention to someone you love
    - the charm you trusted turns out to be a lure
    - you have just performed the first step of the rite
    - the whole town will know by the evening bell
    - the thing you thought was far behind has been keeping pace
    - you blink, and it is night, and you are somewhere else

turn:
  include: [common/twist/turn]
  rows:
    - the ghost has been trying to keep you out of danger
    - someone you have relied on was buried last spring
    - you have been here before, and you asked to forget
    - the dreadful custom really does hold something back
    - the letter that brought you was written by the house
    - the missing are hiding, and from you
    - your family's name is first on the old agreement
    - the hoaxer is as frightened as you, and only faked half
    - the victim volunteered and resents being rescued
    - there are two of them, and you have met the gentle one
    - the wards are all facing inwards
    - the wrong body is in the grave
    - it was never the place that was haunted, but a person
    - the loudest sceptic has been feeding it for years
    - the ceremony took place last night, and you attended
    - the warnings come from someone who hasn't died yet
    - the thing wants out of the bargain too
    - everyone else believes it is a different year
    - an enemy comes to you, terrified, asking to stay the night
    - the one who came back is real, and the one who stayed is not
