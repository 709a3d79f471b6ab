# What follows an action, shown as "Perhaps: ROW." A row is a lower-case clause that may end with
# " => " and one effect. It must be true of every action that meets its needs, so it assumes no
# prop, weather, witness, companion, spare hour or second chance that they do not promise. Rows with
# a slot go in -in-play.

# Yes, but: it works, at a price. The price never undoes the success.
cost:
  rows:
    - it works, but only just, and you must follow it up at once or lose the good of it
    - you get the part that matters most, and have to let the rest go
    - it works, but so narrowly that the next upset will undo it
    - it takes your whole attention, and you miss something else that needed it
    - it works, but only after a first try goes wrong, so any surprise is lost
    - it works, but you must choose between doing it quickly and doing it cleanly
    - it works, but you overdo it, and something that you wanted left alone is upset
    - it works, but so slowly that the chance to do anything else first is gone
    - it works, but clumsily, and leaves traces that anybody could read later
    - it works, but only when you throw caution aside, and that may be paid for later
    - you bring it off more by luck than skill, and it shakes your confidence for the next step
  when:
    company:
      - it works, but what you did cannot be hidden, and you will have some explaining to do
    crowd:
      - it works, and somebody who wishes you no good sees exactly how you did it
    line together:
      - it works, but you get in each other's way, and it takes twice the effort
    fight defend:
      - you are unharmed, but lose your footing for a moment
      - it misses you, but only because you throw yourself well away from where you wanted to be
    fight protect:
      - you are in time, but only by leaving yourself wide open
    fight shoot, not line thrown:
      - it hits, and gives away exactly where you are
    fight, not fight protect:
      - it works, but leaves you with less room to move
      - something of yours is knocked loose and kicked out of reach
    fight, not fight protect, crowd:
      - "people scatter in all directions, and get in your way => condition Scene: Panicking Crowd"
    crowd, fight or make or cast or endure:
      - "it works, and draws every eye => condition Scene: All Eyes on You"
    sneak creep:
      - you go unseen, but leave a trail that the next one along will notice => clock Your Trail Is Noticed
      - staying unnoticed takes you the long way round, and costs you time
    sneak creep, not line aboard:
      - something that you carry starts to rattle, and you must leave it behind to stay quiet
    outdoors, not line aboard, not sea, not space, not city, sneak creep:
      - you leave a clear footprint where there were none
    sneak disguise:
      - you pass, but will have to keep up the part for longer than you planned
      - it holds for now, but is already starting to slip => clock Your Disguise Slips
      - you pass, but somebody takes a good look at you, and will know you again
      - you pass, but only by adding a detail that you must now keep straight
    sneak eavesdrop:
      - you hear it all, but to use it would give away that you were listening
    sneak eavesdrop, not alone:
      - you get all of it but one key word
      - what you hear is worse than you expected
    sneak hide:
      - it will pass a glance, but not a proper search
    sneak hide, not line aboard:
      - it works, but in your haste you leave a telltale sign
    sneak hide, not line stowing:
      - you are out of sight, but cannot move on without showing yourself
      - you are hidden, but can no longer see what is going on
    sneak hide, line stowing:
      - it is out of sight, but you will not be able to get at it in a hurry
      - it is done, but the spot shows signs of having been disturbed
    sneak steal, not line stowing, not target:
      - you bring it off, but in your hurry leave something of your own behind => clock The Theft Is Traced to You
    sneak steal:
      - you bring it off, but it could be traced to you => clock Suspicion Falls on You
    sneak unlock:
      - it opens, but the damage will show to anybody who looks
    sneak unlock, not alone:
      - it opens, with a noise that may have been heard
    sneak unlock, not object vehicle:
      - it gives, but only after so many tries that your time is short
    sneak unlock, object door or object container:
      - it opens only partway, and sticks there
    sneak:
      - you get away with it, but leave a trace that will be found => clock Your Traces Are Found
    sneak, not sneak disguise:
      - you get away with it, but so narrowly that you dare not move again just yet
      - "one small noise escapes you; a second will be noticed => condition Scene: One Noise from Discovery"
      - doing it unnoticed takes far longer than you wanted
    sneak, not sneak hide:
      - it works, but the same trick will not work a second time
    sneak, not line aboard:
      - you leave one thing out of place, and realise too late to fix it
    sneak, not sneak disguise, not line aboard, sneak creep or sneak hide or sneak tail, not line stowing:
      - you get away with it, but snag your clothing and leave a telltale scrap
    sneak, crowd:
      - one person in the crowd sees, and has not yet decided what to do
    talk ask, not target beast, not target machine:
      - you get the answer, but the one detail that you most need is only a guess
      - the answer is honest, but not the one that you hoped for
      - you get your answer, but the question gives away what you are after
      - you get your answer, but must give one of your own first
    talk bargain, not target beast, not target machine:
      - you get your terms, but only if you commit yourself here and now
      - you get a deal, but have to throw in something that you had meant to keep
      - it is agreed, but you must deliver your side first, on trust
      - it is agreed, with one condition added at the last moment that you will come to regret
    talk calm, not target beast, not target machine:
      - things settle, but only for as long as you give it your whole attention
    talk charm, not target beast, not target machine:
      - it works, but raises hopes that you must now live up to
      - it works, but something will be expected of you in return
    talk command, not target beast, not target machine:
      - you are obeyed, and whatever happens next is on your head
      - it is done, but with a bad grace, and the next order will be harder to give
    talk distract, not target beast, not target machine:
      - the diversion works, but brings more attention on you than you wanted
      - it works, but for only half as long as you needed
      - it works, but you cannot get away while it lasts
    talk lie, not target beast, not target machine:
      - it takes a second lie to prop up the first
      - you have to mix in a truth that you wanted to keep back
      - your story is believed, but raises a new question that you had not prepared for
      - you are believed for now, but it will be checked => clock Your Story Is Checked
      - you are believed, but will be watched more closely from now on
    talk perform, not target beast, not target machine:
      - you put more of your own feelings into it than you meant to show
      - it has its effect, but you falter at the very end, and it shows
    talk perform, not alone, not target beast, not target machine, crowd:
      - it goes down well, except with one listener who takes it personally
    talk persuade, not target beast, not target machine:
      - you get your way by promising more than you can easily deliver
      - you win the point, but only by agreeing to do the worst part yourself
      - you get your way, but only by showing how much you need it
    talk threaten, not target beast, not target machine:
      - it works, but only when you press far harder than you meant to
      - it works, but you will be paid back the moment that you are weak
    talk threaten, not target beast, not target machine, not line remote:
      - you have to go further than you meant to before you are believed
    talk, not target beast, not target machine, not line wordless:
      - it works, but you give away one thing more than you meant to
    not target beast, not target machine, talk persuade or talk bargain or talk command or talk threaten, not line wordless:
      - you get your way, but have to give a little ground on something else
      - you get your way, but it is the last thing that you can ask for a long while
    talk, crowd, not target beast, not target machine, not line remote, not line wordless:
      - the wrong person overhears every word
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - it gets through, but one part is taken in a way that you did not mean
      - it has its effect, but you will have to back it up with more than words
      - it has its effect, but touches a sore spot that you did not know was there
      - it works, but you show how much it matters to you
      - it works, but more will be expected of you now
      - it gets through, but only at the second try, and far more bluntly
    talk, line remote, not target beast, not target machine:
      - it gets through, but not all of it, and you cannot tell which part was lost
    talk, line wordless:
      - it has its effect, but is far more obvious than you meant
      - it works, but only after you have repeated it, far less discreetly
      - it gets a response, though a slower and warier one than you wanted
    search examine:
      - you see what it means, but one detail does not fit
      - you work it out, but it takes a longer, closer look than you wanted
      - you learn the main thing, but not the how or the why
      - you find the answer, and it is worse news than you had hoped
    search examine, not target, not object body:
      - you learn what you wanted, but it raises a harder question
    search forage:
      - you find enough, but it takes most of the time that you had
      - you get what you need, but only just enough
      - there is enough for now, and you have stripped the place bare
      - you get what you need, but have to go much further for it than you meant
      - what you get is poor, and will only just do
    search look:
      - what you want is in the very last place that you try, and leaves you no time to spare
      - you find what you are after, but there is less to go on than you hoped
      - you find what you are after, but getting at it will be another job
      - you find what you are after, along with something that you would rather not have known
      - you find what you are after, but not in the state that you had hoped
      - you find it, but one part of what you hoped for is missing
    search look, not object container, not object body, not object document, not object device:
      - you make your find, and enough noise to give away where you are
      - the search pays off, but takes you further than you meant to go
    search recall:
      - it comes back, but you may have two details the wrong way round
      - you remember, but only the outline, and none of the details
      - what you remember may no longer be true
      - you remember, but one part of it is only hearsay
      - it comes back, along with something that you would rather not have remembered
    search study:
      - you work it out, but so slowly that there is no time to check it
      - you get it down to two answers, and will have to gamble on one
      - you understand it, and it shows that the job is harder than you thought
      - you have the answer, but only a second source could confirm it
      - you get the answer, but it rests on one guess that you cannot test
    search study, object document:
      - you find the answer, and something in it that you wish were not there
      - you get your answer, but it may not be the whole of the record
    search track:
      - you find the trail, but it leads the way that you least wanted to go
      - you keep to the trail, but so slowly that the gap is widening
      - you follow it nearly to the end, where it splits in two, and you must choose
    search watch:
      - you catch it, but late, and have little time to use it
      - you get what you wanted, but only by ignoring everything else
    search:
      - you get what you were after, but it takes much longer than you wanted
    search, not search forage:
      - you get your answer, and it is not the one that you hoped for
      - you get your answer, but could not swear to one part of it
      - you learn what you wanted, and it makes your next step harder
      - you get your answer, and it upsets something that you had been counting on
      - you get most of it; one important piece is missing
    search, company, not search forage:
      - you get it, and your face shows everybody that you have
    move catch:
      - you manage it, but have to let everything else go to do it
      - you have a grip, but a poor one, and it will last only seconds
    move chase:
      - you catch up, but only at the last moment, and in the worst possible spot
      - you get there in time, but in no state to do much at once
    move climb:
      - you make it, but something that you were carrying works loose and falls
      - you make it, but break the hold that you would need to go back the same way
      - you freeze partway, and finish much later than you meant to
    move cross:
      - "you get across, but could not go back the same way => condition Scene: No Way Back"
      - you get across, but drop something halfway, and must leave it or go back for it
    move drive:
      - you make it, but something takes a knock, and is working loose => clock Your Vehicle Breaks Down
      - you manage it, but lose a good deal of speed doing it
      - you manage it, with a jolt that throws everything loose about
      - "you pull it off, but the steering now drags to one side => condition Scene: Damaged Steering"
    move flee:
      - you get clear, but not in the direction that you wanted
      - you make it, but only just, and cannot stop yet
      - you get clear, but with hardly any lead
    move flee, not line aboard:
      - you escape, but drop something as you go
    move force:
      - it works, but does more damage than you meant
      - it works, with far more noise than you wanted
      - you manage it, but only at the third try, with your strength nearly gone
    move force, object door or object container:
      - you manage it, and it can never be put back as it was
      - it moves just far enough, and will not stay that way for long
    move force, line cutting:
      - you get through, but the cut is ragged, and not quite where you wanted it
      - you get through, but it is slow work, and time has run on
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
      - you get there, but so late that things have moved on without you
      - you get through, but by a way that you would not care to take again
      - you arrive, and find that something was lost on the way
      - you get there, but the going takes more out of you than you had allowed for
    indoors, not alone, move or make:
      - it works, but makes far more of a stir than you wanted
    company, move or make:
      - you manage it, but so narrowly that it does not go unremarked
    move:
      - you manage it, but clumsily, and need a moment to recover
      - you only just manage it, and must go straight into what comes next
    move, not line aboard:
      - you manage it, but something that you carry is knocked loose
      - you manage it, but something that you carry takes a knock
    move, not move travel, not move flee, not move chase:
      - you manage it, but end up not quite where you meant to be
    move, crowd:
      - "you manage it, with everybody staring => condition Scene: All Eyes on You"
    make build:
      - it does the job, but will need watching
      - it does the job, but one corner is already working loose
      - you run short, and have to sacrifice something of your own to finish it
      - it works, but takes twice as long as you had allowed
    make cook:
      - it comes out well, but there is barely enough
      - it is good, but ready much later than you wanted
      - it turns out well, but leaves a great deal of clearing up
      - it comes out right, but only after you have spoiled a first batch
    make cook, object food:
      - it tastes as it should, and looks dreadful
    make forge:
      - it is good, but takes so long that there is no time to check it over
      - you get it right, but only after false starts that use up your materials
      - it does the job, but one part is weaker than the rest, and you know it
    make forge, line fake:
      - it is done, and you notice one small slip too late to mend
    make hack:
      - you are in, and a trace has started => clock The Trace Finds You
      - it works, but you will not get in the same way twice
      - it works, but leaves a record that could be traced
      - it works, but trips something else that you did not mean to touch
      - it works, but slowly, and you must stay with it until it finishes
    make light:
      - it catches, but burns less steadily than you wanted
    make light, line hearth:
      - "it burns, with a great deal of smoke => condition Scene: Thick Smoke"
      - it is lit, but will need constant feeding
      - you have to burn something that you wanted to keep
    make repair:
      - it holds, but you cannot tell how much it will stand
    make repair, object device or object vehicle:
      - it works, with a new and very noticeable noise
      - it works, but only at half strength
      - it works, as long as somebody keeps a hand on it
    make sabotage:
      - it is done, but could be undone by anybody who knew how
      - it is done, but makes more noise than you wanted
    make sabotage, not line disarming:
      - it works, but sooner than you planned, before you are ready
      - it works, but the damage spreads further than you meant
    make or cast:
      - it works, but you cannot tell how long it will hold
    make, not make cook, not make light, not make sabotage:
      - it will do for now, but will not stand much strain
    make:
      - it works, with one flaw that it is too late to put right
      - it works, but not quite as you meant, and you will have to allow for that
      - it works, but you could not do it a second time with what you have left
      - it works, but only after a false start that costs you half your time
    make, not make hack:
      - it works, but takes more of what you have than you meant to use
    make, not make sabotage, not make hack, not make light:
      - it does the job, but roughly, and it shows
    make repair or make build or make sabotage:
      - it works, but needs careful handling
    make repair or make build or make sabotage, object device or object vehicle:
      - it works, but something small gets bent in the process
    tend comfort:
      - it helps, but takes longer, and more out of you, than you expected
    tend heal:
      - it will hold, as long as there is no hard use for a day or two
      - it works, but it is slow, and hard to bear
      - it helps, but recovery will be slow
      - it helps, but uses up more than you can easily replace
    tend rest:
      - you are rested, but much more time has gone than you meant
      - you rest so deeply that you cannot say what happened meanwhile
      - you get some good of it, but less than you needed
    tend:
      - it helps, but takes time that you had meant for something else
      - it helps for now, but the good of it may not last
      - it helps, but costs you more than you let show
      - it does good, but the least upset could undo it
    tend, not tend comfort:
      - it helps, but only with the worst of it
      - it does good, but not as much as is needed for what lies ahead
      - it works, but slowly, and cannot be hurried
    endure body:
      - you hold out for now, but it will catch up with you when you stop
      - you bear it, but not without a sound
      - you get through it, but take in little else meanwhile
      - you come through, but only just, and need a moment before you can do more
    endure hold:
      - you hold, but can do nothing else at all
      - you hold, but can feel yourself starting to slip
      - you can keep it up for a few moments more, and no longer
    endure hold, line grip:
      - you keep your grip by letting something else go
    endure:
      - you get through it, but could not stand much more
      - it takes all your attention, and you miss what else happens
      - you get through it, but are slow to recover
      - you hold out, but it is not over, and you have less left to meet it with
    cast pray:
      - you are answered, and a service is asked in return => thread Do the service that your prayer promised
      - you are heard, and must give up something dear as an offering
      - help comes, in a form that you would not have chosen
      - you are answered, and understand that you must not ask again soon
      - you are answered, and reminded of a vow that you have let slide
    cast scry:
      - you see it, and something sees you => clock What You Scried Looks Back
      - you see it clearly, but cannot tell whether it is past or still to come
      - it works, but takes far longer than it seemed to
    cast spell:
      - it works, with a flash and a crack that nobody could miss
      - it works, but will be harder to call on again soon
      - it works, but will wear off much sooner than it should
      - it works, and leaves a trace that any adept could follow to you => clock Your Magic Is Traced
      - it works, and spills over on to something that you did not intend
    cast ward:
      - it holds, but will need renewing sooner than you would like
      - it works, but there is one gap, and you know where
      - it works, but is already beginning to fade => clock Your Ward Fades
    cast:
      - it works, but more weakly than you wanted
      - it works, but takes something out of you that will be slow to come back
      - it works, but you can do nothing else while it does
      - it works, but leaves a trace that could be noticed
    cast, not cast pray:
      - it works, but for a moment it nearly gets away from you
    cast, crowd:
      - "it works, and people draw away from you => condition Scene: Uneasy Onlookers"

