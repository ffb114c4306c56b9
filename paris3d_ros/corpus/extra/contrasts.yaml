# Model-written.
knife:
  blade:
    besides: |
      Show me the part of the knife that is not for chopping.
      the bit that has nothing to do with slicing
      the end that stays out of the onion
      Which end of the knife never meets the board?
      Grab the knife by the end that doesn't cut.
      the part of the knife that isn't metal
      the bit of the knife that's not shiny
      the half that isn't thin and flat
      the end of the knife without a point
      the knife's edgeless half
      The blade is buried in the cheese. What's free?
      The blade broke off; what am I left with?
      the end of the knife furthest from the tip
      knife, blade aside
      not for cut side of knife
    ask: |
      Show me the part of the knife that is for chopping.
      the bit that has everything to do with slicing
      Which end of the knife always meets the board?
      the end of the knife that isn't safe
      What can't I slice bread without?
      The blade is sticky. Where do I wipe?
      The handle stayed in my hand; what broke off?
      The knife doesn't cut. What's dull?
  handle:
    besides: |
      Find the part of the knife that isn't held.
      the part of the knife that isn't plastic
      the knife's non-wooden half
      the end of the knife furthest from the butt
      I've got the knife by the handle. What's left for you?
      The knife's handle is greasy, so take the other bit.
      Which end of the knife is not for my fist?
      knife with no handle
      the handleless stretch of the knife
      what lies past the knife's grip
    ask: |
      Find the part of the knife that is held.
      Where do I take the knife so that I don't bleed?
      The knife's handle is greasy, so wipe that bit.
      Which end of the knife is there no danger in gripping?
      Don't hold the knife by anything but which part?
      the harmless end of the knife
      the blunt end of the knife
fork:
  tines:
    besides: |
      Show me the end of the fork that doesn't spear anything.
      What should never go in your mouth on a fork?
      the end that has to stay out of the spaghetti
      the part of the fork useless for picking up peas
      the end of the fork that isn't split
      the fork's spikeless end
      the side across from the prongs
      The prongs are stuck in a sausage. What's free?
      If the tines snapped off, what would remain?
      fork, prongs aside
      not for eat side of fork
    ask: |
      Show me the end of the fork that spears things.
      What should go in your mouth on a fork?
      the end that has to go into the spaghetti
      Which end of the fork isn't blunt?
      The prongs are eggy. What needs scrubbing?
      The peas won't stay on. Which end am I using badly?
  handle:
    besides: |
      Point to the end of the fork I don't hold.
      the fork's end that is not one solid strip
      the side across from the fork's handle
      Someone has the fork's handle; which part is available?
      The fork's handle is sticky, so use the other end.
      fork, no handle
      the part of the fork not covered by my fingers
    ask: |
      Point to the end of the fork I do hold.
      Where do I take the fork so I don't leave germs on it?
      The fork's handle is sticky, so rinse that end.
      the harmless end of the fork
      Touch the fork nowhere except where it's held.
spoon:
  bowl:
    besides: |
      Find the end of the spoon that must stay out of the soup.
      the bit of the spoon that carries no sugar
      Where on the spoon is food not supposed to go?
      the end of the spoon that's not round
      the part of the spoon that isn't hollow
      the spoon's unscooped end
      Go to the spoon's bowl, then to the other extreme.
      The scoop is sunk in the custard. What sticks out?
      The spoon's bowl is covered in honey; which part isn't?
      spoon minus scoop
      the side of spoon what no go in mouth
    ask: |
      Find the end of the spoon that must go in the soup.
      Where on the spoon is food supposed to go?
      What can't I measure sugar without?
      The spoon's bowl is covered in honey; which part do I lick?
      Which end of the spoon mustn't tilt or the syrup spills?
  handle:
    besides: |
      Show me the part of the spoon that has nothing to do with holding it.
      the end of the spoon that is not long and thin
      the spoon's non-handle bit
      I'm holding the spoon's handle, so what can the baby grab?
      The spoon's handle is bent. What's still in shape?
      what the spoon would be with its handle sawn off
      the far end from the spoon's grip
    ask: |
      Show me the part of the spoon that is all about holding it.
      How do I take the spoon and not touch where people eat?
      The spoon's handle is bent. What do I straighten?
      Where do I hold the spoon so my fingers don't dip in?
      Leave out whatever on the spoon isn't for gripping.
