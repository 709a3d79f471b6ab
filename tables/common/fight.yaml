# Rows for a conflict. The four shades are dealt along with those of twist.yaml, so they hold only
# what needs a foe to be there.

cost:
  rows:
    - "it leaves you open to <@foe> for a moment => condition <@pc>: Wide Open"
    - it works, but <@foe> gains ground while you do it
  when:
    fight strike:
      - "<@foe> trades you blow for blow => condition <@pc>: Bruised"
      - "you and <@foe> end up too close for anything clever => condition <@pc>: At Close Quarters"
    fight strike, foe person:
      - "<@foe> grabs hold of you as the blow lands => condition <@pc>: Held Fast"
    fight shoot, not foe machine:
      - "you hit, but <@foe> has halved the distance => condition <@foe>: Closing In"
      - you hit, but <@foe> is far from finished
    fight grapple:
      - "<@foe> cannot get loose, but can still batter your ribs => condition <@pc>: Bruised Ribs"
      - you and <@foe> roll together into a worse spot
    fight defend:
      - "you hold <@foe> off, but are being worn down => condition <@pc>: Tiring"
      - "<@foe> misses you, and takes the better ground instead => condition <@foe>: Better Ground"
    move:
      - "you manage it, but <@foe> gets in a blow as you go => condition <@pc>: Bruised"
      - you manage it, but <@foe> is right after you
    talk, foe person, not line wordless:
      - your words tell, but <@foe> uses the pause to get breath back
      - "you have to drop your guard to be heard => condition <@pc>: Wide Open"
    cast:
      - "it works, and <@foe> now sees you as the chief threat => condition <@foe>: Fixed on You"
      - "you have to stand still for it, and <@foe> closes in => condition <@foe>: Closing In"
    sneak:
      - you give <@foe> the slip, but cannot tell where the next attack will come from
    search or make or tend:
      - "you get it done, but <@foe> has used the time to close in => condition <@foe>: Closing In"
    endure:
      - "you stand it, but <@foe> gains ground meanwhile => condition <@foe>: Better Ground"

lining:
  rows:
    - it fails, but makes <@foe> hesitate long enough for you to move
    - it fails, but leaves you where you can see the next attack coming
  when:
    fight strike:
      - <@foe> has to drop everything else to fend you off
      - "<@foe> is forced round on to worse footing => condition <@foe>: Bad Footing"
    fight strike, foe person:
      - you miss, but <@foe> gives away what is coming next
    fight shoot, not foe machine:
      - "you miss, but <@foe> has to move to a worse position => condition <@foe>: Exposed"
    fight shoot, not foe machine, not line thrown:
      - "the shot checks <@foe>'s rush => condition <@foe>: Slowed"
    fight grapple:
      - <@foe> gets loose, but has had to stop attacking to do it
      - "you cannot hold <@foe>, but the struggle ends on ground that suits you better => condition <@pc>: Better Ground"
    fight defend:
      - <@foe> hits you, but cannot follow it up
    fight defend, foe person:
      - <@foe> hits you, but not cleanly
    move:
      - you fail, but your sudden move spoils <@foe>'s next attack
      - <@foe> moves to stop you, and leaves another way open
    talk, foe person, not line wordless:
      - "<@foe> fights on, but with less heart => condition <@foe>: Wavering"
      - <@foe> stops to answer, which gives you a moment to breathe
    cast:
      - it fails, but <@foe> backs off, expecting worse
      - "it fails, but the attempt spoils <@foe>'s next move => condition <@foe>: Off Balance"
    sneak:
      - <@foe> spots you, but has to come the long way round
    search or make or tend:
      - you have to break off, but you see <@foe> coming in good time
    endure:
      - "<@foe> thinks that you are finished, and eases off => condition <@foe>: Overconfident"

