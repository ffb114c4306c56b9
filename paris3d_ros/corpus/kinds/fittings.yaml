# Model-written.
faucet:
  names: [faucet, tap, mixer tap, water tap, spigot]
  uses: |
    something to get running water from
    the fixture for washing hands
    what fills the sink
    the plumbing fitting
    a way to rinse vegetables
  parts:
    body:
      names: [body, base, column, valve housing]
      purpose: houses the valve and joins the water supply
      materials: [metal, plastic]
      refer: |
        the upright fixed to the sink
        the trunk that everything else grows from
        the casing around the cartridge
        the piece joined to the pipes
      ask: |
        Which part gets bolted to the counter?
        where do hot and cold mix inside the tap
        The plumber needs to connect the supply lines; to what?
        what holds up the spout
        Run sealant round the bit that meets the basin.
        where is the valve hidden
    spout:
      names: [spout, outlet, nozzle, gooseneck, aerator]
      purpose: carries the water out over the basin
      materials: [metal, plastic]
      refer: |
        the curved pipe over the sink
        the arm that water runs out of
        the tube reaching forward
        the end that drips
      ask: |
        What should I hold my glass under?
        where does the water come out of the faucet
        I want to attach a hose.
        Limescale makes the stream spray sideways, so what do I soak?
        my hands are soapy, what do they go beneath
        Swing the flow over to the other basin.
    handle:
      names: [handle, switch, lever, knob, handles, knobs, control]
      purpose: starts, stops and adjusts the flow
      materials: [metal, plastic, ceramic]
      refer: |
        the bit you twist for water
        the flow control
        the thing marked hot and cold
        the piece you lift to start the stream
      ask: |
        How do I turn the water on?
        The sink is about to overflow, stop it!
        too cold, make it warmer
        Which part of the tap controls the pressure?
        what can a surgeon nudge with an elbow after scrubbing
        I'd like just a trickle from this faucet.
  roles:
    hold: [handle]
    operate: [handle]
    outlet: [spout]
    sharp: []
    rest: [body]
  together:
    body+spout: |
      what stays still when I turn the water on
  absent: |
    the plug hole
    where does the soap go
    the power cord
    which part shows the time
    the lid

door:
  names: [door, doorway, interior door, front door]
  uses: |
    the way into the room
    something to shut for privacy
    what you knock on
    the entrance
    what keeps strangers out of the house
  parts:
    door:
      names: [door, panel, leaf, door slab, door panel]
      purpose: swings across to close off the opening
      materials: [wood, metal, glass, plastic]
      refer: |
        the big flat slab
        the board that swings
        the tall rectangle blocking the way
        the moving sheet between the rooms
      ask: |
        Where should I knock?
        I want to hang a wreath up.
        what swings out of the way when someone enters
        Where would a peephole be drilled?
        which surface takes the name plate
        My arms are full; what can I shove with my shoulder?
    handle:
      names: [handle, doorknob, knob, lever, pull, door handle]
      purpose: gives a grip and releases the latch
      materials: [metal, plastic, wood]
      refer: |
        the thing you turn to get in
        the grip at waist height
        the small fitting that sticks out near the edge
        the bit that works the latch
      ask: |
        How do I get into the room?
        what does everyone touch on this door
        Hang the do-not-disturb sign.
        Robot, unlatch it.
        which bit do I push down before pulling
        Something to pull it shut behind me, please.
    frame:
      chance: 0.7
      names: [frame, jamb, door frame, casing, architrave]
      purpose: holds the hinges and lines the opening
      materials: [wood, metal, plastic]
      refer: |
        the fixed surround
        the border set in the wall
        the two posts and the lintel
        the trim round the opening
      ask: |
        What stays put when the door swings?
        where is the strike plate mounted
        which part is anchored in the wall
        We mark the kids' heights on the post; show me.
        what does it close against
        Where would a pull-up bar be wedged?
  roles:
    hold: [handle]
    open: [handle]
    operate: [handle]
    sharp: []
    hot: []
    contain: []
  together:
    door+handle: |
      everything that moves when it opens
  absent: |
    the drawer
    where does the water come out
    the wheels
    what do I sit on
    the shelf