spatula:
  blade:
    besides: |
      Locate the bit of the spatula that plays no part in flipping.
      the end that should be kept out of the frying pan
      the part of the spatula with no slots
      the end of the spatula that isn't wide
      The flat end is under the pancake. What's free?
      the spatula's end remote from the food
      spatula, paddle excluded
      If the flipper end melted away, what would be left?
    ask: |
      Locate the bit of the spatula that plays the main part in flipping.
      the end that should be kept in the frying pan
      The egg won't lift unless I slide what under it?
      The flat end is greasy. Where do I scrub?
  handle:
    besides: |
      Highlight the end of the turner that's not for my hand.
      the part of the spatula that isn't a stick
      The cook has the spatula's grip. Which part is unoccupied?
      The spatula's handle is oily, so take it at the other end.
      all of the turner beyond the handle
      spatula but no handle
    ask: |
      Highlight the end of the turner that's for my hand.
      Where do I hold the turner so the fat doesn't reach me?
      The spatula's handle is oily, so degrease that end.
      Which end of the spatula is it not silly to hold?
ladle:
  bowl:
    besides: |
      the part of the ladle that stays out of the broth
      Show me the ladle's end that isn't cup-shaped.
      The scoop is in the pot. What can I reach?
      the bit of the ladle useless for serving
    ask: |
      the part of the ladle that goes down into the broth
      No soup gets served unless it's in which part?
  handle:
    besides: |
      Find the end of the ladle that I don't grip.
      the ladle where it isn't long and thin
      I have the ladle's handle; what's the other part?
    ask: |
      Find the end of the ladle that I do grip.
      So my sleeve doesn't go in the soup, where do I hold the ladle?
whisk:
  head:
    besides: |
      the bit of the whisk that keeps out of the eggs
      Show me the part of the whisk that isn't made of loops.
      The wires are in the batter. What isn't?
    ask: |
      the bit of the whisk that goes into the eggs
      The cream won't thicken unless which end moves through it?
  handle:
    besides: |
      the part of the whisk that's not a solid stick
      The whisk's handle is taken, what remains?
      Point to the whisk's ungripped end.
    ask: |
      Where do I take the whisk so I don't get egg on me?
      Point to the whisk's gripped end.
peeler:
  blade:
    besides: |
      the part of the peeler that has nothing to do with shaving carrots
      Show me where the peeler can't cut.
      peeler, cutter aside
    ask: |
      Show me where the peeler can cut.
      the end of the peeler that isn't harmless
  handle:
    besides: |
      My hand covers the peeler's grip. What shows?
      Find the end of the peeler not meant for fingers.
    ask: |
      Find the end of the peeler meant for fingers.
      Where can't the peeler hurt me as I hold it?
scissors:
  blade:
    besides: |
      Show me the parts of the scissors that aren't for snipping.
      everything on the scissors that stays clear of the paper
      the parts of the scissors that are not pointed
      the non-dangerous parts of the scissors
      The blades are in their sleeve. What's exposed?
      scissors, blades aside
      If both blades broke off, what would remain?
    ask: |
      Show me the parts of the scissors that are for snipping.
      What can't the scissors cut without?
      the end of the scissors that's not safe
      The blades are gummed up with tape. What do I clean?
      Which end of the scissors is not to be run with pointing up?
  handle:
    besides: |
      Find what on the scissors is not intended for fingers.
      My fingers are in the loops. What can you grab?
      the parts of the scissors that aren't plastic
      the scissors wherever they are not ring-shaped
      The loops are taken, so which parts are free?
      all of the scissors beyond the finger holes
      scissors, no handles
    ask: |
      Find what on the scissors is intended for fingers.
      My fingers are in the loops. Show me where they are.
      The blades are taken, so which end do I put my fingers in?
      Where do I take the scissors so that I can't be stabbed?
      the end of the scissors opposite the points
      the harmless end of the scissors
  pivot:
    besides: |
      the scissors with the screw left out
      everything on the scissors that isn't the joint
    ask: |
      What can't the two halves stay together without?
      The scissors won't close smoothly. Where does the oil go?
