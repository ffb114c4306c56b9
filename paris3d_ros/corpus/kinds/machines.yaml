# Model-written.
glasses:
  names: [glasses, eyeglasses, spectacles, sunglasses, specs, reading glasses]
  uses: |
    something to help me read small print
    what a short-sighted person wears
    eyewear
    the thing the optician prescribed
    what I need on my nose to see
  parts:
    frame:
      names: [frame, body, front, lenses, rims]
      purpose: holds the lenses before the eyes
      materials: [plastic, metal, glass]
      refer: |
        the front with the two lenses
        the part you look through
        the twin ovals and their bridge
        the piece across your face
      ask: |
        What sits on my nose?
        they've fogged up, what do I wipe
        which part corrects my sight
        don't lay the glasses down on this side or they'll scratch
        where's the bridge
        what is in front of my eyes
    leg:
      names: [arms, leg, legs, temples, arm, earpieces]
      purpose: hooks over the ears to keep them on
      materials: [plastic, metal]
      refer: |
        the two long side pieces
        the thin sticks that fold
        the bits with curved ends
        the parts along the sides of your head
      ask: |
        What goes over my ears?
        fold them up for the case
        hold the glasses without smudging the lenses
        what do people chew while thinking
        attach a neck cord
        what hooks into my shirt collar
  roles:
    hold: [leg]
    work: [frame]
    sharp: []
    hot: []
    outlet: []
    contain: []
  absent: |
    the power button
    where does the battery go
    the lid
    which part do I drink from
    the wheels

lighter:
  names: [lighter, cigarette lighter, Zippo, gas lighter]
  uses: |
    something to light a candle
    a pocket flame
    an alternative to matches
    what a smoker asks to borrow
    a way to start the campfire
  parts:
    body:
      names: [body, case, tank, reservoir]
      purpose: holds the fuel
      materials: [plastic, metal]
      refer: |
        the part in your fist
        the long lower case
        the fuel chamber
      ask: |
        Where's the butane kept?
        how much fluid is left, where do I look
        engrave initials on the lighter
        what do my fingers wrap round, away from the flame
    lid:
      chance: 0.5
      names: [lid, cap, cover, flip top]
      purpose: covers the wick and snuffs the flame
      materials: [metal, plastic]
      refer: |
        the hinged top
        the piece that flips open
        the hood over the wick
      ask: |
        What do I flip back first?
        snap it shut to kill the flame
        what makes the Zippo's clink
        what keeps the fuel from evaporating
    wheel:
      chance: 0.7
      names: [spark wheel, wheel, flint wheel, striker]
      purpose: strikes the spark
      materials: [metal]
      refer: |
        the little ridged roller
        the thing your thumb spins
        the rough disc at the top
      ask: |
        What makes the spark?
        what do I roll with my thumb
        what grinds on the flint
        which part of the lighter rotates
    button:
      chance: 0.7
      names: [button, gas button, thumb pad, igniter]
      purpose: releases the gas
      materials: [plastic, metal]
      refer: |
        the tab you hold down
        the pad under your thumb
        the small gas release
      ask: |
        What do I keep pressed so it stays lit?
        let the gas out
        the flame dies when I release what
        where do I push on the lighter
  roles:
    hold: [body]
    open: [lid]
    contain: [body]
    operate: [wheel+button]
    sharp: []
  absent: |
    the cord
    where does the ink come out
    the screen
    which part cuts
    the legs