# No, but: it fails, and something is gained.
lining:
  rows:
    - it does not work this way, but you see a slower, surer way that would
    - it does not work, but you stop in time, with nothing lost or given away
    - you get about halfway, and whatever you try next can start from there
    - it fails, but only at the very last step, and you can tell why
    - it fails, but buys you a few moments in which to do something else
    - "it comes so near that a second try would have the advantage => condition Scene: Nearly There"
    - you cannot have all of it, but a smaller part is within reach
    - it fails, but you have given nothing away, and are free to try something else
    - it fails, but only your timing was wrong, and you can see when to try again
    - it fails, but you can see that it might work if you took a bigger risk
  when:
    alone, not talk, not fight:
      - it fails, but you keep your head, and see what to try instead
    crowd:
      - it fails, but hardly anybody notices
    company, talk or tend or make:
      - it fails, but the attempt wins you some sympathy
    line together:
      - it fails, but you have the timing between you now, for whatever you try next
    fight defend:
      - you turn enough to take it where it matters least
      - it gets through, but with only half its force
      - you are hit, but you keep your feet
    fight grapple:
      - the hold slips, but you come up first
    fight protect:
      - you cannot stop it, but you spoil its aim, and the harm is slight
      - you cannot stop it, but you buy a few seconds for the one you are shielding
      - you fail to block it, but see a place that could be defended
    fight shoot, not line thrown:
      - the shot goes wide, but close enough to spoil your mark's next move
      - you miss, but spot a much better place to shoot from
      - you miss, but are ready again at once
    fight, not fight protect:
      - it fails, but wins you a moment to think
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
      - you catch only a scrap, but it is enough to be worth following up
      - you cannot make out the words, but the tone tells you something
    sneak hide:
      - you see that it will not do while there is still time to try somewhere else
    sneak hide, not line stowing:
      - you cannot get out of sight, but you spot a way out that you had missed
      - you are only half hidden, but have a moment yet to do better
      - you cannot get out of sight, but you end up with your back protected
      - you see much better cover, a short dash away
      - the attempt fails, but does not look like hiding
    sneak steal:
      - you have to let it go for now, but see what would give you a better chance
      - you have to draw back, but the move looks like mere clumsiness
    sneak steal, not line stowing:
      - you cannot get it, but the move passes for something innocent
    sneak tail:
      - you lose your quarry at a spot where you could lie in wait next time
      - you lose the trail, but are sure of the direction, and have not been noticed
    sneak unlock:
      - you know now what it would take to open it
      - while you are stuck, you notice another way at it
    sneak unlock, not object vehicle:
      - it stays shut, but you can feel that only one catch is still holding
      - "you get halfway, and the next try will start from there => condition Scene: Lock Half Beaten"
      - it beats you, but you have done no damage, and nothing shows
    sneak:
      - you break off in time, before you have given yourself away
      - it does not work, but you see just what would have given you away
      - "it does not work, but you can still back out => condition Scene: Clear Way Out"
      - it goes wrong, but you have a few seconds' warning
      - it does not work now, but you see what a better moment would look like
    sneak, not alone:
      - it does not work, but could still be passed off as something innocent
      - it does not work, but it is not yet clear what you were up to
    sneak, not sneak disguise, not sneak tail, not sneak eavesdrop, not sneak hide, not alone:
      - you have to stop, but notice a less exposed way to go about it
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
      - there is no deal, but you can tell that the other side wants one
    talk bargain, not target beast, not target machine:
      - the offer is refused, but you are told what would be accepted instead
      - there is no deal yet, but nobody has walked away
      - you cannot get all of it, but half is on offer for the same price
    talk calm, not target beast, not target machine:
      - nothing you say helps, but you see what would
      - it does not work, but things get no more heated than they were
    talk charm, not target beast, not target machine:
      - it falls flat, but gives no offence, and you may try again in plain words
      - the charm is wasted, but an honest request might not be
    talk command, not target beast, not target machine:
      - it is not done, but you see what is in the way, and it is not ill will
      - it is only half done, but that half is of some use
    talk distract, not target beast, not target machine:
      - the diversion fails, but nobody links it to you
      - you see what would really turn heads here
      - it does not hold for long, but wins you a few seconds
    talk lie, not target beast, not target machine:
      - the story fails, but the real secret is still safe
      - you feel it going wrong in time to back away from it
      - you learn which part of the story needs mending
      - you are not believed, but nothing is done about it yet
      - it is doubted, but one piece of proof would swing it
    talk perform, not target beast, not target machine:
      - it does not have the effect that you wanted, but one part of it plainly strikes home
      - you falter, but may begin again
    talk perform, not alone, not target beast, not target machine, crowd:
      - most lose interest, but one listener stays to talk
      - you get a laugh, though not where you meant to
      - nobody pays attention, which leaves you free to watch them
    talk persuade, not target beast, not target machine:
      - the answer is no for now, but it is not final
      - it does not work, but you can tell which part nearly did
      - it does not work, but you learn what the real objection is
    talk threaten, not target beast, not target machine:
      - the threat misses, but you see what would really frighten
      - nobody backs down, but nobody wants to strike first either
      - it frightens nobody, but you are being taken seriously now
    talk, not target beast, not target machine, not line wordless:
      - it does not work, but no lasting harm is done, and you can try another tack
      - it does not work, but you can tell what would have gone down better
      - it gets you nowhere now, but it has been heard, and will be thought over
    talk, crowd, not target beast, not target machine, not line remote, not line wordless:
      - it does not work, but somebody nearby seems to be on your side
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - it does not get the response that you wanted, but the one that you get tells you something
      - it falls flat, but one part of it has plainly stuck
      - it gets you nowhere, but there is still a chance to go about it another way
      - it does not work, but the way that it is taken shows you what the real sticking point is
    talk, line wordless:
      - it gets no response yet, but has done no harm either
      - it is misunderstood, but has at least been noticed, and you can try again
      - it has no effect, but you can see how to make it plainer
    search examine:
      - it means nothing to you yet, but you fix every detail in your memory
      - you cannot tell yet, but you know which part deserves a longer look
      - it does not tell you what you wanted, but one small detail seems out of place
      - you cannot make it out, but can rule out your first guess
    search examine, not target, not object body, not object place, not object water:
      - you cannot make it out, but have done no harm by looking
    search forage:
      - you find none, but see where there would be some
      - you get a scrap, enough to put off the problem a little
      - you find none, but can rule out this spot, and lose little time
    search forage, object food:
      - you recognise the harmful kind in time to leave it alone
    search look:
      - you do not find it, but you do find a sign of where to try next
      - you come up empty, but realise where you should be looking
      - you find nothing, but have narrowed down where is left to look
      - you do not find it, but can be sure that it is not where you looked
      - you do not find it, but you come on something else that may be of use
    search look, not object container, not object body, not object document, not object device:
      - there is one spot that you cannot get into, and it looks promising
    search look, object place:
      - "you miss what you wanted, but find another way out => condition Scene: Second Way Out"
    search recall:
      - it will not come, but you think of how you could find out
      - you cannot recall it, but it is so close that any reminder would do
      - you get only a fragment, but you are sure of it
      - you are sure, at least, of one thing that it is not
      - a different memory surfaces, and may be of more use
      - you would know it at once if you saw or heard it again
    search study:
      - you cannot get it, but you work out the one fact that you are missing
      - you do not get the answer, but you catch a mistake that would have sent you badly wrong
      - you can cross one theory off for good
    search study, object document:
      - the answer is not here, but there is a hint of where else to look
      - you get only a little of it, but that little is worth having
      - you do not get the answer, but you learn something of how it was put together
    search track:
      - you lose the trail, but are sure of its general direction
      - the trail gives out, but at a spot that is worth a closer look
      - you lose the trail, but have learned something of what made it
      - you lose it, but there are only two ways that it can have gone
      - you lose the trail, but know the last spot where it was certain
    search watch:
      - you pick up nothing yet, but have lost nothing by it, and can keep trying
      - you miss what you wanted, but catch one small thing that does not fit
      - you cannot be sure, but you can rule out one possibility
    search watch, not target:
      - you get nothing definite, but know now what to watch for
    search:
      - you do not get it, but can tell that you are close, and where to try next
      - you get nowhere, but think of another way to find out
      - you get nowhere, but see that you have been going about it the wrong way
      - you give it up early, with little time lost
      - you come up with nothing, but one corner of the problem is settled for good
    search look or search study:
      - you get nowhere, but one small thing strikes you as out of place
    search, not search forage:
      - you draw a blank, but can rule out the likeliest answer
      - you see what you would need in order to find out
      - you get only a fragment, but it is a start
      - you narrow it down to two possibilities
    move catch:
      - you cannot get a proper hold, but you slow things enough for another try
      - you are too slow, but it is not quite too late
      - you miss, but keep your own balance, and can act again at once
      - you miss, but see how to get a better reach
    move chase:
      - you are too slow, but only by moments, and it is not over yet
      - you cannot catch up, but you lose no more ground
      - you fall behind, but can tell where the chase is heading
    move climb:
      - you slip, but catch yourself, and are not hurt
      - a hold gives way, but only as you test it, and you are still safe
      - you cannot finish, but you have a firm hold where you are
      - you get no further, but can see just which move is beating you
      - you get nowhere, but spot an easier place to start from
    move cross:
      - you cannot get across this way, but can see a better one
      - you have to turn back, with nothing worse than a fright
      - you get halfway, to a spot where you can safely stop
      - you have to stop, but can see just which part is the trouble
    move drive:
      - it does not come off, but you keep control, and no harm is done
      - you miss your line, and find another route open
      - you cannot manage it, but you keep your speed, and have room to try something else
      - it does not come off, but you learn just how much you can ask of it
      - you have to give it up, just in time to avoid something worse
    move flee:
      - your way is cut off, but you glimpse another
      - you are still in trouble, but have a few seconds to prepare
      - you do not get clear, but you are still on the move, and unhurt
      - you do not get clear, but you have gained a little ground
      - "you cannot get clear, but there is cover within reach => condition Scene: Somewhere to Hide"
    move force:
      - you cannot manage it, but you felt it start to give, and the next try will be easier
      - it is too much for you, but you stop before anything is hurt or broken
      - you get it partway, and it stays there
      - it will not go, but you find what is stopping it
    move force, not line cutting:
      - it beats you, but you see where your strength would tell better
    move force, object door or object container:
      - it holds, but a lever would do it
      - it holds, but you hear something crack inside, and once more may do it
      - it holds, but you see just what is holding it
    move force, line heavy or object door:
      - it beats you, but so narrowly that a little help or leverage would do it
    move force, line cutting:
      - you do not get through, but have made a deep start that will not need doing again
      - you make little headway, but find a weaker place to try
    move jump:
      - you fall short of what you meant, but come to no harm
      - you misjudge it, but catch hold of something in time
      - you come down in the wrong place, but unhurt
      - you check at the last instant, and see a better line to take
      - you miss, but not by much, and nothing is lost yet
    move ride:
      - your mount will not do it, but stays under control
      - you nearly come off, but keep your seat
      - you lose ground, but your mount stays fresh
      - you are carried off your line, but no harm comes of it
      - it does not come off, but your mount has plenty left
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
      - you end up at the wrong spot, but with your head above water
      - you give up early, with strength enough to try again
      - you do not manage it, but you keep your head, and your breath
    move travel:
      - you do not get there yet, but you reach a place where you can safely stop
      - you go astray, but realise it before you have gone far
      - you have to turn back, knowing now which way is right
      - you make poor progress, but lose nothing except time
      - you fall short, but know now how far there is to go
    move or make or search:
      - you get partway, and that much will not need doing again
    move:
      - you do not manage it, but you come to no harm, and lose nothing
      - you do not manage it, but see a hazard in time to avoid it
      - it does not come off, but you recover quickly, and can try something else
    move, not move force, not move catch:
      - you are no further on, but can see another way to go about it
      - you are stopped short, but near enough that one more effort would do it
    move, not move travel, not move flee, not move chase, not move drive, not move ride, not move catch, not move squeeze:
      - you do not manage it, but can tell exactly where it went wrong
    move, not move travel, not move flee, not move chase, not move force:
      - you miss your moment, but can see another coming
    move, not move drive, not move ride, not line aboard:
      - you do not manage it, but you break off early, with strength left for another try
    make build:
      - it will not do all that you meant, but it is better than nothing
      - it will not hold, but you see which one part needs bracing
      - it will not hold, but you find that out before you trust to it
      - "half of it is sound, and need not be done again => condition Scene: Half Built"
      - it is not finished, but you can see exactly what it lacks
    make cook:
      - it is weaker than you meant, but it is usable
      - the batch fails, but you know which ingredient was to blame
      - you can save a small portion
      - you catch the mistake before anybody has had any
      - it is a failure, but most of the ingredients can be saved
      - the costliest ingredient had not yet gone in
    make forge:
      - it will not do, but you can see exactly which part is wrong
      - most of it will do, and only the last part needs doing again
      - you cannot get it right, but have spoiled nothing that you need
    make forge, line fake:
      - it would not pass up close, but might from a distance
      - you know now just what you need a sample of
    make hack:
      - you cannot get in, but learn what sort of access would do it
      - you cannot change anything, but you can see what it is set to do
      - you are refused, but the refusal tells you something about how it is guarded
      - it does not work, but the attempt passes for a routine fault
    make light:
      - it will not catch, but you have wasted none of your fuel
      - it flares and dies, but you can see where it would catch
    make light, line hearth:
      - you get only smoke, which would do as a signal or a screen
      - you find drier fuel while you are trying
      - the way that the smoke drifts shows you where the air comes from
      - you keep one ember alive for another try
    make repair:
      - it is beyond you for now, but you know exactly what is wrong
      - you cannot do it with what you have, but you can tell what would do it
      - it does not work, but you narrow the trouble down to one part
    make repair, object device:
      - you get a flicker of life out of it, so the fault is a small one
    make repair, object device or object vehicle:
      - "you have it stripped down, and the next try will be quicker => condition Scene: Half Repaired"
    make sabotage:
      - it does not work, but you stop short of setting anything off
      - "it does not work, but you have weakened something => condition Scene: Weakened Mechanism"
      - it does not work, but you see exactly how it is put together
    make or cast:
      - it fails, but costs you little of what you put into it
    make:
      - it fails, but you can put your finger on the one step that went wrong
      - it fails, but nothing is spoiled by the try
      - it does not work, but you can tell exactly what it lacks
      - it fails, but in a way that shows you what would work
      - it fails, but you see a cruder way that would do for now
      - you stop before doing any damage
      - it does not come right, but it is close, and one change might do it
      - it does not work, but what you have done so far still stands
    make, not make sabotage, not make hack, not make light:
      - it is no good as it is, but a little more work might save it
      - one part of the work is sound, and can be kept
      - it does only a small part of what you wanted, which is better than nothing
    make, not make hack:
      - it goes wrong, but leaves you enough to try something else with
    make, not make hack, not make forge:
      - it does not work, but you get the feel of what you are working with
    tend comfort, line distress:
      - you cannot help, but you see what would
      - you learn what the hurt is really about
      - nothing helps, but your being there is not unwelcome
    tend heal:
      - it is beyond you, but you can tell what sort of help is needed
      - it does not help, but it buys a little time
      - you cannot help it, but you can tell exactly what is wrong
      - you stop before doing any harm, with your supplies intact
      - it is not mending, but it is not what you most feared
      - it does no good yet, but there is still strength to work with
      - you can rule out the worst explanation
      - it does not work, but you can think of one more thing to try
    tend rest:
      - you get no rest, but you think a problem through
      - your mind will not stop, but your legs at least recover
      - you get little good of it, but the pause steadies you
      - you get no rest, but you learn the ordinary sounds of this place
      - you give up on resting, and so have time in hand
    tend:
      - it does not help much, but it stops things getting worse for now
      - it does no good, but you can tell what is really needed
      - it does not help, but it does no harm either
      - it does not work, but you understand the trouble better for trying
    tend, not tend comfort:
      - it does not do what you hoped, but it takes the edge off
      - it does not help now, but may do some good in time
    endure body:
      - it gets the better of you, but will do no lasting harm
      - you give way, but slowly enough to save yourself the worst
      - it lays you low, but your head stays clear
      - it gets the better of you, but you can feel that it will pass
      - you know now what would relieve it
      - it gets the better of you, but you have a moment to act before it does
    endure hold:
      - you have to let go, but you choose the moment
      - you cannot hold, but you have bought a little time
      - you cannot hold, but it goes slowly enough for you to be ready
    endure hold, line grip:
      - you lose your grip, and find another just short of disaster
      - you lose your grip, but come off more lightly than you might have
    endure nerve:
      - it gets to you, but you can still act
      - it gets the better of you, but you pull yourself together before much harm is done
      - it is too much for you, but you learn exactly where your weak spot is
      - you cannot manage it, but feel oddly clearer for having tried
      - you falter, but it hardly shows
    endure:
      - it is too much for you, but it does less harm than you feared
      - you cannot keep it up, but you have lasted long enough to count for something
      - it beats you, but you will recover quickly
      - it is too much for you, but you keep some strength back
      - it gets the better of you, but you can still try to rally
      - you see what would have got you through
    cast pray:
      - you are refused, and understand what would be accepted
      - there is only silence, and in it you see what you can do yourself
      - you feel that the answer is not no, but not yet
      - you get no help, only a small sign that you were heard
    cast scry:
      - you get nothing, but can feel what is in the way
      - you get a single impression, with no meaning yet
      - you get no picture, only a strong sense of direction
      - you get something other than you asked for, which may also matter
      - you get nothing, but come out of it unharmed and clear-headed
    cast spell:
      - it fizzles, and you feel exactly what is blocking it
      - you get only a flicker of the effect, which may be enough for something small
      - you let it go safely, just before it turns on you
      - the spell fails so quietly that nobody could know you tried
      - it does not take, but the power is not spent
      - you see which part of the casting you have been getting wrong
      - it fails, but you learn something of what you are working against
    cast ward:
      - it will not stop anything, but it will warn you
      - you feel just what it lacked, and where that might be found
      - it covers only you, and only for a moment
      - it fails, but you get the true measure of what you face
      - "the groundwork is sound, and a second try will be quicker => condition Scene: Groundwork Laid"
    cast:
      - it does not work, but it costs you nothing either
      - it fails, but you feel what is in the way
      - you get a faint trace of what you wanted
      - you break off before it can go wrong
      - it fails, but something stirs, so you were not far off
      - it fails, but you can tell what it lacked
      - it does not work now, but you feel that it still could
      - it fails quietly, and nothing turns on you
    cast, not cast pray:
      - it slips from you, but you can feel how to hold it better

