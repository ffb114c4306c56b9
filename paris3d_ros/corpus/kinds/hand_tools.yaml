# Model-written.

hammer:
  names: [hammer, claw hammer, mallet, ball-peen hammer, sledgehammer]
  uses: |
    something to drive a nail
    the tool for knocking in tent pegs
    what I need to put up a picture hook
    a thing to smash a tile
    something to tap a joint together
  parts:
    handle:
      names: [handle, grip, shaft, haft, shank]
      purpose: is held to swing it and gives leverage
      materials: [wood, rubber, plastic, metal]
      refer: |
        the long stick
        the part you swing it by
        the upright of the T
        the lighter end
        the bit wrapped for grip
        the length that gives leverage
        the end far from the nail
        the section in your fist
        the slender pole
        the piece that slides through a belt loop
        the part that absorbs the shock
        the leg of the tool, below the weight
      ask: |
        Where do I hold for the hardest swing?
        what do I lever on when pulling a nail
        which part of the hammer gives me blisters
        it keeps flying out of my sweaty hand; where do I put tape
        what might snap if I overstrike
        Where does a carpenter choke up for light taps?
        which end hangs down from the tool belt
        show the bit that should never hit the nail
        where should the robot grasp to strike
        what carries vibration to my wrist
        find the butt end
        which part's length decides the power
        not the heavy end
        what do both hands go on for demolition
        where would I get a splinter
        what's the head mounted on
        Building a shed all weekend, what will I be clutching?
        what do I drill a lanyard hole in
        which part should flex a little and spare my elbow
        where does a beginner hold too high up
    head:
      names: [head, hammerhead, striking face, face, claw, peen]
      purpose: delivers the blow
      materials: [metal, rubber, wood]
      refer: |
        the heavy end
        the part that hits
        the crosspiece of the T
        the lump on top
        the end with the claw
        the bit that meets the nail
        the weighty block
        the striking end
        the section that pulls nails out
        the piece that does the pounding
        the chunk fixed across the shaft
        the end that goes bang
      ask: |
        What hits the nail?
        I bent a nail, what do I pry it out with
        where is most of the weight
        Which part of the hammer squashed my thumb?
        what could fly off if the wedge loosens
        tap the chisel with this
        which end would dent the floor
        crack a walnut using what
        where's the forked bit
        what rings when it lands on an anvil
        Aim which part at the peg?
        what gets pitted from years of blows
        show the flat face
        what breaks up the concrete
        which end falls first if I drop it
        I'm flattening a rivet, what makes contact
        what should I wrap in cloth so it won't mark the furniture
        which bit rips up floorboards
        I'm pitching a tent; what lands on the stakes?
        where's the poll
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    hot: []
    open: []
    outlet: []
    contain: []
  absent: |
    the trigger
    its battery
    the lid
    the chuck
    the saw teeth
    where do I load the nails
    what do I plug in
    which part spins
    how do I adjust the jaw width
    the nozzle
    where's the speed setting

axe:
  names: [axe, ax, hatchet, splitting axe, chopper]
  uses: |
    something to split firewood
    the tool for felling a tree
    what I make kindling with
    a thing to lop off branches at camp
    a lumberjack's chopping tool
  parts:
    handle:
      names: [handle, haft, shaft, helve, grip]
      purpose: is held to swing it
      materials: [wood, plastic, rubber]
      refer: |
        the long curved stick
        the part you swing by
        the length both hands go on
        the lighter section
        the pole the head sits on
        the bit that sticks up from the stump
      ask: |
        It's stuck in a log, what do I pull?
        where do my hands slide during the swing
        which part of the axe gets linseed oil
        what cracks if I overshoot the log
        where can I touch without being cut
        What gives the swing its leverage?
        which bit gives blisters
        grasp point for chopping
        what might give me a splinter
    head:
      names: [head, blade, axe head, bit, cutting edge, poll]
      purpose: bites into wood and splits it
      materials: [metal]
      refer: |
        the heavy wedge
        the end that chops
        the sharp lump on top
        the part buried in the log
        the flared cutting piece
        the section the sheath covers
        the weighty end
      ask: |
        What splits the log?
        which part of the hatchet needs grinding
        where does the leather cover go
        what could fly off mid swing
        keep this away from my shins
        What chips if I hit a stone?
        where's the weight concentrated
        knock in a stake with the back of what
        which end sinks into the trunk
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: [head]
    hot: []
    open: []
    outlet: []
    contain: []
  absent: |
    the chain
    its motor
    the trigger
    the hinge
    the jaws
    where does the fuel go
    what do I pull to start it
    which part turns screws
    where's the battery
    the spout

