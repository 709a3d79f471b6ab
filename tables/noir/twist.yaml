cost:
  include: [common/twist/cost]
  rows:
    - you leave a set of prints that any rookie could lift
    - a small-time crook learns of it and will want paying monthly
    - it will be in tomorrow's paper, with a fair description of you
    - squaring it afterwards will take the rent money
    - somebody decent is going to be blamed for it
    - the ward boss hears, and counts it as a favour you now owe
    - it puts a hole in your alibi
    - your hat stays behind, with your name in the band
    - it takes so long that you stand up someone who was counting on you
    - you did it just the way the people you despise would have
    - it gets back to your family, in the worst possible telling
    - a detective adds one more page to your file
lining:
  include: [common/twist/lining]
  rows:
    - whoever is tailing you decides you are harmless
    - you notice a dropped matchbook with a number inside
    - the delay keeps you clear of a police raid
    - someone from your old street hears of it and offers a hand
    - you see now which part of the story you were told is a lie
    - the fiasco gives you a perfect alibi for something worse
    - a reporter gets wind of it and would rather trade than print
    - the papers will get your name wrong
    - somebody gets nervous enough to offer you money to stop
    - a night worker on the way home has seen what you missed
    - one of your creditors decides to keep you in one piece
    - you can tell a professional has tried this before you
bonus:
  include: [common/twist/bonus]
  rows:
    - anyone who saw it will swear they were tying a shoelace
    - you come across an envelope of cash that nobody can report missing
    - you pick up a name that City Hall would hate to see in print
    - word gets round, and your credit is good again
    - the police will put it down to someone who has it coming
    - two facts that never fitted suddenly do
    - you lose your tail into the bargain
    - it squares an old debt you had given up on paying
    - a cabbie hears the story, and your next ride is free
    - somebody on the other side's payroll starts thinking of quitting
    - you come away with proof that would stand up in court
    - for once you will be able to sleep on it
worse:
  include: [common/twist/worse]
  rows:
    - somebody has a photograph of the whole thing
    - a patrol car picks this moment to earn its keep
    - you were meant to try, and now the frame fits
    - your lender hears and calls in the whole sum
    - the trail now leads to the people who took you in
    - the one honest cop you know stops taking your calls
    - you have strayed into syndicate business, and they have noticed
    - your papers are no longer in your pocket
    - your best witness hears of it and starts packing
    - your client will deny ever having met you
    - the neighbourhood decides you must be an informer
    - it hands the evening papers their villain of the week
turn:
  include: [common/twist/turn]
  rows:
    - the victim is alive and has been paying for the investigation
    - your client has been using a dead person's name
    - the police and the gang are waiting on the same shipment
    - your debt has been sold to the person you are after
    - someone confesses, and you know they could not have done it
    - the money was counterfeit from the start
    - a friend has been filing reports on you, and softening them
    - it all goes back to something that happened on the boat over
    - the paper had the whole story a year ago and sat on it
    - the person everyone fears has been dead for weeks
    - the interpreter has been changing what both sides said
    - your own family's start in this city came from the same dirty money
    - the blackmailer is being blackmailed
    - the reformer wants the racket, not the end of it
    - you are offered a real job, with a pension, to drop it
    - the missing person ran for good reason, and you are leading the hunters in
    - two sworn enemies turn out to be quietly married
    - the stolen money has been keeping a clinic open
    - federal agents take over and free your chief suspect
    - the crime was a mistake, meant for the same number on another street
