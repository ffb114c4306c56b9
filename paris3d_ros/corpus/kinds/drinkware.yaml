# Model-written.
mug:
  names: [mug, coffee mug, cup, coffee cup, teacup]
  uses: |
    something to drink my coffee from
    what I'd make cocoa in
    the thing to drop a tea bag into
    a vessel for one hot drink
    whatever I can sip soup from at my desk
  parts:
    body:
      names: [body, cup part, vessel, barrel, wall, bowl]
      purpose: holds the drink
      materials: [ceramic, glass, metal, plastic]
      refer: |
        the part that holds the coffee
        the hollow cylinder
        the bit you drink out of
        the big round section
        the piece that sits on the coaster
        the portion that fills up with tea
        the open-topped container
        the area where a slogan gets printed
        the part that warms your palms
        the main bulk
        the section with the rim
        the deep part the spoon stands in
      ask: |
        Where do I pour the coffee?
        two sugars please, where do they go
        what touches my lips when I take a sip
        Which part of the mug gets stained by tea?
        I want to warm my frozen hands around it
        find somewhere to dunk a biscuit
        The rim is chipped. Which piece is that on?
        where would a company put its logo on this mug
        I'm using it as a pencil holder, so where do the pencils stand?
        what leaves a ring on the desk
        aim the kettle at the right place
        Just out of the microwave: what will scald my fingers?
        not the handle, I need what the liquid sits in
        where does the steam rise from
        Scrub out the dried cocoa.
        which bit decides how many ounces it takes
        Robot, locate the region to fill with milk.
        where should the teaspoon go for stirring
        If this cracked, my latte would leak everywhere
        what rests on the mug warmer
    handle:
      names: [handle, grip, ear, loop, finger loop, handgrip]
      purpose: lets the fingers lift it away from the heat of the drink
      materials: [ceramic, glass, metal, plastic]
      refer: |
        the loop on the side
        the C-shaped bit
        the part you put your fingers through
        the ear-like piece sticking out
        the bit that stays cool
        the curved thing you lift it by
        the part it hangs from
        the little arch joined at top and bottom
        the ring for your index finger
        the piece meant for holding
        the sideways protrusion
        the half circle attached to the wall
      ask: |
        The coffee is boiling hot, so where do I pick it up?
        where do my fingers go through
        How would I hang this mug on a hook?
        what slips over the peg of a mug tree
        I need to carry four of these in one hand. What do I gather them by?
        which part would a plain tumbler be missing
        grab it without getting burnt
        What stops these from stacking neatly?
        I like to wind the tea bag string around something
        most likely bit to snap off if it's dropped
        Turn the mug so my guest can take it. What should face her?
        where can I clip a carabiner
        what does my thumb rest on top of while I sip
        Plan a grasp that keeps well clear of the liquid.
        which piece points the other way for a left-hander
        I don't want to touch the hot wall, what else is there
        hook a finger in and lift
        why won't this fit in my car's cup holder? Show what sticks out
        Where's the comfortable place to hold my tea?
        tie a gift tag on it somewhere
  roles: {hold: [handle], give: [body], offer: [handle], work: [body], sharp: [], hot: [body], open: [], contain: [body], outlet: [body], operate: [], rest: [body]}
  absent: |
    the spout
    where's the blade
    show me the stem
    find the power cord
    its trigger
    the saucer underneath
    what do I unscrew to open it
    which button heats it up
    where do the batteries go
    what strains out the tea leaves
    the thing that covers the top to stop spills
    what do I push down to press the coffee
