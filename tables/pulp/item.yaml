gear:
  rows:
    - Flare Pistol with Two Cartridges
    - Grapnel on a Thin Silk Line
    - Suitcase Wireless That Anyone Can Overhear
    - Parachute Packed by a Stranger
    - Professor's Notebook That Everyone Is After
    - Motorcycle with a Loose Sidecar
    - Machete Worn Sharp and Thin
    - Newsreel Camera That Clatters
  when:
    light:
      - Decoder Ring That Every Child Also Owns
      - Pedal Autogyro, Silent and Exhausting
      - Umbrella That Is Nearly a Parachute
      - Auntie's Bottomless, Back-Breaking Hamper
      - Spring-Heeled Boots With No Small Step
      - Parrot Who Repeats Everything in Morse
    wry:
      - Letter of Introduction to a Deposed King
      - Henchman's Uniform, One Size Fits Nobody
      - Travelling Cocktail Cabinet, Bulletproof
      - Fake Idol That Fools All but Experts
      - Press Card from a Defunct Newspaper
      - Lucky Hat That Must Be Gone Back For
    grim:
      - Trench Knife That Alarms Polite Company
      - Gas Mask with a Tired Filter
      - Drum-Fed Gun That Empties in Seconds
      - Dead Officer's Travel Papers
      - Satchel of Weeping Gelignite
    grim, about drugs:
      - Last Ampoule of the Serum
    epic, grand:
      - Rocket Pack That Roars Like Thunder
      - Atlantean Lightning Pistol That Arcs to Any Metal
      - Fastest Monoplane in the World, and the Thirstiest
      - Free Squadron Ring, Known to Friend and Foe
      - Compass That Points Only to the Hidden City
      - Meteor Sword That Spoils Every Compass

loot:
  rows:
    - a jade idol with a map on its base
    - half a bronze disc, cut with stars
    - blueprints rolled inside a walking stick
    - two first-class airship tickets for tonight
    - an aerial photograph of streets where no city is
    - a money belt of gold sovereigns
    - a glass valve that stays lit out of its socket
    - a pilot's log that ends with a bearing
  when:
    light:
      - a speckled egg as big as a football, and warm
      - a clockwork beetle that fetches keys
      - a treasure map printed on a tea towel
      - a silver air-race cup full of toffees
      - a tin of paint that makes things float
      - a whistle that calls one friendly pterodactyl
      - a thank-you medal from a hidden city
      - a ticket good for one rocket ride
    wry:
      - a priceless idol stamped "Made in Birmingham"
      - a mastermind's victory speech, with pauses marked
      - the warranty for a death ray, expired yesterday
      - an explorer's diary, written up to next month
      - a crystal skull in use as an ashtray
      - a henchman's luncheon vouchers
      - a ransom note with a discount for prompt payment
      - the crown jewels of a country that lasted a weekend
    grim:
      - a gas shell packed in a crate marked as medicine
      - gold bars stamped by a bombed town's bank
      - a reel of film showing what the ray does to people
      - a list of agents, most of them struck through
      - a lead casket that blisters the hand
      - a lost expedition's ration book, with lots drawn on the last page
      - a death mask of beaten gold, the straps newly cut
      - a hollow tooth and its capsule
    epic:
      - the sun crystal that lit an empire
      - a chart of the seas inside the Earth
      - the battle plan of the conqueror's air armada
      - a crown that ten lost kingdoms would rise for
      - an ingot of metal that falls upward
      - the control rod of a bronze titan
      - a flask drawn from the fountain of youth
      - a ruby lens that can signal Mars
