# What follows an action, shown as "Perhaps: ROW." A row is a lower-case clause that may end with
# " => " and one effect. It must be true of every action that meets its needs, so it assumes no
# prop, weather, witness or companion that they do not promise. Rows with a slot go in -in-play.

# Yes, but: it works, at a price. The price never undoes the success.
cost:
  rows:
    - it works, but only briefly, so whatever depends on it must be done right now
    - you get the part that matters most, and have to abandon the rest for good
    - it works, but so narrowly that the next upset will undo it
    - while your mind is on it, something of yours goes missing
    - it works, but sooner than you were ready for, and you have to scramble to make use of it
    - it works, but draws attention that you could have done without => clock Unwelcome Notice
    - it goes further than you meant, and spoils something that you wanted left as it was
    - it works, but you have to stay and see it through, when you badly need to be moving on
    - it works, but so clumsily that you will have to go back and tidy up after yourself
    - it works, but what you did cannot be hidden, and you will have some explaining to do
    - it works, but with far more fuss than you wanted, and any hope of being discreet is gone
    - you bring it off by a fluke, and will shortly have to do it again
  when:
    crowd:
      - it works, and somebody who wishes you no good sees exactly how you did it
    line together:
      - it works, but you get in each other's way, and hard words are said
    fight defend:
      - you are unharmed, but whatever you were holding skids out of reach
      - it misses you, but only because you throw yourself well away from where you wanted to be
    fight protect:
      - you drop everything you were holding to get there in time
    fight shoot, not line thrown:
      - it hits, and the sound of it tells everything nearby where the trouble is
    fight, not fight protect:
      - the fight carries you further from the way out
      - something of yours is knocked loose and kicked out of reach
    fight, not fight protect, crowd:
      - "people scatter in all directions, and get in your way => condition Scene: Panicking Crowd"
    crowd, fight or make or cast or endure:
      - "it works, and draws every eye => condition Scene: All Eyes on You"
    sneak creep:
      - you go unseen, but leave a trail that the next one along will notice => clock Your Trail Is Noticed
      - staying out of sight takes you the long way round, and time is short
    sneak creep, not line aboard:
      - something that you carry starts to rattle, and you must leave it behind to stay quiet
    outdoors, not line aboard, not sea, not space, not city, sneak creep:
      - you leave a clear footprint where there were none
    sneak disguise:
      - you pass so well that you are given a job to do
      - it holds for now, but is already starting to slip => clock Your Disguise Slips
      - you pass, but somebody takes a good look at you, and will know you again
      - you pass, but are asked a question that you will have to answer later
    sneak eavesdrop:
      - you hear it all, but to use it would give away that you were listening
    sneak eavesdrop, not alone:
      - you get all of it but one name
      - what you hear is happening much sooner than you thought
    sneak hide:
      - it will pass a glance, but not a proper search
    sneak hide, not line aboard:
      - in your haste you leave something of yours lying in plain view
    sneak hide, not line stowing:
      - you are out of sight, but cannot move on without showing yourself
      - you are hidden, but can no longer see what is going on
    sneak hide, line stowing:
      - it is out of sight, but you will not be able to get at it in a hurry
      - it is done, but you were seen near the spot, and that will be remembered
    sneak steal, not line stowing, not target:
      - you bring it off, but in your hurry leave something of your own behind => clock The Theft Is Traced to You
    sneak steal:
      - you bring it off, but will be the first one suspected => clock Suspicion Falls on You
    sneak unlock:
      - it opens, but will not shut again, and anybody passing will see that
    sneak unlock, not alone:
      - it opens, just as you hear somebody coming
    sneak unlock, not object vehicle:
      - it gives, and keeps the tip of whatever you used on it
    sneak unlock, object door or object container:
      - it opens only partway, and sticks there
    sneak:
      - you get away with it, but leave a trace that will be found => clock Your Traces Are Found
    sneak, not sneak disguise:
      - you get away with it, but have to stay put afterwards until it is safe to move
      - "one small noise escapes you; a second will be noticed => condition Scene: One Noise from Discovery"
      - keeping it quiet takes far longer than you can spare
    sneak, not sneak hide:
      - "you cannot leave the way you came without being seen => condition Scene: No Way Back"
    sneak, not line aboard:
      - you leave one thing out of place, and realise too late to fix it
    sneak, not sneak disguise, not line aboard:
      - you get away with it, but snag your clothing and leave a telltale scrap
    sneak, crowd:
      - one person in the crowd sees, and has not yet decided what to do
    talk ask, not target beast, not target machine:
      - you get the answer, but the one detail that you most need is only a guess
      - the answer is honest, but second-hand
      - your questions give away how little you know
      - you get your answer, but must give one of your own first
    talk bargain, not target beast, not target machine:
      - the terms are good, but only if you settle at once
      - you get a deal, but have to throw in something that you had meant to keep
      - it is agreed, but you must deliver your side first, on trust
      - it is agreed, with one condition added at the last moment that you will come to regret
    talk calm, not target beast, not target machine:
      - things settle, but only for as long as you give it your whole attention
    talk charm, not target beast, not target machine:
      - you make a good impression with a boast that you must now live up to
      - it works, but something will be expected of you in return
    talk command, not target beast, not target machine:
      - you are obeyed, and whatever happens next is on your head
      - it is done, but slowly and with a bad grace, and you will not be obeyed a second time
    talk distract, not target beast, not target machine:
      - "the diversion draws more attention than you wanted => condition Scene: Curious Onlookers"
      - it works, but for only half as long as you needed
      - it works, but you cannot get away while it lasts
    talk lie, not target beast, not target machine:
      - it takes a second lie to prop up the first
      - you have to mix in a truth that you wanted to keep back
      - your story is believed, and puts somebody innocent under suspicion
      - you are believed for now, but it will be checked => clock Your Story Is Checked
      - you are believed, but are given somebody to keep an eye on you
    talk perform, not target beast, not target machine:
      - you put more of your own feelings into it than you meant to show
      - it has its effect, but your voice or your nerve gives out at the very end
    talk perform, not alone, not target beast, not target machine, crowd:
      - it goes down well, except with one listener who takes it personally
    talk persuade, not target beast, not target machine:
      - you get your way by promising more than you can easily deliver
      - you win the point, but only by agreeing to do the worst part yourself
      - you have to swallow your pride and plead, and it will not be forgotten
    talk threaten, not target beast, not target machine:
      - you have to raise your voice, and it carries
      - it works, but you will be paid back the moment that you are weak
    talk threaten, not target beast, not target machine, not line remote:
      - you have to go further than you meant to before you are believed
    talk, not target beast, not target machine, not line wordless:
      - you are heard, but say one thing more than you meant to, and cannot take it back
    not target beast, not target machine, talk persuade or talk bargain or talk command or talk threaten, not line wordless:
      - you have to say something that you do not believe
      - you get your way, but it is the last thing that you can ask for a long while
    talk, crowd, not target beast, not target machine, not line remote, not line wordless:
      - the wrong person overhears every word
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - it gets through, but will be repeated, and not in your words
      - it has its effect, but you are asked to prove that you mean it, here and now
      - you get it said, and it touches a sore spot that you did not know was there
      - it goes home, but your voice gives away how much it matters to you
      - you are taken seriously, and are expected to act on it sooner than you meant to
      - it gets through, but only when you say it a second time, far more bluntly
    talk, line remote, not target beast, not target machine:
      - it gets through, but you are cut short before the last thing that you meant to say
    talk, line wordless:
      - it has its effect, but catches other attention as well
      - it works, but only after you have repeated it, far less discreetly
      - it gets a response, though a slower and warier one than you wanted
    search examine:
      - you see what it means, but could not prove it to anybody else
      - you work it out, but only by getting closer than is safe
      - you can tell what has happened, but not who or what did it
      - you find the answer, and it means that things are further along than you thought
    search examine, not target, not object body:
      - you learn what you wanted, but disturb things so that nobody else could confirm it
    search forage:
      - you find enough, but it takes most of the time that you had
      - you get what you need, but it will not keep
      - there is enough for now, and you have stripped the place bare
      - you get what you need, and see signs that somebody else has a claim on it
      - it is poor stuff, and will need work before it can be used
    search look:
      - what you want is in the very last place that you try, and leaves you no time to spare
      - you find what you are after, but there is less to go on than you hoped
      - you find what you are after, but getting at it will be another job
      - you find what you are after, along with something that you would rather not have known
      - you find what you are after, and signs that somebody else knows of it
      - you find it, and signs that somebody else has looked before you
    search look, not object container, not object body, not object document, not object device:
      - you make your find, and enough noise to give away where you are
      - the search pays off, but you mislay something of your own while looking
    search recall:
      - it comes back, but you may have two details the wrong way round
      - you remember, but only the outline, and none of the details
      - what you remember may no longer be true
      - you remember, but you had it from somebody who was often wrong
      - it comes back, along with your own part in it, which does you no credit
    search study:
      - you work it out, so late that you must act on it at once, with no time to check
      - you get it down to two answers, and will have to gamble on one
      - you understand it, and it shows that you have less time than you thought
      - you have the answer, but only a second source could confirm it
      - you get the answer, but nobody will take your word for it without proof
    search study, object document:
      - you find the answer, and a name in it that you wish were not there
      - you get your answer, but it is old, and things may have changed
    search track:
      - you find the trail, but it leads the way that you least wanted to go
      - you keep to the trail, but so slowly that the gap is widening
      - you follow it nearly to the end, where it splits in two, and you must choose
    search watch:
      - you catch it, but so late that you must act this instant
      - you get what you wanted, but stare so hard that your own interest is plain
    search:
      - you get what you were after, but it takes until there is no time left to prepare
    search, not search forage:
      - you get your answer, and it is the one that you were dreading
      - you are sure of it, but have nothing to show anybody else
      - what you learn will be of use only if you act at once
      - you get your answer, and it means that somebody you relied on was wrong, or lied
      - you get most of it; one important piece is missing
    search, company, not search forage:
      - you get it, and your face shows everybody that you have
    move catch:
      - you have to drop what you were holding to do it
      - you have a grip, but a poor one, and it will last only seconds
    move chase:
      - you catch up, but only at the last moment, and in the worst possible spot
      - you get there in time, knocking things flying on the way, and will have to answer for it
    move climb:
      - you make it, but something that you were carrying drops all the way to the bottom
      - you make it, but break the hold that you would need to go back the same way
      - you freeze halfway, and by the time that you finish, every moment to spare is gone
    move cross:
      - "you get across, but could not go back the same way => condition Scene: No Way Back"
      - you get across, but drop something halfway, and must leave it or go back for it
    move drive:
      - you make it, but something takes a knock, and is working loose => clock Your Vehicle Breaks Down
      - you manage it, but are now well off your course
      - everything loose aboard is thrown about, and something breaks
      - "you pull it off, but the steering now drags to one side => condition Scene: Damaged Steering"
    move flee:
      - the only way out takes you further from where you need to be
      - you make it, but end up somewhere with only one way out
      - you get clear, but anybody could tell which way you went
    move flee, not line aboard:
      - you escape, but drop something as you go
    move force:
      - it works, but something that you wanted whole gets broken in the process
      - it works, but so loudly that anything nearby knows where you are
      - you manage it, but the strain leaves marks that anybody could read
    move force, object door or object container:
      - you manage it, and it can never be put back as it was
      - it moves just far enough, and will not stay that way for long
    move force, line cutting:
      - you get through, but ruin the edge of what you did it with
      - you get through, but it is slow, loud work, and time has run on
    move jump:
      - "you make it, but could not get back the same way => condition Scene: No Way Back"
      - something that you carry comes loose in mid-air, and is gone
      - you land with a crash that carries
      - you make it, but only just, and are left sprawled and clinging where you land
    move ride:
      - you make it, but your mount is blown, and must rest before it goes further
      - you stay on, but something that you were carrying does not
      - you manage it, and your mount begins to go unevenly
      - you get through, but cannot pull up until well past the place
      - you leave tracks that anybody could follow
    move squeeze:
      - you manage it, and leave a torn scrap of your clothing behind
    move squeeze, not line bound:
      - you get through, but something that you were carrying stays behind
      - "you get through, but things shift behind you, and there is no going back that way => condition Scene: No Way Back"
    move swim:
      - you make it, but lose something that you were carrying to the water
      - you come out a long way from where you meant to
    move travel:
      - you get there, hours late, with no time left to rest or prepare
      - "you get through, but the route closes behind you => condition Scene: No Way Back"
      - you arrive, and find that something was lost on the way
      - you get there, but your coming has been noticed
    indoors, not alone, move or make:
      - it works, but makes such a stir that somebody comes to see what is going on
    company, move or make:
      - you need a hand to finish, and will be reminded of the favour
    move:
      - you manage it, with far more noise than you wanted
      - you make it with not a moment to spare, and must go straight into what comes next
    move, not line aboard:
      - something that you carry is knocked loose and lost
      - something that you carry takes a knock, and may not work
    move, not move travel, not move flee, not move chase:
      - you manage it, but there is no undoing it or going back
    move, crowd:
      - "you manage it, with everybody staring => condition Scene: All Eyes on You"
    make build:
      - it does the job, but needs a hand on it the whole time
      - it does the job, but one corner is already working loose
      - you run short, and have to sacrifice something of your own to finish it
      - it works, but the noise of making it has carried
    make cook:
      - it comes out well, but there is barely enough
      - it is good, but ready much later than you wanted
      - "it turns out well, and the place is a wreck => condition Scene: Dreadful Mess"
      - it is perfect now, and will not keep
    make cook, object food:
      - it tastes as it should, and looks dreadful
    make forge:
      - it is good, but takes so long that there is no time to check it over
      - you get it right, but your false starts are left where they could be found
      - it does the job, but gives away more about you than you meant it to
    make forge, line fake:
      - it is done, and you notice one small slip too late to mend
    make hack:
      - you are in, and a trace has started => clock The Trace Finds You
      - you are in, but it will shut you out for good when you leave
      - it works, but the record will show that it was you
      - it works, but trips something else that you did not mean to touch
      - it works, but slowly, and you must stay where you are until it finishes
    make light:
      - it catches, and can be seen from a long way off
    make light, line hearth:
      - "it burns, with a great deal of smoke => condition Scene: Thick Smoke"
      - it is lit, but will need constant feeding
      - you have to burn something that you wanted to keep
    make repair:
      - it holds, but the job takes so long that you have no time to test it
    make repair, object device or object vehicle:
      - it works, with a new and very noticeable noise
      - it works, but only at half strength
      - it works, as long as somebody keeps a hand on it
    make sabotage:
      - it is done, but could be undone in minutes
      - it is done, but it costs you the tool that you did it with
    make sabotage, not line disarming:
      - it works, but sooner than you planned, before you are clear
      - it works, and takes out something else that you were going to need
    make or cast:
      - the result will not last unless you keep seeing to it
    make, not make cook, not make light, not make sabotage:
      - it will do for today, and must be done again properly tomorrow
    make:
      - you finish so late that there is no time to put right the one flaw that you notice
      - it is finished, but you notice a slip that you must either own up to or hope nobody finds
      - it works, and leaves you with nothing to do it with a second time
      - it works, but only after a false start that costs you half your time
    make, not make hack:
      - you run out of what you need, and finish with something that you were saving for yourself
    make, not make sabotage, not make hack, not make light:
      - it does the job, but is so rough that it will draw remarks
    make repair or make build or make sabotage:
      - it works, but only you can make it behave
    make repair or make build or make sabotage, object device or object vehicle:
      - one of your tools will never be the same
    tend comfort:
      - it helps, and you are kept there long after you needed to be elsewhere
    tend heal:
      - it will hold, as long as there is no hard use for a day or two
      - it works, but the treatment hurts badly, and cannot be done quietly
      - it helps, but recovery will be slow
      - you have to tear up something of your own to do it
    tend rest:
      - you are rested, but much more time has gone than you meant
      - you rest so deeply that you cannot say what happened meanwhile
      - you are rested, and find signs that something came close meanwhile
    tend:
      - it helps, but takes the time that you had meant to spend getting ready
      - it helps for now, and will need doing again soon
      - it uses up something that you were saving
      - it does good, but only if nothing disturbs it for the next hour
    tend, not tend comfort:
      - it helps, and shows how bad things had really become
      - it does good, but not as much as is needed for what lies ahead
      - it works, but means staying here for a while
    endure body:
      - you hold out for now, but it will catch up with you when you stop
      - you bear it, but not without a sound
      - you get through it, and remember little of what happened meanwhile
      - you come through, but must sit down before you fall down
    endure hold:
      - you hold, but can do nothing else at all
      - you hold, but something other than you is starting to give
      - you can keep it up for a few moments more, and no longer
    endure hold, line grip:
      - you keep your grip by letting something else go
    endure:
      - you get through it, but could not do it again today
      - it takes all your attention, and you miss what else happens
      - you need a long while to recover afterwards
      - you hold out, but a second bout is coming, and you are in no state for it
    cast pray:
      - you are answered, and a service is asked in return => thread Do the service that your prayer promised
      - you are heard, and must give up something dear as an offering
      - help comes, in a form that you would not have chosen
      - you are answered, and understand that you must not ask again soon
      - you are answered, and reminded of a vow that you have let slide
    cast scry:
      - you see it, and something sees you => clock What You Scried Looks Back
      - you see it clearly, but cannot tell whether it is past or still to come
      - you come back to yourself to find that hours have gone
    cast spell:
      - it works, with a flash and a crack that nobody could miss
      - it works, and you will not be able to cast it again today
      - it works, but will wear off much sooner than it should
      - it works, and leaves a trace that any adept could follow to you => clock Your Magic Is Traced
      - it works, and spills over on to something that you did not intend
    cast ward:
      - it holds, but only while you stay near
      - it works, but there is one gap, and you know where
      - it works, but will fade within hours => clock Your Ward Fades
    cast:
      - it works, but not for long
      - something small that you carry crumbles to pay for it
      - it works, slowly, and you can do nothing else meanwhile
      - it works, but leaves a smell and a hum in the air that will be noticed
    cast, not cast pray:
      - it works, and anything sensitive for miles has felt it
    cast, crowd:
      - "it works, and people draw away from you => condition Scene: Uneasy Onlookers"

