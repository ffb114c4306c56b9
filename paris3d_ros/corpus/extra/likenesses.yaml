# Model-written.
mug:
  handle:
    refer: |
      the bit like half a doughnut
      the D on the side
      the piece shaped like a jug ear
      the small arch joined on at two points
      the bracket hanging off the wall of the mug
      the only thing that breaks the mug's symmetry
      the ring stuck to the cylinder
      the curved bridge with a gap behind it
      the appendage on the mug
    ask: |
      What do I thread onto the hook under the shelf?
      What points at four o'clock when a waiter serves coffee?
      What stays cool enough for a finger?
  body:
    refer: |
      the thing the loop is stuck to
      the open-topped barrel
      the big round piece next to the handle
      the stubby pipe with a floor
      the glazed well
      the part with the slogan printed on it
      the deep bit with a circular rim
    ask: |
      Where does the teabag steep?
      What would I stand my pencils in?
cup:
  body:
    refer: |
      the flared sleeve under the lid
      the upside-down lampshade shape
      the waxed paper wall
      what the lid is pressed onto
    ask: |
      What sits in the car's drink holder?
  lid:
    refer: |
      the raised disc with a sipping slot
      the thing clipped over the rim
      the crinkly white roof of the cup
bowl:
  body:
    refer: |
      the half-globe
      the upturned dome
      the wide curved hollow
      the glossy crater
    ask: |
      What does the dough rise in?
can:
  body:
    refer: |
      the thin tinplate drum
      the part a magnet clings to on the tin
      the ridged sleeve of metal
pan:
  body:
    refer: |
      the thing the handle is bolted to
      the big disc with a low wall
      the round tray at the end of the stick
      the head of the banjo shape
      the seasoned black iron
      the slick coated circle
      the sooty round part
      the part that conducts the heat
    ask: |
      What do I deglaze?
      What does the steak sear against?
  handle:
    refer: |
      the neck of the banjo shape
      the long tail riveted to the rim
      the bakelite bar
      the arm reaching out from the dish
      the stick with a hole at its end
      the heat-insulating piece
      the bit overhanging the hob
    ask: |
      What do I swirl the batter around with?
      What goes over the hook on the pot rack?
      What lets me stand back from the hob?
pot:
  body:
    refer: |
      the tall steel tub
      what the two lugs are riveted to
      the big cylinder beneath the cover
      the enamelled well
    ask: |
      Where does the stock reduce?
  handle:
    refer: |
      the pair of little wings
      the stubby loops facing each other
      the two staples on the outside
      the matching bits left and right
    ask: |
      What do the oven gloves close on when I drain the pasta?
  lid:
    refer: |
      the cymbal on top
      the shield resting on the rim
      the disc under the knob
    ask: |
      What do I set ajar so it simmers?
  knob:
    refer: |
      the button crowning the cover
      the doorknob shape in the middle of the top
pot lid:
  lid:
    refer: |
      the shallow umbrella
      the steel-rimmed window
      what the knob is screwed to
      the wide skirt around the knob
      the part that fogs up
  knob:
    refer: |
      the chess-pawn shape in the centre
      the bump at the summit
      the bakelite button on the glass
kettle:
  spout:
    refer: |
      the horn on the front
      the short snout opposite the grip
      the pipe branching off the belly
  handle:
    refer: |
      the big hoop over the top
      the insulated bow
      the bar running down the back
  body:
    refer: |
      the beehive-shaped bulk
      what the spout grows from
      the brushed steel belly
  lid:
    refer: |
      the hatch on top
  base:
    refer: |
      the flat puck it sits on
teapot:
  spout:
    refer: |
      the raised trunk at the front
      the curved china tube
  body:
    refer: |
      the pumpkin-shaped middle
      the globe between the spout and the handle
  handle:
    refer: |
      the ear across from the spout
pitcher:
  spout:
    refer: |
      the pinched V in the rim
  body:
    refer: |
      the tall belly that the handle joins
wine glass:
  stem:
    refer: |
      the icicle between the bowl and the foot
      the thin rod holding up the cup
  bowl:
    refer: |
      the tulip on top
      the bubble above the stalk
  base:
    refer: |
      the coaster-like circle under the stem
bottle:
  lid:
    refer: |
      the part with fine vertical grooves
      the fez on top
      the little cog-edged piece
      the opaque bit above the clear part
      the thing perched on the neck
      the plug at the narrow end
      the bit shaped like a draughts piece
    ask: |
      What do I measure the mouthwash in?
      What hisses when I first turn it?
      What has the tamper ring?
  body:
    refer: |
      the great bulk under the cap
      the skittle-shaped bulk
      the ribbed PET section
      the part that light shines through
      what the cap sits above
      the section that crumples
    ask: |
      What slides into the bike's cage?
      What do I squash before recycling?
      Where does the condensation form?
  neck:
    refer: |
      the funnel between the shoulders and the cap
      the giraffe-like stretch
