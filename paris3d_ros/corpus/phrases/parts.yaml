# Model-written.
body:
  purpose: is the main mass that the other parts attach to
  names: [body, main body, main part, main section]
  refer: ""
  ask: ""
handle:
  purpose: is made to be gripped by the hand
  names: [handle, handgrip, grab handle]
  refer: |
    the purpose-built handle
    the handle part
    the dedicated handgrip
    the piece attached just for gripping
    the part fitted as a handle
    the grip that sticks out from it
    the handle section
    the projecting handhold
    the built-in handle
    the add-on piece for the hand
    the part shaped as a handgrip
    the thing that serves as its handle
    the bit known as the handle
    the separate piece made for fingers to wrap round
    the handle-like part
    the moulded handgrip
    the appendage for holding
    the protruding grip
    the handle area
    the extension provided for a hand
  ask: |
    Does {object} have a handle?
    Is there a handgrip on this?
    Take {object} by its handle.
    I only want the handle, if there is one.
    Where is the handle attached?
    The handle of {object} is loose; show me it.
    Which piece was added purely to be gripped?
    handle region
    Wipe down the handle of {object}.
    Check the handle for cracks.
    Which part would you call the handle?
    Wrap tape round the handle of {object}.
    Find a purpose-made handgrip.
    Turn {object} so I can see its handle.
    Close the gripper on the handle.
    What sticks out of {object} just for a hand to hold?
    I'm ordering a replacement handle. Which piece is that?
    Has it got a proper handle anywhere?
    Disinfect the handgrip on {object}.
    Which way is the handle pointing?
lid:
  purpose: covers and closes the object
  names: [lid, cap, top cover]
  refer: |
    the removable cover
    the piece that caps it
    the cover over the opening
    the top that comes off
    the part that goes back on to seal it
    the lift-off or twist-off top
    the detachable top
    the covering piece
    the cap that keeps it closed
    the bit you take off and might lose
    the lid part
    the top you put back on
    the protective cap
    the cover that keeps dust out
    the piece that tops it off and shuts it
    the closing cap
    the part removed when you uncap it
    the cover you lift
    the thing that serves as its lid
    the sealing top
  ask: |
    Take the top off {object}.
    Uncap it.
    Does {object} have a lid?
    Put the cover back on.
    What caps {object}?
    Which piece comes off the top and goes back on afterwards?
    Is the cap on {object}?
    Remove the cover and set it aside.
    What covers the mouth of {object}?
    I keep losing the bit that closes it. Which is that?
    Lift the lid of {object}.
    Recap it when you're done.
    Check that the top of {object} is on tight.
    Which cover keeps the dust out?
    Uncover {object}.
    lid region
    What do I pop back on to cover it?
    Is there a removable top on {object}?
    Who left the cap off? Show me it.
    Which piece acts as a cover for {object}?
knob:
  purpose: is a small grip that the fingers turn or pull
  names: [knob, control knob, rotary knob]
  refer: |
    the little round grip for the fingertips
    the knob-shaped bit
    the small round thing you twiddle
    the stubby rounded fingerhold
  ask: |
    Does {object} have a knob?
    Twiddle the knob.
    Which knob can I pinch on {object}?
    Is there a rotary control to twist?
spout:
  purpose: guides liquid out in a stream
  names: [spout, pouring spout, pourer, pouring lip]
  refer: |
    the beak it pours from
    the projecting tube for pouring
    the pouring channel
    the lip shaped to guide liquid
    the snout that liquid runs out of
    the tube that directs the pour
    the beak-like outlet
    the spout part
    the protruding pourer
    the channel that narrows liquid into a stream
    the pipe the liquid runs from
    the piece shaped to pour without dribbling
    the pouring beak
    the projection that steers the liquid
    the nose it pours through
    the duct that leads liquid out
    the jutting liquid outlet
    the purpose-made pouring piece
    the end of the pouring tube
    the thing that serves as its spout
  ask: |
    Does {object} have a spout?
    Which projecting tube does the liquid run from?
    Line the spout of {object} up with the cup.
    What's shaped specially to guide the pour?
    Find the pouring beak on {object}.
    The spout is dripping; where is it?
    Is there a pourer on this?
    Which piece of {object} channels liquid into a neat stream?
    Descale the spout.
    What juts out of {object} for liquid to run along?
    spout region
    Which way is the spout facing?
    Show me the snout that {object} pours through.
    What pipe leads the liquid out?
    Check the pouring lip of {object} for chips.
    Where's the beak for pouring?
    Unclog the spout on {object}.
    Which tube steers the water where I want it?
    Keep the spout over the sink.
    Has {object} got a special bit for pouring neatly?
