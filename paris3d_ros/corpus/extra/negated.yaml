# Model-written.
knife:
  blade:
    besides: |
      the part that doesn't cut
      the non-cutting end of the knife
      all of it apart from the sharp steel
      Which end never goes into the food?
      the end opposite the point
      everything that isn't used for slicing
      the end that can't cut you
      the part that never meets the food
      the end that doesn't cut
    ask: |
      which part of the knife must I not touch
      the end a child should never grab
      I don't need the grip, I need what cuts
  handle:
    besides: |
      the end that isn't for holding
      the part of the knife you don't grip
      everything other than where my hand goes
      Leave out the hilt.
      what I would never use as the grip
    ask: |
      I don't want to get cut, so what do I take?
      Pick up the knife without slicing a finger.
      What do I hold so the knife doesn't slip?
scissors:
  blade:
    besides: |
      the parts that do no cutting
      everything except the sharp edges
      Which bits of the scissors don't snip?
      Mask off the shearing edges and show the rest.
      all the non-cutting parts
    ask: |
      Which part shouldn't point at anyone?
      the bit you don't want near your eyes
      They won't cut any more. What needs sharpening?
  handle:
    besides: |
      everything but the finger loops
      the parts my fingers don't go through
      all that isn't meant for gripping
      the scissors without the rings
      What is there apart from the bit you hold?
    ask: |
      How do I hold the scissors and not get cut?
      I can't work out where my thumb goes
      where to grip so I don't nick myself
spoon:
  bowl:
    besides: |
      the part that doesn't scoop
      the end that never goes in your mouth
      all of the spoon other than the hollow
      Which part holds no soup?
      the end opposite the scoop
      the end that never enters your mouth
    ask: |
      I can't eat soup without this end
      Which end shouldn't I finger if someone will eat from it?
      What keeps the cereal from falling off, if I don't tilt it?
  handle:
    besides: |
      the end you don't hold
      the part of the spoon not meant for fingers
      everything except the long grip
      the non-gripping end
      Skip the bit I hold, show the rest.
    ask: |
      I don't want soup on my fingers, where do I hold it?
      Take the spoon without dirtying the eating end.
      what to grip so I don't drop it
ladle:
  bowl:
    besides: |
      the part that doesn't hold any soup
      all but the scoop
      Which part of the ladle isn't for dipping?
      the end away from the cup
      everything other than what carries the broth
    ask: |
      Which end shouldn't I touch after it's been in boiling stock?
      no serving soup without this bit
      I don't want to spill, so which part must stay level?
  handle:
    besides: |
      the part that's not for gripping
      the other end from where you hold the ladle
      everything minus the long arm
      Which bit is never in my hand?
      Leave out the part I carry it by.
    ask: |
      Where do I hold it so I don't get scalded?
      Serve the stew without getting your hand wet. Grip where?
      I mustn't drop the ladle in the pot; what do I hang on to?
fork:
  tines:
    besides: |
      the part that doesn't stab food
      the end with no prongs
      all of the fork except the spikes
      Which end never enters the mouth?
      the non-pointy end
      the end without spikes
      the end opposite the points
      the end without points
    ask: |
      the end you shouldn't poke anyone with
      Which part of the fork must not go near my eye?
      I can't spear a potato without these
  handle:
    besides: |
      the end that isn't held
      everything apart from the grip
      Which part of the fork don't you hold while eating?
      the end opposite my hand
      the fork without its stem
    ask: |
      I don't want to prick myself, where do I grab?
      Lay the fork out without touching the eating end.
      where to hold so my fingers don't get in the food
spatula:
  blade:
    besides: |
      the part that doesn't flip anything
      the end that never touches the pan
      all but the wide flat end
      Which part of the spatula isn't for turning food?
      everything other than what slides under the egg
    ask: |
      Which end shouldn't I touch right after frying?
      I can't flip pancakes without it
      What goes under the fish so it doesn't break?
  handle:
    besides: |
      the part you aren't supposed to hold
      the spatula minus the grip
      the far end from my hand
      What isn't used for gripping?
      Mask off where I hold it and keep the rest.
    ask: |
      I don't want hot oil on my hand, so where do I hold?
      Grab the spatula without getting greasy.
      what to hold so I won't burn myself
tongs:
  jaws:
    besides: |
      the parts that don't touch the food
      all except the pinching tips
      everything that isn't the grabbing end
      the tongs without the ends that clamp the meat
      Which sections never hold the sausage?
    ask: |
      Which ends shouldn't I touch after the grill?
      What grips the steak so it doesn't fall?
      the bit that mustn't go from raw chicken to salad
  handle:
    besides: |
      everything I don't squeeze with my hand
      all of the tongs other than the arms I hold
      the parts not meant for my palm
      Leave out where the hand goes.
      the rest, without the grips
    ask: |
      Where do I squeeze so I don't get burnt?
      Hold the tongs without touching the food end.
      I don't know where my hand goes
whisk:
  head:
    besides: |
      the part that does no mixing
      the end without wires
      Which bit of the whisk never goes in the batter?
      all apart from the balloon
      the non-beating end
      the bit that never gets eggy
    ask: |
      What makes sure the sauce has no lumps?
      I can't beat eggs without this end
      Which end shouldn't be put down on the counter when it's dripping?
  handle:
    besides: |
      the end not made for holding
      everything except the grip of the whisk
      the part my hand doesn't go round
      the end opposite the one I hold
      Show it without the bit you grasp.
    ask: |
      I don't want batter on my hands. Where do I grab?
      Pick up the whisk without bending the wires.
      what do I hold so it doesn't fly off