screwdriver:
  names: [screwdriver, Phillips screwdriver, flathead screwdriver, driver, crosshead screwdriver]
  uses: |
    something to tighten a screw
    the tool for assembling flat-pack furniture
    what opens a toy's battery cover
    a thing to pry open a paint tin
    something to fix a loose hinge
  parts:
    handle:
      names: [handle, grip, haft, butt]
      purpose: is gripped and twisted to apply torque
      materials: [plastic, rubber, wood]
      refer: |
        the fat end
        the part you twist
        the fluted barrel
        the bit that fills your palm
        the insulated section
        the end away from the screw
        the chunky rounded piece
        the part you lean on
        the ridged thick half
        the end where torque goes in
        the bulbous back
        the end like a fat cigar
      ask: |
        Where do I apply the twist?
        what protects me from a shock
        which end of the screwdriver sits in my palm
        The screw is stubborn. What do I push down on?
        what do I tap with a mallet
        where should the gripper close to turn it
        which part has ridges against slipping
        my hands are oily, what will slide
        what sticks out of the tool rack on top
        show the end that can't scratch anything
        where would I get a blister from driving fifty screws
        what do I rotate anticlockwise with my fingers
        which part is thick for leverage
        not the rod, the other bit
        what does the electrician hold
        Putting together a wardrobe, what am I gripping?
        what stops it rolling off the bench with its flats
        where do I wrap a rag for extra purchase
        which end stays well outside the computer case
        what does my wrist turn directly
    shaft:
      names: [shaft, shank, blade, rod, stem, bar]
      purpose: reaches the screw and carries the twist to it
      materials: [metal]
      refer: |
        the long thin rod
        the steel between the grip and the point
        the skinny half
        the bare metal length
        the bit that reaches into holes
        the narrow spike
        the section that passes on the torque
        the part that gives it reach
        the straight chrome section
        the slender stalk
        the piece like a long nail
        the stem poking out of the grip
      ask: |
        What connects the grip to the point?
        what do I measure to know its reach
        which part of the screwdriver is a plain steel bar
        what do I sleeve with heat-shrink along its length
        It wobbles as it turns; what's bent?
        what reaches down a deep recess
        what do I steady between two fingers of my other hand
        don't touch this while working on live wires
        what might bend if I use it as a crowbar
        keep this in line with the axis of the screw
        what has to be slim enough for a narrow bore
        which length of it could go rusty
        what drops through the hole in the rack
        show what carries the torque down from the grip
        where is it the same thin width all along
        what is longer on a long-reach driver
        what runs up inside the grip
        where's the hex section for a spanner
        which part needs to be long to reach behind the radiator
        lever the hubcap off using what
    tip:
      within: shaft
      names: [tip, point, bit, head, driving tip]
      purpose: fits the screw's recess and turns it
      materials: [metal]
      refer: |
        the end that fits the screw
        the part with the cross-shaped point
        the magnetised end
        the piece ending in a flat wedge
        the working end
        the very end of the rod
        the hardened last few millimetres
        the bit that sits in the slot
        the chisel-like end
        the point furthest from the grip
        the end that wears round
        the little shaped nose
      ask: |
        What goes into the screw head?
        where do I look to see if it's Phillips or flat
        which part of the screwdriver pries a paint lid
        what's magnetic so screws cling
        It keeps camming out; what's worn?
        which end could stab my hand if it slips
        line this up with the slot
        what has to match the fastener size
        which bit could scratch the paintwork
        show what engages the screw
        where does it taper
        tighten the saucepan's loose screw with which end
        what do I poke into the terminal block
        where's the Torx star
        what chips when I force a seized screw
        which bit do I regrind when it gets blunt
        what touches the screw first
        where does the screw hang while I start it
        what strips a screw if it is too small
        put a protective cap on the pointy end
  roles:
    hold: [handle]
    give: [shaft]
    offer: [handle]
    work: [tip, shaft]
    sharp: [tip, shaft]
    hot: []
    outlet: []
    contain: []
  absent: |
    the trigger
    its power cord
    the jaws
    the hinge
    the claw
    what grips a pipe
    which part saws wood
    where do I charge it
    what do I pour from
    the bristles
    where does the glue come out

