# Model-written.
razor:
  names: [razor, safety razor, disposable razor]
  uses: |
    something to shave with
    the thing for stubble
    what smooths my legs
    a tool used with shaving foam
  parts:
    handle:
      names: [handle, grip, stem]
      purpose: lets the fingers guide it
      materials: [plastic, metal]
      refer: |
        the long ribbed part
        the end you hold
        the slim stick
      ask: |
        Where do my fingers go?
        which part can't nick me
        Take the razor out of the cup.
        what's textured for wet hands
        what do I steer it with
    head:
      names: [head, cartridge, blades]
      purpose: cuts hair at the skin
      materials: [metal, plastic]
      refer: |
        the small crosspiece
        the sharp end
        the part that shaves
      ask: |
        What touches my chin?
        which bit goes dull
        Rinse the hairs out of the razor.
        where is the moisture strip
        what cut me
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: [head]
    hot: []
    contain: []
  absent: |
    the cord
    its bristles
    where does foam come out?
    what blows hot air

mop:
  names: [mop, floor mop, string mop]
  uses: |
    something to wash the floor
    the thing for a spill on the tiles
    what goes with the bucket
    a way to swab the deck
  parts:
    handle:
      names: [handle, pole, stick]
      purpose: lets one clean without bending
      materials: [wood, metal, plastic]
      refer: |
        the long rod
        the part you push
        the dry end
      ask: |
        Where do I put my hands?
        what leans against the wall
        Take the mop without getting wet.
        which part gives reach
        what clips into the wall rack
    head:
      names: [head, strings, pad]
      purpose: soaks up water and dirt
      materials: [fabric]
      refer: |
        the shaggy end
        the part that wipes
        the floppy bundle
      ask: |
        What goes in the bucket?
        which bit do I wring
        The mop smells, what needs replacing?
        what touches the floor
        what is dripping
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
    open: []
  absent: |
    the blade
    its screen
    where does the dust bag go?
    what do I plug in

lollipop:
  names: [lollipop, lolly, sucker]
  uses: |
    something sweet to suck
    the candy on a stick
    a treat after the doctor's
    what a child licks for ages
  parts:
    handle:
      names: [stick, handle, stem]
      purpose: keeps the fingers clean
      materials: [paper, plastic]
      refer: |
        the thin rod
        the part you hold
        the inedible bit
      ask: |
        Where do I hold it?
        what's left when I finish
        Which part isn't sticky?
        what pokes out of my mouth
        what goes in the bin
    head:
      names: [candy, sweet, head]
      purpose: is the part that is eaten
      materials: [organic]
      refer: |
        the round top
        the sugary ball
        the part you lick
      ask: |
        What do I lick?
        where is the flavour
        Which bit is bad for teeth?
        what does the wrapper cover
        what shrinks as I suck the lolly
  roles:
    hold: [handle]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the peel
    its core
    where are the seeds?
    what do I pour from

carrot:
  names: [carrot, root vegetable, fresh carrot]
  uses: |
    something to feed a rabbit
    the vegetable for a snowman's nose
    what I grate into coleslaw
    a crunchy root for dipping
  parts:
    body:
      names: [root, flesh, body]
      purpose: is the part that is eaten
      materials: [organic]
      refer: |
        the long cone
        the crunchy part
        the tapering bit
      ask: |
        What do I peel?
        which part grew underground
        Slice it for the stew.
        where do I bite
        what needs the soil scrubbed off
    stem:
      names: [top, greens, stalks]
      purpose: carried the leaves above ground
      materials: [organic]
      refer: |
        the leafy end
        the feathery tuft
        the part you trim off
      ask: |
        What do I cut off and compost?
        what stuck out of the soil
        Pull the carrot up by what?
        which bit wilts first
        where are the leaves
  roles:
    hold: [body]
    hot: []
    outlet: []
    open: []
  absent: |
    the stone
    its shell
    where are the pips?
    what do I unscrew