tongs:
  jaws:
    besides: |
      Show me the parts of the tongs that keep away from the meat.
      The tips are holding a sausage. What isn't?
      all of the tongs not involved in touching food
      tongs, pincers aside
    ask: |
      Show me the parts of the tongs that close on the meat.
      the end of the tongs opposite the hinge
      The tips are charred. What do I scour?
  handle:
    besides: |
      Find the bits of the tongs I don't press.
      I'm squeezing the arms; which parts are outside my hand?
      the tongs with the grips removed
    ask: |
      Find the bits of the tongs I press.
      To keep from getting singed, where do I hold the tongs?
mug:
  body:
    besides: |
      Show me the piece of the mug that is not there to contain tea.
      Where on the mug is coffee not supposed to end up?
      the part of the mug that stays out of the drink
      the bit of the mug that isn't a cylinder
      the part of the mug you can't drink from
      the mug's non-hollow piece
      the part of the mug that doesn't touch the coaster
      My palms are round the mug's wall. What's free?
      The cup part shattered; which piece survived?
      mug, vessel aside
      part of mug not for liquid
    ask: |
      Show me the piece of the mug that is there to contain tea.
      Where on the mug is coffee supposed to end up?
      the part of the mug you can drink from
      What can't the mug hold tea without?
      The mug's wall is stained. Where do I scrub?
      Which part of the mug isn't safe to grab when it's full of boiling water?
  handle:
    besides: |
      Find the part of the mug that isn't loop-shaped.
      mug, handle aside
      the mug with no handle
      the handleless portion of the mug
      cup but not handle
      The mug's handle is cracked, so use something else.
      The mug's handle is turned to the wall. What else can be grasped?
      I've a finger through the handle; where can you take the mug?
      The handle came off in the sink. What's left of the mug?
      the side of the mug away from the loop
      the part of the mug not made for carrying it by
      Hold the mug like it had no ear.
      the piece of the mug that doesn't stick out
    ask: |
      Find the part of the mug that is loop-shaped.
      mug, handle only
      The mug's handle is cracked, so glue it.
      The mug's handle is dirty; show me where to wipe.
      The mug is scalding, so what do I take it by?
      Which piece came off, if the mug is now just a beaker?
      Where do I hold the mug so the heat doesn't reach me?
      Show nothing of the mug except its loop.
      the one place on the mug that stays cool
cup:
  lid:
    besides: |
      Show me the part of the cup that isn't the cover.
      cup, lid aside
      I threw the top away. What's left of the cup?
      The lid is loose, so don't lift the cup by it.
      the lidless part of the cup
    ask: |
      The lid is loose, so press it down.
      What stops the cup from spilling when I'm not careful?
      cup, lid only
  body:
    besides: |
      the piece of the cup that holds none of the drink
      My hand is round the cup's sides. Which piece is free?
    ask: |
      the piece of the cup that holds all of the drink
      Where do I hold the cup so it doesn't tip?
bowl:
  body:
    ask: |
      What keeps the soup from running over the table?
      The bowl has no handle, so what do I pick up?
      Where does the cereal go so it isn't on the floor?
can:
  body:
    ask: |
      The can has no grip, so where do I take it?
      What mustn't be dented on the tin?
wine glass:
  stem:
    besides: |
      Show me the parts of the glass that aren't thin.
      My fingers are on the stem. What's untouched?
    ask: |
      Where do I hold the glass so as not to smear it?
      neither the bowl nor the foot
  bowl:
    besides: |
      everything on the glass that stays out of the wine
      The top of the glass smashed. What's still standing?
pitcher:
  handle:
    besides: |
      jug, handle aside
      Someone has the jug's handle; what other parts are there?
      Show me all of the jug that I don't grip.
    ask: |
      The jug's handle is wet. Where do I dry it?
      How do I lift the jug and not drench myself?
teapot:
  handle:
    besides: |
      The teapot's handle is broken. What isn't?
      Find all of the teapot that's not for my hand.
    ask: |
      The teapot's handle is broken. What do I mend?
      the side of the teapot opposite the spout
  spout:
    ask: |
      the side of the teapot opposite the handle
      The tea can't get out except through what?
