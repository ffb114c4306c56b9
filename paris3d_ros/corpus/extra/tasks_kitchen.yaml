# Model-written.
bottle:
  body:
    ask: |
      The lid is already off. What do I squeeze to get the sauce out?
      The cap is open, so where do I press to get mustard on the hot dog?
      Where should I grip the ketchup bottle to shake it?
      One hand is turning the cap. Where does the other one go?
      What do I squash to get the last of the shampoo?
      The top is screwed on tight. Which part do I crush for recycling?
      Which part stores the detergent?
      I've put the funnel in the neck. Where does the oil end up?
      Where do I check the dosage instructions?
      The nozzle is over the sponge. Where do I apply pressure?
      What keeps the bleach contained?
      Leave the cap alone and grab the part with the soda in it.
      Where do I stick a name tag?
      The pills are rattling. What are they sitting in?
      Which part should be in the ice to chill most of the wine?
      I flipped the top open. What do I compress to dispense the lotion?
      grasp it for shaking up the dressing
      The cork is out. Which part still has the wine in it?
      Which part bulges if the water freezes?
      Syrup ran down from the cap. Wipe the sticky sides.
      What do I squeeze for a drop of dish soap?
      The mayo is stuck at the bottom. Where do I smack it?
      Where is the barcode to scan?
      The cap is in the bin. What's left to rinse and recycle?
      hold it steady while someone else unscrews the top
      I'm at the tap with the lid off. What am I filling?
      Which part takes the weight when I set it down?
      My hands are wet and the cap is tiny. What gives me the most to hold on to?
      Where can I see the level of the mouthwash?
      The conditioner is thick. What do I push in to force it out?
  lid:
    ask: |
      I'm holding the body steady. What do I twist?
      What do I flip up before squirting ketchup?
      I've poured the juice. What goes back on?
      What keeps the fizz in the cola?
      It's going in my bag next to a laptop. What must be tight?
      What stops children getting at the pills?
      The water is inside and I'm thirsty. What has to come off?
      Where do I apply torque to open it?
      Before I squeeze the sides, what do I need to open?
      What do I pry off the beer?
      The neck is wiped clean. What do I screw onto it?
      Which part keeps dust out of the olive oil?
      I turned it over and nothing came out. What's blocking the flow?
      What do I push down and turn to reach the medicine?
      I'm done with the shampoo. What do I snap shut?
      grasp it to unseal it
      The label says to close after use. Which part is that about?
      What keeps the bleach fumes from escaping?
      I need to refill it at the tap. What do I remove first?
      Which piece do I take off to measure the detergent in?
      I'm about to shake the dressing. What should I check is closed?
      What breaks the tamper seal when turned?
      The left gripper has the bottle. What should the right one rotate?
      What lets me store it on its side without a puddle?
      The glass is ready for the lemonade. What do I undo?
      Where does the bottle opener hook on?
      I don't want the nail polish remover to evaporate. What do I tighten?
      Which loose piece could a toddler swallow?
      Sauce is dribbling down the side. What wasn't closed properly?
      help me get into this
  neck:
    ask: |
      The cap is off. What narrow passage does the wine run through?
      Which slim section can I close my fingers around?
      The body is too fat for the gripper. Where is it slender?
      What channels the oil into a thin stream?
      I'm gifting this wine. Where do I tie the ribbon?
      Which narrow stretch makes it glug?
      The rest is buried in ice. What slim part sticks up to pull it out by?
      Where does it narrow so that a cork can fit?
  handle:
    ask: |
      The jug of detergent is heavy. Where do I hook my fingers?
      The cap is off and the sides are slippery. What's made for tipping it?
      What lets me carry the gallon of milk with one hand?
      Which part could I hang it up by?
      It's too wide to wrap a hand around. What do I lift it by?
      Which loop do I carry the bleach by?
      My other hand has the shopping. What can I hook with two fingers?
      What grip is built in for lugging it?
  absent: |
    What do I use to slice the lemon?
    The sauce is out. Which part flips the burger?
    What heats the milk up?
    Which part scrubs the dishes?
    Where do I set the timer?
jar:
  body:
    ask: |
      The lid is off. Where do I dip the knife for jam?
      What do I hold still while twisting the top?
      Which part do I fill with the chutney?
      My right hand is on the lid. Where does my left go?
      Where should I grasp the pickle jar to carry it?
      The top might be loose. What's safe to lift it by?
      What keeps the brine around the olives?
      I've got a spatula. What do I scrape the peanut butter from?
      Where do I see how much coffee is left?
      The cover is in the sink. What do I ladle the sauce into?
      Which part would shatter if it fell?
      Honey dripped from under the lid. Wipe the sides.
      Where do I read the ingredients?
      It's open already. What do I tilt to pour the rice out?
      What stores the cookies?
      I threw the cap away. What can I keep pencils in?
      grasp it to put it on the shelf
      The seal has popped. What do I reach into for a gherkin?
      What touches the counter when it stands upright?
      I'm shaking dressing with the lid on. What does my hand wrap around?
      Which part holds the face cream?
      Someone else will unscrew it. Where do I brace it for them?
      Where do I drop the spare coins?
      The lid is clean but there's pesto inside. What needs soaking?
      What do I pack the cabbage into?
      I want to hand over the marmalade. Where do I grip?
      Which part goes in the glass recycling?
      With the top removed, where does the funnel drain into?
      What does the paper label wrap around?
      The spoon is ready. Where is the mustard?
  lid:
    ask: |
      I've got the glass held firmly. What do I turn?
      What keeps the jam from going mouldy?
      The pickles are inside. What's in my way?
      What pops when the vacuum breaks?
      It won't open. What do I run under hot water?
      Which part keeps ants out of the honey?
      I've filled it with soup. What goes on next?
      Where do I put the rubber opener?
      Before it goes back in the fridge, what do I tighten?
      What do I lift off the cookie jar?
      My spoon can't get to the peanut butter yet. What do I remove?
      What keeps the coffee airtight?
      The body is clamped. What should the gripper rotate?
      grasp it to open it
      I'm going to shake the dressing. What has to be on?
      What do I press in the middle to test the seal?
      Brine leaked in my bag. What was loose?
      Which part do I punch air holes in?
      The cream is drying out. What did I forget to put back?
      What do I turn anticlockwise?
      I've wiped the rim. What screws onto it?
      What keeps moisture away from the spices?
      It's stuck fast. What do I tap with a spoon to loosen?
      Which piece do I set aside while serving the salsa?
      The sauce smells of garlic. What keeps the smell in?
      What covers the mouth?
      I'm stacking another jar on this one. What will it rest on?
      close up the mayonnaise
      Grandma is holding the bottom. What do I twist for her?
      What stops it spilling if it tips over?
  absent: |
    What do I press to spray it?
    The lid is off. Which part spears the pickles?
    What warms up the sauce?
    Which part chops the garlic?
    What weighs the contents?
can:
  body:
    ask: |
      Where should I grasp the soda to hand it over?
      The opener is ready. What do I hold steady?
      What keeps the beans preserved?
      I've finished the beer. What do I crush?
      Which part do I tilt to pour the soup?
      The glass is on the table. What's the cola in?
      Where do I look for dents?
      grip it to stack it in the pantry
  absent: |
    What do I eat the beans with?
    Which part heats the soup?
    It's empty. What do I pull to spray it clean?
    What chops the tomatoes?
    Where do I set the temperature?
spray bottle:
  body:
    ask: |
      The sprayer is unscrewed. Where do I pour the refill?
      What stores the window cleaner?
      I don't want to touch the trigger. Where do I pick it up?
      Where do I see how much disinfectant remains?
      Nothing comes out of the nozzle. What might be empty?
      Which part do I fill with water for the plants?
      One hand is twisting the head off. What does the other hold?
      Where are the safety warnings printed?
      I'm diluting bleach. What do I mix it in?
      grasp it to put it under the sink
      The top is off. What do I rinse out?
      I'm passing it so she can take the trigger. Where do I hold?
      Where should I write what's inside?
      The pump sucks up liquid. Where does it draw from?
      Which part is heavy when full?
      It says shake well. What do I grab, away from the trigger?
      What do I tip to empty out the old vinegar?
      Cleaner dribbled from the nozzle. Wipe the tank.
      Which part of the mister is the reservoir?
      The funnel is ready. What goes under it?
      What keeps the degreaser contained?
      I'm reusing the sprayer. Which empty part gets recycled?
      Where is the fill line?
      The head is on tight. Where does the liquid slosh around?
      What does the dip tube hang into?
      I only need to move it, not spray. Where should the gripper close?
      Where's the barcode on the glass cleaner?
      The concentrate is measured. Where does it go?
      Which wide part keeps it upright?
  trigger:
    ask: |
      The nozzle is aimed at the mirror. What do I squeeze?
      What do I pull to mist the ferns?
      The bottle is full. How do I get some out?
      I've turned the tip to spray. Now what do I press?
      What fires the disinfectant?
      My palm is round the neck. What do my fingers work?
      What should I avoid pressing while carrying it?
      The cloth is ready. What do I operate to wet the counter?
      Which part springs back after each squirt?
      I just refilled the tank. What do I pump to prime it?
      There's a stain on the shirt. What do I pull to treat it?
      One gripper holds the body. What should the other push?
      What do I release to stop spraying?
      I'm dampening my hair. What do I keep squeezing?
      Which part drives the pump?
      Squeezing the bottle does nothing. What should I squeeze instead?
      Where do I apply force to dispense cleaner?
      The outlet is facing away from me. What sets it off?
      What makes my fingers tired after doing all the windows?
      I need two squirts on the sink. What do I pull twice?
      What do I press gently for a small dose?
      The liquid won't come by itself. What moves it up the tube?
      Which moving part could pinch my finger?
      It's pointed at the weeds. How do I fire?
      Where do I press to use the oven cleaner?
      The head is screwed on again. What do I pull to test it?
      give the table a spritz
  nozzle:
    ask: |
      My finger is on the trigger. What do I aim at the glass?
      Where does the mist exit?
      I pull and nothing sprays. Which opening is clogged?
      What do I twist to go from jet to mist?
      There's bleach in the bottle. What must point away from my eyes?
      Which part breaks the liquid into droplets?
      Before squeezing, what do I turn to the on position?
      What should face the stain?
      The tank is full and the lever works. Where will the cleaner come out?
      What do I clear with a pin?
      I've finished spraying. Which tip do I wipe?
      What sets the width of the spray?
      I'm misting orchids. What goes closest to the leaves?
      Which end of the sprayer shouldn't I cover with my finger?
      It's going in a bag. What do I rotate to off?
      Where do drips form after a squirt?
  head:
    ask: |
      The bottle is empty. What do I take off to refill it?
      What houses the pump?
      I've topped up the cleaner. What goes back on?
      Which assembly can I move to a new bottle?
      It leaks at the neck. What do I screw down tighter?
      What closes off the tank?
      I'm holding the body. What do I twist to open it?
  absent: |
    I've sprayed the window. Which part wipes it dry?
    What scrubs the grout?
    Which part heats the water to steam?
    What sweeps up the crumbs?