peeler:
  blade:
    besides: |
      the part that doesn't peel
      everything but the cutting strip
      the non-sharp part of the peeler
      Which part never shaves the potato?
      all of it other than the edge
      the end that doesn't cut
    ask: |
      Where should my fingertip not go?
      the bit you mustn't run your thumb along
      It isn't peeling well. What's gone blunt?
  handle:
    besides: |
      the part I don't grip
      the peeler apart from where it's held
      what isn't meant for the hand
      the other end from the grip
      Exclude the holding end.
    ask: |
      How do I hold it without skinning my knuckles?
      I don't want a cut; which end do I take?
      Get the peeler out and don't hurt yourself.
pizza cutter:
  blade:
    besides: |
      the part that doesn't slice
      everything except the wheel
      Which part never rolls through the pizza?
      the non-cutting portion
      all of it but the sharp disc
      the end that doesn't spin
    ask: |
      Which part must the kids not touch?
      the bit I shouldn't put my finger on
      It won't get through the crust. What's dull?
  handle:
    besides: |
      the part that isn't held
      all other than the grip
      the end away from my palm
      What don't I hold on a pizza cutter?
      Leave off the bit you push with your hand.
    ask: |
      Where do I hold it so I don't get sliced?
      Pick it up without getting cheese on you.
      I don't want to touch the wheel, so what do I take?
rolling pin:
  body:
    besides: |
      the parts that don't flatten dough
      everything but the roller
      Which bits never touch the pastry?
      all apart from the thick cylinder
      the non-rolling parts
    ask: |
      What do I flour so the dough doesn't stick?
      can't flatten pastry without this
      Which part mustn't have dents if I want a smooth crust?
  handle:
    besides: |
      the part you don't hold
      the rolling pin without its grips
      everything other than the two ends I grab
      Which section isn't for the hands?
      Skip the handholds.
    ask: |
      Where do my hands go so they don't touch the dough?
      Lift it without getting floury.
      what do I hold so I don't roll over my fingers
strainer:
  bowl:
    besides: |
      the part that doesn't strain
      everything except the mesh
      Which part of the sieve has no holes for draining?
      all but what catches the pasta
      the non-sifting part
    ask: |
      What makes sure the rice doesn't go down the sink?
      the bit the lumps can't get through
      Where shouldn't my hand be when I pour boiling water in?
  handle:
    besides: |
      the part not used for holding it
      the strainer minus the grip
      what I don't hold while draining
      the end opposite my hand
      Omit the bit it's carried by.
    ask: |
      I don't want to be scalded, where do I hold?
      Lift the sieve without touching the mesh.
      what to grab so my hand doesn't get wet
can opener:
  head:
    besides: |
      the parts that don't cut the tin
      all except the cutter
      everything that never bites into the can
      the non-cutting parts
      Leave out the sharp wheel.
    ask: |
      Which part should I not put a finger in?
      It won't pierce the tin; what's blunt?
      the bit that isn't safe to touch
  handle:
    besides: |
      everything you don't squeeze
      the opener without its long arms
      all apart from the grips
      the parts that aren't clamped in my fist
      Mask off the two levers I hold, show the rest.
    ask: |
      What do I squeeze so it doesn't slip off the tin?
      Pick up the opener without cutting yourself.
      where to hold so I don't get nicked
hammer:
  head:
    besides: |
      the part that doesn't hit the nail
      the non-striking part
      all of the hammer except the heavy end
      Which part is never used for pounding?
      the end opposite the claw and face
    ask: |
      Which part do I not want landing on my thumb?
      can't drive a nail without it
      The nail isn't in yet. What do I hit it with?
  handle:
    besides: |
      the part you don't hold
      the end of the hammer that isn't for gripping
      everything other than the shaft
      the other end from my hand
      what I'd never swing it by
    ask: |
      Where do I hold it so I don't hit my fingers?
      I don't want it flying out of my hand. What do I grip?
      Take the hammer, but not by the striking end.
axe:
  head:
    besides: |
      the part that does no chopping
      everything but the steel wedge
      Which part of the axe doesn't split wood?
      the end away from the edge
      the non-cutting part
    ask: |
      Which end must never swing towards my leg?
      the part you shouldn't touch
      It won't split logs any more; what do I sharpen?
  handle:
    besides: |
      the part that isn't gripped
      the axe without its haft
      all apart from the long bit you swing it by
      Where do the hands never go when chopping?
      Exclude what I hold.
    ask: |
      I don't want to lose a finger, where do I grab?
      Carry the axe without getting cut.
      what do I hold so it doesn't slip mid-swing
screwdriver:
  shaft:
    besides: |
      the part that doesn't go in the screw
      everything except the metal rod
      the end opposite the tip
      Which part of the screwdriver never meets the screw?
      the non-driving end
    ask: |
      Which part shouldn't I touch near a live wire?
      the end you mustn't jab yourself with
  handle:
    besides: |
      the part you don't grip
      the screwdriver other than where it's held
      all but the fat end
      Which bit isn't meant for the palm?
      Leave out the part my hand twists.
    ask: |
      Where do I hold it so I don't get a shock?
      I can't get enough torque; where should my hand be?
      Pick it up without poking yourself.
wrench:
  head:
    besides: |
      the part that doesn't go on the nut
      all of the spanner except the jaws
      Which part never touches the bolt?
      the wrench without its working end
      everything other than what grips the fastener
      the section that never touches the nut
    ask: |
      It doesn't fit the nut. Which part is the wrong size?
      What must sit snugly so the bolt isn't rounded off?
      can't turn a bolt without this end
  handle:
    besides: |
      the part not meant for holding
      the wrench minus the lever arm
      What don't I grip?
      everything besides where my hand pulls
      the non-grip portion
    ask: |
      The bolt won't budge. Where do I pull?
      Where do I hold so I don't pinch my fingers?
      Take the spanner without blocking its jaws.