nutcracker:
  names: [nutcracker, nut cracker, shell cracker]
  uses: |
    something to open walnuts
    the tool for breaking shells
    what I crack crab claws with
    a gadget for hazelnuts
  parts:
    handle:
      names: [handles, arms, grips]
      purpose: multiplies the hand's squeeze
      materials: [metal, wood]
      refer: |
        the two long legs
        the part you squeeze
        the ends that spread wide
      ask: |
        Where do I apply force?
        what does my hand close on
        Which end of the nutcracker gives leverage?
        where won't I get pinched
        what do I press together
    jaws:
      names: [jaws, teeth, cracking end]
      purpose: grips and breaks the shell
      materials: [metal]
      refer: |
        the ridged gap
        the part that cracks
        the toothed hollow
      ask: |
        Where does the walnut go?
        what breaks the shell
        Which bit could crush a finger?
        what stops the nut slipping
        clear the shell bits off the cracker
  roles:
    hold: [handle]
    give: [jaws]
    offer: [handle]
    work: [jaws]
    operate: [handle]
    hot: []
    outlet: []
  absent: |
    the battery
    its spout
    where do I switch it on?
    what weighs the nuts

rake:
  names: [rake, garden rake, leaf rake]
  uses: |
    something to gather leaves
    the tool for levelling gravel
    what clears the lawn in autumn
    a way to pile grass clippings
  parts:
    handle:
      names: [handle, pole, shaft]
      purpose: gives reach while standing
      materials: [wood, metal]
      refer: |
        the long stick
        the part you pull on
        the end in your hands
      ask: |
        Where do my hands go?
        what gives me blisters
        Which part of the rake swings up at your face?
        what lets me work without stooping
        grab it away from the muddy end
    tines:
      names: [tines, teeth, head]
      purpose: combs up leaves and debris
      materials: [metal, plastic]
      refer: |
        the row of prongs
        the fan at the bottom
        the part that gathers
      ask: |
        What drags over the grass?
        where do leaves get stuck
        Which end of the rake shouldn't lie facing up?
        what smooths the soil
        what leaves lines in sand
  roles:
    hold: [handle]
    give: [tines]
    offer: [handle]
    work: [tines]
    open: []
    hot: []
    contain: []
  absent: |
    the motor
    its nozzle
    where does fuel go?
    what do I plug in

guitar:
  names: [guitar, acoustic guitar, ukulele]
  uses: |
    something to strum
    the instrument for campfire songs
    what a busker plays chords on
    a fretted instrument
  parts:
    body:
      names: [body, soundbox, belly]
      purpose: amplifies the strings
      materials: [wood]
      refer: |
        the big curvy part
        the hollow section
        the bit with the hole
      ask: |
        What rests on my thigh?
        where did my pick fall in
        What makes the guitar resonate?
        where is the bridge glued
        what do I tap for a drum sound
    neck:
      names: [neck, fretboard, fingerboard]
      purpose: gives the fingers a place to stop notes
      materials: [wood]
      refer: |
        the long narrow part
        the section with frets
        the slim arm
      ask: |
        Where do I finger chords?
        where does the capo go
        What does my left hand slide along?
        find the fifth fret
        which part can warp under tension
    knob:
      names: [tuning pegs, tuners, machine heads]
      purpose: adjusts the strings' pitch
      materials: [metal, plastic]
      refer: |
        the little keys at the top
        the parts you twist
        the row of winders
      ask: |
        It's flat, what do I turn?
        how do I slacken a string
        Tune the guitar.
        what do new strings wind onto
        drop the low E to D
  roles:
    hold: [neck]
    hot: []
    open: []
  absent: |
    the mouthpiece
    its pedal
    where do I blow?
    what slides out to change pitch

