# Model-written.
bottle:
  body:
    refer: |
      the big lower section
      the wide {colour} part with the label
      the tall cylinder underneath
      the bulky bit below the shoulders
      the soft squashy middle
      the broad flattened oval part
      the large see-through portion
      the fat {colour} bottom half
      the largest piece
      the curvy hollow bulk
      the big block underneath
  lid:
    refer: |
      the small round piece on top
      the little {colour} thing at the top
      the ridged ring at the very top
      the short stubby cylinder up top
      the pointy cone on top
      the tiny ribbed disc
      the topmost bit
      the small {colour} plastic end
      the knob-like thing above the shoulders
      the smallest separate piece
      the narrow tapering piece sitting on top
  neck:
    refer: |
      the long narrow upper section
      the slim tube above the shoulders
      the skinny {colour} stretch near the top
      the thin bit just under the cap
      the part where it gets narrow
      the slender column rising from the wide part
  handle:
    refer: |
      the loop on the side
      the {colour} arch by the shoulder
      the curved bar next to the hole
      the thin bridge with a gap behind it
      the ear-shaped bit sticking out
      the hollow strut down one side
jar:
  body:
    refer: |
      the wide glass part
      the squat cylinder underneath
      the big clear section
      the {colour} part with the label round it
      the fat lower portion
      the rounded bulk below the rim
      the tall smooth sides
      the larger {colour} piece
      the deep see-through bit
      the stout drum at the bottom
  lid:
    refer: |
      the flat disc on top
      the wide {colour} circle at the top
      the shallow metal piece
      the thin round thing with a ridged edge
      the short band across the top
      the uppermost slice
      the {colour} puck sitting on the glass
      the shiny tin bit
      the smaller of the two pieces
      the knurled round top
can:
  body:
    refer: |
      the metal cylinder
      the whole {colour} drum
      the ribbed round wall
      the shiny tube shape
      the part with the label wrapped round
      the squat round thing
      the tall straight sides
      the printed {colour} outside
      the smooth aluminium barrel
      the short wide tin shape
spray bottle:
  body:
    refer: |
      the big lower part
      the wide {colour} section with the label
      the tall translucent bit
      the bulky flask underneath
      the flattened bottom half
      the largest hollow piece
      the part that swells out below the collar
      the smooth {colour} bulk
      the broad block at the bottom
      the pear-shaped portion
  head:
    refer: |
      the chunky piece on top
      the angular {colour} block up top
      the gun-shaped upper bit
      the horizontal housing above the neck
      the thing like a duck's skull
      the wedge across the top
      the moulded plastic lump above the collar
      the long {colour} top section
      the bulky bit behind the tip
      the sideways piece crowning it
  trigger:
    refer: |
      the curved tab hanging down
      the thin {colour} finger under the front
      the little hook below the nose
      the slanted strip in front of the neck
      the comma-shaped piece
      the slim dangling blade of plastic
      the protruding bit beneath the top
      the small {colour} fang pointing down
      the narrow arm angled downward
      the bent sliver under the snout
  nozzle:
    refer: |
      the narrow bit at the very front
      the tiny {colour} cube on the nose
      the little square with a pinhole
      the stubby frontmost piece
      the small cap on the snout
      the very end of the top piece
spray can:
  body:
    refer: |
      the tall metal cylinder
      the long {colour} tube with print on it
      the big straight section
      the shiny lower part
      the round steel wall
      the largest piece
      the drum under the dome
      the smooth {colour} column
      the labelled bulk
      the long cold bit underneath
  lid:
    refer: |
      the plastic cup on top
      the short {colour} cylinder at the top
      the upside-down beaker shape
      the wide smooth top piece
      the rounded hood
      the upper quarter in plastic
      the glossy {colour} dome
      the big hollow thing over the top
      the blunt upper end
      the shorter of the two cylinders
  nozzle:
    refer: |
      the tiny nub on top
      the little {colour} peg in the middle of the dome
      the small stub with a pinhole
      the thimble-sized piece
      the pip at the very top
      the smallest protruding bit
soap dispenser:
  body:
    refer: |
      the big rounded lower part
      the clear {colour} flask
      the wide section underneath
      the squat ceramic bit
      the bulky block at the bottom
      the tall smooth cylinder
      the part with the label
      the fat {colour} belly
      the largest piece
      the see-through bulk
  lid:
    refer: |
      the ridged ring round the neck
      the short {colour} band below the stalk
      the little metal cuff
      the ribbed disc on the shoulders
      the stubby cylinder between the top and the bottle
      the round bit the stalk rises from
  nozzle:
    refer: |
      the beak on top
      the bent {colour} piece at the very top
      the L-shaped thing
      the flat top with a little snout
      the thin bit jutting sideways
      the bird's-head shape
      the small chrome crook
      the topmost {colour} piece on a stalk
      the narrow overhanging arm
      the protruding bit above the ring
oil can:
  body:
    refer: |
      the squat metal drum
      the wide {colour} lower part
      the big cylinder underneath
      the domed bulk
      the fat round section
      the largest piece
      the dented tin belly
      the broad {colour} cone at the bottom
      the stout bit in the middle
      the heavy hollow portion
  lid:
    refer: |
      the small disc on top of the drum
      the knurled {colour} ring
      the round piece the tube comes from
      the shallow brass top
      the little ridged circle
      the flat bit over the tank
  handle:
    refer: |
      the loop at the back
      the curved {colour} strap on the side
      the bent strip of metal
      the ear opposite the tube
      the big hook shape
      the C-shaped piece
  spout:
    refer: |
      the long thin pipe
      the skinny {colour} bit sticking up
      the tapering rod
      the bendy stalk
      the needle-like piece at the front
      the slender slanted straw
      the narrow pointed extension
      the long {colour} beak
      the thinnest, longest bit
      the curved brass snout
  trigger:
    refer: |
      the small tab above the loop
      the little {colour} paddle at the back
      the short angled strip
      the thumb-sized flap
      the thin arm by the grip
      the stubby protruding tongue
carton:
  body:
    refer: |
      the tall rectangular part
      the big {colour} cardboard block
      the printed sides
      the brick shape
      the square column with a roof
      the large papery section
      the flat-walled bulk
      the waxy {colour} portion
      the angular lower bit
      the biggest piece
  lid:
    refer: |
      the small round piece on the slope
      the little {colour} circle on top
      the ridged plastic disc
      the stubby cylinder near the corner
      the only round bit
      the coin-sized bump
      the knob-like {colour} thing
      the tiny protruding stub
      the plastic bit on the cardboard
      the ribbed button up top
box:
  body:
    refer: |
      the big lower part
      the deep {colour} rectangular section
      the four upright faces
      the large block underneath
      the cube-shaped bulk
      the taller piece
      the hollow bottom half
      the printed {colour} cardboard brick
      the square bit below the seam
      the largest portion
  lid:
    refer: |
      the flat piece on top
      the thin {colour} rectangle up top
      the shallow upper section
      the slab above the seam
      the overhanging panel
      the wide flat roof
      the uppermost layer
      the {colour} square with a short rim
      the thinner of the two halves
      the broad sheet across the top
