# Model-written.
chair:
  names: [chair, office chair, dining chair, armchair, folding chair]
  uses: |
    something to sit on
    a place to rest my legs
    what gets pulled up to the desk
    seating for one more guest
    furniture for one person to lean back in
  parts:
    seat:
      names: [seat, cushion, seat pan, seat pad]
      purpose: carries the sitter's weight
      materials: [wood, fabric, plastic, metal]
      refer: |
        the flat part you sit on
        the horizontal pad
        the platform at knee height
        the surface under your bottom
      ask: |
        Where do I sit?
        put the booster on the chair
        what would the cat curl up on
        I need to reach a high shelf; where would I stand?
        set my bag down on it
        where does a whoopee cushion go
    backrest:
      names: [backrest, back, seat back, back support]
      purpose: supports the sitter's back
      materials: [wood, fabric, plastic, metal]
      refer: |
        the upright panel
        the part you lean against
        the tall piece behind you
        the support for your spine
      ask: |
        Where can I hang my jacket?
        what do my shoulder blades touch
        My lumbar aches; which part of the chair matters?
        what stops me falling backwards
        which bit reclines
        what does a waiter hold to push it in for me
    leg:
      names: [legs, leg, feet, base, supports]
      purpose: holds the seat off the floor
      materials: [wood, metal, plastic]
      refer: |
        the posts underneath
        the four uprights below the seat
        the sticks it stands on
        the understructure
      ask: |
        It wobbles; what is too short?
        where do felt pads go
        what keeps the seat off the ground
        I stubbed my toe on the chair.
        what do I saw down to lower it
        what does the robot vacuum bump into
    armrest:
      chance: 0.45
      names: [armrests, arm, arms, armrest, arm supports]
      purpose: supports the forearms
      materials: [plastic, wood, fabric, metal]
      refer: |
        the rails on either side
        the elbow supports
        the two side bars above the seat
        the ledges for your forearms
      ask: |
        Where do my elbows go?
        what can grandma push on to stand up
        which bits hit the desk when I slide in
        rest my wrists at my sides
        what do people fight over at the cinema
        what hems in my hips on this chair
    wheel:
      chance: 0.3
      names: [wheels, wheel, casters, castors, rollers]
      purpose: lets the chair roll
      materials: [plastic, rubber, metal]
      refer: |
        the little rollers at the bottom
        the round things on the feet
        the bits that let it glide
        the swivelling discs on the floor
      ask: |
        What lets me scoot across the office?
        hair is tangled in them and it won't roll
        which parts spin on the carpet
        lock it so the chair can't drift
        what squeaks as I roll
        how does it move without being lifted
  roles:
    hold: [backrest]
    rest: [wheel, leg]
    sharp: []
    hot: []
    open: []
    outlet: []
  together:
    seat+backrest: |
      what does my body press on when I sit back
      which parts would be upholstered
  absent: |
    the drawer
    where do I plug it in
    the lid
    which part lights up
    the tabletop

