# Model-written.
drill:
  body:
    refer: |
      the part with the motor
      the main housing
      the casing with the vents
      the part that houses the gears
      the largest part
      the shell around the motor
    ask: |
      where is the motor
      what houses the gears
      which part has the air vents
      I want to read the brand, where do I look?
      what gets warm while running
      what protects the mechanism
      where does the noise come from
      find the main casing
      what's behind the chuck
      which part produces the rotation
      what sits above the grip
      where do I push with my other hand
      what encloses the electrics
      show the housing
  handle:
    refer: |
      the part you hold
      the pistol grip
      the part your hand wraps around
      the part you carry it by
      the grip under the motor
      the part for your palm
      the upright grip
      the part you steer it with
    ask: |
      where do I hold the drill
      what should the robot hold to drill a hole
      I want to pick it up, which part?
      where does my palm go
      what do I carry it by
      grab it ready to use
      which part is shaped for the hand
      how do I keep it steady
      what do my fingers wrap around
      which part do I offer someone
      where's a safe grasp
      what do I aim it with
      what do I grip while driving screws
      lift it off the bench
  trigger:
    refer: |
      the part you squeeze to start it
      the switch under your finger
      the part that turns it on
      the speed control you pull
      the little lever on the grip
      the part your index finger presses
      the part that makes it spin
      the control you release to stop
    ask: |
      how do I turn it on
      what do I press to drill
      I want it to go faster, what do I squeeze?
      where does my index finger go
      what starts the motor
      what should the robot pull
      make it spin
      which part controls speed
      what activates it
      what must I avoid pressing while changing bits
      where's the on control
      which part do I pull
      start drilling
  chuck:
    refer: |
      the part that holds the bit
      the part you twist to change bits
      the rotating clamp
      the sleeve that grips the bit
      the round nose that tightens
      the part the bit goes into
    ask: |
      where does the bit go
      what holds the drill bit
      I want to change bits, what do I loosen?
      what clamps the bit
      which collar spins
      what do I tighten so the bit won't slip
      where do I insert a screwdriver bit
      open the jaws
      what connects the bit to the motor
      what should the robot twist to release the bit
      find the bit holder
      what keeps the bit centred
      which sleeve turns by hand
      where do attachments fit
  battery:
    refer: |
      the part that stores power
      the pack at the bottom
      the part you recharge
      the removable power block
      the part that makes it cordless
      the heavy slide-on pack
    ask: |
      what do I recharge
      what powers it without a cable
      I want to charge it, what comes off?
      which part runs flat
      what stores the energy
      swap the pack
      what goes in the charger
      what slides off the bottom
      where's the charge level shown
      what makes it cordless
      what do I replace when it dies
      find the power pack
      which block clips under the grip
      what holds the charge
  tip:
    refer: |
      the part that makes the hole
      the thin spinning rod
      the piece that bores into wood
      the twisted rod at the front
      the part that touches the wall
      the sharp end
      the piece that drives the screw
      the swappable point
    ask: |
      which part makes the hole
      what goes into the wall
      I want to bore wood, what touches it?
      what's sharp
      what sticks out of the chuck
      what do I swap for a bigger hole
      which part gets blunt
      line the point up with the mark
      what cuts into the material
      what fits the screw head
      find the bit
      which thin part can snap
      what gets hot from boring
      what sets the hole size
  cord:
    refer: |
      the part you plug in
      the cable to the socket
      the long wire
      the lead that brings mains power
    ask: |
      what do I plug in
      what connects it to the outlet
      I want mains power, which part do I use?
      what could I trip over
      what do I wind up
      unplug it
      what goes to the extension lead
  absent: |
    the part that holds water
    which part saws planks
    where does the glue go
    the spout
    what sprays paint
    which part staples
    where do I pour the fuel