tub:
  body:
    refer: |
      the deep lower part
      the tapering {colour} pot
      the wide plastic bulk
      the sloping sides
      the big section below the rim
      the squat piece with the label
      the cloudy hollow bit
      the larger {colour} half
      the rounded block underneath
      the stubby cylinder at the bottom
  lid:
    refer: |
      the thin flat top piece
      the wide {colour} disc
      the shallow layer with a lip
      the bendy sheet on top
      the overhanging rim and top
      the flat rounded rectangle
      the uppermost slice
      the {colour} panel with a corner tab
      the slimmer piece
      the broad oval across the top
tube:
  body:
    refer: |
      the long soft part
      the flattened {colour} section
      the tapering squishy length
      the part with the crimped end
      the big printed bit
      the wedge-shaped bulk
      the crinkled portion
      the wide {colour} piece that goes flat
      the longer piece
      the smooth pillowy stretch
  lid:
    refer: |
      the small hard end
      the little {colour} cylinder
      the ridged stub
      the round piece at one end
      the fluted cone
      the short bit opposite the crimp
      the thimble-like thing
      the stubby {colour} plastic piece
      the ribbed nub
      the rigid round end
bucket:
  body:
    refer: |
      the big tapering cylinder
      the deep {colour} part
      the wide round wall
      the large hollow section
      the sloping sides
      the upturned cone shape
      the bulky bit under the arch
      the smooth {colour} drum
      the biggest piece
      the broad galvanised portion
  handle:
    refer: |
      the thin wire arch
      the {colour} hoop over the top
      the half circle
      the skinny curved rod
      the bow from side to side
      the slim strap hanging at the rim
      the big loop
      the narrow {colour} arc
      the bent metal bit
      the rainbow-shaped piece
  lid:
    refer: |
      the big flat disc on top
      the wide {colour} circle
      the shallow round panel
      the thin layer over the rim
      the flat piece beneath the arch
      the uppermost plate
basket:
  body:
    refer: |
      the woven lower part
      the wide {colour} hollow
      the big wicker section
      the latticed sides
      the deep oval bit
      the part full of holes
      the bulky piece under the hoop
      the large {colour} mesh tray
      the criss-cross walls
      the broad rounded bottom
  handle:
    refer: |
      the tall hoop
      the {colour} curve over the top
      the twisted cane bow
      the two little loops at the ends
      the thin half circle
      the narrow band across the middle
      the highest bit
      the pair of {colour} ears
      the slender arc
      the braided piece rising from the rim
bag:
  body:
    refer: |
      the big soft part
      the wide {colour} rectangle
      the bulging lower section
      the flat cloth panel
      the large boxy bit
      the baggy bulk
      the piece below the loops
      the broad {colour} leather portion
      the crumpled sack shape
      the biggest area
  handle:
    refer: |
      the two loops on top
      the thin {colour} bands
      the pair of arches
      the long narrow strip
      the skinny cords sticking up
      the floppy hoops
      the U-shaped bits
      the {colour} ribbons at the top
      the twisted rope pieces
      the slim curves above the opening
apple:
  body:
    refer: |
      the big round part
      the shiny {colour} globe
      the smooth plump bit
      the waxy sphere
      the fat portion below the twig
      the speckled bulk
      the large dimpled ball
      the glossy {colour} outside
      the rounded mass
      the wide curved section
  stem:
    refer: |
      the tiny stick on top
      the thin {colour} bit in the dimple
      the little woody spike
      the short dry stub
      the skinny thing poking up
      the small bent sprig
banana:
  body:
    refer: |
      the long curved part
      the thick {colour} crescent
      the fat middle
      the smooth bent length
      the spotted bulk
      the big soft section
      the ridged arc
      the plump {colour} portion
      the sausage shape
      the widest stretch
  stem:
    refer: |
      the narrow stub at one end
      the short {colour} woody bit
      the thin tough end
      the little squared-off stick
      the skinny protruding piece
      the stubby tail
pear:
  body:
    refer: |
      the big teardrop
      the plump {colour} part
      the bell-shaped bulk
      the fat rounded bottom
      the speckled bulge
      the smooth tapering mass
      the wide soft section
      the large {colour} bulb
      the curvy portion
      the mass beneath the little stick
  stem:
    refer: |
      the thin stick at the top
      the little {colour} sprig
      the curved woody bit
      the skinny piece on the narrow end
      the tiny protruding spike
      the short dry tail
ball:
  body:
    refer: |
      the round thing
      the whole {colour} globe
      the smooth orb
      the fuzzy outside
      the dimpled skin
      the stitched round shape
      the big {colour} rubbery mass
      the curved exterior
      the panelled casing
      the little marble shape
block:
  body:
    refer: |
      the cube
      the solid {colour} lump
      the rectangular chunk
      the flat-sided piece
      the wooden brick
      the square thing
      the angular mass
      the small {colour} cuboid
      the smooth slab
      the bit with sharp corners
book:
  body:
    refer: |
      the flat rectangle
      the thick {colour} slab
      the papery block
      the stack of sheets
      the glossy oblong
      the thin printed thing
      the hard {colour} brick
      the wide flat piece
      the cloth-bound chunk
      the square-cornered bulk
shoe:
  body:
    refer: |
      the long foot-shaped thing
      the {colour} leather form
      the curved hollow piece
      the stitched bulk
      the soft wedge
      the low rounded shape
      the whole {colour} canvas bit
      the scuffed outside
      the boat-like mass
      the mesh and rubber lump
pan:
  body:
    refer: |
      the wide round part
      the big {colour} disc
      the shallow dish
      the flat circle with a low rim
      the broad heavy end
      the large metal section
      the saucer-like bit
      the {colour} hollow with sloping sides
      the cast iron round
      the biggest piece
  handle:
    refer: |
      the long stick on the side
      the thin {colour} bar
      the bit jutting out sideways
      the narrow end with a hole
      the straight plastic piece
      the slim tail
      the protruding wooden rod
      the long {colour} skinny section
      the riveted strip
      the tapering piece angled upward
  lid:
    refer: |
      the glass circle on top
      the curved {colour} disc
      the shallow clear roof
      the wide piece over the rim
      the round see-through bit
      the upper saucer shape
  knob:
    refer: |
      the small lump in the centre
      the little {colour} mushroom
      the stubby peg on the glass
      the topmost nub
      the button-like bit on the dome
      the tiny round piece up top
