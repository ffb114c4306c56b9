# Model-written.
hammer:
  handle:
    refer: |
      the part you hold
      the long shaft
      the grip end
      the part for your hand
      the end away from the nail
      the part that gives leverage
    ask: |
      where do I hold the hammer
      what should the robot hold to drive a nail
      I want to swing it, which part do I grip?
      where does my hand go
      pick it up ready to use
      which part touches my palm
      what gives leverage
      grab the long end
      which end do I offer someone
      what absorbs the shock
      what do I pull on to lever a nail
      which part is lighter
      what do I carry it by
      where's the grip
  head:
    refer: |
      the part that hits the nail
      the part that strikes
      the block on the end
      the part that pulls nails
      the end that pounds
      the part with the claw
      the weighted top
    ask: |
      which part hits the nail
      I want to drive a nail, which end do I use?
      what pulls nails out
      grab the end that strikes
      which part is heaviest
      what touches the nail
      where's the claw
      what does the pounding
      find the striking face
      what could smash my thumb
      what knocks in a tent peg
      which part delivers the blow
      what breaks things
      what do I tap the chisel with
  absent: |
    the part that saws wood
    where do I turn it on
    which part holds water
    what tightens bolts
    which part drills holes
    the battery
    what measures length
axe:
  handle:
    refer: |
      the part you hold
      the long shaft
      the part you swing
      the safe end
    ask: |
      where do I hold the axe
      what should the robot hold to chop
      I want to swing it, where do my hands go?
      which part is safe to grab
      what gives leverage
      carry it safely
      which end do I hand over
  head:
    refer: |
      the part that chops
      the sharp heavy end
      the wedge that splits wood
      the part you sharpen
    ask: |
      which part chops
      I want to split logs, which end do I use?
      what's sharp
      what hits the wood
      find the cutting edge
      which end is heaviest
      what bites into the tree
  absent: |
    the part that drills
    where do I start the motor
    which part holds fuel
    what turns screws
    which part pours
screwdriver:
  handle:
    refer: |
      the part you hold
      the thick end
      the grip for your palm
      the part you turn by hand
      the fat rounded end
      the insulated part
    ask: |
      where do I hold the screwdriver
      what should the robot hold to turn a screw
      I want to tighten a screw, what do I twist?
      where does my palm go
      which end is safe
      grab the thick end
      where do I apply torque
      what protects me from shocks
      pick it up ready to use
      which end do I pass over
      what do I push on
      which part touches my hand
      what gives grip
      where do my fingers wrap
  shaft:
    refer: |
      the long metal part
      the thin straight section
      the part with the tip
      the bar coming out of the handle
      the length between handle and tip
      the rod that reaches the screw
    ask: |
      which part gives it its length
      I need to reach a sunken screw, what has to be long?
      what joins the handle to the tip
      find the shank
      grab it by the metal rod
      what sticks out of the handle
      what bends if I lever too hard
      which part is bare steel
      what reaches into a deep hole
      which part do I guide with my free hand
      where's the long straight bit
      what slides into the holder on the wall
      which part is thin
      what transmits the twist to the screw
  tip:
    refer: |
      the part that turns the screw
      the pointed end
      the narrow working end
      the part that goes into the slot
      the very end
      the end that meets the screw
    ask: |
      which part goes in the screw
      I want to loosen a screw, which end do I use?
      what touches the screw head
      find the tip
      grab the end that drives screws
      what fits in the slot
      what pries open a paint tin
      which part is magnetic
      which end could poke me
      where's the cross-shaped end
      what engages the fastener
      what seats in the recess
      which bit tells me the screw type
      show me the very end of the metal
  absent: |
    the part that saws
    where do I plug it in
    which part holds liquid
    what clamps a pipe
    which part measures
