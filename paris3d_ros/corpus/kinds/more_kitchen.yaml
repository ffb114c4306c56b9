# Model-written.
grater:
  names: [grater, cheese grater, box grater]
  uses: |
    something to shred cheddar
    the tool for zesting lemons
    what I shred carrots on
    a utensil for parmesan
  parts:
    handle:
      names: [handle, grip, top loop]
      purpose: keeps it steady in the hand
      materials: [plastic, metal]
      refer: |
        the loop on top
        the part you steady it by
        the smooth arch
      ask: |
        Where do I hold it still?
        what keeps my fingers off the teeth
        Lift the grater without getting scratched.
        which bit goes on a hook
        where does my free hand press down
    blade:
      names: [grating surface, teeth, blades]
      purpose: shreds food rubbed against it
      materials: [metal]
      refer: |
        the side full of holes
        the rough face
        the part that shreds
      ask: |
        Where do I rub the cheese?
        what could skin my knuckles
        Which part of the grater takes off zest?
        find what keeps ripping my sponge
        it has gone blunt, where do I look
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    open: []
  absent: |
    the spout
    its plug
    where do I switch it on?
    what sets the timer

garlic press:
  names: [garlic press, garlic crusher, garlic mincer]
  uses: |
    something to crush a clove
    the gadget for mincing garlic
    a tool to squeeze ginger to a paste
    what I need for aioli
  parts:
    handle:
      names: [handles, arms, grips]
      purpose: gives leverage for crushing
      materials: [metal, plastic]
      refer: |
        the two long levers
        the part you squeeze
        the end away from the holes
      ask: |
        What do I push together?
        where does my palm go
        Which bit of the press needs a strong hand?
        keep my fingers from smelling, where do I hold
        what do I pull apart to reload
    head:
      names: [head, basket, chamber]
      purpose: holds the clove and minces it
      materials: [metal]
      refer: |
        the little cup with holes
        the perforated end
        the part that takes the clove
      ask: |
        Where does the garlic go in?
        what clogs with skin
        Show where the paste comes out.
        which end of the crusher goes over the pan
        what needs poking clean afterwards
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    contain: [head]
    outlet: [head]
    operate: [handle]
  absent: |
    the cable
    its dial
    where does it charge?
    which part heats up

corkscrew:
  names: [corkscrew, wine opener, cork puller]
  uses: |
    something to open wine
    the tool for pulling a cork
    what I need for this Merlot
    a sommelier's tool
  parts:
    handle:
      names: [handle, crossbar, grip]
      purpose: lets the hand twist and pull
      materials: [wood, plastic, metal]
      refer: |
        the bar across the top
        the part you twist
        the blunt end
      ask: |
        What do I pull on?
        where do my fingers wrap round
        Which part of the corkscrew is safe to grab?
        it's screwed in, now what do I tug
        what stays above the bottle
    shaft:
      names: [worm, screw, spiral]
      purpose: bores into the cork and grips it
      materials: [metal]
      refer: |
        the curly wire
        the pointed coil
        the part that bores in
      ask: |
        What goes into the cork?
        which bit might prick me
        Where is the cork stuck after opening?
        centre the right end on the bottle
        what on the opener winds its way down
  roles:
    hold: [handle]
    give: [shaft]
    offer: [handle]
    work: [shaft]
    sharp: [shaft]
    contain: []
  absent: |
    the spout
    its display
    where do I fill it?
    what plugs into the wall

pepper mill:
  names: [pepper mill, pepper grinder, salt mill]
  uses: |
    something to season my steak
    the thing that grinds peppercorns
    what the waiter twists over pasta
    a grinder for rock salt
  parts:
    body:
      names: [body, barrel, chamber]
      purpose: stores the peppercorns
      materials: [wood, plastic, glass]
      refer: |
        the tall column
        the part holding the spice
        the lower section
      ask: |
        Where are the peppercorns kept?
        what do I hold still while grinding
        Which part of the mill runs empty?
        what stands on the table
        where does the pepper fall from
    knob:
      names: [knob, top, twist top]
      purpose: turns the grinding mechanism
      materials: [wood, metal]
      refer: |
        the round bit on top
        the part you twist
        the rotating crown
      ask: |
        What do I turn for pepper?
        which bit spins
        How do I work the grinder?
        more seasoning please, twist it
        what goes round while the rest stays put
  roles:
    hold: [body]
    contain: [body]
    outlet: [body]
    rest: [body]
    operate: [knob]
    sharp: []
    hot: []
  absent: |
    the hose
    its bristles
    where does water pour out?
    what do I cut bread with

ice cream scoop:
  names: [ice cream scoop, ice cream scooper, disher]
  uses: |
    something to serve gelato
    the tool for balls of sorbet
    what I load a cone with
    a utensil for portioning frozen dessert
  parts:
    handle:
      names: [handle, grip, shank]
      purpose: lets the hand push through hard ice cream
      materials: [plastic, metal]
      refer: |
        the thick straight part
        the end you grasp
        the part in your palm
      ask: |
        Where do I hold to dig in?
        what stays out of the tub
        Which end of the scoop won't be sticky?
        my hand keeps slipping, on what
        what does my fist close around
    bowl:
      names: [bowl, cup, head]
      purpose: shapes ice cream into balls
      materials: [metal, plastic]
      refer: |
        the round hollow
        the half sphere
        the end that digs
      ask: |
        What forms the ball?
        which end do I dip in hot water
        Where does the vanilla end up?
        drag the right end through the tub
        what on the scooper gets coldest
  roles:
    hold: [handle]
    give: [bowl]
    offer: [handle]
    work: [bowl]
    contain: [bowl]
    open: []
  absent: |
    the tines
    its lid
    where does it plug in?
    what strains the water

