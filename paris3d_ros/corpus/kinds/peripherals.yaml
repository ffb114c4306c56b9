# Model-written.
mouse:
  names: [mouse, computer mouse, optical mouse, pointing device]
  uses: |
    something to move the cursor
    what I click with
    the gadget beside the keyboard
    a replacement for the trackpad
    what slides around on a desk pad
  parts:
    body:
      names: [body, shell, housing, palm rest]
      purpose: fits the palm and houses the sensor
      materials: [plastic, rubber]
      refer: |
        the rounded hump
        the part under your palm
        the main casing
        the back you cup
      ask: |
        Where does my palm rest?
        what slides over the mat
        where's the tracking sensor
        pick the mouse up without clicking
        where would a battery go
        what do thumb and little finger squeeze
    button:
      names: [buttons, button, left button, right button, clicker]
      purpose: clicks to select
      materials: [plastic]
      refer: |
        the two flaps at the front
        the bits that click
        the panels under your fingertips
        the pads either side of the wheel
      ask: |
        How do I select an icon?
        double-click it
        open the context menu
        what do I hold down while dragging
        which part of the mouse fires in a game
        what do I press to follow a link
    wheel:
      names: [scroll wheel, wheel, scroller, roller]
      purpose: scrolls the page
      materials: [rubber, plastic]
      refer: |
        the little roller in the middle
        the ridged disc between the buttons
        the thing your finger spins
        the narrow tyre poking out
      ask: |
        How do I go down the page?
        zoom in on the map
        what do I roll to skim a long document
        which bit of the mouse rotates
        middle-click
        what ticks as I flick through my feed
    cord:
      chance: 0.5
      names: [cable, cord, wire, lead, tail]
      purpose: links it to the computer
      materials: [plastic, rubber, fabric]
      refer: |
        the long thin tail
        the line to the PC
        the trailing strand
        the tether
      ask: |
        What plugs into the USB port?
        what keeps snagging on the desk edge
        what would a wireless one lack
        how does the mouse get power
        wind it up for travel
        untangle it
  roles:
    hold: [body]
    operate: [button]
    sharp: []
    hot: []
    outlet: []
  together:
    button+wheel: |
      what do my fingertips work
  absent: |
    the screen
    where do I type
    the handle
    which part plays sound
    the lid

keyboard:
  names: [keyboard, computer keyboard, PC keyboard, mechanical keyboard]
  uses: |
    something to type on
    the thing with all the letters
    what I enter my password with
    the typist's tool
    the QWERTY device
  parts:
    body:
      names: [case, body, frame, base, housing]
      purpose: holds the keys in place
      materials: [plastic, metal]
      refer: |
        the flat tray
        the border round the keys
        the slab underneath
        the outer shell
      ask: |
        What sits on the desk?
        move it without typing anything
        where's the serial number on the keyboard
        what encloses the circuit board
        where are the tilt feet attached
        which part doesn't press down
    keys:
      names: [keys, key, keycaps, buttons]
      purpose: enters characters
      materials: [plastic]
      refer: |
        the rows of small squares
        the lettered caps
        the bits that go down
        the things your fingertips tap
      ask: |
        Type hello.
        where's the space bar
        what clacks
        I spilled cola and they stick now.
        press Ctrl-Alt-Delete on the keyboard
        where are the letters printed
    cord:
      chance: 0.5
      names: [cable, cord, wire, lead]
      purpose: connects it to the computer
      materials: [plastic, rubber, fabric]
      refer: |
        the line out the back
        the long tail
        the strand running to the PC
        the USB tether
      ask: |
        What do I plug in?
        how do keystrokes reach the computer
        thread it through the desk hole
        what would a wireless keyboard lack
        tidy the slack with a tie
        what did the cat chew through
  roles:
    hold: [body]
    operate: [keys]
    work: [keys]
    rest: [body]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the screen
    where does the printout emerge
    the handle
    which part films me
    the lid

