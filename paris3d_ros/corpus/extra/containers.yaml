# Model-written.
bottle:
  body:
    refer: |
      the main container
      the wide part
      the part with the label
      the part the drink is stored in
      the part that stands on the table
    ask: |
      what holds the water
      where is the liquid stored
      I want to read the label, where do I look?
      which part do I squeeze
      what do I wrap my hand around
      what stands on the shelf
      where can I see how much is left
      which part contains the drink
      what goes in the cup holder
      steady the wide part while I open it
      where's the brand printed
      show me the bottom
      which part fills up
      what keeps the contents inside the walls
  lid:
    refer: |
      the part you twist off
      the piece that seals it
      the small top that screws on
      the part that closes the bottle
      the part you remove to drink
      the cover on the opening
      the part that stops leaks
      the stopper on top
    ask: |
      what do I unscrew
      what stops it leaking
      I want to open the bottle, which part do I turn?
      what seals it
      which part comes off before drinking
      what should the robot twist
      close it tightly
      what keeps the fizz in
      what covers the opening
      what do I put back on afterwards
      which part keeps dirt out
      take the top off
      what keeps the drink from spilling in my bag
      how do I shut it
  neck:
    refer: |
      the narrow part near the top
      the slim section under the cap
      the thin upper tube
      the part between shoulder and mouth
      the narrow passage for pouring
      the tapered top section
      the skinny part above the belly
    ask: |
      where does the bottle get narrow
      which narrow part does the liquid pass through
      grab the thin part near the top
      what's just below the cap
      I want to hold it by the slim bit, where is that?
      what slows the flow when pouring
      which section does a cork sit inside
      what links the wide part to the mouth
      find the throat
      where do I hang a tag round the thin part
      which part is slimmest
      what narrow section leads to the opening
      close the gripper on the narrow section
      what rises above the shoulders
  handle:
    refer: |
      the loop for carrying
      the grip on the side
      the part you put your fingers through
      the carry loop
      the part with the hand hole
      the built-in grip
      the arch you lift it by
      the strap to carry it with
    ask: |
      which loop do I carry it by
      where do my fingers go through
      I want to hang it on a hook, which part do I use?
      what's added to make carrying easy
      grab the side grip
      where can I clip it to my bag
      which part has a hole for the hand
      what loop helps pour a heavy one
      hook the gripper through it
      find the carrying grip
      what lets me carry it on one finger
      which part arches out for holding
      lift the jug by its loop
      where's the hand hole
  absent: |
    the part that cuts
    where do I plug it in
    which part heats the drink
    what shows the time
    which button turns it on
    the part that stirs
jar:
  body:
    refer: |
      the part with the label
      the wide hollow part
      the part food is stored in
      the lower part
      the part you hold still when opening
      the part you fill
    ask: |
      where does the jam go
      what holds the contents
      I want to store rice, which part takes it?
      what do I hold while twisting the top
      where's the label
      which part stands on the shelf
      where do I dip the spoon
      what contains the pickles
      where can I see what's inside
      grip the jar around its middle
      which part gets filled
      what should the robot hold to carry it
      scrape out the inside
      where is the honey kept
  lid:
    refer: |
      the part you twist off
      the top that seals it
      the round cover
      the part that closes the jar
      the piece that screws on
      the part that keeps food fresh
      the part you remove first
    ask: |
      what do I unscrew
      I want to open the jar, which part do I turn?
      what keeps the air out
      what seals it
      which part covers the opening
      what should the robot twist
      close it again
      what stops it spilling
      what comes off to get the jam
      tighten the top
      which part pops when first opened
      what keeps the contents fresh
      how do I get into it
      what's screwed onto the mouth
  absent: |
    the long tube that pours
    what do I squeeze to spray
    which part cuts
    where do I turn it on
    the pump
    the part that plugs in
    what spreads the jam
    which part rolls on the floor
can:
  body:
    refer: |
      the part that holds the drink
      the cylinder
      the part you grip
      the part with the label
      the sealed container
      the part the food is in
      the round wall
      the part you crush
    ask: |
      where do I hold the can
      I want to pick it up, where do I grab?
      where's the label
      what contains the beans
      which part stands on the shelf
      what should the gripper close around
      what gets cold in the fridge
      where are the ingredients printed
      what goes in the recycling
      which part gets dented
      what do I shake
      what stores the food
      take it from the cupboard
  absent: |
    the loop on the side to carry it
    which part sprays
    where do I switch it on
    the long spout
    the part that plugs in