# Yes, and: it works, and there is more.
bonus:
  rows:
    - it works at once, and leaves you time for one more thing
    - it works so well that you can give your whole mind to what comes next
    - it works, and makes the next step much easier than you expected
    - you bring it off so neatly that it costs you nothing that you will miss
    - it works better than you intended, and does part of your next job for you
    - it works so cleanly that it leaves no loose end for anybody to pull on
    - it works, and shows you where the next trouble will come from, in time to get ready
  when:
    alone, not talk, not fight:
      - it goes so well that you feel equal to whatever comes next
    crowd:
      - it goes well, and those who see it think the more of you
    company, talk:
      - it goes so well that your next suggestion will carry more weight
    company, not endure, not fight, not sneak, not conflict, talk or tend or make:
      - "it goes so well that the mood lifts => condition Scene: Good Spirits"
    line together:
      - "you work so well together that the next thing you try will be easier => condition Scene: Working as One"
    fight defend:
      - you win yourself room enough to run, if you want to
    fight grapple:
      - the hold is so neat that it costs you no breath at all
    fight protect:
      - you keep the one you are shielding quite clear of harm
      - you turn the danger aside without taking a scratch
      - "your stand opens a clear way to safety => condition Scene: Clear Way Out"
    fight shoot, not line thrown:
      - it goes exactly where you aimed, and you are ready again at once
    fight strike:
      - you strike so cleanly that you are back on guard at once
    fight, not fight protect:
      - you win a moment to breathe and look about you
    fight, not fight protect, crowd:
      - "it goes so well that the people nearest take your side => condition Scene: Crowd on Your Side"
    sneak creep:
      - "you find a blind spot that will serve for the way back too => condition Scene: Unwatched Route"
      - you get much further than you had hoped before you have to stop
    sneak creep, not line aboard:
      - you leave not a mark to show that you passed
    indoors, sneak creep:
      - "you also find a side way out that nobody is watching => condition Scene: Unlocked Side Door"
    sneak disguise:
      - you are so convincing that nobody thinks to question you
      - you are accepted so completely that you can push your luck further
    sneak eavesdrop:
      - "your listening place will serve again => condition Scene: Good Listening Place"
    sneak eavesdrop, not alone:
      - you catch more than you hoped for, with one detail that you can follow up
      - you can tell from the tone what is not being said, too
      - you hear enough to repeat it word for word
    sneak hide:
      - no trace shows from outside, even close up
      - it is done so quickly that you have time to get your breath back
    sneak hide, not line stowing:
      - "you could stay out of sight here for as long as you like => condition Scene: Safe Hiding Place"
      - you also see a way to slip off unseen, whenever you choose
      - from where you are, you can keep track of what goes on
    sneak steal:
      - nothing looks any different afterwards
      - it is done so smoothly that there is no need to hurry afterwards
    sneak steal, not line stowing:
      - it is so quick that you have a moment in hand
    sneak tail:
      - you learn enough on the way to guess where it will end
      - your quarry never once looks back, and you can close in as you please
    sneak unlock, not object vehicle:
      - it opens silently, and you can take a look before committing yourself
      - it opens so cleanly that nothing shows
      - it opens at the first touch, and you lose no time at all
    sneak:
      - you leave nothing at all to show what you did
      - "it works, and you see how to get away just as quietly => condition Scene: Quiet Way Out"
      - it goes so smoothly that you have time for one more thing unseen
      - it works, and you get a good look at how things stand while you are at it
      - it works so well that nothing is suspected, and your next move will be easier
    sneak, not sneak disguise, not sneak tail, not sneak eavesdrop, not sneak hide, not alone:
      - it works, and you spot the next hazard in time to avoid it
      - it works, and you learn just how much you can get away with here
    talk ask, not target beast, not target machine:
      - the answer comes with a detail that you can follow up
      - the answer also explains something else that had been puzzling you
      - you get your answer, and it is fuller and franker than you expected
    talk bargain, not target beast, not target machine, line price:
      - you get your terms, and have given away less than you were ready to
      - you get the deal, and on better terms than you asked for
    talk bargain, not target beast, not target machine:
      - it is agreed, and with no haggling over the details
      - it is agreed so gladly that something extra is thrown in
    talk calm, not target beast, not target machine:
      - the calm will last, even if things get worse
    talk charm, not target beast, not target machine:
      - it goes so well that you get what you wanted without quite having to ask
      - it goes so well that the goodwill will outlast the moment
    talk command, not target beast, not target machine:
      - it is done at once, and so well that the next step is half done too
      - it is done without a murmur, and you are asked what is wanted next
    talk distract, not target beast, not target machine:
      - "the diversion keeps itself going without you => condition Scene: Handy Distraction"
      - you win twice the time that you needed
      - it works so well that nobody remembers what they were about to do
    talk lie, not target beast, not target machine:
      - your story happens to fit a fact that you did not know
      - the lie is taken so well that it will cover your next move too
      - you tell it so simply that there is nothing to check
      - you are believed so completely that no more is asked
      - it is swallowed whole, and nobody will think to check
    talk perform, not target beast, not target machine, not alone:
      - it goes home so well that it will be talked of afterwards
    talk perform, not alone, not target beast, not target machine, crowd:
      - "the mood of the whole place lifts => condition Scene: Warm Mood"
      - while all eyes are on you, you get a good look at every face
    talk perform, not target beast, not target machine:
      - it lands so well that you could ask for almost anything now
    talk persuade, not target beast, not target machine:
      - you get your way so gracefully that there are no hard feelings
      - you get your way, and are offered help with the next step too
    talk persuade, not target beast, not target machine, company:
      - you get your way so fully that the next request will be easier
    talk threaten, not target beast, not target machine:
      - it works at once, and you never have to make good on it
      - you get your way, and nobody is in any hurry to test you again
      - you get what you demanded, and more is offered to be rid of you
    not target beast, not target machine, talk persuade or talk bargain or talk command or talk threaten, not line wordless:
      - it is settled quickly, and you could ask for one thing more
    talk, crowd, not target beast, not target machine, not line remote, not line wordless:
      - "those within earshot are impressed too => condition Scene: Crowd on Your Side"
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - it goes home so well that you get more than you were hoping for
      - it works, and what you say next will carry more weight for it
      - it goes so well that things are easier between you afterwards
      - it works, and the response tells you something that you needed to know
    talk, line wordless:
      - it is understood at once, exactly as you meant it
      - it gets a quicker response than you had hoped for
      - it works so well that the next sign will be understood at once
    search examine:
      - you take in every detail, and will not need to look again
      - one small detail tells you how it came to be this way
      - you also see what can be done about it
    search examine, not target, not object body:
      - you also spot the one part that needs most care
    search forage:
      - you find more than you need, and close together
      - what you find is of the very best quality
      - you find it without going far, and save your strength
      - you have all that you need in no time
    search look:
      - you find what you are after, and something else of use along with it
      - you find what you are after, and it tells you more than you expected
      - what you want is in the first place you try, with time to spare
      - you find it at once, and it is better than you had hoped
    search look, object place:
      - you also spot a hazard, in good time to avoid it
      - "you also turn up a way out that does not show at a glance => condition Scene: Hidden Way Out"
      - "you also find a good place to hide something, or yourself => condition Scene: Somewhere to Hide"
    search look, outdoors, not object container, not object body, not object document, not object device:
      - you find it, and fresh signs of who or what was there before you
    search recall:
      - it comes back whole, with a detail that you had not seen the point of before
      - you also remember how you could find out the rest
      - you recall a warning that went with it
      - it fits with something else that you know, and makes sense of both
      - you remember it exactly, and can rely on every detail
    search study:
      - you also catch a mistake in what you had been assuming, before it can cost you
      - you get the answer, and it checks out from every side
    search study, object document:
      - you find the very part that you need, and it leaves no doubt
      - you get what you wanted, and something in it that others have missed
      - you turn up one exact detail that you can act on as well
    search track:
      - the trail tells you how far ahead your quarry is, and how fast it is going
      - you see where the trail is heading, and can cut ahead
      - the trail is much fresher than you had hoped
    search watch:
      - you take it all in without seeming to look
      - you also pick out a pattern that you can count on
      - you catch enough to be sure what will happen next
    search:
      - you get it in moments, and have time to follow it up at once
      - you can be quite certain that you have missed nothing
      - you get what you wanted, and a clear idea of how to use it
    search, not search recall, not alone:
      - you get it quickly, and without any fuss
    search look or search examine:
      - you can also tell how recent it all is
    search, not search forage:
      - you get what you wanted, and one more detail that you had not thought to look for
      - what you learn shows you exactly what to do next
      - you get enough to leave no doubt at all
    search, not search forage, not search look:
      - it also explains something else that had puzzled you
    move catch:
      - you manage it, and keep your feet and a free hand
      - you are so quick that you have a moment to act before anything else does
    move chase:
      - you gain so fast that you have a moment to choose what to do
      - you are there so soon that you can choose where it happens
    move chase, not line aboard:
      - you close the gap with breath to spare
    move climb:
      - you make the climb without a sound
      - it is so easy that you arrive with a hand free and breath to spare
      - you find such good holds that the rest is easy
      - you are quick about it, and have time in hand
    move cross:
      - on the way you get a clear view of what lies ahead
      - you find the safest line, and hardly have to slow down
    move drive:
      - you bring it through without a scratch
      - you end up perfectly placed for your next move
      - you handle it so smoothly that nothing aboard so much as shifts
      - you manage it with plenty in reserve
    move flee:
      - you make it with time to spare, and nothing on your heels
      - you get clear with time enough to choose where to go next
      - you make it, and can stop to get your breath
      - "you are so far ahead that nothing can catch you for a good while => condition Scene: Safe from Pursuit"
      - you get clear, and lose nothing on the way
      - you get away so cleanly that you leave nothing to follow
    move flee, not line aboard:
      - you get away with breath to spare
    move force:
      - you find just where to put your strength, and have plenty left for what comes next
      - it goes at the first effort, with no harm to you
      - it goes exactly where you wanted it to, and saves you a second effort
    move force, object door or object container:
      - it gives completely, and will be no more trouble
      - it gives so cleanly that you are ready at once for whatever is beyond
    move force, line cutting:
      - you are through in moments, with one clean cut
    move jump:
      - you land lightly, and in perfect balance
      - you land exactly where you meant to, ready to move
      - you do it so cleanly that you lose no speed at all
      - you land so well that you can act again before anything else does
    move ride:
      - you arrive with your mount still fresh
      - you spot a hazard ahead in good time to go round it
      - you take a line that saves you a good deal of ground
      - you ride so easily that you have both hands free
    move squeeze, not line bound:
      - you slip through so easily that you lose no time at all
      - you come out of it without a mark on you
      - you come out with everything that you carry, and ready to move
    move swim:
      - you come out just where you wanted, with strength to spare
      - you slip through the water with hardly a ripple
      - you find where the water is easiest, and let it help you
      - you are quicker than you had dared to hope
      - you lose nothing to the water
      - you keep your bearings the whole way
    move travel:
      - you find a shorter way than you expected
      - the going takes far less out of you than you had allowed for
      - you get a clear view of what lies ahead, well before you reach it
      - you make such good time that you can afford a halt
      - you learn the lie of the way as you go, and could find it again
    move:
      - you manage it, and finish well placed to see what is coming
    move, not move drive, not move flee, not move chase, not move force, not move catch:
      - you manage it, and can see just how to tackle what comes next
    move, not move force, not move catch:
      - you manage it so cleanly that you lose no time at all
    move, not move travel, not move flee, not move chase:
      - it goes better than you had any right to expect, and your nerve is the steadier for it
    move, not move drive, not move ride, not line aboard:
      - you do it with strength to spare
      - you do it in one smooth movement, and are ready at once for the next
    move, crowd, not line aboard:
      - you manage it, and nobody gets in your way
    company, move or make:
      - you make it look easy, and it is noticed
    make build:
      - it comes together so fast that you have time in hand
      - it is so sound that it will take twice what you meant to ask of it
    make cook, object food:
      - it turns out so well that it will win over whoever gets some
      - whoever has some will feel the good of it all day
      - you hit on a touch of your own that makes it better still
    make cook:
      - it is ready early, with everything cleared away
      - it takes only half the ingredients that you had set aside
    make cook, company, object food:
      - "the smell alone puts everybody in a better mood => condition Scene: Warm Mood"
    make forge, line fake:
      - you add a touch that will open more doors than you needed
      - nothing in it could be traced to you
      - whoever sees it will be inclined to do more than it asks
    make hack:
      - you are in so deep that the next step will be easy
      - you also get a clear view of what else it controls
    make light:
      - it catches at the first try, and burns steadily
      - it takes just as you wanted, and spreads no further
    make light, line hearth:
      - it catches at once, and will burn for hours untended
      - it burns clean, with hardly any smoke
    make repair:
      - it is done so fast that you have time to check it over
      - the work is so neat that it would pass any inspection
      - as you work, you see what caused the trouble, and how to stop it happening again
      - it will hold under more strain than you expected
    make repair, object device or object vehicle:
      - you also spot the part that would have failed next
    make sabotage, not line disarming:
      - it takes effect just when you want it to
      - it is so thorough that it will be very hard to undo
    make or cast:
      - it costs you far less than you had expected
      - the result will last without any more effort from you
    make, not make sabotage, not make hack, not make light, not alone:
      - it comes out so well that anybody could see that it is good work
    make:
      - it is done so quickly that you can make a start on the next thing
      - it works even better than you meant it to, and saves you a second job
      - the work is so sound that you can rely on it completely
      - it works the first time that you try it, with no adjusting
      - it comes out exactly as you pictured it
      - it works, with a good margin to spare
      - it takes so little effort that you are fresh for what comes next
    make, not make light, not make hack:
      - it is done so neatly that there is nothing to put right afterwards
    make, not make sabotage, not make hack:
      - the result is stronger than it needs to be
    make, not make hack, not make forge:
      - it takes less than you had thought it would
    tend comfort:
      - the warmth of it lasts long afterwards
    tend heal:
      - it takes so well that the mending will be quick
      - you use hardly any of your supplies
      - you see exactly what care will be needed next
      - the relief is almost immediate
      - you have caught it in good time, before it could get worse
      - the treatment will hold up even under hard use
    tend rest:
      - the answer to something that was nagging you comes while you rest
      - a short rest does the work of a long one
      - you get more good of it than you thought possible here
      - nothing disturbs you, and you are the better for it
    tend:
      - it does more good than you had dared to hope
      - the good of it shows almost at once
      - the good of it will last
      - it helps, and you can see just what is needed next
      - it helps, and takes a weight off your own mind too
    endure body:
      - you come through with strength to spare
      - it passes much sooner than you feared
      - you keep so clear a head that you can act while it lasts
      - you show no sign of it at all
      - you find a way of bearing it that makes the rest easier
    endure hold:
      - you find a way to brace yourself, and have a hand free
      - the strain eases before your strength does
      - you hold so easily that you can look about you
      - you hold long enough, and a good while longer
    endure nerve:
      - with a cool head, you see exactly what to do next
      - you stay so steady that nothing shows
      - it loses much of its hold on you
    endure:
      - it is easier than you expected, once you have begun
      - you come through ready to act at once
      - you keep your wits throughout, and miss nothing
      - it takes far less out of you than you feared
    endure, crowd:
      - those who see it look at you with new respect
    cast pray:
      - you are given a sign of what to do next, as well
      - the answer is so plain that nobody could doubt it
    cast scry:
      - the vision is so clear that you can make out small details
      - you look without leaving the least ripple
      - you get it at once, and with no strain at all
      - you are shown something that you had not thought to ask about
    cast spell:
      - the spell takes hold, and will last far longer than usual
      - the magic reaches further than you aimed it, all to the good
      - the spell works without a sound or a glimmer to betray it
      - you can hold the spell with no effort, and do something else meanwhile
      - as it takes hold, you sense what other magic is near
    cast ward:
      - "the working will hold long after you have gone => condition Scene: Lasting Ward"
      - it reaches further than you meant it to, all to the good
      - you will feel it at once if anything tests the working
      - "it takes at once, and leaves no gap => condition Scene: Well Warded"
    cast:
      - it works more strongly than you have ever known
      - it holds more firmly than you expected
      - it works, and you sense more of what you are dealing with while the power is in you
      - it is done in a breath, with no strain at all
      - you understand the power a little better from now on
      - it works so cleanly that nothing is left to go astray
    cast, not cast pray:
      - you have perfect control of it from first to last
      - "the next working will come more easily here => condition Scene: Power Close at Hand"
    cast, crowd:
      - "those who see it are awed => condition Scene: Awed Onlookers"

