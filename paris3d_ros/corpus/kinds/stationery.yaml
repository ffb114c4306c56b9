# Model-written.

pen:
  names: [pen, ballpoint, biro, marker, pencil, felt-tip, highlighter]
  uses: |
    something to write with
    what I sign a form with
    a thing for jotting down a number
    something to label a box
    what I do the crossword with
  parts:
    body:
      names: [barrel, body, shaft, grip, tube]
      purpose: is held while writing
      materials: [plastic, metal, wood]
      refer: |
        the long tube
        the part between your fingers
        the main cylinder
        the section holding the ink
        the stick you write with
        the length with the logo
        the slim middle
        the casing round the refill
        the bit resting on your hand
        the long bit you could roll on the desk
        the outer shell
        the part tucked behind an ear
      ask: |
        Where do my fingers go when writing?
        where is the ink stored
        which part of the pen has the company name
        what rests against my knuckle
        Where should a plotter clamp it?
        what houses the refill
        look here to see how much ink is left
        what do I twirl when bored
        where would a pencil grip slide on
        what gives me a writer's callus
        stick my name label along it
        Signing a contract, what am I pinching?
        what would crack if I sat on it
        which part should be fat for arthritic fingers
        where's the hardness grade printed on the pencil
        what do I get engraved as a gift
        pick it up without getting inky
        which section does the desk holder hug
        what do I shake to get the paint marker flowing
        where does a tripod grasp go
    lid:
      chance: 0.5
      names: [cap, lid, top, cover]
      purpose: covers the point so it does not dry or mark
      materials: [plastic, metal]
      refer: |
        the piece you pull off
        the cover over the nib
        the little removable sleeve
        the bit that always gets lost
        the part that stops it drying out
        the snap-on end
        the hood protecting the point
        the little hat
        the pull-off sheath
        the piece that clicks over the writing end
      ask: |
        What do I take off before writing?
        what keeps the marker from drying
        put this back on when you're done
        which piece can be posted on the other end
        what stops ink staining my bag
        Which loose bit could a baby swallow?
        what hides the nib
        uncap it
        which part of the pen comes away
        The highlighter dried up because I forgot what?
        what do I pop off with my teeth
        which piece rolled under the desk while I wrote
        seal it up for the pencil case
    tip:
      chance: 0.75
      names: [tip, nib, point, lead, writing end]
      purpose: puts the mark on the page
      materials: [metal, plastic, fabric]
      refer: |
        the pointed end
        the bit that touches paper
        the tiny cone
        the end ink flows from
        the part that draws the line
        the narrowest spot
        the writing point
        the sharp little end
        the scribbling end
        the spot where the line starts
      ask: |
        Where does the ink come out?
        what touches the page
        which part of the pen sets the line width
        it's skipping, what do I wipe
        put this on the dotted line
        What would mark my shirt?
        what gets sharpened
        where's the tiny rolling ball
        I pressed too hard and broke what
        what dries out if it's left uncovered
        tick the box with which end
        what leaks a blob
        which bit squeaks on the whiteboard
        fine or broad refers to what
    button:
      chance: 0.35
      names: [clicker, button, push button, plunger]
      purpose: extends and retracts the point
      materials: [plastic, metal]
      refer: |
        the bit you click
        the little plunger on the end
        the thumb press
        the springy top piece
        the part that retracts the point
      ask: |
        How do I get the point to come out?
        what does my colleague keep clicking
        press this before pocketing the pen
        where does my thumb push
        what retracts the nib
        which bit makes that annoying tick
  roles:
    hold: [body]
    work: [tip]
    outlet: [tip]
    open: [lid]
    contain: [body]
    operate: [button]
    hot: []
  absent: |
    the blade
    its power cord
    the screen
    the jaws
    the wheels
    where do the staples go
    which part cuts paper
    what do I look through
    where does tape come out
    the trigger

stapler:
  names: [stapler, desk stapler, office stapler, paper stapler]
  uses: |
    something to fasten pages together
    the thing that binds a handout
    what I attach a receipt with
    the desk tool that takes staples
    something to keep loose sheets in order
  parts:
    body:
      names: [base, body, bottom, anvil, lower arm]
      purpose: supports the paper and folds the staple
      materials: [metal, plastic, rubber]
      refer: |
        the flat lower half
        the part on the desk
        the piece under the paper
        the bit with the anvil plate
        the half that stays still
        the nonslip foot
        the lower jaw
        the platform at the bottom
      ask: |
        What sits on the desk?
        what bends the staple's legs over
        which part of the stapler lies beneath the pages
        where are the rubber feet
        what do the sheets rest on
        Which half doesn't move?
        find the little plate with two dents
        what keeps it from sliding
        what stays put while I punch down
        which half goes behind the sheets
        where would I stick a felt pad to spare the desk
        what takes the force from underneath
    lid:
      names: [top arm, lid, top, cover, lever, handle]
      purpose: is pressed down to drive a staple
      materials: [plastic, metal]
      refer: |
        the part you push down
        the upper half
        the arm that swings up
        the bit you thump
        the hinged top piece
        the cover over the staples
        the upper jaw
        the piece your palm lands on
      ask: |
        Where do I press to staple?
        it's empty, what do I lift to reload
        which part of the stapler springs back up
        slam your palm here
        what comes down on the paper
        A staple jammed; what do I flip open?
        what drives the staple through
        which half moves
        Ten pages to fasten, where do I lean?
        what swings open for tacking to a noticeboard
        what hides the staple channel
        give which part a firm whack
  roles:
    hold: [body+lid]
    open: [lid]
    operate: [lid]
    rest: [body]
    hot: []
  absent: |
    the blade
    the ink pad
    its spout
    the tape roll
    the screen
    where does glue come out
    what sharpens pencils
    which part shreds paper
    what do I write with
    the wheels

