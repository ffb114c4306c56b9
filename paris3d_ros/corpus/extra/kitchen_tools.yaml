# Model-written.
knife:
  handle:
    refer: |
      the part you hold
      the safe end
      the part that fits your hand
      the blunt thick end
      the part you grip while cutting
      the part your fingers wrap around
      the part to pick it up by
    ask: |
      where do I hold the knife
      what should the robot hold to cut bread
      I want to pick it up safely, which part do I use?
      which end won't cut me
      where does my hand go
      grab the safe end
      what do I grip while chopping
      which part touches my palm
      what keeps my fingers off the edge
      what sticks out of the knife block
      how do I control it
      which end should I take when it's passed to me
      where to grasp for slicing
      what gives me a firm grip
  blade:
    refer: |
      the part that cuts
      the sharp part
      the part that slices food
      the long flat part
      the part you sharpen
      the dangerous end
      the thin pointed part
      the part that chops
    ask: |
      which part cuts
      I want to slice a tomato, which part do I use?
      what touches the food
      where is the sharp edge
      what do I sharpen
      which part should I never grab
      what spreads the butter
      grab the end that cuts
      what goes through the meat
      find the point
      which part hits the chopping board
      what could hurt me
      what do I dice onions with
      which part goes dull
  absent: |
    the part that holds soup
    where do I turn it on
    which part pours
    what do I squeeze to spray
    which part whisks eggs
    the power cord
    the loops for my fingers
scissors:
  handle:
    refer: |
      the part you hold
      the finger holes
      the part you squeeze
      the end for your thumb and fingers
      the safe end
      the rings at the back
      the part that opens and closes them by hand
    ask: |
      where do my fingers go
      where do I hold the scissors
      I want to cut paper, what do I squeeze?
      what should the robot grip
      which end is safe
      what do I hang them by
      grab the loops
      what do I move to open them
      which end do I offer someone
      where do I apply force
      pick them up safely
      which part touches my hand
      what do I hold while snipping
  blade:
    refer: |
      the part that cuts
      the sharp ends
      the two long edges
      the part that snips paper
      the pointed end
      the part you sharpen
      the parts that shear
      the dangerous end
    ask: |
      which part cuts
      where does the paper go
      I want to trim a thread, which part do I use?
      what's sharp
      what touches the fabric
      grab the end that snips
      what needs sharpening
      find the tips
      which part could cut my finger
      what slices the tape
      what closes on the ribbon
      which end points at the work
      what cuts hair
      which part gets blunt
  pivot:
    refer: |
      the part that joins the two halves
      the screw in the middle
      the point they turn on
      the place where they cross
      the small central pin
      the joint that lets them open
      the part holding them together
      the centre fastener
    ask: |
      what holds the two halves together
      where do they hinge
      I want to tighten them, which part do I turn?
      what lets them open and close
      where do the blades cross
      what do they rotate around
      where should I put oil
      find the joint
      which part has come loose if they wobble
      what connects the blades
      where's the fulcrum
      which small piece is in the middle
      what's the axis of rotation
      what sets the tension
  absent: |
    the part that holds liquid
    where do I switch them on
    which part writes
    what pounds nails
    which part staples
    the spout
    what measures the length
spoon:
  handle:
    refer: |
      the part you hold
      the long thin part
      the end for your fingers
      the straight stem
      the part that stays out of the food
      the part you stir with by hand
      the narrow end
      the part to pick it up by
    ask: |
      where do I hold the spoon
      what should the robot hold to stir
      I want to eat soup, where do my fingers go?
      which end stays clean
      what sticks out of the cup
      grab the long end
      what keeps my hand out of the food
      which part touches my hand
      where do I grip to scoop
      what do I hold to feed someone
      which end do I pass over
      what gives it reach
      where's the grasp point
  bowl:
    refer: |
      the part that scoops
      the rounded end
      the part that holds the soup
      the hollow oval
      the part that touches the food
      the curved dip at the end
      the end that measures sugar
    ask: |
      which part scoops
      what goes in my mouth
      I want to eat cereal, which end do I use?
      what holds the liquid
      which end goes in the tea
      where does the sugar sit
      grab the end that scoops
      what touches the food
      where do I pour the medicine
      what picks up the rice
      which part does the stirring
      what do I lick
      which end dips in yogurt
      what carries the soup
  absent: |
    the part that stabs food
    which edge slices meat
    the prongs
    where do I turn it on
    what do I unscrew
    which part peels
    the lid
