# Model-written.

drill:
  names: [drill, power drill, cordless drill, electric drill, drill driver]
  uses: |
    something to make a hole in the wall
    the power tool for driving screws
    what I need to put up shelves
    a machine for boring wood
    the thing that spins a bit
  parts:
    body:
      names: [body, housing, motor housing, casing, motor]
      purpose: houses the motor and gears
      materials: [plastic, metal]
      refer: |
        the bulky top section
        the part with the motor inside
        the barrel above the grip
        the shell with the vents
        the main casing
        the thick horizontal piece
        the bit behind the chuck
        the engine block of the tool
        the large shell over the gearbox
      ask: |
        Where's the motor?
        which vents must I not cover
        what part of the drill hums and warms up
        where are the gears hidden
        I smell burning windings, from where
        Where's the brand printed?
        blow dust out of the cooling slots
        what do the grip and chuck both attach to
        what do I lean my free hand on from behind
        where do the carbon brushes live
        which casing cracked when it fell on its side
        where's the rating plate
        what holds the works
    handle:
      names: [handle, grip, pistol grip, hand grip]
      purpose: is held to aim and steady it
      materials: [rubber, plastic]
      refer: |
        the part your palm wraps round
        the upright below the motor
        the pistol-style stem
        the padded column
        the section behind the trigger
        the bit you aim it by
        the narrow waist
        the bit you'd hold like a handgun
        the slim section for one hand
        the neck under the housing
      ask: |
        Where does my hand go while boring?
        what do I hang on to when it kicks
        which part of the drill is cushioned against vibration
        lift it out of the case by what
        where do my other three fingers wrap
        Where should the gripper close without starting it?
        what do I carry it up the ladder by
        what's moulded to fit a fist
        Working overhead, what am I clenching?
        where does the torque twist against my wrist
        what sticks out of the holster
        which area gets sweaty
        where does the builder's palm go
        what do I brace when the bit binds
        take it off the bench the way a tradesman would
        which part must suit small hands
    trigger:
      names: [trigger, switch, trigger switch, throttle]
      purpose: starts the motor and controls its speed
      materials: [plastic]
      refer: |
        the bit your index finger pulls
        the small lever under the barrel
        the part that starts it
        the speed control you squeeze
        the tab at the front of the grip
        the go button
      ask: |
        How do I make it spin?
        what do I let go of to stop
        press this gently for a slow start
        which part of the drill must I avoid while changing bits
        where does my forefinger rest
        What makes it go faster?
        blip it to see if there's charge
        what could start it by accident
    chuck:
      names: [chuck, bit holder, collet, nose, keyless chuck]
      purpose: clamps the bit and spins it
      materials: [metal, plastic]
      refer: |
        the collar at the front
        the part that grips the bit
        the knurled sleeve
        the rotating nose cone
        the socket for bits
        the thing you twist to swap bits
      ask: |
        Where do I insert the bit?
        the bit keeps slipping, what do I tighten
        what do I loosen to change sizes
        which part of the drill has three little jaws
        where does the key go
        What holds the screwdriver attachment?
        what opens wider for a thick shank
        mount the hole saw here
    battery:
      chance: 0.65
      names: [battery, battery pack, power pack, pack]
      purpose: stores the energy that runs it
      materials: [plastic]
      refer: |
        the block under the grip
        the removable pack
        the part that goes on the charger
        the heavy slab at the bottom
        the rechargeable piece
        the slide-off brick
      ask: |
        It's gone flat, what do I swap?
        what goes on the charger
        where does this cordless drill store its energy
        which part has the lithium cells
        unclip this before a flight
        What determines the run time?
        where's the amp-hour rating
        which piece slides off the foot
    tip:
      chance: 0.6
      names: [bit, drill bit, tip, twist bit, point]
      purpose: bores into the material
      materials: [metal]
      refer: |
        the thin spiral rod
        the piece that enters the wall
        the fluted spike
        the part sticking out of the chuck
        the interchangeable cutter
        the very front point
      ask: |
        What actually makes the hole?
        which part goes on the pencil mark
        what snapped off in the brick
        what decides the hole's diameter
        where do the shavings spiral up
        Which bit of the drill goes blunt?
        what sinks into the wood
    cord:
      chance: 0.3
      names: [cord, cable, power cord, lead, flex]
      purpose: brings mains power to it
      materials: [rubber, plastic]
      refer: |
        the trailing wire
        the line to the socket
        the long flexible tail
        the bit that ends in a plug
        the mains connection
      ask: |
        What goes to the wall outlet?
        what might I trip over
        which part of the drill do I coil up
        check this for fraying
        what connects to the extension reel
        what limits how far I can walk with it
  roles:
    hold: [handle]
    give: [body]
    offer: [handle]
    work: [tip, chuck]
    sharp: [tip]
    operate: [trigger]
    contain: []
    outlet: []
  together:
    chuck+tip: |
      what spins when I pull the trigger?
      keep long hair away from which rotating parts
    battery+cord: |
      where does it get its power?
      what supplies the electricity
  absent: |
    the saw blade
    its spout
    the water tank
    the bristles
    the wheels
    where do glue sticks go
    what do I fill with petrol
    where does the sandpaper attach
    which part sprays paint
    the keyboard