trumpet:
  names: [trumpet, cornet, horn]
  uses: |
    something to play a fanfare
    the brass instrument for jazz solos
    what sounds the Last Post
    a three-valved instrument
  parts:
    tip:
      names: [mouthpiece, lip cup, mouth end]
      purpose: takes the buzz of the lips
      materials: [metal]
      refer: |
        the small cup
        the end you blow
        the narrow removable bit
      ask: |
        Where do my lips go?
        what do I wash before sharing
        Where does the air go in?
        what do I buzz into
        which end of the trumpet faces me
    button:
      names: [valves, pistons, finger buttons]
      purpose: changes the note
      materials: [metal]
      refer: |
        the three things you press
        the row on top
        the sprung plungers
      ask: |
        How do I change notes?
        what needs oil when it sticks
        Where do my right fingertips go?
        what bobs up and down
        finger a D
    head:
      names: [bell, flare, horn end]
      purpose: projects the sound
      materials: [metal]
      refer: |
        the wide opening
        the flared end
        the big funnel
      ask: |
        Where does the sound come out?
        where does the mute go
        Aim it at the audience.
        which end gets the microphone
        what sits over the stand's cone
  roles:
    operate: [button]
    outlet: [head]
    sharp: []
    hot: []
  absent: |
    the strings
    its reed
    where do I plug it in?
    what do I hit with sticks

potato masher:
  names: [potato masher, masher, spud masher]
  uses: |
    something to crush boiled potatoes
    the tool for making mash
    a utensil for smashing avocado
    what I puree swede with by hand
  parts:
    handle:
      names: [handle, grip, handgrip]
      purpose: lets the hand push down
      materials: [plastic, wood, metal]
      refer: |
        the part you grip
        the upright stick
        the end in your fist
      ask: |
        Where does my hand go when mashing?
        what stays out of the pot
        Which end do I lean on?
        pick up the masher by its clean end
        what should I hang it by
    head:
      names: [head, mashing plate, grid]
      purpose: crushes soft food
      materials: [metal, plastic]
      refer: |
        the perforated end
        the zigzag at the bottom
        the part that crushes
      ask: |
        What gets the lumps out?
        which end of the masher goes in the pan
        Potato is stuck in the holes, where do I rinse?
        Show me what touches the food.
        where does the mash squeeze through
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    open: []
    outlet: []
    contain: []
  absent: |
    the power cord
    its lid
    where do batteries go?
    which bit shows the weight?

micropipette:
  names: [micropipette, pipettor, lab pipette]
  uses: |
    something to measure microlitres
    the tool for loading a gel
    what transfers tiny samples
    a way to fill a well plate
  parts:
    body:
      names: [body, grip, barrel]
      purpose: fits the hand and houses the piston
      materials: [plastic]
      refer: |
        the thick middle
        the part you hold
        the section with the finger hook
      ask: |
        Where do my fingers wrap?
        what hangs on the rack
        Pick up the pipette.
        where is the calibration sticker
        what sits in my palm
    plunger:
      names: [plunger, push button, thumb knob]
      purpose: draws up and expels liquid
      materials: [plastic, metal]
      refer: |
        the bit on top
        the part you press
        the sprung rod
      ask: |
        Where does my thumb go?
        what has a first and second stop
        Dispense the sample.
        what do I release slowly
        how do I suck liquid up
    tip:
      names: [tip, cone, point]
      purpose: holds the liquid being moved
      materials: [plastic]
      refer: |
        the narrow end
        the disposable taper
        the part that dips in
      ask: |
        What touches the sample?
        which bit is changed every time
        Where does the drop come out?
        what goes into the well
        what gets ejected into the waste
  roles:
    hold: [body]
    outlet: [tip]
    work: [tip]
    operate: [plunger]
    hot: []
  absent: |
    the lens
    its flame
    what spins the sample?
    where do I weigh powder

