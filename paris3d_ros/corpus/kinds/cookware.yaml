# Model-written.
pan:
  names: [pan, frying pan, skillet, saucepan, wok, frypan]
  uses: |
    something to fry an egg in
    what I'd sear a steak with
    the thing for flipping pancakes
    cookware for a stir-fry
    something to warm sauce on the hob
  parts:
    body:
      names: [body, cooking surface, bowl, basin, dish]
      purpose: holds the food and passes the heat to it
      materials: [metal, ceramic]
      refer: |
        the part the food cooks in
        the wide shallow dish
        the bit that sits on the burner
        the round end
        the non-stick area
        the section that gets oiled
        the piece over the flame
        the flat circle with raised sides
        the hollow where things sizzle
        the heavy end that heats up
      ask: |
        Where do I crack the egg?
        melt a knob of butter
        which part goes on the hob
        What shouldn't I scrape with a metal fork?
        the bacon goes where
        I burnt the onions and now have to scour something
        where does the oil spit from
        What part of this skillet needs seasoning?
        pour in the pancake batter
        which bit does the induction ring heat
        where should the spatula slide
        Keep the gripper away from whatever touches the flame. Mark it.
        what gets sooty underneath
        where's the Teflon coating
        deglaze with a splash of wine
        not where I hold it, where the cooking happens
        where does the sauce simmer
    handle:
      names: [handle, grip, arm, panhandle, handgrip]
      purpose: keeps the hand away from the heat while moving the pan
      materials: [plastic, metal, wood, rubber]
      refer: |
        the long stick on the side
        the part you hold while frying
        the arm jutting out
        the bit with the hanging hole
        the insulated end
        the piece that stays away from the flame
        the bar you shake it by
        the long narrow extension
        the thing riveted to the side
        the end nearest the cook
      ask: |
        How do I take it off the heat without burning myself?
        what do I hold to flip a pancake
        There's a toddler around; what should be turned away from the stove's edge?
        hang the pan on the rail
        where does my hand go when I toss vegetables
        which piece sticks out and makes it awkward to store
        steady it while I stir
        What do I grab to tip the omelette onto a plate?
        the screw's loose and something wobbles when I lift it
        pick a grasp point far from the hot oil
        where would a silicone sleeve slide on
        carry the skillet to the sink by what
        what gives me leverage to swirl the butter around
        I keep bumping into it as I walk past the cooker
        which end points at the chef
        shake it so the mushrooms don't stick
    lid:
      chance: 0.25
      names: [lid, cover, top, dome]
      purpose: traps heat and steam and stops splatter
      materials: [glass, metal]
      refer: |
        the round piece covering the food
        the part that traps the steam
        the removable dome
        the disc resting on the rim
        the splatter shield on top
        the thing you take off to stir
      ask: |
        What keeps the steam in?
        the recipe says cover and simmer, with what
        what stops grease spattering the stove
        I can't see the food; what has to come off?
        where does condensation drip back from
        smother a flare-up with this piece
        which part closes the pan
        what do I leave ajar so that it won't boil over
        what rattles on top when it boils
    knob:
      chance: 0.25
      within: lid
      names: [knob, lid knob, lid handle, lid grip]
      purpose: lets the lid be lifted without touching its hot surface
      materials: [plastic, metal, wood]
      refer: |
        the little grip on the lid
        the bump in the centre of the cover
        the small piece you lift the lid by
        the mushroom shape on top
        the nub at the very top
        the cool spot on the lid
      ask: |
        Where do I pinch to lift the lid?
        the cover is scorching, what do I take it off by
        what's screwed into the middle of the lid
        I want a peek at the rice. Where do my fingertips go?
        grasp point for uncovering the pan
        what sticks up from the cover
        what do I hold while setting the lid back on
        which small bit keeps my fingers off the steamy glass
  roles: {hold: [handle], give: [body], offer: [handle], work: [body], sharp: [], hot: [body], open: [lid], contain: [body], rest: [body]}
  absent: |
    the power cord
    where's the blade
    its nozzle
    the timer
    the legs
    the trigger
    what do I press to turn it on
    where can I read the temperature
    which part whistles
    what chops the onions
    where do the batteries go