glue gun:
  names: [glue gun, hot glue gun, hot melt gun, craft gun]
  uses: |
    something to stick decorations on
    the tool that melts adhesive
    what crafters bond felt with
    a thing that takes glue sticks
    something for a quick hot bond
  parts:
    body:
      names: [body, housing, barrel, casing]
      purpose: houses the heater that melts the glue
      materials: [plastic]
      refer: |
        the main shell
        the thick top section
        the part with the heater inside
        the chamber the stick feeds through
        the piece behind the nozzle
      ask: |
        Where does the stick melt?
        where do I load a fresh stick
        what encloses the heating element
        which part of the glue gun carries the warning label
        what does the refill slide through
        show the main casing
    handle:
      names: [handle, grip, pistol grip]
      purpose: is held to aim it, clear of the heat
      materials: [plastic, rubber]
      refer: |
        the part in your palm
        the downward stem
        the cool end you hold
        the section behind the trigger
        the pistol butt
      ask: |
        Where can I grasp it while it's hot?
        what do I aim it by
        which part of the glue gun stays cool in my hand
        where does my palm sit
        lift it off the mat by what
        what do I steady as I draw a bead
    trigger:
      names: [trigger, lever, feed lever]
      purpose: pushes the glue forward when squeezed
      materials: [plastic]
      refer: |
        the bit you squeeze
        the finger lever
        the part that advances the stick
        the moving piece in front of the grip
        the flow control
      ask: |
        How do I get glue to come out?
        what do I release to stop the flow
        where do my fingers pump
        which part of the gun feeds the stick
        squeeze this lightly for a dot
        what controls how much is dispensed
    nozzle:
      names: [nozzle, tip, nose, spout]
      purpose: lets out the melted glue
      materials: [metal]
      refer: |
        the pointed front
        the little cone
        the end glue oozes from
        the scalding point
        the bit that drips
      ask: |
        Where does the glue come out?
        what burned my fingertip
        put cardboard under the part that drips
        which end of the glue gun goes on the seam
        it's clogged, where do I clean
        where do the stringy bits trail from
    cord:
      chance: 0.7
      names: [cord, cable, lead, power cord, flex]
      purpose: brings mains power to it
      materials: [rubber, plastic]
      refer: |
        the trailing wire
        the line to the outlet
        the flexible tail
        the part ending in a plug
      ask: |
        What do I plug in?
        what could snag and drag it off the table
        how does the glue gun get electricity
        wind this up once it's cooled
        what has to reach the socket
  roles:
    hold: [handle]
    offer: [handle]
    work: [nozzle]
    hot: [nozzle]
    outlet: [nozzle]
    operate: [trigger]
    contain: [body]
  absent: |
    the chuck
    its blade
    the fan
    the drill bit
    the wheels
    where do staples load
    what do I fill with water
    which part spins
    what cuts the ribbon
    the lens