# No, and: it fails, and bites. In a fight, that is a wound.
worse:
  rows:
    - it backfires, and leaves you further from what you wanted than before
    - it fails, and loses you some of the ground that you had already gained
    - it fails, and the easiest way of going about it is now closed to you
    - it seems to work for just long enough that you commit yourself, and then it does not
    - it fails, and gives away exactly what you were trying to do
    - it goes wrong, and putting that right must now come before everything else
  when:
    crowd:
      - it goes wrong, and draws just the attention that you did not want
    company, talk or make or search:
      - it fails, and you lose face by it
    company, talk:
      - it goes so badly that you will find it harder to be trusted with the next thing
    line together:
      - it goes wrong, and you get badly in each other's way
    line together, company:
      - "it goes wrong, and you fall to blaming each other => condition Scene: Frayed Tempers"
    fight, not fight protect, light:
      - you are bowled over, and lose both your dignity and your place
    sneak creep:
      - "you make a noise, and it seems to go on for ever => condition Scene: Alarm Raised"
    indoors, sneak creep:
      - "you give yourself away, and the way that you came is no longer safe => condition Scene: No Way Back"
    sneak disguise:
      - "you are challenged, and from now on everybody here is on the lookout => condition Scene: Everyone Is Checked"
    sneak eavesdrop, not alone:
      - you mishear one vital word, and are sure of it
      - you make a noise, and the talk stops dead
    sneak hide:
      - your haste leaves signs that point straight to the spot
    sneak hide, not line stowing:
      - "you knock something over as you try, and give yourself away => condition Scene: Alarm Raised"
      - you pick the very first place that anybody would look, and there is no time to change
    sneak steal, not line stowing, not alone:
      - "you fumble it, with a noise that nobody near could miss => condition Scene: Alarm Raised"
    sneak steal, not line stowing:
      - you get nothing, and drop something that can be traced to you => clock The Attempted Theft Is Traced to You
    sneak steal:
      - you fumble it, and now it will be watched too closely to try again
    sneak tail:
      - you lose your quarry, and only realise it when it is far too late
    sneak unlock:
      - "it stays shut, and your try makes a noise that carries => condition Scene: Alarm Raised"
      - you waste so long on it that your safe time is gone
    sneak unlock, not object device:
      - something snaps off inside it, and now it is harder than ever
    sneak:
      - "you give yourself away, loudly => condition Scene: Alarm Raised"
      - you botch it, and leave a trace that points to you => clock You Are Traced
      - "you fumble it, and it is too late to back out => condition Scene: No Way Back"
    sneak, not sneak disguise, not sneak tail, not sneak eavesdrop, not sneak hide, not alone:
      - "you blunder, and there is no hiding it => condition Scene: Alarm Raised"
      - "you are noticed, and will not get so good a chance again => condition <@pc>: Watched"
    sneak, crowd:
      - "somebody points, and every head turns => condition Scene: All Eyes on You"
    talk ask, not target beast, not target machine:
      - your question gives away more than any answer would have told you
      - you touch on a sore subject, and the conversation is over
      - you get no answer, and it will be harder to ask again
    talk bargain, not target beast, not target machine, line price:
      - you show all that you have to bargain with, and get nothing for it
      - even the terms that you started with are withdrawn
    talk bargain, not target beast, not target machine:
      - the offer gives offence, and the price is now far higher
      - you are refused, and have shown just how desperate you are
      - there is no deal, and you are in a weaker position than before you offered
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
      - it is seen through at once, and now you have that to explain as well
    talk perform, not alone, not target beast, not target machine:
      - "it strikes exactly the wrong note, and gives real offence => condition Scene: Sour Mood"
      - it falls so flat that you cannot go on
    talk persuade, not target beast, not target machine:
      - you press too hard, and the subject is closed for good
      - it goes down so badly that you are worse off than before you asked
      - you push too hard, and only stiffen the resistance
    talk threaten, not target beast, not target machine:
      - your threat shows exactly what you are desperate for
      - your bluff is called, and you must make good on it or back down
    talk threaten, not target beast, not target machine, not target known, not line familiar, not target ally, not target friendly:
      - your threat makes a lasting enemy
    talk, not target beast, not target machine, target person, not line wordless:
      - it gives offence, and will be hard to smooth over
    not target beast, not target machine, target person, not line wordless, talk ask or talk persuade or talk bargain:
      - you get nothing, and give away more than you meant to in trying
    talk, crowd, not target beast, not target machine, not line remote, not line wordless:
      - "it goes wrong, and loudly enough to turn heads => condition Scene: All Eyes on You"
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - it is taken in the worst possible way, and will be hard to put right
      - it has just the opposite effect, and hardens things against you
      - it goes wrong, and you give away far more than you meant to
      - it goes down so badly that you lose what goodwill you had
    talk, line wordless:
      - it is taken to mean just the opposite
      - it gets no response, and the moment for it passes
      - it causes alarm instead, and a second try would only make that worse
    search examine:
      - you seize on a detail that points quite the wrong way
    search examine, not target, not object body, not object place, not object water:
      - you learn nothing, and spoil the very part that might have told you
      - you learn nothing, and waste time that you needed on the wrong part
    search forage:
      - you bring back something that looks right and is not
      - you find nothing, and have gone a long way for it
    search look:
      - you find nothing, and disturb things so much that a second search will be harder
      - you find what looks like just the thing, and only learn otherwise when you rely on it
    search look, not alone:
      - you find nothing, and the search has been anything but discreet
      - you find nothing, and leave plain signs that you were looking => clock Your Search Is Discovered
    search look, not object container, not object body, not object document, not object device:
      - you find nothing, and lose something of your own in the process
    search recall:
      - you remember it clearly, and wrongly
      - you confuse it with something quite different, and act on that
      - nothing comes, and the harder you try, the less sure you are of the rest
      - you get two things mixed up, and cannot now tell them apart
    search study:
      - you get it wrong, and will not find out until you act on it
      - you get nowhere, and are so deep in it that you let something urgent go by
    search study, object document:
      - you fasten on a detail that sends you quite the wrong way
      - you get nowhere, and have lost time that you needed
      - the part that you most need is the very part that you cannot make out
      - you misread one key part, and everything after it comes out wrong
    search track:
      - the trail doubles back, and brings you to where you began
      - you spoil the only clear sign that there was
      - you lose a lot of time, and the trail is now quite cold
    search watch:
      - you read it wrongly, and feel sure that you are right
      - your attention drifts, and the moment that mattered goes by
    search:
      - you get nothing, and use up the time in which you could have tried elsewhere
      - you get nothing, and miss something else that needed your attention
    search, not search recall:
      - you miss what is right in front of you, and will not think to look again
    search, not search forage:
      - you come to the wrong conclusion, and feel certain of it
      - you chase a false lead until the true one has gone cold
      - you get nowhere, and it will be harder to find out now
    search, company, not search forage:
      - you get nowhere, and it is plain what you were hoping to find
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
      - "you have to scramble back, and that way across is now worse than before => condition Scene: Bad Crossing"
    move drive:
      - "you lose control altogether => condition Scene: Out of Control"
      - you overdo it, and lose all your speed and position
      - you lose your line, and are heading straight into trouble
      - the jolt throws everything loose about, and something that you need is broken
    move drive, light:
      - you bump into something, and will have some explaining to do
    move flee:
      - you do not get clear, and now have less room than ever
      - you lose your way in the rush, and end up nearer the danger than you began
    move flee, not line aboard:
      - you stumble, and lose what lead you had
    move force, not line cutting, not object place:
      - it goes the wrong way, and does damage that you did not want
    move force, object door or object container:
      - it holds, and the shock jars you to the teeth
      - the only part that you could get a grip on breaks off
    move force:
      - you botch it, and a second try will be much harder
      - it fails, and with far more noise than you wanted
    move force, line cutting:
      - what you are working with gives out, with the job not half done
    move jump:
      - you fall hard, and your belongings scatter
    move jump, light:
      - you land in a heap, in the messiest spot that there is
    move ride:
      - you come off, and your mount carries on without you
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
      - you fail, and end up worse placed than when you started
      - you botch it, and the only easy way of doing it is gone
      - you get nowhere, and lose time that you could not spare
    move, not line aboard:
      - you fail, and something that you carry is damaged
    alone, not talk, not fight, move or make or endure:
      - it goes badly wrong, and you must get out of it by yourself
    move, not move drive, light, not line aboard:
      - it goes wrong, and you end up in an undignified tangle
    make build:
      - it looks sound, and will fail when it is first relied on
      - you break the one piece that you cannot replace
      - it comes apart just as you finish, and all the work is wasted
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
      - it locks you out, and records the attempt => clock The Trace Finds You
      - it seems to let you in, and then throws you out, with the time all wasted
      - you jam it so thoroughly that not even the proper way will work now
    make light, about fire:
      - "the wrong thing catches, and the flames spread => condition Scene: Spreading Fire"
    make light:
      - it flares once and dies, and will be harder to light now
    make light, line hearth:
      - "you get nothing but choking smoke => condition Scene: Thick Smoke"
      - you spoil the only good fuel that there was
    make repair:
      - you botch it, and spoil what you were mending it with
      - it gives way under your hands, and the damage is now twice the size
      - you use up all the time that you had, and it is worse than when you began
    make repair, object device or object vehicle:
      - a small, vital piece drops out of sight
    make sabotage:
      - you think that it is done, and find out otherwise at the worst moment
    make sabotage, not line disarming:
      - it goes wrong, and the harm falls where you did not want it
    make or cast:
      - it seems to have worked, right up until you depend on it
    make:
      - it goes wrong at the last step, and all the work before it is wasted
      - it goes wrong, and you are further back than when you began
      - you botch it, and spoil a part that was fine before
      - it fails, and uses up what you needed for a second try
      - you botch it so thoroughly that it must be undone before anything else can be tried
    make, light:
      - it goes wrong so thoroughly that putting it right will take longer than the job
    make, not make sabotage, not make hack:
      - it fails, and you damage what you were working with
    make, not make hack, not make forge:
      - "it goes wrong all at once, and leaves a mess => condition Scene: Telltale Mess"
    make repair or make build or make sabotage, object device or object vehicle:
      - it fails, and something that was sound before is now bent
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
      - you get no good of it, and the time is gone
    tend:
      - it does more harm than good
      - it does no good, and uses up time that was needed
      - it goes wrong, and a second try will be harder
    tend, not tend comfort:
      - it seems to help for a moment, and then things are worse than before
      - it does no good, and you see that the trouble goes deeper than you thought
    tend, light:
      - you fuss so much that it does more harm than good
    endure body, not light:
      - you black out, and come round with no idea how long it has been
      - your body cannot take much more of this => clock Your Strength Gives Out
    endure:
      - it is too much for you, and there is no hiding it
    endure, not endure nerve:
      - it is too much for you, and for a moment you can do nothing at all
    endure, light:
      - you give in, and will be cross with yourself all day
      - it is too much for you, and the chance goes by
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
      - "it fails, and leaves things more open than before => condition Scene: Unprotected"
    cast:
      - you draw the notice of something that you did not call => clock Something Uncalled Draws Near
      - "it goes astray, and things nearby begin to behave wrongly => condition Scene: Wild Magic"
      - it seems to have worked, and has not
      - it fails, and the shock of it goes right through you
    cast, not light:
      - it fails, and leaves a blank in your mind where the last few moments were
    cast, not cast pray:
      - it gets away from you, and will be harder to call on next time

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
    - it works, but meanwhile "<@clock>" comes a step closer => tick <@clock>
    - you manage it, but it does nothing to hold off "<@clock>", which draws nearer => tick <@clock>
    - while you are busy with it, "<@clock>" moves on a step => tick <@clock>
    - it works, but sets you back a step on "<@goal>" => untick <@goal>
    - it takes effort that you needed for "<@goal>" => untick <@goal>
    - it works, but you will have to go carefully with <@gear> after this
    - it works, but you have asked as much of <@gear> as you safely can
    - 'you lean so hard on "<@aspect>" that it will be less help next time => condition <@pc>: Overstretched'
    - you manage it despite "<@trouble>", which will be harder to ignore next time
    - you push through "<@condition>", and will pay for that later
    - you manage it, but "<@scene-aspect>" makes it far harder than it should be
    - "it works, but takes longer than it should, and you are late for the next step => condition <@pc>: Behind Time"
    - "it works, but you get one detail wrong, and it may catch you out later => condition <@pc>: A Loose End"
  when:
    not tend, not search recall, not talk, not search, not endure, move or fight or sneak or cast:
      - "it works, but <@ally> is uneasy about how close it was => condition <@ally>: Uneasy"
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
      - "you take the harm yourself instead => condition <@pc>: Wounded"
      - "<@foe> turns on you instead => condition <@foe>: Fixed on You"
      - "it works, but only while you stay exactly where you are => condition <@pc>: Rooted to the Spot"
      - "it works, but you are forced back into a corner => condition <@pc>: Cornered"
      - "you have to turn your back on the danger to do it => condition <@pc>: Wide Open"
    fight shoot:
      - "you hit, and <@target> now knows exactly where you are => condition <@pc>: Position Known"
      - "you hit, but have to hold still to aim, and are an easy mark meanwhile => condition <@pc>: Easy Mark"
      - "the hit makes you the only thing <@target> cares about => condition <@target>: Fixed on You"
      - "you have to come right out into the open to get the angle => condition <@pc>: Exposed"
      - "you are so fixed on your aim that you lose track of your flank => condition <@pc>: Open Flank"
    fight shoot, not target machine:
      - "<@target> takes the hit, and is not stopped by it => condition <@target>: Still Dangerous"
    fight shoot, not target machine, not line thrown:
      - "<@target> is hit, and gets behind cover before you can shoot again => condition <@target>: In Cover"
    fight shoot, not line thrown:
      - "you hit, but are down to your last shot => condition <@pc>: One Shot Left"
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
      - it works, but <@target> now sees you as the chief threat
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
      - it works, but <@target> now has the measure of you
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
      - "you get by, but it takes so long that your nerves are in shreds => condition <@pc>: Jumpy"
    sneak disguise, not other:
      - "the disguise works from a few paces, and no nearer => condition <@pc>: Thin Disguise"
    sneak disguise, target person:
      - <@target> is fooled, but takes more interest in you than is safe
    sneak eavesdrop:
      - "you have to get so close to <@target> that you cannot leave unseen => condition <@pc>: Stuck in Cover"
      - you hear what you wanted, but <@target> may have heard you too
    sneak eavesdrop, not alone:
      - "you hear what you wanted, and then something that you wish you had not => condition <@pc>: Shaken"
    sneak hide, not target ally, not target friendly, not line stowing:
      - "<@target> does not find you, but stays close by => condition <@target>: Lingering"
      - <@target> misses you this time, and will be back => clock <@target.title> Comes Back to Look
      - <@target> goes by, and is now between you and where you need to be
    sneak hide, target person, not target ally, not target friendly, not line stowing:
      - <@target> does not find you, but has not given up => clock <@target.title> Searches Again
    sneak hide, not other, not line stowing:
      - "you get out of sight, but only by way of something filthy => condition <@pc>: Filthy"
    sneak hide, not light, not line stowing:
      - "you get out of sight, and gash your hand in the scramble => condition <@pc>: Cut Hand"
    sneak hide, object document or object weapon or object device or object food, line stowing:
      - you get <@object> out of sight, somewhere that will be awkward to reach again
      - you hide <@object>, and do some damage cramming things in
      - you hide <@object> well, but it will not stay hidden for more than a day
    sneak steal, not object place, not object container, not line stowing:
      - you get <@object>, but it will not be long before somebody notices => clock The Theft Is Noticed
      - you get <@object>, but will have trouble keeping that hidden
      - you get <@object>, but so clumsily that you do some damage
    sneak steal, target person, target here:
      - <@target> notices nothing now, but will put it together later => clock <@target.title> Works Out Who the Thief Was
    sneak steal, not line stowing:
      - "you get away with it, but what you took is awkward to keep hidden => condition <@pc>: Suspicious Bulge"
    sneak tail:
      - "you stay with <@target>, but no longer know the way back => condition <@pc>: Lost"
      - "<@target> does not spot you, but grows uneasy and speeds up => condition <@target>: Uneasy"
      - <@target> leads you further than you meant to go
      - you hang so far back that you miss what <@target> does on the way
      - "you keep up, but have to get so close that you may have been noticed => condition <@pc>: Half Noticed"
    sneak tail, not line aboard:
      - "your quarry goes a very long way round, and you arrive worn out => condition <@pc>: Footsore"
    sneak unlock:
      - you beat <@object>, but the marks are plain to see => clock The Forced Lock Is Noticed
      - you beat <@object>, but leave the works too bent to fasten again
      - you beat <@object>, with a crack that carries
      - you beat <@object>, but it takes so long that you will have only moments for the rest
      - you beat <@object>, but cannot be sure that you have set nothing off => clock The Tampering Is Noticed
      - "it gives suddenly, and catches your fingers => condition <@pc>: Pinched Fingers"
    sneak, not target ally, not target friendly:
      - "<@target> notices nothing yet, but is growing restless => condition <@target>: Restless"
      - <@target> will not be fooled that way again
    sneak, not sneak disguise:
      - "the strain of keeping quiet leaves you jumping at everything => condition <@pc>: Jumpy"
    talk ask, not target beast, not target machine:
      - <@target> answers, and wants an honest answer from you in return
      - <@target> tells you most of it, and plainly keeps one thing back
      - "<@target> answers, and is put out at being asked => condition <@target>: Upset"
      - <@target> tells you, and will want a favour for it => thread Repay the favour owed to <@target>
    talk ask, not target beast, not target machine, not target ally, not target friendly:
      - <@target> answers, and may well mention that you asked => clock Word Spreads That You Questioned <@target.title>
      - <@target> tells you, but only the least that will do
    talk ask, target person, not target ally, not target enemy:
      - "<@target> answers, and begins to wonder why you care => stance <@target>: wary"
    talk bargain, not target beast, not target machine:
      - <@target> takes the deal, and a small errand on top => thread Run the errand promised to <@target>
      - <@target> agrees, but wants some proof that you will keep your side
    talk bargain, not target beast, not target machine, line price:
      - <@target> agrees, but wants your side of it delivered first
      - "you get the deal, but it costs more than you meant to give => condition <@pc>: Overcommitted"
    talk bargain, target person, not target ally, not target enemy, line price:
      - "<@target> accepts, feels cheated, and will remember it => stance <@target>: wary"
    talk calm, not target beast, not target machine:
      - <@target> calms down, but only while you keep talking
      - <@target> quietens, once you make a promise that you will have to keep => thread Keep the promise that calmed <@target>
      - "<@target> settles, but stays watchful => condition <@target>: Watchful"
      - "<@target> stops, but one wrong word will start it all again => condition <@target>: On Edge"
      - "it takes all the patience that you had => condition <@pc>: Drained"
    talk charm, not target beast, not target machine:
      - <@target> is won over, and now wants to know all about you
      - "<@target> is won over, and reads more into it than you meant => condition <@target>: Expects More"
      - <@target> is won over, and will be hard to get away from
      - "it works, but you lay it on so thick that you will have to keep it up => condition <@pc>: Keeping Up an Act"
    talk command, not target beast, not target machine:
      - "<@target> obeys, and resents it => condition <@target>: Resentful"
      - <@target> does it, but not quite the way that you meant
      - <@target> does it, but leaves the last and hardest part to you
    talk command, not target beast, not target machine, not target ally, not target friendly:
      - <@target> obeys, but will not forget being ordered about
    talk command, target beast:
      - <@target> does it, but slowly, and only at the second telling
      - "<@target> does it, but is badly unsettled afterwards => condition <@target>: Skittish"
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
      - <@target> believes you, but the story will not bear much looking into => clock Your Lie to <@target.title> Spreads
      - "<@target> believes it, and you are not easy about that => condition <@pc>: Guilty Conscience"
      - <@target> accepts it, and acts on it in a way that you never intended
      - "<@target> believes you, but keeps a closer eye on you all the same => condition <@target>: Watchful"
      - <@target> is convinced, and keeps asking for details that you must now remember => thread Keep up the story told to <@target>
    talk perform, not target beast, not target machine:
      - "it goes well, and takes everything out of you => condition <@pc>: Drained"
      - <@target> is taken with it, but not quite in the way that you meant
    talk perform, not alone, not target beast, not target machine:
      - "it is a success, but you will be remembered for it, like it or not => condition <@pc>: Easily Recognised"
    talk persuade, not target beast, not target machine:
      - <@target> agrees, in return for a favour to be named later => thread Repay the favour owed to <@target>
      - <@target> comes round, but makes it clear that this is the last time
      - <@target> comes round, but will hold you to blame if it goes wrong
      - <@target> comes round, but may back out at the first sign of trouble
      - <@target> comes round, but only after a long struggle that costs you time
      - <@target> comes round, but only on the main point, and not the rest
      - <@target> comes round, once you have given away more than you meant to
      - <@target> agrees, but wants <@target-want>, and expects your help with that
    talk persuade, target person, not target ally, not target enemy:
      - "<@target> gives in, and resents being pushed => stance <@target>: wary"
    talk threaten, not target beast, not target machine:
      - <@target> gives in, and will look for a chance to get even => clock <@target.title> Gets Even
      - "<@target> gives way, but is so rattled as to be unpredictable => condition <@target>: Panicking"
      - <@target> gives you exactly what you demand, and not a scrap more
      - <@target> obeys only for as long as you are watching
      - "it works, and you do not like how easily it came to you => condition <@pc>: Uneasy Conscience"
    talk threaten, not target beast, not target machine, not target ally, not target friendly:
      - <@target> yields, but only until the odds change
      - <@target> backs down, but makes it plain that this is not the end of it
    talk threaten, target person, not target ally:
      - "<@target> does as you say, and hates you for it => stance <@target>: enemy"
    target person, not target ally, not target enemy, talk persuade or talk bargain or talk command or talk threaten, not line wordless:
      - "<@target> goes along with it, but trusts you a little less => stance <@target>: wary"
    talk, not target beast, not target machine, not target ally, not target friendly, not line wordless, not talk distract, not talk perform:
      - it works, but <@target> learns more about you than you meant to show
    talk, not target beast, not target machine, not target ally, not target friendly, not line wordless, not line familiar:
      - it works, but you cannot count on <@target> to keep it quiet
    talk, not target beast, not target machine, not line wordless:
      - it works, but leaves <@target> with questions that you would rather not answer
    talk, not target beast, not target machine, not line wordless, not talk ask, not talk perform, not talk distract:
      - it works, but <@target> will hold you to every word
    not target beast, not target machine, not target ally, talk ask or talk persuade or talk bargain, not line wordless:
      - <@target> will expect something in return before long => thread Repay the favour owed to <@target>
    not target beast, not target machine, talk persuade or talk bargain or talk command or talk threaten, not line wordless:
      - "<@target> goes along with it, but has no patience left for anything more => condition <@target>: Out of Patience"
      - <@target> goes along with it now, and will have second thoughts => clock <@target.title> Has Second Thoughts
    talk, target beast, not talk threaten, not talk distract:
      - <@target> responds, but stays tense, and will be hard to handle
      - <@target> responds, but only after a long, patient effort
      - <@target> responds, but only while you give it your whole attention
      - "<@target> responds, but any sudden noise will undo it => condition <@target>: Skittish"
    talk, target beast, not talk threaten, not talk distract, target here, not line remote:
      - "<@target> responds, but not before giving you one sharp knock => condition <@pc>: Bruised"
    talk, target beast, not talk threaten, not talk distract, not other:
      - <@target> responds this once, and may not a second time
    talk, target beast:
      - it works, but only just, and the least upset would undo it
      - it works, but takes so much patience that you lose time that you needed
      - it works, but only for as long as you keep your whole mind on it
    talk threaten or talk distract, target beast, target here, not line remote:
      - <@target> moves off, but not far, and keeps circling
    talk threaten or talk distract, target beast:
      - <@target> shies away with a din that carries
      - <@target> is turned aside this once, and will not be again
    talk, target machine:
      - <@target> complies, but only after a delay that you could have done without
      - <@target> takes you absolutely literally
      - <@target> complies, but keeps a record that could be read later => clock <@target.title>'s Record Is Read
      - <@target> goes along with it for a strictly limited time
      - <@target> complies, but only with the main part
      - "<@target> complies, but behaves erratically afterwards => condition <@target>: Erratic"
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - it gets through, but <@target> is slow to show it
      - it gets through, but <@target> needs time to take it in
      - it gets through, but <@target> has something to say in return that you will not enjoy
      - it gets through, but <@target> is still holding something back
    search examine:
      - you learn what you wanted about <@object>, and it is worse than you had feared
    search examine, not target, not object body, not object place, not object water:
      - you learn what you wanted, but leave your own marks on <@object>
      - "you learn what you wanted, but it takes all your attention => condition <@pc>: Absorbed"
      - you get your answer about <@object>, but must guess at one part of it
    search examine, not target, not object body, not object place, not object water, not object:
      - "you work it out, but it leaves you uneasy => condition <@pc>: Uneasy"
    search forage:
      - "you get it, but are tired and sore for your trouble => condition <@pc>: Sore"
    search look, object container or object place or object vehicle:
      - "you find what you want, but leave <@object> in a state that anybody would notice => condition Scene: Telltale Mess"
      - you find what you want, but only after going over <@object> twice
    search look, object place:
      - "you find it, but only after going over every part of <@object> => condition <@pc>: Weary"
    search look, not light, not object container, not object body, not object document, not object device:
      - "you find what you want, but it is awkward to reach, and you strain yourself => condition <@pc>: Sore"
    search recall:
      - "you remember, and it is not a comfortable thing to know => condition <@pc>: Shaken"
    search study, object document or object device:
      - "you get what you need from <@object>, and a splitting headache with it => condition <@pc>: Headache"
      - you get what you need from <@object>, but it takes three times as long as it should
    search study:
      - "it comes out right at last, but leaves you too tired to think straight => condition <@pc>: Muddled"
    search study, object document:
      - you make sense of <@object>, all but one part that may matter
    search track:
      - "you hold the trail, but it takes you far from any way that you know => condition <@pc>: Lost"
      - you stay on <@target>'s trail, and leave a plain one of your own
    search track, not other, not indoors:
      - "the trail leads through the worst going there is => condition <@pc>: Footsore"
    search watch:
      - "you get what you wanted, but have to show yourself more than you would like => condition <@pc>: Exposed"
      - you get what you wanted, but one part of it could be read two ways
      - "you pick it up, and it puts you on edge => condition <@pc>: Jumpy"
    search watch, target here:
      - you see what you need to, and <@target> sees you looking
    search:
      - "you get what you were after, but lose track of everything else meanwhile => condition <@pc>: Caught Off Guard"
    search examine or search study:
      - you learn most of what you wanted about <@object>, but not the part that you needed most
      - what you learn about <@object> makes your next step harder
    search, not search forage:
      - "you get there, but the effort leaves you tired and slow => condition <@pc>: Weary"
    move catch:
      - "you manage it, and it wrenches your arm => condition <@pc>: Wrenched Shoulder"
      - "you get to <@target> in time, and you both go down in a heap => condition <@pc>: Sprawling"
      - you get <@object>, but do some damage in your haste
      - "you have hold, but are now off balance yourself => condition <@pc>: Off Balance"
      - "you are just in time, and now have no hand free for anything else => condition <@pc>: Hands Full"
    move chase:
      - you catch <@target>, but have had to leave everything else to look after itself
      - you catch up with <@target>, but in a spot that is not of your choosing
    move chase, not line aboard:
      - "you catch up, too winded to speak => condition <@pc>: Winded"
      - "you get there in time, but so fast that you cannot stop, and go sprawling => condition <@pc>: Bruised"
    move climb:
      - "you make it, with arms too spent to do anything else for a while => condition <@pc>: Spent Arms"
      - "you make it, but only after hanging helpless for one long moment => condition <@pc>: Shaky"
      - "you slip, catch yourself, and finish with a badly banged knee => condition <@pc>: Banged Knee"
    move climb, not light:
      - "you make it, with your palms torn open => condition <@pc>: Torn Hands"
    move climb, not object door, not object device, not object weapon, object:
      - "you make it, but something gives way behind you, and there is no going back by <@object> => condition Scene: No Way Back"
      - "you make it, but scrape your shin raw on <@object> => condition <@pc>: Scraped Shin"
      - you make it, but knock something loose that lands with a crash
    move cross:
      - you get across <@object>, but far more slowly than you wanted
      - "you stumble near the end, and arrive with a wrenched knee => condition <@pc>: Wrenched Knee"
      - "you get across, but are in plain view the whole way => condition <@pc>: Exposed"
      - "you reach the far side with your legs trembling => condition <@pc>: Shaky"
    move drive, object vehicle:
      - you manage it, but <@object> will show the strain from now on
    move flee:
      - "you make it, but <@ally> is badly shaken => condition <@ally>: Shaken"
    move flee, not line aboard:
      - "you get away, but lose your bearings in the rush => condition <@pc>: Disoriented"
      - "you get clear with your lungs on fire => condition <@pc>: Winded"
      - "you get away, and only then feel what you did to your ankle => condition <@pc>: Twisted Ankle"
    move flee, not target ally, not target friendly:
      - you shake off <@target> for now, but the hunt is not over => clock <@target.title> Picks Up Your Trail
      - you are away, but <@target> saw which way you went
    move force, not object place, line heavy or object door:
      - you manage it, but it takes everything that you have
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
      - "you get there, but the water has taken all your strength => condition <@pc>: Spent"
      - "you make it, coughing up water => condition <@pc>: Waterlogged"
    move swim, not light:
      - "you gash your leg on something under the surface => condition <@pc>: Gashed Leg"
    move travel:
      - "you arrive worn out => condition <@pc>: Weary"
      - "you get there, but it has been much harder going than you allowed for => condition <@pc>: Travel-Worn"
    not tend, not search, move or fight or sneak:
      - "it only just comes off, and the scare leaves you unsteady for the next thing => condition <@pc>: Rattled"
    move or fight, not make:
      - "it works, but the closeness of it leaves <@ally> shaken => condition <@ally>: Shaken"
    move or fight or make or cast or endure:
      - "it works, but leaves you so drained that you must pause, or risk a slip at the next step => condition <@pc>: Weary"
    move:
      - "it is a near thing, and your hands will not stop shaking => condition <@pc>: Shaky"
    move, not move drive, not move ride, not line aboard:
      - "you manage it, and pull a muscle => condition <@pc>: Pulled Muscle"
      - "you do it, and have no breath left => condition <@pc>: Winded"
      - "you finish off balance, and unready for what comes next => condition <@pc>: Off Balance"
    move, not move drive, not move ride, not line aboard, move climb or move jump or move cross or move squeeze or move flee or move chase or move force:
      - "you manage it, and collect a bruise or two => condition <@pc>: Bruised"
    make build:
      - it is done, but will not stand much use
      - "it is done, and takes every scrap of material that you had => condition <@pc>: Out of Materials"
      - "you finish it, with your hands sore from the work => condition <@pc>: Sore Hands"
    make cook:
      - you get <@object> right, and use up the last of a key ingredient
      - "it is just right, but you are worn out by the end => condition <@pc>: Weary"
      - you get <@object> right, but only at the second try
    make forge:
      - "you get it right, but only after so many tries that you are sick of the sight of it => condition <@pc>: Weary"
    make forge, line fake:
      - your work on <@object> will pass a glance, but not a close study
    make hack:
      - you beat <@object>, but it will not go unnoticed for long
    make hack, object device:
      - "it works, but you cannot be sure what you have let in => condition <@pc>: Possibly Compromised"
    make light:
      - "it lights, with the last of your means of lighting it => condition <@pc>: Nothing to Light a Fire With"
      - "it flares up, and takes the hair off your hand => condition <@pc>: Singed"
    make repair:
      - your work on <@object> will hold for now, but not for long => clock Your Makeshift Repair Fails
      - you finish the job on <@object>, but it takes more than you meant to use
    make repair, object device or object vehicle:
      - you get <@object> working, but only if treated gently
      - you finish with <@object>, but find a second fault that will have to wait
      - "the job uses up the last of your spares => condition <@pc>: Out of Spares"
    make repair, not light, object:
      - "the job is done, but you slice your thumb on the last step => condition <@pc>: Cut Thumb"
    make sabotage:
      - "it is done, and it catches your fingers as you finish => condition <@pc>: Injured Fingers"
    make sabotage, not line disarming:
      - you deal with <@object>, but your handiwork is plain to see => clock Your Tampering Is Found
    make, not make hack, not make forge:
      - "you hurt your hand on the last step => condition <@pc>: Sore Hand"
      - it is done, but roughly, and will need watching
    make repair or make build, object:
      - your work on <@object> holds, but shows up a second weak spot
    make sabotage or make hack, object:
      - it works, but anybody who checks <@object> will see that there has been meddling
    make:
      - "you get it done, but the strain of getting it right leaves you slow afterwards => condition <@pc>: Drained"
    tend comfort, line distress:
      - "<@target> feels better, and does not want you to leave => condition <@target>: Clinging"
      - "you lift the weight, and end up carrying some of it => condition <@pc>: Heavy-Hearted"
    tend comfort, target person, line distress:
      - <@target> is comforted, by a promise that you may not be able to keep => thread Keep the promise that comforted <@target>
      - <@target> rallies, once you have shared a sorrow of your own
      - <@target> feels better, and is embarrassed to have been seen like that
    tend heal:
      - "<@target> is better for it, but must take things gently for a while => condition <@target>: Needs Rest"
      - "the treatment works, but uses up most of what you had for it => condition <@pc>: Short of Remedies"
      - "the work leaves you grey with tiredness => condition <@pc>: Drained"
      - <@target> is better, but will need your help for some time
      - "<@target> improves, but will be slow for some time => condition <@target>: Slowed"
      - you help <@target>, but it takes longer than you could spare
    tend heal, target here, not line remote:
      - it helps <@target>, but it is hard going for you both
      - <@target> will do for now, but needs proper care soon => clock <@target.title> Needs Proper Care
      - "it helps <@target>, but your own hands are shaking by the end => condition <@pc>: Shaky"
    tend rest:
      - "you get your rest, and rise very stiff => condition <@pc>: Stiff"
      - "you feel better, but not as much as you needed to => condition <@pc>: Still Tired"
      - "you rest, but uneasily => condition <@pc>: Uneasy"
    tend:
      - "it helps, but takes your mind off everything else => condition <@pc>: Off Guard"
    tend, not tend comfort:
      - "<@target> is better for it, and you are worn out => condition <@pc>: Drained"
    endure body:
      - "you bear it, and are weak as water afterwards => condition <@pc>: Weak"
      - "you come through, but are too unsteady for anything delicate => condition <@pc>: Clumsy Hands"
      - "you keep going, at half your usual pace => condition <@pc>: Slowed"
    endure hold:
      - "you hold, but it leaves you stiff and shaking => condition <@pc>: Spent"
    endure hold, not light:
      - "you hold, and feel something tear in your shoulder => condition <@pc>: Torn Shoulder"
    endure nerve:
      - "you hold firm, but it will come back to you later => condition <@pc>: Troubled"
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
      - it works, but leaves a faint mark on <@object>
    cast spell, not target ally, not target friendly:
      - the spell takes, and you feel an echo of all that it does to <@target>
    cast ward:
      - "it works, and draws steadily on your own strength => condition <@pc>: Drained"
      - "it works, but you must not leave its protection => condition <@pc>: Tied to the Spot"
    cast ward, not target ally, not target friendly:
      - "<@target> is held off, and will know you again => condition <@target>: Knows You"
    cast:
      - "it works, and takes more out of you than you expected => condition <@pc>: Drained"
      - "it works, but leaves a mark on you that will be slow to fade => condition <@pc>: Uncanny Mark"
      - "it works, and all the warmth goes out of you => condition <@pc>: Chilled"
      - it works, and leaves a thread of connection between you and <@target>
    cast, not light:
      - "it works, and your nose begins to bleed => condition <@pc>: Nosebleed"
      - "it works, and your ears ring afterwards => condition <@pc>: Ringing Ears"
    cast, not other:
      - "the power will be harder to reach next time => condition <@pc>: Power Runs Thin"
    other:
      - "<@actor> manages it, but it takes a lot of effort => condition <@actor>: Weary"
      - <@actor> manages it, but takes so long that the next step must be rushed
      - <@actor> gets it done, but only just, and is shaken by how close it was
      - <@actor> manages it, but not cleanly, and it leaves a loose end
      - <@actor> manages it, with more fuss than was wanted
      - <@actor> manages it, but is left badly placed for what comes next
      - <@actor> manages it, but goes further than was wanted
      - <@actor> gets the main part done, and has to leave the rest
    other, make repair or make sabotage or make hack:
      - <@actor> leaves plain signs of the work on <@object>
    other, target here, fight or talk:
      - <@target> will remember what <@actor> did
    other, fight:
      - "<@actor> takes a hit in return => condition <@actor>: Bruised"
    other, talk, not target beast:
      - <@actor> gets through, but gives away more than was wise
    other, sneak:
      - <@actor> leaves a trace that will be found
    other, search:
      - <@actor> gets only part of the answer, though it is the main part
    other, move, not move drive, not move ride, not line aboard:
      - "<@actor> manages it, but is slowed by the effort => condition <@actor>: Slowed"
    other, make:
      - <@actor>'s work will hold only with gentle use

