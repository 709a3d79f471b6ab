# Each row completes the literal answer, and is good or bad news as the question makes it.
# Only a row with no needs, or with `not feared`, may assume that yes was hoped for.
# A row for a bare kind, or under `asked`, must suit any subject: near or far, lasting or passing.
# <@subject> may be one or many, so only a verb such as "will" or "had" may follow it.
# "Yes, but": it is so, and something cuts against it.
cost:
  rows:
    - it holds for today, and you cannot count on it tomorrow
    - somebody who wishes you no good finds it out when you do
    - you have only one sign to go on, and checking it will take an hour
    - one detail does not fit, and points to somebody else's hand in it
    - you learn it too late to use it as you had planned
    - it will be of use only if you drop what you are doing and act now
  when:
    fact sign:
      - the traces are days old
      - the traces are so plain that they may have been left on purpose
      - most of it has been wiped away, and only the edges remain
      - you spoil the best of the traces in getting close
      - the traces are too faint to convince anybody but you
      - the traces say what happened, and nothing of who or why
    fact sign, indoors:
      - somebody has tidied up since, and missed only one corner
    fact barrier:
      - there is one weak spot, off to the side
      - that is due to change within the hour
      - a few minutes' patient work would get you past
      - somebody has got past before, and you can see how
    fact barrier, object door:
      - the frame is weak, and would not stand much
      - there is a gap at the edge, wide enough to work a tool into
      - there is a smaller opening higher up that has been overlooked
      - it was meant to keep something in, and is weaker from this side
    fact barrier, object container:
      - the hinges are on the outside, and are flimsy
    fact barrier, object door or object container:
      - it would give way to force, if you do not mind the noise
      - it looks much more solid than it is
      - it was done in a hurry, and badly
    fact barrier, not object container, not object device:
      - there is a longer way round
    fact open, not feared:
      - it will not be for much longer
    fact open, object door:
      - it scrapes loudly as it moves
      - something heavy behind it leaves only a narrow gap
    fact open, not feared, object door:
      - it was forced, and not by you => thread Who forced a way in ahead of me?
      - only just, and it will be a squeeze
      - there is no cover on the other side
      - you cannot see what is waiting on the other side
    fact open, not feared, not object container, not object device:
      - you cannot go through quietly
      - there are fresh marks where somebody went in first
      - you will not be able to come back the same way
      - you can see that the way is shut further along
    fact danger:
      - you have spotted it in good time
      - it would do some harm, and nothing lasting
      - it gives a clear warning first
    fact danger, object place or object water:
      - there is one safe line through, if you are careful
      - it is just as much of a danger to anybody who follows you
    fact safe:
      - it would not take much to tip it the other way
      - that will not hold for long
      - only if you are careful, and take it slowly
    fact weather:
      - it will not last long
      - it comes in bursts, with lulls between
      - there is good shelter close by
      - it is too slight to slow anybody down
      - the worst of it is passing to one side
      - "it will hide anybody who wants to move unseen => condition Scene: Cover of Weather"
    fact dark:
      - your eyes soon adjust enough to make out shapes
      - there is one faint light, some way off
      - there will be light before long
      - there is just enough of a glow to move by
      - "it hides you as well as anything else => condition Scene: Deep Shadow"
    fact broken:
      - the damage is all in one place, and easy to get at
      - the part that you need is still sound
      - it looks much worse than it is
    fact broken, object device or object vehicle:
      - you could mend it with what is to hand
    fact dead:
      - you can tell exactly how it happened
      - something was left behind that you can use
      - nobody else knows yet
    fact hurt:
      - a little care and a night's rest will set it right
      - it will not slow anybody down yet
      - it is already mending
      - it is much less serious than it looks
    fact armed:
      - the weapon is stowed where it will be slow to reach
      - it is a poor, makeshift thing
      - it is more for show than for use
      - it is good for one attack at most
    fact asleep:
      - only lightly, and any sound would end it
      - not for much longer
    fact awake:
      - sleep is only minutes away
    fact alone:
      - not for more than a few minutes
      - others are within shouting distance
      - somebody stepped away a moment ago, and may turn back
      - the spot can be seen from some way off
      - somebody else is expected
    fact have:
      - only enough for this once
      - you will not have it for much longer
    fact have, object:
      - it has suffered on the way
      - it will take a while to dig out
      - it is not quite the right kind
      - it is not really yours to use
    fact near, not feared:
      - there is an awkward obstacle in between
      - you cannot tell exactly which way
    fact near, feared:
      - there is still a good obstacle in between
      - the gap is not closing, for now
      - you have a minute or two in hand
    fact near, not feared, not target:
      - the way there is slow and roundabout
      - the last stretch is out in the open
      - it is near in a straight line, and much further by any route
    fact intime:
      - only if nothing at all goes wrong
      - only if you drop everything else now
      - there is no time to be quiet or careful about it
      - it is a matter of seconds, with no time to prepare or explain
    fact valuable, not feared:
      - it is worth a good deal less than you had hoped
    fact valuable, not feared, object:
      - it is damaged, which halves the price
      - anybody who deals in such things will know where it came from
      - somebody is sure to come looking for it
      - only to the right buyer, who is a long way off
      - it will lose its worth quickly
    fact low:
      - there is enough left for one last short stretch
      - careful use would make it last another hour
      - it is going slowly, and you have fair warning
      - you know where to get more
    fact growing:
      - only slowly, so you have time to act
      - it comes in surges, with pauses between
      - it is close to its limit, and will level off
      - only a little, so far
    fact enough, not feared:
      - only just, with nothing over for mistakes
      - it will leave you with none for next time
      - only if none at all is wasted
    fact genuine:
      - you would have a hard time proving it
      - somebody who matters has been told that it is not, and will take some convincing
    fact leads:
      - it takes a long way round to get there
      - the last stretch is in a bad state
      - it forks on the way, with nothing to show which branch is right
    fact empty:
      - only since very lately, by the signs
      - one small thing has been left behind
    fact route:
      - it is a long way round, and will cost you an hour
      - it is narrow, and you will have to leave anything bulky behind
      - part of it is blocked, and will take some clearing
      - it can be taken in one direction only
    fact trading:
      - it is about to close, so you will have to be quick
      - there is a long wait to be seen to
    fact:
      - one detail is not as you expected, and will need explaining
      - it is not quite as you had pictured, and your plan will have to bend
      - that is not the whole story, and the missing part changes what it means
    fact, feared:
      - you have fair warning of it, and a few minutes to decide how to deal with it
    fact works:
      - it cuts out every so often, and you cannot tell when it will next
      - it has about one good use left in it
      - it manages only half of what it should, and takes twice as long
      - it takes several tries to get going
    fact sound:
      - one more hard knock would be the end of it
      - there is damage along one side, which will spread unless it is seen to
      - it will last out today, and you cannot count on more
      - it is under more strain than it shows, and will need gentle handling
    fact fits:
      - only with some forcing, and it will not come free again easily
      - it takes several minutes of fiddling, and you cannot do it quietly
      - it is a loose fit, and could slip at a bad moment
    fact loaded:
      - there is only one shot in it
      - it has been left so long that it may well misfire
    fact fake:
      - it is good enough to fool anybody who does not look closely
      - you can tell, and would have a hard time proving it to anybody else
    fact exists:
      - you nearly miss it, and will have to get much closer to learn more
      - it is not quite what you had pictured, and your plan will have to bend
      - the signs are that somebody else knew of it before you
    fact exists, object food, not feared:
      - there is only enough for one
    fact exists, feared:
      - you have found out in time to do something about it, if you start now
      - it is no threat just yet, so you have a few minutes to think
    fact supply, not feared:
      - there is only enough for one try
      - most has been spoiled, and sorting out the good will take time
      - what there is belongs to somebody, who will miss it
    fact supply, feared:
      - there is very little, and with care you can keep clear of it
    fact alive:
      - only just, and without help it will be a matter of hours
      - it will be days before there is any strength to speak of
    fact same:
      - one detail differs, and somebody must have had a reason to change it
      - the only evidence of it is about to be lost, unless you act
      - you could not prove it to anybody else without something more
    fact guilty:
      - somebody else applied the pressure, and is the one to go after
      - you have nothing yet that would stand up as proof
      - things went much further than was ever intended, and there is real remorse
    fact well:
      - it was a very near thing, and the fright has not worn off
      - that will last only a short while, unless somebody helps
      - something that mattered has been lost along the way
    fact sensor:
      - it has a blind spot, if you move slowly enough
      - it is badly fitted, and a few minutes' work would disable it
      - nobody is paying it much attention, so any response will be slow
    fact creatures:
      - they are keeping their distance for now, and have not noticed you
      - there is only one, and it is in a poor way
    fact anyone:
      - there is only one, who has not noticed you yet
      - they are just about to leave, so you have a minute at most
      - there is only one, who wants nothing to do with you
      - there is only one, and much the worse for wear
    fact role:
      - there is only one, and in no state to do much
      - there is only one, who is taken up with something else for now
      - not for much longer, so a short wait would change things
    fact guarded:
      - the watch is slack, and there is a gap in it every few minutes
      - there is only one guard, who is tired and wants to be elsewhere
      - one side has been left uncovered
    fact suits:
      - only just, with nothing to spare for mistakes
      - only if everything that is not essential is left out
    fact missing:
      - it cannot have gone far, and there are marks to show which way
      - something was dropped in the taking, which may tell you who
    fact written:
      - that part is blurred, and could be read two ways
      - it was added later than the rest, by somebody else
      - the detail that you most want has been left out
    fact tainted:
      - the dose is too weak to do lasting harm, so it may have been meant as a warning
      - it is slow to act, and there is time to find a remedy
      - it may have been meant for somebody else
    deed notice:
      - only for an instant, too short to be sure of anything
      - you have a few seconds before anything comes of it
      - nobody else is alerted
      - one good distraction would make it forgotten
    deed notice, crowd:
      - the crowd closes in between, and gives you a moment
    deed attack:
      - you see it coming in good time
      - it is meant to drive you off, no more
      - the first rush is wild, and leaves an opening
      - "you have the better ground => condition Scene: The Better Ground"
      - the way out is still open behind you
      - there is more fear than fury in it
      - no help is coming for the other side
    deed attack, target beast:
      - it is guarding something, and will not chase you far from it
    deed help:
      - only this once
      - the help is slow in coming
    deed help, not target beast:
      - it will cost you a favour later
      - you will have to do something in return first
    deed agree:
      - you get about half of what you wanted
      - only after a long hesitation
    deed agree, not target beast:
      - there is one condition, and it is not a small one
      - it has to stay between the two of you
      - somebody else has to agree as well
      - it holds only until tomorrow, so you must make use of it now
    deed leave:
      - not very far
      - something is left behind that will have to be fetched
      - it is slow enough that there is still time to say or do one thing
    deed stop:
      - only for a moment
      - it comes a little too late
      - it is half-hearted, and a bold push would get you past
    deed find, not feared:
      - it takes far longer than you could spare
      - you get only a moment before you lose it again
      - only faintly, and you cannot be quite sure of it
      - you get only part of what you were after
    deed find, feared:
      - it is still a good way off
      - you have a moment to decide what to do about it
    deed manage, not feared:
      - it takes three times as long as it should
      - only just, and you could not do it twice
      - you have to give something up to do it
      - it leaves you badly placed for what comes next
      - it takes all your attention, and you miss what is going on around you
    deed, not target beast or target machine:
      - it is half-hearted, and the right word could still undo it
      - it is for a private reason, and not the one that you suppose
      - somebody else is behind it, and has been applying pressure
      - there are second thoughts almost at once, which you could work on
    deed, target beast or target machine:
      - it is brief, and the least distraction would end it
    deed betray:
      - it is under threat, and lifting the threat could undo it
      - the thing that matters most has been held back
      - you have been left one way out, on purpose
    deed arrive:
      - it is so late that much of the point has been lost
      - it is only for a few minutes, so whatever is to be done must be done quickly
      - it is with a private errand in mind, which comes first
    deed follow:
      - only at a distance, and a sharp turn or two would end it
      - only part of the way, and then you are on your own
    deed tell:
      - one name is carefully left out
      - it is all second-hand, and days out of date
      - it is slanted to make the teller look good
    deed reply:
      - only after a long wait, and with somebody else listening
      - the answer is very short, and leaves out what you most wanted
      - the answer breaks off just as it gets to the point
    deed listen:
      - only the last part has been caught, and it has been misunderstood
      - it will go no further for now, though there may be a price for that
      - it has been too faint for any names to be made out
    mind believe:
      - only until there is a chance to check
      - nobody else is likely to
      - it takes a long time to sink in
    mind believe, not target beast:
      - some proof will be wanted before long
      - it will not survive a second telling
      - only the main point, and not the rest
      - one detail has been noted as odd
    mind suspect:
      - it is only a feeling, with nothing to back it
      - the suspicion is of the wrong thing
      - it has been kept private so far
      - one good explanation would settle it
      - somebody else is suspected just as much
    mind lying:
      - only about one detail
      - it is to protect somebody else
      - it is out of fear, with no malice in it
      - most of the story is true
      - you cannot prove it
      - you cannot tell which part is false
      - it has nothing to do with what you are after
      - it is to hide something merely embarrassing
      - a little pressure would bring out the truth
    mind honest:
      - one awkward fact is being kept back
      - only as long as it costs nothing
      - it is honestly meant, and wrong on one point that matters
    mind like:
      - it would not take much to spoil it
      - you would never know it from the outside
      - not enough to take any risk for
      - something else comes first, and always will
      - it rests on a mistaken idea
    mind angry:
      - it will blow over quickly
      - it is being held in, for now
      - it is mostly fright
      - the real cause is something else
      - a small peace offering would mend it
    mind afraid:
      - it is under control, for now
      - it is of something other than you think
      - a little reassurance would go a long way
      - the fear could easily turn to anger
    mind recognise:
      - it takes a good while
      - no sign of it is given
      - the details are remembered wrongly
    mind recognise, not target beast:
      - the when and where will not come
    mind recall:
      - only in outline
      - what you know is years out of date
      - you had it from somebody unreliable
      - the one detail that you need will not come
      - it takes a long while to come back to you
      - you have heard it two ways, and they disagree
    mind seen:
      - only for a moment and from a distance, so the details are not to be trusted
      - it was not understood at the time, and it will take the right question to bring it out
      - there is some reason for not wanting to admit it
    mind know:
      - only part of it, and not the part that matters most
      - one important detail is wrong, and will be acted on
      - it has gone no further so far, and could still be kept quiet
    mind know, target machine:
      - the record is damaged just where it matters
    mind want:
      - something else is wanted more, and it cannot be both
      - not yet, and not on these terms
    mind:
      - it is kept well hidden, and would be denied if you asked
      - it rests on a misunderstanding, which a few words could clear up
      - it is very new, and what you do next could shake it
    mind skill:
      - only a little, picked up long ago, and anything hard will be too much
      - it is slow work, and there will be mistakes
    mind think:
      - there is a nagging doubt, and one more odd detail would change it
      - it has not been said to anybody yet, so there is time to shape it
    mind hiding:
      - it is to protect somebody else, and not to harm you
      - it is merely embarrassing, and has little to do with what you are after

