# Model-written.
hoe:
  names: [hoe, garden hoe, draw hoe]
  uses: |
    something to weed between rows
    the tool for earthing up potatoes
    what I scrape a furrow with
    a long weeding tool
  parts:
    handle:
      names: [handle, pole, shaft]
      purpose: lets one weed standing up
      materials: [wood, metal]
      refer: |
        the long rod
        the part you grasp
        the upper length
      ask: |
        Where do I put both hands?
        what could give me splinters
        Lean the hoe's top end on the wall.
        which part stays out of the dirt
        what gives the reach
    blade:
      names: [blade, head, paddle]
      purpose: slices weeds and moves soil
      materials: [metal]
      refer: |
        the flat plate
        the angled end
        the part that chops
      ask: |
        What cuts the weeds?
        which edge needs filing
        Scrape the mud off the hoe.
        what goes into the earth
        what should stay away from my toes
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    open: []
    hot: []
  absent: |
    the wheel
    its trigger
    where does water come out?
    what holds the seeds

pitchfork:
  names: [pitchfork, garden fork, hay fork]
  uses: |
    something to toss hay
    the tool for turning compost
    what I muck out the stable with
    a way to lift potatoes
  parts:
    handle:
      names: [handle, shaft, pole]
      purpose: gives leverage for lifting
      materials: [wood, metal]
      refer: |
        the long stick
        the part you heave on
        the blunt end
      ask: |
        Where do I grip to lift?
        what might snap if I lever too hard
        Take the pitchfork by its safe end.
        what do my gloves rub on
        which part sticks up when it's in the ground
    tines:
      names: [tines, prongs, spikes]
      purpose: pierces and lifts loose material
      materials: [metal]
      refer: |
        the long points
        the forked end
        the part that stabs
      ask: |
        What goes into the straw?
        which bit could go through my boot
        Aerate the lawn with which end?
        what carries the manure
        one got bent on a rock, show me
  roles:
    hold: [handle]
    give: [tines]
    offer: [handle]
    work: [tines]
    sharp: [tines]
    open: []
    hot: []
  absent: |
    the hose
    its lid
    where is the engine started?
    what sprays the plants

lawn mower:
  names: [lawn mower, mower, grass cutter]
  uses: |
    something to cut the grass
    the machine for the lawn
    what makes stripes on the green
    a fix for overgrown turf
  parts:
    handle:
      names: [handle, push bar, handlebar]
      purpose: lets one push and steer
      materials: [metal, plastic]
      refer: |
        the tall bar at the back
        the part you push
        the waist-high loop
      ask: |
        How do I steer?
        where do my hands go while mowing
        What folds down for the shed?
        pull the mower backwards
        what do I walk behind holding
    blade:
      names: [blade, cutter, knife]
      purpose: cuts the grass
      materials: [metal]
      refer: |
        the spinning bar underneath
        the sharp part
        the bit that cuts
      ask: |
        What needs sharpening?
        the grass looks torn, what's to blame
        Which part of the mower can take a finger?
        what just hit that stone
        what whirls under the deck
    wheel:
      names: [wheels, tyres, rollers]
      purpose: lets it roll over the lawn
      materials: [plastic, rubber]
      refer: |
        the round things at the corners
        the parts that roll
        the discs on the ground
      ask: |
        What does it run on?
        what leaves ruts in wet turf
        Chock the mower so it won't roll.
        which bits turn on the axles
        where is the tread
  roles:
    hold: [handle]
    work: [blade]
    sharp: [blade]
    rest: [wheel]
  absent: |
    the keyboard
    its spout
    what waters the flowers?
    where do I plug headphones in