ladle:
  handle:
    refer: |
      the long part you hold
      the part that keeps your hand from the soup
      the long arm
      the part you lift it by
      the thin shaft
      the part that stays out of the pot
      the end for your hand
    ask: |
      where do I hold the ladle
      what should the robot hold to serve soup
      I want to hang it up, which part do I use?
      what keeps my hand from the heat
      what sticks out of the pot
      grab the long end
      which part stays dry
      what lets it reach the bottom
      where do my fingers go
      what do I tilt it with
      pick it up
      which end is safe to touch
      what do I grip while scooping
      which part leans on the rim
  bowl:
    refer: |
      the part that scoops soup
      the deep cup at the end
      the part that holds the liquid
      the round end
      the part you dip in
      the part you pour from
      the hollow part
      the end that serves
    ask: |
      which part scoops
      what holds the soup
      I want to serve stew, which end goes in?
      where does the liquid sit
      what do I pour from
      which part gets wet
      grab the end that scoops
      what touches the food
      what measures one serving
      which end goes in the pot
      what carries the broth
      where does it drip from
      what picks up gravy
      find the cup
  absent: |
    the part that cuts
    which part stabs food
    where do I turn it on
    what clamps the food
    which part grates cheese
    what do I unscrew
fork:
  handle:
    refer: |
      the part you hold
      the long flat end
      the end for your hand
      the blunt end
      the part that stays out of the food
      the part you grip while eating
      the smooth stem
    ask: |
      where do I hold the fork
      what should the robot hold to feed me
      I want to eat, where do my fingers go?
      which end is safe to grab
      what stays clean
      pick it up hygienically
      which part touches my hand
      grab the blunt end
      what do I twist to twirl pasta
      which end do I hand over
      where do I grip
      what keeps my fingers out of the food
      which part rests in my palm
      what do I steer it with
  tines:
    refer: |
      the pointed end
      the spikes
      the part that goes in your mouth
      the part that picks up food
      the row of points
      the sharp end
      the part that pierces
    ask: |
      which part stabs the food
      what goes in my mouth
      I want to pick up a sausage, which end do I use?
      what's pointy
      what holds the steak while I cut
      grab the end that pierces
      what touches the food
      where does spaghetti wrap
      what mashes a potato
      which part could poke me
      what spears the salad
      what pricks the pastry
      find the points
      which end gets dirty
  absent: |
    the part that holds soup
    the sharp edge for slicing bread
    where do I turn it on
    which part pours
    what do I unscrew
    the lid
    which part peels carrots
spatula:
  handle:
    refer: |
      the part you hold
      the long grip
      the end away from the heat
      the part for your hand
      the narrow end
      the part you lift it by
      the part that stays cool
    ask: |
      where do I hold the spatula
      what should the robot hold to flip an egg
      I want to pick it up, which end?
      what keeps my hand from the pan
      which part stays clean
      what do I hang it by
      grab the long end
      where do my fingers wrap
      which end is safe while frying
      what do I grip to scrape
      which part touches my palm
      what gives me reach
      which end do I pass to the cook
      how do I control it
  blade:
    refer: |
      the part that flips food
      the flat wide end
      the part that slides under the egg
      the part that scrapes
      the part that touches the pan
      the thin flat head
      the end that lifts food
      the part that spreads
    ask: |
      which part flips the pancake
      what slides under the food
      I want to turn a burger, which end do I use?
      what touches the pan
      what scrapes the bowl
      grab the end that flips
      which part gets greasy
      where does the egg sit
      what spreads the icing
      find the front edge
      where are the slots
      what lifts cookies off the tray
      which end gets hot
      what presses the patty
  absent: |
    the part that stabs food
    which part holds soup
    where do I turn it on
    the hinge
    what pinches the food
    which part pours