lining-in-play:
  rows:
    - it fails, but "<@clock>" is held up too => untick <@clock>
    - you find that "<@clock>" is not as far along as you feared => untick <@clock>
    - it fails, but you get a clearer idea of how things stand with "<@clock>"
    - what you learn by failing brings "<@goal>" a step nearer => tick <@goal>
    - it fails, but you see a short cut towards "<@goal>" => tick <@goal>
    - you think of a better way to use <@gear>
    - it fails, but "<@aspect>" keeps it from costing you anything
    - you see how "<@trouble>" got in your way, and can allow for it
    - you find a way to work round "<@condition>"
    - you get the measure of "<@scene-aspect>", and can plan round it
    - "it fails, but so quickly that there is still time to try one other thing => condition <@pc>: Another Chance"
    - "it fails, but you can tell just what was in the way, and it is something that can be got round => condition <@pc>: Knows the Snag"
    - "it fails, but weakens whatever was stopping you, so the next try will be easier => condition <@pc>: Better Placed"
  when:
    not talk, not tend, not search recall:
      - "it fails, but could have gone far worse, and you know now what to avoid => condition <@pc>: Forewarned"
    not talk, not tend, not endure:
      - it fails, but <@ally> has an idea of what went wrong
    fight defend, not target ally, not target friendly:
      - "<@target> gets through, but is now well within your reach => condition <@target>: Wide Open"
      - "<@target> hits you and is thrown off balance by it => condition <@target>: Off Balance"
      - "you take the hit, and see the sign that <@target> gives just before attacking => condition <@target>: Predictable"
      - the hit knocks you well clear of <@target>
      - "that attack took more than <@target> can spend again soon => condition <@target>: Tiring"
    fight defend:
      - "the hit knocks you out of the way of the next one => condition <@pc>: Out of Reach"
      - "the pain clears your head => condition <@pc>: Wide Awake"
    fight grapple:
      - "<@target> tears free and goes sprawling => condition <@target>: Sprawling"
      - "you lose your grip, but have felt which side is the weaker => condition <@target>: Weak Spot Found"
      - "you are thrown off and roll clear, out of reach => condition <@pc>: Out of Reach"
    fight grapple, not target machine:
      - "breaking your hold takes a lot out of <@target> => condition <@target>: Tiring"
    fight grapple, target person:
      - <@target> twists away, but is thrown off balance doing it
    fight protect:
      - "you arrive too late for this blow and in good time for the next => condition <@pc>: Holding the Line"
      - "<@foe> gets past you, and leaves a flank open to do it => condition <@foe>: Wide Open"
      - "<@foe> has to slow down to get round you => condition <@foe>: Slowed"
    fight shoot:
      - "the near miss makes <@target> flinch and check => condition <@target>: Checked"
      - "the miss shows you which way <@target> dodges => condition <@target>: Predictable"
      - <@target> breaks off in the middle of a move to avoid it
    fight shoot, not line thrown:
      - "<@target> swerves from the shot and loses ground by it => condition <@target>: Driven Back"
      - "you miss, but <@target> has to break off to avoid it => condition <@target>: Checked"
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
      - it fails, but you see where <@target> is weakest
    fight, not fight protect:
      - "you spot a flaw in how <@target> fights => condition <@target>: Predictable"
      - "getting the better of you costs <@target> real effort => condition <@target>: Tiring"
      - "it fails, but <@target> moves aside in the doing, and leaves you room to get clear => condition Scene: Clear Way Out"
      - "<@target> ends up on worse footing than you => condition <@target>: Bad Footing"
      - "you come off worse, but break away before it can be followed up => condition <@pc>: Out of Reach"
      - "you lose the exchange but end up with your back protected => condition <@pc>: Back Protected"
      - "the shock sharpens you => condition <@pc>: Wide Awake"
    fight, not fight protect, target person:
      - "<@target> decides that you are no threat, and gets careless => condition <@target>: Overconfident"
    fight, not fight protect, target beast:
      - you come off worse, but <@target> does not press home the advantage
    fight, not fight protect, target machine:
      - "<@target> pauses after each move, always for the same time => condition <@target>: Predictable"
    sneak creep, not target ally, not target friendly:
      - "<@target> hears something, but looks in the wrong place => condition <@target>: Looking the Wrong Way"
      - "<@target> notices you, and is too startled to act at once => condition <@target>: Startled"
      - you cannot get by <@target>, but you back off unseen
      - <@target> is alerted, but has not placed you yet
    sneak creep, target person, not target ally, not target friendly:
      - <@target> spots you, but has not yet worked out what you are up to
    sneak disguise, target person:
      - <@target> sees through it, but is in no hurry to act
      - <@target> turns you away without raising any alarm
    sneak eavesdrop:
      - you miss the words, but <@target>'s tone tells you the mood
      - you miss most of it, but <@target> has no idea that you were listening
    sneak hide, not target ally, not target friendly, not line stowing:
      - you see <@target> coming in time to give it up and move
      - <@target> spots you, but cannot easily get at you
      - "<@target> has to come round the long way, which gives you a start => condition <@pc>: Head Start"
    sneak hide, target person, not target ally, not target friendly, not line stowing:
      - <@target> notices, but is slow to do anything about it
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
      - you lose <@target>, but there are few places to go in that direction
      - <@target> slips away, never knowing that you were there
      - <@target> gets away, leaving a trace that you could follow later
    sneak tail, target person:
      - <@target> gives you the slip, but you have learned something of the route
    sneak unlock:
      - you cannot beat <@object>, but can tell exactly what would
      - you cannot beat <@object>, but leave no sign of trying
      - you cannot beat <@object>, but you find where the weak point is
      - you have to stop, but have set nothing off
      - you fail, but have the feel of <@object> now, and a second try will be quicker
    sneak, not target ally, not target friendly:
      - <@target> is uneasy, but has no idea that it was you
      - you learn how much <@target> can see and hear, and where the limit is
    talk ask, not target beast, not target machine:
      - <@target> does not give you the answer, but gives you an idea of where to find it
      - <@target> gives no real answer, but reacts to one word in particular
      - <@target> dodges the question, and lets slip something else of use
      - <@target> does not tell you now, but leaves the way open to ask again
    talk ask, not target beast, not target machine, not target ally, not target friendly:
      - <@target> will not say, but is plainly tempted to
      - <@target> will not say, but you can tell that the question has struck home
      - <@target> gives you nothing, but clearly knows more than that
    talk bargain, not target beast, not target machine:
      - <@target> turns it down, and names the one thing that would be accepted
      - <@target> says no for now, but will think it over
    talk bargain, not target beast, not target machine, line price:
      - <@target> will not deal, but lets slip what matters more than the price
      - <@target> offers a lesser deal, on fair terms
    talk calm, not target beast, not target machine:
      - <@target> is still upset, but is at least listening
      - <@target> will not settle, but you can see now what is really behind it
      - <@target> will not be soothed, but is running out of steam
      - <@target> cannot settle, but does nothing rash just yet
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
      - <@target> does not do it, but does not get in your way either
    talk command, target beast, target here, not line remote:
      - <@target> does not manage it, but comes to no harm
    talk command, target beast:
      - <@target> makes a start before losing the thread, and could be asked again
    talk distract, not target beast, not target machine:
      - <@target> is not diverted, but takes you for a mere nuisance
      - <@target> is not drawn, but does not guess what it was for
      - <@target> is not taken in, but has lost a few moments over it
      - <@target> is put off for only a moment, which is enough for one small move
    talk lie, not target beast, not target machine:
      - <@target> does not believe you, but lets it go for now
      - <@target> sees through it, and guesses quite the wrong reason
      - <@target> thinks that you are mistaken rather than lying
      - <@target> does not believe you, and in saying why, gives away something that you did not know
      - <@target> offers you one chance to start again with the truth
      - <@target> doubts you, but cannot prove a thing
    talk lie, not target beast, not target machine, not target ally, not target friendly:
      - <@target> is not convinced, but is not sure enough to call you on it
    talk perform, not target beast, not target machine:
      - <@target> is unmoved, but lets you finish, and is still listening
    talk persuade, not target beast, not target machine:
      - <@target> refuses, but tells you what would make the difference
      - <@target> is not persuaded, but is still listening
      - <@target> will not go that far, but might meet you partway
      - <@target> is not persuaded, but does not hold the attempt against you
      - "<@target> is not convinced yet, but a doubt has been planted => condition <@target>: Having Doubts"
      - <@target> is not persuaded, and lets slip the real reason
    talk persuade, not target beast, not target machine, not target ally, not target friendly:
      - <@target> is not moved, but takes it no further
    talk persuade, target person, not target ally, not target enemy:
      - "<@target> is not persuaded, but thinks the better of you for trying => stance <@target>: friendly"
    talk threaten, not target beast, not target machine:
      - <@target> does not budge, but respects your nerve
      - <@target> will not be pushed, but might be bargained with
      - "<@target> holds out, badly shaken => condition <@target>: Shaken"
      - <@target> shrugs it off, and does nothing about it for now
      - "you are written off as all talk, which may be of use => condition <@pc>: Underestimated"
    talk threaten, not target beast, not target machine, not target ally, not target friendly:
      - <@target> stands firm, but it is costing an effort
      - <@target> does not give way, but in answering lets slip something of use
    talk threaten, not target beast, not target machine, not line remote, target here:
      - <@target> holds out, but you can see which part of it struck home
    target here, target person, talk charm or talk lie or talk persuade:
      - <@target> is not won over, but takes it in good part, and you may try another tack
    not target beast, not target machine, talk ask or talk persuade or talk bargain, not line wordless:
      - <@target> will not be moved just now, but has not shut the door on it
      - <@target> gives you nothing, but hesitates first, and might yield to a second try
      - <@target> brushes you off, and in doing so lets slip something of use
      - <@target> will not oblige, but is at least straight with you about it
    talk, not target beast, not target machine, not line wordless:
      - it does not work, but you can tell that <@target> is less sure than before
      - you get nowhere, but learn that <@target> wants <@target-want>
    talk lie or talk threaten or talk distract, not target beast, not target machine, not target ally, not target friendly:
      - "it does not work, but <@target> now underrates you => condition <@target>: Off Guard"
    not target beast, not target machine, talk persuade or talk bargain or talk command or talk threaten, not line wordless:
      - <@target> is not moved by that, but you can guess what would do it
    talk, target beast, not talk threaten, not talk distract:
      - <@target> does not respond, but you see what the trouble is
      - <@target> balks, but is no worse than before
      - <@target> does not respond yet, but is starting to listen
    talk, target beast:
      - it does not work, but you see what is causing the trouble
      - it does not work yet, but things get no worse, and patience may do it
      - it has little effect, but you see that a slower, quieter approach would
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly, not talk calm:
      - <@target> does not understand, but shows no ill will
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly:
      - <@target> is not won over yet, but is less wary than before
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly, not talk command, not target known, target here, not line remote:
      - <@target> backs off a little, leaving you room to pass
    talk threaten or talk distract, target beast, target here, not line remote:
      - <@target> stays put, but comes no closer
    talk threaten or talk distract, target beast:
      - <@target> does not budge, but is less sure of you now
      - <@target> hesitates long enough for you to back away
    talk, target machine, not talk distract, not talk lie:
      - <@target> refuses, and gives away exactly whose authority it would accept
    talk, target machine:
      - <@target> refuses, but states the reason, which gives you something to work on
      - <@target> rejects the attempt without counting you a threat
      - <@target> stalls over your words for several useful seconds
      - you find the edge of <@target>'s rules, and a gap just beside it
    talk, target machine, not talk lie, not talk threaten:
      - <@target> refuses, but offers the nearest thing that it is allowed to do
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - <@target> does not respond now, but it has gone in, and may tell later
      - <@target> does not take it as you hoped, but does not hold it against you
      - <@target> does not give an inch, but has at least heard you out
      - <@target> is not ready to accept it, but you can see that it has gone in
    search examine:
      - you can at least rule out your first guess about <@object>
    search examine, not target, not object body, not object place, not object water:
      - you learn little, except that there is more to <@object> than shows
    search examine, not target, not object body:
      - you cannot make it out, but one odd thing about <@object> sticks in your mind
      - "you learn nothing certain, but know now what to look for => condition <@pc>: Knows What to Look For"
    search examine, not object place:
      - you can make nothing of <@object> yet, but can tell what you would need to know
    search forage:
      - "you find none, but come on something else that may be of use => gear <@pc>: Useful Oddment"
      - "you come back empty-handed, knowing the area much better => condition <@pc>: Knows the Area"
    search look, object container or object place or object vehicle:
      - you find nothing, and can rule out <@object> for good
      - you do not find it, but there is one part of <@object> that you have yet to try
    search look, not object container, not object body, not object document, not object device, indoors:
      - "you do not find it, but turn up something small that may be of use => gear <@pc>: Useful Oddment"
    search look, not object body, not object container, not object document, not object device:
      - "you do not find it, but know the place much better for looking => condition <@pc>: Knows the Ground"
    search study:
      - you get nowhere with <@object>, but can tell what you would need to know
      - "you have done the groundwork, and the next try will go faster => condition <@pc>: Groundwork Done"
    search study, object document:
      - you cannot make sense of <@object>, but one thing keeps recurring
      - you cannot make sense of <@object>, but one part is plainly different from the rest
    search track:
      - you lose <@target>, but have narrowed down where to look
    search watch:
      - you can make nothing of <@target>, but give nothing away yourself
      - "you pick up nothing definite, but something puts you on your guard => condition <@pc>: On Guard"
    search examine or search study:
      - you get nothing definite, but one part of <@object> does not match the rest
    search look or search track or search forage or move travel:
      - you get nowhere, but <@beast> seems to have noticed something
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
      - you slip, but stop yourself with nothing lost
    move climb, not object door, not line downward:
      - you do not make it, but get far enough to see what the rest would take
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
      - "you do not get away, but you gain a moment to get ready => condition <@pc>: Braced"
    move flee, not target ally, not target friendly:
      - "<@target> stays with you, but is tiring too => condition <@target>: Tiring"
      - you do not lose <@target>, but the gap is no smaller
      - <@target> stays with you, but is keeping a careful distance
    move force, not object place, line heavy or object door:
      - "you cannot budge <@object>, but you find the weak point => condition Scene: Weak Point Found"
    move force, not object place, line heavy or object door, object door or object container:
      - "you have loosened <@object>, and the next try will be easier => condition Scene: Loosened"
    move force, not object place, object door or object container:
      - it holds, but you stop before you do yourself any harm
    move force, not object place, object door:
      - you move <@object> a finger's width, enough to see past
    move jump:
      - "you pull up in time, and know now exactly what it will take => condition <@pc>: Got the Measure"
    move ride:
      - "you learn what your mount will not stand for => condition <@pc>: Knows Your Mount"
    move swim:
      - "you learn how the water moves, and when to go => condition <@pc>: Knows the Water"
    move travel:
      - "you lose the way for a time, but learn the lie of the land by it => condition <@pc>: Knows the Ground"
    move:
      - you do not manage it, but <@ally> has an idea of what to try instead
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
      - you cannot beat <@object> this way, but can tell where the weak point is
    make repair:
      - you cannot finish the job on <@object>, but you know exactly what you lack
      - it is not right yet, but your work on <@object> will stop things getting worse
    make repair, object device or object vehicle:
      - it is only half right, but you can coax a few minutes' use out of <@object>
      - you cannot mend <@object>, but most of the parts are still sound
      - you cannot mend <@object>, but you have narrowed down the fault
    make sabotage:
      - you cannot do it, but you leave <@object> looking untouched
      - you see exactly which part of <@object> you need to get at
    make sabotage, object device or object vehicle:
      - it does not work, but you have loosened something that may tell later
    make:
      - it fails, but <@ally> has an idea of why
    make repair or make sabotage or make hack, object:
      - "it fails, but you leave <@object> no worse, and know now which part to start on => condition <@pc>: Groundwork Done"
    tend comfort, line distress:
      - <@target> is no happier, but is glad that you stayed
      - <@target> will not be comforted, but is a little quieter
    tend comfort, target person, line distress:
      - <@target> is not ready for it, but does not push you away
    not target beast, not target machine, target person, tend comfort:
      - it does not help, but <@target> lets you see what is really wrong
    tend heal:
      - "you cannot cure <@target>, but you ease the pain => condition <@target>: Comfortable"
      - "<@target> is no better, but is getting no worse for now => condition <@target>: Stable"
      - it does not help, but you can tell now what <@target> really needs
      - it does not help, but <@target> is holding on better than you feared
    tend heal, target person:
      - <@target> is no better, but you have found where the real trouble is
    tend rest:
      - "you cannot settle, but it keeps you alert => condition <@pc>: Alert"
    tend, not tend comfort:
      - "<@target> is no better, but is calmer => condition <@target>: Calm"
    tend, not target beast, not target machine, not tend comfort:
      - <@target> is no better, but no worse for your trying
    endure nerve, not target ally, not target friendly, target here, target enemy:
      - "<@target> takes you for broken, and gets careless => condition <@target>: Overconfident"
    endure nerve:
      - you falter, but <@ally> is there to steady you
    endure:
      - "you know the warning signs now => condition <@pc>: Forewarned"
      - "you fail, and are angry enough to do better => condition <@pc>: Determined"
      - it is too much for you, but <@ally> is there to help
    endure, not target ally, not target friendly, target here, target enemy:
      - <@target> eases off, thinking you finished
    cast pray:
      - "no answer comes, but you rise calmer => condition <@pc>: Composed"
      - "you are given a warning instead => condition <@pc>: Forewarned"
    cast scry:
      - you cannot reach <@target>, but you get a faint sense of direction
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
      - it fails, but you feel what it is about <@object> that resists
    other:
      - <@actor> fails, but it is plain what was in the way
      - <@actor> stops just before it would have gone badly wrong
      - <@actor> fails, but comes to no harm by it
      - <@actor> gets partway, and that much is not lost
      - <@actor> fails, but buys a few moments by trying
      - <@actor> fails, but so narrowly that a little help would do it
      - "<@actor> fails, but is more determined than ever => condition <@actor>: Determined"
      - <@actor> fails, but loses nothing by the attempt
    other, target here:
      - <@actor> fails, but keeps <@target> occupied for a moment
    other, make repair or make hack or make sabotage:
      - <@actor> gets nowhere, but can tell which part of <@object> is the trouble
    other, fight:
      - <@actor> at least keeps <@target> busy
    other, talk, not target beast:
      - <@actor> gets nowhere, but finds out what the real objection is
    other, sneak:
      - <@actor> backs off without being noticed
    other, search, not search forage:
      - <@actor> can rule out the likeliest answer
    other, move, not move force, not move catch:
      - <@actor> does not manage it, but finds another way to try
    other, make repair:
      - <@actor> finds out which part is at fault

