# Each row is the whole answer to an open question, in the question's own form.
# A way called "other" is for a question that was read no further than its first word.
who:
  facts: [person]
  when:
    who there, not npc here:
      - <@npc>, whom you had thought to be somewhere else entirely
      - <@npc>, who has something to tell you, and does not know how to begin
    who there, npc enemy, not npc here:
      - <@npc>, alone for once, and wanting to talk
    who there, npc ally, not npc here:
      - <@npc>, who was worried and came to check on you
    who there:
      - somebody from <@faction>, with a message to deliver
      - somebody from <@faction>, who would rather not be recognised
      - a stranger called <name/person>, who knows more about you than a stranger should
      - somebody young, called <name/person>, who seems to know you
      - <name/person>, who is old and short of patience, and misses nothing
      - somebody you knew years ago, much changed
      - a quiet stranger called <name/person>, who is looking for a missing brother
      - <name/person>, who is after the same thing as you
      - <name/person>, who plainly had not counted on you
      - a stranger called <name/person>, who has been given your description
      - <name/person>, who was told to expect you, and to keep you talking
      - a stranger called <name/person>, who is frightened and trying not to show it
      - somebody called <name/person>, who is not expected, and has a story ready
    who there, city or village:
      - a child, who has seen something and been told not to say
    who there, light:
      - an old friend, <name/person>, with a great deal of news
    who there, not light:
      - a hard-faced stranger called <name/person>, who is used to being obeyed
    who there, not alone:
      - a nervous youth, who has been put up to it by somebody else
    who did:
      - <@npc>, who thought that it was for the best
      - <@npc>, under pressure from somebody else
      - <@npc>, who has been hiding it ever since
      - somebody close to <@npc>, who has been covering for them
      - <@npc>, who wants <@npc-want> and saw this as a step towards it
      - somebody from <@faction>, acting on orders
      - somebody who wants it put down to <@faction>
      - a stranger called <name/person>, who was paid to and asked no questions
      - somebody who knows the place well, and comes and goes unnoticed
      - two people together, one of whom now regrets it
      - somebody young, who did not see what it would lead to
      - somebody who was supposed to be far away at the time
      - somebody you have already spoken to, who seemed helpful
      - a newcomer, <name/person>, whom nobody had thought to ask about
      - whoever had most to gain, through a go-between
      - somebody who has done the same before, elsewhere
      - an old hand called <name/person>, who was thought to have given up such things
      - somebody from <@faction>, acting without the others' knowledge
      - <name/person>, somebody from your own past, who has waited a long time for the chance
    who did, npc enemy:
      - <@npc>, who wants you to know it
    who did, npc ally:
      - <@npc>, who has been trying to find a way to tell you
    who helps:
      - <@npc>, who will want to know why you are asking
      - <@npc>, though it will take some persuading
      - <@npc>, in return for a favour
      - an old friend of <@npc>, who could introduce you
      - <@npc>, who wants <@npc-want> and will expect your help with that
      - somebody low down in <@faction>, who must not be seen with you
      - somebody who left <@faction> on bad terms
      - somebody who spends every day at <@place> and misses nothing
      - <name/person>, who is the best there is, and charges accordingly
      - a retired expert, <name/person>, who dislikes being asked
      - somebody you fell out with years ago
      - <name/person>, who talks to everybody, and will talk about you too
      - an apprentice who knows more than the master does
      - the last person who tried what you are trying
      - your old teacher, if you can face asking
      - a keeper of records, who is delighted to be asked anything
      - somebody in trouble, who will need getting out of it first
      - a pair of sisters who never agree, and are right between them
      - <name/person>, who is very old, and has seen all this before
    who helps, npc enemy:
      - <@npc>, unfortunately
    who helps, npc ally:
      - <@npc>, who has been waiting for you to ask
    who owns:
      - <@npc>, though few people know it
      - <@npc>, on behalf of somebody who stays out of sight
      - <name/person>, who answers to <@faction>
      - <name/person>, who took over lately, and is still resented for it
      - <name/person>, who came to it by inheritance, and never wanted to
      - <name/person> in name, though somebody quieter makes the decisions
      - <name/person>, whom you used to know, and who has come up in the world
      - <name/person>, who won it from the last one and expects to be challenged
      - <name/person>, who misses nothing, and has named no successor
      - <name/person>, who is all smiles, and never forgets a slight
    who whose:
      - <name/person>'s, a name that means nothing to you yet
      - <name/person>'s, and that name carries weight with the right people
      - <name/person>'s, a name that you have come across once before
      - <name/person>'s, though somebody has tried to keep that name out of it
      - <name/person>'s, which is not the name that you were expecting
      - <name/person>'s, and <@npc> knows that name
    who wins:
      - the favourite, but only just
      - the one whom nobody gave a chance
      - nobody yet, for it is too close to call
      - whoever you were hoping against, and not quite fairly
    who is, not target known:
      - a relative of <@npc>, and not a welcome one
      - an agent of <@faction>, going by <name/person>
      - <name/person>, who knew your family long ago
      - <name/person>, who is supposed to be dead, or at least a long way off
      - somebody you once did a bad turn, now going by <name/person>
      - <name/person>, who is after the same thing as you, and would rather share than fight
    who is, target known:
      - somebody who came here to get away from an old life
      - the last of a family that once mattered here
      - somebody who knew your family long ago, and has not said so
      - an old associate of <@faction>
    who dead:
      - <name/person>, a stranger who had come a long way
      - <name/person>, who once mattered a great deal here
      - a relative of <@npc>, called <name/person>
    who lives:
      - a large family, lately come from somewhere worse
      - nobody, by rights, though somebody has been sleeping there
      - <name/person>, who is very old, and seldom goes out
      - a recluse called <name/person>, who has been watching you since you came
    who cried:
      - a young woman, who has just found something
      - a child, who has lost sight of somebody
      - a stranger called <name/person>, who cannot yet say why
    who other:
      - <name/person>, who is owed favours all round
      - <name/person>, who has a private reason, and will not give it
      - somebody you knew years ago, now going by <name/person>
      - <name/person>, the last person whom anybody would have guessed
      - <name/person>, who has a past that would not bear looking into
      - <name/person>, who answers to <@faction>, and would rather that were not known
      - <name/person>, an old friend of <@npc>
      - <name/person>, about whom <@npc> could tell you a good deal
      - <name/person>, whom nobody can vouch for
      - <name/person>, whose name you have heard once before, as a warning
      - <name/person>, who seems harmless, and knows far too much
    who made:
      - <name/person>, who has never been given the credit
      - <name/person>, who had a private reason, and never said what it was
      - <name/person>, who was well known for such work, and always left a signature in it
      - somebody working to another's orders, who put in one thing that was not asked for
    who foe:
      - <name/person>, who lost everything in an old affair, and has only now found out whom to blame
      - a former partner, <name/person>, who knows all the weak places
      - <name/person>, who is being pressed just as hard by somebody higher up
      - a trusted helper, <name/person>, who has been passed over once too often
      - <name/person>, who is polite, patient and very well connected
    who foe, npc enemy:
      - <@npc>, who no longer troubles to hide it
    who saved:
      - a stranger called <name/person>, who will want something for it
      - <name/person>, who had been following you for quite another reason
      - somebody who would rather not be thanked, or even remembered
      - <name/person>, who once failed to do the same for somebody else
    who duty:
      - <name/person>, who is new to it, and takes no chances
      - an old hand called <name/person>, who wants no trouble
      - <name/person>, standing in at short notice for somebody who has not turned up
      - somebody who knows your face, and has not yet remembered from where
      - <name/person>, who is bored, underpaid and open to offers
      - a big, silent type called <name/person>, who misses nothing
    who has:
      - <name/person>, who did nothing wrong, and has no idea of the danger
      - a go-between called <name/person>, and not for much longer
      - <name/person>, who meant only to be helpful, and is now afraid to admit it
      - somebody from <@faction>, who has not told the others
      - somebody close to <@npc>, who has said nothing about it
    who dares:
      - <name/person>, who is near the end of a long career, and has nothing left to lose
      - <name/person>, who is young, stubborn, and has been warned once already
      - <name/person>, who lost somebody to this very business
      - only <name/person>, whom everybody else takes for a crank
    who calls:
      - a stranger called <name/person>, who was told to try you if anything went wrong
      - somebody who will not give a name, and knows just where you are
      - a relative, with news that has already waited too long
      - somebody official, with a few questions about yesterday
    who calls, not npc here:
      - <@npc>, in a hurry, and trying not to be overheard
    who notices:
      - <name/person>, who was there on a day best forgotten, and says nothing yet
      - an old acquaintance, <name/person>, who is delighted, and loud about it
      - somebody whose job is to be overlooked, and who knows what such news is worth
      - somebody from <@faction>, who slips away to report it
    who missing:
      - <name/person>, the quiet one, whom nobody can remember seeing go
      - <name/person>, who had been asking awkward questions
      - the one person who knew the way, <name/person>
    who hurt:
      - <name/person>, a bystander who tried to help
      - a stranger called <name/person>, who keeps asking for somebody else
      - <name/person>, who knows something that you need, and may not last
    who with:
      - a stranger called <name/person>, who listens more than talks
      - <name/person>, an old flame who was supposed to be out of the picture
      - somebody from <@faction>, who does not want it known
      - a go-between called <name/person>, who has an offer to make
      - <name/person>, who is owed something, and has begun to press for it
      - <name/person>, a relative whom nobody has ever mentioned
    who owed:
      - <name/person>, who is always pleasant about it, and has never let a debt go
      - <@faction>, by way of somebody who seemed to be a friend
      - an old partner, <name/person>, who now needs it back badly
      - three different people, none of whom knows about the others
    who dear:
      - <name/person>, a first love, never spoken of since
      - <name/person>, whom the family stopped mentioning years ago
      - an old friend, <name/person>, who once took the blame for something
      - <name/person>, who went away long ago, and promised to come back
    who blamed:
      - a newcomer, <name/person>, who has nobody to speak up for them
      - <name/person>, who was seen nearby, and will not say why
      - <@npc>, on very little evidence
      - you
    who sent:
      - <name/person>, who is young, eager, and has not been told the risks
      - <name/person>, the most trusted of them all
      - <name/person>, whom nobody would have picked, and who is as surprised as anybody
    who buyer:
      - somebody very rich, called <name/person>, who never appears in person
      - somebody high up in <@faction>, spending money that belongs to others
      - <name/person>, who has an old score to settle, and has saved for years to do it
      - a go-between, <name/person>, who is badly frightened of whoever is behind it
    who side:
      - yours, for now, though not for your reasons
      - the other side's, unwillingly, and looking for a way out
      - whichever looks like winning, and that has not been settled
      - that of a third party, whom nobody has noticed yet
    who heir:
      - <name/person>, a distant connection whom nobody here has met
      - <@npc>, on one hard condition
      - two people jointly, who cannot stand each other
    who for:
      - <name/person>, who has not been seen here for years
      - somebody called <name/person>, who swears to know nothing about it
      - <name/person>, who was once owed a great deal, and never asked for it
      - <@npc>, who was not expecting it
    who watcher:
      - somebody hired for the job, called <name/person>, who is starting to have doubts about it
      - somebody from <@faction>, who reports every evening
      - <name/person>, who wants to ask for help, and has not found the nerve
      - a rival, <name/person>, who hopes to be led to something
    who they:
      - people driven out of somewhere else, who have been turned away twice already
      - hired hands, a long way from home and not yet paid
      - a family and its hangers-on, looking for one of their own
      - people from <@faction>, though they are not showing it
      - followers of somebody called <name/person>, who is not with them
    who knew:
      - only one other, <name/person>, who has been very quiet lately
      - <@npc>, who worked it out alone, and has told nobody so far
      - more people than you would like, since somebody talked
      - somebody who carries messages, and reads them
    who witness:
      - <name/person>, who has been too frightened to say much
      - <name/person>, who had no business being there, and will not want to explain it
      - a passer-by called <name/person>, who has told the story three ways already
      - <@npc>, who has left out one detail
    who pictured:
      - somebody very like you, beside a person whom you have never seen
      - <@npc>, much younger, and in surprising company
      - two people arm in arm, who now claim never to have met
      - somebody called <name/person>, according to a note, with the face scratched out
    who first:
      - you, by a heartbeat
      - the other side, and without any warning
      - somebody whom nobody was watching
    who among:
      - the one whom you would least have expected
      - the obvious one, and it surprises nobody
      - the one who has the most to lose
      - the one whom you had been paying least attention to
    who office:
      - <name/person>, who is anxious not to be found wanting
      - <name/person>, who knows everybody's business
      - <name/person>, who is pleasant, worn out and in somebody's debt
      - <name/person>, whom you have met before, in very different circumstances
    who belongs:
      - <name/person>, who has been searching for it for years
      - somebody called <name/person>, who is supposed to have left for good
      - <@npc>, who will not want to say how it came to be here
      - a family that once mattered here, of whom only <name/person> is left
    who taught:
      - <name/person>, a hard teacher, who was later disgraced
      - a grandparent, in secret, against the family's wishes
      - a traveller called <name/person>, who stayed one winter and left in the night
    who from:
      - <name/person>, who has not been heard from in years
      - somebody who signs only an initial, and seems to know you well
      - <@npc>, who could not say it to your face
      - somebody in <@faction>, taking a great risk
    who before:
      - <name/person>, who is after the same thing, and has a good start
      - a party of <1d4+2>, well equipped, who left in a hurry
      - people from <@faction>, who knew just what they were looking for
      - one person, alone and hurt, who cannot have gone far
    who known:
      - <name/person>, who owes you a favour, and has been hoping that you had forgotten
      - <name/person>, an old workmate, who has done well since
      - <name/person>, with whom you parted on bad terms, and it was your fault
    who objects:
      - <name/person>, who has the most to lose, and says so at length
      - <name/person>, who has never been known to speak up before
      - <@npc>, and will not give the real reason

