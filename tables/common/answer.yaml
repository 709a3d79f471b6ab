# Each row completes the literal answer, and is good or bad news as the question makes it. Only a row
# with `feared` or `not feared` may assume which was hoped for, and none says how much time there is.
# A row for a bare kind, or under `asked`, must suit any subject: near or far, lasting or passing.
# <@subject> may be one or many, so only a verb such as "will" or "had" may follow it.
# "Yes, but": it is so, and something cuts against it.
cost:
  rows:
    - you cannot be as sure of it as you would like, and must act on it all the same
    - it comes with a complication, which you will have to deal with first
    - you have only one sign to go on, and no quick way to check it
    - one detail does not fit, and your next move depends on that detail
    - you learn it later than you needed to, and have less room to act on it
    - it changes less than you expected, and the main problem is still there
  when:
    fact sign:
      - the traces are not fresh, and much may have changed since
      - the traces are so plain that they may have been left on purpose
      - most of it has been wiped away, and only the edges remain
      - you spoil the best of the traces in getting close
      - the traces are too faint to convince anybody but you
      - the traces say what happened, and nothing of who or why
    fact sign, indoors:
      - somebody has tidied up since, and missed only one corner
    fact barrier:
      - there is one weak spot, off to the side
      - it is not as thorough as it first looks
      - patient work would get you past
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
      - you cannot count on its staying that way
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
      - you have spotted it just in time
      - it would do some harm, and nothing lasting
      - there will be a clear warning before it does any harm
    fact danger, object place or object water:
      - there is one safe line through, if you are careful
      - it is just as much of a danger to anybody who follows you
    fact safe:
      - it would not take much to tip it the other way
      - you cannot count on its staying so
      - only if you are careful, and take it slowly
    fact weather:
      - it will not last long
      - it comes in bursts, with lulls between
      - it is not yet bad enough to stop you
      - it is too slight to slow anybody down
      - the worst of it is passing to one side
      - "it will hide anybody who wants to move unseen => condition Scene: Cover of Weather"
    fact dark:
      - your eyes soon adjust enough to make out shapes
      - there is one faint light, some way off
      - it is not so dark that you cannot find your way
      - there is just enough of a glow to move by
      - "it hides you as well as anything else => condition Scene: Deep Shadow"
    fact broken:
      - the damage is all in one place, and easy to get at
      - the part that you need is still sound
      - it looks much worse than it is
    fact broken, object device or object vehicle:
      - you could mend it with what is to hand
    fact dead:
      - something has been left behind that you can use
      - something was left behind that you can use
      - it was so lately that the signs are still fresh
    fact hurt:
      - the right care, given soon, would set it right
      - it is not getting any worse for now
      - you can see what would help
      - it is less serious than it looks
    fact armed:
      - the weapon is stowed where it will be slow to reach
      - the weapon is in poor order, and may fail
      - it is more for show than for use
      - the weapon is held like something unfamiliar
    fact asleep:
      - only lightly, and any sound would end it
      - not for much longer
    fact awake:
      - sleep is not far off
    fact alone:
      - you cannot count on that for long
      - the spot is not as private as it seems
      - the spot can be seen from some way off
      - there are signs that somebody else has been here
    fact have:
      - only enough for this once
      - it is less than you would like, and cannot be replaced here
    fact have, object:
      - it has suffered on the way
      - it is awkward to get at just now
      - it is not quite the right kind
      - it will not stand much use
    fact near, not feared:
      - there is an awkward obstacle in between
      - you cannot tell exactly which way
    fact near, feared:
      - there is still a good obstacle in between
      - the gap is not closing, for now
      - you have a little time in hand
    fact near, not feared, not target:
      - the way there is slow and roundabout
      - the last stretch is out in the open
      - it is near in a straight line, and much further by any route
    fact intime:
      - only if nothing at all goes wrong
      - only if you drop everything else now
      - there is no time to be quiet or careful about it
      - there is no margin at all, and no time to prepare or explain
    fact valuable, not feared:
      - it is worth a good deal less than you had hoped
    fact valuable, not feared, object:
      - it is damaged, which halves the price
      - anybody who deals in such things will know where it came from
      - somebody is sure to come looking for it
      - only to the right buyer, who is a long way off
      - it will be hard to get its full worth out of anybody
    fact low:
      - there is enough left for one last short stretch
      - careful use would make it last half as long again
      - it is going slowly, and you have fair warning
      - there is one way to stretch it, if you go without something else
    fact growing:
      - only slowly, so you have time to act
      - it comes in surges, with pauses between
      - it is not yet past the point where it could be stopped
      - only a little, so far
    fact enough, not feared:
      - only just, with nothing over for mistakes
      - it will leave you with none for next time
      - only if none at all is wasted
    fact genuine:
      - you would have a hard time proving it
      - one detail looks wrong, and will raise doubts
    fact leads:
      - it takes a long way round to get there
      - the last stretch is in a bad state
      - it forks on the way, with nothing to show which branch is right
    fact empty:
      - only since very lately, by the signs
      - one small thing has been left behind
    fact route:
      - it is a long way round, and will take twice the time
      - it is narrow, and you will have to leave anything bulky behind
      - part of it is blocked, and will take some clearing
      - it can be taken in one direction only
    fact trading:
      - it is about to close, so you will have to be quick
      - there is a long wait to be seen to
    fact:
      - one detail is not as you expected, and will need explaining
      - it is not quite as you had pictured, and you will have to allow for that
      - that is not the whole story, and the missing part changes what it means
    fact, feared:
      - it is not as bad as it might be, and there is still something to be done about it
    fact works:
      - it cuts out every so often, and you cannot tell when it will next
      - it has about one good use left in it
      - it manages only half of what it should, and takes twice as long
      - it takes several tries before it does
    fact sound:
      - one more hard knock would be the end of it
      - there is damage along one side, which will spread unless it is seen to
      - it will do for now, and you cannot count on more
      - it is under more strain than it shows, and will need gentle handling
    fact fits:
      - only with some forcing, and it will not come free again easily
      - it takes a good deal of fiddling, and you cannot do it quietly
      - it is a loose fit, and could slip at a bad moment
    fact loaded:
      - there is only one shot in it
      - it has been left so long that it may well misfire
    fact fake:
      - it is good enough to fool anybody who does not look closely
      - you can tell, and would have a hard time proving it to anybody else
    fact exists:
      - it is easy to miss, and you will have to look harder to learn more
      - it is not quite what you had pictured, and your plan will have to bend
      - it is not easy to make out, and you will have to get closer to learn more
    fact exists, object food, not feared:
      - there is only enough for one
    fact exists, feared:
      - you have found out in time to do something about it, if you start now
      - it is not at its worst yet, so you have a moment to think
    fact supply, not feared:
      - there is only enough for one try
      - most has been spoiled, and sorting out the good will take time
      - what there is will be awkward to get at
    fact supply, feared:
      - there is very little, and with care you can keep clear of it
    fact alive:
      - only just, and it will not stay so without help
      - it has been a near thing, and has left its mark
    fact same:
      - one detail differs, and somebody must have had a reason to change it
      - the evidence for it is slight, and could easily be lost
      - you could not prove it to anybody else without something more
    fact guilty:
      - somebody else applied the pressure, and is the one to go after
      - you have nothing yet that would stand up as proof
      - things went much further than was ever intended, and there is real remorse
    fact well:
      - it was a very near thing, and the fright has not worn off
      - you cannot count on its lasting
      - something that mattered has been lost along the way
    fact sensor:
      - it has a blind spot, if you move slowly enough
      - it is badly fitted, and a few minutes' work would disable it
      - nobody is paying it much attention, so any response will be slow
    fact creatures:
      - they are keeping their distance for now
      - there is only one, and it is in a poor way
    fact anyone:
      - there is only one, who is paying you no attention yet
      - they will not be there for long
      - there is only one, who is in no hurry to be known
      - there is only one, and much the worse for wear
    fact role:
      - there is only one, and not at all what you had pictured
      - there is only one, who is taken up with something else for now
      - the chance to make anything of that will not last
    fact guarded:
      - the watch is slack, and there is a gap in it every few minutes
      - the guard is thin, and not paying much attention
      - one side has been left uncovered
    fact suits:
      - only just, with nothing to spare for mistakes
      - only if everything that is not essential is left out
    fact missing:
      - there are marks to show which way it went
      - it went only lately, so the trail is fresh
    fact written:
      - that part is blurred, and could be read two ways
      - it was added later than the rest, by somebody else
      - the detail that you most want has been left out
    fact tainted:
      - the dose is a weak one, so it may have been meant as a warning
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
      - it is meant to drive you off more than to finish you
      - the first rush is wild, and leaves an opening
      - "you have the better ground => condition Scene: The Better Ground"
      - you still have room to give ground
      - there is more fear than fury in it
      - it comes a moment later than it should have, and you are ready
    deed attack, target beast:
      - it is guarding something, and will not go far from it
    deed help:
      - it goes only so far, and the hardest part is left to you
      - the help is slow in coming
    deed help, not target beast:
      - something will be expected of you for it later
      - it is given on terms that you would not have chosen
    deed agree:
      - you get about half of what you wanted
      - only after a long hesitation
    deed agree, not target beast:
      - there is one condition, and it is not a small one
      - it is plainly against the grain, and could be taken back
      - it must be done in a way that you would not have chosen
      - it will not hold for long, so you must make use of it now
    deed leave:
      - not very far
      - something is left behind in the going
      - it is slow enough that there is still time to say or do one thing
    deed stop:
      - it is only for a moment, and then the choice is yours again
      - it comes a little too late
      - it is half-hearted, and a bold move could still change things
    deed find, not feared:
      - it takes longer than you could spare
      - you get only a moment before you lose it again
      - only faintly, and you cannot be quite sure of it
      - you get only part of what you were after
    deed find, feared:
      - it is still a good way off
      - you have a moment to decide what to do about it
    deed manage, not feared:
      - it takes twice as long as it should
      - only just, with nothing in reserve
      - you have to give something up to do it
      - it leaves you badly placed for what comes next
      - it takes all your attention, and you miss what is going on around you
    deed, not target beast or target machine:
      - it is half-hearted, and the right word could still change things
      - the reason is not the one that you suppose
      - it is done reluctantly, and that shows
      - there are second thoughts, which you could work on
    deed, target beast or target machine:
      - it is uncertain, and the least distraction could change it
    deed betray:
      - it is under threat, and lifting the threat could undo it
      - the thing that matters most has been held back
      - you have been left one way out, on purpose
    deed arrive:
      - it is later than it should have been, and some of the point is lost
      - it may not be for long, so whatever is to be done must be done quickly
      - it is not quite in the way that you had expected
    deed follow:
      - only at a distance, and the gap is not closing
      - it is slow going, and the trail could easily be lost
    deed tell:
      - one part is carefully left out
      - it comes out in pieces, and you must fit them together
      - it is slanted to make the teller look good
    deed reply:
      - only after a long wait
      - the answer is very short, and leaves out what you most wanted
      - the answer breaks off just as it gets to the point
    deed listen:
      - only the last part has been caught, and it has been misunderstood
      - it will go no further for now
      - it has been too faint for any names to be made out
    mind believe:
      - only until there is a chance to check
      - a doubt remains, and could grow
      - it takes a while to sink in
    mind believe, not target beast:
      - some proof will be wanted before long
      - it would not take much to shake that
      - only the main point, and not the rest
      - one detail has been noted as odd
    mind suspect:
      - it is only a feeling, with nothing to back it
      - the suspicion is of the wrong thing
      - it has been kept private so far
      - one good explanation would settle it
      - the suspicion has not settled on any one thing yet
    mind lying:
      - only about one detail
      - it is to protect somebody else
      - it is out of fear, with no malice in it
      - most of the story is true
      - you cannot prove it
      - you cannot tell which part is false
      - it is not for the reason that you suppose
      - it is done badly, and with no pleasure
      - a little pressure would bring out the truth
    mind honest:
      - one awkward fact is being kept back
      - only as far as it is safe to be
      - it is honestly meant, and wrong on one point that matters
    mind like:
      - it would not take much to spoil it
      - you would never know it from the outside
      - not enough to take any risk for
      - something else comes first
      - it is mixed with a doubt that has not been spoken
    mind angry:
      - it could still be talked down
      - it is being held in, for now
      - it is mostly fright
      - part of the cause is something else
      - the right gesture would go a long way to ease it
    mind afraid:
      - it is under control, for now
      - the cause is not only what you think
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
      - what you know may be out of date
      - you would not swear to the details
      - the one detail that you need will not come
      - it takes a long while to come back to you
      - two details will not fit together
    mind seen:
      - only for a moment, so the details are not to be trusted
      - it was not understood at the time, and it will take the right question to bring it out
      - there is some reason for not wanting to admit it
    mind know:
      - only part of it, and not the part that matters most
      - one important detail is wrong
      - it is not certain knowledge, and could be shaken
    mind know, target machine:
      - the record is damaged just where it matters
    mind want:
      - something else is wanted more, and it cannot be both
      - not at any price, and the price is not yet clear
    mind:
      - it is kept well hidden, and will not be shown willingly
      - it comes from something that happened before, and has little to do with the present
      - it is not settled, and what you do next could shake it
    mind skill:
      - only a little, and anything hard will be too much
      - it is slow work, and there will be mistakes
    mind think:
      - there is a nagging doubt, and one more odd detail would change it
      - it has not been said to anybody yet, so there is time to shape it
    mind hiding:
      - it is to protect somebody else, and not to harm you
      - it is less than you fear, and is hidden out of shame