pliers:
  jaws:
    besides: |
      the parts that don't grip the wire
      everything but the nose
      all of the pliers apart from the pinching end
      Which parts never touch the workpiece?
      Mask off the serrated tips; keep the rest.
    ask: |
      Where should I not put my finger?
      What holds the wire so it can't move?
      the end you don't want closing on your skin
  handle:
    besides: |
      everything I don't squeeze
      the pliers without the grips
      the parts that aren't for my hand
      all other than the two legs you hold
      the non-holding parts
    ask: |
      Where do I hold them so I don't get pinched?
      I don't want a shock, so what do I grip?
      They won't close by themselves. What do I squeeze?
spring clamp:
  jaws:
    besides: |
      the parts that don't clamp on anything
      all except the pinching pads
      everything that never touches the work
      the clamp without its gripping tips
      Leave out the end that bites.
    ask: |
      Which end shouldn't snap shut on my finger?
      What holds the boards so they don't shift?
      the bit I don't want my skin caught in
  handle:
    besides: |
      the parts you don't squeeze
      everything other than the levers
      all that isn't for the hand
      the clamp apart from where I press
      Skip the grips, mark the rest.
    ask: |
      It won't open. Where do I squeeze?
      Take it off without getting pinched.
      where to hold so it doesn't nip me
clamp:
  handle:
    besides: |
      everything that I don't turn by hand
      all but the tommy bar
      the clamp without the bit you twist to tighten
      the parts not used for cranking
      Omit the little turning bar.
    ask: |
      It isn't tight enough; what do I turn?
      How do I loosen it with no tools?
      I can't get the clamp off. Where does my hand go?
  body:
    besides: |
      everything except the frame
      the parts that aren't the big C shape
      all of it other than the rigid back
      Leave out the main casting.
      the clamp minus its backbone
    ask: |
      Which big piece mustn't flex under load?
      What keeps the two sides from spreading, so the clamp doesn't give?
      the frame, never mind the screw
saw:
  blade:
    besides: |
      the part that does no sawing
      all of it apart from the toothed strip
      everything that has no teeth
      Which parts of the saw don't cut?
      the non-cutting parts
      whatever never enters the wood
      the end without teeth
    ask: |
      which part must I not touch
      the bit you don't want near your fingers
      The saw isn't cutting. What needs replacing?
      which part of the saw should I not touch
  handle:
    besides: |
      what I would never use as the grip
      the saw except for where you hold it
      all that isn't for holding
      Mask off the handhold and show the rest.
      everything other than the bit in my fist
    ask: |
      I don't want to get cut, so what do I take?
      Lift the saw without touching the teeth.
      Where do I hold so it doesn't wander?
file:
  blade:
    besides: |
      the part that does no filing
      the end without teeth
      all except the rough length
      Which part never rubs on the metal?
      the non-abrasive end
      the end that doesn't cut
    ask: |
      Which part shouldn't I drag over my skin?
      What do I use so the edge isn't rough any more?
      It doesn't bite. Which part is clogged?
  handle:
    besides: |
      the part that's not the grip
      the file apart from where it's held
      Which end isn't for my hand?
      the other end from my fist
      Leave the holding end out.
    ask: |
      Where do I hold it so I don't graze my hand?
      Pick up the file without touching the teeth.
      I don't want filings on my fingers; what do I take?
trowel:
  blade:
    besides: |
      the part that doesn't dig
      the end that never goes in the soil
      all but the scoop
      the non-digging part of the trowel
      everything other than the metal plate
    ask: |
      I can't dig a hole without this end
      Which end shouldn't go on the clean table after gardening?
      What do I oil so it doesn't rust?
  handle:
    besides: |
      the end you don't hold
      the trowel without the grip
      whatever isn't meant for the hand
      the end facing away from my palm
      Show all except where I grasp it.
    ask: |
      I don't want muddy hands, where do I grab?
      Take the trowel without touching the dirty end.
      what to hold so I don't scrape myself
brush:
  bristles:
    besides: |
      the parts that don't do the brushing
      everything without hairs
      all of the brush except the tufts
      Which parts aren't bristly?
      Mask off the soft fibres and show the rest.
    ask: |
      What must I rinse so the paint doesn't harden in it?
      Which part shouldn't be squashed in storage?
      It doesn't brush well now; what's worn out?
  handle:
    besides: |
      everything that isn't for holding
      the brush other than its grip
      the parts my hand doesn't go on
      all but the stick
      What's left without the bit I hold?
    ask: |
      I don't want paint on my fingers. Where do I hold it?
      Pick up the brush without touching the hairs.
      where do I grip so I don't get messy
toothbrush:
  bristles:
    besides: |
      the parts that don't scrub teeth
      all except the tufts
      everywhere the toothpaste doesn't go
      the toothbrush without its filaments
      everything other than the bristly patch
    ask: |
      Which part shouldn't touch the sink?
      They aren't straight any more, so it's time for a new one. Show me.
      I don't know where the toothpaste goes
  handle:
    besides: |
      everything I don't hold while brushing
      the toothbrush apart from the grip
      the parts not meant for fingers
      the end away from my hand
      Leave out the long bit you grasp.
    ask: |
      Pick up the toothbrush without spreading germs.
      I mustn't touch the brushing end, so where do I hold?
      what do I grip so I don't get toothpaste on me
