# Model-written.
bunsen burner:
  names: [bunsen burner, lab burner, gas burner]
  uses: |
    something to heat a test tube
    the flame for chemistry class
    what I do a flame test with
    a way to sterilise a loop
  parts:
    base:
      names: [base, foot, stand]
      purpose: keeps it upright
      materials: [metal]
      refer: |
        the heavy disc
        the wide bottom
        the part on the bench
      ask: |
        What stops it tipping?
        where can I hold it to slide it
        What sits on the heat mat?
        which part stays coolest
        what does the burner stand on
    nozzle:
      names: [barrel, chimney, burner tube]
      purpose: mixes gas and air for the flame
      materials: [metal]
      refer: |
        the upright pipe
        the part that burns
        the tall tube
      ask: |
        Where does the flame appear?
        where do I bring the lit splint
        Which part gets scorching?
        what goes under the gauze
        where do air and gas mix
    cord:
      names: [hose, tubing, gas line]
      purpose: brings in gas
      materials: [rubber]
      refer: |
        the bendy pipe
        the line to the tap
        the trailing part
      ask: |
        What connects to the gas tap?
        which bit do I check for cracks
        How does fuel reach the burner?
        what might get snagged
        what perishes with age
  roles:
    hold: [base]
    rest: [base]
    hot: [nozzle]
    outlet: [nozzle]
    sharp: []
  absent: |
    the lens
    its blade
    where is the display?
    what stirs the solution

test tube:
  names: [test tube, sample tube, culture tube]
  uses: |
    something to hold a small sample
    the glassware for a little reaction
    what goes in the rack
    a vial for blood
  parts:
    body:
      names: [tube, body, vial]
      purpose: holds the sample
      materials: [glass, plastic]
      refer: |
        the long narrow vessel
        the round-bottomed part
        the bit you fill
      ask: |
        Where does the reagent go?
        where do I see the precipitate
        Stick the label on.
        what sits in the water bath
        which part could crack
    lid:
      names: [stopper, bung, cap]
      purpose: seals the sample in
      materials: [rubber, plastic]
      refer: |
        the plug on top
        the part that pulls out
        the closure
      ask: |
        What stops it spilling?
        what comes off before heating
        Seal the test tube.
        what keeps contamination out
        which bit might pop off
  roles:
    hold: [body]
    contain: [body]
    open: [lid]
    sharp: []
  absent: |
    the handle
    its plunger
    where do I plug it in?
    what shows the pH

burette:
  names: [burette, buret, titration tube]
  uses: |
    something to titrate with
    the glassware for adding acid dropwise
    what measures a titre
    a tall graduated dispenser
  parts:
    body:
      names: [tube, barrel, body]
      purpose: holds and measures the titrant
      materials: [glass]
      refer: |
        the long graduated part
        the tall column
        the bit with the scale
      ask: |
        Where do I read the meniscus?
        what do I fill with acid
        Clamp the burette to the stand.
        where is the zero mark
        how much have I used
    knob:
      names: [stopcock, tap, valve]
      purpose: controls the flow
      materials: [plastic, glass]
      refer: |
        the little thing you turn
        the key near the bottom
        the flow control
      ask: |
        How do I start the drip?
        it's gone pink, what do I shut
        Slow it down.
        what must be closed before filling
        which bit do my fingers twist
    tip:
      names: [tip, jet, outlet]
      purpose: delivers the drops
      materials: [glass]
      refer: |
        the fine point
        the very bottom
        the tapered end
      ask: |
        Where do drops fall from?
        what goes over the flask
        Where does the last drop hang?
        which end chips easily
        where does liquid leave the burette
  roles:
    hold: [body]
    contain: [body]
    outlet: [tip]
    operate: [knob]
    hot: []
  absent: |
    the plug
    its lens
    what heats the liquid?
    where is the battery

