# Model-written.
hammer:
  handle:
    ask: |
      The nail is already started. Where do I grasp to finish it?
      The claw is under the nail. What do I pull back on?
      Its head is covered in rust, so where should I pick it up?
      I have the chisel in my left hand. What goes in my right?
      The robot is holding the head. What should I reach for?
      The peg needs a few hard blows. Where does the gripper close?
      My thumb is next to the nail. What is my other hand holding?
      I need more force on this spike. What do I hold further down?
      The face hits the metal, but what do I swing it by?
      A carpenter asks for the mallet. Which end should point at her?
      We're knocking down a wall. What do I keep a firm hold of?
      The head does the hitting. What passes my effort on to it?
      The tiles have to come off. Where do I take hold of the hammer?
      The nail is in deep. Which part acts as the lever?
      where to grasp for pounding
      choose a grasp for hammering a tack
      which part lets me swing it
      what stays in the hand during a strike
      where can my fingers be without getting crushed
      what keeps my knuckles away from the impact
      hold the mallet so you can tap a dowel in
      which part of the hammer is meant for the user
      what must be dry so it doesn't slip from my grip
      where do I apply force to pry out a nail
      which end should the receiver take
      what do I wield the sledge by
      grip it for cracking nuts
      what guides the blow from my wrist
  head:
    ask: |
      I've got it by the handle. What should land on the nail?
      My hand is on the grip. Which part does the job?
      The board is clamped down. What drives the tacks in?
      This nail went in crooked. What hooks under it?
      She wants to take it by the handle. Where should the robot hold it?
      The chisel is in position. What strikes it?
      There's a dent in the fender. What beats it flat?
      I'm holding the nail with two fingers. What must they stay clear of?
      The shaft is just for leverage. What delivers the impact?
      The walnuts are on the table. Which part of the hammer cracks them?
      The stake is upright. What part of the mallet comes down on it?
      I'm about to swing. What could injure someone behind me?
      The pallet has to come apart. What goes between the boards?
      The grip is comfortable, but what gives the blow its momentum?
      what makes contact with the workpiece
      which part is for pounding
      what is used to extract nails
      which end smashes a brick
      what do I knock a dowel in with
      which part of the hammer takes the impact
      what flattens sheet metal
      where do I hold it so my colleague gets the grip
      what would crush a fingertip
      which end do I aim at the target
      what forces a nail into timber
      which part of the mallet taps pavers level
      what could crack a tile if it fell
      what do I use for striking a punch
  absent: |
    The plank is too long. What cuts it to size?
    what do I squeeze to make it fire
    I have a hex nut here. What fits around it?
    which part spreads paint
    what lights up the work area
axe:
  handle:
    ask: |
      The log is on the block. Where do I grasp to split it?
      The edge is razor sharp. Where should I pick it up?
      The blade is wedged in the stump. What do I rock to free it?
      I'm passing the hatchet to a friend. What should he take?
      The head does the cutting. What do I swing it by?
      We need kindling. Where does the gripper go?
      My gloves are wet. What might slip out of them?
      The trunk is thick. What gives me a longer swing?
      where to hold for felling a tree
      what keeps my hands far from the cut
      which part of the axe is safe to touch
      what do I steer the chop with
      choose a grasp for limbing branches
      what carries my effort to the edge
      which part stays in my fists
      what do I lift the hatchet by
  head:
    ask: |
      I have both hands on the haft. What goes into the log?
      The handle is safe. What should children never touch?
      It has stopped cutting well. What do I sharpen?
      The branch is on the ground. What severs it?
      He needs to grab the handle. Where do I carefully hold it?
      The firewood is stacked. Which part of the axe does the splitting?
      I'm putting it in my rucksack. What needs covering?
      My grip is steady. What should land on the mark?
      what chops through roots
      which part could gash my leg
      what forces the grain apart
      which end of the hatchet makes kindling
      what makes contact with the tree
      what strips the bark
      which part is dangerous
      what do I aim at the log
  absent: |
    what do I press to start the engine
    The bolt is loose. What fits over it?
    which part holds a drink
    what pinches two boards together
    I need to mark the log. Where does the ink come out?
screwdriver:
  handle:
    ask: |
      The tip is in the screw. What do I turn?
      The shaft is greasy. Where should I pick it up?
      This screw is very tight. Where do I apply more torque?
      The robot holds the metal rod. What do I take?
      The wires may be live. What is safe to touch?
      The point is under the paint lid. What do I push down?
      I'm assembling a shelf. Where does the gripper go?
      The tip keeps jumping out. What do I lean on?
      My left hand steadies the screw. What does my right hand hold?
      Dad asked for the screwdriver. Which end should face him?
      The hinge needs tightening. What do I twist?
      The blade turns the screw, but what turns the blade?
      I'm opening a toy. Where do I hold the driver?
      The point is sharp. Which end can rest against my palm?
      where to grasp for driving a screw
      what do I rotate to loosen a fastener
      which part takes the force from my hand
      what insulates the user
      choose a grasp for unscrewing a panel
      which part of the screwdriver is made for holding
      what do I twist clockwise to tighten
      what stops my fingers slipping as I turn
      which end do I present in a hand-over
      where do I hold the Phillips to use it
      what do I control it with
      which part lets me twist hard in comfort
      grip it ready for prying
      what should the other person receive
  shaft:
    ask: |
      The screw is at the bottom of a deep hole. What gives me the reach?
      I turn the handle and the tip turns. What carries the twist between them?
      She needs to take the handle. Where should the robot grip?
      My right hand is on the grip. What length do my left fingers steady?
      I'm prying with the tip. What might bow in the middle?
      The handle won't fit in the recess. What slim length will?
      The tip is seated. What must stay in line with the screw?
      I'm levering a tin open. Which length rests across the rim?
      The grip is insulated. What long stretch could short against the case?
      I'm handing the screwdriver over grip first. What do I hold?
      The screw is behind a pipe. What spans the distance?
      I have no stirrer for the paint. Which length of it do I dip in?
      The tip fits but the hole is narrow. What has to be thinner?
      My hand must stay outside the housing. What extends into it?
      what transmits torque along the tool
      which part provides reach
      what connects the grip to the working point
      where do I hold it to leave the grip free
      what keeps my hand at a distance from the screw
      which part of the screwdriver acts as a pry bar
      what length slides into a tool rack hole
      what could bend under heavy levering
      which stretch of the driver should be sleeved for live work
      what do I sight along to keep it straight
      what passes through a deep counterbore
      where to grasp when passing it to someone
      what rod do I guide between two fingers
      what extends the tool into tight spaces
  tip:
    ask: |
      I'm holding the handle. What goes into the screw?
      The shaft is straight. What has to match the slot?
      The screw is in its hole. What engages it?
      I twist the grip. What actually turns the screw?
      It keeps slipping out of the screw head. What has worn down?
      The paint tin is shut. What do I wedge under the lid?
      I dropped a tiny screw. What very end picks it up?
      My other hand is near the work. What could puncture it?
      The robot has the handle. What point must it align with the screw?
      The cabinet hinge is loose. Which part of the screwdriver touches the screw?
      The parcel is taped shut. What do I pierce the tape with?
      I have Torx screws. What do I check for the right shape?
      The rod reaches down the hole. What seats in the fastener?
      It's going in my pocket. What might poke through?
      what fits into the screw's recess
      which part makes contact with the fastener
      what do I insert in the slot
      which point of the screwdriver does the work
      what drives the screw
      what could scratch the surface if it skids
      which end undoes screws
      what do I scribe a mark with
      what should point away from the person receiving it
      where does the driver meet the screw
      what bites into the cross
      what can strip a screw head
      what do I place on the screw first
      which part could poke an eye
  absent: |
    The screw is in. What do I pull to start the motor?
    what clamps around a pipe
    which part sweeps up the dust
    I need to cut this board. What saws it?
    where does the oil squirt out