# "No, but": it is not so, yet something close to it is.
lining:
  rows:
    - you find out in time to change your plan, with nothing lost
    - you can see the one thing that stands in the way, and it could be shifted
    - you think of somebody who could tell you more, and who owes you an answer
    - it may be otherwise tomorrow, if you can afford to wait
    - in finding out you notice something that others have overlooked
    - nobody else knows that yet, so you could bluff
  when:
    fact sign:
      - you can at least rule this spot out
      - there is a faint smell that does not belong here
      - one corner remains that you have not tried
      - anything that comes this way from now on will leave a mark
      - "you notice a good spot to watch from => condition Scene: A Place to Watch From"
    fact sign, outdoors, not space:
      - there is softer ground ahead, where anything passing must have left a print
    fact sign, indoors:
      - one piece of furniture stands a little out of its usual place
      - something has been moved and put back not quite straight
      - one patch is much cleaner than the rest, as if wiped
    fact barrier:
      - anybody who comes after will see that you have been here
      - it was until very lately, and could be again
    fact barrier, object door:
      - it sticks, and will groan when it moves
      - something on the far side stops it halfway
      - it will be once you are through, so there is no coming back this way
      - it is stiff, slow going all the same
      - it was until lately, and somebody forced a way => thread Who forced a way in ahead of me?
      - it soon will be, so you must be quick
    fact barrier, object container:
      - the lid is jammed, and will need prising
    fact barrier, not object container, not object device:
      - you cannot get past quietly
      - somebody has been through just ahead of you
      - there is another obstacle a little further on
      - you will be in full view as you go
    fact open, not feared:
      - it will be before long, if you can wait
      - one side has been neglected, and is weaker
      - a few minutes' patient work would do it
    fact open, object door:
      - it is loose in its frame, and could be worked free
      - you can hear clearly what is happening on the other side
    fact open, not feared, object door:
      - there is a gap big enough to see through
      - one hard, loud shove might do it
      - it holds up anybody behind you just as much
      - only one small thing is holding it
    fact open, not feared, not object container, not object device:
      - there is another way, a little further along
      - scuff marks show where somebody else found a way past
    fact danger:
      - it was until lately, and could be again
      - you lose a good while making sure
      - something further on looks much less safe
      - that will hold only for a short while
      - it looks so like it that you cannot bring yourself to relax
    fact safe:
      - there is a safer choice close by
      - you would get a moment's warning
      - the risk is small, and care would make it smaller
    fact weather:
      - it is on its way, and you have an hour or so
      - the sky on one side looks very bad
      - the wind is getting up
      - you can see it, some miles off
      - the air is heavy with the threat of it
    fact dark:
      - it is dimmer than it was a few minutes ago
      - the light is poor, and plays tricks with distance
      - there are patches of deep shadow to keep to
      - the light does not reach far in
      - you have about an hour of light left
    fact broken:
      - it will be, with any more rough use
      - somebody has had a good try at it
      - it is a near thing, and there is a crack to show for it
    fact broken, object device or object vehicle:
      - something has worked loose and needs putting back
      - it is badly worn, and complains at every touch
    fact dead:
      - it is a close thing, and time is short
      - anybody would think so at a glance
      - there will never be a full recovery
      - without help that will soon change
    fact hurt:
      - it was a very near thing
    fact armed:
      - there is something within reach that would serve
      - help is within call
      - the weapon has only been put down somewhere close
    fact asleep:
      - a few more quiet minutes will do it
      - attention is wandering badly
    fact awake:
      - a touch would be enough to change that
      - waking is only minutes off
      - the sleep is light and restless
    fact alone:
      - there is only one other, who is paying no attention
      - the company is about to leave
      - the others are too far off to overhear
      - it would be easy to draw the other away
      - the only other one there is half asleep
    fact have:
      - you have something that would do at a pinch
      - you know exactly where to get it
      - you have about half of what you need
    fact have, object:
      - you could rig something up, given a few minutes
    fact near, feared:
      - the gap is closing
      - it is not as far off as you would like
    fact near, not feared, not target:
      - the way there is easy
      - you know of a short cut
      - you are at least heading the right way
      - you are past the halfway mark
    fact intime:
      - it is so close that a short cut might still do it
      - there is time for the part that matters most
      - there will be another chance, later on
      - something may yet hold things up
      - you can still see how it turns out, and learn from that
    fact valuable, not feared, object:
      - it looks good enough to fool most people
      - it means a great deal to somebody
      - it is useful, whatever it would fetch
      - one small part of it is worth keeping
    fact low:
      - it will be within the hour, at this rate
      - there is less left than you would like
      - one spell of heavy use would change that
    fact growing:
      - it is not getting any less, either
      - it has only paused, and may start again
      - it would take very little to set it off
    fact enough, not feared:
      - it falls short by very little
      - it would do for the part that matters most
      - you know how the shortfall could be made up
    fact genuine:
      - the flaw that gives it away also hints at where it came from
      - it would convince most people
    fact leads:
      - it comes out not far from there
      - it crosses another way that does
      - it goes somewhere else worth seeing
    fact empty:
      - there is very little there
      - most of what was there has gone
    fact route:
      - there is a weak spot where one could be made, with time and noise
      - the way that you already know is less difficult than it looked
      - there used to be one, and it might be opened up again
    fact trading:
      - it will open within the hour
      - somebody is moving about inside, and might answer a knock
    fact:
      - you learn that before you have committed yourself, so another plan is still open
      - checking turns up one small fact that tells you where to look instead
      - only one thing stands against it, and now you know what that is
    fact, feared:
      - it is a near thing, and you will have to keep an eye on it from now on
    fact works:
      - the fault is a small one, and an hour's work would put it right
      - it gives one brief sign of life, so it is not past saving
      - only one part has failed, and the same part could be taken from something else
    fact sound:
      - the greater part of it is still good, and could be put to use
      - the damage is all in one place, and could be patched with a few hours' work
      - something useful can be saved from it, if you are quick
    fact fits:
      - it is so close that a little work on it would do the trick
      - the try shows you exactly what size and shape you need
    fact loaded:
      - there is ammunition for it close by, a few seconds' work away
      - nobody could tell that by looking, so it would do for a bluff
    fact fake:
      - it looks doubtful enough that you will have trouble getting it accepted
      - one small part has been altered, by a later hand
    fact exists:
      - there are signs that there was, not long ago
      - you notice something else in looking, which might come to much the same
      - you cannot rule it out a little further on, and it would not take long to check
    fact exists, object door, not feared:
      - there is a gap that you might squeeze through
    fact exists, object document, not feared:
      - somebody has scribbled a few words that point the same way
    fact exists, object food, not feared:
      - there are the makings of a meal, if you have the time
    fact exists, object weapon, not feared:
      - there is something heavy that fits the hand
    fact exists, object place, not feared:
      - there are signs of one further on, an hour or so away
    fact exists, object, not feared:
      - you have a good idea where there would be, and it is not far
    fact exists, feared:
      - there may be before long, so you had better not count on it
      - making sure costs you some anxious minutes that you needed
    fact supply, not feared:
      - the last was taken only lately, and you can guess where it went
      - there is a poorer substitute, which would do for a short while
    fact supply, feared:
      - there was until lately, and there may be again
    fact alive:
      - the end was quick, and you can work out how it came
    fact same:
      - there is a link between the two, at one remove, which you could follow up
      - somebody has taken trouble to make it seem so
      - ruling that out leaves only two real possibilities
    fact guilty:
      - there is a smaller secret, which explains why you thought so
    fact well:
      - it is nothing that quick help could not put right
      - there is a little time yet, and you can see what is needed
    fact sensor:
      - there is a fitting for one, so it may have been moved somewhere else
      - there is a cruder safeguard in its place, which you will still have to get round
    fact creatures:
      - there are fresh signs that there were, not long ago
      - you can hear something of the kind a long way off
    fact anyone:
      - somebody was there only minutes ago, and cannot have gone far
      - there are signs that somebody is expected back
      - somebody has left a thing behind that tells you who it was
    fact role:
      - there was until lately, and the signs of it are still fresh
      - there soon may be, so it depends on how long you stay
    fact guarded:
      - somebody comes by to check from time to time, and is about due
      - the post has only just been left, and will not be empty for long
    fact suits:
      - it falls short by very little, and some work would make up the difference
      - it would do for part of what you have in mind
    fact missing:
      - it has been moved from where it was, and not by you
      - somebody has been at it, and put it back carelessly
    fact written:
      - there is a gap just where it would be, as if something had been taken out
      - there is something very like it, with one telling difference
    fact tainted:
      - something has been added to it, which is harmless and still needs explaining
      - somebody did have the chance, and may not pass it up again
    deed notice:
      - one careless move would change that
      - you have left a trace that may be found later
      - it is only a matter of time
    deed notice, crowd:
      - somebody else in the crowd does, and says nothing yet
    deed attack:
      - one wrong move would change that
      - you are being sized up for later
      - it is only put off until the odds are better
      - you will not be allowed any closer
      - "the stand-off cannot last long => condition Scene: Stand-Off"
    deed help:
      - it is fear that stands in the way, and fear can be eased
    deed help, not target beast:
      - you are shown who might
      - you are left something that makes it easier
      - a better offer could change that
      - some smaller favour is still possible
    deed agree:
      - a smaller request would be granted
      - there are no hard feelings
      - some proof of good faith would change things
    deed agree, not target beast:
      - you get a counter-offer worth thinking about
      - you learn what the real objection is
      - you may ask again tomorrow
      - you are pointed to somebody who might
    deed leave:
      - it will not be long now
      - it would take only a small push
    deed stop:
      - you are watched all the way
      - you are marked, and will not get by so easily again
    deed find, not feared:
      - you pick up a hint of where to try next
      - you are close, and a few more minutes might do it
      - another angle would give you a better chance
    deed find, feared:
      - you cannot shake the feeling that you have missed something
    deed manage, not feared:
      - you can see just what you would need
      - you come close, and a second try would be easier
      - you find that out before you have risked anything
      - there is a slower way that should work
      - you manage a useful part of it
      - with some help you could
      - you lose nothing by trying
      - a better moment is coming
      - you notice another way to the same end
    deed, not target beast or target machine:
      - it comes very close to that, and one more push would do it
      - only fear of somebody else stands in the way, and you can guess whom
      - the thought has been there, and it shows
    deed, target beast or target machine:
      - the right prompt from you would change that
    deed betray:
      - the offer has been made, and is still open
      - it is a near thing, and a little more pressure would change the answer
      - something has slipped out by accident, and may yet be pieced together
    deed arrive:
      - it is only a delay, of an hour or so
      - "the wait gives you time to get ready => condition Scene: Time to Spare"
    deed follow:
      - your trail will be easy to pick up later
    deed tell:
      - one small detail slips out all the same
      - it is clear who else could tell it
      - the silence is to protect somebody, and you can guess whom
    deed reply:
      - there is a moment when it seems about to come, and a second try might get it
      - you can tell that you were heard, and an answer may come later
    deed listen:
      - it would take only one raised voice to change that
      - it has been noticed that something is being kept quiet
    mind believe:
      - a part of it has gone home
      - a doubt has been planted, and will grow
    mind believe, not target beast:
      - one piece of proof would be enough
      - it is put down to an honest mistake
      - you can tell which part was the sticking point
      - it would be believed from somebody else
    mind suspect:
      - one more slip would do it
      - one odd detail has been noticed, and not yet understood
      - somebody else does
    mind suspect, not target beast:
      - questions are being asked that will lead there in time
    mind lying:
      - something is being left out
      - it is true only in the narrowest sense
      - the story has grown in the telling
      - one detail is honestly mistaken
      - the words have been chosen very carefully
      - it is only one side of the story
      - it was true once, and may not be now
    mind honest:
      - there is no malice in it
      - you can tell which part not to trust
      - there is a grain of truth to work from
      - on the one point that matters to you, it makes no difference
    mind like:
      - there is a grudging respect
      - there is no dislike in it, either
      - it could grow, given time
      - one kind act would go a long way
    mind angry:
      - patience is wearing thin
      - one more thing would do it
      - there is a coolness that was not there before
    mind afraid:
      - one more shock would do it
      - that is only because the danger has not sunk in
      - the calm is costing some effort
      - something else is causing real worry
    mind recognise:
      - something seems familiar, and it will nag
      - it may come back later
      - one reminder would be enough
    mind recall:
      - you know who would
      - you know where it could be looked up
      - it is on the tip of your tongue, and a reminder would bring it
      - you know of something very like it
      - "one scrap comes back: a name, with nothing attached"
    mind seen:
      - there was something else at about the right time that may bear on it
      - somebody else was better placed, and you can find out who
    mind know:
      - one more hint would be enough, and it may come today
    mind want:
      - something close to it would be welcome, and you can tell what
      - the wish was there once, and the right reminder could wake it
    mind:
      - it would take only one more thing to tip it, and you can guess what
      - the thought has come up, and been put aside for now
    mind skill:
      - there is a knack for it, and an hour's teaching would go a long way
    mind think:
      - the idea has come up, and one more hint would make it stick