light switch:
  names: [light switch, wall switch, switch, switch plate]
  uses: |
    something to turn the lights on with
    the control on the wall
    what you feel for in a dark room
    a way to cut the ceiling light
    the small electrical fitting by the door
  parts:
    body:
      names: [plate, body, faceplate, cover plate, housing, frame]
      purpose: covers the wiring and mounts the mechanism
      materials: [plastic, metal]
      refer: |
        the flat surround
        the square fixed to the wall
        the panel hiding the wires
        the border that never moves
      ask: |
        Where do the screws go?
        what keeps my fingers off the live wiring
        We're painting the wall; what do I tape around?
        which part sits flush with the plaster
        Stick a label beside the rocker.
        what does the electrician take off first
    switch:
      names: [switch, rocker, toggle, button, paddle]
      purpose: makes and breaks the circuit
      materials: [plastic, metal]
      refer: |
        the bit that clicks
        the little flipper in the middle
        the piece that tips up and down
        the raised tab you flick
      ask: |
        It's dark in here.
        Turn the lights off, please.
        what do I press on the way out to save electricity
        Which part shows by its position whether it's on?
        where does my fingertip go
        Flick it.
  roles:
    operate: [switch]
    work: [switch]
    sharp: []
    outlet: []
    hot: []
  absent: |
    the bulb
    where do I plug in my charger
    the handle
    which part glows to light the room
    the lampshade

toilet:
  names: [toilet, loo, lavatory, WC, commode]
  uses: |
    the thing you flush
    somewhere to relieve yourself
    what a toddler graduates to after the potty
    the bathroom fixture with a cistern
    what a plunger unblocks
  parts:
    body:
      names: [bowl, body, pan, tank, cistern, pedestal]
      purpose: holds the water and carries waste away
      materials: [ceramic, metal]
      refer: |
        the big basin with water in it
        the heavy piece bolted to the floor
        the reservoir at the back
        the part joined to the drain
      ask: |
        Where do I squirt the bleach?
        it's blocked, where does the plunger go
        what refills after a flush
        Used paper gets dropped where?
        Which part of the toilet do I scrub with the brush?
        what connects to the sewer
    seat:
      names: [seat, toilet seat, ring, seat ring]
      purpose: supports the person sitting
      materials: [plastic, wood]
      refer: |
        the oval with a hole in it
        the hinged horseshoe
        the part your thighs rest on
        the hoop lying on the rim
      ask: |
        Where do I sit?
        what feels freezing on a winter night
        Put the paper liner down before sitting.
        what do men leave up
        A child's trainer insert rests on what?
        wipe the bit of the loo that touches skin
    lid:
      names: [lid, cover, toilet lid, top flap]
      purpose: closes over the bowl when not in use
      materials: [plastic, wood]
      refer: |
        the solid flap on top
        the hinged oval without a hole
        the piece that hides the bowl
        the first thing you lift
      ask: |
        What should I close before flushing?
        stop the dog drinking from the toilet
        Keep the smell in.
        which part stops things falling in
        what leans against the tank while I'm sitting
        I want it shut so germs don't spray out.
    button:
      chance: 0.85
      names: [flush button, button, flush, flusher, flush handle, lever]
      purpose: releases the water to flush
      materials: [metal, plastic]
      refer: |
        the small control on the tank
        the thing you push when done
        the disc on top of the cistern
        the water release
      ask: |
        I'm finished, what now?
        How do I flush it?
        make the water rinse the bowl
        what do I press to send everything down
        Where do I choose the half flush on this toilet?
        which bit empties the cistern
  roles:
    operate: [button]
    open: [lid]
    contain: [body]
    rest: [body]
    sharp: []
    hot: []
  together:
    seat+lid: |
      what is on hinges
      lift everything that lifts so I can clean the rim
  absent: |
    the armrests
    where does it plug in
    the wheels
    which part dries my hands
    the drawer

