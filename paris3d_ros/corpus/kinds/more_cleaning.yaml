# Model-written.
broom:
  names: [broom, sweeping brush, yard broom]
  uses: |
    something to sweep the porch
    the thing for crumbs on the floor
    what a witch rides
    a partner for the dustpan
  parts:
    handle:
      names: [handle, broomstick, pole]
      purpose: lets one sweep standing up
      materials: [wood, metal]
      refer: |
        the long stick
        the part you hold
        the upper rod
      ask: |
        Where do I grip to sweep?
        what unscrews from the head
        Fetch the broom by its clean end.
        what does it hang from
        which part reaches my chest
    bristles:
      names: [bristles, brush, fibres]
      purpose: pushes dirt along
      materials: [plastic, organic]
      refer: |
        the bushy end
        the part that sweeps
        the stiff hairs
      ask: |
        What moves the dust?
        where does hair get tangled
        Which bit of the broom splays with age?
        what gets into the corners
        what brushes the floor
  roles:
    hold: [handle]
    give: [bristles]
    offer: [handle]
    work: [bristles]
    sharp: []
    hot: []
    open: []
  absent: |
    the nozzle
    its motor
    where do I empty it?
    what sprays water

dustpan:
  names: [dustpan, dust pan, sweeping pan]
  uses: |
    something to collect sweepings
    the thing for broken glass
    what I brush crumbs into
    a tray for floor dirt
  parts:
    handle:
      names: [handle, grip, stub]
      purpose: lets the hand hold and tip it
      materials: [plastic, metal]
      refer: |
        the short stick at the back
        the part you hold
        the narrow end
      ask: |
        Where does my hand go?
        what hangs on the nail
        Carry the dustpan to the bin.
        which part stays clean
        what do I tilt it by
    body:
      names: [pan, tray, scoop]
      purpose: collects swept dirt
      materials: [plastic, metal]
      refer: |
        the wide flat part
        the open shovel shape
        the bit that catches dirt
      ask: |
        Where do I sweep the crumbs?
        which edge lies on the floor
        What holds the shards?
        what needs tipping out
        where does the fluff pile up
  roles:
    hold: [handle]
    give: [body]
    offer: [handle]
    work: [body]
    contain: [body]
    hot: []
    open: []
  absent: |
    the cord
    its trigger
    what sucks up the dust?
    where does soap go

squeegee:
  names: [squeegee, window wiper, shower wiper]
  uses: |
    something to dry the shower glass
    the tool for streak-free windows
    what clears a wet windscreen
    a window cleaner's tool
  parts:
    handle:
      names: [handle, grip, stem]
      purpose: lets the hand draw it along
      materials: [plastic, metal]
      refer: |
        the stalk of the T
        the part you pull
        the bit in your hand
      ask: |
        Where do I hold it?
        what fits on a pole
        Hang the squeegee up.
        which part stays off the glass
        what do I drag it by
    blade:
      names: [blade, strip, wiper edge]
      purpose: wipes water off
      materials: [rubber]
      refer: |
        the wide crosspiece
        the flexible lip
        the part that wipes
      ask: |
        What touches the pane?
        it leaves streaks, what's worn
        Which edge pushes the water?
        what squeaks on the mirror
        dry the squeegee's working end
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    hot: []
    open: []
    contain: []
  absent: |
    the bristles
    its battery
    where do I plug it in?
    what cuts the glass

sink plunger:
  names: [sink plunger, toilet plunger, drain plunger]
  uses: |
    something to unblock the loo
    the tool for a clogged drain
    what a plumber tries first
    a fix for a sink that won't empty
  parts:
    handle:
      names: [handle, stick, pole]
      purpose: lets the hand pump it
      materials: [wood, plastic]
      refer: |
        the straight rod
        the part you pump
        the clean end
      ask: |
        Where do I push and pull?
        which end is hygienic to touch
        Carry the plunger outside.
        what stays above the water
        where do both hands go
    head:
      names: [cup, suction cup, head]
      purpose: seals the drain and forces water through
      materials: [rubber]
      refer: |
        the bell shape
        the dome at the bottom
        the part that seals
      ask: |
        What goes over the plughole?
        which bit makes suction
        Disinfect the plunger's dirty end.
        what has to be under water
        what flexes in and out
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
    open: []
  absent: |
    the bristles
    its switch
    where does bleach go in?
    what cuts the pipe

feather duster:
  names: [feather duster, duster, dusting wand]
  uses: |
    something to dust ornaments
    the thing for cobwebs
    what I flick over the shelves
    a gentle cleaner for blinds
  parts:
    handle:
      names: [handle, stick, wand]
      purpose: gives reach
      materials: [plastic, wood]
      refer: |
        the thin rod
        the part you wave it by
        the bare end
      ask: |
        Where do I hold it?
        what extends for the ceiling
        Pick up the duster without sneezing.
        which end has the hanging loop
        what goes in my hand
    head:
      names: [feathers, head, plume]
      purpose: picks up dust
      materials: [fabric, organic]
      refer: |
        the fluffy end
        the soft puff
        the part that dusts
      ask: |
        What touches the figurines?
        which bit do I shake outside
        Where do cobwebs cling?
        what would tickle
        wash the duster's dirty part
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
    open: []
  absent: |
    the spout
    its plug
    where does polish go in?
    what scrapes off paint

