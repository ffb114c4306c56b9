# Model-written.
bottle:
  names: [bottle, water bottle, flask, wine bottle, shampoo bottle, pill bottle, canister]
  uses: |
    something to carry water to the gym in
    what the wine comes in
    the thing holding the ketchup
    a resealable container for liquids
    what I shake my tablets out of
    the one with the shampoo in it
  parts:
    body:
      names: [body, container, barrel, vessel, belly]
      purpose: holds the contents
      materials: [plastic, glass, metal]
      refer: |
        the part that holds the liquid
        the wide main section
        the big cylinder
        the bit the label is stuck to
        the portion your hand wraps around
        the fat lower part
        the piece that stands on the shelf
        the hollow bulk
        the section below the shoulder
        the part you squeeze
      ask: |
        Where is the water stored?
        I want to read the ingredients
        what do I squeeze to get the ketchup out
        Where's the label on this bottle?
        check how much is left
        which part slides into a bike's cage
        what do I hold still while my other hand unscrews it
        where would I find the barcode
        Crush it for recycling. What gets flattened?
        what stands on the table
        which bit bulges if it freezes full
        I need the dosage instructions, where are they printed
        where should a wide power grasp go
        put a sticker with my name on the side
        what sits in the ice bucket
        not the top, the bit with the drink in it
        where does the sediment settle
        what holds the 500 ml
    lid:
      chance: 0.85
      names: [cap, lid, top, bottle cap, screw top, stopper, closure]
      purpose: seals the opening so that nothing leaks
      materials: [plastic, metal, wood]
      refer: |
        the part you unscrew
        the small piece that seals it
        the ridged thing on top
        the bit that twists off
        the little cover over the mouth
        the piece that stops leaks
        the threaded closure
        the thing you remove before drinking
        the short cylinder crowning it
        the part that keeps the fizz in
      ask: |
        What do I twist to open it?
        make sure it won't leak in my bag
        which piece keeps the soda from going flat
        I'm thirsty, what has to come off first
        Where does the bottle opener go?
        what's the childproof bit
        push down and turn what
        tighten it up again
        which small piece could a baby choke on once it's off
        What clicks when the seal breaks?
        apply counter-clockwise torque to the right part
        what keeps dirt out of the bottle
        It's on so tight that I need a rubber pad for it.
        what gets lost after you open it
        close it before shaking
        what's stopping the liquid from coming out when it's upside down
        which bit doubles as a measure for the detergent
    neck:
      chance: 0.45
      names: [neck, bottleneck, throat]
      purpose: narrows the flow for pouring
      materials: [glass, plastic, metal]
      refer: |
        the long narrow section
        the slim tube above the shoulder
        the thin stretch near the top
        the part where it narrows
        the slender passage leading to the mouth
        the tapering upper length
        the skinny bit between the opening and the belly
      ask: |
        Which narrow bit slows the pour?
        where does the bottle get thin
        hang a gift tag round the slim part
        what long passage does the wine run through on its way out
        traffic jams are named after this bit
        Where's the foil wrapped on champagne, below the cork?
        which stretch is thin enough to circle with finger and thumb
        my brush won't get past the tight section
        what rises from the shoulders
        which slender part sticks out of the ice bucket
        where would a lime wedge get stuck
    handle:
      chance: 0.15
      names: [handle, grip, carrying handle, loop]
      purpose: lets a heavy bottle be carried and tipped with one hand
      materials: [plastic, glass, metal]
      refer: |
        the loop on the side
        the moulded arch for your fingers
        the part you hook your hand through
        the carrying loop
        the bar with a gap behind it
        the ear by the shoulder
      ask: |
        What do I put my fingers through?
        it's too wide for my hand, is there a loop to carry it by
        hang the bottle from a hook
        which arch is moulded in for lifting
        Where can I thread a rope through?
        hook one finger in so I can carry the shopping as well
        what's the hole in the side for gripping
        find the built-in carrying aid
  roles: {hold: [handle, body], sharp: [], open: [lid], contain: [body], outlet: [lid, neck, body], rest: [body]}
  together:
    body+neck: |
      what's left once the cap is thrown away?
  absent: |
    the trigger
    where's the blade
    its power cord
    the wheels
    the ring pull
    the screen
    the stem
    what do I pull to spray a mist
    how do I switch it on
    where do the batteries go
    which part cuts
    the dial that sets the temperature