pan:
  body:
    besides: |
      Show me where no frying happens on the pan.
      the parts of the pan that stay off the burner
      everything on the skillet that isn't for cooking in
      Where on the pan should an egg never be cracked?
      pan, cooking surface aside
      The dish of the pan is full of oil. What isn't?
      part of pan not for food
    ask: |
      Show me where the frying happens on the pan.
      the part of the pan that stays on the burner
      Where on the pan should an egg be cracked?
      the part of the pan that is not safe to touch
      What can't I fry without?
      The cooking surface is burnt. Where do I scour?
  handle:
    besides: |
      pan excl. handle
      frying pan with no handle
      Find the part of the pan that I don't hold.
      Unscrew the pan's handle and show what goes in the oven.
      Somebody has the pan's handle. What else is available?
      The pan's handle is loose, so take it somewhere else.
      the part of the pan that isn't long and narrow
      the end of the skillet away from the cook's hand
      Where on the pan is a bare hand unwelcome?
    ask: |
      pan, just the handle
      Find the part of the pan that I do hold.
      The pan's handle is loose, so tighten it.
      The pan is scorching; where can I touch it?
      Where do I grab the skillet so I won't need a plaster?
      What do I unscrew so the pan fits in the oven?
      Never lift a hot pan except by what?
pot:
  lid:
    besides: |
      Show me the pot as it is when uncovered.
      pot, lid aside
      The lid is on the draining board. What's still on the hob?
      everything on the pot that has nothing to do with covering it
    ask: |
      What's missing when the pot is uncovered?
      The water won't boil quickly unless I put what on?
  handle:
    besides: |
      Find the parts of the pot that aren't for lifting it.
      Both handles are in my hands. What isn't?
      the pot with its ears knocked off
    ask: |
      Find the parts of the pot that are for lifting it.
      The pot's wall is too hot, so what do I use?
  body:
    besides: |
      all of the pot that stays out of the stew
      Show me the pot's pieces in which nothing boils.
    ask: |
      Show me the pot's piece in which things boil.
      What can't I make stew without?
pot lid:
  knob:
    besides: |
      Show me the part of the lid that I don't pinch.
      My fingers are on the knob. What's the rest?
      the lid with its knob unscrewed
      the bit of the lid that doesn't stick up
    ask: |
      Show me the part of the lid that I pinch.
      The knob is loose. What do I screw tight?
      The glass is steaming hot, so where do I lift the lid?
  lid:
    besides: |
      the bit of the lid that isn't glass
      the part of the lid that never touches the pan
      Find what on the lid plays no part in covering.
    ask: |
      the part of the lid that touches the pan
      What mustn't be too small or the steam gets out?
kettle:
  handle:
    besides: |
      kettle, handle aside
      I'm holding the kettle's handle. Show all that I'm not holding.
      Find everything on the kettle that isn't for lifting it.
    ask: |
      The kettle's sides are boiling, so what do I take?
      Never lift the kettle by anything other than what?
      The kettle's handle is sticky; where do I wipe?
  spout:
    besides: |
      Show me the parts of the kettle that have nothing to do with pouring out.
      The spout is chipped. Which parts are fine?
    ask: |
      The spout is chipped. Which part is damaged?
      the side of the kettle opposite the handle
  lid:
    besides: |
      the kettle with its cover taken away
    ask: |
      I can't fill the kettle without opening what?
bottle:
  lid:
    besides: |
      Show me the part of the bottle that doesn't come off.
      the bottle's capless portion
      bottle, cap aside
      bottle yes, cap no
      The cap rolled under the sofa. What have I still got?
      The cap is contaminated; which parts of the bottle aren't?
      I've got the cap between my fingers. What's left for your hand?
      the part of the bottle not involved in sealing
      not the small bit on top of the bottle
      all of the bottle from the cap down, cap excluded
    ask: |
      Show me the part of the bottle that does come off.
      bottle no, cap yes
      The cap is contaminated; which part do I disinfect?
      What did I lose if the bottle won't close?
      The fizz won't last unless I put what back?
      the end of the bottle opposite its bottom
      not the big part of the bottle, the small bit on top
  body:
    besides: |
      the pieces of the bottle that aren't its main tank
      My fist is round the bottle's middle. What's uncovered?
      Find what on the bottle carries no label.
    ask: |
      the end of the bottle remote from the cap
      Where do I hold the bottle so it doesn't turn as I unscrew it?
      What mustn't be punctured on the bottle?