wrench:
  handle:
    refer: |
      the part you hold
      the long bar
      the part that gives leverage
      the grip for your hand
      the straight shank
      the part you push to turn it
      the long flat arm
    ask: |
      where do I hold the wrench
      what should the robot hold to tighten a bolt
      I want more leverage, where do I pull?
      where does my hand go
      what do I push on
      pick up the spanner
      which part touches my palm
      where do I apply force
      grab the long part
      what acts as the lever
      which part do I hand over
      what do I swing round
      where's the grip
      what do I hold while loosening a nut
  head:
    refer: |
      the part that grips the nut
      the end that fits the bolt
      the open end
      the part that turns bolts
      the wide end with the gap
      the part that goes round the nut
      the jaw end
    ask: |
      which part grips the bolt
      I want to loosen a nut, which end do I use?
      what fits around the nut
      where does the bolt go
      grab the end that turns nuts
      what touches the fastener
      find the opening
      which part must match the bolt size
      what tightens the fitting
      where are the jaws
      which end goes on the pipe
      what holds the nut still
      which part can slip off the bolt
  absent: |
    the part that cuts wood
    where do I switch it on
    which part holds oil
    what drills holes
    the cord
    which part writes
    what lights up
pliers:
  handle:
    refer: |
      the parts you squeeze
      the two long grips
      the part you hold
      the end for your hand
      the insulated arms
      the parts that give leverage
      the legs you press together
    ask: |
      where do I hold the pliers
      what do I squeeze
      I want a tighter grip, where do I press?
      what should the robot hold to bend wire
      where does my hand go
      what protects me from shocks
      pick them up
      which end do I hand over
      where do I apply force
      what do I spread to open them
      which part touches my palm
      grab the long arms
      what gives leverage
      which end is safe
  jaws:
    refer: |
      the part that grips things
      the end that pinches
      the toothed tips
      the part that holds the wire
      the nose end
      the part that cuts wire
      the end that clamps
      the working end
    ask: |
      which part grips the wire
      I want to pull a nail, which end do I use?
      what pinches
      where does the object go
      what cuts the wire
      grab the end that clamps
      what touches the nut
      find the teeth
      what bends metal
      which part could pinch my finger
      what crimps the connector
      what holds small parts
      which end closes on the work
      where are the tips
  pivot:
    refer: |
      the joint in the middle
      the pin that joins the halves
      the point they turn on
      the place the arms cross
      the round rivet
      the part that lets them open
      the central hinge point
      the part holding them together
    ask: |
      what holds the halves together
      where do they hinge
      I want to oil them, where?
      what lets them open and close
      where do the arms cross
      find the joint
      where's the fulcrum
      which part gets stiff
      what's between the grips and jaws
      what connects both arms
      show the rivet
      where's the axis
      which part loosens and wobbles
  absent: |
    the part that drills
    where do I turn them on
    which part holds liquid
    what saws wood
    which part measures
    what lights the work
spring clamp:
  handle:
    refer: |
      the ends you squeeze
      the part you press to open it
      the two levers
      the part you hold
    ask: |
      what do I squeeze to open it
      where do I hold the clip
      I want to release it, where do I press?
      what should the robot pinch
      where do my fingers go
      how do I take it off
      which ends do I push together
  jaws:
    refer: |
      the ends that grip
      the part that clamps
      the tips that pinch
      the end that holds things together
    ask: |
      which part holds the work
      what pinches the cloth
      I want to clip a bag shut, which end goes on?
      where does the paper go
      what grips the line
      which end snaps closed
      what touches the wood
  pivot:
    refer: |
      the part with the spring
      the point it hinges on
      the part joining the halves
    ask: |
      what makes it snap shut
      what holds the halves together
      find the spring
      what do the arms turn on
      what supplies the force
      where's the joint
  absent: |
    the part that cuts
    where do I turn it on
    the long screw you tighten
    which part holds water
    the battery
    what drills
    which part writes