pot:
  names: [pot, cooking pot, kitchen pot, stock pot, casserole, dutch oven, sugar bowl]
  uses: |
    something to boil pasta in
    what I'd make a big stew in
    cookware for a batch of soup
    the deep thing for simmering stock
    somewhere to cook potatoes for six
  parts:
    body:
      names: [body, vessel, basin, belly, container]
      purpose: holds the food and any liquid with it
      materials: [metal, ceramic, glass]
      refer: |
        the part that holds the stew
        the deep wide cylinder
        the bit sitting on the burner
        the main container
        the section you fill with water
        the big hollow
        the tall-sided drum
        the piece the ladle dips into
        the heavy-bottomed portion
      ask: |
        Where do the potatoes go?
        fill it with water for spaghetti
        which part touches the stove
        The chili caught on the bottom. What needs soaking?
        where do I stir
        what holds five quarts
        add a pinch of salt
        where is the broth bubbling
        Which part of the pot does the flame lick?
        what goes on the trivet
        dip the ladle in
        where are the contents kept
        I've chopped the carrots, show me where to tip them
        what would leak if it rusted through
    handle:
      chance: 0.85
      names: [handles, handle, side handles, ears, grips, lugs]
      purpose: gives the hands a place to lift it away from the heat
      materials: [metal, plastic, ceramic]
      refer: |
        the loops on either side
        the two ears
        the bits sticking out to lift it by
        the pair of side grips
        the brackets riveted to the wall
        the parts made for oven mitts
        the small arches left and right
        the projections used for carrying
      ask: |
        What sticks out so I can carry it while the sides are scalding?
        which loops do my oven gloves grab
        I need to drain the pasta without touching the hot wall
        hang the pot from a hook by what
        what's riveted on for lifting
        Two hands, one on each side: what do they close around?
        where do my fingers hook through to haul it off the stove
        find the purpose-made carrying points
        what makes it wider than the cupboard shelf, left and right
        which side pieces stay cooler than the rest
        wrap a tea towel round the bits meant for lifting
    lid:
      chance: 0.65
      names: [lid, cover, top, dome]
      purpose: covers the contents and keeps in heat and steam
      materials: [metal, glass, ceramic]
      refer: |
        the piece that covers it
        the round thing resting on the rim
        the part that holds the steam in
        the removable disc
        the shallow dome on top
        the bit you take off to stir
        the closure with the vent hole
        the upper piece that lifts away
      ask: |
        What do I put on so that the water boils faster?
        remove whatever's hiding the soup
        what keeps dinner warm until everyone's home
        which piece clatters when it's boiling over
        The recipe says simmer uncovered. What do I set aside?
        where does the steam condense
        close the pot
        what holds the peas back while I drain them
        keep the flies off the leftovers
        what has to stay on while rice steams
        which bit do I tilt to leave a gap
        what stops the popcorn flying out
    knob:
      chance: 0.6
      within: lid
      names: [knob, lid knob, lid handle, lid grip, finial]
      purpose: gives the fingers a place to lift the lid
      materials: [plastic, metal, ceramic, wood]
      refer: |
        the small grip in the middle of the lid
        the bump on the very top
        the bit you raise the cover by
        the button-shaped piece on the dome
        the topmost nub
        the little thing screwed onto the lid
      ask: |
        What do I hold to lift the lid?
        the cover's too hot to touch, so where do I pinch
        grasp target for uncovering the pot
        which little piece pokes up from the centre
        Where do my fingertips go when I check on the stew?
        what stops the lid lying flat when it's upside down
        I need to put the cover back; what do I carry it by?
        tighten the wobbly thing on the lid
  roles: {hold: [handle, body], give: [body], offer: [handle, body], work: [body], sharp: [], open: [lid], contain: [body], rest: [body]}
  absent: |
    the spout
    its plug
    where's the display
    the blade
    the pedal
    find the nozzle
    what do I press to start cooking
    how do I set the timer
    which part stirs by itself
    what does it roll on
    the long tube it pours through