jar:
  lid:
    besides: |
      Find the part of the jar that isn't screwed on.
      jar, lid aside
      the lidless jar
      the bit of the jar that isn't metal
      The jar's lid is loose, so don't lift by it.
      What stays on the counter once I've carried the lid off?
      You twist the lid; which part do I get?
      the end of the jar away from the top
      the piece of the jar useless for closing it
    ask: |
      Find the part of the jar that is screwed on.
      jar, lid alone
      The jar's lid is loose, so tighten it.
      Throw out all of the jar but its top.
      The jar isn't airtight without what?
      You hold the glass; which part do I twist?
  body:
    besides: |
      the bit of the jar not made of glass
      Show me the jar's piece that isn't transparent.
      Where in the jar is no jam kept?
      The glass is in my left hand. What's free for my right?
      The jar smashed. Which piece didn't?
    ask: |
      Where in the jar is the jam kept?
      Show me the jar's piece that isn't opaque.
      What mustn't I drop, as it would smash?
      Where do I grip the jar so it can't fall from under its lid?
tube:
  lid:
    besides: |
      tube, cap aside
      The cap went down the plughole. What's left of the tube?
    ask: |
      The paste can't come out while what is on?
  body:
    besides: |
      Show me the bit of the tube that isn't soft.
    ask: |
      Show me the bit of the tube that isn't rigid.
spray bottle:
  trigger:
    besides: |
      Show me everywhere on the sprayer that I don't pull.
      spray bottle, trigger aside
      My finger is on the trigger. What isn't it touching?
    ask: |
      Show me what on the sprayer I do pull.
      It won't squirt unless I work which part?
      The trigger is stuck. Where do I look?
  body:
    besides: |
      Find the parts of the sprayer that aren't the bottle.
      What do I lift away when I leave the tank on the table?
      the sprayer's bits that have nothing to do with storing liquid
    ask: |
      What stays on the table when I lift the whole spray top away?
      Where do I hold the sprayer so that it doesn't go off?
      the end of the sprayer furthest from the nozzle
  nozzle:
    besides: |
      Point to all the places no mist leaves from.
      The nozzle is clogged. Which parts are fine?
    ask: |
      The nozzle is clogged. Which part do I soak?
      No mist gets out except through what?
hammer:
  head:
    besides: |
      Show me the part of the hammer not used to drive nails.
      the bit of the hammer that has nothing to do with striking
      the part of the hammer that isn't metal
      the end of the hammer that's not heavy
      the end furthest from the hammer's head
      the headless length of the hammer
      What should never hit the nail?
      The head flew off. What's still in my hand?
      The robot has the hammer's head; what's free for me?
      hammer, head aside
      side of hammer no for hit
    ask: |
      Show me the part of the hammer used to drive nails.
      What should hit the nail?
      the end of the hammer that's not light
      Something flew off and I'm left with a stick. What was it?
      The hammer's head is rusty; where do I sand?
      A hammer is no use without which end?
  handle:
    besides: |
      Find the hammer's non-wooden part.
      the part of the hammer that isn't long and thin
      the end furthest from the hammer's grip
      The left gripper has the hammer's handle. Where does the right one go?
      The hammer's shaft has wet varnish on it, so pick it up elsewhere.
      The handle snapped and I binned it. What's left of the hammer?
      hammer, no handle
      the end of the hammer not designed for a hand
      what the hammer has beyond its shaft
    ask: |
      Find the hammer's wooden part.
      The hammer's shaft needs varnish, so brush it on there.
      Leave out everything on the hammer that isn't for gripping.
      Where do I hold the hammer so the blow doesn't jar my wrist?
      The hammer's head is taken, so use the grip.
      Which end of the hammer shouldn't I let go of?
