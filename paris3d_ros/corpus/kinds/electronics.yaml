# Model-written.
laptop:
  names: [laptop, notebook computer, computer, notebook]
  uses: |
    something to write my report on
    a portable computer
    what I take to meetings for slides
    the folding thing for email
    a machine to code on
  parts:
    body:
      names: [base, body, chassis, case, palm rest]
      purpose: houses the electronics and battery
      materials: [metal, plastic]
      refer: |
        the lower half
        the slab that sits on the desk
        the casing round the keys
        the bottom shell with the ports
      ask: |
        Where does the charger plug in?
        what gets warm on my knees
        where do my wrists rest
        Which part of the laptop holds the processor?
        find the USB ports
        what stays flat on the table
    screen:
      names: [screen, display, monitor, panel, LCD]
      purpose: shows the picture
      materials: [glass, plastic]
      refer: |
        the upright half
        the big glowing rectangle
        the part you look at
        the surface where windows appear
      ask: |
        Where does the film play?
        it's too bright, what's dazzling me
        fit a privacy filter to the laptop
        where would I read an email
        what has a dead pixel
        show me where the cursor appears
    keys:
      names: [keyboard, keys, key, keycaps, buttons]
      purpose: enters text
      materials: [plastic]
      refer: |
        the rows of letters
        the grid of small squares
        the part you type on
        the QWERTY area
      ask: |
        Where do I type my password?
        hit Enter
        crumbs have fallen between them
        I need to write an essay on this laptop.
        find the space bar
        what clatters while I chat online
    touchpad:
      names: [touchpad, trackpad, mouse pad, pad]
      purpose: moves the pointer
      materials: [glass, plastic]
      refer: |
        the smooth rectangle below the keys
        the built-in mouse
        the patch you swipe
        the flat area between the wrists
      ask: |
        I forgot my mouse; what do I use?
        how do I move the cursor
        scroll with two fingers
        where do I click on the laptop
        what does my palm brush so the pointer jumps
        drag and drop a file
    pivot:
      chance: 0.7
      names: [hinge, shaft, hinges, pivot, joint]
      purpose: lets the screen fold
      materials: [metal, plastic]
      refer: |
        the joint between the halves
        the barrel along the back
        the axis the lid turns on
        the folding link
      ask: |
        What lets it fold shut?
        the screen flops back, what's worn
        what joins the display to the base
        which part of the laptop creaks on opening
        what holds the viewing angle
        where does it bend
    lens:
      chance: 0.6
      names: [webcam, camera, lens, cam]
      purpose: captures video of the user
      materials: [glass, plastic]
      refer: |
        the tiny dot above the screen
        the little eye at the top
        the pinhole in the bezel
        the thing that films you
      ask: |
        Where do I look during a video call?
        what should I tape over for privacy
        my colleagues say I look blurry
        which part of the laptop sees me
        what scans my face at login
        hold the QR code up to it
  roles:
    hold: [body]
    rest: [body]
    open: [screen]
    sharp: []
    outlet: []
  together:
    keys+touchpad: |
      which parts take input from my fingers
  absent: |
    the handle
    where does the paper come out
    the wheels
    which part do I pour from
    the antenna mast

camera:
  names: [camera, digital camera, DSLR, photo camera]
  uses: |
    something to take pictures with
    the photographer's tool
    a way to capture the view
    what you say cheese to
    gear for shooting a wedding
  parts:
    body:
      names: [body, housing, casing, grip]
      purpose: holds the sensor and electronics
      materials: [plastic, metal]
      refer: |
        the main box
        the block behind the lens
        the part your hands wrap round
        the casing with the strap lugs
      ask: |
        Where does the memory card go?
        what screws on to the tripod
        hold the camera without smudging the optics
        where's the battery kept
        attach the strap
        what houses the sensor
    lens:
      names: [lens, objective, optics, lens barrel, zoom]
      purpose: focuses light on the sensor
      materials: [glass, plastic, metal]
      refer: |
        the cylinder sticking out in front
        the round eye
        the barrel you aim
        the tube that gathers light
      ask: |
        Where does the light get in?
        all my photos have a smudge; what do I wipe
        what should face the subject
        screw a filter on the camera
        where do I look when posing
        what does the cap protect
    button:
      names: [shutter button, button, buttons, shutter, shutter release]
      purpose: takes the picture when pressed
      materials: [plastic, metal]
      refer: |
        the small thing under your index finger
        the bit that clicks
        the little stud on top
        the control you half-press
      ask: |
        How do I take the shot?
        everyone's smiling, now what do I press
        start recording
        Where does a passer-by push to snap us?
        what fires the camera
        trigger the autofocus with a light push
    knob:
      chance: 0.6
      names: [dial, knob, mode dial, control wheel]
      purpose: selects modes and settings
      materials: [plastic, metal]
      refer: |
        the ridged disc on top
        the thing you twist to change mode
        the round selector
        the rotary control marked P, A, S, M
      ask: |
        Switch it from auto to manual.
        what do I turn for portrait mode
        twist to change exposure compensation
        which control on the camera rotates in clicks
        what does my thumb spin
        rotate to the video setting
    screen:
      chance: 0.7
      names: [screen, display, LCD, monitor]
      purpose: shows photos and menus
      materials: [glass, plastic]
      refer: |
        the rectangle on the back
        the panel that previews the shot
        the flat glowing area
        the little picture window at the rear
      ask: |
        Let me see how the photo came out.
        where do the menus appear
        check the battery level on the camera
        what's hard to read in sunshine
        where does playback show
        what does my nose smear when I shoot
  roles:
    hold: [body]
    operate: [button]
    work: [lens]
    sharp: []
    hot: []
  absent: |
    the spout
    where do I type a letter
    the wheels
    which part cuts the prints
    the legs