cup:
  names: [cup, tumbler, beaker, drinking glass, paper cup, travel cup]
  uses: |
    something to drink water out of
    what I can pour some juice into
    the thing for a takeaway latte
    a container to take to the water cooler
    something to rinse my mouth with after brushing
  parts:
    body:
      names: [body, wall, vessel, sides, cup part]
      purpose: holds the drink and is what the hand wraps around
      materials: [plastic, paper, glass, ceramic, metal]
      refer: |
        the part that holds the drink
        the tapered cylinder
        the bit your hand wraps around
        the tall hollow section
        the piece that stands on the table
        the part the ice goes in
        the section a sleeve slides over
        the main container
        the portion that slots into a car's drink holder
        the flared shell
      ask: |
        Where does the water go?
        the barista writes my name on which part
        drop in a few ice cubes
        what gets covered in condensation with a cold soda
        Where should the gripper close on this cup?
        I'm thirsty. What do I fill at the tap?
        slide a cardboard sleeve on
        which bit nests into the next one when they're stacked
        What would crumple if I squeezed too hard?
        where's the lemonade sitting
        what stands on the coaster
        Show me what determines whether it's a small or a large.
        wrap your fingers round it and lift
        there's sticky juice at the bottom, what needs rinsing
        I'd like to start a seedling in this; where does the soil go?
        what goes under the dispenser to catch the drink
    lid:
      chance: 0.3
      names: [lid, cover, cap, top, sip lid]
      purpose: covers the drink so that it does not spill
      materials: [plastic, rubber]
      refer: |
        the snap-on disc
        the piece with the sipping hole
        the part that stops spills
        the removable bit over the opening
        the thing a straw gets poked through
        the shallow dome that closes it
        the seal across the mouth
      ask: |
        What keeps my coffee from sloshing out on the bus?
        I want to add sugar, what do I pop off first
        which piece snaps onto the rim
        what keeps wasps out of my drink
        Is there anything trapping the steam in this cup?
        take off whatever is covering it
        what has the little slot to sip through
        Press it shut before we drive off.
        which piece comes off to be recycled separately
        what do I remove for a refill
  roles: {hold: [body], work: [body], sharp: [], open: [lid], contain: [body], outlet: [lid, body], operate: [], rest: [body]}
  absent: |
    the handle
    point to the stem
    where is the spout
    the nozzle
    its hinge
    the loop my finger goes through
    what do I plug into the wall
    which part does the cutting
    how do I switch it on
    what do I pump to get the drink out
    the ear for hanging it on a hook
wine glass:
  names: [wine glass, goblet, glass, champagne flute, stemmed glass, chalice]
  uses: |
    something to serve merlot in
    what I raise for a toast
    the right thing for champagne
    elegant drinkware for a dinner party
    what a sommelier swirls
  parts:
    bowl:
      names: [bowl, cup, body, globe, vessel]
      purpose: holds the wine and gathers its aroma
      materials: [glass, plastic, metal]
      refer: |
        the part that holds the wine
        the rounded hollow at the top
        the tulip-shaped section
        the bit you drink from
        the balloon
        the piece that gathers the aroma
        the wide upper portion
        the part with the rim
        the end you pour into
        the thin-walled chamber
      ask: |
        Where do I pour the chardonnay?
        what do we clink when we say cheers
        which part ends up with lipstick on it
        I want to sniff the bouquet; where does my nose go?
        where does the wine swirl around
        What shouldn't I cup in my palm if I want the drink to stay cold?
        drop a strawberry in
        where do the bubbles rise
        Red sediment dried in this glass overnight. Show me where.
        which bit sings when you rub a wet finger round its edge
        fill it a third of the way
        where does the wine get to breathe
        Aim the bottle at the correct region.
        what do I tap with a fork before my speech
        the end that meets my mouth
        Where would a lemon slice be perched?
    stem:
      names: [stem, stalk, shaft, column, leg]
      purpose: is held so that the hand does not warm the wine
      materials: [glass, plastic, metal]
      refer: |
        the thin rod in the middle
        the slender upright
        the part you pinch between your fingers
        the link between foot and bowl
        the skinny bit
        the narrowest section
        the pillar that raises the drink
        the piece a connoisseur holds
        the long delicate stick
        the part that a tumbler lacks between top and bottom
      ask: |
        How do I hold it without warming the wine?
        where does etiquette say my fingers belong
        pick up the glass and leave no smudges on the bowl
        Which bit snaps if you twist while drying it?
        where do I clip a wine charm
        what joins the top to the foot
        I'm at a fancy tasting and don't want to look clueless. Where do I grip?
        what do I twirl between finger and thumb
        tie a ribbon round it for the wedding
        find the thinnest place for a pinch grasp
        What gives this its height without holding any liquid?
        keep my champagne chilled while I carry it around
        which section slides between a waiter's fingers
        neither the cup nor the foot, what's in between
        Where should I take hold to raise a toast?
        what keeps body heat away from the drink
    base:
      names: [base, foot, stand, bottom, foot plate]
      purpose: keeps the glass standing upright
      materials: [glass, plastic, metal]
      refer: |
        the flat disc at the bottom
        the part it stands on
        the round plate under the stem
        the bit touching the tablecloth
        the lowest piece
        the wide circle that steadies it
        the end furthest from the rim
        the flared support
        the part that meets the coaster
      ask: |
        What stops it from toppling over?
        which part touches the table
        what catches in the rails when it hangs upside down over a bar
        Set the glass down. What lands first?
        what goes on the coaster
        where's the maker's mark etched underneath
        It wobbles on the tray, so what's uneven?
        what do I press on to swirl it flat on the tabletop
        which end points up when it's inverted to drain
        show the support surface for placing it
        what leaves a wet circle on the linen
        Where does its stability come from?
        the stem grows up out of what
  roles: {hold: [stem], give: [bowl], offer: [stem], work: [bowl], open: [], contain: [bowl], outlet: [bowl], operate: [], rest: [base]}
  together:
    stem+base: |
      everything that never touches the wine
      what would a stemless version do without?
  absent: |
    the lid
    where's the cork
    find its spout
    the straw
    the screw cap
    what do I unscrew
    which part seals it so that nothing spills
    the loop to put a finger through
    what do I press to dispense
    where does it charge