air pump:
  names: [air pump, bike pump, tyre pump, floor pump, inflator]
  uses: |
    something to fix a soft tyre
    a way to blow up a football
    what inflates the air bed
    the cyclist's tool for pressure
    the thing you pump
  parts:
    body:
      names: [barrel, body, cylinder, tube]
      purpose: compresses the air
      materials: [metal, plastic]
      refer: |
        the long upright tube
        the chamber the piston runs in
        the main shaft
      ask: |
        Where is the air squeezed?
        what warms up as I pump
        what does the piston slide inside
        clip the pump to the bike frame by what
    handle:
      names: [handle, grip, T-handle, plunger]
      purpose: is pushed to drive the piston
      materials: [plastic, rubber, wood]
      refer: |
        the crossbar on top
        the part you push up and down
        the T-shaped end
      ask: |
        Where do my hands go?
        what do I lean my weight on
        give the pump twenty strokes
        what do I pull up to draw in air
    base:
      chance: 0.65
      names: [base, foot, foot plate, stand]
      purpose: steadies it on the ground
      materials: [metal, plastic]
      refer: |
        the flat bit at the bottom
        the plate you tread on
        the splayed feet
      ask: |
        Where do I put my foot?
        what keeps the pump upright
        stop it lifting on the upstroke
        what touches the garage floor
    cord:
      chance: 0.7
      names: [hose, cord, air line, tubing]
      purpose: carries air to the valve
      materials: [rubber, plastic]
      refer: |
        the bendy line
        the flexible length to the tyre
        the dangling pipe
      ask: |
        What do I connect to the valve?
        it hisses where it's kinked
        how does air get from the pump to the tyre
        coil it up
  roles:
    hold: [handle]
    operate: [handle]
    rest: [base]
    outlet: [cord, body]
    sharp: []
  absent: |
    the blade
    where does petrol go
    the lid
    which part do I sit on
    the lens

vise:
  names: [vise, vice, bench vise, bench vice, workshop vise]
  uses: |
    something to hold work while I saw
    the clamp bolted to the bench
    a third hand for filing
    what grips a pipe steady
    the heavy workshop gripper
  parts:
    body:
      names: [body, casting, housing, anvil]
      purpose: carries the screw and takes the load
      materials: [metal]
      refer: |
        the heavy main block
        the casting the screw runs through
        the bulk behind the jaws
      ask: |
        What does the screw thread into?
        where's the flat for light hammering
        which part of the vise has the maker's name cast in
        what guides the slide
    jaws:
      names: [jaws, jaw, jaw plates, grips]
      purpose: clamps the workpiece
      materials: [metal]
      refer: |
        the two faces that close together
        the serrated plates
        the mouth
      ask: |
        Where does the workpiece go?
        what could crush my finger
        pad them so the wood isn't marked
        which part of the vice bites
    handle:
      names: [handle, tommy bar, lever, crank]
      purpose: turns the screw
      materials: [metal]
      refer: |
        the sliding rod in front
        the bar you wind
        the thin stick with ball ends
      ask: |
        Tighten it.
        how do I release the pipe
        what gives leverage on the vise
        what do I spin to widen the gap
    base:
      chance: 0.7
      names: [base, foot, mounting plate, swivel base]
      purpose: fixes it to the bench
      materials: [metal]
      refer: |
        the plate with bolt holes
        the bottom flange
        the part on the workbench
      ask: |
        Where do the bolts go?
        what does the vise swivel on
        mount it to the table
        what touches the bench top
  roles:
    operate: [handle]
    work: [jaws]
    rest: [base, body]
    hot: []
    outlet: []
  absent: |
    the cord
    where's the battery
    the screen
    which part sprays
    the lid

