# Model-written.
carton:
  names: [carton, milk carton, juice carton, juice box, tetra pak]
  uses: |
    what the milk comes in
    something to pour on my cereal
    the pack of orange juice
    the boxy drink container from the fridge
    the one with oat milk inside
  parts:
    body:
      names: [body, box, container, pack, walls]
      purpose: holds the drink
      materials: [paper]
      refer: |
        the part that holds the milk
        the tall boxy section
        the printed sides
        the bit you grip to pour
        the folded container
        the piece that stands in the fridge door
      ask: |
        Where's the juice kept?
        what do I hold when I pour
        find the nutrition table
        Which part of the carton gets flattened for recycling?
        what bulges when the milk has gone off
        where's the picture of the cow
        grip it gently or it'll buckle
        what holds the full litre
        scan the barcode
        what sits on the breakfast table
    lid:
      chance: 0.7
      names: [cap, lid, screw cap, top, closure]
      purpose: reseals the pouring hole
      materials: [plastic]
      refer: |
        the little round piece on top
        the part you unscrew
        the twist-off closure
        the small ridged disc
        the bit that reseals it
        the stub over the pouring hole
      ask: |
        What do I unscrew to pour the milk?
        screw it shut before shaking
        what stops it leaking when it lies down in the fridge
        Which small piece comes off the carton?
        what twists
        what covers the foil pull tab
        reseal it so that the juice keeps
        which round bit is recycled separately
        put the little thing back on when you're done
  roles: {hold: [body], sharp: [], hot: [], open: [lid, body], contain: [body], outlet: [lid, body], rest: [body]}
  absent: |
    the handle
    its trigger
    the cork
    where's the long neck
    the blade
    the pump
    what do I press to spray
    the loop to carry it by
    where does it plug in
    which part heats the milk
box:
  names: [box, cardboard box, parcel, package, shoe box, cereal box, chest]
  uses: |
    something to pack books in for the move
    what the courier delivered
    the thing the cereal comes in
    somewhere to store old photos
    what new shoes are sold in
  parts:
    body:
      names: [body, container, walls, sides, base]
      purpose: holds and protects what is packed in it
      materials: [paper, wood, plastic, metal]
      refer: |
        the part that holds things
        the four walls and the bottom
        the big rectangular section
        the main compartment
        the bit that sits on the floor
        the hollow you pack
        the piece the contents rest in
      ask: |
        Where do I pack my things?
        what do I hold to lift the whole parcel
        which part rests on the shelf
        Stuff the bubble wrap in.
        where are the contents of this box
        write FRAGILE on the side
        what would give way underneath if I overloaded it
        where will the cat end up sitting
        clamp it from both sides
        what gets soggy on a wet floor
        where do the toys get put away
    lid:
      chance: 0.45
      names: [lid, cover, top, flap]
      purpose: closes the box and keeps dust out
      materials: [paper, wood, plastic, metal]
      refer: |
        the part that lifts off
        the flat piece that closes it
        the shallow cover on top
        the panel you raise to look in
        the bit that keeps the dust out
        the upper piece that fits over the walls
      ask: |
        What do I lift off to see inside?
        put the covering back on
        which separate piece keeps dust off the contents
        It's a present! What do I raise to peek?
        what swings up on the chest
        the box is overfilled and something won't sit flat
        what do I set aside while unpacking
        which piece fits down over the opening
        lower it shut
  roles: {hold: [body], sharp: [], hot: [], open: [lid, body], contain: [body], operate: [], rest: [body]}
  absent: |
    the spout
    its wheels
    the nozzle
    where's the screen
    the neck
    the blade
    what do I unscrew
    which button turns it on
    where does the cable go
    what do I squeeze to spray
    what does it roll on
tub:
  names: [tub, food container, tupperware, lunch box, storage container, pot]
  uses: |
    something to keep leftovers in
    what the ice cream comes in
    a container for my packed lunch
    the thing with the margarine
    somewhere to freeze soup
  parts:
    body:
      names: [body, container, base, bowl, dish]
      purpose: holds the food
      materials: [plastic, glass, paper]
      refer: |
        the part that holds the food
        the deep lower half
        the bit you scoop from
        the open-topped section
        the piece that sits on the fridge shelf
        the hollow with sloping sides
      ask: |
        Where do the leftovers go?
        what do I scoop the ice cream out of
        which half gets stained by tomato sauce
        What do I hold down while peeling the top off?
        pack the sandwiches
        what do I eat my lunch straight from
        which part of the tub stands on the counter
        fill it with berries
        where's the yoghurt
        what nests inside the others in the cupboard
    lid:
      names: [lid, cover, top, cap]
      purpose: seals the food in and keeps it fresh
      materials: [plastic, rubber]
      refer: |
        the flat piece that snaps on
        the part you peel off
        the thin panel on top
        the bit that makes it airtight
        the half that always goes missing
        the seal over the food
      ask: |
        What do I pry off to get at the food?
        what keeps the smell from taking over the fridge
        loosen it before microwaving
        Press round the edges until it clicks.
        which piece stops soup leaking in my bag
        open the container
        I've got the bottom but can't find its matching piece
        what would another tub be stacked on
        what keeps the air out
        lift the corner tab
  roles: {hold: [body], sharp: [], open: [lid], contain: [body], rest: [body]}
  absent: |
    the spout
    the long handle
    its neck
    where's the nozzle
    the blade
    the power cord
    what do I press to heat it
    which part sprays
    what does it roll on
    the dial for the timer
