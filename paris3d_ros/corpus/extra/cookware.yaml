# Model-written.
pan:
  body:
    refer: |
      the part you cook in
      the part that goes on the stove
      the round shallow part
      the part that holds the food
      the part that gets hot
      the surface for frying
      the wide dish at the end
      the part the oil goes in
    ask: |
      where do I fry an egg
      where does the food go
      I want to sear a steak, which part do I use?
      what sits on the burner
      which part heats up
      where do I pour the oil
      what touches the flame
      which part of the pan touches the food
      where do pancakes cook
      show me the non-stick surface
      what should I not touch while cooking
      where does the butter melt
      scrub the greasy inside
      what holds the sauce
  handle:
    refer: |
      the long part you hold
      the part that stays cool
      the arm sticking out
      the part you lift it by
      the part you shake it with
      the long grip on the side
      the part for carrying
      the end away from the heat
    ask: |
      where do I hold the pan
      what should the robot grab to take it off the stove
      I want to flip a pancake, what do I hold?
      what keeps my hand away from the heat
      which part is safe to grip while frying
      how do I carry it to the table
      what do I hang it by
      grab the long end
      what do I use to tilt it
      pick up the skillet
      what do I steady while stirring
      move it to another burner using the right part
      which part sticks out over the counter
  lid:
    refer: |
      the part that covers the food
      the cover on top
      the piece that traps steam
      the part that stops splatter
      the round removable top
      the part that closes the pan
      the dome over the food
      the piece that keeps heat in
    ask: |
      what covers the pan
      what stops oil splashing out
      I want to steam the food, what goes on top?
      what keeps the heat in
      which part comes off before stirring
      what traps the moisture
      uncover the food
      where does condensation collect
      what sits on the rim
      which piece closes it while simmering
      what keeps dinner covered
      what blocks the steam from escaping
      remove what's over the food
      which part hides what's cooking
  knob:
    refer: |
      the small grip on the cover
      the part you lift the lid by
      the bump on top of the lid
      the little piece in the lid's centre
      the part to pinch when uncovering
      the topmost grip
      the cool spot on the cover
      the button-shaped lid grip
    ask: |
      where do I hold the lid
      what should the robot pinch to lift the cover
      I want to raise the lid without burning myself, what do I grab?
      what sticks up from the lid
      which part of the cover is for fingers
      grab the little thing on top
      what do I pull to get the lid off
      where do I grip to put the cover back
      which bit of the lid stays cool
      what's in the middle of the cover
      take the lid by its grip
      what is the cover carried by
      where do my fingers go on the lid
      which small piece lifts the top
  absent: |
    the part that chops
    where do I set the temperature
    which part flips the food
    the power cable
    what drains the pasta through holes
    which part shows the timer
    the part that stirs
pot:
  body:
    refer: |
      the part that holds the soup
      the deep container
      the part you cook in
      the part on the burner
      the big hollow part
      the part you fill with water
      the part that heats the food
      the main vessel
    ask: |
      where do I boil pasta
      where does the water go
      I want to make stew, which part do I use?
      what sits on the hob
      which part holds the food
      where do I add the salt
      what gets hottest
      put the potatoes in
      what contains the broth
      show me the bottom of the pot
      where does the ladle dip
      scrub the inside
  handle:
    refer: |
      the grips on the sides
      the parts you carry it by
      the two loops at the sides
      the side pieces for lifting
      the ears sticking out
      the parts for both hands
      the bits you hold with oven mitts
      the side grips for pouring
    ask: |
      which side pieces do I lift the pot by
      what sticks out for my hands
      I want to carry hot soup, which grips do I use?
      where are the loops for carrying
      what keeps my hands off the hot wall
      grab both side grips
      which parts are made for lifting it off the stove
      what should two grippers hook into
      what do I hold on each side to drain it
      where do my fingers go through to carry it
      find the side loops
      which parts are attached for carrying
      what do I grip with potholders at the sides
      which projections let me tip it
  lid:
    refer: |
      the part that covers it
      the top that keeps steam in
      the removable cover
      the piece that closes the pot
      the round top
      the part you take off to stir
      the cover resting on the rim
      the piece that holds the heat in
    ask: |
      what covers the pot
      what keeps the steam inside
      I want it to boil faster, what do I put on?
      what do I remove to add ingredients
      which part closes the top
      open the pot
      what stops the sauce splattering
      what keeps the soup covered
      which piece rests on the rim
      what should the robot take off to see inside
      where do the steam drops gather
      what keeps flies off the stew
      cover it to simmer
      which part rattles on top at the boil
  knob:
    refer: |
      the grip on top of the lid
      the small part you lift the cover by
      the bump in the centre of the cover
      the part to pinch on the lid
      the little top grip
      the highest small piece
      the cool bit on the lid
      the piece for raising the cover
    ask: |
      where do I grab the lid
      what do I hold to take the cover off
      I want to lift the hot lid, which bit do I use?
      what sticks up on top
      where should the gripper pinch the cover
      which part of the lid is safe to touch
      what's at the centre of the lid
      pull the cover up by its grip
      what keeps my fingers off the hot cover
      where do I hold the top when replacing it
      find the small grip on the cover
      what is the lid lifted by
      which bit of the cover is for my hand
      pinch the little piece up top
  absent: |
    the part that slices
    which button starts the cooking
    where do I plug it in
    what shows the temperature
    the part that whisks
    where do I set the timer
    the trigger
    which part sprays water