what:
  facts: [person]
  when:
    what contents:
      - something that was reported lost, and has been carefully looked after
      - less than there should be, for somebody has been there first
      - something that has no business to be there, and was not put there by chance
    what contents, object container or object place or object vehicle or object door:
      - letters, in a hand that you have seen before
      - a map with one place marked
      - somebody's keepsakes, and a child's drawing
      - pages from a notebook, with the last ones missing
      - somebody's savings, and a note of whom they are meant for
    what contents, not light, object container or object place or object document:
      - proof of a crime, kept by somebody who meant to use it
    what contents, light, object container or object place:
      - something meant as a present, and never given
    what contents, object container:
      - a picture of two people, with one face rubbed away
      - far more money than its owner should have had
      - a set of keys, all labelled but one
      - one half of something that has been neatly broken in two
      - nothing, at first sight, and then a folded paper pushed right to the bottom
    what contents, object place or object door:
      - stacked crates, one of them broken open
      - a makeshift bed, slept in last night
      - another way out, half hidden behind a pile of sacks
      - somebody asleep, with their boots on
    what contents, object document:
      - a list of names and dates, the last of them next week
      - a record of payments, all to the same initials
      - an account of a journey, which stops in the middle
      - plans of a building, with one room left unlabelled
      - everyday notes, and one page in cipher
      - a loose sheet tucked in at the back, in another hand
    what contents, object vehicle:
      - crates whose labels do not match their weight
      - somebody's whole household, packed in haste
      - supplies for a much longer journey than you would expect
      - nothing in plain view, and a hidden compartment that is full
    what contents, object place or object door, not object water:
      - a table laid for two, and long since abandoned
      - shelves of stores, with one shelf stripped bare
      - a workbench, with a job left half done
      - bare floor, and drag marks leading to the far wall
      - heaps of broken furniture, with a path cleared through them
    what find:
      - a scrap of torn cloth, of a colour that you have seen lately
      - a little money, hidden in a hurry, and none of it local
      - part of a written message, with a time on it and no place
      - "signs that somebody has already searched here, and one thing that they missed: a list of names"
      - a rough map, with one spot circled twice
      - a broken chain, with half a pendant on it
      - a key, pushed out of sight by somebody who meant to come back for it
      - a small ornament, with initials that you have seen before
    what find, not light, about gore:
      - a smear of blood, where somebody tried to wipe it away
    what find, indoors, not object, not target:
      - a loose panel, with a hollow behind it
      - scrapes on the floor, where something heavy has been moved
      - a draught, coming from what should be solid wall
    what find, object body:
      - a note, folded small and hidden in the clothing
      - an old scar, and a very new bruise
    what find, object container:
      - a slip of paper, wedged into a seam
    what find, object device:
      - one part much newer than the rest
    what find, object document:
      - a note in the margin, in another hand
    what find, outdoors, not sea, not space, not city, not object, not target:
      - the remains of a camp, a day old
      - a patch of ground that has been dug and smoothed over
      - a faint path, leading off to one side
      - a small heap of stones, put there as a marker
      - fresh tracks, going in and not coming out
      - a mark scratched low down, pointing onwards
    what sound:
      - footsteps, which stop when you stop
      - two voices, low and arguing
      - a slow, regular knocking
      - something heavy being dragged
      - somebody humming, a little out of tune
      - a steady drip, and under it something like breathing
      - a sharp crack, then silence
      - somebody calling a name, a long way off
      - a low rumble, more felt than heard
      - something small, scrabbling
      - a laugh, quickly hushed
      - somebody crying, and trying not to
      - three taps, a pause, and three more
    what sound, indoors:
      - a door closing softly, somewhere further in
      - somebody pacing, overhead
    what sound, outdoors, not space:
      - an animal's cry of alarm, taken up by another
    what sound, crowd:
      - your own name, in somebody else's conversation
    what sound, outdoors, not space, not sea, not space:
      - running water, not far off
    what sound, not object:
      - a scrape of metal, twice
    what smell:
      - smoke, faint and recent
      - something cooking, with plenty of onion
      - damp and old dust
      - hot metal and oil
      - a sweet perfume, laid on too thickly
      - stale sweat
      - wet fur
      - something sharp and clean, like a sickroom
      - fruit, just on the turn
      - fresh-turned earth
      - bad eggs, coming and going
      - soap, and a great deal of it
      - salt and tar
      - scorched cloth
      - a spice that takes you straight back to childhood
    what smell, not light:
      - rot, sweetish and strong
    what smell, not light, about gore:
      - blood
    what smell, light:
      - warm bread and honey
    what look, object flesh or object body:
      - swollen, and an angry red round the edges
      - cleaner than you feared, with a dark bruise spreading
      - pale and cold, with the veins showing
      - marked in a pattern too regular to be chance
    what look, not target, object container or object device or object weapon or object vehicle or object door or object place:
      - smaller than you expected, and very well kept
      - old, and patched so often that little of the first work is left
      - plain at first sight, and finely made when you look closely
      - grand once, and now faded and chipped
      - new, and not quite finished
      - dark, heavy and built to last
      - brightly coloured, with more enthusiasm than skill
      - scorched along one side, and otherwise untouched
      - worn smooth by long use
      - grey with dust, except for one clean patch
      - lopsided, as if put together from two different designs
      - bigger than you expected, and plainer
      - covered in small marks, left by many different hands
    what look, object place:
      - cramped and warm, with every corner put to use
      - wide and echoing, with few places to hide
      - a maze of narrow ways that all look alike
      - orderly in front, and a shambles behind
      - quiet and dim, with signs of a hasty departure
    what look, target person:
      - <npc/look>
      - tall and stooping, with a slow, careful way of moving
      - small, quick and neat, with eyes that miss nothing
      - broad and weathered, in clothes mended many times
      - younger than you expected, and short of sleep
      - well dressed, in things made for somebody else
      - grey-haired and upright, with ink on one cuff
      - round-faced and smiling, with very still hands
    what look, target beast:
      - lean and scarred, with watchful eyes
      - sleek and well fed, with a stare that does not waver
      - bigger than most of its kind, with one pale marking
      - long-bodied and mottled, with a way of moving all in one piece
      - pale and smooth, with dark bands along the back
    what look, target machine:
      - dented and mismatched, with parts from several others
      - smooth and spotless, with no maker's mark
      - an old pattern, lovingly kept up
    what look, target, not target machine:
      - tired and travel-stained, and favouring one side
      - smaller than you had pictured, and very alert
      - old, and still strong
    what look, not target, not object flesh, not object body:
      - nothing like what you had pictured, and it takes some getting used to
      - better at first than it proves on closer acquaintance
      - much as you were told, apart from one thing that clearly does not belong
      - oddly familiar, though you cannot think from where
    what written:
      - a warning to go no further, and a date
      - a list of <1d4+3> names, with the first two crossed out
      - a time and a meeting place, and "come alone"
      - directions to a place that is not named, in careful steps
      - an apology, unsigned
      - '"They know. Move it tonight."'
      - a name, <name/person>, and the words "ask for me"
      - something harmless on the face of it, with a second meaning for one reader
      - a plea for help, written in haste
      - very little that makes sense, and your own name in the middle of it
      - '"I was wrong about everything. Do not wait for me."'
      - '"If you are reading this, I was right. Look underneath."'
      - 'the same sentence, over and over: "I did not open it"'
      - a few words of thanks to <name/person>, "who knows where it is"
    what carved:
      - '"Turn back", in letters of two different ages'
      - a name, <name/person>, and a date long past
      - a circle with a line through it, over and over
      - '"We kept our word. Keep yours."'
      - a row of <2d6+3> tally marks, the last of them fresh
      - a warning, half worn away, that ends "...after dark"
      - an open hand, with an eye in the palm
      - '"Not for the living", or perhaps "Not for the leaving"'
    what does:
      - nothing at first, and then there is a low, rising sound
      - very little that can be seen, but something further off answers
      - just what was intended, and then one thing more that was not
      - nothing, until you come nearer, and then the change is unmistakable
      - the same small thing three times over, like a signal
    what wearing:
      - a good coat, a size too big
      - plain working clothes, and one fine piece of jewellery
      - something bright, plainly chosen for the occasion
      - dark clothes, mended with care
      - travelling clothes, still dusty from the way
      - what was once a uniform, without its badges
    what comes:
      - something alive, which stops as soon as it notices you
      - a breath of cold, and then a slow, dragging shape
      - something quick, which is getting away from something else
      - something that you last saw a long way from here, and much the worse for wear
      - something dark and dripping, which you smell before you can make it out
    what floats:
      - a coat, with something heavy in one pocket
      - loose pages, with the ink still running
      - a sealed box, bumping along on its side
      - a length of rope, cut clean at one end
      - a single shoe, neatly laced
    what texture:
      - colder than it should be, and faintly damp
      - warm, as if somebody had just been leaning there
      - rough, with one patch worn quite smooth
      - solid, with a slight and steady tremor
    what stored:
      - a list of names, with sums of money beside them
      - pictures of one place, taken over many days
      - messages between two people, who both sound frightened
      - plans for something that is to happen this week
    what opens:
      - a small box, kept somewhere that you have already been
      - a back door that everybody believes is sealed
      - a store room, disused for years
      - a locked room, in a place that you have already visited
      - a box held for somebody under a false name
      - a way through that is on none of the plans
    what handy:
      - a heavy bottle, half full
      - a length of rope or cord
      - a short metal bar
      - a thick cloth, big enough to throw over somebody
      - a handful of grit
      - a sturdy pole, about your own height
    what cause:
      - something that came in the night, and was heard but never seen
      - a stranger, who stayed one day and meddled
      - something that was disturbed, and should have been left alone
      - a small accident, which was hushed up until it was a large one
      - somebody's carelessness, for which another has been blamed
    what sunk:
      - a chest, half buried, with a chain running from it
      - something pale, which is not quite where it was a moment ago
      - a scatter of coins, all of one kind
      - an opening, off to one side, that cannot be seen from above
      - what is left of the last person who went down, and a pack that is still whole
    what face:
      - a face much younger than you expected
      - a face that you have seen before, in a crowd
      - an old burn, and a steady stare
      - an ordinary, tired face, badly frightened
    what mood:
      - fear, held well down
      - a tiredness that goes back years
      - hope, and a wish to hide it
      - cool calculation
    what meaning:
      - a warning, meant for those who come after
      - that this has been claimed, and the claimant will be back
      - that the way on lies beneath
      - that a promise was made, and has fallen due
      - that somebody needs help, and cannot ask openly
    what weakness:
      - an old injury, on the left side
      - bright light, which brings on a moment's blindness
      - slowness in turning
      - one thing that it guards, and will not leave
      - a need to stop and recover after every great effort
    what return:
      - a favour, to be named later
      - a message carried, with no questions asked
      - a share of whatever you find
      - your silence about something that you saw
      - the thing that you would least like to part with, out of all that you carry
      - a true answer to one question, in front of witnesses
      - a day of your time, whenever it is called for
      - a promise to come back, and to bring somebody with you
      - half now, and a good deal more than is fair afterwards
    what plan:
      - to let somebody else take the risk, and step in afterwards
      - to get what is needed tonight, and be gone by morning
      - to set two sides against each other
      - to wait for the one day when nobody will be watching
    what subject:
      - somebody who went away, and came back changed
      - a bargain that should never have been struck
      - two sisters, and the one thing that they could not share
      - a rescue that went wrong, and who really paid for it
    what happened:
      - there was a quarrel, and it came to blows
      - somebody came without warning, and there was a hasty departure
      - an accident, which somebody then tried to cover up
      - a meeting was arranged, and only one side came in good faith
      - something was taken, by somebody who knew just where to look
      - a warning came, just in time for a getaway
      - a small mistake was made, and each attempt to mend it made things worse
      - somebody was searching for something, and was interrupted
      - something that had been neglected for years finally gave way
      - a bargain was struck, and one side broke it
      - something got loose that should have been kept shut in
      - a message went astray, and people acted on the wrong news
    what happened, light:
      - somebody tried to arrange a surprise, and it got out of hand
    what happened, not light:
      - an ambush, over in less than a minute
    what is, not target:
      - one piece of something much larger
      - all that is left of something much older than anything round it
      - somebody's unfinished experiment
    what is, object device:
      - a tool for finding something, and it is still searching
      - a recorder, with something still on it
    what is, object document:
      - a record that somebody was supposed to destroy
    what is, object place:
      - a refuge, built against a danger that never came
      - a storehouse of some kind, long since put to another use
    what is, target, not target machine:
      - a stranger to these parts, and a long way from home
    what is, target person:
      - somebody's agent, sent ahead to look things over
    what is, target beast:
      - somebody's tame animal, long since gone wild
    what is, target machine:
      - a worker, built for heavy jobs and since altered
    what is, not target, object:
      - a copy, and a good one, of something valuable
    what is, target, not target machine, not target person:
      - a guardian of sorts, still keeping to an old duty
      - the last of several, and looking for the others
    what is, not target, object, not object place, not object water, not object vehicle:
      - a kind of key, though not for any ordinary lock
      - a keepsake, worthless to all but one person
      - a marker, left so that somebody could find the way back
    what wrong, not target:
      - something is missing, and it was taken on purpose
      - something has got in that should not be there
      - somebody has meddled, meaning to help
      - it is all too neat, as if copied by somebody who had only heard it described
      - one small thing is the wrong way round, and once you see it you see others
    what wrong, object device or object vehicle:
      - a blockage, deep in, where it is hard to reach
      - something has shaken loose and is catching
    what wrong, target, not target machine:
      - an old injury has flared up
      - sheer exhaustion, after going far too long without a stop
      - a hidden hurt, from earlier today
    what wrong, target person:
      - bad news, received today and told to nobody
      - a guilty conscience
      - no food or sleep for two days
      - fear of somebody who is due back soon
    what wrong, target person, about disease:
      - the start of a fever
    what wrong, target beast:
      - something sharp is lodged where it cannot reach
      - it has eaten something that it should not have
      - it is pining for one of its own
      - it has sensed something close by, which you have not
    what wrong, target machine:
      - it has two orders that contradict each other
      - it is nearly out of power
      - somebody has tampered with it
    what wrong, not target, object device or object vehicle:
      - one small part has worn right through
      - it was mended badly once before, and the mend has failed
      - it has been pushed too hard for too long
    what danger:
      - somebody else is after the same thing, and has a head start
      - there is much less time than you thought
      - the only way in is watched
      - the way back will not stay open
      - part of what you were told is wrong
      - it cannot be done without being noticed
      - something that you need is in the hands of a person who dislikes you
      - whoever tried last left things in a dangerous state
      - an innocent person will get the blame
      - somebody is expecting you
    what danger, outdoors:
      - something has made its home there, and will defend it
    what danger, indoors:
      - there is only one way out
    what danger, outdoors, not sea, not space:
      - the ground ahead is much less solid than it looks
    what job:
      - <npc/role>
      - a cook, for a great many people at once
      - a mender of whatever is brought in
      - a carrier of goods and messages, always on the move
      - a healer, with no formal training
      - a guard, on the night shift
      - a dealer in second-hand goods
      - a teacher, with very few pupils left
      - a keeper of somebody else's accounts
      - a guide for those who are new here
      - a builder, between jobs
      - a musician by night, and a porter by day
      - a grower of food, in a small way
      - a maker of clothes
      - a personal servant to somebody important
      - nothing now, and nobody knows where the money comes from
    what thing, not target machine:
      - a small, heavy key, of an unusual pattern
      - a sealed letter, much handled
      - a ring with an inscription worn almost smooth
      - a notebook, filled in two different hands
      - a little locked box that rattles
      - a folded map, marked with a route and a date
      - a short knife with a mended handle
      - a small portrait of somebody unsmiling
      - a stoppered bottle, with no label
      - a carved figure, small enough to close a hand on
      - a bundle of cloth, wrapped round something hard
      - half of a token, cut so that only its other half will fit
      - a list of <1d4+3> names, the last of them yours
      - a small, flat case, with a hollow inside where something used to lie
      - a lock of hair, in a fold of paper with a date on it
      - a whistle, which makes no sound that you can hear
      - a packet of seeds, labelled in a careful hand
      - a pass, made out to somebody else, and good for three more days
    what thing, space:
      - a memory chip, scorched at one corner
      - a sliver of an alloy that you cannot identify
    what sight:
      - a light where there should be none, which goes out as you watch
      - something moving, slowly, at the very edge of what can be seen
      - a figure, standing quite still and facing the other way
      - a shape that you take for part of the background, until it shifts
      - a glint, repeated three times like a signal
      - something that slips out of view just as you find it
      - signs that somebody was there a moment ago, watching you
    what sight, outdoors, not space, not object:
      - a thin column of smoke, rising from somewhere ahead
    what sight, outdoors, not space, not sea, not object:
      - a ruined building, with one part still in use
    what sight, not sea, not space, not object:
      - a trail of dropped belongings, leading out of sight
      - a dark opening, with marks all round its edge
    what seen:
      - somebody leaving in a hurry, carrying a bundle
      - a light moving about where nobody should have been
      - two figures meeting, and something changing hands
      - a stranger who stood watching for a long time, and then slipped away
      - something heavy being moved, with great care to be quiet
      - a shape that was gone at the second look, and left a mark behind
    what touch:
      - "something cold and smooth, with a straight edge: worked metal"
      - cloth, damp and coarse, with something firm beneath
      - a row of grooves, cut too evenly to be natural
      - something soft, which draws away
      - a length of cord, pulled taut
      - a ring, fixed in place, that turns a little
      - something sticky, and still slightly warm
      - a narrow gap, with a faint current moving through it
    what dream:
      - a door in your childhood home that was never there, and somebody knocking on it
      - a long stair going down, and your own voice calling from the bottom
      - a table laid for many, where every guest has the same face
      - a light far off, which comes closer each time that you look away
      - carrying something precious through a crowd, and finding your hands empty
      - this very place, long ago, with one thing in it that is missing now
    what fate:
      - gone to ground somewhere, and too frightened to come out
      - taken away by strangers, who knew just where to look
      - stranded a long way off, with no means of sending word
      - still in the same place, and so much changed that you might walk past
      - gone without a sound, leaving one clue for whoever looks closely
      - met with an accident, which somebody has kept quiet
    what guard:
      - two sentries, one bored and one very much awake
      - an alarm, set off by anything that crosses the threshold
      - a single watcher, well hidden, with a way to call for more
      - a heavy barrier, and a trap for whoever forces it
      - less than there appears to be, and one measure that does not appear at all
    what trap:
      - a hidden catch, which brings something heavy down on whoever disturbs it
      - a fine needle, just where a hand would naturally go
      - something that does no harm at first, but shuts off the way back
      - an obvious one, put there to steer you into the real one
      - an alarm, which makes no sound at this end
    what state:
      - better than you feared, though that will not last without care
      - much worse than it looks at first
      - poor, and somebody has been covering that up
      - sound in the main, with one weakness that will tell under strain
    what creature:
      - something long and low, that moves in quick rushes and then freezes
      - one creature, hurt and very hungry
      - not one thing but <1d4+2>, which move as one
      - something pale and thin, that finds its way by sound
      - something patient, with a hide like old bark
      - something young and lost, whose parent cannot be far off
      - something that was once tame, and has not quite forgotten it
      - something old, scarred and half blind, which is not used to company
      - something far bigger than its kind should grow, and in no hurry
      - something wary and quick to anger, which has already noticed you
    what food, target beast:
      - something that it caught a while ago
      - whatever was left unguarded
    what food, not target beast:
      - a thick stew, with more pepper than meat
      - flat bread, hard cheese and something pickled
      - dumplings, very hot, in a thin broth
      - smoked fish and boiled roots
      - beans, cooked slowly with onion
    what drink:
      - strong tea, far too sweet
      - something clear and home-made, that burns going down
      - a sour local brew, served warm
      - plain water, and nothing else
      - a dark cordial that smells of cloves
    what warning:
      - that the way ahead is safe only one at a time
      - that what is kept here must never be moved
      - that somebody trusted is working for the other side
      - that something comes back at the same hour, every night
      - that the obvious way in is a trap
      - that whoever goes on will not be able to return the same way
    what colour:
      - a deep, dull red
      - grey, with a greenish sheen
      - so dark as to be almost black
      - a startling blue
      - a pale, washed-out amber
      - dark green, flecked with brown
    what fear:
      - being found out, over something done long ago
      - somebody who is expected back any day
      - being left to face things alone
      - the same thing happening again
      - losing the one person who still matters
    what need:
      - one thing that somebody else has, and will not want to give up
      - help from a second person, who would have to be told everything
      - more time than there seems to be, or else a real risk
      - something that only one person knows, and that will have to be asked for nicely
      - less than you fear, but it cannot be had back afterwards
    what rumour:
      - that somebody who left years ago has been seen again
      - that a stranger has been paying well for old stories
      - that the one in charge is about to be replaced
      - that something valuable went missing, and the loss is being hushed up
      - that somebody well known is quietly selling everything, and means to be gone within the week
    what rumour, object:
      - that somebody has been paying well for any news of <@object>
      - that the truth about <@object> was hushed up, by people who are still in charge
    what password:
      - '"<Lantern|Heron|Juniper|Anvil|Thimble|Harvest>"'
      - '"<Cold|Second|Empty|Borrowed> <harbour|supper|crown|morning>"'
      - a name, <name/person>, said twice
    what weapon:
      - a long knife, plain and very sharp
      - a short, weighted club
      - an old weapon of the local pattern, beautifully kept
      - a heavy tool, never meant for fighting
      - a small blade, worn where it will not be found
    what wares:
      - rope, lamps and other gear for the road, all second-hand
      - dried food and remedies, at stiff prices
      - a little of everything, and one fine piece that is not on show
      - tools and spare parts, sorted with great care
      - cloth and trinkets, and news for those who buy
    what topic:
      - money that was lent, and has not come back
      - a promise that one side remembers differently
      - somebody who has gone away, and whose fault that was
      - a plan to leave, and who would be left behind
      - a thing that went missing last week
    what task:
      - to carry a sealed package a long way, and not look inside
      - to find somebody who stopped sending word a week ago
      - to get back something that was taken, without any fuss
      - to keep watch on a place for one night, and report who comes
      - to see somebody safely away from here, tonight, without being seen together
    what picture:
      - a place that you know, as it was long ago
      - a group of people, one of whom has been scratched out
      - a figure pointing at something beyond the edge
      - a route, with one stopping place marked more heavily than the rest
      - a building that no longer stands
    what signal:
      - a faint signal, repeating every <1d8+2> seconds
      - one large shape, moving slowly, and two small ones keeping pace
      - a source of heat where everything should be cold
      - a blank patch, too neat to be natural
      - a set of figures counting down
    what broke:
      - a fastening, worn through where nobody could see it
      - a support, and whatever it held up is starting to sag
      - something of glass, with pieces everywhere
      - the one part for which there is no spare
    what broke, space or object device or object vehicle:
      - a seal, which is now leaking steadily
      - a coupling, sheared clean through
    what missing:
      - a key, the only one of its pattern
      - a bundle of private letters
      - a small, valuable heirloom, and nothing else
      - the money that was put by for emergencies
      - a book of records, covering the last year
    what lying:
      - a key, on a loop of red cord
      - a small parcel, torn at one corner, with no name on it
      - a folded note, with your name on it
      - something of yours, which you had not yet missed
      - a little figure, roughly made, and still damp
      - a single glove, with something pushed down into one finger
    what rattling:
      - a small key, come loose from its ring
      - a few coins, of a kind that you do not know
      - a broken-off piece of metal, with half a number on it
      - a ring, too small for any of your fingers
    what horizon:
      - a dark speck, which is growing
      - a light, flashing at steady intervals
      - a line of shapes, moving slowly across your path
      - something tall and broken, which is on no map
    what horizon, not space, not underground:
      - a column of smoke, leaning with the wind
      - a wall of dark cloud, coming on fast
    what message:
      - that the meeting has been brought forward to tonight
      - that somebody has been asking for you by name, and offering money
      - that the one who was expected is not coming
      - that the usual way is being watched, and must not be used
      - that <name/person>, long given up for lost, has been seen
    what orders:
      - to stay put, and let nobody through until relieved
      - to watch and report, and on no account to interfere
      - to bring back what was lost, whatever it costs
      - to turn back at once, with no reason given
      - to find <name/person>, and tell nobody why
    what light:
      - a lamp, set down and left burning
      - a pale growth, which glows where it has been disturbed
      - something polished, throwing back a light from elsewhere
      - a small light in somebody's hand, and it is moving
    what burning:
      - a heap of papers, set alight on purpose
      - somebody's stores, and the fire is spreading
      - oily rags, with far more smoke than flame
    what killed:
      - something sudden, which gave no warning at all
      - something that got in unnoticed, and did its work from inside
      - not what it was made to look like, and one small sign gives that away
      - a mishap that could have been prevented, and somebody knows it
    what notice:
      - '"Keep out", and under it, in another hand, "Too late"'
      - 'a name that has been painted out, and can still be read: <name/person>'
      - a warning, so worn that only "at your own risk" is left
      - something quite ordinary, with one word altered so that it becomes a threat
    what eaten:
      - somebody else's rations, wrapping and all
      - scraps that a stranger has been leaving out
      - something long dead, by the smell
    what sought:
      - a letter that would ruin somebody
      - a key, lost or hidden years ago
      - proof of who was really to blame
      - a small box, of no value to anybody else
      - any trace of somebody who vanished, called <name/person>
      - a list of names, and of what each was paid
    what entry:
      - '"It came again last night. Tomorrow I shall go and look."'
      - '"I was wrong to trust <name/person>. I have hidden the rest."'
      - '"All quiet," and then the same words for <1d6+3> days, in a worsening hand'
      - '"If anybody reads this, do not come after me."'
    what odd:
      - it is all a little too perfect, as if arranged to be seen
    what odd, not target:
      - the same small mark appears again and again
      - there is no sign of wear where there ought to be most
    what odd, target:
      - <@target> keeps glancing at the same empty spot
    what odd, not target person:
      - one part is much newer than all the rest
    what hour:
      - about an hour later than you thought
      - earlier than it feels, with a good while still in hand
    what year:
      - later than you had thought, by a good deal
      - just the one that you supposed, though near its end
    what taste:
      - bitter at first, and then oddly sweet
      - salt and smoke
      - almost nothing, with a trace of metal afterwards
    what sort:
      - the kind that has a history, and not everybody is proud of it
      - a kind that nobody would have guessed, and it will cause talk
      - the kind that is frowned on in some quarters
      - a very ordinary kind, which may be the point
      - a kind that you know of, and have reason to be wary of
    what grows:
      - a tough, grey creeper that has choked everything else
      - pale mushrooms, in rings
      - a bitter herb that healers pay well for
    what fame:
      - a feud that has outlived everybody who began it
      - a drink that outsiders cannot stomach
      - one terrible night, which nobody there will talk about
    what block:
      - a heap of wreckage, too neat to have fallen there
      - a barrier, put up in a hurry, and meant to stop something coming the other way
      - a collapse, and a fresh one, with a gap at the top that one person might squeeze through
      - a gap where the way used to be, a little too wide to jump
      - damage, done on purpose by somebody who did not want to be followed
      - a heavy gate, fastened from the other side
    what fell:
      - a lump of something hard, broken off from higher up
      - a heavy tool, which somebody must have let go of
      - a bottle, now in pieces
    what accused:
      - theft, from an employer
      - forging a signature
      - passing secrets to the other side
      - starting a fire
    what forgot:
      - the key, which is still where you put it to be safe
      - a message that you had promised to pass on
      - the spare supplies
    what changed:
      - somebody new is in charge, and the old faces are gone
      - everything is shabbier, and more of it is locked
      - there is money about, and nobody will say where from
    what omen:
      - a journey, from which one fewer will return
      - a gift from an enemy, and a wound from a friend
      - that what was buried will be found within the month
    what making:
      - a frame of some kind, far bigger than seems needed
      - a copy of something, from a worn drawing
      - a means of getting away from here, about half finished
      - something to keep a thing safe in, far stronger than seems needed
    what alarm:
      - something moving, just at the edge of sight
      - a stranger, standing very still
      - a spot where you can see nothing at all
    what heard:
      - a warning to stay where you are, with no reason given
      - an old song, cut off by a voice reading numbers
      - an appeal for news of <name/person>, missing since yesterday
      - a call for help, in the same words over and over, from somewhere close
      - a calm voice, describing exactly where you are
    what purpose:
      - to keep something out, which has not been seen for years
      - to send word to somebody a long way off
      - to mark a promise, so that nobody can deny it later
    what shout:
      - a name, <name/person>, over and over
      - '"Get back! Get back!"'
      - a demand that somebody come out and answer for it
    what awaited:
      - a signal, which is already overdue
      - one more person, who has the key
      - word from whoever gives the orders
    what leak:
      - water, rusty and warm
      - something dark and oily, with a sharp smell
      - something clear, which eats into whatever it lands on
    what rank:
      - a junior one, and newly won
      - far higher than the clothes suggest
      - none now, since it was taken away
    what decided:
      - to wait one more day, and then act whatever happens
      - to go ahead at once, against all advice
      - to hand the matter to somebody else
    what object:
      - something that matters more to somebody else than you had realised
      - something that looks unimportant, and will not stay so
      - not what you would have guessed, and it explains a detail that has been nagging at you
      - something that would mean little to most people, and a great deal to <name/person>
      - something with a history, which one person could tell you if they chose
      - just what you half expected, but there is more of it, and that changes things
      - something that you have come across once before, and hoped not to again
    what looms:
      - a dark shape, streaked with age, which is slow to show all of itself
      - something tall and narrow, leaning a little, and hung with tatters
      - something battered, which has plainly come a long way to be here
      - something that you take for lifeless, until it turns
      - a shape that you know from an old story, and the story left things out
      - one pale shape, and then <1d4+2> more behind it
    what haunts:
      - somebody who died waiting for a message, and is waiting still
      - one who was blamed for another's crime, and wants that put right
      - something that was never human, and has learned to copy those who were
      - a former keeper, still making the old rounds
      - a living person, who finds the story useful
    what stuck:
      - a sliver of dark metal, with part of a maker's mark on it
      - a hank of long, pale hair
      - a scrap of cloth, with two initials stitched into it
      - a curved tooth, as long as your finger, from nothing that you can name
      - a fine chain, with half a pendant on it
      - a clot of grey fibres, which tighten when touched
      - a splinter of bone, carved all over
    what hung:
      - a bunch of keys, with one missing from the ring
      - a small figure of knotted cord, dressed rather like you
      - a notice, with a name on it and a price
      - a coat, still damp, with the pockets turned out
      - a string of little bells, each stuffed so that it cannot ring
    what ahead:
      - a stranger, who has been there some time and seems to be expecting company
      - signs that others were there first, and left in too much of a hurry to take their things
      - the aftermath of somebody else's trouble, and a way through it
      - an obstacle that nobody mentioned, and it is new
      - <1d3+1> figures, who are not yet aware of you
      - somebody in a bad way, who got that far and no further
      - just what you were hoping for, with something dangerous between you and it
      - something useful, left by somebody who means to come back for it
    what power:
      - something small and very hot, shut away at the centre, and nearly spent
      - a living thing, sealed inside long ago
      - a steady pull from somewhere else, which could be traced and cut
      - a store of strength laid up by its makers, which somebody has been topping up in secret
      - whatever comes near, from which it takes a little each time
    what binds:
      - a promise, made to somebody who is no longer able to release it
      - a debt, which grows faster than it can be paid
      - fear of what would happen to one particular person
      - the hope that somebody who left will come back
      - having nowhere else to go, and being too proud to say so
    what interrupts:
      - a crash from close by, and then somebody swearing
      - a voice calling for help, cut off halfway
      - somebody arriving at a run, with bad news
      - a smell of burning, and it is getting stronger
      - a shudder underfoot, and then another
    what giveaway:
      - one word, which nobody from here would have used
      - knowing a detail that had never been mentioned
      - a glance in the wrong direction, at just the wrong moment
      - a small sound, just as everything else went quiet
      - a smell, carried from the last place
    what sways:
      - proof that can be held in the hand, and nothing less
      - a plain apology, made in front of others
      - a promise that one particular person will be kept safe
      - learning that a rival has already agreed
      - being trusted with a secret that could do real harm
    what saves:
      - a stranger's shout, at the last possible moment
      - a strap that catches, and holds just long enough
      - somebody else's blunder, which draws the danger off
      - something in a pocket, which takes the worst of it and is ruined
    what remedy:
      - something rare, of which one person nearby has a little and is saving it
      - a thing taken from the source of the trouble itself
      - an old method, which works, but is slow and must not be interrupted
      - undoing the first wrong, in the place where it was done
      - a willing helper, who must take on a share of the harm
    what stirs:
      - a message that came this morning, from somebody long given up for lost
      - a name, <name/person>, met with where it had no business to be
      - a discovery which means that the old story was true after all
      - the date, for something is due tomorrow that has been awaited for years
      - a face glimpsed an hour ago, and not seen before that since childhood
    what trigger:
      - a touch, in one place that is worn brighter than the rest
      - any sound louder than a speaking voice
      - the warmth of a living body, close by
      - one particular word, which somebody said without knowing
    what remains:
      - the bare frame, and one corner that is strangely untouched
      - scattered pieces, which somebody has already picked over
      - more than you expected, and enough to be of use with a day's work
      - almost nothing, apart from one thing that was put out of harm's way beforehand
      - a blackened shell, with fresh marks leading away from it
    what link:
      - one person, <name/person>, who turns up in the history of each
      - the same place, on the same night, <1d10+5> years ago
      - money, all from a single source
      - a small mark, which each carries somewhere out of sight
    what covers:
      - a fine grey dust, with one handprint in it
      - something dark and sticky, not yet dry
      - a pale growth, which has spread from a single point
      - an oily film, with a sharp smell
    what learned, not object:
      - that the accepted story has the order of events backwards, and on purpose
      - that somebody else got there first, and took the most important part away
      - that there is a second one, which nobody has been watching
      - that it has all happened once before, and was hushed up
      - that a person called <name/person> was there at the start, and can still be found
      - that somebody has been paid, regularly, to look the other way
      - that there is far less time in which to act than anybody thought
      - that what looked like chance was planned, by somebody on the inside
    what learned, object:
      - that the usual account of <@object> was made up, to cover something worse
      - that somebody else has been asking about <@object>, and is <1d3+1> days ahead
      - that the last person to look into <@object> vanished, and left notes behind
      - that one person, <name/person>, knows the whole truth about <@object>, and is in hiding
      - that every record of <@object> was altered, all at the same time
      - that somebody has been paying for years to keep people from asking about <@object>
    what suspects:
      - that somebody close has been passing word to the other side
      - that it was no accident, and that it will happen again
      - that you know far more than you have said
      - that the wrong person has been blamed
      - that the whole thing is a cover for something bigger
    what overlooked:
      - a witness, who was where nobody should have been at that hour
      - a small thing dropped in the hurry, which could belong to only one person
      - the time, which does not fit the story by a full hour
      - a second copy, kept somewhere else
      - one person who had to be told, and was not
      - a small thing out of its place, which only one person could have moved
    what detail:
      - one thing that is newer than all the rest, and made to look the same
      - a small mark, the same as one seen earlier somewhere quite different
      - a faint smell, which belongs to another place altogether
      - signs of a hasty cleaning, which missed one spot
      - that something which ought to be there is not
    what overheard:
      - a voice repeating a name, <name/person>, and a string of numbers
      - two people settling a time and a place, and one of them sounding afraid
      - somebody asking for help, in the same words each time
      - a familiar voice, saying things that it could not know
      - talk of a price, and of what will happen if it is not paid by tomorrow
    what kept:
      - letters, years of them, all meant for somebody else
      - a great deal of money, which could never have been explained
      - the belongings of somebody who is supposed to have left
      - a record of who came and went, with dates
      - the one piece of proof that everybody believes was destroyed
      - small things taken from other people, each labelled with a name
    what cargo:
      - medicine, far more than any one place could need
      - weapons, under a layer of something harmless
      - people, who paid everything that they had for the passage
      - sealed cases, which must be kept cold and never tipped
      - somebody's entire fortune, packed to look like rubbish
      - parts for something large, with no two boxes bound for the same name
    what prize:
      - the only proof of who really has the right to be in charge
      - a small, plain box, which has not been opened in living memory
      - a key, to something that most people think is a story
      - a record of names, every one of which would pay to see it destroyed
      - the last of its kind, and still alive
    what promised:
      - one of their own, to be handed over when it was asked for
      - a share of everything, every year, for ever
      - silence about what happened, for as long as any of them lived
      - to come when called, whatever the hour and whatever the cost
      - to give back what was taken, by a day that has now passed
      - to keep one person safe, and never say why
    what stake:
      - a family ring, the last thing left of a fortune
      - a year's service, with no questions asked
      - the deed to a property, which may not be free to give
      - a sealed letter, and the name inside it
      - every bit of money to hand, and a note for as much again
    what demand:
      - something that you value, given freely and for good
      - the return of what it counts as its own, and soon
      - the whole of what was once promised, with nothing left out
      - far more than last time, and at once
    what offer:
      - more money than the thing is worth, with half of it now
      - a safe way out, for you and one other
      - a name that you have been trying to learn
      - an old debt wiped clean, in writing
      - a share in whatever comes of it, and a say in how it is done
      - protection, for as long as the arrangement stays useful
    what gain:
      - a great deal of money, which would otherwise go to somebody else
      - freedom from a debt that is about to fall due
      - the silence of the one person who knows the truth
      - a rival's place, with nobody left to object
      - time, and only a few days of it are needed
    what loss:
      - a keepsake, the only thing left from home
      - the trust of the one person whose opinion mattered
      - most of the money, and the means of getting more
      - a good name, built up over many years
      - the only way back
    what announced:
      - a departure, for good, and within the week
      - an alliance that nobody saw coming, with <name/person>
      - that the money has run out, and what is to be done about it
      - that somebody new is to be in charge, starting tomorrow
      - that an old secret is about to be made public, before anybody else can do it
    what signed:
      - a promise to pay far more than could ever be found, due this month
      - a paper giving up all claim, in favour of <name/person>
      - a statement that is not true, and that puts the blame on somebody else
      - a guarantee for another person's debt
      - a blank sheet, to be filled in later
    what leverage:
      - letters, which prove where the money really came from
      - the truth about one night, years ago, and a witness who would swear to it
      - an old debt, quietly bought up, which can be called in at any time
      - the whereabouts of somebody who is supposed to be gone for good
      - a signed confession, to something that another person was punished for
      - a real name, and the past that goes with it
    what roused:
      - something old and slow, which was put there to keep people out
      - a swarm of small things, hungry after a very long wait
      - the one thing that the place was built to hold in
      - something that takes you for its master, and wants orders
      - a watcher, which has done nothing yet but call to others
    what pursuit:
      - a single tracker, patient and very well paid
      - <1d3+2> hired toughs, with your description and little else
      - somebody who used to be your friend, and knows your habits
      - word of a price on your head, which travels faster than you can
    what points:
      - a place that is on no map, and somebody has worked to keep it so
      - a person, who is on the move and does not know it
      - something buried, much nearer than anybody supposed
      - the spot where all this began
      - whatever was lost most lately by the one who holds it
    what thinking:
      - somebody who was left behind, and might have been saved
      - the last words said at home, which cannot be taken back
      - a promise that will have to be broken soon
      - how little time is left, and who has not been told
      - one moment of cowardice, which nobody else saw
    what reminds:
      - home, on the last day before everything changed
      - somebody long gone, who had just the same way about them
      - an old mistake, which began exactly like this
      - a story told to frighten children, down to the smallest detail
    what used:
      - something heavy that happened to be within reach
      - a tool of the trade, cleaned and put back in its place
      - a length of cord, brought along on purpose
      - something borrowed, so that the owner would be suspected
    what lesson:
      - to wait until the other side has moved first, however long that takes
      - to find the second way out before using the first way in
      - that the quiet one is the one to watch
      - a knack that looks like nothing, and works only when you are calm
    what occasion:
      - the return of somebody who had been given up for lost
      - the anniversary of a narrow escape, which the old ones remember differently
      - a betrothal, which not everybody is glad of
      - the end of the hardest season, with whatever could be saved for it
    what became:
      - something smaller and quicker, with the same eyes
      - a hard, pale likeness of what was there before
      - something much larger, and not yet finished changing
      - a perfect copy of the last thing to come near
    what refused:
      - any mention of one name, <name/person>
      - going anywhere near the place where it happened
      - help of any kind from outsiders
      - anything that would mean being in another's debt
    what studies:
      - a sickness that spares one family, and why
      - a signal that comes at the same hour every day
      - old records, in which the same name turns up a century apart
      - a sample of something that goes on growing, whatever is done to it
    what obstacle:
      - something big and half hidden, which was not there yesterday
      - wreckage, from somebody who came this way before
      - a line, stretched across the way on purpose
      - something alive, which makes off hurt and angry
    what route:
      - straight through the worst part, which saves half the time if nothing goes wrong
      - a narrow way meant for upkeep, which will mean leaving anything bulky behind
      - a way that doubles back on itself, which nobody will expect
      - the long way round, which is clear for now and will not stay so
      - a way that somebody else has marked, and may still be using
    what excuse:
      - a sick relative, who has been sick rather often lately
      - orders from above, which nobody else has seen
      - a message that never arrived
      - a simple mix-up over the time, told a little too smoothly
    what alibi:
      - at home and alone, with nobody to say otherwise
      - with a friend, <name/person>, who agrees a little too quickly
      - in full view of a dozen people, apart from one quarter of an hour
      - somewhere embarrassing, which is why it was not mentioned before
    what relation:
      - family, though neither has ever said so in public
      - old partners, who parted over money
      - once the closest of friends, until one of them told the truth
      - one saved the other's life, and neither has been allowed to forget it
      - one taught the other everything, and was then left behind
    what between:
      - one took the blame for the other, and was never thanked
      - a loan, which one remembers as a gift
      - they both loved the same person, who chose neither
      - one ran when it mattered, and the other paid for it
      - a secret was told in confidence, and was all over the place in a week
    what rule:
      - nobody goes out alone after dark, and nobody asks why
      - a guest may not be harmed for three days, nor stay for a fourth
      - whatever is taken must be replaced with something of your own
      - one name is never said aloud
    what curse:
      - each use takes a memory, and never one that you would choose
      - whatever is gained by it is lost by somebody close
      - sleep stops bringing any rest
      - it draws the notice of something that is always a day behind
    what ability:
      - knowing at once when somebody is lying, though not about what
      - passing unnoticed, even in plain view
      - finding the way back to anything once touched
      - mending what ought to be past mending, at some cost in strength
    what symptom:
      - a fever that comes at the same hour each day, a little higher every time
      - a numbness, spreading slowly from the fingertips
      - a dry cough, and grey shadows under the nails
      - sleeplessness, and then talking to people who are not there
    what sentence:
      - banishment, starting at dawn, with only what can be carried
      - a year's labour for the injured party
      - a fine, far beyond any means of paying it
      - a public confession, and the loss of all rank
    what trial:
      - to stay one whole night in a place where nobody else will
      - to answer three questions truly, in front of those whom the answers will hurt
      - to bring something back unbroken, from somewhere hard to reach
      - to best the local champion, at a contest of the champion's choosing
    what habit:
      - counting things, under the breath, when worried
      - small bets, on anything at all
      - a long walk, alone, at the same hour every night
      - pocketing little things, and putting them back days later
    what mishap:
      - something that everything depended on has been left behind, and each thought that another had it
      - the person who was supposed to be here has not come, and has sent no word
      - the time was given wrongly, and there is much less of it than planned
      - something has given way at the worst moment, and there is no spare
      - word has got out, to just the person who was not to know
    what tracks:
      - those of something heavy, going slowly and dragging one foot
      - two sets going in, and only one coming out
      - small, bare and evenly spaced, and they stop with nowhere to have gone
      - those of <1d4+2> people in a hurry, not more than an hour ago
      - those of somebody who stood here a long while, facing the way that you came
    what hiding:
      - a hollowed-out book, one of many on a shelf
      - the lining of an old coat
      - a jar of something that nobody would want to put a hand in
      - the base of an ornament, in full view of everybody
    what kind:
      - an old-fashioned kind, seldom met with now
      - a plain, everyday kind, with one odd thing about it
      - a kind that is out of place here
      - a rough and ready kind, which will not stand much strain
      - a far grander kind than you would expect, and somebody is paying for that
    what material:
      - a dark metal, cold to the touch, which takes no scratch
      - something like bone, in pieces too large for any animal that you know
      - something quite different underneath from what shows on the outside
      - several different things, which were never meant to go together
      - something like glass, with a slow movement deep inside
    what erased:
      - one whole evening, and everybody who was there
      - every mention of one person, <name/person>
      - the part that says who gave the order
      - a place, and the way to it
      - a confession, made once and never repeated
    what footage:
      - somebody coming in at <1d4+1> in the morning, who knows just where not to look
      - a gap of <2d10+5> minutes, after which one thing has moved
      - two people quarrelling, and a third watching whom neither notices
      - a figure standing quite still at the edge of the picture, for hours
      - you, at a time when you were somewhere else
    what befalls:
      - nothing at first, and then a slow change that is hard to undo
      - a quiet removal, to somewhere that nobody will name
      - a change of hands, into those of somebody far less gentle
      - the same as happened last time, which nobody here will talk about
    what befell:
      - something done on purpose, and made to look like chance
      - something that was meant to help, and has made matters far worse
      - less harm than you feared, though it will not be quickly undone
      - something done in a hurry, which has left traces for anybody who looks
      - something slow and quiet, whose effects are only beginning to show
    what result:
      - nothing for a long moment, and then a sound from somewhere further off, like an answer
      - just what was meant to, but not quietly, and it draws attention
      - something that was hidden comes to light, and cannot be hidden again
      - everything goes quiet, and you have the strong sense of having been noticed
      - it starts something that you cannot see how to stop
    what otherwise:
      - somebody who had no part in it takes the blame, and the loss
      - everything passes to the one person who has been waiting for just that
      - there is one more chance, on far worse terms
      - it all comes out, and the names with it
      - nothing for a few days, and then people come to collect
    what use:
      - to settle with somebody who will not wait any longer
      - to keep one person safe
      - to put right an old wrong, before anybody learns of it
      - to have something to bargain with, when the time comes
    what disposed:
      - put it somewhere safe, and told one person where
      - passed it on the same day, to somebody called <name/person>
      - traded it away, for much less than it was worth
      - kept it close the whole time, and lied about it
    what memory, not object:
      - a warning that you were given once, and laughed at
      - a name, <name/person>, and that it was spoken in a whisper
      - that the last person to get involved left suddenly, and never said why
      - an old story about it, with an ending that nobody agrees on
    what memory, object:
      - that you were once warned to have nothing to do with <@object>, by somebody who would not say why
      - that the last person to ask about <@object> left suddenly, and never came back
      - two stories about <@object>, which cannot both be true
      - that somebody called <name/person> knows more about <@object> than anybody, and owes you a favour
    what spied:
      - two people, heads together over something that you cannot make out
      - somebody going through things that are plainly not their own
      - an overturned seat, and nobody there
      - somebody sitting very still, looking straight back at you
      - a person whom you had thought to be far away, quite at home
    what letter:
      - '"They know. Move it tonight, and tell nobody, least of all the family."'
      - '"Come alone, tomorrow, to the place where we last met. Bring what you took."'
      - '"By the time that you read this I shall be gone. Ask <name/person> why."'
      - '"You have until the end of the week. After that, I tell them everything."'
      - '"Do not trust whoever brings you this."'
      - '"It was not an accident. I can prove it, and I am afraid."'
    what ledger:
      - the same sum, paid every month for years, to somebody called <name/person>
      - one entry altered, neatly, and every later one made to agree with it
      - a gap of <1d4+2> days, just when the trouble began
      - far more coming in than can be accounted for
      - a name that you know, where it has no business to be
    what clause:
      - a date that cannot be right
      - a name, <name/person>, where it has no business to be
      - one line, added later, which turns the whole meaning round
      - a signature that does not match the others
    what inscribed:
      - two sets of initials, and a date <1d20+20> years ago
      - a name, <name/person>, and under it another that has been almost worn away
      - '"For the one who came back"'
      - a number, and a tiny emblem that you have seen somewhere lately
      - '"Forgive me", and nothing else'
    what ambition:
      - a healer, until the money for the training ran out
      - a performer, and there is still a costume put away somewhere
      - a maker of maps, of places that nobody had been to
      - nothing grander than the keeper of a small shop, in a quiet place
    what mislaid:
      - sold off cheaply, to somebody called <name/person>, who never throws anything away
      - put away for safety by somebody who has since died or moved on, and never fetched
      - supposedly destroyed, though the person given that job could not bring themselves to do it
      - taken away one night by people who knew just where to look
    what once:
      - a refuge, built against a danger that came from another side
      - something to do with healing, and not all of it kindly
      - somebody's pride and joy, until the money ran out
      - part of something much bigger, of which the rest is still to be found
    what delays:
      - a visitor from the past, who will not be put off
      - a small accident on the way, and a stranger who insists on helping
      - second thoughts, and serious ones
      - a search for something that has gone missing, and cannot be done without
    what makeshift:
      - something meant for quite another purpose, whose owner will have to be talked round
      - a part taken from something else, which will then not work
      - a keepsake of somebody's, which happens to be just the right shape
      - three pieces of scrap, bound together, which will last for one use
    what sold:
      - a family keepsake, which was not theirs alone to sell
      - a secret, and for much less than it was worth
      - a share in everything that was to come
      - the one thing that had been promised never to leave the family
    what dear:
      - a small keepsake from somebody who is gone, and worthless to anybody else
      - the work of half a lifetime, still not finished
      - a promise to be here when somebody comes back
    what handiwork:
      - a present for somebody who is not supposed to know, and about half done
      - a likeness of home, from memory, with one detail wrong
      - a replacement for something that was lost, in the hope that nobody will notice
    what level:
      - the lowest, which is the hardest to get out of
      - the very top, with only one way up
      - the third, at the far end
      - one that is not on the plans, between two that are
    what effect:
      - it brings on a deep sleep, an hour later and without warning
      - it gives great strength for a few minutes, and takes a day's in payment
      - it loosens the tongue, so that nothing can be kept back
      - it sharpens every sense, until light and noise are hard to bear
      - it slows everything to a crawl, heartbeat and all
    what control:
      - it opens something, some way off, with a noise that carries
      - it shuts the way that you came in by
      - it cuts off something that had been running so long that you had stopped hearing it
      - nothing at first, and then something heavy starts to move underfoot
      - it sounds a signal somewhere else, for whoever is still listening
    what damage:
      - about half of what mattered is spoiled, and the rest can be saved
      - it wrecks the one part that cannot be replaced here
      - less than it seemed at the time, though it will be slow to put right
      - it tears something open, and shows what was hidden there
    what faith:
      - a sleeper under the ground, who must on no account be woken
      - a founder who went away, promising to return in a year that is nearly here
      - the dead, who are held to be listening, and are consulted on everything
      - a light that was seen once, and that each of them describes differently
    what atmosphere:
      - tense, with everybody waiting for somebody else to start something
      - loud and cheerful, and a little forced
      - subdued, after some bad news that nobody will repeat to a stranger
      - easy enough, until you are noticed
      - expectant, with many glances towards the way in
    what character:
      - warm and talkative, and gives away nothing that matters
      - blunt to the point of rudeness, and entirely to be relied on
      - anxious to be liked, and apt to promise too much
      - quiet and exact, with a long memory for slights
      - tired, kind, and one bad day from giving up
      - charming, restless, and always a little short of money
    what words:
      - '"It was never lost. Ask who moved it."'
      - '"Tell <name/person> that I kept my word."'
      - '"Not the first one. The second."'
      - '"You were not supposed to be here."'
    what special:
      - who had it before, and what was done with it then
      - it is the only one left, since the rest were destroyed on purpose
      - something is hidden in it, which its maker never spoke of
      - it answers to one person only, and has not yet settled on whom
    what herald:
      - a sudden quiet, where there had been steady noise
      - somebody hurrying the other way, who will not stop to explain
      - a smell of burning, very faint
      - a signal that should have come, and does not
    what afoot:
      - a quarrel over who owns something, and people are taking sides
      - a search for somebody, and the description is uncomfortably like you
      - hurried preparations for somebody important, who is arriving early
      - something is being moved out, quickly, before anybody can object
      - somebody is being accused, loudly, and has no friends present
    what ride:
      - something old and much mended, which can be heard long before it is seen
      - something fast and showy, and not yet paid for
      - something plain and dull, chosen so as not to be remembered
    what crop:
      - one thing only, which does well nowhere else, and it is starting to fail
      - barely enough of the usual, and something forbidden on the side
      - something bitter and valuable, which the locals will not touch themselves
    what behind:
      - a hollow, with a locked box in it
      - a narrow way through, lately used
      - a spyhole, at just the height of an eye
      - writing, in a hurried hand, and a date
    what pockets:
      - a little money, and a key that fits nothing here
      - a scrap with a time and a place on it, for tomorrow
      - a token from somewhere that is a long way off
      - a small likeness of somebody, worn soft with handling
      - something small that belongs to somebody else, and has been missed
    what other:
      - the most obvious thing, though there is more to it than first appears
      - not what anybody supposes, and it takes a second look to be sure
      - the very thing that you would have guessed last, and it makes sense of the rest
      - something that seems unimportant, and will matter a great deal before this is over
      - just what you were afraid of, though you have learned it in time
      - something that <name/person> could explain, and would rather not
      - nothing that you could have guessed, and it raises a harder question
      - something that you can turn to your advantage, if you are quick
      - less than you had imagined, but enough to change your plans
    what map:
      - a way in that nobody uses, added in a different hand
      - one space with no label, and no way shown into it
      - a place ringed twice, and a date
      - something that is not there now, or is not supposed to be
    what spooks:
      - a scent on the air, of something large that is keeping out of sight
      - somebody hidden close by, and keeping very still
      - a sound too faint for you, which is getting nearer
      - something under the ground
    what liquid:
      - something clear and without smell, of which very little would be needed
      - a strong sleeping draught
      - medicine, of a kind that only the very ill are given
      - something dark, which moves a little after it should have settled
      - plain water, which somebody has put in place of the real thing
    what added:
      - something to bring on sleep, and rather too much of it
      - something to loosen the tongue
      - a remedy, meant kindly, for an illness that was supposed to be a secret
    what injury:
      - a deep cut to the forearm, which will need binding
      - a twisted ankle, which will bear weight, but not at a run
      - a cracked rib, which makes itself felt with every breath
      - a knock on the head, and things are slow to come into focus
    what landmark:
      - a tall marker, leaning badly, with offerings left at its foot
      - the wreck of something huge, which travellers have written their names on
      - a lone tower, with a light in it
    what mistake:
      - trusting the first account that was given, and not checking it
      - using a real name, within somebody's hearing
      - hurrying the last step, when the hard part seemed to be over
    what soured:
      - a lie, told by somebody with much to gain, and never challenged
      - a promise that was forgotten by one side, and not by the other
      - being left behind, on the one day when it mattered
    what about:
      - unharmed, so far, and not where you would have expected
      - forgotten by everybody until now, and that is about to matter
      - somebody else has already thought of that, and got there first
    what dropped:
      - the pack with most of the food in it
      - something with a name on it, which will tell the finder who was here
      - the only light
      - a small keepsake, which is not missed until it is too late to go back
    what drains:
      - something that was added in secret, and is still running
      - a slow leak, in a place that cannot be reached without stopping everything
      - somebody who is not supposed to be here, and needs it to stay alive
    what undone:
      - a search for somebody, given up just as it was getting somewhere
      - a repair, which has been holding by luck ever since
      - a report that names names, and stops in the middle of one