wrench:
  handle:
    ask: |
      The jaws are on the nut. What do I pull?
      The bolt won't budge. Where do I push harder?
      The open end is oily. Where should I pick it up?
      The robot holds the head. What do I take?
      I'm fixing a bike. Where does my hand go on the spanner?
      The ring is seated. What do I swing round?
      The pipe fitting is tight. What gives me leverage?
      A mechanic wants this. Which end should face her?
      The socket is on the bolt. What do I move back and forth?
      My left hand holds the pipe. What does my right hand hold?
      The head grips the nut, but what do I grip?
      The wheel nuts are rusted. What do I extend with a tube?
      We're bolting a frame together. Where should the gripper close?
      The nut is nearly tight. Where do I press for the last quarter turn?
      where to grasp for tightening a bolt
      what multiplies my force
      which part of the wrench is for the hand
      where do I apply effort to undo a nut
      what do I turn it by
      choose a grasp for loosening a fitting
      which part keeps my fingers clear of the nut
      what does the user pull on
      which end do I offer a plumber
      hold the ratchet ready for use
      what presses into my palm under load
      where should I hold for most torque
      what do I steady it by
  head:
    ask: |
      I've got the handle. What goes on the nut?
      My hand pulls the long arm. What turns the bolt?
      The bolt is 17 mm. What has to match it?
      He wants to take the grip. Where should the robot hold?
      The pipe is leaking. What closes round the coupling?
      I'm turning the bolt from above. What stops the nut below from spinning?
      The corners of the nut are rounding. What isn't fitting?
      The shank gives leverage. What does the gripping?
      The pedal has to come off. Which end of the spanner goes on it?
      The tap is polished. What should I pad so it isn't marked?
      The arm is in position. What must be aligned with the hexagon?
      I have a firm grip. What do I slide over the fastener?
      This nut is bigger than the last. What do I widen?
      The table leg is loose. Which part tightens its bolt?
      what engages the flats of a nut
      which part touches the fastener
      what grabs the bolt
      which end of the wrench does the work
      what holds a pipe while I turn
      what loosens nuts
      where does the bolt fit in
      where do I hold it so someone else can take the grip
      which part of the ratchet takes the socket
      what applies torque directly to the nut
      what do I hook onto the fitting
      which end do I aim at the bolt
      what surrounds the nut
      what determines which bolts it can undo
  absent: |
    what slices through cardboard
    The nut is off. What bores a new hole?
    where do I press to switch it on
    which part applies paint
    It's dark under the sink. What gives light?
pliers:
  handle:
    ask: |
      The wire is between the jaws. What do I squeeze?
      The nose is on the nail. What do I pull on?
      I want the jaws to close. Where do I press?
      The cable might be live. What is safe to hold?
      The robot has them by the tips. What should I take?
      The cutters aren't getting through. Where do I push harder?
      I've finished gripping the nut. What do I let go of?
      The jaws squeeze the work. What does my hand squeeze?
      An electrician asks for the pliers. Which end do I offer?
      The tips are hot from the solder. Where do I pick them up?
      I need to bend a hook. Where do my fingers go?
      The joint is in the middle. Which side of it do I operate?
      The terminal is in place. What do I press together to crimp it?
      I need the mouth wider. What do I spread with my fingers?
      where to grasp for cutting wire
      what do I squeeze to grip something
      which part takes the force of my hand
      what do I operate the pincers with
      where do I apply pressure
      what does the user clench
      choose a grasp for pulling a staple
      which part of the pliers protects me from shock
      what do I press to make them bite
      what controls how hard they pinch
      what do I hold while twisting wires
      where should the gripper act to close them
      what do I work the nippers by
      which part is squeezed
  jaws:
    ask: |
      I'm squeezing the handles. What squeezes the wire?
      My hand is on the grips. What holds the nut?
      A staple is stuck in the board. What grabs it?
      She needs to take the handles. Where do I hold them?
      This cable is too long. What snips it?
      The washer is too hot for my fingers. What picks it up?
      I press the arms together. What closes on the work?
      The grips are safe. What could crush a fingertip?
      I'm making jewellery. Which part of the pliers bends the ring?
      The terminal is on the wire. What crushes it tight?
      A screw fell in a gap. What reaches in for it?
      The pivot passes on the force. Where does it end up?
      The chrome is delicate. What might leave marks on it?
      I have them in my hand. Where does the wire go?
      what squeezes the workpiece
      which part grips things
      what pinches the object
      what cuts through a cable tie
      which end of the pincers pulls nails
      what makes contact with the wire
      what clamps down on a bolt
      which part holds a small piece for me
      what twists two conductors together
      what flattens a metal tab
      where do I put the thing to be gripped
      which part of the nippers does the cutting
      what do I grasp in order to pass them grip first
      which part does the squeezing on the nut
  pivot:
    ask: |
      The handles are stiff to move. Where do I put oil?
      I squeeze the grips and the jaws close. What do they turn about?
      The tips no longer line up. What has worked loose?
      There are two halves. What keeps them together?
      The arms are levers. What do they bear on?
      They squeak when the jaws open. Where from?
      what lets the pliers open and close
      which point stays still while the arms move
      what do the halves rotate around
      what needs lubricating
  absent: |
    what do I press to make it spin
    The wire is stripped. What heats the solder?
    what scoops up soil
    where do I pour liquid from
spring clamp:
  handle:
    ask: |
      The jaws are shut. What do I squeeze to open them?
      It's clipped on the board. Where do I press to take it off?
      The shirt is on the line. Where do I pinch the peg?
      The pads hold the work. What do I hold?
      The spring is strong. Where do I push against it?
      The glue has dried. What do I squeeze to release the pieces?
      The robot has it by the tips. What should I take?
      I've folded the bag over. Where do my fingers go on the clip?
      The mouth is over the edge. What do I let go of?
      The stack is thick. What do I press harder to make it fit?
      The tips can nip. Where is it safe to grab?
      I want to move it along the plank. What do I grip?
      The jaws pinch the paper. What does my hand pinch?
      It's attached to the table. What sticks out for me to grab?
      what do I squeeze
      which part of the clamp takes my hand's force
      where to grasp for clipping it on
      what do I push together to unclip it
      what do I operate the clothespin with
      which part is pressed to release the work
      choose a grasp for attaching it to a sheet
      what gives leverage against the spring
      where should the gripper apply pressure
      what do I use to open the clip
      which end touches my thumb
      what do I hold while positioning it
      which end do I offer to someone
  jaws:
    ask: |
      I'm squeezing the handles. What opens up?
      I let go of the grips. What holds the boards?
      The glue is wet. What presses the pieces together?
      My fingers are on the levers. What goes over the edge?
      The towel is on the line. Which part of the peg grips it?
      The spring supplies the force. What applies it to the work?
      He wants to take the handles. Where do I hold it?
      The crisps are open. What keeps the bag shut?
      The arms are safe. What could snap on my finger?
      The veneer is soft. What might mark it?
      I've pressed it open. Where do the papers go?
      The backdrop keeps falling. What fastens it to the pole?
      My hand squeezes one end. What squeezes the wood?
      The robot holds the grips. What must it line up with the board?
      what clamps the workpiece
      which part holds things together
      what squeezes the object
      which end of the clip bites on the paper
      what touches the material being held
      what keeps two sheets from sliding
      which part of the clamp grips the table edge
      what closes on the fabric
      where does the work get pinched
      what does the holding
      which end of the clothespin goes on the laundry
      what exerts pressure on a glued joint
      what secures a cable to the desk
      which end attaches to things
  pivot:
    ask: |
      I let go of the handles. What makes it shut?
      The jaws have gone weak. What has worn out?
      The arms rock back and forth. What do they turn on?
      It has two halves. What links them?
      I squeeze the grips. What pushes back?
      The tips stay closed unaided. What provides the tension?
      what stores the energy in the peg
      what lets the clamp swing open
      which point do the levers rotate about
      where would I oil it
  absent: |
    what cuts the paper
    The boards are held. What drives the nail?
    where does the glue come out
    what do I press to turn on the power
    which part writes a label
