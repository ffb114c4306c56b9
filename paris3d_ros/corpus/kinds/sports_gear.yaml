# Model-written.

racket:
  names: [racket, racquet, tennis racket, paddle, table tennis bat, badminton racket]
  uses: |
    something to play tennis with
    the thing for hitting a shuttlecock
    what I need for ping-pong
    something to return a serve
    my gear for the squash court
  parts:
    handle:
      names: [handle, grip, shaft, butt]
      purpose: is held to swing it
      materials: [rubber, wood, plastic, fabric]
      refer: |
        the taped end
        the part you swing by
        the narrow stick
        the bit in your fist
        the wrapped section
        the straight stem
      ask: |
        Where does the overgrip go?
        what gets sweaty during a match
        which part of the racket do I shake hands with
        where do both hands go for a backhand
        what sticks out of the bag
        What gave me a blister?
        where does the player hold on
        which end comes in sizes for different hands
    head:
      names: [head, face, strings, blade, hoop, string bed]
      purpose: strikes the ball
      materials: [plastic, rubber, wood, fabric]
      refer: |
        the big oval
        the part that hits the ball
        the strung area
        the wide flat end
        the round hitting surface
        the section with the sweet spot
        the netted bit
      ask: |
        Where should the ball make contact?
        what needs restringing
        which part of the racquet puts spin on
        where's the sweet spot
        zip the cover over what
        What scrapes the court on low shots?
        where is the rubber sheet glued
        balance the ball on this
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
    open: []
    outlet: []
    contain: []
  absent: |
    the battery
    its lid
    the wheels
    the trigger
    the spout
    where are the balls stored
    what shows the score
    where do I pump it up
    which part plugs in
    the pedal

dumbbell:
  names: [dumbbell, hand weight, free weight, weight, dumbell]
  uses: |
    something for bicep curls
    a thing to lift at the gym
    what I train my arms with
    something heavy for a home workout
    the gear for shoulder presses
  parts:
    handle:
      names: [handle, bar, grip, shaft]
      purpose: is gripped to lift the weight
      materials: [metal, rubber, plastic]
      refer: |
        the bar in the middle
        the thin part between the weights
        the knurled section
        the bit your fist closes on
        the narrow waist
        the connecting rod
      ask: |
        Where do I grab for a curl?
        what gives me calluses
        which part of the dumbbell gets chalk
        what links the two ends
        lift it balanced from where
        What stays off the floor when it's set down?
        wipe my palm sweat off it
        where do my fingers wrap
    head:
      names: [weights, heads, plates, ends, bells, head]
      purpose: provides the load
      materials: [metal, rubber, plastic]
      refer: |
        the two heavy ends
        the lumps on either side
        the big discs
        the hexagonal blocks
        the parts that make it heavy
        the bulky outer pieces
      ask: |
        Where is all the mass?
        what touches the floor
        where's the kilo number marked
        which parts of the dumbbell would crush a toe
        what clanks together at the top of a press
        What's shaped so it won't roll?
        what gets bigger on a heavier one
        what flanks my fist
  roles:
    hold: [handle]
    offer: [handle]
    rest: [head]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the blade
    its screen
    the cable
    the seat
    the pedal
    what counts my reps
    where do I plug it in
    which part reads my pulse
    what do I drink from
    the trigger
