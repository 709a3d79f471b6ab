# A whole sentence in the present tense. Each <@slot> is filled from the campaign.
interruption-in-play:
  rows:
    - Something heavy falls, close by and out of sight.
    - You notice that something of yours is missing, and you had it an hour ago.
    - A cry for help comes from not far off, and breaks off short. => thread Who cried out for help?
    - You hear footsteps coming, fast.
    - You notice a mark, freshly made, that was not there when you last looked.
    - "You get the strong feeling of being watched, and then see something draw back. => condition <@pc>: Watched"
    - A smell of burning reaches you.
    - A sound that has been there all along suddenly stops.
    - You find a folded note among your things, and you did not put it there. => thread Who slipped the note among my things?
    - A stranger stumbles in on you, and is as startled as you are.
    - "Tiredness catches up with you all at once. => condition <@pc>: Weary"
    - Somebody, somewhere near, says your name.
    - <@ally> pulls you aside, having seen something that you missed.
    - <@ally> and you are suddenly cut off from each other.
    - <@beast> goes rigid, staring at something that you cannot see.
    - <@beast> dashes off without warning.
    - <@beast> brings you something, and is very pleased about it.
    - You come across the sign of <@faction>, and it is fresh.
    - You find something that can only have come from <@place>.
    - "Your <@gear> is not as you left it: somebody has been at it."
    - 'Something here brings "<@trouble>" sharply back to mind, and you lose the thread of what you were doing. => condition <@pc>: Distracted'
    - You see an unmistakable sign that "<@clock>" is getting closer. => tick <@clock>
    - You see a chance to hold back "<@clock>", and it means leaving at once.
    - You stumble on just what you needed for "<@goal>". => tick <@goal>
    - You see a flaw in your work on "<@goal>" that cannot be left. => untick <@goal>
    - You come on fresh evidence of "<@issue>", closer to home than before.
  when:
    not alone:
      - "A breathless messenger asks for you by name. => gear <@pc>: Urgent Summons"
      - A voice that you have not heard in years calls out a greeting.
      - A stranger takes you for somebody else, and starts to pass on a secret.
      - Somebody who has heard of you comes to beg for your help. => thread Answer the stranger's plea for help
      - Somebody points at your <@gear> and asks where you got it.
      - A stranger turns up who knows all about "<@trouble>", and wants a word.
      - 'A brisk stranger sees the state that you are in ("<@condition>") and insists on helping. => drop <@pc>: <@condition>'
      - A lost traveller asks the way to <@place>, and is clearly no traveller.
      - A call for help comes from <@place>. => thread Answer the call for help from <@place>
      - News arrives of a discovery at <@place>, and others are already on the way. => clock Others Reach <@place> First
      - Somebody arrives from <@place>, and says that nobody is being let in or out.
      - An envoy from <@faction> hands you an invitation, and waits for a reply.
      - A runaway from <@faction> asks for your protection. => thread Keep the runaway from <@faction> safe
      - Two people from <@faction> arrive with some questions for you.
      - Word goes round of a change of leader in <@faction>.
      - Somebody from <@faction> offers you a job, to start at once.
      - Somebody arrives with first-hand news of "<@clock>", and it is further on than you knew. => tick <@clock>
      - Word comes that somebody else's blunder has set back "<@clock>". => untick <@clock>
      - Somebody unexpected offers a hand with "<@goal>". => tick <@goal>
      - Word comes that some of your work on "<@goal>" has been undone. => untick <@goal>
      - Somebody with a stake in "<@thread>" demands to know what you have done about it.
      - An unsigned note about "<@thread>" reaches you. It names a time, and that is nearly now.
      - Somebody whose life has been upset by "<@issue>" comes to you for help.
      - An argument about "<@issue>" flares up, and you are asked which side you are on.
    crowd:
      - "Somebody pushes a bundle into your arms and is gone into the crowd. => gear <@pc>: Stranger's Bundle"
      - "A quarrel breaks out nearby, and people start taking sides. => condition Scene: Tempers High"
      - Somebody collapses, and everybody else steps back.
      - "A hush spreads: somebody important has arrived."
      - You feel a hand at your belongings, and catch a thin wrist.
      - Somebody climbs up where all can see, and calls for silence.
      - A child who has lost a parent takes hold of you, and will not let go.
      - 'A shout of "Thief!" goes up, and the finger is pointing your way. => condition <@pc>: Accused'
      - A piece of news runs through the crowd, and people begin to leave.
      - You catch sight of <@npc> across the crowd, deep in talk with a stranger.
      - "People from <@faction> spread out through the crowd, looking at faces. => condition Scene: Exits Watched"
      - "A thief snatches your <@gear> and dives into the crowd. => drop <@pc>: <@gear>"
    alone:
      - You come on a footprint that is not yours, and it is fresh.
      - A light shows for a moment, some way off, and goes out.
      - You hear two voices approaching, and they have not heard you.
      - Something small darts past you, running from something else.
      - "A knocking starts up: three, a pause, and three again."
      - You find somebody's belongings, set down neatly, with no sign of the owner. => thread Who left their belongings behind?
    indoors:
      - "Without warning, the whole place goes dark. => condition Scene: Sudden Dark"
      - A door slams, somewhere that you thought was empty.
      - Something starts dripping from overhead, faster and faster.
      - There is a hammering at the way in.
      - "A draught springs up: somebody has opened something."
      - Something heavy is dragged across the floor above.
    indoors, about fire:
      - "Smoke begins to creep in along the floor. => condition Scene: Thickening Smoke"
    outdoors:
      - A figure appears in the distance, stops, and starts towards you.
      - The ground shifts underfoot, and something long buried shows through.
      - A signal flashes far off, and another answers it, much nearer.
    outdoors, not space, not underground:
      - "The wind rises sharply, with bad weather behind it. => condition Scene: Foul Weather"
      - A column of smoke goes up, not far away.
      - Every bird nearby takes off at once.
    outdoors, not space:
      - A stray animal comes up to you, trailing a broken tether.
      - Some travellers come hurrying the other way, and tell you to turn back.
    conflict:
      - "Somebody blunders into the middle of the fight, and freezes. => condition Scene: Bystander in the Way"
      - "The footing gives way under both sides. => condition Scene: Bad Footing"
      - A shout announces that others are coming, and nobody knows whose side they are on.
      - <@foe> breaks off, distracted by something behind you.
      - "Something is knocked over, and blocks the nearest way out. => condition Scene: Way Out Blocked"
    conflict, foe person:
      - <@foe> calls a halt, and offers terms.
    npc here:
      - <@npc> picks this moment to make a confession.
      - <@npc> stops short, and asks whether you heard that.
      - <@npc> drops something, and is too quick to snatch it up.
      - <@npc> suddenly remembers being expected somewhere else, and is already late.
      - "<@npc> sways, and has to sit down. => condition <@npc>: Unwell"
      - <@npc> asks you, out of nowhere, for a straight answer about your plans.
      - <@npc> wants <@npc-want>, and announces that it cannot wait any longer.
      - <@npc> recognises something here, and goes pale.
    npc away, not alone:
      - Word comes that <@npc> has gone missing. => thread What has become of <@npc>?
      - A gift arrives from <@npc>, with no explanation.
      - "A message comes from <@npc>: come at once, and tell nobody."
      - A stranger comes asking where to find <@npc>, and will not say why.
    npc away, not alone, not light:
      - "Word comes that <@npc> has been seized. => condition <@npc>: Held Captive"
    npc away:
      - "<@npc> turns up without warning, and needs somewhere to hide. => condition <@npc>: Hunted"
      - <@npc> arrives, having followed you all this way with a warning.
      - You come across something that belongs to <@npc>, where it has no reason to be.
      - <@npc>, who wants <@npc-want>, turns up with a plan that needs you right now.
    npc away, npc enemy:
      - <@npc> appears, calm and unhurried, and asks for a word.
      - You find a sign, left for you to see, that <@npc> knows where you are.
    npc away, npc ally:
      - "<@npc> arrives with supplies, just when they are wanted. => gear <@pc>: Fresh Supplies"
    not alone, thread question:
      - Somebody offers to sell you the answer to "<@thread>".
    not alone, thread goal:
      - 'You learn that a rival has set out to do the same as you: "<@thread>".'
    thread puzzle:
      - A detail here suddenly throws new light on "<@thread>".
      - You notice something that does not fit your best guess about "<@thread>".
    thread goal:
      - A short cut offers itself for "<@thread>", and it will not stay open.
      - You realise that there is less time than you thought for "<@thread>".
    light, not alone:
      - Somebody arrives with far too much food, and will not take no for an answer.
      - Somebody's pet gets in where it should not, and makes straight for you.
      - A small procession comes by, and tries to sweep you along.
    not light, about death:
      - You come on a body, and it has not been here long. => thread Who is the dead stranger, and what happened?
    not light:
      - "Something strikes hard, just beside your head, thrown or shot from cover. => condition Scene: Under Attack"