clamp:
  body:
    ask: |
      The screw pushes on the work. What resists it from behind?
      One hand turns the handle. What does the other hold?
      The pads are sticky with glue. Where do I pick it up?
      The boards are wide. What has to span them?
      I've cranked it very tight. What might flex?
      The spindle moves. What stays rigid around it?
      I'm carrying the G-clamp to the bench. What do I hold?
      There is a jaw at each end. What joins them?
      what bears the clamping load
      which part reaches around the workpiece
      where to grasp to position it
      what limits the thickness it can take
      which part of the clamp gives it stiffness
      what do I steady while tightening
      what do I hang it on the rack by
      what supports the screw
      what sets how far in from the edge it reaches
      what does the sliding jaw travel along
  shaft:
    ask: |
      I turn the handle. What advances through the frame?
      The crank is stiff. What needs grease?
      The frame stays put. What travels toward the work?
      I've let go of the handle. What threaded part keeps it from backing off?
      The pad moves forward. What drives it?
      Glue has dripped on the C-clamp. Which grooves must I clean so it turns?
      I overtightened the bar. What could strip?
      The board is thin. What has to extend further?
      what converts turning into pushing
      which part winds in and out
      what carries force from the crank to the pad
      what gives the clamp its fine travel
      which part spirals through the frame
      what needs oil to run smoothly
      what multiplies my twist into pressure
      what retracts when I unwind it
  handle:
    ask: |
      The jaws are on the boards. What do I turn?
      The glue is dry. What do I twist to release it?
      The work still slips between the pads. Where do I add force?
      The screw needs to advance. What do I crank?
      I'm holding the frame. What does my other hand rotate?
      The pads squeeze the wood. What does my hand work?
      It's crushing the pine. What do I back off?
      The robot has placed the clamp. What should it turn next?
      The opening is too small. What do I spin to widen it?
      The spindle is too thin to grip. What gives me leverage?
      what do I tighten it with
      where to grasp for loosening it
      which part of the C-clamp do I operate
      what do I wind to close it
      where does my hand apply torque
      what lets me adjust the pressure
      what do I turn anticlockwise to free the work
      which part does the user rotate
      what do I twist to lock the board down
      choose a grasp for tightening the cramp
  jaws:
    ask: |
      I'm turning the handle. What presses on the wood?
      The frame goes round the boards. What touches them?
      The oak is finished. What should I put scrap wood under?
      The screw is winding in. What might trap my finger?
      I've spread the glue. What squeezes the joint?
      My hand is on the crank. What holds the workpiece?
      I'm fixing a guide to the bench. What grips both?
      The spindle is backed off. What does the plank go between?
      what makes contact with the work
      which part of the clamp does the gripping
      what squeezes the pieces together
      what spreads the pressure on the surface
      what might leave a round mark
      what has to sit flat on the board
      what keeps the part from shifting
      where does the G-clamp bite
      what closes on the table edge
      what pinches the material
  absent: |
    The board is held. What saws through it?
    what do I plug into the wall
    which part sands the surface
    where is the glue stored
    what shines light on the joint
saw:
  handle:
    ask: |
      The teeth are on the line. What do I push?
      The blade is sharp. Where do I pick it up?
      My left hand steadies the plank. What does my right hold?
      I'm passing the handsaw over. What should he take?
      The blade has jammed. What do I pull on?
      The pipe is in the vice. Where does the gripper go?
      The edge does the cutting. What do I steer with?
      I have twenty boards to cut. What will rub my palm?
      where to grasp for sawing
      which part is safe to touch
      what do I drive each stroke with
      what does the user hold on the hacksaw
      choose a grasp for cutting a branch
      what controls the angle of the cut
      what do I move back and forth with my hand
  blade:
    ask: |
      I have the handle. What goes on the pencil line?
      The plank is too long. What cuts it?
      The grip is safe. What could slice my thumb?
      The frame is fine but it cuts slowly. What is blunt?
      I push the handle forward. What bites into the wood?
      The pipe is clamped. Which part of the hacksaw goes through it?
      It's going in the car. What needs a guard?
      The wing nut is loose now. What do I swap out?
      what touches the timber
      which part does the cutting
      what must fingers stay away from
      what gets warm from friction
      which part of the saw makes the kerf
      what severs a dowel
  body:
    ask: |
      The blade is thin. What keeps it straight?
      One hand is on the grip. What arch does the other steady?
      The cut is deep now. What hits the top of the work?
      I tighten the wing nut. What takes the strain?
      what holds the blade under tension
      which part stiffens the hacksaw
      what spans over the cut
      what is the blade stretched across
  knob:
    ask: |
      The blade is floppy. What do I turn?
      The teeth are worn. What do I loosen to change it?
      A new blade is in the frame. What do I tighten?
      The cut wanders. Where do I add tension?
      what adjusts the tautness
      what do I twist to slacken the hacksaw
      where do I set the tension
      what do I unscrew to free the blade
  absent: |
    what tightens a hex bolt
    The cut is done. What brushes varnish on?
    where do I fill it with water
    which part grips a wire
    what shows the length on a display
file:
  handle:
    ask: |
      The teeth are on the metal. What do I push?
      The edge is sharp. Where do I pick it up?
      The chisel is on the line. What does the mallet strike?
      The robot holds the blade. What do I take?
      The part is in the vice. Where does my hand go?
      I need to deburr a pipe. Where should the gripper close?
      The rough face does the work. What do I guide it with?
      The tang is pointed. What protects my palm from it?
      where to grasp for filing
      what do I hold the rasp by
      which part won't scrape my skin
      where do I apply the forward stroke
      what do I offer in a hand-over
      choose a grasp for smoothing an edge
      which part of the chisel is for the user
      what do I pull it back by
  blade:
    ask: |
      I've got the handle. What rubs on the metal?
      This edge is jagged. What smooths it?
      The grip is clean. What clogs with filings?
      She wants the handle. Where do I hold it?
      The hole is slightly small. What enlarges it?
      I push on the grip. What removes material?
      The joint is tight. Which part of the chisel pares it?
      The axe is dull. What do I run along it?
      which part grinds down a corner
      what could graze my knuckles
      what shapes the wood
      which part of the rasp does the work
      what takes off rust
      what do I lay against the burr
      what wears dull with use
  absent: |
    what do I press to start it
    The edge is smooth. What clamps the part?
    which part holds liquid
    what fits around a nut
    where does the light come out
trowel:
  handle:
    ask: |
      The blade is in the soil. What do I lever on?
      The scoop is muddy. Where do I pick it up?
      I'm planting bulbs. Where does my hand go?
      The ground is hard. What do I push on?
      The robot holds the blade. What should I take?
      There's mortar on the plate. What do I steer it with?
      The gardener wants the spade. Which end do I offer?
      The point does the digging. What do I hold?
      where to grasp for digging
      what keeps my hand clean
      which part of the trowel is for holding
      what do I tilt to tip the soil out
      choose a grasp for scooping compost
      what do I lift a load by
      which end is safe for a child to grab
      where does my wrist apply force
  blade:
    ask: |
      I have the handle. What goes into the ground?
      The seedling needs a hole. What makes it?
      The bricks are ready. What carries the mortar?
      My hand is on the grip. What holds the soil?
      He needs the handle. Where should the robot hold?
      A root is in the way. What cuts it?
      I push down on the grip. What lifts the weed?
      The pot is empty. Which part of the shovel scoops compost?
      what digs
      which part touches the earth
      what smooths cement
      what needs washing after gardening
      which end of the trowel does the work
      what pats the soil flat
      what could nick a buried cable
      what slides under a plant
  absent: |
    The seeds are in. What sprays water?
    what do I squeeze to snip a stem
    where do I switch it on
    which part turns screws
    what measures the temperature
brush:
  handle:
    ask: |
      The bristles are full of paint. Where do I pick it up?
      The pan is greasy. What do I hold while scrubbing?
      The robot has the head. What should I take?
      My hair is tangled. Where does my hand go?
      The tufts are on the floor. What do I push?
      I'm painting the trim. What do I steer with?
      The hairs must stay clean. Where should the gripper close?
      It's standing in the paint tin. What do I pull it out by?
      The dustpan is in one hand. What is in the other?
      A painter asks for the brush. Which end do I offer?
      The water is scalding. What keeps my fingers out of it?
      The fibres do the cleaning. What do I move them with?
      The stain is stubborn. Where do I press harder?
      I've rinsed the bristles. What do I hang it by?
      where to grasp for sweeping
      what do I hold to paint
      which part stays dry in use
      what gives me reach into a jar
      choose a grasp for dusting
      which part of the hairbrush sits in my palm
      what controls the stroke
      where can I touch without getting paint on me
      what does the user grip
      hold the paintbrush ready for use
      what do I swish it about by
      which part takes the force from my hand
      what should the receiver grab
      where do my fingers go for fine lines
  head:
    ask: |
      The bristles are shedding. What should be holding them?
      The handle is at one end. What are the tufts set in?
      I pull hard on a hair. What anchors it?
      She wants the handle and the bristles are wet. What solid part do I hold?
      I push on the grip. What spreads the force over the tufts?
      The fibres are splaying. What binds them at the root?
      The tufts are soft. What hard part behind them could knock the skirting?
      I'm scrubbing hard. What backing do I press with my other hand?
      what keeps the bristles in place
      which part carries the tufts
      what clamps the hairs of the paintbrush
      what supports the fibres from behind
      what connects the hairs with the grip
      which part keeps the rows evenly spaced
      where are the filaments glued in
      what bundles the hairs together
  bristles:
    ask: |
      I've got the handle. What goes in the paint?
      There are crumbs on the table. What sweeps them?
      The plate is dirty. What scrubs it?
      My hand is on the grip. What touches the wall?
      My hair is knotted. Which part of the brush untangles it?
      The handle is clean. What needs washing out?
      The ferrule holds them, but what spreads the varnish?
      I have the soap. What do I put it on?
      The keyboard is dusty. What reaches between the keys?
      I press on the handle. What bends against the floor?
      The paint is still wet. What shouldn't touch the table?
      My boots are muddy. What gets the dirt off?
      The dog is moulting. What collects the fur?
      The robot holds the grip. What should meet the canvas?
      what does the cleaning
      which part soaks up paint
      what makes contact with the surface
      what removes dust
      which part of the hairbrush touches my scalp
      what works up a lather
      what do I dip in water
      what lays down an even coat
      which part of the paintbrush hardens if left unwashed
      what gets into the grout lines
      what buffs polish on a shoe
      what pushes dirt into the dustpan
      what should I avoid crushing when gripping it
      what loosens dried food
  absent: |
    what cuts my hair
    The wall is painted. What drives a nail in it?
    which part tightens a bolt
    where do I pull to drill a hole