table:
  names: [table, desk, dining table, work table, side table]
  uses: |
    somewhere to eat dinner
    a surface to work at
    what the chairs go around
    furniture to spread a jigsaw on
    a place to put my laptop down
  parts:
    tabletop:
      names: [tabletop, top, surface, desktop, worktop]
      purpose: gives a level surface for things
      materials: [wood, glass, plastic, metal]
      refer: |
        the big flat slab
        the horizontal board
        the area you work on
        the upper plane
      ask: |
        Where do the plates go?
        wipe up the crumbs
        spread the cloth on the table
        I need somewhere to write.
        what do coasters protect
        Robot, set the cup down.
    leg:
      chance: 0.85
      names: [legs, leg, feet, posts]
      purpose: holds the top off the floor
      materials: [wood, metal, plastic]
      refer: |
        the uprights at the corners
        the long poles underneath
        the four stilts
        the slim columns reaching the floor
      ask: |
        It rocks; which one needs a beer mat under it?
        what do I unscrew to get the table through the door
        tie the dog's lead round something
        I stubbed my toe on a corner upright.
        what would I shorten to lower it
        where do floor protectors go
    body:
      chance: 0.4
      names: [body, frame, carcass, apron, pedestal]
      purpose: ties the structure together under the top
      materials: [wood, metal]
      refer: |
        the boxy unit underneath
        the framework below the top
        the casing round the drawers
        the skirt under the edge
      ask: |
        What do the drawers slide into?
        where are the runners mounted
        which structure braces the desk
        what encloses the storage
        what are the legs bolted to, beneath the top
        show the side panels
    drawer:
      chance: 0.4
      names: [drawer, drawers, pull-out, tray]
      purpose: slides out to store small things
      materials: [wood, metal, plastic]
      refer: |
        the sliding box
        the compartment that pulls out
        the shallow bin under the top
        the storage on runners
      ask: |
        Where can I tuck pens out of sight?
        what slides out
        put the stationery away in the desk
        which part jams when overstuffed
        where would cutlery be kept
        push in what's sticking out towards me
    door:
      chance: 0.15
      names: [door, cupboard door, doors]
      purpose: closes the storage compartment
      materials: [wood, glass, metal]
      refer: |
        the hinged panel
        the flap that swings out
        the front of the cupboard section
        the swinging cover below
      ask: |
        What swings open?
        which part has hinges
        close the cupboard under the desk
        what hides the shelves
        something creaks when swung
        what needs room to arc outward
    handle:
      chance: 0.35
      names: [handle, handles, pull, knob, drawer pull]
      purpose: gives a grip for opening the storage
      materials: [metal, wood, plastic]
      refer: |
        the small grip on the front
        the bit you tug
        the little bar on the drawer
        the hardware for your fingers
      ask: |
        What do I pull to open the drawer?
        where do my fingers hook
        my pocket snagged on the desk's hardware
        grasp point for sliding it out
        swap the fittings on the fronts
        what do I tug to get at my pens
    wheel:
      chance: 0.12
      names: [wheels, wheel, casters, castors]
      purpose: lets the table roll
      materials: [plastic, rubber, metal]
      refer: |
        the rollers under the legs
        the small round things on the floor
        the swivelling feet
        the bits it glides on
      ask: |
        How can I move it without lifting?
        lock it so it won't roll off
        what spins when I push the table
        where are the brakes
        what trundles over the tiles
        which bits catch hair round their axles
  roles:
    rest: [wheel, leg, body]
    open: [handle, drawer+door]
    sharp: []
    hot: []
    outlet: []
    work: [tabletop]
  absent: |
    the backrest
    what do I lean my head back on
    the spout
    where's the on switch
    the armrests

cabinet:
  names: [cabinet, cupboard, dresser, chest of drawers, storage furniture, wardrobe, sideboard]
  uses: |
    somewhere to put things away
    furniture for storing dishes
    a place for folded clothes
    what hides the clutter
    the storage unit
  parts:
    body:
      names: [body, carcass, frame, case, shell]
      purpose: encloses and supports the storage
      materials: [wood, metal, plastic]
      refer: |
        the big outer box
        the sides, top and back
        the fixed structure
        the casing everything fits into
      ask: |
        What do I anchor to the wall?
        put the vase on top of the cabinet
        which part never moves
        what carries the shelves
        dust the top and sides
        what goes flat against the wall
    door:
      chance: 0.65
      names: [door, doors, cupboard door, door panel]
      purpose: swings shut to hide the contents
      materials: [wood, glass, metal]
      refer: |
        the hinged front
        the panel that swings out
        the tall flap
        the leaf covering the shelves
      ask: |
        What swings open?
        I keep banging my head on it when it's left ajar.
        which part of the cupboard hangs on hinges
        what hides the shelves
        it creaks and sags; what needs rehanging
        what needs clearance to arc outwards
    drawer:
      chance: 0.6
      names: [drawer, drawers, pull-out, sliding tray]
      purpose: slides out to hold belongings
      materials: [wood, metal, plastic]
      refer: |
        the sliding box
        the compartment on runners
        the bin that pulls towards you
        the stacked pull-out sections
      ask: |
        Where do socks go?
        what slides out of the cabinet
        which part can I take right out and tip empty
        put the cutlery away
        something's jammed on its rails
        what could a toddler pull out and climb like stairs
    handle:
      chance: 0.85
      names: [handle, handles, knob, pull, knobs]
      purpose: gives a grip for opening
      materials: [metal, wood, plastic]
      refer: |
        the small grips on the front
        the bit you tug
        the little bars that stick out
        the hardware for your fingers
      ask: |
        What do I pull on?
        where should the gripper close to open the cabinet
        loop the child lock round these
        which fittings does everyone touch
        hang a tea towel from something
        I want new hardware on the fronts.
    leg:
      chance: 0.45
      names: [legs, leg, feet, foot]
      purpose: lifts the cabinet off the floor
      materials: [wood, metal, plastic]
      refer: |
        the short posts underneath
        the stubs at the bottom corners
        the little stilts
        the pegs it stands on
      ask: |
        What leaves a gap to sweep under?
        which bits do I adjust to level it
        what makes four dents in the carpet
        what raises the dresser above a wet floor
        one is short so it rocks
        put furniture cups under them
  roles:
    open: [handle, door+drawer]
    hold: [handle, body]
    rest: [leg, body]
    sharp: []
    hot: []
    outlet: []
  together:
    door+drawer: |
      which fronts can move
      shut everything that's open
  absent: |
    the backrest
    where does the water drain
    the screen
    what do I press to start it
    the power cord