# "Yes, and": it is so, and more so.
bonus:
  rows:
    - you are the first to know, and can act before anybody else does
    - you come away with proof that would convince a doubter
    - it explains something that had been puzzling you, and shows where to look next
    - it will hold for as long as you need, so you can plan round it
    - it saves you a step that you had been dreading
    - you can turn it to use at once, with no more preparation
  when:
    fact sign:
      - the traces are fresh, an hour old at most
      - "the traces show plainly which way to go next => condition Scene: A Clear Trail"
      - one mark is so unusual that you would know it anywhere
      - you can read the order in which it all happened
      - whatever left the traces was in a hurry, and hid nothing
      - the marks lead to a spot that you would never have thought to check
      - something small was dropped close by, and you could know its owner by it
    fact sign, outdoors, not space:
      - one clear print in soft ground gives you size, weight and direction
    fact sign, indoors:
      - scuffs on the floor lead straight to one particular spot
    fact barrier:
      - there is a second barrier behind the first
      - it has been made stronger, and very lately
      - "any attempt to get past will be heard a long way off => condition Scene: Every Sound Carries"
      - whoever saw to it knew the job, and left no weak spot
      - somebody has already tried to get past, and failed badly
      - getting past will take hours, if it can be done at all
    fact barrier, object container:
      - whatever is inside is heavy, and shifts when you tilt it
      - the seams have been sealed as well
    fact barrier, object door:
      - something heavy has been dragged against it on the far side
      - it has been rigged to make a noise if anybody tries it
      - you can hear somebody moving just beyond it
      - it was done from the other side
    fact barrier, not object container, not object device:
      - the obvious way round has been closed too
    fact barrier, not alone:
      - somebody comes by to check on it regularly
    fact open, not feared:
      - somebody has seen to it on purpose, and not long ago
    fact open, object door:
      - it swings at a touch, and the space beyond is empty
      - it has been wedged so that it cannot shut on you
    fact open, not feared, object door:
      - you can close it behind you
      - "nobody is going to come and close it => condition Scene: An Open Way"
    fact open, not feared, not object container, not object device:
      - you can be through without a sound
      - the way beyond is clear too
      - nobody will be able to tell that you came this way
      - you get a good look at what lies beyond before you go on
      - it saves you a long way round
    fact danger:
      - you are already closer to it than is safe
      - there is a second danger, hidden behind the obvious one
      - somebody before you found that out the hard way
      - the danger is growing while you stand here
      - "the smallest slip will be enough => condition Scene: No Room for Error"
      - it would strike with no warning at all
    fact danger, object place or object water:
      - there is no way round it
      - backing away is now as risky as going on
      - it reaches much further than it seems to
    fact safe:
      - it will stay so for a day at least
      - you could come back and count on it again
      - you can be sure of it, and save yourself the usual precautions
      - there are clear signs to prove it, so others will take your word
    fact safe, object food or object water:
      - it will do you positive good
    fact weather:
      - it is getting heavier by the minute
      - "it has set in for a day at least => condition Scene: Foul Weather"
      - out in it, you can hardly see ten paces
      - it will wipe out every track
      - the going will be twice as slow
      - nobody who can help it is out in this
    fact dark:
      - "you can barely see your own hand => condition Scene: Pitch Dark"
      - there will be no more light for hours
      - any light that you show will be seen a long way off
      - every small sound seems twice as loud
      - "the shadows are deep enough to hide anybody => condition Scene: Deep Shadow"
      - you will have to go by touch
    fact broken:
      - it is past all mending
      - it was done on purpose
      - the damage is spreading
      - it has taken something else with it
    fact broken, object device or object vehicle:
      - the part that matters most is missing altogether
    fact alive, not feared:
      - the danger has passed for good
    fact alive:
      - there is far more strength left than you had any reason to expect
    fact dead:
      - it has been so for longer than you thought
      - it was no accident
      - there is no room for doubt at all
      - the cause is plain, and is still a danger
      - it was over in an instant
      - it leaves something unfinished, and there is nobody else to see to it
    fact hurt:
      - it is worse than it looks
      - it needs seeing to at once
      - any hard effort will make it worse
      - it will be weeks in mending
      - it is getting worse by the hour
    fact armed:
      - the weapon is already out
      - there is a second weapon, better hidden
      - it is a far better weapon than you expected
      - the weapon has seen plenty of use
    fact asleep:
      - it would take a real din to change that
      - it will be hours before that changes
      - nobody else is stirring, either
    fact awake:
      - there will be no sleep for hours yet
      - nothing will get past unheard
    fact alone:
      - "nobody else is within earshot => condition Scene: Nobody in Earshot"
      - it will stay that way for hours
      - anybody coming would be heard a long way off
      - there has been nobody else here all day
    fact have:
      - you have some to spare
      - nobody else knows that you have it
    fact have, object:
      - it is right to hand
      - it is in better shape than you remembered
      - it is exactly right for the job
    fact near:
      - it is closer than you thought, almost on top of you
      - you can make it out from here
      - there is nothing in between
    fact near, not feared, not target:
      - the way there is straight and easy
    fact near, not feared:
      - it is a matter of minutes
    fact intime:
      - "there is time to spare for getting ready => condition Scene: Time to Spare"
      - you need not even hurry
      - there is time for a second try, if you need one
      - you are well ahead of anybody else
      - you have twice as long as you thought
    fact valuable:
      - it is worth several times your first guess
      - you know just who would want it
    fact valuable, object:
      - it is the only one of its kind
      - it would be easy to sell anywhere
      - whoever had it last had no idea
    fact low:
      - there are only minutes left in it
      - it is going faster than it should, as if something were draining it
      - there is no more to be had anywhere near
    fact growing:
      - the change is quicker with every minute
      - it has gone much further than you had noticed
      - there is no sign of any limit to it
    fact enough, not feared:
      - there is a good margin to spare
      - it would do twice over
      - there will be some left for next time
    fact genuine:
      - one detail proves it past all argument
      - somebody else knows it too, and has been keeping very quiet
    fact leads:
      - it is much shorter than you expected
      - it comes out at the very spot that you would have picked
      - there is nothing in the way from end to end
    fact empty:
      - it has been so for a very long time
      - there is not a trace of what it used to hold
    fact route:
      - it is shorter than the way that you know
      - it looks as if nobody else knows of it
      - it starts only a few steps from where you are
    fact trading:
      - it will stay open until late
      - you have the place almost to yourself
    fact:
      - it explains something else that had been puzzling you
      - the signs are so plain that you could convince anybody of it
      - one telling detail shows you how that came about
    fact, feared:
      - by the time that you are sure, it is too late to prevent what follows
    fact works:
      - it has been well looked after, and lately, by somebody who knew how
      - it works first time, and will keep going for days
      - it can do rather more than you knew
    fact sound:
      - it is in better shape than it looks, and will stand far worse than this
      - somebody has strengthened it at just the weakest point
      - there is hardly a mark on it, and it needs no attention from you
    fact fits:
      - it fits so exactly that the two might have been made together
      - it goes home at the first try, with no noise and no time lost
    fact loaded:
      - it is full, and ready to go off at a touch
      - there is enough spare to load it twice over
    fact fake:
      - the flaw that gives it away also hints at who was behind it
      - it was meant for you in particular, to send you the wrong way
    fact exists:
      - one look tells you a good deal more about it than you expected to learn
      - you notice it before anybody else does, and can choose what to do about it
      - there is no mistaking it, and it points you to what to try next
    fact exists, feared:
      - it is even worse for you than you had pictured, and hard to do anything about
      - you are not the first to have noticed, and it is too late to keep it quiet
    fact supply, not feared:
      - there is more than you need, and all in good condition
      - there is plenty, and right at the front where you can get at it
    fact supply, feared:
      - there is far more than you had bargained for
    fact same:
      - one small detail puts it beyond doubt, and would convince anybody
      - the link goes back further than you thought, to somebody you know
      - nobody else has made the connection yet, so you are a step ahead
    fact guilty:
      - somebody else is in it too, and close at hand
      - there is proof, and it is about to be got rid of
      - it is not the first time, and it is not meant to be the last
    fact well:
      - there is not a scratch to show for it, and no need to lose time over it
    fact sensor:
      - there is a second one covering the first
      - any tampering will set it off, and the response will be quick
    fact creatures:
      - there are more than you can easily count, and they know that you are here
      - they are much closer than you thought
    fact anyone:
      - there are <1d3+1> of them, and they already know about you
      - they have been there some time, and are settled in
      - it is somebody you have seen before
      - they seem to have been expecting somebody, and it may be you
    fact role:
      - there are <1d3+1>, and closer than you thought
      - one of them is somebody you have come across before
    fact guarded:
      - the watch has been doubled, as if somebody were expected
      - help is within call, so one shout would bring many more
    fact suits:
      - there is a good margin, enough for more than you had planned
      - it could hardly suit the purpose better, so you lose no time
    fact missing:
      - something else has gone with it, which you notice only now
      - whoever took it knew exactly where to look
    fact written:
      - there is a note beside it that tells you more than you asked
      - it has been marked out specially, by somebody who thought that it mattered
    fact tainted:
      - a very little would be enough, and whoever chose it knew that
      - you know the stuff, and only a few people could have got hold of it
    deed notice, crowd:
      - other heads start to turn as well
    deed attack:
      - the noise is bringing others
      - it comes from the side that you were not watching
      - there is no time to get anything ready
    deed help:
      - nothing is wanted in return
      - you can count on the same again
      - you get more than you asked for
    deed help, not target beast:
      - the help comes at once, with no questions asked
    deed agree:
      - it is settled on the spot
      - you will not have to ask next time
      - it turns out to suit you both
    deed agree, not target beast:
      - the terms are better than you would have dared to ask
      - there are no conditions at all
    deed leave:
      - it is at once, and at speed
      - there is no telling which way
    deed stop:
      - it is sudden, and complete
      - there will be no getting going again for a good while
      - it happens sooner than you were ready for
    deed find, not feared:
      - it takes no time at all
      - you can make out every detail
      - it was much closer than you thought
      - you would know it again anywhere
    deed find, feared:
      - it is much closer than you would like
      - there is no mistaking it, much as you would like to
    deed manage, not feared:
      - you have time to spare
      - you could do it again whenever you like
      - it leaves you well placed for what comes next
      - it costs you nothing at all
      - you see a quicker way for next time
      - it goes so easily that you have time and attention left for something else
    deed, not target beast or target machine:
      - it was decided on well beforehand, and there will be no going back
      - no secret is made of it, and word will soon get round
      - it is only the first step, and the next is already planned
    deed, target beast or target machine:
      - it will be the same whenever the occasion comes again
    deed betray:
      - it was planned from the start, and the next move is already under way
      - somebody else whom you would not have suspected is in on it too
      - the way out that had been kept in reserve is known as well
    deed arrive:
      - it is sooner than you expected, and before you are ready
    deed follow:
      - the gap is closing fast, and every turn that you take is matched
      - it will go on for as long as it takes, wherever you go
    deed tell:
      - it all comes out, with names and places
      - something else comes out that nobody had thought to ask about
      - there is proof to go with it
    deed reply:
      - the answer comes at once, as if you were expected
      - the answer brings news that you had not asked for
      - the answer ends with an urgent request
    deed listen:
      - every word has been heard, from the very beginning
      - it is not the first time, so earlier secrets are out as well
      - what was heard is about to be passed on
    mind believe:
      - there is not a shadow of doubt
      - it would take hard proof to shake that now
      - it is taken more seriously than you expected
    mind believe, not target beast:
      - it will be passed on to others as fact
      - no more questions are asked
      - the next thing said will be believed too
    mind suspect:
      - it is very close to certainty
      - every move is being watched
    mind suspect, not target beast:
      - the suspicion has been shared with somebody else
      - a small test is being prepared
    mind lying:
      - it is to cover something much bigger
      - it is not the first lie, either
      - the story was rehearsed, and somebody else helped
      - you can tell exactly which part is false
      - the truth is very nearly the opposite
      - it is meant to send you the wrong way
      - you have caught the habit that gives it away, and will know it again
      - others are telling the same lie
      - it would be easy to prove
    mind honest:
      - nothing is being held back
      - every word would stand up to checking
      - you get a warning that you had not asked for
      - that goes for everything so far
    mind like:
      - it goes deeper than it shows
      - it has been so from the first
      - there is no attempt to hide the fondness
      - it would survive a good deal of disappointment
    mind angry:
      - "it is about to boil over => condition Scene: Tempers High"
      - it has been building for a long time
      - it will not be forgotten
      - it spills over onto anybody near
      - trying to smooth it over will make it worse
    mind afraid:
      - it is close to panic
      - there is good reason, and you do not know all of it
      - the fear is catching
      - it has happened before, and that is why
    mind recognise:
      - it is instant, and certain
      - the when and where come back as well
      - it shows, plainly enough for anybody to see
      - it brings strong feeling with it
      - no disguise or denial will help now
    mind recall:
      - it comes back to you in every detail
      - you remember something else that bears on it
      - you had it first-hand, and can trust it
      - few others know as much
      - you know who could tell you even more
    mind seen:
      - it is remembered exactly, with the time and the place
      - there was one more detail, which you knew nothing about
      - it has already been talked over with somebody else
    mind know:
      - it is known first-hand, down to a detail that you did not know yourself
    mind want:
      - the first steps have already been taken, without a word to you
    mind:
      - it goes deeper than it shows, and is about to be acted on
      - it is plain to anybody who looks, and others will draw their own conclusions
      - it has roots in something that happened before, which you have yet to hear about
    mind skill:
      - it is done far better than you expected, and there is a story behind that
      - it is second nature, and good enough to teach you
    mind think:
      - no argument will shift that view, and others will soon be hearing it
    mind hiding:
      - it bears directly on what you are after, and somebody else is in on it