wrench:
  names: [wrench, spanner, adjustable wrench, ring spanner, pipe wrench, ratchet, monkey wrench]
  uses: |
    something to tighten a nut
    the tool for undoing bolts
    what a plumber turns fittings with
    a thing to take my bike wheel off
    something for a hex-headed fastener
  parts:
    handle:
      names: [handle, shank, grip, shaft, arm]
      purpose: gives the hand leverage
      materials: [metal, rubber, plastic]
      refer: |
        the long straight bar
        the part you pull on
        the lever arm
        the flat stretch for your hand
        the narrow length
        the bit that gives leverage
        the shank behind the jaws
        the part you heave on
        the plain strip
        the stick part of the spanner
        the stretch that sweeps an arc
      ask: |
        Where do I push to loosen the bolt?
        what would I slip a cheater pipe over
        which part of the spanner digs into my palm
        longer means more torque: which part
        where does the mechanic's hand go
        what swings round as the nut turns
        The bolt is seized. Where do I lean my weight?
        wipe the grease where I'll be gripping
        where should the robot hold to torque it
        not the bit on the nut
        what do I tap with a mallet to shock it loose
        which stretch is just for holding
        what do I crank back and forth
        Changing a tyre, what do I stand on for extra force?
        which part should I pull toward me rather than push
        where do I put tape for a softer hold
        what sticks out once it's on the fitting
        my knuckles hit the frame while I was holding what
        where's the best mechanical advantage
        which portion does the plumber clasp
    head:
      names: [head, jaws, jaw, open end, ring, mouth]
      purpose: fits round a nut or bolt to turn it
      materials: [metal]
      refer: |
        the end that fits the nut
        the U-shaped opening
        the part that grips a bolt
        the wide notched end
        the bit with the gap
        the crescent at the tip
        the section that hugs the flats
        the end that comes in sizes
        the claw-like part
        the working end
        the bit shaped like an open mouth
        the enlarged end
      ask: |
        What goes over the bolt?
        which part has to be 13 mm
        where does the wrench bite on the pipe
        it's rounding off nuts, what's worn
        slide this onto the fitting
        Where do I adjust the opening?
        what might scratch the chrome tap
        which end must fit in the tight gap by the engine
        where does the socket snap on
        what transfers the torque to the fastener
        seat which bit fully before pulling
        where does the hexagon sit
        what slipped off the nut
        The sink trap is leaking; what goes round the coupling?
        how do I tell if it's metric, which opening do I measure
        what engages the hex
        which end of the spanner undoes the pedal
        what could spread if I overload it
        where are the gripping faces
        hook which part on the gas bottle's nut
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    hot: []
    open: []
    outlet: []
    contain: []
  absent: |
    the blade
    its battery
    the trigger
    the nozzle
    the bristles
    what cuts the pipe
    where do I plug it in
    which part drills holes
    where does the oil pour out
    the lid