jar:
  names: [jar, jam jar, mason jar, pot, preserving jar]
  uses: |
    what the jam comes in
    something to keep pickles in
    a wide-mouthed container for honey
    the thing with the peanut butter
    somewhere airtight for spices
  parts:
    body:
      names: [body, container, vessel, wall]
      purpose: holds the contents
      materials: [glass, plastic, ceramic]
      refer: |
        the part that holds the jam
        the squat wide cylinder
        the bit with the label
        the lower section
        the piece you dip a spoon into
        the main container
        the portion you hold still when opening
        the hollow part
        the section that stands on the shelf
      ask: |
        Where are the pickles?
        scrape out the last of the peanut butter
        what do I steady while twisting the top off
        soak the label off
        Which part of the jar do I fill with chutney?
        how much honey is left, where do I look
        what sits on the pantry shelf
        I'm saving coins in it. Where do they pile up?
        read me the nutrition facts
        which piece could I reuse as a drinking glass
        wrap the gripper around the middle
        where does the brine sit
        stand a tea light inside
    lid:
      names: [lid, cap, top, cover, screw top]
      purpose: seals the jar and keeps the contents fresh
      materials: [metal, plastic, wood]
      refer: |
        the part that twists off
        the flat disc on top
        the piece that seals it
        the wide threaded cover
        the bit that pops when first opened
        the thing that's always on too tight
        the round closure
        the shallow piece over the mouth
        the part that keeps air out
      ask: |
        What do I unscrew to get at the olives?
        it's stuck, what should I run under hot water
        which bit pops when the vacuum breaks
        Seal the jar before it goes in the fridge.
        what keeps ants out of the honey
        where do I punch air holes for my caterpillar
        lefty loosey on what
        where does the rubber opener grip
        what keeps the contents from spoiling
        I can't get a spoon in yet; what's blocking it?
        tap it with a knife to loosen it
        which piece comes away in my hand
        what has the safety button in its middle
  roles: {hold: [body], sharp: [], hot: [], open: [lid], contain: [body], rest: [body]}
  absent: |
    the handle
    its spout
    where's the nozzle
    the ring pull
    the stem
    the trigger
    what do I pump
    the loop for my fingers
    which part sprays
    where does it plug in
    the long narrow tube to pour through
can:
  names: [can, tin, soda can, tin can, drink can, food tin]
  uses: |
    what the baked beans come in
    a cold cola
    the thing with tuna sealed inside
    a single serving of beer
    long-life soup from the pantry
  parts:
    body:
      names: [body, container, cylinder, wall, shell]
      purpose: keeps the food or drink sealed in
      materials: [metal]
      refer: |
        the part that holds the contents
        the sealed drum
        the bit with the label round it
        the piece your hand wraps around
        the main shell
        the printed surface
        the thing that gets crushed for recycling
      ask: |
        Where do I grab it?
        what holds the soda
        where are the ingredients listed
        Which part of the tin got dented?
        slip it into a koozie
        what feels cold straight from the fridge
        stomp it flat
        where's the soup kept
        what stacks on the supermarket shelf
        find the barcode on this can
        what goes in the recycling bin
  roles: {hold: [body], contain: [body], rest: [body]}
  absent: |
    the handle
    the screw cap
    where's the nozzle
    its long neck
    the cork
    the trigger
    the straw
    the stem
    what do I unscrew
    which part do I press to spray
    the loop on the side to carry it by
    what do I screw back on to save the rest
    where does the cable go
    what do I pump