# "No, but": it is not so, yet something close to it is.
lining:
  rows:
    - you find out before anything has been staked on it
    - it is a near thing, and you can see what makes the difference
    - you get a clear hint of what is so instead
    - it is not as far from it as it might be, which gives you something to work with
    - in finding out you notice one detail that is worth following up
    - you are left with one fewer possibility, and a better idea of where to look
  when:
    fact sign:
      - you can at least rule this spot out
      - one small thing is out of place, and you cannot yet say why
      - one corner remains that you have not tried
      - you can think of one other place where it might show
      - "you notice a good spot to watch from => condition Scene: A Place to Watch From"
    fact sign, outdoors, not space:
      - there is softer ground ahead, where anything passing must have left a print
    fact sign, indoors:
      - one piece of furniture stands a little out of its usual place
      - something has been moved and put back not quite straight
      - one patch is much cleaner than the rest, as if wiped
    fact barrier:
      - you will not get past without leaving some sign of it
      - it could be made so in a moment
    fact barrier, object door:
      - it sticks, and will groan when it moves
      - something on the far side stops it halfway
      - it could easily shut behind you
      - it is stiff, slow going all the same
      - it was until lately, and somebody forced a way => thread Who forced a way in ahead of me?
      - it is heavy going, and will not be quick
    fact barrier, object container:
      - the lid is jammed, and will need prising
    fact barrier, not object container, not object device:
      - you cannot get past quietly
      - somebody has been through ahead of you
      - there is another obstacle a little further on
      - you will be in full view as you go
    fact open, not feared:
      - it is not as firmly closed as it looks
      - one side has been neglected, and is weaker
      - patient work would do it
    fact open, object door:
      - it is loose in its frame, and could be worked free
      - you can hear a little of what lies on the other side
    fact open, not feared, object door:
      - there is a gap big enough to see through
      - one hard, loud shove might do it
      - it would hold up anybody else just as much
      - only one small thing is holding it
    fact open, not feared, not object container, not object device:
      - there is another way, a little further along
      - scuff marks show where somebody else found a way past
    fact danger:
      - it would not take much to make it so
      - making sure costs you time
      - you notice something else that looks less safe
      - it would take only a little bad luck to change that
      - it looks so like it that you cannot bring yourself to relax
    fact safe:
      - you can see what would make it safer
      - you would get a moment's warning
      - the risk is small, and care would make it smaller
    fact weather:
      - it is on its way, and you have only a little time
      - the sky on one side looks very bad
      - the wind is getting up
      - you can see it, some miles off
      - the air is heavy with the threat of it
    fact dark:
      - it is dimmer than it was a few minutes ago
      - the light is poor, and plays tricks with distance
      - there are patches of deep shadow to keep to
      - the light does not reach far in
      - the light will not last
    fact broken:
      - it will be, with any more rough use
      - somebody has had a good try at it
      - it is a near thing, and there is a crack to show for it
    fact broken, object device or object vehicle:
      - something has worked loose and needs putting back
      - it is badly worn, and complains at every touch
    fact dead:
      - it is a close thing, and could still go the other way
      - it would be easy to think so
      - there has been real harm, which will be slow to mend
      - without help that could change
    fact hurt:
      - it was a very near thing
    fact armed:
      - there is something within reach that would serve
      - that could change in a moment
      - there is no sign of fear, weapon or no
    fact asleep:
      - a little more quiet would do it
      - attention is wandering badly
    fact awake:
      - a touch would be enough to change that
      - waking is not far off
      - the sleep is light and restless
    fact alone:
      - there is only one other, who is paying no attention
      - the company may not stay long
      - the company is too far off to overhear
      - the company could be drawn away
      - the company is taken up with something else
    fact have:
      - you have something that would do at a pinch
      - you have a good idea how to come by it
      - you have part of what you need
    fact have, object:
      - you could rig something up in its place
    fact near, feared:
      - the gap is closing
      - it is not as far off as you would like
    fact near, not feared, not target:
      - the way there is easy
      - you know of a short cut
      - you are at least heading the right way
      - you have a fair idea how far it is
    fact intime:
      - it is so close that a short cut might still do it
      - there is time for the part that matters most
      - it is not quite the last chance
      - something may yet hold things up
      - you can still see how it turns out, and learn from that
    fact valuable, not feared, object:
      - it looks good enough to fool most people
      - it means a great deal to somebody
      - it is useful, whatever it would fetch
      - one small part of it is worth keeping
    fact low:
      - it will be before long, at this rate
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
      - what shows that also hints at the truth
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
      - it is close enough to that for you to see why you wondered
      - finding that out turns up one small fact that is worth following
      - it is close enough to the truth to put you on the right track
    fact, feared:
      - it is too near the mark for you to put it out of your mind
    fact works:
      - the fault is a small one, and could be put right
      - it gives one brief sign of life, so it is not past saving
      - only one part has failed, and something else might stand in for it
    fact sound:
      - the greater part of it is still good, and could be put to use
      - the damage is all in one place, and could be patched
      - something useful can be saved from it, if you are quick
    fact fits:
      - it is so close that a little work on it would do the trick
      - the try shows you exactly what size and shape you need
    fact loaded:
      - it could be, quickly, by anybody with the means
      - nobody could tell that by looking, so it would do for a bluff
    fact fake:
      - it looks doubtful enough that you will have trouble getting it accepted
      - one small part has been altered, by a later hand
    fact exists:
      - you cannot quite rule it out, and can think of one more way to check
    fact exists, not feared:
      - you come on a hint of the next best thing
      - you notice something else in looking, which might come to much the same
    fact exists, object door, not feared:
      - there is a gap that you might squeeze through
    fact exists, object document, not feared:
      - somebody has scribbled a few words that point the same way
    fact exists, object food, not feared:
      - there are the makings of a meal, if you have the time
    fact exists, object weapon, not feared:
      - there is something heavy that fits the hand
    fact exists, object place, not feared:
      - there are signs of one further on
    fact exists, object, not feared:
      - you have a good idea what would do instead
    fact exists, feared:
      - there may be before long, so you had better not count on it
      - making sure costs you time that you needed
    fact supply, not feared:
      - you can guess where some might still be had
      - there is a poorer substitute, which would do for a short while
    fact supply, feared:
      - there was until lately, and there may be again
    fact alive:
      - the end was quick, and you can work out how it came
    fact same:
      - there is a link all the same, at one remove, which you could follow up
      - the likeness is close enough to be worth explaining
      - ruling that out leaves far fewer possibilities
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
      - you cannot be sure of what lies further on
    fact anyone:
      - there are signs that somebody has been, and not long ago
      - somebody could turn up at any time
      - something has been left that tells you who was last there
    fact role:
      - you have a good idea where one would be found
      - that could change, depending on how long you stay
    fact guarded:
      - somebody may come by to check from time to time
      - it is not as easy to get at as that makes it sound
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
      - there is something odd about it, which is harmless and still needs explaining
      - somebody did have the chance, and may not pass it up again
    deed notice:
      - one careless move would change that
      - it is a very near thing
      - the next small sound could change that
    deed notice, crowd:
      - somebody else in the crowd does, and says nothing yet
    deed attack:
      - one wrong move would change that
      - you are being sized up
      - it may only be put off until the odds are better
      - you will not be allowed any closer
      - "the stand-off cannot last long => condition Scene: Stand-Off"
    deed help:
      - it is not from ill will, and could still change
    deed help, not target beast:
      - you get a hint of what else you might try
      - you get a word of advice that makes it easier
      - the right reason could change that
      - some smaller favour is still possible
    deed agree:
      - a smaller request would be granted
      - there are no hard feelings
      - some proof of good faith would change things
    deed agree, not target beast:
      - you get a counter-offer worth thinking about
      - you learn what the real objection is
      - the matter is not closed, and you may ask again
      - you get a hint of another way to get what you want
    deed leave:
      - the signs are that it will not be long
      - it would take only a small push
    deed stop:
      - you are watched all the way
      - it does not pass unremarked
    deed find, not feared:
      - you pick up a hint of where to try next
      - you are close, and one more try might do it
      - another angle would give you a better chance
    deed find, feared:
      - you cannot shake the feeling that you have missed something
    deed manage, not feared:
      - you can see just what you would need
      - you come close, and can tell what was missing
      - you find that out before it has cost you anything
      - there is a harder way that might work
      - you manage a useful part of it
      - with the right help you could
      - you lose nothing by trying
      - a better moment may come
      - you notice another way to the same end
    deed, not target beast or target machine:
      - it comes close to that, and one more push might do it
      - something is holding it back, and you can guess what
      - the thought has been there, and it shows
    deed, target beast or target machine:
      - the right prompt could change that
    deed betray:
      - the temptation is there, and has not gone away
      - it is a near thing, and a little more pressure would change the answer
      - something has slipped out by accident, and may yet be pieced together
    deed arrive:
      - it may be only a delay
      - "the wait gives you a chance to get ready => condition Scene: Time to Spare"
    deed follow:
      - the trail could still be picked up later
    deed tell:
      - one small detail slips out all the same
      - you can tell what sort of thing is being kept back
      - the silence is to protect something, and you can guess what
    deed reply:
      - there is a moment when it seems about to come, and a second try might get it
      - you cannot be sure that you went unheard, and an answer may yet come
    deed listen:
      - it would take only one raised voice to change that
      - it has been noticed that something is being kept quiet
    mind believe:
      - a part of it has gone home
      - a doubt has been planted, and will grow
    mind believe, not target beast:
      - one piece of proof would be enough
      - it is not dismissed out of hand
      - you can tell which part was the sticking point
      - it might be, if it were put another way
    mind suspect:
      - one more slip would do it
      - one odd detail has been noticed, and not yet understood
      - that could change as soon as there is time to think
    mind suspect, not target beast:
      - the right question would lead straight there
    mind lying:
      - something is being left out
      - it is true only in the narrowest sense
      - the story has grown in the telling
      - one detail is honestly mistaken
      - the words have been chosen very carefully
      - it is only one side of the story
      - it is honestly believed, which does not make it so
    mind honest:
      - there is no malice in it
      - you can tell which part not to trust
      - there is a grain of truth to work from
      - on the point that matters most to you, it makes little difference
    mind like:
      - there is some respect, at least
      - there is no dislike in it, either
      - it could grow, given time
      - one kind act would go a long way
    mind angry:
      - patience is wearing thin
      - one more thing would do it
      - there is a coolness that was not there before
    mind afraid:
      - one more shock would do it
      - that may be only because it has not sunk in
      - the calm is costing some effort
      - something else is causing real worry
    mind recognise:
      - something seems familiar, and it will nag
      - it may come back later
      - one reminder would be enough
    mind recall:
      - you have an idea who might
      - you can think how to find out
      - it is on the tip of your tongue, and a reminder would bring it
      - you know of something very like it
      - one scrap seems familiar, though you cannot place it
    mind seen:
      - there was something else at about the right time that may bear on it
      - there is a fair guess to be had, from what was noticed
    mind know:
      - one more hint would be enough
    mind want:
      - something close to it would be welcome, and you can tell what
      - the right approach could still wake the wish
    mind:
      - it would not take much to tip it, and you can guess what
      - the matter is not closed, and what you do next will count
    mind skill:
      - there is a knack for it, and a little teaching would go a long way
    mind think:
      - the idea has come up, and one more hint would make it stick