phone:
  names: [phone, mobile phone, smartphone, cell phone, mobile]
  uses: |
    something to call my mum on
    what I text with
    the thing ringing in my pocket
    a way to ring for a taxi
    the gadget with all my apps
  parts:
    body:
      names: [body, housing, casing, back, chassis]
      purpose: holds the electronics and battery
      materials: [plastic, metal, glass]
      refer: |
        the back and edges
        the outer shell
        the slab behind the display
        the part lying in your palm
      ask: |
        What does a protective case wrap round?
        where's the charging port
        hold the phone without smearing the display
        what lies on the wireless charger
        where does the SIM go
        stick a ring holder on
    screen:
      names: [screen, display, touchscreen, panel]
      purpose: shows messages and pictures
      materials: [glass, plastic]
      refer: |
        the glowing rectangle
        the front you look at
        the surface you swipe
        the big smooth face
      ask: |
        Who's calling? Where do I look?
        where do I read a text
        I dropped my phone and something cracked.
        apply the protector film
        where do photos show
        what lights up with a notification
    button:
      chance: 0.8
      names: [buttons, button, keys, keypad, power button]
      purpose: takes presses for power, volume or dialling
      materials: [plastic, metal, rubber]
      refer: |
        the small clicky bits
        the raised nubs
        the physical controls
        the little things that push in
      ask: |
        Turn the volume down.
        what do I hold to switch the phone off
        which controls can I find by feel
        force a restart
        what clicks under my thumb
        what gets pressed by accident in a pocket
    lid:
      chance: 0.2
      names: [flip cover, lid, cover, flip]
      purpose: folds over to protect the front
      materials: [plastic, metal]
      refer: |
        the half that flips
        the hinged flap
        the folding top
        the clamshell's upper piece
      ask: |
        What do I flip to answer?
        snap it shut to hang up
        what covers the keys in my pocket
        which part of the phone swings
        fold it closed
        what do I thumb open
  roles:
    hold: [body]
    sharp: []
    outlet: []
    operate: [button, screen]
  absent: |
    the handle
    where does the paper go
    the wheels
    which part do I drink from
    the blade

headphones:
  names: [headphones, headset, over-ear headphones, cans]
  uses: |
    something to listen to music privately
    what a DJ wears
    a way to block noise on the plane
    audio gear for my head
    what keeps my film from waking the baby
  parts:
    ear cup:
      names: [ear cups, ear cup, earpieces, ear pads, speakers, cushions]
      purpose: plays sound into the ears
      materials: [plastic, fabric, rubber]
      refer: |
        the two round pads
        the padded shells at the ends
        the bits over your ears
        the pair of muffs
      ask: |
        Where does the sound come out?
        what goes over my ears
        which parts of the headphones hold the drivers
        what seals out the noise
        one side has gone silent
        what presses on my earrings
    headband:
      names: [headband, band, arch, head strap]
      purpose: holds the cups on the head
      materials: [plastic, metal, fabric]
      refer: |
        the arch over the top
        the curved strip joining both sides
        the springy bow
        the bridge across your skull
      ask: |
        What flattens my hair?
        hang the headphones on a hook
        what do I extend for a bigger head
        what links left and right
        which part rests on my crown
        what provides the clamping force
    cord:
      chance: 0.5
      names: [cable, cord, wire, lead]
      purpose: carries the audio signal
      materials: [rubber, plastic, fabric]
      refer: |
        the dangling line
        the long strand with a jack
        the tether to the player
        the thin trailing bit
      ask: |
        What plugs into my phone?
        what always gets tangled
        what would Bluetooth make unnecessary
        how does the signal reach the headphones
        it caught on a door handle and yanked them off
        coil it up
  roles:
    hold: [headband]
    work: [ear cup]
    outlet: [ear cup]
    sharp: []
    hot: []
    open: []
  absent: |
    the screen
    where do I look through
    the lid
    which part takes photos
    the legs

