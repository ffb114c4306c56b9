# Model-written.
faucet:
  body:
    refer: |
      the part fixed to the sink
      the main column
      the part that houses the valve
      the upright base
      the part that supports the rest
      the thick lower section
      the part joined to the pipes
      the trunk of the tap
    ask: |
      what is mounted on the sink
      where is the valve housed
      which part connects to the plumbing
      what holds the spout up
      where do hot and cold mix
      find the main column
      what is the lever attached to
      which part touches the counter
      I want to clean round the bottom, which part?
      what anchors the tap
      where's the cartridge
      what stays fixed in place
      which part is the trunk
      what supports everything
  spout:
    refer: |
      the part the water comes out of
      the curved pipe
      the part over the basin
      the outlet end
      the part that directs the water
      the long neck
      the part you put a glass under
      the part that drips
    ask: |
      where does the water come out
      I want to fill a glass, what do I hold it under?
      what directs water into the sink
      which part drips
      where do I put my hands to wash
      find the outlet
      where does a hose attach
      what reaches over the basin
      where's the aerator
      what does the water flow out of
      which part swings over the sink
      where should the robot hold the kettle
      what delivers the stream
      which pipe arches forward
  handle:
    refer: |
      the part that turns the water on
      the lever you lift
      the part you turn
      the control for the flow
      the part that sets the temperature
      the part that shuts it off
      the control for hot and cold
      the part your hand moves
    ask: |
      how do I turn on the water
      what stops the flow
      I want warmer water, what do I move?
      what should the robot turn
      where do I shut it off
      what controls the pressure
      run the tap
      which part do I touch to use it
      what adjusts hot and cold
      make the stream weaker
      what do I lift to wash my hands
      which part opens the valve
      turn it off
      what do I twist for cold water
  absent: |
    the part that dries hands
    where does the soap come out
    which part cuts
    what scrubs dishes
    where do I put the coffee
    the wheels
door:
  door:
    refer: |
      the part that swings open
      the big flat panel
      the part you knock on
      the part that blocks the way
      the large slab
      the part that closes off the room
      the moving panel
      the surface you push
    ask: |
      where do I knock
      what swings open
      I want to hang a sign, where does it go?
      what blocks the doorway
      which big part moves
      what keeps the room private
      where do I push with my shoulder
      what hangs on the hinges
      find the panel
      what keeps the noise out
      which surface is largest
      what slams
      what covers the entrance
      where would a peephole go
  handle:
    refer: |
      the part you turn to open it
      the lever you push down
      the part you pull
      the part you grab
      the piece that works the latch
      the small part at hand height
      the grip for opening
      the part that sticks out for your hand
    ask: |
      how do I open the door
      what should the robot grab to open it
      I want to go in, what do I turn?
      what do I pull to close it
      where does my hand go
      what releases the latch
      which part do I press down
      let me into the room
      what does everyone touch
      where do I hang a do-not-disturb tag
      grab it and pull
      what do I twist
      which part unlatches it
      where's the grasp point
  frame:
    refer: |
      the part around the door
      the fixed border
      the part attached to the wall
      the surround it closes into
      the part that holds the hinges
      the outer casing
      the part that doesn't move
      the posts and top beam
    ask: |
      what surrounds the door
      which part is fixed to the wall
      what are the hinges screwed into on the wall side
      what stays still when it opens
      find the jamb
      what outlines the opening
      where does the latch catch
      I want to fit draught strip round the opening, where?
      what holds the door up
      what do I lean on in the doorway
      which part borders the wall
      what does the robot pass between
      where's the top beam
  absent: |
    the part that pours
    which part do I sit on
    what heats the room
    which part cuts
    the shelf for books