bonus-in-play:
  rows:
    - "it goes exactly as you pictured it, and sets up your next move perfectly => condition <@pc>: Well Placed"
    - it also sets back "<@clock>" => untick <@clock>
    - you win some breathing space from "<@clock>" => untick <@clock>
    - it works, and you get a clearer idea of how things stand with "<@clock>"
    - it carries you a long step towards "<@goal>" => tick <@goal>
    - a stubborn part of "<@goal>" gives way along with it => tick <@goal>
    - you get more of "<@goal>" done than you had planned => tick <@goal>
    - <@gear> proves just the thing, and makes it easy
    - 'you live up to "<@aspect>", and feel it => condition <@pc>: Confident'
    - for once, "<@trouble>" works in your favour
    - 'you shake off "<@condition>" in the doing => drop <@pc>: <@condition>'
    - you see how to turn "<@scene-aspect>" to your advantage again
    - <@ally> takes heart from it
    - "it works at once, and wins you a clear start on whatever comes next => condition <@pc>: A Step Ahead"
    - "you get it exactly right, and go into the next thing sure of yourself => condition <@pc>: Confident"
    - "it works so well that you win a little breathing space => condition <@pc>: Breathing Space"
  when:
    not fight:
      - "it goes well, and <@beast> catches your mood => condition <@beast>: Eager"
    fight defend, not target ally, not target friendly:
      - "<@target> overshoots and is left wide open => condition <@target>: Wide Open"
      - "<@target> misses so badly as to be thrown off balance => condition <@target>: Off Balance"
      - "you slip round to where <@target> cannot see you => condition <@pc>: Flanking"
      - "<@target> spends a great deal of strength on nothing => condition <@target>: Tiring"
      - "you have seen the best that <@target> can do, and will know it when it comes again => condition <@target>: Predictable"
      - "<@target> ends up with no room to try that again => condition <@target>: Cornered"
    fight defend:
      - "you come through untouched and perfectly placed to hit back => condition <@pc>: Ready to Counter"
      - "the same move takes you well out of reach => condition <@pc>: Out of Reach"
      - "you make it look easy, and feel your nerves settle => condition <@pc>: Steady"
    fight grapple:
      - "you pin <@target> so well that you have a hand to spare => condition <@target>: Pinned"
      - "you can steer <@target> wherever you like => condition <@target>: In Your Grip"
      - "you come out on top, with all your weight to use => condition <@pc>: On Top"
    fight grapple, not target machine:
      - "<@target> wears out fast, fighting your grip => condition <@target>: Exhausted"
    fight grapple, target person:
      - <@target> stops struggling, and has no fight left for now
    fight protect:
      - "you end up where nothing can get by without facing you => condition <@pc>: Holding the Line"
      - "the attack rebounds, and <@foe> staggers => condition <@foe>: Off Balance"
      - "<@foe> gives up on getting past you => condition <@foe>: Thwarted"
    fight shoot:
      - "you hit <@target> just where the protection is thinnest => condition <@target>: Weak Spot Found"
    fight shoot, not target machine:
      - "the hit knocks <@target> right off balance => condition <@target>: Off Balance"
      - "the hit stops <@target> dead in the middle of a move => condition <@target>: Staggered"
    fight shoot, not target machine, not line thrown:
      - "your shot leaves <@target> barely able to move => condition <@target>: Slowed"
    fight shoot, not line thrown:
      - "<@target> is hit, and dares not risk another => condition <@target>: Pinned Down"
      - "you have the next shot lined up before the first has landed => condition <@pc>: Shot Lined Up"
      - "you shoot and shift position in one movement => condition <@pc>: Good Firing Position"
    fight shoot, target machine, not line thrown:
      - "the shot takes out whatever <@target> sees with => condition <@target>: Blinded"
    fight shoot, target beast:
      - "<@target> recoils, and thinks twice about coming on => condition <@target>: Cowed"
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
      - "<@target> shrinks back, and is in no hurry to try you again => condition <@target>: Cowed"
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
      - "something in <@target> is knocked loose, baring a weak point => condition <@target>: Works Exposed"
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
      - "you carry it off so well that you are treated with more respect than you expected => condition <@pc>: Above Suspicion"
      - <@target> lets you by, and will not check you again
    sneak disguise, target person:
      - <@target> accepts you at once, and talks freely
    sneak disguise, not other:
      - "you carry it off so well that it would stand up to close questions => condition <@pc>: Convincing Disguise"
    sneak eavesdrop:
      - you hear more from <@target> than you had hoped for
    sneak eavesdrop, target person:
      - <@target> lets slip a second secret on top of the first
    sneak hide, not target ally, not target friendly, not line stowing:
      - <@target> passes by and carries on, well out of the way
      - "<@target> gives up on this spot and will not check it again => condition <@target>: Looking Elsewhere"
      - you get a long, close look at <@target>, and are not noticed
    sneak hide, target person, not target ally, not target friendly, not line stowing:
      - <@target> comes close, notices nothing, and relaxes
    sneak hide, not line stowing:
      - "you can keep an eye on everything while giving nothing away => condition <@pc>: Hidden Vantage"
    sneak hide, object document or object weapon or object device or object food, line stowing:
      - you can get at <@object> again in a moment, and nobody else could
      - you hide <@object> so well that even a thorough search would fail
      - you hide <@object> in a moment, and nothing looks disturbed
    sneak steal, not object place, not object container, not line stowing:
      - you get <@object>, and have time to cover up what you did
      - it will be a good while before anybody thinks to check on <@object>
      - you are so deft with <@object> that there is not a sound
    sneak steal, target person:
      - <@target> has no reason at all to suspect you
    sneak steal, target person, not line stowing:
      - <@target> notices nothing at all, and carries on as before
    sneak tail:
      - <@target> leads you right to the place, and never suspects a thing
      - <@target> does something on the way that tells you a good deal
      - you learn the route that <@target> takes, well enough to get there first next time
    sneak tail, target person:
      - you keep close enough to see everything that <@target> does on the way
    sneak unlock:
      - you beat <@object> without leaving a scratch
      - you beat <@object> in seconds, and have time in hand
      - it opens, and you set nothing off in doing it
      - "you have the knack now, and any other like it will be easier => condition <@pc>: Knack for These Locks"
    sneak unlock, not object device, not object document, not object container, not object vehicle:
      - you beat <@object> so neatly that everything could be put back as it was
      - you work <@object> so softly that nothing on the other side is disturbed
    sneak, not target ally, not target friendly:
      - "<@target> relaxes, sure that all is well => condition <@target>: Off Guard"
      - "<@target> is drawn to something else entirely => condition <@target>: Looking Elsewhere"
    sneak, not sneak disguise:
      - "your nerves settle, and every move comes quietly => condition <@pc>: Sure and Silent"
    sneak, crowd:
      - "the crowd closes round you like cover => condition <@pc>: Lost in the Crowd"
    talk ask, not target beast, not target machine:
      - <@target> answers, and adds something that you had not thought to ask
      - <@target> answers, and points you to where you could learn more
      - <@target> gives you an answer, and a way to check it
      - <@target> answers fully, and is ready for more questions
    talk ask, not target beast, not target machine, not line remote, target here:
      - <@target> tells you, and in more detail than you had hoped for
    talk ask, not target beast, not target machine, not target ally, not target friendly:
      - <@target> tells you, and adds a warning that you needed
    talk ask, target person, not target ally, not target enemy:
      - "<@target> holds nothing back, and thinks the better of you for asking => stance <@target>: friendly"
    talk bargain, not target beast, not target machine:
      - <@target> agrees, and throws in something extra
      - <@target> seals the deal with a useful piece of news
    talk bargain, not target beast, not target machine, line price:
      - <@target> settles on better terms than you were ready to take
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
      - <@target> is won over, and starts to confide in you
      - "it works, and you enjoy it as much as you seem to => condition <@pc>: In High Spirits"
    talk charm, not target beast, not target machine, not target ally, not target friendly:
      - <@target> is won over, and asks what else you need
    talk charm, not target beast, not target machine, not line remote, target here:
      - <@target> is won over, and makes no attempt to hide it
    talk command, not target beast, not target machine:
      - <@target> obeys at once, and does it better than you asked
      - "<@target> does it, and will look to you for orders from now on => condition <@target>: Following Your Lead"
      - <@target> jumps to it, and needs no second telling
      - "<@target> takes heart from being told what to do => condition <@target>: Steady"
      - "your next order will not be questioned either => condition <@pc>: In Command"
    talk command, target beast:
      - <@target> does it perfectly, and at the first word
    talk distract, not target beast, not target machine:
      - "<@target> is so taken up with it that everything else is forgotten => condition <@target>: Distracted"
      - <@target> will never connect the diversion with you
    talk distract, not target beast, not target machine, not line remote, target here:
      - <@target> is drawn right in, and will be for some time
      - <@target> is so taken up with it that you have a free hand
    talk lie, not target beast, not target machine:
      - <@target> believes you, and takes the story as settled fact
      - <@target> fills in the gaps in your story for you
      - <@target> believes you, and relaxes
      - <@target> believes it, and acts on it just as you hoped
      - "<@target> believes you so completely that it would take hard proof to shake it => condition <@target>: Taken In"
      - <@target> believes you, and in replying tells you something new
    talk lie, target person, not target ally, not target enemy:
      - "<@target> swallows it, and trusts you the more => stance <@target>: friendly"
    talk perform, target person, not target ally, not target enemy:
      - "<@target> is moved, and will do what you ask next => stance <@target>: friendly"
    talk perform, not target beast, not target machine:
      - "you carry it off so well that it has twice the effect that you hoped for => condition <@pc>: In High Spirits"
    talk perform, not alone, not target beast, not target machine, crowd:
      - "it goes so well that the goodwill will last => condition <@pc>: Well Liked"
    talk persuade, target person, not target ally, not target enemy:
      - "<@target> agrees, and offers more help than you asked for => stance <@target>: friendly"
    talk persuade, not target beast, not target machine:
      - <@target> comes round, and starts thinking how to make it work
      - <@target> agrees, and warns you of a snag that you had not seen
      - <@target> comes round at once, with no more argument
      - <@target> comes round, and admits the real reason for holding back
      - "<@target> comes round so fully that there will be no going back on it => condition <@target>: Committed"
    talk persuade, not target beast, not target machine, not target ally, not target friendly:
      - <@target> comes round, and will say so to anybody who asks
      - <@target> comes round, and tells you something that makes the next step easier
    talk threaten, not target beast, not target machine:
      - <@target> gives in, and blurts out more than you asked for
      - "<@target> will not dare cross you again => condition <@target>: Cowed"
      - "<@target> is too shaken to try anything => condition <@target>: Frightened"
      - "it works so well that your next threat will hardly need making => condition <@pc>: Feared"
    talk threaten, not target beast, not target machine, target here, not line remote:
      - <@target> backs down, and offers something extra to be rid of you
      - <@target> backs down at once, and keeps well clear of you
    talk threaten, not target beast, not target machine, not target ally, not target friendly:
      - <@target> caves in completely, and waits to be told what to do
      - <@target> gives in, and has no fight left
    talk, not talk threaten, not talk distract, target person, not target ally, not target enemy, not line wordless, not line familiar, not target friendly:
      - "<@target> takes a real liking to you => stance <@target>: friendly"
    talk, not target beast, not target machine, not talk perform, not talk distract, not line wordless:
      - <@target> responds better than you hoped, and lets slip something of use
      - it works, and <@target> is readier to listen to whatever you say next
    talk, not target beast, not target machine, not talk perform, not talk distract, not line wordless, not talk threaten, not talk command:
      - it works, and <@target> is more open with you than before
    talk, not target beast, not target machine, not line wordless:
      - it goes home, and <@target> needs no more urging
      - you learn that <@target> wants <@target-want>, and see how to use that
    talk, not target beast, not target machine, not line wordless, target, talk persuade or talk charm or talk lie or talk calm:
      - "you find just the right words, and it gives you confidence => condition <@pc>: Silver-Tongued"
    talk, not talk threaten, not talk distract, not target beast, not target machine, not target ally, not target friendly, not line wordless:
      - it works, and <@target> takes you more seriously from now on
      - it works so well that <@target> will be easier to deal with next time
    talk, not talk threaten, not target beast, not target machine, not line wordless:
      - "<@target> relaxes, and is open to one more request => condition <@target>: Receptive"
    talk, target beast, not talk threaten, not talk distract, not target ally, not target enemy:
      - "<@target> responds at once, and warms to you => stance <@target>: friendly"
    talk, target beast, not talk threaten, not talk distract, not talk calm:
      - <@target> responds at once, and stays alert for your next word
    talk, target beast, not talk threaten, not talk distract:
      - "<@target> responds at once, and is easy to handle afterwards => condition <@target>: Responsive"
      - <@target> responds so willingly that the next thing you ask will be easy
    talk, target beast:
      - it works at once, and the next thing that you ask will be easy
      - it works so well that it would take a real fright to undo it
      - it works quickly and quietly, and you lose no time
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly:
      - <@target> responds, and will trust you more readily next time
    talk, target beast, not talk threaten, not talk distract, not target ally, not target friendly, not talk command:
      - "<@target> settles completely, and lets you come as near as you like => condition <@target>: Calm"
    talk threaten or talk distract, target beast, target here, not line remote:
      - <@target> takes off, and does not look back
      - <@target> moves well away, and stays there
    talk threaten or talk distract, target beast:
      - "<@target> forgets about you altogether => condition <@target>: Distracted"
    talk, target machine, not target ally, not target enemy:
      - "<@target> complies, and files you as somebody to be trusted => stance <@target>: friendly"
    talk, target machine:
      - <@target> complies, and volunteers a warning that you had not asked for
      - "<@target> will accept your next request without checking => condition <@target>: Compliant"
      - <@target> goes along with it, and raises no query
      - you hit on the form of words that <@target> cannot refuse
      - <@target> complies, and shows you what else it can do for you
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - <@target> takes it better than you dared hope
      - <@target> takes it to heart, and will not forget it
    search examine:
      - you learn what you wanted about <@object>, and one thing more that you had not thought to ask
      - you learn enough about <@object> to see exactly what to do next
      - you learn all that <@object> can tell you, and quickly
    search examine, not target, not object body:
      - "you find one detail that puts the matter beyond doubt => condition <@pc>: Sure of the Facts"
    search examine, not object place, not target, not object body, not object water:
      - you notice something about <@object> that anybody else would have missed
    search examine, target person:
      - you also notice something about <@target> that you had missed until now
    search examine, object, not object body, not target, not object place, not object water:
      - you understand <@object> well enough to turn what you know to use
    search forage:
      - "you gather enough to last for days => gear <@pc>: Ample Supplies"
      - "you also come on something rare enough to trade => gear <@pc>: Rare Find"
    search look, object container or object place or object vehicle:
      - you search <@object> without leaving a sign that you did
      - you go over <@object> so thoroughly that you can be sure you have missed nothing
    search look, not object water:
      - "you find what you want, and have time to look it over properly => condition <@pc>: Time in Hand"
    search look, object place:
      - "you end up knowing every corner of the place => condition <@pc>: Knows the Layout"
    search look, indoors, not object body:
      - "you find what you want, and something else that somebody had tucked out of sight => gear <@pc>: Hidden Find"
    search recall:
      - you also remember a warning about <@object> that will save you trouble
    search study:
      - "you get to the bottom of it, and the next step follows plainly => condition <@pc>: Knows the Subject"
    search study, object document:
      - you make sense of <@object>, and see what lies between the lines as well
    search study, object document or object device:
      - you find something in <@object> that you were not expecting, and can use
      - you get through <@object> so fast that you have time to check it
      - what you get from <@object> points straight to the next step
    search track:
      - "the signs also tell you a good deal about what you are following => condition <@pc>: Knows the Quarry"
      - the signs show that <@target> is slowing
      - "you close in on <@target> without being noticed => condition <@pc>: Element of Surprise"
    search watch:
      - "you catch it early enough to decide what to do about it => condition <@pc>: Forewarned"
    search watch, not target ally:
      - "you can also tell what <@target> is about to do => condition <@target>: Predictable"
      - "you also get the measure of <@target>, and see what would work best => condition <@target>: Sized Up"
    search:
      - "your mind is sharp now, and small things stand out => condition <@pc>: Sharp-Eyed"
    search, not search recall:
      - "you get what you were after, and see the next difficulty in good time => condition <@pc>: Forewarned"
    search examine or search study, object:
      - you learn enough about <@object> to be sure of your ground
    move catch:
      - you get to <@target> in time, and have a firm hold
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
      - "you finish the climb well placed for your next move => condition <@pc>: Well Placed"
    move climb, not line downward:
      - "the climb gives you a clear view of what lies ahead => condition <@pc>: Good View"
    move cross:
      - "you find a safe line across <@object>, and could take it again => condition Scene: Safe Route"
      - you are across <@object> sooner than you expected
      - you get across <@object> so quickly that you have time to look about you
      - "you never put a foot wrong, and it steadies your nerve => condition <@pc>: Sure-Footed"
    move drive:
      - "you gain so much on the way that you have time in hand => condition <@pc>: Ahead of Time"
    move drive, object vehicle:
      - "you get the feel of <@object>, and can ask more from now on => condition <@pc>: Feel for the Controls"
    move flee, not target ally, not target friendly:
      - <@target> loses you completely, and heads the wrong way
      - <@target> gives up, and will not try again soon
    move flee, not target ally, not target friendly, not line aboard, not target machine:
      - "<@target> falls further behind with every stride => condition <@target>: Outpaced"
    move force, not object place, line heavy or object door:
      - you manage it in one smooth heave, and are ready at once for the next thing
    move force, not object place, line heavy or object door, object door or object container:
      - you manage <@object> so neatly that nothing else is damaged
    move force, not object place, object door or object container:
      - you shift <@object> at the first try, and further than you needed
    move force, object door or object container:
      - "it gives so readily that you have all your strength left => condition <@pc>: Fresh"
    move force, not other, object door or object container:
      - "it gives at once, and you are ready for whatever is beyond => condition <@pc>: Head Start"
    move force:
      - "it takes so little out of you that you can go straight on to the next thing => condition <@pc>: Head Start"
    move jump:
      - "you land well, and gain ground by it => condition <@pc>: Head Start"
      - "you come down in the best spot that there is => condition <@pc>: Better Ground"
    move ride:
      - "your mount finds a turn of speed that you did not know it had => condition <@pc>: Head Start"
      - "you ride so well that you arrive with time in hand => condition <@pc>: Ahead of Time"
    move squeeze:
      - you slip through in one quick movement, with nothing caught or torn
    move squeeze, not line bound:
      - "you come through well placed for your next move => condition <@pc>: Well Placed"
      - "you are through so fast that you have a moment in hand => condition <@pc>: Head Start"
    move travel:
      - "you arrive early, and fresh => condition <@pc>: Well Rested"
    move:
      - "you do it in half the time, and are ahead of events => condition <@pc>: Head Start"
      - "you finish in the best possible spot for whatever comes next => condition <@pc>: Better Ground"
    move, not move force, not move catch, not move drive, not move ride:
      - you manage it so well that <@ally> takes heart
    move, not move drive, not move ride, not line aboard:
      - "your body does just what you ask, and your confidence rises => condition <@pc>: Confident"
    make build:
      - it comes out sturdier than you had planned
      - "you finish with materials left over => gear <@pc>: Spare Materials"
      - it comes together at the first try, with nothing to redo
      - "it goes together so easily that you are fresh for the next job => condition <@pc>: Fresh"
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
      - "you beat <@object>, and could get in again much faster => condition <@pc>: Back Door"
      - you beat <@object> without leaving a trace in any log
      - "you get higher access than you were after => condition <@pc>: Full Access"
      - "you also turn up something in there that you were not looking for, and can use => condition <@pc>: Inside Knowledge"
    make light, line hearth:
      - "you have fuel left over for another time => gear <@pc>: Spare Fuel"
      - "the warmth puts heart into you => condition <@pc>: Warmed Through"
    make repair:
      - your work on <@object> is better than you had hoped to manage
      - you also find what was behind the trouble with <@object>, and put that right too
      - "you know <@object> inside out now, which will help if there is more trouble => condition <@pc>: Knows the Workings"
    make repair, object device or object vehicle:
      - you catch a second fault in <@object> before it can do harm
      - "you finish with parts left over => gear <@pc>: Spare Parts"
    make sabotage:
      - "it works at once, and more thoroughly than you had hoped => condition <@pc>: Confident"
    make sabotage, not line disarming:
      - your work on <@object> will be very hard to put right
      - you deal with <@object> so quickly that you have time to get clear
    make sabotage, object device or object vehicle:
      - "it is done so deftly that you have time in hand => condition <@pc>: Time in Hand"
    make:
      - "it goes so well that the next job will come easier => condition <@pc>: Got the Knack"
      - "the work steadies your mind => condition <@pc>: Focused"
      - it works, and <@ally> is plainly impressed
    make repair or make build, object:
      - your work on <@object> is so sound that it will need no looking after
    tend comfort:
      - "you find that you needed it as much yourself => condition <@pc>: Heartened"
    tend comfort, line distress:
      - "<@target> takes heart, and is ready to go on => condition <@target>: Heartened"
    tend comfort, target person, line distress:
      - <@target> tells you what has really been the matter all along
      - <@target> is easier than you have seen for a long while
    tend comfort, not target ally, not target enemy, not target beast, not target machine, not target friendly, not line familiar:
      - "<@target> will come to you first from now on => stance <@target>: friendly"
    tend heal:
      - "<@target> rallies sooner than you had dared to hope => condition <@target>: On the Mend"
      - you catch a second problem in <@target> before it turns serious
      - "it goes so well that you know just what to do next => condition <@pc>: Steady Hands"
      - "<@target> is soon strong enough to be of help => condition <@target>: Rallying"
    tend heal, target person:
      - <@target> responds at once, and the worst is past
    tend heal, target beast, not target ally, not target enemy, target here, not line remote:
      - "<@target> leans into your hands, and trusts you from now on => stance <@target>: friendly"
    tend rest:
      - "you get up feeling better than you have for days => condition <@pc>: Well Rested"
      - "<@ally> rests well too, and is the better for it => condition <@ally>: Well Rested"
    tend rest or endure body:
      - "you come out of it fresher than you went in => condition <@pc>: Fresh"
    tend:
      - "you feel steadier yourself afterwards => condition <@pc>: Steady"
      - it helps, and you understand <@target> the better for it
    tend, not target beast, not target machine:
      - it helps, and <@target> will not forget who did it
    tend, not target ally, not target enemy, not target friendly:
      - "<@target> trusts you the more for it => stance <@target>: friendly"
    endure body:
      - "you have the measure of it now, and the rest will be easier => condition <@pc>: Hardened"
    endure hold:
      - "you hold, and work yourself into a far better position => condition <@pc>: Well Braced"
    endure hold, not target ally, not target friendly, target enemy:
      - "<@target> tires before you do => condition <@target>: Tiring"
    endure nerve:
      - "you hold firm, and it loses much of its grip on you => condition <@pc>: Steeled"
      - "<@ally> takes courage from you => condition <@ally>: Heartened"
    endure nerve, not target ally, not target friendly, target here:
      - "<@target> is the one who falters => condition <@target>: Unsettled"
    endure:
      - "you come through stronger than you went in => condition <@pc>: Steeled"
      - "you learn that your limit is further off than you thought => condition <@pc>: Confident"
      - "you come through, ready for whatever is next => condition <@pc>: Braced"
      - "you find a way of steadying yourself, and it holds => condition <@pc>: Steady"
      - "you outlast it, and feel a second wind => condition <@pc>: Second Wind"
      - "<@ally> takes heart from seeing you do it => condition <@ally>: Heartened"
    endure, not target ally, not target friendly, target enemy:
      - <@target> had counted on your giving way, and is thrown
    cast pray:
      - "you are answered, and a deep calm comes with it => condition <@pc>: At Peace"
      - "the favour stays with you afterwards => condition <@pc>: Blessed"
      - "you are warned of a danger that you had not asked about => condition <@pc>: Forewarned"
      - "<@ally> shares in the blessing => condition <@ally>: Blessed"
    cast scry:
      - "you also glimpse what is about to happen => condition <@pc>: Forewarned"
      - you see <@target> clearly, and learn more than you asked
    cast spell:
      - "the power comes so easily that you have some left over => condition <@pc>: Brimming with Power"
      - "you find a quicker way to cast it => condition <@pc>: Practised Casting"
    cast spell, not object weapon:
      - the spell takes hold of <@object> at once, and firmly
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
      - it works, and you learn something about <@object> in the doing
    other:
      - <@actor> does it in half the time, and is ready for more
      - "<@actor> makes it look easy, and grows in confidence => condition <@actor>: Confident"
      - <@actor> does it so well that nothing needs putting right
      - "<@actor> ends up well placed for the next step => condition <@actor>: Well Placed"
      - <@actor> does it at the first try, with no trouble at all
      - <@actor> does it so well that the next step will be easier
      - <@actor> manages it, and is ready for the next difficulty
      - <@actor> manages it, with effort to spare
      - <@actor> makes short work of <@object>
      - <@actor> manages it better than <@target> could have expected
    other, fight:
      - "<@actor> drives <@target> back, wide open to another blow => condition <@target>: Wide Open"
    other, not target beast, talk ask or talk persuade or talk bargain:
      - <@actor> wins <@target> over entirely
    other, sneak:
      - <@actor> leaves no trace at all
    other, search:
      - <@actor> turns up more than was being looked for
    other, move, not move force, not move catch:
      - <@actor> does it so nimbly that no time is lost at all
    other, make:
      - <@actor> finishes early, and the work is sound