glue gun:
  body:
    refer: |
      the part that melts the glue
      the main housing
      the part the stick feeds through
      the casing with the heater
    ask: |
      where does the glue stick go
      what houses the heater
      where does the glue melt
      I want to load a stick, which part takes it?
      find the main casing
      what sits above the grip
      which part stores the hot glue
  handle:
    refer: |
      the part you hold
      the pistol grip
      the part for your palm
      the cool part to carry it by
    ask: |
      where do I hold the glue gun
      what should the robot hold to glue
      I want to pick it up safely, which part?
      where does my hand go
      which part stays cool
      what do I aim it with
      grab the grip
  trigger:
    refer: |
      the part you squeeze
      the lever that feeds glue
      the part your finger pulls
      the part that pushes glue out
    ask: |
      what do I squeeze for glue
      I want a drop, what do I pull?
      where does my finger go
      what controls the flow
      what advances the stick
      dispense some glue
      what should the robot press
  nozzle:
    refer: |
      the part the glue comes out of
      the hot tip
      the pointed front end
      the part you aim at the joint
    ask: |
      which tip burns
      I want to glue a seam, what do I point at it?
      what drips
      find the outlet
      what touches the work
      which part must I not touch
  cord:
    refer: |
      the part you plug in
      the power cable
      the long wire
      the lead to the socket
    ask: |
      how does it get power
      what connects to the outlet
      I want to unplug it, what do I pull?
      what do I wind up
      what trails behind
      what carries electricity
  absent: |
    the part that drills
    which part cuts
    where do the staples go
    what blows air
    which part sands
    the blade
    where do I add water
hair dryer:
  body:
    refer: |
      the part with the motor
      the main barrel
      the part that heats the air
      the housing with the fan
      the big tube on top
      the part with the air intake
      the bulky casing
      the part above the grip
    ask: |
      where is the motor
      what heats the air
      where does air get sucked in
      which part houses the fan
      I want to clean the lint filter, where is it?
      what makes the noise
      where's the heating element
      find the main casing
      what sits on top of the grip
      where's the brand printed
      which part is biggest
      what encloses the coils
      show the rear vent
      what generates the airflow
  handle:
    refer: |
      the grip below the barrel
      the part for your hand
      the part that stays cool
      the part you aim it with
      the part you carry it by
      the stalk you grip
      the part your fingers wrap around
    ask: |
      where do I hold the hair dryer
      what should the robot hold to dry hair
      I want to pick it up, which part?
      where does my hand go
      which part is safe to grip
      what do I aim it with
      grab it ready to use
      what touches my palm
      what keeps my hand from the heat
      which part do I hand over
      what do I carry it by
      where's the grip
      what do I hold while styling
      lift it off the shelf
  nozzle:
    refer: |
      the attachment that focuses the air
      the narrow front piece
      the flat end the air leaves by
      the part that directs the airflow
      the clip-on tip
      the tapered outlet
      the piece you aim at your hair
      the slot-shaped end
    ask: |
      what focuses the air
      which attachment directs the heat
      I want a narrow airflow, which part does that?
      what clips on the front
      which tapered piece points at my hair
      what concentrates the blast
      find the flat outlet
      what do I rotate to angle the air
      which front piece comes off
      what narrows the stream
      what tip does the hot air leave through
      which attachment gets hot
      what helps with precise styling
      aim the narrow end at the brush
  switch:
    refer: |
      the part that turns it on
      the control for the heat
      the slider on the grip
      the speed control
      the part you press to start it
      the on-off control
      the small control under your thumb
      the part that changes the setting
    ask: |
      what changes the heat
      I want cooler air, what do I press?
      where do I turn it off
      what sets the speed
      what should the robot slide
      start it blowing
      where does my thumb press
      which part selects the setting
      make it blow harder
      what stops the fan
      find the controls
      what do I flick
      power it down
  cord:
    refer: |
      the part you plug in
      the power cable
      the lead to the socket
      the part that brings electricity
      the flex hanging from the grip
      the part you wind up
      the cable with the plug
    ask: |
      what do I plug in
      how does it get power
      I want to unplug it, which part?
      what goes to the outlet
      what gets tangled
      what do I wrap up for storage
      what limits how far I can move
      what hangs from the grip
      which part carries electricity
      what could I trip on
      find the plug end
      connect it to the mains
      what trails across the counter
      coil the wire
  absent: |
    the part that cuts hair
    where do I add water
    which part sprays shampoo
    what clamps hair to straighten it
    the screen
    which part shaves
    where does the dust bag go
