# The shape of a thread. A row with a bar is the title of a scene, and then what happens in it.

# For a thread that is not an adventure.
step:
  when:
    stage trouble, not thread goal:
      - A witness to "<@thread>" | somebody saw part of it, and will say what, but only after you get them out of trouble of their own
      - Warned off "<@thread>" | a polite stranger knows exactly what you have been asking, and offers you money to stop
      - What <@npc> has heard about "<@thread>" | <@npc> has the name of somebody who was there, and says that this person has been packing to leave
      - '"<@thread>" leads to <@place> | somebody has been to <@place> ahead of you with the same questions, and left in a hurry without their bag'
      - A scapegoat for "<@thread>" | an explanation is going round that suits everybody, and it puts the blame on somebody who cannot answer back
      - Somebody selling "<@thread>" | a nervous go-between offers you the answer by nightfall, for a price, and has made the same offer to somebody else
      - A gap in the record of "<@thread>" | the one account that would settle it has been taken away, and whoever looked after it remembers who asked last
      - Searched over "<@thread>" | somebody has been through your things, and taken only what bears on this. The way that it was done tells you something
      - The last person to ask about "<@thread>" | somebody went down this road before you, and gave it up overnight. You have found out where they live
      - A second case like "<@thread>" | it has happened before, a long way off or a long time ago, and one name turns up both times
      - <@npc> is asked about "<@thread>" | a stranger has been at <@npc> to learn how much you know, and is coming back for the answer
      - A confession to "<@thread>" | somebody owns up to the whole thing, eagerly, and gets one plain detail wrong
      - An unsigned hint about "<@thread>" | you are sent a time, a place and three words that only somebody in the know could have chosen
    stage trouble, thread goal:
      - The price of "<@thread>" | the one person who can get you any further names a price, which is a favour to be done first, and today
      - A rival for "<@thread>" | somebody else has a stake in this, has a day's start on you, and has told people not to help you
      - Asking <@npc> for help with "<@thread>" | <@npc> knows a way, but it means going back to somebody who was promised never to be troubled again
      - '"<@thread>" leads to <@place> | what you need next is at <@place>, in the hands of somebody who has been told to expect you'
      - Less time for "<@thread>" | the day that you were working towards has been brought forward, and half of what you need is not ready
      - Leave for "<@thread>" | you need the say-so of somebody who has no reason to give it, and who is about to go away
      - Word gets out about "<@thread>" | a person you hardly know wishes you luck with it, and cannot say who told them
      - A short cut to "<@thread>" | somebody who tried it and failed will show you a quicker way, on condition of coming along
      - An old debt holds up "<@thread>" | somebody you once let down is exactly the person you need, and has not forgotten
      - Bad advice on "<@thread>" | what you were told is out of date. You find that out on the spot, with somebody watching
      - <@npc> doubts "<@thread>" | <@npc> has heard what became of the last to try it, and wants to know why you will do better
      - A trial run for "<@thread>" | a small chance comes to try your plan, where failing would cost little but would show your hand
    stage turn, not thread goal:
      - The lie in "<@thread>" | two accounts that you trusted cannot both be true, and the one who lied did it to shield somebody
      - Who else is behind "<@thread>" | the person whom everything pointed to comes to you frightened, with proof of having been used
      - What <@npc> left out of "<@thread>" | <@npc> has known one piece of this all along, and kept it back for fear of being blamed
      - Your own part in "<@thread>" | something that you did, and thought nothing of, turns out to be what made it possible
      - The wrong question in "<@thread>" | what you took for the point of it all was only a cover for something smaller, and nearer home
      - The reason for "<@thread>" | you learn why it was done before you learn who did it, and you might have done the same
      - A source dries up on "<@thread>" | the one who has told you most takes it all back, in somebody else's words, and slips you something on the way out
    stage turn, thread goal:
      - The catch in "<@thread>" | the way that you were counting on is shut. Another is open, but somebody who has done you no harm would pay for it
      - An offer to drop "<@thread>" | whoever stands to lose most if you succeed comes in person, with a fair reason and a handsome offer
      - <@npc> has a stake in "<@thread>" | <@npc> admits to having something to lose if you succeed, and asks you to wait three days
      - Who gains by "<@thread>" | you learn who has been quietly smoothing your way, and it is nobody whom you would want to please
      - Half of "<@thread>" | you can have most of it now, safely, if you give up the part that you began for
      - Expected at "<@thread>" | your plan is known, down to a detail that you told to very few
      - The true size of "<@thread>" | you get your first close look at what it will take, and it cannot be done with only the hands that you have
    stage climax, not thread goal:
      - The truth of "<@thread>" | the one person who knows all of it is in front of you, with the proof in hand and a way out behind them
      - Last chance at "<@thread>" | the proof is about to be destroyed. You can reach it, or the one who gave the order, but hardly both
      - Bait for "<@thread>" | you have let it be known that you have the answer, and now somebody is coming to find out whether you do
      - A hearing on "<@thread>" | everybody concerned is in one place, the wrong answer is about to be accepted, and you have the floor
      - An invitation to end "<@thread>" | the one at the bottom of it sends for you, ready to tell you everything, and sure that you will never repeat it
    stage climax, thread goal:
      - Now or never for "<@thread>" | the chance has come early, before you are ready, and whoever most wants you to fail is there too
      - The last obstacle to "<@thread>" | one thing is left in your way, and getting past it will cost something that you meant to keep
      - Neck and neck for "<@thread>" | it is within reach, and so is somebody else who needs it as badly as you do
      - The plan for "<@thread>" fails | the first step goes wrong with no way back, and what is left is the thing that you swore not to try
      - A choice at the end of "<@thread>" | you can finish it now, or turn back for somebody who is in trouble because of you
    stage aftermath:
      - A loose end of "<@thread>" | something that you borrowed, broke or promised along the way is waiting for you at home
      - Your name after "<@thread>" | a stranger has heard what you did, and has come a long way with a trouble of the same kind
      - After "<@thread>" | word has got round, in a version that is not quite true, and somebody who lost by it wants to hear yours
      - Counting the cost of "<@thread>" | those who helped you come to settle up. One wants only thanks, and one wants a good deal more