where:
  when:
    where is, not target:
      - somewhere that you have already been close to, without noticing
      - not where you were led to expect, but a good way beyond
      - somewhere that outsiders are not meant to go
      - about as far from you as it could be, with no quick way to it
      - nearer than you feared, but hard to get at without being noticed
    where is:
      - at <@place>, in a part that visitors do not see
      - not far from <@place>
    where is, object container or object document or object weapon or object device or object food:
      - under a heap of ordinary things of the same size
    where is, object container or object document or object weapon or object device:
      - with <@npc>, who does not know what it is worth
      - locked away by somebody careful
    where is, object document:
      - tucked inside something much duller
    where is, object vehicle:
      - under cover, where somebody has put it out of sight
    where is, object door:
      - behind something that has been stacked against it
    where is, object water:
      - lower down than you are, and the way to it is not the obvious one
    where is, target, not target machine:
      - nearer than you would think, and not alone
      - somewhere out of sight, and by choice
      - not where everybody supposes, and one person knows it
      - somewhere that is easier to get into than out of
      - at <@place>, and has been for some time
      - on the way to <@place>
    where is, target beast:
      - wherever the food is
    where is, target machine:
      - back where it was first set to work
      - close by, behind something that has to be opened first
    where is, target person, target known:
      - just where you would expect, but in no mood to be found
      - back where you last met
    where is, object place:
      - further on than you hoped, though you are on the right track
    where kept:
      - in plain sight, passed off as something much duller
      - behind a lock to which only two people have a key
      - behind something that looks fixed, and is not
      - somewhere unpleasant, where nobody cares to look for long
      - close at hand, where it can be checked on without anybody noticing
      - in the care of somebody who knows better than to be curious
    where lives:
      - on the very edge of things, with no near neighbours
      - somewhere cramped and high up, with a view of who comes and goes
      - in a borrowed place, and not for much longer
      - somewhere far better than you would have guessed
    where hurt:
      - high on the shoulder
      - in the thigh, missing the bone
      - along the ribs
      - in the forearm
    where leads:
      - to <@place>, by a back way
      - to a spot that somebody has been using for private meetings
      - to a hiding place, lately used
      - to somewhere that is supposed to be shut up, and is in use again
      - to the last place that you would have chosen
    where leads, indoors:
      - into a part of the place that has been shut off
    where leads, not target:
      - by a roundabout way, to somewhere that you already know
      - to what looks like a dead end, and is not
      - to a place where several ways meet
    where here:
      - well away from where you meant to be, in a spot that nobody has used for years
      - much nearer to your goal than you thought, on its blind side
      - somewhere that you do not know, with signs that others have been here lately
      - not far from where you meant to be, with something awkward in between
      - somewhere that belongs to somebody else, who does not yet know of it
      - almost back where you started, with time lost
    where from:
      - a small place a long way off, which no longer exists
      - nearer here than you would guess, though it was left long ago
      - the far side of the border, and not by choice
    where gone:
      - towards <@place>, keeping off the usual route
      - to a hiding place, not far off
      - back to where all this began
      - away, as fast and as far as possible
    where gone, not target beast:
      - to meet somebody, who is already waiting
    where source:
      - from much nearer than you thought
      - from the one direction that you had thought was safe
      - from somewhere that is supposed to be empty
      - from somewhere that you know, and had not connected with any of this
      - from further off than it seems, and somebody has taken trouble to disguise that
    where other:
      - somewhere that nobody would have thought of
      - nearer than you would have guessed, in a spot that is easy to overlook
      - just where you would expect, once you stop to think about it
      - not the obvious place, and there is a reason for that
      - somewhere that means more to one person than you had realised
      - the most awkward place possible, as things stand
      - somewhere that you know already, and will now see differently
    where held:
      - somewhere below, behind two locked doors, with one bored guard between them
      - in comfort, in private quarters, and never left alone
      - somewhere never meant for it, made ready in a hurry
      - never in one place for long, and the next move is due soon
      - much nearer than you thought, in a part that is supposed to be disused
    where buried:
      - apart from all the others, under a marker with no name
      - under the wrong name, in a place of honour
      - at a spot with a long view, where somebody still leaves offerings
      - under something that has been built since
      - not where the marker says, for that place is empty
    where shelter:
      - in a disused spot, which somebody else has had the same idea about
      - somewhere cramped and out of sight, with only one way in or out
      - somewhere uncomfortable, which will do for now and not for long
      - in a spot that is easy to overlook, with a good view of anybody coming
    where stash:
      - behind something bulky, which is not due to be moved yet
      - in a gap that is only just big enough
      - under a heap of things waiting to be thrown out
      - in a disused corner a few steps away, if you are quick
    where spot:
      - a narrow place a little way on, where only two can come at once
      - a raised spot with a clear view, and no way out behind
      - just past a blind corner, where there is cover on both sides
      - back where you have just been, which nobody will expect
    where exit:
      - back the way that you came, and then off to one side, where it is easily missed
      - close by, but it will take some getting to
      - at the far end, past whatever it is that you have been avoiding
      - not far off, and it is blocked from the other side
    where meet:
      - somewhere busy, where neither side can make a scene
      - a disused place on the edge of things, with too many ways in
      - on the other side's ground, and that is not open to discussion
      - at a crossing point, halfway between, in full view
    where got:
      - from somebody who has since disappeared
      - from somebody who badly wanted it passed on
      - from a place that is now forbidden
      - from much nearer home than anybody has admitted
    where buy:
      - from a dealer called <name/person>, who opens late and asks no questions
      - at the back of a respectable business, if you mention the right name
      - from a traveller who is leaving in the morning
    where sent:
      - to somebody called <name/person>, a long way off, regularly and for years
      - to a business that exists only in name
      - to a small place of refuge, which would have to close without it
      - round by several hands, and back to somebody very near here
    where seen:
      - in an old picture, at the edge of a group, years ago
      - at home, when you were small, on a night when you were sent early to bed
      - only yesterday, in passing, somewhere that now seems no accident
    where was:
      - with somebody whose name must be kept out of it
      - much nearer to the trouble than has been admitted
      - alone, on an errand that nobody can confirm
      - at a meeting with the other side
    where taken:
      - to whoever is in charge, who wants a look first
      - to the place where they are strongest, from which few come back
      - to a meeting place, to be handed over to somebody else
      - somewhere out of the way, and even they seem unsure of the route
    where wish:
      - home, which is a long way off and may not be as it was
      - to the place where it all began, to see it once more
      - to somebody called <name/person>, wherever that turns out to be
      - as far from here as it is possible to get
    where lands:
      - a hand's breadth from where it was meant to, and near enough to frighten
      - well wide, in something that breaks loudly
      - low, and short of the mark
    where last:
      - heading away from everybody else, and carrying nothing
      - in the company of a stranger, and arguing
      - close to home, at an unusual hour
    where learnt:
      - in service, a long way off, under another name
      - from a parent, who had reason to think that it would be needed
      - in a place of confinement, where there was nothing else to do
    where far:
      - further than you hoped, though you are heading the right way
      - a long way by the safe route, and half that by the other
      - nearer than you thought, but not in the direction that you were going
    where lurks:
      - high up and to your left, with the light behind
      - behind you, in a spot that you passed a minute ago
      - much closer than you thought, and keeping very still
    where weak:
      - low down and at the back, where an old repair was badly done
      - at the join, where two parts meet that were not made for each other
      - right at the front, and so obvious that nobody has thought to protect it
    where mislaid:
      - at the last place where you stopped to rest, and somebody has picked it up
      - just where you thought, but it has been moved a little, and put back
      - with somebody who offered to hold it for a moment
    where advice:
      - back where all this began, where something was missed the first time
      - wherever the last person to be involved was living
      - somewhere that people gather and talk, and the rougher the better
    where hiding:
      - with an old friend, whom nobody has thought to ask
      - in a place that has already been searched once
      - nearer than anybody thinks, somewhere cramped, and it cannot last much longer