spray can:
  body:
    ask: |
      The cap is off. What do I grip to shake the paint?
      What holds the pressure?
      My finger is on the button. What is my palm around?
      Where are the flammability warnings?
      I don't want to set off the nozzle. Where do I pick it up?
      What stores the hairspray?
      I hear the mixing ball. What is it rattling in?
      grasp the deodorant to pass it over
      I'm pulling the lid off. What does the other hand hold?
      Which part gets cold after long spraying?
      Nothing comes from the tip any more. What is empty?
      I need the drying time. Where do I read it?
      Where should the gripper close on the air freshener?
      The top is fine. Which part holds the whipped cream?
  nozzle:
    ask: |
      I've shaken the can. What do I push?
      The cap is off. Where does my fingertip go?
      What do I aim at the wall?
      There's plenty inside but it sputters. What's clogged?
      What releases the hairspray?
      I'm holding the body upright. What starts the spray?
      What should point away from my face?
      The hinge squeaks. What do I press to lubricate it?
      Which part makes the mist?
      I've finished painting. Which little outlet do I wipe?
      What do I let go of to stop it?
      The room smells. What do I push to freshen it?
      Where does the thin straw attach?
      The lid is off the deodorant. What do I hold down?
      dispense some shaving foam
  lid:
    ask: |
      What stops it going off in my bag?
      I can't reach the button. What do I remove?
      I've finished painting. What snaps back on?
      What protects the nozzle?
      I'm holding the can. What do I pull off?
      What keeps dust off the valve?
      Before using the deodorant, what comes off?
      cover it for storage
  absent: |
    The paint is on. Which part brushes it smooth?
    What combs my hair?
    Which part sands the surface?
    Where do I plug it in?
    What cuts the masking tape?
soap dispenser:
  body:
    ask: |
      The pump is out. Where do I pour the refill?
      What stores the sanitiser?
      One hand presses the top. What does the other steady?
      Where can I see if the soap is running low?
      I want to move it without squirting any. Where do I grip?
      What sits on the edge of the basin?
      I keep pumping and get only air. What's empty?
      Which part holds the lotion supply?
      I'm unscrewing the collar. What do I keep still?
      Where do I read the scent?
      Soap ran down from the spout. Wipe the sides.
      grasp it to carry it to the bathroom
      The top is off. What do I add water to?
      What does the tube suck the soap from?
      I've bought a refill pouch. What do I empty it into?
      Which part of the pump bottle is the reservoir?
  nozzle:
    ask: |
      The bottle is full. What do I push to wash my hands?
      Where does the sanitiser come out?
      My hands are greasy. What do I press with my wrist?
      I've tightened the collar. What do I pump to prime it?
      What gives one dose at a time?
      There's soap inside but none comes. Which outlet is clogged?
      What springs back up?
      The sponge is in place. Where do I press?
      dispense some hand cream
      I'm steadying the base. What do I push down?
      Which part does everyone touch with dirty hands?
      It drips on the counter. What do I swivel towards the sink?
      How do I get shower gel out of this?
      Squeezing the sides does nothing. What do I operate?
      Where does the foam appear?
  lid:
    ask: |
      It's empty. Which collar do I undo to refill it?
      What fastens the pump on?
      I've added soap. What do I screw tight?
      What seals the bottle's opening?
      The pump wobbles. Which ring is loose?
      What do I unscrew to pull the pump out?
      I'm holding the bottle. What do I turn to open it?
      What stops leaks around the neck?
  absent: |
    My hands are washed. Which part dries them?
    What scrubs my nails?
    Where do I turn on the hot water?
    Which part trims my beard?
    What shows the time?
oil can:
  body:
    ask: |
      The cap is off. Where does the fresh oil go?
      What stores the lubricant?
      I'm offering him the handle. Where do I hold?
      What stands on the workbench?
      Nothing leaves the spout. What's empty?
      Which part does the pump draw from?
      Oil ran down from the top. Wipe the tank.
      What do I top up?
  handle:
    ask: |
      The tank is greasy. Where do I grip?
      What do I carry the oiler by?
      The spout is at the hinge. What is my hand holding?
      grasp it for oiling the chain
      Which part do I offer the mechanic?
      My thumb is on the lever. Where are my fingers?
      Where do I lift it off the bench?
  spout:
    ask: |
      I'm pumping the lever. Where does the oil appear?
      What do I aim at the bearing?
      The hinge is deep inside. What reaches it?
      Which part drips after use?
      The tank is full but nothing flows. Which tube is blocked?
      What places a drop precisely?
      I've got the handle. What goes next to the chain?
      Which end delivers the lubricant?
  trigger:
    ask: |
      The spout is in place. What do I squeeze?
      What pumps out a drop?
      I'm holding the handle. What does my thumb press?
      What do I release to stop the oil?
      The tank is full. How do I get it flowing?
      What do I work to prime it?
      Where do I press to lubricate the lock?
      What shouldn't I press while carrying it?
  lid:
    ask: |
      The tank is dry. What do I open?
      What keeps grit out of the oil?
      I've refilled it. What goes back on?
      What seals the filling hole?
      I'm holding the body. What do I unscrew?
      What should be tight before I tip it?
      The funnel is ready. What's in the way?
      close the oiler
  absent: |
    Which part tightens the bolt?
    The hinge is oiled. What wipes off the excess?
    What files the rust off?
    Which part lights up the engine?
    What measures the gap?
carton:
  body:
    ask: |
      The cap is off. Where do I hold it to pour the milk?
      What do I grip to shake the juice?
      I'm twisting the top. What does my other hand steady?
      What stores the oat milk?
      It's empty and the cap is removed. What do I flatten?
      Where is the nutrition table?
      The straw is in. What shouldn't the child squeeze?
      grasp it to take it out of the fridge
      The glass is ready. What do I tilt?
      Which part holds the broth?
      I don't trust the little cap. What do I lift it by?
      Where do I scan the barcode?
      Milk dribbled from the opening. Wipe the sides.
      What stands in the fridge door?
      The top is open. What do I squeeze to get the custard out?
      Which part goes in the paper recycling?
      I'm handing over the orange juice. Where do I grip?
      What keeps light off the milk?
      The lid is on. Where is the cream sloshing?
      Which part would leak if a knife poked the side?
      I've binned the cap. What do I rinse?
      Where do I check for allergens?
      I'm making cereal. Where should the gripper close for pouring?
      What gets dented if I grip too hard?
      The screw top is tiny. What's the big surface for a suction cup?
      What do I fold up when it's finished?
      I want the last of the passata. What do I press flat?
      Which part swells when the milk goes off?
      I'm sharing a fridge. Where's there room to write my name?
      What contains the litre of soup?
  lid:
    ask: |
      I've got the carton steady. What do I twist?
      What keeps the milk fresh after opening?
      I've poured a glass. What goes back on?
      What must be tight before I shake the juice?
      I tilted it and nothing came out. What's still on?
      Which part breaks the seal when turned?
      It has to lie flat in the fridge. What stops it leaking?
      grasp it to open it
      The cereal is in the bowl. What do I undo for the milk?
      The box goes in with the cardboard. Which piece do I take off first?
      What keeps fridge smells out?
      My left hand is on the sides. What does the right one turn?
      How do I reseal the broth?
      Juice leaked in the bag. What was loose?
      What do I turn clockwise when I'm done?
      There's cream inside. What do I remove to get it?
      Which small piece do I set aside while pouring?
      No scissors are needed. What opens it?
      close up the soy milk
      I wiped the spout. What screws over it?
      What stops flies getting in?
      The child is thirsty and holding it. What do I loosen for her?
      Where do I pinch and rotate?
      I can see the foil seal now. What did I just take off?
      What makes it reclosable?
      Before I crush the sides, what do I loosen to let the air out?
      What prevents a spill if it's knocked over?
      The coffee needs milk. What comes off first?
      Where do I apply torque to get into the juice?
  absent: |
    Which part froths the milk?
    The cereal is ready. What do I eat it with?
    What squeezes the oranges?
    Which part warms it up?
    What do I pull to spray?