# Between the parts of an adventure's outline.
interlude:
  when:
    stage trouble:
      - A message from <@opponent> | a courteous messenger finds you while you rest. <@opponent.cap> knows who you are, and will pay double whatever <@patron> has promised if you walk away now
      - Somebody who used to work for <@opponent> | one of <@opponent>'s old hands, dismissed without pay, shares your meal. This person knows <@opponent>'s habits, and will trade them for a promise of protection
      - Followed by <@opponent>'s spy | the same face has been behind you three times today. It belongs to somebody young, hungry and badly paid by <@opponent>, who has not yet noticed you noticing
      - <@patron> loses heart | <@patron> reaches you with a threat that came from <@opponent>, and is ready to give up. It names things that only somebody close to <@patron> could know
    stage aftermath:
      - Settling up with <@patron> | <@patron> wants to hear all of it, including the part that you would rather leave out. Then there is the matter of what you were promised
      - What to tell <@patron> | the news has reached <@patron> ahead of you, in <@opponent>'s version. <@patron.cap> sits you down and asks for yours

# When the patron, or whoever was to be saved or guarded, is dead.
bereft:
  when:
    stage trouble:
      - What <@fallen> left behind | among <@fallen>'s things is a note of a meeting with one of <@opponent>'s people. It is set for tonight, and they may not have heard the news
      - Questions about <@fallen> | <@opponent> is telling everybody that you are to blame for <@fallen>, and a friend of <@fallen> has come to hear your answer
      - <@opponent> moves faster | with <@fallen> gone, <@opponent> has stopped being careful, and has sent most of the guards off on other business
    stage turn:
      - What <@fallen> never told you | a letter turns up which shows that <@fallen> and <@opponent> were once partners, and that <@fallen> broke faith first
      - <@opponent> offers terms | now that <@fallen> is gone, <@opponent> sees no quarrel with you, and proposes a meeting, alone, to say so
    stage climax:
      - Face to face with <@opponent> | <@opponent> is waiting with the last few loyal hands, and asks why you are still doing this, now that <@fallen> is gone
    stage aftermath:
      - Remembering <@fallen> | those who knew <@fallen> have gathered, and fall quiet when you come in. One of them asks you how it all ended