crutch:
  names: [crutch, underarm crutch, walking aid]
  uses: |
    something to keep weight off a broken leg
    the support for a sprained ankle
    what I hop along with in a cast
    a mobility aid used in pairs
  parts:
    handle:
      names: [handgrip, handle, grip]
      purpose: takes the weight through the hand
      materials: [rubber, plastic]
      refer: |
        the short crossbar
        the part you hold
        the padded peg halfway up
      ask: |
        Where does my hand go?
        my palm is sore, what needs padding
        What on the crutch should be at wrist height?
        what do my fingers curl round
        which bit do I squeeze as I step
    shaft:
      names: [shaft, pole, upright]
      purpose: carries the load to the ground
      materials: [metal, wood]
      refer: |
        the long tube
        the part with adjustment holes
        the telescoping section
      ask: |
        Where do I change the height?
        what gets longer for a tall person
        Which part of the crutch could bend?
        where is the spring pin
        what runs down beside my leg
    base:
      names: [ferrule, tip, foot]
      purpose: grips the floor
      materials: [rubber]
      refer: |
        the cap at the bottom
        the non-slip end
        the part on the ground
      ask: |
        What stops it skidding?
        which bit wears out on pavements
        Check the crutch's tread.
        what lands on the stair first
        what tracks mud indoors
  roles:
    hold: [handle]
    rest: [base]
    sharp: []
    hot: []
    open: []
  absent: |
    the wheel
    its brake lever
    where do I sit?
    what do I charge overnight

hole punch:
  names: [hole punch, paper punch, two-hole punch]
  uses: |
    something to get pages into a binder
    the tool for filing holes
    what makes confetti from paper
    a desk perforator
  parts:
    lever:
      names: [lever, handle, top]
      purpose: drives the punches through the paper
      materials: [metal, plastic]
      refer: |
        the part you press
        the sprung upper arm
        the raised flap
      ask: |
        Where do I push down?
        what does my palm lean on
        Punch these pages.
        what springs back up
        which half moves
    base:
      names: [base, bottom, chip tray]
      purpose: supports the paper and catches the chips
      materials: [metal, plastic]
      refer: |
        the flat lower part
        the bit on the desk
        the section that catches circles
      ask: |
        Where do the little dots collect?
        what do I empty
        What does the sheet lie on?
        which half stays still
        what grips the desk
  roles:
    operate: [lever]
    hold: [base]
    rest: [base]
    hot: []
  absent: |
    the staples
    its cord
    where does ink go?
    what seals envelopes

golf club:
  names: [golf club, putter, golf iron]
  uses: |
    something to tee off with
    the thing for sinking a putt
    what gets me out of a bunker
    a stick for eighteen holes
  parts:
    handle:
      names: [grip, handle, butt]
      purpose: gives the hands a secure hold
      materials: [rubber]
      refer: |
        the wrapped top
        the part you hold
        the tacky end
      ask: |
        Where do my fingers interlock?
        what does my glove touch
        Which end goes into the bag first?
        what gets slick with sweat
        take hold of the club for a swing
    shaft:
      names: [shaft, rod, stick]
      purpose: transfers the swing to the head
      materials: [metal]
      refer: |
        the long thin middle
        the part that flexes
        the slender tube
      ask: |
        What bends on the downswing?
        which part comes in stiff or regular
        What gives the club its length?
        what connects the two ends
        what would snap over a knee
    head:
      names: [head, clubface, clubhead]
      purpose: strikes the ball
      materials: [metal]
      refer: |
        the heavy end
        the grooved wedge
        the part that strikes
      ask: |
        What hits the ball?
        where is the sweet spot
        Clean the grass from the grooves.
        what takes the divot
        where is the number stamped
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    hot: []
    open: []
    contain: []
  absent: |
    the strings
    its trigger
    where are the balls stored?
    what counts my score

