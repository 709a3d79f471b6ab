# Somebody's drive, step by step. <@owner> is always singular, and may be a faction. <@aim> follows
# "wants", <@plan> follows "will", <@effort> follows "is", and <@motive> follows the owner's name.
# A row that tells the plan is dealt first, then one for the sort of aim, then any other.

heading:
  - <@owner>'s Scheme
  - Scheme of <@faction>
leaders:
  - the leadership of <@faction>

# Offered unasked.
beginning:
  - <@owner> <@motive>. The plan is to <@plan>
  - it is no longer only talk. <@owner.cap> <@motive>. So <@owner> is going to <@plan>
  - <@owner> has waited long enough. <@owner.cap> <@motive>. Now <@owner> means to <@plan>
  - <@owner> wants <@aim>, and is quietly <@effort>
  - <@owner> wants <@aim>, and from today is doing something about it
  - <@owner> wants <@aim>, and has stopped waiting for anybody's permission

omens:
  rows:
    - two people tell you the same thing on the same day, that <@owner> wants <@aim> and has been asking what it would take
    - <@owner> calls in an old favour. The one who owed it lets slip that <@owner> wants <@aim>, and soon
    - a messenger brings you a note meant for <@owner>, who wants <@aim>. It names a price and a day
    - <@owner>, who wants <@aim>, sells something precious for half its worth, and will not say what the money is for
    - <@owner> misses an appointment for the first time in memory. Those who know say that <@owner> wants <@aim>, and thinks of little else
    - somebody who knows that <@owner> wants <@aim> has been warned to keep quiet, and tells you so
    - <@owner> <@motive>. Now <@owner> is paying for information, and one of those who were asked has come to tell you
    - <@owner> <@motive>. A helper has been taken on for it, who is already talking too freely
    - <@owner> is meeting strangers at odd hours, and breaks off when anybody comes near
  when:
    aim harm:
      - <@owner>, who wants <@aim>, is paying for word of who goes where, at what hour, and with how little protection
      - a go-between turns down a job from <@owner>, and is shaken enough to tell you why. <@owner.cap> wants <@aim>, and means it
      - <@owner> wants <@aim>, and has started a list of everybody else who would be glad to see it
    aim power:
      - <@owner>, who wants <@aim>, is suddenly generous. Three people with a say in the matter have had their debts paid
      - <@owner> wants <@aim>, and holds a private dinner to count supporters. One guest leaves early, looking ill
      - complaints about how things are run are heard everywhere, all in the same words. They began with <@owner>, who wants <@aim>
    aim gain:
      - <@owner>, who wants <@aim>, is borrowing freely and promising to repay it all within the month
      - <@owner> wants <@aim>, and has been buying drinks for a clerk who knows where things are kept
    aim hide:
      - <@owner>, who wants <@aim>, is finding out who has been asking questions. Your name comes up
      - <@owner> gives two people two different accounts of the same day, and they compare notes. It seems that <@owner> wants <@aim>
    aim learn:
      - <@owner>, who wants <@aim>, offers a reward for information, and the liars are already queueing
      - <@owner> wants <@aim>, and has been through the old records. One page has been cut out
    aim escape:
      - <@owner>, who wants <@aim>, is settling small debts and giving away whatever is too heavy to carry
      - <@owner> wants <@aim>, and has been asking which ways out are watched, and by whom
    aim protect:
      - <@owner>, who wants <@aim>, has posted a lookout and is questioning every stranger
      - <@owner> wants <@aim>, and is laying in more supplies than anybody could explain
    aim mend:
      - <@owner>, who wants <@aim>, sends a carefully worded letter. It comes back unopened
      - <@owner> wants <@aim>, and is looking for a go-between whom both sides still trust
    aim fame:
      - a flattering story about <@owner> is going round. It was started by <@owner>, who wants <@aim>
      - <@owner>, who wants <@aim>, has made a public boast, and named a day for making it good
    aim make:
      - <@owner>, who wants <@aim>, has bought up the materials, and others are going short
      - <@owner> wants <@aim>, and is luring skilled hands away from their employers

preparations:
  rows:
    - <@owner> <@motive>. A helper has now been found who asks no questions, and the plan is to <@plan>
    - <@owner> <@motive>. A friend has heard the plan, which is to <@plan>, and has failed to talk <@owner> out of it
    - <@owner> <@motive>. You hear from somebody who was asked to help that the day is fixed, and that <@owner> will <@plan>
    - <@owner> <@motive>. Everything that <@owner> can spare is now going into a plan to <@plan>
    - <@owner>, who wants <@aim>, is still <@effort>, and has stopped troubling to hide it
    - <@owner> is <@effort>, and has drawn somebody else into it. Both know that <@owner> wants <@aim>
  include: [omens]