toothbrush:
  handle:
    ask: |
      The paste is on the bristles. What do I hold?
      The head must stay clean. Where do I pick it up?
      I'm helping a child brush. Where does my hand go?
      The tufts are on my molars. What do I move them with?
      It's going back in the cup. Which end goes in first?
      The patient is ready. What do I offer her?
      The robot mustn't touch the bristles. Where should it grasp?
      I have the tube in one hand. What is in the other?
      what stays outside the mouth
      where to grasp for cleaning teeth
      what do I steer the toothbrush with
      which part is hygienic to touch
      what lets me reach the back
      where does my thumb rest
      what do I hold while rinsing it at the tap
      which part is meant for the hand
  head:
    ask: |
      The bristles are coming out. What should hold them?
      The handle stays outside. What carries the tufts in?
      The tufts face my teeth. What faces my cheek?
      My mouth is small. What solid end has to fit in it?
      what anchors the tufts
      what supports the bristles from behind
      which part of the toothbrush are the filaments set in
      what hard bit may bump my gums
  bristles:
    ask: |
      I'm holding the handle. Where does the paste go?
      There is plaque on my teeth. What removes it?
      The grip is fine after three months. What has worn out?
      I move the handle in circles. What does the scrubbing?
      Food is stuck between two teeth. What gets it out?
      I'm laying it on the sink. What must face up?
      My gums are sore. What should be softer?
      The robot has the toothbrush. What should touch the teeth?
      what cleans the enamel
      which part holds the toothpaste
      what should fingers never touch
      what sweeps along the gum line
      what needs a good rinse
      which part of the brush polishes teeth
      what bends against the teeth
      what works the paste into a foam
  absent: |
    I've brushed. What holds the mouthwash?
    which part clips nails
    what dries my hands
    where do I see my reflection
drill:
  body:
    ask: |
      One hand is on the grip. Where does the other push from behind?
      He wants to take the handle. Where should the robot hold?
      I pull the trigger. Where is the motor that responds?
      The bit is cool. What warms up around the motor?
      The chuck spins. What houses the gears driving it?
      There's dust everywhere. Which part has vents to keep clear?
      The battery supplies the power. What turns it into rotation?
      I dropped the drill. What protected the insides?
      what shields the moving gears
      where do I hold it to leave the grip free
      which part generates the torque
      what keeps fingers out of the motor
      where does the cooling air pass through
      what do I brace with my spare hand
      which part of the power drill hums
      what encloses the mechanism
  handle:
    ask: |
      The bit is on the mark. Where do I hold it?
      My finger is on the trigger. What do the others wrap round?
      The chuck is still spinning. Where is it safe to grasp?
      The robot holds the housing. What do I take?
      The bit may snag. What do I hold firmly against the kick?
      The battery is in. What do I lift it by?
      I'm putting up a shelf. Where should the gripper close?
      A builder asks for the drill. What do I offer?
      The tip is hot. What do I pick it up by?
      The motor is heavy. What do I support it by?
      The hole is finished. What do I hold to draw it back out?
      I'm climbing a ladder. What do I carry the driver by?
      where to grasp for boring a hole
      what do I aim it by
      which part sits in my palm
      what lets me keep it steady
      choose a grasp for driving screws
      which part of the drill is made to be held
      what passes vibration to my hand
      what do I hold to use it one-handed
      which part should the receiver grab
      hold the cordless ready for work
      what do I keep hold of while it runs
      where does the user's fist go
  trigger:
    ask: |
      The bit is already in. What do I pull to make it spin?
      I have it by the handle. What starts it?
      The battery is charged. What do I press now?
      The hole is deep enough. What do I release?
      The screw is nearly home. What do I ease off?
      My hand is on the chuck. What mustn't be pressed?
      The tip is on the mark. What does my index finger press?
      It's turning too slowly. What do I squeeze harder?
      The cord is plugged in. What makes it go?
      The robot holds the grip. What should it actuate?
      The motor is silent. How do I get it running?
      I'm carrying the drill by its handle. What should my finger stay off?
      The chuck squeezes the bit. What do I squeeze to run it?
      I want to test the battery. What do I blip?
      what turns it on
      where do I press to drill
      what controls the speed
      which part activates the motor
      what do I squeeze to drive a screw
      which part of the power drill sets it going
      what do I feather for a slow start
      where does my forefinger pull
      what do I hold down to keep it turning
      make the driver run
      what do I operate it with
      which part moves in under my finger
  chuck:
    ask: |
      I have a new bit. Where does it go?
      The bit is slipping. What do I tighten?
      The battery is out. What do I loosen to change bits?
      I squeeze the trigger. What grips the spinning bit?
      The bit wobbles. What isn't holding it straight?
      I have a sanding attachment. What takes its shank?
      One hand holds the handle. What does the other twist to free the bit?
      The motor turns. What passes the rotation to the bit?
      This shank is thicker. What do I open wider?
      I found the little key. What does it tighten?
      what do I twist to swap accessories
      which part of the drill holds the cutting tool
      what locks a hole saw in
      what closes round the shank
      what limits the size of bit it accepts
      what do I open to release the bit
      where does a mixing paddle attach
      which part of the driver squeezes the bit
  battery:
    ask: |
      I pull the trigger and nothing happens. What needs charging?
      There is no cord. Where does the energy come from?
      I'm about to change the bit. What do I remove for safety?
      The charger is on the bench. What goes on it?
      The motor is slowing. What do I swap?
      I'm holding the handle. What slides off beneath it?
      The job will take all day. What do I need a spare of?
      I'm flying with the drill. What must go in my hand luggage?
      what powers it
      which part stores energy
      what lets it work away from a socket
      what runs flat
      what decides how long the cordless lasts
      what do I unclip to recharge
      which part feeds the motor
      what do I click in before starting
  tip:
    ask: |
      I'm holding the handle. What goes into the wall?
      I pull the trigger. What cuts the wood?
      The chuck is tight. What makes the hole?
      I've marked the spot. What do I place on it?
      I just bored through steel. What is too hot to touch?
      The grip is safe. What could pierce my hand?
      The hole has to be wider. What do I change?
      The motor runs but it barely cuts. What is blunt?
      There's a pipe behind the plaster. What could puncture it?
      The robot has the drill. What must it align with the mark?
      what touches the workpiece
      which part does the boring
      what carries chips out of the hole
      what penetrates brick
      which end of the drill is sharp
      what could snap if I lean sideways
      what makes a pilot hole
      what needs cutting oil
      what comes out the far side of the board
      what should never point at a person
  cord:
    ask: |
      The trigger does nothing. What needs plugging in?
      I'm changing the bit. What do I disconnect from the wall?
      The socket is far away. What limits my reach?
      The bit is spinning. What trailing thing must I keep away from it?
      what brings in mains power
      what might someone trip on
      what do I coil before storing the drill
      what links it to the outlet
  absent: |
    The hole is done. What squirts glue into it?
    which part brushes on paint
    what do I look through to magnify
    where do I pour water in
    what snips paper
