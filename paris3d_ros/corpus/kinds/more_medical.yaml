# Model-written.
stethoscope:
  names: [stethoscope, doctor's stethoscope, steth]
  uses: |
    something to hear a heartbeat
    the tool for listening to lungs
    what doctors wear round the neck
    a way to check for wheezing
  parts:
    head:
      names: [chest piece, diaphragm, bell]
      purpose: picks up body sounds
      materials: [metal]
      refer: |
        the round disc
        the end placed on the patient
        the flat drum
      ask: |
        What goes on my chest?
        which bit feels cold on my back
        Wipe it between patients.
        what picks up the heartbeat
        where do I tap to test the stethoscope
    cord:
      names: [tubing, tube, hose]
      purpose: carries the sound
      materials: [rubber]
      refer: |
        the long bendy part
        the Y-shaped line
        the flexible middle
      ask: |
        What does the sound travel along?
        which part drapes round the neck
        What cracks if kept folded?
        coil the stethoscope up
        what links the two ends
    ear cup:
      names: [earpieces, ear tips, earbuds]
      purpose: delivers sound to the ears
      materials: [rubber, plastic]
      refer: |
        the two soft nubs
        the ends you listen at
        the pair of little plugs
      ask: |
        What goes in my ears?
        where do I listen
        Clean the wax off.
        which bits seal out room noise
        what should angle forward when I wear it
  roles:
    work: [head]
    sharp: []
    hot: []
    open: []
  absent: |
    the needle
    its screen
    where does the medicine go?
    what takes my temperature

inhaler:
  names: [inhaler, asthma puffer, puffer]
  uses: |
    something for an asthma attack
    the thing for wheezing
    what opens my airways
    medicine you breathe in
  parts:
    body:
      names: [body, casing, holder]
      purpose: holds the canister
      materials: [plastic]
      refer: |
        the L-shaped shell
        the part you hold
        the outer sleeve
      ask: |
        Where do I grip while shaking it?
        what does the refill slot into
        Find the inhaler's pharmacy sticker.
        what sits in my hand
        which part houses everything
    nozzle:
      names: [mouthpiece, nozzle, outlet]
      purpose: directs the dose into the mouth
      materials: [plastic]
      refer: |
        the short wide opening
        the end you breathe from
        the part the mist leaves
      ask: |
        Where do my lips go?
        what fits into the spacer
        Where does the puff come out?
        which end faces my throat
        what do I suck on
    plunger:
      names: [canister, cartridge, push top]
      purpose: releases a dose when pressed
      materials: [metal]
      refer: |
        the little cylinder on top
        the part you press
        the pressurised insert
      ask: |
        What do I push for a dose?
        where is the medicine stored
        Which part gets replaced when empty?
        where does my index finger go
        fire the puffer
  roles:
    hold: [body]
    outlet: [nozzle]
    operate: [plunger]
    sharp: []
    hot: []
  absent: |
    the needle
    its cord
    what measures my pulse?
    where do I pour water

scalpel:
  names: [scalpel, surgical knife, lancet]
  uses: |
    something to make an incision
    the surgeon's cutter
    a tool for dissection
    what makes very fine cuts
  parts:
    handle:
      names: [handle, grip, holder]
      purpose: gives the fingers fine control
      materials: [metal, plastic]
      refer: |
        the long flat part
        the blunt end
        the bit held like a pencil
      ask: |
        Where do I hold it?
        which end goes to the surgeon's hand
        Lift the scalpel off the tray safely.
        what is ridged for wet gloves
        which part can't cut
    blade:
      names: [blade, edge, point]
      purpose: cuts tissue
      materials: [metal]
      refer: |
        the small sharp end
        the part that slices
        the keen sliver in front
      ask: |
        What makes the incision?
        which bit goes in the sharps bin
        Keep the scalpel's dangerous end away.
        what touches the skin first
        what is changed when dull
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    open: []
    contain: []
  absent: |
    the plunger
    its hinge
    what stitches the wound?
    where does the drug go

blood pressure monitor:
  names: [blood pressure monitor, BP machine, sphygmomanometer]
  uses: |
    something to check for hypertension
    the device that squeezes my arm
    what gives systolic and diastolic
    a home heart check
  parts:
    screen:
      names: [display, screen, readout]
      purpose: shows the reading
      materials: [glass, plastic]
      refer: |
        the window with numbers
        the part you read
        the flat panel
      ask: |
        What's my pressure?
        where is my pulse shown
        Is it over 140?
        where does the error code appear
        read the monitor to me
    button:
      names: [start button, button, power key]
      purpose: starts a measurement
      materials: [plastic, rubber]
      refer: |
        the bit you press
        the big control
        the key below the numbers
      ask: |
        How do I begin?
        it's too tight, how do I stop it
        Take another reading.
        what wakes the machine
        where do I push
    cord:
      names: [air hose, tube, tubing]
      purpose: carries air to the cuff
      materials: [rubber]
      refer: |
        the thin bendy pipe
        the line to the cuff
        the trailing part
      ask: |
        What does the air go through?
        which bit mustn't kink
        What runs down my inner arm?
        what links machine and cuff
        find the leaky line
  roles:
    operate: [button]
    sharp: []
    hot: []
  absent: |
    the needle
    its blade
    where does the blood drop go?
    what looks in my ear

walking stick:
  names: [walking stick, cane, walking cane]
  uses: |
    something for grandad to lean on
    the support for a bad hip
    what steadies me on a stroll
    an aid for a limp
  parts:
    handle:
      names: [handle, crook, grip]
      purpose: supports the hand
      materials: [wood, plastic]
      refer: |
        the curved top
        the part you lean on
        the end in your palm
      ask: |
        Where does my hand rest?
        what hooks over a chair
        Offer gran the right end of her cane.
        which bit is shaped for fingers
        what should reach my wrist
    shaft:
      names: [shaft, pole, staff]
      purpose: carries weight to the ground
      materials: [wood, metal]
      refer: |
        the long straight part
        the middle length
        the slim upright
      ask: |
        What do I saw to shorten it?
        where could I stick reflective tape
        Which part sets the cane's height?
        what might snap in the middle
        what joins top and bottom
    base:
      names: [ferrule, tip, foot]
      purpose: grips the ground
      materials: [rubber]
      refer: |
        the little cap below
        the non-slip end
        the part on the floor
      ask: |
        What taps the pavement?
        it slides on tiles, what's worn
        Which bit gets muddy?
        where does an ice spike attach
        what touches down with each step
  roles:
    hold: [handle]
    rest: [base]
    hot: []
    open: []
    contain: []
  absent: |
    the wheels
    its seat
    where do I switch it on?
    what carries my shopping

reflex hammer:
  names: [reflex hammer, tendon hammer, patella hammer]
  uses: |
    something to test a knee jerk
    the neurologist's tapper
    what checks reflexes
    a tool that makes my leg kick
  parts:
    handle:
      names: [handle, stem, shaft]
      purpose: lets the wrist swing it
      materials: [metal, plastic]
      refer: |
        the thin rod
        the part you swing
        the end held loosely
      ask: |
        Where does the doctor hold it?
        what goes between finger and thumb
        Pick it up for the exam.
        which end pokes into a coat pocket
        what do I flick it by
    head:
      names: [head, striker, wedge]
      purpose: taps the tendon
      materials: [rubber]
      refer: |
        the soft triangle
        the end that taps
        the weighted bit
      ask: |
        What hits my knee?
        which part is cushioned
        Tap the Achilles with which end?
        what triggers the kick
        wipe what touched the patient
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    hot: []
    open: []
    contain: []
  absent: |
    the claw
    its lens
    what hears my heart?
    where does the battery go

otoscope:
  names: [otoscope, ear scope, auriscope]
  uses: |
    something to look in an ear
    the tool for checking an eardrum
    what spots an ear infection
    a doctor's lit ear viewer
  parts:
    handle:
      names: [handle, grip, barrel]
      purpose: holds the batteries and fits the hand
      materials: [metal, plastic]
      refer: |
        the knurled cylinder
        the part you hold
        the lower tube
      ask: |
        Where do batteries go?
        what does the nurse grip
        Lift the otoscope.
        which end sits in the charger
        what lies in my palm
    tip:
      names: [speculum, tip, cone]
      purpose: enters the ear canal
      materials: [plastic]
      refer: |
        the little funnel
        the pointed end
        the disposable piece
      ask: |
        What goes in the ear?
        which bit is changed for each patient
        Where does the light come out?
        what comes in child sizes
        what gets waxy
    lens:
      names: [lens, eyepiece, viewing window]
      purpose: magnifies the view
      materials: [glass, plastic]
      refer: |
        the small round window
        the part you peer through
        the magnifier at the back
      ask: |
        Where do I put my eye?
        the view is smeared, what do I wipe
        What enlarges the eardrum?
        which side faces the doctor
        where do I look into the scope
  roles:
    hold: [handle]
    hot: []
    outlet: []
  absent: |
    the plunger
    its blade
    what sucks out wax?
    where do I read the temperature

baby bottle:
  names: [baby bottle, feeding bottle, nursing bottle]
  uses: |
    something to feed a newborn
    the thing for formula
    what holds the baby's milk
    what I need for the night feed
  parts:
    body:
      names: [bottle, body, container]
      purpose: holds the milk
      materials: [plastic, glass]
      refer: |
        the marked cylinder
        the part you fill
        the lower section
      ask: |
        Where does formula go?
        how many ounces are left
        What stands in the warmer?
        where do I hold during a feed
        which part has the scale
    nozzle:
      names: [teat, nipple, tip]
      purpose: lets the baby suck milk
      materials: [rubber]
      refer: |
        the soft top
        the part with the tiny hole
        the squishy point
      ask: |
        What goes in the baby's mouth?
        where does milk drip out
        Which bit sets the flow rate?
        what has she chewed through
        what shouldn't I touch after sterilising
  roles:
    hold: [body]
    contain: [body]
    rest: [body]
    outlet: [nozzle]
    sharp: []
  absent: |
    the trigger
    its plug
    what warms the milk?
    where do I switch it on

pulse oximeter:
  names: [pulse oximeter, finger oximeter, oxygen meter]
  uses: |
    something to check oxygen saturation
    the gadget that clips on a finger
    what shows my sats
    a quick pulse reader
  parts:
    jaws:
      names: [clip, jaws, finger slot]
      purpose: holds the finger against the sensor
      materials: [plastic, rubber]
      refer: |
        the padded opening
        the part that pinches
        the hinged mouth
      ask: |
        Where does my finger go?
        what opens like a peg
        Where is the sensor?
        what grips my nail
        clean inside the oximeter
    screen:
      names: [display, screen, readout]
      purpose: shows oxygen level and pulse
      materials: [glass, plastic]
      refer: |
        the tiny window
        the part with digits
        the lit panel
      ask: |
        What are my sats?
        where is the heart rate
        Is it below 92?
        where does the wave appear
        read me the result
    body:
      names: [body, case, housing]
      purpose: holds the batteries and electronics
      materials: [plastic]
      refer: |
        the outer shell
        the main block
        the casing
      ask: |
        Where do the batteries sit?
        what does the lanyard tie to
        Where is the model number?
        what protects the electronics
        pick it up by the outside
    button:
      names: [button, power key, on button]
      purpose: turns it on
      materials: [plastic, rubber]
      refer: |
        the bit you press
        the small dot
        the only control
      ask: |
        How do I start it?
        what rotates the numbers
        Wake the oximeter.
        it's blank, what do I push
        where do I click
  roles:
    hold: [body]
    operate: [button]
    sharp: []
    hot: []
  absent: |
    the needle
    its hose
    where does oxygen come out?
    what inflates round my arm