cabinet:
  body:
    refer: |
      the main box
      the part that holds everything
      the outer shell
      the frame around the storage
      the sides and top
      the part that doesn't move
      the main structure
      the carcass with the shelves
    ask: |
      what holds the shelves
      where can I put a vase on top
      which part stays still
      what forms the sides
      I want to fix it to the wall, which part?
      find the top surface
      what goes against the wall
      what encloses the storage
      which part is the main structure
      dust the top
      what is everything mounted on
      show the back panel
      what supports the contents
      where's the side panel
  door:
    refer: |
      the part that swings open
      the hinged front panel
      the part that hides the shelves
      the panel you open
      the front that closes it
      the flat swinging piece
      the part on hinges
      the cover over the compartment
    ask: |
      I want to reach the shelves, what has to swing?
      which panel is on hinges
      what closes the cupboard
      what keeps dust off the plates
      shut the hinged front
      what needs room to swing out
      which part covers the compartment
      what should the robot swing aside
      what was left ajar
      which front panel pivots
      what bangs shut
      open the cupboard
  drawer:
    refer: |
      the part that slides out
      the pull-out box
      the sliding compartment
      the part on runners
      the tray you pull out
      the part that holds cutlery
      the box that pushes back in
      the sliding storage part
    ask: |
      what slides out
      which compartment pulls toward me
      I want to put socks in the sliding part, where?
      what runs on rails
      push the open box back in
      which pull-out holds the cutlery
      what should the robot slide open
      what jams when overfilled
      which storage part moves straight out
      find the pull-out
      what can be taken out like a tray
      which box glides in and out
      where do small things go that I can slide out
      slide it shut
  handle:
    refer: |
      the part you pull
      the small grip on the front
      the part you grab to open it
      the pull on the front
      the bar for your fingers
      the little piece that sticks out
      the part your hand takes
      the grip for opening
    ask: |
      what do I pull to open it
      where should the robot grab to open the cabinet
      I want to open it, what do I hold?
      where do my fingers go
      what sticks out from the front
      grab the pull
      what do I tug on
      which small part is for the hand
      where can I hang a tea towel
      what should the gripper hook
      what keeps fingerprints off the front
      where do I grip to open the drawer
      what do I hold to swing the door
      find the grasp point on the front
  leg:
    refer: |
      the parts it stands on
      the short supports underneath
      the parts that raise it off the floor
      the feet at the corners
      the posts at the bottom
      the lowest supports
      the parts that carry its weight
      the stubs under the box
    ask: |
      what raises it off the floor
      which supports does it stand on
      I want to add felt pads, where?
      what do I adjust if it wobbles
      find the feet
      what leaves dents in the carpet
      what makes the gap underneath
      which posts bear the weight
      what's under each corner
      what props it up
      what might the vacuum bump underneath
      which short parts touch the floor
      what keeps the bottom off a wet floor
      show the supports
  absent: |
    the part that pours
    where do I turn it on
    which part cools the food
    what sets the temperature
    where does water come out
    which part cuts
headphones:
  ear cup:
    refer: |
      the parts that go over your ears
      the parts that make sound
      the round padded parts
      the speakers on each side
      the parts you listen through
      the cushioned ends
      the parts that block noise
      the two pods
    ask: |
      what goes on my ears
      I want to listen, which parts do I use?
      what blocks outside noise
      where are the speakers
      which part touches my ears
      find the cushions
      what plays the music
      where are left and right marked
      what covers the ears
      which parts make my ears warm
      where does the bass come from
      what do I hold to my ear
      clean the pads
  headband:
    refer: |
      the part that goes over your head
      the arch on top
      the band joining the two sides
      the part you hang them by
      the curved strip
      the part that holds them on
      the part you adjust for size
      the part you carry them by
    ask: |
      what goes over my head
      where do I hold the headphones
      I want to hang them up, which part do I use?
      what connects the two sides
      what keeps them on
      what should the robot grab
      which part rests on my hair
      what adjusts the fit
      what sits on the stand
      which part flexes
      pick them up by the top
      what goes round my neck
      find the arch
      what presses the cups inward
  cord:
    refer: |
      the part you plug in
      the long wire
      the cable to the phone
      the lead that carries the audio
      the part that tangles
      the wire with the jack
      the part hanging down
      the thin flexible line
    ask: |
      what do I plug in
      what connects to my phone
      I want to hook them to the laptop, which part?
      what carries the signal
      what gets tangled
      where's the jack
      what do I wind up
      unplug them
      what dangles down
      what limits how far I can walk
      which part snags
      what goes in the audio socket
      find the wire
      what tethers them
  absent: |
    the part that shows video
    which part cuts
    where do I type
    the lens
    what pours
    the part I look through
    the wheels