glue gun:
  body:
    ask: |
      The nozzle lets glue out. Where is it melted?
      I have a fresh stick. What do I push it into?
      The trigger feeds the stick. What does it travel through?
      The cord brings power. What houses the heater?
      what shields me from the heating element
      which part of the glue gun holds the adhesive
      what encloses the mechanism
      what keeps the heat in
  handle:
    ask: |
      The nozzle is hot. Where do I pick it up?
      My finger is on the trigger. What rests in my palm?
      The stick is loaded. What do I hold?
      I'm passing the glue gun. What should she take?
      The tip is dripping. Where should the gripper close?
      I'm following a seam. What do I steer with?
      It has been plugged in for an hour. What is safe to grab?
      One hand holds the card. What does the other wrap round?
      where to grasp for gluing
      what keeps my hand from the heat
      what do I lift the gun by
      which part is made for holding
      choose a grasp for laying a bead
      what do I carry it by
      what do I point it with
      what does the user grip
  trigger:
    ask: |
      The nozzle is on the joint. What do I squeeze?
      It has warmed up. How do I get glue out?
      I've got the handle. What does my finger pull?
      Too much is coming from the tip. What do I release?
      A new stick is in. What moves it forward?
      I only need a dot. What do I press briefly?
      The robot is holding the grip. What should it actuate?
      I'm carrying the gun. What shouldn't I squeeze?
      what starts the flow
      where do I press to dispense
      what meters the amount
      what do I pump for a long bead
      which part of the glue gun do I operate
      what do I let go of to stop
      what do I pull to apply adhesive
      which part moves under my finger
  nozzle:
    ask: |
      I squeeze the trigger. Where does the glue come out?
      The handle is cool. What would burn me?
      I'm sticking on a bead. What do I aim at it?
      I'm setting it down. What needs a mat beneath it?
      The stick goes in the back. Where does it leave?
      The trigger moves but nothing flows. What is clogged?
      I have the grip. What runs along the seam?
      A child is helping. Which part of the gun must he avoid?
      what applies the adhesive
      which part gets hottest
      what sets the width of the bead
      what do I wipe strings from
      which end goes next to the work
      what could scorch the table
      where does the glue gun ooze
      what delivers glue into a corner
  cord:
    ask: |
      The nozzle is cold. What needs plugging in?
      I've finished gluing. What do I disconnect?
      The tip is hot. What trailing part mustn't it melt?
      The socket is across the room. What is too short?
      what supplies the electricity
      what could drag the gun off the table
      what do I wrap up for storage
      what leads to the outlet
  absent: |
    The glue failed. What drives a screw instead?
    which part sands wood
    what measures the gap
    what sweeps up the scraps
hair dryer:
  body:
    ask: |
      The nozzle aims the air. Where is it heated?
      She wants the handle. Where should the robot hold?
      I flick the switch. What houses the fan that starts?
      Air leaves at the front. Which part draws it in?
      what encloses the heating coils
      which part of the blow dryer makes the noise
      what keeps fingers from the motor
      where do I hold it to leave the grip free
  handle:
    ask: |
      The nozzle is hot. Where do I pick it up?
      My brush is in one hand. What is in the other?
      The cord is plugged in. What do I hold?
      A client wants the dryer. What do I offer?
      I need to reach the back of my head. What do I aim it by?
      The barrel warms up. What stays cool for my hand?
      My thumb is on the switch. What do my fingers wrap round?
      The robot will dry her hair. Where should it grasp?
      where to hold for styling
      what do I wave it about by
      which part is safe to grip while it runs
      what sits in my palm
      choose a grasp for drying a shirt
      what do I lift the hairdryer by
      what does the user hold
      what lets me point it
  nozzle:
    ask: |
      I have the handle. What do I point at my hair?
      The switch is on. Where does the air come out?
      The fan is in the barrel. What focuses its stream?
      The grip is cool. What could burn my ear?
      I want to dry one lock. What narrows the flow?
      I'm laying it on a towel. Which end might scorch it?
      My fringe is wet. What should face it?
      I'm shrinking some tubing. Which end of the dryer goes near it?
      what directs the airflow
      where does the heat leave
      which opening mustn't be blocked at the front
      what should stay away from my scalp
      what spreads air over curls
      which end blows
      where does the warm air exit the hairdryer
  switch:
    ask: |
      The cord is plugged in. What do I press?
      The air from the nozzle is too hot. What do I change?
      I've got the handle. What does my thumb slide?
      My hair is dry. How do I stop it?
      The fan is too slow. Where do I turn it up?
      I want a cold shot. What do I push?
      The robot is holding the dryer. What should it actuate?
      It's too loud to talk. What silences it?
      what turns it on
      where do I select the heat
      what starts the fan
      which part of the hairdryer do I operate
      what do I push to get air
      where do I shut it off
      what picks between warm and cool
  cord:
    ask: |
      The switch does nothing. What needs plugging in?
      The sink is full. What trailing part must stay out of it?
      The mirror is far from the socket. What has to reach?
      I'm packing the dryer. What do I wind round the handle?
      what brings it power
      what gets twisted in use
      what do I disconnect afterwards
      what could someone trip on
  absent: |
    what trims my fringe
    My hair is dry. What sprays lacquer?
    where do I pour shampoo
    what shows my reflection
flashlight:
  handle:
    ask: |
      The lens must stay clean. Where do I pick it up?
      My thumb is on the button. What do my fingers wrap round?
      The beam is dim. Which part holds the batteries?
      The robot has the head. What do I take?
      We're going into the cellar. What do I hold?
      The front gets warm. Where should the gripper close?
      A friend needs the torch. Which end do I offer?
      The lamp makes the light. What do I aim it by?
      where to grasp for lighting the path
      what do I carry it by
      which part sits in my fist
      where can I hold without blocking the beam
      what do I point the torch with
      choose a grasp for searching under the bed
      what stores the cells
      what does the user grip
  head:
    ask: |
      I press the button. Where does the light come out?
      I have the barrel. What do I point at the fuse box?
      She wants the grip. Where should the robot hold?
      The batteries are new but the beam is hazy. What do I wipe?
      My keys fell in the grass. Which end should face the ground?
      Someone is in front of me. What could dazzle them?
      The cells provide power. What turns it into light?
      I'm standing the torch up to light the ceiling. What goes on top?
      what illuminates things
      which part focuses the beam
      what mustn't my hand cover
      what shouldn't I look into
      which end of the torch shines
      what lights the way
      what throws a spot on the wall
      which part glows
  button:
    ask: |
      I'm holding the barrel. What turns it on?
      The lens is dark. What do I press?
      The power is back. How do I switch it off?
      The beam is too bright. What changes the mode?
      New batteries are in. What do I click to test?
      I want to signal in Morse. What do I tap?
      It lit up in my bag. What got pushed?
      The robot has aimed the torch. What should it press?
      what do I push to get light
      what starts the strobe
      which part do I operate
      what closes the circuit
      what puts the torch out
      what do I press to save the battery
      what toggles the beam
  absent: |
    what cuts a rope
    I can see the screw now. What turns it?
    where does water come out
    which part writes
    what grips a wire
iron:
  body:
    ask: |
      The plate makes steam. Where is the water kept?
      The handle is on top. What encloses the heater below it?
      The steam has stopped. What do I refill?
      I have a jug of water. Which part takes it?
      what covers the electrics
      what shields my knuckles from the element
  handle:
    ask: |
      The plate is hot. Where do I pick it up?
      The shirt is on the board. What do I hold?
      The crease is stubborn. Where do I press down?
      I've set the dial. What do I push it along by?
      I'm passing the iron over. What should he take?
      The sole does the smoothing. What do I steer with?
      It's lying flat on the cloth. What do I lift it by, quickly?
      The robot will press a shirt. Where should it grasp?
      where to hold for ironing
      which part stays cool for my hand
      what do I tilt it upright with
      what is safe to grip while it's on
      what does the user hold
      choose a grasp for pressing trousers
      what do I carry the steam iron by
      what lets me guide it round buttons
  base:
    ask: |
      I have the handle. What touches the shirt?
      The dial is on maximum. What gets hot?
      The tank is full. Where does the steam come out?
      The grip is safe. What would burn me?
      These trousers are creased. What flattens them?
      I'm pausing for a moment. What mustn't stay on the cloth?
      I press on the handle. What presses on the fabric?
      It drags on the cotton. Which part of the iron needs cleaning?
      what removes wrinkles
      which surface glides over clothes
      what could scorch silk
      what transfers heat to the garment
      what must cool before storage
      which part fixes a patch on
      what should fingers stay off
      which face of the iron does the work
  knob:
    ask: |
      The plate is too hot for silk. What do I turn?
      The cord is plugged in. Where do I set the heat?
      I'm moving on to linen. What do I adjust?
      The label shows two dots. Where do I select that?
      what controls the temperature
      what do I twist to make the iron cooler
      where do I pick the wool setting
      what regulates how hot the sole gets
  cord:
    ask: |
      The plate stays cold. What needs plugging in?
      A toddler is near the board. What could he tug it down by?
      I'm done with the shirts. What do I disconnect?
      The sole is hot. What trailing part mustn't it touch?
      what supplies power
      what limits how far the iron moves
      what do I coil for storage
      what runs to the socket
  absent: |
    what sews on a button
    The shirt is pressed. What cuts the loose thread?
    where does the detergent go
    which part measures my waist
    what clips it to the washing line
