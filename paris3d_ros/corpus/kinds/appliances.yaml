# Model-written.
coffee machine:
  names: [coffee machine, coffee maker, espresso machine, drip brewer, coffeemaker]
  uses: |
    something to brew my morning cup
    the source of caffeine
    what a barista works at
    the appliance that takes grounds or pods
    a way to make an espresso
  parts:
    body:
      names: [body, housing, casing, main unit]
      purpose: houses the heater and pump
      materials: [plastic, metal]
      refer: |
        the big upright block
        the main shell
        the part that stays on the counter
        the casing round the boiler
      ask: |
        What encloses the heating element?
        slide the whole thing back by its sides
        where's the coffee maker's brand badge
        which part never comes off for washing
        polish the outside
        what do all the other bits attach to
    container:
      chance: 0.7
      names: [carafe, container, pot, jug, tank, reservoir]
      purpose: holds the water or brewed coffee
      materials: [glass, plastic, metal]
      refer: |
        the removable vessel
        the thing that fills up
        the lift-out pitcher
        the part with level marks
      ask: |
        What do I take to the sink to fill?
        how many cups are left, where do I look
        which part of the coffee machine holds liquid
        rinse out yesterday's brew
        bring it over and top up my mug
        what lifts out and sloshes
    lid:
      chance: 0.6
      names: [lid, cover, top flap, hatch]
      purpose: covers the filling opening
      materials: [plastic, metal]
      refer: |
        the flap on top
        the hinged cover over the filter
        the piece you raise to refill
        the topmost panel that opens
      ask: |
        What do I lift to add grounds?
        close it before brewing
        what keeps dust out of the water
        open the coffee maker to change the filter
        what hits the wall cupboard when raised
        where does steam condense and drip when I open up
    button:
      chance: 0.8
      names: [button, buttons, start button, switch, keys]
      purpose: starts the brew
      materials: [plastic, metal]
      refer: |
        the small thing you press
        the on control
        the pads with cup icons
        the little push controls
      ask: |
        Start brewing.
        how do I turn the coffee machine on
        one press for a double shot; where
        stop it, my cup is overflowing
        what do I hold down to run the descale cycle
        everything's loaded, now what do I push
    knob:
      chance: 0.45
      names: [knob, dial, selector, steam knob]
      purpose: adjusts strength or steam
      materials: [plastic, metal]
      refer: |
        the round thing you twist
        the rotary control
        the ridged disc on the panel
        the turning selector
      ask: |
        What do I twist for steam?
        turn it round to a stronger setting
        which control on the espresso machine rotates
        set the grind a notch finer
        ease the valve open a quarter turn
        what has a pointer mark going from mild to strong
    handle:
      chance: 0.5
      names: [handle, grip, jug handle, portafilter handle]
      purpose: gives a cool grip on the removable part
      materials: [plastic, wood, metal]
      refer: |
        the grip that sticks out
        the bit that stays cool for your hand
        the piece you take hold of to serve
        the hand-sized projection
      ask: |
        What do I grab to take the pot out?
        avoid burning my fingers while serving
        what does the barista hold to knock out the puck
        where does my fist close
        which bit of the coffee maker is shaped for a hand
        pull the hot part free by what
    spout:
      chance: 0.6
      names: [spout, nozzle, outlet, dispenser]
      purpose: delivers the coffee
      materials: [metal, plastic]
      refer: |
        the little tube above the cup
        the place it drips from
        the opening the brew runs out of
        the downward-pointing beak
      ask: |
        What does my cup go under?
        where does the espresso come out
        it only dribbles; what's clogged
        what keeps dripping after it's done
        line the mug up with it
        wipe the dried crema off the machine's tip
    cord:
      chance: 0.3
      names: [cord, cable, lead, power cord]
      purpose: brings in power
      materials: [rubber, plastic]
      refer: |
        the line to the socket
        the trailing wire
        the flex at the back
        the mains connection
      ask: |
        What do I plug in?
        keep it out of the puddle, it carries current
        will the coffee machine reach the outlet
        check for fraying
        tuck the slack behind
        how does it get electricity
  roles:
    operate: [button, knob]
    outlet: [spout]
    contain: [container, body]
    open: [lid]
    rest: [body]
    sharp: []
  absent: |
    the wheels
    where does the bread go
    the antenna
    which part takes pictures
    the pedal