microscope:
  names: [microscope, light microscope, compound microscope, lab microscope]
  uses: |
    something to see cells with
    the instrument for slides
    a way to look at bacteria
    what magnifies pond water
    the biologist's tool
  parts:
    body:
      names: [body, arm, frame, limb, stage]
      purpose: holds the optics and slide in line
      materials: [metal, plastic]
      refer: |
        the curved spine
        the main upright structure
        the frame carrying the stage
      ask: |
        What do I carry it by?
        where does the slide sit
        what links the optics to the foot
        which part of the microscope is its backbone
    base:
      chance: 0.8
      names: [base, foot, stand]
      purpose: keeps it steady
      materials: [metal, plastic]
      refer: |
        the heavy bottom
        the part on the bench
        the wide footing
      ask: |
        What does my other hand go under when carrying?
        what stops it tipping
        which part of the microscope touches the table
        where are the rubber feet
    knob:
      chance: 0.8
      names: [focus knob, knob, knobs, dial]
      purpose: adjusts the focus
      materials: [plastic, metal]
      refer: |
        the round things on the side
        the ridged wheels you twist
        the coarse and fine adjusters
      ask: |
        It's blurry; what do I turn?
        raise the stage a hair
        sharpen the microscope's image
        what do my fingertips roll while I look
    lens:
      chance: 0.8
      names: [lens, eyepiece, objective, ocular, lenses]
      purpose: magnifies the specimen
      materials: [glass, metal]
      refer: |
        the part you look through
        the small optical barrels
        the magnifying optics
      ask: |
        Where does my eye go?
        what's marked 40x
        clean it only with optical tissue
        which part of the microscope enlarges things
  roles:
    hold: [body]
    rest: [base, body]
    operate: [knob]
    work: [lens]
    sharp: []
    outlet: []
  absent: |
    the spout
    where does the paper come out
    the propeller
    which part plays sound
    the door

binoculars:
  names: [binoculars, field glasses, binos, opera glasses]
  uses: |
    something for birdwatching
    a way to see a distant ship
    what brings the stage closer
    the twin telescopes
    a lookout's optics
  parts:
    body:
      names: [barrels, body, tubes, housing]
      purpose: holds the lenses and prisms
      materials: [plastic, rubber, metal]
      refer: |
        the two joined tubes
        the part your hands wrap round
        the twin cylinders
      ask: |
        What do I look through?
        where are the prisms
        attach the strap to the binoculars
        what do I point at the bird
    knob:
      chance: 0.5
      names: [knob, dial, dioptre knob, adjuster]
      purpose: fine-tunes the optics
      materials: [plastic, metal, rubber]
      refer: |
        the small thing you twist
        the little rotary control
        the knurled stub
      ask: |
        What do I pinch and twist to fine-tune?
        one eye is weaker; correct for it
        which nub on the binoculars turns
        set the dioptre
    wheel:
      chance: 0.6
      names: [focus wheel, wheel, thumbwheel, roller]
      purpose: brings the view into focus
      materials: [plastic, rubber, metal]
      refer: |
        the ridged roller in the middle
        the drum between the barrels
        the thing your forefinger rolls
      ask: |
        The bird flew closer; what do I roll?
        refocus both sides at once
        what spins on the bridge of the binoculars
        rack from near to far
  roles:
    hold: [body]
    operate: [wheel, knob]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the power cord
    where does the film go
    the spout
    which part cuts
    the legs

drone:
  names: [drone, quadcopter, UAV, multirotor]
  uses: |
    something for aerial photos
    the remote-controlled flyer
    a way to inspect the roof from the ground
    what hovers and buzzes
    the little unmanned aircraft
  parts:
    body:
      names: [body, frame, fuselage, airframe, hull]
      purpose: carries the battery and electronics
      materials: [plastic, metal]
      refer: |
        the central hub and its arms
        the part that doesn't spin
        the main shell
      ask: |
        Where does the battery go?
        pick it up without getting cut
        put the registration number on the drone
        where is the camera mounted
    propeller:
      names: [propellers, propeller, rotors, props, blades]
      purpose: spins to make lift
      materials: [plastic]
      refer: |
        the spinning bits at the corners
        the thin twisted wings
        the whirling parts
      ask: |
        What makes it fly?
        keep your fingers away from what
        what snaps first when the drone hits a tree
        what makes the buzzing
  roles:
    hold: [body]
    sharp: [propeller]
    work: [propeller]
    rest: [body]
    outlet: []
  absent: |
    the seat
    where does the pilot climb in
    the spout
    which part do I type on
    the drawer

