# Model-written.
dishwasher:
  names: [dishwasher, dishwashing machine, dish washer]
  uses: |
    something to clean the plates for me
    where dirty cutlery gets loaded
    the appliance with racks and spray arms
    a way out of washing up
    what takes a tablet after dinner
  parts:
    body:
      names: [body, cabinet, tub, housing]
      purpose: holds the racks and wash water
      materials: [metal, plastic]
      refer: |
        the big box
        the watertight chamber
        the shell under the counter
      ask: |
        Where do the plates get loaded?
        what do the hoses connect to
        which part of the dishwasher slides under the worktop
        what fills with spray
    door:
      names: [door, front panel, hatch]
      purpose: seals the tub during a wash
      materials: [metal, plastic]
      refer: |
        the front that folds down
        the big hinged flap
        the panel facing the kitchen
      ask: |
        What drops down for loading?
        I barked my shin on it while it was open
        stick the clean/dirty magnet on the dishwasher
        what must be shut before it runs
    handle:
      chance: 0.85
      names: [handle, pull, grip, bar]
      purpose: gives a grip to open the door
      materials: [metal, plastic]
      refer: |
        the bar across the front
        the bit you pull
        the grip near the top edge
      ask: |
        The cycle's done; what do I tug?
        hang the tea towel up
        where do I grab the dishwasher to open it
        what do my fingers curl round
    button:
      chance: 0.6
      names: [buttons, button, keys, start button]
      purpose: selects and starts a programme
      materials: [plastic]
      refer: |
        the small pads you press
        the row of push controls
        the start key
      ask: |
        Start the wash.
        press for eco mode
        delay the dishwasher three hours
        how do I pause it
    knob:
      chance: 0.35
      names: [knob, dial, selector]
      purpose: chooses the cycle by turning
      materials: [plastic, metal]
      refer: |
        the round thing you twist
        the rotary programme control
        the disc with a pointer
      ask: |
        Turn it to intensive.
        what do I rotate to pick a cycle
        which control on the dishwasher clicks round
        twist to rinse only
  roles:
    open: [handle, door]
    operate: [button+knob]
    contain: [body]
    rest: [body]
  absent: |
    the burners
    which part freezes food
    the antenna
    where do I sit
    the lens

oven:
  names: [oven, wall oven, electric oven, toaster oven, baking oven]
  uses: |
    something to bake a cake in
    where the turkey roasts
    the appliance you preheat
    a way to cook a pizza
    what the casserole goes in for two hours
  parts:
    body:
      names: [body, cabinet, housing, cavity]
      purpose: encloses the heated chamber
      materials: [metal]
      refer: |
        the insulated box
        the main shell
        the chamber with the racks
      ask: |
        Where does the roast go?
        what holds the shelves
        which part of the oven is built into the units
        where are the elements mounted
    door:
      names: [door, oven door, window, hatch]
      purpose: keeps the heat in
      materials: [glass, metal]
      refer: |
        the front that folds down
        the panel with the viewing glass
        the big hinged flap
      ask: |
        How do I check the cake without letting heat out?
        keep it shut or the souffle sinks
        what swings down
        which part of the oven has hinges
    handle:
      chance: 0.9
      names: [handle, bar, pull, rail]
      purpose: gives a cool grip to open the door
      materials: [metal, plastic]
      refer: |
        the long bar across the front
        the bit you pull
        the rail above the glass
      ask: |
        Where can I hang a towel?
        what do I grab to get the cookies out
        open the oven without a burn
        what stays cool for my hand
    knob:
      chance: 0.8
      names: [knobs, knob, dial, dials, thermostat]
      purpose: sets temperature and mode
      materials: [plastic, metal]
      refer: |
        the round things you twist
        the rotary controls
        the discs marked in degrees
      ask: |
        Preheat to 180.
        turn the oven down, it's browning too fast
        what do I rotate for the grill
        set gas mark six
    button:
      chance: 0.45
      names: [buttons, button, keys, keypad]
      purpose: sets the timer and options
      materials: [plastic]
      refer: |
        the small pads you press
        the plus and minus controls
        the push controls by the clock
      ask: |
        Silence the beeping.
        tap in twenty minutes
        what do I press for the oven light
        push to start self-cleaning
    screen:
      chance: 0.4
      names: [display, screen, clock, readout]
      purpose: shows time and temperature
      materials: [glass, plastic]
      refer: |
        the glowing digits
        the little lit panel
        the countdown window
      ask: |
        Is it up to temperature yet, where do I read that?
        how many minutes remain
        where does the oven show an error
        what flashes after a blackout
  roles:
    open: [handle, door]
    operate: [knob, button]
    contain: [body]
    rest: [body]
    sharp: []
  absent: |
    the ice maker
    where does the detergent go
    the wheels
    which part spins the laundry
    the antenna