wheelbarrow:
  names: [wheelbarrow, barrow, garden barrow]
  uses: |
    something to move soil
    the thing for hauling bricks
    what I cart mulch in
    a one-wheeled carrier
  parts:
    body:
      names: [tray, tub, pan]
      purpose: carries the load
      materials: [metal, plastic]
      refer: |
        the big hollow
        the part you load
        the open basin
      ask: |
        Where do I shovel the sand?
        what fills with rain
        Mix the concrete in the barrow.
        where do the weeds get thrown
        what holds the logs
    handle:
      names: [handles, grips, shafts]
      purpose: lets one lift and steer
      materials: [wood, metal, rubber]
      refer: |
        the two long arms
        the parts you lift
        the poles at the back
      ask: |
        Where do I push from?
        what do I raise to tip it
        Steer the wheelbarrow left.
        one for each hand, where
        what do I pick up to get going
    wheel:
      names: [wheel, tyre, front wheel]
      purpose: lets the load roll
      materials: [rubber, plastic]
      refer: |
        the round thing in front
        the part that rolls
        the disc on the axle
      ask: |
        What has a puncture?
        where do I pump air in
        Which bit runs along the plank?
        something squeaks as it turns
        what leaves a track in the mud
  roles:
    hold: [handle]
    contain: [body]
    open: []
    hot: []
  absent: |
    the engine
    its door
    where do I charge it?
    what cuts the grass

hose gun:
  names: [hose gun, hose sprayer, garden spray gun]
  uses: |
    something to water the borders
    the attachment for the hosepipe
    what I rinse the car with
    a way to mist seedlings
  parts:
    handle:
      names: [handle, grip, pistol grip]
      purpose: fits the hand and takes the hose
      materials: [plastic, rubber]
      refer: |
        the part in your palm
        the downward stock
        the bit you hold
      ask: |
        Where does my palm go?
        what does the hose click into
        Hold the sprayer for me.
        which part do I wrap my hand round
        what do I carry it by
    nozzle:
      names: [nozzle, rose, spray head]
      purpose: shapes the jet
      materials: [plastic, metal]
      refer: |
        the end with holes
        the front face
        the part that sprays
      ask: |
        Where does water come out?
        what do I aim at the roses
        Limescale is blocking it, where?
        what do I twist for a mist
        which end shouldn't face me
    trigger:
      names: [trigger, lever, squeeze bar]
      purpose: starts and stops the flow
      materials: [plastic, metal]
      refer: |
        the part you squeeze
        the sprung bar
        the finger control
      ask: |
        How do I start the water?
        what do I let go to stop
        Give the gun a short burst.
        what controls the flow
        which bit do my fingers pull
  roles:
    hold: [handle]
    outlet: [nozzle]
    work: [nozzle]
    operate: [trigger]
    sharp: []
  absent: |
    the blade
    its battery
    what digs the hole?
    where do I read the time

sickle:
  names: [sickle, reaping hook, grass hook]
  uses: |
    something to harvest wheat by hand
    the tool for slashing nettles
    a crescent for long grass
    what I cut reeds with
  parts:
    handle:
      names: [handle, grip, haft]
      purpose: keeps the hand behind the edge
      materials: [wood, plastic]
      refer: |
        the short straight end
        the part you swing it by
        the blunt stub
      ask: |
        Where is it safe to hold?
        what goes in my fist
        Pick up the sickle.
        which bit won't cut
        where would I wrap grip tape
    blade:
      names: [blade, edge, hook]
      purpose: slices through stalks
      materials: [metal]
      refer: |
        the crescent
        the long curve
        the part that reaps
      ask: |
        What cuts the stalks?
        where do I use the whetstone
        Keep the dangerous bit of the sickle covered.
        what sweeps through the grass
        which part rusts
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
    open: []
    contain: []
  absent: |
    the trigger
    its wheel
    where does petrol go?
    what collects the clippings