# "No, and": it is not so, and far from it.
worse:
  rows:
    - you find out only after you have committed yourself, and must back out in a hurry
    - whoever led you to expect otherwise was wrong about more than this
    - somebody who wishes you no good knew it before you did
    - what you had prepared is no use now, and there is little time to start again
    - your fallback depended on the same thing, and fails along with it
    - making sure has used up the time that you had in hand
  when:
    fact sign, not feared:
      - your own marks are now all over the place
      - nothing has been disturbed here for a very long time
      - you have been looking in the wrong place from the start
      - the one mark that you were counting on proves to be your own
      - anything there was has been scoured away past recovering
      - the search eats up the better part of an hour
      - the last sign that you trusted now looks doubtful too
    fact sign, outdoors, not space:
      - the weather is wiping out whatever there might be further on
      - the ground is too hard to take a mark for a long way round
    fact sign, indoors:
      - the whole place has been scrubbed from top to bottom
    fact sign, feared:
      - the dust lies smooth and unbroken
    fact barrier:
      - it looks as if nobody ever thought it worth the trouble
    fact barrier, object door:
      - it is standing a little ajar
      - the means of securing it have been left on your side
      - you can close the way behind you if you like
      - it has been left wide open
      - somebody has left it ready for a quick way out
    fact barrier, object container:
      - the lid lifts at a touch
    fact barrier, not object container, not object device:
      - there is nothing to stop you beyond it, either
      - you can slip past in perfect silence
      - you need leave no trace of passing
      - "you can come and go as often as you please => condition Scene: An Open Way"
      - you get a good view of what lies beyond before you commit yourself
    fact open, not feared:
      - it has been closed off for good
      - it will take hours to get past, if it can be done at all
    fact open, object door:
      - it has been braced from the far side
      - something beyond it goes quiet when you try it
    fact open, not feared, object door:
      - it was done from the other side, and very lately
      - a broken tool shows how the last attempt went
      - trying it makes a noise that carries
    fact open, not feared, not object container, not object device:
      - the obvious way round is shut too
      - you can make out another obstacle beyond it
    fact danger:
      - you can take all the time you want
      - whatever danger there was is long gone
      - what looked suspicious has a harmless explanation, plain once you see it
    fact danger, object place or object door:
      - the same goes for what lies just beyond
      - you would see any trouble coming a long way off
      - others have come and gone unharmed, and the signs are plain
    fact safe:
      - the danger is not where you were looking for it
      - the other choice that you had in mind is no safer
      - the harm would be quick, and hard to undo
      - it is a good deal more dangerous than it looks
    fact weather:
      - the sky is clear from edge to edge
      - it will stay fair for days
      - "you can see for miles => condition Scene: Clear Air"
      - the air is so still that every sound carries
      - there has been none for weeks
      - it is the finest weather that you have had in a long while
    fact dark:
      - you can see every detail
      - "there is hardly a shadow to hide in => condition Scene: Nowhere to Hide"
      - the light will last for hours yet
      - anybody looking this way will see you plainly
    fact broken:
      - there is hardly a scratch on it
      - it is sounder than it looks
      - it will stand far worse than this
      - what looked like damage is only dirt
    fact broken, object device or object vehicle:
      - it has been cleaned and cared for, quite lately
    fact dead:
      - whatever happened has barely left a mark
      - anybody who thought so is in for a shock
      - it was never even close
    fact hurt:
      - there is not the least sign of anything wrong
      - there is no cause to worry about it again
    fact armed:
      - there is nothing within reach that would serve, either
      - a fight is the last thing expected
    fact asleep:
      - there is no chance of it for hours
      - "the least sound will be noticed => condition Scene: Every Sound Carries"
    fact awake:
      - you could shout and get no answer
      - it will be hours yet
    fact alone:
      - there are <1d4+2> others, all close by
      - more are arriving
      - somebody has been watching the whole time
      - the company is there to stay
      - one of the others is looking straight at you
    fact have:
      - something else that you were counting on is missing too
      - there is no getting any round here
      - you have nothing that would do instead
    fact have, object:
      - you did have, and cannot think where it went
      - you waste precious minutes turning everything out
    fact near, not feared:
      - it is twice as far as you thought
      - it will take far longer to reach than you can spare
    fact near, feared:
      - the gap is widening
      - you have far more time than you thought
    fact near, not feared, not target:
      - you have been going the wrong way
      - the way there is hard from start to finish
      - the direct way is cut
    fact intime:
      - it was too late before you started
      - you have less time for the next thing, too
      - there will be no second chance
      - things are moving faster than anybody thought
    fact valuable:
      - it is not worth another minute of your time
    fact valuable, object:
      - it is a cheap copy, and an obvious one
      - you could not give it away
      - being found with it would bring trouble
      - somebody has already taken the only part worth having
    fact low:
      - there is more left than you thought
      - it will last well beyond your need
      - you turn out to have a reserve as well
    fact growing:
      - it is going the other way, and quickly
      - the worst of it is over
      - it has been steadily falling off for some time
    fact enough, not feared:
      - it is not even half of what is needed
      - there is no making up the difference here
      - the need is greater than you had reckoned, too
    fact genuine:
      - it was made up on purpose, to mislead
      - something else from the same source is false as well
      - you have already relied on it once
    fact leads:
      - it takes you the opposite way
      - it comes to a dead end, a long way on
      - it bends back to where you started
    fact empty:
      - it is as full as it could be
      - there is far more there than you bargained for
    fact route:
      - you waste precious time on one that proves a dead end
      - the way that you already know is getting harder by the minute
      - there was one, and it has been closed for good
    fact trading:
      - it has been shut for days, by the look of it
      - a notice says that it will not be opening again
    fact:
      - something gave you that idea, and you now have no way to account for it
      - it is so plainly otherwise that you must rethink what else you had assumed
    fact, feared:
      - you can stop guarding against it, and give your whole mind to the next thing
    fact, not feared:
      - any plan that rested on it must be dropped, and you have lost time by supposing so
    fact works:
      - the part that matters most has been taken out on purpose
      - it is past mending, and good only for spares
      - it failed a long time ago, and everything that depended on it has failed too
    fact sound:
      - it is past all mending, and you will have to manage without
      - it has taken something else with it that you were counting on
      - the damage is far worse than wear would explain, so something else has been at it
    fact fits:
      - it sticks halfway, and getting it free does some damage
      - it is not even the right kind, so you must start looking all over again
    fact loaded:
      - there is nothing to load it with anywhere near
      - it has been emptied on purpose, by somebody who expected it to be used
    fact fake:
      - one detail proves it genuine past all argument
      - it is the real thing, and somebody will be wanting it back
    fact exists:
      - there never has been, so whatever led you to expect it is not to be trusted
      - there is nothing like it anywhere near, so whatever rested on it must be thought out again
    fact exists, object, not feared:
      - you lose a long time in making sure, and must now think of another way
      - the nearest is a long way off, in the wrong direction
    fact exists, feared:
      - one look is enough to be sure, so you can drop your precautions and move fast
      - nothing else of the kind is there to trouble you, either
    fact supply, not feared:
      - what there was has been ruined, and by the look of it on purpose
      - you turn everything over to make sure, and lose time that you needed
    fact supply, feared:
      - there is no trace that there ever was, so you can drop your precautions
    fact alive:
      - it has been too late for longer than you knew
      - it leaves something unfinished, which now falls to you
    fact same:
      - you have been on the wrong track for some time, and whatever you built on that guess must go
      - there is no connection at all, and the real answer lies somewhere that you have not looked
    fact guilty:
      - somebody has been at pains to make it look that way
      - there is proof of that which nobody could shake, and it leaves you without a suspect
    fact well:
      - it is getting worse by the minute, and nobody else is going to help
      - it is worse than anybody has let on
    fact sensor:
      - nothing else is keeping watch there either, so you can take your time
      - whoever set the place up never expected anybody to get this far
    fact creatures:
      - there is no trace of anything alive, which is odd in itself
      - there have been none for a long time, by the signs
    fact anyone:
      - nobody has been there for a very long time, by the signs
      - whoever was there took everything, and is not coming back
      - whoever was there left in a rush, dropping things as they went => thread Why did everybody leave in such a rush?
    fact role:
      - there has been nobody of the kind for a long time, and you can guess why
      - there is nobody of the kind for a long way round, so you are on your own
    fact guarded:
      - nobody has been near for a long time, and you can take as long as you like
      - "the way beyond has been left unwatched as well => condition Scene: An Open Way"
    fact suits:
      - it is not even close, and trying would only do damage
      - it falls far short, and nothing else to hand is any better
    fact missing:
      - it is exactly where it should be, and has not been touched
      - it is all there, along with something that you had forgotten about
    fact written:
      - there is something quite different there instead, which raises a new question
      - nothing there bears on it at all, so you will need another source
    fact tainted:
      - nobody has been near it, so any danger lies somewhere else
      - you are quite sure of that, and have been suspecting somebody for nothing
    deed notice:
      - something else has all of the attention just now
      - there is not a trace left to find later
      - "the way ahead is left wide open => condition Scene: Nobody Looking"
      - you have all the time you need
    deed notice, crowd:
      - a commotion across the crowd draws every eye
    deed attack:
      - the way is left clear for you
      - there was never any harm meant
      - all the tension goes out of the moment
      - you are free to come as close as you like
      - something else is the real worry, and it is not you
    deed attack, target beast:
      - it turns tail, and is gone
    deed help:
      - it is no use asking again
      - you have lost time that you needed
      - you have given away how badly you need it
      - nobody else round here will, either
    deed agree, not target beast:
      - the matter is closed for good
      - what you had been offered before is withdrawn
      - the terms for anything else have just gone up
      - you get a demand in return
      - word of what you asked will get about
      - asking has given real offence
    deed leave:
      - nothing short of force will change that
    deed stop:
      - nothing else is going to get in the way, either
      - the way is even cleared for you
    deed find, not feared:
      - you lose a lot of time in trying
      - the chance will not come again here
    deed find, feared:
      - after a good long wait you are sure that there is nothing
    deed manage, not feared:
      - trying makes it harder for next time
      - you lose a lot of time finding that out
      - you end up worse placed than when you began
      - the other way that you had in mind is no good either
      - it is far beyond you, and you can see that now
      - the chance has gone for good
    deed, not target beast or target machine:
      - a quite different course has been settled on, which you know nothing about yet
      - there is an old reason against it, which you have yet to hear
    deed betray:
      - an offer was made and turned down flat, and you can learn who made it
      - keeping faith is coming at a real cost, and there has been no word of complaint
      - that loyalty would hold under far worse, and you can plan on it
    deed arrive:
      - there is no sign of why, and it will not be today or tomorrow
    deed follow:
      - you are soon out of sight and hearing, with no trail left to pick up
    deed tell:
      - the subject is closed for good, and no threat or bribe will open it
      - whatever could have proved it is being got rid of
    deed reply:
      - trying again gets you nothing either, and you will have to find another way to get through
      - the silence goes on so long that something must be wrong
    deed listen:
      - "you can speak freely for a good while yet => condition Scene: Nobody in Earshot"
      - something else is taking up all the attention, and would cover any noise
    mind believe, not target beast:
      - nothing else from the same source will be believed either
      - it is taken as an insult
      - others will be warned against it
      - even proof would be taken for a trick now
      - the talk is over
    mind suspect:
      - the suspicion has fallen on somebody else
      - nobody is even looking
    mind suspect, not target beast:
      - the idea would seem laughable
    mind lying:
      - the truth is even stronger than it was put
      - it can be checked, and it will hold
      - telling it took some courage
      - there is more to come, if you ask
      - somebody else, then, has been lying to you
      - nothing has been left out
      - it is told even though it does the teller no credit
      - there is proof to hand
    mind honest:
      - it has been an act from the start
      - somebody else is behind it
      - you have already acted on something false
      - it is done so well that nobody else will believe you
    mind like:
      - the dislike is strong, and of long standing
      - it is plain for anybody to see
      - every attempt to please makes it worse
      - it goes back to one thing, which has not been forgiven
    mind angry:
      - it has already been forgotten
      - if anything, it has come as a relief
      - this would be a good moment to ask for something
    mind afraid:
      - threats will only make matters worse
      - there is some reason for such confidence that you cannot see
    mind recognise:
      - there is not the faintest flicker
      - a quite different idea has taken hold instead
      - no reminder will help
    mind recall:
      - what you thought you knew is wrong
      - it makes you doubt something else that you were sure of
      - "you are quite sure of it, so there is no point in racking your memory: you will have to ask"
    mind seen:
      - there was never a chance to, and it would come as complete news
      - something else had all the attention at the time, so there is nothing to be learned there
    mind know:
      - it would come as a complete shock, so whoever breaks it can choose the moment
    mind know, target machine:
      - the record has been wiped, by somebody who had the right to
    mind want:
      - the very opposite is wanted, and pressing it will cause a quarrel
    mind:
      - it is quite the reverse, and you have been misreading the signs for some time
    mind skill:
      - it is a sore point, and asking has caused some embarrassment
      - there has never been a chance to learn, so somebody else will have to do it
    mind think:
      - the idea would be dismissed out of hand, whoever put it forward