pliers:
  names: [pliers, pair of pliers, needle-nose pliers, pincers, combination pliers, nippers]
  uses: |
    something to bend wire
    the tool for pulling out a staple
    a thing to grip a tiny nut
    what an electrician twists wires with
    something to crimp a connector
  parts:
    handle:
      names: [handles, handle, grips, arms, legs, leg]
      purpose: is squeezed to close the jaws
      materials: [rubber, plastic, metal]
      refer: |
        the two long arms
        the part you squeeze
        the insulated pair
        the bowed legs
        the end in your palm
        the coated levers
        the longer side of the joint
        the bits your fingers wrap round
        the end away from the wire
        the cushioned section
        the wishbone-shaped back half
        the end that splays widest
      ask: |
        Where do I squeeze?
        what insulates me from the current
        which end of the pliers goes in my hand
        pull these apart to open it
        where does more force give a tighter bite
        What sticks out of my back pocket?
        my palm is sore from crimping, from what
        where should the robot press to close them
        which parts have the soft sleeves
        not the nose, the other end
        what do I twist my wrist on
        what provides the leverage
        Making jewellery, what sits in my fist?
        where would cracked insulation be dangerous to my hand
        what do I clench to cut the fence wire
        which parts straddle the rack when it hangs
        what do I ease off to let the nail go
        a weak hand struggles to compress what
        where does the lineman grasp
    jaws:
      names: [jaws, nose, tips, head, cutters, teeth]
      purpose: clamps onto the work
      materials: [metal]
      refer: |
        the end that grips
        the serrated beak
        the short pinching pair
        the part that bites wire
        the tapered snout
        the bit that opens like a mouth
        the ridged faces that meet
        the front end
        the section that crushes
        the side beyond the joint
        the crocodile-like end
        the stubby pincer
      ask: |
        What grabs the nail?
        where do I put the wire to snip it
        which part of the pliers leaves tooth marks
        what reaches into the gap for a dropped screw
        bend a jump ring with this
        What could pinch my skin?
        tape these so they don't mar the finish
        which end pulls out a fish hook
        what closes when I squeeze
        where does the nut get clamped
        what flattens the crimp
        show the gripping ridges
        pull the pin bones from the salmon with what
        which end holds the hot part while I solder
        the zip pull broke; what do I nip it with
        what no longer lines up when closed
        where does the cotter pin get seized
        strip the insulation using which bit
        what twists the two wires together
    pivot:
      names: [pivot, joint, hinge, rivet, fulcrum, pin]
      purpose: joins the halves and lets them swing
      materials: [metal]
      refer: |
        the point where the arms cross
        the round stud in the middle
        the spot both halves turn on
        the bit between jaws and handles
        the axis
        the fastener joining the two sides
      ask: |
        They're stiff, where do I oil?
        what holds the two halves together
        where do the pliers hinge
        there's side-to-side play, what's loose
        what do the jaws rotate around
        Rust has locked them; where does the WD-40 go?
        which spot acts as the lever's balance point
        where do the pieces cross over
  roles:
    hold: [handle]
    give: [jaws]
    offer: [handle]
    work: [jaws]
    operate: [handle]
    hot: []
    outlet: []
    contain: []
  together:
    jaws+pivot: |
      everything that isn't covered by the grips
      the whole front end including the joint
  absent: |
    the battery
    its chuck
    the spout
    the lid
    the display
    what melts the solder
    where do I plug them in
    which part measures voltage
    where are screws stored
    the bristles

spring clamp:
  names: [spring clamp, clip, clothes peg, clothespin, peg, bag clip, pinch clamp]
  uses: |
    something to hang washing with
    a thing to keep the crisp bag shut
    what pinches two boards while glue dries
    something to fasten a backdrop
    a squeeze-to-open fastener
  parts:
    handle:
      names: [handles, handle, grips, arms, levers, tails]
      purpose: is squeezed to open the jaws
      materials: [plastic, wood, rubber, metal]
      refer: |
        the ends you pinch
        the flared pair
        the part pressed to open it
        the two splayed legs
        the side away from the bite
        the finger pads
      ask: |
        Where do I press to open it?
        how do I get the peg off the line
        which end of the clamp do my fingers squeeze
        let go of what to make it bite
        what sticks out once it's clipped on
        Where does the gripper pinch to release it?
        which bit takes hand strength
        where do thumb and forefinger go
    jaws:
      names: [jaws, tips, pads, mouth, nose]
      purpose: pinches things together
      materials: [plastic, rubber, wood, metal]
      refer: |
        the end that bites
        the part that snaps shut
        the two pads that meet
        the gripping mouth
        the side that holds the laundry
        the closed end
      ask: |
        What holds the sock on the line?
        where do the boards go
        which end of the clip could nip my finger
        what opens when I squeeze
        what leaves a mark on the fabric
        Slide the bag's folded top in where?
        which part presses on the workpiece
        what goes over the table edge
    pivot:
      names: [pivot, spring, hinge, joint, pin, coil]
      purpose: joins the halves and springs them shut
      materials: [metal, plastic]
      refer: |
        the joint in the middle
        the point the halves rock on
        the coiled bit
        the piece linking both sides
        the central axle
      ask: |
        What makes it snap closed?
        it's lost its tension, what's failed
        where are the halves of the clamp joined
        what do the arms rock around
        the two sides came apart, what held them
        where does it hinge
  roles:
    hold: [handle]
    give: [jaws]
    offer: [handle]
    work: [jaws]
    operate: [handle]
    hot: []
    outlet: []
    contain: []
  absent: |
    the blade
    the threaded screw
    its battery
    the lid
    the crank
    what do I wind to tighten it
    which part cuts
    where does glue come out
    what do I plug in
    the wheels