mug:
  body:
    besides: |
      the part that doesn't hold coffee
      everything except the vessel
      Which part of the mug holds no liquid?
      all but the cylinder
      the bit the drink never touches
    ask: |
      Which part shouldn't I grab when the tea is boiling?
      What mustn't crack if it's not to leak?
      I don't know where to pour the coffee
  handle:
    besides: |
      the mug without its ear
      everything that isn't the loop
      the part my fingers don't hook through
      all other than the bit for carrying
      the non-handle part of the mug
    ask: |
      I don't want to burn my hand, where do I hold the mug?
      Lift it without touching the hot side.
      What do I hook a finger through so I don't drop it?
cup:
  body:
    besides: |
      the part that doesn't hold the drink
      everything except the beaker itself
      all of the cup other than what you fill
      the piece that isn't the container
      Leave out the vessel.
    ask: |
      Where do I grip so the top doesn't pop off?
      What must not be punctured or it'll leak?
      There's no handle, so where do I hold it?
  lid:
    besides: |
      the cup without its cover
      the part that doesn't come off
      all but the snap-on top
      everything that isn't covering the drink
      Skip the sip cover; show the rest.
    ask: |
      What goes on top so it doesn't spill?
      I can't add sugar until this is off
      what makes sure the heat doesn't escape upwards
wine glass:
  bowl:
    besides: |
      the parts that hold no wine
      everything except where the drink goes
      all of the glass apart from the round top
      Which parts does the wine never touch?
      the glass minus the goblet part
    ask: |
      Which part shouldn't I cup if the wine is to stay cold?
      What must I not overfill?
      I don't know where to pour
  stem:
    besides: |
      everything but the thin stalk
      all that isn't the slender middle
      the glass other than where you're meant to pinch it
      Leave out the narrow column.
      the parts apart from the link between foot and bowl
    ask: |
      Where do I hold it so the wine doesn't warm up?
      Lift the glass without leaving prints on the bowl.
      I don't want to look uncouth at the tasting; where do I hold?
  base:
    besides: |
      the parts that don't touch the table
      all except the foot
      everything other than what it stands on
      the glass without the flat disc
      Which parts aren't on the coaster?
    ask: |
      What makes sure it doesn't tip over?
      It can't stand up without this
      Which part must be dry so it leaves no ring on the table?
pitcher:
  handle:
    besides: |
      all of the jug that isn't for holding
      everything but the loop
      the parts you don't carry it by
      the pitcher without the grip
      Exclude the bit I grab to pour.
    ask: |
      Where do I hold the jug so I don't spill?
      Lift it without wetting your hand.
      It's full and I mustn't drop it. What do I grab?
  spout:
    besides: |
      everything other than the pouring lip
      the parts the water doesn't pour from
      all but the beak
      the jug minus where the drink comes out
      the non-pouring parts
    ask: |
      What do I aim at the glass so I don't miss?
      Which bit is shaped so it doesn't dribble?
      I can't tell where it pours from
  body:
    besides: |
      the parts that don't hold the juice
      everything apart from the belly
      all except the main vessel
      whatever isn't the container itself
      Leave out the bit that gets filled.
    ask: |
      What shouldn't be filled to the brim?
      I can't see how much is left. Where do I look?
      Which part mustn't crack or it will leak?
vase:
  neck:
    besides: |
      all but the narrow part
      the vase without its throat
      the part that isn't pinched in
      everything other than the slim top
      Mask off the narrow opening and show the rest.
    ask: |
      What holds the stems so they don't flop?
      My hand won't fit through which part?
      Where is it too narrow, so the bouquet doesn't go in?
  body:
    besides: |
      the part that doesn't hold the water
      everything except the belly
      the vase apart from its wide bulge
      the section that isn't the main vessel
      Omit the fat lower part.
    ask: |
      What do I fill so the flowers don't wilt?
      Which wide part mustn't leak?
      Where does the water sit, if it hasn't dried up?
pan:
  body:
    besides: |
      the part you don't cook in
      everything except the frying surface
      all of the pan other than the dish
      the pan without the round bit that heats up
      Leave out where the food sits.
    ask: |
      Which part must I not touch while it's on the hob?
      What do I oil so the egg doesn't stick?
      the non-stick surface
  handle:
    besides: |
      the part of the pan that isn't for holding
      everything but the long arm
      all apart from where you grip it to toss food
      the skillet minus its grip
      what I wouldn't carry the pan by
    ask: |
      I don't want to get burnt; where do I take the pan?
      Move it off the heat without scorching your hand.
      What shouldn't stick out over the edge of the stove?
pot:
  body:
    besides: |
      the parts that don't hold the soup
      all except the vessel
      everything other than what sits on the burner
      the pot without the part you fill
      Which bits aren't for cooking in?
    ask: |
      Which part shouldn't I touch on the stove?
      What do I keep water in so it doesn't boil dry?
      I don't know where the pasta goes
  handle:
    besides: |
      everything except the side grips
      the parts you don't carry the pot by
      all of it other than the ears
      the pot with no handholds
      Mask off the carrying grips, keep the rest.
    ask: |
      How do I carry the pot without burning myself?
      I don't want to drop the stew. Where do I grab?
      Drain it and don't get scalded: hold where?
  lid:
    besides: |
      the pot without its cover
      everything that doesn't lift off
      all but the top that closes it
      Leave out what keeps the steam in.
      the parts that aren't covering the food
    ask: |
      What goes on so the steam doesn't escape?
      I can't stir until this is off
      what stops it splashing so the hob doesn't get dirty
pot lid:
  knob:
    besides: |
      the part you don't lift it by
      everything except the little grip on top
      the lid other than its handle
      Which part isn't for fingers?
      all but the nub in the middle
    ask: |
      Where do I lift it so I don't get burnt?
      Take the lid off without touching the hot rim.
      I don't want steam on my fingers, what do I grab?
  lid:
    besides: |
      the part that doesn't cover the pot
      all apart from the wide disc
      everything that isn't the dome
      the bit the steam never condenses on
      Leave out the round cover.
    ask: |
      Which part shouldn't I touch when it's steaming?
      What spans the pot so heat can't get out?
      It doesn't fit my pan. Which part is too wide?