# "Yes, and": it is so, and more so.
bonus:
  rows:
    - you know it early enough to decide what to do about it
    - there is no room for doubt, so you can act on it at once
    - it explains something that had been puzzling you, and shows where to look next
    - it goes further than you had supposed, and changes what you must do next
    - it settles a second question along with the first
    - one detail of it shows you plainly what comes next
  when:
    fact sign:
      - the traces are clear enough to tell you how old they are
      - "the traces show plainly which way to go next => condition Scene: A Clear Trail"
      - one mark is so unusual that you would know it anywhere
      - you can read the order in which it all happened
      - whatever left the traces hid nothing
      - the marks lead to a spot that you would never have thought to check
      - something small was dropped close by, and you could know its owner by it
    fact sign, outdoors, not space:
      - one clear print in soft ground gives you size, weight and direction
    fact sign, indoors:
      - scuffs on the floor lead straight to one particular spot
    fact barrier:
      - there is a second barrier behind the first
      - it is much more thorough than it first looks
      - "any attempt to get past will be heard a long way off => condition Scene: Every Sound Carries"
      - there is no weak spot that you can see
      - the first try at getting past only shows how solid it is
      - getting past will be long, hard work, if it can be done at all
    fact barrier, object container:
      - whatever is inside is heavy, and shifts when you tilt it
      - the seams have been sealed as well
    fact barrier, object door:
      - something heavy has been dragged against it on the far side
      - it has been rigged to make a noise if anybody tries it
      - you can hear something just beyond it
      - it fits so tightly that there is nothing to get a grip on
    fact barrier, not object container, not object device:
      - the obvious way round has been closed too
    fact barrier, not alone:
      - you cannot work at it for long without being noticed
    fact open, not feared:
      - it looks set to stay that way
    fact open, object door:
      - it swings at a touch, without a sound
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
      - it is more pressing than you had thought
      - there is a second danger, hidden behind the obvious one
      - there are signs of what it can do
      - the danger is growing
      - "the smallest slip will be enough => condition Scene: No Room for Error"
      - it would strike with no warning at all
    fact danger, object place or object water:
      - there is no way round it
      - backing away is now as risky as going on
      - it reaches much further than it seems to
    fact safe:
      - it looks set to stay so
      - the margin is wider than you had hoped
      - you can be sure of it, and save yourself the usual precautions
      - the signs are clear enough for anybody to trust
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
      - it is not going to get lighter by itself any time soon
      - any light that you show will be seen a long way off
      - every small sound seems twice as loud
      - "the shadows are deep enough to hide anybody => condition Scene: Deep Shadow"
      - you will have to go by touch
    fact broken:
      - it is past all mending
      - the damage goes deeper than it shows
      - any more use will make it worse
      - it has taken something else with it
    fact broken, object device or object vehicle:
      - the part that matters most is missing altogether
    fact alive, not feared:
      - the worst of the danger has passed
    fact alive:
      - there is far more strength left than you had any reason to expect
    fact dead:
      - there was never anything that could have been done
      - the signs show plainly how it came about
      - there is no room for doubt at all
      - the cause is plain, and may still be a danger
      - it leaves something unfinished
    fact hurt:
      - it is worse than it looks
      - it needs seeing to at once
      - any hard effort will make it worse
      - it will be slow to mend
      - it is getting steadily worse
    fact armed:
      - the weapon is ready to hand
      - there is a second weapon, better hidden
      - it is a far better weapon than you expected
      - the weapon has seen plenty of use
    fact asleep:
      - it would take a real din to change that
      - it will be a good while before that changes
      - small noises make no difference at all
    fact awake:
      - there will be no sleep for a good while yet
      - nothing will get past unheard
    fact alone:
      - "nobody else is within earshot => condition Scene: Nobody in Earshot"
      - nobody is expected, so there is no hurry
      - anybody coming would be heard a long way off
      - there is no sign that anybody else has been near
    fact have:
      - you have some to spare
      - it has come through everything without harm
    fact have, object:
      - it is right to hand
      - it is in better shape than you remembered
      - it is exactly right for the job
    fact near:
      - it is much closer than you thought
      - you can tell exactly which way
      - there is nothing in between
    fact near, not feared, not target:
      - the way there is straight and easy
    fact near, not feared:
      - it will take hardly any time to get there
    fact intime:
      - "there is time to spare for getting ready => condition Scene: Time to Spare"
      - there is a clear margin, if you go straight to it
      - there is time for a second try, if you need one
      - there is time for one small thing more as well
      - you have twice as long as you thought
    fact valuable:
      - it is worth several times your first guess
      - you know just who would want it
    fact valuable, object:
      - it is the only one of its kind
      - it would be easy to sell anywhere
      - it is in far better order than such things usually are
    fact low:
      - there is almost nothing left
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
      - it is better evidence than you had thought
    fact leads:
      - it is much shorter than you expected
      - it comes out at the very spot that you would have picked
      - there is nothing in the way from end to end
    fact empty:
      - it has been so for some time
      - there is not a trace of what it used to hold
    fact route:
      - it is shorter than you would have guessed
      - it looks as if nobody else knows of it
      - it starts closer to hand than you thought
    fact trading:
      - it will stay open until late
      - you have the place almost to yourself
    fact:
      - it goes further than you had supposed, and you will have to reckon with that
      - there is no mistaking it, so you can act on it at once
      - one telling detail gives away how that came about
    fact, feared:
      - it is worse than you had pictured, and you have very little time to react
    fact works:
      - it is in better order than it looks
      - it works first time, and shows no sign of faltering
      - it can do rather more than you knew
    fact sound:
      - it is in better shape than it looks, and will stand far worse than this
      - it is soundest just where you need it to be
      - it needs no attention from you at all
    fact fits:
      - it fits so exactly that the two might have been made together
      - it goes home at the first try, with no noise and no time lost
    fact loaded:
      - it is full, and ready to go off at a touch
      - there is enough spare to load it twice over
    fact fake:
      - the flaw that gives it away also hints at who was behind it
      - it was made with care, to send somebody the wrong way
    fact exists:
      - there is more to it than you expected, and it is worth a closer look
      - you are quite sure of it, and can act on it straight away
      - there is no mistaking it, and it points you to what to try next
    fact exists, feared:
      - it is even worse for you than you had pictured, and hard to do anything about
      - it is further along than you would have guessed
    fact supply, not feared:
      - there is more than you need, and all in good condition
      - there is plenty, and it is easy to get at
    fact supply, feared:
      - there is far more than you had bargained for
    fact same:
      - one small detail puts it beyond doubt, and would convince anybody
      - the link goes back further than you thought
      - that ties together two things that you had kept apart
    fact guilty:
      - it goes further than the one deed that you know of
      - there is proof, if you can get to it first
      - it was no sudden impulse
    fact well:
      - there is not a scratch to show for it, and no need to lose time over it
    fact sensor:
      - there is a second one covering the first
      - any tampering will set it off, and the response will be quick
    fact creatures:
      - there are more than you would have guessed
      - they are much closer than you thought
    fact anyone:
      - there are <1d3+1> of them
      - they have been there some time, and are settled in
      - you can tell just where they are
      - they are already aware of you
    fact role:
      - it is somebody who knows the work thoroughly
      - you do not have to look far
    fact guarded:
      - the watch is much closer than you had allowed for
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
      - it is meant in deadly earnest
      - it comes from the side that you were not watching
      - there is no time to get anything ready
    deed help:
      - nothing is wanted in return
      - it is given with a will, and at once
      - you get more than you asked for
    deed help, not target beast:
      - the help comes at once, with no questions asked
    deed agree:
      - it is settled on the spot
      - there is no sign of any second thoughts
      - it turns out to suit you both
    deed agree, not target beast:
      - the terms are better than you would have dared to ask
      - there are no conditions at all
    deed leave:
      - it is at once, with no looking back
      - it is too quick for anything to be said or done about it
    deed stop:
      - it is done so firmly that arguing would be useless
      - it will take more than words to get past
      - it happens sooner than you were ready for
    deed find, not feared:
      - it takes no time at all
      - you can make out every detail
      - it is plainer than you had dared to hope
      - you would know it again anywhere
    deed find, feared:
      - it is much closer than you would like
      - there is no mistaking it, much as you would like to
    deed manage, not feared:
      - it is quicker than you had feared
      - it is easier than it looked
      - it leaves you well placed for what comes next
      - it costs you nothing at all
      - you have something left in reserve afterwards
      - it goes so easily that you have time and attention left for something else
    deed, not target beast or target machine:
      - it is done wholeheartedly, with no sign of second thoughts
      - no secret is made of it
      - it goes further than you expected, and there is more to come
    deed, target beast or target machine:
      - it is more marked than you expected, and there is no mistaking it
    deed betray:
      - it was planned from the start, and the next move is already under way
      - somebody else whom you would not have suspected is in on it too
      - the way out that had been kept in reserve is known as well
    deed arrive:
      - it is sooner than you expected, and before you are ready
    deed follow:
      - there is no sign of any slackening
      - it will go on for as long as it takes
    deed tell:
      - it all comes out, in full detail
      - something else comes out that nobody had thought to ask about
      - it is told so plainly that you cannot doubt it
    deed reply:
      - the answer comes at once
      - the answer tells you more than you had asked
      - the answer calls for something from you in return
    deed listen:
      - every word has been heard, from the very beginning
      - what was heard has been fully understood
      - what was heard will not be forgotten
    mind believe:
      - there is not a shadow of doubt
      - it would take hard proof to shake that now
      - it is taken more seriously than you expected
    mind believe, not target beast:
      - it is already being treated as settled fact
      - no more questions are asked
      - the next thing said will be believed too
    mind suspect:
      - it is very close to certainty
      - every move is being watched
    mind suspect, not target beast:
      - the suspicion is not new, and has been growing
      - a small test is being prepared
    mind lying:
      - it is to cover something much bigger
      - it is not the first lie, either
      - the story has been rehearsed
      - you can tell exactly which part is false
      - the truth is very nearly the opposite
      - it is meant to send you the wrong way
      - you have caught the habit that gives it away, and will know it again
      - there is a second lie ready behind it
      - it would be easy to prove
    mind honest:
      - nothing is being held back
      - every word would stand up to checking
      - you get a warning that you had not asked for
      - that goes for everything so far
    mind like:
      - it goes deeper than it shows
      - it has been growing for longer than you knew
      - there is no attempt to hide the fondness
      - it would survive a good deal of disappointment
    mind angry:
      - "it is about to boil over => condition Scene: Tempers High"
      - it runs deeper than you had thought
      - it will not be forgotten
      - it colours everything that is said or done now
      - trying to smooth it over will make it worse
    mind afraid:
      - it is close to panic
      - there is good reason, and you do not know all of it
      - the fear is catching
      - it is getting worse with every moment
    mind recognise:
      - it is instant, and certain
      - the when and where come back as well
      - it shows, plainly enough for anybody to see
      - it brings strong feeling with it
      - no disguise or denial will help now
    mind recall:
      - it comes back to you in every detail
      - you remember something else that bears on it
      - you are sure enough of it to act on it
      - you can see how it bears on what is in front of you
      - one detail stands out that meant nothing to you before
    mind seen:
      - it is remembered exactly, with the time and the place
      - there was one more detail, which you knew nothing about
      - its meaning has not been missed, either
    mind know:
      - it is known in detail, down to something that you did not know yourself
    mind want:
      - it is wanted badly enough to take a risk for
    mind:
      - it goes deeper than it shows, and will be acted on
      - it shows so plainly that you can count on it
      - there is more behind it than you have yet seen
    mind skill:
      - it is done far better than you expected, and there is a story behind that
      - it is second nature, and takes no effort at all
    mind think:
      - no argument is likely to shift that view
    mind hiding:
      - it bears directly on what you are after