pot lid:
  names: [pot lid, lid, pan lid, saucepan lid, pot cover]
  uses: |
    something to cover the saucepan with
    what keeps steam in while rice cooks
    the thing that stops the frying from splattering
    what goes on top of the casserole
    something to make water boil sooner
  parts:
    lid:
      names: [cover, lid, dome, disc, plate]
      purpose: covers a pot and traps its heat and steam
      materials: [glass, metal, ceramic]
      refer: |
        the wide round part
        the shallow dome
        the bit that covers the pot
        the surface that fogs up
        the big flat circle
        the piece with the steam vent
        the part that rests on the pan's rim
      ask: |
        What actually traps the steam?
        where do droplets form
        which part has to match my saucepan's diameter
        what do I look through to check the food
        Sauce splashed on the underside. What do I wipe?
        what gets too hot to touch
        where's the little vent hole
        what seals against the pot
        not the grip, the broad bit
        what shields me from spitting fat
    knob:
      names: [knob, handle, grip, loop, finial]
      purpose: lets it be lifted without burning the fingers
      materials: [plastic, metal, wood, ceramic]
      refer: |
        the bump in the middle
        the part you lift it by
        the small piece on top
        the bit that stays cool
        the raised centre
        the thing held on by a screw
        the nub for your fingers
      ask: |
        Where do I pick this up?
        lift it off a boiling pot safely
        what do my fingertips pinch
        which bit of the lid won't burn me
        What sticks up and stops them stacking?
        best grasp for uncovering the soup
        something's come loose in the centre and spins
        what do I hold while I shake off the condensation
        keep my hand clear of the steam
        where does the pot holder go
  roles: {hold: [knob], give: [lid], offer: [knob], work: [lid], sharp: [], hot: [lid], rest: [lid]}
  absent: |
    the spout
    the power cord
    where's the blade
    its legs
    the trigger
    the hinge
    what switches it on
    which part shows the time
    where do I put batteries
    what sprays the oil