pot:
  body:
    refer: |
      the big deep cylinder
      the wide {colour} lower part
      the tall steel wall
      the heavy drum
      the large hollow section
      the bulky round bit underneath
      the straight shiny sides
      the fat {colour} enamel portion
      the biggest piece
      the broad part between the ears
  handle:
    refer: |
      the two little loops
      the {colour} ears on either side
      the pair of tabs near the rim
      the small bits sticking out
      the long bar on the side
      the riveted brackets
      the U-shaped pieces
      the stubby {colour} wings
      the matching protrusions
      the thin bent rods left and right
  lid:
    refer: |
      the wide disc on top
      the {colour} circle over the rim
      the glass round
      the shallow curved roof
      the flat upper piece
      the thin plate with a bump
      the big saucer shape up top
      the domed {colour} section
      the steel-rimmed clear bit
      the broad top layer
  knob:
    refer: |
      the small round piece on top
      the little {colour} nub in the middle
      the mushroom on the dome
      the highest bump
      the stubby central peg
      the tiny arch at the centre
pot lid:
  lid:
    refer: |
      the wide round part
      the big {colour} circle
      the clear glass area
      the shallow curved sheet
      the thin saucer shape
      the broad flat section
      the steel-rimmed round
      the large {colour} piece underneath
      the umbrella-like bit
      the smooth expanse round the bump
  knob:
    refer: |
      the small lump in the middle
      the little {colour} mushroom
      the stubby peg on top
      the raised central bit
      the button-like thing
      the tiny arch
      the protruding plastic piece
      the round {colour} nub
      the highest point
      the short cylinder at the centre
kettle:
  body:
    refer: |
      the big rounded part
      the tall {colour} cylinder
      the shiny bulk
      the wide steel belly
      the large middle section
      the dome-shaped mass
      the fat jug shape
      the smooth {colour} wall
      the clear part with markings
      the biggest piece
  handle:
    refer: |
      the big loop at the back
      the {colour} arch over the top
      the thick curved bar
      the D-shaped piece
      the plastic bow on the side
      the long bent bit opposite the beak
      the tall hoop
      the chunky {colour} ear
      the rubbery upright with a gap behind
      the C shape
  spout:
    refer: |
      the pointy bit at the front
      the small {colour} V at the rim
      the thin curving pipe
      the short slanted tube
      the protruding snout
      the swan-like piece
      the triangular notch
      the tapering {colour} horn
      the narrow bit opposite the loop
      the stubby cone on the side
  lid:
    refer: |
      the round piece on top
      the small {colour} disc
      the shallow dome up top
      the flat circle under the arch
      the top hatch
      the little plate between beak and loop
  knob:
    refer: |
      the tiny ball on top
      the little {colour} nub
      the bead in the centre of the disc
      the stubby peg up top
      the small mushroom shape
      the bump on the dome
  base:
    refer: |
      the flat disc underneath
      the thin {colour} plate at the bottom
      the low round platform
      the plastic puck below
      the lowest layer
      the wide ring with the cable
  switch:
    refer: |
      the little tab at the back
      the small {colour} paddle
      the tiny clear rocker
      the sliver under the loop
      the protruding flap low down
      the small glowing bit
teapot:
  body:
    refer: |
      the big round middle
      the plump {colour} globe
      the fat china part
      the patterned bulge
      the wide central section
      the squat ball
      the largest piece
      the glazed {colour} bulk
      the bit between loop and snout
      the pumpkin shape
  handle:
    refer: |
      the loop on the side
      the curved {colour} piece at the back
      the C-shaped bit
      the bamboo arch overhead
      the thin ring opposite the snout
      the question-mark shape
      the part with the gap
      the slender {colour} hoop
      the curly bracket
      the rounded bow
  spout:
    refer: |
      the curved tube at the front
      the thin {colour} trunk
      the S-shaped bit
      the tapering horn
      the narrow piece angled upward
      the swan's neck
      the protruding pipe
      the little {colour} snout
      the pointy thing opposite the loop
      the slim cone on the side
  lid:
    refer: |
      the small dome on top
      the round {colour} hat
      the little disc with a bump
      the shallow upper circle
      the saucer shape up top
      the separate piece above the belly
  knob:
    refer: |
      the tiny bead on top
      the little {colour} ball
      the topmost pip
      the acorn-like nub
      the small bump on the dome
      the smallest round bit
funnel:
  body:
    refer: |
      the wide end
      the big {colour} flared part
      the broad upper section
      the sloping round wall
      the large tapering dish
      the trumpet-like bit
      the fat open half
      the {colour} V shape
      the bigger portion
      the part with the wide rim
  spout:
    refer: |
      the thin end
      the narrow {colour} pipe
      the skinny bit underneath
      the long straw-like piece
      the small tail
      the slim lower section
      the pointy bottom
      the little {colour} cylinder
      the protruding stalk
      the part below the taper
watering can:
  body:
    refer: |
      the big drum
      the wide {colour} bulk
      the fat oval section
      the large galvanised part
      the tall hollow cylinder
      the bulky bit in the middle
      the ribbed barrel
      the rounded {colour} belly
      the biggest piece
      the block behind the long tube
  handle:
    refer: |
      the big loop at the back
      the {colour} arch on top
      the curved strap
      the hoop over the opening
      the C-shaped bar
      the two bent bands
      the bow opposite the tube
      the thin {colour} arc
      the large ear
      the rounded piece with a gap under it
  spout:
    refer: |
      the long slanted rod
      the thin {colour} trunk
      the tapering bit at the front
      the skinny diagonal piece
      the long snout
      the narrow protruding cylinder
      the slender stalk angled up
      the long {colour} beak
      the slim length before the disc
      the straight bit rising from low down
  nozzle:
    refer: |
      the disc full of holes
      the flared {colour} end
      the perforated cone
      the round thing at the end of the tube
      the little showerhead shape
      the dotted face at the very front
drill:
  body:
    refer: |
      the big horizontal part on top
      the bulky {colour} barrel
      the fat section with vents
      the thick upper cylinder
      the large shell with the logo
      the chunky bit behind the nose
      the crossbar of the T
      the long {colour} top block
      the slotted plastic bulk
      the widest upper piece
  handle:
    refer: |
      the upright middle section
      the rubbery {colour} column
      the narrow part between top and block
      the slanted post
      the textured waist
      the stem of the T
      the bit pointing downward
      the slim {colour} leg
      the contoured vertical piece
      the dimpled stretch below the barrel
  trigger:
    refer: |
      the small tab under the barrel
      the little {colour} wedge
      the curved nub at the front of the grip
      the tiny piece in the inside corner
      the finger-sized protrusion
      the scooped bit below the nose
      the small block in the crook
      the stubby {colour} button shape
      the little concave piece
      the bump high on the upright
  chuck:
    refer: |
      the ridged cylinder at the front
      the knurled {colour} ring
      the stubby cone on the nose
      the round tapering piece
      the short ribbed sleeve
      the narrow barrel ahead of the housing
      the collar behind the thin rod
      the {colour} snout
      the fluted front end
      the metal-tipped round bit
  battery:
    refer: |
      the big block underneath
      the heavy {colour} brick
      the boxy foot
      the wide rectangular bottom
      the chunky slab below the grip
      the square lump at the base
      the lowest piece
      the flat {colour} box
      the bulky end opposite the barrel
      the oblong with the voltage printed on
  tip:
    refer: |
      the thin spiral rod
      the skinny {colour} spike
      the narrow bit at the very front
      the twisted steel piece
      the long grooved pin
      the slender point sticking out
  cord:
    refer: |
      the long bendy wire
      the thin {colour} tail
      the rubbery line from the bottom
      the coiled length
      the trailing string
      the floppy rope-like bit
