# Model-written.
tape measure:
  names: [tape measure, measuring tape, retractable rule]
  uses: |
    something to measure a room
    the tool for checking a sofa's width
    what tells me length in inches
    a builder's roll-up rule
  parts:
    body:
      names: [case, body, housing]
      purpose: stores the coiled tape
      materials: [plastic, metal]
      refer: |
        the chunky shell
        the part in your palm
        the round casing
      ask: |
        What does it wind back into?
        where is the spring
        Clip the measure to my belt.
        what do I hold while pulling out
        which part takes the knock if dropped
    blade:
      names: [tape, blade, rule]
      purpose: shows the length
      materials: [metal]
      refer: |
        the numbered strip
        the part that pulls out
        the long thin ribbon
      ask: |
        Where do I read centimetres?
        what hooks over the board
        Which bit whips back?
        stretch it along the wall
        what has the markings
    button:
      names: [lock, button, brake]
      purpose: holds the tape extended
      materials: [plastic]
      refer: |
        the thumb control
        the bit you press
        the small catch
      ask: |
        How do I stop it retracting?
        what releases the tape
        Keep it at this length.
        where does my thumb push
        what freezes the measurement
  roles:
    hold: [body]
    work: [blade]
    operate: [button]
    hot: []
  absent: |
    the nozzle
    its plug
    what drives screws?
    where does the ink go

paint roller:
  names: [paint roller, decorating roller, wall roller]
  uses: |
    something to paint a wall fast
    the tool for the ceiling
    what spreads emulsion evenly
    a decorator's tool for large areas
  parts:
    handle:
      names: [handle, grip, handgrip]
      purpose: lets the hand guide it
      materials: [plastic, wood]
      refer: |
        the part you hold
        the straight end
        the stub below the wire
      ask: |
        Where does the extension pole fit?
        what should stay free of paint
        Hold the roller for me.
        where does my hand go
        what do I push it up the wall with
    head:
      names: [sleeve, head, nap]
      purpose: soaks up paint and spreads it
      materials: [fabric]
      refer: |
        the fluffy cylinder
        the part that spins
        the fuzzy tube
      ask: |
        What goes in the tray?
        which bit touches the wall
        Rinse the paint out of the roller.
        what do I swap between colours
        what is shedding fluff
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
  absent: |
    the bristles
    its trigger
    where do I plug it in?
    what cuts wallpaper

caulking gun:
  names: [caulking gun, sealant gun, mastic gun]
  uses: |
    something to seal round the bath
    the tool for silicone
    what lays a bead of sealant
    a way to fill gaps at the window
  parts:
    handle:
      names: [handle, grip, stock]
      purpose: braces against the palm
      materials: [metal, plastic]
      refer: |
        the fixed grip at the back
        the part in your palm
        the downward butt
      ask: |
        Where does my palm rest?
        what do I hold without squeezing any out
        Carry the gun over.
        what stays still in my hand
        what does the heel of my hand press
    trigger:
      names: [trigger, lever, squeeze arm]
      purpose: advances the push rod
      materials: [metal]
      refer: |
        the part you squeeze
        the moving arm
        the sprung finger bar
      ask: |
        What makes the sealant flow?
        what do my fingers pull
        Pump out a bit more.
        what clicks with each squeeze
        how do I work it
    nozzle:
      names: [nozzle, tip, cone]
      purpose: shapes the bead
      materials: [plastic]
      refer: |
        the pointed end
        the taper in front
        the part it oozes from
      ask: |
        Where does silicone come out?
        what do I snip at an angle
        Run it along the gap, which end?
        what clogs with dried caulk
        what sets the bead's width
  roles:
    hold: [handle]
    operate: [trigger]
    outlet: [nozzle]
    work: [nozzle]
    hot: []
  absent: |
    the chuck
    its lens
    what sets the temperature?
    which part saws

hand plane:
  names: [hand plane, wood plane, bench plane]
  uses: |
    something to shave a sticking door
    the tool for smoothing a board
    what makes curly shavings
    a joiner's tool for flattening timber
  parts:
    handle:
      names: [handle, tote, rear grip]
      purpose: lets the hand push it
      materials: [wood, plastic]
      refer: |
        the grip at the back
        the part you push
        the curved upright
      ask: |
        Where does my main hand go?
        what do I drive it forward with
        Pick the plane up.
        what does my palm shove
        which bit is shaped for fingers
    blade:
      names: [iron, blade, cutter]
      purpose: shaves the wood
      materials: [metal]
      refer: |
        the slanted sharp plate
        the part that cuts
        the edge poking through
      ask: |
        What needs honing?
        what lifts the shaving
        A nail nicked something.
        which part of the plane could cut me
        what do I retract for storage
    body:
      names: [body, sole, bed]
      purpose: rides flat on the wood
      materials: [metal, wood]
      refer: |
        the long flat bottom
        the main casting
        the part that glides
      ask: |
        What slides on the board?
        where do I rub wax
        Which part must be dead flat?
        what holds everything together
        where is the plane's mouth
  roles:
    hold: [handle]
    sharp: [blade]
    work: [blade]
    rest: [body]
    hot: []
  absent: |
    the cord
    its jaws
    where does the battery fit?
    what drives nails