# No, but: it fails, and something is gained.
lining:
  rows:
    - it does not work this way, but you see a slower, safer way that would
    - it does not work now, but you can tell that it would if you waited a little
    - the first half works, and will stay done while you think about the rest
    - it fails, but only at the very last step, and that is all that you need to do again
    - it fails, but buys you a few moments in which to do something else
    - "it comes so near that a second try, made at once, would have the advantage => condition Scene: Nearly There"
    - you cannot have all of it, but could have the smaller half right now
    - it fails, but you are left with a clear way to back out, if you take it now
    - you go at it too hard, but can tell that a gentler try would work
    - it fails, but you can see that it would work if you took a bigger risk
  when:
    alone, not talk, not fight:
      - there is nobody to see it, and you can take your time over another try
    crowd:
      - it fails, but somebody who saw you try is inclined to help
    company:
      - it fails, but the attempt wins you some sympathy
    line together:
      - it fails, but you have the timing between you now, and can go again
    fight defend:
      - you turn enough to take it where it matters least
      - something you are wearing soaks up the worst of it
      - you are hit, but you keep your feet
    fight grapple:
      - the hold slips, but you come up first
    fight protect:
      - you cannot stop it, but you spoil its aim, and the harm is slight
      - you cannot stop it, but you buy a few seconds for the one you are shielding
      - you fail to block it, but see a place that could be defended
    fight shoot, not line thrown:
      - the shot goes wide and knocks something loose above your mark
      - you miss, but spot a much better place to shoot from
      - you see that the shot is hopeless in time to save it
    fight, not fight protect:
      - you break apart, and there is a moment to think
      - you come out of it with nothing worse than a scare
    sneak creep:
      - you have to turn back, but have seen which way gives the best cover
      - you freeze in time; you are no further on, but nobody knows that you are there
      - this way is too exposed, but from it you spot a better one
      - "your retreat takes you into a good hiding place => condition Scene: Somewhere to Hide"
    sneak creep, not alone, not line aboard:
      - you are glimpsed, though not well enough to be known again
    sneak disguise:
      - the act fools nobody, but it does hide who you really are
      - you spot the flaw yourself, before it has done any harm
      - you learn exactly which detail was wrong
      - you are not believed, but are taken for harmless
    sneak eavesdrop:
      - you hear nothing of use, but find a better spot to listen from
    sneak eavesdrop, not alone:
      - you make out very little, but enough to tell how many there are
      - you hear nothing useful except when the next talk will be
      - you cannot make it out, but you would know the voices again
    sneak hide:
      - you see that it will not do while there is still time to try somewhere else
    sneak hide, not line stowing:
      - you cannot get out of sight, but you spot a way out that you had missed
      - you are only half hidden, but nobody is looking your way yet
      - you cannot get out of sight, but you end up with your back protected
      - you see much better cover, a short dash away
      - the attempt fails, but does not look like hiding
    sneak steal:
      - you have to let it go for now, but see when there will be a better chance
      - you have to draw back, but the move looks like mere clumsiness
    sneak steal, not line stowing:
      - you cannot get it, but the move passes for something innocent
    sneak tail:
      - you lose your quarry at a spot where you could lie in wait next time
      - you lose the trail, but are sure of the direction, and have not been noticed
    sneak unlock:
      - you know now which tool would do it in a moment
      - while you are stuck, you notice another way at it
    sneak unlock, not object vehicle:
      - it stays shut, but you can feel that only one catch is still holding
      - "you get halfway, and the next try will start from there => condition Scene: Lock Half Beaten"
      - it beats you, but the wear shows that it is opened often, so you need only wait
    sneak:
      - you break off in time, and nobody knows that you tried
      - you see just what would have given you away
      - "your way out is still open => condition Scene: Clear Way Out"
      - you have a few seconds' warning, and can get ready
      - you see when a better moment will come
    sneak, not alone:
      - you are left with a perfectly innocent excuse to hand
      - a noise somewhere else draws attention off you
    sneak, not sneak disguise, not sneak tail, not sneak eavesdrop, not sneak hide, not alone:
      - you notice a less guarded approach
    sneak, crowd:
      - there are too many people about for anybody to be sure that it was you
    indoors, sneak creep or sneak hide:
      - you have to duck aside, and find a way out that you had not noticed
    talk ask, not target beast, not target machine:
      - you get no answer, but can rule out one possibility from how it is taken
      - you realise that you have been asking the wrong question, and see the right one
      - you come away with nothing, but have given no offence
    talk bargain, not target beast, not target machine, line price:
      - there is no deal, but you learn what the thing is really worth
      - you walk away, and notice how badly the other side needed it
    talk bargain, not target beast, not target machine:
      - the offer is refused, but you are told what would be accepted instead
      - there is no deal yet, but nobody has walked away
      - you cannot get all of it, but half is on offer for the same price
    talk calm, not target beast, not target machine:
      - nothing you say helps, but you see what would
      - it does not work, but things get no more heated than they were
    talk charm, not target beast, not target machine:
      - it falls flat, but raises a smile, and you may ask again in plain words
      - the charm is wasted, but an honest request might not be
    talk command, not target beast, not target machine:
      - it is not done, but you see what is in the way, and it is not ill will
      - only the easy half of your order is carried out
    talk distract, not target beast, not target machine:
      - the diversion fails, but nobody links it to you
      - you see what would really turn heads here
      - it does not hold for long, but wins you a few seconds
    talk lie, not target beast, not target machine:
      - the story fails, but the real secret is still safe
      - you feel it going wrong in time to pass it off as a joke
      - you learn which part of the story needs mending
      - you are not believed, but are only sent on your way
      - it is doubted, but one piece of proof would swing it
    talk perform, not target beast, not target machine:
      - it does not have the effect that you wanted, but one part of it plainly strikes home
      - you falter, but may begin again
    talk perform, not alone, not target beast, not target machine, crowd:
      - most lose interest, but one listener stays to talk
      - you get a laugh, though not where you meant to
      - nobody pays attention, which leaves you free to watch them
    talk persuade, not target beast, not target machine:
      - the answer is no for now, with a clear hint to ask again later
      - you can tell which of your arguments nearly worked
      - you lose the argument and learn what the real objection is
    talk threaten, not target beast, not target machine:
      - the threat misses, but you see what would really frighten
      - nobody backs down, but nobody wants to strike first either
      - it frightens nobody, but you are asked what you would settle for
    talk, not target beast, not target machine, not line wordless:
      - it goes badly, but you stop before saying the one thing that could not be taken back
      - it is the wrong moment, but you can tell when the right one will be
      - it gets you nowhere now, but it has been heard, and will be thought over
    talk, crowd, not target beast, not target machine, not line remote, not line wordless:
      - somebody who overheard catches your eye, and seems to be on your side
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - it does not get the response that you wanted, but the one that you get is honest
      - it falls flat, but one thing that you said has plainly stuck
      - it gets you nowhere, but you are given one chance to put it another way
      - it does not work, but you can tell that it would from somebody else's mouth
    talk, line wordless:
      - it gets no response yet, but nothing unfriendly has noticed either
      - it is misunderstood, but has at least been noticed, and you can try again
      - it has no effect, but you see that you only need to be closer
    search examine:
      - it means nothing to you yet, but you fix every detail in your memory
      - you cannot tell here, but with better light and more time you could
      - it tells you nothing, but you notice marks close by that somebody else has left
      - you cannot make it out, but can rule out your first guess
    search examine, not target, not object body, not object place, not object water:
      - you cannot make it out, but can tell which part to leave well alone
    search forage:
      - you find none, but see where there would be some
      - you get a scrap, enough to put off the problem a little
      - you find none, but can tell that there was some here lately
    search forage, object food:
      - you recognise the harmful kind in time to leave it alone
    search look:
      - you do not find it, but you do find a sign of where to try next
      - you come up empty, but realise where you should be looking
      - you find nothing, but leave no sign that you were looking
      - you do not find it, but can be sure that it is not here, and stop wasting time
      - you do not find it, but you do find where it used to be
    search look, not object container, not object body, not object document, not object device:
      - there is one spot that you cannot get into, and it looks promising
    search look, object place:
      - "you miss what you wanted, but find another way out => condition Scene: Second Way Out"
    search recall:
      - it will not come, but you remember who told you
      - you cannot recall it, but know where it is written down
      - "you get only a fragment: a single name"
      - you are sure, at least, that the common story is wrong
      - a different memory surfaces, and may be of more use
      - you would know it at once if you saw or heard it again
    search study:
      - you cannot get it, but you work out the one fact that you are missing, and where to ask
      - you do not get the answer, but you catch a mistake that would have sent you badly wrong
      - you can cross one theory off for good
    search study, object document:
      - the answer is not here, but there is a mention of where it is kept
      - you get only one line of it, but that has a name in it
      - you learn nothing of the matter, but a good deal about the author
    search track:
      - you lose the trail, but are sure of its general direction
      - the trail gives out, at a spot where your quarry clearly stopped for a while
      - the trail has been hidden on purpose, and skilfully, which tells you something
      - you lose it, but cross a second trail, fresher than the first
      - you lose the trail, but know the last spot where it was certain
    search watch:
      - you pick up nothing, but you have not been caught at it, and can keep trying
      - you miss what you wanted, but catch one small thing that does not fit
      - you cannot be sure, but you can rule out the thing that you most feared
    search watch, not target:
      - you get nothing yet, but can tell that it will be worth waiting a little longer
    search:
      - you do not get it, but can tell that you are close, and where to try next
      - you think of just the person to ask
      - you get nowhere, but see that you started from the wrong end, and can begin again from the right one
      - you give it up early, with little time lost
      - you come up with nothing, but one corner of the problem is settled for good
    search look or search study:
      - you get nowhere, but can tell that somebody has taken trouble to cover this up
    search, not search forage:
      - you draw a blank, but can rule out the likeliest answer
      - you see what you would need in order to find out
      - you get only a fragment, but enough to know the rest when you meet it
      - you narrow it down to two possibilities
    move catch:
      - you cannot get a proper hold, but you slow things enough for another try
      - you are too slow, but there will be one more chance in a moment
      - you cannot do it alone, but one more pair of hands would be enough
      - you miss, but see how to get a better reach
    move chase:
      - you are too slow, but only by moments, and there will be one more chance further on
      - you cannot catch up, but are near enough to be heard if you shout
      - you fall behind, but can tell where the chase is heading
    move climb:
      - you slip early, and are not hurt
      - a hold gives way, but only as you test it, and you are still safe
      - you cannot finish, but you are safe where you are, and can rest
      - you see that a rope or a leg-up would make it simple
      - you get nowhere, but spot an easier place to start from
    move cross:
      - you cannot get across this way, but can see a better one
      - you have to turn back, with nothing worse than a fright
      - you get halfway, to a spot where you can safely stop
      - you have to stop, but see that it would be easy with somebody to steady you
    move drive:
      - you have to pull up short, with no harm done
      - you miss your line, and find another route open
      - you cannot manage it, but come to rest somewhere sheltered
      - the failure shows up a fault before it could do real harm
      - you have to sheer off, just in time to miss something worse ahead
    move flee:
      - your way is cut off, but you glimpse another
      - you are still in trouble, but have a few seconds to prepare
      - you do not get clear, but have time to hide one thing
      - you pull up just short of a far worse danger
      - "you cannot get clear, but there is cover within reach => condition Scene: Somewhere to Hide"
    move force:
      - you cannot manage it, but you felt it start to give, and the next try will be easier
      - it is too much for you, but you stop before anything is hurt or broken
      - you get it half done, and it will stay that way while you get your breath
      - it will not go, but you find what is catching, and that can be dealt with
    move force, not line cutting:
      - it beats you, but you see where a little leverage would do it
    move force, object door or object container:
      - it holds, but a lever would do it
      - it holds, but you hear something crack inside, and once more may do it
      - you see that it is held by a fastening, which could be undone
    move force, line heavy or object door:
      - one more pair of hands would be enough
    move force, line cutting:
      - you do not get through, but have made a deep start that will not need doing again
      - you make little headway, but find a weaker place to try
    move jump:
      - you pull up at the last moment, and see that the landing would have hurt you
      - you fall short, but catch hold of something, and can haul yourself on
      - you come down in the wrong place, but unhurt, and on your feet
      - you balk, and notice an easier place to try
      - you miss, but land softly, near enough to try again
    move ride:
      - your mount refuses, and you see that it had good reason
      - you come off, and land softly
      - you lose ground, but your mount stays fresh
      - you are carried the wrong way, to somewhere sheltered
      - you slide off, but keep hold of your mount
    move squeeze, not line bound:
      - you are not through, but you have one arm free to work with
      - you get no further, but can see what is holding you up
      - you ease off just before you would have stuck fast
      - something gives a little, and could be worked looser
      - you could do it if you shed what you are carrying
    move squeeze, not line bound, object:
      - "it is no way through, but would make a good hiding place => condition Scene: Somewhere to Hide"
    move swim:
      - you have to turn back, but have found where the water is easier
      - you get no further, but find something to cling to
      - you end up at the wrong spot, but with something firm under your feet
      - you give up early, with strength enough to try again
      - you have to give up, but glimpse something under the water that does not belong there
    move travel:
      - "you do not get there, but you reach good shelter => condition Scene: Sheltered Spot"
      - you go astray, but come on a landmark that tells you where you are
      - you have to turn back, knowing now which way is right
      - the delay keeps you clear of trouble further on
      - you fall short, but can see your destination from here
    move or make or search:
      - you get partway, and the next try can start from there
    move:
      - you do not manage it, but you keep your feet and everything that you carry
      - you pull up just in time to see a hazard that would have had you
      - you get partway, and can start from there next time
    move, not move force, not move catch:
      - you are no further on, but have found a route that asks less of you
      - you are stopped short, next to something that you can use for the next try
    move, not move travel, not move flee, not move chase, not move drive, not move ride, not move catch, not move squeeze:
      - you see that a length of rope would make it simple
    move, not move travel, not move flee, not move chase, not move force:
      - the miss leaves you somewhere safe for the moment
    move, not move drive, not move ride, not line aboard:
      - you give it up early, with your strength intact
    make build:
      - it will not do what you meant, but would serve for a lighter job
      - it will not hold, but you see which one part needs bracing
      - it gives way under testing, rather than in use
      - "half of it is sound, and need not be done again => condition Scene: Half Built"
      - you lack only one piece, and know where to find it
    make cook:
      - it is weaker than you meant, but it is usable
      - the batch fails, but you know which ingredient was to blame
      - you can save a small portion
      - you catch the mistake before anybody has had any
      - it is a failure, but most of the ingredients can be saved
      - the costliest ingredient had not yet gone in
    make forge:
      - you see that it will not do before anybody else has seen it
      - most of it will do, and only the last part needs doing again
      - you cannot get it right, but you know whose help would make it easy
    make forge, line fake:
      - it would not pass up close, but might from a distance
      - you know now just what you need a sample of
    make hack:
      - you cannot get in, but learn whose access would do it
      - you cannot change anything, but you can see what it is set to do
      - you are refused, but the refusal names whoever last got in
      - your attempt is logged as a routine fault
    make light:
      - it will not catch, but you have wasted none of your fuel
      - it flares and dies, but you can see where it would catch
    make light, line hearth:
      - you get only smoke, which would do as a signal or a screen
      - you find drier fuel while you are trying
      - the way that the smoke drifts shows you where the air comes from
      - you keep one ember alive for another try
    make repair:
      - it is beyond you, but you know who could do it
      - you cannot do it with what you have, but one ordinary tool would be enough
      - you find a worse fault, before it could hurt anybody
    make repair, object device:
      - you get a flicker of life out of it, so the fault is a small one
    make repair, object device or object vehicle:
      - "you have it stripped down, and the next try will be quicker => condition Scene: Half Repaired"
    make sabotage:
      - you spot a hidden safeguard just before setting it off
      - "it does not work, but you have weakened something => condition Scene: Weakened Mechanism"
      - it does not work, but you see exactly how it is put together
    make or cast:
      - you get back everything that you put into it
    make:
      - it fails, but you can put your finger on the one step that went wrong
      - nothing is wasted, and you can try again
      - you lack one thing to finish it, and you remember where you saw some
      - the failure shows itself now, rather than when it mattered
      - it fails, but you see a cruder way that would do for now
      - you stop before doing any damage
      - it does not come right, but you are close enough that fresh eyes would finish it
      - you cannot finish now, but can leave it safely and come back
    make, not make sabotage, not make hack, not make light:
      - it is no good as it is, but an hour's more work would save it
      - one part of the work is sound, and can be kept
      - the result is useless for this, and might do for something else
    make, not make hack:
      - it goes wrong early, before you have used anything that you cannot replace
    make, not make hack, not make forge:
      - a second pair of hands would make the difference
    tend comfort, line distress:
      - you cannot help, but you see who could
      - you learn what the hurt is really about
      - nothing helps, but the silence between you is an easy one
    tend heal:
      - it is beyond you, but you know exactly what remedy is needed
      - you think of somebody who has treated this before
      - you cannot help it, but you can tell exactly what is wrong
      - you stop before doing any harm, with your supplies intact
      - it is not mending, but it is not what you most feared
      - rest alone will do it, given time
      - you can rule out the worst explanation
      - you think of somewhere that real help could be had
    tend rest:
      - you get no rest, but you think a problem through
      - your mind will not stop, but your legs at least recover
      - you give up, and put your belongings in good order instead
      - you get no rest, but you learn the ordinary sounds of this place
      - you give up on resting, and so have time in hand
    tend:
      - it does not help, but it stops things getting worse for an hour or so
      - it does no good, but you can tell what is really needed, and it is not far off
      - you waste nothing in trying
      - the pause at least lets you think
    tend, not tend comfort:
      - it takes the edge off, for a little while
      - time will do what you could not
    endure body:
      - it gets the better of you, but will do no lasting harm
      - you give way, but not before you have made yourself safe
      - it lays you low, but your head stays clear
      - you go down, and the worst passes over while you are there
      - you know now what would relieve it
      - you have time for one last small act before it takes hold
    endure hold:
      - you have to let go, but you choose the moment
      - you cannot hold, but you have bought a little time
      - it gives way slowly enough for you to get clear
    endure hold, line grip:
      - you lose your grip, and find another just short of disaster
      - you let go, and are thrown somewhere safer
    endure nerve:
      - you give way, but only for a moment
      - your nerve goes, but you get it back before much harm is done
      - you give way, and learn exactly where your weak spot is
      - you crack, and feel oddly clearer for it
      - you falter, but nobody could tell from outside
    endure:
      - you give way, but the worst is already over
      - you give way, but not until the moment that mattered most has passed
      - it beats you, but you will recover quickly
      - you give in early, and keep some strength back
      - you give way, but it passes in moments, and you can try to rally
      - you see what would have got you through
    cast pray:
      - you are refused, and understand what would be accepted
      - there is only silence, and in it you see what you can do yourself
      - you feel that the answer is not no, but not yet
      - you get no help, only a small sign that you were heard
    cast scry:
      - you see nothing, but can tell that somebody is blocking you
      - you get a single image, with no meaning yet
      - you get no picture, only a strong sense of direction
      - you are shown something else, nearer and also important
      - you pull back just before you are noticed
    cast spell:
      - it fizzles, and you feel exactly what is blocking it
      - you get only a flicker of the effect, which may be enough for something small
      - you let it go safely, just before it turns on you
      - the spell fails so quietly that nobody could know you tried
      - it does something else instead, harmless and rather useful
      - you see which part of the casting you have been getting wrong
      - the failure shows you that other magic is already at work here
    cast ward:
      - it will not stop anything, but it will warn you
      - you feel just what it lacked, and where that might be found
      - it covers only you, and only for a moment
      - it fails, but you get the true measure of what you face
      - "the groundwork is sound, and a second try will be quicker => condition Scene: Groundwork Laid"
    cast:
      - nothing happens, but it costs you nothing either
      - you feel what is in the way
      - you get a faint trace of what you wanted
      - you break off before it can go wrong
      - you learn that another power has been here lately
      - you see what offering or focus you lacked
      - the power is only delayed, and may yet come
      - nothing shows that you tried
    cast, not cast pray:
      - you sense a place nearby where it would work better

# Yes, and: it works, and there is more.
bonus:
  rows:
    - it works at the first try, and leaves you time for one more thing before anything else happens
    - it works so thoroughly that you need not give it another thought, and are free to move on
    - it also clears the next obstacle, which you had expected to be the hard one
    - you bring it off with nothing spent, and keep what you had expected to lose
    - it works better than you intended, and does half of your next job for you
    - it works so well that the good of it will last the rest of the day
    - it works, and shows you where the next trouble will come from, in time to get ready
  when:
    alone, not talk, not fight:
      - you have the place to yourself, and time to make the most of it
    crowd:
      - somebody sees how well you do it, and offers to help with what comes next
    company:
      - it goes so well that your next suggestion will be taken without argument
    company, not endure, not fight, not sneak, not conflict:
      - "it goes so well that the mood lifts, and tempers with it => condition Scene: Good Spirits"
    line together:
      - "you work so well together that the next thing you try will be easier => condition Scene: Working as One"
    fight defend:
      - you win yourself room enough to run, if you want to
    fight grapple:
      - the hold is so neat that it costs you no breath at all
    fight protect:
      - you get the one you are shielding right out of harm's way as well
      - you turn the danger aside without taking a scratch
      - "your stand opens a clear way to safety => condition Scene: Clear Way Out"
    fight shoot, not line thrown:
      - it takes only the one shot, and you are ready with the next
    fight strike:
      - you strike so cleanly that you are back on guard at once
    fight, not fight protect:
      - you win a moment to breathe and look about you
    fight, not fight protect, crowd:
      - "the people nearest start shouting for you => condition Scene: Crowd on Your Side"
    sneak creep:
      - "you find a blind spot that will serve for the way back too => condition Scene: Unwatched Route"
      - you get much further than you had hoped before you have to stop
    sneak creep, not line aboard:
      - you leave not a mark to show that you passed
    indoors, sneak creep:
      - "you also find a side way out that nobody is watching => condition Scene: Unlocked Side Door"
    sneak disguise:
      - you are so convincing that you are told something meant only for insiders
      - you are accepted so completely that you can go where you like
    sneak eavesdrop:
      - "your listening place will serve again => condition Scene: Good Listening Place"
    sneak eavesdrop, not alone:
      - you catch a name, a time and a place
      - you can tell from the voices who is really in charge
      - you hear enough to repeat it word for word
    sneak hide:
      - no trace shows from outside, even close up
      - it is done so quickly that you have time to get your breath back
    sneak hide, not line stowing:
      - "you could stay out of sight here for as long as you like => condition Scene: Safe Hiding Place"
      - you also see a way to slip off unseen, whenever you choose
      - from where you are, you can hear everything that goes on
    sneak steal:
      - nothing looks any different afterwards
      - it is done so smoothly that you can stay where you are and look innocent
    sneak steal, not line stowing:
      - it is so quick that you have time to take one thing more
    sneak tail:
      - you notice that somebody else is following too, and has not seen you
      - your quarry never once looks back, and you can close in as you please
    sneak unlock, not object vehicle:
      - it opens silently, and you can take a look before committing yourself
      - you can leave it so that it only looks shut
      - you can fix it so that nobody else can open it after you
    sneak:
      - you leave nothing at all to show what you did
      - "you see a quiet way out, for when you need it => condition Scene: Quiet Way Out"
      - it goes so smoothly that you have time for one more thing unseen
      - you also catch sight of something that was meant to be kept hidden
      - "you find a good place to lie low nearby => condition Scene: Somewhere to Hide"
    sneak, not sneak disguise, not sneak tail, not sneak eavesdrop, not sneak hide, not alone:
      - you also spot what would have given you away next time
      - you work out when this place is least watched
    talk ask, not target beast, not target machine:
      - the answer comes with a name and a place that you can follow up
      - the answer also explains something else that had been puzzling you
      - you get your answer without showing why you want it
    talk bargain, not target beast, not target machine, line price:
      - you get your terms, and need not pay your side until later
      - you get the deal, and on better terms than you asked for
    talk bargain, not target beast, not target machine:
      - it is agreed, and you are trusted to deliver your side later
      - it is agreed so gladly that something extra is thrown in
    talk calm, not target beast, not target machine:
      - the calm will last, even if things get worse
    talk charm, not target beast, not target machine:
      - it goes so well that you get what you wanted without quite having to ask
      - you make such an impression that you will be welcome back
    talk command, not target beast, not target machine:
      - it is done at once, and so well that the next step is half done too
      - it is done without a murmur, and you are asked what is wanted next
    talk distract, not target beast, not target machine:
      - "the diversion keeps itself going without you => condition Scene: Handy Distraction"
      - you win twice the time that you needed
      - it works so well that nobody remembers what they were about to do
    talk lie, not target beast, not target machine:
      - your story happens to fit a fact that you did not know
      - the lie explains away your next move as well
      - you tell it so simply that there is nothing to check
      - you are believed so completely that you are offered help
      - it is swallowed whole, and nobody will think to check
    talk perform, not target beast, not target machine, not alone:
      - it goes home so well that you are asked for more
    talk perform, not alone, not target beast, not target machine, crowd:
      - "the mood of the whole place lifts => condition Scene: Warm Mood"
      - while all eyes are on you, you get a good look at every face
    talk perform, not target beast, not target machine:
      - it lands so well that you could ask for almost anything now
    talk persuade, not target beast, not target machine:
      - you win the point so gracefully that you are thanked for raising it
      - you get your way, and are offered help with the next step too
    talk persuade, not target beast, not target machine, company:
      - the same argument will work on others here
    talk threaten, not target beast, not target machine:
      - one look does it, and you never have to say what you would do
      - you get your way so quietly that nobody else could tell
      - you get what you demanded, and more is offered to be rid of you
    not target beast, not target machine, talk persuade or talk bargain or talk command or talk threaten, not line wordless:
      - it is settled in a few words, and you could ask for one thing more
    talk, crowd, not target beast, not target machine, not line remote, not line wordless:
      - "those within earshot are won over too => condition Scene: Crowd on Your Side"
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - it goes home so well that you are offered help before you can ask for it
      - you are taken at your word, and will be the next time too
      - it clears the air, and an old grievance goes with it
      - you get a frank reply, with something in it that you badly needed to know
    talk, line wordless:
      - it is understood at once, and by nobody that it was not meant for
      - it gets a quicker and warmer response than you had hoped for
      - it works so well that the same sign will do again whenever you need it
    search examine:
      - you would know another like it anywhere now
      - one small detail tells you who was here last
      - you also see how to turn it to your own use
    search examine, not target, not object body:
      - you also spot the one part that is not safe to touch
    search forage:
      - you find a spot that will yield again whenever you return
      - what you find is of the very best quality
      - "you find a sheltered place to rest as well => condition Scene: Sheltered Spot"
      - you have all that you need within minutes
    search look:
      - you find what you are after, and beside it the very thing that you will need next
      - you can also tell who or what was here before you, and how long ago
      - what you want is in the first place you try, with time to spare
      - you find it at once, and in better condition than you had hoped
    search look, object place:
      - you also spot a hazard, in good time to avoid it
      - "you also turn up a way out that does not show at a glance => condition Scene: Hidden Way Out"
      - "you also find a good place to hide something, or yourself => condition Scene: Somewhere to Hide"
    search look, outdoors, not object container, not object body, not object document, not object device:
      - you also find fresh tracks leading away from the spot
    search recall:
      - it comes back whole, with a detail that you did not understand at the time
      - you also remember who would know the rest
      - you recall a warning that went with it
      - it fits with something that you saw only today
      - you remember it well enough to quote word for word
    search study:
      - you also catch a mistake in what you had been assuming, before it can cost you
      - you get the answer, and can show your working to anybody who doubts it
    search study, object document:
      - you find a passage that would prove your case to anybody
      - somebody has been through this before you, and left helpful notes
      - you turn up an exact date and place as well
    search track:
      - the trail tells you how far ahead your quarry is, and how fast it is going
      - you see where the trail is heading, and can cut ahead
      - the trail is much fresher than you had hoped
    search watch:
      - you take it all in without seeming to look
      - you also pick out a habit that you can count on next time
      - you catch enough to be sure what will happen next
    search:
      - you get it in moments, and have time to follow it up at once
      - you can be quite certain that you have missed nothing
      - you get what you wanted, and a clear idea of how to use it
    search, not search recall, not alone:
      - you get there without showing what you were after
    search look or search examine:
      - you can also tell how recent it all is
    search, not search forage:
      - you also come on a name that nobody meant you to connect with this
      - what you learn shows you exactly where to go next
      - you get enough to convince a doubter
    search, not search forage, not search look:
      - it also explains the thing that has puzzled you most so far
    move catch:
      - you manage it, and keep your feet and a free hand
      - you are so quick that you have a moment to act before anything else does
    move chase:
      - you find a shorter way, and get there first
      - you are there so soon that you can choose where it happens
    move chase, not line aboard:
      - you close the gap with breath to spare
    move climb:
      - you make the climb without a sound
      - it is so easy that you arrive with a hand free and breath to spare
      - you find such good holds that you could do it again in the dark, or bring somebody after you
      - from there you also spot an easier way back
    move cross:
      - on the way you get a clear view of what lies ahead
      - you find the safest line, and can use it again
    move drive:
      - you bring it through without a scratch
      - you end up perfectly placed for a quick departure
      - you handle it so smoothly that nothing aboard so much as shifts
      - you hardly tax the craft at all, and have plenty in reserve
    move flee:
      - you make it with time to spare, and nothing on your heels
      - you get clear with time enough to help somebody else, or to snatch something up
      - "you make it, and can stop safely to get your breath => condition Scene: Safe Hiding Place"
      - "you are so far ahead that nothing can catch you for a good while => condition Scene: Safe from Pursuit"
      - a glance back shows you exactly what you got away from
      - you find an escape route that will serve again
    move flee, not line aboard:
      - you get away with breath to spare
    move force:
      - you find just where to put your strength, and have plenty left for what comes next
      - it goes at the first effort, and with hardly a sound
      - it goes exactly where you wanted it to, and saves you a second effort
    move force, object door or object container:
      - you get it so wide open that anything could pass through
      - "it gives so cleanly that you could shut it again behind you => condition Scene: Safe from Pursuit"
    move force, line cutting:
      - you are through in moments, and the work hardly shows
    move jump:
      - you land without a sound
      - you land exactly where you meant to, ready to move
      - you do it so cleanly that you could do it again with your arms full
      - you land so well that you can act again before anything else does
    move ride:
      - you arrive with your mount still fresh
      - you spot a hazard ahead in good time to go round it
      - you take a line that nobody following will dare
      - you ride so easily that you have both hands free
    move squeeze, not line bound:
      - you leave things loose enough that anybody else could do the same
      - your hand closes on something useful as you work your way out
      - you come out with everything that you carry, and ready to move
    move swim:
      - you come out just where you wanted, with strength to spare
      - you slip through the water with hardly a ripple
      - you find where the water is easiest, and could bring others that way
      - you find an easy place to get in and out again
      - you keep everything that matters dry
      - the water leaves no trail for anybody to follow
    move travel:
      - you find a shorter way, and can use it again
      - you use far less of your supplies than you had allowed
      - you see your destination well before anybody there sees you
      - you pass a good place to shelter, and mark it for later
      - you also find signs of who else has come this way, and how lately
    move:
      - you finish where you have a clear view of what is coming
    move, not move drive, not move flee, not move chase, not move force, not move catch:
      - you get a good look at the next obstacle as you finish
    move, not move force, not move catch:
      - you make it easy for anybody who comes with you
    move, not move travel, not move flee, not move chase:
      - you have the knack now, and could do it again at will
    move, not move drive, not move ride, not line aboard:
      - you do it with strength to spare
      - you do it so smoothly that it makes hardly a sound
    move, crowd, not line aboard:
      - people make room for you, impressed
    company, move or make:
      - you make it look easy, and it is noticed
    make build:
      - it comes together so fast that you have time to rest before it is needed
      - it is so sound that it will take twice what you meant to ask of it
    make cook, object food:
      - it turns out so well that it will win over whoever gets some
      - whoever has some will feel the good of it all day
      - you hit on a touch of your own that people will ask for again
    make cook:
      - it is ready early, with everything cleared away
      - it takes only half the ingredients that you had set aside
    make cook, company, object food:
      - "the smell draws people in, in a mood to talk => condition Scene: Warm Mood"
    make forge, line fake:
      - you add a touch that will open more doors than you needed
      - nothing in it could be traced to you
      - whoever sees it will be inclined to do more than it asks
    make hack:
      - the same trick will work on anything else of the kind here
      - you see that somebody else has been in here before you
    make light:
      - its light shows you something that you had missed
      - it takes just as you wanted, and spreads no further
    make light, line hearth:
      - it catches at once, and will burn for hours untended
      - it burns clean, with hardly any smoke
    make repair:
      - it is done so fast that you have time to strengthen the next weak spot too
      - the work is so neat that it would pass any inspection
      - as you work, you see what caused the trouble, and how to stop it happening again
      - it will hold under far more strain than it ever did before
    make repair, object device or object vehicle:
      - you also find something tucked away inside, left by whoever worked on it last
    make sabotage, not line disarming:
      - you can choose the exact moment when it takes effect
      - only you will be able to undo it
    make or cast:
      - it costs you none of what you had set aside for it
      - the result will last without any more effort from you
    make, not make sabotage, not make hack, not make light, not alone:
      - it comes out so well that it will win you a favour from whoever it is for
    make:
      - you finish early enough to rest, or to make a start on the next job
      - you see an improvement as you go, and it will do more than you meant it to
      - the work is so sound that you need never think about it again
      - it works the first time that you try it, with no adjusting
      - it goes so well that you could teach it to anybody
      - you have enough time left over to test it, and it passes
      - it takes so little effort that you are fresh for what comes next
    make, not make light, not make hack:
      - you finish with time to clear away every sign of the work
    make, not make sabotage, not make hack:
      - the result will last far longer than it needs to
    make, not make hack, not make forge:
      - you use far less than you had set aside
    tend comfort:
      - the warmth of it lasts long afterwards
    tend heal:
      - it will mend cleanly, and leave no mark
      - you use hardly any of your supplies
      - you see exactly what care will be needed next
      - the pain goes almost at once
      - it is less serious than it looked
      - the treatment will hold up even under hard use
    tend rest:
      - the answer to something that was nagging you comes while you rest
      - a short rest does the work of a long one
      - an old ache eases at last
      - "this spot would be safe to come back to => condition Scene: Safe Resting Place"
    tend:
      - it does so much good that there is no need to wait before going on
      - the good of it comes quickly, with time to spare
      - the good of it will last for days
      - you learn what works, and can do it again
      - in the quiet, something that had puzzled you comes clear
    endure body:
      - you come through with strength to spare
      - it passes much sooner than you feared
      - you keep so clear a head that you can act while it lasts
      - you show no sign of it at all
      - you find a trick that makes it bearable, and could teach it
    endure hold:
      - you find a way to brace yourself, and have a hand free
      - the strain eases before your strength does
      - you hold so easily that you can look about you
      - you hold long enough, and a good while longer
    endure nerve:
      - with a cool head, you notice a weakness in the thing that you feared
      - nothing at all shows on your face
      - you see just how it works on you, and will know it next time
    endure:
      - it is over sooner than you expected
      - you are ready to act the instant that it ends
      - you keep your wits, and see how to avoid it next time
      - it leaves no mark on you at all
    endure, crowd:
      - those who see it look at you with new respect
    cast pray:
      - you are given a sign of what to do next, as well
      - the answer is so plain that nobody could doubt it
    cast scry:
      - the vision is so clear that you can make out small details
      - you look without leaving the least ripple
      - you can find the same sight again whenever you like
      - you are shown something that you had not thought to ask about
    cast spell:
      - the spell takes hold, and will last far longer than usual
      - the magic reaches further than you aimed it, all to the good
      - the spell works without a sound or a glimmer to betray it
      - you can hold the spell with no effort, and do something else meanwhile
      - as it takes hold, you sense what other magic is near
    cast ward:
      - "the working will hold long after you have gone => condition Scene: Lasting Ward"
      - it covers far more ground than you marked out
      - you will feel it at once if anything tests the working
      - "the whole place feels clean and quiet afterwards => condition Scene: At Peace"
    cast:
      - it works more strongly than you have ever known
      - the effect lingers well past its time
      - you sense something hidden nearby while the power is in you
      - it is done in a breath, with no outward sign
      - you understand the power a little better from now on
      - an old, hostile influence here is swept away too
    cast, not cast pray:
      - you have perfect control, and can end it when you please
      - "the next working will come more easily here => condition Scene: Power Close at Hand"
    cast, crowd:
      - "those who see it are awed => condition Scene: Awed Onlookers"

