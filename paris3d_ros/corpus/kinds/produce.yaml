# Model-written.
apple:
  names: [apple, fruit, orange, peach, tomato, plum]
  uses: |
    something round and healthy to snack on
    what keeps the doctor away
    the fruit for a pie
    something juicy to bite into
    what cider is pressed from
  parts:
    body:
      names: [flesh, body, fruit, skin, pulp]
      purpose: is the part that is eaten
      materials: [organic]
      refer: |
        the part you eat
        the big round bit
        the juicy portion
        the edible globe
        the section you peel
        the plump part around the core
      ask: |
        Where do I take a bite?
        what gets sliced for the pie
        which part bruises if it's dropped
        Where's the sticker on this apple?
        what do I peel
        cup it gently in the gripper
        where does the juice come from
        feel whether it's ripe
        what goes brown after cutting
        where are the pips hidden
    stem:
      chance: 0.75
      names: [stem, stalk, twig, pedicel]
      purpose: attached the fruit to the plant
      materials: [organic]
      refer: |
        the little twig on top
        the bit that joined it to the tree
        the thin woody stick
        the tiny piece poking from the dimple
        the inedible sprig
        the part you twist off
      ask: |
        What did it hang from on the tree?
        twist off the woody bit before eating
        what pokes out of the top of the apple
        Where would a leaf be attached?
        tie a string to the little stick
        what connected it to the branch
        which twiggy piece do I pull out and bin
        what fed the fruit while it grew
  roles: {hold: [body], sharp: [], hot: [], operate: [], rest: [body]}
  absent: |
    the handle
    its lid
    the spout
    where's the blade
    the button
    the roots
    what do I unscrew
    where does the charger go
    how do I turn it on
    the loop for my finger
    which part pours
banana:
  names: [banana, plantain, fruit]
  uses: |
    the long fruit you peel
    what a monkey would go for
    a potassium-rich snack
    the curved thing to slice over porridge
    something to mash for a smoothie
  parts:
    body:
      names: [body, flesh, fruit, peel, skin]
      purpose: holds the soft flesh that is eaten
      materials: [organic]
      refer: |
        the part you eat
        the long curved section
        the soft thick portion
        the crescent
        the bit that gets spotty
        the fleshy length
      ask: |
        Which part do I eat?
        what gets mashed for banana bread
        where do the spots show up as it ripens
        Slice it onto my cereal.
        what would bruise if the gripper squeezed
        where's the brand sticker
        what does my hand wrap around while I snack
        what gets squashed in my rucksack
        where's the sweet bit
    stem:
      names: [stem, stalk, neck, crown]
      purpose: joined it to the bunch and starts the peel
      materials: [organic]
      refer: |
        the tough stub at one end
        the bit that joined the bunch
        the narrow woody end
        the tab you snap to peel it
        the short stick
        the thin inedible tip that sticks out
      ask: |
        What do I snap to start peeling?
        where was it attached to the bunch
        which end do I wrap in cling film to slow ripening
        Hang the banana on its hook.
        pinch it somewhere that won't bruise
        what's nature's pull tab
        which tough bit do I bend back
        where was it torn from the others
        what hard stub sticks out at the end
  roles: {hold: [body], sharp: [], hot: [], open: [stem], rest: [body]}
  absent: |
    the lid
    its blade
    the spout
    where's the switch
    the stone in the middle
    the leaves
    what do I unscrew
    where do the batteries go
    which end plugs in
    what does it roll on
pear:
  names: [pear, fruit, conference pear, bartlett]
  uses: |
    the fruit that's wider at the bottom
    something to poach in red wine
    what perry is made from
    a soft teardrop-shaped snack
    fruit to go with blue cheese
  parts:
    body:
      names: [flesh, body, fruit, skin, pulp]
      purpose: is the part that is eaten
      materials: [organic]
      refer: |
        the edible part
        the teardrop-shaped bulk
        the juicy bit
        the plump bell
        the portion that softens as it ripens
        the part around the core
      ask: |
        Where do I bite?
        what do I quarter for the tart
        press gently to see if the pear is ripe
        Which part goes mushy?
        what does the peeler run over
        where will the juice drip from
        what sits in my palm
        purée it for the baby
        where might a wasp have nibbled
    stem:
      names: [stem, stalk, twig, pedicel]
      purpose: attached the fruit to the tree
      materials: [organic]
      refer: |
        the twig at the narrow end
        the thin stick on top
        the bit it hung from
        the woody sprig
        the small inedible piece sticking up
        the link to the branch
      ask: |
        What held it on the tree?
        which woody bit do I pull out before slicing
        dangle the pear by something to dip it in chocolate
        What sticks out of the pointed end?
        where does the picker snap it from the branch
        what's too twiggy to chew
        tie a place card to it
        what carried sap into the fruit
  roles: {hold: [body], sharp: [], hot: [], operate: [], rest: [body]}
  absent: |
    the handle
    the cap
    its nozzle
    where's the hinge
    the roots
    what do I unscrew
    which part lights up
    how is it switched off
    where does it pour from
    what do I cut with