clamp:
  body:
    refer: |
      the C-shaped frame
      the main bar
    ask: |
      what reaches around the boards
      which part is the frame
      what does the screw pass through
      what takes the strain
      find the spine
      which part sets how wide it can go
      what holds everything in line
  shaft:
    refer: |
      the threaded rod
      the part that screws in
      the long screw
      the rod that advances
    ask: |
      which part has threads
      what moves in as I tighten
      what pushes the pad forward
      find the screw
      what turns rotation into pressure
      which rod travels through the frame
  handle:
    refer: |
      the part you turn
      the bar for tightening
      the grip at the end of the screw
      the part you twist to release
    ask: |
      what do I turn to tighten it
      I want to loosen the clamp, which part do I use?
      what should the robot rotate
      where do I apply torque
      how do I add pressure
      crank it tight
      what do my fingers twist
  jaws:
    refer: |
      the pads that press on the work
      the flat gripping faces
      the parts that touch the wood
      the two pressing pads
    ask: |
      which pads touch the workpiece
      what faces squeeze the boards
      where are the contact pads
      what could dent the wood
      which surfaces press together
      find the gripping faces
      what pads does the work sit between
  absent: |
    the part that cuts
    where do I plug it in
    which part drills
    the battery
    what holds the glue
    which part pours
    what lights up
saw:
  handle:
    refer: |
      the part you hold
      the grip at the back
      the safe end
      the part with the hand hole
      the end for your hand
      the part you carry it by
    ask: |
      where do I hold the saw
      what should the robot hold to cut wood
      I want to pick it up safely, which part?
      where do my fingers go
      what do I push and pull
      which end is safe
      grab the grip
      which part touches my palm
      which end do I hand over
      how do I guide the cut
      what do I carry it by
      what keeps my hand off the teeth
      where do I apply force
      what do I grip while sawing
  blade:
    refer: |
      the part that cuts
      the toothed edge
      the long thin part with teeth
      the sharp part
      the part that goes through wood
      the jagged strip
      the part that makes sawdust
      the part that gets blunt
    ask: |
      which part cuts
      I want to cut a plank, which part do I use?
      where are the teeth
      what touches the wood
      what's sharp
      what goes through the pipe
      what needs sharpening
      grab the part that saws
      what do I line up with the mark
      which part gets stuck in the cut
      what makes the sawdust
      find the cutting edge
      what trims the branch
  body:
    refer: |
      the frame that holds the blade
      the bow-shaped support
      the rigid back frame
    ask: |
      which part arches over the blade
      what is the blade mounted in
      find the frame
      what holds both ends of the blade
      which bow limits the cut depth
      what supports the thin blade
  knob:
    refer: |
      the nut that tightens the blade
      the small tension screw
      the wing nut at the end
      the part you turn to change blades
    ask: |
      what do I turn to tighten the blade
      I want to swap the blade, what do I loosen?
      what adjusts tension
      find the wing nut
      which small part twists
      how do I take up blade slack
      what releases the blade
  absent: |
    the part that hammers nails
    which part holds water
    what turns screws
    the spout
    which part grips bolts
    the bristles
    what glues the wood
    the screen
file:
  handle:
    refer: |
      the part you hold
      the smooth grip
      the thick end
      the end for your hand
    ask: |
      where do I hold it
      what should the robot hold to smooth an edge
      I want to push it, what do I grip?
      which end is safe
      where does my palm go
      pick up the file
      which end do I hand over
  blade:
    refer: |
      the rough part
      the part that smooths metal
      the long ridged bar
    ask: |
      which part does the filing
      I want to smooth an edge, which part do I use?
      what touches the workpiece
      where are the teeth
      what removes burrs
      which part shaves the wood
      find the abrasive face
  absent: |
    the part that holds liquid
    where do I turn it on
    which part grips bolts
    the hinge
    what drills holes
    which part pours
    the lid