toaster:
  names: [toaster, pop-up toaster, bread toaster, two-slice toaster]
  uses: |
    something to brown bread
    the breakfast appliance with slots
    a way to crisp a bagel
    what pops up when it's done
    the thing for frozen waffles
  parts:
    body:
      names: [body, housing, casing, shell, slots]
      purpose: holds the bread between the heating elements
      materials: [metal, plastic]
      refer: |
        the box with the slots
        the main case
        the part the slices drop into
        the shiny outer walls
      ask: |
        Where does the bread go?
        what gets hot
        where do crumbs collect in the toaster
        never poke a fork in there
        where does the smoke come from
        polish the sides
    lever:
      names: [lever, slider, push-down lever, carriage lever, handle]
      purpose: lowers the bread and starts toasting
      materials: [plastic, metal]
      refer: |
        the tab you push down
        the bit that slides in a groove
        the paddle that springs back up
        the ledge sticking out of the end
      ask: |
        The bread's in; how do I lower it?
        what jumps up when it's ready
        start the toaster
        nudge a small crumpet higher so I can reach it
        what won't latch when it's unplugged
        which control travels up and down
    knob:
      chance: 0.85
      names: [knob, dial, browning dial, timer]
      purpose: sets how dark the toast gets
      materials: [plastic, metal]
      refer: |
        the round thing you twist
        the numbered disc
        the browning control
        the rotary setting
      ask: |
        I like mine darker.
        it keeps burning the toast, what do I adjust
        set it to three
        which control on the toaster rotates
        make it run for less time
        only lightly golden, please
    button:
      chance: 0.6
      names: [buttons, button, cancel button, defrost button]
      purpose: cancels or picks a mode
      materials: [plastic, metal]
      refer: |
        the small things you press
        the cancel control
        the little pads marked reheat and defrost
        the row of studs
      ask: |
        It's smoking, stop it early!
        the bread is frozen; what do I press
        select bagel mode
        just reheat the slice
        eject it now with one tap
        which bits of the toaster click in and light up
    cord:
      chance: 0.4
      names: [cord, cable, lead, flex]
      purpose: brings in power
      materials: [rubber, plastic]
      refer: |
        the line to the wall
        the trailing wire
        the tail at the back
        the mains connection
      ask: |
        What do I unplug before fishing out a slice?
        how does the toaster get power
        keep it from melting against the hot side
        wind it up underneath
        it won't reach the socket
        check the insulation for nicks
  roles:
    hold: [body]
    operate: [lever]
    hot: [body]
    contain: [body]
    rest: [body]
    sharp: []
  absent: |
    the spout
    where do I add water
    the door
    which part spreads the butter
    the wheels

microwave:
  names: [microwave, microwave oven, countertop microwave]
  uses: |
    something to reheat leftovers fast
    what pops a bag of popcorn
    a way to defrost mince in minutes
    the appliance that pings
    where a ready meal goes
  parts:
    body:
      names: [body, housing, casing, cabinet, cavity]
      purpose: encloses the cooking chamber
      materials: [metal, plastic]
      refer: |
        the big box
        the top, sides and back
        the shell round the chamber
        the part that stays on the counter
      ask: |
        What contains the turntable?
        don't block the vents; where are they
        put the bread bin on top of the microwave
        where do I grip to carry it
        what houses the magnetron
        soup exploded over the inside walls
    door:
      names: [door, front door, window, hatch]
      purpose: seals the chamber while cooking
      materials: [glass, plastic, metal]
      refer: |
        the hinged front
        the panel with the mesh window
        the part that swings out
        the big see-through flap
      ask: |
        What do I look through to watch my food?
        it won't run until something is shut
        what swings open
        which part of the microwave has hinges
        don't slam it
        what stands between my face and the spinning plate
    handle:
      chance: 0.7
      names: [handle, pull, grip, door handle]
      purpose: gives a grip to open the door
      materials: [plastic, metal]
      refer: |
        the vertical bar on the front
        the bit you pull
        the grip beside the window
        the rail for your fingers
      ask: |
        It beeped; what do I pull?
        where do I grab to open the microwave
        what do greasy fingers wrap round
        Robot, grasp here to swing the door.
        what sticks out from the door
        hook a finger behind it and tug
    button:
      chance: 0.8
      names: [buttons, button, keypad, keys, start button]
      purpose: enters the time and starts cooking
      materials: [plastic, rubber]
      refer: |
        the grid of numbers
        the small pads you press
        the start and stop controls
        the things that beep when touched
      ask: |
        Punch in two minutes.
        add thirty seconds
        how do I start the microwave
        cancel it
        choose the popcorn preset
        what do I tap to set the clock
    knob:
      chance: 0.55
      names: [knob, dial, timer, knobs]
      purpose: sets time or power by turning
      materials: [plastic, metal]
      refer: |
        the round thing you twist
        the rotary timer
        the disc with minutes round it
        the turning power selector
      ask: |
        Wind it to five minutes.
        what do I rotate to defrost
        which control ticks back to zero
        twist the power down to medium
        which of the microwave's controls goes round
        spin it clockwise for longer
    screen:
      chance: 0.6
      names: [display, screen, readout, clock, LCD]
      purpose: shows the time remaining
      materials: [glass, plastic]
      refer: |
        the glowing digits
        the little lit window
        the countdown panel
        the small rectangle above the controls
      ask: |
        How long is left?
        what blinks 12:00 after a power cut
        where do I read the time on the microwave
        where does it say END
        check the power level I entered
        where would an error code appear
  roles:
    open: [handle, door]
    operate: [button+knob]
    contain: [body]
    rest: [body]
    sharp: []
  together:
    button+knob: |
      which controls set the cooking
  absent: |
    the spout
    where does detergent go
    the wheels
    which part chops food
    the pedal