kettle:
  handle:
    besides: |
      the parts of the kettle not meant for carrying
      everything but the grip
      all that you don't hold when pouring
      the kettle minus the bit you lift it by
      Skip the handhold and show the rest.
    ask: |
      It's just boiled and I don't want a burn. Where do I hold?
      Pour without scalding yourself; grip where?
      what do I carry it by so I don't spill
  spout:
    besides: |
      everything except where the water pours out
      the parts that don't pour
      the kettle without its beak
      all other than the outlet
      Mask off the pourer.
    ask: |
      Which part should not point at me when it boils?
      What do I aim so I don't miss the cup?
      No water is coming out. Which bit is blocked?
  body:
    besides: |
      the parts that hold no water
      all except the tank
      everything other than the boiling chamber
      whatever isn't the main vessel
      the kettle apart from its belly
    ask: |
      Which big surface shouldn't I put my palm on after boiling?
      What must not be empty when I switch on?
      the part you mustn't overfill
teapot:
  handle:
    besides: |
      all of the teapot that isn't for holding
      everything apart from the loop
      the parts I don't pour it by
      the teapot without its grip
      Leave out where the fingers go.
    ask: |
      Where do I hold the teapot so I don't get burnt?
      Serve the tea without touching the hot china.
      I mustn't drop it, so what do I take?
  spout:
    besides: |
      everything but where the tea comes out
      the non-pouring parts
      all other than the curved tube
      Which parts doesn't the tea pour from?
      the teapot minus its beak
    ask: |
      The tea won't pour. What's clogged?
      What goes over the cup so nothing is spilt?
      Which bit shouldn't drip on the cloth after pouring?
  lid:
    besides: |
      the teapot without its cover
      everything that isn't lifted off
      all except the top you remove to add leaves
      the parts that don't close the opening
      Omit the removable top.
    ask: |
      What do I hold down so it doesn't fall off as I pour?
      I can't put the leaves in until I remove what?
      What goes back on so the tea doesn't cool?
funnel:
  spout:
    besides: |
      the part that doesn't go into the bottle
      all but the narrow tube
      the end opposite the outlet
      the funnel without its thin stem
      everything except where liquid leaves
    ask: |
      Nothing's coming out; which bit is blocked?
      It won't fit in the bottle. Which part is too thick?
      What goes in the neck so I don't spill?
  body:
    besides: |
      the part you don't pour into
      everything other than the cone
      the end that isn't wide
      the funnel apart from its mouth
      Leave out the big catching part.
    ask: |
      Where do I pour so I can't miss?
      What shouldn't overflow?
      Which part is wide so that nothing gets spilt?
watering can:
  handle:
    besides: |
      everything you don't carry it by
      the can except its grip
      all that isn't for my hand
      Show it without the carrying loop.
      the non-holding parts
    ask: |
      Carry it without getting wet.
      It's heavy and I don't want to drop it. Where do I hold?
      what do I lift so it doesn't slosh
  body:
    besides: |
      the parts that don't store water
      all but the tank
      everything other than the reservoir
      whatever isn't filled at the tap
      the watering can minus its belly
    ask: |
      There's no water left. What do I fill?
      Which part shouldn't be left full in a frost?
      What must I not overfill?
drill:
  handle:
    besides: |
      everything that isn't the pistol grip
      the parts of the drill you don't hold
      all except where my fist wraps round
      Mask off the handhold and show the rest.
      the drill apart from the gripping area
    ask: |
      Where do I hold the drill so it doesn't twist away?
      Pick it up without getting hurt.
      I don't want to touch anything that spins; what do I grab?
  trigger:
    besides: |
      everything except what you squeeze to start it
      all the parts that don't switch it on
      the drill without its finger switch
      Leave out the speed control under my finger.
      anything other than the bit I pull to run it
    ask: |
      What must I not press while changing bits?
      It isn't spinning. What do I squeeze?
      Don't pull this until you're lined up.
  tip:
    besides: |
      everything but the piece that bores the hole
      the parts that don't go into the wall
      the drill minus the twist bit
      all apart from the cutting point
      Which parts never enter the wood?
    ask: |
      Which part shouldn't I touch right after drilling?
      It won't go through the wall; what's blunt?
      the point you never aim at anyone
glue gun:
  nozzle:
    besides: |
      everything except where the glue comes out
      all of it other than the hot tip
      the parts that don't dispense glue
      the glue gun without its nose
      Mask off the pointed outlet.
    ask: |
      Which part must I never touch when it's on?
      No glue comes out. What's clogged?
      the bit that shouldn't rest on the table
  handle:
    besides: |
      the parts that aren't the grip
      all but where my palm goes
      everything you don't hold the gun by
      Leave out the handhold.
      the glue gun apart from its holding area
    ask: |
      Where do I hold it so I don't get burnt?
      Pick it up without getting glue on you.
      I don't want a blister; what do I grab?
hair dryer:
  handle:
    besides: |
      everything not meant for holding
      the dryer without its grip
      all other than the bit in my fist
      Which parts don't I hold it by?
      Exclude the handhold.
    ask: |
      Where do I hold the dryer so my hand doesn't get hot?
      Lift it without blocking the airflow.
      I don't want to drop it in the sink, what do I grip?
  nozzle:
    besides: |
      all but where the air comes out
      the dryer minus its concentrator
      everything other than the blowing end
      the parts that aren't the air outlet
      Skip the front attachment, mark the rest.
    ask: |
      Which end shouldn't be held too near my scalp?
      What focuses the air so it doesn't go everywhere?
      the outlet you must never cover