bowl:
  names: [bowl, dish, cereal bowl, soup bowl, mixing bowl, basin]
  uses: |
    something to eat cereal from
    what I can toss a salad in
    the thing to serve soup in
    somewhere to whisk eggs
    a dish deep enough for ramen
  parts:
    body:
      names: [body, basin, hollow, vessel, wall]
      purpose: holds food and keeps it from spilling
      materials: [ceramic, glass, plastic, metal, wood]
      refer: |
        the part that holds the food
        the round hollow
        the half sphere
        the curved shell
        the bit you eat out of
        the concave piece
        the part you cup in both hands
        the wide open container
      ask: |
        Where do I pour the cornflakes?
        ladle the soup in
        what do I crack the eggs into
        Where can the robot pinch this bowl by its edge?
        which part needs washing after porridge
        what do I stretch cling film over
        I'm proving dough. Where does it sit?
        somewhere to pile the fruit
        what does my spoon scrape against
        show what rests on the placemat
        where does the dog's water go
        what heats up with the noodles in the microwave
  roles: {hold: [body], work: [body], sharp: [], open: [], contain: [body], outlet: [body], operate: [], rest: [body]}
  absent: |
    the handle
    where's the lid
    its spout
    show me the stem
    the knob on top
    the blade
    the power switch
    what do I lift off to see inside
    the loop for my fingers
    where do I plug it in
    which part spins to mix the batter
    the holes the water drains through
    what do I twist open
    the long stick to carry it by
plate:
  names: [plate, dish, dinner plate, platter, saucer]
  uses: |
    something to put my sandwich on
    what dinner is served on
    the flat thing to eat steak off
    somewhere to set a slice of cake
    crockery for the main course
  parts:
    body:
      names: [body, surface, disc, face]
      purpose: carries the food while it is served and eaten
      materials: [ceramic, plastic, glass, paper, metal]
      refer: |
        the flat round surface
        the part the food sits on
        the shallow disc
        the area you eat from
        the piece with the raised edge
        the bit that gets gravy on it
        the wide thin slab
        the serving area
      ask: |
        Where do I put the toast?
        dish up the spaghetti
        what does my knife scratch when I cut a steak
        Where would a waiter hold this plate?
        scrape the leftovers off
        which part slots into the drying rack
        I need somewhere for a blob of ketchup
        what gets stacked in the cupboard
        where's the pattern painted
        Arrange the cookies nicely. Where?
        what lies on the tablecloth
        wipe away the crumbs
  roles: {hold: [body], work: [body], sharp: [], open: [], contain: [body], operate: [], rest: [body]}
  absent: |
    the handle
    find the lid
    the pouring spout
    its neck
    where are the prongs
    the hinge
    the stem
    what covers the food to keep it warm
    which part unscrews
    what do I press to start it
    the loop to hang it by
    what does it roll around on
    where does the cable attach
    what slices the meat