hair dryer:
  names: [hair dryer, hairdryer, blow dryer, blow-dryer, dryer]
  uses: |
    something to dry my hair
    the thing that blows hot air
    what a stylist uses for a blowout
    an appliance for after the shower
    something to warm a sticker off
  parts:
    body:
      names: [body, barrel, housing, casing, motor housing]
      purpose: houses the fan and heater
      materials: [plastic, metal]
      refer: |
        the fat tube on top
        the part with the fan inside
        the main shell
        the drum above the grip
        the section holding the heater
        the big cylinder
        the bulky piece with the rear grille
      ask: |
        Where's the motor?
        where does it suck air in
        lint is blocking the back, show me
        which part of the dryer makes the noise
        what contains the heating coils
        Where does the air get warmed?
        find the intake filter
        what's the bulkiest bit to pack
    handle:
      names: [handle, grip, hand grip, stem]
      purpose: is held to aim the airflow
      materials: [plastic, rubber]
      refer: |
        the part you hold
        the stalk under the barrel
        the slim downward piece
        the section in your fist
        the bit you aim by
        the pistol-like stem
        the cool lower length
        the leg below the blower
      ask: |
        Where does the stylist's hand go?
        what do I wave it around by
        which part of the hair dryer stays cool enough to grasp
        what folds for travel
        take it out of the holster by what
        Where should the robot hold it to dry someone's hair?
        what do my fingers curl round
        which bit must not be slippery
        My arm aches from holding what?
        where do I grasp while the other hand brushes
        which bit sticks out of the wall bracket for me to take
        what lies in my palm during a blow-dry
    nozzle:
      chance: 0.7
      names: [nozzle, concentrator, air outlet, diffuser, snout]
      purpose: directs the stream of air
      materials: [plastic]
      refer: |
        the flattened front piece
        the attachment on the end
        the tapered mouth
        the bit that focuses the air
        the clip-on funnel
        the narrow slot at the front
      ask: |
        What narrows the airflow for styling?
        which attachment snaps on the front
        what do I rotate to angle the jet along my brush
        which piece of the dryer do I swap for curls
        what concentrates the heat on one section
        pull off the end piece
        what shapes the blast
    switch:
      chance: 0.8
      names: [switch, controls, button, slider, power switch]
      purpose: turns it on and sets the heat
      materials: [plastic]
      refer: |
        the little slider
        the control under your thumb
        the bit that turns it on
        the heat selector
        the small rocker on the grip
        the speed setting
      ask: |
        How do I turn it on?
        too hot, what do I change
        where's the cool shot
        what does my thumb flick
        put the hair dryer on low
        The phone's ringing, shut it off
        where do I pick the fan speed
    cord:
      chance: 0.7
      names: [cord, cable, lead, flex, power cord]
      purpose: brings mains power to it
      materials: [rubber, plastic]
      refer: |
        the long wire
        the tail from the handle
        the line to the socket
        the bit that gets twisted
        the part with the plug
      ask: |
        What goes into the outlet?
        what shouldn't I wrap round it
        which part of the dryer tangles
        keep what from trailing in the sink
        it won't reach the mirror, what's too short
        where does electricity come in
  roles:
    hold: [handle]
    give: [body]
    offer: [handle]
    work: [nozzle, body]
    outlet: [nozzle, body]
    hot: [nozzle, body]
    operate: [switch]
    sharp: []
  absent: |
    the blade
    its water tank
    the chuck
    the curling clamp
    the wheels
    where does shampoo go
    which part trims hair
    what plates straighten my hair
    where do I pour from
    the lens

