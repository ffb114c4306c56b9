# Model-written.
comb:
  names: [comb, hair comb, tail comb]
  uses: |
    something to part my hair
    the thing for tangles
    what a barber holds with scissors
    a pocket hair tidier
  parts:
    handle:
      names: [handle, grip, spine]
      purpose: gives the fingers a hold
      materials: [plastic, wood]
      refer: |
        the solid end
        the part you hold
        the smooth bit
      ask: |
        Where do I hold it?
        what stays out of my hair
        Pick up the comb.
        which part has no gaps
        where does my thumb go
    tines:
      names: [teeth, tines, prongs]
      purpose: separates the strands
      materials: [plastic, wood]
      refer: |
        the row of points
        the part that detangles
        the slotted side
      ask: |
        What goes through my hair?
        where do knots catch
        Which bits of the comb snap off?
        what scratches my scalp
        where would nits get caught
  roles:
    hold: [handle]
    give: [tines]
    offer: [handle]
    work: [tines]
    hot: []
    open: []
    contain: []
  absent: |
    the plug
    its nozzle
    what dries my hair?
    where does gel go in

nail clippers:
  names: [nail clippers, nail cutter, toenail clipper]
  uses: |
    something to trim fingernails
    the tool for a hangnail
    what shortens toenails
    a manicure cutter
  parts:
    body:
      names: [body, base, lower arm]
      purpose: rests on the fingers and supports the cut
      materials: [metal]
      refer: |
        the bottom strip
        the part underneath
        the fixed half
      ask: |
        What rests on my forefinger?
        where does the key chain attach
        Which half stays still?
        what supports it from below
        hold the clippers without pressing
    jaws:
      names: [jaws, blades, cutting edges]
      purpose: snips the nail
      materials: [metal]
      refer: |
        the curved mouth
        the sharp end
        the part that bites
      ask: |
        Where does my nail go?
        what does the snipping
        Which end of the clippers gets blunt?
        what might nip skin
        where do clippings fly from
    lever:
      names: [lever, thumb lever, top arm]
      purpose: closes the cutting edges
      materials: [metal]
      refer: |
        the part you press
        the flip-over piece
        the raised ramp
      ask: |
        Where does my thumb push?
        what swivels round before use
        Fold the clippers flat.
        what do I squeeze down
        which bit gives leverage
  roles:
    hold: [body]
    sharp: [jaws]
    work: [jaws]
    operate: [lever]
    hot: []
  absent: |
    the brush
    its cord
    where does polish come out?
    what dries the varnish

tweezers:
  names: [tweezers, pair of tweezers, eyebrow pluckers]
  uses: |
    something to pull a splinter
    the tool for eyebrows
    what picks up tiny beads
    a way to remove a tick
  parts:
    handle:
      names: [arms, handle, grip]
      purpose: closes the tips when pinched
      materials: [metal]
      refer: |
        the part you pinch
        the springy middle
        the broad flat sides
      ask: |
        Where do finger and thumb go?
        what do I squeeze
        Hold the tweezers ready.
        which part springs apart
        where can I touch and keep them sterile
    jaws:
      names: [tips, points, jaws]
      purpose: grips tiny things
      materials: [metal]
      refer: |
        the fine ends
        the slanted bits
        the part that plucks
      ask: |
        What grabs the hair?
        which end goes to the splinter
        Sterilise the tweezers' working end.
        what has to meet exactly
        what could poke my eye
  roles:
    hold: [handle]
    give: [jaws]
    offer: [handle]
    work: [jaws]
    operate: [handle]
    hot: []
    contain: []
  absent: |
    the battery
    its lid
    what magnifies things?
    where does cream come out

shower head:
  names: [shower head, hand shower, shower handset]
  uses: |
    something to rinse my hair
    the sprayer over the bath
    what I wash the dog with
    the thing I stand under to wash
  parts:
    handle:
      names: [handle, grip, wand]
      purpose: lets the hand aim the spray
      materials: [plastic, metal]
      refer: |
        the slim stalk
        the part you hold
        the section in the bracket
      ask: |
        Where do I hold while rinsing?
        what slots into the wall holder
        Take the shower down.
        what do I aim it by
        which bit slips in soapy hands
    head:
      names: [spray face, rose, head]
      purpose: spreads water into jets
      materials: [plastic, metal]
      refer: |
        the disc with holes
        the wide end
        the part that sprays
      ask: |
        Where does water come out?
        what needs descaling
        Point the shower at the tiles.
        which part drips afterwards
        some jets are blocked, where
    cord:
      names: [hose, pipe, flexible tube]
      purpose: carries water from the tap
      materials: [metal, rubber]
      refer: |
        the long bendy part
        the ribbed line
        the supply from the wall
      ask: |
        What brings the water up?
        what keeps kinking
        Which part connects to the mixer?
        what limits how far it reaches
        untwist the shower
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    outlet: [head]
    sharp: []
  absent: |
    the blade
    its bristles
    where is the soap stored?
    what dries me off

curling iron:
  names: [curling iron, curling wand, curling tongs]
  uses: |
    something to curl my hair
    the tool for ringlets
    what makes beach waves
    a heated styler
  parts:
    handle:
      names: [handle, grip, cool end]
      purpose: keeps the hand off the heat
      materials: [plastic]
      refer: |
        the thick insulated part
        the end you hold
        the section by the cable
      ask: |
        Where is it safe to touch?
        what doesn't heat up
        Pick up the curler while it's on.
        where does my hand go
        what do I rotate it with
    shaft:
      names: [barrel, rod, heated tube]
      purpose: heats hair into curls
      materials: [metal, ceramic]
      refer: |
        the smooth cylinder
        the hot end
        the part hair winds on
      ask: |
        What do I wrap hair around?
        which bit burnt my ear
        What decides the curl size?
        keep the wand's hot part off the towel
        where does hairspray bake on
  roles:
    hold: [handle]
    give: [shaft]
    offer: [handle]
    work: [shaft]
    hot: [shaft]
    contain: []
  absent: |
    the blade
    its water tank
    what trims split ends?
    where does air blow out