tongs:
  handle:
    refer: |
      the long arms you hold
      the part for your hand
      the part that stays away from the heat
      the two sides you press together
      the gripping area for your palm
      the part you pick them up by
      the arms that close them
    ask: |
      where do I hold the tongs
      what do I squeeze
      I want to close them, where do I press?
      what should the robot hold to turn meat
      what keeps my hand from the grill
      where does my hand go
      which part stays cool
      pick them up
      where do I apply pressure
      which part touches my palm
      what do I release to let go
      grab the arms
      what gives me reach
      where do my fingers rest
  jaws:
    refer: |
      the tips that touch the meat
      the open ends
      the part that picks things up
      the two gripping ends
      the scalloped tips
      the ends that go on the grill
    ask: |
      which part grabs the food
      what touches the meat
      I want to pick up ice, which end do I use?
      what pinches the sausage
      which end gets hot
      what holds the salad
      where does the food go
      find the tips
      what closes around the steak
      which part gets greasy
      what turns the chicken
      which end goes in the pan
      what lifts the pasta
      show the end that grips things
  pivot:
    refer: |
      the joint at the end
      the part that joins the arms
      the place they hinge
      the springy joint
    ask: |
      what connects the two arms
      where do they hinge
      what makes them spring open
      which part lets them open and close
      find the joint
      what do the arms turn on
      where do the halves meet
  absent: |
    the part that slices
    where do I turn them on
    the lid
    what shows the meat's temperature
    which part pours
    what whisks eggs
whisk:
  handle:
    refer: |
      the part you hold
      the grip at the top
      the part that stays out of the bowl
      the end for your hand
      the part the wires come out of
      the thick rod
      the part you pick it up by
    ask: |
      where do I hold the whisk
      what should the robot hold to beat eggs
      I want to whip cream, what do I grip?
      which end stays clean
      what do I hang it by
      where does my hand go
      grab the solid end
      what sticks out of the bowl
      which part touches my palm
      what do I move with my wrist
      pick it up
      which end do I hand over
      what keeps my fingers out of the batter
      where's the grip
  head:
    refer: |
      the part that beats eggs
      the wire loops
      the part that mixes
      the balloon-shaped end
      the part that goes in the bowl
      the part that whips cream
      the cage of wires
      the end that adds air
    ask: |
      which part mixes
      what beats the eggs
      I want to whip cream, which end goes in?
      what touches the batter
      what breaks up lumps
      grab the end that stirs
      which part gets messy
      what makes the foam
      what blends the sauce
      where does dough get stuck
      which end goes in the bowl
      what puts air in the mixture
      find the loops
      what froths the milk
  absent: |
    the part that cuts
    which part scoops soup
    what flips pancakes
    which part pours
    the speed dial
    what stabs the food
peeler:
  handle:
    refer: |
      the part you hold
      the grip end
      the safe end
      the part for your hand
      the thick blunt part
      the part you pull it by
      the part you pick it up by
    ask: |
      where do I hold the peeler
      what should the robot hold to peel
      I want to pick it up safely, which part?
      which end won't cut me
      where do my fingers go
      what do I hang it by
      grab the blunt end
      what do I pull on
      which part touches my palm
      what keeps my hand from the edge
      which end do I hand over
      what do I grip while peeling carrots
      how do I guide it
      where's the safe grasp
  blade:
    refer: |
      the part that peels
      the sharp slotted piece
      the part that removes the skin
      the cutting end
      the part that touches the potato
      the swivelling edge
      the part that shaves strips
      the thin sharp strip
    ask: |
      which part peels
      what takes the skin off
      I want to peel a carrot, which end do I use?
      what's sharp
      what touches the vegetable
      where do the peelings come through
      which part could cut me
      what swivels
      grab the end that cuts
      what shaves cheese
      which part goes blunt
      what do I drag over the apple
      find the edge
      where does peel get stuck
  absent: |
    the part that holds liquid
    the lid
    what whisks eggs
    which part pours
    what collects the peelings