clamp:
  names: [clamp, C-clamp, G-clamp, F-clamp, bar clamp, screw clamp, cramp]
  uses: |
    something to hold boards while glue sets
    a tool to fix work to the bench
    the thing that screws tight on two pieces
    an extra hand for woodworking
    what keeps a plank still for sawing
  parts:
    body:
      names: [frame, body, bar, spine, back]
      purpose: spans the work and bears the clamping force
      materials: [metal]
      refer: |
        the big C-shaped piece
        the rigid backbone
        the part that reaches round the work
        the long rail
        the main arch
        the piece the screw threads through
      ask: |
        What takes the strain when it's tight?
        which part sets how deep it can reach
        what curves round the edge of the bench
        what would bend if I overtighten
        where is the size cast into the clamp
        which piece is everything else mounted on
        show the main structure
        what spans the boards
    shaft:
      names: [screw, spindle, threaded rod, shaft, thread]
      purpose: advances to press on the work
      materials: [metal]
      refer: |
        the threaded part
        the rod that winds in and out
        the long spiral-grooved piece
        the bit that travels as you tighten
        the big bolt
        the grooved spindle
      ask: |
        Where do I grease it?
        what moves forward as I turn the handle
        dried glue is jamming the threads, where
        which part of the clamp turns rotation into pressure
        what could get stripped
        what passes through the frame
        which rod closes the gap
    handle:
      names: [handle, tommy bar, T-bar, grip, crank]
      purpose: is turned to tighten or loosen it
      materials: [metal, wood, plastic]
      refer: |
        the bit you turn
        the little crossbar
        the part twisted by hand
        the piece at the outer end of the screw
        the tightening lever
        the thing you wind
      ask: |
        How do I tighten it?
        what do I twist to release the wood
        where do my fingers go to add pressure
        which part of the clamp do I crank
        The glue's dry, what do I unwind?
        give this another half turn
        where does the robot apply torque
    jaws:
      chance: 0.7
      names: [jaws, pads, faces, anvil, swivel pad]
      purpose: presses against the work
      materials: [metal, plastic, rubber]
      refer: |
        the two faces that meet the work
        the pressure pads
        the bits that touch the wood
        the opposing flats
        the parts that pinch
      ask: |
        What actually touches the boards?
        where do I put scrap so it won't dent the piece
        what does the work sit between
        which surfaces of the clamp leave marks
        stick felt on the contact faces
        what squeezes from both sides
  roles:
    hold: [body]
    work: [jaws, shaft]
    operate: [handle]
    sharp: []
    hot: []
    outlet: []
    contain: []
  absent: |
    the blade
    its battery
    the lid
    the nozzle
    the cord
    what cuts the plank
    where does the glue come out
    which part shows the pressure
    what drills the hole
    the bristles

saw:
  names: [saw, hand saw, handsaw, hacksaw, wood saw, tenon saw]
  uses: |
    something to cut a plank
    the tool for shortening a pipe
    a thing to take a branch off
    what a carpenter cuts timber with
    the toothed cutting tool
  parts:
    handle:
      names: [handle, grip, tote, pistol grip]
      purpose: is held to push and pull the blade
      materials: [plastic, wood, rubber]
      refer: |
        the part you push and pull
        the loop for your fingers
        the chunky back end
        the D-shaped piece
        the end nearest your elbow
        the bit with the hand hole
        the toothless end you hold
        the contoured section
        the end like a pistol butt
        the thick piece bolted to the back
      ask: |
        Where does my hand go for the stroke?
        it's jammed in the plank, what do I yank
        which part of the saw gives me blisters
        what do my fingers go through
        take it off the wall without getting cut
        Where do I drive it from?
        which end never enters the wood
        where does my index finger point along
        what should the robot grasp to cut
        which bit is shaped for a palm
        Cutting firewood, what's in my glove?
        what does my arm pump back and forth
        where can I safely carry it from
        which part of the handsaw is comfortable to clasp
        what stays on my side of the plank
        where does the joiner's palm push
    blade:
      names: [blade, teeth, cutting edge, saw blade, plate]
      purpose: cuts with its row of teeth
      materials: [metal]
      refer: |
        the toothed part
        the long thin sheet
        the jagged edge
        the bit that goes through wood
        the serrated strip
        the piece that makes sawdust
        the flexible flat length
        the section that sits in the kerf
        the zigzag side
        the part that rasps through timber
      ask: |
        What goes on the pencil line?
        which part of the saw gets blunt
        rub wax where so it doesn't bind
        what could rip my skin
        Where does resin build up?
        what snapped while I cut the bolt
        put the guard over this
        where do I count teeth per inch
        what bites into the branch
        which bit wobbles and twangs
        what gets hot from friction in the cut
        which bit would a nail in the wood ruin
        start the notch with what
        what needs setting and sharpening
        I'm shortening a curtain pole; what touches it?
        which part can kink
        where does sawdust pack in
    body:
      chance: 0.4
      names: [frame, body, bow, back, spine]
      purpose: keeps the blade taut and straight
      materials: [metal, plastic]
      refer: |
        the arch over the blade
        the U-shaped support
        the rigid bar along the top
        the piece the blade is stretched across
        the stiff backbone
      ask: |
        What keeps the blade stretched?
        which part of the hacksaw limits the depth of cut
        what bridges both ends of the blade
        what arches above the work
        show the structure the blade mounts in
        which bar stops it flexing
    knob:
      chance: 0.3
      names: [tension knob, knob, wing nut, tensioner, thumbscrew]
      purpose: sets the tension of the blade
      materials: [metal, plastic]
      refer: |
        the little nut at the blade's end
        the bit you twist to tension it
        the winged fastener
        the small adjuster
        the tightening screw
      ask: |
        The blade's slack, what do I turn?
        what do I undo to swap blades
        where is the tension adjusted on this saw
        loosen which bit before storing
        what do I twist to make it taut
        which fastener releases the blade
  roles:
    hold: [handle]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    outlet: []
    contain: []
  absent: |
    the motor
    its trigger
    the battery
    the chain
    the dust bag
    where does the petrol go
    how do I switch it on
    which part pulls nails
    what do I plug in
    the laser guide