remote:
  names: [remote, remote control, TV remote, clicker, zapper]
  uses: |
    something to change the channel
    what's lost down the sofa
    a way to mute the TV from here
    the handheld for the telly
    what pauses the film
  parts:
    body:
      names: [body, casing, housing, shell]
      purpose: holds the electronics and batteries
      materials: [plastic, metal]
      refer: |
        the long slim case
        the part in your palm
        the shell around the keys
        the back and sides
      ask: |
        Where do the batteries go?
        pick it up without changing channel
        what lies on the coffee table
        stick a tracker tag on the remote
        what do my fingers wrap round
        what protects the circuit board
    button:
      names: [buttons, button, keys, keypad, controls]
      purpose: sends a command when pressed
      materials: [rubber, plastic]
      refer: |
        the little bumps
        the rows of numbered pads
        the things your thumb pushes
        the soft studs on the face
      ask: |
        Turn it up.
        how do I change channel
        The phone's ringing, mute the TV!
        where have the numbers worn off
        what do I press on the remote to pause
        switch the telly off
  roles:
    hold: [body]
    operate: [button]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the cord
    what plugs into the wall
    the handle
    which part do I look through
    the wheels

plug:
  names: [plug, power plug, charger, mains plug, power adapter, wall charger]
  uses: |
    something to go in the wall socket
    what charges my phone
    the thing with prongs
    a way to get mains power
    what needs an adapter abroad
  parts:
    body:
      names: [body, housing, casing, grip, brick]
      purpose: insulates the wiring and gives a safe grip
      materials: [plastic, rubber]
      refer: |
        the insulated block
        the chunky bit you pull
        the moulded shell
        the part left outside the socket
      ask: |
        Where do I hold it to unplug safely?
        what protects me from a shock
        where's the voltage printed on the charger
        what is the fuse inside
        which part do I push on
        label it so I know whose it is
    plug:
      names: [prongs, pins, plug, blades, contacts, connector]
      purpose: makes contact in the socket
      materials: [metal]
      refer: |
        the bits sticking out
        the pegs that enter the wall
        the bare conductors
        the pair of thin spikes
      ask: |
        What goes into the outlet?
        what must I never touch when it's half in
        what hurts to step on
        which bits differ between countries
        one is bent so it won't go in
        where does it pick up current
    cord:
      chance: 0.6
      names: [cord, cable, lead, flex, wire]
      purpose: carries power to the appliance
      materials: [plastic, rubber, fabric]
      refer: |
        the long bendy line
        the tail
        the strand leading away
        the trailing length
      ask: |
        What shouldn't I yank to unplug it?
        check for fraying
        what could trip someone
        what runs from the plug to the device
        coil it up
        it's too short to reach the bed
  roles:
    hold: [body]
    work: [plug]
    open: []
  absent: |
    the screen
    where do I pour water
    the lens
    which part makes sound
    the wheel

speaker:
  names: [speaker, radio, loudspeaker, boombox, portable speaker]
  uses: |
    something to play music aloud
    what I hear the news on
    sound for the party
    the thing that booms out bass
    a way to listen to FM
  parts:
    body:
      names: [body, cabinet, enclosure, housing, grille]
      purpose: houses the drivers that make the sound
      materials: [plastic, wood, metal, fabric]
      refer: |
        the main box
        the case with the mesh front
        the big resonating shell
      ask: |
        Where does the sound come out?
        what vibrates with the bass
        where do the radio's batteries go
        what stands on the shelf
    button:
      chance: 0.7
      names: [buttons, button, keys, presets]
      purpose: controls power and playback
      materials: [plastic, rubber]
      refer: |
        the small things you press
        the row of push controls
        the play and pause pads
      ask: |
        Skip this track.
        what do I press to pair Bluetooth
        pause the speaker
        jump to a saved station
    knob:
      chance: 0.6
      names: [knob, dial, knobs, volume knob, tuner]
      purpose: adjusts volume or tuning
      materials: [plastic, metal]
      refer: |
        the round thing you twist
        the rotary control
        the ridged cylinder on the front
      ask: |
        What do I twist to make it louder?
        tune the radio slowly along the band
        crank up the bass
        which control rotates
    handle:
      chance: 0.4
      names: [handle, strap, carry handle]
      purpose: lets it be carried
      materials: [plastic, fabric, metal]
      refer: |
        the loop on top
        the bar for carrying
        the arch over the case
      ask: |
        How do I carry it one-handed to the beach?
        hang it on a branch
        what do I slip my fingers through
        which bit of the radio is made for toting
    antenna:
      chance: 0.35
      names: [antenna, aerial, whip]
      purpose: picks up broadcasts
      materials: [metal]
      refer: |
        the long thin rod
        the telescoping stick
        the wand pointing up
      ask: |
        It's all static; what do I extend?
        what catches the signal
        improve the radio's reception
        what could poke an eye when pulled out
  roles:
    hold: [handle, body]
    operate: [button+knob]
    rest: [body]
    sharp: []
    hot: []
  absent: |
    the lens
    where does water go
    the wheels
    which part prints
    the blade