# "No, and": it is not so, and far from it.
worse:
  rows:
    - it is so clearly otherwise that there is no point in waiting for it to change
    - whatever made you wonder has some other cause
    - the truth is further from it than you would have guessed
    - you will have to think again about what comes next
    - that rules out the next most likely thing as well
    - there is no room for doubt, and you must go on from there
  when:
    fact sign, not feared:
      - there is nothing to suggest where else to look, either
      - nothing has been disturbed here for a very long time
      - you may have been looking in the wrong place from the start
      - the one mark that looked hopeful proves to be nothing
      - anything there was has been scoured away past recovering
      - the search eats up time that you needed
      - the last sign that you trusted now looks doubtful too
    fact sign, outdoors, not space:
      - there is little hope of any further on, either
      - the ground is too hard to take a mark for a long way round
    fact sign, indoors:
      - there is nothing in the rest of the place, either
    fact sign, feared:
      - there is not the faintest mark, however closely you look
    fact barrier:
      - it looks as if nobody ever thought it worth the trouble
    fact barrier, object door:
      - it is standing a little ajar
      - the means of securing it have been left on your side
      - you can close the way behind you if you like
      - it moves at a touch, without a sound
      - there is nothing in the way just beyond it, either
    fact barrier, object container:
      - the lid lifts at a touch
    fact barrier, not object container, not object device:
      - there is nothing to stop you beyond it, either
      - you can slip past in perfect silence
      - you need leave no trace of passing
      - "you can come and go as often as you please => condition Scene: An Open Way"
      - you get a good view of what lies beyond before you commit yourself
    fact open, not feared:
      - it is not going to be, unless somebody makes it
      - there is no quick way past it, and forcing one would be heard
    fact open, object door:
      - it has been braced from the far side
      - something beyond it goes quiet when you try it
    fact open, not feared, object door:
      - it does not so much as rattle when you try it
      - it is much stronger than it looks
      - trying it makes a noise that carries
    fact open, not feared, not object container, not object device:
      - the obvious way round is shut too
      - you can make out another obstacle beyond it
    fact danger:
      - you can drop your precautions on that score
      - there is no sign that there ever was any danger in it
      - what looked suspicious has a harmless explanation, plain once you see it
    fact danger, object place or object door:
      - the same goes for what lies just beyond
      - you would see any trouble coming a long way off
      - the signs are plain enough that you need not test it
    fact safe:
      - the danger is not where you were looking for it
      - there is no easy way to make it so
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
      - it was not even as close as it looked
    fact hurt:
      - there is not the least sign of anything wrong
      - there is no cause to worry about it again
    fact armed:
      - there is nothing within reach that would serve, either
      - there is nothing hidden away, either
    fact asleep:
      - there is no chance of it for a good while
      - "the least sound will be noticed => condition Scene: Every Sound Carries"
    fact awake:
      - you could shout and get no answer
      - it will be a good while yet
    fact alone:
      - the company is closer than you thought
      - the company is wide awake, and paying attention
      - the company has been there the whole time
      - the company is there to stay
      - the company is already aware of you
    fact have:
      - something else that you were counting on is missing too
      - there is no easy way to come by it here
      - you have nothing that would do instead
    fact have, object:
      - you cannot think when you last saw such a thing
      - you waste precious time making sure
    fact near, not feared:
      - it is twice as far as you thought
      - it will take far longer to reach than you can spare
    fact near, feared:
      - the gap is widening
      - you have far more time than you thought
    fact near, not feared, not target:
      - the way there is not even clear
      - the way there is hard from start to finish
      - the direct way is cut
    fact intime:
      - it is not even close
      - you have less time for the next thing, too
      - there will be no second chance
      - things are moving faster than anybody thought
    fact valuable:
      - it is not worth another minute of your time
    fact valuable, object:
      - it is a cheap copy, and an obvious one
      - you could not give it away
      - it is more trouble to keep than it is worth
      - it only looks the part from a distance
    fact low:
      - there is more left than you thought
      - it will last well beyond your need
      - you turn out to have a reserve as well
    fact growing:
      - it is going the other way, and quickly
      - it is settling, and shows no sign of starting again
      - if anything, there is less than before
    fact enough, not feared:
      - it is not even half of what is needed
      - there is no making up the difference here
      - the need is greater than you had reckoned, too
    fact genuine:
      - it is not even a near likeness
      - that puts in doubt whatever came with it
      - it is meant to mislead
    fact leads:
      - it takes you the opposite way
      - it comes to a dead end, a long way on
      - it bends back to where you started
    fact empty:
      - it is as full as it could be
      - there is far more there than you bargained for
    fact route:
      - you waste precious time on one that proves a dead end
      - looking for one has used up time that you needed
      - the one that looked likeliest is closed for good
    fact trading:
      - it has been shut for days, by the look of it
      - a notice says that it will not be opening again
    fact:
      - whatever made you wonder has some other explanation
      - it is so plainly otherwise that you need not ask again
    fact, feared:
      - you can stop worrying about that, and give your whole mind to the next thing
    fact, not feared:
      - there is no sign of that changing, so you must go on without counting on it
    fact works:
      - the fault is in the part that matters most
      - it is past mending, and good only for spares
      - trying it only does more damage
    fact sound:
      - it is past all mending, and you will have to manage without
      - it has taken something else with it that you were counting on
      - the damage goes much further than you could see at first
    fact fits:
      - it sticks halfway, and getting it free does some damage
      - it is not even the right kind, so you must start looking all over again
    fact loaded:
      - there is nothing to load it with anywhere near
      - it is in no state to be fired, even if it were
    fact fake:
      - one detail proves it genuine past all argument
      - it is a better example than you had supposed
    fact exists:
      - there is no sign that there ever was, so you can stop looking
      - there is nothing like it either, so you must think of something else
    fact exists, object, not feared:
      - you lose time in making sure, and must now think of another way
      - nothing here would do in its place, either
    fact exists, feared:
      - you can be quite sure of that, and drop your precautions
      - nothing else of the kind is there to trouble you, either
    fact supply, not feared:
      - there is nothing that would do in its place, either
      - you turn everything over to make sure, and lose time that you needed
    fact supply, feared:
      - there is no trace that there ever was, so you can drop your precautions
    fact alive:
      - there was never anything that you could have done
      - whatever was left undone now falls to somebody else
    fact same:
      - the differences are plain once you look, and you must start again from them
      - there is no connection at all, and the real answer lies somewhere that you have not looked
    fact guilty:
      - what pointed that way has quite another explanation
      - there is proof of that which nobody could shake
    fact well:
      - every minute without help makes it worse
      - it is worse than it first looks
    fact sensor:
      - nothing else is keeping watch there either, so you can take your time
      - there is no sign that there ever was one
    fact creatures:
      - there is no trace of any, near or far
      - there have been none for a long time, by the signs
    fact anyone:
      - there is no sign that anybody has been, either
      - nobody is likely to come, either
    fact role:
      - there is nobody of the kind anywhere within reach
    fact role, not feared:
      - you will have to manage without anybody of the kind
    fact guarded:
      - nobody is near enough to interfere
      - "the way beyond has been left unwatched as well => condition Scene: An Open Way"
    fact suits:
      - it is not even close, and trying would only do damage
      - it falls far short, and nothing else to hand is any better
    fact missing:
      - it is exactly where it should be, and has not been touched
      - it has come to no harm at all
    fact written:
      - there is something quite different there instead, which raises a new question
      - nothing there bears on it at all, so you will need another source
    fact tainted:
      - nobody has been near it, so any danger lies somewhere else
      - you can be quite sure of that, and must look elsewhere
    deed notice:
      - something else has all of the attention just now
      - there is not a trace left to find later
      - "the way ahead is left wide open => condition Scene: Nobody Looking"
      - you have a clear chance to make your next move
    deed notice, crowd:
      - a commotion across the crowd draws every eye
    deed attack:
      - you are given more room than you expected
      - there is no sign that any is coming
      - some of the tension goes out of the moment
      - the next move is left entirely to you
      - the moment passes, and the next move is yours to choose
    deed attack, target beast:
      - it draws off, and leaves you room
    deed help:
      - it is no use asking again
      - you have lost time that you needed
      - you have given away how badly you need it
      - you are left to manage it as best you can
    deed agree, not target beast:
      - the matter is closed for good
      - you are worse placed than before you asked
      - anything else that you ask will be harder to get now
      - you get a demand in return
      - the refusal is flat, and no reason is given
      - asking has given real offence
    deed leave:
      - it will take a great deal to change that
    deed stop:
      - nothing else is going to get in the way, either
      - there is not even a moment's check
    deed find, not feared:
      - you lose a lot of time in trying
      - there is nothing to suggest where else to try
    deed find, feared:
      - you can be quite sure that there is nothing
    deed manage, not feared:
      - trying only makes it harder
      - you lose precious time finding that out
      - you end up worse placed than when you began
      - no easier way offers itself, either
      - it is far beyond you, and you can see that now
      - you will have to think of something else altogether
    deed, not target beast or target machine:
      - a quite different course has been settled on
      - there is a strong reason against it, which you have yet to learn
    deed betray:
      - the very idea would be taken as an insult
      - keeping faith is coming at a real cost, and there has been no word of complaint
      - that loyalty would hold under far worse, and you can plan on it
    deed arrive:
      - there is no sign of why, or of when that might change
    deed follow:
      - there is no sign of any attempt to
    deed tell:
      - the subject is closed, and pressing will only close it tighter
      - you will have to find it out some other way
    deed reply:
      - trying again gets you nothing either, and you will have to find another way to get through
      - the silence goes on until there is no point in waiting
    deed listen:
      - "you can speak freely for a good while yet => condition Scene: Nobody in Earshot"
      - something else is taking up all the attention, and would cover any noise
    mind believe, not target beast:
      - anything more that is said will be doubted too
      - it is taken as an insult
      - the disbelief is plain to see
      - even proof would be taken for a trick now
      - pressing the point will only harden that
    mind suspect:
      - the attention is on something else altogether
      - there is not the least sign of unease
    mind suspect, not target beast:
      - the idea would seem laughable
    mind lying:
      - the truth is even stronger than it was put
      - it can be checked, and it will hold
      - telling it took some courage
      - there is more to come, if you ask
      - you will have to rethink whatever made you doubt it
      - nothing has been left out
      - it is told even though it does the teller no credit
      - every detail hangs together
    mind honest:
      - it has been an act from the start
      - there is a purpose behind it that you have not seen yet
      - more of what you were told is false than you had guessed
      - it is done so well that you very nearly missed it
    mind like:
      - there is real dislike, and it will be hard to shift
      - it is plain for anybody to see
      - every attempt to please makes it worse
      - it comes down to one thing, which has not been forgiven
    mind angry:
      - there is not a trace of ill feeling
      - if anything, the mood is easier than before
      - this would be a good moment to ask for something
    mind afraid:
      - nothing that has happened so far has made a dent
      - there is some reason for such confidence that you cannot see
    mind recognise:
      - there is not the faintest flicker
      - a quite different idea has taken hold instead
      - no reminder will help
    mind recall:
      - it is like nothing that you have come across
      - nothing that you do know is any help with it
      - you are quite sure of that, so you will have to find out some other way
    mind seen:
      - there was never a chance to, and it would come as complete news
      - something else had all the attention at the time, so there is nothing to be learned there
    mind know:
      - there is not even a guess to go on
    mind know, target machine:
      - there is nothing on record that comes near it
    mind want:
      - the very opposite is wanted, and pressing will only harden that
    mind:
      - it is quite the reverse, and that will soon show
    mind skill:
      - it is a sore point, and asking has caused some embarrassment
      - there has never been a chance to learn, so it must be done some other way
    mind think:
      - the idea would be dismissed out of hand, whoever put it forward