glue gun:
  body:
    refer: |
      the big upper part
      the fat {colour} horizontal section
      the bulky plastic shell
      the long top piece
      the thick bit behind the cone
      the tapering bulk with the label
      the wide vented block
      the chunky {colour} top half
      the largest portion
      the torpedo shape
  handle:
    refer: |
      the part pointing down
      the slanted {colour} leg
      the upright at the back
      the thick lower stalk
      the ribbed vertical piece
      the short arm of the L
      the bit the wire comes out of
      the rounded {colour} column
      the downward stub
      the section behind the curved tab
  trigger:
    refer: |
      the curved tab underneath
      the little {colour} fin
      the thin piece in the crook
      the hooked bit ahead of the grip
      the slim hanging blade
      the protruding wedge below the barrel
  nozzle:
    refer: |
      the small metal cone
      the pointy {colour} end
      the narrow bit at the very front
      the tiny brass point
      the tapering stub
      the shiny little snout
  cord:
    refer: |
      the long thin wire
      the {colour} tail at the bottom
      the bendy line
      the trailing rubber length
      the coiled bit
      the floppy string
hair dryer:
  body:
    refer: |
      the big tube on top
      the fat {colour} cylinder
      the bulky horizontal part
      the round section with the grille
      the wide glossy drum
      the thick upper piece
      the snail-shell shape
      the large {colour} bulge
      the biggest portion
      the chunky bit above the stick
  handle:
    refer: |
      the stick underneath
      the slim {colour} upright
      the narrow part pointing down
      the long lower piece
      the slanted leg
      the thinner cylinder
      the stalk with the wire
      the tapering {colour} column
      the vertical bit
      the post below the drum
  nozzle:
    refer: |
      the flattened end
      the narrow {colour} piece at the front
      the duckbill
      the slit-shaped bit
      the tapering snout
      the wedge on the end of the tube
  switch:
    refer: |
      the little tabs on the stick
      the small {colour} rocker
      the tiny ridged bump
      the pair of nubs
      the small raised rectangle
      the protruding bit on the upright
  cord:
    refer: |
      the long wire
      the thin {colour} tail
      the curly line at the bottom
      the tangled length
      the rubbery rope
      the floppy trailing bit
flashlight:
  handle:
    refer: |
      the long thin cylinder
      the knurled {colour} section
      the narrow rear part
      the straight metal length
      the slimmer half
      the ridged stick
      the textured shaft
      the long {colour} tube
      the bit behind the flare
      the skinny end
  head:
    refer: |
      the wide end
      the flared {colour} front
      the fat round piece
      the cone with the glass
      the short thick cylinder
      the bell-shaped bit
      the shiny round face
      the bulging {colour} end
      the bigger circle
      the part with the clear disc
  button:
    refer: |
      the small bump on the side
      the little {colour} dot
      the rubber circle
      the tiny raised oval
      the nub behind the flare
      the soft pip on the tail
iron:
  body:
    refer: |
      the bulky middle
      the {colour} plastic shell
      the big wedge above the metal
      the translucent section
      the boat-shaped bulk
      the thick part under the arch
      the rounded hull
      the large {colour} tapering block
      the fat piece between top and plate
      the widest plastic portion
  handle:
    refer: |
      the arch on top
      the long {colour} bar above the gap
      the curved bridge
      the rubbery top rail
      the highest piece
      the thick loop
      the horizontal bit up top
      the smooth {colour} bow
      the rounded beam over the hole
      the slim upper span
  base:
    refer: |
      the flat metal underside
      the shiny triangle
      the thin {colour} layer at the bottom
      the pointed slab with holes
      the smooth steel face
      the lowest sheet
      the shield-shaped bit
      the wide flat {colour} surface
      the polished bottom
      the perforated side
  knob:
    refer: |
      the small disc under the arch
      the round {colour} wheel
      the ridged circle with dots
      the little puck in the gap
      the flat round bit with markings
      the coin-like piece
  cord:
    refer: |
      the long braided line
      the {colour} wire at the back
      the thin tail
      the cloth-covered length
      the bendy rope
      the coiled trailing bit
pen:
  body:
    refer: |
      the long thin cylinder
      the slim {colour} stick
      the clear hexagonal length
      the straight middle
      the longest piece
      the smooth rod
      the part with the lettering
      the skinny {colour} section
      the plastic length between the ends
      the rubber-banded stretch
  lid:
    refer: |
      the short piece with the clip
      the {colour} sleeve on one end
      the slightly fatter end
      the bullet-shaped bit
      the little hollow tube
      the stubby {colour} hood
      the shorter of the two pieces
      the tapered sheath
      the end with the thin arm
      the thimble-like thing
  tip:
    refer: |
      the tiny cone
      the sharp {colour} end
      the little metal spike
      the narrowest bit
      the tapering front
      the fine shiny end
  button:
    refer: |
      the little stub at the back
      the small {colour} peg on top
      the short blunt nub
      the tiny cylinder above the clip
      the protruding pip
      the bump opposite the point
stapler:
  body:
    refer: |
      the flat lower piece
      the long {colour} slab underneath
      the part with the little metal plate
      the rubber-soled strip
      the thin lower jaw
      the wide plank below
      the lower half
      the {colour} foot
      the level bit under the gap
      the lowest bar
  lid:
    refer: |
      the upper half
      the long {colour} curved piece on top
      the slanted bar
      the rounded upper jaw
      the raised section
      the humped plastic shell
      the thick bit above the gap
      the glossy {colour} back
      the piece angled upward
      the highest part
magnifying glass:
  handle:
    refer: |
      the straight thin part
      the long {colour} rod
      the narrow end
      the wooden bit
      the slim cylinder off the circle
      the tail
      the turned peg
      the skinny {colour} piece
      the protruding bar
      the lollipop's stalk
  head:
    refer: |
      the big circle
      the clear round part
      the {colour} ring
      the wide see-through disc
      the bulging transparent bit
      the broad flat end
      the metal hoop and its middle
      the large {colour} round piece
      the shiny window
      the lollipop end
racket:
  handle:
    refer: |
      the long thin end
      the taped {colour} section
      the narrow stick
      the eight-sided bit
      the padded lower part
      the straight rod
      the leather-wrapped piece
      the skinny {colour} length
      the stalk below the oval
      the short wooden stub
  head:
    refer: |
      the big oval
      the wide {colour} hoop
      the criss-cross part
      the netted end
      the broad flat section
      the round rubber-covered bit
      the grid and its rim
      the large {colour} loop
      the egg-shaped top
      the meshed area