box:
  body:
    ask: |
      The lid is off. Where do the toys go?
      What do I hold to carry the parcel?
      The top might come away. Where do I lift it?
      Which part holds the cereal?
      I've got bubble wrap. What do I line?
      What rests on the floor?
      I'm pulling the cover up. What do I hold down?
      Where do I pack the shoes?
      It's open. What do I tilt to shake the crackers out?
      Which part bears the weight of the books?
      It's stacked with the lid hidden. Which side do I label?
      grasp it to put it on the shelf
      The cover is aside. What do I reach into?
      What do I push to slide it along the floor?
      I've emptied it and removed the top. What do I flatten?
      What stores the tea bags?
  lid:
    ask: |
      The shoes are inside. What do I lift?
      What keeps dust off the contents?
      I've packed everything. What goes on last?
      What do I raise to peek in?
      I'm holding the sides. What do I pull up?
      What hides the present?
      Another box goes on top. What will it sit on?
      grasp it to open it
      The pizza is getting cold. What do I shut?
      What do I tape down before posting?
      It's too full. What won't close?
      I need a tool from the chest. What do I open?
      Which part do I set aside while unpacking?
      The bottom stays on the table. What comes off?
      close it for storage
  absent: |
    Which part cuts the tape?
    It's packed. What weighs it?
    What writes the address?
    Which part keeps it refrigerated?
    What do I press to spray?
tub:
  body:
    ask: |
      The lid is off. Where do I scoop the ice cream from?
      What do I spoon the leftovers into?
      I'm peeling the top back. What do I hold down?
      Which part holds the yoghurt?
      The cover is loose. Where do I lift it?
      What gets stained by the curry?
      I've removed the top. What goes in the microwave with the rice?
      grasp the margarine to put it away
      The knife is ready. Where is the butter?
      What do I pack the sandwiches in?
      It's open. What do I tip to pour out the soup?
      What sits on the fridge shelf?
      The cover is clean. Which part needs the hummus scraped out?
      Where do I marinate the chicken?
      I'm eating with a fork. What does my other hand hold?
      What stores the laundry pods?
  lid:
    ask: |
      I'm holding the base. What do I peel up?
      What keeps the leftovers fresh?
      The pasta is in. What snaps on?
      What stops my lunch leaking?
      It's going in the microwave. What do I loosen?
      What do I press round the edges to seal?
      I want some ice cream. What comes off first?
      What keeps the onion smell in?
      I'm stacking another container. What does it rest on?
      grasp it to open it
      The spoon can't reach the yoghurt. What's in the way?
      What keeps the wipes from drying out?
      The bottom is full of soup. What must be on tight?
      Which piece do I put aside while eating?
      I've buttered my toast. What do I put back?
      close the lunch box
  absent: |
    The lid is off. Which part spreads the butter?
    What reheats the food?
    Which part slices the cheese?
    What whisks the eggs?
    Where do I set the timer?
tube:
  body:
    ask: |
      The cap is off. What do I press to get toothpaste?
      What do I roll up when it's nearly empty?
      The brush is under the opening. Where do I pinch?
      What stores the ointment?
      I'm twisting the top. What do I hold?
      Where do I apply pressure for a bead of glue?
      The lid is flipped open. How do I get the sunscreen out?
      Which part flattens as it's used?
      Nothing more comes from the tip. What do I cut open?
      grasp the hand cream to pass it
      The sauce needs tomato paste. What do I squeeze?
      Where do I read the ingredients?
      With the cap off, what mustn't I grip too hard?
      What pushes the gel out?
      There's a bit left at the far end. What do I smooth towards the opening?
      Which soft part holds the paint?
  lid:
    ask: |
      I squeeze and nothing comes. What's still on?
      What stops the glue drying out?
      The paste is on my brush. What goes back on?
      What do I flip open for sunscreen?
      I'm holding the soft part. What do I twist?
      What prevents leaks in my wash bag?
      Before I press the sides, what do I remove?
      The ointment is foil sealed. Which piece do I reverse to pierce it?
      grasp it to open it
      Cream oozed into my bag. What was loose?
      Which small piece could roll down the drain?
      I've wiped the nozzle. What covers it?
      What do I click shut?
      I'm done with the paint. What do I tighten?
      seal the toothpaste
  absent: |
    The paste is out. Which part brushes my teeth?
    What shaves my chin?
    Which part clamps the glued pieces?
    What dries my hair?
    Where do I switch it on?
bucket:
  body:
    ask: |
      The handle is folded down. Where do I pour the water?
      Where do I dunk the mop?
      I'm offering her the handle. What do I hold?
      The lid is off. Where do I dip the brush?
      What do I shovel the sand into?
      One hand has the bail. What does the other push up to empty it?
      Where do I mix the floor cleaner?
      I've tipped the dirty water out. What needs rinsing?
      What stands on the floor?
      There's a puddle under it. Which part is cracked?
      What goes under the tap?
      I'm wringing the cloth. What do I do it over?
      Which part of the pail holds the feed?
      I'm making a sandcastle. What is the mould?
      Where do the clothes soak?
  handle:
    ask: |
      It's full of water. Where do I lift?
      What do I hang on the ladder hook?
      The sides are wet. What do I carry it by?
      Where do I tie the rope for the well?
      The mop is in my other hand. What do I grab?
      What swings up for carrying?
      I'm passing the pail. What should he take?
      grasp it to take it outside
      There's bleach inside. What keeps my hand clear of it?
      What digs into my fingers when it's heavy?
      The lid is on. What do I pick the paint up by?
      What lets it hang level as I walk?
      I need to fill it. What do I swing out of the way?
      What can go over my forearm?
      I can't bend to the bottom. What do I pull it up with?
      Which part folds down for stacking?
  lid:
    ask: |
      The paint is inside. What do I prise off?
      I've finished. What do I press back on?
      What stops it sloshing in the car?
      The handle is down. What do I remove to fill it?
      What keeps mice out of the feed?
      What keeps rain from getting in?
      seal the pail
  absent: |
    The water is ready. Which part mops the floor?
    What digs the sand?
    Which part rolls paint on the wall?
    What dries the clothes?
    Where do I switch it on?
basket:
  body:
    ask: |
      I've got the handle. Where do the apples go?
      What holds the laundry?
      She'll take the handle. Where do I support it?
      What rests on the picnic blanket?
      I'm collecting eggs. Where do I lay them?
      Which part do I unload at the till?
      The grip is fine but things fall through. What has a hole?
      Where do I pile the bread?
  handle:
    ask: |
      It's full of groceries. Where do I lift?
      What do I hang on a hook?
      I don't want to squash the berries. What do I hold?
      What do I carry the picnic by?
      I'm holding the bottom. What should he take?
      Where does my arm go through?
      grasp it to bring the shopping in
      The towels are loaded. What do I pick it up with?
  absent: |
    Which part cuts the bread?
    The laundry is in. What washes it?
    What keeps the drinks refrigerated?
    Which part scans the groceries?
    What pours the tea?
bag:
  body:
    ask: |
      I'm holding the straps apart. Where do the groceries go?
      What holds my laptop?
      He'll take the handles. What do I support?
      Where do I rummage for my keys?
      The milk leaked inside. What got wet?
      What bulges when it's full?
      The straps are fine. Which part could a sharp box tear?
      Where do I pack the towels?
  handle:
    ask: |
      It's loaded with shopping. What do I lift it by?
      What do I hang on the peg?
      There are eggs inside. Where do I grab without crushing them?
      What do I slip my arm through?
      I'm holding the bottom. What do I offer her?
      What cuts into my fingers when it's heavy?
      grasp the tote to carry it
      The books are packed. What goes on my shoulder?
  absent: |
    Which part weighs the shopping?
    The groceries are home. What chops them?
    What lights the way?
    Which part boils water?
    What writes the list?
apple:
  body:
    ask: |
      The stalk is off. What do I slice for the pie?
      Which part do I peel?
      What do I rinse before eating?
      The stem might snap. Where do I grip?
      What gets pressed for juice?
      Where do I check for bruises?
      I've got a knife. What do I quarter?
      grasp the fruit to hand it over
  stem:
    ask: |
      I'm about to eat the flesh. What do I twist off?
      What joined it to the branch?
      Which woody bit do I discard?
      I'm picking it. Where do I snip?
      What did the tree feed it through?
      The skin is washed. What do I pluck from the top?
      Which little twig isn't edible?
      Where do I tie a string to hang it?
  absent: |
    Which part does the peeling?
    What do I unscrew to open it?
    I want juice. What do I press to start blending?
    Which part lights up?
    What sweeps up the crumbs?
banana:
  body:
    ask: |
      The stalk is snapped. What do I peel?
      What do I mash for the cake?
      Which part bruises if I grip hard?
      I've got cereal. What do I slice onto it?
      Where do I feel for ripeness?
      The stem is too short. Where do I hold it?
      What goes in the smoothie?
      grasp it to put it in the lunch box
  stem:
    ask: |
      I'm holding the middle. What do I bend to open it?
      What attached it to the bunch?
      Where do I pull to start the peel?
      The flesh bruises easily. Which tough end can I pinch?
      Where do I cut it from the others?
      Which woody end goes on the hook?
      I want the fruit inside. What do I crack first?
  absent: |
    Which part does the slicing?
    The cake is mixed. What bakes it?
    Where do I pour water in?
    What shows the time?
pear:
  body:
    ask: |
      The stalk is out. What do I poach?
      Which part is juicy?
      What do I slice for the salad?
      The stem could break. Where should I hold it?
      Where do I check for bruising?
      I've got the peeler. What do I run it over?
      What do I wash before biting?
      grasp it gently to pack it
  stem:
    ask: |
      The flesh is for the tart. What do I pull off?
      What did it dangle from?
      Where do I clip it off the tree?
      It's coated in chocolate. Which twig can I pinch?
      What woody piece do I throw away?
      I've eaten round it. What's still sticking out of the top?
      What carried sap to the fruit?
      Which thin bit do I twist out?
  absent: |
    What do I press to turn it on?
    Which part grates the cheese?
    I'm thirsty. What do I unscrew?
    What stirs the syrup?
    Which part measures weight?