blender:
  names: [blender, food processor, smoothie maker, liquidiser, juicer]
  uses: |
    something to make a smoothie
    a way to puree soup
    the noisy thing that crushes ice
    what whizzes up pesto
    the appliance for milkshakes
  parts:
    base:
      names: [base, motor base, motor unit, body]
      purpose: houses the motor
      materials: [plastic, metal]
      refer: |
        the heavy bottom unit
        the block the jug sits on
        the powered stand
      ask: |
        Which part must never go in the sink?
        where's the motor
        what stays on the counter when I pour
        what drives the blender's blades
    container:
      names: [jug, container, jar, pitcher, bowl]
      purpose: holds the ingredients being blended
      materials: [glass, plastic]
      refer: |
        the tall clear vessel
        the part with measuring marks
        the removable beaker
      ask: |
        Where does the fruit go?
        pour in the milk
        what do I lift off the blender to serve
        where are the blades whirling
    lid:
      names: [lid, cover, cap, top]
      purpose: stops the contents splashing out
      materials: [plastic, rubber]
      refer: |
        the piece on top of the jug
        the press-on seal
        the splash guard
      ask: |
        What keeps soup off the ceiling?
        hold it down while blending
        what comes off to add a banana
        close the blender first
    handle:
      chance: 0.7
      names: [handle, grip, jug handle]
      purpose: gives a grip for lifting and pouring
      materials: [plastic, glass]
      refer: |
        the loop on the side
        the ear of the jug
        the bit you pour by
      ask: |
        What do my fingers go through?
        hold it to pour hot soup safely
        where do I grip the blender's jug
        carry it to the glasses by what
    knob:
      chance: 0.55
      names: [dial, knob, speed dial]
      purpose: sets the speed
      materials: [plastic, metal]
      refer: |
        the round thing you twist
        the rotary speed control
        the numbered disc
      ask: |
        Ramp it up gradually.
        turn the blender to speed two
        which control rotates
        twist it back to zero
    button:
      chance: 0.55
      names: [buttons, button, pulse button, keys]
      purpose: starts or pulses the motor
      materials: [plastic]
      refer: |
        the small things you press
        the pulse control
        the row of push pads
      ask: |
        Give it a few short bursts.
        what do I press to crush ice
        tap the blender's smoothie preset
        push to stop
    plunger:
      chance: 0.25
      names: [pusher, plunger, tamper]
      purpose: pushes food toward the blades
      materials: [plastic]
      refer: |
        the rod down the feed tube
        the stick for pressing food in
        the ram in the chute
      ask: |
        How do I feed carrots in without using fingers?
        shove the frozen fruit down
        what fits in the processor's chute
        what do I tamp with
  roles:
    hold: [handle, container]
    contain: [container]
    open: [lid]
    operate: [button+knob]
    rest: [base]
  absent: |
    the antenna
    where does bread get toasted
    the wheels
    which part takes photos
    the door

