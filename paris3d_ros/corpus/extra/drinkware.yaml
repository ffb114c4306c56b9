# Model-written.
mug:
  body:
    refer: |
      the part you fill
      the part the drink goes in
      the round hollow part
      the part you sip from
      the part that contains the liquid
      the large open cylinder
      the part that gets hot from the tea
      the section with the opening
    ask: |
      where does the tea go
      I want to add milk, which part do I use?
      what holds the hot chocolate
      Where do I drink from?
      which part of the mug stores liquid
      where should the robot pour water
      put the tea bag in
      what do I put my mouth on
      show me the inside
      which part stands on the table
      where do I stir
      what keeps the coffee from running out
      find the rim
      which part gets wet when it's filled
  handle:
    refer: |
      the part you hold
      the part for your fingers
      the curved piece on the side
      the part to carry it with
      the loop you grab
      the part that keeps your hand off the heat
      the side piece with a hole in it
      the bit to pick it up with
    ask: |
      where do I hold the mug
      I want to lift my coffee, which part do I use?
      what should the robot grasp to carry it
      what stops me burning my hand
      Which part is safe to touch when it's full of hot tea?
      grab the bit made for fingers
      what do I hang it by
      how do I raise it to my mouth
      where does my hand go while drinking
      pick it up by the cool part
      what sticks out from the side
      which part gives a good grip
      take hold of it so I can sip
      where to grip without touching the drink
  absent: |
    the part that cuts
    what do I press to turn it on
    which part seals it shut
    where do I plug it in
    the part you twist off
    what sprays the liquid
    grab the straw
    which part shows the temperature
cup:
  body:
    refer: |
      the part that holds the water
      the part you fill up
      the tall hollow part
      the part your hand wraps around
      the part the juice goes in
      the tapered wall
      the part that stands on the table
    ask: |
      where do I pour the juice
      what holds my drink
      I want to add ice, where does it go?
      where should the robot grip the cup
      which part contains the liquid
      what do I wrap my fingers around
      fill it with water
      which part goes in the cup holder
      show me the side wall
      where is the soda stored
      what do I hold while drinking
      which part sits on the coaster
      rinse out the inside
      what gets cold from the iced drink
  lid:
    refer: |
      the part that covers the top
      the piece that stops spills
      the part that snaps on
      the flat cover over the drink
      the removable top piece
      the part with the sip hole
      the piece that closes it
      the part that keeps the heat from escaping upward
    ask: |
      what do I take off to refill it
      what stops the drink splashing out
      I want to close the cup, which part do I use?
      which part covers the opening
      what keeps dust out of my drink
      pop the top off
      what should the robot remove before pouring in
      which piece has the straw hole
      what seals it for travel
      how do I open this cup
      what presses onto the rim
      which part keeps flies out
      what goes back on after filling
      what's covering the coffee
  absent: |
    the loop you put your fingers through
    which part cuts
    where is the on switch
    what do I squeeze to spray
    the thin stalk it stands on
    which part heats the water
    what filters the grounds
    the part that plugs in
wine glass:
  bowl:
    refer: |
      the part you drink from
      the round top part
      the part you fill
      the wide hollow section
      the upper part the drink sits in
      the part your lips touch
    ask: |
      where do I pour the wine
      what holds the champagne
      I want to take a sip, which part do I use?
      where does the drink go
      which part do I smell the wine from
      what do we clink for a toast
      where does the wine swirl
      which part of the glass contains liquid
      fill it halfway
      what touches my mouth
      find the opening
      where should the robot aim the bottle
      which part gets lipstick on it
      what's at the top
  stem:
    refer: |
      the thin part in the middle
      the part you hold
      the long narrow piece
      the part between the top and the foot
      the slender column
      the part you pinch
      the piece that connects cup and foot
      the skinny bit to grip
    ask: |
      where do I hold a wine glass
      what should the robot grasp to serve it
      which part is thinnest
      what joins the top to the bottom
      where do my fingers go
      I want to avoid fingerprints on the bowl, where do I grip?
      pick it up the proper way
      what do I hold to swirl it
      which part snaps most easily
      what raises the bowl above the foot
      grab the narrow middle
      what do I lift it by for a toast
      where to hold so the drink stays cold
  base:
    refer: |
      the flat bottom disc
      the part that keeps it upright
      the part touching the table
      the round foot at the bottom
      the part that stops it tipping
      the lowest part
      the wide flat support
    ask: |
      what does the glass stand on
      what stops it falling over
      I want to set it down, which part goes first?
      what keeps it stable
      find the flat underside
      which part gives it balance
      what supports the whole glass
      what's below the stem
      where does it rest
      which end should face down on the tray
      what lets it stand by itself
      show the part in contact with the shelf
  absent: |
    the loop for my fingers
    what do I take off to open it
    which part seals in the wine
    the part that pulls the cork
    where do I switch it on
    what covers the top
    which part cuts
    the cap