kettle:
  names: [kettle, tea kettle, electric kettle, water boiler, hot water jug]
  uses: |
    something to boil water in
    what I put on when I fancy a cuppa
    the thing that heats water for instant noodles
    what I fill a hot-water bottle from
    the one that whistles or clicks when it boils
  parts:
    body:
      names: [body, tank, vessel, reservoir, chamber, jug]
      purpose: holds the water while it heats
      materials: [metal, plastic, glass]
      refer: |
        the part that holds the water
        the big rounded tank
        the main chamber
        the section where the boiling happens
        the bulky middle
        the wall with the level marks
        the large shell that gets hot
        the belly
      ask: |
        Where does the water sit while it heats?
        where does limescale build up
        which big surface would burn my palm
        How can I tell how full the kettle is?
        the descaler has to soak in which part
        what holds 1.7 litres
        polish the sides
        where's the max line
        Where is all that bubbling going on?
        what shouldn't be overfilled
        I dented the side when I dropped it
        what has to be emptied before I pack it away
    handle:
      names: [handle, grip, bail, handgrip, carrying handle]
      purpose: lets it be lifted and tilted without touching hot surfaces
      materials: [plastic, metal, wood, rubber]
      refer: |
        the part you lift it by
        the big insulated loop
        the arch for your hand
        the bit that stays cool
        the curved bar
        the piece you hold while pouring
        the hoop your fingers pass through
        the thing you tilt it with
      ask: |
        It's just boiled. Where can I safely grab it?
        carry it to the tap
        what do I hold while I pour
        which part is insulated for my hand
        Pick up the kettle without scalding yourself.
        where do my fingers curl
        Gran has a weak wrist; what does she take the weight with?
        choose a grasp for tipping out hot water
        what do I keep hold of while it's filling
        lift it off the stove
        what should point toward me and not the steam
        where's it meant to be held
    spout:
      names: [spout, pourer, beak, lip, gooseneck, nozzle]
      purpose: directs the hot water into a stream
      materials: [metal, plastic]
      refer: |
        the part the water comes out of
        the beak at the front
        the pouring end
        the bit that steam shoots from
        the tube sticking out of the side
        the narrow outlet
        the snout
        the projection you aim at a cup
      ask: |
        Where does the hot water come out?
        line it up with my mug
        what should face the wall so the steam doesn't get anyone
        where does the whistle come from
        which bit of the kettle dribbles after pouring
        what do I aim over the coffee grounds
        The stream has gone crooked, where's the scale blocking it?
        what goes to the mouth of the hot-water bottle
        show the exit for the liquid
        where's the little mesh that catches flakes as I pour
        what guides the flow
        Which end tips down toward the teapot?
    lid:
      names: [lid, cover, top, cap, flap]
      purpose: closes the filling opening and keeps the steam in
      materials: [plastic, metal]
      refer: |
        the piece you open to fill it
        the round hatch on top
        the part that keeps the steam in
        the disc over the big opening
        the bit that flips up or lifts off
        the closure
      ask: |
        What do I open to fill it up?
        shut it before boiling
        I want to look inside for limescale; what's in the way?
        which piece covers the filling hole
        what could fall open while I pour
        what stops boiling water splashing out of the top
        open the kettle
        what has to be closed for it to cut out properly
        What comes off so I can add vinegar?
        what keeps dust out of the water
    knob:
      chance: 0.55
      within: lid
      names: [knob, lid knob, lid grip, finial]
      purpose: gives the fingers a place to lift the lid
      materials: [plastic, metal, wood]
      refer: |
        the little bump on the lid
        the nub you pull the lid up by
        the small ball in the centre of the cover
        the tiny grip on top
        the peg standing on the lid
      ask: |
        What small thing do I pinch to pull the lid off?
        which bit sticks up from the cover
        the lid is hot, is there a cool nub to lift it by
        fingertip grip for uncovering the kettle
        what's screwed to the middle of the lid
        find the button-shaped pull on the top
    base:
      chance: 0.45
      names: [base, power base, dock, stand, cradle]
      purpose: supplies power to the kettle standing on it
      materials: [plastic, metal]
      refer: |
        the disc it docks on
        the part left behind when you lift it
        the powered platform underneath
        the flat stand with the connector
        the piece the mains lead goes into
        the pad it swivels on
      ask: |
        What stays on the counter when I lift the kettle?
        where do I dock it after pouring
        which part feeds it electricity
        what does the flex wind up under
        Which separate piece must never go in the sink?
        put it back on its power plate
        where are the contacts it sits on
        what platform does it rotate on
    switch:
      chance: 0.45
      names: [switch, power switch, button, "on/off switch", toggle, lever]
      purpose: starts and stops the heating
      materials: [plastic]
      refer: |
        the thing you flick to boil
        the little tab that clicks off
        the power control
        the small rocker that lights up
        the bit you push down to start it
        the part that pops up when it's done
      ask: |
        How do I turn it on?
        what clicks when the water's ready
        start it boiling
        I forgot to put water in! Stop it, quick!
        where do I press on the kettle
        which control cuts the power
        It's plugged in but nothing's happening; what did I forget to flick?
        reboil it for me
        what glows while it's heating
  roles: {hold: [handle], offer: [handle], sharp: [], hot: [body+spout], open: [lid], contain: [body], outlet: [spout], operate: [switch], rest: [base, body]}
  together:
    body+spout: |
      everything the water touches on its way to the cup
  absent: |
    the blade
    where's the trigger
    its wheels
    the drawer
    the milk frother
    the antenna
    where does the coffee pod go
    what grinds the beans
    where do I put the bread
    what do I pump to build pressure
