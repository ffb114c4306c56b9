# Model-written.
rubber stamp:
  names: [rubber stamp, date stamp, ink stamp]
  uses: |
    something to mark invoices paid
    the tool for printing the date
    what marks a passport
    a way to put our logo on paper
  parts:
    handle:
      names: [handle, knob, grip]
      purpose: lets the hand press it down
      materials: [wood, plastic]
      refer: |
        the rounded top
        the part you hold
        the upright peg
      ask: |
        Where do I press?
        which end won't ink my fingers
        Pick up the stamp.
        what goes in my palm
        what do I lift it off with
    head:
      names: [die, stamp face, head]
      purpose: prints the design
      materials: [rubber]
      refer: |
        the underside with letters
        the inky end
        the part that prints
      ask: |
        What goes on the ink pad?
        where is the backwards writing
        Which side meets the page?
        clean the old ink off
        what leaves the mark
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
  absent: |
    the blade
    its plug
    what cuts the paper?
    where do staples go

tape dispenser:
  names: [tape dispenser, sellotape holder, desk tape holder]
  uses: |
    something to help wrap presents
    the thing that holds sticky tape
    what mends a torn page
    a way to tear tape one-handed
  parts:
    body:
      names: [body, base, holder]
      purpose: holds the roll and stays put
      materials: [plastic]
      refer: |
        the weighted block
        the main shell
        the heavy bottom
      ask: |
        What keeps it from sliding?
        where do I hold it down
        Move the dispenser over.
        what sits on the desk
        which part is full of sand
    blade:
      names: [cutter, blade, teeth]
      purpose: cuts the tape
      materials: [metal]
      refer: |
        the serrated edge
        the sharp bit in front
        the tiny saw
      ask: |
        Where do I tear it off?
        what scratched my thumb
        What does the loose end stick to?
        it won't cut cleanly, why
        what leaves the zigzag
    wheel:
      names: [roll, spool, reel]
      purpose: turns to feed out tape
      materials: [plastic]
      refer: |
        the round part
        the bit that spins
        the ring in the middle
      ask: |
        What do I replace when it runs out?
        what turns as I pull
        How much tape is left?
        where is the tape wound
        what lifts out for a refill
  roles:
    hold: [body]
    rest: [body]
    sharp: [blade]
    hot: []
  absent: |
    the trigger
    its screen
    where do staples load?
    what measures length

calculator:
  names: [calculator, pocket calculator, adding machine]
  uses: |
    something to do sums
    the gadget for splitting the bill
    what works out percentages
    a help for maths homework
  parts:
    body:
      names: [body, case, housing]
      purpose: holds the electronics
      materials: [plastic]
      refer: |
        the outer shell
        the flat slab
        the back and sides
      ask: |
        Where can I hold without pressing anything?
        where's the battery
        Write my name on the calculator.
        what lies on the desk
        what cracked when it fell, not the display
    keys:
      names: [keys, buttons, keypad]
      purpose: enters numbers and operations
      materials: [plastic, rubber]
      refer: |
        the grid you press
        the numbered squares
        the part you type on
      ask: |
        Where do I enter the figures?
        how do I clear it
        Find equals.
        add twelve to that
        what do my fingers tap
    screen:
      names: [display, screen, readout]
      purpose: shows the result
      materials: [glass, plastic]
      refer: |
        the strip at the top
        the window with digits
        the part you read
      ask: |
        Where is the answer?
        what's the total
        Did I type it right, where do I check?
        what says Error
        which bit has gone faint
  roles:
    hold: [body]
    operate: [keys]
    sharp: []
    hot: []
  absent: |
    the lens
    its antenna
    where do I speak into it?
    what sharpens pencils

clipboard:
  names: [clipboard, writing board, paper board]
  uses: |
    something to write on while standing
    the thing for a survey form
    what holds a checklist
    a portable backing for paper
  parts:
    body:
      names: [board, backing, panel]
      purpose: gives a firm writing surface
      materials: [wood, plastic]
      refer: |
        the flat rectangle
        the part behind the paper
        the stiff sheet
      ask: |
        What do I press my pen against?
        what rests on my forearm
        Where does the form lie?
        what keeps the page flat
        carry the clipboard along
    jaws:
      names: [clip, clamp, spring clip]
      purpose: holds the papers
      materials: [metal]
      refer: |
        the sprung bit on top
        the part that pinches
        the gripper
      ask: |
        What stops pages blowing away?
        what do I lift to add a sheet
        Which bit snapped on my finger?
        release the form
        where is the top of the page tucked
  roles:
    hold: [body]
    hot: []
    outlet: []
  absent: |
    the screen
    its drawer
    where does it charge?
    what punches holes

paper guillotine:
  names: [paper guillotine, paper trimmer, paper cutter]
  uses: |
    something to trim photos straight
    the tool for halving a stack of sheets
    what cuts flyers to size
    a way to crop card neatly
  parts:
    base:
      names: [bed, base, board]
      purpose: supports and aligns the paper
      materials: [metal, wood, plastic]
      refer: |
        the flat gridded part
        the ruled platform
        the bit on the table
      ask: |
        Where do I lay the sheet?
        where are the A4 guidelines
        What do I line the photo up on?
        what stays still
        where is the trimmer's ruler
    blade:
      names: [blade, knife, cutting arm]
      purpose: shears the paper
      materials: [metal]
      refer: |
        the long sharp edge
        the part that slices
        the swinging cutter
      ask: |
        What does the cutting?
        what must my fingers avoid
        The cuts are ragged, what's blunt?
        what comes down through the stack
        which part needs the guard
    handle:
      names: [handle, grip, hand hold]
      purpose: lets the hand lower the blade
      materials: [plastic, rubber]
      refer: |
        the end you pull down
        the padded tip of the arm
        the part you hold
      ask: |
        Where does my hand go to cut?
        what do I raise it by
        Bring the guillotine down safely.
        which bit of the arm is safe
        what do I grasp
  roles:
    sharp: [blade]
    work: [blade]
    rest: [base]
    operate: [handle]
    hot: []
  absent: |
    the nozzle
    its ink tray
    what laminates the page?
    where do staples go