mixer:
  names: [mixer, stand mixer, food mixer, cake mixer, kitchen mixer]
  uses: |
    something to knead dough for me
    a way to whip cream fast
    the baker's machine
    what beats cake batter
    the appliance for meringue
  parts:
    body:
      names: [body, housing, motor housing, column]
      purpose: houses the motor
      materials: [metal, plastic]
      refer: |
        the bulky main casing
        the part with the motor
        the arched housing
      ask: |
        Where's the motor?
        what gets warm after long kneading
        find the brand badge on the mixer
        which part holds the gears
    base:
      chance: 0.7
      names: [base, foot, stand]
      purpose: keeps it steady and seats the bowl
      materials: [metal, plastic]
      refer: |
        the flat bottom plate
        the part on the counter
        the platform under the bowl
      ask: |
        What stops it walking off the worktop?
        what does the bowl lock on to
        where are the mixer's rubber feet
        wipe the flour from the lowest bit
    container:
      chance: 0.8
      names: [bowl, mixing bowl, container]
      purpose: holds the ingredients
      materials: [metal, glass, plastic]
      refer: |
        the deep round vessel
        the removable basin
        the part the batter is in
      ask: |
        Where does the flour go?
        crack the eggs in
        scrape down the sides
        what does the dough rise in after I take it off the mixer
    head:
      chance: 0.7
      names: [beater, head, whisk, dough hook, paddle, attachment]
      purpose: stirs and beats the mixture
      materials: [metal]
      refer: |
        the part that whirls in the bowl
        the spinning tool
        the piece hanging down into the batter
      ask: |
        What do kids get to lick?
        what actually whips the cream
        keep fingers away from what's spinning
        which part of the mixer kneads
    knob:
      chance: 0.55
      names: [knob, dial, speed dial]
      purpose: sets the speed by turning
      materials: [plastic, metal]
      refer: |
        the round thing you twist
        the rotary control
        the numbered disc on the side
      ask: |
        Turn it up to six.
        flour's flying, twist it slower
        which control on the mixer rotates
        dial in a gentle fold
    lever:
      chance: 0.45
      names: [lever, lock lever, latch, slider]
      purpose: locks the head or shifts the speed
      materials: [metal, plastic]
      refer: |
        the small sliding arm
        the tilt release
        the little stick on the side
      ask: |
        Unlock it so the top tilts back.
        what do I slide along the slot
        lock the mixer down before starting
        which control flips back and forth
  roles:
    hold: [body]
    contain: [container]
    work: [head]
    operate: [knob, lever]
    rest: [base, body]
  absent: |
    the antenna
    which part bakes the cake
    the wheels
    where does the ice come out
    the door

rice cooker:
  names: [rice cooker, multicooker, rice maker, electric cooker]
  uses: |
    something to steam rice
    the pot that cooks by itself
    what keeps rice warm until dinner
    an appliance for sushi night
    a way to make congee unattended
  parts:
    body:
      names: [body, pot, housing, cooker base]
      purpose: holds and heats the rice
      materials: [metal, plastic]
      refer: |
        the round main vessel
        the tub with the heater
        the big lower part
      ask: |
        Where do the rice and water go?
        what contains the hot plate
        where does the cord enter the cooker
        what sits on the counter
    lid:
      names: [lid, cover, top]
      purpose: traps the steam
      materials: [plastic, glass, metal]
      refer: |
        the dome on top
        the part that lifts
        the flap with the vent
      ask: |
        What keeps the steam in?
        don't lift it until it's done
        what drips condensation when raised
        open the rice cooker to serve
    handle:
      chance: 0.65
      names: [handle, handles, grip, carry handle]
      purpose: gives a cool grip
      materials: [plastic]
      refer: |
        the loop for carrying
        the grips that stay cool
        the bit shaped for a hand
      ask: |
        Carry it to the table while it's hot.
        where do my fingers go
        lift the cooker without a burn
        what do I hold on the way to a potluck
    button:
      chance: 0.8
      names: [button, buttons, switch, keys]
      purpose: starts cooking
      materials: [plastic]
      refer: |
        the thing you press in front
        the cook control
        the small push pads
      ask: |
        Start the rice.
        what do I press for keep warm
        pick the brown rice programme
        turn the cooker on with a push
    knob:
      chance: 0.35
      names: [knob, dial]
      purpose: is gripped or turned with the fingertips
      materials: [plastic]
      refer: |
        the small round nub
        the thing you twist
        the little mushroom-shaped piece
      ask: |
        What do I pinch and turn?
        which bit of the cooker rotates
        grip the small round bit
        twist it to the other setting
  roles:
    hold: [handle, body]
    open: [lid]
    contain: [body]
    operate: [button, knob]
    rest: [body]
    sharp: []
  absent: |
    the blades
    where does toast pop up
    the wheels
    which part makes ice
    the antenna