flashlight:
  head:
    besides: |
      the part that gives no light
      everything except the shining end
      Which parts of the torch don't light up?
      all apart from the lens end
      the flashlight without its lamp
    ask: |
      Which end shouldn't I look into?
      What must I not cover if I want to see?
      the end you don't point at people's eyes
  handle:
    besides: |
      everything other than the barrel you hold
      the parts that aren't the grip
      the torch minus the battery tube
      all but where my fist goes
      Leave out what it's carried by.
    ask: |
      Hold the torch without blocking the beam.
      Where do I grip so I don't smudge the lens?
      I don't want to drop it in the dark. What do I hold?
iron:
  base:
    besides: |
      everything except the hot plate
      the parts that don't touch the clothes
      all of the iron other than its underside
      the non-pressing parts
      Mask off the flat sole and show the rest.
    ask: |
      Which part of the iron must I never touch?
      What shouldn't be left lying on the shirt?
      The creases won't come out. Which surface is too cool?
  handle:
    besides: |
      the parts you don't hold
      all but the grip on top
      the iron apart from where my hand goes
      everything not used to push it along
      Omit the handhold.
    ask: |
      I don't want a burn, so where do I hold the iron?
      Move it without touching anything hot.
      what do I lift it by if it hasn't cooled yet
pen:
  tip:
    besides: |
      the parts that don't write
      all except the writing point
      everything that never touches the paper
      the pen without its nib
      the non-writing parts
    ask: |
      It won't write. Which bit has dried up?
      Which end shouldn't touch my shirt?
      I can't sign without this point on the paper
  lid:
    besides: |
      the pen without its cap
      everything other than the pull-off cover
      all that doesn't come off before writing
      Leave out what protects the nib.
      the parts that aren't the cover
    ask: |
      What goes on so the ink doesn't dry out?
      I can't write until I pull this off
      the removable bit you shouldn't lose
  body:
    besides: |
      everything but the barrel
      the parts I don't hold while writing
      all apart from the long tube
      the pen minus its shaft
      whatever isn't for gripping
    ask: |
      Where do I hold it so I don't get ink on me?
      Pick up the pen without touching the nib.
      I don't know where my fingers go when writing
stapler:
  lid:
    besides: |
      the part you don't press down
      everything except the upper arm
      the half that doesn't move
      all of the stapler other than its top
      Leave out the bit I push.
    ask: |
      The pages aren't joined yet. Where do I press?
      There are no staples left; what do I lift?
      Which part shouldn't I push while my finger's inside?
  body:
    besides: |
      the part that doesn't sit on the desk
      all but the bottom
      the stapler without its base plate
      everything other than the lower half
      the side opposite the one it rests on
    ask: |
      What sits on the desk so it doesn't slide?
      Which half doesn't move when I staple?
      It can't stand without this
magnifying glass:
  head:
    besides: |
      the part that doesn't magnify
      everything except the lens and rim
      the bit you can't look through
      the end away from the round glass
      all but the optical part
      the bit you can't see through
    ask: |
      What shouldn't I get fingerprints on?
      I can't read the small print. What do I look through?
      the part you mustn't leave in the sun
  handle:
    besides: |
      the part not for holding
      all of the magnifier apart from the grip
      Which end don't I grasp?
      everything other than the stick
      the other end from my hand
    ask: |
      Pick it up without smudging the lens.
      Where do I hold so I don't block the view?
      I don't want to scratch the glass; what do I take?
racket:
  head:
    besides: |
      the part that doesn't hit the ball
      the end with no strings
      all except the oval
      the non-hitting part of the racket
      everything other than the strung face
      the end opposite the hitting face
    ask: |
      What must meet the ball if I'm not to miss?
      can't return a serve without this end
      The strings aren't tight. Where do I look?
  handle:
    besides: |
      the part you don't hold
      the racket without its grip
      everything besides where my hand goes
      Which end isn't for gripping?
      the end opposite the butt
    ask: |
      Where do I hold so it doesn't fly out of my hand?
      I've never played. Where do I grip?
      Take the racket without touching the strings.
dumbbell:
  head:
    besides: |
      the part that isn't a weight
      all but the heavy ends
      the dumbbell without its plates
      everything other than the two lumps
      Which part doesn't touch the floor?
    ask: |
      What do I not want landing on my toes?
      It isn't heavy enough. Which parts should be bigger?
      the ends that mustn't come loose
  handle:
    besides: |
      the parts you don't grip
      everything except the middle bar
      all that isn't in my fist during a curl
      Leave out the knurled centre.
      the non-holding parts
    ask: |
      Where do I grab so it doesn't tilt?
      Lift it without trapping your fingers.
      I don't want to drop it; what do I hold?
key:
  blade:
    besides: |
      the part that doesn't go in the lock
      the end with no teeth
      all of the key except the cut length
      the end opposite the notches
      What never enters the keyhole?
    ask: |
      It won't go in the lock. Which part is bent?
      the bit you shouldn't let strangers copy
      The door doesn't open without this end inside
  handle:
    besides: |
      the part you don't hold
      the key apart from its bow
      everything other than the end I pinch
      the other end from the keyring hole
      Which bit isn't for the fingers?
    ask: |
      Where do I pinch so it doesn't slip as I turn?
      Take the key without touching the teeth.
      Where does the ring go so I don't lose it?