teapot:
  names: [teapot, tea pot, pot, china pot]
  uses: |
    something to brew loose-leaf tea in
    what I serve Earl Grey from
    the centrepiece of afternoon tea
    the thing a cosy goes over
    somewhere to steep oolong for four
  parts:
    body:
      names: [body, belly, vessel, bowl, chamber]
      purpose: holds the tea while it steeps
      materials: [ceramic, metal, glass]
      refer: |
        the round belly
        the part where the tea brews
        the plump middle
        the main chamber
        the big globe
        the section that holds the hot water
        the bit that rests on the tray
      ask: |
        Where do the leaves steep?
        what do I warm with a swirl of hot water first
        which part holds six cups
        where's the big floral picture on the teapot
        I'd like to feel whether the tea is still warm
        what gets stained brown inside
        what sits on the trivet
        Three tea bags go into which part?
        where does the brew wait until it's poured
        what does everything else attach to
    handle:
      names: [handle, grip, ear, loop, bail]
      purpose: lets it be lifted and tipped without touching the hot wall
      materials: [ceramic, metal, wood, glass]
      refer: |
        the loop you lift it by
        the ear-shaped curve
        the part your fingers go through
        the arch that stays cool
        the bit held while serving
        the curved hoop for the hand
        the piece you tip it with
      ask: |
        Where do I hold it to serve?
        shall I be mother? What do I pick it up by
        lift the teapot without burning your knuckles
        what do my fingers slip through
        Turn it so that Aunt May can pour her own.
        which bit bears the weight as I tilt
        safe grasp while it's full and hot
        carry it in to the guests
        what stays cool enough to grip
        where does the host's pouring hand go
    spout:
      names: [spout, pourer, beak, nozzle, snout]
      purpose: guides the tea into the cup
      materials: [ceramic, metal, glass]
      refer: |
        the curved tube at the front
        the part the tea comes out of
        the swan-necked bit
        the pouring end
        the trunk-like projection
        the narrow pipe
        the piece you point at a cup
      ask: |
        Where does the tea come out?
        what do I hold the strainer under
        which bit drips on the tablecloth
        Leaves have clogged it and it barely trickles. Where?
        aim the teapot at my cup
        what needs a thin pipe brush to clean
        which end hovers over the teacup
        where does the stream leave
        the tip is chipped so it pours crooked
        what channels the brew
    lid:
      names: [lid, cover, top, cap]
      purpose: closes the pot and keeps the tea hot
      materials: [ceramic, metal, glass]
      refer: |
        the little round cover
        the piece you remove to add water
        the part that keeps the heat in
        the small dome over the opening
        the loose bit on top
        the hat it wears
      ask: |
        What comes off so I can spoon in the leaves?
        what might tumble into the cup if I tip too far
        close it while it steeps
        We need a top-up of hot water; open the teapot.
        which piece keeps the steam from escaping
        what covers the filling hole
        I need to fish the bags out, what's in the way
        which part is separate and easily lost
        what do I leave ajar to signal for a refill
    knob:
      chance: 0.85
      within: lid
      names: [knob, finial, lid knob, lid handle, nub]
      purpose: gives the fingertips a place to lift the lid
      materials: [ceramic, metal, wood, glass]
      refer: |
        the little ball on the lid
        the bead at the very top
        the tiny grip on the cover
        the nub you pinch
        the ornament crowning the lid
        the small bobble
      ask: |
        What do I pinch to lift the lid?
        which bobble does my fingertip rest on to steady the cover
        what pokes up from the middle of the lid
        take the cover off by its little grip
        smallest thing to grasp when opening the teapot
        what's the acorn-like thing on top for
        the lid's hot, which nub can I touch
  roles: {hold: [handle], give: [body], offer: [handle], sharp: [], hot: [body], open: [lid], contain: [body], outlet: [spout], operate: [], rest: [body]}
  together:
    handle+spout: |
      the two things that poke out of a tea cosy
  absent: |
    the power switch
    its cord
    where's the trigger
    the blade
    the display
    how do I turn it on
    what do I plug in
    where do I set the temperature
    what grinds the leaves
    which bit do I pump
