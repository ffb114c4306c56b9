# Model-written.

knife:
  names: [knife, kitchen knife, chef's knife, paring knife, bread knife, cleaver, utility knife, pocket knife]
  uses: |
    something to chop onions with
    the thing for slicing a loaf
    a tool to carve the roast
    what I'd butter toast with
    something to quarter an apple
  parts:
    handle:
      names: [handle, grip, hilt, haft, scales]
      purpose: is made for the hand and keeps fingers off the edge
      materials: [plastic, wood, metal, rubber]
      refer: |
        the end you wrap your fingers around
        the thick rounded half
        the part with the rivets
        the bit that sticks out of the block
        the section covering the tang
        the contoured piece for the palm
        the side nearest the cook
        the chunky back portion
        the piece with finger grooves
        the harmless end
      ask: |
        Where does my fist close when I dice carrots?
        I need to draw it from the sheath, what do I pull on
        which end of the knife is okay for a child to touch
        My palm blistered after hours of prep. What rubbed it?
        find a grasp that won't slice the gripper pads
        what should be dry so it can't slip out of my hand
        Where would a detective dust this knife for prints?
        it's stuck in a pumpkin, what do I tug
        Which part points up in the dishwasher basket?
        not the cutting side, the other one
        where's the butt of the knife
        what gives me control while carving
        I want to wrap cord on it for better purchase
        show what stays outside the melon when I stab it
        Which half was designed for comfort?
        take it off the magnetic strip without nicking yourself
        where do the thumb and fingers belong
        what overhangs the board so I can snatch it up again
        Someone's about to dice shallots; what should be nearest their hand?
        what would split if I soaked it overnight
    blade:
      names: [blade, cutting edge, edge, knife blade, point]
      purpose: does the cutting
      materials: [metal, ceramic]
      refer: |
        the part that slices
        the long thin flat piece
        the end that tapers to a point
        the honed half
        the bit that goes through food
        the serrated section
        the portion hidden in a sheath
        the side that gets dull
        the part you run over a whetstone
        the wide flat slab
        the end that meets the chopping board
        the business end
      ask: |
        What goes through the tomato?
        It's squashing the bread instead of slicing; what needs attention?
        where do I smear the butter before spreading
        I want to crush garlic with the flat of it
        which bit of the knife touched raw chicken
        what should the sharpener be drawn along
        Keep the toddler's fingers away from which part?
        show me what slides into the block
        where's the spine
        I'm opening a parcel, what slits the tape
        which area could chip on a bone
        wipe the frosting off after serving cake
        What do I score the dough with?
        point out the teeth on this knife
        what needs a guard before it goes in my bag
        scrape the chopped herbs into the pan using what
        Which portion would draw blood?
        what gets stropped
        skip the handle, I want what fillets the fish
        what do I warm under the tap for neat cheesecake slices
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    outlet: []
    contain: []
  absent: |
    the prongs
    where's the spout
    the bowl that holds soup
    its power cord
    show the finger loops of both arms
    which part do I plug in
    where do I pour water in
    the bristles
    what shows the temperature
    the trigger
    which bit lights up

scissors:
  names: [scissors, pair of scissors, shears, snips, kitchen scissors]
  uses: |
    something to cut wrapping paper
    what a barber trims hair with
    the tool for snipping thread
    a thing to cut out a coupon
    something for cutting fabric to a pattern
  parts:
    handle:
      names: [handles, handle, finger loops, finger holes, grips, rings, bows]
      purpose: takes the fingers that open and close the blades
      materials: [plastic, metal, rubber]
      refer: |
        the two loops
        the part your thumb goes through
        the oval openings at the back
        the end you squeeze
        the pair of hoops
        the bit that is worked by hand
        the rounded end with holes
        the side away from the points
        the part worn on the fingers
        the end you'd hang on a hook
        the padded eyelets
        the pair of ear-shaped openings
      ask: |
        Where does my thumb go?
        what do I slip my fingers into
        I'd like to hang the scissors on a peg, by what?
        Cutting cardboard left a dent in my thumb. What did that?
        which part is moulded differently for lefties
        where is force applied to make a snip
        what sticks up out of the pencil pot when stored safely
        my knuckles are too big to fit through here
        Which end does the hairdresser control?
        spread these apart by hand to open the scissors
        where could I tie a ribbon so nobody steals them
        the robot must work them open and shut; where does it attach
        show the end that never touches the paper
        what would cushioning make more comfortable
        Teach my kid where her hand belongs
        which bit can't poke anyone
        Wrapping presents all evening, which bit will I be wearing?
        what do I pinch together for each cut
        where would gloves make it a tight fit
        which end should poke out of the sewing kit
    blade:
      names: [blades, blade, cutting edges, tips, points]
      purpose: shears whatever is placed in between
      materials: [metal]
      refer: |
        the parts that snip
        the two long pointed pieces
        the end that bites into paper
        the halves that slide past each other
        the tapering front section
        the bit that goes blunt
        the V that opens around the cloth
        the sharpened pair
        the end opposite the loops
        the narrow flat prongs
        the shearing portion
        the crossed pair of knives
      ask: |
        What does the ribbon go between?
        they chew the fabric now, what needs grinding
        where will tape leave sticky gunk
        Which part of the scissors trims my fringe?
        what should face the floor when I walk with them
        line this up with the dotted line
        I need to curl gift ribbon, what do I drag it over
        what could poke an eye out
        disinfect whatever touched the bandage
        Which bit goes through the chives?
        show where the string gets severed
        what gets ruined by cutting wire
        which end slides into the protective sleeve
        I want to pierce a starter hole in card
        not the loops, the bit doing the job
        where do hair clippings cling
        I'm opening a bag of frozen peas; what meets the plastic?
        where's the inner bevel
        what has the zigzag on pinking shears
        slip one of these under the price tag's string
    pivot:
      names: [pivot, screw, hinge, rivet, joint, fulcrum, pin]
      purpose: joins the two halves and lets them swing
      materials: [metal, plastic]
      refer: |
        the spot where the halves cross
        the little round fastener in the middle
        the point everything turns around
        the stud holding both sides together
        the centre of the X
        the axis of rotation
      ask: |
        They've gone wobbly, what do I tighten?
        where does a drop of oil go
        what keeps the two halves from falling apart
        Which spot squeaks when the scissors open?
        I want to take them apart, what do I undo
        adjust the tension here
        what do the blades rotate about
        where do the two arms meet
        they're stiff to open; what has seized
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    operate: [handle]
    hot: []
    outlet: []
    contain: []
  together:
    blade+pivot: |
      what could rust if I leave the scissors wet?
      everything forward of the finger loops
  absent: |
    the battery
    where's the nozzle
    its wheels
    the ink cartridge
    the on switch
    what do I fill with glue
    which part heats up
    where do the staples load
    what do I drink from
    the screen
    where does it charge

spoon:
  names: [spoon, teaspoon, tablespoon, wooden spoon, soup spoon, scoop, dessert spoon]
  uses: |
    something to eat soup with
    what I stir my tea with
    a utensil for yogurt
    the thing for taking sugar from the jar
    something to eat cereal with
  parts:
    handle:
      names: [handle, stem, grip, shank]
      purpose: gives the fingers a hold away from the food
      materials: [metal, wood, plastic]
      refer: |
        the long slim part
        the end pinched between your fingers
        the bit that sticks out of the cup
        the narrow stick
        the part that stays dry
        the tail end
        the section you stir by
        the thin strip behind the scoop
        the straight length
        the side pointing at the diner
        the thin bit you'd bend in a magic trick
      ask: |
        Where do my fingers rest while eating?
        it's standing in hot soup, what can I take it by
        which end of the spoon should the baby clutch
        what leans on the rim of the mug
        pick it up without touching the eating end
        Where is the family monogram usually engraved?
        what do I twirl to stir
        I need a foam sleeve on it for arthritic hands, where
        which part stays free of batter
        where would the hanging hole be
        Setting the table hygienically: what may I touch?
        what gives me reach into a tall jar
        the robot is feeding someone; where does it clamp
        show the end that isn't for scooping
        which bit do I tilt it with
        what pokes out of the yogurt pot
        My cocoa is scalding; which end should stay above it?
        what do I tuck between thumb and forefinger
        which part has to be long for a sundae glass
        where's the neck and tail of this teaspoon
        what would a left-hander clasp
    bowl:
      names: [bowl, scoop, head, hollow, spoon head]
      purpose: scoops up and carries food or liquid
      materials: [metal, wood, plastic]
      refer: |
        the dished end
        the part that goes in your mouth
        the shallow oval
        the concave bit
        the end that carries soup
        the wide rounded section
        the little hollow at the front
        the part dipped in food
        the curved end you sip from
        the bit that measures a dose
        the cupped portion
        the tiny basin
      ask: |
        Where do I pour the cough syrup?
        what do I lick clean
        which end goes into the tea
        Heap the sugar on this part
        where does the egg sit in an egg and spoon race
        what digs into the ice cream
        I can see myself upside down in it, where?
        which part of the spoon touches my lips
        blow here to cool the broth
        what do I level off when measuring flour
        press the teabag against the cup using what
        Where will honey stick?
        keep which area level so nothing spills
        what scrapes the bottom of the pudding dish
        use the back of it to smooth the icing
        how much it holds depends on what
        Here comes the aeroplane! Which end goes to the baby?
        tap the boiled egg open with what
        where does the cereal and milk ride
        what scoops seeds out of a squash
  roles:
    hold: [handle]
    give: [bowl]
    offer: [handle]
    work: [bowl]
    contain: [bowl]
    sharp: []
    open: []
  absent: |
    the tines
    its blade
    where's the lid
    the hinge
    the cutting teeth
    which part spears a sausage
    what do I press to turn it on
    where does the battery go
    what unscrews
    the bit that pulls corks
    the bristles

ladle:
  names: [ladle, soup ladle, dipper, serving ladle, gravy ladle]
  uses: |
    something to serve soup with
    the utensil for dishing out punch
    a thing to move stock from pot to bowl
    what I pour gravy with
    a deep long server for stew
  parts:
    handle:
      names: [handle, stem, grip, shaft, arm]
      purpose: keeps the hand well above the liquid
      materials: [metal, plastic, wood]
      refer: |
        the long upright arm
        the part that stays above the soup
        the end with the hook
        the slender rod
        the bit you lift by
        the piece leaning on the pot's edge
        the stick rising from the cup
        the dry end
        the tall stalk
      ask: |
        How do I get it out of the stew without scalding myself?
        what hangs on the kitchen rail
        which part lets me reach the bottom of a stockpot
        where does the server's hand go
        twist this to tip the soup out
        what must not slide under the broth
        find the hanging hook of the ladle
        Which end stays clean at the buffet?
        where should the arm clamp to dish up
        what sticks out from beneath the pot lid
        Serving at the soup kitchen, what am I holding?
        what hooks over the pot so it won't sink
        which part do I raise to bring up a serving
    bowl:
      names: [bowl, cup, scoop, head, dipper end]
      purpose: lifts a portion of liquid
      materials: [metal, plastic, wood]
      refer: |
        the deep round end
        the part that fills with soup
        the little half sphere
        the bit that gets submerged
        the hollow at the bottom
        the end you pour from
        the cupped section
        the part measuring one serving
        the miniature pot on the end
      ask: |
        What goes under the surface of the punch?
        where does the broth sit on its way to my plate
        which part of the ladle drips
        skim the fat off with what
        I spread crepe batter with its underside, show me
        what goes on the spoon rest
        Where do the dumplings end up when I dip?
        find the pouring rim
        which area decides the portion size
        what gets coated in gravy
        baste the turkey with which end
        what carries batter to the waffle iron
        where does the mulled wine pool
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
    the lid
    its prongs
    the blade
    where's the power button
    the hinge
    what slices the bread
    which part beats eggs with wires
    where do I plug it in
    what sets the timer
    the wheels

fork:
  names: [fork, dinner fork, table fork, dessert fork, carving fork]
  uses: |
    something to eat spaghetti with
    the utensil for spearing a sausage
    what I eat salad with
    the cutlery that goes left of the plate
    a thing to prick potatoes with
  parts:
    handle:
      names: [handle, stem, grip, shank]
      purpose: gives the fingers a hold away from the food
      materials: [metal, plastic, wood]
      refer: |
        the long smooth end
        the part resting in your hand
        the slim bar
        the bit you twirl between your fingers
        the tail
        the section that stays off the food
        the blunt half
        the end nearest the table edge
        the part with the decorative pattern
        the single solid strip
      ask: |
        Where does my left hand go when I cut steak?
        what do I rotate to wind up noodles
        which end of the fork can a waiter touch
        lift it out of the salad with clean fingers
        what stays outside my mouth
        Where should a toddler's fist be?
        show the end that won't prick me
        where do I press my index finger
        which part would get an engraved initial
        grasp point for sorting cutlery into the drawer
        what do I wrap the napkin around, leaving the prongs out
        Grandma needs a fatter thing to clutch; what do I pad?
        what sticks up when it's planted in a potato
        which bit do I steer it by
        not the eating end please
        what lies against my palm at dinner
        At a formal dinner, which end lies closest to me?
        what do I lever with to lift a mouthful
        where's the hallmark stamped on the back
        toasting a marshmallow on it, where am I holding
        what's left clean after a plate of curry
    tines:
      names: [tines, prongs, head, points, teeth, spikes]
      purpose: spears and lifts food
      materials: [metal, plastic, wood]
      refer: |
        the pointy end
        the part that stabs food
        the row of thin fingers
        the bit that goes in your mouth
        the comb-like section
        the end with the gaps
        the split front portion
        the part pasta winds around
        the four little spears
        the end that pins meat down
        the pronged side
        the miniature pitchfork end
      ask: |
        What goes into the meatball?
        where does the spaghetti wrap
        I need to prick the pastry, with which bit
        Which part of the fork would scratch a nonstick pan?
        mash the banana with this
        dried egg is stuck in the gaps, where do I scrub
        what crimps the edge of a pie
        where do the peas balance
        what holds the roast still while I carve
        which end touches my tongue
        test whether the potatoes are done using what
        What could jab someone's hand?
        one of them is bent out of line, show me where to look
        what do I beat an egg with
        poke holes in the film lid
        which end dips in the fondue
        fluff the rice with which end
        what shreds the pulled pork
        get an olive out of the jar with this
        where would spinach get wedged
  roles:
    hold: [handle]
    give: [tines]
    offer: [handle]
    work: [tines]
    sharp: [tines]
    open: []
    outlet: []
  absent: |
    the blade
    its lid
    the hinge
    the spout
    where are the bristles
    which part holds a sip of broth
    what do I switch on
    where does the battery fit
    what folds shut
    which bit do I refill
    the wheel

spatula:
  names: [spatula, turner, fish slice, flipper, scraper, slotted turner, putty knife]
  uses: |
    something to flip pancakes
    the tool for turning burgers
    what I lift a fried egg with
    a thing to scrape batter from the bowl
    something to get cookies off the tray
  parts:
    handle:
      names: [handle, grip, shaft, stem]
      purpose: keeps the hand back from the work
      materials: [plastic, wood, metal, rubber]
      refer: |
        the long narrow part
        the end with the hanging hole
        the bit the cook holds
        the stick behind the flat end
        the section that stays out of the pan
        the cool end
        the part that fills your fist
        the slim arm
        the end farthest from the food
        the piece you flick with your wrist
        the stalk leading to the paddle
        the end you wield it by
      ask: |
        Where's my hand while I flip burgers?
        which end of the spatula stays grease free
        what do I hang it up by
        oil is spitting, what keeps me at a distance
        take it out of the skillet without a burn
        what sticks out over the side of the pan
        Where does the gripper go for turning an omelette?
        which part do I push on when scraping
        show me the end that shouldn't touch food
        what should be nonslip for wet fingers
        where do I twist to toss the pancake
        I left it in the batter; what can I still grab cleanly
        which end goes toward the chef
        anything but the flat bit
        what do I waggle to work it under a crepe
        where does the fry cook's fist sit
        which part should be long for a barbecue
        scraping wallpaper all day, what rubs my palm
        what stays clean when I ice a cake
        the griddle's hot, so what do I reach for
    blade:
      names: [blade, head, paddle, flat end, flipper end]
      purpose: slides under, lifts and spreads things
      materials: [metal, plastic, rubber, wood]
      refer: |
        the wide flat part
        the end that slips under food
        the slotted plate
        the thin flexible bit
        the part that scrapes the pan
        the broad rectangle at the front
        the section a pancake rides on
        the end that spreads
        the shovel-like piece
        the side with the drain slots
        the squarish tongue
        the end with the thin front lip
      ask: |
        What goes under the egg?
        where does the burger sit mid flip
        which part of the spatula might melt on the skillet
        get the last of the cake mix out with this
        where does the oil drain through
        what do I smash the patty with
        Smooth the frosting using which end?
        where do I load the filler for the wall
        burnt cheese is stuck on it, where
        what could scratch my nonstick coating
        find the leading edge
        which bit supports a fillet so it doesn't break
        what folds in the egg whites
        slide this beneath the cookies
        serve a square of lasagne on what
        which end pushes scrambled eggs around
        what bends to follow the side of the bowl
        Old paint is flaking; what gets under it?
        where does the hash brown balance
        press the toastie down with this
        what got stained by tomato sauce
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    open: []
    outlet: []
  absent: |
    the lid
    the spout
    its cord
    the trigger
    the bristles
    which part holds a serving of soup
    where do I set the heat
    what do I plug in
    the jaws that pinch
    where's the ink
    what spins

tongs:
  names: [tongs, kitchen tongs, barbecue tongs, serving tongs, salad tongs, grabbers]
  uses: |
    something to turn sausages on the grill
    the tool for picking up ice cubes
    what I serve salad with
    a thing to pull corn from boiling water
    something for moving hot coals
  parts:
    handle:
      names: [handles, handle, arms, grips]
      purpose: is squeezed to bring the ends together
      materials: [metal, plastic, rubber, wood]
      refer: |
        the part you squeeze
        the two long sides
        the stretch your palm presses
        the padded midsection
        the bit that stays out of the fire
        the long springy levers
        the section between joint and tips
        the place for your hand
        the lengths you press together
      ask: |
        Where do I press to close them?
        what keeps my hand away from the flames
        which part of the tongs does the cook touch
        relax your fingers here to drop the steak
        where should the robot pinch to work them
        my hand tires from squeezing what
        What should stick out past the barbecue edge?
        show where it's cool enough to take them
        which bit do buffet guests all touch
        where does my thumb push
        Flipping chops, what's in my fist?
        what needs to be long for a fire pit
        where do I ease off to let go
        which stretch stays clear of the marinade
    jaws:
      names: [jaws, tips, ends, pincers, heads, claws]
      purpose: closes on the food to pick it up
      materials: [metal, rubber, plastic, wood]
      refer: |
        the ends that grab food
        the scalloped paddles
        the part that pinches
        the two pieces that meet
        the open end of the V
        the bit that goes on the grill
        the flared front pair
        the end that clamps a sausage
        the little hands at the end
      ask: |
        What touches the raw chicken?
        where does the ice cube get caught
        which end of the tongs goes into the fryer
        toss the salad with this part
        what clacks together when I squeeze
        Where will barbecue sauce build up?
        put these either side of the corn
        what might scratch the pan
        which bit picks up the coal
        show the end that turns bacon
        what lifts spaghetti out of the pot
        which part drops a sugar lump in the tea
        what gets charred over the coals
        where does the bun get nipped
    pivot:
      chance: 0.7
      names: [hinge, pivot, joint, spring, rivet]
      purpose: joins the arms and lets them open
      materials: [metal, plastic]
      refer: |
        the point where the arms join
        the closed end of the V
        the sprung joint
        the pin they swing on
        the bit connecting both sides
      ask: |
        What makes them spring back open?
        where are the two halves attached
        which spot on the tongs works loose
        the arms wobble sideways, what's worn
        what do the arms swing around
        where's the axis they fold on
  roles:
    hold: [handle]
    give: [jaws]
    offer: [handle]
    work: [jaws]
    operate: [handle]
    hot: [jaws]
    outlet: []
    contain: []
  absent: |
    the blade
    its lid
    the thermometer display
    the spout
    the cord
    what do I slice the steak with
    where does the gas go in
    which part holds soup
    what lights the grill
    the bristles