lamp:
  names: [lamp, desk lamp, table lamp, light, reading light, floor lamp]
  uses: |
    something to read by at night
    a source of light
    what brightens the desk
    the bedside fixture with a bulb
    something for a dark corner
  parts:
    base:
      names: [base, foot, stand, pedestal]
      purpose: keeps the lamp from tipping over
      materials: [metal, plastic, wood, ceramic]
      refer: |
        the weighted disc at the bottom
        the part on the table
        the wide footing
        the heavy lower end
      ask: |
        What stops it toppling?
        where should felt pads go
        Which part of the lamp takes up desk space?
        what leaves a ring in the dust
        set it down on which bit
        where is the ballast
    stem:
      names: [stem, body, pole, arm, neck, post]
      purpose: raises and positions the light
      materials: [metal, wood, plastic]
      refer: |
        the long thin rod
        the upright between foot and shade
        the jointed stalk
        the slender middle section
      ask: |
        What gives the lamp its height?
        which bit bends to bring the light closer
        the wire runs up inside what
        What links the bottom to the head?
        wrap tinsel round the upright
        Where do I grab it to move it across the room?
    shade:
      names: [shade, lampshade, head, hood, cover, reflector]
      purpose: softens and directs the light
      materials: [fabric, metal, glass, paper, plastic]
      refer: |
        the cone on top
        the drum around the bulb
        the flared piece that blocks glare
        the dome at the upper end
      ask: |
        What keeps the glare out of my eyes?
        which part diffuses the light
        Dust the thing surrounding the bulb.
        what do I tilt to aim the beam
        I'd like a softer glow from this lamp; what do I swap?
        what hides the bulb
    bulb:
      chance: 0.7
      names: [bulb, light bulb, globe, LED]
      purpose: turns electricity into light
      materials: [glass, plastic]
      refer: |
        the glowing ball
        the pear-shaped thing under the shade
        the piece screwed in the socket
        the light source itself
      ask: |
        It has blown; what do I replace?
        what actually shines
        which part is rated in watts
        Unscrew the burnt-out bit of the lamp.
        what are the moths after
        where is the filament
    cord:
      chance: 0.4
      names: [cord, cable, lead, flex, wire]
      purpose: brings in power
      materials: [plastic, rubber, fabric]
      refer: |
        the trailing line
        the thing running to the socket
        the long floppy strand
        the mains connection
      ask: |
        What do I plug in?
        what might someone trip on
        The puppy chewed it and now the lamp is dead.
        how does electricity get to it
        coil up the slack
        which part has to reach the outlet
  roles:
    hold: [stem]
    rest: [base]
    hot: [bulb]
    work: [bulb, shade]
    sharp: []
  together:
    base+stem: |
      what holds the shade up off the table
  absent: |
    the spout
    where do I pour the oil
    the keyboard
    which part plays music
    the drawer

clock:
  names: [clock, alarm clock, wall clock, timepiece]
  uses: |
    something to tell the time
    what wakes me in the morning
    the thing that ticks
    a way to check if I'm late
    what goes forward an hour in spring
  parts:
    body:
      names: [case, body, housing, casing, rim]
      purpose: encloses the movement
      materials: [plastic, wood, metal]
      refer: |
        the shell around the dial
        the box holding the works
        the outer surround
        the back and sides
      ask: |
        Where does the battery go?
        what protects the gears
        which part hangs on the nail
        Polish the outside of the clock, not the face.
        what sits on the mantelpiece
        where is the mechanism kept
    screen:
      names: [face, dial, clock face, display, screen]
      purpose: carries the marks that time is read against
      materials: [plastic, paper, glass, metal]
      refer: |
        the disc with the numbers
        the flat front behind the pointers
        the circle marked one to twelve
        the surface with the tick marks
      ask: |
        Where are the numerals?
        what do the hands sweep over
        Which part has the hours printed on it?
        where's the twelve
        find the maker's name behind the pointers
        what side of the clock should look into the room
    hands:
      names: [hands, hand, pointers, needles, hour hand, minute hand]
      purpose: points to the current time
      materials: [metal, plastic]
      refer: |
        the thin moving pointers
        the two sticks that go round
        the long and short arrows
        the slim arms pinned at the centre
      ask: |
        What points to the hour?
        which bits move as time passes
        The clocks went back; what needs turning?
        what lines up at noon
        what shows the minutes
        which part goes round once an hour
    handle:
      chance: 0.3
      names: [handle, carrying handle, loop, hoop]
      purpose: lets the clock be carried
      materials: [metal, plastic]
      refer: |
        the arch on top
        the little carrying ring
        the bow above the bells
        the bent wire overhead
      ask: |
        What can I hook a finger through?
        dangle the clock from something
        which bit was added just for carrying
        where could I tie a ribbon to hang it
        what bridges the two bells
        lift it by the top ring
  roles:
    hold: [handle, body]
    work: [hands]
    hot: []
    outlet: []
    rest: [body]
  together:
    screen+hands: |
      what do I look at to tell the time
  absent: |
    the spout
    where do I type
    the lens
    which part cuts
    the wheels

