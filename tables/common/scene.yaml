# The title of a scene. Each <@slot> is filled from the campaign.
next-in-play:
  rows:
    - An unexpected visitor
    - A quiet hour, and time to think
    - A message that cannot wait
    - Taking stock, and making a plan
    - News of "<@thread>"
    - Somebody with a stake in "<@thread>"
    - Talking over "<@thread>" with <@npc>
    - '"<@thread>" leads to <@place>'
    - '"<@thread>" will not wait any longer'
    - Buying time against "<@clock>"
    - The latest sign of "<@clock>"
    - Who gains from "<@clock>"
    - A warning about "<@clock>", and who will listen
    - Getting ready for "<@clock>"
    - One chance to set back "<@clock>"
    - Tracing "<@clock>" to its source
    - The first to suffer from "<@clock>"
    - <@npc> brings news of "<@clock>"
    - '"<@clock>" is felt at <@place>'
    - Asking <@faction> for help against "<@clock>"
    - 'Closer than anybody thought: "<@clock>"'
    - A hard choice, forced by "<@clock>"
    - Seeing "<@clock>" at first hand
    - Finding hands for "<@goal>"
    - The hard part of "<@goal>"
    - A good day's work on "<@goal>"
    - The missing piece for "<@goal>"
    - A setback for "<@goal>"
    - <@npc> has an idea about "<@goal>"
    - A trip to <@place> for the sake of "<@goal>"
    - Unwanted interest in "<@goal>", from <@faction>
    - A quicker, riskier way to "<@goal>"
    - Putting "<@goal>" to its first test
    - A meal with <@npc>
    - <@npc> asks a favour
    - Having it out with <@npc>
    - <@npc> has something to confess
    - A journey with <@npc>
    - <@npc> fails to turn up
    - A message from <@npc>
    - <@npc> in trouble
    - Overhearing <@npc>
    - <@npc> makes an offer
    - An old friend of <@npc>
    - A side of <@npc> that nobody sees
    - <@npc> wants <@npc-want>
    - A deal with <@npc>, who wants <@npc-want>
    - Meeting <@npc> at <@place>
    - <@npc> and <@faction>, seen together
    - The story behind <@npc> and "<@npc-aspect>"
    - The way to <@place>
    - <@place>, after dark
    - Uninvited at <@place>
    - What was left at <@place>
    - A meeting at <@place>
    - Something has changed at <@place>
    - A part of <@place> that few people see
    - A stranger at <@place>
    - Trouble at <@place>
    - Taking shelter at <@place>
    - Keeping watch on <@place>
    - An audience with <@faction>
    - Undercover among <@faction>
    - A message from <@faction>
    - An offer from <@faction>
    - A split within <@faction>
    - Somebody who left <@faction>
    - A show of strength by <@faction>
    - A favour for <@faction>
    - Following somebody from <@faction>
    - Called to account by <@faction>
    - '"<@issue>" comes close to home'
    - Somebody caught up in "<@issue>"
    - Taking sides over "<@issue>"
    - Who profits from "<@issue>"
    - A new turn in "<@issue>"
    - What "<@issue>" means for <@npc>
    - '"<@issue>", as seen from <@place>'
    - An answer to "<@issue>", offered by <@faction>
    - One small thing to be done about "<@issue>"
    - '"<@trouble>" at the worst moment'
    - Somebody who knows about "<@trouble>"
    - Facing up to "<@trouble>"
    - Living up to "<@aspect>"
    - A face from the past, and the story of "<@aspect>"
    - Somebody recognises the <@gear>
    - An offer for the <@gear>
    - Time to deal with "<@condition>"
    - Seeking help for "<@condition>"
    - <@beast> leads the way
    - <@beast> goes missing
  when:
    thread puzzle:
      - A fresh lead on "<@thread>"
      - 'A witness comes forward: "<@thread>"'
      - 'The detail that does not fit: "<@thread>"'
      - 'Searching the records: "<@thread>"'
      - 'Putting a guess to the test: "<@thread>"'
      - 'A second version of the story: "<@thread>"'
      - 'Laying out the evidence: "<@thread>"'
      - What <@npc> has not said about "<@thread>"
      - 'A clue in the wrong hands: "<@thread>"'
    thread question:
      - Somebody who knows the answer to "<@thread>"
      - 'Back to where the question began: "<@thread>"'
      - 'Somebody else is asking too: "<@thread>"'
      - 'A warning to stop asking: "<@thread>"'
      - 'Watching and waiting for an answer: "<@thread>"'
      - 'Asking <@npc>: "<@thread>"'
      - Searching <@place> for an answer to "<@thread>"
      - 'Going to <@faction> with a question: "<@thread>"'
      - 'An answer for sale: "<@thread>"'
    thread goal:
      - 'The next step: "<@thread>"'
      - 'Gathering what it will take: "<@thread>"'
      - 'Scouting the ground: "<@thread>"'
      - 'Finding somebody to help: "<@thread>"'
      - 'Now or never: "<@thread>"'
      - 'An obstacle that nobody mentioned: "<@thread>"'
      - 'A risky short cut: "<@thread>"'
      - 'Taking advice: "<@thread>"'
      - 'A rival gets there first: "<@thread>"'
      - 'A change of plan: "<@thread>"'
      - 'The price of going on: "<@thread>"'
      - Asking <@npc> for help with "<@thread>"
      - <@npc> objects to "<@thread>"
      - What <@place> has to offer for "<@thread>"
      - 'Getting past <@faction>: "<@thread>"'
      - 'An unexpected opening: "<@thread>"'
    npc away:
      - On the trail of <@npc>
      - <@npc> comes back, with news
      - Calling on <@npc> unannounced
    npc here:
      - A word alone with <@npc>
      - <@npc> suggests a detour
    npc enemy:
      - A truce with <@npc>
      - <@npc> makes a move
      - Finding the weak spot of <@npc>
      - Face to face with <@npc>
    npc ally:
      - A quiet evening with <@npc>
      - <@npc> calls in a promise
      - A disagreement with <@npc>
      - <@npc> has a surprise
    light:
      - A celebration at <@place>
    not light:
      - A narrow escape from <@place>

