# Model-written.
cabinet:
  body:
    refer: |
      the carpentry that the shelves are fixed into
      the big wooden box behind the fronts
    ask: |
      Which part gets anchored to the wall so it can't topple?
      What's left standing once the movers take out everything that opens?
      Where do the shelf pins go?
      Dust the top and sides of the dresser.
  door:
    refer: |
      the front that swings out at you
      the panel hiding the shelves
    ask: |
      I need a plate from the shelf inside; what's in the way?
      Somebody left the cupboard hanging open, shut it.
      What do I keep banging my head on when it's ajar?
      Identify the element that rotates on the hinges.
  drawer:
    refer: |
      the box that rides on runners
      the place where the socks live
    ask: |
      Get me a teaspoon; what slides out?
      Where would folded T-shirts be put away?
      whats jammed half way out
      Which component travels in a straight line when opened?
  handle:
    refer: |
      the little bit of hardware on each front
      the fitting that a child lock loops around
    ask: |
      What do I tug to get into the cupboard?
      Where should the gripper hook on to slide it open?
      My pocket keeps catching on something on the front.
      What could I swap for brass ones to smarten it up?
  leg:
    refer: |
      the stubby supports underneath
      what keeps the sideboard clear of a wet floor
    ask: |
      Why is there room for the robot vacuum under it?
      Where do the felt pads go?
      The dresser rocks; what do I shim?
      Which members carry its load to the floor?
table:
  tabletop:
    refer: |
      the flat bit we eat off
      the expanse that a tablecloth covers
    ask: |
      Where can you set down the groceries?
      Wipe up the crumbs after dinner.
      Where do I spread out the jigsaw?
      Find a horizontal support for placing the tray.
  leg:
    refer: |
      the uprights at the corners
      what I stub my toe on
    ask: |
      Dinner keeps wobbling; what does the folded napkin go under?
      What do I unscrew to get the table through the doorway?
      What must the mobile base steer between down there?
      Which bits leave dents in the carpet?
  body:
    refer: |
      the framework under the work surface
      the structure that the drawers slide into
    ask: |
      What ties the whole desk together underneath?
      Which rail do my thighs bump when I pull my chair in?
      What is the top screwed down onto?
      Show the casework beneath the desktop.
  drawer:
    refer: |
      the sliding hideaway for stationery
      the compartment that comes out over my lap
    ask: |
      Where would the spare pens be kept?
      Put my passport away out of sight in the desk.
      what slides out of this thing
      Which part of the desk runs on glides?
  door:
    refer: |
      the hinged front of the desk's cupboard
      the panel that swings out beside my knees
    ask: |
      What do I swing open to reach the computer tower?
      Close up the cubby under the desk.
      Which piece of the table hangs on hinges?
      What hides the shelves below the worktop?
  handle:
    refer: |
      the small fitting on the drawer front
      the hardware you hook a finger behind
    ask: |
      What do I pull to get at my stationery?
      Where should the robot grip to open the desk?
      What on the front snags my headphone cable?
      The drawer is stiff; what do I yank on?
  wheel:
    refer: |
      the rollers under each corner
      what makes the desk mobile
    ask: |
      How can I move the table without lifting it?
      What do I lock so the workbench stays put?
      What squeaks when we rearrange the classroom?
      Which components roll along the floor?
door:
  door:
    refer: |
      the big slab that swings
      the barrier between the two rooms
    ask: |
      Where do I knock?
      What slams when there's a draught?
      Where should the Christmas wreath hang?
      Which surface sweeps an arc that the robot must stay out of?
  handle:
    refer: |
      the thing everybody's hand touches on the way in
      the hardware that draws back the latch
    ask: |
      Let the dog out; what do you turn?
      Where do I hang the do-not-disturb sign?
      What can I push down with my elbow when my arms are full?
      Disinfect the high-touch spot on the door.
  frame:
    refer: |
      the fixed woodwork round the opening
      the border where we pencil the kids' heights
    ask: |
      Where does a pull-up bar get wedged?
      What is the strike plate screwed into?
      What do I measure inside to see if the sofa will fit through?
      Which part stays put as people go in and out?
box:
  body:
    refer: |
      the four walls and the floor of it
      the hollow that gets packed
    ask: |
      Where do the books go for the move?
      What do I fill with packing peanuts?
      Where will the cat end up sitting?
      Which part bears the weight of the shipment?
  lid:
    refer: |
      the piece that closes it from above
      what gets taped down before posting
    ask: |
      My delivery's here, what do I lift to see it?
      Cover the box so the dust stays out.
      It's overfull; what won't go down flat?
      Which part must be raised to inspect the contents?