usb stick:
  names: [USB stick, flash drive, thumb drive, memory stick, pen drive, usb]
  uses: |
    something to carry files on
    pocket storage for my slides
    a way to copy photos between computers
    the little thing to boot from
    where my backup is
  parts:
    body:
      names: [body, housing, casing, grip]
      purpose: houses the memory
      materials: [plastic, metal, rubber]
      refer: |
        the chunky end
        the part you pinch
        the case round the chip
        the bit left sticking out of the laptop
      ask: |
        Where is the data stored?
        what do I hold to pull it out
        write my name on the flash drive
        where's the capacity printed
        which end stays outside the port
        grip it away from the contacts
    plug:
      chance: 0.85
      names: [connector, plug, USB plug, contacts, tip]
      purpose: goes into the port
      materials: [metal]
      refer: |
        the hollow rectangular end
        the narrow bit that's inserted
        the end with the pins
        the tongue that enters the computer
      ask: |
        Which end do I plug in?
        what goes into the laptop
        it never fits first try; which bit am I flipping
        where does data flow in and out of the stick
        what does the cap protect
        blow the lint out of the opening
    lid:
      chance: 0.6
      names: [cap, lid, rotation, cover, swivel, swivel cover]
      purpose: protects the connector
      materials: [plastic, metal]
      refer: |
        the piece that pulls off
        the swivelling guard
        the little sleeve over the end
        the U-shaped shield that rotates
      ask: |
        What comes off before I plug it in?
        which bit always gets lost
        keep pocket fluff out of the connector
        what swings round on the thumb drive
        cover it back up
        what shields the contacts
  roles:
    hold: [body]
    open: [lid]
    work: [plug]
    sharp: []
    offer: [body]
  absent: |
    the screen
    where do batteries go
    the cable
    which part plays the music aloud
    the wheels

monitor:
  names: [monitor, display, computer monitor, television, TV, computer screen]
  uses: |
    something to show the computer's picture
    what I stare at all day at work
    a second screen
    the thing to watch a film on
    where the HDMI cable leads
  parts:
    screen:
      names: [screen, display, panel, LCD]
      purpose: shows the picture
      materials: [glass, plastic]
      refer: |
        the big flat rectangle
        the surface that lights up
        the viewing area
      ask: |
        Where does the image appear?
        wipe off the fingerprints that spoil the film
        what has a dead pixel
        which part of the monitor do I look at
    stem:
      names: [support, stem, neck, column, arm, post]
      purpose: holds the screen at eye level
      materials: [plastic, metal]
      refer: |
        the upright behind the panel
        the pillar between foot and screen
        the short vertical link
      ask: |
        What sets the height?
        what joins the panel to its foot
        clip the cables along the upright
        which part of the monitor telescopes
    base:
      names: [base, foot, stand, base plate]
      purpose: keeps it steady
      materials: [plastic, metal]
      refer: |
        the flat plate at the bottom
        the part on the desk
        the wide footing
      ask: |
        What stops it tipping?
        which bit takes up desk space
        what goes on the riser
        where do paper clips collect under the monitor
    body:
      chance: 0.7
      names: [housing, body, bezel, casing, frame]
      purpose: encloses the panel and electronics
      materials: [plastic, metal]
      refer: |
        the border round the picture
        the back shell
        the rim of the panel
      ask: |
        Where do sticky notes go without hiding anything?
        clip a webcam on the monitor
        where are the ports and vents
        what surrounds the picture
    button:
      chance: 0.5
      names: [buttons, button, power button, controls]
      purpose: switches it on and changes settings
      materials: [plastic]
      refer: |
        the tiny controls on the edge
        the small things you press
        the row of nubs under the picture
      ask: |
        Turn it on.
        how do I adjust the brightness
        change the monitor's input
        bring up the settings menu
  roles:
    work: [screen]
    rest: [base]
    operate: [button]
    sharp: []
    outlet: []
  absent: |
    the keyboard
    where does the paper go
    the wheels
    which part moves the cursor
    the door

router:
  names: [router, wifi router, modem, access point, wireless router]
  uses: |
    the source of the wifi
    what to restart when the internet is down
    the network box
    what gets my devices online
    the thing with blinking lights and aerials
  parts:
    body:
      names: [body, housing, case, box]
      purpose: houses the network electronics
      materials: [plastic, metal]
      refer: |
        the flat box
        the main unit
        the casing with the lights
      ask: |
        Where does the ethernet cable go?
        find the password sticker
        what sits on the shelf
        where are the router's status lights
    antenna:
      names: [antennas, antenna, aerials, aerial]
      purpose: sends and receives the signal
      materials: [plastic, metal, rubber]
      refer: |
        the sticks pointing up
        the thin rods at the back
        the rabbit ears
      ask: |
        What do I angle for better reception?
        where does the wifi radiate from
        the signal's weak upstairs; adjust something
        fold down the tall bits of the router
    button:
      chance: 0.5
      names: [button, buttons, reset button, power button]
      purpose: resets, pairs or powers it
      materials: [plastic]
      refer: |
        the small thing you push
        the WPS control
        the little nub by the ports
      ask: |
        How do I reboot it?
        what do I hold for ten seconds
        pair my printer with one press
        switch the router off
  roles:
    hold: [body]
    operate: [button]
    rest: [body]
    sharp: []
  absent: |
    the lens
    where do I type
    the handle
    which part prints
    the wheels