magnifying glass:
  names: [magnifying glass, magnifier, hand lens, loupe, reading glass]
  uses: |
    something to read small print
    a thing to inspect a stamp
    what a detective looks for clues with
    something that makes bugs look bigger
    an aid for seeing a splinter
  parts:
    handle:
      names: [handle, grip, stem, stick]
      purpose: is held to position the lens
      materials: [plastic, wood, metal]
      refer: |
        the stick on the side
        the part you hold
        the straight stem
        the narrow end
        the rod below the circle
      ask: |
        How do I pick it up without smudging it?
        where does my hand go while reading
        which part of the magnifier can take fingerprints harmlessly
        what do I move it closer by
        where should the robot grasp
        what sticks out from the ring
        Grandpa's fingers close round what?
    head:
      names: [lens, head, glass, rim, magnifier lens]
      purpose: enlarges what is seen through it
      materials: [glass, plastic]
      refer: |
        the round part
        the bit you look through
        the clear disc
        the circle that enlarges
        the curved window
        the wide end
      ask: |
        Where do I look?
        what makes the letters bigger
        which part focuses sunlight
        it's blurry, what do I polish
        hold this over the map
        What would shatter if dropped?
        what must not get scratched
        which end goes above the coin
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
    its shutter button
    the tripod
    the spout
    the ear hooks
    what takes the photo
    where do I pour
    which part writes
    where does the memory card go
    the bristles

key:
  names: [key, door key, house key, car key, latchkey]
  uses: |
    something to unlock the door
    what gets me into the house
    the thing for the padlock
    what I lock up with
    something to open the mailbox
  parts:
    handle:
      names: [bow, head, handle, grip, fob]
      purpose: is pinched to turn it
      materials: [metal, plastic]
      refer: |
        the wide flat end
        the part you pinch
        the end with the hole
        the bit left outside the lock
        the rounded tab
        the piece that goes on the ring
        the thumb end
      ask: |
        Where does the keyring go through?
        what do I twist with my fingers
        which end of the key stays outside the door
        where would a coloured cover fit
        what do I pull it out by
        Tie a tag on which part?
        where's the maker's name stamped
        where does my thumb press
        what do I dab nail polish on to tell it apart
        which part gives leverage to turn the lock
        hang it on the hook by what
    blade:
      names: [blade, teeth, shank, shaft, bit, cuts]
      purpose: enters the lock and works its pins
      materials: [metal]
      refer: |
        the notched end
        the part that goes in the lock
        the long jagged strip
        the grooved narrow bit
        the section a locksmith cuts
        the toothy side
        the bit like a tiny mountain range
      ask: |
        Which end goes in the keyhole?
        what lifts the pins
        what does the locksmith copy
        which part of the key snapped off inside
        hide what in photos so nobody duplicates it
        Where are the ridges?
        it's worn and won't turn the lock, where
        what slides into the ignition
        rub graphite on what if it sticks
        which part carries the lock's code
        what disappears into the padlock
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    hot: []
    outlet: []
    contain: []
  absent: |
    the spout
    its lid
    the wheels
    the bristles
    the power cord
    where does the ink come out
    which part holds water
    what do I look through
    where do I type the code
    the nozzle

syringe:
  names: [syringe, hypodermic, injector, oral syringe, dosing syringe]
  uses: |
    something to give an injection
    the thing for drawing blood
    what measures a dose of liquid medicine
    a tool to squirt a few millilitres
    what a nurse vaccinates with
  parts:
    body:
      names: [barrel, body, tube, cylinder, chamber]
      purpose: holds and measures the liquid
      materials: [plastic, glass]
      refer: |
        the graduated tube
        the part that holds the dose
        the clear cylinder
        the section with the scale
        the hollow middle
        the outer sleeve
      ask: |
        Where do I read the millilitres?
        what holds the medicine
        flick which part to shift air bubbles
        where does the blood collect
        which part of the syringe gets the label
        What does the piston slide in?
        check here that the dose is right
    plunger:
      names: [plunger, piston, pusher, thumb press]
      purpose: pushes liquid out or draws it in
      materials: [plastic, rubber]
      refer: |
        the part you push
        the sliding rod
        the end with the thumb disc
        the bit you draw back
        the inner stick
        the moving piece at the rear
      ask: |
        What do I press to inject?
        pull this to draw up the dose
        where does my thumb go
        which part of the syringe slides
        what creates the suction
        Push what slowly to dispense?
        what sticks out further when it's full
    tip:
      names: [needle, tip, nozzle, point, cannula]
      purpose: lets the liquid in and out
      materials: [metal, plastic]
      refer: |
        the thin pointed end
        the bit that pierces skin
        the narrow outlet
        the end that goes in the vial
        the fine spike
        the part liquid squirts from
      ask: |
        What goes into the arm?
        where does the medicine come out
        which part of the syringe must stay sterile
        what could prick me
        poke this through the vial's stopper
        Where does a droplet appear?
        which end am I scared of
  roles:
    hold: [body]
    work: [tip]
    sharp: [tip]
    outlet: [tip]
    contain: [body]
    operate: [plunger]
    hot: []
  absent: |
    the battery
    its screen
    the blade
    the hinge
    the cord
    what takes my temperature
    where do I plug it in
    which part listens to the heart
    what snips the bandage
    the wheels