neck:
  purpose: narrows the way between the body and the opening
  names: [neck, bottleneck]
  refer: |
    the long narrow throat below the opening
    the slender stretch between shoulder and mouth
    the narrowed passage up to the mouth
    the neck section
  ask: |
    Does {object} have a long neck?
    Where does it narrow into a throat before the mouth?
    Take {object} by the neck.
    Which slim stretch rises from the shoulder to the opening?
nozzle:
  purpose: directs the flow that passes through it
  names: [nozzle, spray nozzle, jet]
  refer: |
    the part the spray comes from
    the small opening that makes a jet
    the piece that focuses the flow into a jet
    the bit that squirts
    the atomiser
    the spray outlet
    the orifice that makes the mist
    the nozzle end
    the piece that shapes the spray
    the jet-forming tip
    the pinhole it sprays through
    the squirting end
    the end that blasts out a jet
    the mist outlet
    the fitting that concentrates the jet
    the spritzing bit
    the part that sets the spray pattern
    the thing that serves as its nozzle
    the narrow end it shoots from
    the spray tip
  ask: |
    Where does the spray come out of {object}?
    Does it have a nozzle?
    Which bit of {object} squirts?
    What makes the mist?
    The nozzle on {object} is clogged; show me it.
    Where does the jet shoot from?
    Which part of {object} shapes the spray?
    Point the nozzle away from your face.
    What do I unblock with a pin when it won't spray?
    Find the atomizer on {object}.
    nozzle region
    Which end would spritz me in the eye?
    Wipe the nozzle of {object}.
    What focuses the flow into a narrow blast?
    Where does {object} spray from?
    Aim the jet at the stain; which part is that?
    Is there a spray tip on {object}?
    Which opening turns liquid into droplets?
    Rinse out the nozzle.
    What part of {object} shoots out a fine stream?
trigger:
  purpose: is pulled by a finger to make the object work
  names: [trigger, finger trigger, trigger switch]
  refer: |
    the part your index finger pulls
    the bit you pull like on a gun
    the finger-pulled control
    the piece you squeeze with one finger to fire it
    the curved piece under the forefinger
    the gun-style control
    the thing you pull back to fire
    the trigger part
    the sprung tongue your finger hooks round
    the control in front of the pistol grip
    the piece a crooked finger draws back
    the firing control
    the bit where the trigger finger goes
    the squeeze-to-fire piece
    the little paddle pulled by the forefinger
    the control you pull toward your palm with a finger
    the part that springs forward when your finger lets go
    the pistol-type actuator
    the finger pull that sets it off
    the thing that serves as its trigger
  ask: |
    Pull the trigger on {object}.
    What does my index finger pull back?
    Does {object} have a trigger?
    Where does my trigger finger go?
    Which bit of {object} do I pull like a gun's?
    Fire it with your forefinger.
    What do I hook a finger round to set {object} off?
    The trigger's stuck; show me it.
    Which control sits in front of the pistol grip?
    Keep your finger off the trigger of {object}. Where is it?
    trigger region
    What springs forward when my forefinger relaxes?
    Find the finger-pulled control on {object}.
    Is there something to pull with one finger to fire it?
    Squeeze off a burst from {object} with your finger.
    Which piece does a crooked finger draw back?
    Release the trigger.
    What on {object} works like a pistol's firing mechanism?
    Feather the trigger gently.
    Where is {object} fired with a finger pull?
