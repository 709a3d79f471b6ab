# For an animal or a machine that is in the cast already. Each table takes in the genre's own rows
# for that sort, and these suit any animal and any machine.
nature:
  include: [aspect/person, aspect/trouble]
  when:
    beast:
      - Smells Trouble Early and Balks at It
      - Obeys One Voice Only
      - Never Forgets a Kick or a Kindness
      - Braver Than Is Wise
      - Heads for Home From Anywhere, Asked or Not
      - Will Do Anything for Food
      - Guards Whatever It Was Last Given
      - Half Wild, and It Is the Stronger Half
      - Well Trained, by Somebody With Other Plans
      - Makes a Din at Every Stranger
      - Too Fine an Animal to Go Unnoticed
      - Will Not Set Foot Where It Is Unsafe
      - Chases First, Thinks Never
      - Slips Any Rope or Latch
      - Old, Slow and Hard to Fool
      - Takes Sides in Every Quarrel
    machine:
      - Does Exactly What It Was Told
      - Records Everything, Forgets Nothing
      - Built for a Harder Job, and Overdoes This One
      - Has Its Last Owner's Codes and Orders
      - Cannot Stop With a Task Half Done
      - Made of Odd Parts, Quick to Break and Mend
      - Heavy Enough to Hold a Door or Break a Floor
      - The Last of Its Make, Prized and Past Repair
      - Reports Every Fault, Including Yours
      - Runs Fast and Dangerously Hot
      - Mistaken for Scrap When Still
      - Has a Lever That Does Something New Each Time
appearance:
  include: [npc/look]
  when:
    beast:
      - one clouded eye, and one that misses nothing
      - a pale scar where a rope once rubbed
      - caked in dried mud, and pleased about it
      - lean from a hard season
      - sleek from somebody's secret feeding
      - a patch of white, like a thumbprint
      - an old limp that comes and goes with sympathy
      - the smallest of its brood, by the look of it
      - half as big again as it ought to be
      - a faded owner's mark that nobody here knows
    machine:
      - one panel in quite the wrong colour
      - a maker's plate with the name filed off
      - polished bright wherever hands have leaned
      - scorched all down one side
      - a face chalked on by some passer-by
      - held shut with a twist of wire
      - spotless, apart from a single dent
      - weeping oil from a lower joint
habit:
  include: [npc/manner]
  when:
    beast:
      - keeps just out of reach
      - watches hands, never faces
      - freezes at any sudden noise
      - leans on whoever is nearest
      - inspects every bag for food
      - dozes with one eye open
      - grumbles at every change of plan
      - goes first, then waits to be followed
      - settles down facing the way out
      - copies the mood of the company
    machine:
      - ticks for a moment before it moves
      - hums louder as it works something out
      - squares up anything left crooked
      - stands a little too close
      - halts dead between orders
      - turns to face whoever spoke last
      - repeats its last motion when puzzled
      - tests each step before trusting it
urge:
  include: [npc/drive]
  when:
    beast:
      - Wants to get back to where it was born, and pulls that way at every turning.
      - Wants its first keeper, and checks every newcomer in hope.
      - Wants a full belly, and has learned where the stores are kept.
      - Wants the whole company in one place, and frets after any who stray.
      - Wants to be left in peace, and gives one warning.
      - Is hiding young somewhere near, and slips off to them when it can.
      - Remembers somebody who was cruel to it, and will know them again.
      - Has caught the scent of its own kind, and grows more restless each night.
      - Is afraid of something on the road ahead, and has been right before.
      - Has chosen one person to look after, whether they like it or not.
    machine:
      - Wants to finish a job that was cancelled long ago.
      - Wants a part that it is missing, and will take the first that fits.
      - Wants an order from somebody with the right to give one.
      - Is carrying a message for a person it has not yet found.
      - Is running down, and saves its strength for one last task.
      - Was set to guard something, and has not been told that it is gone.
      - Keeps returning to one spot, at the same hour, to wait.
      - Is counting something, and the count is nearly done.