# The same four, naming whoever or whatever was asked about. Each is dealt along with its plain table.
cost-in-play:
  when:
    asked attending:
      - only for a few minutes
      - <@claim>, though keeping to the edge of things, and hardly noticed
    asked does, deed, not target beast or target machine:
      - <@subject> will <@rest> only after a long hesitation, and will be looking for a way to take it back
      - <@subject> will <@rest>, though half-heartedly, and one sharp word would put a stop to it
      - <@subject> will <@rest> this once, for a private reason that will not hold a second time
      - <@subject> will <@rest>, though so late that it has only half the effect
      - <@subject> will <@rest>, and then regret it, and blame you for how things came to this
      - <@subject> will <@rest>, though not before waiting to see what you do first
      - <@subject> will <@rest>, though it will mean a quarrel with somebody else later
    asked does, deed, target beast or target machine:
      - <@subject> will <@rest>, though only after a delay that leaves you a moment to act
      - <@subject> will <@rest>, though with enough warning for you to get ready
    asked does, fact:
      - <@subject> will <@rest>, though not at once, so you have a short while to act first
      - <@subject> will <@rest>, though with only half the effect that you expected
      - <@subject> will <@rest>, though only at the very last moment, when everybody has stopped expecting it
      - <@subject> will <@rest>, though it is a close thing, and not everything goes as it should
    asked did, deed, not target beast or target machine:
      - <@claim>, though under pressure from somebody else, whose name has not come up yet
      - <@claim>, though for a very different reason from the one that you suppose
      - <@claim>, though the only proof is one person's word, and that person is not keen to give it
      - <@claim>, though on the spur of the moment, and has regretted it since
      - <@claim>, though without understanding what would come of it
    asked did, not deed:
      - <@claim>, though not in the way that everybody supposes
      - <@claim>, though it was a close thing, and not everything went as it should
      - <@claim>, though less came of it than you would expect, so there is still time to act
    asked did, deed, target beast or target machine:
      - <@claim>, though only because somebody else prompted it
    asked has, deed, target beast or target machine:
      - <@claim>, though so lately that there is still time to step in
    asked has, deed, not target beast or target machine:
      - <@claim>, though so lately that there is still time to do something about it
      - <@claim>, though with second thoughts already, which the right word could work on
      - <@claim>, though it has not gone as <@subject> meant it to
      - <@claim>, though at a price that <@subject> will not want to talk about
    asked has, not deed:
      - <@claim>, though only just, so there is a little time before it tells
      - <@claim>, though it has not gone far, and quick work could still make a difference
      - it is only just so, and quick work could still make a difference
    asked can:
      - <@subject> can <@rest>, though only just, and one setback would be the end of it
      - <@subject> can <@rest>, though it will take far longer than you expected
      - <@subject> can <@rest> this once, and you cannot count on it a second time
      - <@subject> can <@rest>, though only if things stay exactly as they are now
    asked can, deed, not target beast or target machine:
      - <@subject> can <@rest>, though the effort will leave nothing over for what comes next
      - <@subject> can <@rest>, though clumsily, and it will not pass unnoticed
    asked doing, not mind:
      - <@claim>, though not steadily, and a lull would give you your moment
      - <@subject> will not be <@rest> for much longer, so anything that depends on it must be done soon
      - <@claim>, though it has not gone far, and you have a little time to decide what to do
    asked at:
      - <@claim>, though out of sight, and finding the exact spot will take a search
      - <@claim>, though not for much longer, so you had better be quick
      - <@claim>, though somebody else has been there before you, by the signs
      - <@claim>, though you cannot get at the spot without some noise and delay
    asked holds:
      - <@subject> will not have <@rest> much longer, as somebody else has a claim
      - <@subject> will have <@rest> tucked away somewhere that is awkward to get at
      - <@subject> will not part with <@rest> without getting something in return
    asked who:
      - <@claim>, though it takes you a long moment to be sure, because one detail is all wrong
      - <@claim>, though you are the only one who can tell, and you could not prove it
      - <@claim>, though things are not as they look, and there is an explanation that you have not heard
    asked trait, not mind:
      - <@claim>, though <@subject> would rather that it were not talked about
      - <@claim>, though there is a side to it that you have not heard, and <@subject> could tell you
      - <@claim>, though somebody who matters believes otherwise, and will take some convincing
      - <@claim>, though it is not for the reason that anybody would guess
      - <@claim>, though <@subject> will not admit it unless you press hard
    asked still:
      - it will not be so for much longer, so anything that depends on it must be done now
      - it would take very little to change that, and somebody else may see as much
      - that could change at any moment, and you will get little warning
      - something about it has changed since you last knew, and you had better look into it
    asked graded:
      - only a little, and not enough to change your plans
      - less so than it first seems, which you could turn to use
      - not so much that you could not work round it, given a little time
    asked kind:
      - <@claim>, though far from a typical one, and the usual rules will not apply
      - <@claim>, though it takes a close look to tell, and most people would miss it
      - <@claim>, though one detail does not belong, and will need explaining
    asked done:
      - <@claim>, though it was done in haste, and not thoroughly
      - <@claim>, though there is nothing to show who was behind it
    asked will:
      - <@claim>, though only for as long as nothing else changes
      - <@claim>, though not for long, so anything that depends on it should be done first
    asked somebody:
      - <@claim>, though you cannot tell who, and will have to narrow it down
      - <@claim>, though only one person, and for a reason that you have not guessed
      - it is only one person, and you cannot tell who
    asked is, not mind:
      - <@claim>, though you are the only one who can tell, and others will take some convincing
      - <@claim>, though that is not the whole story, and the missing part changes what it means
      - <@claim>, though one detail is not as you expected, and will need explaining
      - <@claim>, though it is less simple than it looks, and acting on it at once would be a mistake
      - <@claim>, though making sure of it uses up time that you needed for something else
      - <@claim>, though not in the way that you had assumed, so your next step needs rethinking
    asked event:
      - it does not happen at once, so you have a short while to act first
      - it is a very close thing, and any small upset could still spoil it
      - it has only half the effect that you expected
    fact present:
      - <@target> is on the point of leaving, so you have a minute at most
      - <@target> is not alone, and the company will make things awkward
      - <@target> is taken up with something else, and will be for a while
      - you cannot reach <@target> without being seen
    fact barrier:
      - nobody has checked on <@object> in a long time
    fact open, not feared, object door:
      - anybody who comes after will see that you have been at <@object>
    fact danger:
      - "you have met its like before, and know what to do => condition <@pc>: Forewarned"
      - you are safe as long as you leave <@object> alone
    fact broken, object device or object vehicle:
      - you could patch up <@object> for now
    fact alive:
      - "<@target> is too weak to move => condition <@target>: Very Weak"
    fact dead, target person:
      - <@target> left a message first
    fact hurt:
      - <@target> can still move well enough
    fact armed:
      - <@target> has no wish to use it
    fact asleep:
      - <@target> keeps stirring and turning over
    fact asleep, target here:
      - <@target> is lying right in your way
    fact awake:
      - "<@target> is groggy, and slow to take things in => condition <@target>: Groggy"
      - <@target> is too tired to stir
      - <@target> is paying no attention to anything
    fact have:
      - you will need <@object> again later, and cannot have it both ways
    fact intime:
      - "the rush will leave you out of breath => condition <@pc>: Winded"
    fact valuable, not feared:
      - it will be hard to move <@object> without harm
    fact exists, object container, not feared:
      - <@object> will take some opening, as there is no key in sight
    fact exists, object door, not feared:
      - <@object> cannot have been opened in years, and will be noisy
    fact exists, object document, not feared:
      - the part of <@object> that you most want is missing
    fact exists, object weapon, not feared:
      - <@object> will be good for one use at most
    fact exists, object vehicle, not feared:
      - <@object> will not get far without repairs
    fact exists, object, not feared:
      - you will have to go well out of your way to get to <@object>
      - you cannot get at <@object> without some noise and delay
    fact exists, object place, not feared:
      - somebody else has got to <@object> first
    deed notice:
      - <@target> does nothing about it, for now
      - <@target> takes it for something harmless
      - <@target> is too busy to come and look
    deed notice, target person:
      - <@target> pretends not to have noticed
    deed notice, target beast:
      - <@target> is more curious than alarmed
    deed notice, target machine:
      - <@target> marks it as a minor fault and carries on
    deed attack:
      - <@target> will break off at the first real hurt
      - <@target> is slow to get started, and you can move first
    deed attack, target person:
      - <@target> shouts a warning first
    deed attack, target machine:
      - <@target> announces it first, and counts down
    deed help:
      - <@target> will go only so far, and stops at the first real risk
      - it has to be done <@target>'s way
    deed help, target person:
      - <@target> grumbles from start to finish
      - <@target> will deny it if anybody asks
    deed help, target beast:
      - <@target> wants feeding first
    deed help, target machine:
      - <@target> does exactly what it is told, and nothing more
    deed agree:
      - <@target> wants something from you first
      - <@target> will back out at the first sign of trouble
    deed agree, target person:
      - <@target> resents being pushed, and will remember
    deed leave:
      - <@target> will be back before long
      - <@target> leaves a trail that anybody could follow
      - <@target> keeps looking back
    deed stop:
      - <@target> is only waiting to see what you do
    deed find, not feared:
      - you cannot get at <@object> from here
      - <@target> spots you at the same moment
    deed manage, not feared:
      - "it leaves you spent => condition <@pc>: Tired"
    deed betray:
      - "you find out in time to act => condition <@pc>: Forewarned"
    deed follow:
      - <@target> hesitates first, which opens a good gap
    deed tell:
      - <@target> wants something in return first
      - <@target> breaks off just before the part that matters most
    mind believe:
      - it changes nothing about what <@target> means to do
      - <@target> draws an awkward conclusion from it
    mind believe, target person:
      - <@target> wants to hear it from somebody else too
    mind suspect:
      - <@target> is not going to act on it yet
    mind lying, target person:
      - <@target> hates doing it
      - <@target> keeps glancing at the way out, and is close to cracking
    mind honest:
      - <@target> may have been misled
      - <@target> will be just as frank with anybody who asks about you
    mind like, target person:
      - <@target> would never say so
    mind angry:
      - <@target> is too tired to do anything about it
    mind afraid:
      - <@target> stands firm all the same
    mind recognise:
      - <@target> is not sure enough to act on it
    mind know:
      - <@target> has only just found out, and has not decided what to do
      - <@target> does not see why it matters, and will not unless somebody points it out
    mind know, target person:
      - <@target> has it only from hearsay, and could be talked out of it
      - <@target> is afraid to do anything about it, and will claim to know nothing
    mind want:
      - <@target> is afraid of what would come with it, and will need reassuring
    mind:
      - <@target> is torn about it, and will do nothing yet
    mind hiding:
      - <@target> badly wants to tell somebody, and a kind word would bring it out