pot lid:
  lid:
    refer: |
      the part that covers the pot
      the wide round disc
      the part that traps steam
      the dome
      the part that sits on the pan
      the large flat piece
      the part that stops splashes
      the surface facing the food
    ask: |
      what covers the food
      which part keeps the heat in
      what rests on the pot's rim
      where does steam condense
      I want to see the food through it, where do I look?
      what stops splatter
      which part gets hot
      what seals the pan
      show me the underside
      where is the steam vent
      what faces the soup
      which part must match the pot's size
      find the outer edge
      what drips when I lift it
  knob:
    refer: |
      the part you hold
      the small grip on top
      the bit you lift it by
      the piece in the centre
      the part that stays cool
      the raised part for fingers
      the part you pinch
      the bump on the dome
    ask: |
      where do I hold it
      what should the robot grab to lift the lid
      I want to uncover the pot, what do I grip?
      what stops me burning my fingers
      which part sticks up
      pick it up safely
      where does my hand go
      what do I hold to put it on the pan
      which part is safe to touch
      grab the middle bit
      how do I take it off the saucepan
      what is it carried by
      what do I pull up on
      where's the grasp point
  absent: |
    the deep part that holds soup
    which part pours
    what do I press to turn it on
    the part that cuts
    where does the cable go
    what stirs the food
    the part that heats up the water
    the legs