pen:
  body:
    ask: |
      The cap is off. Where do I hold it to write?
      The nib is inky. Where should I pick it up?
      The tip is on the paper. What do my fingers guide?
      I'm pulling the cap with one hand. What does the other hold?
      The point lets ink out. Where is it stored?
      The robot has to draw a line. Where should it grasp?
      I've clicked the button. What do I grip now?
      I'm at the whiteboard. What do I hold the marker by?
      The form needs signing. What goes between my fingers?
      I've got a new refill. What does it slide into?
      The felt tip stains. What is clean to touch?
      I've been writing for hours. What presses on my finger?
      where to grasp for writing
      what holds the ink supply
      which part rests against my hand
      what do I steer while sketching
      choose a grasp for labelling a box
      which part of the biro is for holding
      what protects the cartridge
      where do I pinch the pencil
      what keeps ink off my fingers as I write
      what does the writer grip
      what do I hold the highlighter by
      what do I tilt to change the writing angle
  lid:
    ask: |
      I'm holding the barrel. What do I pull off to write?
      I've finished drawing. What do I put back on?
      The nib dries out quickly. What prevents that?
      It's going in my bag. What stops the tip from staining things?
      I can't see the point. What is hiding it?
      The robot has the marker by its body. What must it remove?
      The ink smells strong. What seals it in?
      A toddler found the pen. What loose piece could he swallow?
      The tip is delicate. What guards it?
      I need to highlight a line. What comes off first?
      The point is exposed. What is meant to go over it?
      One hand has the grip. What does the other tug?
      what keeps it from drying out
      what do I remove before use
      which part protects the nib
      what do I pull to open the marker
      what closes it
      what stops leaks in my pocket
      which piece gets lost once it's taken off
      what do I push on until it snaps shut
      what keeps air from the felt
      where to grasp to uncover the point
      what do I replace after writing
      which part of the pen do I take off
  tip:
    ask: |
      The cap is off. What touches the paper?
      I'm holding the barrel. Which end writes?
      I press the clicker. What comes out?
      The ink is in the tube. Where does it leave?
      The box needs a label. Which part of the marker makes it?
      I left the lid off. What has dried out?
      The robot has the grip. What must meet the whiteboard?
      My shirt is new. What could stain it?
      The lines are too thick. What should be finer?
      The contract is on the desk. What goes on the signature line?
      The pencil is blunt. What do I sharpen?
      The cap is there for protection. What does it protect?
      My fingers move the body. What leaves the trace?
      I pressed too hard on the page. What got squashed?
      what draws
      which part applies the ink
      what do I sign with
      what makes contact with the page
      which end of the biro ticks a box
      what should point down when writing
      what do I avoid touching to keep my fingers clean
      what does the marking
      which part of the highlighter runs over the words
      what could poke through thin paper
      where does ink flow out
      what do I place at the start of the line
      which end do I scribble with
      what underlines a word
  button:
    ask: |
      The point is hidden. What do I press?
      I'm holding the barrel. What does my thumb push?
      I've finished writing. What retracts the tip?
      There's no cap on this one. How do I get it ready?
      It's going in my pocket. What do I click first?
      The robot has the pen. What should it press to expose the nib?
      That clicking is annoying. What is he pushing?
      The refill is in. What do I push to test the spring?
      what brings the point out
      where do I press to put the nib away
      what works the mechanism
      which part of the ballpoint do I click
      what do I push before writing
      what toggles the tip in and out
      which part springs back under my thumb
      what do I operate the biro with
  absent: |
    what cuts the paper in half
    The letter is written. What staples it?
    which part tightens a nut
    what magnifies small print
    where do I drink from
stapler:
  body:
    ask: |
      I push the top down. What supports the paper?
      The staple goes through the sheets. What bends its legs?
      The arm moves. What stays still?
      I'm putting it on the desk. What does it stand on?
      The lid is swung open. What remains on the table?
      My thumb is on top. What do my fingers support underneath?
      The pages are lined up. What do I lay them on?
      I strike the lever. What takes the blow from below?
      which part of the stapler stops it sliding
      what sits under the sheets
      what clinches the staple
      which part rests on the desk
      what does the top press against
      what passes the force into the table
      what backs the paper
  lid:
    ask: |
      The paper is on the base. What do I press?
      It has run out of staples. What do I lift?
      The pages are in. Where does my palm push?
      The bottom stays on the desk. What moves down?
      A staple is jammed. What do I swing open?
      The stack is thick. Where do I lean harder?
      The robot must fasten two sheets. What should it push?
      The anvil bends the staple. What drives it?
      what do I raise to reload
      which part of the stapler do I operate
      what springs back up afterwards
      what do I strike to join pages
      what covers the staple strip
      where do I apply downward force
  absent: |
    what writes the date
    The pages are joined. What trims them?
    where does the tape come out
    which part erases pencil
    what measures the margin
magnifying glass:
  handle:
    ask: |
      The lens smudges easily. Where do I pick it up?
      The print is tiny. What do I hold?
      The robot has the rim. What should I take?
      The image is blurry. What do I move it closer by?
      Grandma wants the magnifier. Which end do I offer?
      The glass is over the stamp. What is in my hand?
      I'm inspecting a coin. Where should the gripper close?
      I look through the round part. What do I steady it with?
      where to grasp for reading
      what keeps my fingers out of the view
      what do I carry it by
      which part of the loupe is for the hand
      choose a grasp for examining a leaf
      what lets me position it
      where can I touch without leaving prints on the optics
      what does the user grip
  head:
    ask: |
      I have the handle. What do I look through?
      The label is too small to read. What enlarges it?
      The sun is out. What could start a fire?
      She wants the grip. Where do I hold it?
      There's a splinter in my finger. What goes above it?
      The view is smeared. What do I polish?
      The handle is sturdy. What would shatter?
      I'm studying an ant. Which part of the magnifier shows the detail?
      which part bends light
      what goes between my eye and the page
      what must be kept from scratches
      what do I centre over the map
      which end helps me see
      what brings fine print into focus
      which part of the reading glass does the work
  absent: |
    I can see the splinter. What pulls it out?
    what records a video
    which part cuts paper
    where does ink come out
    what weighs the coin
racket:
  handle:
    ask: |
      The ball is coming. Where do I hold it?
      The strings hit the ball. What do I swing it by?
      The robot has the head. What should I take?
      My palm is sweaty. What might slip?
      I'm about to serve. What is in my hand?
      My partner needs the racquet. Which end do I offer?
      I want to angle the face. What do I rotate in my fingers?
      I bought some overgrip. Where does it go?
      where to grasp for a forehand
      what do both hands hold on a backhand
      which part of the paddle is for the player
      what passes shock to my wrist
      choose a grasp for hitting a shuttle
      what do I control the swing with
      what do I pull it from the bag by
      what has to suit my hand size
  head:
    ask: |
      I have the grip. What meets the ball?
      The shuttle is dropping. What do I get under it?
      He wants the handle. Where should the robot hold?
      I swing the handle. What sends the ball back?
      I want topspin. What brushes the ball?
      The match is over. Which part gets the cover?
      My hand stays low. What should face the net?
      The ball is on the table. Which part of the bat strikes it?
      what returns a serve
      where is the sweet spot
      what gives the ball its bounce
      which part of the racquet does the hitting
      what can I balance a ball on
      what blocks a smash
      which end makes contact in a volley
  absent: |
    what pumps up the ball
    The game is over. What displays the score?
    where do I drink from
    which part cuts string
    what do I press to switch it on
dumbbell:
  handle:
    ask: |
      The ends are heavy. Where do I lift it?
      I'm doing curls. What do I hold?
      The plates rest on the floor. What do my fingers go under?
      My trainer passes me the weight. What do I take?
      My hands are sweaty. What do I chalk?
      The robot must rack it. Where should it grasp?
      There's a load on each side. What joins them?
      I'm pressing it overhead. What lies across my palm?
      where to grip for a row
      where is it balanced in one hand
      which part of the dumbbell is for holding
      choose a grasp for exercising
      what do I carry it by
      what do I squeeze during a lift
      what does the lifter's fist close on
  head:
    ask: |
      I'm holding the bar. What provides the resistance?
      I'm setting it down. What touches the floor?
      The grip is light. Where is the mass?
      It slipped from my hand. What would dent the floor?
      The exercise is too easy. What should be bigger?
      The handle stays off the mat. What holds it up?
      My hand is in the middle. What could bump my thigh?
      It's moving across the floor. What is it rolling on?
      what makes it heavy
      which parts does it rest on
      what could crush a toe
      what loads my muscles
      which parts of the dumbbell clank together
      what stops my hand sliding off the ends
      what does the hand weight stand on when upright
      what supplies the kilos
  absent: |
    what shows my heart rate
    I'm thirsty after the set. Where do I drink from?
    which part cuts
    what plays music