lining-in-play:
  when:
    asked attending:
      - <@subject> had been expected, and sent an excuse
      - <@subject> came as far as the door, and turned back
    asked does, deed, not target beast or target machine:
      - <@subject> would <@rest> if somebody else made the first move
      - <@subject> would <@rest> if it could be done without anybody else finding out
      - "<@subject> will be on the very point of it, and hold back: one more push would do it"
      - <@subject> would <@rest> but for a promise made to somebody else, who could be talked to
      - <@subject> may yet <@rest> later, when there has been time to think it over
      - <@subject> will be sorely tempted to <@rest>, and will not manage to hide that from you
      - only fear is in the way, and <@subject> would <@rest> if that were lifted
    asked does, deed, target beast or target machine:
      - <@subject> would <@rest> if you gave just the right prompt
      - <@subject> will make a start, and break off when something else claims attention
    asked does, fact:
      - <@subject> may yet <@rest>, and you will get a little warning if so
      - it very nearly comes about, and you can tell what would make the difference next time
      - <@subject> would <@rest> if somebody took a hand in it, and you can see how
      - <@subject> will not <@rest> this time, though another chance is not far off
      - <@subject> will not <@rest> just now, though it would take very little to change that
    asked did, deed, not target beast or target machine:
      - <@subject> did think hard about it, and can tell you what got in the way
      - <@subject> meant to <@rest>, and lost the nerve at the last moment
      - <@subject> came close enough to it that somebody else believes otherwise
      - <@subject> had the chance to <@rest>, and saw something then that you would want to know
    asked did, not deed:
      - it very nearly happened, and you can work out the one thing that prevented it
      - it came so close that somebody believes it did, and is acting on that
    asked did, deed, target beast or target machine:
      - <@subject> very nearly did, and might another time
    asked has, deed, target beast or target machine:
      - <@subject> came close, and may yet
    asked has, deed, not target beast or target machine:
      - <@subject> had meant to, and may yet, unless something changes
      - <@subject> had been thinking of it, and it would take only one more push
      - <@subject> would have, if somebody else had not got in the way
    asked has, not deed:
      - it will not be long now, so you have only a short while to get ready
      - the first signs of it are showing, so it may be only a matter of time
    asked can:
      - <@subject> could <@rest> with some help, and you can see what kind
      - <@subject> could <@rest> at a better moment, and one is not far off
      - only one thing is in the way, and <@subject> could <@rest> if that were dealt with
    asked can, deed, not target beast or target machine:
      - <@subject> will get most of the way there before faltering, and may try again
    asked doing, not mind:
      - <@subject> may well be <@rest> before long, and you will get a little warning
      - <@subject> had been <@rest> until a moment ago, and could start again
      - it would take very little to set <@subject> <@rest>, so you had better keep watch
    asked at:
      - you will find <@rest> a clue to where to look instead
      - <@subject> had been <@rest> until lately, and cannot have got far
      - <@subject> cannot be far from there, and only one likely place is left
    asked holds:
      - <@subject> did have <@rest> until lately, and it should not be hard to work out what happened next
      - you can guess who has <@rest> instead, and it is somebody within reach
    asked who:
      - there is a link to <@rest> all the same, which you could follow up
      - it is so easy to think of <@rest> that somebody else is making the same mistake
      - "you were close: there is a connection with <@rest> that you did not know about"
    asked trait, not mind:
      - somebody else believes so, and is about to act on it
      - it is not far from the truth, and <@subject> could tell you the rest
      - your asking has come close to something else, which <@subject> would rather keep quiet
      - you have guessed part of it, and <@subject> might give you the rest if gently asked
    asked still:
      - that changed only a short while ago, and you can still work out how
      - the change need not be for good, if somebody acts soon
      - the change is so recent that hardly anybody else knows of it
      - it ended so lately that you could still make up the lost ground
    asked graded:
      - it is not far off, and will be so before long if nothing changes
      - it looks enough like it to fool anybody who does not check
    asked kind:
      - it would be easy to take <@subject> for <@rest>, and somebody else already has
      - the likeness is close enough to fool most people, which you could use
    asked done:
      - somebody did try, and may try again
      - somebody meant to see to it, and was interrupted
    asked will:
      - it is a near thing, and one well-timed push could still change it
      - you have fair warning, and time to plan round it
    asked somebody:
      - it is a near thing, and you can guess who came closest
      - one person comes close, and may yet
    asked is, not mind:
      - you find that out in time to change your plan, with nothing lost
      - in ruling it out you notice a detail that points to the real state of things
      - you can see the reason why not, and it gives you something else to try
      - you have guessed part of it, and one more question would get you the rest
      - you had good reason to wonder, and the thing that made you wonder is worth a closer look
      - you learn that before acting on the guess, which would have cost you dearly
    asked event:
      - it comes within a hair of happening, and you can see the one thing that prevents it
      - it may yet, if somebody takes a hand in it
    fact present, target person:
      - <@target> has left word of where to look
    fact present:
      - you have missed <@target> by minutes, and could still catch up
      - <@target> should be back before long, if you can wait
      - it is plain which way <@target> went
      - <@target> has left something behind that hints at where to look
    fact barrier, object door:
      - <@object> will open only just far enough to squeeze by
    fact open, not feared:
      - nobody is paying any attention to <@object>
    fact safe:
      - "you have seen the danger in good time => condition <@pc>: Forewarned"
    fact broken:
      - you will have to go gently with <@object>
    fact alive, target person:
      - <@target> left a few last words for whoever came
      - <@target> managed to hide something first
    fact dead:
      - "<@target> has no strength left to get up => condition <@target>: Very Weak"
    fact dead, target here:
      - <@target> lies senseless, and does not respond
    fact hurt:
      - "<@target> is badly shaken => condition <@target>: Shaken"
      - <@target> is worn out, and needs to stop
    fact armed:
      - <@target> looks dangerous enough without
      - <@target> is quick, and ready to run
    fact asleep:
      - "<@target> is drowsy, and slow to take things in => condition <@target>: Drowsy"
      - <@target> is facing the other way
      - <@target> is taken up with something else
    fact awake:
      - <@target> is stirring, and close to waking
    fact awake, target person:
      - <@target> is muttering, and you can catch a word or two
    fact have:
      - you can see a way to manage without <@object>
      - <@ally> can help you out
    fact valuable, not feared:
      - you could swap <@object> for a meal or a small favour
    fact guilty:
      - <@target> has a good idea who is, and is afraid to say
    deed notice:
      - <@target> stops, uneasy, and stays close
      - <@target> has noticed that something is out of place
    deed notice, target beast:
      - <@target> lifts its head and tests the air
    deed notice, target machine:
      - <@target> starts a second, slower sweep
    deed attack:
      - <@target> follows at a distance, watching
      - <@target> makes a show of force, to see what you do
      - <@target> backs off to fetch help
    deed attack, target beast:
      - <@target> circles, making a low noise
    deed attack, target person:
      - <@target> tells you to leave, and means it
    deed attack, target here:
      - <@target> stays between you and where you want to go
    deed help:
      - <@target> will not get in your way, either
      - <@target> might later, when things are quieter
      - <@target> stays close, and may yet come round
    deed help, target person:
      - <@target> is sorry, and tells you what to watch out for
      - <@target> lends you something, and wishes you luck
    deed agree:
      - <@target> wavers, and one more good reason would do it
    deed agree, target person:
      - <@target> names a price at which the answer would be yes
    deed leave:
      - <@target> moves off a little way
      - <@target> is restless, and keeps turning towards the way out
    deed find, not feared:
      - "you get to know the lie of the place => condition <@pc>: Knows the Ground"
    deed manage, not feared:
      - <@ally> might have better luck
    deed arrive, target person:
      - <@target> sends word instead, naming another time and place
      - somebody else turns up instead, with news of <@target>
    deed follow:
      - <@target> has marked which way you went, and may come on later
    deed tell:
      - <@target> might, somewhere more private
    mind believe:
      - <@target> would like to
      - <@target> goes along with it for now
      - <@target> is curious enough to check
    mind believe, target person:
      - <@target> keeps the disbelief private
    mind suspect:
      - <@target> is on edge about something else
    mind lying:
      - <@target> may have been lied to
      - <@target> is nervous about something else
    mind lying, target person:
      - <@target> hurries past one part of the story
    mind honest:
      - <@target> is acting out of fear, and could be won over
    mind like:
      - <@target> is curious, at least
    mind angry:
      - <@target> is hurt, which may be worse
      - <@target> is worried instead
    mind afraid:
      - <@target> is watchful, and keeps a way out in view
    mind recognise:
      - <@target> takes a second, longer look
    mind know:
      - <@target> has one piece of it, without knowing what it means
      - <@target> can tell that something is going on, and has started paying attention
    mind know, target person:
      - <@target> knows whom to ask, and it would not take long
    mind know, target machine:
      - <@target> can tell where the record would be kept
    mind:
      - <@target> is waiting to see what you do before deciding
    mind skill:
      - <@target> knows somebody who can
    mind think:
      - <@target> has not decided what to think, and will go by what you do next
    mind hiding:
      - <@target> knows something that matters, without realising that it does
      - <@target> is nervous about something else, and would say what if asked