wash bottle:
  names: [wash bottle, rinse bottle, lab squeeze bottle]
  uses: |
    something to rinse glassware
    the squirter for distilled water
    what tops up a flask
    a way to wash down an electrode
  parts:
    body:
      names: [bottle, body, reservoir]
      purpose: holds the liquid and is squeezed
      materials: [plastic]
      refer: |
        the soft vessel
        the part you squeeze
        the wide lower bit
      ask: |
        What do I press to squirt?
        where is the hazard label
        How much water is left?
        what stands on the bench
        which part holds the ethanol
    spout:
      names: [spout, nozzle, delivery tube]
      purpose: directs a fine stream
      materials: [plastic]
      refer: |
        the bent straw
        the swan neck
        the thin pipe on top
      ask: |
        Where does the stream come out?
        what do I aim at the beaker
        Which bit drips by itself?
        what shouldn't touch my sample
        point it into the flask
    lid:
      names: [cap, lid, screw top]
      purpose: seals the bottle
      materials: [plastic]
      refer: |
        the threaded collar
        the part that unscrews
        the round closure
      ask: |
        How do I refill it?
        air leaks as I squeeze, what's loose
        Tighten the wash bottle.
        what twists off
        what holds the straw in place
  roles:
    hold: [body]
    contain: [body]
    operate: [body]
    outlet: [spout]
    open: [lid]
    sharp: []
    hot: []
  absent: |
    the trigger
    its dial
    what heats the water?
    where does it plug in

centrifuge:
  names: [centrifuge, benchtop centrifuge, microfuge]
  uses: |
    something to spin samples down
    the machine for separating plasma
    what pellets cells
    a whirling lab instrument
  parts:
    body:
      names: [body, housing, chamber]
      purpose: houses the rotor and motor
      materials: [plastic, metal]
      refer: |
        the heavy lower part
        the main casing
        the bit on the bench
      ask: |
        Where do I load tubes?
        what contains the rotor
        Where is the motor?
        what must sit level
        lift the centrifuge from underneath
    lid:
      names: [lid, cover, hatch]
      purpose: shields the user during a spin
      materials: [plastic]
      refer: |
        the hinged top
        the part that lifts
        the round shield
      ask: |
        What do I open for my samples?
        what locks while it runs
        Shut the centrifuge.
        what stops tubes flying out
        what pops up at the end
    button:
      names: [buttons, start key, controls]
      purpose: starts and sets the run
      materials: [plastic]
      refer: |
        the bits you press
        the keys in front
        the row of pads
      ask: |
        How do I start a spin?
        it's wobbling, stop it
        Set five minutes.
        where do I change the speed
        what do I hold for a short pulse
  roles:
    open: [lid]
    operate: [button]
    contain: [body]
    rest: [body]
    sharp: []
  absent: |
    the eyepiece
    its spout
    where does the flame come out?
    what cuts slices

hot plate:
  names: [hot plate, magnetic stirrer, lab hotplate]
  uses: |
    something to warm a beaker
    the device for stirring a solution
    a flameless lab heater
    what spins a stir bar
  parts:
    tabletop:
      names: [plate, top, heating surface]
      purpose: heats the vessel placed on it
      materials: [ceramic, metal]
      refer: |
        the flat square
        the part that heats
        the upper platform
      ask: |
        Where does the beaker go?
        what will burn me
        Wipe the boil-over once it's cool.
        which surface stays hot after use
        centre the flask on it
    knob:
      names: [knobs, dials, controls]
      purpose: sets heat and stirring speed
      materials: [plastic]
      refer: |
        the round things in front
        the parts you turn
        the pair of twisters
      ask: |
        How do I raise the temperature?
        slow the stirring
        Turn the hot plate off.
        what sets the rpm
        it's boiling over, what do I twist
    body:
      names: [body, housing, base]
      purpose: houses the motor and electronics
      materials: [metal, plastic]
      refer: |
        the box underneath
        the lower casing
        the cool bottom section
      ask: |
        Where can I hold it to move it?
        what sits on the bench
        Where is the asset tag?
        what hides the motor
        where does the cable enter
  roles:
    hot: [tabletop]
    work: [tabletop]
    operate: [knob]
    hold: [body]
    sharp: []
  absent: |
    the door
    its nozzle
    where does gas go in?
    what magnifies the sample