window:
  names: [window, casement window, sash window, sliding window]
  uses: |
    what lets daylight in
    something to look outside through
    a way to air the room
    the glazed opening in the wall
    what the curtains cover
  parts:
    frame:
      names: [frame, window frame, casing, surround, jamb]
      purpose: holds the glazing in the wall
      materials: [wood, plastic, metal]
      refer: |
        the fixed border
        the rectangle set in the wall
        the outer edging
      ask: |
        What gets screwed to the brickwork?
        where do I caulk against draughts
        Paint the window but keep off the glass.
        what stays put when it's opened
    pane:
      names: [pane, window, glass, sash, glazing]
      purpose: lets in light and keeps out weather
      materials: [glass, plastic]
      refer: |
        the see-through sheet
        the big flat panel
        the part that slides or swings
      ask: |
        What do I look through?
        where does condensation form
        A football hit it; what shattered?
        squeegee it
    handle:
      chance: 0.6
      names: [handle, latch, lever, catch, crank]
      purpose: unlatches and moves the sash
      materials: [metal, plastic]
      refer: |
        the small grip at the edge
        the thing you turn to unlock it
        the fastener on the sash
      ask: |
        What do I twist to let air in?
        lock the window for the night
        where do my fingers pull
        which fitting needs a child lock
  roles:
    hold: [handle]
    open: [handle, pane]
    operate: [handle]
    hot: []
    contain: []
  absent: |
    the drawer
    where does it plug in
    the legs
    what do I type on
    the spout

mailbox:
  names: [mailbox, letterbox, post box, letter box]
  uses: |
    where the post arrives
    somewhere to leave a letter
    what the mail carrier fills
    the box at the end of the drive
    the place bills turn up
  parts:
    body:
      names: [body, box, housing, shell]
      purpose: keeps the mail dry
      materials: [metal, plastic, wood]
      refer: |
        the main compartment
        the tunnel-shaped shell
        the weatherproof enclosure
      ask: |
        Where do letters sit until collected?
        what keeps the rain off the post
        paint the house number on the side
        which part is fixed to the pole
    door:
      names: [door, flap, hatch, lid]
      purpose: closes the opening for mail
      materials: [metal, plastic, wood]
      refer: |
        the hinged front
        the panel that drops down
        the piece covering the opening
      ask: |
        What swings open for the postman?
        shut it so the letters don't blow out
        which part of the mailbox has hinges
        what has to move before I can see inside
    handle:
      chance: 0.5
      names: [handle, pull, knob, tab]
      purpose: gives a grip for opening
      materials: [metal, plastic]
      refer: |
        the little grip on the front
        the nub you tug
        the finger hook
      ask: |
        What do I pinch to pull the flap?
        where do fingers go on the door
        grab the small bit sticking out
        what does the carrier tug on the mailbox
  roles:
    open: [handle, door]
    contain: [body]
    hot: []
    sharp: []
  absent: |
    the screen
    where do I plug it in
    the wheels
    which part prints stamps
    the spout

safe:
  names: [safe, strongbox, vault, lockbox, security box]
  uses: |
    somewhere to lock up valuables
    what burglars try to crack
    a place for passports and cash
    the thing with a combination
    fireproof storage for documents
  parts:
    body:
      names: [body, case, shell, walls, cabinet]
      purpose: shields the valuables inside
      materials: [metal]
      refer: |
        the thick-walled box
        the heavy enclosure
        the armoured sides and back
      ask: |
        What gets bolted to the floor?
        where is the jewellery kept
        which part of the safe stays still when opened
        what can I stack things on
    door:
      names: [door, front panel, hatch]
      purpose: seals the opening
      materials: [metal]
      refer: |
        the thick swinging front
        the hinged slab
        the panel that carries the lock
      ask: |
        What swings out once it's unlocked?
        shut the safe
        where do the bolts slide out from
        what blocks my view of the money
    knob:
      chance: 0.7
      names: [dial, knob, switch, combination dial]
      purpose: is turned to enter the combination
      materials: [metal, plastic]
      refer: |
        the numbered disc
        the round thing you spin
        the rotary lock
      ask: |
        Left to 20, right to 45: on what?
        where do I spin in the combination
        what does a safecracker turn while listening
        which bit clicks as it rotates
    handle:
      chance: 0.6
      names: [handle, lever, pull, spokes]
      purpose: draws the bolts and pulls the door
      materials: [metal]
      refer: |
        the grip on the front
        the bar you crank down
        the spoked thing you haul on
      ask: |
        The code is accepted, what do I pull?
        retract the bolts
        where do I grab to swing the heavy door
        what gives leverage to open the safe
    button:
      chance: 0.5
      names: [keypad, buttons, button, keys, number pad]
      purpose: takes the entry code
      materials: [plastic, rubber, metal]
      refer: |
        the grid of digits
        the little squares you press
        the code entry
      ask: |
        Where do I type the PIN?
        punch in 1234
        what do I press to set a new passcode
        worn digits could give away the safe's code; check them
  roles:
    open: [handle, door]
    contain: [body]
    operate: [knob, button, handle]
    hot: []
    sharp: []
    outlet: []
  absent: |
    the spout
    which part heats food
    the antenna
    where does water go in
    the window