kettle:
  body:
    refer: |
      the main tank
      the part where water boils
      the big hollow part
      the part you fill
      the rounded container
      the part whose sides get hot
      the largest section
    ask: |
      where does the water boil
      what holds the water
      which part stores the hot water
      I want to check the level, where do I look?
      which big part gets hot
      what contains the liquid
      show me the side wall
      where does the water sit while heating
      what gets filled at the sink
      where does the descaler soak
      which part sets how many cups it makes
      what's the main chamber
      wipe the outside of the tank
  handle:
    refer: |
      the part you hold
      the grip for pouring
      the big loop
      the part that stays cool
      the part to carry it with
      the curved piece for your hand
      the part you tilt it with
    ask: |
      where do I hold the kettle
      what should the robot hold to pour
      I want to carry it to the sink, which part do I use?
      what stops me burning my hand
      which part is safe to grab after boiling
      how do I lift it
      where do my fingers wrap
      pick it up to make tea
      what do I tip it with
      grab the cool part
      where to grip while filling
      which part is designed for the hand
      what do I take hold of to serve hot water
      where's a safe grasp
  spout:
    refer: |
      the part that pours
      the part you aim at the cup
      the outlet for hot water
      the narrow pouring end
      the part that directs the flow
      the pointed bit where steam escapes
    ask: |
      where does the water come out
      which part pours
      I want to fill my mug, what do I aim at it?
      what directs the hot water
      where does steam shoot out
      which part goes over the cup
      find the outlet
      what guides the stream
      which end should point at the teapot
      where does it drip after pouring
      what does the water flow through when tipped
      show the pouring tip
      where does the liquid exit
      what keeps the pour neat
  lid:
    refer: |
      the part that covers the top
      the part you open to fill it
      the cover over the opening
      the piece that keeps steam in
      the top that closes it
      the round flap on top
      the part you lift to add water
      the removable top
    ask: |
      what do I open to add water
      what covers the opening
      I want to refill the kettle, what comes off?
      what keeps the steam in
      which part closes the top
      open it up
      what should be shut before boiling
      what stops water splashing out of the top
      what do I lift to look inside
      which part keeps dust out
      close the fill hole
      what must the robot open at the tap
      what seals the top
      how do I get inside to clean it
  knob:
    refer: |
      the small grip on the lid
      the bit you lift the lid by
      the bump on top of the cover
      the little piece to pinch
      the lid's finger grip
      the small ball on top
      the part for pulling the cover up
      the nub in the lid's centre
    ask: |
      where do I hold the lid
      what do I pinch to lift the cover
      which bit of the lid stays cool
      I want to pull the lid off, what do I grab?
      what sticks up from the cover
      where should the gripper take the lid
      find the little grip on top
      what's in the middle of the lid
      what keeps my fingers off the hot cover
      which small piece raises the top
      grab the lid's grip
      what is the cover picked up by
      where do fingertips go on the lid
      what do I hold to replace the cover
  base:
    refer: |
      the dock it sits on
      the plate that powers it
      the separate stand underneath
      the part that stays on the counter
      the disc with the cable
      the powered platform
      the part you put it back on
      the electric pad below
    ask: |
      what do I put the kettle back on
      which part supplies the power
      what stays behind when I lift it
      where does it dock
      I want to heat it, what do I set it on?
      which part connects to the socket
      what does the jug lift off from
      find the powered stand
      what's the disc underneath
      where does the cable attach
      what feeds it electricity
      return it to its stand
      which separate piece must stay dry
      what platform does it sit on
  switch:
    refer: |
      the part that turns it on
      the little lever you press
      the control that starts the boil
      the on-off control
      the part that clicks off
      the tab you push down
      the bit that starts the heating
      the small power control
    ask: |
      what do I press to boil water
      I want to stop it heating, which part do I use?
      where do I turn it off
      what starts the kettle
      which part clicks when it's done
      what should the robot push to start it
      power it on
      where's the on-off control
      what do I flick for tea
      which part activates the heater
      start the boil
      what pops up after boiling
      what cuts the power
  absent: |
    the part that grinds beans
    which part cuts
    where does the bread go
    what do I squeeze to spray
    the part that stirs
    what froths the milk
    the wheels
    where do I put the coffee pod
teapot:
  body:
    refer: |
      the part that holds the tea
      the part where tea brews
      the main container
      the part you fill with hot water
      the big hollow part
      the part the leaves go in
      the widest section
    ask: |
      where does the tea steep
      what holds the hot water
      I want to brew tea, where do the bags go?
      which part contains the liquid
      what sits on the table
      which big part gets hot
      where is the tea kept
      show me the inside
      where's the pattern painted
      what do I warm before brewing
      where do the leaves end up
      what gets filled from the kettle
      which part stores several cups
      rinse the brewing chamber
  handle:
    refer: |
      the part you hold
      the loop at the back
      the part you lift it by
      the grip for pouring
      the curved piece for fingers
      the part that stays cool
      the part to carry it with
      the part you tilt it by
    ask: |
      where do I hold the teapot
      what should the robot hold to pour tea
      I want to serve tea, what do I grab?
      what stops me burning my hand
      how do I lift it
      where do my fingers go
      which part is safe to grip
      carry it to the table
      what do I tip it with
      pick it up properly
      which part is made for the hand
      where to grasp when it's hot
      grab the loop
      what do I take hold of to fill a cup
  spout:
    refer: |
      the part that pours
      the part you aim at the cup
      the narrow outlet
      the long beak
      the part that directs the tea
      the pipe on the side
    ask: |
      which part pours
      I want to fill a cup, what goes over it?
      what directs the flow
      what does the tea run through
      find the outlet
      which part drips after serving
      point the pouring end at my cup
      where does liquid leave the pot
      what guides tea into the cup
      which tube sticks out
      where do I hold the strainer under
      what makes a thin stream
      show the pouring tip
  lid:
    refer: |
      the part that covers the top
      the piece you remove to add tea
      the small round cover
      the part that keeps heat in
      the top that closes it
      the cover over the opening
      the piece you take off to fill it
      the removable top
    ask: |
      what do I take off to add water
      what covers the opening
      I want to put tea bags in, what do I open?
      what keeps the steam inside
      which part closes the pot
      open the teapot
      what might fall off while pouring
      what do I lift to check the brew
      what keeps dust out
      put the top back on
      which piece sits over the hole
      what should the robot remove to refill it
      how do I get at the leaves
      cover it while it steeps
  knob:
    refer: |
      the small grip on the lid
      the bit you lift the lid by
      the little ball on top
      the part you pinch to uncover it
      the topmost nub
      the bump on the cover
      the lid's finger hold
      the tiny piece at the very top
    ask: |
      where do I hold the lid
      what do I pinch to lift the cover
      I want to take the lid off, which bit do I grip?
      what sticks up from the lid
      where should the robot grasp the cover
      which part of the lid stays cool
      what's at the very top
      grab the little ball
      what is the cover lifted by
      where does my finger rest to keep the lid on
      find the grip on the cover
      what's in the lid's centre
      pick the lid up by the right bit
      which small piece helps open it
  absent: |
    what do I press to boil it
    where do I plug it in
    the part that cuts
    which part shows the temperature
    what do I squeeze to spray
    the battery
    which part grinds
    the dial for the heat