bowl:
  body:
    refer: |
      the part that holds the soup
      the hollow part
      the part food goes in
      the curved dish
      the part you eat out of
      the round open container
      the part you fill
      the part with the rim
    ask: |
      where does the cereal go
      what holds the salad
      I want to mix batter, where do I do it?
      where do I pour the soup
      what should the robot grasp to move it
      which part touches the food
      where do I put the fruit
      grab it by the rim
      what sits on the table
      show me the inside
      where do I dip my spoon
      which part needs washing
      what keeps the milk in
      serve the rice into it
  absent: |
    the long part you hold
    what do I take off to open it
    which part cuts the food
    where do I turn it on
    the cover
    what drains the water away
    the part that plugs in
    which part spins
plate:
  body:
    refer: |
      the part food goes on
      the part you eat from
      the part that carries the meal
      the surface for serving
      the part with the raised edge
      the wide flat dish
    ask: |
      where do I put the food
      what holds my dinner
      I want to serve cake, where does it go?
      where should the robot grab the plate
      which part touches the table
      what do I cut my steak on
      hold it by the edge
      where does the sandwich sit
      wipe the eating surface
      what goes in the dish rack
      which part gets dirty at dinner
      where do I stack the next one
      find the centre
      what do I carry the meal on
  absent: |
    the loop to hold it by
    what covers the food
    which part pours
    the part that cuts
    where do I switch it on
    what do I unscrew
    the legs
    which part stabs the food
pitcher:
  body:
    refer: |
      the part that holds the water
      the big hollow part
      the part you fill
      the main container
      the part the juice sits in
      the wide belly
      the part that stores the drink
      the largest section
    ask: |
      where does the lemonade go
      what holds the liquid
      I want to add ice, which part takes it?
      which part of the jug stores milk
      what stands on the table
      where are the measuring marks
      what gets filled at the tap
      where do I stir the juice
      which part gets cold when it's full
      show me the inside
      what contains the water before pouring
      where can I see how much is left
      rinse the part the drink was in
      which part sets its capacity
  handle:
    refer: |
      the part you hold to pour
      the loop on the side
      the curved grip at the back
      the part for your hand
      the piece you carry it with
      the part you tilt it with
      the arch opposite the pouring side
    ask: |
      where do I hold the jug
      what should the robot hold to pour
      I want to carry it to the table, which part do I use?
      how do I lift it when full
      where do my fingers go
      what do I use to tip it
      grab it to serve water
      which part is made for gripping
      pick up the pitcher safely
      what keeps my hand dry while pouring
      take it out of the fridge by the right part
      where do I grasp to fill a glass
      what lets me control the tilt
      which part loops out from the back
  spout:
    refer: |
      the part that pours
      the pointed lip
      the part that directs the stream
      the beak at the front
      the bit that guides the liquid out
      the narrow pouring channel
      the part you aim at the glass
      the notch in the rim for pouring
    ask: |
      what directs the water into the glass
      which part is shaped for pouring
      I want a neat stream, which part do I aim?
      what stops it dribbling
      find the pouring lip
      what guides the milk out
      which bit points at the cup
      where does the rim come to a point
      what narrows the flow
      line the pouring point up with my glass
      what channels the juice
      which part sticks out in front for pouring
      what makes it pour accurately
      where's the beak the drink runs over
  lid:
    refer: |
      the part that covers the top
      the piece that closes it
      the cover over the opening
      the part you lift to fill it
      the top that keeps dust out
      the removable top
      the part that seals the jug
      the flap on top
    ask: |
      what do I open to fill it
      what keeps insects out
      I want to cover the juice, which part do I use?
      which part closes the top
      take the top off
      what stops it sloshing out of the top
      what should the robot lift to look inside
      what keeps fridge smells out
      which piece sits over the opening
      how do I shut it
      what comes off for refilling
      flip open the top
      what protects the drink from dust
      what goes back on after filling
  absent: |
    the part that cuts
    what do I squeeze to spray
    where do I plug it in
    which part blends the fruit
    the wheels
    what do I press to start it
    which part shows the time
    the pump
vase:
  body:
    refer: |
      the wide lower part
      the round belly
      the main container
    ask: |
      where does the water sit
      what holds the flowers' water
      which part stands on the shelf
      I want to carry it with both hands, where do they go?
      where is the decoration painted
      what do the stem ends rest in
      which part is the biggest
  neck:
    refer: |
      the narrow part at the top
      the slim upper section
      the part that narrows above the belly
      the throat that gathers the stems
    ask: |
      where does the vase get narrow
      which narrow part keeps the flowers upright
      grab the thin upper part
      what bunches the stems together
      what's between the belly and the mouth
      tie a ribbon round the slim bit
      which part tapers in near the top
  absent: |
    the part that closes it
    what do I twist to open it
    which part cuts the stems
    where do I switch it on
    what sprays the flowers
    the cap
    the part that lights up
    where is the cable