scooter:
  names: [scooter, kick scooter, e-scooter, push scooter]
  uses: |
    something to ride standing up
    what the kid kicks along to school
    a two-wheeler with a deck
    a quick way along the pavement
    the folding ride for commuting
  parts:
    body:
      names: [deck, body, footboard, platform, frame]
      purpose: carries the rider
      materials: [metal, plastic]
      refer: |
        the low flat board
        the plank between the wheels
        the part with grip tape
      ask: |
        Where do I stand?
        one foot pushes; where's the other
        what scrapes on kerbs
        which part of the scooter bears my weight
    wheel:
      names: [wheels, wheel, tyres, tires]
      purpose: rolls along the ground
      materials: [rubber, plastic]
      refer: |
        the round things at each end
        the parts that spin
        the discs on the road
      ask: |
        What touches the pavement?
        where are the bearings
        what wears flat from braking
        the scooter has a puncture
    handle:
      chance: 0.9
      names: [handlebar, handle, handlebars, grips, bars]
      purpose: is held to steer
      materials: [rubber, metal, plastic]
      refer: |
        the crossbar on top
        the part you steer with
        the top of the T
      ask: |
        Where do my hands go?
        fit a bell
        how do I turn the scooter left
        hang a shopping bag on it
    stem:
      chance: 0.8
      names: [stem, steering column, post, pole]
      purpose: links the handlebar to the front wheel
      materials: [metal]
      refer: |
        the tall upright tube
        the long rod in front
        the column that folds down
      ask: |
        What telescopes for a taller rider?
        what connects the bars to the fork
        which tube folds flat on the scooter
        wrap reflective tape round the upright
  roles:
    hold: [handle, stem, body]
    rest: [wheel]
    sharp: []
    outlet: []
  absent: |
    the door
    where's the seat belt
    the propeller
    which part keeps the rain off
    the lid

skateboard:
  names: [skateboard, board, longboard, cruiser]
  uses: |
    something to do an ollie on
    what teens ride at the half-pipe
    a plank on wheels
    a ride with no handlebars
    the thing for kickflips
  parts:
    body:
      names: [deck, body, plank, platform]
      purpose: carries the rider's feet
      materials: [wood, plastic]
      refer: |
        the long flat part
        the plank with upturned ends
        the surface you stand on
      ask: |
        Where do my feet go?
        apply the grip tape
        where's the artwork on the skateboard
        what snaps on a bad landing
    wheel:
      names: [wheels, wheel, rollers]
      purpose: rolls over the ground
      materials: [plastic, rubber]
      refer: |
        the four small round things
        the parts that spin underneath
        the rollers on the trucks
      ask: |
        What touches the asphalt?
        where do the bearings go
        what does a pebble jam
        what lets the skateboard roll
  roles:
    hold: [body]
    rest: [wheel]
    sharp: []
    hot: []
    open: []
    outlet: []
  absent: |
    the handlebar
    where do I sit back
    the brake lever
    which part lights the road
    the lid

toy car:
  names: [toy car, model car, toy truck, toy vehicle, diecast car]
  uses: |
    something for a child to push along the floor
    a miniature vehicle
    the toy that goes vroom
    what races down the plastic track
    a collector's scale model
  parts:
    body:
      names: [body, shell, chassis, bodywork]
      purpose: forms the vehicle's shape
      materials: [plastic, metal, wood]
      refer: |
        the painted shell
        the part with the roof and bonnet
        the main piece
      ask: |
        Where does a child hold it to push?
        add racing stripes
        what gets scratched in a crash
        where is the toy car's roof
    wheel:
      names: [wheels, wheel, tyres, tires]
      purpose: lets it roll
      materials: [plastic, rubber, wood]
      refer: |
        the four round things
        the little discs on the axles
        the bits that spin
      ask: |
        What touches the track?
        carpet fluff has stopped it rolling
        what turns when I push the car
        what does it run on
    door:
      chance: 0.3
      names: [door, doors, side door]
      purpose: opens to show the cabin
      materials: [plastic, metal]
      refer: |
        the tiny hinged side panel
        the flap by the driver's seat
        the bit that swings out
      ask: |
        How does the little driver get in?
        what opens on the side
        shut the toy car's cabin
        which panel has hinges
  roles:
    hold: [body]
    rest: [wheel]
    open: [door]
    sharp: []
    hot: []
  absent: |
    the spout
    where do I pour real petrol
    the keyboard
    which part cuts paper
    the lampshade