pizza cutter:
  handle:
    refer: |
      the part you hold
      the grip you push on
      the safe end
      the part for your hand
    ask: |
      where do I hold it
      what should the robot hold to slice pizza
      I want to push it along, what do I grip?
      which end is safe
      where does my palm go
      pick it up without getting cut
      what stays clean
  blade:
    refer: |
      the part that cuts
      the round sharp disc
      the part that rolls
      the wheel that slices
    ask: |
      which part cuts the pizza
      what rolls
      I want to make slices, which end do I use?
      what's sharp
      what touches the cheese
      which part spins
      what goes through the crust
  absent: |
    the part that bakes
    where do I turn it on
    which part holds sauce
    the prongs
    what grates the cheese
    the lid
    which part pours
    the cord
rolling pin:
  body:
    refer: |
      the thick cylinder
      the part that rolls
      the wide middle
    ask: |
      what flattens the dough
      which part touches the pastry
      I want to roll out cookies, which part does it?
      where do I dust flour
      what rolls on the counter
      what crushes biscuits
      which part does dough stick to
  handle:
    refer: |
      the parts you hold
      the grips at the ends
      the thin ends
      the parts you push on
    ask: |
      where do my hands go
      what should the robot hold to roll dough
      I want to push it, what do I grip?
      which parts stay out of the flour
      grab both ends
      what sticks out at each side
      where do I hold the rolling pin
  absent: |
    the part that cuts shapes
    where do I turn it on
    which part holds flour
    the lid
    what whisks
    which part pours
    what heats the dough
strainer:
  handle:
    refer: |
      the part you hold
      the long arm
      the grip on the side
    ask: |
      where do I hold the strainer
      what should the robot hold to drain pasta
      I want to shake it, what do I grip?
      what keeps my hand from the hot water
      what do I hang it by
      which part stays dry
      pick up the sieve
  bowl:
    refer: |
      the part with the holes
      the part that catches the pasta
      the mesh basket
      the part that lets water through
    ask: |
      where do I pour the pasta
      what filters the liquid
      I want to sift flour, where does it go?
      what catches the solids
      where does water drain out
      which part holds the berries for rinsing
      what separates the seeds
  absent: |
    the part that cuts
    where do I turn it on
    which part seals it
    what heats the water
    which part stabs food
    what do I unscrew
can opener:
  handle:
    refer: |
      the arms you squeeze
      the part you hold
      the long grips
      the part that clamps it shut by hand
    ask: |
      where do I hold the can opener
      what do I squeeze
      I want to clamp it on, what do I press together?
      what should the robot grip to steady it
      which long parts fit my hand
      pick it up
      what do I pull apart to release the tin
  head:
    refer: |
      the part that cuts the lid
      the small sharp wheel
      the end that grips the can
      the part that pierces the tin
    ask: |
      which part cuts the can
      what goes on the rim
      I want to pierce the tin, which end do I use?
      what's sharp
      what touches the can
      where are the gears
      what bites into the lid
  knob:
    refer: |
      the part you turn
      the crank on the side
      the butterfly key
      the part that drives the wheel
    ask: |
      what do I turn
      how do I move it round the can
      I want to crank it, which part do I use?
      what should the robot rotate
      what drives the cutter
      twist it to open the tin
      what do my fingers wind
  absent: |
    the part that holds soup
    which part whisks
    the spout
    what heats the food
    where do I pour water in
    which part reseals the tin