spray bottle:
  body:
    refer: |
      the part that holds the liquid
      the tank at the bottom
      the part you refill
      the part with the label
      the large lower container
      the part the cleaner is stored in
      the part it stands on
      the wide hollow part
    ask: |
      where does the cleaner go
      what holds the liquid
      I want to refill it, which part do I fill?
      where can I see how much is left
      what stands on the counter
      where's the label
      which part stores the water
      where do I mix the solution
      what empties as I spray
      show me the tank
      which part is heaviest when full
      what contains the detergent
      where are the instructions printed
      what does the sprayer screw onto
  head:
    refer: |
      the top assembly
      the pump housing
      the sprayer unit on top
      the part you unscrew to refill
      the piece that houses the pump
      the upper mechanism
      the part that closes the bottle
    ask: |
      which part houses the pump
      I want to move the sprayer to another bottle, what comes off?
      what sits on top of the tank
      what closes the bottle
      where is the pumping mechanism
      what is the trigger mounted on
      which part draws liquid up
      twist off the top unit
      what seals the opening
      tighten the top so it won't leak
      which housing rests above my hand
      what carries the trigger and nozzle
  trigger:
    refer: |
      the lever for your fingers
      the part you pull to spray
      the curved lever in front
      the piece that works the pump
      the part that makes it spray
      the finger pull
      the lever that springs back
    ask: |
      what do I squeeze to spray
      I want to mist the plants, what do I pull?
      where do my fingers press
      how do I make it spray
      what should the robot pull
      which part pumps it
      give it a squirt
      what activates the spray
      which part moves when I squeeze
      what do I press to get cleaner out
      what controls how much comes out
      find the lever
      what do I pump repeatedly
  nozzle:
    refer: |
      the part the spray comes out of
      the small tip at the front
      the part you aim
      the piece with the tiny hole
      the part that makes the mist
      the outlet at the front
      the tip you twist for a stream
      the end pointed at the surface
    ask: |
      what do I aim at the window
      I want a stream rather than mist, what do I twist?
      which part makes the mist
      where does the liquid exit
      what should face away from my eyes
      find the outlet
      which tip gets clogged
      what adjusts the spray pattern
      point the spraying end at the stain
      where's the little hole
      which part drips after use
      which bit faces the plant
  absent: |
    the part that scrubs
    which part cuts
    where do I plug it in
    which part heats the water
    the bristles
    what shows the pressure
spray can:
  body:
    refer: |
      the part you grip
      the part with the label
      the part you shake
      the tall container
      the main canister
      the part it stands on
    ask: |
      where do I hold it
      what holds the paint
      I want to shake it, what do I grab?
      where are the warnings printed
      which part is under pressure
      what stores the deodorant
      where should the robot grip
      what does my palm wrap around
      where's the label
      which part must not be punctured
      where does the ball rattle
      what contains the gas
      pick up the aerosol
  lid:
    refer: |
      the cover on top
      the part you pull off first
      the piece that protects the button
      the cap over the sprayer
      the removable top
      the part that prevents accidental spraying
      the cup-shaped cover
      the piece you put back afterwards
    ask: |
      what do I take off before spraying
      what stops it spraying in my bag
      I want to close it, what goes on?
      what covers the nozzle
      which part pulls off
      what protects the valve
      uncap it
      what should the robot remove first
      what keeps dust off the sprayer
      which piece snaps on top
      put the cover back
      what hides the button
      what goes on for storage
      how do I uncover the top
  nozzle:
    refer: |
      the part you press
      the part the spray comes out of
      the small tip with the hole
      the part that releases the paint
      the bit under your finger
      the part you aim
      the piece that makes the mist
    ask: |
      I want to spray the wall, what do I push?
      where does my fingertip go
      what releases the mist
      which part do I aim
      find the outlet
      what gets clogged with paint
      what should the robot push down
      which bit starts the spray
      where does the aerosol exit
      what controls the flow
      press for a short burst
      where's the tiny hole
  absent: |
    where do I pour in a refill
    which part cuts
    the power cable
    what brushes the paint on
    the part that lights up
    which dial sets the temperature