# No, and: it fails, and bites. In a fight, that is a wound.
worse:
  rows:
    - it backfires, and has just the opposite effect to the one that you wanted
    - it fails, and undoes the last thing that you got right
    - it fails, and in the muddle you lose something that you were going to need
    - it seems to work for just long enough that you commit yourself, and then it does not
    - it fails, and draws the attention that you could least afford => clock Unwelcome Attention
    - it goes wrong, and putting that right must now come before everything else
  when:
    crowd:
      - it goes wrong just as the last person that you wanted to see it turns up
    company:
      - it fails, and you get the blame for more than you did
      - it goes so badly that nobody here will trust you with the next thing
    line together:
      - "it goes wrong, and you fall to blaming each other => condition Scene: Frayed Tempers"
    fight, not fight protect, light:
      - you are bowled over, and lose both your dignity and your place
    sneak creep:
      - "you make a noise, and it seems to go on for ever => condition Scene: Alarm Raised"
    indoors, sneak creep:
      - "you hear the way that you came being shut behind you => condition Scene: Locked In"
    sneak disguise:
      - "you are challenged, and from now on everybody here is on the lookout => condition Scene: Everyone Is Checked"
    sneak eavesdrop, not alone:
      - you mishear one vital word, and are sure of it
      - you make a noise, and the talk moves somewhere you cannot follow
    sneak hide:
      - your haste leaves signs that point straight to the spot
    sneak hide, not line stowing:
      - "you knock something over as you try, and give yourself away => condition Scene: Alarm Raised"
      - you pick the very first place that anybody would look, and there is no time to change
    sneak steal, not line stowing, not alone:
      - "you fumble it, with a noise that turns every head => condition Scene: Alarm Raised"
    sneak steal, not line stowing:
      - you get nothing, and drop something that can be traced to you => clock The Attempted Theft Is Traced to You
    sneak steal:
      - you fumble it, and now it will be watched too closely to try again
    sneak tail:
      - you lose your quarry, and only realise it when it is far too late
    sneak unlock:
      - "it stays shut, and something inside lets go with a bang => condition Scene: Alarm Raised"
      - you waste so long on it that your safe time is gone
    sneak unlock, not object device:
      - what you are using snaps off in it, where it will be found
    sneak:
      - "you give yourself away, loudly => condition Scene: Alarm Raised"
      - you leave behind something that could only be yours => clock You Are Traced by What You Dropped
      - "your way out is cut off while you fumble => condition Scene: No Way Back"
    sneak, not sneak disguise, not sneak tail, not sneak eavesdrop, not sneak hide, not alone:
      - "you blunder, and somebody raises the alarm => condition Scene: Alarm Raised"
      - "you are noticed, and everybody here will be on their guard from now on => condition Scene: Doubled Watch"
    sneak, crowd:
      - "somebody points, and every head turns => condition Scene: All Eyes on You"
    talk ask, not target beast, not target machine:
      - your question gives away more than any answer would have told you
      - you touch on a sore subject, and the conversation is over
      - you get no answer, and your asking has put somebody on guard
    talk bargain, not target beast, not target machine, line price:
      - you show all that you have to bargain with, and get nothing for it
      - even the terms that you started with are withdrawn
    talk bargain, not target beast, not target machine:
      - the offer gives offence, and the price is now far higher
      - you are refused, and have shown just how desperate you are
      - there is no deal, and what you offered is now being demanded for nothing
    talk calm, not target beast, not target machine:
      - it goes so badly that there is now a second grievance, and it is against you
    talk charm, not target beast, not target machine:
      - you overdo it, and the story will be told against you
      - it comes across as mockery, and you lose what goodwill you had
    talk command, not target beast, not target machine:
      - you are misunderstood, and the wrong thing is done at speed
      - you are flatly defied, and will be again
    talk distract, not target beast, not target machine:
      - it is so obvious that it points straight at what you wanted overlooked
      - "all the attention lands on you, and stays there => condition Scene: All Eyes on You"
    talk lie, not target beast, not target machine:
      - you contradict yourself, and the truth slips out
      - you tangle yourself in details that can easily be checked
      - it is seen through at once, and you are not allowed to leave until you explain
    talk perform, not alone, not target beast, not target machine:
      - "it strikes exactly the wrong note, and gives real offence => condition Scene: Sour Mood"
      - you are cut off before the end, and not allowed to go on
    talk persuade, not target beast, not target machine:
      - you press too hard, and the subject is closed for good
      - it turns into a quarrel, and you say something that you cannot take back
      - you push so hard that it sounds like a threat
    talk threaten, not target beast, not target machine:
      - your threat shows exactly what you are desperate for
      - your bluff is called, and you must make good on it or back down
    talk threaten, not target beast, not target machine, not target known, not line familiar, not target ally, not target friendly:
      - your threat makes a lasting enemy
    talk, not target beast, not target machine, target person, not line wordless:
      - it comes out as an insult, and no apology will be heard today
    not target beast, not target machine, target person, not line wordless, talk ask or talk persuade or talk bargain:
      - you get nothing, and give away more than you meant to in trying
    talk, crowd, not target beast, not target machine, not line remote, not line wordless:
      - "the talk around you stops, and everybody hears the worst part => condition Scene: All Eyes on You"
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - it is taken in the worst possible way, and you are given no chance to explain
      - it comes out as an accusation, and starts a quarrel
      - you say far more than you meant to, and it will be used against you
      - it goes down so badly that help you were counting on is withdrawn
    talk, line wordless:
      - it is taken to mean just the opposite
      - it gets no response, except from the last quarter that you wanted
      - it causes alarm instead, and a second try would only make that worse
    search examine:
      - you seize on a detail that points quite the wrong way
    search examine, not target, not object body, not object place, not object water:
      - a piece comes away in your hand, and will not go back
      - anybody who looks now will think that you tampered with it
    search forage:
      - you bring back something that looks right and is not
      - you disturb something that regards this patch as its own
    search look:
      - you find nothing, and disturb things so much that a second search will be harder
      - you find what looks like just the thing, and only learn otherwise when you rely on it
    search look, not alone:
      - you are still searching when you hear somebody coming
      - you disturb something that was put there to show if anybody came => clock Your Search Is Discovered
    search look, not object container, not object body, not object document, not object device:
      - you find nothing, and lose something of your own in the process
    search recall:
      - you remember it clearly, and wrongly
      - you confuse it with something far less dangerous
      - you find a gap in your memory where there should not be one
      - you recall only that you were warned, and did not listen
    search study:
      - you get it wrong, and will not find out until you act on it
      - you get nowhere, and are so deep in it that you let something urgent go by
    search study, object document:
      - you fasten on a false detail that was put there to mislead
      - you leave a plain trace of what you were looking for => clock Your Research Is Noticed
      - the part that you need is missing, and was taken out on purpose
      - you muddle the order of it, and cannot put it back
    search track:
      - the trail doubles back, and brings you to where you began
      - you spoil the only clear sign that there was
      - you lose hours, and the trail is now quite cold
    search watch:
      - you decide that all is well, and it is not
      - your attention drifts, and the moment that mattered goes by
    search:
      - you get nothing, and use up the time in which you could have tried elsewhere
      - you get nothing, and while your mind is on it, trouble comes much closer
    search, not search recall:
      - you overlook a danger that is right in front of you
    search, not search forage:
      - you come to the wrong conclusion, and feel certain of it
      - you chase a false lead until the true one has gone cold
      - the chance to find out passes, and will not come again here
    search, company, not search forage:
      - you give away what you were hoping to learn
    move catch:
      - you fail, and lose something of your own in the attempt
      - you get just enough of a grip to be pulled off your own feet
    move climb:
      - you fall on what you are carrying, and hear something break
      - you come down with a crash that anybody near must have heard
    move climb, light:
      - you slither off, and land in an undignified heap
      - you get stuck partway, and will have to be helped off
    move cross:
      - you stumble halfway, and what you were carrying is gone
      - "you have to scramble back, and that way across is now closed to you => condition Scene: No Way Across"
    move drive:
      - "you lose control altogether => condition Scene: Out of Control"
      - "you end up stuck fast, at a bad angle => condition Scene: Stuck Fast"
      - you swing right round, and are heading straight into trouble
      - the jolt throws everything loose about, and something that you need is broken
    move drive, light:
      - you bump into something, and will have some explaining to do
    move flee:
      - you run headlong into fresh trouble
      - you lose your way in the rush, and end up nearer the danger than you began
    move flee, not line aboard:
      - you fall, and what you most wanted to keep skids back the way you came
    move force, not line cutting, not object place:
      - it goes the wrong way, and breaks something that you needed whole
    move force, object door or object container:
      - "it holds, and the shock brings something else down on you => condition Scene: Falling Debris"
      - the only part that you could get a grip on breaks off
    move force:
      - you botch it, and leave things jammed so that a second try will be much harder
      - it fails with a crash that anything nearby must have heard
    move force, line cutting:
      - what you are working with breaks, with the job not half done
    move jump:
      - you fall hard, and your belongings scatter
    move jump, light:
      - you land in a heap, in the messiest spot that there is
    move ride:
      - you come off, and your mount carries on with your belongings
      - your mount stops dead, and will not be moved
    move squeeze, not line bound:
      - you drop something as you struggle, just out of reach
    move squeeze, light:
      - you get nowhere, and something that you are wearing rips from end to end
    move swim:
      - you flounder back to where you began, and lose something to the water
    move travel:
      - you go astray, into a place where you are not safe
    move:
      - you fail, with a noise that carries a long way
      - you botch it, and the only easy way of doing it is gone
      - you get nowhere, and lose time that you could not spare
    move, not line aboard:
      - something that you carry is smashed
    alone, not talk, not fight, move or make or endure:
      - it goes badly wrong, and there is nobody to call on for help
    move, not move drive, light, not line aboard:
      - you end up flat on your back, with your belongings all round you
    make build:
      - it looks sound, and will fail when it is first relied on
      - you break the one piece that you cannot replace
      - it collapses just as you finish, with no time left to start again
    make cook:
      - "it burns, and the smoke gets everywhere => condition Scene: Thick Smoke"
      - you ruin it, and there is nothing left to start again with
      - you put in the wrong thing entirely, and do not notice
    make cook, object food:
      - it seems fine, and will upset whoever has some
    make forge:
      - it comes out so wrong that it will do you harm if anybody sees it
      - you spoil one attempt after another, until there is no time for more
    make forge, line fake:
      - you spoil the only original that you had to work from
      - the result points straight back to you
      - a spoiled draft goes missing => clock Your Spoiled Draft Turns Up
    make hack:
      - the system gets your location before you get anything => clock The Trace Finds You
      - it seems to let you in, and keeps you busy while it calls for help
      - you jam it so thoroughly that not even the proper way will work now
    make light, about fire:
      - "the wrong thing catches, and the flames spread => condition Scene: Spreading Fire"
    make light:
      - one bright flash shows anybody near just where you are, and then it dies
    make light, line hearth:
      - "you get nothing but choking smoke => condition Scene: Thick Smoke"
      - you spoil the only good fuel that there was
    make repair:
      - you ruin the tool that you were using
      - it gives way under your hands, and the damage is now twice the size
      - you use up all the time that you had, and it is worse than when you began
    make repair, object device or object vehicle:
      - a small, vital piece drops out of sight
    make sabotage:
      - you think that it is done, and find out otherwise at the worst moment
    make sabotage, not line disarming:
      - the harm falls on something that you needed
    make or cast:
      - it seems to have worked, right up until you depend on it
    make:
      - it seems to have worked, and will fail when you depend on it
      - you work on until there is no time left, and are further back than when you began
      - you botch it, and spoil something next to it that was fine before
      - you use up the last of what you needed for a second try
      - you botch it, in a way that everybody will know for your work
    make, light:
      - it goes wrong so thoroughly that clearing up will take longer than the job
    make, not make sabotage, not make hack:
      - you ruin what you were working with
    make, not make hack, not make forge:
      - "it goes wrong noisily, and the mess is everywhere => condition Scene: Telltale Mess"
    make repair or make build or make sabotage, object device or object vehicle:
      - you break the tool that you most need
    tend comfort, line distress:
      - your kindness is taken for pity, and resented
    tend heal:
      - you have been treating the wrong thing, and time has been lost
    tend heal, not light:
      - the treatment does fresh harm, and the pain doubles
      - it is far more serious than it looked
    tend heal, about disease, not light:
      - infection sets in => clock The Infection Spreads
    tend rest:
      - you drop off at last, just when you needed to be awake
    tend:
      - it makes things worse, and now they cannot wait
      - it does no good, and takes the time in which real help could have been found
      - you are interrupted at the worst moment
    tend, not tend comfort:
      - it seems to help, and hides the real trouble
      - you see that the trouble goes much deeper than you thought
    tend, light:
      - you fuss so much that it does more harm than good
    endure body, not light:
      - you black out, and come round with no idea how long it has been
      - your body cannot take much more of this => clock Your Strength Gives Out
    endure:
      - you give way, with a noise that carries
    endure, not endure nerve:
      - you lose hold of whatever you were carrying
    endure, light:
      - you give in, and will be cross with yourself all day
      - you have to stop and sit down, and the chance goes by
    cast pray:
      - something else answers => clock What Answered Your Prayer Draws Near
      - you take a chance sign for an answer, and it points the wrong way
    cast scry:
      - you are shown a lie, and it is utterly convincing
      - something looks back along your gaze, and learns where you are => clock What You Scried Comes for You
    cast spell:
      - "the magic gets loose, and goes on working by itself => condition Scene: Wild Magic"
      - it does the opposite of what you meant
      - the spell lands on the wrong mark
      - something far off feels the attempt, and turns towards you => clock Something Follows Your Magic
    cast ward:
      - it looks sound, and will keep out nothing
      - "you break an older protection that was already here => condition Scene: Unprotected"
    cast:
      - you draw the notice of something that you did not call => clock Something Uncalled Draws Near
      - "it goes astray, and things nearby begin to behave wrongly => condition Scene: Wild Magic"
      - it seems to have worked, and has not
      - something that you carry cracks from end to end
    cast, not light:
      - you lose a memory to it, and know only that something is gone
    cast, not cast pray:
      - you undo a working that you were relying on

# A plot twist that could come at any moment.
turn:
  rows:
    - somebody that you are up against needs your help
    - somebody has been going about using your name => thread Who is using my name?
    - what you are after was moved only hours ago
    - two of your problems turn out to be the same problem
    - a person given up for lost is back
    - somebody who set you on this path has changed sides
    - another party is on exactly the same errand, and is ahead of you => clock The Rival Party Gets There First
    - a message meant for your enemy reaches you instead
    - the person who seemed to have lost most by all this arranged it
    - a truce is declared, at the worst time for you
    - something that you have carried all along is what everyone is looking for
    - the ways out of this area are being closed, one by one => clock The Area Is Sealed Off
    - somebody confesses to a thing you know they didn't do => thread Who is the false confession protecting?
    - somebody you once helped is now in a position to repay it
    - whoever was in charge has gone, and nobody is admitting it
    - your last task was a test, and you are about to learn who set it
    - something that everybody prizes is a copy => thread Where is the original of the copied prize?
    - an enemy has been shielding you from something worse
    - the rules have changed, and you are on the wrong side of the new ones
    - a relative of yours is working for the opposition
    - a barrier that you took for a defence was put there to keep something in
    - the thing everybody feared has already happened, quietly
    - a reward is offered, and the description is nearly you => clock You Are Taken for the Wanted Stranger
    - somebody has been following you, only to give something back
    - a pair you took for enemies are devoted to each other
    - you have inherited something, along with its quarrels
    - an expert whose word you took has been bluffing from the start
    - help arrives, in far greater numbers than is helpful
    - an unseen hand has been clearing your path => thread Who is secretly helping me, and why?
    - you realise that you have been here before, long ago
    - a secret you were guarding is common knowledge
    - this place has a new owner, who wants you out of it
    - a silly rumour proves true in every detail
    - you have been the decoy for somebody else's plan
    - something everyone depends on starts to run out => clock Supplies Run Out for Everyone
    - the one person who can help is somebody you once wronged
    - a promise you made lightly is called in, word for word
    - you are offered all you wanted, provided you leave now
    - "you have less time than you were told: it is happening today"
    - you find a message addressed to you, left before you had decided to come
    - something that you did for the best has harmed a stranger, who has now found you
    - you come on proof that you were lied to at the very start
    - "the way that you came has been closed behind you, on purpose => condition Scene: No Way Back"
    - somebody has got here just before you, and has not left
    - an old rival turns up, down on their luck and ready to deal
    - a person you thought was safe has gone missing
    - the person behind your troubles believes that you started it
    - something has been slipped in among your belongings => thread Who planted something among my belongings?
    - your teacher taught somebody else the same things, and they are on the other side
    - a call for help comes from the opposite direction to the one you must take
    - you are being given the credit for something that you did not do
    - the danger that you were preparing for is a feint, and the real one is elsewhere
    - a third side, which nobody had reckoned on, makes its first move
    - word comes that you are needed at home, at once
    - you were chosen for this long before you heard of it => thread Who picked me for this?
    - a stranger greets you by another name, and has proof
  when:
    crowd:
      - the least important person here gives an order, and is obeyed
      - "a celebration spills into the middle of everything => condition Scene: Revellers Everywhere"
      - a child has seen everything, and has questions
      - everyone who knows this place suddenly leaves => thread What made the locals leave so suddenly?
      - there is one more person here than there should be => thread Who is the extra person in the crowd?
      - a face from your past looks straight at you, and pretends not to know you
    company:
      - you are suddenly left in charge
    indoors:
      - someone has been living here in secret => thread Who is the secret lodger?
      - somebody is trying the door
      - "the light fails => condition Scene: Sudden Dark"
      - part of a wall turns out to be a door
    conflict:
      - an opponent surrenders and becomes your responsibility
      - a newcomer joins the fight, against both sides
      - the fight is cover for something being done elsewhere
      - a danger arrives that threatens both sides alike
    alone:
      - you are not alone here after all
      - you find fresh signs that somebody has been watching you
      - a voice calls for help, somewhere out of sight
    outdoors, not space:
      - "the weather turns, fast => condition Scene: Foul Weather"
    outdoors:
      - a signal goes up in the distance, and a second answers it
    indoors, about fire:
      - you smell smoke => clock The Fire Spreads
    about death:
      - somebody important has died, and every plan that relied on them is void
    about disease:
      - a sickness has broken out, and travellers are being blamed => clock The Sickness Spreads
    about romance:
      - an old love turns up, on the wrong side
    light:
      - a surprise is being planned for you, which explains all the whispering
      - two neighbours who never speak have each been secretly helping the other
      - an important visitor is coming a day early
      - two parcels have been swapped, and you have the wrong one
    grim:
      - somebody has bought their own safety with your name
      - the help that you were waiting for was never sent
    epic:
      - an old oath is invoked, and whole peoples begin to take sides
      - a defeated enemy offers you their service
    wry:
      - the whole affair began with a misheard word, and nobody will now admit it

