# Model-written.
baseball bat:
  names: [baseball bat, softball bat, rounders bat]
  uses: |
    something to hit a home run
    the thing for batting practice
    what I take to the plate
    a slugger's club
  parts:
    handle:
      names: [handle, grip, taped end]
      purpose: lets both hands swing it
      materials: [wood, rubber]
      refer: |
        the thin end
        the part you hold
        the section above the knob
      ask: |
        Where do my hands go?
        what gets pine tar
        Choke up on the bat.
        which end stings on a mishit
        where do I rewrap the tape
    head:
      names: [barrel, head, sweet spot]
      purpose: strikes the ball
      materials: [wood, metal]
      refer: |
        the fat end
        the part that hits
        the thick section
      ask: |
        Where should the pitch connect?
        which end is heavier
        Where are the ball marks?
        what do I bunt with
        what waves above my shoulder
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
    open: []
  absent: |
    the strings
    its blade
    what catches the ball?
    where do I pump it up

hockey stick:
  names: [hockey stick, ice hockey stick, field hockey stick]
  uses: |
    something to shoot a puck
    the thing for a slap shot
    what I need at the rink besides skates
    what a winger dribbles with
  parts:
    handle:
      names: [shaft, handle, grip]
      purpose: lets both hands control it
      materials: [wood, plastic]
      refer: |
        the long straight part
        the bit you hold
        the upper length
      ask: |
        Where do my gloves go?
        what do I cut down to size
        Pick up the stick to play.
        what flexes in a shot
        where does my top hand sit
    blade:
      names: [blade, toe, hook]
      purpose: controls and shoots the puck or ball
      materials: [wood, plastic]
      refer: |
        the curved end
        the flat foot
        the part that shoots
      ask: |
        What touches the puck?
        which end stays on the ice
        Where do I receive a pass?
        what curves left or right
        what scrapes the ground
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    hot: []
    open: []
    contain: []
  absent: |
    the net
    its wheel
    where do I inflate it?
    what protects my head

canoe paddle:
  names: [canoe paddle, paddle, oar]
  uses: |
    something to move a canoe
    the thing for rowing
    what I steer the raft with
    a way across the lake without a motor
  parts:
    handle:
      names: [shaft, handle, grip]
      purpose: lets the hands pull the stroke
      materials: [wood, metal]
      refer: |
        the long pole
        the part you hold
        the dry end
      ask: |
        Where do I put my hands?
        what gives me blisters
        Which part stays in the boat?
        what do I pull on
        hold the oar properly
    blade:
      names: [blade, flat, spoon]
      purpose: pushes against the water
      materials: [wood, plastic]
      refer: |
        the wide flat end
        the part that dips
        the broad leaf shape
      ask: |
        What goes in the water?
        which end hits rocks
        What makes the splash?
        what acts as a rudder
        where does weed get caught
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    hot: []
    open: []
    contain: []
  absent: |
    the propeller
    its sail
    where does fuel go?
    what anchors the boat

fishing rod:
  names: [fishing rod, fishing pole, spinning rod]
  uses: |
    something to catch trout
    an angler's main tool
    what I cast a lure with
    the gear for a day on the pier
  parts:
    handle:
      names: [handle, grip, butt]
      purpose: lets the hand hold and cast
      materials: [rubber, wood]
      refer: |
        the thick padded end
        the part you hold
        the cork section
      ask: |
        Where do I grip to cast?
        what goes in the rod holder
        Which end braces on my hip?
        what stays in my hand
        take it by the sturdy end
    shaft:
      names: [blank, pole, shaft]
      purpose: flexes to cast and play fish
      materials: [plastic, metal]
      refer: |
        the long whippy part
        the section with rings
        the tapering length
      ask: |
        What bends when a fish bites?
        where do I thread the line
        Which part snaps in car doors?
        what twitches at a nibble
        what reaches over the water
    wheel:
      names: [reel, spool, winder]
      purpose: stores and winds the line
      materials: [metal, plastic]
      refer: |
        the part you crank
        the drum near the grip
        the round mechanism
      ask: |
        How do I bring the fish in?
        where is the line stored
        Set the drag.
        what screams when it runs
        where did the line bird's-nest
  roles:
    hold: [handle]
    hot: []
    open: []
  absent: |
    the blade
    its screen
    what guts the fish?
    where do I keep the catch

skipping rope:
  names: [skipping rope, jump rope, speed rope]
  uses: |
    something to skip with
    a boxer's warm-up gear
    what I do double unders with
    a playground jumping toy
  parts:
    handle:
      names: [handles, grips, ends]
      purpose: lets the hands turn the rope
      materials: [plastic, wood]
      refer: |
        the two sticks
        the parts you hold
        the pair of batons
      ask: |
        What goes in each hand?
        where do I hold to skip
        Which bits get sweaty?
        what do my wrists twirl
        where are the bearings
    cord:
      names: [rope, cord, cable]
      purpose: swings round to be jumped
      materials: [fabric, plastic]
      refer: |
        the long bendy part
        the bit you jump
        the line between the grips
      ask: |
        What passes under my feet?
        what whipped my shins
        Shorten it for a child.
        what slaps the floor
        where is the knot
  roles:
    hold: [handle]
    work: [cord]
    sharp: []
    hot: []
    open: []
  absent: |
    the pedal
    its blade
    where do I inflate it?
    what do I sit on