suitcase:
  names: [suitcase, luggage, travel case, trolley case, carry-on]
  uses: |
    something to pack for a trip
    what I check in at the airport
    the thing on the baggage carousel
    a way to take a week's clothes along
    what travellers drag behind them
  parts:
    body:
      names: [body, shell, case, main compartment]
      purpose: holds and protects what is packed
      materials: [plastic, fabric, metal]
      refer: |
        the big box
        the part you pack
        the zipped container
        the outer walls
      ask: |
        Where do my clothes go?
        put a travel sticker on it
        what do I sit on to get the zip shut
        which part of the suitcase gets dented in the hold
        where are the souvenirs
        what has to fit the airline's size gauge
    handle:
      names: [handle, grip, pull handle, telescopic handle, strap]
      purpose: lets it be carried or towed
      materials: [plastic, metal, fabric]
      refer: |
        the bar that extends
        the loop on top
        the part you tow it by
        the telescoping rods
      ask: |
        How do I pull it through the airport?
        where does the baggage tag loop on
        snatch it off the carousel
        what slides up to hip height
        Help me lift the suitcase into the boot.
        what do I hang on to while walking
    wheel:
      chance: 0.7
      names: [wheels, wheel, casters, spinners, rollers]
      purpose: lets it roll along
      materials: [rubber, plastic]
      refer: |
        the rollers at the bottom
        the small round things at the corners
        the bits it glides on
        the spinning feet
      ask: |
        What clatters on cobblestones?
        why don't I have to carry it
        Clean what rolled through the street before it goes on the bed.
        what spins
        one jammed and now the suitcase drags
        what lets it run away down a ramp
  roles:
    hold: [handle]
    contain: [body]
    rest: [wheel, body]
    sharp: []
    hot: []
    offer: [handle]
    give: [body]
  absent: |
    the spout
    where do I steer the engine
    the screen
    which part irons my shirts
    the blade

stool:
  names: [stool, bar stool, footstool, step stool]
  uses: |
    a backless thing to sit on
    a perch at the bar
    something to sit on at the counter
    what a drummer sits on
    a small spare seat
  parts:
    seat:
      names: [seat, top, cushion, pad]
      purpose: carries the sitter
      materials: [wood, fabric, plastic, metal]
      refer: |
        the round top
        the flat bit you perch on
        the upper platform
      ask: |
        Where do I sit?
        stand a plant on the stool
        what takes my bottom
        which part would I re-cover
    leg:
      names: [legs, leg, base, feet, column]
      purpose: holds the seat up
      materials: [wood, metal, plastic]
      refer: |
        the posts underneath
        the struts down to the floor
        the supports below
      ask: |
        What scrapes the floor?
        the stool wobbles, what's uneven
        where do I hook my heels
        what makes it tall
    lever:
      chance: 0.3
      names: [lever, height lever, adjuster, paddle]
      purpose: releases the height adjustment
      materials: [metal, plastic]
      refer: |
        the little arm under the seat
        the height control
        the stick you pull up
      ask: |
        How do I lower it?
        I'm sitting too low at the counter.
        release the gas lift
        what adjusts the stool's height
  roles:
    rest: [leg]
    operate: [lever]
    sharp: []
    hot: []
    open: []
    outlet: []
  absent: |
    the drawer
    where does it plug in
    the lid
    what do I rest my head on
    the door

cart:
  names: [cart, trolley, shopping cart, utility cart, hand truck]
  uses: |
    something to wheel heavy loads on
    what I push round the supermarket
    a way to move many boxes at once
    a rolling carrier
    the thing to save my back when hauling
  parts:
    body:
      names: [body, basket, bed, platform, frame]
      purpose: carries the load
      materials: [metal, plastic, wood]
      refer: |
        the load area
        the big cage
        the deck things ride on
      ask: |
        Where do the groceries go?
        stack the boxes on the cart
        what bears the cargo
        unload it from where
    wheel:
      names: [wheels, wheel, casters, castors, tyres]
      purpose: lets it roll
      materials: [rubber, plastic, metal]
      refer: |
        the round things underneath
        the rollers at the corners
        the parts that spin on the floor
      ask: |
        What squeaks as I push?
        the trolley keeps veering left; what's stuck
        chock it on the slope
        what could run over my toes
    handle:
      chance: 0.8
      names: [handle, push bar, handlebar, grip]
      purpose: is held to push and steer
      materials: [metal, plastic, rubber]
      refer: |
        the bar at the back
        the rail you push
        the crosspiece at hand height
      ask: |
        Where do my hands go?
        sanitise what the last shopper held
        how do I steer the cart
        what do I pull to tow it
  roles:
    hold: [handle, body]
    contain: [body]
    rest: [wheel]
    sharp: []
    hot: []
  absent: |
    the engine
    where do I fill it with fuel
    the screen
    how do I switch it on
    the spout