flashlight:
  handle:
    refer: |
      the part you hold
      the part with the batteries
      the barrel you grip
      the part for your hand
      the narrow rear section
      the part you aim it with
      the part you carry it by
    ask: |
      where do I hold the flashlight
      I want to carry the torch, what do I grip?
      what should the robot hold to light the way
      where does my hand go
      which part stores the cells
      grab the tube
      what touches my palm
      pick it up without blocking the beam
      what do I aim it with
      which end do I hand over
      find the grip
      what do my fingers wrap around
      which part is long and narrow
  head:
    refer: |
      the part that lights up
      the end the light comes out of
      the part with the bulb
      the part you point at things
      the end with the lens
      the part that makes the beam
    ask: |
      which end shines
      I want to see in the dark, which end do I point?
      where's the bulb
      what focuses the beam
      which part shouldn't face my eyes
      grab the end that glows
      find the lens
      what lights the path
      where's the reflector
      which end is bright
      what emits light
      which end faces forward
      wipe the glass
  button:
    refer: |
      the part you press
      the part that turns it on
      the small on-off control
      the bit under your thumb
      the clicky part
      the control for the light
      the part that changes modes
      the little raised switch
    ask: |
      what do I press for light
      I want to switch it off, which part?
      what changes the brightness
      what should the robot push
      light it up
      what makes it flash
      find the power control
      which part clicks
      what activates the beam
      turn the torch off
      what cycles the modes
      where do I press
  absent: |
    the part that cuts
    where do I pour the oil
    which part sprays
    what takes pictures
    what blows air
iron:
  body:
    refer: |
      the part that holds the water
      the main housing
      the shell above the plate
      the part with the tank
    ask: |
      where does the water go
      what stores water for steam
      I want to check the water level, where?
      what houses the heater
      find the main casing
      what's between grip and plate
      where do I refill it
  handle:
    refer: |
      the part you hold
      the grip on top
      the part that stays cool
      the arch for your hand
      the part you lift it with
      the bar along the top
      the part you steer with
    ask: |
      where do I hold the iron
      what should the robot hold to press a shirt
      I want to lift it safely, which part?
      where does my hand go
      what stays cool
      what do I push it along with
      grab it without getting burnt
      what do I carry it by
      which part touches my palm
      how do I steer it
      what do my fingers wrap around
      pick it up
      where's the safe grasp
      what keeps my hand from the heat
  base:
    refer: |
      the part that gets hot
      the flat bottom plate
      the part that touches the clothes
      the part that removes wrinkles
      the smooth underside
      the part with the steam holes
      the pointed plate
      the surface that presses fabric
    ask: |
      which part gets hot
      what touches the clothes
      I want to remove creases, which side do I use?
      where does steam come out
      what must I not touch
      what glides on the fabric
      which part flattens the shirt
      what could scorch the board
      find the hot surface
      what faces down while ironing
      which part needs scorch marks cleaned
      what does the pressing
      where's the pointed tip
      what smooths wrinkles
  knob:
    refer: |
      the part that sets the temperature
      the round dial
      the control you turn
      the fabric selector
    ask: |
      how do I set the temperature
      what do I turn for more heat
      I want to iron silk, what do I adjust?
      where do I choose the fabric
      turn the heat down
      what should the robot rotate
      find the thermostat
  cord:
    refer: |
      the part you plug in
      the power cable
      the long wire at the back
      the lead to the socket
    ask: |
      what do I plug in
      how does it get power
      I want to unplug it, which part?
      what gets in the way while ironing
      what do I wind up
      what goes to the outlet
      what trails from the back
  absent: |
    the part that cuts fabric
    where does the thread go
    the wheels
    where do I add detergent
    which part folds shirts
