# Model-written.
yo-yo:
  names: [yo-yo, yoyo, return top]
  uses: |
    something to walk the dog with as a trick
    the toy that goes down and up
    what spins back to my hand
    a pocket toy on a string
  parts:
    body:
      names: [body, discs, halves]
      purpose: spins and winds up the string
      materials: [plastic, wood]
      refer: |
        the two round sides
        the part that spins
        the spool shape
      ask: |
        What do I catch?
        which part drops and returns
        Where is the yo-yo's logo?
        what hit the floor
        what sleeps at the bottom
    cord:
      names: [string, cord, line]
      purpose: links it to the finger
      materials: [fabric]
      refer: |
        the long thread
        the part with the loop
        the bit that winds
      ask: |
        What goes on my finger?
        what's knotted
        Shorten it for my son.
        what frays and snaps
        what wraps round the axle
  roles:
    hold: [body]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the trigger
    its screen
    where do batteries go?
    what do I blow into

spinning top:
  names: [spinning top, top, whirligig]
  uses: |
    something to twirl on the table
    the toy that balances while turning
    what whirls until it topples
    a toy like a dreidel
  parts:
    stem:
      names: [stem, spindle, handle]
      purpose: lets the fingers spin it
      materials: [wood, metal]
      refer: |
        the little stick above
        the part you twirl
        the upper peg
      ask: |
        What do I flick to start it?
        where do finger and thumb go
        Set the top going.
        what points at the ceiling
        what do I pinch
    body:
      names: [body, disc, crown]
      purpose: stores the spin
      materials: [wood, metal, plastic]
      refer: |
        the wide middle
        the round bulge
        the painted part
      ask: |
        Where does the pattern blur?
        what keeps the momentum
        Which part is widest?
        where's most of the weight
        what does it roll on after falling
    tip:
      names: [tip, point, foot]
      purpose: gives it a point to spin on
      materials: [metal, wood]
      refer: |
        the sharp bottom
        the part it balances on
        the lowest bit
      ask: |
        What touches the table while it spins?
        what might scratch the floor
        Which end goes down?
        what wears blunt
        what does the top pivot on
  roles:
    hold: [stem]
    operate: [stem]
    rest: [tip]
    hot: []
    open: []
  absent: |
    the wheels
    its lid
    where do I charge it?
    what squirts water

pinwheel:
  names: [pinwheel, toy windmill, wind spinner]
  uses: |
    something that whirls in the breeze
    the toy for a sandcastle
    what a child blows to spin
    a twirling garden decoration
  parts:
    handle:
      names: [stick, handle, stalk]
      purpose: holds the wheel up
      materials: [wood, plastic]
      refer: |
        the long straw
        the part you hold
        the thin rod
      ask: |
        Where does a child hold it?
        what do I push into the sand
        Plant the pinwheel in the pot.
        which part doesn't turn
        what do I carry it by
    propeller:
      names: [sails, vanes, wheel]
      purpose: catches the wind and spins
      materials: [plastic, paper]
      refer: |
        the flower shape
        the part that whirls
        the folded petals
      ask: |
        Where do I blow?
        what goes round
        Face it into the wind.
        which bit crumples easily
        what catches the breeze
  roles:
    hold: [handle]
    work: [propeller]
    hot: []
    open: []
    contain: []
  absent: |
    the motor
    its switch
    where do bubbles come out?
    what holds the batteries

toy sword:
  names: [toy sword, foam sword, play sword]
  uses: |
    something for playing knights
    a pirate costume's weapon
    what the kids duel with
    a prop for pretend fencing
  parts:
    handle:
      names: [hilt, handle, grip]
      purpose: fits the hand
      materials: [plastic, wood]
      refer: |
        the short end
        the part you hold
        the bit behind the guard
      ask: |
        Where does a knight hold it?
        what do I draw it by
        Offer the sword politely, which end?
        what sticks out of the scabbard
        where is the pommel
    blade:
      names: [blade, edge, point]
      purpose: does the pretend fighting
      materials: [plastic, wood]
      refer: |
        the long flat part
        the end you strike with
        the tapering length
      ask: |
        What clashes in a duel?
        which part slides into the sheath
        What taps the shoulder in a knighting?
        what shouldn't be poked at faces
        which bit got bent in battle
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    hot: []
    open: []
    contain: []
  absent: |
    the trigger
    its wheel
    where do darts go?
    what squirts water