key:
  handle:
    ask: |
      The teeth are in the lock. What do I turn?
      The door is open now. What do I pull it out by?
      I have a new ring. What does it thread through?
      The robot holds the blade. What should I take?
      The lock is stiff. Where do I twist harder?
      The cuts work the pins. What do I pinch?
      It's fully inserted. What still sticks out?
      I have several alike. Where do I put a label?
      where to grasp for unlocking
      what gives my fingers leverage
      which part of the key is for holding
      choose a grasp for starting the car
      what does my thumb press on
      which end do I offer someone
      what do I rotate to lock up
  blade:
    ask: |
      I'm pinching the bow. What goes in the lock?
      I turn the head. What moves the pins?
      The locksmith is making a copy. What does he trace?
      She wants the grip. Where do I hold it?
      The door is locked. Which end do I insert?
      It no longer turns smoothly. What has worn?
      The parcel is taped. What do I slit it with?
      The robot has the fob. What must line up with the keyhole?
      what opens the lock
      which part encodes the pattern
      what slides into the cylinder
      what could scratch my phone
      which end of the key does the work
      what has to match the lock
      what is hidden when it's inserted
      what lifts the tumblers
  absent: |
    what writes a note
    The door is open. What sweeps the step?
    where does the glue come out
syringe:
  body:
    ask: |
      My thumb is on the plunger. What do my fingers hold?
      The needle is sterile. Where do I pick it up?
      I need five millilitres. Where do I read that?
      I pull back the piston. What fills up?
      There's a bubble. What do I flick?
      The tip is in the vial. What do I steady?
      The nurse wants the syringe. Where should the robot grasp?
      The medicine came in through the needle. Where is it now?
      what contains the dose
      where do I check the volume
      which part is safe to grip
      what guides the piston
      where does the label go
      which part of the syringe stores fluid
      what do I look through to see the contents
      where to hold it without changing the dose
  plunger:
    ask: |
      The needle is in. What do I push?
      The tip is in the liquid. What do I pull back?
      I'm holding the barrel. What does my thumb press?
      There's air at the top. What do I nudge to expel it?
      The dose is too small. What do I draw out further?
      The barrel stays still. What moves?
      I'm carrying it full. What mustn't be pressed?
      The robot grips the tube. What should it actuate?
      what draws up the medicine
      what controls the flow rate
      which part of the syringe do I operate
      what do I pull to take a sample
      where do I push to empty it
      what builds the pressure
      what do I depress slowly
  tip:
    ask: |
      I press the plunger. Where does the liquid come out?
      I'm holding the barrel. What goes into the vial?
      The tube is safe to hold. What could prick me?
      The arm is swabbed. What enters it?
      I pull the piston back. Where does fluid come in?
      The injection is done. What needs a guard?
      The cat needs medicine. Which end goes in its mouth?
      The robot has the syringe. What must it aim at the well?
      what delivers the dose
      which part is dangerous to touch
      what punctures the stopper
      where does a drop form
      which end of the syringe do I dip
      what must not be contaminated
      what connects to the tubing
      what should point away from people
  absent: |
    what measures my temperature
    The injection is done. What cuts the bandage?
    where do I switch it on
    what lights up the throat
faucet:
  body:
    ask: |
      I move the lever. What houses the valve it works?
      The spout swivels. What stays fixed to the sink?
      Hot and cold come up from below. Where do they mix?
      The handle is off. What holds the cartridge?
      The whole tap wobbles. What is loose on the counter?
      The spout is heavy. What supports it?
      what connects to the supply pipes
      what anchors it to the basin
      which part of the tap contains the pressure
      what does it stand on
  spout:
    ask: |
      I've turned the handle. Where does the water come out?
      The kettle is empty. What do I hold it under?
      The lever is off. What is still dripping?
      I have a hose. What do I attach it to?
      There are two basins. What do I swing across?
      My hands are soapy. What do I put them beneath?
      The valve is fine but the stream sprays. What needs descaling?
      The pot is tall. What might it knock against while filling?
      where do I fill a glass
      which part of the tap delivers the flow
      what carries water over the basin
      where does a filter screw on
      what should the bottle line up with
      where does the stream start
      what pours
  handle:
    ask: |
      The glass is under the spout. What do I turn?
      The sink is nearly full. What stops the water?
      The stream is too cold. What do I adjust?
      The spout is dripping. What do I tighten by hand?
      My hands are dirty. What can I nudge with my elbow?
      The robot has placed the kettle. What should it move next?
      Water is splashing from the outlet. What do I ease back?
      The hose is on the nozzle. How do I start the flow?
      what turns the water on
      where do I set the temperature
      which part of the tap do I operate
      where to grasp to shut it off
      what do I lift to get a drink
      what do I twist for hot water
      what works the valve
  absent: |
    My hands are wet. What dries them?
    what scrubs the dishes
    which part chops vegetables
    where do I put the bread to toast
    what plays music
door:
  door:
    ask: |
      I've turned the handle. What swings open?
      I'm visiting a neighbour. Where do I knock?
      The frame stays put. What moves?
      The latch is released. What broad surface do I push?
      The hall is noisy. What blocks the sound?
      I have a wreath. What do I hang it on?
      The wedge is on the floor. What does it hold back?
      Someone is behind it. What might hit them?
      what closes off the room
      what gives privacy
      which part keeps the draught out
      where would a cat flap be cut
      what turns on the hinges
      what bars the way when shut
      where does the name plate go
      what sweeps an arc over the floor
  handle:
    ask: |
      The panel won't move when pushed. What do I turn?
      The lock is undone. What do I pull?
      I'm leaving the room. What do I draw it shut by?
      The latch is caught in the frame. What releases it?
      The robot needs to get through. Where should it grasp?
      My arms are full. What can my elbow press down?
      We're disinfecting the hallway. What do most hands touch?
      I have a do-not-disturb tag. What do I hook it on?
      what do I open it with
      where do I grip to enter
      what retracts the latch
      which part of the door do I operate
      what do I twist to get out
      what do I hold to close it quietly
      what do I try to see if it's locked
  frame:
    ask: |
      The panel swings. What stays in the wall?
      I release the handle. What does the latch catch in?
      The sofa is wide. What might it scrape on both sides?
      The hinges carry the leaf. What carries them?
      I have a pull-up bar. What does it brace against?
      There's a draught round the edge. What fixed part takes the seal?
      The door slams. What does it hit?
      The robot is driving through. What must it clear on either side?
      what supports the door
      what covers the gap to the wall
      what sets the width of the passage
      where do we mark the children's heights
      what stops the leaf swinging too far shut
      which part of the doorway never moves
  absent: |
    I'm inside now. What do I sit on?
    which part cuts bread
    what heats my food
    where do I pour the coffee
cabinet:
  body:
    ask: |
      The drawers slide out. What do they slide into?
      The doors are hinged. What are they fixed to?
      I have a vase. What can I stand it on top of?
      It might tip. What do I anchor to the wall?
      The handles would break off. What do movers hold?
      The legs are below. What do they carry?
      The shelves are loaded. What bears them?
      Everything is open. What hasn't moved?
      what gives the cupboard its structure
      what encloses the storage space
      which part goes against the wall
      what holds it all together
      what do I push to shift the whole dresser
      what keeps dust out from the sides
      where do the runners screw on
      what forms the top and sides
  door:
    ask: |
      I pull the knob. What swings out?
      The shelves are untidy. What hides them?
      The drawer slides. What opens on hinges?
      The plates are put away. What do I swing shut?
      I'm standing close. What could swing into my head?
      The hinges are loose. What is sagging?
      The robot needs the shelf. What is in the way?
      The coats are hanging inside. What closes over them?
      what covers the shelves
      which part of the cupboard swings open
      what keeps dust off the dishes from the front
      what needs room to swing
      what pivots to give access
      what does the magnetic catch hold closed
      what can be left ajar
      what closes off the wardrobe
  drawer:
    ask: |
      I pull the handle. What slides out?
      The cutlery is clean. Which pull-out part does it go in?
      The door swings. What runs on rails?
      I've folded the socks. What do I drop them into?
      The runners are sticking. What is hard to move?
      I have the pen I wanted. What do I push back in?
      The robot needs to look in from above. What should come out?
      I'm moving the dresser. What can I slide out to lighten it?
      what brings the contents toward me
      which part stores small things and slides
      what could fall out if pulled too far
      where does a cutlery tray sit
      what glides shut
      which part of the chest holds folded shirts
      what do I rummage in
      what extends from the front on runners
  handle:
    ask: |
      The drawer is shut. What do I pull?
      I need a plate from behind the door. Where do I grasp?
      The front is smooth. What gives my fingers purchase?
      The robot must open the cupboard. Where should the gripper close?
      The door is wide open. What do I hold to close it?
      My hands were floury. What did I touch to open it?
      I have a child lock. What do I loop it round?
      The drawer is heavy. Where do I tug?
      what do I open it by
      where does my hand go
      what is there for pulling
      which part of the dresser do I grab to get inside
      choose a grasp for sliding the drawer out
      what do I hook a finger behind
      what sticks out to be gripped
      where do I apply force to open the wardrobe
  leg:
    ask: |
      The body is off the floor. What holds it up?
      It rocks when I open a drawer. What needs a shim?
      I have felt pads. Where do they go?
      I'm mopping beneath the doors. What will get wet?
      what does it stand on
      what carries the weight to the ground
      which parts of the sideboard dent the carpet
      what do I adjust to level it
  absent: |
    where does the water come out
    The plates are dirty. What washes them?
    what do I press to heat food
    what do I type on