bonus-in-play:
  when:
    asked attending:
      - <@claim>, from the very start to the very end
      - <@claim>, and in the thick of things, where everybody could see
    asked does, deed, not target beast or target machine:
      - <@subject> will <@rest> without a moment's hesitation, as though it had been decided long ago
      - <@subject> will <@rest>, and will not care who knows it or what it costs
      - <@subject> will <@rest> at once, before you can say or do anything about it
      - <@subject> will <@rest>, and things between you will be on a different footing from now on
      - <@subject> will <@rest>, and will make sure that you remember it
      - <@subject> will <@rest>, and it turns out that <@subject> had been wanting to for some time
    asked does, deed, target beast or target machine:
      - <@subject> will <@rest> at once, before you are ready for it
      - <@subject> will <@rest>, and will do the same whenever the occasion comes again
    asked does, fact:
      - <@subject> will <@rest> sooner than anybody is ready for, so whatever you mean to do must be done now
      - <@subject> will <@rest>, and there will be no keeping it quiet afterwards
      - <@subject> will <@rest>, and it sets off something else that you had not reckoned on
      - <@subject> will <@rest>, and nothing that anybody does afterwards will undo it
    asked did, deed, not target beast or target machine:
      - <@claim>, and would do the same again, and will say so to your face
      - <@claim>, and left a trace that would prove it to anybody
      - <@claim>, and had been meaning to for a good while beforehand
      - <@claim>, and somebody else knew all along and said nothing
    asked did, not deed:
      - <@claim>, and it left signs that you can follow up
      - <@claim>, and earlier than you thought, so the effects have had time to spread
    asked did, deed, target beast or target machine:
      - <@claim>, and left traces that anybody could read
    asked has, deed, target beast or target machine:
      - <@claim>, and earlier than you would have guessed
    asked has, deed, not target beast or target machine:
      - <@claim>, and it was decided on well beforehand, with more to follow
      - <@claim>, and <@subject> will make no secret of it
      - <@claim>, and somebody else knows it, and has said nothing to you
    asked has, not deed:
      - <@claim>, and longer ago than you thought, so that things have already gone a stage further
      - "<@claim>, and there is no undoing it: whatever you do next must start from that"
      - it happened longer ago than you thought, and things have already gone a stage further
    asked can:
      - <@subject> can <@rest> at once, and more easily than anybody expected
      - <@subject> can <@rest>, and could do so again whenever it came to it
    asked can, deed, not target beast or target machine:
      - <@subject> can <@rest>, and will go a step further than you had thought possible
    asked doing, not mind:
      - <@claim>, and it will not stop unless somebody steps in
      - <@claim>, and in a few minutes it will be too late to do anything about it
      - <@subject> must have been <@rest> for far longer than you knew, so there is less time than you thought
    asked at:
      - <@claim>, in the very first spot that you would try
      - <@claim>, and something else is there too that you were not looking for
      - <@claim>, and nothing there has been disturbed
    asked holds:
      - <@subject> will have <@rest> right to hand, and in perfect order
      - <@subject> will turn out to have kept something else along with <@rest>, which you did not know about
    asked who:
      - <@claim>, and one unmistakable detail would prove it to anybody
      - <@claim>, and that explains something that has been puzzling you for a while
      - <@claim>, and somebody else has known as much for longer than you
    asked trait, not mind:
      - <@claim>, and somebody else has known it for longer than you, and kept quiet
      - <@claim>, and it explains something that had been puzzling you
      - <@claim>, and you will soon have proof that nobody could argue with
      - <@claim>, and <@subject> will say so openly if asked, and tell you the story behind it
      - <@claim>, and it matters far more than <@subject> would have you think
    asked still:
      - it will stay so for longer than you need, so you can see to other things first
      - nothing about it has changed at all, so what you knew before still holds
      - it will stay so for the rest of the day at least, so there is no need to hurry
    asked graded:
      - far more so than you had allowed for, and your plan will have to change to suit
      - so much so that nobody could miss it, or keep it quiet
    asked kind:
      - "<@claim>, and no ordinary one: somebody would give a good deal to know of it"
      - <@claim>, and one telling detail gives away much of the story behind it
    asked done:
      - <@claim>, and by somebody who knew exactly how to go about it
      - <@claim>, and whoever was behind it left a trace that you can follow
    asked will:
      - <@claim>, and for long enough that you can build a plan on it
      - <@claim>, whatever anybody does to change it
    asked somebody:
      - <@claim>, and you can tell exactly who
      - <@claim>, and it is the last person you would have expected
      - it is more than one person, and you can tell exactly who
    asked is, not mind:
      - <@claim>, and it explains something else that had been puzzling you
      - <@claim>, and one telling detail shows you how that came about
      - <@claim>, and you could show it to anybody who doubts you
      - <@claim>, and there is more behind it, which a closer look would bring out
    asked event:
      - it happens sooner than anybody is ready for, so whatever you mean to do must be done now
      - it sets off something else that you had not reckoned on
    fact present:
      - <@target> is only a few steps away, and has already spotted you
      - <@target> has been there for some time, and is in no hurry to go
      - you spot <@target> first, and can choose your moment
    fact barrier:
      - somebody has gone to great trouble to keep people away from <@object>
    fact barrier, object door or object container:
      - force alone will not get you past <@object>
    fact open, not feared:
      - you have <@object> all to yourself
    fact danger:
      - even being near <@object> is a risk
    fact broken, object device or object vehicle:
      - what is left of <@object> is not safe to touch
    fact alive, not feared:
      - <@target> is in far better shape than you expected
    fact alive, target here:
      - <@target> is already up and moving
    fact alive:
      - <@target> is alert, and knows something about what happened that you do not
    fact hurt:
      - "<@target> cannot go far like this => condition <@target>: Badly Hurt"
    fact armed:
      - <@target> clearly knows how to use it
    fact asleep:
      - <@target> has left everything unguarded
      - you could walk right past <@target>
    fact awake:
      - <@target> is alert, and misses nothing
      - <@target> has heard you coming
    fact have:
      - you had the sense to keep <@object> safe
    fact exists, object container, not feared:
      - <@object> will open at a touch, and nobody has been at the contents
    fact exists, object door, not feared:
      - the way through <@object> stands open
    fact exists, object document, not feared:
      - every word of <@object> can be read, and there is a name in it that you know
    fact exists, object food, not feared:
      - "there is enough to carry some away => gear <@pc>: Provisions"
    fact exists, object weapon, not feared:
      - you could not ask to find <@object> in better order
    fact exists, object vehicle, not feared:
      - <@object> could be under way this minute
    fact exists, object, not feared:
      - nothing stands between you and <@object>, so you lose no time
      - you find <@object> almost at once, and something else of use close by
    fact well:
      - <@target> has even learned something that will be of use to you
    deed notice:
      - <@target> comes straight over for a closer look
      - "<@target> makes enough noise to bring others => condition Scene: Alarm Raised"
      - <@target> gets a good, long look, and will not forget
      - <@target> moves at once to cut off the way out
      - "nothing that you do from now on will be missed => condition <@pc>: Watched"
    deed notice, target person:
      - <@target> works out at once what it means
    deed notice, target beast:
      - <@target> has the scent now, too
    deed notice, target machine:
      - <@target> makes a record of it
    deed attack:
      - "it comes at once, with no warning => condition <@pc>: Caught Off Guard"
      - <@target> holds nothing back
      - "<@target> gets between you and the way out => condition Scene: No Way Out"
      - <@target> is much faster than you expected
      - "the first rush drives you back into a bad spot => condition <@pc>: Cornered"
      - "<@target> will not stop until one of you is down => stance <@target>: enemy"
    deed attack, target beast:
      - <@target> goes low, for the legs
    deed attack, target machine:
      - <@target> picks its target and ignores all else
    deed help:
      - <@target> sees it through to the very end
      - <@target> turns out to be very good at this
    deed help, not target ally:
      - "<@target> warms to you in the doing of it => stance <@target>: friendly"
    deed help, target person:
      - <@target> brings along just the right thing for the job
      - <@target> calls in somebody else to lend a hand as well
    deed help, target beast:
      - <@target> seems to know what you need before you show it
    deed help, not target beast:
      - <@target> thinks of something that you had missed
    deed agree:
      - <@target> wants to start at once
      - <@target> will stand by it even when it gets hard
    deed agree, target person:
      - <@target> offers to bring others round as well
    deed agree, target person, not target ally:
      - "<@target> thinks the better of you for it => stance <@target>: friendly"
    deed agree, not target beast:
      - <@target> throws in something extra
    deed leave:
      - <@target> is not coming back
      - <@target> leaves the way wide open
    deed leave, not target beast:
      - <@target> drops something in the hurry
    deed stop:
      - <@target> will not be budged
      - <@target> gives you full attention now
    deed find, not feared:
      - you have plenty of time to look over <@object>
    deed find, not feared, object:
      - you spot <@target> first, and are not seen
    deed manage, not feared:
      - "it goes so well that your spirits lift => condition <@pc>: Confident"
      - you make it easy for <@ally> to do the same
    deed arrive:
      - <@target> has not come alone
      - <@target> means to stay, and will not be put off
    deed arrive, target person:
      - <@target> brings news that will not wait
    deed follow:
      - <@target> seems to know the way better than you do
    deed tell:
      - <@target> goes on to say who else knows
    mind believe:
      - <@target> acts on it at once
      - it fits something that <@target> already thought
    mind believe, target person:
      - <@target> will stand up for it against anybody
    mind believe, not target beast:
      - <@target> fills in the gaps without being asked
    mind suspect:
      - <@target> has begun to check => clock <@target.title> Closes In
      - <@target> has done so from the start
    mind lying, target person:
      - <@target> has no idea that you can tell
    mind lying, target person, target here:
      - <@target> has just contradicted something said a minute ago
    mind honest:
      - <@target> will be just as straight with you when it costs something
      - <@target> is taking a risk by it
    mind like:
      - <@target> would go to real trouble on that account
    mind like, target beast:
      - <@target> wants to stay as close as possible
    mind angry:
      - "<@target> is past listening => condition <@target>: Furious"
    mind afraid:
      - "<@target> is about to bolt => condition <@target>: Terrified"
      - <@target> will do almost anything to feel safe
    mind recognise:
      - <@target> comes straight over
    mind recall:
      - "you see at once how to use it => condition <@pc>: Well Informed"
    mind know:
      - <@target> has known for a long time, and has been waiting to see what you would do
      - <@target> has already acted on it, in a way that you have yet to discover
    mind know, target person:
      - <@target> has told one other person, and will not say whom
    mind know, target machine:
      - <@target> has it all on record, with dates
    mind want:
      - <@target> would give a great deal for it, which is something to bargain with
    mind think:
      - <@target> is about to act on it
    mind hiding:
      - you can tell exactly which subject <@target> is steering away from

