gear:
  rows:
    - Partial Translation, Heavily Underlined
    - Warding Stone with a Chipped Point
    - Brass Telescope That Sees Too Far
    - Dream Diary, Full of Answers and Catching
    - Robe and Password, Both Stolen
    - Powder That Shows the Unseen and Annoys It
    - Wax Cylinder of a Chant That Works
    - Almanac of the Stars, Right Half the Time
  when:
    light:
      - Flask of Cocoa That Any Entity Can Smell
      - Jam Jar with a Young Star in It
      - Phrase Book for Old Ones, With Misprints
      - Slippers That Walk to Dreamland Unasked
      - Pocket Tentacle, Mostly House-Trained
      - Music Box That Lulls Gods and Its Owner
    wry:
      - Reader's Ticket, Revoked
      - Pocket Guide to the Unknowable, Confidently Vague
      - Reversible Robe, Good for Two Cults
      - Pad of Official Explanations, Numbered and Traceable
      - Smelling Salts That Wake Whatever Is Near
      - Letter Excusing the Bearer from Sacrifice, Undated
    grim:
      - Altar Knife, Keen and Eager
      - Leaking Can of Paraffin
      - Jarred Thing That Senses Its Kin and Calls Them
      - Grimoire That Takes Payment in Blood
    grim, about gore:
      - Stitched Blindfold That Shuts Out Horrors and All Else
    grim, about death:
      - Loud Revolver With Two Rounds Left
    epic, grand:
      - Key That Opens Gates Between Worlds, Both Ways
      - Lantern Lit from the First Sun, Never Dimmed
      - Harpoon That Has Tasted a God and Wants More
      - Horn That Wakes the Elder Host, in a Temper
      - Void Mantle, Proof Against Anything but Sunlight
      - The Seventh Seal, Mighty and Hunted

loot:
  rows:
    - a soapstone idol that is a different shape from each side
    - nine pages razored from a library book
    - a photographic plate with one star circled
    - a tiara made for a head of another shape
    - a fossil with a wristwatch in it
    - a clay tablet, still damp, in a script dead for millennia
    - a lump of meteor that shrinks a little daily
    - a tide table for a sea on no map
  when:
    light:
      - a seashell in which somebody kindly asks about your day
      - a mitten with eleven thumbs, lovingly darned
      - a postcard from the far side of the moon
      - a pot of jam in a brand new colour
      - a snow globe with a real, contented galaxy inside
      - a return ticket for the dream ferry
      - an egg that hums when the stars come out
      - a thank-you pearl from something under the pier
    wry:
      - a cult's raffle book, first prize to be eaten first
      - a forbidden tome with an erratum slip for the banishing
      - a calendar with the end of the world crossed out and moved twice
      - a diary that ends "it is at the window, aaargh"
      - a blasphemous idol, won at a fete
      - a rejection letter from an elder god
      - a grant application for surviving until June
      - a black candle marked "not for use in rituals"
    grim:
      - a steel canister that begs to be switched off
      - a surgeon's sketches of one patient, month by month
      - a last letter that asks you to shoot whoever delivers it
      - a mask with the inside still growing
      - a proof, in eight lines, that nobody is coming to help
    grim, about gore:
      - a whole human skin, shed neatly
      - a bag of teeth, all from one mouth, and far too many
    grim, about children:
      - a register of births, with a column headed "given"
    epic:
      - a link from the chain that binds a god
      - a chart of the roads between the stars
      - the crown of a king of the dream country
      - a crystal holding the whole memory of a lost race
      - a scale as big as a shield, still cold from the void
      - one syllable of the word that began the universe
      - the seed of a new sun
      - the treaty that ended the war before mankind