headphones:
  ear cup:
    ask: |
      The band is on my head. What covers my ears?
      The cable is plugged in. Where does the sound come out?
      The train is loud. What blocks the noise?
      Someone is talking to me. What do I lift off one side?
      I want a quick listen. What do I hold against my ear?
      The signal comes up the wire. What turns it into music?
      I wore them at the gym. What got sweaty round my ears?
      The arch fits well. What presses on my glasses?
      what plays the audio
      which parts seal round the ears
      what houses the drivers
      where do I listen
      which parts of the headset cushion my ears
      what keeps music from leaking out
      what delivers left and right channels
      what produces the bass
  headband:
    ask: |
      The cups are on my ears. What keeps them there?
      The pads should stay clean. Where do I pick them up?
      I have a hook on the desk. What hangs on it?
      The speakers sit too low. What do I adjust?
      The cable is fragile. What should the robot grasp?
      There are two earpieces. What links them?
      I'm putting them on. What flexes open?
      I wore the headset all day. What flattened my hair?
      what rests on top of my head
      what do I carry them by
      what bears their weight when worn
      which part provides the clamping force
      where to grasp for a hand-over
      what stops them falling down
      which part of the cans fits them to my head size
  cord:
    ask: |
      The cups are silent. What needs plugging in?
      My phone is in my pocket. What runs to it?
      I stood up from the desk. What tugged them off?
      The band is folded. What do I wind up?
      what connects the headset to the laptop
  absent: |
    what shows the video
    The song is over. What writes down its name?
    where do I pour water
    which part cuts wire
    what dries my hair
lamp:
  base:
    ask: |
      The shade is top-heavy. What keeps it upright?
      I'm putting it on the desk. What touches the surface?
      The pole is tall. What anchors it?
      I'm bending the arm. What do I hold down?
      The table is polished. Where do felt pads go?
      The shelf is narrow. What has to fit on it?
      I carry it by the stem. What do I set down first?
      The head reaches far out. What counterbalances it?
      what does it stand on
      what stops it tipping
      which part of the lamp bears the weight
      what must sit level
      what makes it stable
      which part rests on the floor
  stem:
    ask: |
      The bulb is hot. Where do I grab it to move it?
      The shade is fragile. What should the robot grasp?
      The base is on the desk. What lifts the light above it?
      The light is too low. What do I extend?
      The cord enters at the foot. What does it run up through?
      I'm taking the lamp next door. What do I hold?
      The head should be nearer my book. What do I bend?
      The foot is too wide to grip. What fits my hand?
      what gives it height
      what do I carry it by
      what holds the shade up
      which part links the foot to the light
      where to grasp for lifting
      what positions the light over the desk
      which part of the floor lamp do I wrap my hand round
      what keeps the bulb raised
  shade:
    ask: |
      The bulb is glaring. What softens it?
      The light should fall on my book. What directs it?
      The base is clean. What gathers dust around the bulb?
      I'm changing the bulb. What do I take off first?
      My eyes are level with the light. What shields them?
      The bulb is hot. What keeps hands from brushing it?
      The stem is fine. What do I replace for a cosier glow?
      The switch is on. What does the light filter through?
      what diffuses the light
      what cuts the glare
      which part of the lamp surrounds the bulb
      what spreads the glow evenly
      what aims the beam downward
      what protects the bulb from knocks
      what screens the light source
      what casts the circle on the ceiling
  bulb:
    ask: |
      The cord is plugged in but it's dark. What has blown?
      The shade is cool. What would burn my fingers?
      I flick the switch. What lights up?
      I want a warmer glow. What do I swap?
      The shade is off. What do I unscrew?
      The base is sturdy. What would shatter in a fall?
      Power runs up the stem. What uses it?
      The room is too dim. What needs more watts?
      what gives off light
      which part gets hot
      what needs replacing when it burns out
      what shouldn't I stare at
      which part of the lamp shines
      what must cool before I touch it
      what illuminates the page
  cord:
    ask: |
      The bulb is new but dark. What needs plugging in?
      I'm changing the bulb. What do I disconnect from the wall?
      The base is far from the socket. What must reach?
      People walk past the table. What could trip them?
      what supplies electricity
      what do I tuck behind the desk
      what links the lamp to the outlet
      what is a shock risk if frayed
  absent: |
    where does the water pour out
    I can see the page now. What do I write with?
    which part slices
    what blows cool air
    what do I sit on
laptop:
  body:
    ask: |
      The screen is fragile. Where do I pick it up?
      I'm setting it on the desk. What touches the surface?
      My fingers are on the keys. What do my wrists rest on?
      I have the charger. Which part has its port?
      The display shows the result. Where is the processor?
      I'm lifting the lid. What do I hold down?
      The fan is roaring. What gets warm on my knees?
      The robot must move it while open. Where should it grasp?
      what houses the battery
      what does it rest on
      which part of the computer is safe to carry it by
      where does a USB stick go
      what protects the motherboard
      what needs airflow underneath
      what supports the keyboard
      what sits on the cooling stand
  screen:
    ask: |
      I type on the keys. Where do the words appear?
      The film is starting. What do I watch?
      I've finished working. What do I fold down?
      I move a finger on the pad. Where does the pointer show?
      The sun is behind me. What catches the glare?
      The base stays on the desk. What do I tilt back?
      The webcam sees me. Where do I see the others?
      The battery is low. What should I dim?
      which part of the computer lights up with images
      what do I raise to open it
      where do I look for the error message
      what displays the slides
      what do I turn toward a colleague so she can see
      where does the map appear
  keys:
    ask: |
      The screen asks for a password. Where do I enter it?
      The pointer is in the search box. What do I type on?
      I made a typo. What do I press to delete it?
      The touchpad moves the cursor. What enters letters?
      I have an essay to write. What will my fingers tap?
      The robot must hit Enter. Where should it press?
      The display shows a form. What do I fill in the numbers with?
      I ate toast over the laptop. What did crumbs fall between?
      what do I write with
      where do I input text
      what do I press for copy and paste
      which part of the computer is for typing
      what adds a space
      where do I enter a command
      what do I use to spell my name
      what do touch typists feel for
  touchpad:
    ask: |
      I have no mouse. What moves the pointer?
      The icon is on the screen. What do I tap to click it?
      The keys are for typing. What is for pointing?
      The page is long. Where do I swipe two fingers?
      The cursor jumps as I type. What is my palm brushing?
      The photo is small on the display. Where do I pinch?
      I need to drag a file. Where does my finger slide?
      The robot must select a menu. What should it stroke?
      what controls the cursor
      what do I scroll with
      which part of the laptop replaces a mouse
      where do I make gestures
      what tracks my fingertip
      what do I use to hover over a link
      where do I drag and drop
  pivot:
    ask: |
      I lift the screen. What does it turn on?
      The display flops back. What has worn?
      The lid creaks against the base. Where from?
      There are two halves. What joins them?
      what lets it fold
      which part of the laptop strains if opened too far
      what does the lid rotate about
  lens:
    ask: |
      The call is on the screen. What films me?
      I want privacy. What do I tape over?
      They hear me but can't see me. What is blocked?
      I have a QR code. What do I show it to?
      what captures my face
      where do I look to make eye contact
      which part of the computer takes a selfie
      what do I wipe for a clearer video of me
  absent: |
    The report is typed. Where does the paper come out?
    what keeps my coffee in
    which part cuts cardboard
    what tightens a bolt
    where do I put the bread