joystick:
  names: [joystick, game stick, flight stick, arcade stick, controller]
  uses: |
    something to fly a simulator with
    the arcade control
    what steers in a video game
    a gamer's stick
    an input device you tilt
  parts:
    base:
      names: [base, housing, body, stand]
      purpose: anchors the stick and houses its sensors
      materials: [plastic, metal]
      refer: |
        the wide block at the bottom
        the part on the desk
        the platform under the stick
      ask: |
        What keeps it steady?
        where are the suction cups
        clamp the joystick to the table
        what stays still while I steer
    handle:
      names: [stick, handle, grip, lever]
      purpose: is tilted to steer
      materials: [plastic, rubber]
      refer: |
        the upright you tilt
        the shaft your fist wraps round
        the tall moving post
      ask: |
        How do I bank left?
        pull back to climb
        what moves my character
        which part of the joystick springs back to centre
    button:
      chance: 0.85
      names: [buttons, button, fire button, trigger]
      purpose: fires actions when pressed
      materials: [plastic]
      refer: |
        the small things you mash
        the pads under your thumb
        the round clicky bits
      ask: |
        How do I shoot?
        press to jump
        what do I tap to start the game
        launch a missile with the joystick
  roles:
    hold: [handle]
    operate: [handle+button]
    rest: [base]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the screen
    where do I see my score
    the lid
    which part do I pour from
    the pedals

printer:
  names: [printer, inkjet printer, laser printer, copier, office printer]
  uses: |
    something to put my document on paper
    the machine that always jams
    what needs ink cartridges
    a way to make a photocopy
    where my boarding pass comes out
  parts:
    body:
      names: [body, housing, casing, chassis]
      purpose: houses the print mechanism
      materials: [plastic, metal]
      refer: |
        the big box
        the main unit
        the outer shell
        the bulk of the machine
      ask: |
        Where do I grip to lift it?
        what sits on the desk
        where does the power lead plug into the printer
        put the asset tag on the side
        what encloses the rollers
        dust the outside
    button:
      names: [buttons, button, controls, keys, control panel]
      purpose: starts and cancels jobs
      materials: [plastic, rubber]
      refer: |
        the small things you press
        the cluster of keys
        the power control
        the row of little pads
      ask: |
        Cancel the job!
        how do I turn the printer on
        start a copy
        what do I press after clearing a jam
        wake it from sleep
        enter the number of copies
    lid:
      chance: 0.6
      names: [lid, cover, scanner lid, top cover]
      purpose: covers the scanner glass
      materials: [plastic]
      refer: |
        the flap on top
        the hinged upper panel
        the piece you raise to scan
        the flat top that lifts
      ask: |
        What do I lift to photocopy my passport?
        what presses the original flat
        close it so the scan light doesn't dazzle me
        which part of the printer hinges upward
        I left my document under something.
        what keeps dust off the glass
    drawer:
      chance: 0.7
      names: [paper tray, tray, drawer, cassette]
      purpose: holds blank paper
      materials: [plastic]
      refer: |
        the pull-out at the bottom
        the sliding compartment
        the place for blank sheets
        the shallow bin that takes A4
      ask: |
        It's out of paper; where do I refill?
        load the letterhead
        what slides out of the printer
        where does a ream go
        which part has the size guides
        I need to borrow a blank sheet.
    screen:
      chance: 0.5
      names: [screen, display, LCD, readout]
      purpose: shows status and menus
      materials: [glass, plastic]
      refer: |
        the little lit rectangle
        the status window
        the panel with messages
        the small menu area
      ask: |
        Where do I read the error?
        check the ink level
        what says paper jam
        where does the printer show its IP address
        how many pages are left, where do I look
        what lights up with the menu
  roles:
    hold: [body]
    operate: [button]
    rest: [body]
    sharp: []
    open: [lid, drawer]
  absent: |
    the spout
    where do I pour water
    the propeller
    which part plays music
    the seat