lint roller:
  names: [lint roller, sticky roller, clothes roller]
  uses: |
    something to get cat hair off
    the thing for fluff on my suit
    what tidies a black coat
    a sticky clothes cleaner
  parts:
    handle:
      names: [handle, grip, stem]
      purpose: lets the hand roll it
      materials: [plastic]
      refer: |
        the narrow end
        the part you hold
        the bit that doesn't turn
      ask: |
        Which part isn't tacky?
        where do my fingers go
        Hold the roller for me.
        what do I keep when refilling
        what do I push it with
    head:
      names: [roll, sticky sheets, head]
      purpose: lifts lint from fabric
      materials: [paper]
      refer: |
        the tacky cylinder
        the part that spins
        the adhesive drum
      ask: |
        What picks up the fur?
        where do I peel a layer
        Run it over my sleeve, which end?
        what gets used up
        what's covered in fuzz
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
  absent: |
    the steam vent
    its cord
    what heats up?
    where do I add water

fly swatter:
  names: [fly swatter, flyswat, bug swatter]
  uses: |
    something to kill a fly
    the thing for that wasp
    what I whack mosquitoes with
    a chemical-free bug killer
  parts:
    handle:
      names: [handle, stick, wand]
      purpose: lets the wrist flick it
      materials: [plastic, metal]
      refer: |
        the long thin part
        the end you swing
        the whippy rod
      ask: |
        Where do I grip to swing?
        which end is clean
        Hang the swatter up.
        what gives me reach
        what stays in my hand
    head:
      names: [head, flap, mesh]
      purpose: strikes the insect
      materials: [plastic]
      refer: |
        the flat square
        the part full of holes
        the end that slaps
      ask: |
        What hits the fly?
        where is the squashed bug
        Which part lets air through?
        wipe the swatter's messy end
        what smacks the wall
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    open: []
    contain: []
  absent: |
    the nozzle
    its lid
    where does the poison go?
    what lures the insects

pressure washer:
  names: [pressure washer, power washer, jet wash]
  uses: |
    something to blast the patio clean
    the machine for a muddy car
    what strips algae off decking
    a high-powered water cleaner
  parts:
    body:
      names: [body, pump unit, housing]
      purpose: pressurises the water
      materials: [plastic]
      refer: |
        the main box
        the part that hums
        the upright unit
      ask: |
        Where is the pump?
        what does the garden hose feed
        Which part must be kept from frost?
        what stays on the ground
        where is the washer's motor
    handle:
      names: [handle, grip, carry bar]
      purpose: lets one move it about
      materials: [plastic]
      refer: |
        the bar on top
        the part you tow it by
        the upper loop
      ask: |
        What do I drag it with?
        where do I lift
        Move the washer to the drive.
        what do I hold on the steps
        which bit is meant for carrying
    nozzle:
      names: [nozzle, lance, wand]
      purpose: directs the jet
      materials: [plastic, metal]
      refer: |
        the long thin pipe
        the end that sprays
        the part you aim
      ask: |
        Where does the jet come out?
        what should never point at skin
        Aim at the moss.
        which end goes near the paving
        what sets the fan width
  roles:
    hold: [handle]
    outlet: [nozzle]
    work: [nozzle]
    sharp: []
  absent: |
    the blade
    its dust bag
    what mows the grass?
    where does laundry go

clothes hanger:
  names: [clothes hanger, coat hanger, hanger]
  uses: |
    something to keep a shirt uncreased
    the thing for my jacket
    what holds dresses in the wardrobe
    a way to air a blouse
  parts:
    body:
      names: [shoulders, arms, body]
      purpose: supports the garment
      materials: [wood, plastic, metal]
      refer: |
        the wide triangle
        the sloping sides
        the part inside the shirt
      ask: |
        What does the coat rest on?
        where do trousers drape
        Which part goes into the sleeves?
        what keeps the jacket's shape
        where are the hanger's strap notches
    handle:
      names: [hook, crook, swivel hook]
      purpose: hangs it from a rail
      materials: [metal, plastic]
      refer: |
        the curl on top
        the question mark shape
        the part it dangles from
      ask: |
        What goes over the rail?
        which bit pokes out of the collar
        Put the hanger on the door.
        what swivels round
        what carries the weight in the closet
  roles:
    hold: [body]
    hot: []
    open: []
    outlet: []
  absent: |
    the plug
    its spout
    what steams the clothes?
    where do I turn it on