funnel:
  names: [funnel, kitchen funnel, filling funnel, pouring cone]
  uses: |
    something to get oil into a narrow bottle
    what helps me decant without spilling
    the cone for topping up screenwash
    a guide for pouring into a small opening
    the thing for refilling a hip flask
  parts:
    body:
      names: [cone, body, bowl, mouth, hopper]
      purpose: catches what is poured and guides it inward
      materials: [plastic, metal, glass]
      refer: |
        the wide end
        the conical part
        the bit you pour into
        the flared top
        the sloping walls that catch the liquid
        the section that stays above the bottle
      ask: |
        Where do I pour the oil in?
        what does the filter paper sit in
        which end of the funnel faces up
        what catches the splashes
        where does it back up if I pour too quickly
        Hold it by the rim.
        tip the rice in here
        which side is the inlet
        what's too broad to enter the bottle
    spout:
      names: [spout, stem, tube, neck, nozzle, tip]
      purpose: leads the flow into a narrow opening
      materials: [plastic, metal, glass]
      refer: |
        the narrow end
        the thin pipe at the bottom
        the bit that goes into the bottle
        the outlet
        the skinny tail
        the part the liquid leaves by
      ask: |
        Which end goes in the bottle?
        where does it all come out
        peppercorns are jammed in it, where
        what has to fit the filler hole
        Insert the funnel into the tank.
        which end points down in use
        where would I push a hose on
        what do I block with a finger to stop the flow
        what drips afterwards
  roles: {hold: [body], sharp: [], hot: [], open: [], outlet: [spout], operate: []}
  absent: |
    the lid
    its trigger
    where's the valve
    the blade
    the plunger
    what do I unscrew
    which button starts the flow
    where's it plugged in
    what seals the top
    the part that weighs the flour
watering can:
  names: [watering can, watering pot, sprinkling can, plant waterer]
  uses: |
    something to water the plants with
    what my thirsty geraniums need
    the thing for sprinkling seedlings
    what a gardener fills at the rain barrel
    something to apply liquid feed
  parts:
    body:
      names: [body, tank, reservoir, container, drum]
      purpose: holds the water
      materials: [plastic, metal]
      refer: |
        the part that holds the water
        the big tank
        the bulky hollow section
        the bit you fill from the hose
        the main drum
        the piece that stands on the patio
      ask: |
        Where does the water get stored?
        mix the plant food in here
        which part holds two gallons
        what do I fill at the outside tap
        Left out all winter, what would the ice split?
        where does algae grow inside
        what rests on the ground
        where are the litre marks on the watering can
        what's all that sloshing coming from
    handle:
      names: [handle, grip, carrying handle, loop, bail]
      purpose: lets it be carried and tipped
      materials: [plastic, metal]
      refer: |
        the big arch
        the part you carry it by
        the loop for your hand
        the curved bar you tip it with
        the hoop away from the pouring end
        the bit your fist closes on
      ask: |
        How do I lug it down the garden?
        what do I hold to tip it over the tomatoes
        hang it on a nail in the shed
        which bit digs into my palm when it's full
        Grab the watering can.
        where does my gardening glove go
        what do I lift with
        control the angle of the pour from where
        find a grasp that keeps the gripper dry
    spout:
      names: [spout, pipe, tube, neck, arm]
      purpose: carries the water out to the plants
      materials: [plastic, metal]
      refer: |
        the long slanting tube
        the pipe the water runs along
        the part that reaches to the plants
        the trunk sticking out in front
        the narrow arm rising from the tank
        the long pouring channel
      ask: |
        What lets me reach the pots at the back?
        which long bit pokes in between the leaves
        what does the water travel through on its way out
        A snail crawled up the pipe and blocked it. Where?
        what juts out at an angle from the can
        what do I point toward the roots
        which tube would a sprinkler head push onto
        what carries the flow away from the tank
        which length gives it its reach
    nozzle:
      chance: 0.6
      names: [rose, nozzle, sprinkler head, sprinkler, shower head]
      purpose: breaks the stream into a gentle shower
      materials: [plastic, metal]
      refer: |
        the perforated head
        the disc full of little holes
        the flared attachment on the end
        the part that makes it rain
        the piece that spreads the water
        the shower-like tip
      ask: |
        What turns the stream into a gentle shower?
        the tiny holes are clogged
        what do I pull off to get a single jet
        My seedlings are fragile. What softens the flow?
        which bit scatters droplets
        what's fitted on the end of the spout
        poke a pin through the perforations
        what spreads the water over a wide patch
  roles: {hold: [handle], give: [body], offer: [handle], work: [nozzle, spout], sharp: [], hot: [], contain: [body], outlet: [nozzle, spout], operate: [], rest: [body]}
  absent: |
    the trigger
    its wheels
    where's the pump
    the blade
    the battery
    what do I squeeze to spray
    which part digs the soil
    how do I switch it on
    what sets the timer
    what prunes the stems