stove:
  names: [stove, cooker, range, hob, cooktop]
  uses: |
    something to heat a pan on
    where I fry eggs
    the appliance with burners
    a way to boil pasta water
    what the soup simmers on
  parts:
    body:
      names: [body, cooktop, top, burners, housing]
      purpose: carries the burners that heat pans
      materials: [metal, glass, ceramic]
      refer: |
        the main unit with the rings
        the surface pans stand on
        the big block
      ask: |
        Where do I put the saucepan?
        milk boiled over; what needs scrubbing
        where does the flame appear
        which part of the stove heats the wok
    knob:
      names: [knobs, knob, dials, dial, controls]
      purpose: regulates the heat
      materials: [plastic, metal]
      refer: |
        the row of things you twist
        the round controls in front
        the flame adjusters
      ask: |
        Bring it down to a simmer.
        I smell gas, shut it off!
        light the back ring
        what on the cooker needs childproof covers
    door:
      chance: 0.6
      names: [door, oven door, hatch]
      purpose: closes the oven compartment
      materials: [glass, metal]
      refer: |
        the hinged front
        the flap with a window
        the panel that folds down
      ask: |
        What opens to put the roast in?
        look through it at the bread
        what keeps the heat in down below
        which part of the range swings
    handle:
      chance: 0.55
      names: [handle, bar, pull, rail]
      purpose: gives a grip on the oven door
      materials: [metal, plastic]
      refer: |
        the long bar in front
        the bit you pull
        the rail below the controls
      ask: |
        Drape the oven gloves somewhere.
        what do I tug to reach the casserole
        where do I grab the stove's door
        which bar does the toddler hang off
  roles:
    operate: [knob]
    hot: [body]
    open: [handle, door]
    rest: [body]
    sharp: []
  absent: |
    the freezer compartment
    where does the laundry go
    the antenna
    which part makes ice
    the propeller

refrigerator:
  names: [refrigerator, fridge, icebox, fridge-freezer]
  uses: |
    something to keep the milk cold
    where leftovers go
    the humming kitchen appliance
    a place to chill beer
    what stops food spoiling
  parts:
    body:
      names: [body, cabinet, housing, interior]
      purpose: insulates the cold compartment
      materials: [metal, plastic]
      refer: |
        the tall insulated box
        the sides and back
        the part with the shelves
      ask: |
        What holds the shelves?
        put the cereal on top of the fridge
        where's the compressor fitted
        what stays still when I open it
    door:
      names: [door, doors, front panel]
      purpose: seals in the cold
      materials: [metal, plastic, glass]
      refer: |
        the big swinging front
        the hinged slab
        the panel with the gasket
      ask: |
        Where do the magnets go?
        it's beeping because something was left ajar
        put the kid's drawing up on the fridge
        what carries the bottle racks as it swings
    handle:
      chance: 0.85
      names: [handle, handles, pull, grip]
      purpose: gives a grip to open the door
      materials: [metal, plastic]
      refer: |
        the long vertical bar
        the bit you pull
        the grip on the front
      ask: |
        I want a snack; what do I tug?
        where do I grab the refrigerator to open it
        what does every sticky hand touch
        break the seal by pulling on what
    drawer:
      chance: 0.4
      names: [drawer, crisper, drawers, salad drawer]
      purpose: slides out to hold produce or frozen food
      materials: [plastic]
      refer: |
        the sliding bin
        the pull-out at the bottom
        the box for vegetables
      ask: |
        Where does the lettuce go?
        what slides out
        keep carrots crisp in the fridge
        which part runs on rails
  roles:
    open: [handle, door]
    contain: [body]
    rest: [body]
    sharp: []
  absent: |
    the burners
    which part bakes
    the antenna
    where does soap powder go
    the seat