wheelchair:
  names: [wheelchair, manual wheelchair, transport chair, mobility chair]
  uses: |
    a way to move someone who can't walk
    a seat that a nurse pushes
    the mobility aid
    what needs a ramp instead of stairs
    transport for a patient
  parts:
    frame:
      names: [frame, chassis, body, tubing]
      purpose: joins everything and bears the load
      materials: [metal, plastic]
      refer: |
        the tubular skeleton
        the bars linking everything
        the cross-braced structure
      ask: |
        What are the axles mounted on?
        which part is welded
        where do tie-down straps hook in the van
        what makes the wheelchair rigid
    wheel:
      names: [wheels, wheel, tyres, casters, push rims]
      purpose: lets it roll
      materials: [rubber, metal, plastic]
      refer: |
        the big hoops at the sides
        the spoked circles
        the parts that roll
      ask: |
        How do I propel myself?
        what might get a puncture
        what do the brakes press on
        clean what tracked mud indoors
    seat:
      chance: 0.85
      names: [seat, cushion, seat sling]
      purpose: carries the user
      materials: [fabric, plastic]
      refer: |
        the flat part you sit on
        the horizontal pad
        the sling between the wheels
      ask: |
        Lower the patient onto what?
        where does the pressure pad go
        where do I sit in the wheelchair
        what's under the thighs
    backrest:
      chance: 0.8
      names: [backrest, back, back support]
      purpose: supports the user's back
      materials: [fabric, plastic]
      refer: |
        the upright panel
        the part to lean on
        the sheet behind the spine
      ask: |
        What do the shoulders rest against?
        put a lumbar pillow on it
        what stops the rider tipping out backwards
        which part of the wheelchair reclines
    handle:
      chance: 0.7
      names: [handles, handle, push handles, grips]
      purpose: lets a helper push
      materials: [rubber, plastic, metal]
      refer: |
        the two horns at the back
        the carer's grips
        the bits sticking out behind the shoulders
      ask: |
        Where does the nurse hold on?
        I'm pushing grandpa to the park.
        hang a bag behind the wheelchair
        how does an attendant steer
    pedal:
      chance: 0.7
      names: [footrests, footrest, footplates, pedal]
      purpose: keeps the feet off the ground
      materials: [plastic, metal]
      refer: |
        the little plates low in front
        the ledges for your shoes
        the flip-up flaps near the floor
      ask: |
        Where do the feet go?
        what do I fold up before she stands
        stop his heels dragging
        what bangs into ankles ahead of the wheelchair
  roles:
    hold: [handle, frame]
    rest: [wheel]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the lid
    where does petrol go
    the drawer
    which part shows the speed
    the propeller

globe:
  names: [globe, world globe, desk globe, terrestrial globe]
  uses: |
    a model of the Earth
    something to find countries on
    the round map
    a geography teaching aid
    what you spin to pick a holiday
  parts:
    sphere:
      names: [sphere, ball, earth, map, orb]
      purpose: shows the map of the world
      materials: [plastic, paper, wood]
      refer: |
        the big round part
        the thing that spins
        the surface with the continents
      ask: |
        Where's Australia?
        trace the equator
        give the globe a spin
        which part shows the oceans
    body:
      names: [frame, body, meridian, arm, mount]
      purpose: holds the sphere on its axis
      materials: [metal, plastic, wood]
      refer: |
        the curved bracket
        the arc from pole to pole
        the half ring round the ball
      ask: |
        What holds the Earth at a tilt?
        where are the axis pins
        what curves round the side of the globe
        what does the ball turn within
    base:
      chance: 0.8
      names: [base, stand, foot, pedestal]
      purpose: keeps it upright
      materials: [wood, plastic, metal]
      refer: |
        the disc at the bottom
        the part on the desk
        the weighted footing
      ask: |
        What stops it tipping?
        which bit touches the shelf
        put felt under the globe
        where's the ballast
  roles:
    hold: [body]
    rest: [base, body]
    work: [sphere]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the spout
    where do I type a city
    the lid
    which part tells the time
    the wheels