pitcher:
  names: [pitcher, jug, carafe, measuring jug, ewer, moka pot, creamer]
  uses: |
    something to serve lemonade from
    what the waiter refills water glasses with
    the thing for pouring milk at the table
    a vessel to mix sangria in
    something to measure and pour stock
  parts:
    body:
      names: [body, vessel, belly, container, reservoir]
      purpose: holds the liquid until it is poured
      materials: [glass, plastic, ceramic, metal]
      refer: |
        the part that holds the liquid
        the big hollow section
        the tall wide chamber
        the bit with the measuring marks
        the piece that stands on the table
        the main bulk
        the portion you fill
        the rounded tank
      ask: |
        Where does the iced tea sit?
        throw in ice and lemon slices
        where do I read off 250 ml
        Which part of the jug sweats when it's cold?
        how much is left, where do I look
        stir the squash with a long spoon in here
        what holds two litres
        It's heavy when full, so what does my other hand support from below?
        which part rests on the fridge shelf
        where is the water stored before serving
        A crack here and the juice would drain away.
        scrub the inside
    handle:
      names: [handle, grip, ear, loop, handgrip]
      purpose: lets one hand lift and tilt it
      materials: [glass, plastic, ceramic, metal]
      refer: |
        the big loop at the back
        the part you lift it by
        the curved arm opposite the pouring side
        the D-shaped bit
        the piece your fingers curl around
        the thing you tilt it with
        the arch on the side
        the hold for your fist
      ask: |
        Where do I hold it while pouring?
        The sides are wet and slippery; what's the secure place to grab?
        carry the pitcher to table four
        what do my fingers wrap around
        which bit hangs on a hook
        It's full of hot coffee, where won't I get burnt?
        what should face my guest so she can help herself
        tip it one-handed using what
        choose a grasp for refilling glasses
        what takes the weight when I lift the jug
        where does the server's hand go
        which piece sticks out at the back
    spout:
      chance: 0.75
      names: [spout, lip, beak, pourer, pouring lip]
      purpose: guides the liquid into a neat stream
      materials: [glass, plastic, ceramic, metal]
      refer: |
        the pointed bit of the rim
        the V-shaped notch at the front
        the little channel that steers the flow
        the beak-like projection
        the pinched tip opposite the handle
        the part shaped for pouring
        the small gutter at the top
      ask: |
        What narrows the flow into a neat stream?
        which pointy bit do I line up over the glass
        what's shaped to stop it dribbling
        Where does the jug channel the milk as I tip it?
        what juts out in front to guide the water
        I'm doing latte art and need the tip that steers the foam
        a drop is hanging off the little point, wipe it
        which projection directs gravy onto my plate
        find the groove the liquid runs along on its way out
    lid:
      chance: 0.3
      names: [lid, cover, cap, top]
      purpose: covers the contents and keeps dirt out
      materials: [plastic, metal, glass]
      refer: |
        the piece that closes the opening
        the flap over the mouth
        the removable disc on top
        the part that keeps flies out
        the bit you lift before filling
        the thing covering the drink
      ask: |
        What keeps fridge smells out of the juice?
        take off whatever's in the way of refilling it
        what do I flip up to see if the coffee has brewed
        We're eating outside. What stops bugs getting in the jug?
        which piece closes it
        what keeps the steam in
        put the covering back on
        what might fall off the top when I tilt too far
        what stops dust settling on the water
  roles: {hold: [handle], give: [body], offer: [handle], sharp: [], open: [lid], contain: [body], outlet: [spout, body], rest: [body]}
  absent: |
    the trigger
    where's the blade
    its power cord
    the tap at the bottom
    show the wheels
    the straw
    what do I press to make it boil
    where does the mist spray from
    which part shows the temperature
    what do I pump
vase:
  names: [vase, flower vase, urn, bud vase]
  uses: |
    something to put these roses in
    what keeps cut flowers in water
    the ornament for a bouquet
    a centrepiece for displaying tulips
    somewhere to stand dried grasses
  parts:
    body:
      names: [body, belly, vessel, bulb]
      purpose: holds the water and steadies the flowers
      materials: [ceramic, glass, metal, plastic]
      refer: |
        the part that holds the water
        the wide swelling section
        the main bulk
        the fat lower portion
        the bit standing on the mantelpiece
        the chamber where the stalks end
        the big decorated surface
      ask: |
        Where does the water for the flowers collect?
        which part sits on the windowsill
        It's an antique, so where do I cradle it with both hands?
        where do the cut ends of the stems soak
        I'm adding pebbles for weight. Where do they settle?
        what's the widest part of the vase
        green slime has built up at the bottom of what
        where is the main design painted
        what keeps it from tipping over
        where does the plant food dissolve
    neck:
      chance: 0.55
      names: [neck, throat, collar]
      purpose: gathers the stems and keeps them upright
      materials: [ceramic, glass, metal, plastic]
      refer: |
        the narrow upper section
        the slim tube above the belly
        the constriction that bunches the stems
        the throat-like bit
        the slender stretch below the mouth
        the part where it pinches in
      ask: |
        Which narrow bit keeps the stems bunched together?
        my hand won't fit through the tight part
        tie a bow round the slim section
        where does the vase taper before the opening
        what's the thin passage the stalks go down
        Only one rose fits. What's the constriction?
        what rises above the shoulder
        find the skinny stretch near the top
  roles: {hold: [body], sharp: [], hot: [], open: [], contain: [body], outlet: [neck, body], operate: [], rest: [body]}
  absent: |
    the lid
    its spout
    where's the handle
    the cork
    the light bulb
    the nozzle
    what do I unscrew
    how do I turn it on
    which part trims the stems
    what sprays the petals
    what seals the top