when:
  when:
    when past:
      - much more lately than you had supposed
      - earlier than anybody has been saying
      - just before the trouble began
      - just after the trouble began, which is hard to put down to chance
      - long enough ago that the details are disputed
      - about when you thought, so that part of the story holds
      - at a time when one person claims to have been elsewhere
      - so long ago that somebody should have mentioned it by now
      - at the one time when nobody was paying attention
    when since:
      - about twice as long as you had supposed
      - for a good while, though it has only lately been noticed
      - for much longer than anybody has admitted
      - ever since the trouble began
      - not nearly as long as it seems
    when old:
      - within living memory, though only just
      - a generation earlier than is usually said
      - so long ago that the accounts disagree
      - far more lately than you would think
    when future:
      - a little sooner than you can be ready
      - sooner than anybody expects, and with next to no warning
      - just when expected, for once
      - later than expected, which leaves time for one more thing
      - in about half the time that you had counted on
      - after about twice the wait that you had counted on
      - at the worst possible moment for you
      - not until somebody does something to bring it about
      - late, just when you have begun to give up on it
      - in good time, as long as nothing else goes wrong
    when date:
      - sooner than was planned, for it has been brought forward
      - in <1d4+1> days
      - later than was planned, and nobody will say why
    when other:
      - earlier than you would like
      - later than you had supposed
      - at the busiest time, when it is least likely to be noticed
      - at the quietest time, when there is nobody to ask
      - at just the time that suits somebody else best
    when regular:
      - like clockwork, and the next time is nearly due
      - at set times, though never quite on time
      - soon, with a short lull while it happens