flashlight:
  names: [flashlight, torch, electric torch, hand torch, penlight]
  uses: |
    something to see with in a power cut
    a light to take camping
    the thing for looking under the sofa
    what lights the path at night
    a portable beam
  parts:
    handle:
      names: [handle, barrel, body, grip, tube]
      purpose: is held to aim it and houses the batteries
      materials: [metal, plastic, rubber]
      refer: |
        the long tube
        the knurled part
        the section in your fist
        the bit the batteries sit in
        the narrower cylinder
        the end that stays dark
        the shaft behind the lamp
        the part you aim by
        the grippy stick
        the rear portion
      ask: |
        Where do the batteries go?
        what do I hold while searching the attic
        which part of the torch fits a bike clamp
        pick it up without smudging the lens
        what's textured against slipping
        Where does the wrist strap attach?
        which end points back at me
        the cells leaked, where's the corrosion
        where does my palm wrap
        Walking the dog at night, what's in my hand?
        what slides into the belt holster
        which part of the torch do I clamp under my arm
        where do the AAs live
        what does a guard wrap his fist around
    head:
      names: [head, lens, lamp, bezel, reflector, bulb]
      purpose: gives out the beam
      materials: [metal, glass, plastic]
      refer: |
        the wide front end
        the part that shines
        the flared bit
        the end with the bulb
        the round window
        the section the beam leaves
        the bright end
        the cone at the front
        the end like an eye
        the part that dazzles
      ask: |
        Where does the light come out?
        what shouldn't I point at someone's eyes
        which end of the flashlight faces the path
        twist this to focus the beam
        where's the LED
        The beam looks cloudy, what do I wipe?
        tape a red filter over which part
        what glows
        aim this into the cupboard
        which end do I put under my chin for ghost stories
        where's the shiny reflector cup
        what throws the spot on the wall
        cover this with your hand to dim it
        the fuse box is dark; what do I point at it
    button:
      chance: 0.85
      names: [button, switch, power button, clicker]
      purpose: turns the light on and off
      materials: [rubber, plastic]
      refer: |
        the bit you click
        the little bump for your thumb
        the on-off control
        the small raised pad
        the mode selector
        the thing you press for light
      ask: |
        How do I turn it on?
        what do I tap to signal SOS
        where does my thumb click
        switch the torch off to save power
        what cycles the brightness
        It came on in my bag; what got pressed?
        get it into strobe mode
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    operate: [button]
    sharp: []
  absent: |
    the blade
    the wick
    its spout
    the lampshade
    the wheels
    where do I pour the paraffin
    which part plays music
    what do I write with
    where does the flame come out
    the jaws

iron:
  names: [iron, clothes iron, steam iron, flat iron, travel iron]
  uses: |
    something to get creases out of a shirt
    the appliance for pressing trousers
    what smooths wrinkled linen
    the thing that goes with the ironing board
    something to fix a heat transfer on
  parts:
    body:
      names: [body, housing, water tank, shell, casing]
      purpose: houses the heater and the water
      materials: [plastic]
      refer: |
        the main shell
        the part that holds water
        the bulk between grip and plate
        the casing with the fill hole
        the wedge-shaped housing
        the reservoir section
      ask: |
        Where do I pour the water?
        where can I see the max fill line
        which part of the iron do I empty afterwards
        what covers the heating element
        where does descaler go
        what sloshes when I move it
        find the heel it stands up on
    handle:
      names: [handle, grip, hand grip]
      purpose: is held to guide it, away from the heat
      materials: [plastic, rubber]
      refer: |
        the arch on top
        the part you push it by
        the bar your fingers curl under
        the cool upper loop
        the bit farthest from the plate
        the bridge for your hand
      ask: |
        Where can I touch it while it's on?
        what do I glide it along with
        which part of the iron do I lift by
        where do I press down on a stubborn crease
        tip it upright using what
        Where does the robot grasp to press a shirt?
        what do I carry it to the cupboard by
    base:
      names: [soleplate, base, plate, sole, hot plate, bottom]
      purpose: heats and smooths the fabric
      materials: [metal, ceramic]
      refer: |
        the flat underside
        the part that touches clothes
        the hot pointed plate
        the smooth face with steam holes
        the surface that glides
        the triangular bottom
      ask: |
        What presses the creases out?
        which side would scorch the board
        melted nylon is stuck on it, where
        where does the steam come out
        what part of the iron must never touch skin
        What needs a nonstick coating?
        which point gets between shirt buttons
    knob:
      chance: 0.7
      names: [dial, knob, temperature dial, thermostat]
      purpose: sets the temperature
      materials: [plastic]
      refer: |
        the round control
        the wheel under the handle
        the bit marked with fabrics
        the heat selector
        the thing you turn
      ask: |
        How do I set it for silk?
        it's too hot, what do I turn down
        where do I choose cotton or wool
        which control on the iron has the dots
        crank it up for linen
        what regulates the heat
    cord:
      chance: 0.7
      names: [cord, cable, flex, lead, power cord]
      purpose: brings mains power to it
      materials: [fabric, rubber, plastic]
      refer: |
        the trailing wire
        the braided tail
        the line to the wall
        the bit with the plug
      ask: |
        What goes to the socket?
        what could a toddler pull it down by
        which part of the iron frays
        what keeps snagging on the board
        wind this up for storage
  roles:
    hold: [handle]
    offer: [handle]
    work: [base]
    hot: [base]
    contain: [body]
  absent: |
    the blade
    its wheels
    the drum
    the door
    the bristles
    where does detergent go
    which part sews
    what spins the clothes
    where do I hang the shirt
    the antenna