bonus:
  rows:
    - it works so fast that you can act again before <@foe> does
    - "<@foe> did not see that coming, and is caught flat-footed => condition <@foe>: Off Balance"
  when:
    fight strike:
      - "<@foe> is sent reeling => condition <@foe>: Off Balance"
      - "you drive <@foe> back until there is nowhere left to go => condition <@foe>: Cornered"
    fight strike, foe person:
      - "<@foe> doubles over, and cannot call out => condition <@foe>: Winded"
      - "<@foe> begins to wonder whether this is worth it => condition <@foe>: Wavering"
    fight shoot, not foe machine:
      - "<@foe> is hit, and dares not come on => condition <@foe>: Pinned Down"
    fight shoot, not foe machine, not line thrown:
      - "your shot drives <@foe> away from the way out => condition Scene: Clear Way Out"
    fight grapple:
      - you come out of it with <@foe> exactly where you want
      - "<@foe> is bent into a position with no leverage at all => condition <@foe>: Helpless"
    fight defend:
      - "<@foe> blunders past you, and goes down => condition <@foe>: Sprawling"
    fight defend, foe person:
      - "<@foe> is shaken to find you still standing => condition <@foe>: Rattled"
    move:
      - "your move leaves <@foe> facing the wrong way => condition <@foe>: Wrong-Footed"
      - "you end up where <@foe> cannot easily get at you => condition <@pc>: Out of Reach"
    talk, foe person, not line wordless:
      - "<@foe> stops to listen, guard down => condition <@foe>: Wide Open"
      - your words hit home, and <@foe> lets slip something that you can use
      - <@foe> hesitates, and looks ready to talk
    cast:
      - "the force of it staggers <@foe> as well => condition <@foe>: Off Balance"
      - "<@foe> shrinks from you after that => condition <@foe>: Wavering"
    sneak:
      - "<@foe> has lost all track of you => condition <@foe>: Looking the Wrong Way"
    search or make or tend:
      - you are done before <@foe> can interfere
    endure:
      - "<@foe> has thrown everything at you, and is tiring => condition <@foe>: Tiring"

worse:
  rows:
    - "<@foe> seizes the moment, and hurts you => condition <@pc>: Wounded"
    - "you are left cornered, with the fight going against you => condition <@pc>: Cornered"
  when:
    fight strike, not other, not light:
      - "<@foe> was waiting for that, and lands one that will last => condition <@pc>: Wounded"
    fight strike:
      - "<@foe> hammers you to your knees => condition <@pc>: Hurt and Down"
    fight strike, foe person, not light:
      - "<@foe> kicks your legs away, and stamps on your hand => condition <@pc>: Injured Hand"
    fight shoot:
      - "you show too much of yourself, and <@foe> makes you pay => condition <@pc>: Wounded Arm"
    fight shoot, not foe machine:
      - "<@foe> uses the moment to find an angle on you, and hurts you => condition <@pc>: Wounded"
    fight grapple:
      - "<@foe> gets a grip on you instead, and squeezes => condition <@pc>: Crushed Ribs"
      - "<@foe> slams you into the ground => condition <@pc>: Hurt and Down"
    fight defend, not other:
      - "<@foe> was only warming up, and the next one really hurts => condition <@pc>: Wounded"
    fight defend:
      - "<@foe> hits you twice before you can recover => condition <@pc>: Battered"
    move:
      - "<@foe> catches you in the middle of it, and hurts you => condition <@pc>: Wounded"
      - "you go down, and <@foe> has you at a disadvantage => condition <@pc>: Knocked Down"
    talk, foe person, not line wordless:
      - "<@foe> hits you in the middle of a word => condition <@pc>: Split Lip"
      - "your words only make <@foe> fight harder => condition <@foe>: Furious"
    cast:
      - "<@foe> hits you in the middle of the working => condition <@pc>: Wounded"
      - "the power goes astray, and clears <@foe>'s way to you => condition <@pc>: Wide Open"
    sneak, not other:
      - "<@foe> was watching all along, and strikes first => condition <@pc>: Wounded"
    search or make or tend:
      - "<@foe> hits you while your attention is elsewhere => condition <@pc>: Wounded"
    endure:
      - "<@foe> sees you falter, and hits you again => condition <@pc>: Wounded"