lipstick:
  names: [lipstick, lip colour, lip balm]
  uses: |
    something to colour my lips
    the makeup for my mouth
    what leaves a kiss mark
    a fix for chapped lips
  parts:
    body:
      names: [tube, body, barrel]
      purpose: holds and raises the stick
      materials: [plastic, metal]
      refer: |
        the lower casing
        the part you twist
        the end you hold
      ask: |
        What do I turn to get more?
        where do I hold while applying
        Find the lipstick's shade label.
        what does it wind down into
        which part stays in my fingers
    lid:
      names: [cap, lid, cover]
      purpose: protects the stick
      materials: [plastic, metal]
      refer: |
        the part that pulls off
        the outer sleeve
        the top shell
      ask: |
        What comes off first?
        what stops it smearing in my bag
        Close the lipstick.
        which bit clicks on
        what might I lose while using it
    tip:
      names: [bullet, tip, stick]
      purpose: leaves colour on the lips
      materials: [organic]
      refer: |
        the slanted waxy end
        the part that twists up
        the creamy bit
      ask: |
        What touches my mouth?
        which part melts in the sun
        Where is the pigment?
        what wears down
        what snaps if I press hard
  roles:
    hold: [body]
    open: [lid]
    work: [tip]
    sharp: []
    hot: []
  absent: |
    the bristles
    its plug
    where does it spray?
    what sharpens it

hand mirror:
  names: [hand mirror, vanity mirror, looking glass]
  uses: |
    something to check my makeup
    the thing for seeing the back of my haircut
    what shows my reflection
    a way to look at my own teeth
  parts:
    handle:
      names: [handle, grip, stem]
      purpose: lets the hand angle it
      materials: [plastic, wood, metal]
      refer: |
        the stick below
        the part you hold
        the narrow end
      ask: |
        Where can I hold without smudging?
        what do I tilt it by
        Lift the mirror up.
        which bit goes in my fist
        what does it hang by
    pane:
      names: [glass, mirror face, reflector]
      purpose: reflects the viewer
      materials: [glass]
      refer: |
        the shiny oval
        the part you look into
        the reflective side
      ask: |
        Where do I see myself?
        what fogs up
        Polish off the fingerprints.
        which part could crack
        what catches the light
  roles:
    hold: [handle]
    give: [pane]
    offer: [handle]
    work: [pane]
    hot: []
    open: []
    contain: []
  absent: |
    the nozzle
    its teeth
    what takes a photo?
    where does powder go

electric shaver:
  names: [electric shaver, beard trimmer, hair clipper]
  uses: |
    something for a dry shave
    the gadget for tidying a beard
    what gives a buzz cut
    a rechargeable groomer
  parts:
    body:
      names: [body, handle, grip]
      purpose: houses the motor and fits the hand
      materials: [plastic]
      refer: |
        the thick lower part
        the bit you hold
        the main casing
      ask: |
        Where is the battery?
        what buzzes in my palm
        Where does the shaver's charger plug in?
        what do I grip
        which part holds the motor
    head:
      names: [head, foil, cutters]
      purpose: cuts the whiskers
      materials: [metal]
      refer: |
        the end against your face
        the part that trims
        the mesh on top
      ask: |
        What goes on my cheek?
        where do whiskers collect
        Oil the trimmer.
        what is tugging my beard
        where does the length guard clip on
    button:
      names: [button, power button, switch]
      purpose: starts and stops the motor
      materials: [plastic, rubber]
      refer: |
        the bit you press
        the thumb control
        the small pad in front
      ask: |
        How do I turn it on?
        make the buzzing stop
        Start the shaver.
        what do I hold for travel lock
        where does my thumb click
  roles:
    hold: [body]
    work: [head]
    operate: [button]
  absent: |
    the spout
    its mirror
    where does lather come out?
    what curls hair

perfume bottle:
  names: [perfume bottle, cologne, scent atomiser]
  uses: |
    something to smell nice
    the fragrance for tonight
    what I spritz on my wrists
    my aftershave
  parts:
    body:
      names: [bottle, body, flacon]
      purpose: holds the scent
      materials: [glass]
      refer: |
        the part with the liquid
        the heavy bottom
        the main vessel
      ask: |
        How much is left?
        what would smash on the tiles
        Where is the perfume's name?
        what stands on the dresser
        which part stores the fragrance
    lid:
      names: [cap, lid, stopper]
      purpose: covers the sprayer
      materials: [plastic, metal]
      refer: |
        the decorative top
        the part that lifts off
        the outer cover
      ask: |
        What do I remove first?
        what prevents accidental sprays
        Close the cologne.
        which piece comes right off
        what goes back on afterwards
    nozzle:
      names: [sprayer, nozzle, pump]
      purpose: turns the scent into mist
      materials: [plastic, metal]
      refer: |
        the bit you press
        the tiny spray hole
        the little push top
      ask: |
        Where does the mist come out?
        what do I push for a spritz
        Aim it at my neck.
        nothing sprays, what's clogged
        where does my forefinger go
  roles:
    hold: [body]
    contain: [body]
    rest: [body]
    open: [lid]
    outlet: [nozzle]
    operate: [nozzle]
    sharp: []
    hot: []
  absent: |
    the cord
    its brush
    where do batteries go?
    what trims hair