spray bottle:
  names: [spray bottle, sprayer, trigger spray, mister, spritzer, squirt bottle]
  uses: |
    something to mist the ferns with
    what I clean windows with
    the thing for squirting disinfectant on the counter
    something to dampen shirts before ironing
    what a barber wets hair with
  parts:
    body:
      names: [body, bottle, reservoir, tank, container]
      purpose: holds the liquid to be sprayed
      materials: [plastic, glass, metal]
      refer: |
        the part that holds the cleaner
        the big lower container
        the bit with the label
        the tank underneath
        the section you refill
        the piece that stands on the counter
        the widest part
      ask: |
        Where does the cleaning fluid sit?
        is it nearly empty, where do I look
        dilute the vinegar in here
        where are the hazard warnings printed
        Which part of the sprayer do I refill?
        what does the dip tube hang down into
        what rests on the shelf
        I want to write "bleach" on the side
        what sloshes when I shake it
        which piece holds half a litre
    head:
      names: [head, spray head, sprayer head, pump housing, top, cap]
      purpose: houses the pump and closes the bottle
      materials: [plastic]
      refer: |
        the housing on top
        the part that screws onto the bottle
        the casing around the pump
        the piece the trigger hangs from
        the block between nozzle and bottle
        the unit you take off to refill
      ask: |
        What do I unscrew to refill it?
        where's the pump mechanism hidden
        which piece could I move over to another bottle
        It's leaking at the collar; what needs tightening?
        what is the trigger hinged to
        what sits above the web of my thumb
        open the spray bottle
        what does the dip tube hang from
        which casing holds the spring and piston
    trigger:
      names: [trigger, lever, squeeze lever, finger lever]
      purpose: works the pump when the fingers pull it
      materials: [plastic]
      refer: |
        the part you squeeze
        the lever under the nose
        the curved finger piece
        the bit that springs back
        the thing you pull to squirt
        the tongue hanging down in front
        the moving part that pumps
      ask: |
        What do I pull to make it spray?
        where does my index finger go
        give the mirror two squirts, using what
        My hand aches from pumping which bit?
        prime it a few times
        what springs back after each spritz
        how do I fire this thing
        Actuate the sprayer.
        what should I avoid pressing while I carry it
        not where the mist exits, what makes it happen
    nozzle:
      names: [nozzle, tip, spray tip, jet, outlet]
      purpose: turns the liquid into a mist or a jet
      materials: [plastic, metal]
      refer: |
        the part the mist comes out of
        the little tip at the front
        the bit with the pinhole
        the nose
        the small piece you twist for jet or mist
        the end you aim
        the frontmost stub
      ask: |
        Where does the spray come out?
        what must never point at my eyes
        switch from stream to fine mist
        It's clogged, where do I poke the pin?
        aim it at the stain
        what do I turn to the OFF position
        which bit of the bottle should face the window
        where do the drips form after spraying
        what atomises the liquid
        adjust how wide it sprays
  roles: {hold: [body], work: [nozzle], sharp: [], hot: [], open: [head], contain: [body], outlet: [nozzle], operate: [trigger], rest: [body]}
  together:
    head+trigger+nozzle: |
      the whole spraying assembly
      everything that comes off when I unscrew the top
  absent: |
    the battery
    where's the blade
    its bristles
    the power cord
    the cork
    the wheel
    which part scrubs
    what wipes the glass dry
    where do I charge it
    what heats the water
spray can:
  names: [spray can, aerosol, aerosol can, spray paint, deodorant spray, air freshener]
  uses: |
    what graffiti is painted with
    the pressurised thing for hairspray
    something to freshen a smelly room
    what I shake before painting the bike
    something to spray at a wasp
  parts:
    body:
      names: [body, canister, can, cylinder, container]
      purpose: holds the contents under pressure
      materials: [metal]
      refer: |
        the pressurised cylinder
        the part that holds the paint
        the tall printed tube
        the bit your palm wraps around
        the section with the rattling ball
        the main tank
      ask: |
        What do I hold while I shake it?
        where's the flammable warning
        which part must never be punctured
        where is the propellant stored
        What goes cold in my hand after a long burst?
        read the directions on the aerosol
        what stands on the shelf
        where's that ball rattling
        what could burst in a hot car
    lid:
      chance: 0.5
      names: [cap, lid, cover, top, overcap]
      purpose: stops it from being sprayed by accident
      materials: [plastic]
      refer: |
        the protective cover
        the piece you pull off first
        the upturned cup on top
        the part that shields the button
        the snap-on dome
        the guard against accidental spraying
      ask: |
        What do I pull off before spraying?
        what stops it going off in my gym bag
        which removable piece shows the paint's shade
        put the guard back on when you're done
        What's hiding the button?
        uncover the spray can
        what protects the valve in storage
        which piece snaps on over the top
    nozzle:
      chance: 0.55
      names: [nozzle, button, actuator, spray tip, valve, spray head]
      purpose: releases the spray when it is pressed
      materials: [plastic]
      refer: |
        the little button on top
        the bit you press down
        the piece with the pinhole
        the tiny stub the mist comes from
        the part under your fingertip
        the small push valve
      ask: |
        What do I press to spray?
        where does the paint come out
        dried gunk has blocked the tiny hole
        Which bit do I check is facing away from me?
        where does my index finger push on the can
        where does the thin straw plug in
        give it a short burst
        what makes the hiss
        what do I swap for a fatter line
  roles: {hold: [body], work: [nozzle], sharp: [], open: [lid], contain: [body], outlet: [nozzle, lid], operate: [nozzle], rest: [body]}
  absent: |
    the handle
    its ring pull
    the bristles
    where's the cord
    the pouring spout
    the blade
    what do I unscrew to refill it
    where do batteries go
    the loop to carry it by
    which part brushes the paint on