ball:
  body:
    ask: |
      The racket is ready. What do I hit?
      The dog is waiting. What do I grab to throw?
      What rolls along the floor?
      Where do I squeeze to check the pressure?
      It landed in mud. What do I wipe?
      grasp it to put it in the toy box
  absent: |
    What do I carry it by with a hook?
    Which part keeps the score?
    The game is over. What do I drink from?
    What cuts the grass?
    Which part plays music?
block:
  body:
    ask: |
      Where do I grip it for stacking?
      The plate is greasy. What do I scrub with?
      What rests on the table?
      I made a pencil mistake. What do I rub it with?
      Where do I push to slide it?
      The tower is nearly done. What do I place on top?
      What do I squeeze to wring out the sponge?
      grasp it to hand it over
  absent: |
    What do I twist to open it?
    The tower is built. What takes a photo?
    What slices bread?
    Where do I switch it on?
book:
  body:
    ask: |
      What do I grab to take it off the shelf?
      The lamp is on. What do I read?
      What do I open to find the recipe?
      I've got a pen. Where do I take notes?
      The shelf is dusty. What do I lift off it?
      grasp the novel to pass it over
  absent: |
    Which part lights the page?
    What do I pour from?
    I've found the recipe. What stirs the batter?
    What sharpens my pencil?
shoe:
  body:
    ask: |
      My sock is on. What do I step into?
      The rack is by the door. What do I grab to put it away?
      What gets muddy on a walk?
      I've got the brush. What do I clean?
      Where does the insole go?
      What do I spray with waterproofing?
      grasp the sneaker to tidy up
  absent: |
    Which part sweeps up the mud?
    What do I drink from?
    It's wet. Which part blows hot air?
    What cuts the laces?
    Where do I set the alarm?
pan:
  body:
    ask: |
      I'm holding the handle. Where does the oil go?
      The lid is off. Where do I lay the steak?
      Which part of the skillet sears the meat?
      The grip stays cool. What would burn me?
      Where do I pour the pancake batter?
      I've got the spatula. What do I scrape the eggs from?
      What has the non-stick coating?
      It's cold and she needs the handle. Where do I hold it?
      Dinner is served. Which part needs the grease scrubbed off?
      What spreads the heat to the food?
      The stove is on. What mustn't I touch?
      Where do I toss the vegetables in the wok?
      I've chopped the onions. Where do I tip them?
      What needs a trivet under it?
      The handle is clean. What do I season with oil?
      I'm using a metal fork. What could I scratch?
      What catches the bacon fat?
      The cover is on. What is the rice sitting in?
      Which part do I preheat?
      I've got wine for deglazing. Where does it go?
      What touches the food?
      My hand is on the grip. What do I centre over the flame?
      Where do I stir the risotto?
      The fish stuck. What do I soak?
      What do I fill with water for the eggs?
      I'm checking the temperature with a drop of water. Where do I flick it?
      Which part does the frying?
  handle:
    ask: |
      The oil is sizzling. Where do I grab?
      The bottom is scorching. What's safe to touch?
      grasp the skillet to move it off the hob
      I'm stirring with a spoon. What does my other hand steady?
      What do I hang it up by?
      The omelette is done. What do I tilt it with?
      What should be turned away from the stove's edge?
      The lid is on and it's full of soup. Where do I lift?
      Which part do I offer the cook?
      The vegetables are in the wok. What do I jerk to toss them?
      What keeps my hand away from the flame?
      I'm draining the fat. Where does my hand go?
      Where does the silicone sleeve go?
      The butter has melted. What do I hold to swirl it?
      What gives me leverage?
      I'm scrubbing the inside. What do I hold it by?
      What could a child reach up and pull?
      It's just out of the oven. Where does my mitt go?
      How do I carry the saucepan to the table?
      The food mustn't be touched. Where should the gripper close?
      Which part is designed to stay cool?
      The sauce is ready to pour. What do I grip?
      What do I shake it by for popcorn?
      I'm holding the cold rim to pass it. What will he take?
      Where do I pull it out of the cupboard?
      The eggs are burning. What do I snatch it up by?
      What do I push to slide it onto the back burner?
      The cooking surface is greasy. Where can I hold it cleanly?
      pick it up for serving
  lid:
    ask: |
      The oil is spitting. What do I put over it?
      What traps steam for the rice?
      I want to stir the sauce. What has to come off?
      What smothers a grease fire?
      The food is done. What keeps it warm?
      I want the sauce to reduce. What do I leave off?
      cover the skillet
  knob:
    ask: |
      The cover is hot. What do I pinch to raise it?
      What do I lift the lid by?
      I'm checking the rice. Where do my fingers go on the cover?
      Steam is escaping round the edge. What's safe to grab on top?
      What do I hold to put the cover back?
      Which small grip uncovers the food?
      grasp the lid to take it off
  absent: |
    The steak is done. Which part slices it?
    What flips the pancake over for me?
    Where do I set the cooking time?
    Which part peels the potatoes?
    What grinds the pepper?
pot:
  body:
    ask: |
      The lid is off. Where does the pasta go?
      What sits on the flame?
      I've got both handles. What do I put under the tap?
      Where does the stew simmer?
      The ladle is ready. What do I dip it into?
      Which part holds the stock?
      The rice burnt. What do I soak?
      What needs a trivet beneath it?
      It's cold and he'll take the handles. Where do I hold it?
      The cover is clean. What has chilli stuck in it?
      What passes the heat to the soup?
      The carrots are diced. Where do I drop them?
      What does the water boil in?
      The grips are cool. Which big part would burn me?
      Where do I brown the meat in the Dutch oven?
  handle:
    ask: |
      It's full of boiling water. Where do I lift?
      What do I hold to drain the pasta?
      The sides are scalding. What's safe to grab?
      grasp the casserole to carry it to the table
      I'm stirring the stew. What do I steady it by?
      Where do my oven mitts go?
      The lid is on. What do I carry the whole thing by?
      What do I hang it from?
      I'm passing the soup. What should she take?
      What gives me control when tipping it?
      The bottom is on the burner. What do I pull to slide it off?
      The stock is heavy. What is made to take the load in my hands?
      Where should the grippers close to move it?
      The roast is done. What do I take it from the oven by?
      pick it up to pour out the broth
  lid:
    ask: |
      The water is slow to boil. What do I put on?
      What keeps the stew from drying out?
      I need to add salt. What's in the way?
      It's about to boil over. What do I set ajar?
      What holds back the potatoes as I drain them?
      The soup is served. What keeps the rest warm?
      Where does steam condense?
      The rice is in. What seals the heat in?
      What keeps flies off the food?
      I want the stock to reduce. What do I leave off?
      What comes off before ladling?
      The base is on the hob. What goes on top?
      cover the casserole
      Leftovers are going in the fridge. What closes it?
      What do I remove to stir?
  knob:
    ask: |
      The cover is hot. Where do I grip it?
      What do I pinch to look at the stew?
      I need the lid off. Where does the gripper close?
      What keeps my fingers above the hot cover?
      The soup is stirred. What do I hold to replace the top?
      Which bit of the lid is safe to touch?
      What small grip raises the cover?
      grasp the lid for lifting
  absent: |
    Which part mashes the potatoes?
    The soup is ready. What blends it?
    What chops the onions?
    Which part opens the tin?
pot lid:
  lid:
    ask: |
      I'm holding the knob. What covers the pan?
      What blocks the splatter?
      Where does condensation gather?
      The grip is cool. What would burn me?
      She'll take the knob. Where do I hold it?
      What do I look through to see the rice?
      Sauce splashed up. Which surface do I wash?
  knob:
    ask: |
      The glass is hot. Where do I grab?
      What do I lift it by?
      The soup is steaming. What's safe to pinch?
      grasp it to cover the pot
      I'm holding the edge. What do I offer him?
      What stays cool?
      The underside is dripping. Where do I hold it?
      What keeps my fingers out of the steam?
  absent: |
    Which part stirs the soup?
    What cuts the vegetables?
    The pot is covered. What sets the heat?
    Which part whisks?
    What weighs the rice?
