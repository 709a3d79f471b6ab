mook:
  columns: [name, strength, weakness]
  rows:
    - Masked Reveller | Sweeps You Along with the Dance | Ashamed Once Recognised
    - Field Scarecrow | Nearer Every Time You Look | Dry Straw and Rotten String
    - Helpful Neighbour | Has a Key to Your Door | Cannot Bear to Make a Scene
    - Sleepwalker | Feels Neither Pain nor Fear | Wakes at a Splash of Water
    - Nursery Doll | Fits Through Any Gap | Eyes Close When Laid Flat
    - Drowned Deckhand | A Grip Like Wet Rope | Weakens as It Dries
    - Marsh Light | Looks Exactly Like Rescue | Can't Leave Wet Ground
    - Wall Knocker | Travels Behind the Plaster | Has to Knock Back
    - Grave Robber | Handy with a Spade in the Dark | Already Scared Half to Death
    - Tattling Crow | Calls Down the Whole Flock | Bribed with Anything Bright
    - Eager Initiate | Desperate to Prove Their Faith | Hasn't Been Told the Worst
    - Dust Sheet | Smothers Without a Sound | Snags on Every Nail
    - Ghostly Playmate | Plays Rough and Never Tires | Must Shut Its Eyes and Count
    - Churchyard Hound | Follows the Scent of Guilt | Stops Dead at the Lychgate
    - Spare Shadow | Pins You by Your Own Outline | Needs a Light to Exist
    - Obliging Constable | The Law Is What the Town Says | Terrified of an Outside Inquiry
    - Waxwork | Passes for One of the Crowd | Softens Near Any Flame
    - Hedge Creeper | All Thorns and Long Arms | Flinches from Cold Iron
    - Dead Servant | Shuts Every Door Behind You | Still Answers the Bell
    - Uninvited Mourner | Its Weeping Saps Your Will | Will Follow Any Coffin

tough:
  columns: [name, strength, weakness]
  rows:
    - The Harvest Bride | Every Growing Thing Obeys Her | Withers Once the Last Sheaf Falls
    - The Previous Tenant | Commands Every Door and Stair | Bound by the Terms of the Lease
    - Your Fetch | Knows Your Next Move | Gets Everything Left to Right
    - The Kindly Doctor | The Whole Town Owes Them a Life | Wrote It All in the Casebook
    - The Night Nanny | A Lullaby Nobody Can Resist | Drops Everything for a Crying Child
    - The Tithe Collector | Takes Years with a Touch | Must Honour Any Receipt
    - The Drowned Parson | Brings the Flood Indoors | Cannot Interrupt a Prayer
    - The Antlered Warden | Turns Every Path Towards Itself | May Not Harm the Wood's Guests
    - The Hanging Judge | Sentences Come True When Spoken | Obliged to Hear an Appeal
    - The Borrowed Voice | Speaks as Anyone You Have Lost | Only Repeats What It Has Heard
    - The Bog King | Two Thousand Years Too Tough to Cut | Still Wears the Rope That Held Him
    - The Perpetual Mayor | A Mob at the Lift of a Finger | One Missed Payment from Dust
    - The Spreading Damp | Wears a Face on Every Wall | Shrinks from a Well-Fed Fire
    - The Occupied Medium | A Dozen Dead Talents to Call On | The Lodgers Hate Each Other
    - The Winter Guest | Draws the Warmth from Everything | Must Leave if Thanked for Coming
    - The Marionettist | Strings You Notice Too Late | Helpless Without an Audience
    - The Late Coachman | Always Arrives Before You Do | Will Accept Any Passenger
    - The Founder's Portrait | Looks Out Through Every Descendant | Only Oil and Old Canvas
    - The Well Dweller | Knows What You Wished For | Loses Its Hold if the Coin Is Returned
    - The Grieving Anatomist | Has Made Strong and Loyal Things | Would Stop if the Beloved Asked