ball:
  names: [ball, tennis ball, football, baseball, sphere]
  uses: |
    something to throw for the dog
    the thing that bounces
    what we kick around the park
    a toy for playing catch
    the one that would roll off the table
  parts:
    body:
      names: [body, surface, sphere, shell]
      purpose: is what gets thrown, hit and caught
      materials: [rubber, plastic, fabric, wood]
      refer: |
        the round part
        the bit that bounces
        the curved outside
        the thing you throw
        the surface that rolls
        the part you catch
      ask: |
        Where do I grip it to throw?
        what hits the racket
        which part bounces
        Kick it.
        what does the dog chew on
        where would a player autograph the ball
        what rolls along the ground
        close the gripper around it
        what gets muddy
  roles: {hold: [body], work: [body], sharp: [], hot: [], open: [], outlet: [], operate: [], rest: [body]}
  absent: |
    the handle
    its lid
    the stem
    where's the spout
    the legs
    the blade
    a corner
    the screen
    what do I unscrew
    which end is pointed
    where do I pour from
    how do I switch it on
    the loop to carry it by
    what do I plug in
block:
  names: [block, brick, sponge, eraser, bar of soap, cube]
  uses: |
    the plain rectangular lump
    something to stack into a tower
    a solid piece to prop things up with
    the brick-shaped thing
    the simple cuboid
  parts:
    body:
      names: [body, surface, faces, bulk]
      purpose: is the whole of it and is gripped on any side
      materials: [wood, rubber, plastic, fabric, ceramic]
      refer: |
        the solid part
        the rectangular mass
        the bit with flat sides
        the piece you pick up
        the main lump
        the chunk with the corners
      ask: |
        Where do I grab it?
        what do I stack the next one on
        which part lies on the table
        Pinch it between two fingers.
        what do I rub with
        where should the suction cup land on this block
        what wears down with use
        push it to the left
        where could I write a number
  roles: {hold: [body], work: [body], sharp: [], hot: [], open: [], outlet: [], operate: [], rest: [body]}
  absent: |
    the handle
    the lid
    its wheels
    where's the spout
    the button
    the hinge
    the cord
    what do I twist open
    which part cuts
    how do I turn it on
    where does the liquid pour out
    the loop to hang it by
    where do batteries go
    which piece swivels
book:
  names: [book, novel, paperback, hardback, textbook, notebook]
  uses: |
    something to read
    what I borrowed from the library
    the thing with a bedtime story in it
    what I study from for the exam
    somewhere to look up a recipe
  parts:
    body:
      names: [body, volume, cover and pages, binding]
      purpose: holds the pages to be read
      materials: [paper, fabric]
      refer: |
        the part you read
        the bound stack of pages
        the flat rectangular slab
        the bit with the title on it
        the piece that goes on the shelf
        the thing you leaf through
      ask: |
        Where's the title printed?
        what do I hold while reading
        where does the bookmark go
        Pull the book off the shelf.
        which part has the story
        where would the author sign
        what would spilt coffee ruin
        what do I flip through
        find the blurb
  roles: {hold: [body], sharp: [], hot: [], outlet: [], operate: [], rest: [body]}
  absent: |
    the handle
    the screen
    its spout
    where's the power button
    the keyboard
    the wheels
    the screw cap
    where do I charge it
    how do I turn up the brightness
    what do I unscrew
    which part plays sound
    the strap to carry it by
    where does the water come out
shoe:
  names: [shoe, sneaker, trainer, boot, slipper]
  uses: |
    something to wear on my foot
    what I put on to go running
    the footwear
    what goes on after a sock
    the thing I take off at the front door
  parts:
    body:
      names: [body, upper and sole, shell, outside]
      purpose: covers and protects the foot
      materials: [fabric, rubber, plastic]
      refer: |
        the part your foot goes in
        the bit you wear
        the foot-shaped shell
        the piece you walk on
        the portion from heel to toe
        the part that gets muddy
      ask: |
        Where does my foot go?
        what touches the pavement
        which part needs polishing
        Pick the shoe up and put it on the rack.
        what protects my toes
        where would I slip an insole
        what wears out from running
        I stepped in a puddle; what's soaked?
        where do I spray the waterproofing
  roles: {hold: [body], sharp: [], hot: [], outlet: [], operate: [], rest: [body]}
  absent: |
    the handle
    its lid
    the spout
    where's the screen
    the blade
    the trigger
    the sleeve
    what do I unscrew
    where does it plug in
    how do I switch it on
    which part pours
    what does the cutting
    where do the batteries go