awl:
  names: [awl, bradawl, scratch awl]
  uses: |
    something to pierce leather
    the tool for starting a screw hole
    what adds a hole to my belt
    a cobbler's piercing tool
  parts:
    handle:
      names: [handle, grip, haft]
      purpose: spreads the push over the palm
      materials: [wood, plastic]
      refer: |
        the rounded end
        the part you push
        the fat bulb
      ask: |
        Where does my palm press?
        which end is harmless
        Take the awl out of the drawer.
        what do I twist it by
        what do I bear down on
    shaft:
      names: [spike, point, shaft]
      purpose: pierces holes
      materials: [metal]
      refer: |
        the thin needle
        the sharp end
        the part that pokes through
      ask: |
        What makes the hole?
        which end should I cork
        Scribe a line with the awl.
        what goes through the hide
        what would stab my pocket
  roles:
    hold: [handle]
    give: [shaft]
    offer: [handle]
    work: [shaft]
    sharp: [shaft]
    open: []
    hot: []
  absent: |
    the jaws
    its switch
    where does ink go?
    what measures the depth

angle grinder:
  names: [angle grinder, disc grinder, side grinder]
  uses: |
    something to cut rebar
    the tool for smoothing welds
    what slices paving slabs
    a power tool that throws sparks
  parts:
    handle:
      names: [side handle, handle, grip]
      purpose: steadies it against kickback
      materials: [plastic, rubber]
      refer: |
        the peg on the side
        the part for the second hand
        the stick jutting out
      ask: |
        Where does my other hand go?
        what unscrews for left-handers
        Steady the grinder.
        what helps me resist the twist
        which bit gives extra control
    blade:
      names: [disc, wheel, blade]
      purpose: cuts and grinds as it spins
      materials: [metal, ceramic]
      refer: |
        the flat circle
        the part that spins
        the abrasive plate
      ask: |
        Where do sparks come from?
        what wears smaller
        Which part of the grinder meets the steel?
        what could shatter at speed
        what do I swap to cut tile
    body:
      names: [body, motor housing, barrel]
      purpose: houses the motor
      materials: [plastic]
      refer: |
        the long fat tube
        the part with vents
        the main casing
      ask: |
        Where is the motor?
        which vents need blowing out
        Find the grinder's rating label.
        what does the cable run into
        where are the carbon brushes
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
  absent: |
    the nozzle
    its tines
    where does glue go in?
    what holds the nails

spirit level:
  names: [spirit level, bubble level, carpenter's level]
  uses: |
    something to hang a shelf straight
    the tool for checking plumb
    what shows a slope
    a way to get a picture horizontal
  parts:
    body:
      names: [body, beam, straightedge]
      purpose: lies flat against the surface
      materials: [metal, plastic, wood]
      refer: |
        the long bar
        the straight part
        the rail
      ask: |
        What sits on the shelf?
        where do I run my pencil
        Press the level to the wall.
        which part mustn't be bent
        what spans the two posts
    screen:
      names: [vial, bubble, sight glass]
      purpose: shows whether it is level
      materials: [glass, plastic]
      refer: |
        the little tube of liquid
        the window in the middle
        the part you read
      ask: |
        Is it straight, where do I look?
        what should sit between the lines
        Read the level.
        what has fluid inside
        which bit tells me it's tilting
  roles:
    hold: [body]
    rest: [body]
    sharp: []
    hot: []
    open: []
  absent: |
    the trigger
    its blade
    what drills the hole?
    where does paint come out

blowtorch:
  names: [blowtorch, gas torch, propane torch]
  uses: |
    something to solder copper pipe
    the tool for creme brulee
    what heats a seized bolt
    a hand-held flame
  parts:
    body:
      names: [canister, tank, body]
      purpose: holds the gas
      materials: [metal]
      refer: |
        the fat cylinder
        the part with the fuel
        the bottle underneath
      ask: |
        Where is the propane?
        what runs empty
        Stand the torch upright on what?
        which part is pressurised
        where is the flammable warning
    nozzle:
      names: [nozzle, burner, flame tube]
      purpose: shapes the flame
      materials: [metal]
      refer: |
        the pipe at the front
        the end that burns
        the angled snout
      ask: |
        Where does the flame come out?
        what stays hot afterwards
        Point the torch at the sugar.
        where do I hold the match
        which end gets sooty
    knob:
      names: [valve, knob, regulator]
      purpose: sets the gas flow
      materials: [plastic, metal]
      refer: |
        the small dial
        the part you twist
        the gas control
      ask: |
        How do I lower the flame?
        what shuts off the gas
        It's hissing, what do I tighten?
        turn the torch up
        what do I open before lighting
  roles:
    hold: [body]
    contain: [body]
    outlet: [nozzle]
    hot: [nozzle]
    work: [nozzle]
    operate: [knob]
  absent: |
    the blade
    its bristles
    where does water go?
    what grips the pipe

padlock:
  names: [padlock, pad lock, locker lock]
  uses: |
    something to secure the shed
    the thing for my gym locker
    what fastens a chain
    a way to keep the gate shut
  parts:
    body:
      names: [body, case, housing]
      purpose: contains the locking mechanism
      materials: [metal]
      refer: |
        the solid block
        the heavy lower part
        the bit with the keyhole
      ask: |
        Where does the key go?
        what holds the pins
        Where is the lock's brand stamped?
        what do I hold while unlocking
        which part hangs below
    handle:
      names: [shackle, loop, hoop]
      purpose: passes through what is being locked
      materials: [metal]
      refer: |
        the U-shaped bar
        the arch on top
        the part that pops up
      ask: |
        What goes through the hasp?
        where would bolt cutters bite
        Hook the padlock on the chain.
        what do I push down to lock
        which bit swings open
  roles:
    hold: [body]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the spout
    its blade
    where does it pour from?
    what writes on paper