dumbbell:
  handle:
    refer: |
      the thin middle
      the knurled {colour} rod
      the narrow bit between the lumps
      the short steel cylinder
      the skinny waist
      the central link
      the rough straight section
      the slim {colour} bridge
      the crosspiece
      the smallest-diameter part
  head:
    refer: |
      the two big lumps
      the fat {colour} blocks
      the hexagonal chunks
      the stacked discs
      the pair of balls
      the bulky bits on either side
      the thick round pieces
      the matching {colour} bulges
      the wide outer sections
      the rubber-coated drums
key:
  handle:
    refer: |
      the wide flat end
      the round {colour} part
      the bit with the hole
      the plastic-covered end
      the broad tab
      the coin-shaped piece
      the fat end
      the chunky {colour} square
      the oval on the ring
      the stamped disc
  blade:
    refer: |
      the long jagged part
      the thin {colour} strip
      the notched end
      the narrow grooved piece
      the zigzag bit
      the skinny metal length
      the serrated half
      the pointy {colour} end
      the slim protruding bar
      the bumpy edge
syringe:
  body:
    refer: |
      the clear part with markings
      the wide {colour} cylinder
      the see-through middle
      the numbered section
      the fat hollow piece
      the outer sleeve
      the part with two little wings
      the long {colour} lined bit
      the thickest length
      the transparent casing
  plunger:
    refer: |
      the rod sticking out the back
      the thin {colour} stick with a disc
      the cross-shaped stalk
      the flat round end
      the inner piece
      the T-shaped bit
      the ribbed rear shaft
      the {colour} stem with a rubber end
      the nail-shaped thing
      the bit behind the wings
  tip:
    refer: |
      the hair-thin spike
      the narrow {colour} front end
      the fine steel pin
      the tiny cone
      the skinniest bit
      the small tapering stub
mug:
  body:
    refer: |
      the big cylinder
      the wide {colour} round part
      the tall glazed wall
      the hollow section
      the part with the picture
      the chunky ceramic drum
      the larger piece
      the smooth {colour} bulk
      the deep bit beside the ring
      the straight curved sides
  handle:
    refer: |
      the ring on the side
      the small {colour} curve
      the C-shaped bit
      the thing sticking out
      the half-heart shape
      the thin arch
      the piece with the hole
      the little {colour} hoop
      the D shape
      the protruding bent part
cup:
  body:
    refer: |
      the tapering cylinder
      the tall {colour} part
      the ribbed paper cone
      the big lower section
      the thin sloping shell
      the hollow piece
      the clear round bulk
      the printed {colour} portion
      the deep bit under the rim
      the larger piece
  lid:
    refer: |
      the flat disc on top
      the {colour} plastic circle
      the thin piece with a little hole
      the shallow clear dome
      the raised ring up top
      the uppermost layer
wine glass:
  bowl:
    refer: |
      the big round top
      the tulip shape
      the wide {colour} bulge
      the hollow upper part
      the thin-walled balloon
      the curved bit above the stick
      the egg-shaped section
      the deep {colour} top half
      the largest piece
      the tall flute
  stem:
    refer: |
      the thin middle
      the long {colour} stick
      the skinny upright
      the narrow rod
      the slender bit between the round parts
      the pencil-like piece
      the slim waist
      the delicate {colour} pillar
      the narrowest section
      the straight vertical link
  base:
    refer: |
      the flat disc underneath
      the round {colour} piece at the bottom
      the wide thin circle
      the lowest bit
      the coaster-like end
      the flared part below the stick
      the little saucer shape
      the flat {colour} end
      the shallow cone down low
      the level round plate
bowl:
  body:
    refer: |
      the round deep dish
      the {colour} half sphere
      the wide curved shape
      the glazed shell
      the upside-down dome
      the sloping sides
      the big {colour} concave thing
      the smooth scooped form
      the shallow wooden round
      the flared wall
plate:
  body:
    refer: |
      the flat circle
      the wide {colour} round thing
      the thin china piece
      the shallow dish
      the broad rimmed shape
      the smooth level area
      the patterned round
      the big {colour} oval
      the glazed slab
      the low saucer form
pitcher:
  body:
    refer: |
      the big tall part
      the wide {colour} bulge
      the clear cylinder
      the fat lower section
      the large hollow piece
      the curvy glass bulk
      the pear-shaped mass
      the smooth {colour} wall
      the biggest portion
      the deep bit next to the loop
  handle:
    refer: |
      the big ring on the side
      the long {colour} curve
      the C-shaped bit at the back
      the thin arch
      the piece opposite the beak
      the tall hoop
      the bent bar with a gap
      the protruding {colour} bow
      the D shape
      the slim bracket
  spout:
    refer: |
      the pointy bit of the rim
      the small {colour} V
      the pinched front edge
      the little notch opposite the loop
      the jutting triangle
      the flared dip at the top
  lid:
    refer: |
      the disc on top
      the round {colour} plastic piece
      the flat circle over the rim
      the shallow dome
      the uppermost layer
      the short plug up top
vase:
  body:
    refer: |
      the wide lower part
      the big {colour} bulge
      the round painted section
      the fat bottom
      the swollen middle
      the egg-shaped bulk
      the largest portion
      the glazed {colour} globe
      the broad curved bit
      the part below the shoulders
  neck:
    refer: |
      the narrow top
      the slim {colour} tube
      the thin upper section
      the long skinny bit
      the pinched part under the rim
      the chimney-like piece
      the slender column
      the tall {colour} stalk
      the flaring stretch above the bulge
      the tightest bit
faucet:
  body:
    refer: |
      the thick upright
      the chunky {colour} cylinder
      the stout post at the bottom
      the central block
      the fat chrome pillar
      the wide lower section
      the bit under the lever
      the short {colour} trunk
      the vertical bulk
      the stubby middle piece
  spout:
    refer: |
      the long curved pipe
      the tall {colour} arch
      the tube jutting forward
      the swan's neck
      the overhanging arm
      the hook shape
      the bit bending downward
      the slim {colour} snout
      the upside-down J
      the longest protruding piece
  handle:
    refer: |
      the small stick on top
      the flat {colour} paddle
      the little cross shape
      the two round things either side
      the short rod on the side
      the thin tilted tab
      the star-shaped bit
      the stubby {colour} wheel
      the pair of fluted lumps
      the small wing
door:
  door:
    refer: |
      the big flat rectangle
      the tall {colour} board
      the wide wooden sheet
      the large middle area
      the smooth upright plank
      the part with the recessed squares
      the broad painted face
      the huge {colour} surface
      the biggest piece
      the flat bit inside the border
  handle:
    refer: |
      the small metal bar
      the little {colour} ball
      the L-shaped bit
      the shiny thing halfway up
      the protruding piece near the edge
      the round brass lump
      the short horizontal stick
      the tiny {colour} fitting
      the slim upright rail
      the mushroom at waist height
  frame:
    refer: |
      the border round the outside
      the thin {colour} surround
      the three narrow strips
      the upside-down U
      the outer edging
      the two posts and the beam
      the moulded trim
      the long {colour} outline
      the skinny boards at the sides and top
      the rectangular rim