kettle:
  body:
    ask: |
      The lid is open. What am I filling?
      The handle is cool. Which large part would burn my palm?
      Where does limescale build up most?
      Nothing comes from the spout. What's empty?
      What holds enough for six cups?
      I've got descaler. What do I leave it soaking in?
      Where do I check the water level?
  handle:
    ask: |
      The water has boiled. What do I lift it by?
      What do I hold to pour the tea?
      The sides are scalding. Where's safe?
      grasp the kettle to take it to the tap
      The spout is over the mug. What do I tilt it with?
      What keeps my hand away from the steam?
      The lid is open for filling. Where is my hand?
      Which part should I offer someone?
      It's full and heavy. Where should the gripper close?
      What stays cool?
      The switch clicked off. What do I grab now?
      What do I use to take it off its base?
      It's whistling on the stove. What do I move it by?
      Where do I control the pour from?
      I'm filling a hot water bottle. What do I grip?
      pick it up safely
  spout:
    ask: |
      I've got the handle. What goes over the cup?
      Where does the boiling water leave?
      The lid is shut. Where does steam shoot out?
      What do I aim at the coffee filter?
      It's about to boil. What should face away from me?
      What directs the stream?
      I've poured the tea. What's dripping?
      Which outlet gets furred up?
      The tank is full. What does it empty through?
      What stops the water going everywhere when I tip it?
      The noodles are in the bowl. What do I line up with them?
      Which end should I never put my hand in front of?
      I'm tilting the body. Where will water appear?
      Where does the whistle fit?
      The teapot is open. What do I point into it?
      What narrows the flow?
  lid:
    ask: |
      I'm at the tap. What do I open?
      It's filled. What do I shut before switching on?
      What comes off for descaling?
      I'm about to pour. What must be closed?
      What covers the filling hole?
      What do I raise to see inside?
      close it before boiling
  switch:
    ask: |
      It's filled and on its base. What do I press?
      What starts the boil?
      The water is hot enough. How do I stop it?
      What clicks off by itself?
      The lid is shut. What do I flick for tea?
      Which control turns on the heat?
      It's plugged in but cold. What did I forget to push?
      start heating the water
  base:
    ask: |
      I've filled the jug. What do I set it on?
      What supplies the power?
      Which part stays plugged in while I pour?
      What must never go in the sink with the jug?
      The tea is poured. Where do I return it?
      What does it dock on?
      Where does the cord attach?
      What sits between it and the worktop?
  knob:
    ask: |
      The cover is hot. What do I pinch?
      What do I pull the lid up by?
      I need to refill it. Which little grip opens the top?
      It's filled. What do I hold to refit the cover?
      Where do my fingertips go on the lid?
      What keeps my fingers off the hot top?
      grasp the lid to remove it
  absent: |
    Which part grinds the coffee?
    The tea is poured. What stirs it?
    What toasts the bread?
    Which part slices the lemon?
    What makes ice?
teapot:
  body:
    ask: |
      The lid is off. Where do the tea bags go?
      Where does the tea brew?
      The kettle has boiled. What do I fill?
      What can I warm my palms on?
      She'll take the handle. What do I support?
      What gets stained inside?
      Nothing comes from the spout. What's empty?
      What rests on the tray?
  handle:
    ask: |
      The tea has brewed. Where do I lift?
      What do I hold to fill the cups?
      The belly is hot. What's safe to grip?
      grasp the teapot for serving
      One finger is on the lid. Where is my other hand?
      Which part do I turn towards my guest to take?
      The spout is over the cup. What do I tip it with?
      What stays cool?
  spout:
    ask: |
      I'm holding the handle. What goes over the cup?
      Where does the brew leave?
      It pours slowly. What's blocked by leaves?
      I've served everyone. What's dripping?
      What guides the stream?
      The pot is full. What does it empty through?
      Which end do I aim?
  lid:
    ask: |
      The water has boiled. What do I take off?
      What keeps the tea hot?
      I'm tipping it far. What might fall off?
      The leaves are in. What goes back on?
      What do I remove to rinse it?
      What keeps the aroma in?
      close it to let it steep
  knob:
    ask: |
      The cover is hot. What do I pinch?
      What do I lift the lid by?
      I'm pouring. Which bump on the lid do I rest a finger on?
      Which small grip opens the top?
      I've added water. What do I hold to replace the cover?
      Where do my fingertips go on the lid?
      What keeps my fingers off the hot cover?
      grasp the lid to look inside
  absent: |
    Which part cuts the cake?
    The tea is cold. What do I press to reheat it?
    What stirs in the sugar?
    Which part times the brew?
    What froths the milk?
funnel:
  body:
    ask: |
      The tip is in the bottle. Where do I pour?
      What catches the liquid?
      The narrow end is oily. Where do I hold it?
      What overflows if I pour too fast?
      I'm decanting rice. What do I aim for?
      Which part gathers it towards the middle?
      grasp it to steady it on the jar
  spout:
    ask: |
      I pour into the cone. Where does it come out?
      What do I insert in the fuel tank?
      The top is full and not draining. What's clogged?
      What must fit the bottle's neck?
      I've lifted it out. Which end drips?
      What makes a thin stream?
      The flask is open. What goes into it?
  absent: |
    Which part weighs the flour?
    The bottle is full. What seals it?
    What stirs the mixture?
    What sprays the oil?
watering can:
  body:
    ask: |
      The hose is running. What do I fill?
      Where do I mix the plant food?
      Nothing leaves the spout. What's empty?
      What stands on the patio?
      He'll take the handle. What do I support?
      What stores the rainwater?
      Which part do I dunk in the water butt?
      The grip is fine but it leaks. Which tank wall is cracked?
  handle:
    ask: |
      It's full. Where do I lift?
      The spout is over the tomatoes. Where is my hand?
      What do I hang it in the shed by?
      The sides are muddy. What do I carry it by?
      Which part do I offer the gardener?
      grasp it for watering
      What do I hold while it's under the tap?
  spout:
    ask: |
      The pot is behind the others. What reaches it?
      Which tube carries water from the tank?
      I've got the handle. What do I poke under the leaves?
      What does the sprinkler head fit onto?
      The rose is off. Where does the stream come out?
      Which long pipe could be blocked?
      What lets me water from a distance?
  nozzle:
    ask: |
      The seedlings are delicate. What softens the flow?
      What spreads the water into drops?
      The tank is full but it dribbles. Which holes are blocked?
      What do I take off for a single stream?
      Which part makes it sprinkle?
      I've sown grass seed. What showers it evenly?
      What caps the end of the spout?
      What stops the soil being washed away?
  absent: |
    Which part prunes the roses?
    The soil is wet. What digs the hole?
    What rakes the leaves?
    Which part mows the lawn?
    Where do I set the timer?
mug:
  body:
    ask: |
      I'm holding the handle. Where does the tea go?
      What do my lips touch?
      She needs the handle free. Where do I grip?
      Where do I drop the tea bag?
      The kettle has boiled. What do I fill?
      What warms my hands on a cold morning?
      The handle is clean. What has coffee stains in it?
      Where do I stir in the sugar?
      I'm passing it so he can take the loop. What do I hold?
      What sits on the coaster?
      The espresso machine is ready. What goes under its spout?
      Which part contains the cocoa?
      The grip is cool. What might burn me?
      Where do I dunk a biscuit?
      I've got the sponge. What do I scrub inside?
      What keeps the soup from spilling?
      The milk is open. Where do I add a splash?
      Which part do I sip from?
      My finger is through the loop. What does my other palm cup?
      Where can I stand my pens?
      The handle broke off. What can I still hold?
      Where does the spoon rest?
      I'm making a mug cake. Where does the batter go?
      What leaves a ring on the table?
      The coffee is fresh. Where is the steam rising from?
      Which part do I rinse out?
      I'm setting it down by the handle. What touches the desk?
      Where do I check whether it's empty?
      The marshmallows are ready. Where do they go?
      What does the dripper sit on?
  handle:
    ask: |
      The tea is scalding. What do I lift it by?
      Where do my fingers go while I sip?
      The sides are too hot. What can I hold?
      What hangs on the hook?
      I'm holding the cup part. What should my guest take?
      grasp the mug for drinking
      I mustn't touch the rim. Where do I grip?
      What stays cool with cocoa inside?
      It's full to the brim. What do I carry it by?
      Which part do I turn towards the person I'm serving?
      The kettle is pouring into it. Where do I steady it safely?
      What do I hook a finger through?
      It's just out of the microwave. Where do I grab?
      What lets me carry three at once?
      The coffee has gone cold. What do I tip it into the sink with?
      Where should the gripper close to keep clear of the drink?
      I'm stirring with one hand. What does the other hold?
      Which part is made for holding?
      The outside is sticky with syrup. What else can I pick it up by?
      What goes over the peg of the mug tree?
      I'm washing the inside. What do I hang on to?
      There's soup in it. What keeps my hand from the heat?
      Where does my thumb rest when I drink?
      It's under the coffee machine. What do I pull it out by?
      What should point right for a right-handed guest?
      The body is wider than the gripper. What can it pinch?
      Where do I wind the tea bag's string?
      I don't want fingerprints on the picture. Where do I hold it?
      pick up my hot coffee
  absent: |
    Which part boils the water?
    The sugar is in. What stirs it?
    What grinds the beans?
    Which part cuts the cake?
    The tea is cold. What do I press to reheat it?
cup:
  body:
    ask: |
      The lid is off. Where do I pour the latte?
      The top might pop off. Where should I lift it?
      Where do the ice cubes go?
      The jug is ready. What do I fill?
      What fits in the car's holder?
      I'm pressing the cover on. What do I steady?
      grasp the tumbler to pass it over
      The straw is in. What holds the smoothie?
      Where does the cardboard sleeve go?
      I've binned the top. What do I crush?
      The juice is finished. What do I rinse?
      Where does the barista write my name?
      It's open. What do I tilt to drink?
      Which part sweats with a cold drink?
  lid:
    ask: |
      The coffee is poured. What do I snap on?
      What stops spills while I walk?
      I want to add sugar. What comes off?
      What keeps the latte hot?
      I'm holding the sides. What do I prise up?
      What does the straw poke through?
      What keeps wasps out of the soda?
      cover the drink
  absent: |
    Which part squeezes the lemon?
    The water is in. What boils it?
    What stirs the drink?
    Which part peels fruit?
    What do I pull to spray?