bucket:
  names: [bucket, pail, mop bucket, paint pail]
  uses: |
    something to carry water for mopping
    what I put under a leaking roof
    the thing for building sandcastles
    something to fill with suds to wash the car
    what you lower down a well
  parts:
    body:
      names: [body, container, tub, vessel, drum]
      purpose: holds water or whatever else is carried
      materials: [plastic, metal, wood]
      refer: |
        the part that holds the water
        the big tapered drum
        the deep hollow
        the bit that stands on the floor
        the section you dunk the mop in
        the wide open container
      ask: |
        Where does the soapy water go?
        dip the mop in
        what catches the drips from the ceiling
        Which part of the bucket do I pack with sand?
        what holds ten litres
        where would a hole make it useless
        turn it over so I can sit on something
        mix the plaster in here
        where are the gallon marks
        what touches the ground
    handle:
      names: [handle, bail, carrying handle, grip, hoop]
      purpose: lets a full bucket be carried in one hand
      materials: [metal, plastic]
      refer: |
        the swinging arch
        the thin hoop over the top
        the part you carry it by
        the half circle hinged at both sides
        the bit that folds down against the rim
        the curved wire
      ask: |
        How do I carry it with one hand?
        where do I tie the rope to lower it down a well
        what cuts into my fingers when it's full
        Hang the pail from the ladder.
        which piece swings up and down
        lift it so that it stays level
        what takes the whole weight while I walk
        hook the robot's gripper under something
        what clanks against the side when I set it down
        what do I grab to haul water
    lid:
      chance: 0.2
      names: [lid, cover, top]
      purpose: closes the bucket so that nothing spills or dries out
      materials: [plastic, metal]
      refer: |
        the big disc that closes it
        the snap-on cover
        the part you prise off
        the flat round piece over the opening
        the seal across the top
      ask: |
        What keeps the paint from drying out?
        what do I lever off with a screwdriver
        stop it slopping over in the car
        Which piece keeps mice out of the feed?
        close the bucket
        what holds the smell in
        what keeps the rain from getting inside
  roles: {hold: [handle], give: [body], offer: [handle], sharp: [], hot: [], open: [lid], contain: [body], operate: [], rest: [body]}
  absent: |
    the nozzle
    its trigger
    where's the tap
    the blade
    the bristles
    the plug
    what do I press to pump the water
    which part scrubs the floor
    how do I turn it on
    what sprinkles the plants
basket:
  names: [basket, shopping basket, picnic basket, hamper, trug]
  uses: |
    something to carry a picnic in
    what I collect Easter eggs with
    the thing to take round the supermarket
    something for gathering apples
    the woven carrier
  parts:
    body:
      names: [body, container, bowl, weave, bin]
      purpose: holds the things being carried
      materials: [wood, plastic, metal, fabric]
      refer: |
        the part that holds the shopping
        the woven hollow
        the wide lower section
        the bit you load up
        the open container
        the piece that rests on the grass
      ask: |
        Where do the groceries go?
        line it with a checked cloth
        put the eggs in gently
        Which part of the basket sits on the ground?
        where would the kitten curl up
        what could small things fall through
        pile the fruit here
        what decides how much fits
        where do I look for the sandwiches
    handle:
      names: [handle, handles, arch, grip, carrying handle]
      purpose: lets it be carried by hand or on the arm
      materials: [wood, plastic, metal]
      refer: |
        the arch over the top
        the part you carry it by
        the hoop for your arm
        the curved band from side to side
        the bit your hand closes round
        the raised loop
      ask: |
        What goes over my forearm?
        pick it up without touching the food
        where do I tie a bow on the gift basket
        hang it from a hook
        What do I hold on the walk to the park?
        which bit bears the load when it's lifted
        what sits in the crook of my elbow
        grasp point for carrying
        what do I swing it by
  roles: {hold: [handle], give: [body], offer: [handle], sharp: [], hot: [], contain: [body], operate: [], rest: [body]}
  absent: |
    the spout
    its wheels
    the zip
    where's the nozzle
    the screw cap
    what do I unscrew
    which part keeps things refrigerated
    how do I switch it on
    what does it roll on
    what cuts the bread
bag:
  names: [bag, tote, shopping bag, handbag, sack, pouch]
  uses: |
    something to carry the groceries home in
    what I keep my wallet and keys in when I go out
    the soft thing to pack stuff into
    what the cashier offers at the checkout
    something to take my things to the beach
  parts:
    body:
      names: [body, pouch, main compartment, sack, compartment]
      purpose: holds the things being carried
      materials: [fabric, paper, plastic]
      refer: |
        the part that holds everything
        the big soft pouch
        the roomy section
        the bit you stuff things into
        the wide panels with the logo
        the portion that bulges when full
      ask: |
        Where do I put the shopping?
        my keys are lost somewhere in here
        which part bulges when it's packed
        Where's the store's logo printed on the bag?
        what would tear at the bottom under heavy tins
        slip the laptop in
        what touches the floor when I put it down
        A yoghurt burst inside. What needs washing?
        where do I rummage
        what holds the contents
    handle:
      chance: 0.75
      names: [handles, handle, straps, strap, loops, grips]
      purpose: lets it hang from the hand or shoulder
      materials: [fabric, paper, plastic]
      refer: |
        the loops on top
        the straps you carry it by
        the two thin arches
        the bit that goes over your shoulder
        the bands your hand slips through
        the part it dangles from
      ask: |
        What goes over my shoulder?
        hang the bag on the door knob
        what digs into my fingers when it's heavy
        Where do I slip my arm through?
        which loops might snap under the weight
        attach a luggage tag round something
        what do I hook over the pushchair
        gather both loops in the gripper
        what does it swing from as I walk
  roles: {hold: [handle, body], give: [body], offer: [handle, body], sharp: [], hot: [], contain: [body], rest: [body]}
  absent: |
    the wheels
    its spout
    the screw cap
    where's the blade
    the screen
    the nozzle
    what does it roll on
    what do I unscrew
    which button powers it up
    where do I plug it in