cabinet:
  body:
    refer: |
      the big box
      the outer {colour} shell
      the top and sides
      the bulky wooden block
      the large square structure
      the plain side walls
      the boxy bit behind the fronts
      the tall {colour} bulk
      the biggest piece
      the surrounding boards
  door:
    refer: |
      the tall front panel
      the two big {colour} rectangles
      the upright flat board in front
      the glass-fronted piece
      the pair of large leaves
      the wide hinged slab
      the side-by-side panels
      the large {colour} front face
      the louvred sheet
      the big square below the narrow fronts
  drawer:
    refer: |
      the short wide front
      the stacked {colour} rectangles
      the shallow box near the top
      the horizontal panels
      the low oblong strip
      the row of small fronts
      the narrow bands one above another
      the slim {colour} tray
      the little boxes in the front
      the wide flat bit above the doors
  handle:
    refer: |
      the small metal bars
      the little {colour} buttons
      the thin rods on the front
      the tiny round lumps
      the protruding loops
      the shiny bits in the middle of the panels
      the short arches
      the slim {colour} rails
      the stubby pegs
      the smallest fittings
  leg:
    refer: |
      the four stubs underneath
      the short {colour} posts
      the tapering pegs at the corners
      the little blocks at the bottom
      the thin sticks below
      the lowest bits
headphones:
  ear cup:
    refer: |
      the two round pads
      the big {colour} discs
      the pair of ovals
      the soft doughnuts
      the bulky ends
      the padded shells on either side
      the chunky bits at the bottom
      the matching {colour} domes
      the thick cushioned circles
      the lumps at the ends of the curve
  headband:
    refer: |
      the curved strip on top
      the thin {colour} arc
      the U-shaped piece
      the bridge between the pads
      the big half circle
      the padded bow
      the springy hoop
      the long {colour} curve
      the horseshoe shape
      the narrow middle span
  cord:
    refer: |
      the long thin line
      the {colour} string hanging down
      the coiled tail
      the skinny dangling bit
      the tangled length
      the floppy rubber strand
lamp:
  base:
    refer: |
      the flat disc at the bottom
      the heavy {colour} round piece
      the wide block underneath
      the low slab
      the lowest part
      the broad plate below the pole
      the squat dome down low
      the square {colour} plinth
      the puck on the table
      the flared bottom end
  stem:
    refer: |
      the long thin rod
      the slim {colour} upright
      the bendy middle section
      the jointed bars
      the narrow column
      the skinny bit between top and bottom
      the curved tube
      the tall {colour} stick
      the turned wooden post
      the ribbed stalk
  shade:
    refer: |
      the big cone on top
      the wide {colour} drum
      the fabric cylinder
      the metal dome
      the bell-shaped piece
      the pleated part
      the flared upper bit
      the large {colour} hat
      the papery globe up top
      the tilted cup at the end of the arm
  bulb:
    refer: |
      the small glass ball
      the pear-shaped thing inside
      the frosted {colour} orb
      the little spiral
      the round bit under the cone
      the clear teardrop
  cord:
    refer: |
      the long thin line
      the {colour} tail at the back
      the trailing string
      the braided length
      the bendy strand on the table
      the floppy rubber bit
laptop:
  body:
    refer: |
      the flat lower half
      the thick {colour} slab
      the horizontal piece
      the metal deck
      the wide bit lying on the desk
      the heavier half
      the shell around the little squares
      the bottom {colour} rectangle
      the wedge with holes in the sides
      the level section underneath
  screen:
    refer: |
      the upright half
      the big glossy rectangle
      the thin {colour} slab standing up
      the tilted glass sheet
      the large flat face
      the shiny upper part
      the vertical piece
      the wide {colour} pane
      the raised section at the back
      the smooth area inside the bezel
  keys:
    refer: |
      the rows of little squares
      the small {colour} tiles
      the grid in the middle
      the lettered bits
      the lots of tiny blocks
      the bumpy area
      the raised chiclets
      the field of {colour} buttons
      the many flat studs
      the chequered patch
  touchpad:
    refer: |
      the smooth rectangle at the front
      the small {colour} square below the letters
      the flat recessed patch
      the blank area near the edge
      the little glassy plate
      the shallow inset in the middle
  pivot:
    refer: |
      the long cylinder at the back
      the thin {colour} strip between the halves
      the bit where the halves meet
      the two small barrels
      the narrow bar along the fold
      the round seam
  lens:
    refer: |
      the tiny dot at the top
      the little {colour} circle in the bezel
      the pinhole above the display
      the small glass eye
      the speck on the upper edge
      the smallest round thing
hammer:
  handle:
    refer: |
      the long stick
      the wooden length
      the thin {colour} part
      the rubbery end
      the straight narrow section
      the stem of the T
      the longest piece
      the slim {colour} rod
      the smooth tapering pole
      the bit below the metal
  head:
    refer: |
      the heavy metal lump
      the {colour} block on the end
      the crosspiece
      the top of the T
      the chunky steel bit
      the part with two curved prongs
      the short thick cylinder set crosswise
      the bulky {colour} end
      the forked piece
      the wide end
axe:
  handle:
    refer: |
      the long wooden part
      the curved {colour} stick
      the thin length
      the slender pole
      the narrow end with a flare
      the rubber-wrapped section
      the longest piece
      the smooth {colour} rod
      the skinny bit under the steel
      the gently bent stave
  head:
    refer: |
      the metal wedge
      the wide {colour} end
      the flat flaring piece
      the heavy steel chunk
      the fan-shaped bit
      the triangular lump on top
      the part jutting sideways
      the broad {colour} slab
      the shiny curved end
      the thick tapering block
screwdriver:
  handle:
    refer: |
      the thick plastic half
      the chunky {colour} part
      the fat ribbed cylinder
      the rubbery bulge
      the wide rounded section
      the stubby grooved piece
      the bulky back portion
      the big {colour} end
      the pear-shaped wooden bit
      the translucent lump
  shaft:
    refer: |
      the thin metal stick
      the long {colour} rod
      the narrow steel section
      the straight shiny length
      the slim cylinder in the middle
      the skinny protruding piece
      the nail-like part
      the slender {colour} bar
      the smooth chrome stretch
      the hexagonal stalk
  tip:
    refer: |
      the tiny flat end
      the narrow bit at the very front
      the little {colour} cross
      the small wedge on the end of the rod
      the last few millimetres of metal
      the star-shaped end
      the pointy extremity
      the flattened {colour} end
      the sharp little cone
      the grooved nib