water pistol:
  names: [water pistol, squirt gun, water gun]
  uses: |
    something for a water fight
    the toy for soaking my brother
    what squirts people in summer
    a pool party weapon
  parts:
    handle:
      names: [grip, handle, stock]
      purpose: fits the hand
      materials: [plastic]
      refer: |
        the part you hold
        the downward butt
        the bit in your palm
      ask: |
        Where does my hand go?
        what do I carry it by
        Hold the pistol without firing.
        what sticks out of the holster
        what does my fist wrap round
    trigger:
      names: [trigger, finger lever, firing lever]
      purpose: pumps out a squirt
      materials: [plastic]
      refer: |
        the bit you pull
        the small curved tab
        the finger control
      ask: |
        How do I shoot?
        where does my forefinger go
        Give him a squirt.
        what springs back after each shot
        what do I squeeze
    nozzle:
      names: [nozzle, muzzle, tip]
      purpose: forms the jet
      materials: [plastic]
      refer: |
        the tiny hole in front
        the end you aim
        the part that squirts
      ask: |
        Where does water come out?
        which end points at the target
        Sand has blocked it, where?
        what shouldn't face my eyes
        what dribbles after a shot
    container:
      names: [tank, reservoir, bottle]
      purpose: stores the water
      materials: [plastic]
      refer: |
        the bulb on top
        the part you fill
        the sloshing bit
      ask: |
        Where do I refill?
        how much ammo is left
        Drain the gun for winter.
        what goes under the tap
        where is the water kept
  roles:
    hold: [handle]
    operate: [trigger]
    outlet: [nozzle]
    sharp: []
    hot: []
  absent: |
    the blade
    its cord
    where do the darts load?
    what makes it light up

baby rattle:
  names: [baby rattle, rattle, shaker toy]
  uses: |
    something to amuse a baby
    the toy that clatters when shaken
    what distracts a crying infant
    a newborn's first noisemaker
  parts:
    handle:
      names: [handle, stick, grip]
      purpose: fits a small fist
      materials: [plastic, wood]
      refer: |
        the thin part
        the bit a baby holds
        the narrow stem
      ask: |
        What do tiny fingers grab?
        where do I hold to shake it
        Put the rattle in her hand, which end?
        which end is silent
        what do I wave it by
    head:
      names: [head, ball, chamber]
      purpose: holds the beads that make the noise
      materials: [plastic, wood]
      refer: |
        the round end
        the noisy part
        the bulb on top
      ask: |
        Where are the beads?
        what makes the sound
        Which end might bonk his nose?
        what would spill pellets if cracked
        where does the clatter come from
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the wheels
    its plug
    where does milk go?
    what do I wind up

soldering iron:
  names: [soldering iron, solder iron, soldering pencil]
  uses: |
    something to join wires with solder
    the tool for circuit board repair
    what melts solder
    a hot pen for electronics
  parts:
    handle:
      names: [handle, grip, barrel]
      purpose: insulates the hand from the heat
      materials: [plastic, rubber]
      refer: |
        the thick cool section
        the part held like a pen
        the padded middle
      ask: |
        Where won't I get burnt?
        what do my fingers hold
        Lift the iron from its stand.
        which part stays cool
        how do I guide it
    tip:
      names: [tip, bit, point]
      purpose: melts the solder
      materials: [metal]
      refer: |
        the hot end
        the thin point in front
        the part that melts things
      ask: |
        What touches the joint?
        which bit needs tinning
        Wipe the iron on the sponge.
        what reaches 350 degrees
        where does the smoke come from
    cord:
      names: [cord, cable, lead]
      purpose: supplies power
      materials: [rubber, plastic]
      refer: |
        the trailing wire
        the flex at the back
        the line to the outlet
      ask: |
        What goes to the socket?
        how does it get electricity
        Unplug the soldering iron.
        what do I wind up afterwards
        which part might I trip on
  roles:
    hold: [handle]
    give: [tip]
    offer: [handle]
    work: [tip]
    hot: [tip]
    contain: []
  absent: |
    the jaws
    its bristles
    where do glue sticks go?
    what holds the water