wine glass:
  bowl:
    ask: |
      I'm holding the stem. Where does the wine go?
      What do my lips touch?
      She'll take the stem. What do I hold?
      Where does the aroma gather?
      The bottle is uncorked. What do I fill?
      Which part do I clink in a toast?
      The foot is clean. Where's the lipstick mark?
      What does the wine swirl in?
      I'm tasting. Where do I put my nose?
      Where do the champagne bubbles rise?
      The base is dry. What do I rinse the dregs from?
      What do I cup to warm the brandy?
      I've got an olive. Where do I drop it?
      What holds the drink?
      My hand would warm the wine if I held which part?
      Where do I look to judge the wine's clarity?
  stem:
    ask: |
      The bowl is polished. Where do I hold it without smudges?
      What do I pinch for a toast?
      The champagne is chilled. Where should my fingers go?
      grasp the goblet properly
      I'm holding the top. What should the guest take?
      What joins the cup to the foot?
      The wine is poured. What do I lift it by?
      Which thin part snaps most easily?
      I want to swirl it in the air. What do I hold?
      Where does a wine charm clip on?
      I mustn't touch the rim. Where does the gripper close?
      What keeps my hand's heat from the drink?
      The waiter is pouring. Where do I hold it up?
      Where would a sommelier grip?
      The foot is on the table. What do I pick it up by?
      What raises the drink above the base?
  base:
    ask: |
      The bowl is full. What keeps it upright?
      What touches the tablecloth?
      I'm holding the stem. What do I set on the coaster?
      What makes it stable?
      It's upside down on the rack. Which flat part does it hang from?
      What leaves a ring on the table?
      It wobbles. Which part isn't sitting flat?
      What lands first when I put it down?
  absent: |
    Which part pulls the cork?
    The wine is warm. What chills it?
    What slices the cheese?
    I'm saving the rest. What seals it?
    Which part stirs the cocktail?
bowl:
  body:
    ask: |
      The spoon is ready. Where does the soup go?
      I'm whisking. What do I hold steady?
      Where do I toss the salad?
      The cereal is finished. What do I rinse?
      What holds the fruit?
      The dough is kneaded. Where does it rise?
      grasp the dish to bring it to the table
  absent: |
    The eggs are in. Which part beats them?
    What chops the lettuce?
    Which part heats the soup?
    What do I unscrew?
    Where do I read the weight?
plate:
  body:
    ask: |
      The fork is laid. Where does the steak go?
      What do I serve the cake on?
      Dinner is over. What do I scrape?
      What catches the crumbs?
      I've got a knife. What do I cut the food on?
      Where do I hold it to clear the table?
      The rack is open. What do I load?
      grasp the platter to pass it round
  absent: |
    The steak is served. Which part cuts it?
    What pours the gravy?
    Which part reheats the meal?
    What do I twist to open it?
    What grinds the pepper?
pitcher:
  body:
    ask: |
      I'm holding the handle. Where does the lemonade go?
      Where do I drop the ice?
      She'll take the handle. What do I support?
      What holds the water for the table?
      Nothing comes out of the spout. What's empty?
      Where do I read the millilitres?
      The lid is off. What do I fill?
      Where do I stir the sangria?
      It's heavy and one hand has the grip. What does the other prop up?
      What stands on the tray?
      The lip is clean. Which part has pulp stuck inside?
      Where can I see how much juice is left?
      I've sliced a lemon. Where does it go?
      What sweats when the drink is cold?
      I'm steaming milk. What do I touch to feel the temperature?
      Which part of the jug stores the cream?
      The tap is running. What goes under it?
      Where do I mix the batter?
      The grip is dry. What's wet with condensation?
      What keeps the liquid in until I pour?
      I'm passing the jug so he can pour. Where do I hold it?
      Where does the tea steep?
      I've got a long brush. What do I scrub inside?
      Which part takes two litres?
      The cover is on. Where is the squash?
      What rests on the fridge shelf?
      I need half a pint of stock. What do I measure it in?
      Where does the sediment settle?
      There's hot gravy in it and the handle is cool. What would burn me?
      What could I stand flowers in?
  handle:
    ask: |
      The jug is full. Where do I lift?
      What do I hold to pour the water?
      The sides are slippery. What gives a firm grip?
      grasp the pitcher to serve drinks
      The spout is over the glass. What do I tip it with?
      Which part do I offer my neighbour at the table?
      There's hot milk inside. What's safe to hold?
      What do I carry it to the garden by?
      I'm filling it at the tap. Where is my hand?
      What do my fingers wrap through?
      I mustn't touch the lip. Where does the gripper go?
      What gives me control over the pour?
      It's at the back of the fridge. What do I pull it out by?
      What can I hang the measuring jug from?
      I'm stirring the lemonade. What does my free hand grip?
      Where do I hold it so my hand won't warm the drink?
      The lid is secure. What do I pick the whole thing up by?
      What lets me serve with one hand?
      I'm supporting the bottom. What should she take?
      Which part is made to be gripped?
      The coffee in it is boiling. Where do I grab?
      What do I lift the creamer by?
      The glasses are lined up. What do I hold to fill them?
      What stays dry when the outside sweats?
      I'm washing the inside. What do I hold on to?
      Where do I apply force to tilt it?
      The body is too wide for my hand. What else is there?
      What should face the guest for easy pick-up?
      The batter is mixed. What do I grip to pour it in the pan?
      pick it up for refilling glasses
  spout:
    ask: |
      I've got the handle. What goes over the glass?
      Where does the juice leave?
      I've finished pouring. Where's the drip?
      What do I aim at the cup?
      The jug is tilted. What does the water run over?
      What keeps the pour from spreading?
      I'm making latte art. What do I bring close to the coffee?
      Which part directs the gravy?
      The body is full. What does it empty through?
      What do I line up with the bottle's mouth?
      The lid is on. Where can the drink still come out?
      Where do I hold the strainer when pouring?
      I'm serving my guest. What should point at her glass?
      What stops it dribbling down the side?
      The ice is holding up the flow. Where is it jammed?
      Which edge is shaped for pouring?
      I'm adding milk slowly. Where does the trickle come from?
      What do I wipe after each pour?
      My hand is at the back. What dips down at the front?
      Where does the stream start?
      The muffin tin is ready. What guides the batter in?
      What channels the cream?
      I'm watering a plant with it. What goes nearest the soil?
      Which bit makes it neater to pour from than a bowl?
  lid:
    ask: |
      The lemonade is outside. What keeps wasps out?
      What do I lift to add ice?
      I've filled the jug. What goes on top?
      What keeps the coffee warm?
      I need to stir it. What comes off?
      What stops dust settling in the water?
      I'm holding the handle. What do I open to refill it?
      cover it for the fridge
  absent: |
    Which part squeezes the lemons?
    The drink is mixed. What crushes the ice?
    What slices the fruit?
    Which part sprays a mist?
    What shows the time?
vase:
  body:
    ask: |
      The flowers are trimmed. What do I fill with water?
      Where do I grip to carry it securely?
      The neck is fragile. What do I hold?
      What stands on the mantelpiece?
      The bouquet is out. Which part has stale water in it?
      Where do I put pebbles for weight?
      What keeps the stems' ends wet?
      grasp it with both hands to move it
  neck:
    ask: |
      The belly holds the water. What keeps the flowers upright?
      Which narrow part do the stems pass through?
      The bottom is too wide for my hand. Where is it slim?
      Where do I tie a ribbon?
      What stops the tulips flopping apart?
      My brush won't go in. Which part is too tight?
      What limits how many roses fit?
      Which throat does the water pass on its way out?
  absent: |
    The flowers are in. What mists them?
    What digs the soil?
    Which part lights the room?
    What do I press to turn it on?
knife:
  handle:
    ask: |
      The blade is sharp. Where do I grab?
      What do I hold to chop onions?
      I'm passing it safely. What should point at the other person?
      grasp the knife for slicing bread
      The edge has raw chicken on it. What can I touch?
      Where does my palm go?
      It's in the block. What do I pull it out by?
      Which end is safe?
      I'm sharpening the edge. Where is my hand?
      What should be dry so it doesn't slip from my grip?
      The tomato is on the board. What do I pick up to cut it?
      Where should the gripper close for cutting?
      I'm holding the steel end. What will the chef take?
      What do I steer the cut with?
      It's lying in soapy water. What do I reach for?
      Which part keeps my fingers away from the edge?
      I'm buttering toast. What's in my hand?
      Where do I hold the cleaver to swing it?
      The point is in the box's tape. What do I pull on?
      What never needs to touch the food?
      I'm wiping the blade. What does my other hand hold?
      Which end should stick up in the dishwasher basket?
      The roast is rested. What do I grip to carve?
      What is shaped for comfort?
      A child is learning to cut. Where should she hold it?
      How do I carry it across the kitchen?
      The tip is stuck in a squash. What do I tug?
      Where do I hold it to peel an apple?
      It fell on the floor. What do I pick it up by?
      Which part can I squeeze hard without getting hurt?
  blade:
    ask: |
      I'm holding the handle. What goes into the onion?
      Which part slices the bread?
      He needs to take the grip. What do I carefully pinch?
      What could cut my finger?
      The whetstone is wet. What do I draw across it?
      What touches the chopping board?
      The handle is clean. What has meat juice on it?
      Which part spreads the butter?
      I've got garlic cloves. What do I crush them under?
      What goes into the sheath?
      My hand is on the grip. What should face away from me?
      Which part of the cleaver splits bone?
      The parcel is taped. What do I run along the seam?
      What must children never touch?
      It squashes tomatoes now. What needs honing?
      Where does cheese stick as I cut?
      The herbs are chopped. What do I scoop them up on?
      What pierces the melon?
      I'm handing it over handle first. Where is my gripper?
      Which part takes the skin off the apple?
      The grip is fine. Which part has a nick in its edge?
      What do I warm before cutting a cake?
      I'm putting it in the block. Which end goes first?
      What is the dangerous part?
      The fish is on the board. What slides along the bones?
      What do I keep my knuckles behind?
      I've cut a lemon. What do I wipe so it won't rust?
      What scores the dough?
      The string is taut. What severs it?
      Which part carves the turkey?
  absent: |
    The onions are chopped. Which part fries them?
    What do I drink from?
    Which part ladles the soup?
    What weighs the meat?
    What do I press to spray?