soap dispenser:
  names: [soap dispenser, pump bottle, dispenser, hand soap, lotion pump, sanitiser bottle]
  uses: |
    something to wash my hands with
    what gives a squirt of lotion
    the pump next to the basin
    where I get hand sanitizer
    the thing that doles out liquid soap
  parts:
    body:
      names: [body, bottle, reservoir, container, tank]
      purpose: holds the soap
      materials: [plastic, ceramic, glass, metal]
      refer: |
        the part that holds the soap
        the big container below
        the bit standing by the sink
        the section you refill
        the labelled portion
        the wide lower vessel
      ask: |
        Where is the soap stored?
        is it running low, where do I check
        empty the refill pouch into what
        which part sits on the basin
        Move the dispenser without squirting any.
        where does it say what scent this is
        what do I steady so that it doesn't slide
        what does the inner tube dip into
        add a little water to stretch the last of it
    lid:
      names: [collar, cap, lid, screw cap, ring]
      purpose: fastens the pump to the bottle
      materials: [plastic, metal]
      refer: |
        the threaded ring under the pump
        the part you unscrew to refill
        the band around the opening
        the piece that holds the pump on
        the short sleeve between pump and bottle
        the closure the plunger passes through
      ask: |
        What do I unscrew to top it up?
        the pump is wobbling, what should be tightened
        which ring seals the bottle
        open the dispenser for a refill
        What fastens the pump in place?
        soap is oozing from the threads of what
        what does the plunger slide down through
        not the bit I push, the bit I twist off
    nozzle:
      names: [pump, nozzle, pump head, spout, plunger, head]
      purpose: delivers a dose of soap when it is pressed
      materials: [plastic, metal]
      refer: |
        the part you push down
        the beak on top
        the bit the soap comes out of
        the springy piece
        the topmost L-shaped thing
        the little arm over your palm
        the plunging top
      ask: |
        What do I press to get soap?
        where does the lotion come out
        what do I hold my palm under
        My hands are filthy, so what can I nudge with my wrist?
        dried soap has crusted over the hole
        which bit bobs back up
        one squirt of sanitiser, please
        what does everyone touch with germy fingers on the dispenser
        swivel it so it points over the sink
        what drips after use
  roles: {hold: [body], work: [nozzle], sharp: [], hot: [], open: [lid], contain: [body], outlet: [nozzle], operate: [nozzle], rest: [body]}
  together:
    lid+nozzle: |
      everything that lifts away when I refill it
  absent: |
    the handle
    the bristles
    where's the blade
    its power cord
    the screen
    what dries my hands
    which part scrubs my nails
    how do I make the water hotter
    the loop to carry it by
    what does it roll on