# What it costs an enemy to succeed at a cost, in Allocation.
enemy-cost:
  rows:
    - "<@foe> overreaches and is left wide open => condition <@foe>: Overextended"
    - "<@foe> goes down along with the blow => condition <@foe>: Sprawling"
    - "<@foe> ends up on bad footing => condition <@foe>: Bad Footing"
    - "<@foe> has nothing left for a second try just yet => condition <@foe>: Spent"
    - "<@foe> is backed into a corner afterwards => condition <@foe>: Cornered"
    - "<@foe> gets caught up in the surroundings => condition <@foe>: Entangled"
    - "<@foe> loses sight of you for a moment => condition <@foe>: Wrong-Footed"
    - "<@foe> gives away a habit that you can use next time => condition <@foe>: Predictable"
    - <@foe> leaves the way out unguarded
    - <@foe> makes enough noise to be heard a long way off
    - <@foe> uses up a trick that only works once
    - <@foe> has to come within your reach to do it
    - "<@foe> shows you a weak spot in doing it => condition <@foe>: Weak Spot Found"
  when:
    foe person:
      - "<@foe> fumbles, and is left empty-handed => condition <@foe>: Empty-Handed"
      - "<@foe> expected you to fall, and is shaken that you have not => condition <@foe>: Rattled"
      - <@foe> has to stop for breath afterwards
      - <@foe> lets slip what this is really about
    not foe machine:
      - "<@foe> wrenches something in the effort => condition <@foe>: Favouring One Side"
      - "<@foe> loses all patience and all caution => condition <@foe>: Reckless"
    foe machine:
      - "<@foe> overheats with the effort => condition <@foe>: Overheating"
      - "something in <@foe> jams => condition <@foe>: Jammed"
    foe beast:
      - "<@foe> is hurt in the rush, and grows cautious => condition <@foe>: Cautious"

# What a foe tries in a conflict of words.
retort:
  - next, <@foe> tries to make you lose your temper
  - next, <@foe> brings up something that you would rather forget
  - next, <@foe> tries to catch you contradicting yourself
  - next, <@foe> asks for proof, and waits
  - next, <@foe> offers a compromise with a hook in it
  - next, <@foe> tries to make you look ridiculous
  - next, <@foe> hints at what it will cost you to go on
  - next, <@foe> tries to shift the ground to a stronger point
  - next, <@foe> appeals to <@ally> over your head

# What a foe tries on its turn in any other. The row never says whether it works.
attempt:
  rows:
    - next, <@foe> tries to drive you into a corner
    - next, <@foe> attacks low, going for your legs
    - next, <@foe> presses in with one attack after another, to wear you down
    - next, <@foe> waits for you to move, ready to strike as you do
    - next, <@foe> throws everything into one heavy attack
    - next, <@foe> tries to force you on to bad footing
    - next, <@foe> goes for the arm that you fight with
    - next, <@foe> turns on <@ally>
    - next, <@foe> goes for <@beast>
    - next, <@foe> tries to knock <@gear> away from you
    - next, <@foe> tries to make "<@condition>" tell against you
    - next, <@foe> tries to turn "<@scene-aspect>" against you
  when:
    not foe machine:
      - next, <@foe> comes straight at you, trying to knock you down
      - next, <@foe> tries to get round to your unguarded side
      - next, <@foe> moves to cut off your way out
      - next, <@foe> draws back, then comes in fast from a new angle
      - next, <@foe> tries to take the better ground
      - next, <@foe> tries to get between you and <@ally>
    indoors, not foe machine:
      - next, <@foe> tries to pin you against a wall
    outdoors:
      - next, <@foe> tries to drive you out where there is no cover
    foe person:
      - next, <@foe> feints high and strikes low
      - next, <@foe> tries to seize your wrist and twist
      - next, <@foe> aims a hard blow at your head
      - next, <@foe> tries to hook your feet from under you
      - next, <@foe> flings something at your face, and follows it in
      - next, <@foe> tries to barge you over with a shoulder
      - next, <@foe> taunts you, hoping to draw you into a rash move
      - next, <@foe> shouts for help, and tries to hold you off until it comes
      - next, <@foe> tries to get an arm round your neck from behind
      - next, <@foe> pretends to be hurt, to lure you close
      - next, <@foe> demands that you give up, and makes ready to strike if you do not
      - next, <@foe> ducks behind cover, looking for a clear line on you
      - next, <@foe> tries to drag you to the ground
      - next, <@foe> snatches up the nearest heavy thing, and swings it
      - next, <@foe> grabs at your belongings
      - next, <@foe> drives a knee at your stomach
      - next, <@foe> backs away, trying to lead you somewhere worse
      - next, <@foe> tries to grab <@ally> as a shield
      - next, <@foe> jeers about "<@trouble>", to break your concentration
    foe person, crowd:
      - next, <@foe> tries to turn the onlookers against you
    foe person, indoors:
      - next, <@foe> tries to get to the door and block it
    foe beast:
      - next, <@foe> tries to get its jaws on your leg
      - next, <@foe> charges, to bowl you over
      - next, <@foe> circles, looking for your back
      - next, <@foe> draws itself up and makes a terrible noise, to break your nerve
      - next, <@foe> tries to pin you under its weight
      - next, <@foe> darts in to bite, and out again
      - next, <@foe> tries to seize you and drag you off
      - next, <@foe> goes very still, gathering itself to spring
      - next, <@foe> lashes out at whatever part of you is nearest
      - next, <@foe> thrashes about, threatening everything in reach
      - next, <@foe> feints one way, and comes in from the other
      - next, <@foe> tries to drive you back the way that you came
      - next, <@foe> snaps at your hands
      - next, <@foe> drops out of sight, to come at you from another side
      - next, <@foe> picks out <@ally> as the easier prey
    foe beast, not light:
      - next, <@foe> lunges for your throat
    foe machine:
      - next, <@foe> locks on to you, and lines up a precise attack
      - next, <@foe> sends out a call for support
      - next, <@foe> tries to dazzle you with a burst of light
      - next, <@foe> builds up power for one great blow
      - next, <@foe> sweeps the whole area, striking at anything that moves
      - next, <@foe> works out how you move, and aims for where you will be
      - next, <@foe> lets out a piercing noise, to stun you
      - next, <@foe> strikes at whatever you are holding
      - next, <@foe> halts to study you, looking for a weakness
      - next, <@foe> tries to herd you into a space with no exit
      - next, <@foe> switches its aim to <@ally>