axe:
  head:
    besides: |
      Show me the part of the axe that can't chop.
      the bit of the axe that isn't steel
      The head is stuck in the log. What sticks out?
    ask: |
      Show me the part of the axe that can chop.
      the end of the axe that isn't safe
  handle:
    besides: |
      the non-wooden end of the axe
      Both my hands are on the haft. What's uncovered?
    ask: |
      Where do I take the axe so that I keep my fingers?
      The haft is splintered. What do I sand?
screwdriver:
  shaft:
    besides: |
      Show me the part of the screwdriver that isn't metal.
      the end of the screwdriver that isn't thin
      the end that has to stay out of the screw
      the screwdriver's non-conductive part
      the end of the screwdriver useless for prying
      The rod is down a deep hole. What's left outside?
      screwdriver, shank aside
      the end of the screwdriver facing away from the screw
    ask: |
      Show me the part of the screwdriver that is metal.
      The rod is bent. What do I straighten?
      Which length of the screwdriver isn't safe near a live terminal?
  handle:
    besides: |
      Find the part of the screwdriver that isn't plastic.
      the uninsulated length of the screwdriver
      the part of the screwdriver that's not fat
      Can't use the screwdriver's handle, it's oily. What else is there?
      Her hand covers the screwdriver's grip; what's free?
      the far side from the screwdriver's grip
      screwdriver without handle
      If the grip cracked off, what would remain of the screwdriver?
    ask: |
      Find the part of the screwdriver that is plastic.
      The screwdriver's handle is oily. Where do I wipe?
      The screw won't turn unless I twist what?
      Where do I hold the screwdriver so the current can't reach me?
      the blunt end of the screwdriver
  tip:
    besides: |
      all of the screwdriver short of the very point
      Show me whatever on the screwdriver doesn't sit in the slot.
    ask: |
      It doesn't fit the screw slot. Which part is too big?
      Show me what on the screwdriver sits in the slot.
      The screw keeps stripping because which bit isn't the right size?
wrench:
  head:
    besides: |
      Show me the part of the spanner that doesn't fit round anything.
      the stretch of the wrench that stays off the bolt
      the bit of the spanner with no opening
      the part of the wrench that has nothing to do with gripping nuts
      The jaws are round the pipe. What's free?
      wrench, head aside
    ask: |
      Show me the part of the spanner that fits round things.
      The nut won't turn unless which part is on it?
      The jaws are burred. What do I file?
  handle:
    besides: |
      Find the part of the wrench that isn't a plain bar.
      The mechanic has the spanner's shank; which part is unoccupied?
      The wrench's handle is oily, so take another bit.
      spanner, no handle
      the wrench where my fist doesn't go
    ask: |
      Find the part of the wrench that is a plain bar.
      The wrench's handle is oily, so clean that bit.
      Where do I pull so I don't skin my knuckles?
pliers:
  jaws:
    besides: |
      Show me the parts of the pliers incapable of pinching a nail.
      all of the pliers that stays off the wire
      the pliers wherever they aren't serrated
      The nose is clamped on a bolt. What's free?
      pliers, jaws aside
    ask: |
      Show me the parts of the pliers capable of pinching a nail.
      the end of the pliers opposite the handles
      The wire won't bend unless it's in what?
      The nose is chipped. Where's the damage?
  handle:
    besides: |
      Find the parts of the pliers with no rubber on them.
      I no want the handles of pliers
      I'm squeezing the pliers' grips. What's outside my hand?
      The pliers' handles are greasy; what else is there to hold?
      the non-plastic parts of the pliers
      pliers, no handles
    ask: |
      Find the parts of the pliers with rubber on them.
      the end of the pliers facing away from the jaws
      The pliers' handles are greasy; what do I wipe?
      The jaws won't close unless I squeeze what?
  pivot:
    besides: |
      the pliers with the rivet left out
    ask: |
      neither the jaws nor the handles
