# Model-written.
ice cream cone:
  names: [ice cream cone, cornet, soft serve]
  uses: |
    something cold for the beach
    the treat from the van
    a dessert to lick while walking
    what melts on a summer day
  parts:
    handle:
      names: [cone, wafer, waffle]
      purpose: holds the ice cream and keeps the hand clean
      materials: [organic]
      refer: |
        the crunchy part
        the pointed bottom
        the bit you hold
      ask: |
        Where do I hold it?
        what does the napkin wrap around
        Which part goes soggy?
        what do I crunch at the end
        take it without getting cold fingers
    head:
      names: [scoop, ice cream, swirl]
      purpose: is the frozen part that is licked
      materials: [organic]
      refer: |
        the cold top
        the creamy ball
        the part that melts
      ask: |
        What do I lick?
        where do sprinkles go
        What's dripping?
        which bit gives brain freeze
        where do I stick the flake
  roles:
    hold: [handle]
    sharp: []
    hot: []
    open: []
  absent: |
    the stick
    its peel
    where is the stone?
    what do I unscrew

ice lolly:
  names: [ice lolly, popsicle, ice pop]
  uses: |
    something frozen on a stick
    a fruity way to cool down
    the freezer treat for a sore throat
    what kids suck in a heatwave
  parts:
    handle:
      names: [stick, handle, lolly stick]
      purpose: keeps the fingers off the ice
      materials: [wood, plastic]
      refer: |
        the flat little paddle
        the part you hold
        the bit poking out below
      ask: |
        Where do I hold it?
        what is saved for crafts
        Which part can't be eaten?
        where is the joke printed
        what won't freeze my fingers
    body:
      names: [ice, frozen part, pop]
      purpose: is the part that is eaten
      materials: [organic]
      refer: |
        the cold block
        the bit you lick
        the flavoured slab
      ask: |
        What melts?
        where do I bite
        Which part stains my tongue?
        what is made of juice
        what hurts sensitive teeth
  roles:
    hold: [handle]
    sharp: []
    hot: []
    open: []
  absent: |
    the cone
    its crust
    where are the seeds?
    what do I pour from

mushroom:
  names: [mushroom, button mushroom, toadstool]
  uses: |
    something to slice into risotto
    the fungus for a fry-up
    what foragers pick in autumn
    an earthy pizza topping
  parts:
    head:
      names: [cap, top, head]
      purpose: covers the gills
      materials: [organic]
      refer: |
        the dome
        the umbrella shape
        the wide fleshy part
      ask: |
        What do I stuff with cheese?
        where are the gills
        Which part drops spores?
        what do I peel
        what would have spots on a toadstool
    stem:
      names: [stalk, stem, stipe]
      purpose: holds the cap up
      materials: [organic]
      refer: |
        the short column
        the part underneath
        the stubby leg
      ask: |
        What do I twist out before stuffing?
        which end was in the soil
        Trim the woody bit.
        where does a forager cut
        what holds the mushroom up
  roles:
    sharp: []
    hot: []
    open: []
    outlet: []
  absent: |
    the pips
    its shell
    where is the stone?
    what do I uncork

broccoli:
  names: [broccoli, broccoli head, calabrese]
  uses: |
    something green to steam
    the vegetable like a little tree
    what goes in a beef stir-fry
    the greens kids refuse
  parts:
    head:
      names: [florets, crown, head]
      purpose: is the tender budding part
      materials: [organic]
      refer: |
        the bushy top
        the bobbly part
        the cluster of buds
      ask: |
        Which part soaks up sauce?
        what do I break into little trees
        Where do bugs hide?
        what yellows first
        which bit cooks fastest
    stem:
      names: [stalk, stem, trunk]
      purpose: supports the florets
      materials: [organic]
      refer: |
        the thick bottom
        the tough part
        the solid column
      ask: |
        What do I hold while cutting?
        which part needs peeling
        What takes longest to cook?
        what do I save for soup
        where was it cut from the plant
  roles:
    hold: [stem]
    sharp: []
    hot: []
    open: []
  absent: |
    the stone
    its shell
    where is the juice poured from?
    what do I pop the peas out of

