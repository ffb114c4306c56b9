# Model-written.

whisk:
  names: [whisk, balloon whisk, egg whisk, beater, wire whip]
  uses: |
    something to beat eggs with
    the tool for whipping cream
    a thing to get lumps out of gravy
    what I'd make meringue with
    something to mix pancake batter
  parts:
    handle:
      names: [handle, grip, shaft, stem]
      purpose: is held to swing the wires through the mixture
      materials: [metal, plastic, wood, rubber]
      refer: |
        the solid straight end
        the part in your fist
        the cylinder the wires come out of
        the bit above the bowl
        the narrow stick
        the end with the hanging ring
        the section that stays clean
        the part your wrist drives
        the stiff stub below the loops
      ask: |
        Where do I hold on while beating?
        which end of the whisk stays out of the batter
        what do I roll between my palms to froth milk
        hang it from the rail by what
        lift it from the custard without getting sticky
        Where does the gripper attach for mixing?
        what gets sweaty after five minutes of whipping
        not the wires, the other end
        which part leans on the bowl's rim
        what is shaped for comfort
        Making hollandaise, what's in my hand?
        where does the baker clasp it
        what do I flick in quick circles
        which end stays cool above the saucepan
    head:
      names: [wires, head, loops, balloon, cage, wire loops]
      purpose: mixes and beats air into things
      materials: [metal, rubber, plastic]
      refer: |
        the bulb of thin hoops
        the end that goes in the eggs
        the springy teardrop
        the part that whips in air
        the open cage-like bit
        the wide end
        the bunch of curved strands
        the section that breaks up lumps
        the onion-shaped end
        the bundle of bent strands
      ask: |
        What goes into the cream?
        where does butter get trapped
        which part of the whisk do kids lick
        check for stiff peaks by lifting what
        what's fiddly to wash
        Which end makes the foam?
        what scrapes round the saucepan
        it tangles with other things in the drawer, where
        show what emulsifies the dressing
        which bit drips batter
        what blends the flour into the milk
        which part gets bent out of shape
        dunk this in the yolks
        what rattles against the mixing bowl
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    open: []
    outlet: []
    contain: []
  absent: |
    the blade
    the motor
    its speed dial
    the lid
    the spout
    where do I plug it in
    what chops the nuts
    which part measures a cup of milk
    where do batteries go
    the jaws

peeler:
  names: [peeler, vegetable peeler, potato peeler, Y peeler, swivel peeler]
  uses: |
    something to skin potatoes
    the tool for taking the outside off carrots
    what makes courgette ribbons
    a thing to shave parmesan
    the gadget for paring apples
  parts:
    handle:
      names: [handle, grip, haft, stem]
      purpose: is held to draw the edge along
      materials: [plastic, metal, rubber, wood]
      refer: |
        the chunky end
        the part in your palm
        the bit you pull it by
        the stem of the Y
        the end with the hanging hole
        the section with no edge
        the long rounded piece
        the safe half
      ask: |
        Where do my fingers go when doing the spuds?
        which end of the peeler won't nick me
        fish it out of the drawer safely
        what gets slippery in a wet hand
        hang it up by which part
        What do I pull toward me?
        my palm aches after ten pounds of potatoes, from what
        which bit never touches the carrot
        where should a child grasp it
        grip location for paring
    blade:
      names: [blade, cutter, head, cutting edge, swivel blade]
      purpose: shaves off a thin layer of skin
      materials: [metal, ceramic]
      refer: |
        the slotted strip
        the bit that swivels
        the part that shaves the skin
        the end pressed on the vegetable
        the thin piece with a slit
        the sharp crosspiece
        the section peelings come through
        the working end
      ask: |
        What do I run along the carrot?
        peel is clogging it, where
        which part of the peeler took my knuckle off
        It just skids over tomatoes now. What's dull?
        what follows the curve of a potato
        make chocolate curls with this
        where do the strips come out
        what rusts if left damp
        which bit takes zest off a lemon
        lay this against the apple
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    hot: []
    contain: []
  absent: |
    the crank
    its bowl
    the power cord
    the bristles
    the spout
    what collects the juice
    where do I turn it on
    which part mashes potatoes
    where does the water go in
    the display