cost-in-play:
  rows:
    - the time that it takes brings "<@clock>" closer => tick <@clock>
    - the way that you do it feeds "<@clock>" => tick <@clock>
    - while you are busy with it, "<@clock>" moves on a step => tick <@clock>
    - it works, but part of "<@goal>" will need doing again => untick <@goal>
    - it takes something that you had put by for "<@goal>" => untick <@goal>
    - it works, but you will get no more use out of <@gear> for a while
    - "it is the last use that you will get out of <@gear> => drop <@pc>: <@gear>"
    - 'you lean so hard on "<@aspect>" that you cannot count on it again until you have rested => condition <@pc>: Overstretched'
    - you manage it despite "<@trouble>", which will be harder to ignore next time
    - you push through "<@condition>", and will pay for that later
    - you manage it, but "<@scene-aspect>" gets worse while you do
    - "it takes three tries, and by then whatever you meant to do next has become urgent => condition <@pc>: Behind Time"
    - "you get one detail wrong, and must either stop to put it right now or be caught out by it later => condition <@pc>: A Loose End"
  when:
    not tend, not search recall, not talk, not search, not endure:
      - "<@ally> is alarmed by the risk that you took, and says so => condition <@ally>: Uneasy"
    fight defend, not target ally, not target friendly:
      - "<@target> misses, but has herded you into a corner => condition <@pc>: Cornered"
      - "you keep <@target> off, and give up a lot of ground to do it => condition <@pc>: Giving Ground"
      - <@target> fails to hurt you, but is now between you and the way out
      - "<@target> has seen how you defend, and will allow for it => condition <@target>: Knows Your Timing"
      - "<@target> presses on so fast that you cannot hit back => condition <@pc>: On the Defensive"
    fight defend:
      - "you save yourself by going flat on the ground => condition <@pc>: Knocked Down"
      - "the effort leaves you gasping => condition <@pc>: Winded"
      - "it comes so close that your nerve wobbles => condition <@pc>: Rattled"
    fight grapple:
      - "you have <@target>, but it takes both hands and all your weight => condition <@pc>: Hands Full"
      - "<@target> thrashes and catches you in the mouth before the hold closes => condition <@pc>: Split Lip"
      - "you get the better of <@target>, and are dragged to the ground doing it => condition <@pc>: On the Ground"
      - you have <@target>, but the struggle makes a terrible noise
      - "your grip holds, but a finger bends the wrong way => condition <@pc>: Sprained Finger"
      - "you win the struggle and have no breath left => condition <@pc>: Winded"
    fight protect:
      - "you take the harm that was meant for your charge => condition <@pc>: Wounded"
      - "<@foe> turns on you instead => condition <@foe>: Fixed on You"
      - "your charge is safe only while you stay exactly where you are => condition <@pc>: Rooted to the Spot"
      - "you and your charge end up in a corner => condition <@pc>: Cornered"
      - "you have to turn your back on the danger to do it => condition <@pc>: Wide Open"
    fight shoot:
      - "you hit, and <@target> now knows exactly where you are => condition <@pc>: Position Known"
      - "you stand still to aim, and <@target> gets in a hit as well => condition <@pc>: Grazed"
      - "the hit makes you the only thing <@target> cares about => condition <@target>: Fixed on You"
      - "you have to come right out into the open to get the angle => condition <@pc>: Exposed"
      - "you are so fixed on your aim that you lose track of your flank => condition <@pc>: Open Flank"
    fight shoot, not target machine:
      - "<@target> takes the hit and keeps coming, much closer now => condition <@target>: Closing In"
    fight shoot, not target machine, not line thrown:
      - "<@target> is hit, and gets behind cover before you can shoot again => condition <@target>: In Cover"
    fight shoot, not line thrown:
      - "it takes several tries, and you are down to your last shot => condition <@pc>: One Shot Left"
      - "the shot is good, but your weapon needs attention before the next => condition <@pc>: Weapon Not Ready"
    fight strike:
      - "<@target> catches you across the ribs as your blow lands => condition <@pc>: Bruised Ribs"
      - "you hit <@target> so hard that your arm goes numb to the shoulder => condition <@pc>: Numb Arm"
      - "the blow lands, and <@target> comes back at you twice as hard => condition <@target>: Fighting Harder"
      - "<@target> takes the hit and learns your timing from it => condition <@target>: Knows Your Timing"
      - "you put everything into it, and are left wide open => condition <@pc>: Wide Open"
      - "it lands, but your wrist turns badly as it does => condition <@pc>: Sprained Wrist"
      - "it lands, and carries you a step too far => condition <@pc>: Off Balance"
    fight strike, not target machine:
      - "you have to step within reach of <@target> to land it, and cannot step out => condition <@pc>: Too Close"
      - "you and <@target> crash down together => condition <@pc>: Knocked Down"
    fight strike, target machine:
      - "<@target> spits sparks over you as the blow goes home => condition <@pc>: Scorched"
    fight strike, target beast:
      - "the pain sends <@target> into a frenzy => condition <@target>: Frenzied"
    target here, fight:
      - <@target> will come looking for you after this
      - <@target> will be ready for it next time
    target here, target person, fight, not target ally, not target friendly, not talk, not tend:
      - <@target> gets a fair idea of your weak point from it
    fight, not fight protect:
      - "<@target> works round to the better ground meanwhile => condition <@target>: Better Ground"
      - "<@target> will not be caught that way twice => condition <@target>: Wise to You"
      - "you lose sight of everything but <@target> => condition <@pc>: Open Flank"
      - "the exchange takes all the breath you had => condition <@pc>: Winded"
    fight, not fight protect, not fight shoot:
      - "<@target> leaves you a bruise to remember it by => condition <@pc>: Bruised"
      - "you pull a muscle in the thick of it => condition <@pc>: Pulled Muscle"
    fight, not fight protect, target person:
      - <@target> gets a long, clear look at your face
    fight, not fight protect, target beast:
      - "<@target> has your scent now => condition <@target>: Has Your Scent"
    fight, not fight protect, target machine:
      - "<@target> marks you as the chief threat => condition <@target>: Fixed on You"
    fight or sneak:
      - "it is such a near thing that your confidence is dented => condition <@pc>: Rattled"
    sneak creep, not target ally, not target friendly:
      - "you get by, but <@target> settles right across your way back => condition Scene: No Way Back"
      - "<@target> does not see you, but senses something and stays alert => condition <@target>: Alert"
      - you slip by, and drop something where <@target> will come across it => clock <@target.title> Finds What You Dropped
    sneak creep, not target ally, not target friendly, not line aboard:
      - "you have to keep still so long, waiting on <@target>, that your leg cramps => condition <@pc>: Cramp"
    sneak creep:
      - "you make it as far as cover, and cannot leave it without showing yourself => condition <@pc>: Stuck in Cover"
    sneak creep, not line aboard:
      - "you bark your shin and have to bear it in silence => condition <@pc>: Barked Shin"
    sneak creep, not other, not line aboard:
      - "the unwatched way turns out to be the filthy one => condition <@pc>: Filthy"
    sneak disguise, not other:
      - "the disguise works from a few paces, and no nearer => condition <@pc>: Thin Disguise"
    sneak disguise, target person:
      - <@target> is fooled, and wants a long chat that could trip you up
    sneak eavesdrop:
      - "you have to get so close to <@target> that you cannot leave unseen => condition <@pc>: Stuck in Cover"
      - <@target> finishes, and comes straight towards your hiding place
    sneak eavesdrop, not alone:
      - "you hear what you wanted, and then something that you wish you had not => condition <@pc>: Shaken"
    sneak hide, not target ally, not target friendly, not line stowing:
      - "<@target> finds nothing, but settles down close by => condition <@target>: Lingering"
      - <@target> misses you this time, and will be back => clock <@target.title> Comes Back to Look
      - <@target> goes by, and is now between you and where you need to be
    sneak hide, target person, not target ally, not target friendly, not line stowing:
      - <@target> finds nothing, and goes to fetch more searchers => clock <@target.title> Brings a Search Party
    sneak hide, not other, not line stowing:
      - "you get out of sight, but only by way of something filthy => condition <@pc>: Filthy"
    sneak hide, not light, not line stowing:
      - "you get out of sight, and gash your hand in the scramble => condition <@pc>: Cut Hand"
    sneak hide, object document or object weapon or object device or object food, line stowing:
      - you get <@object> out of sight, somewhere that will be awkward to reach again
      - you hide <@object>, and do some damage cramming things in
      - you hide <@object> well, but it will not stay hidden for more than a day
    sneak steal, not object place, not object container, not line stowing:
      - you get <@object>, but it will be only minutes before somebody notices => clock The Theft Is Noticed
      - you get <@object>, and see a mark there that anybody would know again
      - you get <@object>, but so clumsily that you do some damage
    sneak steal, target person, target here:
      - <@target> notices nothing now, but will remember who was standing so close => clock <@target.title> Works Out Who the Thief Was
    sneak steal, not line stowing:
      - "you get away with it, but what you took is hard to keep out of sight => condition <@pc>: Suspicious Bulge"
    sneak tail:
      - "you stay with <@target>, but no longer know the way back => condition <@pc>: Lost"
      - "<@target> does not spot you, but grows uneasy and speeds up => condition <@target>: Uneasy"
      - <@target> leads you deep into a place where you do not belong
      - you hang so far back that you miss what <@target> does on the way
      - "you keep up, and pick up a follower of your own => condition <@pc>: Being Followed"
    sneak tail, not line aboard:
      - "your quarry goes a very long way round, and you arrive worn out => condition <@pc>: Footsore"
    sneak unlock:
      - you beat <@object>, but the marks are plain to see => clock The Forced Lock Is Noticed
      - you beat <@object>, but leave the works too bent to fasten again
      - you beat <@object>, with a crack that carries
      - you beat <@object>, but it takes so long that you will have only moments for the rest
      - you beat <@object>, and feel something else click deep inside => clock The Hidden Alarm Is Answered
      - "the mechanism snaps back on your fingers as it gives => condition <@pc>: Pinched Fingers"
    sneak, not target ally, not target friendly:
      - "<@target> notices nothing yet, but is growing restless => condition <@target>: Restless"
      - <@target> will not be fooled that way again
    sneak, not sneak disguise:
      - "the strain of keeping quiet leaves you jumping at everything => condition <@pc>: Jumpy"
    talk ask, not target beast, not target machine:
      - <@target> answers, and wants an honest answer from you in return
      - <@target> tells you most of it, and plainly keeps one thing back
      - "<@target> answers, and is put out at being asked => condition <@target>: Upset"
      - <@target> gives you what you want, and then wants a favour => thread Repay the favour owed to <@target>
    talk ask, not target beast, not target machine, not target ally, not target friendly:
      - <@target> answers, and will mention to others that you asked => clock Word Spreads That You Questioned <@target.title>
      - <@target> tells you, on your promise not to say who told
    talk ask, target person, not target ally, not target enemy:
      - "<@target> answers, and begins to wonder why you care => stance <@target>: wary"
    talk bargain, not target beast, not target machine:
      - <@target> takes the deal, and a small errand on top => thread Run the errand promised to <@target>
      - <@target> agrees, but wants something of yours to hold as security
    talk bargain, not target beast, not target machine, line price:
      - <@target> agrees, but wants your side of it delivered first
      - "you get the deal, and it takes all that you can spare => condition <@pc>: Short of Funds"
    talk bargain, target person, not target ally, not target enemy, line price:
      - "<@target> accepts, feels cheated, and will remember it => stance <@target>: wary"
    talk calm, not target beast, not target machine:
      - <@target> calms down, but only while you keep talking
      - <@target> quietens, once you promise to put things right => thread Keep the promise that calmed <@target>
      - "<@target> settles, but stays watchful => condition <@target>: Watchful"
      - "<@target> stops, but one wrong word will start it all again => condition <@target>: On Edge"
      - "it takes all the patience that you had => condition <@pc>: Drained"
    talk charm, not target beast, not target machine:
      - <@target> is won over, and now wants to know all about you
      - "<@target> is won over, and takes your flattery for a promise => condition <@target>: Expects More"
      - <@target> is won over, and expects a lot more of your time
      - "it works, but you lay it on so thick that you will have to keep it up => condition <@pc>: Keeping Up an Act"
    talk command, not target beast, not target machine:
      - "<@target> obeys, and resents it => condition <@target>: Resentful"
      - <@target> does exactly what you said, and not what you meant
      - <@target> does it, but leaves the last and hardest part to you
    talk command, not target beast, not target machine, not target ally, not target friendly:
      - <@target> obeys, but will take it up with somebody higher
    talk command, target beast:
      - <@target> does it, but is seen, and will be known for yours
      - "<@target> does it, but takes a fright on the way, and will not go again => condition <@target>: Skittish"
    talk distract, not target beast, not target machine:
      - <@target> is taken in, but only for a few moments
      - <@target> is diverted, and will work out why afterwards => clock <@target.title> Sees Through the Diversion
      - <@target> falls for it, and will not fall for it twice
      - "you have to make a thorough fool of yourself => condition <@pc>: Embarrassed"
    talk distract, not target beast, not target machine, not line remote, target here:
      - <@target>'s attention is on you now, and you cannot slip away
    talk lie, not target beast, not target machine:
      - <@target> swallows it for now, and means to check => clock <@target.title> Checks Your Story
      - <@target> believes you, and asks to see proof next time
      - <@target> believes you, but the story will not survive being repeated => clock Your Lie to <@target.title> Spreads
      - "<@target> believes it so warmly that you feel wretched => condition <@pc>: Guilty Conscience"
      - <@target> accepts it, and acts on it in a way that you never intended
      - "<@target> believes you, but keeps a closer eye on you all the same => condition <@target>: Watchful"
      - <@target> is convinced, and keeps asking for details that you must now remember => thread Keep up the story told to <@target>
    talk perform, not target beast, not target machine:
      - "it goes well, and takes everything out of you => condition <@pc>: Drained"
      - <@target> is taken with it, and will not let you stop
    talk perform, not alone, not target beast, not target machine:
      - "you are a success, and now everybody knows your face => condition <@pc>: Easily Recognised"
    talk persuade, not target beast, not target machine:
      - <@target> agrees, in return for a favour to be named later => thread Repay the favour owed to <@target>
      - <@target> agrees, but only this once
      - <@target> agrees, as long as you take the blame if it comes out
      - <@target> agrees, but will back out at the first sign of trouble
      - <@target> will do it, but not straight away
      - <@target> agrees, but only to half of it, and you must choose which half
      - <@target> agrees, once you have told more of your plans than you meant to
      - <@target> agrees, but wants <@target-want>, and expects your help with that
    talk persuade, target person, not target ally, not target enemy:
      - "<@target> gives in, and resents being pushed => stance <@target>: wary"
    talk threaten, not target beast, not target machine:
      - <@target> gives in, and will look for a chance to get even => clock <@target.title> Gets Even
      - "<@target> is so frightened as to be hardly any use => condition <@target>: Panicking"
      - <@target> gives you exactly what you demand, and not a scrap more
      - <@target> obeys only for as long as you are watching
      - "it works, and you do not like how easily it came to you => condition <@pc>: Uneasy Conscience"
    talk threaten, not target beast, not target machine, not target ally, not target friendly:
      - <@target> yields, but will run for help as soon as you are gone
      - <@target> backs down, and mentions a protector who will hear of this
    talk threaten, target person, not target ally:
      - "<@target> does as you say, and hates you for it => stance <@target>: enemy"
    target person, not target ally, not target enemy, talk persuade or talk bargain or talk command or talk threaten, not line wordless:
      - "<@target> goes along with it, but trusts you a little less => stance <@target>: wary"
    talk, not target beast, not target machine, not target ally, not target friendly, not line wordless, not talk distract, not talk perform:
      - <@target> hears you out, and learns more about you than you meant to show
    talk, not target beast, not target machine, not target ally, not target friendly, not line wordless, not line familiar:
      - <@target> takes it in, and will not keep it quiet
    talk, not target beast, not target machine, not line wordless:
      - <@target> listens, and then has questions that you would rather not answer
    talk, not target beast, not target machine, not line wordless, not talk ask, not talk perform, not talk distract:
      - <@target> takes you at your word, and will hold you to it
    not target beast, not target machine, not target ally, talk ask or talk persuade or talk bargain, not line wordless:
      - <@target> will expect something in return before long => thread Repay the favour owed to <@target>
    not target beast, not target machine, talk persuade or talk bargain or talk command or talk threaten, not line wordless:
      - "<@target> goes along with it, but has no patience left for anything more => condition <@target>: Out of Patience"
      - <@target> goes along with it now, and will have second thoughts => clock <@target.title> Has Second Thoughts
    talk, target beast, not talk threaten, not talk distract:
      - <@target> does it, but is so wound up afterwards as to be hard to handle
      - <@target> does it, but only after wandering off once and being called back
      - <@target> does as you wish, noisily
      - "<@target> does it, but any sudden noise will undo it => condition <@target>: Skittish"
    talk, target beast, not talk threaten, not talk distract, target here, not line remote:
      - "<@target> does it, after giving you one sharp knock => condition <@pc>: Bruised"
    talk, target beast, not talk threaten, not talk distract, not other:
      - <@target> does it, but only for a titbit, and will expect one every time
    talk threaten or talk distract, target beast, target here, not line remote:
      - <@target> moves off, but not far, and keeps circling
    talk threaten or talk distract, target beast:
      - <@target> shies away with a din that carries
      - <@target> is turned aside this once, and will not be again
    talk, target machine:
      - <@target> complies, and makes a full record of the exchange
      - <@target> takes you absolutely literally
      - <@target> complies, and notifies whoever it answers to => clock <@target.title>'s Report Is Read
      - <@target> goes along with it for a strictly limited time
      - <@target> complies, but warns that it cannot be undone
      - "<@target> complies, though the conflict with its orders leaves it erratic => condition <@target>: Erratic"
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - <@target> hears you out, but is put out that it has come so late
      - <@target> accepts it, but needs time, and will be no help until then
      - <@target> takes the point, and answers with a hard truth about you
      - <@target> accepts it, on one condition that you will not like
    search examine:
      - you learn what you wanted about <@object>, and it is worse than you had feared
    search examine, not target, not object body, not object place, not object water:
      - you learn what you wanted, but leave your own marks on <@object>
      - "something comes off on your hands, and will not wash away => condition <@pc>: Stained Hands"
      - you get your answer about <@object>, but one part is out of sight, and you must guess at that
    search examine, not target, not object body, not object place, not object water, not object:
      - "you have to get closer than is wise, and come away light-headed => condition <@pc>: Light-Headed"
    search forage:
      - "you get it, and are sore and scratched for your trouble => condition <@pc>: Scratched"
    search look, object container or object place or object vehicle:
      - "you find what you want, but leave <@object> in a state that anybody would notice => condition Scene: Telltale Mess"
      - you find what you want, and signs that somebody else got there first => thread Who searched <@object> before you?
    search look, object place:
      - "you have to go over every last part of <@object>, and are filthy by the end => condition <@pc>: Filthy"
    search look, not light, not object container, not object body, not object document, not object device:
      - "you find what you want, and cut your hand in reaching it => condition <@pc>: Cut Hand"
    search recall:
      - "you remember, along with something that you had worked to forget => condition <@pc>: Shaken"
    search study, object document or object device:
      - "you get what you need from <@object>, and a splitting headache with it => condition <@pc>: Headache"
      - it will be obvious to the next person that you have been through <@object>
    search study:
      - "it comes out right at last, but leaves you too tired to think straight => condition <@pc>: Muddled"
    search study, object document:
      - you make sense of <@object>, all but the last part, which is missing
    search track:
      - "you hold the trail, but it takes you far from any way that you know => condition <@pc>: Lost"
      - you stay on <@target>'s trail, and leave a plain one of your own
    search track, not other, not indoors:
      - "the trail leads through the worst going there is => condition <@pc>: Footsore"
    search watch:
      - "you get what you wanted, but have to make your interest plain to be sure => condition <@pc>: Exposed"
      - you get what you wanted, but one part of it could be read two ways
      - "you pick it up, and it puts you so on edge that it shows => condition <@pc>: Jumpy"
    search watch, target here:
      - you see what you need to, and <@target> sees you looking
    search:
      - "you lose track of your surroundings while you are at it => condition <@pc>: Caught Off Guard"
    search examine or search study:
      - your interest in <@object> will not stay secret
      - what you learn about <@object> spoils a plan that you were fond of
    search, not search forage:
      - "you get there, but only after so long that you are tired and cross => condition <@pc>: Weary"
    move catch:
      - "you manage it, and it wrenches your arm => condition <@pc>: Wrenched Shoulder"
      - "you get to <@target> in time, and you both go down in a heap => condition <@pc>: Sprawling"
      - you get <@object>, but do some damage in your haste
      - "you have hold, but are now off balance yourself => condition <@pc>: Off Balance"
      - "you are just in time, and now have no hand free for anything else => condition <@pc>: Hands Full"
    move chase:
      - you catch <@target>, but have had to leave everything else to look after itself
      - you catch up with <@target>, and get an angry reception
    move chase, not line aboard:
      - "you catch up, too winded to speak => condition <@pc>: Winded"
      - "you get there in time, but so fast that you cannot stop, and go sprawling => condition <@pc>: Bruised"
    move climb:
      - "you make it, with arms too spent to do anything else for a while => condition <@pc>: Spent Arms"
      - "you make it, but are in plain view for the whole climb => condition <@pc>: Exposed"
      - "you slip, catch yourself, and finish with a badly banged knee => condition <@pc>: Banged Knee"
    move climb, not light:
      - "you make it, with your palms torn open => condition <@pc>: Torn Hands"
    move climb, not object door, not object device, not object weapon, object:
      - "you make it, but something gives way behind you, and there is no going back by <@object> => condition Scene: No Way Back"
      - "you make it, but scrape your shin raw on <@object> => condition <@pc>: Scraped Shin"
      - you make it, but knock something loose that lands with a crash
    move cross:
      - you get across <@object>, but so slowly that you have lost any head start
      - "you stumble near the end, and arrive with a wrenched knee => condition <@pc>: Wrenched Knee"
      - "you get across, but are in plain view the whole way => condition <@pc>: Exposed"
      - "you reach the far side with your legs trembling => condition <@pc>: Shaky"
    move drive, object vehicle:
      - you get through, and leave a long scrape down one side of <@object>
    move flee:
      - "you make it, but lose sight of <@ally> on the way => condition <@ally>: Separated"
    move flee, not line aboard:
      - "you get away, and have no idea where you are => condition <@pc>: Lost"
      - "you get clear with your lungs on fire => condition <@pc>: Winded"
      - "you get away, and only then feel what you did to your ankle => condition <@pc>: Twisted Ankle"
    move flee, not target ally, not target friendly:
      - you shake off <@target> for now, but the hunt is not over => clock <@target.title> Picks Up Your Trail
      - you are away, but <@target> would know you anywhere now
    move force, not object place, line heavy or object door:
      - you manage it, with a noise that carries a long way
      - "you manage it, and wrench your back => condition <@pc>: Wrenched Back"
      - you manage it, but <@object> will never be quite the same
    move force, not object place, object door or object container:
      - "you force <@object>, and nobody could miss that it was done => condition Scene: Obvious Damage"
    move force, object door or object container:
      - "it gives all at once, and you go sprawling => condition <@pc>: Sprawling"
    move force, line heavy or object door:
      - "it takes try after try, and all your strength => condition <@pc>: Spent"
    move force, not light, object door or object container:
      - "it gives, and takes the skin off your knuckles => condition <@pc>: Skinned Knuckles"
    move force:
      - "you manage it, but it goes all at once, and you are thrown off your feet => condition <@pc>: Sprawling"
      - "it works, and leaves your arms too weak for anything more just now => condition <@pc>: Spent Arms"
      - "you get it done, but your hands are raw by the end => condition <@pc>: Raw Hands"
    move jump:
      - "you make it, and turn your ankle on landing => condition <@pc>: Twisted Ankle"
      - "you make it, but land so hard that you lie gasping => condition <@pc>: Winded"
    move ride:
      - "you get there so sore that you can hardly stand => condition <@pc>: Saddle-Sore"
    move squeeze:
      - "you manage it, and end up in a heap, helpless for a moment => condition <@pc>: Sprawling"
    move squeeze, not light:
      - "you manage it, and leave some skin behind => condition <@pc>: Scraped Raw"
    move squeeze, about confinement:
      - "you stick for one long minute, and come out shaking => condition <@pc>: Shaken"
    move swim:
      - "you make it, spent and shaking => condition <@pc>: Chilled"
      - "you get there, and everything that you carry is soaked => condition <@pc>: Sodden Gear"
      - "you make it, coughing up water => condition <@pc>: Waterlogged"
    move swim, not light:
      - "you gash your leg on something under the surface => condition <@pc>: Gashed Leg"
    move travel:
      - "you arrive worn out => condition <@pc>: Weary"
      - "you get there, but have used up most of what you set out with => condition <@pc>: Short of Supplies"
    not tend, not search, move or fight or sneak:
      - "it only just comes off, and the scare leaves you unsteady for the next thing => condition <@pc>: Rattled"
    move or fight, not make:
      - "<@ally> is caught up in it, and badly shaken => condition <@ally>: Shaken"
    move or fight or make or cast or endure:
      - "it works, but leaves you so tired that you must stop soon or start making mistakes => condition <@pc>: Weary"
    move:
      - "it is a near thing, and your hands will not stop shaking => condition <@pc>: Shaky"
    move, not move drive, not move ride, not line aboard:
      - "you manage it, and pull a muscle => condition <@pc>: Pulled Muscle"
      - "you do it, and have no breath left => condition <@pc>: Winded"
      - "you collect some ugly bruises on the way => condition <@pc>: Bruised"
      - "you finish off balance, and unready for what comes next => condition <@pc>: Off Balance"
    make build:
      - it is done, and good for one use and no more
      - "it is done, and takes every scrap of material that you had => condition <@pc>: Out of Materials"
      - "you finish it, with blistered hands => condition <@pc>: Blistered Hands"
    make cook:
      - you get <@object> right, and use up the last of a key ingredient
      - "it is just right, and you have a burn to show for it => condition <@pc>: Burnt Fingers"
      - you get <@object> right, but only at the second try
    make forge:
      - "you get it right, but only after so many tries that you are sick of the sight of it => condition <@pc>: Weary"
    make forge, line fake:
      - your work on <@object> will pass a glance, but not a close study
    make hack:
      - you beat <@object>, but have only a minute or so before it is noticed
    make hack, object device:
      - "it works, but something rides back into your own equipment => condition <@pc>: Compromised Equipment"
    make light:
      - "it lights, with the last of your means of lighting it => condition <@pc>: Nothing to Light a Fire With"
      - "it flares up, and takes the hair off your hand => condition <@pc>: Singed"
    make repair:
      - your work on <@object> will hold for now, but not for long => clock Your Makeshift Repair Fails
      - you finish the job on <@object>, but only by robbing something else that you need
    make repair, object device or object vehicle:
      - you get <@object> working, but only if treated gently
      - you finish with <@object>, and find that the trouble was no accident => thread Who damaged <@object>?
      - "the job uses up the last of your spares => condition <@pc>: Out of Spares"
    make repair, not light:
      - "the job is done, but you slice your thumb on the last step => condition <@pc>: Cut Thumb"
    make sabotage:
      - "it is done, and it catches your fingers as you finish => condition <@pc>: Injured Fingers"
    make sabotage, not line disarming:
      - you deal with <@object>, but your handiwork is plain to see => clock Your Tampering Is Found
    make, not make hack, not make forge:
      - "you hurt your hand on the last step => condition <@pc>: Sore Hand"
      - "it is done, and leaves a mess that will take explaining => condition Scene: Telltale Mess"
    make repair or make build, object:
      - your work on <@object> holds, but shows up a second weak spot that cannot wait
    make sabotage or make hack, object:
      - it works, but anybody who checks <@object> will see that there has been meddling
    make:
      - "you get it done, but hunched over it so long that you are stiff and slow afterwards => condition <@pc>: Stiff"
    tend comfort, line distress:
      - "<@target> feels better, and does not want you to leave => condition <@target>: Clinging"
      - "you lift the weight, and end up carrying some of it => condition <@pc>: Heavy-Hearted"
    tend comfort, target person, line distress:
      - <@target> is comforted, by a promise that you may not be able to keep => thread Keep the promise that comforted <@target>
      - <@target> rallies, once you have shared a sorrow of your own
      - <@target> feels better, and is embarrassed to have been seen like that
    tend heal:
      - "<@target> is out of danger, but must not be moved for a while => condition <@target>: Needs Rest"
      - "the treatment works, and takes the last of your supplies => condition <@pc>: Out of Remedies"
      - "the work leaves you grey with tiredness => condition <@pc>: Drained"
      - <@target> is better, but will need your help for some time
      - "<@target> improves, but will be slow for some time => condition <@target>: Slowed"
      - you help <@target>, with something that you needed for yourself
    tend heal, target here, not line remote:
      - <@target> will mend, but cries out loudly while you work
      - <@target> will recover, if given proper care soon => clock <@target.title> Needs Proper Care
      - "<@target> flinches hard as you work, and you take a knock => condition <@pc>: Black Eye"
    tend rest:
      - "you get your rest, and rise very stiff => condition <@pc>: Stiff"
      - "you feel better, but have eaten into your supplies => condition <@pc>: Short of Supplies"
      - "you rest, but a bad dream stays with you => condition <@pc>: Uneasy"
    tend:
      - "you have to let your guard down to do it => condition <@pc>: Off Guard"
    tend, not tend comfort:
      - "<@target> is better for it, and you are worn out => condition <@pc>: Drained"
    endure body:
      - "you bear it, and are weak as water afterwards => condition <@pc>: Weak"
      - "you come through, but are too unsteady for any delicate work => condition <@pc>: Clumsy Hands"
      - "you keep going, at half your usual pace => condition <@pc>: Slowed"
    endure hold:
      - "you hold, and your fingers will not straighten afterwards => condition <@pc>: Cramped Hands"
    endure hold, not light:
      - "you hold, and feel something tear in your shoulder => condition <@pc>: Torn Shoulder"
    endure nerve:
      - "you hold firm, but it will come back to you at night => condition <@pc>: Bad Dreams"
      - "you master yourself, and have nothing left for anything else => condition <@pc>: Drained"
      - "you keep control by going cold and curt => condition <@pc>: Short-Tempered"
    endure nerve, not light:
      - "you hold, and bite your lip until it bleeds => condition <@pc>: Bitten Lip"
    endure nerve, not target ally, not target friendly, target here:
      - you do not give way, but <@target> sees how close it was
    endure:
      - "you last it out, and have nothing left => condition <@pc>: Spent"
      - "you hold out, and the shaking starts afterwards => condition <@pc>: Shaky"
      - "you come through, and look as bad as you feel => condition <@pc>: Haggard"
      - "you last, with your jaw clenched until your head pounds => condition <@pc>: Headache"
      - "you get through it by shutting out everything else => condition <@pc>: Numb"
      - <@ally> sees what it cost you, and is worried
    endure, not target ally, not target friendly, target here:
      - <@target> sees just how much it costs you
    cast pray:
      - "the answer leaves you too weak to stand for a while => condition <@pc>: Drained"
    cast scry:
      - "you get your answer, and a blinding headache => condition <@pc>: Headache"
      - <@target> feels your attention
      - "you see it, and then something that you would give a lot to forget => condition <@pc>: Shaken"
    cast spell:
      - "the spell works, and leaves you grey and trembling => condition <@pc>: Drained"
      - "it holds only while you give it your whole mind => condition <@pc>: Concentrating"
      - "the spell takes, and the power scorches your fingers => condition <@pc>: Scorched Fingers"
    cast spell, not object weapon:
      - it works, but leaves a lasting mark on <@object>
    cast spell, not target ally, not target friendly:
      - the spell takes, and you feel an echo of all that it does to <@target>
    cast ward:
      - "it works, and draws steadily on your own strength => condition <@pc>: Drained"
      - "it works, but you must not leave its protection => condition <@pc>: Tied to the Spot"
    cast ward, not target ally, not target friendly:
      - "<@target> is held off, and will know you again => condition <@target>: Knows You"
    cast:
      - "it works, and takes more out of you than you expected => condition <@pc>: Drained"
      - "it leaves a mark on you that will take days to fade => condition <@pc>: Uncanny Mark"
      - "it works, and all the warmth goes out of you => condition <@pc>: Chilled"
      - it works, and leaves a thread of connection between you and <@target>
    cast, not light:
      - "it works, and your nose begins to bleed => condition <@pc>: Nosebleed"
      - "it works, and your ears ring with voices afterwards => condition <@pc>: Ringing Ears"
    cast, not other:
      - "the power will be harder to reach next time => condition <@pc>: Power Runs Thin"
    other:
      - "<@actor> manages it, and is worn out => condition <@actor>: Weary"
      - <@actor> manages it, but takes so long that the next step must be rushed
      - <@actor> gets it done, but only just, and will refuse to try it again
      - <@actor> manages it, but it will come undone unless somebody keeps an eye on it
      - <@actor> manages it, and draws unwelcome attention in doing so
      - <@actor> manages it, but is left in an awkward spot, and needs help out of it
      - <@actor> overdoes it, and spoils something that was wanted as it was
      - <@actor> gets most of it done, and has to leave the rest
    other, make, not make cook, not make light, not make forge, not make build:
      - <@actor> leaves plain signs of the work on <@object>
    other, target here, fight or talk:
      - <@target> will remember what <@actor> did
    other, fight:
      - "<@actor> takes a hit in return => condition <@actor>: Bruised"
    other, talk, not target beast:
      - <@actor> has to promise something in return
    other, sneak:
      - <@actor> leaves a trace that will be found
    other, search:
      - <@actor> gets only part of the answer, though it is the main part
    other, move, not move drive, not move ride, not line aboard:
      - "<@actor> pulls a muscle doing it => condition <@actor>: Pulled Muscle"
    other, make:
      - <@actor>'s work will hold only with gentle use