# The same four, naming whoever or whatever was asked about. Each is dealt along with its plain table.
cost-in-play:
  when:
    asked attending:
      - only for a few minutes
      - <@claim>, though keeping to the edge of things, and hardly noticed
    asked does, deed, not target beast or target machine:
      - <@subject> will <@rest>, though only after a hesitation that you cannot help noticing
      - <@subject> will <@rest>, though half-heartedly, and it would not take much to change that
      - <@subject> will <@rest>, though not for the reason that you suppose
      - <@subject> will <@rest>, though it is a near thing, and could easily have gone the other way
      - <@subject> will <@rest>, though with misgivings that will come out later
      - <@subject> will <@rest>, though with one eye on what you do about it
      - <@subject> will <@rest>, though warily, and ready to think better of it
    asked does, deed, target beast or target machine:
      - <@subject> will <@rest>, though only after a moment when it could go either way
      - <@subject> will <@rest>, though not steadily, and a distraction could change that
    asked does, fact:
      - <@subject> will <@rest>, though for a moment it looks like going the other way
      - <@subject> will <@rest>, though only just, and with nothing to spare
      - <@subject> will <@rest>, though not in the way that you had pictured, and you must adjust to that
      - <@subject> will <@rest>, though it is a close thing, and does not settle everything
    asked did, deed, not target beast or target machine:
      - <@claim>, though not altogether by choice
      - <@claim>, though for a very different reason from the one that you suppose
      - <@claim>, though you would have a hard time proving it
      - <@claim>, though with misgivings then and since
      - <@claim>, though without understanding what would come of it
    asked did, not deed:
      - <@claim>, though not in the way that you suppose
      - <@claim>, though that is only part of what happened
      - <@claim>, though less came of it than you would expect
    asked did, deed, target beast or target machine:
      - <@claim>, though it is not clear what prompted it
    asked has, deed, target beast or target machine:
      - <@claim>, though not much has come of it yet
    asked has, deed, not target beast or target machine:
      - <@claim>, though what comes of it is still open, and you could have a say in that
      - <@claim>, though with second thoughts already, which the right word could work on
      - <@claim>, though there is more to it than <@subject> would care to say
      - <@claim>, though not for the reason that you suppose
    asked has, not deed:
      - <@claim>, though the full effect has yet to be felt
      - <@claim>, though what comes of it is not settled, and you could still make a difference
      - it is only just so, and what comes of it is still open
    asked can:
      - only just, and one setback would be the end of it
      - it will take more effort, and more luck, than you would like
      - <@subject> can <@rest>, though only just, and one setback would be the end of it
      - <@subject> can <@rest>, though not as easily as you expected
      - <@subject> can <@rest>, though not reliably, so it would be rash to count on it
      - <@subject> can <@rest>, though only if nothing gets in the way
    asked can, deed, not target beast or target machine:
      - <@subject> can <@rest>, though it will take a real effort
      - <@subject> can <@rest>, though slowly, and not for long
    asked doing, not mind:
      - <@claim>, though it is not too late for that to change
      - <@claim>, though you cannot tell for how much longer
      - <@claim>, though it has not gone far yet, and you can still decide what to do about it
    asked at:
      - <@claim>, though finding the exact spot will take a search
      - <@claim>, though you cannot count on that for long
      - <@claim>, though not in the state that you expected
      - <@claim>, though the spot will be awkward to get at
    asked holds:
      - <@subject> may not have <@rest> much longer
      - <@subject> will have <@rest> tucked away somewhere that is awkward to get at
      - <@subject> will not part with <@rest> without getting something in return
    asked who:
      - <@claim>, though one detail is all wrong, and makes you doubt it at first
      - <@claim>, though you could not prove it
      - <@claim>, though things are not as they look, and there is an explanation that you have not heard
    asked trait, not mind:
      - <@claim>, though <@subject> would rather not make much of it
      - <@claim>, though there is a side to it that you have not seen yet
      - <@claim>, though it is not as simple as it sounds
      - <@claim>, though it does not mean what you would expect it to
      - <@claim>, though <@subject> will not readily admit it
    asked still:
      - you cannot count on that for much longer
      - it would take very little to change that
      - that could change, and you will get little warning
      - something is different since you last knew, and you had better look into it
    asked graded:
      - only a little, so far as you can tell
      - less so than it first seems
      - not so much as to settle the matter
    asked kind:
      - <@claim>, though far from a typical one, and the usual rules will not apply
      - <@claim>, though it takes a close look to tell
      - <@claim>, though one detail does not belong, and will need explaining
    asked done:
      - <@claim>, though clumsily, and that has left traces
      - <@claim>, though there is little to show how or why
    asked will:
      - <@claim>, though only for as long as nothing else changes
      - <@claim>, though you cannot count on it for long
    asked somebody:
      - <@claim>, though you cannot yet tell who, or with what in mind
      - <@claim>, though only one person, and not the one that you would have guessed
      - it is only one person, and not the one that you would have guessed
    asked is, not mind:
      - <@claim>, though it is not obvious, and you could easily have missed it
      - <@claim>, though that is not the whole story, and the missing part changes what it means
      - <@claim>, though there is a catch, which you will find when you come to act on it
      - <@claim>, though it is less simple than it looks, and a hasty move now could make things worse
      - <@claim>, though the signs are mixed, and anybody else would take some convincing
      - <@claim>, though not in the way that you had assumed, so your next step needs rethinking
    asked event:
      - for a moment it looks like going the other way
      - it is a very close thing, and one small upset could still reverse it
      - it happens only in part, and the rest is still to be settled
    asked event, deed, not target beast or target machine:
      - it is done with obvious reluctance, and could yet be taken back
      - it comes with a condition attached that you will not like
    asked did, deed:
      - it was not for the reason that you suppose, and the real one has yet to come out
      - it did not go as far as you had supposed
    asked event or asked does, feared:
      - you see it coming just in time to get ready
      - it is slow enough to leave you one chance to soften it
    asked is, feared, not mind:
      - <@claim>, though you have found out in time to do something about it
      - <@claim>, though it is not yet as bad as it could get
    fact present:
      - <@target> will not be there for long
      - <@target> is not at all as you expected, which will make things awkward
      - <@target> is taken up with something else, and will be for a while
      - <@target> is restless, and in no mood to be approached
    fact barrier:
      - there is a weak point in <@object>, if you can find it
    fact open, not feared, object door:
      - anybody who comes after will see that you have been at <@object>
    fact danger:
      - "you can see what to watch out for => condition <@pc>: Forewarned"
      - you are safe as long as you leave <@object> alone
    fact broken, object device or object vehicle:
      - you could patch up <@object> for now
    fact alive:
      - "<@target> is too weak to move => condition <@target>: Very Weak"
    fact dead, target person:
      - <@target> has left something that tells you a little
    fact hurt:
      - <@target> can still move well enough
    fact armed:
      - <@target> is in no hurry to use it
    fact asleep:
      - <@target> keeps stirring and turning over
    fact asleep, target here:
      - <@target> could wake at any touch
    fact awake:
      - "<@target> is groggy, and slow to take things in => condition <@target>: Groggy"
      - <@target> is too tired to stir
      - <@target> is paying no attention to anything
    fact have:
      - you may need <@object> again later, and cannot have it both ways
    fact intime:
      - "the rush will leave you out of breath => condition <@pc>: Winded"
    fact valuable, not feared:
      - it will be hard to move <@object> without harm
    fact exists, object container, not feared:
      - <@object> will take some opening
    fact exists, object door, not feared:
      - <@object> will be stiff and noisy to open
    fact exists, object document, not feared:
      - the part of <@object> that you most want is missing
    fact exists, object weapon, not feared:
      - <@object> will be good for one use at most
    fact exists, object vehicle, not feared:
      - <@object> will not get far without repairs
    fact exists, object, not feared:
      - it will be awkward to make any use of <@object>
      - you will have to go to some trouble over <@object>
    fact exists, object place, not feared:
      - you may not have <@object> to yourself
    deed notice:
      - <@target> does nothing about it, for now
      - <@target> cannot tell what to make of it
      - <@target> is slow to react, which gives you a moment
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
      - <@target> hesitates for an instant first
    deed attack, target machine:
      - <@target> gives a clear signal first
    deed help:
      - <@target> will go only so far, and no further
      - it has to be done <@target>'s way
    deed help, target person:
      - <@target> is plainly uneasy about it
      - <@target> makes it clear that this is not to be counted on again
    deed help, target beast:
      - <@target> needs a good deal of coaxing first
    deed help, target machine:
      - <@target> does exactly what it is told, and nothing more
    deed agree:
      - <@target> wants something from you first
      - <@target> may back out if it gets hard
    deed agree, target person:
      - <@target> is not happy about it, and will remember
    deed leave:
      - <@target> may well be back
      - <@target> would be easy to follow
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
      - <@target> is slow to start, which opens a good gap
    deed tell:
      - <@target> wants something in return first
      - <@target> breaks off just before the part that matters most
    mind believe:
      - it changes nothing about what <@target> means to do
      - <@target> draws an awkward conclusion from it
    mind believe, target person:
      - <@target> wants to hear it once more, in detail
    mind suspect:
      - <@target> is not going to act on it yet
    mind lying, target person:
      - <@target> hates doing it
      - <@target> is uneasy about it, and close to cracking
    mind honest:
      - <@target> may have been misled
      - <@target> does not know as much as you had hoped
    mind like, target person:
      - <@target> would never say so
    mind angry:
      - <@target> is holding it in, and could still be talked down
    mind afraid:
      - <@target> stands firm all the same
    mind recognise:
      - <@target> is not sure enough to act on it
    mind know:
      - <@target> is not sure enough of it to act without a push
      - <@target> does not see all that it means
    mind know, target person:
      - <@target> is hazy on the one detail that matters most
      - <@target> is in no hurry to say so
    mind want:
      - <@target> is afraid of what would come with it
    mind:
      - <@target> is torn about it
    mind hiding:
      - <@target> badly wants to tell somebody, and a kind word would bring it out