lever:
  purpose: is pushed or swung to work a mechanism
  names: [lever, latch, slider, crank]
  refer: |
    the little arm you push to work the mechanism
    the sliding catch
    the lever-shaped control
    the control arm that swings
  ask: |
    Does {object} have a lever?
    Push the lever down.
    Is there a latch to flip on {object}?
    Which control slides along a slot?
button:
  purpose: is pressed to give a command
  names: [button, push button, buttons, pushbutton]
  refer: |
    the small control you push in
    the bit that clicks when pressed
    the press control
    the little pad you poke with a fingertip
    the push-in control
    the thing you click
    the spot that sinks under a fingertip and pops back
    the clicky bit
    the control worked by a single press
    the small raised pad for pressing
    the button part
    the fingertip push control
    the momentary push control
    the little stud you press
    the control you tap
    the clicker
    the sprung pad that gives a command
    the control you hold down with a thumb
    the pressable stud
    the thing that serves as its button
  ask: |
    Press the button on {object}.
    What clicks when I push it in?
    Does {object} have any buttons?
    Give it a click.
    Which little control on {object} do I poke?
    Is there a push control?
    The button on {object} is jammed; where is it?
    What do I hold down for three seconds?
    Find something on {object} that clicks under a fingertip.
    Hit the button.
    button region
    Which small pad sinks in and pops back out?
    Double-click the control on {object}.
    Where can the robot's fingertip push a button?
    Long-press it to reset.
    What on {object} gives a command with one press?
    Which stud does my thumb push in?
    Show every push button on {object}.
    Tap the clicky bit.
    Where's the press control on {object}?
switch:
  purpose: flips between on and off
  names: [switch, rocker, toggle, rocker switch, toggle switch]
  refer: |
    the control you flick
    the little rocker that flips on and off
    the two-position toggle
    the bit that snaps between two positions
  ask: |
    Flick the switch on {object}.
    Is there a toggle to flip?
    Which control on {object} rocks back and forth?
    What do I flip up or down with a fingertip?
blade:
  purpose: is the thin, flat part that does the work
  names: [blade, blades]
  refer: |
    the blade part
    the thin flat working piece
    the flat piece with an edge
    the bladed end
    the flat, edged section
    the sheet-thin working end
    the edged portion
    the flat of the tool
    the piece that tapers to a working edge
    the blade section
    the thin plate that does the work
    the long flat edge-bearing piece
    the leaf-like working end
    the part whose edge leads into the work
    the exposed blade
    the flat business end
    the slim plate with a leading edge
    the knife-like part
    the thing that serves as its blade
    the whole length of the blade
  ask: |
    Does {object} have a blade?
    Wipe the blade clean.
    Where is the blade of {object}?
    Which thin flat piece has the working edge?
    The blade on {object} is bent; show me it.
    Is there a bladed end?
    Dry the blade of {object} so it won't rust.
    blade region
    What part is like a knife's blade?
    Check the blade of {object} for nicks.
    How long is the blade? Mark it.
    Which flat part of {object} goes edge first into the work?
    I need to replace the blade.
    Find the flat, edged end of {object}.
    Lay the blade flat on the board.
    What thin plate on {object} does the job?
    Which way is the blade facing?
    Oil the blade on {object}.
    Show the piece that thins down to a working edge.
    Has {object} got any blades on it?
head:
  purpose: is the end that does the object's job
  names: [head, tool head]
  refer: ""
  ask: ""
shaft:
  purpose: is the rod that passes on the force
  names: [shaft, shank, rod]
  refer: |
    the rod that transmits the twist
    the straight rod that carries the torque
    the turning rod
    the shaft section
  ask: |
    Which rod on {object} passes on the turning force?
    Does it have a shaft?
    Is the shank of {object} bent?
    What rod rotates when I turn the grip?
tip:
  purpose: is the fine end that meets the work
  names: [tip, point]
  refer: ""
  ask: ""