lining-in-play:
  rows:
    - the attempt at least holds up "<@clock>" => untick <@clock>
    - you find that "<@clock>" is not as far along as you feared => untick <@clock>
    - you get a clearer idea of what is driving "<@clock>"
    - what you learn by failing brings "<@goal>" a step nearer => tick <@goal>
    - you see a step in "<@goal>" that can simply be skipped => tick <@goal>
    - you think of a better way to use <@gear>
    - it fails, but "<@aspect>" keeps it from costing you anything
    - you see how "<@trouble>" got in your way, and can allow for it
    - you find a way to work round "<@condition>"
    - you get the measure of "<@scene-aspect>", and can plan round it
    - "it fails so early that nothing is spent, and there is time for one more try => condition <@pc>: Another Chance"
    - "you can tell just what was in the way, and it is something that can be got round => condition <@pc>: Knows the Snag"
    - "it fails, but does no harm, and leaves you better placed for a second try => condition <@pc>: Better Placed"
  when:
    not talk, not tend, not search recall:
      - "it fails, but you stop just short of real damage, and know now what to avoid => condition <@pc>: Forewarned"
    not talk, not tend, not endure:
      - <@ally> saw where it went wrong, and blurts it out
    fight defend, not target ally, not target friendly:
      - "<@target> gets through, but is now well within your reach => condition <@target>: Wide Open"
      - "<@target> hits you and is thrown off balance by it => condition <@target>: Off Balance"
      - "you take the hit, and see the sign that <@target> gives just before attacking => condition <@target>: Predictable"
      - the hit knocks you well clear of <@target>
      - "that attack took more than <@target> can spend again soon => condition <@target>: Tiring"
    fight defend:
      - "the hit knocks you into cover => condition <@pc>: In Cover"
      - "the pain clears your head => condition <@pc>: Wide Awake"
    fight grapple:
      - "<@target> tears free and goes sprawling => condition <@target>: Sprawling"
      - "you lose your grip, but have felt which side is the weaker => condition <@target>: Weak Spot Found"
      - "you are thrown off and roll clear, out of reach => condition <@pc>: Out of Reach"
    fight grapple, not target machine:
      - "breaking your hold takes a lot out of <@target> => condition <@target>: Tiring"
    fight grapple, target person:
      - <@target> twists away, but drops something in doing it
    fight protect:
      - "you arrive too late for this blow and in good time for the next => condition <@pc>: Holding the Line"
      - "<@foe> gets past you, and leaves a flank open to do it => condition <@foe>: Wide Open"
      - "<@foe> has to slow down to get round you => condition <@foe>: Slowed"
    fight shoot:
      - "the near miss sends <@target> scrambling for cover => condition <@target>: Pinned Down"
      - "the miss shows you which way <@target> dodges => condition <@target>: Predictable"
      - <@target> breaks off in the middle of a move to avoid it
    fight shoot, not line thrown:
      - "<@target> swerves from the shot and loses ground by it => condition <@target>: Driven Back"
      - "your shot wrecks the nearest cover that <@target> could use => condition <@target>: No Cover"
      - "you see where the shot went, and can correct for it => condition <@pc>: Range Found"
    fight shoot, not conflict, not line thrown:
      - <@target> cannot tell where the shot came from
    fight strike:
      - "<@target> has to give ground to avoid it => condition <@target>: Giving Ground"
      - "you miss, but see which side <@target> is slow to guard => condition <@target>: Slow on One Side"
      - "<@target> hits back and misses too, and by more => condition <@target>: Overextended"
      - your attack keeps <@target> too busy to hit back
      - "<@target> twists clear and lands badly => condition <@target>: Off Balance"
      - "<@target> now expects that attack, and would fall for a feint => condition <@target>: Ripe for a Feint"
      - "it falls short, but now you have the distance exactly => condition <@pc>: Got the Measure"
      - "you check yourself in time to keep your guard up => condition <@pc>: Guard Up"
      - "your miss takes you on to firmer footing => condition <@pc>: Firm Footing"
    fight strike, not target machine:
      - the miss carries you past <@target>, and the way beyond is open
    target here, fight:
      - "<@target> now underrates you => condition <@target>: Off Guard"
      - it fails, but you see what <@target> is most anxious to protect
    fight, not fight protect:
      - "you spot a flaw in how <@target> fights => condition <@target>: Predictable"
      - "getting the better of you costs <@target> real effort => condition <@target>: Tiring"
      - "<@target> moves aside to do it, leaving the way out clear => condition Scene: Clear Way Out"
      - "<@target> ends up on worse footing than you => condition <@target>: Bad Footing"
      - "you come off worse, but fetch up beside something that would serve as a weapon => gear <@pc>: Improvised Weapon"
      - "you lose the exchange but end up with your back protected => condition <@pc>: Back Protected"
      - "the shock sharpens you => condition <@pc>: Wide Awake"
    fight, not fight protect, target person:
      - "<@target> decides that you are no threat, and gets careless => condition <@target>: Overconfident"
    fight, not fight protect, target beast:
      - <@target> only wants you gone, and would let you back away
    fight, not fight protect, target machine:
      - "<@target> pauses after each move, always for the same time => condition <@target>: Predictable"
    sneak creep, not target ally, not target friendly:
      - "<@target> hears something, but looks in the wrong place => condition <@target>: Looking the Wrong Way"
      - "<@target> notices you, and is too startled to act at once => condition <@target>: Startled"
      - you cannot get by <@target>, but you back off unseen
      - <@target> comes to look, and so leaves another way unwatched
    sneak creep, target person, not target ally, not target friendly:
      - <@target> spots you and takes you for somebody who is merely lost
    sneak disguise, target person:
      - <@target> sees through it and takes it for a joke
      - <@target> turns you away without raising any alarm
    sneak eavesdrop:
      - you miss the words, but <@target>'s tone tells you the mood
      - <@target> moves off, leaving something behind
    sneak hide, not target ally, not target friendly, not line stowing:
      - you see <@target> coming in time to give it up and move
      - <@target> spots you, but cannot easily get at you
      - "<@target> has to come round the long way, which gives you a start => condition <@pc>: Head Start"
    sneak hide, target person, not target ally, not target friendly, not line stowing:
      - <@target> notices, and seems more curious than angry
    sneak hide, object document or object weapon or object device or object food, line stowing:
      - you find nowhere for <@object>, but still have time to think of something else
      - you cannot hide <@object>, but nobody has looked that way yet
      - you see just in time that the spot is the first that anybody would check
    sneak steal, not object place, not object container, not line stowing:
      - you do not manage it with <@object>, but you draw back before anybody notices
      - you have to give up on <@object>, but nobody has seen you try
      - you cannot get <@object> yet, but you see exactly what is in the way
    sneak steal, target here, not line stowing:
      - <@target> moves at the wrong moment, but has noticed nothing, and you can try again
    sneak tail:
      - you lose <@target>, but only one place lies in that direction
      - <@target> slips away, never knowing that you were there
      - <@target> gets away, leaving a trace that you could follow later
    sneak tail, target person:
      - <@target> shakes you off so neatly that it must be a habit
    sneak unlock:
      - you cannot beat <@object>, but can tell exactly what would
      - you cannot beat <@object>, but leave no sign of trying
      - you cannot beat <@object>, but the fittings all round are weak
      - you have to stop, and so notice something rigged to give you away
      - you fail, but can tell that somebody else has been at <@object> lately => thread Who else has been at <@object>?
    sneak, not target ally, not target friendly:
      - <@target> is uneasy, but has no idea that it was you
      - you learn how much <@target> can see and hear, and where the limit is
    talk ask, not target beast, not target machine:
      - <@target> cannot help, but knows who could
      - <@target> gives no real answer, but reacts to one word in particular
      - <@target> dodges the question, and lets slip something else of use
      - <@target> cannot tell you, but promises to find out
    talk ask, not target beast, not target machine, not target ally, not target friendly:
      - <@target> will not talk here, and hints at another time and place
      - <@target> says that somebody else asked the very same thing => thread Who else has been questioning <@target>?
      - <@target> gives you nothing, and is clearly protecting somebody
    talk bargain, not target beast, not target machine:
      - <@target> turns it down, and names the one thing that would be accepted
      - <@target> says no for now, but will think it over
    talk bargain, not target beast, not target machine, line price:
      - <@target> will not deal, but tells you who might
      - <@target> offers a lesser deal, on fair terms
    talk calm, not target beast, not target machine:
      - <@target> is still upset, but not with you
      - <@target> will not settle, but lets out the real cause
      - <@target> will not be soothed, but is running out of steam
      - <@target> cannot settle, but agrees to do nothing just yet
    talk charm, not target beast, not target machine:
      - <@target> is unmoved, but enjoys the attempt
      - <@target> sees what you are doing, and invites you to just ask
      - <@target> turns you down kindly, and hints at what would work better
      - <@target> finds your awkwardness easier to trust than your charm
    talk charm, not target beast, not target machine, not target ally, not target friendly:
      - "you misjudge the mood, and are taken for harmless => condition <@pc>: Underestimated"
    talk command, not target beast, not target machine:
      - <@target> refuses, and gives a reason that you needed to hear
      - <@target> will not take an order, but might take a request
      - <@target> hesitates long enough to give you a moment
      - <@target> disobeys, and does something else that is of some use
    talk command, target beast, target here, not line remote:
      - <@target> does not manage it, but comes back safe and unnoticed
    talk command, target beast:
      - <@target> gets halfway before losing interest, and could be sent again
    talk distract, not target beast, not target machine:
      - <@target> is not diverted, but takes you for a mere nuisance
      - <@target> is not drawn, but gives away what matters most by sticking to it
      - <@target> is not taken in, but is about to be called away anyhow
      - <@target> is put off for only a moment, which is enough for one small move
    talk lie, not target beast, not target machine:
      - <@target> does not believe you, but is more amused than angry
      - <@target> sees through it, and guesses quite the wrong reason
      - <@target> thinks that you are mistaken rather than lying
      - <@target> does not believe you, and in saying why, gives away something that you did not know
      - <@target> offers you one chance to start again with the truth
      - <@target> doubts you, but cannot prove a thing
    talk lie, not target beast, not target machine, not target ally, not target friendly:
      - <@target> lets the lie pass, having something to hide as well
    talk perform, not target beast, not target machine:
      - <@target> is unmoved, but lets you finish, and is still listening
    talk persuade, not target beast, not target machine:
      - <@target> refuses, but tells you what would make the difference
      - <@target> says no, and names somebody who might say yes
      - <@target> will not do that, but offers something smaller
      - <@target> says no, but will not stand in your way
      - "<@target> is not convinced yet, but a doubt has been planted => condition <@target>: Having Doubts"
      - <@target> refuses, and lets slip the real reason
    talk persuade, not target beast, not target machine, not target ally, not target friendly:
      - <@target> turns you down, but will keep the matter quiet
    talk persuade, target person, not target ally, not target enemy:
      - "<@target> refuses, and thinks the better of you for asking openly => stance <@target>: friendly"
    talk threaten, not target beast, not target machine:
      - <@target> does not budge, but respects your nerve
      - <@target> will not be bullied, but could be bought
      - "<@target> holds out, badly shaken => condition <@target>: Shaken"
      - <@target> laughs it off, and bears no grudge
      - "you are written off as all talk, and so are not watched => condition <@pc>: Underestimated"
    talk threaten, not target beast, not target machine, not target ally, not target friendly:
      - <@target> stands firm, but is plainly more afraid of somebody else
      - <@target> boasts of being protected, and says by whom
    talk threaten, not target beast, not target machine, not line remote, target here:
      - <@target> refuses, but cannot help glancing towards what you want
    target here, target person, talk charm or talk lie or talk persuade:
      - <@target> is not won over, but takes it in good part, and you may try another tack
    not target beast, not target machine, talk ask or talk persuade or talk bargain, not line wordless:
      - <@target> will not be moved today, but tells you to try again tomorrow
      - <@target> gives you nothing, but is plainly sorry, and might yield to a second try
      - <@target> brushes you off, and in doing so lets slip a name
      - <@target> will not oblige, but gives you an honest warning instead
    talk, not target beast, not target machine, not line wordless:
      - it does not work, but you can tell that <@target> is more worried than angry
      - you get nowhere, but learn that <@target> wants <@target-want>
    talk lie or talk threaten or talk distract, not target beast, not target machine, not target ally, not target friendly:
      - "<@target> takes you for harmless => condition <@target>: Off Guard"
    not target beast, not target machine, talk persuade or talk bargain or talk command or talk threaten, not line wordless:
      - <@target> would listen to somebody else, and you can guess who
    talk, target beast, not talk threaten, not talk distract:
      - <@target> ignores you, having noticed something that you had missed
      - <@target> balks, and you see that there is good reason
      - <@target> will not do it for the asking, but would for food
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly, not talk calm:
      - <@target> does not understand, but is willing, and you can try again
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly:
      - <@target> will not do it yet, but is coming round, and patience would do it
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly, not talk command, not target known, target here, not line remote:
      - <@target> backs off a little, leaving you room to pass
    talk threaten or talk distract, target beast, target here, not line remote:
      - <@target> stays put, but comes no closer
    talk threaten or talk distract, target beast:
      - <@target> does not budge, but you see what is being guarded
      - <@target> hesitates long enough for you to back away
    talk, target machine, not talk distract, not talk lie:
      - <@target> refuses, and gives away exactly whose authority it would accept
    talk, target machine:
      - <@target> refuses, citing an order that you knew nothing about
      - <@target> rejects the attempt without counting you a threat
      - <@target> stalls over your words for several useful seconds
      - you find the edge of <@target>'s rules, and a gap just beside it
    talk, target machine, not talk lie, not talk threaten:
      - <@target> refuses, but offers the nearest thing that it is allowed to do
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - <@target> will not hear it now, but will come back to you about it later
      - <@target> does not take it as you hoped, but respects you for saying it
      - <@target> does not give an inch, but will keep it between the two of you
      - <@target> is not ready to accept it, but asks one question that shows it has gone in
    search examine:
      - you can at least rule out your first guess about <@object>
    search examine, not target, not object body, not object place, not object water:
      - you learn little, except that somebody has cleaned <@object> with care => thread Who cleaned <@object>, and why?
    search examine, not target, not object body:
      - you find one odd mark on <@object>, and would know it again
      - "you are able to take a small trace away for later => gear <@pc>: Unidentified Trace"
    search examine, not object place:
      - you can make nothing of <@object>, but know what sort of expert could
    search forage:
      - "you find something else that could be traded for it => gear <@pc>: Something to Trade"
      - "you come back empty-handed, knowing the area much better => condition <@pc>: Knows the Area"
    search look, object container or object place or object vehicle:
      - you find nothing, and can rule out <@object> for good
      - you can tell that somebody has searched <@object> already, and in a hurry => thread Who searched <@object> before you?
    search look, not object container, not object body, not object document, not object device, indoors:
      - "you do not find it, but turn up something dropped by whoever was here last => gear <@pc>: Somebody's Lost Property"
    search look, not object body:
      - "you do not find it, but turn up a length of stout cord => gear <@pc>: Stout Cord"
    search study:
      - you get nowhere with <@object>, but know who would understand
      - "you have done the groundwork, and the next try will go faster => condition <@pc>: Groundwork Done"
    search study, object document:
      - you cannot make sense of <@object>, but one name keeps recurring
      - you can tell that part of <@object> has been altered => thread Who altered <@object>?
    search track:
      - you lose <@target>, but at a spot that is clearly visited often
    search watch:
      - you can make nothing of <@target>, but give nothing away yourself
      - "you pick up nothing definite, but something puts you on your guard => condition <@pc>: On Guard"
    search examine or search study:
      - you get nothing definite, but one part of <@object> does not match the rest
    search look or search track or search forage or move travel:
      - <@beast> takes an interest in a spot that you had passed over
    search:
      - "you get nowhere, but the next try will be easier => condition <@pc>: Groundwork Done"
    search examine or search study, object:
      - you get nowhere with <@object>, but can tell which part deserves a second look
    move catch:
      - you cannot get hold of <@target>, but there is time for one more try
    move chase:
      - <@target> gets away, but not far, and you see where
      - you lose <@target>, but only one place lies that way
    move chase, not line aboard:
      - "<@target> stays ahead, but is tiring faster than you are => condition <@target>: Tiring"
    move climb, not object door:
      - you get nowhere on <@object>, but spot better holds off to one side
      - you slide back, but land on your feet with nothing lost
    move climb, not object door, not line downward:
      - you do not make it, but get high enough to glimpse what you were after
    move climb, not object door, not object device, not object weapon:
      - a hold comes away, and leaves a better one where it was
    move climb:
      - "you have to turn back, but now know where to put your hands and feet => condition <@pc>: Knows the Route"
    move cross:
      - you turn back in time, and see which part of <@object> to avoid
      - you do not get across, but nothing that you carry is lost
    move drive, object vehicle:
      - "you cannot do it, but now know just what <@object> can take => condition <@pc>: Feel for the Controls"
    move flee, not line aboard:
      - "you cannot get away, but you reach a spot that can be defended => condition <@pc>: Back Protected"
      - "you fetch up beside something that would serve as a weapon => gear <@pc>: Improvised Weapon"
    move flee, not target ally, not target friendly:
      - "<@target> catches up, and is too spent to do much about it => condition <@target>: Spent"
      - "you do not lose <@target>, but there is nobody else on your heels => condition <@target>: Isolated"
      - <@target> stays with you, but is keeping a careful distance
    move force, not object place, line heavy or object door:
      - "you cannot budge <@object>, but you find the weak point => condition Scene: Weak Point Found"
    move force, not object place, line heavy or object door, object door or object container:
      - "you have loosened <@object>, and the next try will be easier => condition Scene: Loosened"
    move force, not object place, object door or object container:
      - you stop just as you see what else would have come down with it
    move force, not object place, object door:
      - you move <@object> a finger's width, enough to see past
    move jump:
      - "you pull up in time, and know now exactly what it will take => condition <@pc>: Got the Measure"
    move ride:
      - "you learn what your mount will not stand for => condition <@pc>: Knows Your Mount"
    move swim:
      - "you learn how the water moves, and when to go => condition <@pc>: Knows the Water"
    move travel:
      - "you lose the way, but come on something to eat and drink => gear <@pc>: Fresh Supplies"
    move:
      - <@ally> points out an easier way
    move, not move travel, not move flee, not move chase, not move force:
      - "you miss it by a hair, and know just how to judge the next try => condition <@pc>: Got the Measure"
    make build:
      - it comes to nothing, but the materials can all be used again
    make cook:
      - it goes wrong early enough for you to start again
    make forge:
      - it will not do, but the attempt shows you a detail that you would have got wrong
    make hack:
      - you cannot beat <@object>, but no alarm is tripped
      - you cannot beat <@object> from here, but can tell where it could be done
    make repair:
      - you cannot finish the job on <@object>, but you know exactly what you lack
      - it is not right yet, but your work on <@object> will stop things getting worse
    make repair, object device or object vehicle:
      - it is only half right, but you can coax a few minutes' use out of <@object>
      - "you cannot mend <@object>, but can salvage something good => gear <@pc>: Salvaged Part"
      - you find signs that <@object> had been tampered with => thread Who tampered with <@object>?
    make sabotage:
      - you cannot do it, but you leave <@object> looking untouched
      - you see exactly which part of <@object> you need to get at
    make sabotage, object device or object vehicle:
      - "you come away with one small part, at least => gear <@pc>: Salvaged Part"
    make:
      - <@ally> spots where you went wrong
    make repair or make sabotage or make hack, object:
      - "it fails, but you leave <@object> no worse, and know now which part to start on => condition <@pc>: Groundwork Done"
    tend comfort, line distress:
      - <@target> is no happier, but is glad that you stayed
      - <@target> will not be comforted, but does at last rest
    tend comfort, target person, line distress:
      - <@target> is not ready to talk, but says when to come back
    not target beast, not target machine, target person, tend comfort:
      - it does not help, but <@target> lets you see what is really wrong
    tend heal:
      - "you cannot cure <@target>, but you ease the pain => condition <@target>: Comfortable"
      - "<@target> is no better, but will get no worse for some hours => condition <@target>: Stable"
      - you cannot help, but <@target> knows that you tried
      - <@target> is tougher than you thought, and can carry on regardless
    tend heal, target person:
      - <@target> is no better, but can tell you exactly where it hurts
    tend rest:
      - "you cannot settle, so you are alert when something stirs => condition <@pc>: Alert"
    tend, not tend comfort:
      - "<@target> is no better, but is calmer => condition <@target>: Calm"
    tend, not target beast, not target machine, not tend comfort:
      - <@target> is no better, but is grateful that you tried
    endure nerve, not target ally, not target friendly, target here, target enemy:
      - "<@target> takes you for broken, and gets careless => condition <@target>: Overconfident"
    endure nerve:
      - <@ally> sees you falter, and stays with you
    endure:
      - "you know the warning signs now => condition <@pc>: Forewarned"
      - "you fail, and are angry enough to do better => condition <@pc>: Determined"
      - you give way, but <@ally> calls you back to yourself
    endure, not target ally, not target friendly, target here, target enemy:
      - <@target> eases off, thinking you finished
    cast pray:
      - "no answer comes, but you rise calmer => condition <@pc>: Composed"
      - "you are given a warning instead => condition <@pc>: Forewarned"
    cast scry:
      - you cannot reach <@target>, but can feel that there is still somebody to reach
    cast spell:
      - "the spell fails, but the power stays with you for another try => condition <@pc>: Power Gathered"
    cast spell, not object weapon:
      - the spell will not take on <@object>, which tells you something about what you are dealing with
    cast spell, not target ally, not target friendly:
      - "the spell fails, but it makes <@target> hesitate => condition <@target>: Hesitant"
    cast ward, not target ally, not target friendly:
      - "it fails, but slows <@target> for a few moments => condition <@target>: Slowed"
    cast:
      - "the effort leaves your senses unusually sharp => condition <@pc>: Heightened Senses"
      - "<@target> feels something, and hesitates => condition <@target>: Hesitant"
    cast, not object weapon:
      - you learn that there is some protection on <@object>
    other:
      - <@actor> fails, but can say exactly what was in the way
      - <@actor> stops just before it would have gone badly wrong
      - <@actor> comes to no harm, and can try again
      - <@actor> gets halfway, and the rest can be done from there
      - <@actor> fails, but buys a few moments by trying
      - <@actor> cannot do it alone, but could with help
      - "<@actor> is more determined than ever => condition <@actor>: Determined"
      - <@actor> wastes nothing in the attempt
    other, target here:
      - <@actor> fails, but keeps <@target> occupied for a moment
    other, make or search, not search forage:
      - <@actor> gets nowhere, but can tell which part of <@object> is the trouble
    other, fight:
      - <@actor> at least keeps <@target> busy
    other, talk, not target beast:
      - <@actor> finds out what the real objection is
    other, sneak:
      - <@actor> backs off without being noticed
    other, search, not search forage:
      - <@actor> can rule out the likeliest answer
    other, move, not move force, not move catch:
      - <@actor> spots an easier way
    other, make repair:
      - <@actor> finds out which part is at fault

