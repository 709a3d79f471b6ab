cost:
  include: [common/twist/cost]
  rows:
    - it is thirsty work, and you drink tomorrow's share
    - a part nobody makes any more wears through
    - you leave traces that any tracker could read
    - the cool hours slip away while you are at it
    - you now owe someone a day's water
    - your best piece of salvage has to go
    - grit works its way into something you rely on
    - word of it will travel with the next convoy
    - you break a local custom you had never heard of
    - your last good battery goes flat
    - a scratch from something rusty starts to throb
    - a few of the seeds you were saving spill and are lost
lining:
  include: [common/twist/lining]
  rows:
    - you notice a patch of damp where none should be
    - a useful length of copper wire turns up
    - you spot a traveller's chalk mark pointing to shelter
    - the delay keeps you out of a raiding party's path
    - you now look too poor to be worth robbing
    - an elder's nonsense rhyme suddenly makes sense
    - rising dust hides the whole attempt
    - a stray dog decides you need looking after
    - you see which old warnings are only bluff
    - something that had seized up in your kit shakes loose
    - the story will be worth a supper at any campfire
    - a bee goes by, so something nearby is in flower
bonus:
  include: [common/twist/bonus]
  rows:
    - you come away with a full canteen
    - an unopened tin turns up, label and all
    - the wind wipes out every trace of you
    - the drivers will have a flattering name for you by nightfall
    - you work out what some old-world thing was really for
    - you learn of a well that is on no map
    - a machine you had taken for dead blinks on to help
    - a pinch of living seed comes your way
    - you finish with time to rest in the shade
    - you find just the part somebody has been begging for
    - it takes none of the supplies you had set aside
    - a few drops of rain fall, and people will credit you
worse:
  include: [common/twist/worse]
  rows:
    - your water has been leaking the whole time
    - somewhere close, an engine starts
    - an old security system takes notice
    - the ground begins to pour away into a buried room
    - your last drink starts to disagree with you
    - a raider scout has seen exactly what you carry
    - you damage something a whole settlement depends on
    - the storm you were racing arrives
    - your name will be chalked up at every well
    - something clicks under your boot
    - you realise your map is wrong about the way back
    - the dust on your hands turns out to be the bad kind
turn:
  include: [common/twist/turn]
  rows:
    - the raiders are running from something
    - the water has been coming from somewhere else all along
    - a silly old ritual turns out to be a vital safety procedure
    - someone you trust was born in a bunker and still reports to it
    - the lost convoy rolls in, years late and fully laden
    - the cargo is not what the manifest says
    - the voice on the radio is much nearer than it claimed
    - the drought is somebody's decision
    - a town given up for dead is thriving and wants no visitors
    - your enemy is keeping a great many children fed
    - the precious seed has already been planted, in secret
    - a piece of junk you carry is the key to something vast
    - an old machine mistakes you for its supervisor
    - the rains come, and every bargain struck in thirst is off
    - your home was founded on a stolen well
    - the warnings were meant to keep something in
    - someone left behind on the road has caught up
    - a stranger arrives from a place where the lights never went out
    - the one person who understands the pump has vanished
    - both sides have been sold the same salvage