jaws:
  purpose: closes on things to grip them
  names: [jaws, jaw, pincers, gripping jaws]
  refer: |
    the two ends that close on things
    the pinching ends
    the pair of faces that clamp together
    the part that bites down on the workpiece
    the opposing gripping faces
  ask: |
    Which part of {object} clamps onto things?
    What pinches shut?
    Where does {object} grip the workpiece from both sides?
    What would nip my finger as the two halves meet?
    Between what is the item squeezed?
pivot:
  purpose: joins two parts and lets them swing
  names: [pivot, hinge, joint, fulcrum, pivot point]
  refer: |
    the point the halves swing about
    the hinged joint
    the pin it turns on
    the place where the two arms are pinned together
    the axis it folds around
    the articulation
    the joint that lets it open and close
    the spot where it hinges
    the rivet the halves rotate on
    the swivel joint between the halves
    the centre of the scissor action
    the folding joint
    the hinge pin
    the connection that lets two pieces swing
    the fulcrum of the two arms
    the knuckle between the halves
    the point of articulation
    the revolute joint
    the bit it bends at when folding
    the moving joint in between
  ask: |
    Where does {object} hinge?
    What do the two halves swing around?
    The joint of {object} squeaks. Where do I oil?
    Where's the fulcrum?
    What pins the two halves of {object} together?
    Find the axis it folds about.
    Does {object} have a hinge?
    Which joint has gone stiff?
    Where is {object} articulated?
    What lets the two pieces move like scissors?
    hinge location
    The halves of {object} are floppy; which joint do I tighten?
    Where do the arms cross and turn?
    Show the revolute joint of {object}.
    At what point does it fold?
    Which bit of {object} stays put while both sides swing?
    Put a drop of oil on the hinge.
    What connects the two moving halves of {object}?
    Around which pin does it open?
    Locate the centre of rotation between the halves of {object}.
tines:
  purpose: spears and holds food
  names: [tines, prongs, tine, fork head]
  refer: |
    the row of points that spear food
    the pronged end
    the forked end
    the parallel spikes for eating with
  ask: |
    Which prongs of {object} spear the food?
    What do I twirl spaghetti round?
    Does {object} have a forked end?
    Where are the spikes for stabbing a potato?
bowl:
  purpose: is the hollow that holds food or liquid
  names: [bowl, scoop]
  refer: |
    the hollow at the end of the handle or stem
    the scooped-out end
    the cupped end
    the dished end piece
  ask: |
    Which end of {object} is cupped?
    Where's the scoop-shaped end?
    Does {object} end in a little bowl?
    What hollow sits at the end of the long thin part?
bristles:
  purpose: brushes against a surface
  names: [bristles, bristle, brush hairs, tufts]
  refer: |
    the tufts of stiff hairs
    the bristly part
    the hairy end that brushes
    the bundle of filaments
    the fibres that sweep
  ask: |
    Which part of {object} is bristly?
    What hairs do the brushing?
    Where are the tufts on {object}?
    Which fibres splay out as it wears?
stem:
  purpose: is the slender piece that carries the rest
  names: [stem, stalk]
  refer: ""
  ask: ""
base:
  purpose: supports the rest of the object
  names: [base, pedestal, stand]
  refer: ""
  ask: ""
chuck:
  purpose: clamps the bit in place
  names: [chuck, bit holder, collet, drill chuck]
  refer: |
    the part that grips the drill bit
    the collar you tighten round a bit
    the rotating bit clamp
    the sleeve that locks bits in
  ask: |
    Where do I insert a drill bit in {object}?
    What do I loosen to change bits?
    Which part of {object} clamps the bit?
    The bit keeps slipping; what needs tightening?
battery:
  purpose: stores the energy that powers the object
  names: [battery, battery pack, power pack]
  refer: |
    the rechargeable pack
    the clip-on power pack
    the block that stores the charge
    the removable energy pack
  ask: |
    Which pack do I take off {object} to recharge?
    What block stores the charge?
    Swap the flat pack on {object} for a charged one.
    Where's the lithium pack?