syringe:
  tip:
    besides: |
      everything but the needle
      the parts that don't pierce the skin
      all of the syringe other than the point
      the non-sharp parts
      Leave out the end that injects.
    ask: |
      Which part must I never touch?
      What has to stay sterile so there's no infection?
      the end you don't want to be pricked by
  plunger:
    besides: |
      everything except what the thumb pushes
      the parts that don't slide
      the syringe without its piston
      all apart from the push rod
      Omit the bit you pull back.
    ask: |
      What shouldn't I push until the needle is in?
      Nothing comes out unless I press this
      It hasn't filled. What do I pull?
  body:
    besides: |
      all but the marked tube
      the parts that don't store the dose
      everything other than the barrel
      the syringe minus the cylinder
      whatever has no volume scale on it
    ask: |
      Where do I hold it without pricking myself or squirting any?
      I can't read the dose; where are the markings?
      Which part should have no air bubbles in it?
bottle:
  lid:
    besides: |
      the bottle without its cap
      everything that doesn't unscrew
      all except what seals it
      the parts you don't take off to drink
      Leave out the screw top.
    ask: |
      What do I tighten so it doesn't leak?
      I can't drink until this is off
      The bottle won't open. What do I twist?
  body:
    besides: |
      everything other than the main container
      the parts that aren't the wide barrel
      all but the section with the label
      the bottle minus the bit that stores the drink
      Mask off the belly and show the rest.
    ask: |
      Where do I grab the bottle so it doesn't slip?
      Pick it up without touching the cap or the mouth.
      I can't tell how much is left; where do I look?
jar:
  lid:
    besides: |
      the part that doesn't screw off
      the jar without its top
      everything except the closure
      all of it other than what seals it
      Which part isn't the cover?
    ask: |
      I can't get the jar open. What do I turn?
      What goes back on so the jam doesn't spoil?
      the piece that mustn't be left loose
  body:
    besides: |
      the part that doesn't hold the jam
      all but the glass container
      the bit that stores nothing
      everything apart from the vessel
      Leave out where the contents are.
    ask: |
      Lift the jar, but not by the lid in case it's loose.
      What do I hold still so it doesn't spin as I unscrew?
      I don't know where the pickles go
spray bottle:
  trigger:
    besides: |
      everything you don't squeeze to spray
      all except the finger lever
      the sprayer without the bit you pull
      the parts other than the pumping lever
      Skip what my fingers pull, keep the rest.
    ask: |
      What shouldn't I squeeze while it points at me?
      No spray comes out unless I pull this
      I don't know what to press
  nozzle:
    besides: |
      everything but where the mist comes out
      all apart from the spray outlet
      the parts that aren't the little tip
      the bottle minus its jet
      Mask off the spray hole.
    ask: |
      Which bit should never face my eyes?
      It won't mist. Which tip is clogged?
      What do I aim so I don't miss the window?
  body:
    besides: |
      the parts that don't store the cleaner
      everything other than the reservoir
      all but the tank
      the sprayer without its container
      whatever isn't filled with liquid
    ask: |
      There's no cleaner left. What do I refill?
      the part I shouldn't overfill
      I can't see the level; where do I look?
spray can:
  body:
    besides: |
      everything except the canister
      the parts that hold no paint
      all other than the metal cylinder
      the aerosol minus its tank
      Leave out the bit with the label.
    ask: |
      What must never be punctured?
      Hold it without setting it off.
      Where do I grip so I don't get sprayed?
  nozzle:
    besides: |
      all but the button you press
      the parts that don't spray
      everything apart from the actuator
      the can without its spray tip
      Exclude where the mist exits.
    ask: |
      What shouldn't I press indoors?
      Nothing sprays. What's blocked?
      the bit that must not point at your face
soap dispenser:
  nozzle:
    besides: |
      everything you don't press
      all except the pump
      the parts the soap doesn't come out of
      the dispenser without its plunger head
      Leave out the push-down top.
    ask: |
      No soap yet. What do I push?
      Which bit is clogged if nothing comes out?
      I don't know where to press
  body:
    besides: |
      the parts that don't store soap
      all but the bottle
      everything other than the reservoir
      the dispenser minus its container
      whatever isn't the tank
    ask: |
      Move it without pumping any out.
      There's no soap left; what gets refilled?
      Where do I hold it so it doesn't squirt?
oil can:
  spout:
    besides: |
      everything except where the oil comes out
      the can without its long tube
      all the parts that don't reach into the hinge
      Leave out the thin outlet.
      all other than the dripping end
    ask: |
      What do I aim so oil doesn't go everywhere?
      No oil comes out; what's blocked?
      Which end shouldn't drip on the carpet?
  handle:
    besides: |
      the parts not for holding
      all but the carrying loop
      everything I don't lift it by
      the oil can apart from its grip
      Omit the handhold.
    ask: |
      I don't want oily fingers. Where do I hold it?
      Pick it up without spilling any.
      what to grab so it doesn't slip
carton:
  lid:
    besides: |
      the carton without its cap
      everything that doesn't twist off
      all except the closure
      the part you don't unscrew
      Leave out the little screw top.
    ask: |
      What do I close so the milk doesn't go off?
      I can't pour until I undo this
      What must be tight so it won't leak when shaken?
  body:
    besides: |
      the part that holds no milk
      everything but the box
      all other than the cardboard container
      the bit that isn't the pack itself
      Mask off where the juice is kept.
    ask: |
      Pick up the carton, not by the cap.
      What shouldn't I squeeze when it's open?
      I can't find the label. Which part is it printed on?
box:
  lid:
    besides: |
      the box without its top
      the part that doesn't lift off
      all but the cover
      everything other than what closes it
      Which part isn't removed to open it?
    ask: |
      I can't see inside. What do I lift?
      What goes on so dust doesn't get in?
      It isn't closed; what do I put down?
  body:
    besides: |
      the part that doesn't hold anything
      everything apart from the container
      all except the bottom and walls
      the piece things don't go into
      Skip the storage part.
    ask: |
      Lift the box without pulling the top off.
      Where do I put things so they don't get lost?
      What shouldn't be overfilled?