eye dropper:
  names: [eye dropper, dropper, medicine dropper]
  uses: |
    something to add a few drops
    the tool for dosing a tincture
    what puts stain on a slide
    a way to add indicator
  parts:
    handle:
      names: [bulb, teat, squeezer]
      purpose: draws and expels liquid when pinched
      materials: [rubber]
      refer: |
        the squishy top
        the part you pinch
        the soft end
      ask: |
        What do I squeeze?
        how do I suck some up
        Which end of the dropper stays dry?
        where do finger and thumb go
        what makes the suction
    tip:
      names: [tube, tip, pipette]
      purpose: holds liquid and forms drops
      materials: [glass, plastic]
      refer: |
        the thin stem
        the narrow end
        the part that dips in
      ask: |
        Where do drops come out?
        what goes into the bottle
        Which end mustn't touch my eye?
        where is the millilitre mark
        what fills with liquid
  roles:
    hold: [handle]
    operate: [handle]
    outlet: [tip]
    work: [tip]
    hot: []
  absent: |
    the dial
    its cord
    what shows the weight?
    where do I light it

telescope:
  names: [telescope, refractor, spyglass]
  uses: |
    something to see Saturn's rings
    the instrument for stargazing
    what shows the moon's craters
    an astronomer's tool
  parts:
    body:
      names: [tube, body, barrel]
      purpose: holds the optics in line
      materials: [metal, plastic]
      refer: |
        the long cylinder
        the part you aim
        the main pipe
      ask: |
        What do I swing towards the moon?
        what does the light travel down
        Where does the finder mount?
        what do the rings clamp around
        carry the telescope's main piece
    lens:
      names: [eyepiece, lens, ocular]
      purpose: magnifies the image
      materials: [glass]
      refer: |
        the small glass at the back
        the part you peer into
        the viewing end
      ask: |
        Where does my eye go?
        what do I swap for more magnification
        Let the child have a look, where?
        what did my breath fog
        where do I see the stars
    leg:
      names: [tripod, legs, stand]
      purpose: holds it steady
      materials: [metal, wood]
      refer: |
        the three supports
        the part on the ground
        the splayed poles
      ask: |
        What does it stand on?
        how do I raise it higher
        What folds up for the car?
        it wobbles, what do I spread
        what might I kick in the dark
    knob:
      names: [focuser, focus knob, knob]
      purpose: sharpens the image
      materials: [plastic, metal]
      refer: |
        the little wheel
        the part you turn
        the fine adjuster
      ask: |
        It's blurry, what do I turn?
        how do I get a crisp view
        Focus on Jupiter.
        what racks in and out
        adjust the telescope for my eyesight
  roles:
    hold: [body]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the spout
    its blade
    where do I put the slide?
    what plays sound

multimeter:
  names: [multimeter, voltmeter, circuit tester]
  uses: |
    something to measure voltage
    the tool for checking continuity
    what tells me a fuse is blown
    an electrician's meter
  parts:
    body:
      names: [body, case, housing]
      purpose: protects the electronics
      materials: [plastic, rubber]
      refer: |
        the main brick
        the outer shell
        the part you hold
      ask: |
        Where is the battery kept?
        what takes the knock if it falls
        Prop the meter on the bench.
        what sits in my hand
        where is the safety rating printed
    screen:
      names: [display, screen, readout]
      purpose: shows the measurement
      materials: [glass, plastic]
      refer: |
        the window at the top
        the part with digits
        the panel you read
      ask: |
        How many volts?
        where does OL appear
        Read the resistance.
        where is the minus sign
        what do I watch while testing
    knob:
      names: [dial, selector, knob]
      purpose: chooses what is measured
      materials: [plastic]
      refer: |
        the big round control
        the part you turn
        the rotary switch
      ask: |
        How do I change to ohms?
        what picks the range
        Set the meter to DC.
        what clicks round
        turn it to continuity
    tip:
      names: [probes, tips, test prods]
      purpose: makes contact with the circuit
      materials: [metal]
      refer: |
        the two pointed ends
        the parts that touch the circuit
        the pins on the leads
      ask: |
        What goes on the battery terminals?
        which bits do I touch together
        What do I poke into the socket?
        what could prick me
        which ends may be live
  roles:
    hold: [body]
    sharp: [tip]
    operate: [knob]
  absent: |
    the nozzle
    its bristles
    what melts solder?
    where does water go