cord:
  purpose: is the flexible line that connects the object
  names: [cord, cable, lead, wire, flex, hose, power cord]
  refer: |
    the long flexible line
    the trailing wire
    the bit that gets tangled
    the cable running from it
    the flexible lead
    the part you coil up for storage
    the line that tethers it
    the insulated wire
    the dangling lead
    the thing you could trip over as it trails
    the flexible connection
    the wire that runs off to the socket
    the bendy length attached to it
    the part that kinks and knots
    the tether
    the lead you wind round it
    the snaking line
    the supply line
    the length of cable
    the part that makes it not cordless
  ask: |
    What do I coil up before putting {object} away?
    Which part gets tangled?
    Does {object} have a cable?
    What trailing line could someone trip on?
    Check the lead of {object} for fraying.
    What tethers it?
    Which wire runs out of {object}?
    Wind up the flex.
    What might the puppy chew through on {object}, cutting the supply?
    Is this corded?
    cable region
    What flexible line could snag the robot arm?
    Untangle {object}.
    Which bit do I tidy with a cable tie?
    What limits how far {object} can go from the wall?
    Show me what's dangling off it in a long line.
    Where is the wiring that leaves {object}?
    What has a kink in it?
    Keep the lead of {object} out of the water; where is it?
    Which part would a wireless model do without?
plug:
  purpose: goes into a socket to make a connection
  names: [plug, connector, electrical connector]
  refer: |
    the end that goes into the socket
    the part with the electrical contacts
    the bit you insert in a port
    the male connector
  ask: |
    Which part of {object} goes into the socket?
    Where are the electrical contacts?
    What do I push into the port?
    Which end of {object} mates with the outlet?
antenna:
  purpose: sends and receives radio signals
  names: [antenna, aerial, antennas, antennae]
  refer: |
    the rod that picks up the signal
    the stick for radio reception
    the part that radiates the wireless signal
    the whip you angle for better reception
  ask: |
    What do I adjust on {object} for better reception?
    Which rod picks up radio waves?
    Where does {object} broadcast its signal from?
    The signal's weak; which stick do I reposition?
ear cup:
  purpose: sits over the ear and plays the sound
  names: [ear cup, ear cups, earcup, ear pads, earpieces, ear cushions]
  refer: |
    the pads that cover your ears
    the cushioned shells for the ears
    the parts that play sound into each ear
    the bits worn against the ears
  ask: |
    Which parts of {object} cover my ears?
    What cushions press on the ears?
    Where do my ears go in {object}?
    Which padded shells play the music?
headband:
  purpose: arches over the head and holds the ear cups
  names: [headband, head band, head strap]
  refer: |
    the arch that goes over your head
    the band joining the two earpieces
    the strip resting on the crown
    the springy bow over the hair
  ask: |
    Which part of {object} goes over the top of my head?
    What links the left and right earpieces?
    Which band on {object} flattens my hair?
    What arch do I lengthen for a bigger head?
shade:
  purpose: softens and directs the light
  names: [shade, lampshade, lamp shade, light shade]
  refer: |
    the cover around the bulb
    the hood that softens the light
    the piece that cuts the glare
    the light diffuser
  ask: |
    What stops the bulb of {object} from dazzling me?
    Which part diffuses the light?
    What surrounds the bulb on {object}?
    Which hood directs the lamplight?
bulb:
  purpose: gives off the light
  names: [bulb, light bulb, lightbulb]
  refer: |
    the glass envelope that lights up
    the glowing globe with the filament
    the screw-in light source
    the thing you replace when the lamp blows
  ask: |
    Which part of {object} has the filament?
    What do I change when the lamp has blown?
    Where's the glowing glass on {object}?
    Which piece would I swap for a lower wattage?
door:
  purpose: swings or slides to open and close the way in
  names: [door, doors, door panel, hatch]
  refer: |
    the upright panel that swings open
    the hinged front panel
    the big panel you could slam
    the panel that swings or slides aside
  ask: |
    Which front panel of {object} swings open?
    Does it have a door?
    What upright panel could be left ajar on {object}?
    Shut the door.