bonus-in-play:
  rows:
    - "it goes exactly as you pictured it, and sets up your next move perfectly => condition <@pc>: Well Placed"
    - it also sets back "<@clock>" => untick <@clock>
    - you win some breathing space from "<@clock>" => untick <@clock>
    - you see how to get fair warning of "<@clock>"
    - it carries you a long step towards "<@goal>" => tick <@goal>
    - a stubborn part of "<@goal>" gives way along with it => tick <@goal>
    - you get more of "<@goal>" done than you had planned => tick <@goal>
    - <@gear> proves just the thing, and will give you the same edge next time
    - 'you live up to "<@aspect>", and feel it => condition <@pc>: Confident'
    - for once, "<@trouble>" works in your favour
    - 'you shake off "<@condition>" in the doing => drop <@pc>: <@condition>'
    - you see how to turn "<@scene-aspect>" to your advantage again
    - <@ally> takes heart from it, and is eager to help with the next step
    - "it works at once, and wins you a clear start on whatever comes next => condition <@pc>: A Step Ahead"
    - "you get it exactly right, and could do it again whenever you need to => condition <@pc>: Got the Knack"
    - "it works so well that the worst of your present trouble is over, for now => condition <@pc>: Breathing Space"
  when:
    not fight:
      - "<@beast> catches your mood, and perks up => condition <@beast>: Eager"
    fight defend, not target ally, not target friendly:
      - "<@target> overshoots and is left wide open => condition <@target>: Wide Open"
      - "<@target> hits something solid instead, and comes off worse => condition <@target>: Jarred"
      - "you slip round to where <@target> cannot see you => condition <@pc>: Flanking"
      - "<@target> spends a great deal of strength on nothing => condition <@target>: Tiring"
      - "you have seen the best that <@target> can do, and will know it when it comes again => condition <@target>: Predictable"
      - "<@target> ends up with no room to try that again => condition <@target>: Cornered"
    fight defend:
      - "you come through untouched and perfectly placed to hit back => condition <@pc>: Ready to Counter"
      - "the same move takes you into good cover => condition <@pc>: In Cover"
      - "you make it look easy, and feel your nerves settle => condition <@pc>: Steady"
    fight grapple:
      - "you pin <@target> so well that you have a hand to spare => condition <@target>: Pinned"
      - "you can steer <@target> wherever you like => condition <@target>: In Your Grip"
      - "you come out on top, with all your weight to use => condition <@pc>: On Top"
    fight grapple, not target machine:
      - "<@target> wears out fast, fighting your grip => condition <@target>: Exhausted"
    fight grapple, target person:
      - <@target> stops struggling and asks what you want
    fight protect:
      - "you end up where nothing can get by without facing you => condition <@pc>: Holding the Line"
      - "the attack rebounds, and <@foe> staggers => condition <@foe>: Off Balance"
      - "<@foe> gives up on getting past you => condition <@foe>: Thwarted"
    fight shoot:
      - "you hit <@target> just where the protection is thinnest => condition <@target>: Weak Spot Found"
    fight shoot, not target machine:
      - "the hit spins <@target> round and out into the open => condition <@target>: Exposed"
      - "the hit stops <@target> dead in the middle of a move => condition <@target>: Staggered"
    fight shoot, not target machine, not line thrown:
      - "your shot leaves <@target> barely able to move => condition <@target>: Slowed"
    fight shoot, not line thrown:
      - "<@target> cannot tell where the next shot will come from => condition <@target>: Pinned Down"
      - "you have the next shot lined up before the first has landed => condition <@pc>: Shot Lined Up"
      - "you shoot and shift position in one movement => condition <@pc>: Good Firing Position"
    fight shoot, target machine, not line thrown:
      - "the shot takes out whatever <@target> sees with => condition <@target>: Blinded"
    fight shoot, target beast:
      - "<@target> turns tail, looking for somewhere to hide => condition <@target>: Cowed"
    fight strike:
      - "<@target> is knocked flat, and is slow to rise => condition <@target>: Knocked Down"
      - "it drives <@target> back into a spot with no room to dodge => condition <@target>: Cornered"
      - "<@target> reels, wide open to a second blow => condition <@target>: Wide Open"
      - "your follow-through carries you round behind <@target> => condition <@pc>: Flanking"
      - "it lands cleanly, and leaves you perfectly set for your next move => condition <@pc>: Perfect Footing"
      - "you hit and are out of reach again in one movement => condition <@pc>: Out of Reach"
    fight strike, not target machine:
      - "you find a weak spot, and <@target> cannot hide how much it hurts => condition <@target>: Weak Spot Found"
    fight strike, target person:
      - "<@target> loses the use of one arm for the moment => condition <@target>: Dead Arm"
    fight strike, target beast:
      - "<@target> shrinks back, no longer sure that you are prey => condition <@target>: Cowed"
    fight strike, target machine:
      - "something cracks inside <@target>, and every move after it is jerky => condition <@target>: Jerky Movements"
    fight, not fight protect:
      - "<@target> is forced on to the worst footing there is => condition <@target>: Bad Footing"
      - "<@target> falters, and the next move is yours => condition <@target>: Faltering"
      - "you drive <@target> away from the way out => condition Scene: Clear Way Out"
      - "<@target> starts to favour one side => condition <@target>: Favouring One Side"
      - "you find the rhythm of the fight => condition <@pc>: In Full Flow"
      - "you finish the exchange on the better ground => condition <@pc>: Better Ground"
    fight, not fight protect, target person:
      - "<@target> begins looking round for a way to quit => condition <@target>: Wavering"
      - "<@target> is too shaken to keep a guard up => condition <@target>: Wide Open"
    fight, not fight protect, target beast:
      - "<@target> backs off and circles at a safer distance => condition <@target>: Cowed"
    fight, not fight protect, target machine:
      - "a panel on <@target> springs loose, baring the works => condition <@target>: Works Exposed"
    fight, target here, not target ally, not target friendly:
      - "you also see what <@target> will try next, in time to be ready => condition <@target>: Predictable"
    sneak creep, not target ally, not target friendly:
      - you get a good look at <@target> on the way, without being seen yourself
      - "<@target> moves off in the other direction, leaving the way back clear => condition Scene: Clear Way Back"
      - "you end up right behind <@target>, quite unnoticed => condition <@pc>: Element of Surprise"
    sneak creep, target person, not target ally, not target friendly:
      - you pass close enough to see what <@target> is carrying
    sneak creep:
      - "you reach a spot where you can see without being seen => condition <@pc>: Hidden Vantage"
      - "you learn the layout as you go => condition <@pc>: Knows the Layout"
      - "you arrive with time to choose your moment => condition <@pc>: Element of Surprise"
    sneak disguise:
      - "you are taken for somebody more important than you intended => condition <@pc>: Taken for a Superior"
      - <@target> lets you by, and will not check you again
    sneak disguise, target person:
      - <@target> accepts you at once, and starts sharing the gossip
    sneak disguise, not other:
      - "you carry it off so well that it would stand up to close questions => condition <@pc>: Convincing Disguise"
    sneak eavesdrop:
      - you hear what <@target> is afraid of
    sneak eavesdrop, target person:
      - <@target> lets slip a second secret on top of the first
    sneak hide, not target ally, not target friendly, not line stowing:
      - <@target> passes by and carries on, well out of the way
      - "<@target> gives up on this spot and will not check it again => condition <@target>: Looking Elsewhere"
      - you get a long, close look at <@target>, and are not noticed
    sneak hide, target person, not target ally, not target friendly, not line stowing:
      - <@target> stops nearby and mutters something worth hearing
    sneak hide, not line stowing:
      - "you can keep an eye on everything while giving nothing away => condition <@pc>: Hidden Vantage"
    sneak hide, object document or object weapon or object device or object food, line stowing:
      - you can get at <@object> again in a moment, and nobody else could
      - you hide <@object> so well that even a thorough search would fail
      - in hiding <@object>, you come on something that was hidden there before
    sneak steal, not object place, not object container, not line stowing:
      - you get <@object>, and have time to cover up what you did
      - it will be days before anybody thinks to check on <@object>
      - you are so deft with <@object> that you could do it again under anybody's nose
    sneak steal, target person:
      - <@target> will suspect anybody but you
    sneak steal, target person, not line stowing:
      - <@target> notices nothing, and will swear to it if asked
    sneak tail:
      - <@target> leads you right to the place, and shows you the way in
      - <@target> stops on the way at a hiding place that you would never have found
      - you learn the route that <@target> takes, well enough to get there first next time
    sneak tail, target person:
      - <@target> meets somebody on the way, and you see both faces
    sneak unlock:
      - you beat <@object> without leaving a scratch
      - you beat <@object> in seconds, and have time in hand
      - you also spot something rigged to give you away, and put it out of action
      - "the other locks here are of the same make, and you now have the knack => condition <@pc>: Knack for These Locks"
    sneak unlock, not object device, not object document, not object container, not object vehicle:
      - you can fasten <@object> again behind you, and get back in at will
      - you work <@object> so softly that nothing on the other side is disturbed
    sneak unlock, not other, not object vehicle, not object device:
      - "it opens, and a spare key is hanging just inside => gear <@pc>: Spare Key"
    sneak, not target ally, not target friendly:
      - "<@target> relaxes, sure that all is well => condition <@target>: Off Guard"
      - "<@target> is drawn to something else entirely => condition <@target>: Looking Elsewhere"
    sneak, not sneak disguise:
      - "your nerves settle, and every move comes quietly => condition <@pc>: Sure and Silent"
    sneak, crowd:
      - "the crowd closes round you like cover => condition <@pc>: Lost in the Crowd"
    talk ask, not target beast, not target machine:
      - <@target> answers, and adds something that you had not thought to ask
      - <@target> answers, and names somebody who knows even more
      - <@target> gives you an answer, and a way to check it
      - <@target> answers, and promises to send word of anything new
    talk ask, not target beast, not target machine, not line remote, target here:
      - <@target> tells you, and offers to show you
    talk ask, not target beast, not target machine, not target ally, not target friendly:
      - <@target> tells you, and warns you whom not to ask
    talk ask, target person, not target ally, not target enemy:
      - "<@target> is glad that somebody has asked at last, and holds nothing back => stance <@target>: friendly"
    talk bargain, not target beast, not target machine:
      - <@target> agrees, and throws in something extra
      - <@target> seals the deal with a useful piece of news
    talk bargain, not target beast, not target machine, line price:
      - <@target> settles for much less than you were ready to give
    talk bargain, target person, not target ally, not target enemy, line price:
      - "<@target> is pleased with the deal, and will give you good terms again => stance <@target>: friendly"
    talk calm, not target beast, not target machine:
      - <@target> calms down, and tells you what is really the matter
      - "<@target> is steady enough now to be of real help => condition <@target>: Steady"
      - <@target> settles, and is ready to listen to you
      - "your own pulse slows as well => condition <@pc>: Composed"
    talk calm, target person, not target ally, not target enemy:
      - "<@target> settles, and is grateful to you => stance <@target>: friendly"
    talk charm, target person, not target ally, not target enemy, not target friendly:
      - "<@target> warms to you, and wants to meet again => stance <@target>: friendly"
    talk charm, not target beast, not target machine:
      - <@target> is delighted, and confides something private as well
      - "it works, and you enjoy it as much as you seem to => condition <@pc>: In High Spirits"
    talk charm, not target beast, not target machine, not target ally, not target friendly:
      - <@target> offers to introduce you to somebody worth knowing
    talk charm, not target beast, not target machine, not line remote, target here:
      - "<@target> presses a small keepsake on you => gear <@pc>: Keepsake from <@target.title>"
    talk command, not target beast, not target machine:
      - <@target> obeys at once, and does it better than you asked
      - "<@target> does it, and will look to you for orders from now on => condition <@target>: Following Your Lead"
      - <@target> jumps to it, and reports something that you needed to know
      - "<@target> takes heart from being told what to do => condition <@target>: Steady"
      - "your next order will not be questioned either => condition <@pc>: In Command"
    talk command, target beast:
      - <@target> does it perfectly, and is back before anybody has noticed
    talk distract, not target beast, not target machine:
      - "<@target> is so taken up with it that everything else is forgotten => condition <@target>: Distracted"
      - <@target> will never connect the diversion with you
    talk distract, not target beast, not target machine, not line remote, target here:
      - <@target> is drawn right away, and will not be back for some time
      - <@target> turns away, leaving something useful unattended
    talk lie, not target beast, not target machine:
      - <@target> believes you, and will repeat the story as fact
      - <@target> fills in the gaps in your story for you
      - <@target> believes you, and offers to help
      - <@target> believes it, and hurries to act on it
      - "<@target> believes you, and will back you against anybody who says otherwise => condition <@target>: Taken In"
      - <@target> corrects one small detail, and so tells you something new
    talk lie, target person, not target ally, not target enemy:
      - "<@target> swallows it, and trusts you with something in return => stance <@target>: friendly"
    talk perform, target person, not target ally, not target enemy:
      - "<@target> is moved, and will do what you ask next => stance <@target>: friendly"
    talk perform, not target beast, not target machine:
      - "you carry it off so well that it has twice the effect that you hoped for => condition <@pc>: In High Spirits"
    talk perform, not alone, not target beast, not target machine, crowd:
      - "you are pressed to accept a gift for it => gear <@pc>: Admirer's Gift"
    talk persuade, target person, not target ally, not target enemy:
      - "<@target> agrees, and offers more help than you asked for => stance <@target>: friendly"
    talk persuade, not target beast, not target machine:
      - <@target> agrees, and starts improving on your plan
      - <@target> agrees, and warns you of a snag that you had not seen
      - <@target> agrees, and wants to start at once
      - <@target> comes round, and admits the real reason for holding back
      - "<@target> gives you a promise, and will keep it under pressure => condition <@target>: Committed"
    talk persuade, not target beast, not target machine, not target ally, not target friendly:
      - <@target> agrees, and will bring others round for you
      - <@target> agrees, and tells you who else you should talk to
    talk threaten, not target beast, not target machine:
      - <@target> gives in, and blurts out more than you asked for
      - "<@target> will not dare cross you again => condition <@target>: Cowed"
      - "<@target> is too frightened to tell anybody about this => condition <@target>: Frightened"
      - "word of this will go ahead of you => condition <@pc>: Feared"
    talk threaten, not target beast, not target machine, target here, not line remote:
      - <@target> backs down, and offers something extra to be rid of you
      - <@target> backs off so fast as to leave something behind
    talk threaten, not target beast, not target machine, not target ally, not target friendly:
      - <@target> caves in, and names the one who gives the orders
      - <@target> gives in, and will warn others not to try you
    talk, not talk threaten, not talk distract, target person, not target ally, not target enemy, not line wordless, not line familiar, not target friendly:
      - "<@target> takes a real liking to you => stance <@target>: friendly"
    talk, not target beast, not target machine, not talk perform, not talk distract, not line wordless:
      - <@target> responds better than you hoped, and lets slip who else is involved
      - <@target> takes it well, and in return warns you of trouble that you had not seen coming
    talk, not target beast, not target machine, not talk perform, not talk distract, not line wordless, not talk threaten, not talk command:
      - <@target> opens up in return, and tells you something kept back until now
    talk, not target beast, not target machine, not line wordless:
      - it goes home, and <@target> is the first to suggest what to do about it
      - you learn that <@target> wants <@target-want>, and see how to use that
    talk, not target beast, not target machine, not line wordless, target:
      - "you find just the right words, and know that you can again => condition <@pc>: Silver-Tongued"
    talk, not talk threaten, not talk distract, not target beast, not target machine, not target ally, not target friendly, not line wordless:
      - <@target> will put in a word for you with others
      - <@target> also promises to help, if you ever need to ask again
    talk, not talk threaten, not target beast, not target machine, not line wordless:
      - "<@target> relaxes, and is open to one more request => condition <@target>: Receptive"
    talk, target beast, not talk threaten, not talk distract, not target ally, not target enemy:
      - "<@target> does as you wish, and sticks close to you afterwards => stance <@target>: friendly"
    talk, target beast, not talk threaten, not talk distract, not talk calm:
      - <@target> does it, and draws your attention to something that you had missed
    talk, target beast, not talk threaten, not talk distract:
      - "<@target> does it at once, and will do it again at a word => condition <@target>: Responsive"
      - <@target> does it so willingly that the next thing you ask will be easy
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly:
      - <@target> does as you wish, and will trust you more readily next time
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly, not talk command:
      - "<@target> settles completely, and lets you come as near as you like => condition <@target>: Calm"
    talk threaten or talk distract, target beast, target here, not line remote:
      - <@target> takes off, and does not look back
      - <@target> moves well away, and uncovers something that you had not seen
    talk threaten or talk distract, target beast:
      - "<@target> forgets about you altogether => condition <@target>: Distracted"
    talk, target machine, not target ally, not target enemy:
      - "<@target> complies, and files you as somebody to be trusted => stance <@target>: friendly"
    talk, target machine:
      - <@target> complies, and volunteers a warning that you had not asked for
      - "<@target> will accept your next request without checking => condition <@target>: Compliant"
      - <@target> goes along with it, and keeps no record
      - you hit on the form of words that <@target> cannot refuse
      - <@target> complies, and shows you what else it can do for you
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - <@target> takes it better than you dared hope, and asks what you need
      - <@target> takes it to heart, and will stand by you when it counts
    search examine:
      - you can tell what has happened to <@object>, and roughly when
      - you also see how to make use of <@object>, and at no risk
      - you learn all that <@object> can tell you, and leave no sign of having looked
    search examine, not target, not object body:
      - "you come away with a trace that would convince anybody => gear <@pc>: Telling Trace"
    search examine, not object place, not target, not object body, not object water:
      - you find a mark on <@object> that points to one particular person
    search examine, target person:
      - you also notice something that <@target> has been trying to hide
    search examine, object, not object body, not target, not object place, not object water:
      - you see a use for <@object> that nobody else has noticed
    search forage:
      - "you gather enough to last for days => gear <@pc>: Ample Supplies"
      - "you also come on something rare enough to trade => gear <@pc>: Rare Find"
    search look, object container or object place or object vehicle:
      - you search <@object> without leaving a sign that you did
      - you go over <@object> so thoroughly that you can be sure you have missed nothing
    search look, not object water:
      - "you find what you want, and something small and valuable besides => gear <@pc>: Small Valuable Find"
    search look, object place:
      - "you end up knowing every corner of the place => condition <@pc>: Knows the Layout"
    search look, indoors, not object body:
      - "you also find a few lines in somebody's handwriting, pushed out of sight => gear <@pc>: Hidden Note"
    search recall:
      - you also remember a warning about <@object> that will save you trouble
    search study:
      - "you get to the bottom of it, and will see through the next such thing at a glance => condition <@pc>: Knows the Subject"
    search study, object document:
      - you make sense of <@object>, and see what was deliberately left out
    search study, object document or object device:
      - you find a name in <@object> that you were not expecting
      - you get through <@object> so fast that you have time to copy out what matters
      - you find a pointer from <@object> to a second, better source
    search track:
      - "you also find something left along the way that shows who you are following => gear <@pc>: Telltale Clue"
      - the signs show that <@target> is slowing
      - "you close in on <@target> without being noticed => condition <@pc>: Element of Surprise"
    search watch:
      - "you catch it early enough to decide what to do about it => condition <@pc>: Forewarned"
    search watch, not target ally:
      - "you can also tell what <@target> is about to do => condition <@target>: Predictable"
      - "you also spot where <@target> is weakest => condition <@target>: Weak Spot Found"
    search:
      - "your mind is sharp now, and small things stand out => condition <@pc>: Sharp-Eyed"
    search, not search recall:
      - "you also notice a danger, in good time to avoid it => condition <@pc>: Forewarned"
    search examine or search study, object:
      - you learn enough about <@object> to answer any question that you are likely to be asked
    move catch:
      - you get to <@target> in time, and neither of you has so much as a bruise
      - you get hold of <@object> without doing the least damage
    move catch, target ally or target friendly:
      - "<@target> is grateful that you were so quick => stance <@target>: friendly"
    move chase:
      - you catch <@target>, and have breath to spare for what comes next
      - "you catch <@target> in a spot with no way to slip off => condition <@target>: Cornered"
      - you also see where <@target> was heading
    move climb, not object door:
      - you make short work of <@object>, and have breath to spare
    move climb:
      - "you finish the climb in a spot where you can see without being seen => condition <@pc>: Hidden Vantage"
    move climb, not line downward:
      - "the climb gives you a clear view of what lies ahead => condition <@pc>: Good View"
    move cross:
      - "you find a way across <@object> that others could follow safely => condition Scene: Safe Route"
      - you are across <@object> in moments, without a sound
      - you get across <@object> so quickly that you have time to look about you
      - "you could come back the same way at a run => condition <@pc>: Sure-Footed"
    move drive:
      - "you gain so much on the way that you have time in hand => condition <@pc>: Ahead of Time"
    move drive, object vehicle:
      - "you get the feel of <@object>, and can ask more from now on => condition <@pc>: Feel for the Controls"
    move flee, not target ally, not target friendly:
      - <@target> loses you completely, and heads the wrong way
      - <@target> gives up, and will not try again soon
    move flee, not target ally, not target friendly, not line aboard, not target machine:
      - "<@target> takes a bad tumble trying to keep up => condition <@target>: Sprawling"
    move force, not object place, line heavy or object door:
      - you manage it in one smooth heave, and are ready at once for the next thing
    move force, not object place, line heavy or object door, object door or object container:
      - you manage <@object> so neatly that you could put things back as they were
    move force, not object place, object door or object container:
      - you shift <@object>, and uncover something that had been out of sight
    move force, object door or object container:
      - "a stout piece comes away in your hands, and would make a good tool => gear <@pc>: Stout Lever"
    move force, not other, object door or object container:
      - "it gives so suddenly that anything beyond is taken by surprise => condition <@pc>: Element of Surprise"
    move force:
      - "it takes so little out of you that you can go straight on to the next thing => condition <@pc>: Head Start"
    move jump:
      - "you land running, and gain ground => condition <@pc>: Head Start"
      - "you come down in the best spot that there is => condition <@pc>: Better Ground"
    move ride:
      - "your mount finds a turn of speed that you did not know it had => condition <@pc>: Head Start"
      - "you ride so well that you arrive with time in hand => condition <@pc>: Ahead of Time"
    move squeeze:
      - you manage it without a sound or a scratch
    move squeeze, not line bound:
      - "you come out in a spot where nobody would look => condition <@pc>: Hidden Vantage"
      - "you are out so fast that you have a moment before anything can follow => condition <@pc>: Head Start"
    move travel:
      - "you arrive early, and fresh => condition <@pc>: Well Rested"
    move or make or cast, target here, target person, not target enemy, not line remote:
      - <@target> is impressed, and shows it
    move:
      - "you do it in half the time, and are ahead of events => condition <@pc>: Head Start"
      - "you finish in the best possible spot for whatever comes next => condition <@pc>: Better Ground"
    move, not move force, not move catch, not move drive, not move ride:
      - you make it easy for <@ally> to follow
    move, not move drive, not move ride, not line aboard:
      - "your body does just what you ask, and your confidence rises => condition <@pc>: Confident"
    make build:
      - it comes out sturdier than you had planned, and will serve for days
      - "you finish with materials left over => gear <@pc>: Spare Materials"
      - you see how to make it serve a second purpose, with no more work
      - "you have the method now, and could do the same again much faster => condition <@pc>: Got the Knack"
    make cook:
      - it is the best that you have ever made, and you know just what you did
    make cook, not other, object food:
      - "there is enough left over for another day => gear <@pc>: Leftovers"
    make forge:
      - it comes out so well that it will be taken seriously by whoever sees it
      - it comes out right at the first attempt, and needs no changing
    make forge, line fake:
      - "you have time to make a second copy => gear <@pc>: Spare Copy"
    make hack:
      - "you leave yourself a way to do the same to <@object> again, at will => gear <@pc>: Back Door"
      - you beat <@object> without leaving a trace in any log
      - "you get higher access than you were after => condition <@pc>: Full Access"
      - "you also turn up a record that somebody would hate to have read => gear <@pc>: Private File"
    make light, line hearth:
      - "you have fuel left over for another time => gear <@pc>: Spare Fuel"
      - "the warmth puts heart into you => condition <@pc>: Warmed Through"
    make repair:
      - your work on <@object> is better than the original
      - you also find what was behind the trouble with <@object>, and put that right too
      - "you know <@object> inside out now, and could do it again in the dark => condition <@pc>: Knows the Workings"
    make repair, object device or object vehicle:
      - you catch a second fault in <@object> before it can do harm
      - "you finish with parts left over => gear <@pc>: Spare Parts"
    make sabotage:
      - "you see how to do the same to any other like it => condition <@pc>: Got the Knack"
    make sabotage, not line disarming:
      - your work on <@object> will look like an accident
      - you leave no sign that <@object> had been touched
    make sabotage, object device or object vehicle:
      - "you come away with a useful part => gear <@pc>: Salvaged Part"
    make:
      - "you hit on a method that will serve again => condition <@pc>: Got the Knack"
      - "the work steadies your mind => condition <@pc>: Focused"
      - <@ally> watches closely, and could help next time
    make repair or make build, object:
      - your work on <@object> is so sound that it will need no looking after
    tend comfort:
      - "you find that you needed it as much yourself => condition <@pc>: Heartened"
    tend comfort, line distress:
      - "<@target> takes heart, and is ready to go on => condition <@target>: Heartened"
    tend comfort, target person, line distress:
      - <@target> tells you what has really been the matter all along
      - <@target> laughs, for the first time in a long while
    tend comfort, not target ally, not target enemy, not target beast, not target machine, not target friendly, not line familiar:
      - "<@target> will come to you first from now on => stance <@target>: friendly"
    tend heal:
      - "<@target> rallies at once, and needs no more help => condition <@target>: On the Mend"
      - you catch a second problem in <@target> before it turns serious
      - "you know how to treat the next case in half the time => condition <@pc>: Practised Healer"
      - "<@target> is soon strong enough to be of help => condition <@target>: Rallying"
    tend heal, target person:
      - <@target> is grateful, and tells you something held back until now
    tend heal, target beast, not target ally, not target enemy, target here, not line remote:
      - "<@target> leans into your hands, and trusts you from now on => stance <@target>: friendly"
    tend rest:
      - "you get up feeling better than you have for days => condition <@pc>: Well Rested"
      - "<@ally> rests well too, and is the better for it => condition <@ally>: Well Rested"
    tend rest or endure body:
      - "you come out of it fresher than you went in => condition <@pc>: Fresh"
    tend:
      - "you feel steadier yourself afterwards => condition <@pc>: Steady"
      - it also shows you what <@target> has been bearing in silence
    tend, not target beast, not target machine:
      - <@target> will look after you in turn, when you need it
    tend, not target ally, not target enemy, not target friendly:
      - "<@target> trusts you the more for it => stance <@target>: friendly"
    endure body:
      - "your body has the measure of it, and it will trouble you less next time => condition <@pc>: Hardened"
    endure hold:
      - "you hold, and work yourself into a far better position => condition <@pc>: Well Braced"
    endure hold, not target ally, not target friendly, target enemy:
      - "<@target> tires before you do => condition <@target>: Tiring"
    endure nerve:
      - "you hold firm, and it will never have the same grip on you again => condition <@pc>: Steeled"
      - "<@ally> takes courage from you => condition <@ally>: Heartened"
    endure nerve, not target ally, not target friendly, target here:
      - "<@target> is the one who falters => condition <@target>: Unsettled"
    endure:
      - "you come through stronger than you went in => condition <@pc>: Steeled"
      - "you learn that your limit is further off than you thought => condition <@pc>: Confident"
      - "you will be ready for it next time => condition <@pc>: Braced"
      - "you find a way of steadying yourself that will serve again => condition <@pc>: Steady"
      - "you outlast it, and feel a second wind => condition <@pc>: Second Wind"
      - "<@ally> holds on because you do => condition <@ally>: Heartened"
    endure, not target ally, not target friendly, target enemy:
      - <@target> had counted on your giving way, and has no other plan
    cast pray:
      - "you are answered, and a deep calm comes with it => condition <@pc>: At Peace"
      - "the favour stays with you afterwards => condition <@pc>: Blessed"
      - "you are warned of a danger that you had not asked about => condition <@pc>: Forewarned"
      - "<@ally> shares in the blessing => condition <@ally>: Blessed"
    cast scry:
      - "you also glimpse what is about to happen => condition <@pc>: Forewarned"
      - you see <@target>, and something that was meant to stay hidden
    cast spell:
      - "the power comes so easily that you have some left over => condition <@pc>: Brimming with Power"
      - "you find a quicker way to cast it => condition <@pc>: Practised Casting"
    cast spell, not object weapon:
      - the spell sinks into <@object>, and will stay without your help
    cast spell, not target ally, not target friendly:
      - <@target> takes the full force of it, with no chance to resist
      - the spell shows you something hidden about <@target>
    cast ward, not target ally, not target friendly:
      - "<@target> recoils, weakened => condition <@target>: Weakened"
      - in the clash of wills, you learn what <@target> fears
    cast:
      - "the power leaves you refreshed instead of tired => condition <@pc>: Brimming with Power"
      - you feel just how strong <@target> really is
    cast, not object weapon:
      - the power shows you a little of the history of <@object>
    other:
      - <@actor> does it in half the time, and is ready for more
      - "<@actor> makes it look easy, and grows in confidence => condition <@actor>: Confident"
      - <@actor> does it so well that it will need no more attention
      - "<@actor> ends up well placed for the next step => condition <@actor>: Well Placed"
      - <@actor> could do it again at need
      - <@actor> also clears the next obstacle, without being asked
      - <@actor> spots the next difficulty in good time
      - <@actor> manages it with nothing used up
      - <@actor> now knows <@object> well enough to show anybody how
      - <@actor> also sees what <@target> will do next
    other, fight:
      - "<@actor> drives <@target> back, wide open to another blow => condition <@target>: Wide Open"
    other, not target beast, talk ask or talk persuade or talk bargain:
      - <@actor> wins <@target> over entirely
    other, sneak:
      - <@actor> leaves no trace at all
    other, search:
      - <@actor> also turns up a sign of who was here before
    other, move, not move force, not move catch:
      - <@actor> finds a way that is easy for others to follow
    other, make:
      - <@actor> finishes early, and the work will need no watching