soap dispenser:
  body:
    refer: |
      the main container
      the part you refill
      the lower bottle
      the part with the label
      the part that stands by the sink
      the tank for the liquid
      the biggest part
    ask: |
      what holds the liquid
      I want to refill it, where does the soap go?
      where can I see the level
      what stands on the counter
      where should the robot grip to move it
      where's the label
      which part runs empty
      what do I steady while pumping
      what contains the lotion
      pick it up by the wide part
      what does the pump screw into
      show me the tank
      which part do I rinse out
  lid:
    refer: |
      the ring that holds the pump on
      the screw collar
      the cap around the pump stem
      the piece that closes the bottle
      the threaded ring
      the band at the neck
      the part between pump and bottle
    ask: |
      what do I unscrew to refill it
      what holds the pump in place
      I want to open the bottle, what do I twist?
      what seals the neck
      which ring tightens
      what fastens the pump to the bottle
      what stops leaks round the top
      loosen the collar
      what closes the fill opening
      which part has the threads
      what's just under the pump
      what should the robot turn to open it
      screw it shut
      what does the pump stem slide through
  nozzle:
    refer: |
      the part you press
      the part the soap comes out of
      the pump on top
      the beak that dispenses
      the little spout
      the part that squirts soap
      the top piece that springs back
    ask: |
      where does the soap come out
      I want to wash my hands, what do I push?
      what do I hold my hand under
      which part dispenses
      pump some out
      what should the robot push down
      where does it drip from
      which part moves up and down
      find the outlet
      what gives one dose
      where does my palm press
      which tip gets crusted with soap
      what squirts the lotion
  absent: |
    the part that dries my hands
    which part scrubs
    where does the water come out
    the part that cuts
    what sets the temperature
    the power cord
    where do the towels come out
oil can:
  body:
    refer: |
      the tank at the bottom
      the part you fill
    ask: |
      where is the oil stored
      what holds the lubricant
      which part stands on the bench
      I want to top it up, what gets filled?
      what runs empty
      show me the tank
      which part contains the liquid
  lid:
    refer: |
      the part you unscrew to refill
      the cap on the tank
      the piece that closes it
      the cover over the fill hole
    ask: |
      what do I open to add oil
      what seals the tank
      I want to refill it, what comes off?
      what keeps grit out
      screw it shut
      what covers the opening
      what stops oil spilling from the top
  handle:
    refer: |
      the loop at the back
      the grip for your hand
      the part you carry it by
    ask: |
      where do I hold it
      what should the robot grasp
      I want to carry it, which part do I use?
      where do my fingers wrap
      pick up the oiler
      what do I hang it by
      what keeps my hand clean
  spout:
    refer: |
      the part the oil comes out of
      the tip you aim
      the part that reaches tight spots
    ask: |
      what do I point at the hinge
      I want to oil a chain, which end goes near it?
      what reaches into gaps
      which part drips
      find the outlet
      what directs the oil
  trigger:
    refer: |
      the lever you squeeze
      the part that pumps the oil
      the thumb lever
      the part you press for a squirt
    ask: |
      what do I press to get oil
      how do I pump it
      I want one drop, what do I squeeze?
      where does my thumb push
      what makes it squirt
      which lever moves
      what controls the dose
  absent: |
    the part that cuts
    where do I plug it in
    what wipes off the oil
    which part lights up
    the wheels
    what shows the pressure
carton:
  body:
    refer: |
      the tall box
      the part with the printing
      the main container
      the part you grip to pour
      the rectangular part
      the part that stands in the fridge
      the part the juice is in
    ask: |
      what holds the milk
      where do I hold the carton
      I want to pour juice, what do I grip?
      where's the nutrition information
      which part do I shake
      what stands on the shelf
      where should the robot grasp
      what contains the drink
      which part gets flattened for recycling
      find the side panel
      where is the brand printed
      what stores the liquid
      take it out of the fridge
      what do I steady while opening it
  lid:
    refer: |
      the part you twist off
      the small round cap
      the piece that reseals it
      the screw top
      the part covering the pour hole
      the little piece on top
      the part you remove to pour
      the part that closes it
    ask: |
      what do I unscrew
      I want to reseal it, which part do I use?
      what covers the pouring hole
      what should the robot twist
      what stops leaks after opening
      take the cap off
      which part turns
      what do I tighten before shaking
      what comes off before pouring
      which small piece keeps the milk fresh
      screw it shut
      what's the round thing on top
      what closes the opening
      which piece goes back on
  absent: |
    which part cuts
    where do I turn it on
    what keeps it powered
    the wheels