drawer:
  purpose: slides out to hold things
  names: [drawer, drawers, pull-out tray, sliding tray]
  refer: |
    the compartment that slides out
    the pull-out box
    the storage on runners
    the tray you slide in and out
  ask: |
    Which compartment of {object} slides out?
    What runs in and out on rails?
    Is there a pull-out compartment in {object}?
    Push the sliding storage back in.
wheel:
  purpose: rolls or spins about its axle
  names: [wheel, wheels, caster, castors, roller]
  refer: |
    the part that rolls
    the round bit that spins on an axle
    the rolling disc
    the thing that goes round as it rolls
    the disc on the axle
    the round rolling piece
    the part that turns round and round on its spindle
    the wheel part
    the little roller
    the circular piece with a tread
    the freely rolling bit
    the rolling element
    the disc that rolls along
    the part mounted on an axle
    the spinning round piece with a hub
    the wheel-shaped part
    the bit with a hub and a rim
    the rolling gear
    the round part that squeaks as it rolls
    the thing that serves as its wheel
  ask: |
    Does {object} have wheels?
    Which part rolls on an axle?
    Give the wheel of {object} a spin.
    What goes round on a spindle as it rolls?
    Find the rollers on {object}.
    A wheel is squeaking; show me.
    Is {object} on casters?
    wheel region
    Which disc on {object} turns on an axle?
    Clean the hair out of the wheel.
    What round piece of {object} has a tread?
    Where are its rolling parts?
    Check that the wheels of {object} turn freely.
    Which bit has a hub?
    Has it got anything wheel-like?
    Lock the wheel on {object}.
    What needs its axle oiled?
    Count the wheels of {object}.
    Which roller is jammed?
    Show the part of {object} that is mounted to roll.
leg:
  purpose: is one of the long supports that hold the object in place
  names: [leg, legs]
  refer: |
    the leg parts
    the set of long thin supports
    the limbs that prop it in place
    the spindly supports
  ask: |
    Does {object} have legs?
    One of the legs is wobbly; show me them.
    Count the legs on {object}.
    Which long struts support it?
seat:
  purpose: carries the person who sits on it
  names: [seat, seat pan, sitting surface]
  refer: |
    the part you sit on
    the surface for your bottom
    the place to sit
    the bit that takes a seated person's weight
  ask: |
    Where do I sit on {object}?
    Where does my bum go?
    Which surface of {object} is for sitting?
    I need to take the weight off my feet; where do I park myself?
backrest:
  purpose: supports the sitter's back
  names: [backrest, back rest, seat back, back support]
  refer: |
    the part you lean back against
    the support for your spine
    the upright behind the sitter
    the lumbar support
  ask: |
    What do I lean back on in {object}?
    Which part supports my spine?
    Where do my shoulder blades rest on {object}?
    What's behind me when I'm seated?
armrest:
  purpose: supports the sitter's forearms
  names: [armrest, armrests, arm rest, arm supports]
  refer: |
    the rests for a sitter's elbows
    the side supports for your forearms
    the rails either side of the seat
    the bits you lay your arms on when seated
  ask: |
    Where do my elbows go when I sit in {object}?
    What supports a seated person's forearms?
    Does {object} have somewhere to rest my arms while sitting?
    What do I push on at my sides to rise from the seat?
tabletop:
  purpose: gives a level surface to put things on
  names: [tabletop, table top, desktop, worktop]
  refer: |
    the surface you lay dinner on
    the broad slab you work at
    the desk surface
    the level board people sit around
  ask: |
    Where on {object} do I set out the plates?
    Which surface does the tablecloth cover?
    Where would I spread my papers on {object}?
    What slab do we eat at?