pen:
  body:
    refer: |
      the part you hold
      the part that holds the ink
      the main shaft
      the part with the logo
      the long thin cylinder
      the part you grip to write
    ask: |
      where do I hold the pen
      what holds the ink
      I want to write, where do my fingers go?
      what should the robot hold to draw
      where's the brand printed
      which part rests on my hand
      pick it up
      which part is longest
      where do I grip
      what stores the cartridge
      grab the middle
      what do I twirl in my fingers
      find the barrel
  lid:
    refer: |
      the part that covers the tip
      the cover that stops it drying
      the removable end piece
      the part you take off to write
      the sleeve over the nib
      the piece that protects the point
      the part you put back on
    ask: |
      what do I take off to write
      what stops the ink drying
      I want to close the pen, what goes on?
      what covers the nib
      which piece pulls off
      what protects the point
      what keeps ink off my pocket
      which piece gets lost
      what should the robot remove first
      put the cover back
      what snaps over the end
      what seals the marker
      what can I stick on the back while writing
  tip:
    refer: |
      the part that writes
      the part that touches the paper
      the end the ink comes out of
      the small writing point
      the part that makes marks
      the end that draws
      the fine point
    ask: |
      which part writes
      I want to sign, which end do I use?
      what touches the paper
      grab the end that draws
      what makes the line
      which end is pointed
      what should face the page
      which part could stain me
      find the nib
      what sets the line width
      what do I put on the dotted line
      which end marks
      what leaves the ink
  button:
    refer: |
      the part you click
      the push piece on the end
      the part that extends the tip
      the bit your thumb presses
      the clicker at the top
      the springy end
      the small plunger at the back
    ask: |
      what do I click
      how do I get the tip out
      I want to retract it, what do I press?
      what makes the clicking sound
      what should the robot press before writing
      click it open
      which part springs back
      what hides the point when pushed
      find the clicker
      what do people fidget with by pressing
      which end pushes in
      what extends the nib
      press the top
  absent: |
    the part that cuts paper
    where do I plug it in
    which part staples
    what pours
    which part measures angles
    the loop for my fingers
stapler:
  body:
    refer: |
      the part that sits on the desk
      the flat bottom part
      the part under the paper
      the part that bends the staple
      the lower half
      the part with the anvil
      the part that stays still
      the supporting plate
    ask: |
      what does the paper rest on
      which part bends the staple legs
      what keeps it steady
      find the anvil
      which half stays still
      what's underneath the pages
      I want to set it down, which side?
      what supports it
      which part takes the push from below
      show the lower half
      what touches the table
      what folds the staple closed
  lid:
    refer: |
      the part you press down
      the upper arm
      the part that holds the staples
      the top that moves
      the part you lift to reload
      the part your palm pushes
      the hinged top half
      the part that drives the staple
    ask: |
      what do I open to add staples
      I want to fasten pages, what do I push?
      which part moves down
      where do the staples go
      what should the robot press
      where does my palm go
      what drives the staple in
      which half springs back up
      lift it to reload
      where do staples come out
      what do I hit
      find the top arm
      what do I open to clear a jam
  absent: |
    the part that writes
    which part cuts paper
    where does the tape go
    the spout
    what holds the ink
    which part glues