why:
  when:
    why motive, not target beast, not target machine:
      - to protect somebody close
      - to get something that is badly needed, and cannot be asked for
      - to cover up an earlier mistake
      - to keep a promise made long ago
      - because of a threat, which would have fallen on somebody dear
      - because of a lie, told by somebody trusted
      - to keep a secret from coming out
      - to make up for something done years ago, which nobody else remembers
      - because somebody else wants it so, and is hard to refuse
      - because the alternative was to admit to a lie
    why motive:
      - because <@target> wants <@target-want>, and this is a step towards it
    why motive, target beast:
      - hunger
      - it has young nearby
      - it has sensed something that you have not
      - it is in pain
      - it is guarding something close by
    why motive, target machine:
      - an old order that nobody cancelled
      - it has mistaken one person for another
      - somebody has changed its instructions
      - it has worked out that this is the safest course, and may be right
    why motive, target beast or target machine:
      - to keep out of the way of something that is coming, and that you have not noticed
    why cause:
      - because of something that was done here long ago, and never put right
      - somebody arranged it, and wanted it to look like chance
      - something changed a long way off, and this is the first sign here
      - somebody meddled, and did not understand what they were doing
      - because of something that you did earlier, without knowing
    why not:
      - for fear of what it would bring down on somebody else
      - because of a promise, made long ago to somebody who still holds to it
      - because it was tried once before, and went very badly
      - because it would give away something that has to stay secret
      - out of shame, over something that nobody else even remembers
      - because somebody is watching for exactly that
    why me:
      - because you are the only one with no stake in it
      - because you did something like it once, and somebody remembers
      - because the first choice refused, and has not been seen since
      - because nobody would miss you for a week or two
    why hostile, not target beast:
      - because of something that was seen, and must never be told
      - because of an old loss, for which somebody has to be blamed
      - because somebody else is paying well for it
    why hostile, target beast:
      - it is guarding something close by, and you came too near
    why upset:
      - because of bad news from home, which came today
      - because of something seen by chance, and told to nobody
      - because a debt has fallen due, and cannot be paid
    why other:
      - because of a mistake that nobody has owned up to
      - for a reason that somebody would like kept quiet
      - because of something that happened long ago, and was never put right
      - for a simpler reason than you fear, though it points to a worse one
      - not for the reason that is given out, and one person knows the real one
      - because of something that somebody did with the best of intentions
    why here, not target beast, not target machine:
      - to fetch something that was hidden here, before anybody else finds it
      - to warn somebody, though it may already be too late
      - because there is nowhere else left to go
      - because of a message, which nobody here admits to sending
      - to collect on an old promise
    why here, target beast or target machine:
      - it has followed somebody here, and will not leave without them
      - something has driven it out of its proper place
    why left:
      - because of a threat, which would have fallen on somebody else
      - because of something found out by chance, which made it impossible to stay
      - to go after somebody, with every intention of being back by now
      - because a debt was about to fall due
    why lied:
      - to cover for somebody who would not last a day under questioning
      - because the truth is embarrassing, and has nothing to do with the matter
      - because somebody dangerous is listening
      - because it was a small lie once, and has had to be kept up
    why wants:
      - because it proves something that must never come out
      - because it was promised to somebody who does not take excuses
      - because it belonged to the family once, and was taken unfairly
      - because it is one of a pair, and the other is already in hand
    why empty:
      - a warning came, and everybody took it but you
      - everybody is somewhere else, at something that nobody dared to miss
      - something has moved in nearby, and all that could leave has left
    why shut:
      - to keep something in, and not to keep people out
      - because of what happened there last time, which was never made public
      - because what is inside would show who was really to blame
      - because it is no longer safe, and one more visitor might bring it all down
    why stopped:
      - somebody brought that about on purpose, and wanted you to notice
      - something that it depends on has run out, far sooner than it should have
      - it met something that it was made to stop for
      - something went wrong that had been going wrong quietly for some time
    why grudge, not target beast:
      - because of a promise, made in public and broken in private
      - because of a loss in the family, for which nobody was ever made to answer
      - because they were once very close, and one of them rose by stepping on the other
      - because of an old humiliation, which only one of them remembers
      - because of a lie told by somebody else, which has never been put right
    why follows:
      - in the hope that you will lead the way to something
      - to keep you from harm, on the orders of somebody who will not be named
      - because you have been mistaken for somebody else
      - to find a moment to speak to you alone
    why helps:
      - to pay off a debt to somebody who is no longer there to be paid
      - because the same enemy is behind both your troubles
      - because a favour will be needed soon, and a large one
      - because nobody did the same, once, when it was needed
    why killed:
      - to stop something from being told, the very next day
      - in a panic, when a quarrel over money went too far
      - by mistake, for it was meant to be somebody else
      - in payment for another death, years ago
    why familiar:
      - because of a picture that used to hang in your childhood home
      - because you have crossed paths three times this week, and not by chance
      - because of a strong family likeness to somebody whom you once wronged
    why exiled:
      - for saying in public what everybody knew in private
      - for somebody else's crime, and by that person's arrangement
      - for refusing an order, which another then carried out
    why now:
      - because the one person who could have prevented it has just gone
      - because a term set long ago runs out this week
      - because of your arrival, which has frightened somebody
    why abandoned:
      - because of something that was found there, and the finders were paid to keep quiet
      - because people began to go missing, one at a time
      - because the money ran out overnight, and somebody left with what remained
    why cares:
      - because the same thing happened once in the family, and nobody helped
      - because of a promise made to somebody who is gone
      - because of a share in it, which has never been mentioned
    why attacked:
      - out of fear, having been told that you would strike first
      - to get at one particular thing, and the rest was cover
      - out of plain hunger, with nothing left to lose
    why halted:
      - because of something up ahead, which you cannot see from here
      - to wait for somebody who should have caught up by now
      - because this is the edge of somebody else's ground
    why silent:
      - because somebody has promised to hurt the family at the first word
      - because the truth would point straight at a friend
      - because somebody who is close by must not hear it
    why shunned:
      - because of the last few who did, and what they were like afterwards
      - because somebody has put a story about, to keep the place private
      - out of shame, over what was allowed to happen there