# When the opponent is dead or beaten before the end.
unopposed:
  when:
    stage climax:
      - What <@fallen> set in motion | <@fallen> is out of it, but the orders were given. A second in command means to finish the work, and has fewer scruples and far less patience
      - The last of <@fallen>'s people | <@fallen>'s followers still hold what you came for. They are unpaid and frightened, and are arguing over whether to bargain or run
    stage aftermath:
      - The gap that <@fallen> leaves | three people already claim whatever was <@fallen>'s, and each would like to be seen with you

# When the opponent's scheme has succeeded first.
belated:
  when:
    stage climax:
      - <@opponent> celebrates | <@opponent> has won, and is marking it in public with the guard relaxed. It is too late to prevent, but not to make <@opponent> pay, or to win something back
    stage aftermath:
      - Living with what <@opponent> did | those who were counting on you are making the best of it. One of them has not given up, and wants to know whether you have

# Scenes for a clock that is nearly full.
brink:
  - One last chance to stop <@owner>, who wants <@aim>
  - Having it out with <@owner>, before it is too late
  - Finding whoever is helping <@owner>, while there is still time
  - One last chance to hold off "<@clock>"
  - Saving what can be saved before "<@clock>"
  - The last push for "<@goal>"
# And for a scheme that is not.
inquiry:
  - Calling on <@owner>, who wants <@aim>
  - Following <@owner>'s messenger, to see who else is in it
  - A quiet word with somebody who has fallen out with <@owner>

# For "What happens next?", from an adventure's people and then from anything in the story.
pressure:
  - somebody who helped you is dragged off to explain it to <@opponent>, and their family comes to you
  - one of <@opponent>'s people asks to meet you alone, and claims to want to change sides
  - you find that your things have been searched, neatly, and <@opponent>'s compliments left on top
  - <@patron> has lost patience, and is about to go and confront <@opponent> without you
stirring:
  - 'somebody whom you know by sight is in trouble over "<@issue>", and their family asks you to do something => thread Help the family caught up in "<@issue>"'
  - 'a stranger who is doing very well out of "<@issue>" offers you a share, for one small errand'
  - <@npc>, who wants <@npc-want>, has found a way to it that needs two people, and asks you to be the second
  - <@npc> sends for you in a hurry, having been threatened by somebody who asked a great deal about you => thread Who threatened <@npc>?
  - <@npc> has borrowed from the wrong person, and gave your name as surety => thread Settle <@npc>'s debt
  - an agent of <@faction> has a job for you, and mentions, by way of a reference, something that you thought nobody knew
  - word comes that <@place> has been shut to everybody since last night, and that nobody will say on whose orders => thread Why is <@place> shut?
  - somebody who suffered by "<@trouble>" has tracked you down, and wants it put right today