leaf blower:
  names: [leaf blower, garden blower, yard blower]
  uses: |
    something to blast leaves away
    the noisy machine for the driveway
    what clears the patio with air
    a powered alternative to raking
  parts:
    handle:
      names: [handle, grip, carry handle]
      purpose: lets one carry and aim it
      materials: [plastic]
      refer: |
        the loop on top
        the part you carry
        the arch for the hand
      ask: |
        Where do I hold it?
        what do I aim it with
        Lift the blower off the shelf.
        where do my fingers go through
        what takes the weight on my arm
    nozzle:
      names: [nozzle, tube, pipe]
      purpose: directs the air
      materials: [plastic]
      refer: |
        the long snout
        the open end
        the part air leaves by
      ask: |
        Where does the blast come out?
        what points at the leaves
        Which end of the blower goes near the ground?
        what should face away from people
        what narrows the airflow
    body:
      names: [body, motor housing, casing]
      purpose: houses the motor and fan
      materials: [plastic]
      refer: |
        the bulky part
        the section with vents
        the fat rear
      ask: |
        Where is the motor?
        what makes all the noise
        Where does the blower suck air in?
        which part is heaviest
        what covers the fan
  roles:
    hold: [handle]
    outlet: [nozzle]
    work: [nozzle]
    sharp: []
  absent: |
    the tines
    its saw chain
    what cuts branches?
    where do I add soap

chainsaw:
  names: [chainsaw, chain saw, power saw]
  uses: |
    something to fell a tree
    the machine for cutting logs
    a lumberjack's tool
    what I cut firewood with
  parts:
    handle:
      names: [handles, grip, hand bar]
      purpose: gives both hands control
      materials: [plastic, rubber]
      refer: |
        the loops you hold
        the wraparound hoop
        the part you carry
      ask: |
        Where do both hands go?
        what do I brace against kickback
        Carry the chainsaw safely.
        which part is padded against vibration
        what do I guide it with
    blade:
      names: [bar, chain, blade]
      purpose: cuts through wood
      materials: [metal]
      refer: |
        the long toothed part
        the flat tongue in front
        the bit that cuts
      ask: |
        What bites into the log?
        which part needs tensioning
        Put the scabbard on the saw.
        what must never touch the dirt
        what got pinched in the trunk
    body:
      names: [body, engine, housing]
      purpose: houses the motor
      materials: [plastic, metal]
      refer: |
        the bulky block
        the part that roars
        the main casing
      ask: |
        Where does the fuel go?
        what drives everything
        Where is the saw's air filter?
        which part is heaviest
        what makes the noise
  roles:
    hold: [handle]
    give: [blade]
    offer: [handle]
    work: [blade]
    sharp: [blade]
  absent: |
    the bristles
    its lens
    what sands the wood smooth?
    where does paint spray out

bird feeder:
  names: [bird feeder, seed feeder, hanging feeder]
  uses: |
    something to attract finches
    the thing I put seed in
    a snack bar for sparrows
    what hangs in the tree for birds
  parts:
    body:
      names: [tube, body, hopper]
      purpose: holds the seed
      materials: [plastic, metal]
      refer: |
        the long cylinder
        the part full of seed
        the see-through middle
      ask: |
        Where is the seed stored?
        what do the birds peck at
        Is the feeder empty, where do I look?
        which part has the feeding ports
        what holds the peanuts
    lid:
      names: [lid, roof, cap]
      purpose: keeps rain off the seed
      materials: [plastic, metal]
      refer: |
        the cover on top
        the part that lifts off
        the little hat
      ask: |
        What do I open to refill?
        what keeps the rain out
        Squirrels pried something off.
        close the feeder up
        what shelters the food from above
    handle:
      names: [hanger, loop, handle]
      purpose: hangs it from a support
      materials: [metal]
      refer: |
        the wire arch
        the part it dangles by
        the ring at the very top
      ask: |
        What goes over the branch?
        how do I hang it
        Carry the feeder outside.
        what sits on the hook
        which bit bears the weight
  roles:
    hold: [handle]
    contain: [body]
    open: [lid]
    sharp: []
    hot: []
  absent: |
    the plug
    its blade
    where do I switch it on?
    what plays birdsong