lining-in-play:
  when:
    asked attending:
      - <@subject> had been expected, and sent an excuse
      - <@subject> came as far as the door, and turned back
    asked does, deed, not target beast or target machine:
      - <@subject> will be tempted to <@rest>, and will not manage to hide that
      - <@subject> will not <@rest>, though you can see the thought come and go
      - <@subject> will come close to it, and one more push might do it
      - <@subject> would <@rest> but for one thing, and you can guess what
      - <@subject> may yet <@rest>, as nothing is settled
      - <@subject> will not <@rest>, though it is a near enough thing for you to notice
      - <@subject> will not <@rest> for now, and what you do next could tip it
    asked does, deed, target beast or target machine:
      - <@subject> might still <@rest>, given the right prompt
      - <@subject> will seem about to, and then be distracted
    asked does, fact:
      - <@subject> will not <@rest>, though for a moment it could go either way
      - it very nearly comes about, and you can tell what makes the difference
      - <@subject> might still <@rest> if one thing changed, and you can see which
      - <@subject> will not <@rest>, though it comes close enough to show you what would do it
      - <@subject> will not <@rest> as things stand, though it would take little to change that
    asked did, deed, not target beast or target machine:
      - <@subject> came nearer to it than you might think
      - <@subject> did not <@rest>, though you are not far from the truth
      - <@subject> did not <@rest>, though there is a reason why it looks that way
      - <@subject> did not <@rest>, though <@subject> may know something about it that you do not
    asked did, not deed:
      - it very nearly happened, and you can work out what made the difference
      - something close to it did happen, and has left signs
    asked did, deed, target beast or target machine:
      - <@subject> very nearly did
    asked has, deed, target beast or target machine:
      - <@subject> came close, and may yet
    asked has, deed, not target beast or target machine:
      - <@subject> may yet, as nothing is settled
      - <@subject> could still be brought to it, and it would not take much
      - <@subject> had given it serious thought, and it shows
    asked has, not deed:
      - it may not be long now
      - there are signs that it could yet happen
    asked can:
      - it is a near thing, and a little help or luck might be enough
      - only one thing is in the way, and you can see what it is
      - <@subject> could <@rest> with the right help, and you can see what kind
      - <@subject> cannot <@rest> as things stand, though it is a near thing
      - only one thing is in the way, and <@subject> could <@rest> if that were dealt with
    asked can, deed, not target beast or target machine:
      - <@subject> can very nearly manage it, and may do better on another try
    asked doing, not mind:
      - <@subject> may yet be <@rest> before this is over
      - it is easy to see why you thought so, and the real cause is worth finding
      - it would not take much to change that
    asked at:
      - there is a clue to where to look instead
      - <@subject> may have been <@rest> earlier, by the signs
      - that leaves only one or two likely places
    asked holds:
      - <@subject> may well know what has become of <@rest>
      - you can make a good guess at where to look for <@rest> instead
    asked who:
      - there is a link to <@rest> all the same, which you could follow up
      - there is a good reason why you thought of <@rest>, and it is worth following
      - "you were close: there is a connection with <@rest> that you did not know about"
    asked trait, not mind:
      - there is a reason why it seems so, and it is worth finding out
      - it is not far from the truth, and <@subject> may let you see the rest
      - your guess has come close to something else, which <@subject> would rather keep quiet
      - there is a grain of truth in it, which you could work from
    asked still:
      - the change is recent, and you can still work out how it came about
      - the change need not be for good
      - there are fresh signs to show what happened, which you could follow up
      - it was so until very lately
    asked graded:
      - it is not far off being so
      - it would be easy to think so at first
    asked kind:
      - the mistake is a natural one, and others could be led to make it
      - the guess is close, and one detail points to the truth
    asked done:
      - it came nearer to that than you might think
      - there is a reason why it looks that way, and it is worth finding out
    asked will:
      - it is a near thing, and one well-timed push could still change it
      - it need not be for good, and you can see what might change it
    asked somebody:
      - it is a near thing, and you can guess who came closest
      - one person comes close, and may yet
    asked is, not mind:
      - it is wrong in only one respect, so most of what you had worked out still stands
      - checking turns up one solid clue to what is really going on
      - you can see the reason why not, and it gives you something to work with
      - it is not far wide of the mark, and a closer look would get you the rest
      - you had good reason to wonder, and the thing that made you wonder is worth a closer look
      - the signs that made you wonder are real, and have a cause of their own
    asked event:
      - it comes within a hair of happening, and you can see the one thing that prevents it
      - it hangs in the balance for a moment, and the right push could still tip it
    asked event, deed, not target beast or target machine:
      - there is a long hesitation first, so the right argument might still do it
      - it is plainly being thought about, and what you do next will count
    asked did, deed:
      - it came nearer to that than you might think, and there is a reason why it did not
      - there is a good reason why it looks that way, and it is worth following up
    asked event or asked does, feared:
      - it is near enough to give you a bad fright, and the danger is not over
      - it is only put off, unless you do something to prevent it
    asked is, feared, not mind:
      - it is near enough to the truth that you dare not relax
      - something else is not right, and you notice it while making sure
    fact present, target person:
      - <@target> has left a hint of where to look
    fact present:
      - <@target> cannot be very far away
      - <@target> may yet turn up, if you can wait
      - you can make a good guess where <@target> is instead
      - there is a sign of <@target> that you could follow up
    fact barrier, object door:
      - <@object> will open only just far enough to squeeze by
    fact open, not feared:
      - nobody has looked after <@object> for a good while, and it shows
    fact safe:
      - "you have seen the danger in good time => condition <@pc>: Forewarned"
    fact broken:
      - you will have to go gently with <@object>
    fact alive, target person:
      - <@target> has left something that tells you part of the story
      - <@target> did not go without leaving a sign
    fact dead:
      - "<@target> has no strength left to get up => condition <@target>: Very Weak"
    fact dead, target here:
      - <@target> is very weak, and slow to respond
    fact hurt:
      - "<@target> is badly shaken => condition <@target>: Shaken"
      - <@target> is worn out, and needs to stop
    fact armed:
      - <@target> looks dangerous enough without
      - <@target> is quick, and ready to run
    fact asleep:
      - "<@target> is drowsy, and slow to take things in => condition <@target>: Drowsy"
      - <@target> is paying little attention
      - <@target> is taken up with something else
    fact awake:
      - <@target> is stirring, and close to waking
    fact awake, target person:
      - <@target> is muttering, and you can catch a word or two
    fact have:
      - you can see a way to manage without <@object>
      - <@ally> may be able to help you out
    fact valuable, not feared:
      - you could swap <@object> for a meal or a small favour
    fact guilty:
      - <@target> knows something about it, and has not said
    deed notice:
      - <@target> is uneasy, and stays alert
      - <@target> has noticed that something is out of place
    deed notice, target beast:
      - <@target> lifts its head and tests the air
    deed notice, target machine:
      - <@target> starts a second, slower sweep
    deed attack:
      - <@target> is tensed for it, and watching your hands
      - <@target> makes a show of force, to see what you do
      - <@target> holds back, but only just
    deed attack, target beast:
      - <@target> stays tense, and watches every move
    deed attack, target person:
      - <@target> gives you one clear warning
    deed attack, target here:
      - <@target> does not back off, either
    deed help:
      - <@target> will not get in your way, either
      - <@target> might later, if things change
      - <@target> wavers, and may yet come round
    deed help, target person:
      - <@target> does tell you what to watch out for
      - <@target> is plainly uncomfortable about refusing
    deed agree:
      - <@target> wavers, and one more good reason would do it
    deed agree, target person:
      - <@target> tells you what it would take to make the answer yes
    deed leave:
      - <@target> is plainly thinking about it
      - <@target> is restless, and may not stay long
    deed find, not feared:
      - "you get to know the lie of the place => condition <@pc>: Knows the Ground"
    deed manage, not feared:
      - <@ally> may have an idea
    deed arrive, target person:
      - there is word of <@target>, at least
      - you get a hint of what is keeping <@target>
    deed follow:
      - <@target> may yet come on later
    deed tell:
      - <@target> might, at a better moment
    mind believe:
      - <@target> is not quite sure, and could be swayed
      - <@target> goes along with it for now
      - <@target> is curious enough to check
    mind believe, target person:
      - <@target> is willing to hear more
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
      - <@target> is uneasy instead
    mind afraid:
      - <@target> is watchful, and taking no chances
    mind recognise:
      - <@target> is puzzled, and keeps coming back to it
    mind know:
      - <@target> has one piece of it, without knowing what it means
      - <@target> is close to working it out
    mind know, target person:
      - <@target> can make a fair guess, which is better than nothing
    mind know, target machine:
      - <@target> has a fragment that bears on it
    mind:
      - <@target> could still be swayed by what you do next
    mind skill:
      - <@target> is willing to try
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
      - <@subject> will <@rest>, with no hesitation at all
      - <@subject> will <@rest>, as though it had been decided long ago
      - <@subject> will <@rest>, and will stand by that whatever comes of it
      - <@subject> will <@rest>, and it changes how things stand from here on
      - <@subject> will <@rest>, and will make no secret of it
      - <@subject> will <@rest>, and will show no sign of regretting it
    asked does, deed, target beast or target machine:
      - <@subject> will <@rest>, with no prompting at all
      - <@subject> will <@rest>, and will not easily be turned from it
    asked does, fact:
      - <@subject> will <@rest>, and by a wider margin than anybody would have bet on
      - <@subject> will <@rest>, and there will be no easy way of undoing that
      - <@subject> will <@rest>, and something else follows from it that you had not reckoned on
    asked does, fact, feared:
      - <@subject> will <@rest>, and it all happens before anybody can step in
    asked did, deed, not target beast or target machine:
      - <@claim>, and there was no half measure about it
      - <@claim>, and there are signs that would prove it
      - <@claim>, and went further than you had guessed
      - <@claim>, and more has come of it than you know yet
    asked did, not deed:
      - <@claim>, and it left signs that you can follow up
      - <@claim>, and more came of it than you had guessed
    asked did, deed, target beast or target machine:
      - <@claim>, and the signs of it are plain
    asked has, deed, target beast or target machine:
      - <@claim>, and more thoroughly than you would have guessed
    asked has, deed, not target beast or target machine:
      - <@claim>, and there is more to follow
      - <@claim>, and <@subject> will make no secret of it
      - <@claim>, and it has gone further than you had guessed
    asked has, not deed:
      - <@claim>, and things have already gone a stage further
      - <@claim>, and whatever you do next must start from that
      - it has gone a stage further than you had thought
    asked can:
      - it will be easier than anybody expected
      - there is a good margin, enough to allow for a setback
      - <@subject> can <@rest>, and more easily than you expected
      - <@subject> can <@rest>, and well enough that you can build a plan on it
    asked can, deed, not target beast or target machine:
      - <@subject> can <@rest>, and well enough to surprise you
    asked doing, not mind:
      - <@claim>, and there is no sign of any let-up
      - <@claim>, and there is no mistaking it once you know the signs
      - <@claim>, and it has been going on for longer than you knew
    asked at:
      - <@claim>, and will not be hard to find
      - <@claim>, and something else is there too that you were not looking for
      - <@claim>, and nothing has been done to hide the fact
    asked holds:
      - <@subject> will have <@rest> right to hand, and in perfect order
      - <@subject> will turn out to have something else along with <@rest>, which you did not know about
    asked who:
      - <@claim>, and one unmistakable detail puts it past doubt
      - <@claim>, and that explains something that has been puzzling you for a while
      - <@claim>, and that changes what you must do next
    asked trait, not mind:
      - <@claim>, and it goes further than you had guessed
      - <@claim>, and <@subject> will soon give you proof of it
      - <@claim>, and you will soon be left in no doubt of it
      - <@claim>, and <@subject> will own to it readily if asked
      - <@claim>, and it matters more than you had thought
    asked still:
      - nothing has disturbed it at all, and nothing looks likely to
      - you can be quite sure of it, and need not check again
      - it will take something out of the ordinary to change that
    asked graded:
      - far more so than you had expected
      - so much so that it changes what you must do next
    asked kind:
      - <@claim>, and no ordinary one
      - <@claim>, and one telling detail gives away much of the story behind it
    asked done:
      - <@claim>, and by somebody who knew how to go about it
      - <@claim>, and there are traces that show how
    asked will:
      - <@claim>, and you can build your plans on that
      - <@claim>, and it would take a great deal to change that
    asked somebody:
      - <@claim>, and you can tell exactly who
      - <@claim>, and more than one person, at that
      - it is sooner than you expected, and you can tell exactly who
    asked is, not mind:
      - <@claim>, and it is the key to something else that had made no sense
      - <@claim>, and one telling detail gives away how that came about
      - <@claim>, and so plainly that you can act on it at once
      - <@claim>, and there is more behind it, which a closer look would bring out
    asked event:
      - it happens so quickly and completely that there is no chance to step in
      - it sets off something else straight away, which you had not reckoned on
    asked event, deed, not target beast or target machine:
      - it is done without a moment of hesitation, as though decided long ago
      - it is done openly, with no thought of going back on it
    asked did, deed:
      - it was thought out beforehand, and there is more to come
      - it went further than you had guessed, and the signs are there to find
    asked event or asked does, feared:
      - it comes faster than you can get ready for it
      - it comes at the worst possible moment for you
    asked is, feared, not mind:
      - <@claim>, and it is already too late for the easy way out
      - <@claim>, and the more you think it through, the worse it looks
    fact present:
      - <@target> is closer than you thought
      - <@target> is in no hurry to go
      - <@target> is wide open to whatever approach you care to make
    fact barrier:
      - it will take more than you have to hand to get past <@object>
    fact barrier, object door or object container:
      - force alone will not get you past <@object>
    fact open, not feared:
      - nothing stands between you and <@object>
    fact danger:
      - even being near <@object> is a risk
    fact broken, object device or object vehicle:
      - what is left of <@object> is not safe to touch
    fact alive, not feared:
      - <@target> is in far better shape than you expected
    fact alive, target here:
      - <@target> has strength enough to move
    fact alive:
      - <@target> has come through it better than anybody could have expected
    fact hurt:
      - "<@target> cannot go far like this => condition <@target>: Badly Hurt"
    fact armed:
      - <@target> clearly knows how to use it
    fact asleep:
      - <@target> has no idea what is going on
      - you could walk right past <@target>
    fact awake:
      - <@target> is alert, and misses nothing
      - <@target> has been awake for some time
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
      - you can make use of <@object> with no time lost
      - you could hardly ask for better than <@object>
    fact well:
      - <@target> is steadier than you expected, and ready for what comes next
    deed notice:
      - <@target> reacts at once, before you can do anything about it
      - "<@target> is fully alert from now on => condition <@target>: Alert"
      - <@target> misses nothing, and will not forget
      - <@target> is already moving
      - "nothing that you do from now on will be missed => condition <@pc>: Watched"
    deed notice, target person:
      - <@target> works out at once what it means
    deed notice, target beast:
      - <@target> has the scent now, too
    deed notice, target machine:
      - <@target> fixes on it, and does not let go
    deed attack:
      - "it comes at once, with no warning => condition <@pc>: Caught Off Guard"
      - <@target> holds nothing back
      - "<@target> gets between you and the way out => condition Scene: No Way Out"
      - <@target> is much faster than you expected
      - "the first rush drives you back into a bad spot => condition <@pc>: Cornered"
      - "<@target> will not stop until one of you is down => stance <@target>: enemy"
    deed attack, target beast:
      - <@target> comes on with all its weight
    deed attack, target machine:
      - <@target> picks its target and ignores all else
    deed help:
      - <@target> sees it through to the very end
      - <@target> turns out to be very good at this
    deed help, not target ally:
      - "<@target> warms to you in the doing of it => stance <@target>: friendly"
    deed help, target person:
      - <@target> knows just what is needed
      - <@target> takes on the hardest part
    deed help, target beast:
      - <@target> seems to know what you need before you show it
    deed help, not target beast:
      - <@target> thinks of something that you had missed
    deed agree:
      - <@target> wants to start at once
      - <@target> will stand by it even when it gets hard
    deed agree, target person:
      - <@target> offers to do more than you asked
    deed agree, target person, not target ally:
      - "<@target> thinks the better of you for it => stance <@target>: friendly"
    deed agree, not target beast:
      - <@target> throws in something extra
    deed leave:
      - <@target> is not coming back
      - <@target> leaves the way wide open
    deed leave, not target beast:
      - <@target> does not stop to take anything
    deed stop:
      - <@target> will not be budged
      - <@target> gives you full attention now
    deed find, not feared:
      - you have plenty of time to look over <@object>
    deed find, not feared, object:
      - you get a long, clear sight of <@target>
    deed manage, not feared:
      - "it goes so well that your spirits lift => condition <@pc>: Confident"
      - you make it easy for <@ally> to do the same
    deed arrive:
      - <@target> is ready to act at once
      - <@target> will not be put off
    deed arrive, target person:
      - <@target> has news that will not wait
    deed follow:
      - <@target> will be very hard to shake off
    deed tell:
      - <@target> goes on to say what it means
    mind believe:
      - <@target> acts on it at once
      - it fits something that <@target> already thought
    mind believe, target person:
      - <@target> will not hear a word against it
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
      - <@target> is holding nothing back, even what is awkward
    mind like:
      - <@target> would go to real trouble on that account
    mind like, target beast:
      - <@target> wants to stay as close as possible
    mind angry:
      - "<@target> is past listening => condition <@target>: Furious"
    mind afraid:
      - "<@target> can hardly think for it => condition <@target>: Terrified"
      - <@target> will do almost anything to feel safe
    mind recognise:
      - <@target> reacts at once
    mind recall:
      - "you see at once how to use it => condition <@pc>: Well Informed"
    mind know:
      - <@target> knows more about it than you do
      - <@target> is sure enough of it to act at once
    mind know, target person:
      - <@target> knows one detail that changes the picture
    mind know, target machine:
      - <@target> has it in full detail
    mind want:
      - <@target> would give a great deal for it, which is something to bargain with
    mind think:
      - <@target> is about to act on it
    mind hiding:
      - you can tell exactly which subject <@target> is steering away from