toolbox:
  names: [toolbox, tool box, tool chest, tool case, caddy]
  uses: |
    somewhere to keep the spanners
    what the plumber carries in
    storage for screwdrivers and pliers
    a way to take my tools to the job
    the handyman's case
  parts:
    body:
      names: [body, box, bin, tub]
      purpose: holds the tools
      materials: [metal, plastic, wood]
      refer: |
        the main compartment
        the deep lower part
        the four walls and floor
      ask: |
        Where does the hammer get stored?
        what do I rummage in
        which part of the toolbox sits on the floor
        stencil my name on the side
    lid:
      chance: 0.8
      names: [lid, cover, top]
      purpose: closes over the tools
      materials: [metal, plastic]
      refer: |
        the hinged top
        the part that lifts open
        the upper half
      ask: |
        What do I raise to see inside?
        keep the rain off my tools
        the toolbox is overfull and something won't close
        what swings back on hinges
    handle:
      names: [handle, grip, carry handle]
      purpose: lets it be carried
      materials: [plastic, metal, rubber]
      refer: |
        the loop on top
        the bar for your hand
        the carrying grip
      ask: |
        How do I lug it to the van?
        what digs into my fingers when it's heavy
        pick the toolbox up
        where do I hold it
    wheel:
      chance: 0.2
      names: [wheels, wheel, casters]
      purpose: lets it roll
      materials: [plastic, rubber]
      refer: |
        the rollers at the bottom
        the round things underneath
        the bits it trundles on
      ask: |
        It's too heavy to lift; what helps?
        lock it so it can't roll
        what spins as I tow the chest
        what runs over the shop floor
    drawer:
      chance: 0.3
      names: [drawer, drawers, tray]
      purpose: slides out to sort small tools
      materials: [metal, plastic]
      refer: |
        the shallow pull-out
        the sliding compartment
        the tray on runners
      ask: |
        What slides out?
        lay the sockets flat in their own section
        which part of the toolbox is on rails
        push in what's sticking out
    lever:
      chance: 0.6
      names: [latch, latches, clasp, catch, lever]
      purpose: locks the lid shut
      materials: [metal, plastic]
      refer: |
        the clips on the front
        the snap fasteners
        the little flaps that click down
      ask: |
        What do I undo before the lid lifts?
        stop it bursting open as I carry it
        snap the toolbox secure
        what do my thumbs flip up
  roles:
    hold: [handle]
    contain: [body]
    open: [lid, drawer]
    rest: [wheel, body]
    hot: []
  absent: |
    the spout
    where does the sound come out
    the screen
    which part heats up
    the antenna

caliper:
  names: [caliper, calipers, vernier caliper, callipers, sliding gauge]
  uses: |
    something to measure a bolt's diameter
    the machinist's measuring tool
    a way to check thickness precisely
    what's more exact than a ruler
    the gauge with sliding jaws
  parts:
    body:
      names: [beam, body, scale, bar, ruler]
      purpose: carries the scale that gives the reading
      materials: [metal, plastic]
      refer: |
        the long graduated strip
        the part with the markings
        the rail the slider runs on
      ask: |
        Where do I read the measurement?
        what lies in my palm
        where are the millimetres on the caliper
        what does the slider travel along
    jaws:
      names: [jaws, jaw, tips, measuring faces]
      purpose: closes on the thing being measured
      materials: [metal, plastic]
      refer: |
        the two pointed prongs
        the beak at the end
        the pair of faces that slide apart
      ask: |
        Where does the coin go to be measured?
        what touches the workpiece
        close them to zero it
        which part of the calipers goes round the rod
  roles:
    hold: [body]
    work: [jaws]
    sharp: [jaws]
    hot: []
    outlet: []
    contain: []
  absent: |
    the cord
    where does ink come out
    the lid
    which part drills holes
    the spout