worse-in-play:
  rows:
    - your failure brings "<@clock>" a step closer => tick <@clock>
    - '"<@clock>" lurches forward while you struggle => tick <@clock>'
    - you have thrown away time that was holding off "<@clock>" => tick <@clock>
    - it undoes some of your work on "<@goal>" => untick <@goal>
    - '"<@goal>" is now further off than when you began => untick <@goal>'
    - "the attempt costs you <@gear> => drop <@pc>: <@gear>"
    - 'you trusted to "<@aspect>", and it led you wrong => condition <@pc>: Shaken Confidence'
    - '"<@trouble>" gets the better of you at just the wrong moment'
    - the effort makes "<@condition>" a good deal worse
    - it fails, and "<@scene-aspect>" gets a good deal worse
    - "it fails so badly that it cannot be tried again, and you must find another way at once => condition <@pc>: Out of Easy Options"
    - "you keep at it too long, and the time that you needed for the next thing is gone => condition <@pc>: Behind Time"
    - "it goes wrong so plainly that there is no hiding what you were trying to do => condition <@pc>: Exposed"
    - "it goes wrong, and leaves you stuck in the middle of it, unable to finish or back out => condition <@pc>: In a Fix"
    - "it fails, and uses up the last of your time: you must face what comes next unready => condition <@pc>: Unready"
  when:
    not talk, not search:
      - it goes wrong, and <@ally> suffers for it more than you do
    crowd, not other:
      - "it goes wrong in front of everybody => condition <@pc>: Humiliated"
    fight defend, not target ally, not target friendly:
      - "<@target> smashes through your defence and follows up at once => condition <@pc>: Badly Hurt"
      - "you move the wrong way, just as <@target> attacks => condition <@pc>: Cracked Ribs"
      - "<@target> hits you, and stands over you where you fall => condition <@pc>: Hurt and Down"
      - "<@target> catches your leg, and it will not take your weight => condition <@pc>: Injured Leg"
    fight defend, not target ally, not target friendly, not light:
      - "<@target> hits the arm that you throw up, and it drops useless => condition <@pc>: Useless Arm"
      - "<@target> leaves you with a wound that will not stop bleeding => condition <@pc>: Bleeding"
    fight defend:
      - "the hit lands, and sends everything in your hands flying => condition <@pc>: Hurt and Empty-Handed"
      - "your ankle turns under you just as it hits => condition <@pc>: Twisted Ankle"
    fight defend, not light:
      - "you take the full force, and hit your head going down => condition <@pc>: Concussed"
      - "it drives the air out of you, and something inside feels wrong => condition <@pc>: Hurt Inside"
    fight grapple, not other, not light:
      - "<@target> reverses the hold and bears down until something cracks => condition <@pc>: Cracked Ribs"
    fight grapple:
      - "<@target> traps your arm and twists => condition <@pc>: Wrenched Arm"
      - "you end up underneath, with no air and no leverage => condition <@pc>: Pinned"
    fight grapple, not light:
      - "<@target> flings you off, and you land on your head => condition <@pc>: Concussed"
      - "your shoulder pops as the hold is broken => condition <@pc>: Dislocated Shoulder"
    fight grapple, target beast, not other, not light:
      - "<@target> writhes round and bites deep => condition <@pc>: Bitten"
    fight protect:
      - "you are knocked down, and nothing now stands in the way => condition <@pc>: Hurt and Down"
      - "<@foe> goes through you to get there => condition <@pc>: Cracked Ribs"
      - "<@foe> hurls you aside, and now nothing is in the way => condition <@pc>: Badly Bruised"
      - "you leap the wrong way and come down on your wrist => condition <@pc>: Sprained Wrist"
      - "you get in the way at the wrong moment, and you are both knocked down => condition <@pc>: Hurt"
    fight protect, not light:
      - "you are hurt, and so is the one you were shielding => condition <@pc>: Wounded"
    fight shoot:
      - "you step back for a better angle, and fall hard => condition <@pc>: Twisted Ankle"
    fight shoot, not target beast:
      - "<@target> strikes back at once and gets you in the shoulder => condition <@pc>: Wounded Shoulder"
    fight shoot, not target machine, not line thrown:
      - "you miss, and <@target> is on you before you can shoot again => condition <@pc>: Battered"
      - "you throw yourself clear as <@target> hits back, and land on your shooting arm => condition <@pc>: Injured Arm"
    fight shoot, not target machine, conflict:
      - "you miss, lose sight of <@target>, and are hit from the side => condition <@pc>: Wounded Side"
    fight shoot, not line thrown:
      - "the miss gives you away, and it was your last shot => condition <@pc>: Nothing Left to Shoot"
      - "the shot goes wide of <@target> and clips <@ally> => condition <@ally>: Wounded"
    fight shoot, not light, not target beast:
      - "<@target> finds you while you are still aiming, and hurts you badly => condition <@pc>: Wounded"
    fight shoot, not light, not line thrown:
      - "your weapon fails in mid-shot and takes the skin off your hand => condition <@pc>: Injured Hand"
      - "the shot strikes something hard, and a splinter of it finds your face => condition <@pc>: Cut Face"
    fight strike:
      - "<@target> strikes first, and your head rings with it => condition <@pc>: Concussed"
      - "you overreach and come down hard on your elbow => condition <@pc>: Injured Elbow"
    fight strike, not target machine:
      - "<@target> slips the blow and hits you hard in the side => condition <@pc>: Cracked Ribs"
      - "<@target> meets you halfway, and you land on your back, hurt => condition <@pc>: Hurt and Down"
      - "<@target> closes in, catches your arm and wrenches it => condition <@pc>: Wrenched Arm"
    fight strike, not light:
      - "<@target> hits back, and opens a gash above your eye => condition <@pc>: Blood in the Eyes"
      - "<@target> gets under your attack and takes your knee out => condition <@pc>: Injured Knee"
      - "you miss, hit something hard instead, and hurt yourself badly => condition <@pc>: Badly Bruised"
      - "you miss altogether, and wrench your shoulder => condition <@pc>: Torn Shoulder"
    fight strike, target beast, not light:
      - "<@target> ducks in and savages your leg => condition <@pc>: Mauled Leg"
    fight strike, target machine:
      - "your blow glances off, and <@target> slams you aside => condition <@pc>: Badly Bruised"
    target here, fight:
      - <@target> gains the upper hand
    fight, not fight protect:
      - "<@target> puts you on the ground, hard => condition <@pc>: Hurt and Down"
      - "<@target> hurts you and drives you into a corner => condition <@pc>: Hurt and Cornered"
      - "<@target> catches you on the hand, and your fingers will not close => condition <@pc>: Injured Hand"
      - "<@target> hits you where you least expected, and the world tilts => condition <@pc>: Dazed"
      - "your knee gives way in the middle of the fight => condition <@pc>: Injured Knee"
      - "you go down on your own arm => condition <@pc>: Injured Arm"
    fight, not fight protect, target person:
      - "<@target> lures you in with a feint and makes you pay => condition <@pc>: Cracked Ribs"
    fight, not fight protect, target beast, not light:
      - "<@target> bowls you over and tramples you => condition <@pc>: Trampled"
    fight, not fight protect, target machine:
      - "<@target> hits you with a force no body could match => condition <@pc>: Badly Hurt"
    fight, not fight protect, not light:
      - "you notice the blood before you feel the wound => condition <@pc>: Bleeding"
      - "<@target> lands a hit that you will feel for weeks => condition <@pc>: Wounded"
      - "you take a knock to the head and see double => condition <@pc>: Seeing Double"
    fight or tend, target here, not line remote, not target ally, not target enemy:
      - "it goes wrong, and <@target> will not let you near again => stance <@target>: wary"
    sneak creep, not target ally, not target friendly:
      - "you blunder into plain view, an arm's length from <@target> => condition <@target>: Alert"
      - "<@target> has been aware of you all along, and now cuts off your retreat => condition Scene: No Way Back"
    sneak creep, target person, not target ally, not target friendly:
      - "<@target> sees your face and shouts for all to hear => condition Scene: Alarm Raised"
    sneak creep, target beast, not target ally, not target friendly:
      - "<@target> catches your scent and comes straight for you => condition <@target>: Has Your Scent"
    sneak creep, target machine, not target ally, not target friendly:
      - "<@target> locks on to you and sounds an alert => condition Scene: Alarm Raised"
    sneak creep:
      - "you are caught in the open, halfway between two bits of cover => condition <@pc>: Exposed"
    sneak creep, not light, not line aboard:
      - "you trip, land loudly, and cannot put weight on the foot => condition <@pc>: Twisted Ankle"
    sneak creep, not alone:
      - "you are seen, and there is no innocent reason to be moving like that => condition <@pc>: Caught Sneaking"
      - "you back away from one pair of eyes into a dead end => condition <@pc>: Cornered"
    sneak disguise:
      - "your act falls apart at the worst moment, with your face in full view => condition <@pc>: Unmasked"
      - "you get one small detail wrong, and it is noticed => condition <@pc>: Unmasked"
      - "you are seen through, and taken for something far worse than you are => condition <@pc>: Under Suspicion"
    sneak disguise, target person:
      - <@target> plays along, and lets you walk into a trap
    sneak disguise, target person, not target ally, not target enemy, not target friendly:
      - "<@target> asks one simple question that you cannot answer => stance <@target>: wary"
    sneak eavesdrop:
      - "<@target> breaks off, and looks straight at where you are => condition <@target>: On Guard"
      - <@target> knows that you are there, and says just what you are meant to hear
      - "you lean too close and stumble into view => condition <@pc>: Caught Listening"
      - "somebody comes up behind you while you strain to hear => condition <@pc>: Caught Listening"
    sneak hide, not target ally, not target friendly, not other, not line stowing:
      - "<@target> comes straight to where you are, and blocks the way out => condition <@pc>: Cornered"
    sneak hide, not target ally, not target friendly:
      - <@target> watched the whole attempt, and now knows that you have something to hide
      - "<@target> walks up while you are still at it => condition <@pc>: Caught Off Guard"
    sneak hide, target person, not target ally, not target friendly:
      - <@target> pretends to have seen nothing, and quietly signals for help => clock <@target.title> Closes the Net
    sneak hide, not line stowing:
      - "you get caught on something, half hidden and half on show => condition <@pc>: Stuck"
    sneak hide, not line stowing, indoors:
      - "you sneeze at the worst possible moment => condition <@pc>: Exposed"
    sneak hide, not other, not line stowing:
      - "you duck out of sight too fast, and crack your head => condition <@pc>: Dazed"
    sneak hide, object document or object weapon or object device or object food, line stowing:
      - you get <@object> stuck, half hidden and half on show
      - you drop <@object> in the open, where anybody could see
      - your attempt to hide <@object> only shows how much is at stake
    sneak steal, not object place, not object container, not line stowing, not object vehicle:
      - "you fumble <@object>, with a noise that nobody could miss => condition Scene: Alarm Raised"
    sneak steal, not object place, not object container, not alone, not line stowing:
      - "you are caught with your hand on <@object> => condition <@pc>: Caught Red-Handed"
    sneak steal, target person, not target ally, target here, not line stowing:
      - "<@target> seizes your wrist, and shouts => stance <@target>: enemy"
    sneak steal, target here:
      - "<@target> catches you at it, and will not let you near again => condition <@target>: On Guard"
    sneak tail:
      - "<@target> doubles back and comes up behind you => condition <@pc>: Caught Off Guard"
      - "<@target> leads you into a dead end, and turns round => condition <@pc>: Cornered"
      - "<@target> spots you and bolts, and will not use this route again => condition <@target>: On Guard"
      - "you lose your quarry and your bearings together => condition <@pc>: Lost"
    sneak tail, target person:
      - <@target> gets a good look at you, and goes to warn the others => clock <@target.title> Spreads the Warning
    sneak unlock:
      - "you jam <@object> so thoroughly that no key will work now => condition Scene: Jammed Lock"
      - "your tampering with <@object> sets off an alarm => condition Scene: Alarm Raised"
      - you leave <@object> shut, and covered in fresh scratches => clock The Tampering Is Noticed
      - you are still bent over <@object> when you hear somebody coming
    sneak unlock, not object vehicle:
      - "something drops into place inside, and it is now shut tighter than before => condition Scene: Double Locked"
    sneak unlock, not light:
      - "your hand slips, and you cut your thumb badly => condition <@pc>: Cut Hand"
    sneak unlock, not light, not object vehicle:
      - "something snaps shut on your fingers => condition <@pc>: Injured Hand"
    sneak, not target ally, not target friendly:
      - "<@target> is on to you, and moves to cut you off => condition <@target>: Alert"
      - "<@target> sees exactly what you were trying to do => condition <@target>: On Guard"
    sneak:
      - "you are startled into bolting, and run into a dead end => condition <@pc>: Cornered"
    sneak, not light:
      - "you flinch at a sound, and gash your arm => condition <@pc>: Gashed Arm"
    sneak, not alone:
      - "you are left in plain view with no good explanation => condition <@pc>: Exposed"
    sneak, target here, not line remote, target person, not target ally, not target friendly:
      - <@target> catches you in the act, and wants an explanation
    talk ask, target person, not target ally, not target enemy:
      - "<@target> clams up, and will not be asked again => stance <@target>: wary"
    talk ask, not target beast, not target machine:
      - <@target> gives you a confident answer that is quite wrong
      - <@target> turns the questions on you, and learns more than you do
      - "<@target> takes the question as an accusation => condition <@target>: Offended"
    talk ask, not target beast, not target machine, not target ally, not target friendly:
      - <@target> tells you nothing, and will pass on that you were asking => clock <@target.title> Reports Your Questions
      - <@target> sends you off after a false lead
      - "you get no answer, and word goes round that you are prying => condition <@pc>: Known to Be Prying"
    talk ask, not target beast, not target machine, not target ally, not target friendly, not line remote, target here:
      - <@target> tells you to leave, and watches until you do
    talk bargain, not target beast, not target machine:
      - <@target> sees how badly you need this, and adds a new demand
    talk bargain, not target beast, not target machine, line price:
      - "<@target> is insulted by the offer, and doubles the price => condition <@target>: Offended"
      - <@target> ends the talk, and will not deal with you again at any price
      - <@target> refuses, and will use your offer against you => clock <@target.title> Spreads Word of Your Offer
    talk calm, target person, not target ally, not target enemy:
      - "<@target> turns all that feeling on you => stance <@target>: wary"
    talk calm, not target beast, not target machine:
      - "<@target> hears it as mockery, and gets louder => condition <@target>: Furious"
      - <@target> flares up, and is about to do something rash => clock <@target.title> Does Something Rash
      - "you lose your own temper instead => condition <@pc>: Angry"
    talk calm, not target beast, not target machine, not line remote, target here:
      - "<@target> shoves you away, hard => condition <@pc>: Bruised"
    talk charm, target person, not target ally, not target enemy:
      - "<@target> decides that you must be after something => stance <@target>: wary"
    talk charm, not target beast, not target machine:
      - "<@target> cuts you down with one sentence => condition <@pc>: Humiliated"
      - "your flattery lands on a sore point, and <@target> turns cold => condition <@target>: Offended"
      - <@target> plays along, and gets more out of you than you meant to give
    talk command, not target beast, not target machine:
      - "<@target> defies you openly => condition <@target>: Defiant"
      - <@target> does the opposite, to make a point
      - <@target> says yes, and then quietly leaves it undone
      - "your authority is gone, and you feel it go => condition <@pc>: Authority Lost"
    talk command, target person, not target ally, not target enemy:
      - "<@target> demands to know what right you have to give orders => stance <@target>: wary"
    talk command, target beast:
      - <@target> does just the wrong thing, and gives you away
      - "<@target> gets into trouble, and you will have to go to the rescue => condition <@target>: In Trouble"
    talk distract, not target beast, not target machine:
      - <@target> sees through it, and goes straight to what you wanted overlooked
      - "<@target> knows a diversion on sight, and is now twice as watchful => condition <@target>: Alert"
      - <@target> grows suspicious, and will not be put off a moment longer
    talk distract, not target beast, not target machine, not line remote, target here:
      - <@target> rounds on you, and wants an explanation
    talk lie, target person, not target ally, not target enemy:
      - "<@target> catches the lie, and now doubts everything else that you have said => stance <@target>: wary"
    talk lie, not target beast, not target machine:
      - <@target> pretends to believe you, and quietly prepares to expose you => clock <@target.title> Exposes Your Lie
      - <@target> knows the truth at first hand, and lets you finish before saying so
      - <@target> works out from your lie just what you are hiding
      - "<@target> calls you a liar, loudly => condition <@pc>: Known Liar"
      - "<@target> now suspects you of something far worse than the truth => condition <@target>: Suspicious"
      - <@target> demands proof, here and now
      - "your face gives you away, and you cannot get it back under control => condition <@pc>: Flustered"
      - "you are caught in the lie, and nothing else that you say will be believed => condition <@pc>: Known Liar"
    talk perform, not target beast, not target machine:
      - "you dry up halfway, and cannot start again => condition <@pc>: Shaken Confidence"
      - "you push too hard, and it ends in an embarrassing mess => condition <@pc>: Embarrassed"
    talk perform, target person, not target ally, not target enemy:
      - "<@target> takes it as a personal insult => stance <@target>: wary"
    talk perform, not alone, not target beast, not target machine, not other, crowd:
      - "it goes so badly that people will be imitating it for weeks => condition <@pc>: Laughing Stock"
    talk persuade, target person, not target ally, not target enemy:
      - "<@target> refuses, and now wonders why you want it so badly => stance <@target>: wary"
    talk persuade, not target beast, not target machine:
      - "<@target> digs in, and will not hear the subject again => condition <@target>: Mind Made Up"
      - "<@target> takes offence, and withdraws help that you were counting on => condition <@target>: Offended"
      - <@target> refuses, and is now set on doing just the opposite
      - <@target> says no, and makes a demand of you instead
      - <@target> refuses, and brings up something that you hoped was forgotten
    talk persuade, not target beast, not target machine, not target ally, not target friendly:
      - <@target> refuses, and means to put a stop to what you are doing => clock <@target.title> Works Against You
    talk persuade, not target beast, not target machine, not line remote, target here:
      - "you touch a sore spot, and <@target> turns away from you => condition <@target>: Offended"
    talk threaten, not target beast, not target machine:
      - <@target> calls your bluff, and waits for you to act on it
      - "<@target> will now never give you what you want, whatever it costs => condition <@target>: Defiant"
      - "<@target> laughs at you, and will never take you seriously again => condition <@pc>: Laughing Stock"
      - "your voice cracks, and it is plain who is more afraid => condition <@pc>: Rattled"
    talk threaten, not target beast, not target machine, not target ally, not target friendly:
      - "<@target> calls for help => condition Scene: Alarm Raised"
    talk threaten, not target beast, not target machine, not light:
      - <@target> goes very quiet, and begins planning your downfall => clock <@target.title> Gets Even
    talk threaten, target person, not target ally:
      - "<@target> answers with a better threat, and means it => stance <@target>: enemy"
    talk threaten, not light, not target beast, not target machine, not line remote, not target friendly, not target ally, not line familiar, target here:
      - "<@target> hits you before you have finished speaking => condition <@pc>: Split Lip"
    talk, target person, not target ally, not target enemy, not line wordless:
      - "<@target> takes it badly, and will not trust you after this => stance <@target>: wary"
    talk, not target beast, not target machine, not line wordless:
      - "<@target> ends the conversation, and will not start another => condition <@target>: Not Speaking to You"
      - "<@target> loses all patience with you => condition <@target>: Angry"
      - <@target> turns it back on you, with a question that you dare not answer
      - "it comes out all wrong, and you are left flustered => condition <@pc>: Flustered"
    not target beast, not target machine, not target ally, not target friendly, talk ask or talk persuade, not line wordless:
      - <@target> sees how much you need this, and will use that
    talk, not target beast, not target machine, not target ally, not target friendly, not line wordless:
      - <@target> takes it badly, and will see that others hear of it => clock <@target.title> Turns Others Against You
      - <@target> twists your words, and will use them against you
    talk, not target beast, not target machine, not target ally, not target friendly, not line wordless, not line familiar:
      - "<@target> grows suspicious, and will be watching you from now on => condition <@target>: Watchful"
    talk, target beast, not talk threaten, not talk distract:
      - <@target> sets up a din that carries a long way
    talk, target beast, not talk threaten, not talk distract, not line remote, target here:
      - "<@target> bolts => condition <@target>: Spooked"
    talk, target beast, not talk threaten, not talk distract, not line remote, target here, not talk command:
      - "<@target> shies, and knocks you flat => condition <@pc>: Knocked Down"
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly, not talk command, not line familiar:
      - "<@target> will not let you come a step nearer => condition <@target>: Bristling"
    talk, target beast, not talk threaten, not talk distract, not light, not line remote, target here, not talk command:
      - "<@target> lashes out and catches your hand => condition <@pc>: Injured Hand"
    talk, target beast, not talk threaten, not talk distract, not target ally, not target enemy, not talk command, not target known:
      - "<@target> takes you for a threat from now on => stance <@target>: wary"
    talk threaten or talk distract, target beast, not target ally, target here, not line remote:
      - "<@target> charges straight at you => stance <@target>: enemy"
    talk threaten or talk distract, target beast:
      - "<@target> now has eyes for nothing but you => condition <@target>: Fixed on You"
    talk threaten or talk distract, target beast, target here, not line remote:
      - "<@target> lunges, and you fall hard getting clear => condition <@pc>: Knocked Down"
    talk, target machine, not target ally, not target enemy:
      - "<@target> marks you as a threat => stance <@target>: wary"
    talk, target machine:
      - "<@target> refuses, and stops responding to you at all => condition <@target>: Ignoring You"
      - "<@target> is not having it, and calls attention to what you tried => condition Scene: Alarm Raised"
      - <@target> misunderstands, and briskly starts on the wrong thing
      - <@target> refuses, and withdraws the access that you already had
      - <@target> records your words, and they will sound bad played back
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - <@target> takes it the worst way, and is about to act on it => clock <@target.title> Acts on It
      - "<@target> goes cold, and answers with something that really hurts => condition <@pc>: Stung"
    search examine:
      - you misread <@object> completely, and are sure that you are right
      - "you are so absorbed in <@object> that you miss what is happening behind you => condition <@pc>: Caught Off Guard"
      - "the longer you look, the less you trust what you thought you knew => condition <@pc>: Second-Guessing"
    search examine, not target, not object body, not object place, not object water:
      - you learn nothing, and leave your own marks all over <@object> => clock Your Marks on the Evidence Are Found
      - "you lean too close, and get something in your eyes => condition <@pc>: Streaming Eyes"
      - you miss the one detail of <@object> that matters, and will not think to look again
    search examine, not target, not object body, not object place, not object water, object container or object device or object weapon:
      - "you touch something that you should not have, and it stings => condition <@pc>: Burning Skin"
    search examine, object:
      - you write off <@object> as unimportant, and so miss the one thing that mattered
    search forage:
      - "you find nothing, and use up more than you set out to get => condition <@pc>: Short of Supplies"
      - "you wander too far, and lose the way back => condition <@pc>: Lost"
      - "you reach for the only good bit, and fall => condition <@pc>: Twisted Ankle"
    search forage, not light:
      - "something that you handle brings you out in a burning rash => condition <@pc>: Burning Rash"
    search look, object container or object place or object vehicle:
      - "you find nothing, and leave <@object> obviously ransacked => condition Scene: Telltale Mess"
      - you find nothing, and spend so long on <@object> that you have no time for anything else
    search look, object place:
      - "you find nothing, and take a bad knock while you are looking => condition <@pc>: Bruised"
      - "you work yourself into a tight spot, and cannot easily get out => condition <@pc>: Stuck"
    search look, not light, not object document, not object body, not object container, not object device:
      - "you reach into a gap, and something sharp goes into your hand => condition <@pc>: Injured Hand"
    search recall:
      - "the effort brings up a memory that you cannot shake off => condition <@pc>: Shaken"
      - "you start to doubt the things that you were sure of => condition <@pc>: Second-Guessing"
    search study:
      - you get quite the wrong idea from <@object>, and it seems to fit
      - "you waste hours on <@object>, and come away more confused than before => condition <@pc>: Muddled"
      - "you go round and round it until you cannot think, for nothing => condition <@pc>: Exhausted"
    search study, object document or object device:
      - through your own slip, part of <@object> is lost for good
    search track:
      - "you follow the wrong trail until you are thoroughly lost => condition <@pc>: Lost"
      - <@target> has laid a false trail, and it ends somewhere dangerous
    search track, not light:
      - "with your eyes on the trail, you walk straight into a bad fall => condition <@pc>: Twisted Ankle"
    search watch:
      - you read <@target> exactly wrong, and act on it
      - "you fix on the wrong thing, and what happens next takes you wholly by surprise => condition <@pc>: Caught Off Guard"
      - "you learn nothing, and make it obvious what you were trying to do => condition <@pc>: Exposed"
    search watch, target person, target here:
      - <@target> catches you staring, and does not like it
    search:
      - "you get nowhere, and are so cross that you start making mistakes => condition <@pc>: Frustrated"
    search examine or search study:
      - you learn nothing, and your interest in <@object> is noticed by the wrong person
    search, not search forage:
      - "you end up doubting the one solid fact that you had => condition <@pc>: Second-Guessing"
      - "you strain at it until you cannot think straight => condition <@pc>: Muddled"
    move catch:
      - "you fail, and lose your own footing => condition <@pc>: Hurt and Down"
      - your grab only knocks <@object> further out of reach
    move catch, not light:
      - you miss your grip on <@target>, and things are now out of your hands
      - "your fingers are caught and bent back => condition <@pc>: Broken Finger"
    move chase:
      - <@target> is gone, and you are now a long way from where you were needed
      - "you go too fast, and run hard into something => condition <@pc>: Badly Bruised"
      - "<@target> sees you coming, and will be on guard against you from now on => condition <@target>: On Guard"
      - "you are too late, and too far off now to do anything about it => condition <@pc>: Left Behind"
      - <@target> gets clean away, and you will not have that chance again
    move chase, not line aboard:
      - "something goes in the back of your leg at full stretch => condition <@pc>: Pulled Muscle"
    move climb, not object door:
      - "you are stuck halfway, unable to go up or down => condition <@pc>: Stuck"
    move climb, not object door, not line downward:
      - "you fall, and land on your ankle => condition <@pc>: Sprained Ankle"
    move climb, not object door, not object device, not object weapon:
      - "you come off, and bring the best holds with you => condition Scene: Holds Torn Away"
    move climb:
      - "you fall flat on your back, and cannot draw breath => condition <@pc>: Badly Winded"
      - "your foot jams in a gap as you slip, and twists => condition <@pc>: Trapped Foot"
    move climb, not light:
      - "your feet go, and you are left hanging by one hand => condition <@pc>: Dangling"
      - "you save yourself with one arm, and feel the shoulder tear => condition <@pc>: Torn Shoulder"
    move climb, not light, not line downward:
      - "you slide all the way down, and skin both hands => condition <@pc>: Skinned Hands"
    move cross:
      - "you lose your footing in the very middle, and cannot get up without help => condition <@pc>: Down Halfway"
      - "you are stopped halfway across <@object>, with the way back as bad as the way on => condition <@pc>: Stranded"
    move cross, not light:
      - "you go down hard, and twist your leg under you => condition <@pc>: Twisted Leg"
      - "you fall heavily, in the worst possible spot => condition <@pc>: Badly Bruised"
    move drive, not light:
      - "you hit something hard, and are thrown against the side => condition <@pc>: Badly Bruised"
    move drive, object vehicle:
      - "something vital breaks in <@object>, and you drift to a stop => condition Scene: Broken Down"
    move flee:
      - "you take the wrong line, and find your way cut off => condition <@pc>: Cornered"
      - <@ally> falls behind, and you must choose whether to go back
    move flee, not line aboard:
      - "you trip at full speed, and your knee takes it => condition <@pc>: Injured Knee"
      - "you run out of strength in the open => condition <@pc>: Exhausted"
      - "your clothing snags, and holds you fast => condition <@pc>: Snagged"
    move flee, not target ally, not target friendly:
      - <@target> gets ahead of you, and is waiting
    move flee, not target ally, not target friendly, not line aboard:
      - "<@target> brings you down from behind => condition <@pc>: Hurt and Down"
    move force, not object place, line heavy or object door, not line cutting:
      - "you strain too hard, and your shoulder gives before anything else does => condition <@pc>: Injured Shoulder"
    move force, not object place, object door or object container:
      - "you only wedge <@object> tighter => condition Scene: Jammed Solid"
      - you make a tremendous noise, and no impression on <@object>
    move force, line heavy or object door:
      - "it shifts the wrong way, on to your foot => condition <@pc>: Crushed Foot"
      - "you wear yourself out on it, for nothing => condition <@pc>: Exhausted"
    move force, not light, line heavy or object door:
      - "it moves, slips back, and traps your hand => condition <@pc>: Trapped Hand"
      - "something tears in your back => condition <@pc>: Wrenched Back"
    move force:
      - "it slips at the worst moment, and catches your hand => condition <@pc>: Injured Hand"
    move force, not line cutting:
      - "you strain until something goes in your back, and get nowhere => condition <@pc>: Strained Back"
    move jump:
      - "you come down badly, in a spot that will be hard to get out of => condition <@pc>: Stuck"
    move jump, not light:
      - "you land all wrong, and your leg folds under you => condition <@pc>: Injured Leg"
      - "you come down short and hard, on your ribs => condition <@pc>: Cracked Ribs"
      - "you misjudge it, and go head first => condition <@pc>: Concussed"
    move jump, not light, not line downward:
      - "you fall short, and are left scrabbling for a hold => condition <@pc>: Clinging On"
    move ride:
      - "you are thrown, and land on your shoulder => condition <@pc>: Injured Shoulder"
      - "your mount bolts, with you barely aboard => condition <@pc>: Clinging On"
    move ride, not light:
      - "you fall with one foot caught, and are dragged => condition <@pc>: Badly Scraped"
      - "your mount goes down, and pins your leg => condition <@pc>: Pinned Leg"
    move squeeze, not line bound:
      - "you stick fast, and cannot move either way => condition <@pc>: Stuck"
      - "your struggles only make everything tighter => condition <@pc>: Stuck Fast"
    move squeeze, not light, not line bound:
      - "something shifts, and pins your arm => condition <@pc>: Pinned Arm"
      - "you get nowhere, and gash your side trying => condition <@pc>: Gashed Side"
    move squeeze, about confinement, not light, not line bound:
      - "your chest jams, and panic takes hold => condition <@pc>: Panicking"
    move swim, about drowning, not light:
      - "you go under, and come up with your lungs full => condition <@pc>: Half Drowned"
    move swim:
      - "cramp seizes you, at the worst point => condition <@pc>: Cramp"
      - "you blunder into something hard under the surface => condition <@pc>: Badly Bruised"
      - "you use up all your strength, and are no nearer => condition <@pc>: Exhausted"
    move swim, not light:
      - "something under the water snags your leg, and holds => condition <@pc>: Snagged"
    move travel:
      - "you are thoroughly lost, with supplies running low => condition <@pc>: Lost"
      - "after a long, hard effort, you find yourself back where you began => condition <@pc>: Weary"
      - "a mishap on the way spoils most of your supplies => condition <@pc>: Out of Supplies"
      - "you push on too long, and make yourself ill => condition <@pc>: Exhausted"
    move travel, not other:
      - "the way ahead is blocked, and now so is the way behind => condition <@pc>: Stranded"
    move or fight or make or cast or endure or tend heal:
      - "it goes so badly that you dare not try anything like it for a while => condition <@pc>: Shaken Confidence"
    move or make or search or cast, not search recall, not search watch, not move drive, not move jump, not move catch:
      - "you keep at it until you are worn out, and have nothing to show => condition <@pc>: Exhausted"
    move or fight or cast or make:
      - "<@beast> takes fright => condition <@beast>: Spooked"
    move:
      - "it goes so wrong that you lose your nerve for another try => condition <@pc>: Shaken"
    move, not move force, not move catch:
      - "you end up stuck halfway, unable to go on or get back => condition <@pc>: Stuck"
    move, not light, not move drive, not move ride, not line aboard, not move swim:
      - "you misjudge it, and come down hard on your hip => condition <@pc>: Bruised Hip"
    move, not light:
      - "it goes wrong, and <@ally> is hurt by it => condition <@ally>: Hurt"
    move, not light, not move force:
      - "it goes wrong, and you take a knock on the head => condition <@pc>: Dazed"
    move, not move drive, not move ride, not line aboard:
      - "you twist something, and it will slow you all day => condition <@pc>: Limping"
      - "you use up all your strength, for nothing => condition <@pc>: Exhausted"
    make build:
      - "it falls apart, and the materials are ruined => condition <@pc>: Out of Materials"
      - "it comes apart all at once, and you take a knock => condition <@pc>: Bruised"
    make build, not light:
      - "a tool slips, and goes into your hand => condition <@pc>: Injured Hand"
    make cook:
      - "you ruin it, and the last of the ingredients with it => condition <@pc>: Out of Ingredients"
    make cook, object food:
      - "you taste it to check, and soon wish that you had not => condition <@pc>: Queasy"
    make cook, not light:
      - "something spills, and scalds your hand => condition <@pc>: Scalded Hand"
    make forge:
      - there is a glaring mistake in it, and you do not see it until too late
    make forge, line fake:
      - "you waste all your materials, and stain your fingers tellingly => condition <@pc>: Stained Fingers"
    make hack:
      - "you fail to beat <@object>, and an alert goes out => condition Scene: Alarm Raised"
      - "something strikes back, and your equipment goes dead => condition <@pc>: Dead Equipment"
      - "you trip a safeguard, and everything connected to it locks down => condition Scene: Lockdown"
    make light:
      - "it flares in your face, and goes out => condition <@pc>: Scorched"
      - "you use up all your means of lighting it, for nothing => condition <@pc>: Nothing to Light a Fire With"
    make repair:
      - your work on <@object> seems sound, and gives way at the moment of need
      - you botch it, and put <@object> beyond anything that you can do here
    make repair, object device or object vehicle:
      - you break a second part of <@object>, and that one is harder to replace
      - you have <@object> in pieces, and cannot get them back together
      - "you use up all your spares, and it is no better => condition <@pc>: Out of Spares"
    make repair, not light, object device or object vehicle:
      - "a part lets go, and lays your hand open => condition <@pc>: Injured Hand"
    make sabotage:
      - "your meddling with <@object> makes a noise that nobody could miss => condition Scene: Alarm Raised"
    make sabotage, not line disarming:
      - you leave <@object> unchanged, and your tampering obvious => clock Your Tampering Is Found
    make sabotage, line disarming:
      - "it is now so unstable that you dare not let go => condition <@pc>: Cannot Let Go"
    make sabotage, not light, line disarming:
      - "it goes off while your hands are still in it => condition <@pc>: Injured Hand"
    make repair or make build or make forge:
      - "you lose your temper over it, and spoil any chance of a second try => condition <@pc>: Frustrated"
    make:
      - "you lose your temper with it, and wreck the part that was going well => condition <@pc>: Frustrated"
    make, not make hack, not make forge:
      - "it goes wrong, and <@ally> is standing too close => condition <@ally>: Hurt"
    make, not make hack, not make forge, not light:
      - "your hand slips, and you are hurt => condition <@pc>: Injured Hand"
    make repair or make sabotage, object:
      - you make such a mess of <@object> that even an expert would need days
    make sabotage or make hack, object:
      - you fail, and anybody who looks at <@object> will see what you tried
    tend comfort, target here, not line remote:
      - "<@target> pulls away from you => condition <@target>: Withdrawn"
    tend comfort, line distress, target here, not line remote:
      - <@target> goes off alone, in no fit state
    tend comfort, target person, line distress:
      - "you say the one thing that makes it worse, and <@target> breaks down => condition <@target>: Distraught"
      - <@target> rounds on you, and says that it is your fault
    tend comfort, not other, line distress:
      - "the misery is catching => condition <@pc>: Low Spirits"
    tend heal:
      - <@target> cannot bear any more of your treatment
      - "you use up all your supplies, and it does no good => condition <@pc>: Out of Remedies"
      - "your hands start to shake, and you cannot go on => condition <@pc>: Shaky Hands"
      - "<@target> takes a turn for the worse => condition <@target>: Getting Worse"
      - "<@target> cannot go any further today => condition <@target>: Cannot Go On"
    tend heal, not light, target here, not line remote:
      - "<@target> gets suddenly worse under your hands => condition <@target>: Getting Worse"
    tend heal, not light:
      - <@target> seems better, and will collapse at the worst moment
    tend heal, not target machine:
      - <@target> is weaker than before, and getting feverish => clock <@target.title>'s Fever Rises
    tend rest:
      - "you get up more tired than you lay down => condition <@pc>: Exhausted"
      - "something gets into your supplies while your eyes are shut => condition <@pc>: Short of Supplies"
      - "you lie badly, and can hardly turn your neck => condition <@pc>: Stiff Neck"
      - "every worry that you have comes and sits with you => condition <@pc>: Sick with Worry"
      - "you rise aching, and no better for it => condition <@pc>: Feverish"
    tend:
      - "the effort leaves you in a worse state yourself => condition <@pc>: Drained"
    tend, not tend comfort:
      - "you begin to doubt that anything will help => condition <@pc>: Disheartened"
      - <@target>'s distress is loud enough to carry
    tend, not tend comfort, target here, not line remote:
      - <@target> flinches from you now
    endure body:
      - "it gets deep into you, and will be days in leaving => condition <@pc>: Badly Weakened"
    endure body, not light:
      - "it overwhelms you, and you go down => condition <@pc>: Collapsed"
      - "your legs go, and you hit your head on the way down => condition <@pc>: Concussed"
      - "your sight blurs, and will not clear => condition <@pc>: Blurred Sight"
    endure hold:
      - "your grip goes all at once, and you are flung down hard => condition <@pc>: Hurt and Down"
    endure hold, line grip:
      - "you lose your hold, and have no strength for another => condition <@pc>: Spent Arms"
    endure hold, not light:
      - "you hold on a moment too long, and your shoulder comes out => condition <@pc>: Dislocated Shoulder"
    endure hold, not light, line grip:
      - "it is torn from your hands, and takes the skin with it => condition <@pc>: Torn Hands"
    endure hold, not light, object door or line heavy:
      - "it gives way, and you are caught underneath => condition <@pc>: Pinned"
    endure nerve:
      - "you freeze, just when you most need to move => condition <@pc>: Frozen"
      - "you give way, and are ashamed of it => condition <@pc>: Ashamed"
      - "<@ally> sees you break, and is shaken too => condition <@ally>: Shaken"
    endure nerve, not light:
      - "you give way completely, and cannot stop yourself => condition <@pc>: Undone"
      - "it gets right inside you, and will be there whenever you shut your eyes => condition <@pc>: Haunted"
    endure nerve, not target ally, not target friendly, target enemy:
      - <@target> now knows exactly how to get to you
    endure:
      - "you lose track of where you are, and for how long => condition <@pc>: Dazed"
      - "you no longer trust yourself to stand anything => condition <@pc>: Shaken Confidence"
      - "the worst is still to come, and you have nothing left => condition <@pc>: Spent"
      - you give way, and <@ally> is frightened to see it
    endure, not light:
      - "it breaks you, and you will be a long time mending => condition <@pc>: Broken Down"
      - "you are helpless for as long as it lasts => condition <@pc>: Helpless"
    endure, not endure nerve:
      - "your strength goes all at once, and you drop => condition <@pc>: Collapsed"
    endure, not endure nerve, not light:
      - "you hurt yourself struggling against it => condition <@pc>: Hurt"
    endure, not other, not endure nerve:
      - "it leaves a weakness that will give again => condition <@pc>: Weakened"
    endure, not target ally, not target friendly, target here, target enemy:
      - <@target> sees you give way, and presses harder
    cast pray:
      - "the silence is so complete that your faith shakes => condition <@pc>: Shaken Faith"
      - "you have given offence, and will feel it until you atone => condition <@pc>: Out of Favour"
      - "a protection that you had always had is withdrawn => condition <@pc>: Unprotected"
      - "you are shown your own worst deed, very clearly => condition <@pc>: Ashamed"
    cast scry:
      - "the visions will not stop when you do => condition <@pc>: Plagued by Visions"
      - <@target> learns more about you than you learn in return
      - "you lose the way back to yourself for a long while => condition <@pc>: Dazed"
    cast scry, not light:
      - "you see nothing, and afterwards can hardly see at all => condition <@pc>: Clouded Sight"
    cast spell:
      - "the spell rebounds, and you take the force of it => condition <@pc>: Spell-Struck"
      - "the power burns through you, and will not answer again for a while => condition <@pc>: Magic Burnt Out"
      - "it bursts in your face, and you can see nothing but colours => condition <@pc>: Dazzled"
      - "the words stick in your throat, and your voice goes with them => condition <@pc>: Voiceless"
    cast spell, not object weapon:
      - the spell warps <@object> in a way that you cannot undo
    cast spell, not target ally, not target friendly:
      - <@target> shrugs off the spell, and knows who cast it
    cast ward:
      - "the working shatters, and throws you down => condition <@pc>: Hurt and Down"
      - "what you meant to keep off is drawn to you instead => condition <@pc>: Marked"
      - "it closes the wrong way round, with you inside => condition <@pc>: Trapped"
    cast ward, not target ally, not target friendly:
      - "<@target> feeds on the attempt => condition <@target>: Stronger"
    cast:
      - "the power turns on you, and knocks you flat => condition <@pc>: Hurt and Down"
      - "the power deserts you, and you cannot feel it at all => condition <@pc>: Powerless"
      - "it takes your strength, and gives nothing back => condition <@pc>: Exhausted"
      - "it leaves a mark on you that anybody can see => condition <@pc>: Uncanny Mark"
      - <@target> feels the attempt, and knows where it came from
      - "the backlash catches <@ally> => condition <@ally>: Hurt"
    other:
      - <@actor> spoils any chance of a second try
      - "<@actor> is badly shaken by the failure => condition <@actor>: Shaken"
      - "<@actor> is worn out, with nothing to show => condition <@actor>: Exhausted"
      - <@actor> believes that it has worked, and it has not
      - <@actor> makes it worse, and that must be put right before anything else
      - <@actor> keeps at it until there is no time left to try another way
      - <@actor> gets into difficulties, and needs help
      - "<@actor> loses all patience => condition <@actor>: Frustrated"
    other, make, not make cook, not make light, not make forge, not make build:
      - <@actor> leaves <@object> in a worse state than before
    other, target here, fight:
      - <@target> gets the upper hand over <@actor>
    other, fight, not light:
      - "<@actor> takes a bad wound => condition <@actor>: Wounded"
    other, talk, not target beast:
      - <@actor> gives real offence, and says too much
    other, sneak:
      - "<@actor> is caught in plain view => condition <@actor>: Exposed"
    other, search:
      - <@actor> comes to quite the wrong conclusion
    other, move, not light:
      - "<@actor> is hurt in the attempt => condition <@actor>: Hurt"
    other, make:
      - <@actor> ruins the materials