oven:
  body:
    refer: |
      the insulated shell round the heat
      the chamber that the racks sit in
    ask: |
      Which part gets slotted into the kitchen units?
      What surrounds the roast while it cooks?
      What do the installers screw to the cabinetry?
      Show the main enclosure of the oven.
  door:
    refer: |
      the glass front that drops down
      what I peer through at the cake
    ask: |
      What must stay shut or the souffle sinks?
      The cookies are done; what has to swing out of the way?
      What lets out a blast of hot air when it moves?
      Which panel seals the cooking chamber?
  handle:
    refer: |
      the rail where the tea towel hangs
      the cool bar across the front
    ask: |
      What do I pull to check on the lasagne?
      Where should the arm grasp to open the oven?
      What does the toddler hang off?
      Oven gloves on; what do I grab first?
  knob:
    refer: |
      the round control marked in degrees
      the twisty things along the top
    ask: |
      Preheat to 180.
      The recipe says gas mark 6; what do I turn?
      its burning, turn it down
      What do I rotate to go from fan to grill?
  button:
    refer: |
      the little push controls by the clock
      the pads that beep when touched
    ask: |
      What do I press to silence the timer?
      The clocks went back; what do I push to fix the time?
      What do I tap to put the light on inside?
      Which push control starts the self-clean cycle?
  screen:
    refer: |
      the glowing digits on the fascia
      what blinks 12:00 after a power cut
    ask: |
      How many minutes has the bread got left?
      Where can I read if it's up to temperature?
      Where would a fault code appear?
      Check what the oven says.
refrigerator:
  body:
    refer: |
      the tall insulated box
      the cold chamber with the shelves
    ask: |
      Which part do the movers strap to the dolly?
      What's the compressor built into?
      What has to fit in the gap between the counters?
      Show the enclosure that keeps the groceries chilled.
  door:
    refer: |
      the front covered in magnets
      the swinging part with racks for the milk
    ask: |
      Where do we stick the kids' drawings?
      The fridge is beeping; what was left ajar?
      Shut it, you're letting the cold out.
      Which panel carries the magnetic seal?
  handle:
    refer: |
      the long upright bar on the front
      the spot with all the sticky fingerprints
    ask: |
      Fetch me a beer; what do you pull first?
      What do I tug to break the seal?
      Where does the gripper attach to open the fridge?
      Midnight snack time, what do I reach for?
  drawer:
    refer: |
      the clear bin at the bottom
      the humid compartment for greens
    ask: |
      Where should the lettuce go?
      What do I slide out to find the carrots?
      wheres that forgotten cucumber hiding
      Which compartment pulls forward for the vegetables?
dishwasher:
  body:
    refer: |
      the watertight box under the counter
      the shell that the racks roll into
    ask: |
      What does the plumber push under the worktop?
      Which part are the hoses connected to?
      What surrounds the plates during a wash?
      Show the appliance's fixed enclosure.
  door:
    refer: |
      the front that folds down flat
      what I bark my shin on when it's being loaded
    ask: |
      What has to come down before the rack can roll out?
      Where does the clean-or-dirty magnet go?
      What do I leave cracked open to let the steam out?
      Which panel has the tablet holder on its inside?
  handle:
    refer: |
      the grab rail along the top edge
      the recess that my fingers pull on
    ask: |
      Time to unload; what do I pull?
      One more fork to go in, where do I grab?
      Where can I drape the dish towel?
      Locate the grasp point for opening the dishwasher.
  button:
    refer: |
      the row of push controls
      the thing you press once it's loaded
    ask: |
      It's full, set it going.
      What do I push for a delayed start?
      What do I hold down to cancel the wash?
      hit eco for me
  knob:
    refer: |
      the rotary programme picker
      the round control with the cycle symbols
    ask: |
      What do I twist for the pots-and-pans cycle?
      Turn it round to quick rinse.
      Which control clicks round as the wash goes on?
      What is rotated to choose a gentler wash for glasses?
washing machine:
  body:
    refer: |
      the heavy white cube
      the casing around the drum
    ask: |
      What shakes across the floor on a fast spin?
      What does the tumble dryer get stacked on?
      Where do I rest the laundry basket?
      Which part houses the motor and the tub?
  door:
    refer: |
      the round window that the socks tumble behind
      what stays locked until the cycle ends
    ask: |
      What do I open to put the towels in?
      What should be left ajar so it doesn't smell musty?
      What is the cat staring through?
      Which part closes against the rubber gasket?
  button:
    refer: |
      the small push controls for the options
      the one with the play-pause symbol
    ask: |
      Laundry's in, kick it off.
      What do I press for an extra rinse?
      I forgot a sock; what do I hit to pause?
      Which push control lowers the spin speed?
  knob:
    refer: |
      the big round control ringed with fabric names
      the thing you twist to pick a wash
    ask: |
      Put it on delicates.
      What do I turn for a 40 degree cotton wash?
      These are woollens; what do I rotate?
      Which rotary control selects the programme?
  handle:
    refer: |
      the catch at the porthole's edge
      the finger hold that unlatches it
    ask: |
      The wash is done; what do I pull?
      Where do my fingers go to pop it open?
      What snaps off if you force it while it's locked?
      Give the grasp point for unlatching the washer.
  drawer:
    refer: |
      the little tray with three compartments
      the slide-out that gets gunky with soap
    ask: |
      Where does the fabric softener go?
      Where do I tip the powder?
      What pulls out at the top corner?
      Which part is dosed with detergent before a wash?