# What a full clock means, if it was not told.
landing:
  rows:
    - '"<@clock>" is no longer a threat but a fact, and the way that you meant to go is closed by it => thread Find a way round "<@clock>"'
    - '"<@clock>" comes to pass, and falls hardest on somebody who was relying on you => thread Make good the harm of "<@clock>"'
    - '"<@clock>" catches you unready, and you get clear only by leaving something behind => condition <@pc>: Caught Out'
    - '"<@goal>" is done, and done well enough that people hear of it. One of them comes to ask for your help'
    - '"<@goal>" is done at last. Somebody who helped now names the favour that they want for it'
  when:
    peril alarm:
      - "the alarm goes up, and every way out is shut and watched => condition Scene: On Full Alert"
      - "they know that you are here, and begin a proper search from both ends => condition <@pc>: Hunted"
    peril exposure:
      - "the pieces are put together, and you are named in front of everybody => condition <@pc>: Found Out"
      - you have been found out, but in private, and silence has a price => thread Pay for silence, or get ahead of the story
    peril pursuit:
      - "they are here, more of them than you expected, and some have gone round behind you => condition Scene: Surrounded"
      - they catch up at the worst moment, and their leader offers you one chance to come quietly
    peril water, about drowning:
      - "the water breaks through, and everything low is lost to it => condition Scene: Under Water"
      - the water cuts off the way back, with somebody still on the wrong side => thread Reach those cut off by the water
    peril fire, about fire:
      - "the fire is past fighting, and there is time to carry out one thing => condition Scene: Ablaze"
      - the fire leaps the gap and takes the way out, with somebody still behind it => thread Reach those cut off by the fire
    peril storm:
      - "the storm breaks, and nobody can see or be heard beyond arm's length => condition Scene: In the Teeth of the Storm"
      - the storm drives everybody into the same shelter, including those whom you were avoiding
    peril collapse:
      - it all comes down, and the way that you came is gone => thread Find another way out
      - "it gives way with you at the edge of it, and you are dragged out bruised and choking => condition <@pc>: Battered"
    peril want:
      - "the last of it is gone, and you must beg, trade or take more today => condition <@pc>: Running on Nothing"
      - the stores run out, and it is plain that somebody has been taking more than a share => thread Who has been at the stores?
    peril sickness, about disease:
      - it takes hold in earnest, and the usual remedies do nothing => thread Find a cure
      - "you wake shaking, and cannot hide it for long => condition <@pc>: Feverish"
    peril rite:
      - it is complete, and what has been woken does not obey those who woke it => thread Put back what was woken
      - "it is complete. Everything goes quiet, and something turns its attention to you => condition <@pc>: Marked"
    peril unrest:
      - "it boils over, and both sides demand to know which you are on => condition Scene: In Uproar"
      - those in charge are thrown out, and the new ones have a list of names => thread Stay off the new leaders' list
    peril debt:
      - the debt is called in, and the collectors start with whatever you can least spare => thread Get back what the collectors took
      - your debt is sold to somebody who wants no money, only a job done => thread Work off the debt
    peril dark:
      - "the light goes, with you still far from shelter => condition Scene: Pitch Dark"
      - night falls, and shows you a light where nobody ought to be

# Epilogues, for a thread that has none of its own.
won:
  when:
    thread puzzle:
      - you have your answer. Few people want to hear it, but the one who most needed to comes to thank you
      - the truth gets out, a little at a time, until everybody claims to have known it all along
    not thread puzzle:
      - it is done, and it holds. Weeks later a stranger tells you the story, with you left out of it
      - it ends better than you had any right to expect, and for one evening nobody needs anything from you
lost:
  when:
    thread puzzle:
      - you know as much as you ever will. One detail never fits, and it comes back to you on bad nights
      - another story is agreed on, because it suits everybody, and you learn to hold your tongue
    not thread puzzle:
      - it is over, and it cost more than it was worth. Somebody who paid part of that cost no longer greets you
      - you let it go. Others pick up what is left, and make of it something that you never intended

# Aspects that the hero may come away with.
lesson:
  rows:
    - Sees Things Through, Whatever They Cost
    - People Bring Me Their Troubles Now
    - Slower to Promise Than I Was
  when:
    thread puzzle:
      - Cannot Leave a Question Alone
      - Knows More Than Is Safe
    npc enemy:
      - I Know How <@npc.title> Thinks
      - Unfinished Business With <@npc.title>
    not npc enemy:
      - <@npc.title> and I Have History Now
      - I Take <@npc.title>'s Troubles Personally
growth:
  - you come out of this with a new aspect, "<@aspect>"

# The scene that comes before any planned one, when the last has left you caught or on the run.
captive:
  - Finding the weak spot in your prison
  - Whoever brings the food
  - Brought out to be questioned
  - The prisoner on the other side of the wall
  - Being moved, by night
  - A visitor with terms for your release
pursued:
  - Shaking them off
  - Somewhere to hide until they pass
  - A door opened by a stranger
  - The one pursuer who keeps up
  - A way on that they will not dare to follow
  - Doubling back behind the hunt

# What a planned scene opens with, when the last thing that you tried went badly.
regardless:
  - after that setback you get this far by a longer way, and later than you meant to
  - you come to this with less than you had hoped for, and will have to bluff the rest
  - <@patron> has had to smooth over your last setback, and does not let you forget it
  - word of your last mistake has got here ahead of you
  - your last setback has reached <@opponent>'s ears, and is being enjoyed
  - you are still smarting from the last attempt, and there is no time for another
  - a piece of luck makes good your last failure, and you do not trust it
  - you go on with half a plan, the other half having just failed
