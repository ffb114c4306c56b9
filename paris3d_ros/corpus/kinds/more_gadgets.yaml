# Model-written.
bottle opener:
  names: [bottle opener, beer opener, cap lifter]
  uses: |
    something to open a beer
    the tool for crown caps
    what pops the top off a soda
    a bartender's prying tool
  parts:
    handle:
      names: [handle, grip, shank]
      purpose: gives leverage
      materials: [metal, wood, plastic]
      refer: |
        the long flat end
        the part you lift
        the bit in your hand
      ask: |
        What do I pull upward?
        where does my thumb rest
        Hold the opener ready for use.
        which end stays off the bottle
        where do I get leverage
    head:
      names: [head, hook, ring]
      purpose: catches the cap and pries it off
      materials: [metal]
      refer: |
        the end with the hole
        the part that pries
        the notched loop
      ask: |
        What goes under the cap?
        which end meets the bottle
        Where is the little lip that catches?
        what bends the crown
        line the opener up with my beer, which end
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    hot: []
    contain: []
  absent: |
    the cord
    its lens
    where does the drink pour out?
    what keeps things cold

hand blender:
  names: [hand blender, stick blender, immersion blender]
  uses: |
    something to puree soup in the pot
    the wand for baby food
    what I whizz mayonnaise with
    a gadget to smooth a sauce
  parts:
    handle:
      names: [handle, grip, motor unit]
      purpose: houses the motor and fits the hand
      materials: [plastic]
      refer: |
        the thick upper part
        the section you grasp
        the end with the motor
      ask: |
        Which end must stay dry?
        where do I hold while blending
        What can't go in the dishwasher?
        what hums in my hand
        grab the stick blender safely
    blade:
      names: [blade, cutter, knives]
      purpose: chops food as it spins
      materials: [metal]
      refer: |
        the spinning bit at the bottom
        the sharp end
        the part under the bell
      ask: |
        What purees the soup?
        which bit could cut me
        What must be submerged first?
        celery strings are wrapped round something
        what does the chopping
    button:
      names: [button, power button, pulse button]
      purpose: runs the motor
      materials: [plastic, rubber]
      refer: |
        the bit you press
        the small pad near the top
        the control under your thumb
      ask: |
        How do I start it?
        what do I release to stop
        Give it a quick pulse.
        where does my thumb push
        turn the blender on
  roles:
    hold: [handle]
    work: [blade]
    sharp: [blade]
    operate: [button]
  absent: |
    the jug lid
    its door
    where do I read the weight?
    what toasts the bread

kitchen scale:
  names: [kitchen scale, food scale, digital scales]
  uses: |
    something to weigh flour
    the gadget for counting grams
    what I check a parcel's weight on
    a baker's measuring device
  parts:
    body:
      names: [platform, body, weighing plate]
      purpose: carries what is being weighed
      materials: [metal, glass, plastic]
      refer: |
        the flat top
        the part you load
        the broad slab
      ask: |
        Where do I put the bowl?
        what does the flour sit on
        Set the apples on the scale.
        which surface senses weight
        wipe where the ingredients were
    screen:
      names: [display, screen, readout]
      purpose: shows the weight
      materials: [glass, plastic]
      refer: |
        the little window
        the part with digits
        the panel you read
      ask: |
        How many grams is it?
        where do the numbers appear
        Is it showing ounces?
        where would I see an overload error
        read the scale for me
    button:
      names: [button, tare button, zero key]
      purpose: zeroes it and turns it on
      materials: [plastic, rubber]
      refer: |
        the bit you press
        the small control
        the key by the numbers
      ask: |
        How do I zero it?
        what changes the units
        Switch the scales on.
        cancel out the bowl's weight
        what do I tap to reset
  roles:
    hold: [body]
    rest: [body]
    operate: [button]
    sharp: []
    hot: []
  absent: |
    the blade
    its spout
    what stirs the mix?
    where does it heat up

meat thermometer:
  names: [meat thermometer, cooking thermometer, probe thermometer]
  uses: |
    something to check the roast is done
    the gadget for a turkey's temperature
    what tells me the steak is rare
    a way to test frying oil
  parts:
    tip:
      names: [probe, tip, spike]
      purpose: senses the heat inside food
      materials: [metal]
      refer: |
        the long needle
        the pointed end
        the part that pierces
      ask: |
        What goes into the chicken?
        which bit shouldn't touch bone
        Sanitise what was in the meat.
        what could stab me
        where does the thermometer sense heat
    body:
      names: [body, housing, grip]
      purpose: holds the electronics and fits the hand
      materials: [plastic]
      refer: |
        the chunky end
        the part you hold
        the casing
      ask: |
        Where do my fingers go?
        what holds the battery
        Which end do I pull it out by?
        what mustn't be dunked
        pick up the thermometer by its blunt end
    screen:
      names: [display, screen, readout]
      purpose: shows the temperature
      materials: [glass, plastic]
      refer: |
        the small window
        the part with numbers
        the face you read
      ask: |
        How hot is the pork?
        where are the degrees shown
        Has it reached 75 yet?
        what do I watch as it climbs
        is it in Celsius
  roles:
    hold: [body]
    work: [tip]
    sharp: [tip]
    open: []
  absent: |
    the tines
    its wheel
    what carves the joint?
    where does gravy pour out