paper shredder:
  names: [paper shredder, shredder, document shredder]
  uses: |
    something to destroy bank statements
    the machine for confidential papers
    what turns letters into strips
    a guard against identity theft
  parts:
    head:
      names: [head, cutting unit, feed slot]
      purpose: cuts paper into strips
      materials: [plastic, metal]
      refer: |
        the heavy top
        the part with the slit
        the motorised section
      ask: |
        Where do I feed the sheet?
        it's jammed, where do I look
        Keep your tie away from what?
        where are the cutters
        what do I oil on the shredder
    container:
      names: [bin, basket, waste box]
      purpose: collects the shreds
      materials: [plastic, metal]
      refer: |
        the tub underneath
        the part that fills up
        the lower bucket
      ask: |
        Where do the strips go?
        what needs emptying
        Put a liner in.
        is the shredder full
        what do I take to the recycling
  roles:
    contain: [container]
    rest: [container]
    work: [head]
    sharp: [head]
  absent: |
    the lens
    its spout
    where do copies come out?
    what scans the page

desk telephone:
  names: [desk telephone, landline, office phone]
  uses: |
    something to call reception
    the thing ringing on the desk
    what I dial an extension on
    a wired way to make calls
  parts:
    handle:
      names: [handset, receiver, earpiece]
      purpose: carries voices to and from the caller
      materials: [plastic]
      refer: |
        the part you pick up
        the banana-shaped piece
        the bit held to your ear
      ask: |
        It's ringing, what do I lift?
        where do I talk
        Hang up.
        where do I hear them
        what do I tuck on my shoulder
    keys:
      names: [keypad, keys, buttons]
      purpose: dials the number
      materials: [plastic]
      refer: |
        the numbered grid
        the part you dial on
        the bits you press
      ask: |
        How do I dial?
        press one for sales
        Where is the hash?
        enter the extension
        what do I punch the number into
    cord:
      names: [cord, cable, coil]
      purpose: links the receiver to the base
      materials: [plastic, rubber]
      refer: |
        the curly wire
        the stretchy spiral
        the part that tangles
      ask: |
        What always gets twisted?
        why can't I walk away while talking
        What tethers the receiver?
        untangle the phone
        what do people twirl while chatting
  roles:
    hold: [handle]
    operate: [keys]
    sharp: []
    hot: []
  absent: |
    the camera
    its wheel
    where does the SIM go?
    what prints the pages

projector:
  names: [projector, video projector, beamer]
  uses: |
    something to show slides on the wall
    the device for movie night
    what enlarges my presentation
    a way to get a huge picture
  parts:
    body:
      names: [body, housing, case]
      purpose: houses the lamp and fan
      materials: [plastic]
      refer: |
        the main box
        the vented shell
        the outer casing
      ask: |
        Where does the ceiling mount attach?
        which vents mustn't be blocked
        Carry the projector next door.
        where do the cables plug in
        what sits on the table
    lens:
      names: [lens, optic, projection lens]
      purpose: throws the picture
      materials: [glass]
      refer: |
        the round glass in front
        the part that shines
        the big eye
      ask: |
        Where does the image come out?
        what shouldn't I stare into
        Point it at the wall.
        there's a smudge on every slide, what do I wipe
        where does the dust cap go
    button:
      names: [buttons, power key, controls]
      purpose: turns it on and selects the input
      materials: [plastic]
      refer: |
        the bits you press
        the pad on top
        the little keys
      ask: |
        How do I switch it on?
        change the source to HDMI
        Open the menu.
        what do I push twice to shut down
        put the projector on standby
  roles:
    hold: [body]
    rest: [body]
    work: [lens]
    operate: [button]
    sharp: []
  absent: |
    the spout
    its paper tray
    what staples the handouts?
    where do I add water

umbrella:
  names: [umbrella, brolly, parasol]
  uses: |
    something to keep the rain off
    the thing for a downpour
    what gives portable shade
    what I grab when it's drizzling
  parts:
    handle:
      names: [handle, crook, grip]
      purpose: lets the hand hold it up
      materials: [plastic, wood]
      refer: |
        the hooked end
        the part you hold
        the J at the bottom
      ask: |
        Where does my hand go?
        what hangs over my arm
        Take the brolly by its dry end.
        where is the wrist strap tied
        what do I cling to in a gust
    shade:
      names: [canopy, cover, cloth]
      purpose: keeps off rain and sun
      materials: [fabric]
      refer: |
        the wide dome
        the part that spreads
        the stretched top
      ask: |
        What keeps me dry?
        what blew inside out
        Which part do I shake off?
        where might it tear and leak
        what goes over my head
    shaft:
      names: [shaft, pole, stick]
      purpose: holds the canopy up
      materials: [metal, wood]
      refer: |
        the central rod
        the telescoping part
        the long middle
      ask: |
        What does the runner slide along?
        which bit extends
        What leans on my shoulder?
        what joins grip and top
        the umbrella's middle is bent, show me
  roles:
    hold: [handle]
    work: [shade]
    hot: []
  absent: |
    the wheel
    its plug
    where do batteries go?
    what shows the forecast