trash can:
  names: [trash can, bin, garbage can, rubbish bin, dustbin, wastebasket]
  uses: |
    somewhere to throw this wrapper
    the place for rubbish
    what gets emptied on collection day
    where kitchen scraps go
    the thing lined with a garbage bag
  parts:
    body:
      names: [body, container, barrel, drum, bucket]
      purpose: holds the rubbish
      materials: [plastic, metal]
      refer: |
        the tall hollow part
        the tub the bag sits in
        the main receptacle
      ask: |
        Where does the liner go?
        what fills up with garbage
        The bag leaked; what needs hosing out?
        stick the recycling label on the side of the bin
    lid:
      names: [lid, cover, top, flap, door]
      purpose: keeps smells in and pests out
      materials: [plastic, metal]
      refer: |
        the hinged top
        the piece that flips up
        the cap over the opening
      ask: |
        What keeps the stink in?
        stop flies getting at the trash
        what has to lift before I toss this in
        The bin's so full that something won't close.
    pedal:
      chance: 0.5
      names: [pedal, footpedal, foot pedal, step, treadle]
      purpose: raises the lid hands-free
      materials: [plastic, metal, rubber]
      refer: |
        the tab at floor level
        the thing you tread on
        the little plate sticking out at the bottom
      ask: |
        My hands are full; how do I open it?
        where does my foot go
        open the trash can hygienically, no fingers
        what do I stomp on
    handle:
      chance: 0.4
      names: [handle, handles, grip, push bar]
      purpose: gives a grip for moving it
      materials: [plastic, metal]
      refer: |
        the bar at the back
        the loops on the sides
        the carrying grip
      ask: |
        What do I pull to drag it to the kerb?
        where do the collectors grab
        which bit is made for hands
        haul the bin without touching its dirty walls
    wheel:
      chance: 0.3
      names: [wheels, wheel, casters]
      purpose: lets it roll when full
      materials: [rubber, plastic]
      refer: |
        the two discs at the bottom
        the round things it rolls on
        the rollers
      ask: |
        What saves me carrying it?
        what rumbles down the driveway
        which parts turn when I tow the bin
        oil the squeaky axle ends
  roles:
    hold: [handle, body]
    open: [lid]
    contain: [body]
    operate: [pedal]
    sharp: []
    hot: []
  absent: |
    the spout
    where's the power switch
    the screen
    which part shreds paper
    the cord

light bulb:
  names: [light bulb, bulb, lightbulb, LED bulb, light globe]
  uses: |
    a spare for the lamp
    something that glows when screwed in
    what blew in the ceiling fitting
    the thing rated in watts and lumens
    the symbol of a bright idea
  parts:
    bulb:
      names: [globe, bulb, glass, envelope, dome]
      purpose: gives out the light
      materials: [glass, plastic]
      refer: |
        the round fragile part
        the pear-shaped shell
        the end that glows
      ask: |
        Which part lights up?
        what shatters if dropped
        where's the filament
        what do my fingers turn when I change it
    base:
      names: [base, cap, screw, thread, fitting]
      purpose: connects to the socket
      materials: [metal]
      refer: |
        the threaded end
        the narrow ridged bit
        the electrical contact
      ask: |
        Which end goes in the socket?
        where does current enter the bulb
        is it E27 or bayonet, where do I check
        what screws in
  roles:
    hold: [bulb]
    work: [bulb]
    hot: [bulb]
    open: []
    outlet: []
  absent: |
    the switch
    where's the cable
    the shade
    what do I press to dim it
    the handle