kettlebell:
  names: [kettlebell, kettle weight, girya]
  uses: |
    something to do swings with
    the weight for goblet squats
    a cannonball for the gym
    what I lift in a Turkish get-up
  parts:
    handle:
      names: [handle, horns, grip]
      purpose: lets the hands swing it
      materials: [metal]
      refer: |
        the arch on top
        the loop you hold
        the thick hoop
      ask: |
        Where do I grab for a swing?
        what needs chalk
        Lift the kettlebell.
        what gives me calluses
        where do my fingers pass through
    body:
      names: [bell, ball, body]
      purpose: provides the weight
      materials: [metal]
      refer: |
        the round mass
        the heavy lump
        the part below the loop
      ask: |
        Where are the kilos marked?
        what bangs my forearm
        Which part lands on the mat?
        where is the mass
        what would crush my toe
  roles:
    hold: [handle]
    rest: [body]
    sharp: []
    hot: []
    open: []
  absent: |
    the spout
    its lid
    where does water go?
    what counts my reps

ice skate:
  names: [ice skate, figure skate, hockey skate]
  uses: |
    something to glide on the rink
    the footwear for a frozen pond
    what a figure skater wears
    what I lace up for ice hockey
  parts:
    body:
      names: [boot, shoe, upper]
      purpose: holds and supports the foot
      materials: [fabric, plastic]
      refer: |
        the laced part
        the bit you wear
        the stiff top
      ask: |
        Where does my foot go?
        what supports my ankle
        Carry the skate without getting cut.
        what do I lace up
        which part rubs my heel
    blade:
      names: [blade, runner, edge]
      purpose: glides on the ice
      materials: [metal]
      refer: |
        the thin strip below
        the sharp part
        the long rail
      ask: |
        What touches the ice?
        what needs sharpening
        Put the guard on.
        what do I dry so it won't rust
        where is the toe pick
  roles:
    hold: [body]
    contain: [body]
    sharp: [blade]
    rest: [blade]
    work: [blade]
    hot: []
  absent: |
    the wheels
    its motor
    where does it charge?
    what do I steer with by hand

bicycle:
  names: [bicycle, bike, pushbike]
  uses: |
    something to cycle to work
    a two-wheeled ride
    what I pedal to the shops
    transport with no engine
  parts:
    handle:
      names: [handlebars, bars, grips]
      purpose: steers it
      materials: [metal, rubber]
      refer: |
        the crosspiece in front
        the part you steer with
        the bit you hold
      ask: |
        Where do my hands go?
        how do I turn left
        Fit the bell on the bike.
        where are the brake levers
        what do I hold when wheeling it
    seat:
      names: [saddle, seat, perch]
      purpose: supports the rider
      materials: [plastic, fabric]
      refer: |
        the padded wedge
        the part you sit on
        the cushion on the post
      ask: |
        Where do I sit?
        what do I raise for longer legs
        Why is my bottom sore?
        what do I cover so my trousers stay dry
        which bit takes my weight
    wheel:
      names: [wheels, tyres, rims]
      purpose: rolls along the road
      materials: [rubber, metal]
      refer: |
        the two big circles
        the spoked parts
        the things that roll
      ask: |
        Where is the puncture?
        what do I pump up
        What touches the road?
        where are the spokes
        which parts of the bike have tread
    pedal:
      names: [pedals, footrests, treadles]
      purpose: takes the push of the feet
      materials: [plastic, metal]
      refer: |
        the small platforms
        the parts you push round
        the blocks on the cranks
      ask: |
        Where do my feet go?
        what do I push to go faster
        What do cleats clip into?
        what barked my shin
        how do I power it
  roles:
    hold: [handle]
    rest: [wheel]
    hot: []
    open: []
  absent: |
    the exhaust
    its door
    where does petrol go?
    what wipes the windscreen

stopwatch:
  names: [stopwatch, lap timer, sports timer]
  uses: |
    something to time a sprint
    the coach's timer
    what records lap splits
    a way to count seconds exactly
  parts:
    body:
      names: [case, body, housing]
      purpose: protects the mechanism
      materials: [plastic, metal]
      refer: |
        the rounded shell
        the part in your palm
        the outer casing
      ask: |
        Where does the lanyard attach?
        what do I cup in my hand
        Where is the battery?
        what keeps rain out
        hold the stopwatch without stopping it
    button:
      names: [buttons, start button, pusher]
      purpose: starts and stops the timing
      materials: [plastic, metal]
      refer: |
        the bits on top
        the part you click
        the thumb control
      ask: |
        How do I start timing?
        she's finished, stop it
        Reset to zero.
        what records a lap
        where does my thumb wait
    screen:
      names: [display, face, screen]
      purpose: shows the elapsed time
      materials: [glass, plastic]
      refer: |
        the window with digits
        the part you read
        the front panel
      ask: |
        What was my time?
        where are the hundredths
        Did he break a minute?
        where do seconds tick by
        show me the result
  roles:
    hold: [body]
    operate: [button]
    sharp: []
    hot: []
  absent: |
    the nozzle
    its blade
    what do I blow into?
    where does water go