how:
  when:
    how method:
      - by an old method, which is slow and safe, if somebody can be found who knows it
      - with two people acting at the same moment, so you will need somebody whom you trust
      - by a way that is simple enough, but can be tried only once
      - with the help of somebody who has done it before, and will want something for it
      - a little at a time, which takes longer than you would like
      - quickly and roughly, at the price of leaving plain signs
      - with something that somebody else has, and will not lend willingly
    how knew:
      - somebody talked, and was paid for it
      - from a letter that was left lying about
      - by watching, for days, without being noticed
      - by a lucky guess, and a good bluff
      - from something that you yourself let slip
      - it was overheard, by somebody whom nobody notices
    how works:
      - simply, once you find the one part that moves
      - in two steps, and the order matters
      - by drawing on something close by, which slowly runs down
      - by a balance so fine that a nudge upsets it
    how far, not object door, not object container, not object device, not object weapon:
      - not nearly as far as you thought
      - about half as far as you feared
      - about twice as far as you hoped
      - just about as far as can be managed without a stop
      - a little further than can be managed in one go
      - not far in a straight line, and three times that by any way that can be taken
      - no great distance, but the last part is slow
      - far enough that there would be no quick way back
      - about as far as you reckoned, for once
    how far, object door or object container or object device or object weapon:
      - nearer than you thought
      - a little too far for comfort
      - not far, but with no cover on the way
    how long:
      - about half as long as you would have guessed
      - about <twice|three times> as long as you would have guessed
      - just about as long as you reckoned, with nothing in hand
      - a little longer than you reckoned, though not enough to change your plans
      - not as long as everybody thinks, and only one person has realised it
      - longer than anybody expects, which gives somebody else time to act
      - not as long as you supposed, as things stand, though that could change
      - long enough for one thing to be done properly, but not two
      - about as long as you were told, if nothing else goes wrong
    how bad:
      - not nearly as bad as it seems at first
      - slight, and it will soon be forgotten
      - slight for now, but it will not stay so
      - a nuisance, and no more
      - bad enough to change your plans
      - serious, though it is getting no worse
      - serious enough that everything else must wait
      - worse than it seems at first
      - bad, and it will leave a lasting mark
      - as bad as it could be while there is still hope
      - not as bad as you feared, though the worst is still to come
      - very bad, and getting worse quickly
    how old, not target:
      - about twice as old as you would have guessed
      - newer than it has been made to seem
      - old in the main, with one very recent addition
      - far older than it looks
    how old, target person:
      - about <1d6+3> years younger than you had guessed
      - about <1d6+3> years older than you had guessed
      - just the age that you supposed, though hard years have added to it
      - not the age that has been given out, and there is a reason for the lie
    how young:
      - about <1d6+6>, and small for it
      - <1d4+8>, and claiming to be older
    how old, target beast:
      - young, and not yet at full strength
      - in the prime of life
      - getting old, and beginning to slow
    how old, target, not target person, not target machine:
      - a good deal older than you would guess
    how old, target machine:
      - <1d4+1>0 years old, with few of its first parts left
    how old, not target, object device or object vehicle or object weapon or object container:
      - almost new
      - <1d4+3>0 years old, or thereabouts
      - new, and made to look old
    how big:
      - about half the size that you expected
      - the smallest of its kind that you have seen
      - twice the size that you expected
      - the biggest of its kind that you have seen
      - bigger than it looks, since much is out of sight
      - smaller than it has been made to look
    how big, object container or object device or object weapon:
      - small enough to carry under one arm
    how big, object container or object device:
      - it would take two to lift
    how big, object place:
      - you could cross it in a minute or two
      - it would take hours to see all of it
    how big, target beast:
      - about as big as you are
    how deep:
      - about twice as deep as it first looks
      - not as deep as you feared
      - deeper than you can judge from here
    how deep, object water:
      - shallow at the edge, and then there is a sudden drop
      - well over your head, at the deepest
    how tall, not target:
      - about twice as high as you had reckoned
      - not as high as it first looks
    how tall, target:
      - a good deal taller than you had pictured
      - not as tall as you had been told
    how wide:
      - narrower than it first looks
      - a little too wide for what you had in mind
      - about twice as wide as you hoped, and narrower a little further along
      - wide enough, with nothing to spare
    how heavy:
      - lighter than it looks, by about half
      - a little more than can be managed without help
      - twice what its size would suggest
    how fare:
      - tired, and holding up better than you expected
      - worse than yesterday, and trying to hide it
      - on the mend, though slowly
      - well enough, apart from one worry that will not go away
      - better than for a long time
    how length:
      - about twice as long as it first looks
      - shorter than you had reckoned, by about a third
      - so long that it is hard to judge from one end
    how travel:
      - by the long way round, slowly, with one stop that cannot be avoided
      - by falling in with somebody who is going the same way, and who wants a favour for it
      - by a short cut that the locals avoid, and will not say why
      - along with a load of goods that leaves soon, if nobody looks too closely
    how behave:
      - restlessly, starting at every small sound
      - more quietly than usual, and keeping apart
      - just as usual, which is odd in itself
    how down:
      - about as far again as you had reckoned, and then it levels out
      - far deeper than anybody has been
      - not far in one go, but there are <1d3+2> more drops below the first
    how fresh:
      - less than an hour old
      - a few hours old
      - a day old, or a little more
      - several days old
    how degree:
      - a great deal more than you had allowed for
      - less than you had been led to think
      - only moderately, for now
      - about as much as you would expect, and no more
    how entry:
      - by a way that everybody else has forgotten
      - by picking the one moment when nobody is looking
      - openly, with so much confidence that nobody asks
      - under cover of something louder
      - by learning the routine, and using the gap in it
      - with help from somebody on the inside, who will have to be won over first
    how other:
      - not at all as you expected, and it takes you a moment to see why
      - much as you were told, apart from one detail, which is the one that matters
      - in a way that is easy to miss, unless you know what to look for
      - more simply than you would have guessed
      - not in the obvious way, and one person could tell you more
      - in a way that shows somebody else's hand in it
    how goes:
      - better than you expected
      - worse than you expected, though not by much
      - well enough, for now
      - much as usual, with one odd exception
      - not as well as it appears from outside
      - 'unevenly: good in parts, poor in others'
    how past:
      - not in the way that has been given out, and somebody knows better
      - by degrees, without anybody seeing what it meant
      - through a chance that is not likely to come twice
      - through somebody else's carelessness, which has been covered up since
      - more simply than you would think, and with somebody's help
    how manner:
      - in a way all its own, which takes some getting used to
      - simply, and with as little fuss as possible
      - in an old-fashioned way, which is seldom seen now
      - in just the way that you would least expect
    how got:
      - in a trade, from somebody who was in a great hurry to be rid of it
      - by finding it abandoned, and asking no questions
      - as a gift, with a message that has not yet been passed on
      - by taking it, when the owner was in no state to object
      - as payment for a debt
    how came:
      - by following somebody who did not know it
      - by a back way, which is still open
      - brought by somebody else, who has since gone
    how entered:
      - along with something that was expected, and never checked
      - by an old way that is on no plan, and is still open
      - through a gap that was left during repairs
      - at the one time of day when nothing is watched
      - let in by somebody who was trusted with the keys
    how out:
      - by a way that is open now, but will mean leaving something behind
      - by a way that was never meant for people, if it can be made to serve
      - by first doing the opposite of what is expected of you
      - with somebody else's help, and you cannot be choosy about whose
    how survived:
      - by being somewhere else at the moment that mattered, and not by chance
      - by lying quite still for a very long time
      - with help from a stranger, who asked for a promise in return
      - at somebody else's expense, which is why it is never spoken of
    how hurt:
      - in getting somebody else out of trouble
      - in a fight that has been described ever since as an accident
      - through one careless moment, while running from something
    how sealed:
      - with three separate fastenings, each needing a different key
      - from the inside
      - with a single great weight, balanced so that one person could shift it from the right spot
      - with a plain lock, and something much less plain that goes off if it is forced
      - hastily, and more than once, each layer newer than the last
    how beat:
      - by cutting it off from whatever it draws its strength from
      - by luring it out of the place where it is strong
      - with something of its own, turned against it
      - only at the moment when it strikes, which is the one time that it is open
    how move:
      - in pieces, over several trips
      - with borrowed help, from somebody who will want to know why
      - by a longer way round, which nobody watches
      - disguised as part of somebody else's load
    how split:
      - evenly, with one waverer whom both sides are courting
      - the old against the young, and the young have the numbers
      - most one way, and the few who matter the other
      - three ways, and no two will combine
    how sway:
      - with proof that can be held in the hand, since words have been tried
      - through the one person whose opinion still counts
      - by offering a way to agree without seeming to back down
    how met:
      - on opposite sides of a quarrel, which neither of them won
      - stranded together, with nothing to do but talk
      - through a mistake over a name, which was never quite cleared up
    how ends:
      - suddenly, when somebody arrives whom nobody wants as a witness
      - with nothing settled, and both sides claiming to have won
      - quietly, with a bargain that pleases nobody
    how attacks:
      - from hiding, in one rush, and it draws back if that fails
      - by wearing its prey down, a little at a time
      - with a feint from the front, and the real blow from the side
    how paid:
      - promptly and in full, with a little over for silence
      - half now, and half in a promise
      - in kind, with something that may be worth much more, or nothing
    how close:
      - by sight and by reputation, and no more
      - very well once, though that was years ago and it ended badly
      - well enough to tell when something is being kept back
    how escaped:
      - with help from somebody who was supposed to be on guard
      - by a way that had been patiently prepared
      - by a weak point that nobody else had noticed
      - in the confusion of a false alarm
    how cross:
      - at a narrow place some way along, where others have crossed before and left a line
      - with the help of somebody local, who names a steep price
      - one at a time, on something makeshift, leaving the heaviest things behind
    how find:
      - by following the money, for somebody is still being paid
      - through the one person who is still in touch, and who is easily followed
      - by letting it be known that you have something worth coming out for
    how prove:
      - with a record that was kept by somebody too humble to have been got at
      - by getting the guilty party to try it a second time
      - through a witness, who will speak only if made safe first
    how sounds:
      - faint and uneven, as if from a long way off
      - steady, with a strain in it that was not there before
      - harsh, and louder than you would like
    how often:
      - as regularly as clockwork
      - less often than you would think, and to no pattern
      - seldom, until lately, and now all the time