pizza cutter:
  names: [pizza cutter, pizza wheel, pizza slicer, rotary cutter, pastry wheel]
  uses: |
    something to slice a pizza
    the rolling tool for dividing flatbread
    what cuts pastry into strips
    a thing to portion a margherita
    the gadget with a sharp disc
  parts:
    handle:
      names: [handle, grip, haft]
      purpose: is held to push the wheel along
      materials: [plastic, wood, metal, rubber]
      refer: |
        the part you push with
        the stick behind the disc
        the long piece for your palm
        the bit that stays free of cheese
        the blunt end
      ask: |
        Where do I bear down to get through the crust?
        what do I steer it with
        which end of the pizza cutter is safe to grab
        keep my fingers out of the sauce, where do they go
        what do I hang it by
        Which part stays in my hand as it rolls?
        where to grasp when washing it
        not the wheel, the rest
    blade:
      names: [wheel, blade, disc, cutting wheel, roller]
      purpose: rolls through the food and cuts it
      materials: [metal, plastic]
      refer: |
        the round part that spins
        the sharp circle
        the bit that rolls through the crust
        the thin flat round
        the end that touches the pizza
        the rotating edge
      ask: |
        What makes the slices?
        where does melted mozzarella stick
        which part of the pizza cutter turns
        what could score my baking tray
        run this across the dough
        it drags the toppings now, what's blunt
        What should I not run my finger round?
        which bit crimps ravioli apart
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    outlet: []
    contain: []
  absent: |
    the tines
    its battery
    the spout
    the timer
    the bowl
    what bakes the dough
    where do I plug it in
    which part holds the sauce
    what grates cheese
    the trigger