tub:
  lid:
    besides: |
      the tub with no cover
      everything except the snap-on top
      the part you don't peel off
      all other than the seal
      Leave out what closes it.
    ask: |
      What goes on so the food doesn't dry out?
      I can't get a spoon in until this is off
      It isn't sealed. What do I press down?
  body:
    besides: |
      the part the food isn't stored in
      all but the container
      everything apart from the pot itself
      Which piece holds nothing?
      the tub minus the bit you fill
    ask: |
      Where do I hold it so the top doesn't come off?
      I don't know where the leftovers go
      What must I not fill to the brim?
tube:
  lid:
    besides: |
      the tube without its cap
      the part that doesn't unscrew
      everything other than the closure
      all except the bit you take off
      the non-removable part
    ask: |
      What do I put back so the paste doesn't dry?
      Nothing comes out until I remove this
      the small piece I mustn't lose down the drain
  body:
    besides: |
      the part you don't squeeze
      all but the soft sleeve
      the bit with no paste stored in it
      everything apart from the squashy part
      the end opposite the crimp
    ask: |
      Not enough came out. Where do I squeeze?
      What shouldn't I press while it's open?
      Pick up the tube, though not by the cap.
bucket:
  handle:
    besides: |
      everything except the carrying hoop
      the parts you don't carry it by
      the bucket without its bail
      all that isn't the swinging grip
      Leave out the wire arch.
    ask: |
      Carry the bucket without getting wet.
      It's full and I don't want to spill. What do I grab?
      What do I hang it by so it isn't on the floor?
  body:
    besides: |
      the parts that don't hold water
      all but the pail itself
      everything other than the container
      whatever isn't filled
      the bucket minus its tub
    ask: |
      What must have no holes in it?
      I don't know where the water goes
      the part you shouldn't overfill
basket:
  handle:
    besides: |
      the part that isn't for carrying it by
      the basket without its arch
      everything other than the grip
      what I don't hook over my arm
      all except the handhold
    ask: |
      Carry the basket without squashing the fruit.
      Where do I hold it so nothing tips out?
      I don't have a free hand; what goes over my arm?
  body:
    besides: |
      the part that holds no shopping
      all apart from the woven container
      the bit things don't go in
      everything but the hollow
      Exclude where the fruit sits.
    ask: |
      Where do the eggs go so they don't roll away?
      What shouldn't be overloaded?
      I can't find my apples. Where do I look?
bag:
  handle:
    besides: |
      the bag without its straps
      everything you don't carry it by
      all except the loops
      the part that isn't for holding on to
      Leave out the carrying grips.
    ask: |
      Lift the bag without crushing what's inside.
      I don't want it dragging; what do I hold?
      What goes on the hook so it isn't on the floor?
  body:
    besides: |
      the part that doesn't contain anything
      all but the pouch
      everything other than the sack
      the bits the groceries don't go in
      the bag minus its compartment
    ask: |
      I can't find my keys. Where do I look?
      What shouldn't be stuffed too full?
      Where do I put things so I don't have to hold them?
apple:
  stem:
    besides: |
      the apple without its stalk
      everything except the little twig
      all but what joined it to the tree
      the part that isn't woody
      Leave out the bit sticking up on top.
    ask: |
      What do I twist off because it isn't edible?
      It couldn't hang on the tree without this
  body:
    besides: |
      the part you don't eat
      everything other than the flesh
      the non-edible bit
      all apart from the round fruit
      Which part would I never bite?
      the bit you don't eat
    ask: |
      What mustn't get bruised?
      I haven't eaten all day. Where do I bite?
      Pick up the apple, not by the stalk.
banana:
  stem:
    besides: |
      the banana minus its stalk
      all but the tough end you snap
      everything other than what joined the bunch
      the part that isn't the stalk
      Skip the woody tab.
    ask: |
      I can't get it open. What do I snap?
      What do I hang it by so it doesn't bruise?
      the tough stub nobody eats
  body:
    besides: |
      the part with no fruit in it
      everything except the long curved bit
      all apart from the fleshy length
      Which bit has nothing to eat inside?
      Leave out the soft part.
    ask: |
      What shouldn't I squeeze?
      Where do I look to see that it isn't overripe?
      Hold the banana without pulling the stalk.
pear:
  stem:
    besides: |
      the pear without its stalk
      everything but the twig
      all other than what it hung from
      the non-woody part
      Omit the thin bit on top.
    ask: |
      What do I pull off since I can't chew it?
      the little piece that shouldn't go in the salad
  body:
    besides: |
      the part nobody eats
      all except the juicy fruit
      everything that isn't flesh
      the inedible bit of the pear
      What would I not slice up?
      Which bit isn't eaten?
    ask: |
      Where do I press to check it isn't hard?
      What must not be bruised?
      Lift the pear without tugging the stalk.
headphones:
  ear cup:
    besides: |
      the parts that make no sound
      everything except the speakers
      all that doesn't cover my ears
      the headphones without the padded cans
      Leave out the bits you listen through.
    ask: |
      I can't hear anything on one side. Which part is dead?
      What covers my ears so noise doesn't get in?
      Where does the sound come from, if it isn't muted?
  headband:
    besides: |
      everything but the arch
      the parts that don't go over the top of my head
      all apart from the connecting band
      the headphones minus the bridge
      Mask off the curved strap.
    ask: |
      What goes over my head so they don't fall?
      Pick them up without touching the pads.
      Which arch shouldn't be bent too far?