which:
  when:
    which way:
      - left
      - right
      - straight on
      - back the way you came, then the first turning
      - to the left, where the going is harder
      - to the right, which looks the less used
      - the way that leads down
      - the way that leads up
      - the narrower way
      - the wider and more obvious way
      - the longer way round
      - the way with the freshest marks on it
      - the darker way
      - the way that a faint sound is coming from
    which other:
      - the first that comes to mind, and somebody else has thought so too
      - the one that nobody has paid any attention to
      - not the one that it has been made to look like
      - the least likely, which is no accident
      - the most obvious, for once
      - the one that you had already ruled out, so something that you were told is wrong
    which heading:
      - towards the last place that you would want
      - towards the nearest place where there are people
      - back towards where all this began
      - one way at first, and then sharply off in another
    which person:
      - the youngest
      - the eldest
      - the quiet one, whom everybody overlooks
      - the one who has been friendliest to you
      - the one who protests the most

how-many:
  when:
    how-many people:
      - just one
      - two, though there are signs of more
      - two
      - three, which is one more than you expected
      - three
      - four, and one of them matters more than the rest
      - <1d3+3>
      - <1d4+1>, and there may be another to come
      - <1d3+1> that you can be sure of, and perhaps one more
      - half a dozen
      - <1d6+6>
      - about twice as many as you had reckoned on
    how-many people, crowd:
      - <1d4+1>0 or so
    how-many things:
      - just one
      - two
      - three
      - <1d3+3>
      - <1d6+4>
      - half a dozen
      - a dozen
      - <2d6+8>
      - <1d4+1>0 or so
      - one fewer than you thought
      - one more than you thought
      - about half as many as you guessed
      - twice as many as you guessed
    how-many price:
      - next to nothing
      - more than it is worth, and the seller knows that you have no choice
      - the usual price, and no haggling
      - half what you expected, which makes you wonder
      - twice the usual price
      - a little more than you have
      - about half of all you have
      - a fair price, with half to be paid at once
      - a steep price, which would come down for a friend
      - "no money: a favour, to be named later"
      - "no money: a swap, for something that you are carrying"
      - a little under the going rate
    how-many worth:
      - about twice what you would have guessed
      - a good deal less than everybody supposes
      - enough that somebody would take a real risk for it
    how-many count:
      - just one
      - two
      - three
      - <1d4+3>
    not how-many people, not how-many things, not how-many price, not how-many worth, not how-many count, not how-many left:
      - next to none
      - about half what you expected
      - a little less than you reckoned
      - just what you were told, for once
      - about what you would expect
      - a little more than you expected
      - twice what you expected
      - less than it has been made to look
      - far more than you were ready for
    how-many left:
      - next to none
      - about a quarter of what there was
      - just enough, if nothing goes wrong
      - about half, which is less than there should be
      - plenty, for now

called:
  when:
    name person, not target beast, not target machine:
      - <name/person>
    target beast:
      - Biscuit
      - Ash
      - Old Thunder
      - Nettle
      - Captain
      - Smoke
      - Pepper
      - Duchess
      - Bramble
      - Patch
      - Tuppence
      - Fang
      - Moth
      - Juniper
      - Half-Ear
      - Pudding
    target machine:
      - Unit <1d80+10>
      - Tick
      - Old Reliable
      - Number <1d8+1>
      - Patience
      - Rattle
      - Mother
      - K-<1d80+10>, or Kay to its friends
      - Tinker
      - The Steward
      - Sprocket
      - Echo
    name place:
      - <place/site.name>
      - <Cold|Long|High|Broken|Last|Red|Quiet|Far> <Reach|Rest|Crossing|Hollow|Landing|Gate|Watch>
      - <Marlow|Okoro|Tamsin|Ibarra|Sung|Halloran>'s <Rest|Folly|Landing|End|Corner>
      - The <Three|Seven|Nine> <Sisters|Lamps|Steps|Bells>
      - Journey's End
      - Halfway
      - Second Chance
      - The Narrows
      - Stillwater
      - The Old Quarter
    name thing:
      - The <Patient|Wandering|Silver|Stubborn|Faithful|Midnight> <Heron|Star|Widow|Promise|Sparrow|Lantern>
      - <Marlow|Okoro|Tamsin|Ibarra|Sung|Halloran>'s <Pride|Gift|Answer|Luck|Regret>
      - Last Word
      - Second Thought
      - Old Faithful
      - Fair Warning
      - Long Patience
      - Small Mercy
      - Daybreak
      - The Heirloom
    not name person, not name place, not name thing, not target beast, not target machine, target:
      - <name/person>
    not name person, not name place, not name thing, not target beast, not target machine, not target:
      - <Marlow|Halcyon|Juniper|Corvin|Meridian|Sable|Tamarind|Wren>

sky:
  include: [world/weather]
  when:
    not space:
      - still and mild, with no sign of change
      - colder than yesterday, and getting colder
      - warm and close, with hardly a breath of air
    not underground, not space:
      - clear and bright, with a light breeze
      - overcast and dry, with a cold edge to the wind
      - fair for now, with dark cloud building on one side
      - a strong, gusting wind that makes it hard to hear
    forest or plains or village or city or marsh or mountain:
      - steady rain, set in for the day
      - showers, with bright spells between
      - thick fog, slow to lift
      - a fine drizzle that soaks through everything
      - thunder in the distance, coming closer
    cold:
      - snow, falling thick and silent
      - bitter, clear and perfectly still
      - a wind full of ice, and worse on the way
    desert:
      - fierce heat, with the distance shimmering
      - a hot wind, with a wall of dust behind it
    sea:
      - a fresh, salt wind under a clear sky
      - dead calm, with haze all round
      - squalls, one after another
    jungle:
      - steaming heat, with a downpour due within the hour
      - warm rain, loud enough to drown speech
    mountain:
      - low cloud, hiding everything above you
    marsh:
      - white mist, lying waist high
    plains:
      - a steady wind, with a storm visible miles away

next:
  rows:
    - somebody arrives, out of breath, with news that changes your plans
    - there is a loud noise close by, and then silence
    - something that you were relying on gives out
    - a way opens that was closed before, and it will not stay open
    - you realise that you are being watched
    - you find that somebody has been here just before you
    - there is a lull, and a chance to rest and take stock
    - somebody calls for help, not far away
    - you find that something of yours is missing
    - you hear somebody coming, in no hurry
    - you come across something dropped, and recently
    - the way that you meant to go turns out to be blocked
    - a stranger turns up, and takes you for somebody else
    - something falls, and uncovers what was behind it
    - you get a clear sight of what you are after, further off than you hoped
    - you find that you have less time than you thought
    - <@beast> senses something, and will not settle
  when:
    not alone:
      - a message reaches you, later than it should have
    not npc here:
      - <@npc> turns up, wanting your help at once
    not npc here, not alone:
      - word comes that <@npc> is in trouble
    npc here:
      - <@npc> tells you something that has been kept back until now
      - <@npc> notices something, and goes very quiet
    npc enemy:
      - <@npc> makes a move against you, sooner than you expected
    crowd:
      - a quarrel breaks out nearby, and heads turn
      - somebody pushes through the crowd towards you
    indoors:
      - there is a knock, or something very like one
    outdoors, not space, not underground:
      - the weather turns, quickly
    outdoors:
      - you see movement in the distance, heading this way
    conflict:
      - somebody new arrives, and both sides stop to see whose friend it is
      - <@foe> falls back to a better position
    alone:
      - you hear a sound that you did not make