spring clamp:
  jaws:
    besides: |
      Show me the parts of the clip that pinch nothing.
      The tips are on the board. What's free?
      everything on the peg that stays off the washing
    ask: |
      Show me the parts of the clip that do the pinching.
      the end of the clip opposite the levers
  handle:
    besides: |
      Find the bits of the clip that aren't for my fingers.
      I'm pressing the levers; which parts am I not touching?
      spring clamp, handles aside
    ask: |
      Find the bits of the clip that are for my fingers.
      the end of the clip away from the jaws
      The clip won't let go unless I press what?
clamp:
  handle:
    besides: |
      Show me all of the clamp that isn't there to be cranked.
    ask: |
      The clamp won't tighten unless I turn what?
  jaws:
    besides: |
      the parts of the clamp that stay off the wood
    ask: |
      What do I pad so the clamp doesn't dent the wood?
  shaft:
    besides: |
      the clamp's unthreaded parts
    ask: |
      the clamp's threaded part
drill:
  handle:
    besides: |
      drill, grip aside
      My hand is round the drill's grip. What's uncovered?
      Show me everything on the drill that isn't for my palm.
    ask: |
      The drill's grip is sweaty. Where do I wipe?
      Where do I hold the drill so the kickback doesn't hurt?
  trigger:
    besides: |
      Find all of the drill that has nothing to do with starting it.
    ask: |
      The drill won't spin until I pull what?
  battery:
    besides: |
      The battery is on the charger. What's left on the bench?
      the drill with no pack fitted
    ask: |
      The drill has no power. What needs charging?
  chuck:
    besides: |
      drill, chuck excluded
    ask: |
      The bit won't stay in. What do I tighten?
saw:
  blade:
    besides: |
      Show me the parts of the saw that stay out of the cut.
      The blade is jammed in the plank. What's free?
    ask: |
      Show me the part of the saw that goes into the cut.
      the part of the saw that isn't safe
  handle:
    besides: |
      I have the saw's grip; what's left?
    ask: |
      Where do I take the saw so the teeth can't get me?
trowel:
  blade:
    besides: |
      the end of the trowel that stays out of the earth
      Show me the trowel's part that isn't metal.
    ask: |
      the end of the trowel that goes into the earth
  handle:
    besides: |
      The trowel's handle is muddy, so take the other end.
    ask: |
      The trowel's handle is muddy, so rinse that end.
brush:
  bristles:
    besides: |
      Show me the parts of the brush that stay out of the paint.
      the hairless parts of the brush
      the brush wherever it isn't soft
      The bristles are soaking in a jar. What's dry?
      If all the hairs fell out, what would be left?
      brush, bristles aside
    ask: |
      Show me the part of the brush that goes in the paint.
      the end of the brush opposite the handle
      The bristles are stiff with paint. What do I soak?
      A brush is no good without what?
  handle:
    besides: |
      Find the parts of the brush I don't grip.
      The painter has the brush's handle; what's free?
      brush, no handle
    ask: |
      Find the part of the brush I do grip.
      the end of the brush furthest from the bristles
      The hairs are wet, so where do I pick the brush up?
toothbrush:
  bristles:
    besides: |
      Show me all of the toothbrush that isn't bristly.
      the parts that have nothing to do with scrubbing enamel
    ask: |
      My teeth won't get clean unless what touches them?
  handle:
    besides: |
      My fist is round the toothbrush. What sticks out?
    ask: |
      the end of the toothbrush away from the bristles
      Where do I take someone's toothbrush so it isn't unhygienic?
pen:
  tip:
    besides: |
      Show me the parts of the pen that stay off the page.
      pen, nib aside
      The nib is bent. Which parts are fine?
    ask: |
      Show me the part of the pen that goes on the page.
      The nib is bent. Which part is ruined?
  lid:
    besides: |
      the uncapped pen
      The dog ate the cap. What's left of the marker?
    ask: |
      The marker won't last unless I put what back on?
  body:
    besides: |
      My fingers cover the barrel. What else has the pen got?
    ask: |
      Where do I hold the pen so I don't smudge my fingers?
flashlight:
  head:
    besides: |
      Show me the parts of the torch that stay dark.
    ask: |
      the end of the torch that isn't dark when it's on
  handle:
    besides: |
      I'm gripping the torch's barrel. What's outside my fist?
    ask: |
      the end of the torch away from the beam
