cost:
  include: [common/twist/cost]
  rows:
    - a sensor logs exactly what you did, and when
    - it drains your last spare power cell
    - you accept some terms and conditions along the way
    - your air allowance takes the hit
    - a seal on your suit will not be trustworthy again
    - the company bills you for it, with a call-out fee
    - a machine mind helped, and will want a favour back
    - your implant overheats and shuts down for a while
    - it takes long enough for your ride to change orbit
    - you leave enough of a trace for a gene scan
    - your radiation badge is a shade darker afterwards
    - it voids the warranty on something you depend on

lining:
  include: [common/twist/lining]
  rows:
    - your suit camera caught something worth replaying
    - the log blames a software fault instead of you
    - a passing maintenance drone takes a liking to you
    - you stumble on a channel that was meant to be private
    - the insurance, astonishingly, covers this
    - head office will not hear of it for months
    - you spot a service hatch that is on no plan
    - an old spacer hears of it and sends some advice
    - the error message gives away more than it should
    - something not human finds your attempt endearing
    - you turn up an air bottle, forgotten and full
    - a power dip sets the other side back just as far

bonus:
  include: [common/twist/bonus]
  rows:
    - the system mistakenly upgrades your clearance
    - every sensor happened to be pointing elsewhere
    - you come away with a part that fits something of yours
    - the local mind is impressed and opens a private line
    - a forgotten clause means you are owed a fee for this
    - the story reaches the next port before you do, improved
    - you finish with air and charge to spare
    - you pick up a transponder code that is still valid
    - an old fault in your kit clears itself
    - a captain who is short of crew gets to hear of it
    - you notice salvage that nobody has claimed
    - a scrap of the alien signal suddenly makes sense

worse:
  include: [common/twist/worse]
  rows:
    - something nearby begins to hiss
    - your identity is suspended pending review
    - your radio was transmitting the whole time
    - a dormant security system reclassifies you
    - you have just triggered the penalty clause
    - your kit locks itself and asks for proof of purchase
    - you are now carrying something quarantine would burn
    - the aliens take it as humanity's official position
    - your locator beacon turns on and will not turn off
    - the footage is on its way to everyone you owe
    - a safety system cuts off the way you came
    - your air gauge unsticks and shows the true figure

turn:
  include: [common/twist/turn]
  rows:
    - the orders you are following were cancelled years ago
    - an ally is being operated from somewhere else
    - both sides belong to the same parent company
    - the cargo is a passenger
    - a ship listed as lost is asking for permission to dock
    - another copy of you has been here already
    - the fault is an attempt to communicate
    - the local mind has been lying to keep everyone calm
    - your contract has just been sold to your enemy
    - the date is much later than you were told
    - the rescue on its way is really a salvage crew
    - a war has begun, and the news is only now arriving
    - the alien artefact has a human serial number
    - someone you mourned has been restored from an old backup
    - the whole venture was insured to fail
    - the quarantine is there to protect those inside
    - your opponent needs you alive to inherit a claim
    - an obscure bylaw has just put you in command
    - the voice you trusted was recorded long in advance
    - what everyone took for a moon is changing course