scissors:
  handle:
    ask: |
      The paper is between the blades. What do I squeeze?
      Where do my fingers go through?
      I'm holding the tips. What should she take?
      grasp the shears for cutting
      The edges are sharp. Where do I pick them up?
      The ribbon is ready. What do I pull apart to open them?
      Which end is safe to offer?
      The cardboard is thick. Where do I push harder?
      What gives me blisters after long use?
      I'm wiping the blades. What do I hold?
      What do I work to snip herbs?
      They're point down in the pot. What do I grab?
      Where should the gripper close to use them?
      The screw is tight. What do I move to make a cut?
      Which part never touches the fabric?
  blade:
    ask: |
      My fingers are in the loops. What meets the paper?
      What cuts the thread?
      He needs the loops free. What do I hold?
      Which part could stab someone?
      I've cut tape. What's sticky now?
      What do I sharpen?
      I'm squeezing the grips. What closes on the string?
      What do I line up with the dotted line?
      I'm walking with them. What should point down?
      Which part trims the fringe?
      The handles are clean. What touched the raw bacon?
      What do I curl ribbon against?
      The packet is sealed. What snips the corner?
      What do I keep my other hand clear of?
      I'm passing them safely. What stays inside my fist?
      Which part of the shears goes through the stalk?
  pivot:
    ask: |
      The blades are stiff. Where do I oil?
      What holds the halves together?
      I squeeze the loops. What do they turn about?
      Which joint has come loose?
      Paper folds instead of cutting. Where do I put the screwdriver?
      What acts as the fulcrum?
      Where do the two arms cross?
      What squeaks when they open?
  absent: |
    The paper is cut. Which part glues it?
    What draws the line?
    Which part holds water?
    What staples the pages?
    Where do I switch on the light?
spoon:
  handle:
    ask: |
      The other end is in hot soup. Where do I hold?
      What do I grip to stir?
      I'm setting the table. Where can I touch it hygienically?
      grasp the teaspoon for eating
      I've scooped some sugar. What's between my fingers?
      What sticks out of the mug?
      I'm holding the scoop end. What will she take?
      Which part stays out of my mouth?
      The sauce is bubbling. What keeps my hand away?
      Where do I hold it to feed the baby?
      The ice cream is hard. What do I push on?
      What gives reach into a tall jar?
      The medicine is poured. What do I hold level?
      It slid into the stew. What do I fish it out by?
      Where should the gripper close for scooping?
  bowl:
    ask: |
      I've got the handle. What goes in the yoghurt?
      Which part goes in my mouth?
      He'll take the handle. What do I hold?
      What measures the sugar?
      The bottle is open. Where do I pour the medicine?
      What scoops the cereal?
      The grip is dry. What's coated in honey?
      What do I taste the sauce from?
      I'm stirring tea. Which end is under the surface?
      What cradles the egg?
      The soup is hot. What do I blow on?
      Which end scrapes the pot?
      The melon is halved. What digs out the seeds?
      What do I squeeze the tea bag against?
      My fingers are on the stem. What carries the rice?
  absent: |
    Which part grates the cheese?
    The soup is cold. What heats it?
    What do I unscrew to fill it?
    Which part saws through bread?
    What sprays the oil?
ladle:
  handle:
    ask: |
      The soup is boiling. Where do I hold?
      What do I hang it on the rail by?
      The cup end is full. What do I tilt it with?
      grasp the ladle for serving
      I'm holding the scoop. What should he take?
      What reaches down into a deep pot?
      It's standing in the stew. What do I grab?
      Which part stays out of the broth?
      The gravy is dripping from the end. Where's clean?
      What keeps my hand from the steam?
      I'm rinsing the scoop. What do I hold?
      Where should the gripper close to dish out punch?
      The stock is heavy. What do I lift with?
      What do I steer when stirring?
      The plates are lined up. What do I pick up to fill them?
  bowl:
    ask: |
      I've got the handle. What dips into the soup?
      What holds one serving?
      She'll take the long end. What do I hold?
      What do I pour the gravy from?
      The grip is clean. What's covered in stew?
      Which part skims the fat?
      The pan is hot. What carries the batter to it?
      What drips on the way to the plate?
      The risotto needs stock. What scoops it?
      Which end gets hot in the pot?
      I've finished serving. What goes on the spoon rest?
      What lifts out the dumplings?
      My hand is at the top. What touches the pot's bottom?
      What spreads sauce on the pizza?
      The jars are ready. What do I fill with jam?
      Which part measures the portion?
  absent: |
    Which part chops the carrots?
    The soup is lumpy. What blends it?
    What opens the tin?
    Which part shows the temperature?
    What seals the pot?
fork:
  handle:
    ask: |
      The prongs are in the steak. Where is my hand?
      What do I twirl between my fingers for spaghetti?
      I'm laying the table. Where may I touch it?
      grasp the fork for eating
      I'm holding the pointed end. What does she take?
      Which end stays out of the food?
      The tips are sharp. Where do I pick it up?
      What do I grip to beat an egg?
      The potato is hot. What keeps my fingers away?
      What rests in my palm?
      I'm washing the prongs. What do I hold?
      Where should the gripper close to feed someone?
      The salad is speared. What do I lift it by?
      Which end is safe for a toddler to grab?
      The roast is on the board. What do I hold to pin it?
      What do I push on to mash?
  tines:
    ask: |
      I've got the handle. What goes into the sausage?
      What does the spaghetti wind around?
      He'll take the handle. What do I hold?
      Which part enters my mouth?
      The pastry is rolled. What pricks it?
      What could poke an eye?
      The grip is clean. Where is egg stuck?
      What mashes the banana?
      The knife is cutting. What pins the meat?
      Which end could scratch the pan?
      The potatoes are boiling. What tests them?
      What picks up the salad?
      My fingers are on the stem. What carries the bite?
      What crimps the pie's edge?
      The rice is cooked. What fluffs it?
      Which part shreds the pork?
  absent: |
    Which part holds my drink?
    The pasta is cold. What reheats it?
    What pulls the cork?
    Which part pours the sauce?
    What do I twist to open it?
spatula:
  handle:
    ask: |
      The flat end is under the egg. Where is my hand?
      What do I grip to flip a burger?
      The oil is spitting. What keeps my hand away?
      grasp the turner for cooking
      I'm holding the wide end. What should the cook take?
      It's resting in the hot pan. What do I grab?
      The pancake is ready. What do I twist to turn it?
      Where should the gripper close for scraping?
      The blade is greasy. Where do I pick it up?
      What gives me leverage under the lasagne?
      I'm washing the slots. What do I hold?
      Which end shouldn't touch the food?
      The batter is in the bowl. What do I hold to fold it?
      What sticks up from the utensil pot for me to grab?
      The fish is delicate. What do I steer with?
      Where does my thumb press?
      The grill is hot. Which end is safe?
      What do I hold while icing a cake?
      The cookies are baked. What do I grip to move them?
      Which part is shaped for my palm?
      I've loaded it with filler. What do I hold to spread it?
      What gives me reach over the barbecue?
      The eggs are sticking. What do I push on?
      How do I pick up the flipper?
      The head is hot from the pan. What's cool?
      Which end do I offer in a hand-over?
      The omelette is balanced on it. What do I keep hold of?
      Where do I hold it to stir-fry?
  blade:
    ask: |
      I'm holding the handle. What slides under the pancake?
      Which part flips the burger?
      She needs the grip free. What do I hold?
      The batter is nearly gone. What scrapes the bowl?
      What does the egg ride on?
      The handle is clean. What's greasy?
      Which part spreads the icing?
      The cookies are stuck. What gets beneath them?
      My hand is at the far end. What gets hot?
      What smashes the patty flat?
      The omelette is set. What folds it?
      Which end could scratch the coating?
      I've finished frying. What goes on the spoon rest?
      What supports the fish as I lift it?
      The wall has a hole. What smooths the filler?
      Which part of the turner meets the food?
      The lasagne is cut. What lifts out a piece?
      What pushes the scrambled eggs around?
      I left it in the skillet with the grip sticking out. What might melt?
      What do I wipe after flipping?
      The old paint is flaking. What scrapes it off?
      Which end does the work?
      The mince is clumping. What breaks it up?
      What carries the toastie to the plate?
      I'm passing it handle first. Where is my gripper?
      What loosens the cake from the tin?
      The whites are whipped. What folds them in?
      Which thin edge goes in first?
  absent: |
    The egg is cooked. Which part salts it?
    What do I drink from?
    Which part measures the heat?
    What opens the bottle?
    What do I unscrew to refill it?
tongs:
  handle:
    ask: |
      The tips are round the sausage. What do I squeeze?
      Where do I hold them at the grill?
      I'm holding the ends. What should he take?
      grasp the tongs for serving
      The coals are hot. Where is my hand safe?
      What do I relax to drop the food?
      The jaws touched raw meat. What can I still touch?
      Where do I apply pressure for a firmer hold?
      The salad is dressed. What do I grip to toss it?
      Which part stays away from the food?
      They're lying by the pan. What do I pick them up by?
      What does my palm wrap around?
      The steak is slipping. Where do I press harder?
      Where should my fingers be for picking up ice?
      I'm washing the tips. What do I hold?
      What do I work to open and close them?
  jaws:
    ask: |
      I'm squeezing the arms. What closes on the steak?
      What picks up the ice?
      She'll take the grip. What do I hold?
      Which end goes in the hot oil?
      The handle is clean. What has marinade on it?
      What turns the sausages?
      The pasta is done. What grabs it?
      Which part gets hot over the grill?
      The hinge is fine. Which ends don't meet?
      What pinches the salad leaves?
      I've turned the chicken. What needs washing most?
      What could scratch the pan?
      My hand is well back. What moves the coals?
      What holds the corn?
      I'm done grilling. Which end goes on the plate?
      What touches the food?
  pivot:
    ask: |
      The arms are stiff. Where do I oil?
      What joins the two sides?
      I let go and they open. Where's the spring?
      Which joint squeaks?
      The tips are out of line. Which connection is loose?
      What do the arms swing about?
      What keeps the halves from separating?
  absent: |
    The steak is grilled. Which part slices it?
    What lights the coals?
    Which part holds the sauce?
    What peels the potatoes?