box:
  body:
    refer: |
      the main container
      the part you put things in
      the four walls and bottom
      the lower part
      the part for storage
      the hollow rectangular part
      the part that sits on the floor
    ask: |
      where do I put my things
      what holds the contents
      I want to pack books, where do they go?
      where should the robot grip the box
      which part sits on the shelf
      show me the inside
      what do I hold to carry it
      where are the items stored
      find the side wall
      what bears the load
      which part gets filled
      drop the toy in
      where's the bottom
      what surrounds the contents
  lid:
    refer: |
      the part that covers it
      the top you lift off
      the piece that closes the box
      the flat cover
      the part you open
      the top that keeps dust out
      the part that hides the contents
      the removable top
    ask: |
      what do I lift to open it
      what covers the contents
      I want to close the box, which part do I use?
      what keeps dust out
      take the top off
      which part goes on last
      what should the robot raise to look inside
      what shuts it
      which piece fits over the opening
      what do I remove to reach inside
      put the cover back
      what stops things falling out of the top
      which part swings up
      uncover it
  absent: |
    the part that pours
    where do I switch it on
    which part cuts
    the wheels
    the power cable
    which part shows the time
    the part you drink from
tub:
  body:
    refer: |
      the lower container
      the part you fill
      the deep part
      the part leftovers go in
      the hollow bottom half
      the part you scoop from
      the part that sits on the shelf
    ask: |
      what holds the food
      I want to pack lunch, which part do I fill?
      what do I hold while peeling off the top
      which part stands in the fridge
      where do I scoop from
      show me the inside
      what contains the butter
      where should the robot grip to carry it
      which part gets stained by sauce
      put the rice in
      what stores the contents
      find the side wall
      what do I eat out of
  lid:
    refer: |
      the part that seals it
      the flat cover
      the top that snaps on
      the piece that keeps food fresh
      the part that closes it
      the removable top
      the cover over the food
    ask: |
      what do I take off to open it
      what keeps the food fresh
      I want to seal it, what do I press on?
      what stops leaks
      which part covers the top
      what keeps air out
      what should the robot pry up
      which piece snaps shut
      what keeps smells in
      put the top back on
      what comes off before microwaving
      what does the next tub stack on
      how do I close it
  absent: |
    the part that pours in a stream
    where do I turn it on
    which part cuts
    the long grip
    what heats the food
    the pump
    where does the cable go
    the part that sprays
tube:
  body:
    refer: |
      the part that holds the paste
      the long soft part
      the part with the label
      the flexible container
      the part you roll up
      the part that flattens
      the main length
    ask: |
      what do I squeeze
      where is the toothpaste stored
      I want to get cream out, where do I press?
      what holds the glue
      where do I hold the tube
      which part gets rolled up
      where's the label
      what goes flat as it empties
      where should the robot grip
      find the crimped end
      what contains the gel
      which part is soft
      push the paste forward
      where are the directions printed
  lid:
    refer: |
      the part you unscrew
      the small cap at the end
      the piece that closes it
      the part that stops it drying out
      the cover on the opening
      the part you flip open
      the piece you remove first
      the part that seals the tip
    ask: |
      what do I take off first
      what stops the paste drying out
      I want to open the tube, what do I twist?
      what covers the opening
      close it up
      which part screws on
      what should the robot unscrew
      what stops it leaking in my bag
      what seals the end
      which small piece gets lost
      flip the top open
      what keeps the tip clean
      what goes back on after use
      how do I shut it
  absent: |
    the part that brushes teeth
    the loop for carrying
    which part cuts
    where do I turn it on
    what do I pull to spray
    the part that spins