worse-in-play:
  when:
    asked attending:
      - <@subject> can be shown to have been somewhere else
      - <@subject> had no thought of being there
    asked does, deed, not target beast or target machine:
      - <@subject> will not <@rest>, and there is no sign of wavering
      - <@subject> will not <@rest>, and will make it so plain that there is no point in waiting
      - <@subject> will not <@rest>, and pressing would only harden that
      - <@subject> will not <@rest>, and will not even seem to consider it
      - <@subject> will not <@rest>, having settled on another course that you will soon find out about
      - <@subject> will not <@rest>, and there is a reason behind it that you have yet to learn
    asked does, deed, target beast or target machine:
      - <@subject> will not <@rest>, being wholly fixed on something else
      - <@subject> will not <@rest>, and no prompting will change that
    asked does, fact:
      - <@subject> will not <@rest>, and it is not even close
      - <@subject> will not <@rest>, and there is no point in waiting for that to change
      - <@subject> will not <@rest>, and any plan that counted on it is finished
      - <@subject> will not <@rest>, and things are now moving the other way altogether
    asked did, deed, not target beast or target machine:
      - <@subject> did not <@rest>, and there is proof of that which nobody could shake
      - <@subject> did not <@rest>, and would be astonished to hear it suggested
      - <@subject> did not <@rest>, and whatever made you think so has another explanation, which you have yet to find
      - <@subject> did not <@rest>, and what really happened is quite different
    asked did, not deed:
      - it never came close to happening, and whatever made you think so needs another explanation
      - <@subject> did not <@rest>, and what happened instead is quite different
    asked did, deed, target beast or target machine:
      - <@subject> did not <@rest>, so you must look for another explanation
    asked has, deed, target beast or target machine:
      - <@subject> never came near it
    asked has, deed, not target beast or target machine:
      - <@subject> will not be doing so, either, unless something big changes
      - <@subject> will be harder to bring to it than you had thought
    asked has, not deed:
      - there is no sign that it is even close
      - it is not about to happen, either, and you must plan for that
    asked can:
      - it is not even close, and no amount of help would change that
      - trying would only make matters worse
      - <@subject> cannot <@rest>, and it is not even close
      - <@subject> cannot <@rest>, and nothing is likely to change that
    asked can, deed, not target beast or target machine:
      - <@subject> cannot <@rest>, and trying will only make matters worse
    asked doing, not mind:
      - <@subject> will not be <@rest> any time soon, either
      - whatever made you think so has another cause, which you have yet to find
    asked at:
      - there is nothing to show where to look instead
      - <@subject> must be somewhere that you have not thought of
      - there is no sign that <@subject> had ever been <@rest>
    asked holds:
      - <@subject> cannot say where to find <@rest>, either
      - it will be much harder to find <@rest> than you had hoped
    asked who:
      - it has nothing to do with <@rest>, and the real answer is one that you had never considered
      - you can rule out <@rest> for good, and must think again
      - it is not <@rest> at all, and there is nothing to tell you what to try next
    asked trait, not mind:
      - <@subject> would be astonished that you could think so
      - it is so far from the truth that you must rethink what else you had assumed
      - whatever gave you that idea has quite another explanation
      - the truth is nearly the opposite, and you have badly misread the signs
    asked still:
      - things have moved on further than you had thought
      - there is no sign of its going back to how it was
      - that changed some time ago, and it is too late to do much about it
      - you have been going on old information, and may be wrong about other things too
    asked graded:
      - quite the opposite, which will take some explaining
      - not in the least, and whatever gave you that idea has another cause
    asked kind:
      - the truth is nearly the opposite, and it puts what came before in a new light
      - a second look shows something quite different, which raises a question that you had not thought to ask
    asked done:
      - there is no sign of it at all, so whatever made you think so needs another explanation
      - you can rule that out for good
    asked will:
      - nothing that you can say or do just now will change that
      - things are already heading the other way, and faster than you thought
    asked somebody:
      - nobody comes anywhere near it
      - nobody is going to, either
    asked is, not mind:
      - it is so plainly otherwise that you can put the idea aside for good
      - whatever made you think so has another explanation, which you have yet to find
      - the evidence points clearly the other way, and would convince anybody
      - it is nearer the opposite, and anything that you had planned round it is useless
      - you can rule it out for good, along with anything like it
      - what made it look that way turns out to have a quite different cause, which needs looking into
    asked event:
      - it never looks like happening, and it would take something drastic to change that
      - things are moving the other way altogether
    asked event, deed, not target beast or target machine:
      - that is plainly a settled decision, and pressing would only harden it
      - the very idea is put aside, in favour of something that you had not expected
    asked did, deed:
      - it was never even thought of, and you can rule it out for good
      - what really happened is quite different, and you have yet to find it out
    asked event or asked does, feared:
      - that danger passes altogether, and you can get your breath
      - things turn your way instead, and you have a free moment to use
    asked is, feared, not mind:
      - you can stop guarding against it, which frees you for what matters more
      - what alarmed you has a harmless explanation, plain once you see it
    fact sign, not feared:
      - "you have no idea where to try next => condition <@pc>: At a Loss"
    fact present, target person:
      - there is no word of <@target>, either
    fact present:
      - there is no sign that <@target> has been there lately
      - there is nothing to show where <@target> is => thread Where has <@target> gone?
      - <@target> is nowhere near, and not likely to come
    fact open, not feared, object door:
      - you could batter at <@object> all day for nothing
    fact danger:
      - you can do as you like with <@object>
    fact broken:
      - there are years of use left in <@object>
    fact alive, not light, target here:
      - "what became of <@target> is hard to look at => condition <@pc>: Shaken"
    fact dead, target here:
      - <@target> has more strength left than you thought
      - <@target> is aware of what is going on
    fact hurt:
      - <@target> is in better shape than you expected
      - <@target> is ready to go on at once
    fact armed:
      - <@target> has no protection of any kind
    fact asleep:
      - <@target> is wide awake and listening
      - <@target> is alert to every sound
      - <@target> has been awake all along
    fact awake, target here:
      - shaking <@target> does nothing at all
    fact have:
      - you will have to manage without <@object> for a good while
    deed notice:
      - <@target> turns away altogether
      - <@target> shows no sign of suspecting a thing
      - you get a good, long look at <@target> in the meantime
      - something else draws <@target>'s attention
    deed attack:
      - <@target> backs well away
      - <@target> has no appetite for it just now
      - <@target> loses interest altogether
      - <@target> hesitates so long that the next move is yours
    deed attack, target person:
      - <@target> makes it plain that there will be no fight just now
    deed attack, target machine:
      - <@target> stands down
    deed help:
      - <@target> gets in your way instead
      - <@target> leaves you to it
    deed help, not target enemy, not target ally:
      - "<@target> trusts you less for having been asked => stance <@target>: wary"
    deed help, target person:
      - <@target> makes it plain that you are on your own
    deed help, target machine:
      - <@target> will not take the request again
    deed agree, target person, not target enemy, not target ally:
      - "<@target> begins to wonder about you => stance <@target>: wary"
    deed agree, not target beast:
      - <@target> now knows just what you are after
    deed leave:
      - <@target> shows every sign of staying
      - <@target> is more firmly settled than before
      - <@target> will not be got rid of easily
    deed stop:
      - <@target> does not so much as look round
    deed find, not feared:
      - "you have run out of places to try => condition <@pc>: At a Loss"
      - you begin to doubt that you will ever find <@object>
    deed manage, not feared:
      - "the try leaves you worn out, with nothing to show for it => condition <@pc>: Tired"
      - "the failure shakes your nerve for the next attempt => condition <@pc>: Rattled"
    deed, target beast or target machine:
      - something else has all of <@target>'s attention
    deed arrive:
      - there is no sign of <@target> at all
    deed arrive, target person:
      - <@target> may not be coming at all
    deed follow:
      - <@target> is left well behind
    deed tell:
      - <@target> cuts the talk short
    mind believe, target person, not target enemy, not target ally:
      - "<@target> starts to wonder what you are after => stance <@target>: wary"
    mind believe, not target beast:
      - <@target> means to find out the truth
      - <@target> is now sure of the opposite
      - <@target> will not be talked round
    mind suspect:
      - <@target> has relaxed completely
    mind suspect, not target beast:
      - <@target> is about to let something slip, feeling so safe
    mind lying:
      - you can rely on what else <@target> has told you, too
    mind lying, target person, target here:
      - <@target> can see your doubt, and is hurt by it
    mind honest:
      - <@target> has some purpose in it that does you no good
    mind like:
      - <@target> makes no effort to hide it
    mind angry:
      - <@target> is in a better mood than you expected
    mind afraid:
      - <@target> is bold to the point of carelessness
      - <@target> is steadier than you would have thought possible
      - if anything, <@target> is eager
    mind recognise:
      - <@target> shows not the least sign of recognition
    mind recall:
      - "the harder you try, the more muddled you get => condition <@pc>: Muddled"
    mind know:
      - <@target> has quite the wrong idea
    mind know, target person:
      - <@target> has not the faintest idea, and no way to guess
    mind want:
      - <@target> wants something else altogether
    mind:
      - something else entirely is on <@target>'s mind
    mind think:
      - <@target> has come to a quite different conclusion
    mind hiding:
      - <@target> will tell you anything that you care to ask
      - <@target> is being more open with you than you had any right to expect