worse-in-play:
  rows:
    - it fails, and meanwhile "<@clock>" comes a step closer => tick <@clock>
    - '"<@clock>" lurches forward while you struggle => tick <@clock>'
    - it fails, and the time that it wastes brings "<@clock>" nearer => tick <@clock>
    - it undoes some of your work on "<@goal>" => untick <@goal>
    - '"<@goal>" is now further off than when you began => untick <@goal>'
    - it fails, and you cannot count on <@gear> for the next try
    - 'you trusted to "<@aspect>", and it led you wrong => condition <@pc>: Shaken Confidence'
    - '"<@trouble>" gets the better of you at just the wrong moment'
    - the effort makes "<@condition>" a good deal worse
    - it fails, and "<@scene-aspect>" tells against you more than ever
    - "it fails so badly that you must find another way altogether => condition <@pc>: Out of Easy Options"
    - "it fails, and costs you time that you needed for the next thing => condition <@pc>: Behind Time"
    - "it goes wrong, and spoils the fallback that you had in mind as well => condition <@pc>: Hard Pressed"
    - "it goes wrong halfway, when it is too late to stop and too late to take it back => condition <@pc>: In a Fix"
    - "it fails, and while you are still recovering, the next trouble catches you unready => condition <@pc>: Unready"
  when:
    not talk, not search:
      - it goes wrong, and makes things harder for <@ally> too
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
      - "you get in the way at the wrong moment, and are knocked down => condition <@pc>: Hurt"
    fight protect, not light:
      - "you are hurt, and so is the one you were shielding => condition <@pc>: Wounded"
    fight shoot:
      - "you miss, and lose your footing as you try to recover => condition <@pc>: Off Balance"
    fight shoot, not target beast:
      - "you miss, and <@target> makes you pay for it at once => condition <@pc>: Wounded"
    fight shoot, not target machine, not line thrown:
      - "you miss, and <@target> gives you no chance of another shot => condition <@pc>: Hard Pressed"
      - "you throw yourself clear as <@target> hits back, and land on your shooting arm => condition <@pc>: Injured Arm"
    fight shoot, not target machine, conflict:
      - "you miss, lose sight of <@target>, and are hit from the side => condition <@pc>: Wounded Side"
    fight shoot, not line thrown:
      - "you miss, and it was your last shot => condition <@pc>: Nothing Left to Shoot"
      - "the shot goes wide of <@target>, and very nearly hits <@ally> => condition <@ally>: Shaken"
    fight shoot, not light, not target beast:
      - "you miss, and <@target> hurts you badly before you can recover => condition <@pc>: Wounded"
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
      - "it goes wrong, and <@target> will be slow to let you near again => stance <@target>: wary"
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
      - "you are noticed, and your way back is cut off => condition <@pc>: Cornered"
    sneak disguise:
      - "your act falls apart at the worst moment, with your face in full view => condition <@pc>: Unmasked"
      - "you get one small detail wrong, and it is noticed => condition <@pc>: Unmasked"
      - "you are seen through, and taken for something far worse than you are => condition <@pc>: Under Suspicion"
    sneak disguise, target person:
      - <@target> plays along, and lets you walk into a trap
    sneak disguise, target person, not target ally, not target enemy, not target friendly:
      - "<@target> asks one simple question that you cannot answer => stance <@target>: wary"
    sneak eavesdrop:
      - "<@target> breaks off, and knows that somebody is listening => condition <@target>: On Guard"
      - <@target> knows that you are there, and says just what you are meant to hear
      - "you make a noise as you strain to hear, and give yourself away => condition <@pc>: Caught Listening"
      - "you are so intent on listening that you are caught at it => condition <@pc>: Caught Listening"
    sneak hide, not target ally, not target friendly, not other, not line stowing:
      - "<@target> comes straight to where you are, and blocks the way out => condition <@pc>: Cornered"
    sneak hide, not target ally, not target friendly:
      - <@target> has seen the whole attempt
      - "<@target> is on to you while you are still at it => condition <@pc>: Caught Off Guard"
    sneak hide, target person, not target ally, not target friendly:
      - <@target> pretends to have seen nothing, and is quietly getting ready => clock <@target.title> Closes the Net
    sneak hide, not line stowing:
      - "you get caught on something, half hidden and half on show => condition <@pc>: Stuck"
    sneak hide, not line stowing, indoors:
      - "you make a noise at the worst possible moment => condition <@pc>: Exposed"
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
      - "<@target> catches you in the act, and is furious => stance <@target>: enemy"
    sneak steal, target here:
      - "<@target> catches you at it, and will not let you near again => condition <@target>: On Guard"
    sneak tail:
      - "<@target> doubles back and comes up behind you => condition <@pc>: Caught Off Guard"
      - "<@target> leads you into a dead end, and turns round => condition <@pc>: Cornered"
      - "<@target> spots you and bolts, and will not use this route again => condition <@target>: On Guard"
      - "you lose your quarry and your bearings together => condition <@pc>: Lost"
    sneak tail, target person:
      - <@target> gets a good look at you, and knows now what you are up to => clock <@target.title> Turns the Tables
    sneak unlock:
      - "you jam <@object> so thoroughly that no key will work now => condition Scene: Jammed Lock"
      - "your tampering with <@object> makes a noise that nobody near could miss => condition Scene: Alarm Raised"
      - you leave <@object> shut, and covered in fresh scratches => clock The Tampering Is Noticed
      - you get nowhere with <@object>, and have used up all the time that was safe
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
      - "you give yourself away, and are left with nowhere good to go => condition <@pc>: Cornered"
    sneak, not light:
      - "you fumble it, and hurt yourself trying to recover => condition <@pc>: Hurt"
    sneak, not alone:
      - "you give yourself away, and have no good explanation => condition <@pc>: Exposed"
    sneak, target here, not line remote, target person, not target ally, not target friendly:
      - <@target> catches you in the act, and wants an explanation
    talk ask, target person, not target ally, not target enemy:
      - "<@target> clams up, and will not be asked again => stance <@target>: wary"
    talk ask, not target beast, not target machine:
      - <@target> gives you a confident answer that is quite wrong
      - <@target> turns the questions on you, and learns more than you do
      - "<@target> takes the question as an accusation => condition <@target>: Offended"
    talk ask, not target beast, not target machine, not target ally, not target friendly:
      - <@target> tells you nothing, and starts wondering why you asked => clock <@target.title> Works Out What You Want
      - <@target> sends you off after a false lead
      - "you get no answer, and have shown that you are prying => condition <@pc>: Known to Be Prying"
    talk ask, not target beast, not target machine, not target ally, not target friendly, not line remote, target here:
      - <@target> closes the subject, and watches you closely after that
    talk bargain, not target beast, not target machine:
      - <@target> sees how badly you need this, and adds a new demand
    talk bargain, not target beast, not target machine, line price:
      - "<@target> is insulted by the offer, and the terms get much worse => condition <@target>: Offended"
      - <@target> ends the talk, and will not deal with you again at any price
      - <@target> refuses, and now knows just how much you would give
    talk calm, target person, not target ally, not target enemy:
      - "<@target> turns all that feeling on you => stance <@target>: wary"
    talk calm, not target beast, not target machine:
      - "<@target> only gets more worked up => condition <@target>: Worked Up"
      - <@target> flares up, and is about to do something rash => clock <@target.title> Does Something Rash
      - "it does no good, and you lose your own calm as well => condition <@pc>: Rattled"
    talk calm, not target beast, not target machine, not line remote, target here:
      - "<@target> pulls away from you, and is past listening => condition <@target>: Past Listening"
    talk charm, target person, not target ally, not target enemy:
      - "<@target> decides that you must be after something => stance <@target>: wary"
    talk charm, not target beast, not target machine:
      - "<@target> cuts you down with one sentence => condition <@pc>: Humiliated"
      - "you touch a sore point, and <@target> turns cold => condition <@target>: Offended"
      - <@target> plays along, and gets more out of you than you meant to give
    talk command, not target beast, not target machine:
      - "<@target> defies you openly => condition <@target>: Defiant"
      - <@target> does the opposite, to make a point
      - <@target> does not do it, and the moment for it is lost
      - "your authority is gone, and you feel it go => condition <@pc>: Authority Lost"
    talk command, target person, not target ally, not target enemy:
      - "<@target> demands to know what right you have to give orders => stance <@target>: wary"
    talk command, target beast:
      - <@target> does just the wrong thing, at just the wrong moment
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
      - <@target> knows better, and lets you finish before saying so
      - <@target> works out from your lie just what you are hiding
      - "<@target> calls it a lie, to your face => condition <@pc>: Known Liar"
      - "<@target> now suspects you of something far worse than the truth => condition <@target>: Suspicious"
      - <@target> demands proof, here and now
      - "you stumble over it, and cannot recover => condition <@pc>: Flustered"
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
      - "<@target> takes offence, and is harder to deal with than before => condition <@target>: Offended"
      - <@target> refuses, and is now set on doing just the opposite
      - <@target> is not moved, and turns the pressure back on you
      - <@target> is not moved, and answers with a point that you cannot meet
    talk persuade, not target beast, not target machine, not target ally, not target friendly:
      - <@target> is not moved, and is now set against you => clock <@target.title> Works Against You
    talk persuade, not target beast, not target machine, not line remote, target here:
      - "you touch a sore spot, and <@target> turns away from you => condition <@target>: Offended"
    talk threaten, not target beast, not target machine:
      - <@target> calls your bluff, and waits for you to act on it
      - "<@target> will now never give you what you want, whatever it costs => condition <@target>: Defiant"
      - "<@target> is not frightened in the least, and will not take your next threat seriously => condition <@target>: Unimpressed"
      - "your voice cracks, and it is plain who is more afraid => condition <@pc>: Rattled"
    talk threaten, not target beast, not target machine, not target ally, not target friendly:
      - "<@target> is roused instead of cowed => condition <@target>: Roused"
    talk threaten, not target beast, not target machine, not light:
      - <@target> goes very quiet, and begins planning your downfall => clock <@target.title> Gets Even
    talk threaten, target person, not target ally:
      - "<@target> answers with a better threat, and means it => stance <@target>: enemy"
    talk threaten, not light, not target beast, not target machine, not line remote, not target friendly, not target ally, not line familiar, target here:
      - "<@target> squares up to you, and it is about to turn ugly => condition <@target>: Spoiling for a Fight"
    talk, target person, not target ally, not target enemy, not line wordless:
      - "<@target> takes it badly, and will not trust you after this => stance <@target>: wary"
    talk, not target beast, not target machine, not line wordless:
      - "it goes down so badly that <@target> will not listen to any more => condition <@target>: Not Speaking to You"
      - "<@target> loses all patience with you => condition <@target>: Angry"
      - it backfires, and <@target> now has the upper hand
      - "it comes out all wrong, and you are left flustered => condition <@pc>: Flustered"
    not target beast, not target machine, not target ally, not target friendly, talk ask or talk persuade, not line wordless:
      - <@target> sees how much you need this, and will use that
    talk, not target beast, not target machine, not target ally, not target friendly, not line wordless:
      - <@target> takes it badly, and will not forget it => clock <@target.title> Turns Against You
      - it goes wrong, and gives <@target> something to use against you
    talk, not target beast, not target machine, not target ally, not target friendly, not line wordless, not line familiar:
      - "<@target> grows suspicious, and will be watching you from now on => condition <@target>: Watchful"
    talk, target beast, not talk threaten, not talk distract:
      - <@target> only gets more agitated, and noisier with it
    talk, target beast:
      - it has just the opposite effect, and now there is a real commotion
      - you move too suddenly, and undo what little trust there was
      - it goes wrong, and you are no longer being listened to at all
    talk, target beast, not talk threaten, not talk distract, not line remote, target here:
      - "<@target> takes fright, and is past all control => condition <@target>: Spooked"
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
      - <@target> refuses, and will now accept less from you than before
      - <@target> refuses, and keeps a record of the attempt
    talk, not talk lie or talk distract or talk perform or talk threaten or talk ask or talk bargain, not target beast, not target machine, not line wordless:
      - <@target> takes it the worst way, and is about to act on it => clock <@target.title> Acts on It
      - "<@target> goes cold, and it hurts more than you expected => condition <@pc>: Stung"
    search examine:
      - you misread <@object> completely, and are sure that you are right
      - "you get nothing from <@object>, and are so absorbed that you miss what else is happening => condition <@pc>: Caught Off Guard"
      - "the longer you look, the less you trust what you thought you knew => condition <@pc>: Second-Guessing"
    search examine, not target, not object body, not object place, not object water:
      - you learn nothing, and disturb <@object> so that a second look will tell you less
      - "you stare until nothing makes sense any more => condition <@pc>: Muddled"
      - you miss the one detail of <@object> that matters, and will not think to look again
    search examine, not target, not object body, not object place, not object water, object container or object device or object weapon:
      - "you handle it carelessly, and hurt your hand => condition <@pc>: Sore Hand"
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
      - "you find nothing, and wear yourself out looking => condition <@pc>: Weary"
      - "you find nothing, and have gone further in than was wise => condition <@pc>: Out on a Limb"
    search look, not light, not object document, not object body, not object container, not object device:
      - "you find nothing, and take a nasty knock while your eyes are elsewhere => condition <@pc>: Bruised"
    search recall:
      - "it will not come, and the effort leaves you badly unsettled => condition <@pc>: Shaken"
      - "you start to doubt the things that you were sure of => condition <@pc>: Second-Guessing"
    search study:
      - you get quite the wrong idea from <@object>, and it seems to fit
      - "you waste a long time on <@object>, and come away more confused than before => condition <@pc>: Muddled"
      - "you go round and round it until you cannot think, for nothing => condition <@pc>: Exhausted"
    search study, object document or object device:
      - you misread <@object> so badly that you will have to start again
    search track:
      - "you follow the wrong trail until you are thoroughly lost => condition <@pc>: Lost"
      - you lose <@target> altogether, and have been led a long way wrong
    search track, not light:
      - "with your eyes on the trail, you walk straight into a bad fall => condition <@pc>: Twisted Ankle"
    search watch:
      - you read <@target> exactly wrong, and act on it
      - "you fix on the wrong thing, and what happens next takes you wholly by surprise => condition <@pc>: Caught Off Guard"
      - "you learn nothing, and have let your attention slip from everything else => condition <@pc>: Distracted"
    search watch, target person, target here:
      - <@target> catches you staring, and does not like it
    search:
      - "you get nowhere, and are so cross that you start making mistakes => condition <@pc>: Frustrated"
    search examine or search study:
      - you come away with quite the wrong idea about <@object>
    search, not search forage:
      - "you get nowhere, and end up doubting what you thought you knew => condition <@pc>: Second-Guessing"
      - "you strain at it until you cannot think straight => condition <@pc>: Muddled"
    move catch:
      - "you fail, and lose your own footing => condition <@pc>: Hurt and Down"
      - your grab only knocks <@object> further out of reach
    move catch, not light:
      - you miss your grip on <@target>, and things are now out of your hands
      - "your fingers are caught and bent back => condition <@pc>: Broken Finger"
    move chase:
      - <@target> is gone, and you are now a long way from where you were needed
      - "you push too hard, and lose more ground than you gained => condition <@pc>: Left Behind"
      - "<@target> pulls well ahead, and knows that you are coming => condition <@target>: On Guard"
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
      - "you lose your hold, and land hard enough to knock the breath out of you => condition <@pc>: Badly Winded"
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
      - "you lose control for a moment, and are thrown about hard => condition <@pc>: Badly Bruised"
    move drive, object vehicle:
      - "something vital gives in <@object>, and you lose way => condition Scene: Broken Down"
    move flee:
      - "you take the wrong line, and find your way cut off => condition <@pc>: Cornered"
      - you do not get clear, and <@ally> is in as much trouble as you are
    move flee, not line aboard:
      - "you trip at full speed, and your knee takes it => condition <@pc>: Injured Knee"
      - "you do not get clear, and your strength is going => condition <@pc>: Exhausted"
      - "you stumble, and lose all your lead => condition <@pc>: Hard Pressed"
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
      - "it shifts the wrong way, and you take the weight of it => condition <@pc>: Badly Bruised"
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
      - "you fall short, and are left scrabbling, a long reach from safety => condition <@pc>: Clinging On"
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
      - "you lose your stroke, and swallow a good deal of water => condition <@pc>: Spluttering"
      - "you use up all your strength, and are no nearer => condition <@pc>: Exhausted"
    move swim, not light:
      - "something under the water snags your leg, and holds => condition <@pc>: Snagged"
    move travel:
      - "you go badly astray, and cannot tell where you went wrong => condition <@pc>: Lost"
      - "after a long, hard effort, you are hardly any nearer => condition <@pc>: Weary"
      - "a mishap on the way costs you time and strength => condition <@pc>: Travel-Worn"
      - "you push on too long, and wear yourself out => condition <@pc>: Exhausted"
    move travel, not other:
      - "the way ahead is barred to you, and going back will be no easier => condition <@pc>: Stranded"
    move or fight or make or cast or endure or tend heal:
      - "it goes so badly that your confidence is shaken for the next thing => condition <@pc>: Shaken Confidence"
    move or make or search or cast, not search recall, not search watch, not move drive, not move jump, not move catch:
      - "it takes a great deal out of you, and you have nothing to show for it => condition <@pc>: Exhausted"
    move or fight or cast or make:
      - "it goes wrong, and <@beast> takes fright => condition <@beast>: Spooked"
    move:
      - "it goes so wrong that it shakes your nerve => condition <@pc>: Shaken"
    move, not move force, not move catch:
      - "it goes wrong partway, and leaves you in a worse spot than you started from => condition <@pc>: Badly Placed"
    move, not light, not move drive, not move ride, not line aboard, not move swim, move climb or move jump or move cross or move squeeze or move flee or move chase or move force:
      - "you misjudge it, and take a hard knock => condition <@pc>: Bruised"
    move, not light:
      - "it goes wrong, and leaves <@ally> in a bad spot too => condition <@ally>: Hard Pressed"
    move, not light, not move force:
      - "you mistime it, and are left off balance and wide open => condition <@pc>: Off Balance"
    move, not move drive, not move ride, not line aboard:
      - "it goes wrong, and you wrench something in the attempt => condition <@pc>: Strained"
      - "you use up all your strength, for nothing => condition <@pc>: Exhausted"
    make build:
      - "it falls apart, and the materials are ruined => condition <@pc>: Out of Materials"
      - "it comes apart all at once, and you take a knock => condition <@pc>: Bruised"
    make build, not light:
      - "your hand slips, and you hurt it badly => condition <@pc>: Injured Hand"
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
      - "it fails, and you are shut out altogether => condition <@pc>: Locked Out"
      - "you trip a safeguard, and everything connected to it locks down => condition Scene: Lockdown"
    make light:
      - "it flares in your face, and goes out => condition <@pc>: Scorched"
      - "you use up all your means of lighting it, for nothing => condition <@pc>: Nothing to Light a Fire With"
    make repair:
      - your work on <@object> seems sound, and gives way at the moment of need
      - you botch it, and the job is now beyond anything that you can do here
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
      - "it goes wrong, and in your frustration you spoil the chance of a second try => condition <@pc>: Frustrated"
    make:
      - "it goes wrong, and in trying to save it you wreck the part that was going well => condition <@pc>: Frustrated"
    make, not make hack, not make forge:
      - "it goes wrong, and <@ally> loses heart at the sight => condition <@ally>: Disheartened"
    make, not make hack, not make forge, not light:
      - "your hand slips, and you are hurt => condition <@pc>: Injured Hand"
    make repair or make sabotage, object:
      - you botch the job on <@object>, and it will be twice the work now
    make sabotage or make hack, object:
      - you fail, and anybody who looks at <@object> will see what you tried
    tend comfort, target here, not line remote:
      - "it does not help, and <@target> draws further away => condition <@target>: Withdrawn"
    tend comfort, line distress, target here, not line remote:
      - <@target> is worse than before, and will not be reached
    tend comfort, target person, line distress:
      - "you say the one thing that makes it worse, and <@target> breaks down => condition <@target>: Distraught"
      - <@target> takes it badly, and turns some of the hurt on you
    tend comfort, not other, line distress:
      - "the misery is catching => condition <@pc>: Low Spirits"
    tend heal:
      - it only makes things harder for <@target>
      - "you use up all your supplies, and it does no good => condition <@pc>: Out of Remedies"
      - "your hands start to shake, and you cannot go on => condition <@pc>: Shaky Hands"
      - "<@target> takes a turn for the worse => condition <@target>: Getting Worse"
      - "<@target> is weaker than before, and cannot do much => condition <@target>: Cannot Go On"
    tend heal, not light, target here, not line remote:
      - "<@target> gets suddenly worse under your hands => condition <@target>: Getting Worse"
    tend heal, not light:
      - <@target> seems better, and will collapse at the worst moment
    tend heal, not target machine:
      - <@target> is weaker than before, and slipping => clock <@target.title> Gets Worse
    tend rest:
      - "you are more tired at the end of it than at the start => condition <@pc>: Exhausted"
      - "you get no good of it, and drop your guard for nothing => condition <@pc>: Off Guard"
      - "you get no ease, and are stiff and sore afterwards => condition <@pc>: Stiff"
      - "every worry that you have comes and sits with you => condition <@pc>: Sick with Worry"
      - "you are no better for it, and begin to feel really unwell => condition <@pc>: Unwell"
    tend:
      - "it does no good, and takes a lot out of you as well => condition <@pc>: Drained"
    tend, not tend comfort:
      - "you begin to doubt that anything will help => condition <@pc>: Disheartened"
      - it does no good, and <@target> is the worse for it
    tend, not tend comfort, target here, not line remote:
      - it goes wrong, and <@target> will be harder to help now
    endure body:
      - "it gets deep into you, and will be slow to leave => condition <@pc>: Badly Weakened"
    endure body, not light:
      - "it overwhelms you, and you go down => condition <@pc>: Collapsed"
      - "your legs go, and you hit your head on the way down => condition <@pc>: Concussed"
      - "your sight blurs, and will not clear => condition <@pc>: Blurred Sight"
    endure hold:
      - "you cannot hold, and it all goes at once => condition <@pc>: Overwhelmed"
    endure hold, line grip:
      - "you lose your hold, and have no strength for another => condition <@pc>: Spent Arms"
    endure hold, not light:
      - "you hold on a moment too long, and something tears => condition <@pc>: Torn Muscle"
    endure hold, not light, line grip:
      - "it is torn from your hands, and takes the skin with it => condition <@pc>: Torn Hands"
    endure hold, not light, object door or line heavy:
      - "it gives way, and you are caught underneath => condition <@pc>: Pinned"
    endure nerve:
      - "it gets the better of you, and for a moment you cannot act at all => condition <@pc>: Frozen"
      - "it gets the better of you, and you are ashamed of it => condition <@pc>: Ashamed"
      - "<@ally> sees you falter, and is shaken too => condition <@ally>: Shaken"
    endure nerve, not light:
      - "you give way completely, and cannot stop yourself => condition <@pc>: Undone"
      - "it gets right inside you, and will be there whenever you shut your eyes => condition <@pc>: Haunted"
    endure nerve, not target ally, not target friendly, target enemy:
      - <@target> now knows exactly how to get to you
    endure:
      - "it is too much for you, and for a moment you lose track of everything => condition <@pc>: Dazed"
      - "it is too much for you, and your faith in yourself is badly shaken => condition <@pc>: Shaken Confidence"
      - "it is too much for you, and leaves you with nothing in reserve => condition <@pc>: Spent"
      - it is too much for you, and <@ally> is frightened to see it
    endure, not light:
      - "it hits you hard, and you will be slow to get over it => condition <@pc>: Badly Shaken"
      - "you are helpless for as long as it lasts => condition <@pc>: Helpless"
    endure, not endure nerve:
      - "your strength goes all at once, and you drop => condition <@pc>: Collapsed"
    endure, not endure nerve, not light:
      - "you hurt yourself struggling against it => condition <@pc>: Hurt"
    endure, not other, not endure nerve:
      - "it is too much for you, and leaves you weaker for the next test => condition <@pc>: Weakened"
    endure, not target ally, not target friendly, target here, target enemy:
      - <@target> sees you give way, and presses harder
    cast pray:
      - "the silence is so complete that your faith shakes => condition <@pc>: Shaken Faith"
      - "you have given offence, and will feel it until you atone => condition <@pc>: Out of Favour"
      - "there is no answer, and you feel more alone than before => condition <@pc>: Forsaken"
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
      - "it goes wrong, and leaves you too shaken to try again at once => condition <@pc>: Shaken"
    cast spell, not object weapon:
      - the spell warps <@object> in a way that you cannot undo
    cast spell, not target ally, not target friendly:
      - <@target> shrugs off the spell, and knows who cast it
    cast ward:
      - "the working shatters, and throws you down => condition <@pc>: Hurt and Down"
      - "what you meant to keep off is drawn to you instead => condition <@pc>: Marked"
      - "it goes wrong, and drains you for nothing => condition <@pc>: Drained"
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
      - <@actor> fails, and a second try will be harder
      - "<@actor> is badly shaken by the failure => condition <@actor>: Shaken"
      - "<@actor> is worn out, with nothing to show => condition <@actor>: Exhausted"
      - <@actor> fails, and ends up worse placed than before
      - <@actor> only makes things worse
      - <@actor> fails, and wastes time that was needed
      - <@actor> fails, and is now in real difficulty
      - "<@actor> fails, and is badly put out by it => condition <@actor>: Frustrated"
    other, make, not make cook, not make light, not make forge, not make build:
      - <@actor> leaves <@object> in a worse state than before
    other, target here, fight:
      - <@target> gets the upper hand over <@actor>
    other, fight, not light:
      - "<@actor> takes a bad wound => condition <@actor>: Wounded"
    other, talk, not target beast:
      - <@actor> only gives offence
    other, sneak:
      - "<@actor> blunders, and there is no hiding it => condition <@actor>: Exposed"
    other, search:
      - <@actor> comes to quite the wrong conclusion
    other, move, not light:
      - "<@actor> is hurt in the attempt => condition <@actor>: Hurt"
    other, make:
      - <@actor> botches it, and spoils the part that was going well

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
    - somebody has had a hand in "<@issue>" from the start => thread Who is behind "<@issue>"?
    - you are being blamed for "<@issue>"
    - <@npc> knows how "<@issue>" really began
    - '"<@issue>" has forced a desperate move from <@faction>'
    - the effects of "<@issue>" have reached <@place>
    - somebody claims to know what to do about "<@issue>", and people are flocking to hear it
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
    thread question:
      - a stranger claims to have the answer to "<@thread>", and wants paying
      - <@npc> has known the answer to "<@thread>" all along
    thread puzzle:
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