safe:
  body:
    refer: |
      the thick steel walls
      the armoured box bolted to the floor
    ask: |
      What shields the documents on every side in a fire?
      Which part gets cemented into the wall?
      What makes it too heavy for a burglar to carry off?
      Show the fixed enclosure around the valuables.
  door:
    refer: |
      the heavy slab with the bolts in its edge
      the armoured front that swings
    ask: |
      It's unlocked; what moves aside so I can get my passport?
      Shut the jewellery in.
      Which part do the locking bolts shoot out of?
      What hangs on those massive hinges?
  knob:
    refer: |
      the numbered wheel on the front
      what a safecracker twiddles while listening
    ask: |
      Left 20, right 45: what am I turning?
      What do I spin to scramble the lock?
      Which rotary control takes the combination?
      What has the tiny tick marks round it?
  handle:
    refer: |
      the bar that throws the bolts
      what you heave on after the lock clicks
    ask: |
      The code was accepted; now what do I crank?
      What do I haul on to swing the safe open?
      Where should the gripper pull once it's unlocked?
      What won't budge until the combination is right?
  button:
    refer: |
      the grid of digits
      the pads worn shiny by the code
    ask: |
      Where do I punch in my PIN?
      The hotel says to choose four digits; where do I type them?
      What beeps as I enter the code?
      Which push controls authorise entry?
microwave:
  body:
    refer: |
      the metal box round the turntable
      the shell with the vents in it
    ask: |
      Which part needs clearance from the wall?
      What do we pile the bread on top of?
      What houses the magnetron?
      Show the outer enclosure that sits on the counter.
  door:
    refer: |
      the front with the mesh in it
      what I watch my soup go round through
    ask: |
      What must be shut before it will run?
      It pinged; what swings open?
      Close it up, the leftovers are in.
      Which panel trips the safety interlock?
  handle:
    refer: |
      the upright bar beside the window
      the thing you yank when it pings
    ask: |
      My noodles are ready; what do I pull?
      Where does the robot grasp to open the microwave?
      What do I tug to stop it just before the beep?
      Where do my fingers hook to get the plate out?
  button:
    refer: |
      the pad of numbers on the right
      the push controls with food pictures
    ask: |
      Give it another thirty seconds.
      What do I press for popcorn?
      Where do I key in the cooking time?
      its sparking, hit stop
  knob:
    refer: |
      the round control that ticks back to zero
      the twisty power selector
    ask: |
      What do I wind round to two minutes?
      Turn it down to defrost.
      Which rotary control sets the wattage?
      What do I twist to add more time?
  screen:
    refer: |
      the green countdown digits
      the little panel that says END
    ask: |
      How long until my lunch is hot?
      Where does it show the time of day?
      Where can I read the power level?
      What's flashing since the power cut?
light switch:
  body:
    refer: |
      the flat surround screwed to the wall
      the cover that hides the wiring
    ask: |
      What do I unscrew before painting the wall?
      Which part stays still when the lights are flicked?
      What does the electrician take off first?
      Where are the grubby marks around the rocker?
  switch:
    refer: |
      the bit that clicks up and down
      what I fumble for in the dark
    ask: |
      Kill the lights.
      It's too dark to read in here.
      What does the last one out flick?
      Which element must the fingertip actuate?
laptop:
  body:
    refer: |
      the lower half that sits on my knees
      the slab with the ports down its sides
    ask: |
      Where is the battery housed?
      What gets warm on my lap?
      Where do my wrists lie while I type?
      Which half goes on the cooling stand?
  screen:
    refer: |
      the glowing upper half
      what I stare at all day
    ask: |
      Where will the film play?
      What goes dark when it falls asleep?
      Where does a privacy filter go?
      Which surface presents the spreadsheet?
  keys:
    refer: |
      the rows of letters
      the QWERTY bit
    ask: |
      Where do I type my password?
      Where have all the crumbs fallen in?
      What does the cat walk across to send gibberish?
      Which input device is for writing an email?
  touchpad:
    refer: |
      the smooth rectangle below the space bar
      the built-in stand-in for a mouse
    ask: |
      I forgot my mouse; how do I move the pointer?
      Where do I swipe two fingers to scroll?
      What does my palm brush to make the cursor jump?
      Where do I tap to click?
  pivot:
    refer: |
      the spine joining the two halves
      what lets it fold like a book
    ask: |
      The display flops backwards; what's worn out?
      What creaks when I open it up?
      About which axis does the top rotate?
      What holds the viewing angle?
  lens:
    refer: |
      the tiny eye above the display
      the dot people put tape over
    ask: |
      Where do I look during a video call?
      How do my colleagues see me in meetings?
      What scans my face to log me in?
      My picture is blurry on calls; what do I wipe?
