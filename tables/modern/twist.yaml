cost:
  include: [common/twist/cost]
  rows:
    - a camera you didn't notice gets a clear view of your face
    - your phone ends up with a shattered screen
    - it takes so long that you miss a shift you couldn't afford to
    - you ignore a call from home that turns out to matter
    - you leave a perfect set of fingerprints behind
    - the bill for this will take your card to its limit
    - your name ends up in an incident report
    - you drop a receipt that shows where you were last night
    - a colleague will be blamed for it in the morning
    - you break the terms of something you signed
    - your only presentable clothes are ruined
    - your phone logs exactly where you were and when
lining:
  include: [common/twist/lining]
  rows:
    - your phone was recording, and it caught something useful
    - the delay keeps you clear of a police sweep
    - the whole fiasco gives you a solid alibi
    - you spot a dropped keycard that nobody has missed yet
    - whoever is tailing you writes you off as an amateur
    - a cleaner who hears about it decides you deserve help
    - the damage is somebody else's insurance problem
    - you work out which firm handles the other side's security
    - an estranged relative picks this moment to offer help
    - the official record gets your name wrong
    - a journalist with the same problem gets in touch
    - you now have grounds for a very awkward complaint
bonus:
  include: [common/twist/bonus]
  rows:
    - the nearest camera turns out to have been dead for weeks
    - you come across a password somebody shouldn't have written down
    - an invoice you had given up on is finally paid
    - word gets round, and a better job offer follows
    - you come away with a photo that would end a career
    - a free taxi appears just when you want one
    - the police put it down to a rival of yours
    - you pick up a private number that always gets answered
    - someone adds you to the other side's group chat by mistake
    - it all looks perfectly legal on paper
    - you finish early enough to keep a promise at home
    - you learn who really owns this place
worse:
  include: [common/twist/worse]
  rows:
    - a clip of it is online within the minute
    - a patrol car is already turning into the street
    - your unlocked phone ends up in the wrong hands
    - your employer gets a full account of it
    - you have pocket-dialled the last person who should hear this
    - your description now matches a far more serious crime
    - your accounts are frozen pending enquiries
    - the trail leads straight to your family's address
    - you have blundered into a year-long police operation
    - someone with excellent lawyers decides to sue
    - your ride home leaves without you
    - a blackmailer now has all the proof they need
turn:
  include: [common/twist/turn]
  rows:
    - an ally has been wearing a wire since the start
    - the victim arranged it all for the insurance
    - the company behind this is registered in your name
    - a second crew is after the same thing tonight
    - the money was gone long before anyone came looking
    - your family has been paying someone to protect you
    - the officer on the case doesn't appear on any police roll
    - someone else has been answering a friend's messages
    - your employer has just been bought by your enemy
    - the key recording is a fake, and a good one
    - the person in charge is arrested for something unrelated
    - a second family turns up with a better claim
    - you were picked because you would make a believable culprit
    - the two rivals have had a private deal for years
    - a prisoner with a grudge has been released early
    - the assistant nobody notices has been running everything
    - the secret you were guarding is on the evening news
    - the missing person is hiding by choice, and close by
    - your opponent asks for help getting into witness protection
    - a clerk's typing error started the whole affair