funnel:
  body:
    refer: |
      the wide part you pour into
      the cone at the top
      the part that catches the liquid
      the broad open end
    ask: |
      where do I pour the liquid in
      what catches the oil
      which end faces up
      I want to avoid spills, where do I aim?
      what collects the liquid
      where does the filter paper sit
      find the wide mouth
  spout:
    refer: |
      the narrow tube
      the part that goes in the bottle
      the thin end
      the part the liquid comes out of
    ask: |
      where does the liquid come out
      what directs the flow into a small hole
      I want to fill a flask, what do I insert?
      which end points down
      find the outlet
      what does it drain through
  absent: |
    the part that closes it
    what do I press to start it
    which part cuts
    the cap
    where do I plug it in
    what pumps the liquid
    the part that heats
    what do I turn to stop the flow
watering can:
  body:
    refer: |
      the main tank
      the part you fill
      the big container
      the part that stores water
      the largest hollow part
      the part that stands on the ground
      the reservoir section
    ask: |
      where does the water go
      what holds the water
      I want to fill it at the tap, which part?
      where do I add plant food
      which part gets heavy when full
      what sits on the ground
      where is the water stored
      put the hose in
      show me the tank's inside
      what contains the liquid
      which part sets how many litres it takes
      where do I mix fertiliser
      find the fill opening
      what empties as I water
  handle:
    refer: |
      the part you hold
      the big loop
      the grip for tilting
      the arch for your hand
      the part you lift with
      the curved bar to grab
      the part you hold while watering
    ask: |
      where do I hold it
      what should the robot hold to water plants
      I want to carry it to the garden, which part do I use?
      how do I lift it when full
      what do I tip it with
      where does my hand go
      pick up the watering can
      what do I hang it by
      which part is for gripping
      grab it to pour
      what controls the tilt
      where do I grasp while filling
      take it to the flower bed
      which part do my fingers wrap around
  spout:
    refer: |
      the long tube
      the part that reaches the plants
      the long pouring arm
      the slanted pipe in front
      the part that carries water out of the tank
      the long neck that pours
      the tube you point at the pot
    ask: |
      what does the water flow through
      which long part reaches the plants
      I want to reach a pot at the back, which part helps?
      what carries water away from the tank
      find the long pipe
      which tube pours
      what channels the water forward
      what sticks out at an angle
      which part reaches between leaves
      what leads from the tank to the tip
      show the pouring tube
      what does water travel up when I tilt it
      which pipe directs the water
      what gives it reach
  nozzle:
    refer: |
      the part with the little holes
      the sprinkler at the end
      the part that makes a shower
      the perforated cap
      the round head on the pipe
      the spray piece at the tip
    ask: |
      what sprinkles the water
      which part has the holes
      I want a gentle shower, which part does that?
      what breaks the stream into drops
      what spreads water over seedlings
      find the sprinkler
      what's fitted on the end of the pipe
      which holes get clogged
      what softens the flow
      what do I remove for a single stream
      which part makes a fine spray
      what scatters the water widely
      show the shower head
      what turns the pour into rain
  absent: |
    the part that digs
    what do I press to turn it on
    which part trims the plants
    where is the battery
    the wheels
    which part pumps up pressure
    what measures soil moisture