cart:
  body:
    refer: |
      the part that carries the load
      the wire cage for the shopping
    ask: |
      Where do the groceries go?
      Stack the parcels on the trolley.
      Where do I put the heavy bag of dog food?
      Which part takes the payload?
  wheel:
    refer: |
      the round things it rolls on
      the wonky one that squeals down the aisle
    ask: |
      Why does this trolley keep veering left?
      What do I chock on a slope?
      What gets stuck at the kerb?
      Which components need oil to roll freely?
  handle:
    refer: |
      the bar you lean on in the checkout queue
      the rail that you steer with
    ask: |
      Where do I push from?
      What should I sanitise before I start shopping?
      Where should the robot hold on to tow it?
      Wheel it over here; where do your hands go?
trash can:
  body:
    refer: |
      the tub that the liner sits in
      the part that fills up by Friday
    ask: |
      Where does the rubbish pile up?
      What needs hosing out after the bag leaked?
      Which part determines how many litres it takes?
      What does the bin bag get stretched over?
  lid:
    refer: |
      the top that keeps the smell in
      what the raccoons pry up
    ask: |
      What do I lift to toss this banana peel?
      Flies are getting in; close it.
      What won't shut when the bin is overflowing?
      Which part keeps the rain off the refuse?
  pedal:
    refer: |
      the tab down by the floor
      the hands-free opener
    ask: |
      My hands are covered in raw chicken; how do I open the bin?
      What do I stamp on?
      Where does my toe go?
      Which actuator is worked by foot?
  handle:
    refer: |
      the bar you tilt it back by
      the grips for hauling it outside
    ask: |
      It's bin night; what do I drag it by?
      Where do the collectors grab it?
      What do I hold to tip it out?
      Give the grasp point for moving the bin.
  wheel:
    refer: |
      the pair of rollers at the back
      what rumbles down the drive on collection day
    ask: |
      How does a full bin get to the kerb without being carried?
      What does it ride on when tilted?
      What leaves tracks across the lawn?
      Which parts turn on the axle?
window:
  frame:
    refer: |
      the fixed border set in the wall
      the woodwork that needs repainting outside
    ask: |
      Where does the caulk go to stop the draught?
      What do I screw the blind brackets to?
      Which part stays in the wall when it's opened?
      What do I measure for a fly screen?
  pane:
    refer: |
      the see-through part
      what fogs up on cold mornings
    ask: |
      Where does the daylight come in?
      What did the football smash?
      Squeegee it, it's filthy.
      Which transparent surface might the depth camera miss?
  handle:
    refer: |
      the little arm that locks it shut
      the fitting you turn before pushing it out
    ask: |
      It's stuffy in here; what do I turn?
      Rain's coming, what do I pull it closed by?
      What should be locked so the toddler can't open it?
      Locate the grasp point for airing the room.
monitor:
  screen:
    refer: |
      the lit-up rectangle
      where the pixels are
    ask: |
      Where do my slides show up?
      What do I clean with the microfibre cloth?
      Where's the sun glaring off?
      Which surface should I check for dead pixels?
  stem:
    refer: |
      the upright between the foot and the picture
      the pillar that the cables are clipped to
    ask: |
      What slides to bring it up to eye level?
      What holds the picture up in the air?
      Which member links the foot to the mount?
      What telescopes when I lower the monitor?
  base:
    refer: |
      the flat plate on the desk
      the wide bit that stops it toppling
    ask: |
      What's hogging my desk space under the monitor?
      Which part do I put on a stack of books to raise it?
      What does the whole thing stand on?
      Which part defines its footprint?
  body:
    refer: |
      the plastic shell behind the picture
      the border where sticky notes collect
    ask: |
      Where are the HDMI ports set in?
      What does a wall bracket bolt onto?
      What encloses the electronics?
      Where does the webcam clip on?
  button:
    refer: |
      the tiny nubs under the bottom edge
      the control next to the standby light
    ask: |
      Turn the monitor on.
      What do I press to change the input?
      too bright, what do i push
      Which control brings up the settings menu?
