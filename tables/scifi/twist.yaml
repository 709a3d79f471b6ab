cost:
  include: [common/twist/cost]
  when:
    fight, indoors:
      - "something behind a panel takes a hit too, and starts to hiss => condition Scene: Leaking Conduit"
    sneak:
      - you get away with it, but some sensor may have logged it => clock The Sensor Log Is Read
    sneak unlock:
      - it opens, and records your identity as it does
    search study, object document or object device:
      - you get what you wanted, but the system keeps a record that you looked
    move drive:
      - "you make it, but go deep into your reserves to do it => condition Scene: Low on Fuel"
    make repair, object device or object vehicle:
      - "it runs, on power borrowed from something else that you need => condition Scene: Power Rationed"
    make hack:
      - it works, but something in the system has noticed, and is curious => clock The Resident Mind Makes Contact
    tend heal:
      - it works, but drains the kit that you did it with

lining:
  include: [common/twist/lining]
  when:
    sneak:
      - it does not work, but any log will show only a glitch
    sneak unlock:
      - it stays shut, but displays who opened it last
    search study, object device:
      - the data is corrupt, but its time and origin are intact
    search look:
      - you find nothing, but pick up a faint signal that should not be there
    move drive:
      - it does not come off, but the safeties catch it, with no harm done
    make repair, object device or object vehicle:
      - it stays dead, but the diagnostic names the exact module
    tend heal:
      - it needs better equipment than this, but there is a little time
    endure body:
      - you give way, and your distress alert goes out by itself

bonus:
  include: [common/twist/bonus]
  when:
    sneak, not sneak disguise:
      - every sensor happened to be pointing elsewhere
    search look, indoors, not object container, not object body, not object document, not object device:
      - "you also spot a service hatch that is on no plan => condition Scene: Unlisted Hatch"
    move drive:
      - you do it on half the power that you had allowed
    make repair, object device or object vehicle:
      - it comes back at better than its rated output
    tend heal:
      - the readings come back better than before the harm was done
    endure:
      - your vital signs hardly flicker

worse:
  include: [common/twist/worse]
  when:
    sneak, indoors:
      - "a dormant security system wakes, and seals the section => condition Scene: Lockdown"
    sneak unlock:
      - the lock takes your biometrics, and sends them to security => clock Security Identifies You
    talk, not target beast, not line wordless, line remote:
      - your comms were open the whole time, and others heard it all
    move drive:
      - "you overload the controls, and they shut themselves down => condition Scene: Drive Offline"
    make repair, object device or object vehicle:
      - the fault jumps to the next system along => clock The Fault Cascades
    make hack:
      - "the system answers by locking out everything else that you might have tried => condition Scene: Lockdown"
    tend heal:
      - the treatment sets off a reaction that is in none of the manuals

turn:
  include: [common/twist/turn]
  rows:
    - the last orders that you had were cancelled long ago
    - both sides belong to the same parent company
    - a piece of cargo is a passenger
    - a ship listed as lost is asking for permission to dock
    - another copy of you has been here already
    - a recurring fault is an attempt to communicate
    - the local machine mind has been lying to keep everyone calm
    - the date is much later than you were told
    - a ship answering a distress call is really a salvage crew
    - a war has begun, and the news is only now arriving
    - an alien artefact turns up with a human serial number
    - the whole venture was insured to fail
    - an obscure bylaw has just put you in command
    - a voice that you trusted was recorded long in advance
    - what everyone took for a moon is changing course
    - one of your memories has a maker's watermark
  when:
    about death:
      - someone you mourned has been restored from an old backup

cost-in-play:
  include: [common/twist/cost-in-play]
  when:
    fight shoot, not line thrown:
      - "you hit, and your weapon flashes an overheat warning => condition <@pc>: Weapon Overheating"
    talk persuade or talk bargain, not target ally, not target friendly, not target beast, not target machine:
      - <@target> agrees, but wants it on the record, in your name => thread Honour the contract with <@target>
    talk, target machine:
      - <@target> complies, and keeps a copy of your voiceprint
    search examine:
      - you get your answer, but the readings disagree on one point
    move climb or move squeeze:
      - "you get through, but damage a piece of kit that you will need later => condition <@pc>: Damaged Kit"
    endure:
      - "you come through, with your body's reserves in the red => condition <@pc>: Running on Empty"

lining-in-play:
  include: [common/twist/lining-in-play]
  when:
    fight:
      - "you come off worse, but now have <@target>'s pattern => condition <@target>: Predictable"
    fight, target machine:
      - you come off worse, but get <@target>'s model number, and that model has a known flaw
    talk ask or talk persuade or talk bargain, line remote, not line wordless, not target ally, not target friendly, not target beast, not target machine:
      - <@target> will not say yes on the record, but hints that there is another way to ask
    talk, target machine:
      - <@target> refuses, with an error message that gives away far too much
    make hack:
      - "you are thrown out, with a map of the network in hand => gear <@pc>: Network Map"

bonus-in-play:
  include: [common/twist/bonus-in-play]
  when:
    fight, target machine:
      - "<@target> drops into a restart, and is helpless until it ends => condition <@target>: Restarting"
    fight, target person:
      - "you knock out <@target>'s comms as well => condition <@target>: No Comms"
    sneak unlock:
      - "the lock now lists you as maintenance, and so will the others => condition <@pc>: Maintenance Access"
    talk ask or talk persuade or talk bargain, not line wordless, not target ally, not target friendly, not line familiar, not target beast, not target machine:
      - <@target> obliges, and will stand by it, on the record or off
    talk, target machine:
      - "<@target> upgrades your clearance, and opens a private channel => condition <@pc>: Raised Clearance"
    search study, object document or object device:
      - "you also recover a log that somebody thought was erased => gear <@pc>: Recovered Log"
    search examine:
      - "you get a full scan, good enough to study later => gear <@pc>: Detailed Scan"
    make hack:
      - "you get control of whatever is wired to it, as well => condition <@pc>: Runs the Doors"

worse-in-play:
  include: [common/twist/worse-in-play]
  when:
    fight:
      - "<@target> hits hard enough to go through your gear and into you => condition <@pc>: Wounded"
    fight shoot, indoors, not line thrown:
      - "your shot holes a coolant line, and the spray catches you => condition <@pc>: Coolant Burns"
    talk, not target ally, not target friendly, not line wordless, not target known, not line familiar, not target beast, not target machine:
      - "<@target> is not having it, and wants to know exactly who you are => condition <@pc>: Identity Flagged"
    search study, object device:
      - "the file was bait, and something is now loose in your own equipment => condition <@pc>: Infected Equipment"
    search examine, not object place, not object body, not object water:
      - your probing wakes something in <@object> that was dormant
    endure body:
      - "you black out, and come round with no idea what you have missed => condition <@pc>: Collapsed"

turn-in-play:
  include: [common/twist/turn-in-play]
  rows:
    - <@npc> is being operated from somewhere else
    - your contract has just been sold to <@faction>
    - a quarantine is declared at <@place>, to protect those inside
  when:
    npc enemy:
      - <@npc> needs you alive, to inherit a claim