wrench:
  handle:
    refer: |
      the long flat bar
      the thin {colour} middle
      the straight narrow section
      the strip with the lettering
      the slim length
      the rubber-coated part
      the tail with the hole
      the long {colour} stick
      the smooth skinny stretch
      the bit behind the wide end
  head:
    refer: |
      the wide forked end
      the C-shaped bit
      the round {colour} end with a notch
      the crescent
      the chunky part with the little screw
      the two stubby prongs
      the fat end
      the bulky {colour} claw shape
      the U-shaped piece
      the toothed circle
pliers:
  handle:
    refer: |
      the two long arms
      the {colour} rubber-coated bits
      the pair of curved legs
      the plastic sleeves
      the bowed sticks
      the wide splayed end
      the longer halves
      the thick {colour} prongs at the back
      the soft matching pieces
      the big V behind the joint
  jaws:
    refer: |
      the short metal beak
      the pointed {colour} end
      the two ridged fingers
      the narrow bit at the very front
      the tapering steel pair
      the serrated snout
      the stubby toothed pieces
      the small {colour} pincer shape
      the bare metal points
      the crocodile end
  pivot:
    refer: |
      the round piece in the middle where the halves meet
      the small {colour} circle
      the flat stud
      the crossing point
      the little disc behind the beak
      the centre of the X
spring clamp:
  handle:
    refer: |
      the two long arms
      the flared {colour} ends
      the pair of straight legs
      the wide V at the back
      the ribbed wings
      the splayed flat bits
      the longer prongs
      the big {colour} tails
      the dimpled paddles
      the pieces spread far apart
  jaws:
    refer: |
      the two short curved fingers
      the small {colour} blocks at the front
      the pincer-like end
      the beak
      the little flat pieces that touch
      the narrow closed end
      the rubber-capped points
      the stubby {colour} claws
      the crab-like front
      the tiny squares on the ends
  pivot:
    refer: |
      the round piece in the middle
      the small {colour} pin
      the metal coil
      the bit where the halves meet
      the little circle at the waist
      the central stud
clamp:
  body:
    refer: |
      the big C shape
      the thick {colour} curve
      the long flat rail
      the heavy cast piece
      the U-shaped bulk
      the largest part
      the chunky arch
      the wide {colour} bracket
      the ribbed iron bow
      the long side of the F
  shaft:
    refer: |
      the long ridged rod
      the spiral {colour} piece
      the thin grooved cylinder
      the bolt-like bit
      the shiny stick through the arm
      the ribbed steel length
      the narrow round post
      the straight {colour} corkscrew shape
      the finely lined stalk
      the rod between crossbar and disc
  handle:
    refer: |
      the thin crosspiece
      the little {colour} stick through the end
      the pin with balls on its ends
      the fat wooden end
      the two long arms
      the top of the T
      the small sideways rod
      the chunky {colour} plastic cylinder
      the butterfly-shaped bit
      the protruding piece at the outer end
  jaws:
    refer: |
      the two flat bits facing each other
      the small {colour} discs
      the little round foot on the rod
      the stubby blocks either side of the gap
      the rubbery squares
      the ends of the C
      the short opposed fingers
      the pair of {colour} caps
      the pincer-like front
      the small plates at the opening
saw:
  handle:
    refer: |
      the chunky end with the hole
      the {colour} loop
      the wooden piece at the back
      the D-shaped bit
      the thick plastic part
      the curvy rubbery section
      the fat end
      the bulky {colour} ring
      the pistol-shaped piece
      the rounded lump behind the steel
  blade:
    refer: |
      the long flat sheet
      the thin {colour} strip
      the jagged part
      the wide tapering steel
      the zigzag side
      the shiny triangle
      the narrow serrated band
      the long {colour} toothed piece
      the bendy metal length
      the spiky bit along the bottom
  body:
    refer: |
      the big U shape
      the {colour} arch over the strip
      the bent tube
      the long bar on top
      the thick metal hoop
      the rectangular bracket
  knob:
    refer: |
      the little butterfly at the end
      the small {colour} nut
      the tiny winged bit
      the stubby knurled piece
      the protruding bolt at the front
      the small round thing on the corner
file:
  handle:
    refer: |
      the fat end
      the rounded {colour} piece
      the smooth wooden bit
      the short plastic section
      the bulbous back
      the thick stubby part
      the rubbery cylinder
      the chunky {colour} half
      the pear-shaped lump
      the shorter piece
  blade:
    refer: |
      the long rough bar
      the flat {colour} strip
      the cross-hatched part
      the thin steel length
      the finely ridged section
      the tapering metal bit
      the gritty half
      the narrow {colour} rod
      the triangular stick
      the longer piece
trowel:
  handle:
    refer: |
      the round wooden bit
      the thick {colour} stick
      the narrow end
      the rubbery cylinder
      the short rod with a hole
      the smooth peg
      the sausage-shaped piece
      the slim {colour} back half
      the raised bar
      the chunky plastic length
  blade:
    refer: |
      the wide pointed end
      the flat {colour} triangle
      the curved metal sheet
      the leaf-shaped part
      the broad thin piece
      the diamond shape
      the dished steel bit
      the big {colour} tongue
      the shiny tapering plate
      the shield-like front
brush:
  handle:
    refer: |
      the long thin part
      the smooth {colour} stick
      the narrow end with a hole
      the wooden length
      the tapering tail
      the slim plastic bit
      the contoured rod
      the skinny {colour} half
      the longest solid piece
      the bare end
  head:
    refer: |
      the wide solid bit behind the hairs
      the {colour} metal band
      the flat oval back
      the thick slab under the tufts
      the shiny collar
      the broad hard section
  bristles:
    refer: |
      the hairy end
      the soft {colour} fringe
      the fuzzy part
      the stiff spikes
      the bushy bit
      the rows of thin strands
      the fluffy tip
      the dense {colour} clump
      the prickly side
      the many fine threads
toothbrush:
  handle:
    refer: |
      the long plastic part
      the thick {colour} end
      the rubbery length
      the slim stick
      the curvy ribbed section
      the longest piece
      the bit with the logo
      the smooth {colour} rod
      the fat lower half
      the tapering tail
  head:
    refer: |
      the small flat oval
      the little {colour} paddle
      the hard bit under the tufts
      the rounded plate past the neck
      the short wide tip
      the solid back of the fuzzy end
  bristles:
    refer: |
      the fuzzy bit
      the tiny {colour} spikes
      the little rows of strands
      the soft block sticking out
      the hairy patch
      the short nylon clumps
      the prickly side
      the small {colour} fringe
      the fine upright threads
      the brushy square
knife:
  handle:
    refer: |
      the thick end
      the {colour} part with the rivets
      the wooden half
      the rounded plastic piece
      the short chunky section
      the blunt back end
      the rubbery bit
      the fat {colour} bar
      the contoured block
      the matt portion
  blade:
    refer: |
      the long shiny part
      the thin flat {colour} piece
      the pointed half
      the wide steel triangle
      the serrated strip
      the tapering metal bit
      the mirror-like section
      the slim {colour} sheet
      the curved pointy end
      the broad flat end