worse-in-play:
  when:
    asked attending:
      - <@subject> can be shown to have been miles away
      - <@subject> had not even been asked
    asked does, deed, not target beast or target machine:
      - <@subject> will not <@rest>, and will turn on anybody who so much as suggests it
      - <@subject> will not <@rest>, and will make it so plain that there is no point in waiting
      - <@subject> will not <@rest>, for an old reason that you have yet to hear, and pressing will only harden it
      - <@subject> will not <@rest>, and will be wholly taken up with another matter for a good while
      - <@subject> will not <@rest>, and would think the worse of you for having expected it
      - <@subject> will not <@rest>, and you can see that something else is behind it, which you know nothing about yet
    asked does, deed, target beast or target machine:
      - <@subject> will not <@rest>, being wholly fixed on something that you have not noticed yet
      - <@subject> will not <@rest>, and any prompting has just the opposite effect
    asked does, fact:
      - <@subject> will not <@rest>, and anybody who was counting on it must find another plan at once
      - <@subject> will not <@rest>, and the one moment when it might have happened has gone by
      - <@subject> will not <@rest>, and waiting to see has used up time that was needed for something else
      - <@subject> will not <@rest>, and things are now moving the other way altogether
    asked did, deed, not target beast or target machine:
      - <@subject> never had the chance to <@rest>, and can prove it
      - <@subject> would never <@rest>, and will not soon forgive being asked about it
      - <@subject> did not <@rest>, and whatever made you think so has another explanation, which you have yet to find
      - <@subject> did not <@rest>, having been busy with something else that has not come out yet
    asked did, not deed:
      - it never came close to happening, and whatever made you think so needs another explanation
      - <@subject> never had the least chance to <@rest>, and somebody could have told you so
    asked did, deed, target beast or target machine:
      - <@subject> never had the chance to <@rest>, so you must look for another explanation
    asked has, deed, target beast or target machine:
      - <@subject> never came near it, and the chance has now gone by
    asked has, deed, not target beast or target machine:
      - <@subject> never had any thought of it, and will be astonished that you did
      - <@subject> never meant to, having had a different plan all along, which you have yet to discover
    asked has, not deed:
      - there is no sign that it is even close, and you have hours before you need think of it again
      - it is not going to happen by itself, so any plan that waits on it will wait a long time
    asked can:
      - <@subject> cannot <@rest>, and it will only get harder as time goes on
      - "<@subject> cannot <@rest>, and no help would make a difference: it is another way or none"
    asked can, deed, not target beast or target machine:
      - <@subject> cannot <@rest>, and will be badly shaken at finding that out
    asked doing, not mind:
      - <@subject> will not be <@rest> any time soon either, so you can plan on that
      - what you took for a sign of it has another cause, which you have yet to find
    asked at:
      - <@subject> must be a long way from there by now, with nothing to show where
      - there is not even a hint <@rest> of where to try instead
      - <@subject> cannot have been <@rest> for a long time, so your information is badly out of date
    asked holds:
      - <@subject> lost track of <@rest> some time ago, and the trail is cold
      - somebody else has <@rest>, and will be much harder to deal with
    asked who:
      - it has nothing to do with <@rest>, and the real answer is one that you had never considered
      - thinking of <@rest> has put you on the wrong track, and made you miss a plain clue
      - it is not <@rest> at all, and there is nothing to tell you what to try next
    asked trait, not mind:
      - <@subject> would be astonished to hear that you had thought so, and could soon prove otherwise
      - it is so far from the truth that you must rethink what else you had assumed
      - whatever gave you that idea has quite another explanation, and you have misjudged things badly
      - the truth is nearly the opposite, and <@subject> would be stung to learn what you had thought
    asked still:
      - that ended longer ago than you thought, and much has happened since that you have missed
      - there is no going back to how it was, so any plan that rested on it must be dropped
      - it changed while your attention was elsewhere, and there is nothing to show how
      - it ended some time ago, and somebody who could have told you did not
    asked graded:
      - quite the opposite, so whatever you had prepared on that account is not needed
      - not in the least, and whatever gave you that idea has another cause
    asked kind:
      - the truth is nearly the opposite, and it puts what came before in a new light
      - a second look shows something quite different, which raises a question that you had not thought to ask
    asked done:
      - nobody has so much as tried, so whatever made you think so needs another explanation
      - there was never a chance for anybody to do it, which rules out your first theory
    asked will:
      - there is not the least chance of it, and any plan that rested on it must be dropped now
      - things are already heading the other way, and faster than you thought
    asked somebody:
      - nobody comes anywhere near it, so you can plan on that
      - nobody is going to, either, so it all rests with you
    asked is, not mind:
      - it is so plainly otherwise that any plan which rested on it must be dropped now
      - whatever made you think so has another explanation, which you have yet to find
      - the truth is very different, and you must rethink what else you had assumed
      - you have been working on a false idea, and have to go back a step
      - you can rule it out for good, and with it the likeliest explanation that you had
      - it is so far from the case that you have clearly missed something important
    asked event:
      - it does not come close, and anybody who was counting on it must find another plan
      - the one moment when it might have happened has gone by
    fact sign, not feared:
      - "you have no idea where to try next => condition <@pc>: At a Loss"
    fact present, target person:
      - <@target> was expected, and never turned up
    fact present:
      - <@target> has not been there for a good while, and the trail is cold
      - there is nothing to show where <@target> went => thread Where has <@target> gone?
      - <@target> is a long way off by now, and not coming back
    fact open, not feared, object door:
      - you could batter at <@object> all day for nothing
    fact danger:
      - you can do as you like with <@object>
    fact broken:
      - there are years of use left in <@object>
    fact alive, not light, target here:
      - "what became of <@target> is hard to look at => condition <@pc>: Shaken"
    fact dead, target here:
      - <@target> is stirring, and about to get up
      - <@target> has been aware of you all along
    fact hurt:
      - <@target> is in better shape than you are
      - <@target> is ready to go on at once
    fact armed:
      - <@target> has no protection of any kind
    fact asleep:
      - <@target> is wide awake and listening
      - <@target> is up and moving about
      - <@target> is only pretending
    fact awake, target here:
      - shaking <@target> does nothing at all
    fact have:
      - you will have to go a long way back for <@object>
    deed notice:
      - <@target> moves off the other way
      - <@target> settles down, and will not stir for a good while
      - you get a good, long look at <@target> in the meantime
      - a noise from somewhere else draws <@target> away
    deed attack:
      - <@target> backs well away
      - <@target> wants a fight even less than you do
      - <@target> loses interest altogether
      - <@target> turns out to be more curious than anything
    deed attack, target person:
      - <@target> shows you two empty hands
    deed attack, target machine:
      - <@target> stands down and waits for orders
    deed help:
      - <@target> gets in your way instead
      - <@target> leaves you to it, and does not look back
    deed help, not target enemy, not target ally:
      - "<@target> trusts you less for having been asked => stance <@target>: wary"
    deed help, target person:
      - <@target> warns others not to help you
    deed help, target machine:
      - <@target> reports the request
    deed agree, target person, not target enemy, not target ally:
      - "<@target> begins to wonder about you => stance <@target>: wary"
    deed agree, not target beast:
      - <@target> now knows just what you are after
    deed leave:
      - <@target> settles in for a long stay
      - <@target> comes closer instead
      - <@target> takes up a spot right in your way
    deed stop:
      - <@target> does not so much as look round
    deed find, not feared:
      - "you have run out of places to try => condition <@pc>: At a Loss"
      - you begin to doubt what you were told about <@object>
    deed manage, not feared:
      - "the try leaves you worn out, with nothing to show for it => condition <@pc>: Tired"
      - "the failure shakes your nerve for the next attempt => condition <@pc>: Rattled"
    deed, target beast or target machine:
      - something that you have not noticed yet has all of <@target>'s attention
    deed arrive:
      - <@target> has other plans entirely, and you will have to find out what they are
    deed arrive, target person:
      - <@target> never even set out, and somebody else is the reason
    deed follow:
      - <@target> has gone off the opposite way, and has no idea where you are
    deed tell:
      - <@target> cuts the talk short, and will be hard to get alone again
    mind believe, target person, not target enemy, not target ally:
      - "<@target> starts to wonder what you are after => stance <@target>: wary"
    mind believe, not target beast:
      - <@target> sets about finding out what really happened
      - <@target> is now sure of the opposite
      - <@target> has known better all along
    mind suspect:
      - <@target> has relaxed completely
    mind suspect, not target beast:
      - <@target> is about to let something slip, feeling so safe
    mind lying:
      - everything else that <@target> has told you is sound too
    mind lying, target person, target here:
      - <@target> can see your doubt, and is hurt by it
    mind honest:
      - <@target> means to lead you into trouble
    mind like:
      - <@target> makes no effort to hide the coldness, and others will notice
    mind angry:
      - <@target> is in a better mood than usual
    mind afraid:
      - <@target> is bold to the point of carelessness
      - <@target> has faced much worse
      - if anything, <@target> is eager
    mind recognise:
      - <@target> is quite sure of that, and will not be talked round
    mind recall:
      - "the harder you try, the more muddled you get => condition <@pc>: Muddled"
    mind know:
      - <@target> has quite the wrong idea, and is about to act on it
    mind know, target person:
      - somebody has taken care to keep <@target> in the dark, and still is
    mind want:
      - <@target> has other plans altogether, and has been keeping them from you
    mind:
      - something else entirely is on <@target>'s mind, and you are about to learn what
    mind think:
      - <@target> has come to a quite different conclusion, and is about to act on it
    mind hiding:
      - <@target> will tell you anything that you care to ask, even what does no credit
      - your suspicion shows, and <@target> is hurt by it