freezer:
  names: [freezer, chest freezer, deep freeze, deep freezer]
  uses: |
    somewhere to keep ice cream
    what stores meat for months
    the icy chest in the garage
    a way to make ice cubes
    where frozen peas live
  parts:
    body:
      names: [body, chest, cabinet, tub]
      purpose: holds and insulates frozen food
      materials: [metal, plastic]
      refer: |
        the deep box
        the insulated walls
        the big lower part
      ask: |
        Where is the meat stored?
        what frosts up inside
        which part of the freezer stands on the floor
        what do I lean into to dig out the peas
    lid:
      names: [lid, top, cover, door]
      purpose: seals in the cold
      materials: [metal, plastic, glass]
      refer: |
        the big flap on top
        the hinged slab
        the panel that lifts
      ask: |
        What do I raise to get ice cream?
        shut it before things thaw
        clear the boxes off so the freezer can open
        what might fall on my head as I rummage
    handle:
      chance: 0.75
      names: [handle, grip, pull]
      purpose: gives a grip to lift the lid
      materials: [plastic, metal]
      refer: |
        the grip on the front edge
        the bit you heave on
        the bar on the lid
      ask: |
        Where do my fingers go to lift?
        the seal's tight; what do I yank
        grasp point for opening the freezer
        what sticks out from the top's edge
    knob:
      chance: 0.4
      names: [knob, dial, thermostat]
      purpose: sets the temperature
      materials: [plastic]
      refer: |
        the small round control
        the thing you twist
        the coldness setting
      ask: |
        Make it colder.
        the ice cream is soft, what do I adjust
        turn the freezer to max
        which part is numbered one to seven
  roles:
    open: [handle, lid]
    contain: [body]
    operate: [knob]
    rest: [body]
    sharp: []
  absent: |
    the burners
    where does bread get toasted
    the spout
    which part spins
    the antenna

washing machine:
  names: [washing machine, washer, laundry machine, clothes washer, front loader]
  uses: |
    something to do the laundry in
    where muddy jeans go
    the appliance with a spin cycle
    what eats my socks
    a way to clean the sheets
  parts:
    body:
      names: [body, cabinet, housing, casing]
      purpose: houses the drum and motor
      materials: [metal, plastic]
      refer: |
        the big box
        the outer shell
        the top and sides
      ask: |
        What do the hoses attach to?
        set the laundry basket on top
        what walks across the floor during the spin
        where do movers grip the washer
    door:
      names: [door, porthole, hatch, lid]
      purpose: seals the drum
      materials: [glass, plastic]
      refer: |
        the round window
        the hinged porthole
        the part that swings open for loading
      ask: |
        Where do I load the clothes?
        what do I watch the suds through
        leave it ajar against mould
        what locks while the washing machine runs
    button:
      chance: 0.8
      names: [buttons, button, start button, keys]
      purpose: starts the wash and picks options
      materials: [plastic]
      refer: |
        the small pads you press
        the start and pause control
        the row of push controls
      ask: |
        Start it.
        I forgot a sock, pause!
        what do I press for an extra rinse
        power the washer on
    knob:
      chance: 0.8
      names: [dial, knob, selector, programme dial]
      purpose: selects the wash programme
      materials: [plastic, metal]
      refer: |
        the big thing you twist
        the rotary cycle control
        the disc ringed with programme names
      ask: |
        Set it to delicates.
        what do I turn for cottons at 40
        choose a cycle on the washing machine
        which control clicks round
    handle:
      chance: 0.45
      names: [handle, door handle, catch, grip]
      purpose: unlatches the door
      materials: [plastic, metal]
      refer: |
        the grip on the porthole's edge
        the bit you pull
        the finger catch
      ask: |
        It's finished; what do I tug?
        where do my fingers go to unlatch the washer
        what snaps if I force the locked door
        grasp here to swing it open
    drawer:
      chance: 0.6
      names: [detergent drawer, drawer, dispenser, soap tray]
      purpose: feeds detergent into the wash
      materials: [plastic]
      refer: |
        the small pull-out at the top
        the sliding tray with compartments
        the place for powder
      ask: |
        Where does the fabric softener go?
        add detergent
        what slides out of the washing machine
        which bit is caked with old soap
  roles:
    open: [handle, door]
    operate: [button+knob]
    contain: [body]
    rest: [body]
    sharp: []
  absent: |
    the burners
    which part folds the clothes
    the antenna
    where do ice cubes come out
    the seat