screen:
  purpose: shows information
  names: [screen, display, display panel, readout, LCD]
  refer: |
    the panel that shows information
    the part you read the display from
    the area where pictures or numbers appear
    the viewing panel
    the bit with the pixels
  ask: |
    Where does {object} display information?
    Which panel shows the picture or the numbers?
    Where would an error message appear on {object}?
    What do I look at to get a reading?
keys:
  purpose: takes what the fingers type
  names: [keys, keycaps, typing keys, keypad]
  refer: |
    the rows of letters you type on
    the typing area
    the QWERTY part
    the grid of lettered squares
  ask: |
    Where do I type on {object}?
    Where's the space bar?
    What do I use on {object} to write an email?
    Which part has the letters I tap?
touchpad:
  purpose: moves the pointer as a finger slides over it
  names: [touchpad, trackpad, touch pad, track pad]
  refer: |
    the pad you stroke to move the cursor
    the built-in mouse substitute
    the smooth rectangle below the keys
    the finger-tracking pad
  ask: |
    Where do I slide a finger to move the pointer on {object}?
    What replaces the mouse?
    Where do I two-finger scroll on {object}?
    Which pad steers the cursor?
lens:
  purpose: gathers and focuses light
  names: [lens, optics, camera lens, webcam]
  refer: |
    the glass that focuses the image
    the optical eye
    the part light enters to form a picture
    the focusing optic
  ask: |
    What does {object} see through?
    Which glass focuses the light?
    The image is blurry; which optic on {object} do I wipe?
    Where does the light go in to make the picture?
frame:
  purpose: surrounds and holds the other parts
  names: [frame, framework]
  refer: ""
  ask: ""
hands:
  purpose: points to the time
  names: [hands, clock hands, hour hand, minute hand]
  refer: |
    the pointers that tell the time
    the needles that sweep round the dial
    the hour and minute pointers
    the bits that tick round
  ask: |
    What points to the hour on {object}?
    Which pointers go round as time passes?
    What on {object} shows the minutes by pointing?
    Which bits both point up at noon?
container:
  purpose: holds the contents and lifts off the appliance
  names: [container, removable jug, tank, carafe]
  refer: ""
  ask: ""
pedal:
  purpose: takes the user's foot
  names: [pedal, foot pedal, footrest, treadle, footplate]
  refer: |
    the plate you step on
    the part made for your foot to press
    the foot-operated bit
    the little platform for a foot
  ask: |
    What do I tread on to work {object}?
    Is there a foot control?
    Which plate on {object} is for my foot to push on?
    Step on the pedal.
sphere:
  purpose: carries the map of the world
  names: [sphere, globe ball, orb]
  refer: |
    the ball with the world map
    the spinning Earth
    the round model of the planet
    the ball showing the continents
  ask: |
    Where on {object} can I find Australia?
    Which part represents the Earth?
    What do I spin on {object} to see other countries?
    Where are the oceans printed?
pane:
  purpose: lets light through and keeps the weather out
  names: [pane, windowpane, sash, glazing]
  refer: |
    the sheet of glass you look outside through
    the glazed panel
    the part that lets daylight in
    the glass the rain runs down
  ask: |
    Where does daylight come through {object}?
    What does the window cleaner squeegee?
    Which part of {object} gives a view outdoors?
    What sheet of glass keeps the weather out?
plunger:
  purpose: is pushed in to drive the contents along
  names: [plunger, pusher, piston, tamper]
  refer: |
    the rod you push in to force the contents along
    the sliding piston
    the ram that goes down the tube
    the pushing rod inside the barrel
  ask: |
    What slides down the barrel of {object} to push the contents?
    Which part acts as a piston?
    What rams things down the tube on {object}?
    Depress the plunger.
propeller:
  purpose: spins to move the air
  names: [propeller, propellers, rotor, rotors, impeller]
  refer: |
    the spinning vanes that push air
    the whirling rotor
    the part that whirls to make thrust or a breeze
    the airscrew
  ask: |
    What spins on {object} to move the air?
    Which whirling part could hit my fingers?
    Where are the rotating vanes of {object}?
    What turns into a blur and makes the draught?