scissors:
  handle:
    refer: |
      the two rings
      the {colour} plastic ovals
      the pair of hoops
      the end with the holes
      the big round bits
      the figure-of-eight part
      the thick rubbery end
      the chunky {colour} circles
      the spectacle-like pieces
      the wide back end
  blade:
    refer: |
      the two long points
      the thin {colour} metal strips
      the shiny tapering pair
      the narrow end
      the flat steel pieces
      the beak-like half
      the straight slim bits
      the pointy {colour} V
      the long triangles
      the crossed spikes at the front
  pivot:
    refer: |
      the small dot in the middle
      the little {colour} stud
      the round bit where the halves cross
      the centre of the X
      the tiny metal circle
      the button between rings and points
spoon:
  handle:
    refer: |
      the long thin part
      the flat {colour} strip
      the narrow end
      the slim stick
      the patterned tail
      the straight length
      the gently bent bar
      the skinny {colour} section
      the longest bit
      the wooden rod
  bowl:
    refer: |
      the oval end
      the round {colour} dip
      the wide curved part
      the egg-shaped bit
      the shallow dish
      the concave piece
      the fat end
      the small {colour} shell
      the shiny cupped section
      the broad rounded front
ladle:
  handle:
    refer: |
      the long stick
      the thin {colour} upright
      the hooked strip
      the narrow end with a hole
      the tall slim part
      the slanted rod
      the longest piece
      the flat {colour} bar
      the skinny wooden length
      the bit rising from the dish
  bowl:
    refer: |
      the deep round end
      the {colour} half sphere
      the big hollow at the bottom
      the little basin
      the wide curved bit
      the upside-down dome
      the fat end
      the round {colour} dish
      the bulging piece
      the concave metal part
fork:
  handle:
    refer: |
      the long flat part
      the slim {colour} strip
      the plain end
      the smooth rounded tail
      the narrow stick
      the patterned length
      the solid half
      the thick {colour} plastic piece
      the longest section
      the single bar
  tines:
    refer: |
      the four spikes
      the pointy {colour} end
      the comb-like bit
      the thin parallel fingers
      the split end
      the little teeth
      the row of needles
      the wide {colour} slotted front
      the curved spiky part
      the trident shape
spatula:
  handle:
    refer: |
      the long thin part
      the narrow {colour} stick
      the end with the little hole
      the rounded rubbery length
      the slim bar
      the wooden rod
      the longest piece
      the skinny {colour} section
      the thick straight bit
      the tail angled upward
  blade:
    refer: |
      the wide flat end
      the {colour} square with slots
      the broad thin piece
      the part with long slits
      the floppy rubber rectangle
      the perforated plate
      the big angled bit
      the flat {colour} front
      the shovel-like section
      the thin sheet with a slanted edge
      the large slotted area
tongs:
  handle:
    refer: |
      the two long strips
      the straight {colour} middle
      the pair of flat bars
      the rubber-padded sides
      the long legs of the V
      the slim parallel lengths
      the longest sections
      the narrow {colour} shanks
      the smooth steel stretch
      the bits between bend and scoops
  jaws:
    refer: |
      the scalloped bits
      the two {colour} paddles
      the wide wavy pieces
      the little scoops
      the silicone pair at the front
      the flared open end
      the shell-shaped things
      the toothed {colour} spoons
      the broad cupped parts
      the claw-like front
  pivot:
    refer: |
      the closed end
      the small {colour} bend
      the point of the V
      the bit where the strips meet
      the little pin at the back
      the narrow end with the ring
whisk:
  handle:
    refer: |
      the solid stick
      the thick {colour} cylinder
      the straight narrow end
      the smooth steel tube
      the wooden bit
      the slim rod with a ring
      the rubbery half
      the short {colour} bar
      the dense part
      the stalk below the cage
  head:
    refer: |
      the wiry cage
      the big {colour} teardrop
      the bulb of thin hoops
      the wide airy end
      the springy strands
      the onion-shaped bit
      the many curved threads
      the round {colour} basket shape
      the see-through bulge
      the fat open part
peeler:
  handle:
    refer: |
      the thick plastic part
      the chunky {colour} stick
      the stem of the Y
      the long rounded bit
      the rubbery end
      the fat half
      the piece with the hole
      the smooth {colour} length
      the ribbed bar
      the biggest section
  blade:
    refer: |
      the thin slotted strip
      the small {colour} metal bit
      the crosspiece between the prongs
      the shiny sliver
      the narrow piece with a slit
      the bar across the Y
      the little steel trough
      the pointed {colour} end
      the fine-toothed band
      the flimsy bit at the top
pizza cutter:
  handle:
    refer: |
      the thick stick
      the long {colour} part
      the rubbery bar
      the narrow end
      the wooden cylinder
      the straight piece
      the chunky tail
      the rounded {colour} length
      the plastic half
      the bit leading away from the circle
  blade:
    refer: |
      the big circle
      the thin {colour} round piece
      the shiny flat end
      the steel plate with a rivet
      the coin-like part
      the wide metal bit
      the round front
      the large {colour} saucer shape
      the flat thing in the fork
      the mirror-like round
rolling pin:
  body:
    refer: |
      the fat middle
      the long {colour} drum
      the thick smooth section
      the big wooden log
      the wide central part
      the marble tube
      the largest piece
      the heavy {colour} bulk
      the bit between the pegs
      the broad round length
  handle:
    refer: |
      the two thin pegs
      the small {colour} bits either side
      the stubby sticks
      the narrow outer pieces
      the pair of knobs
      the little turned stubs
      the protruding rods
      the short {colour} spindles
      the skinny extremities
      the bulb-shaped tips
strainer:
  handle:
    refer: |
      the long thin part
      the {colour} stick on the side
      the narrow wire loop
      the straight bar
      the protruding plastic bit
      the slim tail
      the solid end
      the flat {colour} strip
      the rod off the rim
      the skinny piece with a hole
  bowl:
    refer: |
      the round netted part
      the wide {colour} dome
      the bit full of tiny holes
      the fine wire half sphere
      the see-through dish
      the big perforated end
      the gauzy hollow
      the deep {colour} cone
      the woven metal section
      the large circle
can opener:
  handle:
    refer: |
      the two long bars
      the thick {colour} legs
      the pair of plastic sticks
      the rubbery lengths
      the straight parallel pieces
      the long V
      the longest bits
      the rounded {colour} tails
      the smooth back half
      the matching rods
  head:
    refer: |
      the small metal discs
      the toothed {colour} cog
      the compact steel end
      the little gears at the front
      the chunky bit where the arms meet
      the tiny sharp circle
      the cluster of round parts
      the stubby {colour} front block
      the shiny nose
      the notched roller
  knob:
    refer: |
      the butterfly on the side
      the flat {colour} wing
      the bow-tie piece
      the big tab sticking out
      the T-shaped bit
      the oval paddle near the front
      the protruding plastic lump
      the chunky {colour} dial
      the propeller-like thing
      the short crosswise bar