# How a planned scene differs from what you expected. The scene may be anywhere, with anybody or nobody.
altered:
  rows:
    - somebody has been here just ahead of you, looking for something => thread Who got here ahead of me, and what for?
    - the way that you meant to come is blocked, and you arrive by another
    - you get there much later than you meant to
    - you get there early, before anything is ready
    - "you have a few minutes, where you had counted on an hour => condition Scene: Short of Time"
    - something happens on the way, and the scene takes place there instead
    - somebody is already here, for the same reason as you
    - the place has been damaged, and very lately
    - what you came for has been moved
    - "it is much darker than you expected => condition Scene: Poor Light"
    - somebody has left a message here for you
    - you were followed, and find out only as you arrive
    - you find that you have left behind something that you need
    - the difficulty that you had prepared for is gone, and there is a different one
    - somebody here needs help before anything else can be done
    - "it is far quieter than it should be => condition Scene: Too Quiet"
    - what you were told about the place is years out of date
    - it all goes as planned, except that somebody is watching
    - you find something here that you were not looking for
    - somebody from your past is here, with no good reason to be
    - people from <@faction> are here, and have taken charge
    - there are signs of "<@clock>" even here => tick <@clock>
    - something here bears on "<@thread>"
    - '"<@issue>" has reached this place too'
  when:
    not alone:
      - the person you hoped to see has sent somebody else
      - you walk in on the end of a bitter argument
      - you are expected, though you told nobody that you were coming
      - whoever you meant to ask for help asks you first
      - somebody new is in charge, and old arrangements are void
      - the people you expected to oppose you are glad to see you
      - everything is being packed up for a hasty move
    crowd:
      - everybody is waiting for somebody more important
      - "nobody is being allowed to leave => condition Scene: No One Leaves"
      - "it is packed, for an occasion that nobody told you about => condition Scene: Shoulder to Shoulder"
    indoors:
      - the usual way in is shut, and you must find another
      - the place has been stripped almost bare
    outdoors, not space, not underground:
      - "the weather turns as you arrive => condition Scene: Foul Weather"
    outdoors:
      - somebody has made camp on the very spot
    alone:
      - you are not as alone as you expected to be
    npc away:
      - <@npc> is here, and is not pleased to be seen
      - <@npc> has just left, in a hurry
    npc enemy:
      - <@npc> has got here first