# What somebody does, says, wants, knows or hides, and how they react: by sort and stance.
deed:
  when:
    deed do, target here, not target thing, not target machine, not conflict:
      - <@target> stops, and waits to see what you will do
      - <@target> moves to where the way out can be seen
      - <@target> comes closer, slowly
      - <@target> turns sharply towards something that you had not noticed
      - <@target> backs off a little, and keeps watching
      - <@target> starts to leave, then stops and looks back
      - <@target> carries on as before, with half an eye on you
      - <@target> heads off with sudden purpose
    deed do, target person, target here, not target enemy, not conflict:
      - <@target> looks round to see who else is near, then beckons you closer
      - <@target> asks you bluntly what you mean to do
      - <@target> takes charge, and starts giving instructions
      - <@target> slips something out of sight, a moment too late
      - <@target> plays for time, with a question that does not matter
      - <@target> sits down, and thinks hard before doing anything
      - <@target> makes an excuse, and tries to get away
      - "<@target> offers you a deal: help for help"
      - <@target> wants <@target-want>, and tries to turn the moment to that end
      - <@target> stalls for a moment and, as ever, <@target-manner>
    deed do, target person, target here, target ally or target friendly, not conflict:
      - <@target> comes to your side, and asks what you need
      - <@target> offers to go first
      - <@target> takes you aside to warn you of something
      - <@target> hands you something useful, without being asked
      - <@target> suggests a simpler plan, and offers to do the hard part
      - <@target> keeps watch, so that you can get on
      - <@target> asks how you are, and waits for a true answer
      - <@target> tries to talk you out of the riskiest part
    deed do, target person, target here, target wary, not conflict:
      - <@target> keeps well out of reach, and asks what you want
      - <@target> sends word to somebody else, and stalls you meanwhile
      - <@target> demands some proof of who you are
      - <@target> edges towards the way out
      - <@target> sets you a small test, and watches closely
      - <@target> stands between you and whatever matters most here
    deed do, target person, target here, target neutral, not conflict:
      - <@target> gets on with the day's business, and leaves you to yours
      - <@target> asks what is in it for anybody who helps you
      - <@target> stands back, to see which way things go
      - <@target> points you to somebody else, to be rid of the matter
    deed do, target person, target enemy:
      - <@target> moves to cut off your way out
      - <@target> calls for help, and holds back until it comes
      - <@target> offers you one chance to give up
      - <@target> goes for whatever you seem most anxious to protect
      - <@target> pretends to give way, and waits for you to relax
      - <@target> falls back to stronger ground
      - <@target> tries to goad you into a rash move
    deed do, target enemy, conflict:
      - <@target> comes straight at you, holding nothing back
      - <@target> circles, looking for your weaker side
      - <@target> feints one way and strikes from the other
      - <@target> tries to drive you into a corner
      - <@target> breaks off, and looks for a way out
      - <@target> turns on <@ally> instead
    deed do, target beast, not conflict:
      - <@target> tests the air, and turns to face something that you cannot see
      - <@target> goes very still, watching you
      - <@target> circles, keeping the same distance
      - <@target> draws off a little, without taking its eyes from you
      - <@target> moves off a little way, and waits as if for you to follow
      - <@target> makes a loud, sudden noise
    deed do, target beast, not conflict, target ally or target friendly:
      - <@target> presses close to you, and will not be moved
      - <@target> goes ahead, and comes back excited
      - <@target> puts itself between you and the nearest unknown
    deed do, target beast, not conflict, target wary:
      - <@target> makes itself look bigger, and holds its ground
      - <@target> retreats a step for each one that you take
    deed do, target beast, not conflict, target enemy:
      - <@target> gathers itself to spring
      - <@target> makes a short rush, to see whether you run
    deed do, target machine, not conflict:
      - <@target> stops, and scans everything in range
      - <@target> goes back to its last task, as if nothing had happened
      - <@target> sends a signal, and waits for the reply
      - <@target> repeats its last action, exactly
      - <@target> shuts down everything that it does not need, and waits
      - <@target> starts a check of its own workings
    deed do, target machine, not conflict, target ally or target friendly:
      - <@target> points out a danger that you had missed
      - <@target> starts on the next job before you ask
    deed do, target machine, not conflict, target wary or target neutral:
      - <@target> demands to know on whose authority you are here
    deed do, target machine, not conflict, target enemy:
      - <@target> fixes on you, and gives one warning
      - <@target> raises the alarm, and tries to keep you where you are
    deed do, not target, not object device:
      - they stop, and wait to see what you will do
      - they draw back, and keep watching
      - they come closer, with care
      - they carry on as before, only faster
      - they turn towards something that you had not noticed
      - they make ready to leave
      - they spread out, and start searching
      - they settle in to wait
      - they hesitate, until one of them takes the lead
    deed do, conflict, target, not target enemy:
      - <@target> gets out of the way, and stays low
      - <@target> looks for a way out of the fight
      - <@target> hangs back, waiting to see who is winning
    deed do, conflict, target, not target enemy, target ally or target friendly:
      - <@target> moves to guard your back
      - <@target> draws the attack away from you
      - <@target> goes for <@foe> from the side
    deed do, conflict, target, not target enemy, target person:
      - <@target> shouts for everybody to stop
      - <@target> snatches up the nearest thing that could serve as a weapon
    deed do, target thing or object device, not target person, not target beast, not target machine:
      - it gives off a low hum, which slowly rises
      - it opens something, some way off
      - it sends a signal, though you cannot tell where
      - it grows warm, and pulls faintly in one direction
      - it keeps something shut, for as long as it is left alone
      - it shows a record of whoever used it last
      - nothing at first, and then it starts to count down
      - it gives a steady light
    deed do, target person, not target here:
      - <@target> goes looking for the one person who can settle the matter
      - <@target> starts asking questions, and gets nearer the truth than you would like
      - <@target> quietly gets ready to leave, in case it all goes wrong
      - <@target> calls in a favour, to get ahead of events
    deed do, not target, not object device, not alone:
      - they split up, some staying and some going
    deed doing, target beast:
      - following a scent
      - worrying at something that it has found
      - lying low, and listening
    deed doing, target machine:
      - going over the same task again and again
      - sending a signal, and waiting for the reply
      - quietly repairing itself
    deed doing, not target:
      - searching for something, and getting in each other's way
      - making ready to move, in a hurry
      - waiting for a signal
      - shifting something heavy, as quietly as it can be done
      - arguing over what to do next, and close to splitting up
      - settling in, as if for a long stay
      - keeping watch on every way in and out
    deed doing, target, not target beast, not target machine:
      - searching for something, and trying not to be seen at it
      - getting ready to leave, and has told nobody why
      - waiting for somebody, and growing anxious
      - hiding something, in a hurry and not very well
      - keeping watch, and has just seen something
      - trying to put right some damage before anybody notices
      - rehearsing something that will be hard to say
      - <@target> wants <@target-want>, and is working out the next step
    deed slip:
      - a name, <name/person>, followed by a hasty change of subject
      - that there is to be a meeting tomorrow night, and where
      - that money changed hands, and more than once
      - that the story which everybody knows leaves one person out
      - that there is a second key
    deed say, target, not target beast, not target machine, not target enemy, not conflict:
      - '"Tell me what you know first. Then I will decide."'
      - '"There is more to this than I can tell you yet."'
      - '"I can help, but I need something from you first."'
      - <@target> admits to wanting <@target-want>, and asks whether you can help
      - <@target> <@target-manner>, and then asks what you are really after
      - '"I did not want you to find out like this. Sit down, and I will tell you the rest."'
      - '"I made a promise, a long time ago. I think that I am about to break it."'
      - '"Whatever you have been told, it was not my idea."'
      - '"If I do this, we are even. Say it."'
      - '"You have no idea what you have started, have you?"'
    deed say, target person, target ally or target friendly:
      - '"Whatever you decide, I am with you."'
      - '"I do not like this. Let me come with you, at least."'
      - '"I should have told you sooner. I saw something, and I did not think it mattered."'
      - '"You look worn out. Tell me what I can take off your hands."'
      - '"I have an idea, and you are not going to like it."'
    deed say, target person, target wary or target neutral:
      - '"Who sent you?"'
      - '"Give me one reason to believe you."'
      - '"I do not want any trouble. Say what you came to say, and go."'
      - '"That depends on what it is worth to you."'
      - '"I keep out of other people''s business. You might try it."'
    deed say, target enemy, not target beast, not target machine:
      - '"Walk away now, and I will forget that I saw you."'
      - '"You are too late. It has already begun."'
      - '"We want the same thing, you know. Hear my offer."'
      - '"Ask yourself how I knew where to find you."'
      - '"You have something of mine."'
    deed say, target beast:
      - <@target> makes a low sound, plainly a warning
      - <@target> calls out sharply, and listens for an answer
      - <@target> looks from you to the way ahead, and back again
      - <@target> makes a small, pleading noise
      - <@target> stays silent, with every muscle tense
      - <@target> makes a soft, contented sound
    deed say, target machine:
      - '"That request needs a higher authority."'
      - '"Warning. Conditions have changed since the last report."'
      - '"Someone else made the same request <1d8+1> hours ago."'
      - '"Part of my record is missing. I did not remove it."'
      - '"I can do that. I advise against it."'
      - '"Please state your purpose."'
      - <@target> plays back a message that was meant for somebody else
    deed say, not target:
      - '"There is something that you ought to know, and you will not like it."'
      - '"I had begun to think that this day would never come."'
      - '"Listen carefully, because I shall say this only once."'
      - '"Something has gone wrong, and it cannot be put right without you."'
      - '"How much do you know already?"'
    deed say, conflict, target, not target beast, not target machine, target enemy:
      - '"Give up, and this can stop."'
      - '"Is that the best you can do?"'
    deed say, conflict, target, not target beast, not target machine, not target enemy:
      - '"Behind you!"'
      - '"We cannot win this. Find a way out!"'
    deed want, target, target known:
      - <@target> wants <@target-want>
      - above all, <@target> wants <@target-want>, and thinks that you can help
    deed want, target, not target machine:
      - something that only you can give, and that is hard to ask for
      - something that you are carrying
    deed want, target, not target beast, not target machine:
      - to know how much you know
      - a way out of a bad position, without losing face
      - something back that was lent and never returned
      - somebody to listen, and believe it
      - a mistake put right before anybody hears of it
      - help in finding somebody who has stopped sending word
      - to be there when it is settled, and to have a say
    deed want, target, not target beast, not target machine, target person, target ally or target friendly:
      - you to be more careful
      - to be trusted with something that matters
    deed want, target, not target beast, not target machine, target person, target wary:
      - proof that you mean no harm
    deed want, target, not target beast, not target machine, target person, target enemy:
      - you gone, and does not much mind how
      - you to admit, out loud, that you were wrong
      - you working for the other side
    deed want, target beast:
      - food, and can smell some
      - you away from its home
      - you to follow
      - somewhere warm and safe to rest
      - help with something that is hurting it
      - to get back to its young
    deed want, target beast, target ally or target friendly:
      - your attention, and all of it
    deed want, target machine:
      - to finish a task that it was given long ago
      - new orders, from somebody with the right to give them
      - power, and is running low
      - a damaged part replaced
      - to deliver a message to one particular person
      - an answer to something that does not add up
    deed want, not target:
      - a promise, and some surety that it will be kept
      - something that you have with you, which they know by sight
      - to get past, to somewhere beyond you
      - something that they are running short of, and will not admit to needing
      - to find one of their own who is missing
      - to know what you are doing here
      - to get back something that was taken
      - you, out of the way
    deed react or deed takes, target, not target machine:
      - <@target> freezes for a moment, then comes closer
      - <@target> starts back, and takes a while to settle
      - <@target> hardly reacts at all, as if it were expected
      - <@target> gives you full attention for the first time
      - <@target> turns away, and will not face you
    deed react or deed takes, target, not target beast, not target machine:
      - <@target> goes very quiet, and then asks one careful question
      - <@target> is plainly relieved, and tries to hide it
      - <@target> flares up, and is sorry a moment later
      - <@target> is slow to respond, and then does so all at once
      - <@target> wants to know who else is involved
      - <@target> is shaken, and needs a moment
      - <@target> takes it calmly, and starts working out what to do
      - <@target> is far more interested than you expected
      - <@target> <@target-manner>, and gives nothing else away
      - <@target> wants <@target-want>, and thinks first of what it means for that
    deed react or deed takes, target person, target ally or target friendly:
      - <@target> is worried for you, more than anything
      - <@target> takes your side at once, and asks questions afterwards
      - <@target> is more moved than you expected, and tries to pass it off
      - <@target> wants to hear everything, from the beginning
    deed react or deed takes, target person, target wary:
      - <@target> looks for the trick in it
      - "<@target> thaws a little, in spite of everything => stance <@target>: neutral"
      - <@target> takes it as proof of every suspicion
    deed react or deed takes, target person, target neutral:
      - <@target> shrugs, and asks what it has to do with anything
      - "<@target> looks at you with new respect => stance <@target>: friendly"
    deed react or deed takes, target person, target enemy:
      - <@target> is furious, and promises that you will regret it
      - <@target> smiles, as if you had made a mistake
      - <@target> is thrown, for the first time, and covers it badly
    deed react or deed takes, target beast:
      - <@target> bolts a short way, then turns to look
      - <@target> bristles, and makes a warning noise
      - <@target> creeps closer, curious
      - <@target> flattens itself, and keeps still
      - <@target> loses interest, and looks for food
    deed react or deed takes, target beast, target ally or target friendly:
      - <@target> looks to you, to see how to take it
      - <@target> comes straight to you, wildly excited
    deed react or deed takes, target beast, target enemy:
      - <@target> lashes out at whatever is nearest
    deed react or deed takes, target machine:
      - <@target> pauses for a long moment, then carries on more slowly
      - <@target> asks for that to be repeated
      - <@target> records it, and sends a report somewhere
      - <@target> treats it as a fault, and tries to correct it
      - <@target> drops its task, and gives this first place
      - <@target> sounds a short warning
    deed react or deed takes, not target:
      - with a stunned silence, and then all at once
      - with alarm, and a general drawing back
      - with more curiosity than fear
      - "they are split: some for you, and some against"
      - hardly at all, as if it were expected
      - with open relief
      - with anger, which soon burns out
      - by looking to their leader, who hesitates
    deed hide, target, not target beast, not target machine:
      - <@target> is hiding a letter that should have been passed on
      - <@target> is going under a false name
      - <@target> has been meeting somebody from the other side
      - <@target> made the mistake that started all this
      - <@target> is sheltering somebody
      - <@target> is planning to leave, soon and without a word
      - <@target> has no money left at all
      - <@target> has something that belongs to somebody else
      - <@target> was there when it happened, and has said otherwise
      - <@target> is hurt, or ill, and does not want it known
      - <@target> is far less skilled than everybody believes
      - <@target> wants <@target-want>, and has already gone too far for it
    deed hide, target, not target beast, not target machine, light:
      - <@target> is preparing a surprise for somebody
    deed hide, target, not target beast, not target machine, target person, target ally or target friendly:
      - <@target> has been quietly paying for one of your mistakes
    deed hide, target, not target beast, not target machine, target person, target enemy:
      - <@target> is afraid of somebody higher up, and is running out of time
    deed hide, target beast:
      - <@target> is hiding its young
      - <@target> is hiding an injury
      - <@target> has a hoard of small stolen things
      - <@target> has a second home, where somebody else feeds it
    deed hide, target machine:
      - <@target> has an order that it is forbidden to mention
      - <@target> has been reporting to somebody else
      - <@target> has a fault, and has been working round it
      - <@target> has kept a record that it was told to erase
    deed hide, not target:
      - a person, who does not want to be found
      - something taken from its rightful owner
      - a mistake, and the harm that it did
      - how little they have left
      - a way in and out that nobody else knows
      - an agreement with the other side
    deed did, not target beast, not target machine:
      - took something that was being kept for somebody else, and let another be blamed
      - made a bargain with the other side, meaning it for the best
      - ran, at the one moment when it mattered, and has lied about it since
      - sent a warning to somebody who was not supposed to get one
      - destroyed the only record, and kept one page
      - went back alone, and tried to put things right before anybody knew
    deed did, target beast or target machine:
      - got into somewhere forbidden, and came back with something
      - raised an alarm that nobody heeded
      - went after somebody, and came back alone
    deed intend, not target beast, not target machine:
      - to strike a bargain, and get clear with whatever that brings
      - to go straight to the person most concerned, and have it out face to face
      - to wait until the others have committed themselves, and then choose a side
      - to settle it quietly, before anybody else can be hurt by it
      - to bring it all into the open, whatever that costs
      - to hand the whole matter to somebody stronger, in return for protection
    deed intend, target beast or target machine:
      - to keep close, and wait for an opening
      - to get back to where it belongs, through whatever is in the way
    deed treats:
      - makes an example of one, and lets the rest go to spread the word
      - puts them to work, until a debt is paid that never gets smaller
      - sends them away somewhere, and none has come back to say where
      - offers them one chance to be useful
    deed told, not object, not target beast:
      - that everything is in hand, which is not true
      - that somebody close cannot be trusted, though no name was given
      - that there is much less time than has been given out
      - that it was all agreed long ago, and is too late to change
      - a name, <name/person>, and that this is the one to find if things go wrong
      - that nobody else must hear of it, least of all the family
    deed told, object, not target beast:
      - that the story which you have heard about <@object> is only half of it, and the kinder half
      - that somebody else came asking about <@object>, only yesterday
      - that it is not safe to talk about <@object> here, and that you should come back alone
      - that <name/person> is the one to ask about <@object>, and will not want to be asked
      - that a promise was made about <@object>, years ago, and it has not been kept
    deed told, target beast:
      - nothing in words, but it keeps looking the same way, and back at you
    deed ask, not target beast:
      - '"Who else knows about this?"'
      - '"Who sent you, and what were you promised?"'
      - '"Where were you last night?"'
      - '"If it goes wrong, whose side will you be on?"'
      - '"What did you see? Exactly what?"'
    deed request, not target beast, not target machine:
      - to carry a message to somebody who will not want it, and bring back the answer
      - to get back something that was lent, without any fuss
      - to find out who has been talking, and tell nobody else
      - to back up a story, if anybody should ask
      - to look after something for a few days, and not to open it
      - to find somebody called <name/person>, who has stopped sending word
      - to stay out of what is about to happen
    deed request, target beast:
      - to follow, now, and quickly
      - to be fed, and then to be let alone
    deed request, target machine:
      - to give it an order that cancels the last one
      - to reach a part that it cannot reach itself
    deed confess:
      - to having known from the start, and said nothing
      - to having taken money from the other side, once, and been held to it ever since
      - to a lie told years ago, on which everything since has been built
      - to having let somebody else take the blame
      - to having caused it all, by one small act that was meant kindly
    deed propose:
      - a truce until the worst is over, and an even split afterwards
      - "a swap: what you know, for what you need"
      - that one of you draws all the attention, while the other does what has to be done
      - going straight to whoever is in charge, together, tonight
      - letting the other side think that they have won, and following where they go
    deed opinion, not object, not target beast:
      - that it will end badly, and that somebody had better be ready
      - far better than has ever been said aloud
      - that there is something being kept back, and it would pay to find out what
      - not much at first, though that is beginning to change
    deed opinion, object, not target beast:
      - that no good will come of <@object>, and that somebody had better be ready
      - far better of <@object> than has ever been said aloud
      - that everybody else is wrong about <@object>, and will soon find out
      - that it would be a mistake to rely on <@object>, having done so once before
    deed opinion, target beast:
      - <@target> is wary, and keeps well clear
      - <@target> is fascinated, and will not be called away
    deed recall, not target beast:
      - a voice, quite calm, giving an order that made no sense at the time
      - somebody who should not have been there, leaving early
      - a smell of burning, well before there was any reason for one
      - very little, and the gap begins and ends too neatly
      - a name, <name/person>, called out twice
    deed recall, target beast:
      - a scent, and that it meant danger
    deed know, not object, not target beast:
      - who was behind it, though not why
      - that the usual story is wrong in one important detail, and who changed it
      - only a name, <name/person>, and that it frightens people
      - where the proof is kept, and who has the key
      - what is planned next, and roughly when
      - very little, in spite of all the hints
      - that somebody else has been asking the same questions
      - the whole of it, and there has been a warning to keep quiet
    deed know, object, not target beast:
      - that what everybody says about <@object> is wrong, and who first put it about
      - that somebody else has been asking about <@object>, and paying for the answers
      - more about <@object> than anybody living, all learned the hard way, and not to be had for nothing
      - "only hearsay about <@object>, but also who would really know: <name/person>"
      - that there was trouble over <@object> once before, and that the signs are the same now
      - one thing about <@object> that would change your plans, and there has been no good moment to say it
    deed know, not object, target machine:
      - everything, apart from a gap of <2d10+5> minutes in the record
    deed know, target beast:
      - <@target> knows the way there, and would lead you
      - <@target> knows the scent of whoever was here
      - <@target> knows a place to keep well away from
      - <@target> knows where something is hidden
    deed mine:
      - the truth, and rather more of it than you meant to
      - a half-truth, which you will have to remember
      - the one thing that you had promised yourself not to
    deed answer, not target beast:
      - '"Are you sure? Be very sure."'
      - '"I was afraid that it would come to this."'
      - '"Then we do it my way, or not at all."'
      - '"I know. I have known for some time."'
      - '"Give me a little time. There is something that I have to be sure of first."'
      - '"Who else has heard this?"'
    deed answer, target beast:
      - <@target> makes a low sound, and comes a step closer
    deed regard, not target beast:
      - warmly, far more so than has ever been let show
      - useful, for now, and not to be trusted with anything that matters
      - grateful, and rather resentful at having to be
      - undecided, and watching how you handle this
    deed regard, target beast:
      - <@target> has decided that you belong to it
      - <@target> puts up with you, for as long as there is food
    deed handles:
      - <@target> puts it carefully out of sight, and does not mention it again
      - <@target> looks it over for a long moment, and then holds it out to you
      - <@target> keeps tight hold of it, and backs away a step
      - <@target> gets rid of it, as fast as possible