trowel:
  handle:
    refer: |
      the part you hold
      the grip end
      the part that stays clean
      the end for your hand
    ask: |
      where do I hold the trowel
      what should the robot hold to dig
      I want to pick it up, which end?
      what stays out of the dirt
      what do I push on
      what do I hang it by
      where do my fingers wrap
  blade:
    refer: |
      the part that digs
    ask: |
      which part digs
      I want to plant bulbs, which end do I use?
      what scoops the soil
      what spreads the mortar
      which part gets muddy
      find the point
      what lifts weeds out
  absent: |
    the part that waters plants
    where do I turn it on
    which part sprays
    what snips stems
    the wheels
    which part grips bolts
brush:
  handle:
    refer: |
      the part you hold
      the long grip
      the end for your hand
      the part that stays clean
      the stick end
      the part you move it by
      the end without bristles
      the part you pick it up by
    ask: |
      where do I hold the brush
      what should the robot hold to scrub
      I want to paint, what do I grip?
      which end stays dry
      what do I hang it by
      where do my fingers go
      grab the smooth end
      which part touches my palm
      what keeps my hand out of the mess
      which end do I hand over
      pick it up
      how do I guide the strokes
      what do I hold while brushing
  head:
    refer: |
      the part the bristles are set in
      the block behind the bristles
      the piece that holds the hairs
      the backing of the tufts
    ask: |
      what holds the bristles
      where are the hairs attached
      what's behind the bristles
      which part joins bristles to handle
      find the block the tufts grow from
      what keeps the hairs from falling out
      what are the tufts anchored in
  bristles:
    refer: |
      the part that sweeps
      the soft fibres
      the part that spreads paint
      the part that goes through hair
      the tufts at the end
      the part that does the cleaning
    ask: |
      which part scrubs
      I want to sweep crumbs, which part do I use?
      what do I dip in paint
      what touches the surface
      what untangles hair
      grab the end that brushes
      which part gets dirty
      what bends as I use it
      where does the soap go
      what removes the dust
      which part wears out
      what needs rinsing afterwards
      find the fibres
      what applies the paint
  absent: |
    the part that cuts
    where do I plug it in
    which part pours
    what turns screws
    which part sucks up dust
toothbrush:
  handle:
    refer: |
      the part you hold
      the long grip
      the part that stays outside your mouth
      the end for your hand
      the thick lower part
      the part that stands in the cup
      the long stick
      the part you pick it up by
    ask: |
      where do I hold the toothbrush
      what should the robot hold to brush teeth
      I want to pick it up hygienically, which part?
      where does my thumb go
      what stays out of my mouth
      which end goes in the holder
      grab the long end
      which part touches my hand
      what do I move back and forth by hand
      which end do I pass over
      where's the grip
      what do my fingers wrap around
      what gives me reach
      what do I hold while rinsing it
  head:
    refer: |
      the part the bristles are set in
      the small flat end behind the bristles
      the piece that carries the tufts
      the backing at the top
      the pad under the bristles
      the end that holds the fibres
      the tip the tufts grow from
      the oval plate at the end
    ask: |
      what holds the bristles
      where are the tufts attached
      what's behind the bristles
      which part has the tongue cleaner on its back
      find the pad the fibres come from
      what are the bristles planted in
      which end piece supports the tufts
      what's at the end of the neck
      what keeps the bristles in rows
      which hard part goes in my mouth
      what backs the brushing side
      show the bristle mount
      which solid bit rubs my cheek
      what anchors the filaments
  bristles:
    refer: |
      the part that cleans teeth
      the part the toothpaste goes on
      the soft tufts
      the part that scrubs
      the little hairs
      the part that touches your teeth
      the fibres at the end
      the part that removes plaque
    ask: |
      which part cleans my teeth
      I want to scrub my gums, which part do I use?
      what touches the teeth
      what removes plaque
      which part frays
      what do I wet first
      what should the robot avoid touching
      what gets between teeth
      which part is soft
      what makes the foam
      find the tufts
      what does the brushing
      squeeze the paste onto it
  absent: |
    the part that shaves
    which part cuts
    where is the toothpaste stored
    the spout
    what dispenses floss
    which part dries hair