whisk:
  handle:
    ask: |
      The wires are in the cream. Where is my hand?
      What do I grip to beat eggs?
      I'm holding the loops. What should she take?
      grasp the whisk for mixing
      The custard is hot. What's safe to hold?
      The end is dripping batter. Where's clean?
      What do I roll between my palms to froth?
      I'm rinsing the wires. What do I hold?
      Which part stays out of the bowl?
      The whites are still runny. What do I move faster with my hand?
      Where should the gripper close?
      It's standing in the sauce. What do I pull it out by?
      Which end do I offer the baker?
      The dressing needs mixing. What do I pick it up by?
      What fits in my fist?
  head:
    ask: |
      I've got the handle. What goes in the eggs?
      What beats air into the cream?
      He'll take the grip. What do I hold?
      Which part breaks up lumps?
      The handle is dry. Where is batter stuck?
      What blends the oil and vinegar?
      The meringue is stiff. What do the peaks cling to?
      What touches the bowl?
      The gravy is simmering. Which end gets hot?
      What do the kids want to lick?
      My wrist is moving. What does the mixing?
      Which end could scratch the saucepan?
      I've made pancakes. Which part needs soaking?
      What froths the cocoa?
      The flour is added. What works it in?
      Which end drips?
  absent: |
    The eggs are beaten. Which part fries them?
    What slices the cake?
    Which part weighs the sugar?
    What do I pour the milk from?
    What rolls out the dough?
peeler:
  handle:
    ask: |
      The edge is sharp. Where do I grip?
      What do I hold to peel potatoes?
      The carrot is in my left hand. What's in my right?
      grasp the peeler for use
      I'm holding the cutting end. What should he take?
      Which part is safe to touch?
      It's buried in peelings. What do I pick it up by?
      What do I pull to draw it along?
      I'm rinsing the blade. What do I hold?
      What mustn't be slippery in my hand?
      The squash skin is tough. What do I grip harder?
      Where should the gripper close?
      It's in the drawer. What do I reach for?
      Which end do I offer a child?
      The apple is ready. Where does my palm go?
      What keeps my fingers off the edge?
  blade:
    ask: |
      I've got the handle. What touches the potato?
      She'll take the grip. Which end do I pinch?
      What could nick my knuckle?
      The handle is fine but it skids. What's blunt?
      What shaves the parmesan?
      I've done the carrots. Where are strips stuck?
      What swivels to follow the apple's curve?
      I want courgette ribbons. What makes them?
      Which part should fingers avoid?
      The lemon is washed. What strips the zest?
      What do I dry so the edge won't rust?
      My hand is pulling. What does the cutting?
      What makes chocolate curls?
      The cucumber is on the board. What do I lay against it?
      Which part is dangerous?
  absent: |
    The potatoes are peeled. Which part boils them?
    What mashes them?
    Which part holds the water?
    What weighs the carrots?
    What whips cream?
pizza cutter:
  handle:
    ask: |
      The wheel is sharp. Where do I grip?
      What do I push to slice the pizza?
      I'm holding the disc. What should she take?
      grasp the pizza wheel for cutting
      The cheese is molten. What keeps my hand clear?
      I'm washing the edge. What do I hold?
      Which part is safe?
      The crust is thick. Where do I lean my weight?
      It's in the drawer. What do I reach for?
      The pastry is rolled. What do I hold to cut strips?
      Which part doesn't touch the toppings?
      The disc is greasy. Where do I pick it up?
      Where should the gripper close?
  blade:
    ask: |
      I've got the handle. What rolls over the pizza?
      What divides it into slices?
      He'll take the grip. What do I pinch?
      Which part could cut me?
      The handle is clean. Where's cheese stuck?
      What spins as I push?
      It drags the toppings. What's dull?
      What touches the board?
      The dough is flat. What cuts the lattice?
      What should fingers stay clear of?
      I'm pressing down. What breaks the crust?
      What could scratch the tray?
      The quesadilla is ready. What goes through it?
      Which part needs a guard in the drawer?
      I've served everyone. What do I wipe the sauce off?
      What do I line up with the middle of the pie?
  absent: |
    The pizza is raw. Which part bakes it?
    What grates the mozzarella?
    Which part pours the oil?
    What times the baking?
    What rolls the dough flat?
rolling pin:
  body:
    ask: |
      I'm holding both ends. What flattens the dough?
      What do I rub with flour?
      The grips are clean. What has pastry on it?
      Which part crushes the biscuits?
      The crust is rolled. What do I drape it over?
      What turns as I push?
      She'll take the handles. Where do I support it?
      What touches the pastry?
      The cutlet is thick. What do I pound it with?
      Which part evens out the fondant?
      My hands are at the sides. What presses in the middle?
      What must be smooth to leave no marks?
      I've finished baking. Which surface do I scrape?
      What spreads the pizza base?
      The butter is cold. What bashes it flat?
      Which part is heavy enough to do the work?
  handle:
    ask: |
      The barrel is floured. Where do I hold?
      What do I push to roll the dough?
      I'm holding the middle. What should he take?
      grasp the rolling pin for use
      The pastry is sticky. What keeps my hands off it?
      What stays still while the roller turns?
      The dough is stiff. Where do I lean?
      I'm wiping the roller. What do I hold?
      Where do my palms go?
      It's in the drawer. What do I lift it by?
      Which parts never touch the dough?
      The crust is draped over it. What do I carry it by?
      Where should the two grippers close?
      I've pushed it forward. What do I pull it back by?
      What keeps my knuckles off the counter?
  absent: |
    The dough is flat. Which part cuts the cookies?
    What sifts the flour?
    Which part bakes the pie?
    What holds the milk?
    What whisks the eggs?
strainer:
  handle:
    ask: |
      Boiling water is going through the mesh. Where do I hold?
      What do I shake to sift flour?
      I'm holding the basket. What should she take?
      grasp the sieve for draining
      The pasta is steaming. What keeps my hand clear?
      The rice is rinsed. What do I tip it out with?
      I'm pushing berries through with a spoon. What does my other hand grip?
      Where should the gripper close?
      It's resting on the teacup. What do I lift it off by?
      What do I hold it under the tap with?
      The mesh is sticky. Where do I pick it up?
      Which part is safe from the hot stock?
      The colander is full. What do I carry it by?
      What do I grip to dust sugar on a cake?
  bowl:
    ask: |
      I've got the handle. Where do I pour the noodles?
      What catches the tea leaves?
      He'll take the grip. What do I hold?
      Where does the water drain out?
      The handle is clean. What's clogged with pulp?
      What removes lumps from flour?
      The tap is running. Where do I put the berries?
      What holds back the bones?
      I've got a spoon. What do I press the purée through?
      What goes over the cup?
      The juice is squeezed. What stops the pips?
      Which part drips?
      The beans are opened. Where do I rinse them?
      What does the sugar fall through?
      My hand is off to the side. What sits over the pot?
      Which part filters?
  absent: |
    The pasta is drained. Which part cuts it up?
    Which part peels carrots?
    What seals in the leftovers?
    What weighs the flour?
can opener:
  handle:
    ask: |
      The cutter is on the rim. What do I squeeze?
      What do I hold while turning the key?
      I'm holding the cutting end. What should she take?
      grasp the tin opener for use
      The lid is cut. What do I spread to let go?
      What gives leverage to pierce the tin?
      One hand is on the crank. Where's the other?
      Which part do I pick it up by?
      The wheel keeps slipping. What do I clamp harder?
      What fits in my fist?
      I'm rinsing the gears. What do I hold?
      Where should the gripper close to carry it?
      The tuna is on the counter. What do I grip first?
      What keeps it clamped as I go round?
      The blade is sharp. Which long part is safe?
      Which end do I offer?
  head:
    ask: |
      I'm squeezing the arms. What pierces the tin?
      What do I fit on the rim?
      He'll take the grips. Which end do I hold?
      Which part could cut me?
      The handles are clean. Where's the tomato juice?
      What travels round the lid?
      I turn the key but it won't cut. What's worn?
      I've opened dog food. Which end needs washing?
      What grips the tin's lip?
      The beans are sealed in. What breaks through?
      Where do bits of label get caught?
      The crank is turning. What slices the metal?
      Which end does the work?
      My hand is on the arms. What do I line up with the edge?
      Where are the cutting wheels?
  knob:
    ask: |
      The arms are squeezed shut. What do I turn?
      What drives it round the tin?
      The lid is pierced. What do I twist next?
      What does my free hand wind?
      The cutter is stuck. What do I turn backwards?
      What advances the cut?
      One gripper holds the handles. What does the other rotate?
      Where do I apply torque?
      It's halfway round. What do I keep turning?
      What makes the can spin?
      The wheel is on the rim. What sets it moving?
      What do my thumb and finger crank?
      I'm gripping firmly but nothing moves. What do I operate?
      What turns the gears?
      The soup tin is clamped. How do I work my way round?
      What do I stop turning when the lid is free?
  absent: |
    The tin is open. Which part heats the soup?
    What scoops out the beans?
    Which part drains the pasta?
    What stores the leftovers?
    What whisks eggs?