strawberry:
  names: [strawberry, berry, fresh strawberry]
  uses: |
    something to eat with cream
    the fruit for Wimbledon
    what tops a shortcake
    a summer berry for jam
  parts:
    body:
      names: [flesh, fruit, body]
      purpose: is the part that is eaten
      materials: [organic]
      refer: |
        the juicy part
        the seedy heart shape
        the sweet bit
      ask: |
        Where do I bite?
        what gets dipped in chocolate
        Where are the seeds?
        which part bruises
        what goes in the smoothie
    stem:
      names: [hull, stalk, leaves]
      purpose: joined the berry to the plant
      materials: [organic]
      refer: |
        the leafy cap
        the little tuft
        the part you pinch off
      ask: |
        What do I remove before eating?
        what do I hold while dipping
        Hull the strawberry.
        where was it attached
        which bit is left on the plate
  roles:
    sharp: []
    hot: []
    outlet: []
  absent: |
    the stone
    its rind
    what shell do I crack?
    where do I unscrew it

pineapple:
  names: [pineapple, ananas, whole pineapple]
  uses: |
    something for a pina colada
    the spiky tropical fruit
    what goes on Hawaiian pizza
    fruit for an upside-down cake
  parts:
    body:
      names: [fruit, body, flesh]
      purpose: holds the edible flesh
      materials: [organic]
      refer: |
        the scaly barrel
        the juicy part
        the big oval
      ask: |
        What do I cut into rings?
        where is the core
        Which part do I juice?
        where are the eyes to dig out
        what do I squeeze to check ripeness
    stem:
      names: [crown, leaves, top]
      purpose: can sprout a new plant
      materials: [organic]
      refer: |
        the spiky tuft
        the leafy end
        the part you twist off
      ask: |
        What can I replant?
        where do I pluck a leaf
        Chop off the inedible plume.
        what sticks out of the shopping bag
        which part of the pineapple is foliage
  roles:
    hold: [body]
    hot: []
    outlet: []
  absent: |
    the stone
    its pod
    where is the lid?
    what do I plug in

chicken leg:
  names: [chicken leg, chicken drumstick, turkey leg]
  uses: |
    something meaty to eat by hand
    the piece from the fried chicken bucket
    what I gnaw at a barbecue
    a portion of dark meat
  parts:
    handle:
      names: [bone, knuckle, bone end]
      purpose: gives the fingers a hold
      materials: [organic]
      refer: |
        the thin knobbly end
        the part you hold
        the hard bit sticking out
      ask: |
        Where do I hold it?
        what do I wrap foil around
        What's left for stock?
        which part can't be chewed
        what shouldn't the dog get
    body:
      names: [meat, flesh, meaty end]
      purpose: is the part that is eaten
      materials: [organic]
      refer: |
        the fat end
        the juicy part
        the plump bit
      ask: |
        Where do I bite?
        where does the thermometer go
        Brush on the sauce.
        is it still pink inside, where do I check
        where's the crispy skin
  roles:
    hold: [handle]
    open: []
    outlet: []
  absent: |
    the peel
    its seeds
    where is the stalk?
    what do I unscrew

cupcake:
  names: [cupcake, fairy cake, iced muffin]
  uses: |
    something small for a birthday
    the iced treat from the bake sale
    a cake for one
    what I put a single candle in
  parts:
    base:
      names: [cake, sponge, case]
      purpose: carries the icing
      materials: [organic, paper]
      refer: |
        the pleated bottom
        the baked part
        the bit in the wrapper
      ask: |
        Where do I hold without getting messy?
        what do I peel the paper from
        Which part was in the oven?
        what sits on the plate
        where do crumbs come from
    head:
      names: [frosting, icing, topping]
      purpose: sweetens and decorates it
      materials: [organic]
      refer: |
        the swirl on top
        the creamy part
        the piped peak
      ask: |
        Where do sprinkles go?
        what do kids lick off first
        What would smear on the box lid?
        where does the cherry sit
        which part is buttercream
  roles:
    hold: [base]
    rest: [base]
    sharp: []
    open: []
    outlet: []
  absent: |
    the stick
    its core
    where are the pips?
    what do I pour from