fan:
  names: [fan, electric fan, desk fan, pedestal fan, ventilator]
  uses: |
    something to cool me down
    a source of breeze
    what runs all night in a heatwave
    the thing that moves air
    a way to blow the smoke out
  parts:
    body:
      names: [body, housing, cage, guard, motor housing]
      purpose: holds the motor and guards the blades
      materials: [plastic, metal]
      refer: |
        the casing round the rotor
        the grille and motor
        the fixed structure behind the blades
      ask: |
        What keeps fingers out?
        where's the motor
        what is the rotor mounted in
        which part of the fan is the safety barrier
    propeller:
      names: [blades, propeller, rotor, impeller, vanes]
      purpose: spins to push air
      materials: [plastic, metal, wood]
      refer: |
        the part that whirls
        the petal-shaped paddles
        the spinning wings
      ask: |
        What makes the breeze?
        what blurs when it's on
        which part of the fan could chop a finger
        dust builds up on their leading edges
    base:
      chance: 0.75
      names: [base, foot, stand]
      purpose: keeps it upright
      materials: [plastic, metal]
      refer: |
        the wide bottom
        the disc on the floor
        the weighted footing
      ask: |
        What stops it toppling?
        what rests on the desk
        put a mat under the fan to stop the buzz
        which end is weighted
    knob:
      chance: 0.45
      names: [knob, dial, speed dial]
      purpose: sets the speed or timer
      materials: [plastic]
      refer: |
        the round thing you twist
        the rotary control
        the disc marked 0 to 3
      ask: |
        Turn it round to high.
        wind the timer on
        which control on the fan rotates
        twist for a gentler breeze
    button:
      chance: 0.55
      names: [buttons, button, switch, keys]
      purpose: switches it on and picks a speed
      materials: [plastic]
      refer: |
        the small things you press
        the row of push controls
        the power key
      ask: |
        Press for speed two.
        I'm chilly, push off
        what do I tap to make the fan oscillate
        which controls click down
    handle:
      chance: 0.25
      names: [handle, carry handle, grip]
      purpose: lets it be carried
      materials: [plastic, metal]
      refer: |
        the loop on top
        the carrying slot
        the grip at the back
      ask: |
        Carry it to the bedroom by what?
        where can my fingers go, clear of the blades
        hang the fan from a hook
        which bit is made for lifting
  roles:
    hold: [handle, body]
    work: [propeller]
    operate: [button+knob]
    rest: [base, body]
    contain: []
  absent: |
    the spout
    where does food go
    the drawer
    which part takes pictures
    the seat

vacuum cleaner:
  names: [vacuum cleaner, vacuum, hoover, vac, dustbuster]
  uses: |
    something to get crumbs off the carpet
    the noisy thing the dog hates
    a way to suck up dust
    what cleans the rugs
    the machine for pet hair
  parts:
    body:
      names: [body, canister, housing, motor unit, dust bin]
      purpose: houses the motor and collects dirt
      materials: [plastic, metal]
      refer: |
        the bulky main unit
        the part with the dust bag
        the motor casing
      ask: |
        Where does the dirt end up?
        my earring got sucked up; where is it now
        what makes the roar
        where's the vacuum's filter
    handle:
      chance: 0.85
      names: [handle, grip, hand grip]
      purpose: is held to steer it
      materials: [plastic, rubber]
      refer: |
        the loop at the top
        the part you push it by
        the bit shaped for a hand
      ask: |
        Where do I hold it while cleaning?
        steer the hoover
        what do I carry it upstairs by
        where does my fist go
    nozzle:
      names: [nozzle, head, floor head, suction head, intake]
      purpose: sucks up dirt
      materials: [plastic]
      refer: |
        the wide end on the floor
        the mouth
        the part that glides over carpet
      ask: |
        Where does the dust go in?
        what do I aim at the crumbs
        hair is wound round the roller; where
        which end of the vacuum goes under the sofa
    cord:
      chance: 0.55
      names: [cord, hose, cable, lead, flex]
      purpose: links it to the mains or the nozzle
      materials: [rubber, plastic]
      refer: |
        the long flexible line
        the trailing length
        the bendy bit that coils
      ask: |
        What do I wind up afterwards?
        what might I trip over
        it has a kink in it
        what snakes behind the vacuum round the furniture
    button:
      chance: 0.6
      names: [button, power button, switch, buttons]
      purpose: turns the motor on and off
      materials: [plastic]
      refer: |
        the thing you press to start
        the on-off control
        the small push pad
      ask: |
        Switch it off, I can't hear!
        what do I tap to start the hoover
        press for turbo
        which bit clicks it on and stays on
    trigger:
      chance: 0.25
      names: [trigger, finger trigger]
      purpose: runs the motor while squeezed
      materials: [plastic]
      refer: |
        the bit under your index finger
        the thing you squeeze
        the small tongue inside the grip
      ask: |
        What do I keep squeezed for suction?
        it stops when I let go of what
        what does my forefinger pull
        fire the vacuum in short bursts
  roles:
    hold: [handle, body]
    work: [nozzle]
    contain: [body]
    operate: [trigger, button]
    sharp: []
  absent: |
    the seat
    which part irons clothes
    the keyboard
    where do I pour the coffee
    the lampshade