turkey baster:
  names: [turkey baster, baster, basting pipette]
  uses: |
    something to moisten a roast
    the tool for sucking up pan juices
    what I squirt drippings with
    a way to draw off fat
  parts:
    handle:
      names: [bulb, squeezer, grip]
      purpose: creates suction when squeezed and released
      materials: [rubber]
      refer: |
        the squishy ball
        the part you squeeze
        the round end
      ask: |
        What do I pinch to draw juice up?
        which end stays in my hand
        How does the baster make suction?
        what springs back when I let go
        press to squirt, where
    nozzle:
      names: [tube, nozzle, tip]
      purpose: draws up and releases the juices
      materials: [plastic, glass, metal]
      refer: |
        the long taper
        the narrow end
        the part that dips in
      ask: |
        What goes into the drippings?
        where does the juice squirt out
        Aim the baster at the bird, which end?
        what drips on the floor
        which part gets greasy inside
  roles:
    hold: [handle]
    operate: [handle]
    outlet: [nozzle]
    work: [nozzle]
    sharp: []
  absent: |
    the blade
    its cord
    what shows the temperature?
    where do I switch it on

cocktail shaker:
  names: [cocktail shaker, drink shaker, martini shaker]
  uses: |
    something to mix a margarita
    the bartender's tin
    what chills a daiquiri
    a vessel for shaking drinks with ice
  parts:
    body:
      names: [tin, body, tumbler]
      purpose: holds the drink and ice
      materials: [metal, glass]
      refer: |
        the tall cup
        the lower part
        the bit you fill
      ask: |
        Where does the ice go?
        what frosts over
        Pour the gin into the shaker.
        what stands on the bar
        which part holds the drink
    lid:
      names: [cap, lid, top]
      purpose: seals it for shaking
      materials: [metal]
      refer: |
        the domed piece
        the part that pulls off
        the upper closure
      ask: |
        What do I remove to pour?
        what stops it spraying everywhere
        Seal the shaker.
        which bit sticks on when cold
        what goes on after the ingredients
  roles:
    hold: [body]
    contain: [body]
    rest: [body]
    open: [lid]
    sharp: []
    hot: []
  absent: |
    the trigger
    its blade
    where does it plug in?
    what pulls corks

butter dish:
  names: [butter dish, butter keeper, covered dish]
  uses: |
    somewhere to keep butter
    the covered tray on the breakfast table
    what keeps my spread soft
    a home for a stick of margarine
  parts:
    base:
      names: [tray, base, plate]
      purpose: carries the butter
      materials: [ceramic, glass]
      refer: |
        the flat bottom piece
        the part underneath
        the shallow platter
      ask: |
        Where does the butter sit?
        what stays on the table
        Put a fresh block in the dish.
        which part gets knife marks
        what do I carry it by so nothing drops
    lid:
      names: [lid, cover, dome]
      purpose: shields the butter
      materials: [ceramic, glass]
      refer: |
        the part you lift
        the upper shell
        the hood over it
      ask: |
        What keeps flies off?
        what do I take off to get some
        Cover the butter again.
        which piece hides the contents
        what goes back on after breakfast
  roles:
    hold: [base]
    contain: [base]
    rest: [base]
    open: [lid]
    sharp: []
    hot: []
  absent: |
    the spout
    its switch
    what spreads it on toast?
    where do batteries go

coffee grinder:
  names: [coffee grinder, coffee mill, bean grinder]
  uses: |
    something to grind beans
    the mill for fresh coffee
    what I crank before brewing
    a way to turn beans into powder
  parts:
    body:
      names: [body, housing, hopper]
      purpose: takes the beans and houses the burrs
      materials: [wood, metal]
      refer: |
        the main box
        the part you steady
        the bulky middle
      ask: |
        Where do I pour the beans?
        what do I hold still
        Where are the grinder's burrs housed?
        what sits on the counter
        which part do I clamp between my knees
    lever:
      names: [crank, handle, arm]
      purpose: turns the burrs
      materials: [metal, wood]
      refer: |
        the part you wind
        the bent rod on top
        the bit that circles
      ask: |
        What do I turn?
        how do I work the mill
        Wind it clockwise.
        which part tires my arm
        what swings round and round
    drawer:
      names: [drawer, tray, catcher]
      purpose: collects the grounds
      materials: [wood, plastic]
      refer: |
        the little pull-out box
        the part that slides
        the compartment at the bottom
      ask: |
        Where do the grounds end up?
        what do I pull out afterwards
        Empty the ground coffee.
        what catches the powder
        what must be pushed in before grinding
  roles:
    hold: [body]
    operate: [lever]
    open: [drawer]
  absent: |
    the steam wand
    its carafe
    where does water go?
    what froths milk

honey dipper:
  names: [honey dipper, honey wand, honey drizzler]
  uses: |
    something to drizzle honey
    the stick for the honey pot
    what I twirl syrup with
    a grooved tool for sweetening tea
  parts:
    handle:
      names: [handle, stick, grip]
      purpose: lets the fingers twirl it
      materials: [wood, plastic]
      refer: |
        the thin rod
        the part you twirl
        the plain end
      ask: |
        Which end isn't sticky?
        what pokes out of the jar
        Where do I hold the dipper?
        what rolls between my fingers
        lift it cleanly
    head:
      names: [head, grooved end, ridges]
      purpose: holds honey in its grooves
      materials: [wood, plastic]
      refer: |
        the beehive shape
        the ribbed ball
        the end you dip
      ask: |
        What goes in the honey?
        where does it drip from
        Which end goes over my toast?
        what traps the syrup
        soak the gooey bit of the wand
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
    open: []
  absent: |
    the blade
    its cap
    where is it switched on?
    what spears a pickle