bucket:
  body:
    refer: |
      the big open container
      the part you fill
      the deep hollow part
      the part that stands on the floor
      the round tub
      the part things go in
      the part with the rim
    ask: |
      where does the water go
      what holds the sand
      I want to soak a mop, where do I put it?
      which part sits on the floor
      what catches the drips
      fill it up
      show me the inside
      what contains the paint
      where do I mix the cleaner
      find the rim
      what do I put under the tap
      which part would leak if cracked
      where should the robot drop things
      what carries the load inside
  handle:
    refer: |
      the arch over the top
      the swinging hoop
      the part you lift
      the thin curved grip
      the part it hangs from
      the part you hold
      the loop across the opening
    ask: |
      where do I hold the bucket
      what should the robot grab to carry it
      I want to lift it full, which part do I use?
      what do I hang it by
      which part swings up
      where does my hand go
      pick up the pail
      what do I tie a rope to
      what lets me carry it one-handed
      which part folds down
      grab the arch
      what goes over a hook
      how do I haul water with it
      where's the grip
  lid:
    refer: |
      the part that covers it
      the flat top
      the piece that seals the bucket
      the part you pry off
      the round cover
      the part that closes the opening
      the removable top
      the cover that stops spills
    ask: |
      what covers the bucket
      what do I pry off
      I want to seal it, what goes on?
      what stops the paint drying
      what keeps rain out
      open it up
      which part snaps on the rim
      what stops it sloshing out
      what should the robot remove to fill it
      what keeps the smell in
      close the top
      which piece hides the contents
      what keeps pests out
      what comes off first
  absent: |
    the part that mops
    where do I turn it on
    which part digs
    what do I squeeze to spray
    the power cord
    which part heats the water
    what pumps the water out
basket:
  body:
    refer: |
      the part that holds things
      the woven container
      the part you fill
      the hollow lower part
      the part the shopping goes in
      the open bowl-like part
      the part that sits on the ground
      the main compartment
    ask: |
      where do I put the fruit
      what holds the groceries
      I want to pack a picnic, where does it go?
      which part rests on the table
      where do the clothes go
      show me the inside
      what contains the items
      drop the eggs in
      which part gets filled
      what supports the load from below
      where should the robot place things
      find the woven sides
      where's the storage space
      what do I line with a cloth
  handle:
    refer: |
      the part you hold
      the loop for your arm
      the curved grip
      the part you lift it with
      the part it hangs from
      the hoop for your hand
    ask: |
      where do I hold the basket
      what should the robot grab to carry it
      I want to take it shopping, what do I hold?
      what goes over my arm
      how do I lift it
      what do I hang it by
      pick it up
      where do my fingers go
      which part is for carrying
      grab the arch
      what lets me carry it with one hand
      where's a good grasp when it's full
      what hooks on a peg
      which part do I raise it by
  absent: |
    the part that pours
    where do I switch it on
    which part cuts
    the cable
    what keeps the food cold
    the part that sprays
    which part shows the weight
bag:
  body:
    refer: |
      the part that holds things
      the main pouch
      the part you fill
      the large soft part
      the part the shopping goes in
      the storage space
      the part with the opening
      the big compartment
    ask: |
      where do I put my things
      what holds the groceries
      I want to pack it, where do things go?
      which part carries the contents
      show me the inside
      where's the logo printed
      what sits on the floor
      drop the keys in
      what bulges when full
      where is my stuff stored
      which part do I reach into
      find the bottom
      where should the robot put the items
      what contains the books
  handle:
    refer: |
      the loops you carry it by
      the straps at the top
      the part that goes over your shoulder
      the loops for your hand
      the part it hangs from
      the carrying straps
      the thin arches on top
      the part you put your arm through
    ask: |
      which loops do I carry it by
      I want to hang it on a hook, which part do I use?
      where does my hand go through
      grab the straps
      what should the robot hook to lift it
      which parts are attached for carrying
      what does it dangle from
      find the carry loops
      what slips over my arm
      which part arches above the opening
      lift it by the straps
      what do I loop on the door knob
  absent: |
    the part that pours
    where do I turn it on
    which part cuts
    what do I press to spray
    which part heats up
    where's the motor