file:
  names: [file, rasp, metal file, chisel, hand file, wood chisel]
  uses: |
    something to take a burr off
    the tool for smoothing a rough edge
    a thing to pare out a mortise
    what shapes metal by rubbing
    something to shave a little wood away
  parts:
    handle:
      names: [handle, grip, haft]
      purpose: is held to push and guide the tool
      materials: [wood, plastic, rubber]
      refer: |
        the thick rounded end
        the part over the tang
        the bit in your palm
        the smooth end you push
        the bulbous back
      ask: |
        Where do I push from?
        what keeps the tang out of my palm
        which end of the chisel does the mallet hit
        where does my main hand go
        pick up the file without scraping my skin
        what do I hang it by
        Which part never touches the work?
        what's shaped for comfort
    blade:
      names: [blade, teeth, cutting face, edge, working end]
      purpose: shaves material from the work
      materials: [metal]
      refer: |
        the long rough bar
        the part that removes material
        the cross-hatched length
        the flat thin section
        the end with the bevel
        the abrasive bit
      ask: |
        What rubs against the burr?
        where do the filings clog
        which part of the file wears smooth
        what do I hone on the stone
        lay this on the rough edge
        What pares the wood away?
        which side is coarse
        what would graze my knuckles
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    hot: []
    open: []
    outlet: []
    contain: []
  absent: |
    the jaws
    its hinge
    the trigger
    the battery
    the spout
    where does the sandpaper clip on
    what do I plug in
    which part grips a nut
    what collects the dust
    the wheel

trowel:
  names: [trowel, garden trowel, hand shovel, small spade, shovel, bricklayer's trowel]
  uses: |
    something to plant bulbs with
    the tool for spreading mortar
    a thing to dig a small hole
    what I repot plants with
    something to scoop compost
  parts:
    handle:
      names: [handle, grip, haft, shaft]
      purpose: is held to push and lift
      materials: [wood, plastic, rubber]
      refer: |
        the rounded stick
        the part in your glove
        the end that stays above ground
        the bit with the hanging loop
        the narrow back end
        the clean end
        the piece you lever on
      ask: |
        It's stuck in the flowerbed, what do I pull?
        where does the gardener's hand go
        which end of the trowel stays out of the mud
        hang it in the shed by what
        what blisters my palm in hard clay
        Where do I push from?
        what should I paint bright so I can spot it in the soil
        where does the bricklayer hold it
    blade:
      names: [blade, scoop, head, spade end, plate]
      purpose: digs, scoops and spreads
      materials: [metal, plastic]
      refer: |
        the pointed scoop
        the part that goes in the soil
        the wide flat end
        the leaf-shaped plate
        the bit that carries mortar
        the digging end
        the muddy half
      ask: |
        What goes into the ground?
        where does the compost ride
        which part of the trowel rusts
        hose the caked dirt off
        what cuts through small roots
        Where do I load the cement?
        find the depth markings
        what slides under the weed
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    hot: []
    open: []
    outlet: []
  absent: |
    the tines
    its wheel
    the spout
    the trigger
    the hinge
    where does water come out
    what snips stems between two blades
    where are seeds dispensed
    what do I plug in
    the lid