# How somebody takes to you at a first meeting. Each row follows their name, and sets their stance.
reaction:
  when:
    target person:
      - "drops everything, and asks what you need => stance <@target>: ally"
      - "has heard what you are doing, and wants to be part of it => stance <@target>: ally"
      - "was once helped by somebody close to you, and means to repay it => stance <@target>: ally"
      - "sizes you up in a moment, and decides to stand by you => stance <@target>: ally"
      - "sags with relief, and starts explaining the problem => stance <@target>: friendly"
      - "is hungry for news of wherever you have been => stance <@target>: friendly"
      - "grumbles steadily while making you welcome => stance <@target>: friendly"
      - "leans in to give you a friendly warning => stance <@target>: friendly"
      - "is anxious to impress you => stance <@target>: friendly"
      - "offers you a share of something to eat => stance <@target>: friendly"
      - "knows a friend of yours, and that is good enough => stance <@target>: friendly"
      - "finds you very funny, and likes you for it => stance <@target>: friendly"
      - "greets you as a fellow sufferer => stance <@target>: friendly"
      - "is shy at first, and then will not stop talking => stance <@target>: friendly"
      - "smiles, and is on first-name terms at once => stance <@target>: friendly"
      - "notices that you are tired, and makes room for you => stance <@target>: friendly"
      - "nods, and carries on with the job in hand => stance <@target>: neutral"
      - "is too tired to care who you are => stance <@target>: neutral"
      - "looks you over, and works out what you might be worth => stance <@target>: neutral"
      - "mistakes you for somebody else, and loses interest on learning better => stance <@target>: neutral"
      - "keeps glancing past you, waiting for somebody else => stance <@target>: neutral"
      - "offers a straight trade, one answer for one answer => stance <@target>: neutral"
      - "is polite, brief and busy => stance <@target>: neutral"
      - "is sure that you have met before, and cannot think where => stance <@target>: neutral"
      - "asks your business, and listens without a flicker => stance <@target>: neutral"
      - "is more interested in your belongings than in you => stance <@target>: neutral"
      - "waits for you to speak first => stance <@target>: neutral"
      - "wants your opinion on something before even asking your name => stance <@target>: neutral"
      - "backs away, looking for a way out => stance <@target>: wary"
      - "has heard about you, and believed the worst of it => stance <@target>: wary"
      - "answers every question with a question => stance <@target>: wary"
      - "hides something the moment you appear => stance <@target>: wary"
      - "wants to know who sent you => stance <@target>: wary"
      - "is icily, flawlessly polite => stance <@target>: wary"
      - "says whatever will get rid of you soonest => stance <@target>: wary"
      - "tells you to stay just where you are => stance <@target>: wary"
      - "watches your hands the whole time => stance <@target>: wary"
      - "gives a name that is plainly false => stance <@target>: wary"
      - "has been fooled by a stranger before, and says so => stance <@target>: wary"
      - "is nervous, and talks too much without saying anything => stance <@target>: wary"
      - "gives you until the count of five to leave => stance <@target>: enemy"
      - "blames you for something that happened before you came => stance <@target>: enemy"
      - "knows just who you are, and has been waiting to settle a score => stance <@target>: enemy"
      - "takes you for a rival, and means to be rid of you => stance <@target>: enemy"
    target beast:
      - "comes straight to you, and will not be parted from you => stance <@target>: ally"
      - "comes close, sniffs, and relaxes => stance <@target>: friendly"
      - "follows you about, hoping for food => stance <@target>: friendly"
      - "makes a soft noise, and wants to play => stance <@target>: friendly"
      - "glances at you, and goes back to its own business => stance <@target>: neutral"
      - "watches you calmly from where it is => stance <@target>: neutral"
      - "moves aside just far enough to let you by => stance <@target>: neutral"
      - "freezes, ready to bolt => stance <@target>: wary"
      - "makes a low warning noise, and holds its ground => stance <@target>: wary"
      - "circles, keeping well out of reach => stance <@target>: wary"
      - "takes you for a threat to its home, and comes at you => stance <@target>: enemy"
    target machine:
      - "takes you for its rightful keeper, and waits for orders => stance <@target>: ally"
      - "signals a greeting, and offers its services => stance <@target>: friendly"
      - "classes you as a guest, to be looked after => stance <@target>: friendly"
      - "seems glad of something to do at last => stance <@target>: friendly"
      - "registers you, and goes on with its task => stance <@target>: neutral"
      - "waits for an instruction in the proper form => stance <@target>: neutral"
      - "treats you as an obstacle, and works round you => stance <@target>: neutral"
      - "tracks your every move => stance <@target>: wary"
      - "demands proof of who you are => stance <@target>: wary"
      - "sends a report of you somewhere, and waits for the answer => stance <@target>: wary"
      - "classes you as an intruder, and acts on it => stance <@target>: enemy"
    not target person, not target beast, not target machine:
      - "takes to you at once => stance <@target>: friendly"
      - "pays you little attention => stance <@target>: neutral"
      - "keeps a careful distance => stance <@target>: wary"