apple:
  body:
    refer: |
      the round fleshy part
      the juicy part
      the part with the skin
      the part you bite
      the edible part
      the part you slice
    ask: |
      where do I bite
      which part can I eat
      I want to peel it, which part?
      where should the robot grip the apple
      what gets sliced for a pie
      which part bruises
      what do I wash
      show me the skin
      what holds the seeds
      which part is sweet
      pick up the fruit
      where's the sticker
      what do I cut into wedges
  stem:
    refer: |
      the little stick on top
      the part that attached it to the tree
      the thin woody bit
      the small twig
      the bit it hung from
      the short stalk sticking up
      the tiny inedible stick
    ask: |
      what attached it to the tree
      which bit do I twist off
      I want to remove the twig, where is it?
      what sticks out of the top
      what did it hang from
      which thin part is woody
      pull off the little stick
      what do I snip when harvesting
      where was it joined to the branch
      what pokes out of the dimple
      which small piece on top isn't eaten
      what did the leaf grow on
      find the stalk
      what tiny bit can I dangle it by
  absent: |
    the part you unscrew
    where do I turn it on
    which part cuts
    the loop to hold it by
    what pours the juice
    the cap
    where do I plug it in
    which part do I press to start
banana:
  body:
    refer: |
      the long curved part
      the soft fleshy part
      the part inside the peel
      the edible part
      the part you slice
      the thick middle
      the part that ripens
    ask: |
      where do I hold the banana
      I want to slice it, which part?
      what gets mashed
      which part bruises
      where should the robot grip
      what does the peel cover
      where do I bite
      what gets brown spots
      which part goes in a smoothie
      show me the skin
      where's the sticker
      what is soft and sweet
      pick it up by the middle
  stem:
    refer: |
      the part you pull to peel it
      the stalk at the end
      the part that joined the bunch
      the tough narrow end
      the bit you snap
      the woody stub
      the part it hangs by
      the short neck at the top
    ask: |
      where do I start peeling
      what joined it to the bunch
      I want to open it, what do I snap?
      which end is tough
      what do I hang it by
      pull the stalk back
      where was it cut from the plant
      which narrow bit sticks out
      what do I bend to split the skin
      where do I tear it from the others
      what do I wrap to slow ripening
      which end is woody
      grab the stub
      what works as a pull tab
  absent: |
    the part you unscrew
    where do I switch it on
    which part cuts
    what pours
    where's the cable
    the loop for my fingers
pear:
  body:
    refer: |
      the part you eat
      the juicy part
      the wide fleshy part
      the part with the skin
    ask: |
      which part is edible
      I want to slice it, which part?
      where should the robot hold the pear
      what do I peel
      which part goes soft
      what holds the core
  stem:
    refer: |
      the little stick on top
      the part that joined the tree
      the thin woody stalk
    ask: |
      what attached it to the branch
      which bit do I pull off
      what sticks out of the top
      I want to remove the twig, where is it?
      what did it hang by
      which thin part is woody
      snip the stalk
  absent: |
    the part you unscrew
    where do I turn it on
    which part cuts
    what pours the juice
    the loop to carry it by
    where's the battery
    which part sprays
ball:
  body:
    refer: |
      the part you throw
      the round surface
      the part that bounces
      the part you kick
    ask: |
      where do I hold it
      what do I kick
      I want to throw it, where do I grip?
      which part rolls
      what should the robot pick up
      what hits the ground
      where do I catch it
  absent: |
    the part you unscrew
    which end cuts
    where do I switch it on
    what pours
    the legs it stands on
    which part is the sharp tip
    what do I lift to open it
block:
  body:
    refer: |
      the part you grab
      the solid rectangular piece
      the part with flat sides
      the part you stack
    ask: |
      where do I hold it
      what should the robot pick up
      I want to stack it, where do I grip?
      which part touches the table
      what do I push
      find a flat face
      which part do I rub with
  absent: |
    the part you open
    which part pours
    where do I turn it on
    the long grip
    what cuts
    the wheels
    where does the cable go
    which part twists off
book:
  body:
    refer: |
      the part with the pages
      the bound block of paper
      the part with the title
    ask: |
      where do I hold the book
      what do I read
      I want to shelve it, what do I grab?
      where's the title
      what should the robot pick up
      find the spine
      which part has the text
  absent: |
    the loop to carry it by
    where do I turn it on
    which part pours
    the charging port
    which part cuts
    what plays the sound
shoe:
  body:
    refer: |
      the part you wear
      the part that covers the foot
      the part with the sole
    ask: |
      what touches the ground
      I want to put it away, where do I grab?
      where should the robot pick up the shoe
      find the heel
      which part do I polish
  absent: |
    the part that pours
    where do I turn it on
    which part cuts
    the lid
    where does the cable plug in
    the screen
    what do I pull to spray