# What a /resist that ends in "No, but" does to you.
graze:
  rows:
    - "it shakes you, though you see the next one coming => condition <@pc>: Shaken"
    - "it costs you ground, but you keep your head => condition <@pc>: On the Back Foot"
    - "<@foe> gets the better of you, but shows a weak spot in doing it => condition <@pc>: Rattled"
  when:
    not talk, not endure nerve:
      - "it only grazes you, though it stings => condition <@pc>: Grazed"
      - "you go down, but are up again at once => condition <@pc>: Bruised"
      - "it catches your arm, but not the one that you need => condition <@pc>: Sore Arm"
      - "it knocks the breath out of you, but you stay on your feet => condition <@pc>: Winded"
      - "your clothes take the worst of it => condition <@pc>: Scratched"
      - "you turn with it, and get only half its force => condition <@pc>: Sore Shoulder"
      - "it catches your leg, but the leg still holds you => condition <@pc>: Limping"
      - "it sends you stumbling, but out of the way of the next one => condition <@pc>: Off Balance"
    talk, not line wordless:
      - "the words sting, but you keep it off your face => condition <@pc>: Stung"
      - "you have no answer yet, but one is coming to you => condition <@pc>: Flustered"
      - "you give up the small point, and keep the large one => condition <@pc>: Ruffled"
    endure nerve:
      - "your hands shake, but you stand your ground => condition <@pc>: Trembling"