jar:
  lid:
    refer: |
      the ice-hockey puck on top
      the thing above the glass
      the giant coin
      the gingham-printed circle
      the bit a magnet would lift
      the beret on the jar
      the lacquered metal band
    ask: |
      What do I punch air holes in?
      What has the safety button that clicks?
  body:
    refer: |
      the glass under the metal
      what the top screws onto
      the part that would shatter
      the little aquarium
      the thick-walled clear drum
    ask: |
      What do I scrape the last peanut butter from?
      What could I reuse as a candle holder?
knife:
  blade:
    refer: |
      the part a magnet would stick to
      the shark-fin shape
      the long sliver of stainless
      the bit I can see my reflection in
      the wedge ahead of the bolster
      the piece growing out of the grip
      the scalloped strip
      the half that could rust
      the ground and polished length
      the front two thirds of the knife
    ask: |
      for spreading butter
      for mincing herbs
      What do I scrape the chopped garlic up with?
      What slides into the slot of the block?
      What opens the parcel tape?
  handle:
    refer: |
      the timber end of the knife
      the part with three studs
      the thick end behind the steel
      what the blade is set into
      the matte moulded half
      the sausage-shaped end
      the two slabs around the tang
      the back third of the knife
    ask: |
      What do I pull on to draw it from the block?
      What keeps my knuckles behind the edge?
fork:
  tines:
    refer: |
      the trident
      the four little fingers
      the end with gaps in it
      the tiny pitchfork
      the row of needles past the neck
      the toothed end of the fork
      what the stem fans out into
    ask: |
      for pricking sausages
      What do I fluff rice with?
      What scrambles the eggs?
  handle:
    refer: |
      the tail of the fork
      the plain strip leading up to the prongs
      the engraved length
      the flattened stalk
      the long bit behind the teeth
    ask: |
      What lies in my palm while I eat?
      What lets me keep my fingers off the plate?
spoon:
  bowl:
    refer: |
      the bit where I see my face upside down
      the tadpole's head
      the little boat at the end
      the shallow dimple
      the half eggshell
      the leaf-shaped dip
      what the stem widens into
    ask: |
      to measure out sugar
      for skimming foam
      What taps the boiled egg open?
      What squeezes the teabag?
  handle:
    refer: |
      the tail of the spoon
      the tadpole's tail
      the flat ribbon of metal
      the narrow length behind the scoop
      the stalk with the hallmark
      what the scoop is mounted on
    ask: |
      What lets me reach the bottom of a tall glass?
      What leans on the rim while the other end is in the tea?
spatula:
  blade:
    refer: |
      the fly-swatter end
      the thin plate with slots
      the shovel-like front
      the bendy rectangle
      the oar blade on the stick
      the bevelled flat past the bend
    ask: |
      for lifting cookies off the tray
      What presses the burger flat?
      What folds the egg whites in?
  handle:
    refer: |
      the pole behind the flat
      the long rod that the paddle is fixed to
      the soft-touch length
      the tail of the turner
    ask: |
      What does the turner hang from the rail by?
      What do I flick my wrist with to flip?
ladle:
  bowl:
    refer: |
      the half ball at the bottom
      the little cauldron on the stick
  handle:
    refer: |
      the long upright with a hook
      the mast rising from the scoop
whisk:
  head:
    refer: |
      the birdcage end
      the light-bulb outline in wire
  handle:
    refer: |
      the tube the wires come out of
      the solid baton
scissors:
  blade:
    refer: |
      the heron's bill
      the two crossed swords
      the bits of the scissors that could rust
      the long steel V
      the slim pair past the screw
    ask: |
      for cutting wrapping paper
      What snips the chives?
      What do I drag a ribbon over to curl it?
  handle:
    refer: |
      the pair of goggles
      the two doughnuts
      the pretzel end
      the moulded ovals behind the screw
      the end with two big holes
    ask: |
      What opens and closes them?
      What do the scissors hang on the nail by?
  pivot:
    refer: |
      the stud between the loops and the blades
      the crossing point of the X
      the little round head where the halves overlap
    ask: |
      What sets the tension between the halves?
tongs:
  jaws:
    refer: |
      the two cupped hands at the end
      the wavy-edged flaps
      the silicone mittens
    ask: |
      for turning chicken on the grill
  handle:
    refer: |
      the long legs between the hinge and the tips
      the two flat shanks
    ask: |
      What do I click together by squeezing?
hammer:
  head:
    refer: |
      the top stroke of the T
      the anvil-like lump
      the part a magnet would grab
      the forged block wedged on the end
      the bit with two rabbit ears
      the cold, dense end
      the chunk at right angles to the stick
    ask: |
      for cracking walnuts
      What levers old nails out?
      What taps the chisel?
  handle:
    refer: |
      the timber
      the part that would burn in a fire
      the bit where you can see the grain
      the fibreglass length
      the pole that the steel is wedged onto
      the dimpled rubber sleeve
      the part that would float
    ask: |
      What drops through the loop on a tool belt?
      What damps the vibration?
      What do I choke up on for light taps?
axe:
  head:
    refer: |
      the flag on the pole
      the flared iron wedge
  handle:
    refer: |
      the curved length of ash
      the pole under the wedge