attempts:
  rows:
    - <@owner> <@motive>. A first try to <@plan> goes wrong by a hair, in front of a witness. The next will not
    - <@owner> <@motive>. All is now ready, and unless somebody steps in today, <@owner> will <@plan>
    - <@owner> <@motive>. The last person standing in the way has given up, and <@owner> is about to <@plan>
    - <@owner> is caught <@effort>, and talks a way out of it. <@owner.cap> still wants <@aim>, and is one step short
    - <@owner>, who wants <@aim>, makes an open try for it, and is stopped by one stubborn person. That person is now looking for help
    - <@owner> wants <@aim>, and has staked everything on it. Only one thing is still lacking, and it arrives tomorrow
    - <@owner> <@motive>. A first open move very nearly settles the matter, and <@owner> is going back tomorrow to finish it
    - <@owner> makes a first open move, and very nearly brings it off
  when:
    aim harm:
      - <@owner>, who wants <@aim>, strikes and narrowly misses. It is passed off as an accident, and a second try is being paid for
    aim power:
      - <@owner>, who wants <@aim>, gives an order with no right to give it, and is obeyed. One holdout is left
    aim gain:
      - <@owner>, who wants <@aim>, tries it on a small scale and gets clean away. The real thing is next
    aim hide:
      - <@owner>, who wants <@aim>, has got rid of all the evidence but one witness, and that witness is looking for you
    aim learn:
      - <@owner>, who wants <@aim>, has the name of the one person who knows, and is on the way there
    aim escape:
      - <@owner>, who wants <@aim>, is turned back at the last moment, and has already paid for a riskier way
    aim protect:
      - <@owner>, who wants <@aim>, turns on a harmless visitor by mistake, and swears to go further next time
    aim mend:
      - <@owner>, who wants <@aim>, has won one meeting, and everything hangs on how it goes
    aim fame:
      - <@owner>, who wants <@aim>, has gathered an audience for something rash, and cannot now back out
    aim make:
      - <@owner>, who wants <@aim>, lacks one last piece, and has found out who has it

outcomes:
  rows:
    - <@owner> <@motive>. At last <@owner> goes through with the plan to <@plan>. It works, and somebody else is left to pay for it
    - <@owner> <@motive>. Nobody has stopped the plan to <@plan>. It is done, and goes further than <@owner> ever meant
    - <@owner> <@motive>. Today <@owner> carries out the plan to <@plan>. By evening everybody knows, and is taking sides
    - <@owner> set out wanting <@aim>, and has succeeded. Those who helped are already asking for their share
    - <@owner> set out wanting <@aim>, and it has come about, at the cost of an old friendship
    - <@owner> <@motive>. Today <@owner> settles the matter for good, in front of witnesses, and leaves others to clear up
    - <@owner> brings it off at last, and does not care who knows
  when:
    aim harm:
      - <@owner> wanted <@aim>, and this time the blow lands. Everybody knows who was behind it, and nobody dares say
    aim power:
      - <@owner> wanted <@aim>, and the last resistance has folded. The first new order is a list of those who did not help
    aim gain:
      - <@owner> wanted <@aim>, and has pulled it off. Those who are the poorer for it want somebody to blame
    aim hide:
      - <@owner> wanted <@aim>, and the last trace is gone. Suspicion settles on somebody who had no part in it
    aim learn:
      - <@owner> wanted <@aim>, and now has the answer. It touches somebody powerful, who knows that <@owner> knows
    aim escape:
      - <@owner> wanted <@aim>, and is gone. Whoever helped is left to face the questions
    aim protect:
      - <@owner> wanted <@aim>, and has made sure of it, by sending the danger to a neighbour's door
    aim mend:
      - <@owner> wanted <@aim>, and the answer is yes, on one hard condition
    aim fame:
      - <@owner> wanted <@aim>, and is now the name that everybody knows. One person can prove that it was not earned
    aim make:
      - <@owner> wanted <@aim>, and the work is finished. It already has a crowd round it, and an enemy

setbacks:
  - <@owner> has lost ground, and is asking who is to blame
  - a helper loses heart and walks out on <@owner>, who must do that part again
  - <@owner> has to lie low for a while, and does not take it well

# Offered once a scheme has succeeded.
sequel:
  - somebody who lost by it comes to you, and asks you to put it right => thread Undo what <@owner> has done
  - <@owner> is not finished, and sends word that there is a place for you in what comes next => thread What does <@owner> want now?
  - one of those who helped <@owner> has kept proof of how it was done, and offers it to you => thread Make <@owner> answer for it

# Drives, for an enemy who has none.
grudge:
  - Wants you discredited, but people still take your word, so will pay a witness to swear against you.
  - Wants to know your next move, but cannot get near you, so will buy somebody who can.
  - Wants you out of the way, but dares not act openly, so will have you blamed for a theft.
  - Wants a hold over you, but has found nothing yet, so will buy up the debts of your friends.
  - Wants you left without help, but you still have friends, so will frighten them off one by one.
  - Wants to settle things with you, but not on even terms, so will lure you somewhere with a false message.
# And for a faction that has none.
cause:
  - Wants a say in everything that is decided here, but has no seat at the table, so will buy one of those who do.
  - Wants more members, but is thought to be harmless, so will pick a public fight and win it.
  - Wants its chief rival gone, but cannot afford a war, so will turn that rival's own people.
  - Wants to fill its empty coffers, but has nothing to sell, so will charge for protection.