oil can:
  names: [oil can, oiler, pump oiler, oilcan, lubricator]
  uses: |
    something to fix a squeaky hinge
    what I lubricate the bike chain with
    the thing for dripping oil into machinery
    what the Tin Man needs
    a mechanic's tool for reaching dry bearings
  parts:
    body:
      names: [body, reservoir, tank, container]
      purpose: holds the oil
      materials: [metal, plastic]
      refer: |
        the part that holds the oil
        the squat tank
        the wide bottom section
        the bit that stands on the bench
        the main container
      ask: |
        Where's the lubricant stored?
        what do I top up when it runs dry
        which part leaves a greasy ring on the workbench
        what sloshes when I shake the oil can
        label it with the grade of oil
        What sets how much it can carry?
        where does sludge settle
    lid:
      names: [lid, cap, top, cover]
      purpose: closes the reservoir
      materials: [metal, plastic]
      refer: |
        the piece you unscrew to refill
        the threaded cover on the tank
        the closure over the filling hole
        the disc that seals the reservoir
        the bit that keeps grit out
      ask: |
        What comes off for refilling?
        what keeps swarf out of the oil
        tighten it so that it won't spill if knocked over
        open up the oiler
        Which piece seals the tank?
        where's the gasket that closes the filler
        I want to look inside, what do I twist
    handle:
      names: [handle, grip, loop, handgrip]
      purpose: gives the hand a clean place to hold it
      materials: [metal, plastic]
      refer: |
        the part you hold
        the curved strap at the back
        the loop for your fingers
        the fixed grip on the side
        the bit you carry it by
      ask: |
        Where do I hold it without getting greasy?
        hang the oil can on the pegboard
        what do my fingers wrap round while I aim
        carry it over to the lathe
        Which part stays still in my fist?
        where should the robot grasp it
        what do I tilt it with
    spout:
      names: [spout, nozzle, tube, tip, neck]
      purpose: delivers oil to a precise spot
      materials: [metal, plastic]
      refer: |
        the long thin tube
        the part the oil drips from
        the pointed end
        the slender pipe that reaches into machinery
        the needle-like beak
      ask: |
        Where does the oil come out?
        what do I touch to the squeaky hinge
        which bit reaches into tight gaps
        aim it at the chain
        Wipe the drip off the end.
        nothing flows, which narrow bit is blocked
        what lets the oiler place a single drop
    trigger:
      chance: 0.7
      names: [trigger, lever, pump lever, thumb lever]
      purpose: pumps out oil when it is squeezed
      materials: [metal, plastic]
      refer: |
        the small lever you squeeze
        the springy finger tab
        the moving piece by the handle
        the bit that works the pump
        the thing you press for a squirt
      ask: |
        Which lever pumps the oil?
        what springs back after each squirt
        where does my finger pull
        what moving part do I work to prime it
        Two clicks should do; what do I click?
        actuate the pump on this oil can
  roles: {hold: [handle], give: [body], offer: [handle], work: [spout], hot: [], open: [lid], contain: [body], outlet: [spout], operate: [trigger], rest: [body]}
  absent: |
    the battery
    its blade
    the ring pull
    where's the wheel
    the pressure gauge
    what do I plug in
    which part tightens bolts
    where do I light it
    what brushes the chain clean
    how do I switch the motor on
tube:
  names: [tube, toothpaste, squeeze tube, tube of glue, tube of cream]
  uses: |
    what I squeeze onto my toothbrush
    the thing with ointment in it
    something to squeeze glue from
    what hand cream comes in
    the squeezable pack of paste
  parts:
    body:
      names: [body, barrel, sleeve, container]
      purpose: holds the paste and pushes it out when squeezed
      materials: [plastic, metal]
      refer: |
        the part you squeeze
        the long soft section
        the bit full of paste
        the piece that tapers to a flat seam
        the printed length
        the squashy portion
        the part that gets rolled up
      ask: |
        Where do I squeeze?
        roll it up to get the last bit out
        where's the toothpaste kept
        Which part of the tube lists the ingredients?
        what gets flatter as it's used up
        I'll snip it open to scrape out the rest; what do I cut?
        where's the expiry date stamped on the crimp
        what do I hold while twisting the top off
        apply gentle pressure to dispense
        what crinkles
    lid:
      names: [cap, lid, top, screw cap, flip top]
      purpose: seals the tube so that the paste does not dry out
      materials: [plastic]
      refer: |
        the small hard piece on the end
        the part you twist off
        the bit that stops it drying out
        the ridged little cylinder
        the closure opposite the flat seam
        the thing covering the opening
        the piece people forget to put back
      ask: |
        What do I take off before squeezing?
        what keeps the glue from drying out
        My flatmate never puts it back on.
        which bit could roll down the plughole
        close the tube
        what stops cream oozing into my wash bag
        flip or unscrew what to open it
        which rigid end gets crusty with paste
        what has the spike for piercing the foil
        seal it up for travel
  roles: {hold: [body], sharp: [], hot: [], open: [lid], contain: [body], outlet: [lid], operate: [body]}
  absent: |
    the handle
    the bristles
    where's the trigger
    its plunger
    the battery
    the blade
    which part scrubs my teeth
    what do I press to spray
    the loop for a finger
    where does it charge