rocking horse:
  names: [rocking horse, hobby rocker, ride-on horse]
  uses: |
    something for a toddler to ride indoors
    the nursery pony
    what gallops without going anywhere
    a toy that sways back and forth
  parts:
    seat:
      names: [saddle, seat, back]
      purpose: carries the child
      materials: [wood, fabric]
      refer: |
        the part you sit on
        the dip in the middle
        the padded spot
      ask: |
        Where does she sit?
        where do I lift him onto
        Put teddy on for a ride.
        what does the rider straddle
        where would a cushion go
    handle:
      names: [handles, pegs, grips]
      purpose: gives the child a hold
      materials: [wood, plastic]
      refer: |
        the sticks by the head
        the parts you cling to
        the two little bars
      ask: |
        Where do little hands go?
        hold on tight to what
        What stops him toppling backwards?
        what does she pull to rock
        what pokes out by the ears
    base:
      names: [rockers, runners, base]
      purpose: lets it rock
      materials: [wood]
      refer: |
        the curved rails
        the part on the floor
        the two bows below
      ask: |
        What makes it sway?
        what could squash my toes
        Which bits mark the floor?
        where do felt strips go
        what does the horse stand on
  roles:
    rest: [base]
    sharp: []
    hot: []
    open: []
  absent: |
    the wheels
    its pedals
    where does it plug in?
    what works the brakes

toy wagon:
  names: [toy wagon, pull wagon, play wagon]
  uses: |
    something to tow toys around
    the thing for pulling kids to the park
    what hauls teddies
    a child's little trailer
  parts:
    body:
      names: [bed, tub, body]
      purpose: carries the load
      materials: [metal, plastic, wood]
      refer: |
        the open box
        the part you load
        the shallow tray
      ask: |
        Where do the toys ride?
        where does my toddler sit
        Put the picnic in the wagon.
        what collects rain
        what holds the cargo
    handle:
      names: [handle, tow bar, tongue]
      purpose: lets one pull and steer
      materials: [metal, plastic]
      refer: |
        the long rod in front
        the part you pull
        the swinging pole
      ask: |
        What do I tow it by?
        how do I steer
        Drag the wagon home.
        what drops when I let go
        where does my hand go
    wheel:
      names: [wheels, tyres, rollers]
      purpose: lets it roll
      materials: [rubber, plastic]
      refer: |
        the four round things
        the parts that turn
        the discs at the corners
      ask: |
        What does it roll on?
        which bits squeak
        What sinks in sand?
        what is on the axles
        clean the treads
  roles:
    hold: [handle]
    contain: [body]
    rest: [wheel]
    hot: []
    open: []
  absent: |
    the engine
    its pedals
    where is the horn?
    what do I charge

game controller:
  names: [game controller, gamepad, joypad]
  uses: |
    something to play on the console
    the thing for player two
    what moves my game character
    a two-handed gaming input
  parts:
    handle:
      names: [grips, handles, wings]
      purpose: fits the palms
      materials: [plastic]
      refer: |
        the two lobes
        the parts you hold
        the rounded horns
      ask: |
        Where do my palms go?
        what gets sweaty
        Hold the pad without pressing anything.
        where do I feel the rumble
        what do my little fingers wrap round
    button:
      names: [buttons, face buttons, keys]
      purpose: sends commands to the game
      materials: [plastic]
      refer: |
        the lettered dots
        the bits you tap
        the cluster on the right
      ask: |
        How do I jump?
        what do I mash
        Pause the game.
        where is X
        confirm the menu choice
    lever:
      names: [thumbsticks, sticks, analog sticks]
      purpose: steers movement and view
      materials: [plastic, rubber]
      refer: |
        the two little mushrooms
        the parts you tilt
        the swivelling nubs
      ask: |
        How do I walk around?
        what moves the camera
        My character drifts, what's faulty?
        what do my thumbs roll
        aim a bit higher
  roles:
    hold: [handle]
    operate: [button]
    sharp: []
    hot: []
  absent: |
    the lens
    its spout
    where does the disc go?
    what prints my score

kaleidoscope:
  names: [kaleidoscope, pattern viewer, kaleidoscope toy]
  uses: |
    something to see shifting patterns
    the toy with mirrors and beads
    what makes coloured snowflakes
    a tube of changing designs
  parts:
    body:
      names: [tube, body, barrel]
      purpose: holds the mirrors
      materials: [paper, plastic]
      refer: |
        the long cylinder
        the part you hold
        the decorated middle
      ask: |
        Where are the mirrors?
        what do I keep still
        Hold the kaleidoscope up.
        which part has the printed wrapper
        what does my hand go round
    lens:
      names: [eyepiece, peephole, lens]
      purpose: lets one see the pattern
      materials: [plastic, glass]
      refer: |
        the small hole
        the end you look in
        the little window
      ask: |
        Where does my eye go?
        which end faces me
        Let me have a peek.
        where do I see the design
        what do I squint through
    knob:
      names: [turning end, bead chamber, dial]
      purpose: tumbles the beads to change the pattern
      materials: [plastic]
      refer: |
        the part you twist
        the rotating cap
        the rattly end
      ask: |
        How do I get a new pattern?
        where are the beads
        Which end faces the light?
        what do I rotate
        what rattles
  roles:
    hold: [body]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the trigger
    its tripod
    where do batteries go?
    what plays music