# What any other failed /resist does to you.
harm:
  rows:
    - "it hits you harder than you were ready for => condition <@pc>: Reeling"
    - "it takes the strength out of you => condition <@pc>: Weakened"
  when:
    not talk, not endure nerve:
      - "you are knocked flat, and the breath goes out of you => condition <@pc>: Winded"
      - "your head snaps back, and everything swims => condition <@pc>: Dazed"
      - "your leg buckles, and will barely hold you => condition <@pc>: Injured Leg"
      - "your arm goes dead from the shoulder down => condition <@pc>: Dead Arm"
      - "you are knocked down, and land badly on your wrist => condition <@pc>: Sprained Wrist"
      - "you are driven back into a spot with no way out => condition <@pc>: Cornered"
      - "your ankle turns as you try to get clear => condition <@pc>: Twisted Ankle"
      - "you take it on the hand, and cannot close your fingers => condition <@pc>: Injured Hand"
      - "one eye begins to swell shut => condition <@pc>: Swollen Eye"
      - "your shoulder takes the whole force of it => condition <@pc>: Injured Shoulder"
      - "you go down, and your ears will not stop ringing => condition <@pc>: Ringing Ears"
      - "you twist away too late, and your back takes it => condition <@pc>: Injured Back"
      - "you are left bruised from hip to shoulder => condition <@pc>: Badly Bruised"
      - "<@foe> sends you sprawling => condition <@pc>: Knocked Down"
      - "<@foe> follows one hit with another => condition <@pc>: Battered"
    not talk, not endure nerve, not light, about gore:
      - "it opens a deep cut, which bleeds freely => condition <@pc>: Bleeding"
    not talk, not endure nerve, not light:
      - "something snaps in your forearm => condition <@pc>: Broken Arm"
      - "you take it on the ribs, and feel one crack => condition <@pc>: Cracked Rib"
    foe person, not talk, not endure nerve:
      - "<@foe> catches you full in the face => condition <@pc>: Broken Nose"
      - "<@foe> gets you in the stomach, and you fold up => condition <@pc>: Doubled Over"
      - "<@foe> twists your arm up behind your back => condition <@pc>: Arm Locked"
      - "<@foe> gets you across the knuckles, and you drop what you held => condition <@pc>: Empty-Handed"
      - "<@foe> puts you on the ground, and stands over you => condition <@pc>: Knocked Down"
      - "<@foe> hurts you just enough to show who is better => condition <@pc>: Humiliated"
    foe person, not talk, not endure nerve, not light:
      - "<@foe> splits your eyebrow, and it runs into your eye => condition <@pc>: Half Blind"
      - "<@foe> leaves a long, shallow wound along your side => condition <@pc>: Wounded Side"
      - "<@foe> gets you in the throat, and you cannot call out => condition <@pc>: Choking"
      - "<@foe> takes your knee out from the side => condition <@pc>: Injured Knee"
      - "<@foe> catches you on the temple => condition <@pc>: Concussed"
    foe beast, not talk, not endure nerve:
      - "<@foe> gets hold of your leg, and does not let go => condition <@pc>: Held Fast"
      - "<@foe> bears you to the ground under its weight => condition <@pc>: Pinned"
      - "<@foe> shakes you until your teeth rattle => condition <@pc>: Dazed"
      - "<@foe> drags you some way before you tear loose => condition <@pc>: Scraped Raw"
      - "<@foe> goes right over you => condition <@pc>: Trampled"
      - "<@foe> flings you aside like a rag => condition <@pc>: Badly Bruised"
      - "<@foe> catches your hand as you fend it off => condition <@pc>: Mauled Hand"
    foe beast, not talk, not endure nerve, not light:
      - "<@foe> bites deep into your forearm => condition <@pc>: Bitten Arm"
      - "<@foe> rakes you across the back => condition <@pc>: Raked Back"
      - "<@foe> comes so close to your throat that your nerve goes => condition <@pc>: Terrified"
    foe beast, not talk, not endure nerve, about disease, not light:
      - "<@foe> leaves a wound that is already hot and swelling => condition <@pc>: Festering Wound"
    foe machine, not talk, not endure nerve:
      - "<@foe> gets you in the arm, and it hangs useless => condition <@pc>: Crushed Arm"
      - "<@foe> sends a jolt through you that locks every muscle => condition <@pc>: Stunned"
      - "<@foe> hits you in the ribs, with a machine's force => condition <@pc>: Cracked Ribs"
      - "<@foe> keeps you pinned where you are, and does not tire => condition <@pc>: Pinned"
      - "<@foe> hits the same spot twice, exactly => condition <@pc>: Dead Leg"
      - "<@foe> hits you so hard that you are thrown off your feet => condition <@pc>: Dazed"
    foe machine, not talk, not endure nerve, not light:
      - "<@foe> gets you in the leg, and it will barely hold you => condition <@pc>: Gashed Shin"
      - "<@foe>'s noise goes through your skull like a spike => condition <@pc>: Deafened"
      - "<@foe> gets you in the hand, and your fingers will not close => condition <@pc>: Crushed Fingers"
      - "<@foe> leaves a burn across your shoulder => condition <@pc>: Burnt Shoulder"
    talk, not line wordless:
      - "the words hit home, and you have no answer => condition <@pc>: Lost for Words"
      - "you lose your temper, and with it the argument => condition <@pc>: Furious"
      - "you are made to look a fool => condition <@pc>: Humiliated"
      - "you hear yourself admit more than you meant to => condition <@pc>: On the Back Foot"
      - "you begin to wonder whether you are in the wrong => condition <@pc>: Doubting"
    talk, foe person, not line wordless:
      - "<@foe> finds the one thing that you are ashamed of => condition <@pc>: Ashamed"
    talk, crowd, not line wordless:
      - "you feel the listeners turn against you => condition <@pc>: Discredited"
    endure nerve:
      - "your nerve goes, and your hands will not keep still => condition <@pc>: Shaken"
      - "you freeze => condition <@pc>: Frozen"
      - "you cannot think of anything but getting away => condition <@pc>: Panicking"
      - "it gets under your skin, and stays there => condition <@pc>: Rattled"
      - "your will to go on drains out of you => condition <@pc>: Disheartened"
      - "you cannot make yourself face <@foe> => condition <@pc>: Cowed"