lamp:
  base:
    refer: |
      the part it stands on
      the heavy bottom
      the part that keeps it upright
      the foot on the table
      the flat support
      the part that stops it tipping
      the lowest part
      the weighted disc
    ask: |
      what does the lamp stand on
      what stops it falling over
      which part touches the desk
      I want to set it down, which part goes on the table?
      what keeps it stable
      find the foot
      which part is weighted
      what supports it from below
      what takes up desk space
      where does it rest
      what's at the bottom
      what is the pole fixed into
      what gives it balance
      show the underside
  stem:
    refer: |
      the pole in the middle
      the part that holds the light up
      the long upright
      the part you carry it by
      the arm between foot and shade
      the thin column
      the part that gives it height
      the neck that bends
    ask: |
      what holds the light up
      where do I hold the lamp to move it
      I want to carry it, what do I grab?
      what connects the foot to the top
      which part gives it height
      what should the robot grasp
      find the pole
      which part bends to position it
      what does the wire run up inside
      grab the middle
      what supports the shade
      which part is long and thin
      where's the arm
      what rises from the base
  shade:
    refer: |
      the part that covers the bulb
      the part that softens the light
      the cover that stops glare
      the hood around the light
      the part that directs the light
      the wide top piece
      the part that diffuses the glow
    ask: |
      what softens the light
      what covers the bulb
      I want less glare, which part helps?
      what directs the light down
      what shields my eyes
      which top part collects dust
      what surrounds the bulb
      tilt the hood
      what spreads the glow
      which part is like a cone
      what hides the light source
      find the cover
      what do I swap for a new look
      what reflects light onto the desk
  bulb:
    refer: |
      the part that glows
      the light source
      the part you replace when it blows
      the piece that screws in
      the round glass that lights up
      the part that gets hot
      the part that emits light
      the bright bit inside
    ask: |
      what produces the light
      what do I replace when it burns out
      I want a brighter lamp, what do I change?
      which part glows
      what screws into the socket
      what gets hot
      find the light source
      what flickers
      which part has a wattage
      what should I not stare at
      unscrew the dead one
      what shines inside the shade
      which fragile glass lights up
      what turns electricity into light
  cord:
    refer: |
      the part you plug in
      the power cable
      the long wire
      the lead to the socket
      the part that brings electricity
      the flex trailing behind
      the wire with the plug
      the part you could trip on
    ask: |
      how does it get power
      I want to unplug the lamp, which part?
      what goes to the outlet
      what could I trip over
      what trails behind the desk
      what carries electricity
      tidy the wire
      what limits where I can put it
      find the plug end
      what do I coil up
      connect it to the wall
      what might the cat chew
      what needs an extension
  absent: |
    the part that pours
    where do I type
    the blade
    what blows air
    which part holds water
    what shows the time
laptop:
  body:
    refer: |
      the bottom half
      the part that sits on the desk
      the part with the battery
      the main chassis
      the lower case
      the part with the ports
      the part that houses the processor
      the part that rests on your lap
    ask: |
      what sits on the desk
      where do I plug in the charger
      I want to connect a USB stick, which part?
      where's the battery
      what gets warm on my lap
      what should the robot hold to carry it
      what houses the processor
      find the vents
      where are the ports
      which half is heavier
      what surrounds the keyboard
      show the underside
      where is the hard drive
  screen:
    refer: |
      the part that shows the picture
      the upright panel
      the part that lights up with images
      the top half
      the part you watch videos on
      the part that displays text
      the panel you tilt back
    ask: |
      where do I look
      what shows the picture
      I want to watch a film, which part?
      where does the text appear
      what do I lift to open it
      which part displays things
      where do I read my email
      what gets brighter or dimmer
      tilt it back
      where does the cursor show
      which part has pixels
      what folds down to close it
      wipe the display
      where do I see the results
  keys:
    refer: |
      the rows of buttons
      the part with the letters
      the part for entering text
      the part with the space bar
      the buttons for writing
      the part your fingers tap to write
    ask: |
      where do I type
      I want to write an email, which part do I use?
      what do I enter my password with
      where's the space bar
      which part has letters
      what should the robot press to type
      where are the arrows
      what do I input text with
      where do crumbs get stuck
      find the numbers
      what do I use for shortcuts
      where's escape
      what clacks as I write
  touchpad:
    refer: |
      the part that moves the cursor
      the flat rectangle below the keys
      the part you swipe
      the pad you click
      the part you scroll with
      the smooth area for your finger
      the pointing surface
    ask: |
      I want to click something, which part do I use?
      where do I scroll
      what replaces the mouse
      where do I swipe
      what controls the pointer
      where do I right-click
      what's below the space bar
      drag the file
      where do I pinch to zoom
      what senses my finger sliding
      what do I tap to select
      find the pad
      where do I double-click
  pivot:
    refer: |
      the part that lets it fold
      the part the screen turns on
      the piece connecting screen and base
      the folding joint at the back
      the part that holds the screen's angle
      the axis it opens around
      the strip where it bends
    ask: |
      what lets it open and close
      where does it fold
      what connects the screen to the base
      what holds the screen at an angle
      find the joint
      what's loose if the lid flops
      what does the display rotate on
      where do the halves meet
      which part creaks on opening
      I want to tighten the lid's swing, where?
      where's the rotation axis
      what keeps the screen upright
      which part wears from opening
      what joins top and bottom
  lens:
    refer: |
      the part that films you
      the tiny camera above the screen
      the part for video calls
      the dot that takes pictures
      the part that sees your face
      the small circle in the bezel
      the part you cover for privacy
    ask: |
      what films me on calls
      where do I look in a video meeting
      I want to take a selfie, which part?
      what do I cover for privacy
      which part sees me
      find the camera
      what captures video
      what's the dot above the screen
      what scans my face
      where do I show a QR code
      what records my picture
      wipe it so I look less blurry
      which part takes photos
      what do others see me through
  absent: |
    the part that prints
    where does the paper go
    which part pours
    the blade
    what holds my drink
    which part toasts bread
    the spout