meat tenderiser:
  names: [meat tenderiser, meat mallet, meat pounder]
  uses: |
    something to flatten chicken
    the tool for softening steak
    what I pound schnitzel with
    a kitchen tool for bashing cutlets
  parts:
    handle:
      names: [handle, grip, shaft]
      purpose: lets the hand swing it
      materials: [wood, metal, plastic]
      refer: |
        the long stick
        the part you swing it by
        the narrow end
      ask: |
        Where do I grip for pounding?
        what stays clear of raw meat
        Take the mallet by its light end.
        which bit has the hanging hole
        where should my fingers be
    head:
      names: [head, striking face, block]
      purpose: pounds meat thin and tender
      materials: [metal, wood]
      refer: |
        the studded end
        the heavy lump on top
        the part that strikes
      ask: |
        What hits the steak?
        where are the spikes
        Which part of the pounder needs disinfecting most?
        what breaks up the fibres
        where is most of the weight
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    open: []
    contain: []
  absent: |
    the nozzle
    its switch
    where do I pour marinade in?
    what reads the temperature

french press:
  names: [french press, cafetiere, coffee press]
  uses: |
    something to steep coffee in
    the pot for coarse grounds
    a brewer that needs no paper filter
    what I make breakfast coffee in
  parts:
    body:
      names: [beaker, carafe, body]
      purpose: holds the coffee as it brews
      materials: [glass, metal]
      refer: |
        the tall cylinder
        the part you fill
        the main vessel
      ask: |
        Where do the grounds go?
        what do I pour hot water into
        Which part of the cafetiere could shatter?
        how much coffee is left, where do I look
        what holds the brew
    handle:
      names: [handle, grip, side handle]
      purpose: keeps the hand off the hot vessel
      materials: [plastic, metal]
      refer: |
        the loop on the side
        the part you pour by
        the cool bit sticking out
      ask: |
        Where do I hold to pour?
        what won't scald my fingers
        Carry the press to the table.
        where do my fingers hook through
        what do I tilt it with
    plunger:
      names: [plunger, piston, filter rod]
      purpose: pushes the grounds to the bottom
      materials: [metal]
      refer: |
        the rod through the middle
        the part you push down
        the stick with the mesh disc
      ask: |
        Four minutes are up, what do I press?
        what keeps grounds out of my cup
        Which bit slides down slowly?
        what do I raise before brewing
        find the thing that filters
  roles:
    hold: [handle]
    contain: [body]
    hot: [body]
    operate: [plunger]
    sharp: []
  absent: |
    the power cord
    its screen
    where do the pods go?
    what grinds the beans

salad spinner:
  names: [salad spinner, lettuce dryer, salad dryer]
  uses: |
    something to dry lettuce
    the gadget for wet greens
    what whirls water off spinach
    a way to dry washed herbs
  parts:
    body:
      names: [bowl, body, tub]
      purpose: holds the leaves and catches the water
      materials: [plastic]
      refer: |
        the big round vessel
        the lower half
        the part you load
      ask: |
        Where does the lettuce go?
        what collects the water
        Which part of the spinner can I serve from?
        what sits on the counter
        what do I drain afterwards
    lid:
      names: [lid, cover, top]
      purpose: keeps leaves and spray inside
      materials: [plastic]
      refer: |
        the wide disc on top
        the part that lifts off
        the piece that closes it
      ask: |
        What stops the splashing?
        what comes off to get the salad out
        Close up the spinner.
        leaves are in, what goes over them
        which piece covers the greens
    knob:
      names: [knob, crank, winder]
      purpose: sets the basket spinning
      materials: [plastic]
      refer: |
        the little peg on top
        the part you wind
        the bit that goes in circles
      ask: |
        What do I turn?
        how do I make it whirl
        Spin the salad faster.
        where do my fingers go to wind it
        what drives the basket
  roles:
    hold: [body]
    contain: [body]
    rest: [body]
    open: [lid]
    operate: [knob]
    sharp: []
    hot: []
  absent: |
    the blade
    its plug
    what chops the leaves?
    where do I set the heat

waffle maker:
  names: [waffle maker, waffle iron, sandwich toaster]
  uses: |
    something to cook waffles
    the appliance for toasties
    what turns batter into a grid
    a hinged breakfast cooker
  parts:
    body:
      names: [base, body, bottom plate]
      purpose: holds and heats the batter
      materials: [metal, plastic]
      refer: |
        the lower half
        the part on the counter
        the half you pour into
      ask: |
        Where does the batter go?
        what does the waffle lie on
        Which half stays put?
        what rests on the worktop
        where do I lay the bread
    lid:
      names: [lid, top plate, cover]
      purpose: closes over the food and cooks its top
      materials: [metal, plastic]
      refer: |
        the upper half
        the part that swings up
        the hinged top
      ask: |
        What do I lift to check on it?
        what browns the top side
        Shut the waffle iron.
        which half comes down
        what rises as the batter puffs
    cord:
      names: [cord, cable, lead]
      purpose: brings in mains power
      materials: [rubber, plastic]
      refer: |
        the trailing wire
        the flex at the back
        the line to the socket
      ask: |
        What goes to the outlet?
        how does it get power
        Unplug the waffle maker.
        what do I coil for storage
        which bit could fray
  roles:
    open: [lid]
    hold: [body]
    sharp: []
  absent: |
    the spout
    its whisk
    what mixes the batter?
    where is the water tank filled