magnifying glass:
  handle:
    refer: |
      the stick below the lens
      the grip end
      the part for your hand
    ask: |
      where do I hold it
      what should the robot hold
      I want to avoid smudging the lens, where do I grip?
      where do my fingers go
      pick up the magnifier
      what do I move it with
      which end do I hand over
  head:
    refer: |
      the part you look through
      the round glass
      the part that enlarges things
      the clear circle
    ask: |
      where do I look through
      what magnifies
      I want to read small print, which part do I use?
      what focuses sunlight
      what goes over the text
      which part gets smudged
      what makes things look bigger
  absent: |
    the part that cuts
    which part takes photos
    the cord
    what do I turn to zoom
    what holds water
    the part that rests on my ears
racket:
  handle:
    refer: |
      the part you hold
      the grip end
      the part you swing it by
      the taped shaft
    ask: |
      where do I hold the racket
      what should the robot hold to swing
      I want to serve, where does my hand go?
      where does grip tape go
      pick it up to play
      which part gets sweaty
      which end do I hand over
  head:
    refer: |
      the wide oval end
      the part with the strings
      the hitting surface
    ask: |
      which part hits the ball
      I want to return a shot, which part do I use?
      what touches the ball
      where are the strings
      what does the ball bounce off
      grab the end that strikes
  absent: |
    the part that cuts
    where do I turn it on
    which part stores the balls
    the lid
    which part pours
dumbbell:
  handle:
    refer: |
      the part you hold
      the part you lift it by
      the thin grip between the weights
    ask: |
      where do I hold the dumbbell
      what should the robot grasp to lift it
      I want to do curls, where does my hand go?
      what connects the weights
      which part is knurled
      grab the middle
      what do my fingers wrap around
  head:
    refer: |
      the heavy ends
      the parts that add weight
      the big lumps on each side
      the parts that rest on the floor
    ask: |
      which parts are heavy
      what provides the weight
      where's the weight marked
      what would hurt my foot
      find the ends
      what makes it hard to lift
  absent: |
    the part that cuts
    where do I turn it on
    which part counts reps
    the cord
    what do I sit on
    the pedals
    which part pours
    the screen
key:
  handle:
    refer: |
      the part you hold
      the part you turn
      the part that goes on the ring
      the end that stays outside the lock
      the rounded top
    ask: |
      where do I hold the key
      what should the robot pinch to unlock
      I want to turn it, what do I grip?
      where does the keyring go
      what stays outside the lock
      where does my thumb go
      grab the wide end
      what do I hang it by
      which part do I twist
      where do I put a label
      what do I pull to take it out
      which end has the hole
      pick it up ready to use
      what touches my fingers
  blade:
    refer: |
      the toothed end
      the long notched part
      the part that opens the lock
      the jagged edge
      the narrow end
      the part you insert
      the part with the cuts
    ask: |
      which end goes in the lock
      I want to unlock the door, what do I insert?
      where are the teeth
      what moves the pins
      what fits the keyhole
      which part does the locksmith cut
      grab the end that unlocks
      find the grooves
      which part is unique to my lock
      what slides into the slot
      which end is jagged
      what could snap off in the lock
      which end points at the door
      what engages the cylinder
  absent: |
    the part that writes
    the screen
    what pours
    which part sprays
    what do I squeeze to cut
syringe:
  body:
    refer: |
      the tube that holds the liquid
      the part with the markings
      the part you hold
    ask: |
      where do I read the dose
      I want to hold it steady, where?
      where does the liquid sit
      find the scale
      what does the plunger slide in
      where do air bubbles show
  plunger:
    refer: |
      the part you pull to fill it
      the part under your thumb
    ask: |
      what do I push to inject
      I want to draw up liquid, what do I pull?
      what forces the fluid out
      which part slides
      what should the robot press
      what creates suction
  tip:
    refer: |
      the part the liquid comes out of
      the pointed end
      the part that goes in the skin
      the thin front end
    ask: |
      where does the liquid come out
      which end goes in the vial
      what's sharp
      I want to inject, which end touches the patient?
      what must stay sterile
      find the outlet
      what pierces the skin
  absent: |
    the part that writes
    where do I turn it on
    which part measures temperature
    what cuts bandages
    the loop to carry it by
    which part lights up