rolling pin:
  names: [rolling pin, dough roller, pastry roller, baker's pin]
  uses: |
    something to flatten dough
    the tool for rolling out pastry
    what I crush biscuits with
    a thing to make fondant thin
    the baker's cylinder
  parts:
    body:
      names: [barrel, roller, body, cylinder, drum]
      purpose: presses dough into an even sheet
      materials: [wood, ceramic, plastic, metal]
      refer: |
        the thick middle
        the part that flattens dough
        the long smooth drum
        the section between the grips
        the widest portion
        the surface you flour
        the bit that rolls over pastry
      ask: |
        Where do I dust flour so nothing sticks?
        what touches the dough
        drape the pie crust over which part
        which bit of the rolling pin crushes crackers
        what does the flattening
        Where would a dent mark my fondant?
        scrape the dried pastry off
        what turns against the worktop
        which part carries most of the weight
    handle:
      names: [handles, handle, grips, ends]
      purpose: gives each hand a place to push
      materials: [wood, plastic, metal]
      refer: |
        the two thin ends
        the knobs on either side
        the bits you push on
        the pegs sticking out
        the narrow pieces flanking the barrel
        the parts that stay above the dough
      ask: |
        Where do my two hands go?
        what do I lean on as I roll
        which parts of the rolling pin stay clear of the pastry
        lift it without touching the floury middle
        what stays still in my fists while it spins
        Where should both grippers attach?
        what do I steer with
        what sticks out left and right
  roles:
    hold: [handle]
    offer: [handle]
    work: [body]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the blade
    its spout
    the power switch
    the tines
    the cord
    what cuts out the cookies
    where do I read the weight
    which part sifts flour
    what heats up
    the trigger

strainer:
  names: [strainer, sieve, sifter, tea strainer, mesh strainer, colander]
  uses: |
    something to drain pasta
    the thing for sifting flour
    what catches tea leaves
    a tool to get seeds out of a sauce
    something to rinse rice in
  parts:
    handle:
      names: [handle, grip, arm, stem]
      purpose: keeps the hand clear of what is poured through
      materials: [metal, plastic, wood]
      refer: |
        the long bit sticking out
        the part you shake it by
        the arm on the side
        the end away from the mesh
        the piece that stays dry
        the straight extension
        the section for your hand
      ask: |
        Where do I hold while pouring boiling water through?
        what do I jiggle when sifting
        which part of the sieve hangs on the hook
        keep my fingers out of the steam
        what do I lift the drained noodles by
        Which end doesn't get wet?
        where should the robot grasp to hold it over the sink
        what juts out from the rim
        not the basket, the other bit
    bowl:
      names: [mesh, bowl, basket, net, screen, head]
      purpose: catches solids and lets liquid through
      materials: [metal, plastic]
      refer: |
        the part full of tiny holes
        the round netted dome
        the bit that catches lumps
        the hollow you pour into
        the end that water runs through
        the perforated cup
        the section that filters
      ask: |
        Where do I tip the pasta?
        what stops the pips
        which part of the strainer gets clogged
        push the raspberries through here
        where does the flour go
        What sits over the teacup?
        the rice stays behind in what
        where does the liquid drain out
        put the berries here for rinsing
  roles:
    hold: [handle]
    give: [bowl]
    offer: [handle]
    work: [bowl]
    contain: [bowl]
    outlet: [bowl]
    sharp: []
    open: []
  absent: |
    the blade
    the lid
    its plug
    the tines
    the trigger
    what boils the water
    where do I switch it on
    which part chops
    what shows the weight
    the battery

can opener:
  names: [can opener, tin opener, manual can opener]
  uses: |
    something to get into a tin of beans
    the gadget for opening tuna
    what takes the top off canned soup
    a tool for tins with no ring pull
    the thing I need for the cat's canned food
  parts:
    handle:
      names: [handles, handle, arms, grips, levers]
      purpose: is squeezed to clamp onto the can
      materials: [plastic, metal, rubber]
      refer: |
        the two long arms
        the part you squeeze shut
        the end away from the tin
        the pair of bars in your fist
        the bit held still while cranking
        the long levers
      ask: |
        What do I squeeze to puncture the tin?
        where does my non-turning hand go
        spread these to release the can
        which part of the can opener steadies it
        what do I keep pressed together
        Where's the leverage for clamping?
        which end stays far from the food
        what lies in my palm
    head:
      names: [cutting wheel, head, cutter, blade, gears]
      purpose: bites into the can and cuts round it
      materials: [metal]
      refer: |
        the end that clamps on the rim
        the little sharp disc
        the toothed mechanism
        the bit that pierces the tin
        the part that rides round the can
        the geared front end
      ask: |
        What cuts through the lid?
        which part sits on the rim of the tin
        where does old food gunk collect
        it keeps skipping, what's worn
        Which bit of the opener touches the tuna?
        what punctures the top
        line this up with the can's edge
        where do the cogs rust
    knob:
      names: [knob, crank, turning key, winder, butterfly, turner]
      purpose: is turned to drive the cutter round
      materials: [plastic, metal]
      refer: |
        the bit you twist
        the wing-shaped piece on the side
        the part that winds it along
        the bow-tie thing
        the rotating tab
        the key you crank
      ask: |
        It's clamped on, now what do I turn?
        what makes the tin go round
        which part of the can opener do I wind
        my wrist hurts from twisting what
        how do I advance the cutter
        Where does my other hand crank?
        rotate this backwards to free it
        what drives the gears
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: [head]
    operate: [knob]
    hot: []
    outlet: []
    contain: []
  absent: |
    the power cord
    its spout
    the bowl
    the bristles
    the screen
    where do the batteries go
    what heats the soup
    which part stores leftovers
    what weighs the tin
    the nozzle

brush:
  names: [brush, hairbrush, paintbrush, dish brush, scrubbing brush, hand brush]
  uses: |
    something to untangle my hair
    the tool for painting a fence
    a thing to scrub pots with
    what goes with the dustpan
    something to sweep crumbs up
  parts:
    handle:
      names: [handle, grip, stem, shaft]
      purpose: is held to guide the strokes
      materials: [plastic, wood, rubber]
      refer: |
        the long smooth end
        the part in your hand
        the end with the hanging hole
        the stick
        the bit with no tufts
        the section that stays clean
        the tapered tail
        the piece you steer by
        the end away from the mess
        the slim length for your fingers
        the bare stalk
        the portion that fits the palm
      ask: |
        Where do I hold it so I don't get paint on me?
        which end of the brush stays out of the suds
        what do I hang it by to dry
        what sticks out of the jar while it soaks
        Where does my fist go as I scrub?
        grasp it without squashing the hairs
        what gives me reach
        which part should be comfortable for long jobs
        where should the arm clamp for sweeping strokes
        show the end that's not hairy
        what do I flick to shake water off
        pull it out of my tangled hair by what
        which bit does the decorator grip
        Cutting in along the ceiling, what am I pinching?
        which end rests on the tin's edge, clean and dry
        where does a groomer hold
        what keeps my knuckles out of the dishwater
        write my name somewhere I'd hold it
        what do I tap to knock off excess
        which part is long so I can reach my back
    head:
      chance: 0.7
      names: [head, ferrule, block, paddle, stock]
      purpose: anchors the bristles
      materials: [plastic, wood, metal]
      refer: |
        the piece the tufts are set in
        the backing behind the bristles
        the solid part between handle and hairs
        the mount for the fibres
        the base the bristles sprout from
        the bit that anchors the tufts
      ask: |
        What are the bristles fixed into?
        it's shedding; what should be holding the hairs in
        where are the tufts rooted
        which part of the brush backs the bristles
        find what joins the fibres to the handle
        what has the holes the tufts are plugged in
        show the solid mount at the working end
    bristles:
      names: [bristles, hairs, tufts, fibres, fibers, filaments]
      purpose: does the brushing
      materials: [plastic, organic]
      refer: |
        the hairy end
        the part that scrubs
        the dense bunch of strands
        the bit dipped in paint
        the soft flexible fringe
        the prickly side
        the end that sweeps
        the rows of little spikes
        the part that splays with age
        the fuzzy section
        the bushy bit
        the end like a hedgehog
      ask: |
        What goes into the paint tin?
        where does loose hair collect
        which part of the brush touches my scalp
        squirt the washing-up liquid here
        what went stiff because I didn't rinse it
        What flicks crumbs into the dustpan?
        which bit leaves streaks on the wall
        what gets bent if I stand it on end
        soak this in white spirit
        what works the knots out
        press which side against the dirty plate
        where does dust get caught
        what is soft or stiff depending on the job
        what spreads the varnish
        which part gets the mud off my boots
        comb the fluff out of where
        what does the dog's coat feel
        wrap cling film round what between coats
        which bit gets into the grout lines
        what dusts the keyboard
  roles:
    hold: [handle]
    give: [head, bristles]
    offer: [handle]
    work: [bristles]
    sharp: []
    hot: []
    open: []
    outlet: []
  together:
    head+bristles: |
      the whole brushing end
      everything past the handle
  absent: |
    the blade
    its cord
    the trigger
    the jaws
    the wheels
    what blows hot air
    where do I charge it
    which part cuts hair
    what sucks up the dust
    the display

toothbrush:
  names: [toothbrush, tooth brush, manual toothbrush, travel toothbrush]
  uses: |
    something to clean my teeth
    what I put toothpaste on
    the thing for removing plaque
    what the dentist says to use twice a day
    something for morning breath
  parts:
    handle:
      names: [handle, grip, stem, shaft]
      purpose: is held to guide the brushing
      materials: [plastic, rubber, wood]
      refer: |
        the long part you hold
        the end that stands in the cup
        the bit with the thumb rest
        the section outside your mouth
        the thick lower length
        the ribbed stick
        the end opposite the tufts
        the part in your fist
        the stalk below the neck
        the end that stays free of foam
        the part shaped for a child's grasp
        the tail of it
      ask: |
        Where do my fingers go while I clean my teeth?
        which end of the toothbrush goes down in the holder
        pick it up hygienically
        where can I write my kid's name
        what stays outside my lips
        Which part has the nonslip ridges?
        what does a carer grasp to brush someone's teeth
        where's the thumb pad
        what do I wiggle to reach the molars
        move it without touching the mouth end
        Which part gets grimy from standing in the beaker?
        what sticks out while it's in my cheek
        where do I pinch it like a pencil
        my hands are wet, what might slip
        what should be chunky for a toddler
        where's the brand name moulded
        which end does the hygienist take
        what do I move in little circles with my hand
        get it out of the wash bag without touching the clean end
        where would a suction foot be
    head:
      names: [head, brush head, bristle base, top end]
      purpose: carries the bristles into the mouth
      materials: [plastic, wood]
      refer: |
        the small plate the tufts sit on
        the backing of the bristles
        the little oval at the top
        the piece the filaments are planted in
        the solid tip beyond the neck
        the platform under the tufts
      ask: |
        What are the bristles anchored in?
        where's the tongue scraper on the back
        which hard bit bumps my cheek
        what part of the toothbrush holds the tufts
        where are the filaments rooted
        show the solid end behind the bristles
        what should be compact to fit by my wisdom teeth
    bristles:
      names: [bristles, tufts, filaments, hairs, fibres]
      purpose: scrubs the teeth
      materials: [plastic, organic]
      refer: |
        the part that scrubs teeth
        the little upright tufts
        the bit toothpaste sits on
        the soft brushy patch
        the section that frays
        the rows of fine strands
        the side that meets your gums
        the fuzzy bit
        the tiny scrubbing pad
        the cluster of threads at the top
        the bit that tickles your gums
        the patch that wears out in three months
      ask: |
        Where does the toothpaste go?
        what removes the plaque
        which part of the toothbrush shows it's time for a new one
        angle these at the gumline
        what comes in soft, medium or hard
        What gets between my teeth?
        keep which bit off the sink top
        what splays when I press too hard
        wet this before brushing
        what works up the foam
        squeeze a pea-sized blob onto what
        which part polishes enamel
        what made my gums bleed
        where do food bits lodge after cleaning
        I'm reusing it on grout; what does the scrubbing?
        what needs to air-dry upright
        which bit cleans round braces
        run your thumb over what to flick off water
        what fades to tell me it's worn
        what sweeps along the molars
  roles:
    hold: [handle]
    offer: [handle]
    work: [bristles]
    sharp: []
    hot: []
    open: []
    outlet: []
    contain: []
  together:
    head+bristles: |
      which end goes in my mouth?
      what does a travel cap cover
      what should I rinse after brushing
  absent: |
    the blade
    the floss spool
    its spout
    the mirror
    the hinge
    where is the mouthwash stored
    what shaves my chin
    which part squirts water
    where do I squeeze paste out of it
    the wheels
