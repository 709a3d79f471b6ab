# Sites. Each kind has a file of its own in explore/.
likely:
  rows: [tomb, cave, house, works, wilds]
  when:
    sea or space: [wreck]
    city: [streets]

going-in:
  - You begin at the <@place>.
going-on:
  - <@object> leads to the <@place>.
  - <@object> brings you to the <@place>.
  - By <@object>, you reach the <@place>.
going-back:
  - You go back to the <@place>.

# Offered beside a find, to join the site to the rest of the story.
ties:
  rows:
    - you also come on something that belongs to <@npc>, who has never spoken of this place => thread What was <@npc> doing at <@place>?
    - the mark of <@faction> has been left here, and not long ago => thread What brings <@faction> to <@place>?
    - fresh tracks show that somebody is just ahead of you, and heading further in => clock A Rival Reaches the Heart of <@place>
    - you have lingered here too long, and something further in has noticed => clock <@place.title> Stirs
    - <@npc>'s name has been scratched here, with a date only weeks old => thread Why is <@npc>'s name at <@place>?
    - what you see here shows that "<@issue>" has reached even this far
  when:
    npc here:
      - <@npc> takes the next turning without hesitating, like somebody who knows the way => thread Has <@npc> been to <@place> before?
    npc away:
      - somebody has dropped a sealed message here, addressed to <@npc> => thread Take the message to <@npc>
    thread puzzle:
      - a dropped note shows that somebody came here asking your own question, "<@thread>", and went further in
    thread goal:
      - a dropped note shows that somebody came here on your own errand, "<@thread>", and went further in

# Offered at the heart.
revelations:
  rows:
    - what lies here is just what <@faction> would pay most for, or fight for => thread Keep the find from <@faction>
    - among it all is a record of those who knew of this place, and the last name is <@npc> => thread Ask <@npc> about <@place>
    - as you take it in, you hear somebody arrive behind you, between you and the way out => clock The Way Out Is Cut Off
  when:
    thread puzzle:
      - here too is the proof that settles "<@thread>", if you can get it out
    thread goal:
      - here too is the one thing that you lacked for "<@thread>", if you can get it out