screwdriver:
  handle:
    refer: |
      the fluted bit
      what the rod is set into
      the carrot-thick end
      the translucent amber barrel
      the part with lengthwise ridges
      the insulating lump
      the bit like a corn cob
    ask: |
      What do I lean on to stop it camming out?
      Where does the user put the torque in?
  shaft:
    refer: |
      the conductive part
      the knitting needle
      the thin steel coming out of the grip
      the antenna-like length
      the plated rod between the grip and the point
    ask: |
      What gives it the reach for a recessed screw?
      What carries the twist down to the point?
  tip:
    refer: |
      the blackened last few millimetres
      the little star at the far end
      the chisel-like flat at the end of the rod
      the magnetised point
    ask: |
      What slips under the lid of a paint tin?
      What has to match the screw's pattern?
wrench:
  head:
    refer: |
      the Pac-Man mouth
      the crescent at the end
      the horseshoe on the bar
      the lump with a bite out of it
      the twelve-pointed eye
      what the shank swells into
    ask: |
      for loosening a wheel nut
      What has to be the thirteen-millimetre size?
  handle:
    refer: |
      the plain stretch leading to the jaws
      the shaft of the dog-bone shape
      the long drop-forged flat
      the bit with the brand embossed on it
    ask: |
      What would I tap with a mallet to free a seized nut?
pliers:
  handle:
    refer: |
      the wishbone
      the vinyl-dipped bits
      the pair of bandy legs
      the two long curves behind the joint
      the squashy coloured sleeves
    ask: |
      Where does my grip strength go in?
  jaws:
    refer: |
      the alligator mouth
      the short bit past the hinge
      the cross-hatched faces
      the duck's bill
      the bare tapering steel at the front
    ask: |
      for twisting wire ends together
      What straightens a bent pin?
  pivot:
    refer: |
      the knuckle between the grips and the nose
      the coin-like circle in the middle
spring clamp:
  jaws:
    refer: |
      the biting end past the spring
      the two swivelling pads
      the clip's closed beak
    ask: |
      for keeping a backdrop on its pole
  handle:
    refer: |
      the swallowtail end
      the two flared wings behind the spring
    ask: |
      What do I pinch to make it gape?
  pivot:
    refer: |
      the coil between the wings and the beak
clamp:
  body:
    refer: |
      the big letter C
      the iron arch that the screw passes through
  shaft:
    refer: |
      the long bolt
      the rod with a helix cut in it
  handle:
    refer: |
      the little crosspin at the end of the screw
      the sliding dumbbell
  jaws:
    refer: |
      the two flat faces looking at each other
drill:
  body:
    refer: |
      the vented barrel above the grip
      the torpedo on top
  handle:
    refer: |
      the pillar between the motor and the battery
      the overmoulded waist
  chuck:
    refer: |
      the ribbed collar ahead of the motor
      the snout with three little teeth
    ask: |
      What do I twist to swap bits?
  battery:
    refer: |
      the boot under the grip
    ask: |
      What runs flat halfway through the job?
  trigger:
    refer: |
      the small tongue under the barrel
      the curved tab in front of the grip
    ask: |
      What do I feather to start a hole slowly?
  tip:
    refer: |
      the corkscrew rod sticking out of the chuck
saw:
  blade:
    refer: |
      the strip with a zigzag edge
      the wobbly sheet of steel
  handle:
    refer: |
      the closed D behind the steel
trowel:
  blade:
    refer: |
      the pointed leaf of steel
  handle:
    refer: |
      the turned wooden peg behind the scoop
brush:
  bristles:
    refer: |
      the moustache
      the hedgehog side
      the hairy end past the metal band
      the stiff nylon thicket
      the part that bends and springs back
    ask: |
      for dusting crumbs away
      What leaves the streaks in the paint?
  handle:
    refer: |
      the beaver tail
      the smooth paddle behind the ferrule
      the bare wood of the brush
    ask: |
      What rests across the tin while I take a break?
  head:
    refer: |
      the tin cuff between the hairs and the stick
      the block that the tufts are planted in
toothbrush:
  bristles:
    refer: |
      the crew cut
      the little patch of turf at one end
  handle:
    refer: |
      the long wavy stick with rubber ribs
  head:
    refer: |
      the small paddle under the tufts
pen:
  body:
    refer: |
      the straw-like length
      the clear tube between the point and the top
  tip:
    refer: |
      the brass point with a tiny ball
      the bullet nose
    ask: |
      for ticking boxes
  lid:
    refer: |
      the sleeve with a clip
      the hood over the nib
    ask: |
      What hooks it onto a shirt pocket?
  button:
    refer: |
      the peg poking out of the back end
    ask: |
      What do nervous people keep clicking?
spray bottle:
  trigger:
    refer: |
      the tusk under the snout
      the curved lever in front of the neck
  nozzle:
    refer: |
      the dice-sized cap on the nose
    ask: |
      What do I twist to go from a jet to a mist?
  head:
    refer: |
      the horse's head on the bottle
  body:
    refer: |
      the jug that the sprayer screws onto
    ask: |
      Where does the dip tube hang?