# A plot twist that may name anybody or anything in the story, near or far.
turn-in-play:
  rows:
    - "a parcel reaches you, years late => gear <@pc>: Long-Delayed Parcel"
    - you learn who has been profiting from "<@trouble>"
    - someone offers you a way out of "<@trouble>", for one small service
    - '"<@trouble>" is the very reason that you are needed'
    - '"<@trouble>" catches up with you, here and now'
    - somebody seeks you out because of "<@aspect>", expecting a great deal
    - someone from your past knows another side to "<@aspect>"
    - somebody recognises <@gear>, and wants to know how you came by such a thing
    - "you reach for <@gear>, and find a stranger's bundle instead => drop <@pc>: <@gear>"
    - somebody meant you to end up with "<@condition>"
    - 'an enemy helps you over "<@condition>", and won''t say why => drop <@pc>: <@condition>'
    - <@npc> has been answering to somebody else all along => thread Who does <@npc> really answer to?
    - "<@npc> has come into sudden power => condition <@npc>: Newly Powerful"
    - <@npc> is close kin to somebody on the other side
    - <@npc> has been telling only half of the story behind "<@npc-aspect>"
    - '"<@npc-aspect>" makes <@npc> the only one who can help you now'
    - <@npc> wants <@npc-want>, but on somebody else's behalf
    - <@npc> no longer wants <@npc-want>, and won't say what changed
    - "<@npc> wants <@npc-want>, and has just been offered it by your enemy => condition <@npc>: Tempted"
    - <@npc> wants <@npc-want>, and has done something reckless to get it
    - <@npc> is being blackmailed => thread Who is blackmailing <@npc>?
    - <@npc> has been living under a borrowed name => thread Who is <@npc> really?
    - <@npc> has been accused of something serious, and names you as a witness
    - <@npc> knew about all this before you did, and said nothing
    - <@npc> has been covering for you, and has been found out
    - <@npc> has something that you need, and does not know its worth
    - somebody is hunting <@npc>, and thinks that you can lead the way => clock The Hunter Finds <@npc.title>
    - something that <@npc> told you was a lie, meant to protect you
    - <@npc> is hiding somebody from <@faction>
    - <@npc> has just joined <@faction>
    - <@npc> once belonged to <@faction>, and left with a secret
    - <@npc> has been making secret visits to <@place> => thread Why does <@npc> keep visiting <@place>?
    - <@npc> has a claim to <@place>, and means to press it
    - <@ally> has been keeping something from you, and can keep it no longer
    - <@beast> finds something that was meant to stay hidden
    - <@beast> greets a stranger like an old friend
    - there is a part of <@place> that few people know of => thread Find the hidden part of <@place>
    - control of <@place> has changed hands overnight
    - everybody is being ordered out of <@place> => clock <@place.title> Is Cleared
    - something long hidden has come to light at <@place>
    - what you need has been at <@place> all along
    - all word from <@place> has stopped => thread What has happened at <@place>?
    - somebody is waiting for you at <@place>, and has been for days
    - a split opens in <@faction>, and both halves want you
    - your work so far has been paid for by <@faction>
    - the head of <@faction> asks you, privately, for a way out
    - the mark of <@faction> turns up where it has no right to be
    - someone you trust has been reporting to <@faction> => thread Who is informing for <@faction>?
    - an offer comes from <@faction>, and it is far too generous
    - somebody is doing harm in the name of <@faction>, to start a quarrel
    - there is a new leader in <@faction>, who will honour no old agreements
    - people from <@faction> have moved into <@place>
    - somebody arranged "<@scene-aspect>" with you in mind
    - '"<@scene-aspect>" has been hiding something far more important'
    - somebody has every reason to keep "<@scene-aspect>" as it is
    - '"<@clock>" is being hurried along by someone on your side => tick <@clock>'
    - '"<@clock>" frightens your enemy too, enough to talk terms'
    - '"<@clock>" stalls, and nobody can tell you why => untick <@clock>'
    - '"<@clock>" is a cover for something quieter'
    - your own precautions have been speeding up "<@clock>" => tick <@clock>
    - <@npc> stands to gain from "<@clock>"
    - <@npc> knows how to hold off "<@clock>", and has a price
    - an opponent has secretly been working on "<@goal>" too => tick <@goal>
    - you have been going at "<@goal>" from the wrong end => untick <@goal>
    - somebody tried "<@goal>" once before, and it was hushed up
    - finishing "<@goal>" will hand an enemy just what they need
    - <@npc> has been quietly working against "<@goal>" => untick <@goal>
    - '"<@thread>" is tangled up with what is happening right here'
    - somebody you respect begs you to drop "<@thread>"
    - most of what you know of "<@thread>" came from a single liar
    - '"<@issue>" comes to a head sooner than anybody expected'
    - '"<@issue>" reaches somebody close to you'
    - somebody has been making "<@issue>" worse on purpose => thread Who is behind "<@issue>"?
    - you are being blamed for "<@issue>"
    - <@npc> knows how "<@issue>" really began
    - '"<@issue>" has forced a desperate move from <@faction>'
    - the effects of "<@issue>" have reached <@place>
    - somebody offers a cure for "<@issue>", and people are flocking to hear it
  when:
    crowd:
      - "a stranger presses something into your hand, and keeps walking => gear <@pc>: A Stranger's Packet"
    about death:
      - "you are reported dead, and some people are acting on it => condition <@pc>: Presumed Dead"
    npc away:
      - <@npc> has vanished, leaving you a list of instructions => thread Where has <@npc> gone?
      - <@npc> turns up, out of breath, with bad news
      - 'a message comes from <@npc>: "Trust nobody until I reach you"'
      - <@npc> has been seen somewhere that makes no sense => thread What was <@npc> doing there?
      - <@npc> has been taken prisoner => thread Free <@npc>
      - <@npc> has been following you for some time
    npc here:
      - <@npc> takes you aside to confess something
      - <@npc> drops something that <@npc> should not have
      - <@npc> gets a message, turns pale, and tries to leave
      - "<@npc> suddenly collapses => condition <@npc>: Taken Ill"
      - <@npc> recognises this place, and wishes not to
    npc ally:
      - <@npc> has made a deal on your behalf, without asking
      - <@npc> is leaving, and asks you to come too
      - "<@npc> is being leaned on to give you up => condition <@npc>: Under Pressure"
      - <@npc> has secretly given up something dear for your sake
    npc enemy:
      - <@npc> asks for a truce, and seems frightened
      - <@npc> is only a tool, and would like to stop being one
      - <@npc> has been right about one important thing
      - <@npc> has befriended somebody close to you
    foe person:
      - <@foe> knows you from long ago
      - <@foe> was told that you were the villain
    foe beast:
      - <@foe> is only defending its young
    foe machine:
      - <@foe> is being controlled from somewhere close by
    thread puzzle:
      - a stranger claims to have the answer to "<@thread>", and wants paying
      - <@npc> has known the answer to "<@thread>" all along
      - a clue to "<@thread>" points to <@place>
      - the trail of "<@thread>" leads to a friend's door
      - somebody in <@faction> is destroying the evidence about "<@thread>"
    thread goal:
      - somebody else has set out on "<@thread>", for worse reasons
      - there is suddenly very little time left for "<@thread>"
      - '"<@thread>" cannot be done without <@npc>'
      - the way to "<@thread>" lies through <@place>
      - you are offered help with "<@thread>" by <@faction>, on hard terms
# For a roll that bears on a clock.
tick:
  - that brings "<@clock>" a step closer => tick <@clock>
  - '"<@clock>" draws nearer because of it => tick <@clock>'
  - the trouble feeds "<@clock>" => tick <@clock>
  - it gives "<@clock>" time to advance => tick <@clock>
  - that is real progress on "<@goal>" => tick <@goal>
  - it brings "<@goal>" a step closer => tick <@goal>
  - '"<@goal>" is that much nearer to being done => tick <@goal>'
