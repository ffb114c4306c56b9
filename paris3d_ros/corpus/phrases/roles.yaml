# Model-written.
hold:
  refer: |
    the part you hold
    the place to grab
    the bit meant for your hand
    the graspable region
    the best spot for a grasp
    the part you pick it up by
    the area your fingers wrap around
    the safe place to hold
    the part it is carried by
    the natural handhold
    the region suited to gripping
    the bit you take hold of
    the section that sits in your palm
    the right place for the gripper
    the part people normally clutch
    the spot to lift it from
    the user's point of contact when carrying
    the holding area
    the intended grasp zone
    the part designed to be held
    the place where my hand belongs
    the bit to hang on to
    the portion gripped during use
    the surface your fist closes on
    the most secure place to seize it
    the part that affords grasping
    the hand-friendly bit
    the comfortable place to grip
    the pick-up point
    the section a robot should clamp onto
    the part I can safely grab
    the area for a firm hold
    the bit that stays in your hand
    the proper place to take it by
    the region to close the fingers on
    the part that gives you control of it
    the usual gripping spot
    the target for a stable grasp
    the place you'd instinctively reach for
    the portion made for carrying
    the bit one gets a grip on
    the preferred grasp location
    the part you keep hold of while using it
    the zone where the end effector should attach
    the sensible place to catch hold
    the piece that lets you lift it easily
    the place that gives the best purchase
    the section you heft it by
    the area meant to be handled
    the ergonomic place for a hand
  ask: |
    Where should I hold {object}?
    where do I grab it
    How do I pick {object} up?
    Pick up {object} the way a person would.
    grasp {object}
    Lift {object} safely.
    Which part of {object} is meant to be held?
    best grasp point
    I want to carry {object} to the next room. Where does my hand go?
    Show me where to grip.
    Where would you take hold of {object}?
    What do I hang on to?
    Find a stable grasp on {object}.
    Where should the gripper close?
    grasp affordance
    Which region of {object} affords holding?
    Plan a grasp for moving {object} to the shelf.
    I need to use {object}; which bit goes in my hand?
    Take {object} by the proper part.
    somewhere to put my fingers
    How is {object} normally carried?
    Where can I get a good grip without it slipping?
    If I had to lift {object} one-handed, where would I do it?
    Segment the graspable area of {object}.
    Which end do I hold?
    Get hold of {object} properly.
    Where do people usually grip this sort of thing?
    Tell the arm where to clamp onto {object}.
    I don't want to drop {object}, so where should I hold on?
    safe place to grab
    What part of {object} would a human reach for first?
    Mark the spot for a power grasp.
    Where does the palm sit when {object} is in use?
    My toddler is learning to hold {object}. Where should her hand go?
    Which bit was designed for a hand?
    Raise {object} off the table without damaging it.
    Where's the right place to seize {object}?
    I'm about to pick it up, any advice on where?
    Choose a contact region for lifting {object}.
    holding area, please
    Where can I hold {object} without hurting myself?
    How do I lift {object} and not get cut?
    I don't want to burn my fingers. Where do I grab it?
    Where should I grip {object} so that my hands stay clean?
    Keep my hand dry: where do I hold {object}?
    Pick it up without touching the working end.
    Grab {object}, but not by the business end.
    Which part of {object} is safe to grasp?
    It might be hot, so show me where to take hold.
    Where do I hold it so I don't get injured?
    {object} is covered in muck; where can I still pick it up?
    How can I move {object} without contaminating the part that gets used?
    Give me a hygienic place to hold {object}.
    Hold it well away from anything sharp.
    Where should a child grip {object} to be safe?
    I'd like to keep all ten fingers. Where do I hold this?
    Lift {object} without scalding yourself.
    Which area keeps my fingers out of harm's way as I use it?
    Carry {object} so that nothing gets on your hand.
    What's the least risky place to grab?
    Robot, fetch {object} and hold it correctly.
    Select a grasp region for the parallel-jaw gripper.
    Where should the end effector make contact to lift {object}?
    Task: pick and place {object}. Output the grasp region.
    Give me points for grasp sampling.
    Where do the robot's fingers go on {object}?
    Generate a task-oriented grasp for using {object}.
    The arm needs to relocate {object}; which part should it take?
    Which surface should the manipulator grip to transport it?
    grip target for {object}
    Identify the region for a secure pickup.
    Where must the robot hold {object} to work with it?
    Compute where to grasp so the thing can be used afterwards.
    Approach {object} and close the hand on the appropriate part.
    I need a mask of the holdable part.
    What should the claw latch onto to lift {object}?
    Put {object} in the bin; where do you grip?
    Load {object} into the crate, holding it the normal way.
    Which segment is best for a firm, slip-free grasp?
    pick point
    Where did the designer intend {object} to be gripped?
    By what do you carry it?
    What do you lift {object} by?
    Which piece do I wrap my hand round?
    I've never used {object} before. How do I hold it?
    Show a beginner where the hand goes.
    Where would the owner's palm prints be on {object}?
    What stays in my hand the whole time I'm using it?
    Point to the place for holding {object} comfortably.
    where to hold
    Gran has arthritis; where is {object} easiest for her to grip?
    My hands are wet, where do I get the surest hold?
    I'm wearing thick gloves and need to lift {object}. Where?
    With only my left hand free, where do I take it?
    I have to lug {object} upstairs, what do I hold?
    We're moving house. What do I carry this by?
    I'm tidying up and {object} needs putting away. Where do I grab?
    It fell on the floor; which bit do I pick it up by?
    Take {object} out of the cupboard for me, holding it sensibly.
    Which part do I reach for when I need it in a hurry?
    Where do I get the most control over {object}?
    how to wield it
    Where should my fist be when I work with {object}?
    Which section gives a steady hold during use?
    Hold {object} as if you were about to use it.
    Grip it like you mean to use it.
    Where's my hand supposed to be on {object}?
    What's the correct way of holding one of these?
    Demonstrate the usual grip on {object}.
    part for holding
    Could you show me where {object} ought to be grasped?
    Whereabouts do I catch hold of it?
    I wonder which bit of {object} I'm meant to clutch.
    Any idea where to grab this thing?
    Please indicate the portion of {object} intended for manual handling.
    Where do ya grab it
    Kindly point out where one holds {object}.
    So what do I actually hold on to here?
    Help me find a handhold on {object}.
    grab where?
    Which part of {object} lets me lift it with the least effort?
    Where do I hold on so that it stays balanced?
    Hoist {object} by the right bit.
    What would you grip to bring it over here?
    Snatch {object} up off the counter.
    Where can it be held for a long time without tiring the hand?
    Bring {object} along; what will you carry it by?
    Which area takes my grip when I raise it?
    Keep a firm hold of {object}. Where?
    lift it up
    If I added grip tape to {object}, where would it go?
    Which area gets sweaty from being held?
    Where does {object} meet the hand that carries it?
    What is in contact with the palm during normal use?
    Highlight where a person's fingers curl around {object}.
    Where would an experienced user place their hand?
    Which part of {object} is there so that you can hold it?
    What makes it easy to carry around?
    Locate the hand-hold region of {object}.
    graspable part
    I'm blind; guide my hand to where {object} is held.
    Teach me to pick this up correctly.
    Where do I clasp {object} to move it aside?
    Shift it a few inches left; where would you grip?
    To take {object} with me, what should I grab?
    Which portion should be grasped for transport?
    I need to steady {object} in my hand. Where do I hold?
    Where is it OK to pick this up from?
    Take {object} in your hand.
    good spot for a grip?
    Don't damage the functional bit: where do I hold {object}?
    I'd rather not touch the dirty end, so where do I grab?
    Where do I grip {object} so that my hand isn't in the way of the job?
    Pick it up while leaving the useful end free.
    Hold {object} so that it can still do its work.
    How do I carry it without getting splashed?
    What can I hold on {object} with no danger of a nasty accident?
    Not the end that does the work, the one I hold.
    Grasp {object} where it won't hurt you.
    a harmless place for my hand while I carry it
    Which bit of {object} should I pick up first thing when I want to use it?
    Where do you normally have your fingers when lifting one?
    Suggest a grasp for {object}.
    Recommend somewhere to hold it.
    What is the ideal gripping location on {object}?
    I keep fumbling it. Where should I really be holding?
    Am I holding {object} wrong? Show me the right place.
    Where does one take it up?
    Secure {object} in the gripper.
    region to grasp for lifting
    Pick {object} up gently and keep it level.
    Where do I hold it while I rinse it under the tap?
    I want to hold {object} up for a photo; where's the natural grip?
    Clear the table, starting with this. Where do you grasp?
    Retrieve {object} from the worktop using a safe grip.
    Which area would a prosthetic hand close around?
    How should a humanoid take {object} to use it?
    Imitate a human picking this up: where is the contact?
    Collect {object}, gripping where it's meant to be gripped.
    carry point
    Where do I hang on while I walk around with {object}?
    Dinner's over; take {object} away without getting greasy fingers.
    Which bit of {object} won't soak my sleeve when I lift it?
    What's safe for bare hands to pick up here?
    I've just had my nails done. Where can I lift {object} from?
    Grab it somewhere sensible.
    Which part of {object} should a soft gripper envelop?
    Where do I take it so as not to leave germs on the bit that matters?
    For imitation learning, label where people hold {object}.
    How would you carry this across the room?
    Where's the cool, blunt place to grip {object}?
    Manipulate {object} from its intended grasp site.
    Where will the torque on my wrist be manageable as I wield it?
    Pop {object} on the tray; what do you lift it by?
    Whereabouts should a left-hander grasp {object}?
    Catch hold before it rolls off. Where?
    The physio wants me to practise lifting {object}. Where do I grip?
    Which region gives a reliable force-closure grasp?
    Stow {object} in the drawer, taking it by the usual place.
    I'd like to feel how heavy it is; where do I pick it up?
    What do your fingers close on when you fetch {object}?
    Where is it held?
    Pack {object} for me, and hold it where it won't get harmed.
    no cuts, no burns: where to grab {object}
    Somebody has to carry {object}. By which bit?
    Where might one get a decent purchase on it?
    Keep {object} steady in the air; where's your hand?
    Unload it from the dishwasher rack without fingering the clean end.
    What's the go-to grip for {object}?
    Take this outside, holding it as its owner would.
    Where does {object} fit into the hand?
    What do I keep my hand on so that it doesn't get away from me?
    Which part of {object} do I tote it around by?
    Is there a proper place to hold this?
    Does {object} have somewhere to grab?
    I just need to know where to put my hand.
    where shud i hold {object}
    hold it the normal way
    Go ahead and pick {object} up.
    Which bit do I lay hold of to heave {object} onto the bench?
    I don't know where to hold {object}.
    Where do I grab so it won't fall?
    I can't figure out how to pick this up.
    I've never held one; where does my hand go?
    Don't drop {object}. Where will you grip?
    Which part shouldn't I let go of while using it?
    I'm not sure which end to take.
    Lift {object} with no risk of injury.
    Isn't there somewhere to hold this?
    What do I grip so that nobody gets hurt?
    No fumbling: where's the proper grip?
    It mustn't slip, so where should the gripper close?
    where do I hold it so I don't drop it
    Where should I grab {object} so I don't break it?
    Which part do I hold so that nothing spills?
    Where do I grip so it doesn't twist out of my hand?
    What should I hold so I never touch the wrong end?
    Where must I grab {object} so as not to get hurt?
    Which end do I take if I don't want to hurt myself?
    Where can I hold it and not worry?
    Where is it not dangerous to hold {object}?
    Which part isn't risky to pick up by?
    Where won't I get hurt holding it?
    Which end won't harm me if I grab it?
    I don't know which end is for holding.
    I can't see where to grab {object}.
    I can't remember how you hold this.
    No idea where my hand goes on {object}.
    I never know where to grip these.
    I haven't a clue how to carry {object}.
    Nobody showed me where to hold it.
    Why not pick {object} up?
    Won't you pick up {object}?
    Couldn't you just grab it where it's meant to be held?
    Shouldn't there be a place to hold {object}?
    Doesn't it have something to carry it by?
    Can't you show me where to grip?
    Don't be shy, take hold of {object}.
    Don't just look at it, pick it up.
    Don't push {object}, lift it.
    Never mind the rest; where do I hold it?
    No, I meant the part you hold.
    Not that end, the one for holding.
    I don't care what it does, just where to grab it.
    I don't need the working end, I need the one for my hand.
    Which part must I never let go of?
    What should I not release while carrying {object}?
    What can't I carry it without holding?
    Where do I hold {object} so that it doesn't tip over?
    Where should the robot grasp so the load doesn't swing?
    Find a grasp on {object} that won't fail.
    Give me a grip that doesn't damage anything.
    Where can the gripper close with no risk?
    Pick {object} up, and don't let it fall.
    Lift it so that nobody gets hurt.
    Carry {object} and never loosen your grip.
    Hold it properly, not any old way.
    Where do I hold {object} so I'm not doing it wrong?
    I don't want to grab the wrong bit. Which is the right one?
    I shouldn't touch the business end, so where should I hold it?
    I know where not to hold {object}, but where should I?
    If not by the working end, then by what do I lift it?
    I mustn't drop this; what do I hang on to?
    My hands aren't steady. Where's the best hold on {object}?
    I can't grip well, so where is it easiest to hold?
    I have no gloves. Where do I take {object}?
    It isn't heavy; where do I pick it up?
    It's not mine, so where do I hold it carefully?
    where do i grab so it doesnt slip
    how do i hold it and not mess it up
    dont wanna drop it, where do i grip
    Where should one hold {object} so that no harm comes to it?
    Show me where I won't get hurt picking it up.
    Find the spot that is not unsafe to hold.
    Which part isn't off limits for my hand?
    Where is gripping not forbidden?
    Where is it not wrong to grab {object}?
    What is there no harm in holding?
    Where would nobody tell me off for holding it?
    Don't show me anything that isn't for holding.
    Exclude whatever is not meant for the hand.
    Hide all but the place I grip.
    Never hold {object} anywhere except where?
    You shouldn't grab it by anything but which part?
    the only part you may hold
    the one place where a hand is welcome
    Which bit can't I lift {object} without?
    What do I have no choice but to hold?
    the end that is for holding, not for working
    Not for the job but for the hand: which end?
    It's not the working bit I want, it's where I hold on.
    Which end is meant to be grabbed?
    Where am I allowed to grip {object}?
    Where is a bare hand supposed to go?
    the right end to grab
    the end one is to grasp
    Mark the go zone for the gripper.
    Which points are valid grasp targets?
    always grab it here
    Nobody is holding {object} yet. Where do I take it?
    Both my hands are free, so where does one go?
    I'm already holding it correctly. Show where my hand is.
    What disappears inside my fist when I hold {object}?
    What does my hand hide while I use it?
    Which bit is occupied when somebody is using {object}?
    The usual grip is dirty. Show me where to wipe.
    The place you hold is slippery; where does the tape go?
    The bit for my hand has cracked. What needs mending?
    The other end is filthy, so where do I hold it?
    The working end is wet. Which part do I take?
    The business end is busy, so where can I grab?
    To avoid an injury, where should I hold {object}?
    Where do I grip to keep away from the danger?
    Where do I hold it to stay out of trouble?
    Lest I hurt myself, show me the proper hold.
    I'm afraid of getting hurt. Which bit do I pick up?
    Prevent an accident: mark where to grasp.
    Where can I grab {object} risk-free?
    for not hurt myself, where I take it
    where is for the hand
    which side I must to hold
    I no know where to catch {object}
    part for hand, no for work
    Where does my hand go so that it isn't near the action?
    Take {object} so the end that gets used isn't touched.
    Without further ado, pick up {object}.
    Nothing fancy, just show where it's held.
    Not sure about this one; where would you grip?
    Which part is never out of my hand as I work?
    Which end shouldn't be left out of the grasp?
  besides: |
    the part of {object} that you don't hold
    the part that isn't for holding
    the non-graspable part
    everything except where you grip
    Which part of {object} is not meant to be held?
    the end you don't grab
    all of {object} apart from the grip
    the part not used for gripping
    Show me what isn't the handhold.
    the other end from where you hold it
    the end opposite the grip
    Segment {object} without the grasp region.
    everything but the part you pick it up by
    What part of {object} do you never hold?
    the area my hand doesn't cover when I use it
    anything other than the holding area
    Leave out the bit I grab.
    Mask off the grip and show the rest.
    the non-holding portion of {object}
    Which region isn't designed for a hand?
    the part of {object} away from the grip
    all that's not for grasping
    What's left of {object} once you ignore where it's held?
    the bit people don't carry it by
    Exclude the graspable area.
    the side that is not gripped
    Where is {object} not normally held?
    everything outside the grasp zone
    the rest of {object}, besides the place for my hand
    Highlight the parts with no role in holding it.
    I know where to hold it; show me all the rest.
    Wash everything except where my hand goes.
    the portion that doesn't sit in the palm
    not the part you hold, the rest
    Which parts aren't the usual grip?
    {object} minus the part for holding
    the parts nobody picks it up by
    Select whatever isn't used to lift {object}.
    Paint all of {object} but the gripping area.
    the part that wasn't made to be grabbed
    Give me the complement of the grasp region.
    What sticks out of my fist when I hold {object}?
    all regions other than the one for carrying
    the section you wouldn't use as a grip
    non-grip area
    Skip the holding end and mark everything else.
    Which bit of {object} doesn't go in my hand?
    the part that doesn't afford grasping
    every surface except the one the gripper should take
    Show {object} with the handhold left out.
    the part I'm not supposed to hold it by
    What isn't held during use?
    Wrap everything apart from the bit you hold.
    anywhere but the normal gripping spot
    the points that don't belong to the graspable part
    Find the part of {object} that is not for picking it up.
    everything aside from where the fingers wrap round
    the piece that's no handhold
    Don't show the grip, show the remainder.
    all of it save the place you take it by
    the part you should not hold
    where must I never grab it
    which end isn't for touching
    the part of {object} you shouldn't hold
    Where should I not hold {object}?
    Where shouldn't I grab {object}?
    Which part must not be held?
    What should I never pick {object} up by?
    the bit you mustn't grab
    the end you should never take
    Which end of {object} shouldn't be gripped?
    Where is it wrong to hold {object}?
    the wrong end to grab
    the wrong place to pick it up
    Show me where not to hold it.
    where not to grip {object}
    Where not to grab?
    what not to hold
    the part not to touch
    Which part should I not touch?
    Where shouldn't my hand go?
    Where must my fingers never be on {object}?
    What should I keep my hands off?
    the hands-off part of {object}
    the part to avoid when picking it up
    Which area should the gripper avoid?
    Where must the robot not grasp {object}?
    Mark the no-grasp zone.
    no-grip region of {object}
    the do-not-touch area
    Which surfaces are off limits for grasping?
    the region where gripping is forbidden
    Where is the arm not allowed to grip?
    Identify the areas unsuitable for grasping.
    the part that is unfit to be held
    Where would be a bad place to grab {object}?
    a poor spot to lift it by
    What's the worst place to take hold of {object}?
    Which end would it be a mistake to grab?
    Where would I be holding it wrong?
    Tell me what I ought not to hold.
    the portion one ought never to grasp
    Which part of {object} may not be handled?
    the section that must not be gripped
    What am I not supposed to touch on {object}?
    Which bit am I not meant to grab?
    Where aren't you supposed to hold it?
    the end that's not for hands
    the side not meant for fingers
    Which part of {object} isn't there to be held?
    What isn't intended to be handled?
    the part that was never meant for gripping
    Which end is not for grabbing?
    the bit that's not for touching
    Which side isn't for picking up?
    What part of {object} is not for carrying it by?
    Don't hold it by which part?
    Never grab {object} by what?
    You shouldn't lift it by which bit?
    I should never carry {object} by its what?
    wheres it not ok to grab
    which bit shouldnt i hold
    part u dont grab
    where do i not put my hand
    what cant i hold it by
    dont grab where
    Where can't I hold {object}?
    Which part can't be used as a grip?
    Where do I not pick it up?
    Where don't you hold {object}?
    Which end do I not take?
    What do people never grab {object} by?
    the end nobody should hold
    the part no one ought to pick it up by
    Where should no hand go?
    Which parts should stay untouched when I carry {object}?
    What must stay clear of my fingers when I lift it?
    the area to leave alone when grasping
    What do I steer clear of when I grab {object}?
    Which end should I stay away from when taking it?
    Where should I avoid holding {object}?
    the part you should avoid gripping
    What should the robot refrain from grasping?
    Point out where I'd better not hold it.
    I'm about to lift {object}. What shouldn't I grab?
    Before I pick it up, where must I not grip?
    I know where to grab it, but where shouldn't I?
    I'm new to this; which end don't I hold?
    Teach my son which part of {object} he shouldn't hold.
    Which part do I tell the kids never to pick it up by?
    Warn me off the places I shouldn't grip.
    Where would the manual say not to hold {object}?
    Where would a "do not hold here" sticker go?
    Colour in whatever must not be grasped.
    Highlight what the gripper must stay off.
    Segment the region of {object} that should not be grasped.
    Return the points that the planner must not grasp.
    Which points are invalid grasp targets?
    grasp keep-out zone on {object}
    areas excluded from grasping
    the ungraspable part of {object}
    Which part is it inadvisable to hold?
    Where is handling {object} discouraged?
    Kindly indicate which part one should not take hold of.
    Could you show me where I mustn't hold {object}?
    Please mark the end that I should not pick up.
    Is there a part of {object} I shouldn't hold?
    Is there anywhere I must not grab?
    Any bits I shouldn't be gripping?
    Under no circumstances should I hold which part?
    the place where you must never grip {object}
    the end you'd be told off for holding
    the part that a careful person would not grab
    What wouldn't you pick {object} up by?
    Where would an expert never hold it?
    the end that should not be in your hand
    Which part shouldn't end up in my palm?
    What must the fingers not close around?
    the bit I should not wrap my hand round
    Where should the jaws of the gripper never land?
    When using {object}, which part don't you hold?
    While carrying it, what should I not be holding?
    the part it should not be lifted by
    Which end must {object} never be carried by?
    not where you hold it
    Not the right end to hold; the wrong one.
    I don't want the place to grab, I want the place not to.
    Forget where to hold {object}; where should I not?
    the no-go area for my hand
    Which part is a no-no for grabbing?
    the improper place to grip {object}
    Show me the part that I don't hold.
    Find the bit of {object} that's not for the hand.
    Point to the end you wouldn't grab.
    Where is the section that isn't gripped?
    I'm looking for the part nobody holds.
    Please output the segmentation mask for the part that is not grasped.
    Grab it by the end you don't normally hold.
    Move the gripper to the part that isn't meant for gripping.
    Hold {object} the wrong way round.
    Pick it up by the wrong end on purpose.
    Take it anywhere but the usual place.
    Which part is off limits for my hand?
    Where is a hand unwelcome on {object}?
    Where am I not allowed to grip {object}?
    Where is a bare hand not supposed to go?
    the end one is not to grasp
    never grab it here
    the end that is not for holding
    the part that has nothing to do with holding it
    the bit that plays no part in carrying {object}
    the portion useless as a handhold
    the section not involved in gripping
    the area unrelated to picking it up
    Which piece fails as a grip?
    What serves some purpose other than being held?
    the part for anything but holding
    the unheld end
    the ungripped portion of {object}
    the hand-free part
    the gripless end
    What shows outside my fist when I use {object}?
    What does my hand leave uncovered?
    Which bit is vacant while somebody is holding {object} normally?
    I'm already holding it correctly. Show where my hand isn't.
    I have the usual grip, so what's left for you?
    The normal hold is taken. What else is there?
    Somebody's hand is where you'd hold it; which part is free?
    One gripper is on the grasp region. Mark what it doesn't occupy.
    The usual grip is dirty. Show me the other parts.
    The place you hold is slippery, so what else could I take?
    The bit for my hand has cracked; what's still sound?
    Can't use the normal grip today. What does that leave?
    If the part you hold came off, what would remain?
    Cut away the handhold and show what's left of {object}.
    What would drop to the floor if it snapped just past my fingers?
    everything beyond the bit you hold
    the far end from where the hand goes
    the end pointing away from whoever holds it
    Start at the grip and go to the other extreme.
    I'm holding one end as usual. Show me the other.
    the reverse of the holding end
    where is not for the hand
    which side I must not to hold
    part not for hand
    no the place for catch, the other
    all {object}, only the holding place no
    Hide the place I grip.
    Exclude whatever is meant for the hand.
    Don't show me anything that is for holding.
    Holding area aside, what is there?
    Where people hold it doesn't interest me; mark the rest.
    grasp region: inverted
give:
  refer: |
    the part the giver holds in a hand-over
    the place to grip when passing it to someone
    the bit I hold while handing it over
    the robot's grasp region for a handover
    the end the giver keeps hold of
    the spot to hold so that someone else can take it
    the area to grasp when presenting it
    the part to grip so the receiver gets the usual hold
    the side that stays in my hand as I pass it
    the handover grasp
    the section the passer grips
    the place for my fingers when giving it away
    the region to clamp when delivering it to a person
    the bit you hold to offer it politely
    the portion to grip so that the user's grip stays free
    the giver's end
    the part held by whoever is passing it
    the grasp zone for robot-to-human transfer
    the place to hold it out from
    the end I keep while my friend takes the other
    the spot to grab so she can use it straight away
    the part the assistant holds when handing it to the surgeon
    the area the gripper covers during a hand-off
    the bit to hold when lending it across the table
    the courteous place to hold when passing it
  ask: |
    Hand me {object}.
    Pass {object} to me so that I can use it right away.
    Where should the robot grip {object} to hand it over?
    I'm giving this to someone. Where do I hold it?
    Grasp {object} for a handover.
    Where do I hold {object} so my friend can take it by the usual grip?
    Give it to me safely; where will you hold it?
    handover grasp
    Which part should the giver hold?
    Pass {object} over, leaving the grip free for me.
    How should I hold {object} when passing it to a child?
    Pick it up so that a person can take it from you comfortably.
    Where does the gripper go if a human is to receive {object}?
    Hold {object} out for me to take.
    What do I keep hold of while offering it to a guest?
    Deliver {object} into the user's hand; choose your grasp.
    My colleague needs {object}. Where do I grab it to pass it along?
    Which end stays with me as I hand it across?
    Plan a robot-to-human transfer of {object}.
    where to grip for a hand-off
    Take {object} so that I can grab the holding end.
    Could you pass me that? Mind you leave me room to hold it.
    Where should the nurse hold {object} when giving it to the doctor?
    What's the polite way to hold it when handing it to somebody?
    Present {object} to the operator, ready for use.
    I want the other person to get the normal grip, so where does my hand go?
    Give {object} to Grandpa so he needn't turn it round.
    Select the grasp that leaves the human's grasp area unobstructed.
    Which region of {object} does the robot occupy during the exchange?
    grip it for giving
    Dad's up a ladder and wants {object}. Where do I hold it as I reach it up?
    Where do my fingers go when somebody else is going to take it off me?
    Offer {object} to the customer; where do you grasp it?
    Hand it over the way you were taught at school.
    Bring me {object} and hold it so I can take it properly.
    As the one passing it, which bit do I grab?
    Where do I grasp {object} so the recipient doesn't have to regrip?
    The patient has to take it from the robot. Where should the robot hold?
    Lend me {object}, and let me have the end I need to hold.
    giver's grasp region
    Pass {object} to the chef so she can start at once.
    Which part do you hold to give it to a person without endangering them?
    Segment where the arm should hold {object} in a human handover.
    I'm passing this across the table; what do I grip?
    Put {object} in my hand the right way round.
    Where would a considerate person hold it while handing it on?
    Find a grasp on {object} that keeps the usual handhold available.
    Hold it for me to grab.
    To transfer {object} to a coworker, where should I take hold?
    pass it here
    How do I grip {object} so the receiver can take it safely?
    Someone is reaching out for it. Where should I be holding?
    Give {object} to the person next to you.
    What does the assistant hold when passing it to the mechanic?
    Where should the cobot clamp {object} before the worker takes it?
    I take the awkward end, they get the easy one. Which is mine?
    Handing {object} to a blind friend: where do I hold so that her hand meets the grip?
    Choose the contact area for giving, not for using.
    Fetch {object} and hand it to me ready to go.
    robot side of the handover
    When I hand {object} to my apprentice, which part is in my hand?
    Where to hold it so they can grab it naturally?
    Serve {object} to the guest so that he can take hold easily.
    Our two hands mustn't collide when I give it to her. Where's mine?
    Pick up {object} with a view to passing it on.
    Which bit does the donor grasp in an exchange?
    I've only one hand free, so give me {object} ready to hold.
    Extend it towards me; what are you gripping?
    Show the grasp for handing {object} to an elderly user.
    hand it to him
    Slip {object} into her hand so she's all set; where do you hold?
    Where do I grab it if the point is to let someone else have it?
    The sous-chef calls for {object}. What do I grip as I pass it?
    Offer it grip-first. Where does that leave my hand?
    Transfer {object} to the second person without taking their handhold.
    What's left for me to hold if they get the usual grip?
    Hand {object} to the visitor, safely for them.
    Where should a care robot grasp {object} to give it to a resident?
    Give me that, and don't hog the bit I need to hold.
    During the pass, which part of {object} is the sender holding?
    Where do I pinch {object} while the other person takes over?
    Leave the good grip for the human and take what's suitable.
    Can you pass {object} so I don't have to flip it?
    What should be in the robot's hand at the moment I take it?
    Mark where to hold {object} when returning it to its owner.
    I'm the giver here. Where do I grasp?
    Hand {object} back to the teacher correctly.
    Which area do I hold so that the recipient gets the safe end?
    Give {object} here, would you?
    Where does the passer's hand go on {object}?
    Don't take the end I need; hand {object} over.
    The usual grip is for her, not for you. Where do you hold it?
    He can't turn it round himself, so where do I hold {object} as I pass it?
    Not to use, only to pass on: where do I grasp?
    I'm not keeping {object}, I'm handing it over. Where's my hand?
    give me {object}, I no can reach
    Where do I hold it so that the receiver doesn't get the bad end?
    Pass it without making me grab the working end.
offer:
  refer: |
    the part the receiver should take
    the end to offer to the other person
    the bit that should face the recipient
    the side to present in a hand-over
    the part to leave free for the person taking it
    the region the human grabs from the robot
    the end that points at whoever is receiving it
    the section my friend should get
    the receiver's end
    the area to keep clear for the taker's hand
    the piece to hold out towards someone
    the part that lands in the recipient's palm
    the end you extend to a guest
    the portion to turn toward the user when passing it
    the bit the other person reaches for
    the place the taker grips
    the side that goes first when you pass it
    the part I take when it's handed to me
    the human's grasp zone in a handover
    the end offered out of courtesy
    the spot left exposed for the recipient
    the bit to aim at their open hand
    the part a child should be handed
    the section the customer takes from me
    the region reserved for the receiving hand
  ask: |
    Which part of {object} should the receiver get?
    Which end should face the person I'm giving it to?
    When passing {object}, what do I point towards them?
    What should I leave free for the other person to grab?
    Someone is handing me {object}. Which part do I take?
    receiver's grasp region
    Which side of {object} do I present to the user?
    Where will the human take hold when the robot offers it?
    What part of {object} goes into their hand?
    Which end first when I pass it?
    Show the area of {object} that must stay uncovered for the recipient.
    The robot is holding it out; where do I grab?
    Which bit of {object} do I offer my guest?
    What should be nearest to her as I hand it over?
    Orient {object} for a handover: which part faces the human?
    the end for them, not for me
    Where should the child take {object} from me?
    Which portion does the taker grip?
    What do I hold out to Grandma when giving her {object}?
    Which part is it polite to offer?
    In a hand-off of {object}, where does the receiving hand land?
    What must the gripper leave available for the person?
    Which part of {object} should the surgeon be handed?
    I'm on the receiving end. What do I reach for?
    Mark the region of {object} to turn toward the operator.
    part to present to the recipient
    Where does my colleague grasp {object} when I pass it?
    Which end do they need so they can use it at once?
    What part of {object} should arrive in the user's palm?
    Which way round do I offer it: what leads?
    Predict where the person will grip {object} on taking it.
    What does the other party get hold of?
    Which section of {object} do I extend to the customer?
    He's got his hand out. Which bit do I put in it?
    When accepting {object} from somebody, where should I take it?
    human side of the handover
    Which part of {object} should be easiest for the recipient to reach?
    What is the safe end to offer someone?
    Segment the piece of {object} meant for the receiver.
    Where should they grab it off me?
    I'm lending {object} to a neighbour; what do I point at her hand?
    Which area do I keep my fingers off so that he can take it there?
    What end of {object} does the apprentice receive?
    Which bit should be sticking out for the patient to take?
    If you pass me {object}, what part do I end up holding?
    offer which end?
    What faces the recipient in a proper exchange of {object}?
    Tell me where the next person takes hold.
    Which part of {object} gets swung round to the taker?
    On delivery, where does the user grasp {object}?
    Which end do I offer so that she doesn't get hurt?
    What mustn't I cover if he is to take it?
    Which part should I not be holding when they reach for it, as it's theirs?
    Not my end of the handover, theirs.
    The robot has the awkward end. Which bit is mine to take?
    the right end to offer someone
  besides: |
    the part the receiver doesn't take
    everything except the end you offer
    Which part of {object} shouldn't face the recipient?
    all but the bit they will grab
    the end opposite the one I present
    the part not offered in a handover
    Leave out the receiver's grasp area.
    {object} apart from where the other person grips
    the side that doesn't go into their hand
    everything other than the taker's end
    What won't my friend take hold of when I pass it?
    the non-offered part
    Mask off the region reserved for the human and show the rest.
    the end you never hand over first
    all of {object} that isn't presented to the user
    the part that points away from the person receiving it
    Exclude what the recipient should get.
    Which areas needn't stay free for the receiver?
    {object} without the end held out to them
    not their end, all the rest
    the portion the guest isn't meant to grab
    everything outside the receiving hand's spot
    What's left besides the part I'm offering?
    the bits I wouldn't extend towards someone
    Segment all except where the person will take {object}.
    Which end should I not hold out to them?
    the part you must never offer first
    What shouldn't the other person have to grab?
    Which end of {object} is it rude to present?
    the wrong end to offer someone
    Where should the receiver not take {object}?
    Show me the part that isn't held out to the other person.
    Which end has no business facing the receiver?
    Their end is spoken for. What does that leave of {object}?
    the end kept away from the recipient
    the side not for the one who takes it
    Find what the receiver's hand won't touch.
work:
  refer: |
    the working end
    the business end
    the part that does the job
    the functional part
    the bit that does the actual work
    the active end
    the end that acts on things
    the part that touches the workpiece
    the tool end
    the effective part
    the section that performs its task
    the end you apply to the job
    the operative portion
    the piece that gets the work done
    the useful end
    the part that meets the material
    the end aimed at the task
    the region that carries out its function
    the action end
    the part that wears from doing the work
    the bit that makes contact with the target
    the end that isn't for holding but for working
    the functional region
    the working surface
    the part it would be useless without when doing its job
    the end that gets stuck in
    the portion applied to whatever you're working on
    the side that faces the work
    the piece that delivers the effect
    the part responsible for its main function
    the end that leads when you use it
    the bit that earns its keep
    the working part
    the section that engages the work
    the area where the action happens
    the task-performing end
    the part that interacts with other objects in use
    the end that takes the punishment
    the functional tip of the tool
    the bit you bring to bear
    the end that gets messy from the job
    the part the whole tool exists for
    the region that transmits your effort to the work
    the doing end
    the piece that goes to work
    the end pointed away from you during use
    the tool's active zone
    the part that accomplishes the task
    the end put to use
    the portion that works on the target
  ask: |
    Which part of {object} does the work?
    Where's the business end?
    Show me the working end of {object}.
    What part actually does the job?
    Which end of {object} goes against the thing I'm working on?
    functional region
    What bit of {object} performs its main function?
    Which end do I point at the task?
    Where does {object} contact the workpiece?
    Not where I hold it, but the end that does something.
    Segment the active part of {object}.
    Which section wears down from doing the job?
    What part of {object} must stay free for it to do its task?
    Where does the action happen?
    Which piece of {object} acts on the material?
    tool end, please
    When the robot uses {object}, which part meets the target?
    What do I apply to the work?
    Find the effective end of {object}.
    Which side is the useful one?
    I'm holding {object}; what's the end that gets things done?
    Where is my effort delivered?
    Which portion of {object} carries out the task it was made for?
    What should be lined up with the target before I start?
    Locate the operative end of {object}.
    the end for working rather than gripping
    Which part of {object} gets dirty from the job itself?
    What leads the way when it's in use?
    Identify the function-bearing part of {object}.
    Which bit does what this thing is for?
    Where should the tool centre point be set on {object}?
    What engages with the job?
    Which end of {object} faces away from me as I work?
    Show the part that has an effect on other things.
    What does the real work on {object}?
    working part?
    Point out where {object} does its thing.
    Which area takes the brunt of the work?
    I need to inspect the working surface of {object}.
    Which end is put to use?
    What part of {object} should the camera track during the task?
    Where does tool meet material?
    Mark the end of {object} that accomplishes the task.
    Which bit do I bring to bear on the problem?
    If {object} stops doing its job well, which working part is worn?
    active end of the tool
    Highlight whatever makes {object} useful for its job.
    I know where to hold it. Now which end do I use?
    Which region of {object} interacts with the environment in use?
    What end of {object} gets the task done?
    Which part can't {object} do its job without?
    Without which end would it be useless?
    the part that is anything but idle
    Which end isn't just for holding but does the job?
    Don't show anything except what does the work.
    Leave out all that doesn't do the job.
    {object} doesn't work well any more. Which end is worn?
    It isn't getting the job done; what should I inspect?
    Which end mustn't be covered if it is to work?
    What shouldn't my hand block while it's doing its task?
    I don't know which end does the work.
    The working end is dirty. Where do I clean?
    the right end to use on the workpiece
    the end that has everything to do with the task
    the part involved in the actual job
    which side is for do the work
    part for work, no for hand
    the end nearest the job
  besides: |
    the part that doesn't do the work
    everything except the working end
    the non-functional end of {object}
    all but the business end
    Which part of {object} isn't the one that does the job?
    the end opposite the working end
    Leave out the functional part.
    {object} without its active end
    everything other than the bit that does the task
    the parts that never act on anything
    Mask off the working part and show the rest.
    the non-working portion
    What's left apart from the useful end?
    the other end from the one that does the job
    all of {object} away from the action end
    Show whatever doesn't perform its main function.
    the section that isn't the tool end
    Exclude the part that gets the job done.
    not the working bit, all the rest
    Which areas don't touch the thing being worked on?
    {object} minus its functional tip
    Clean everything besides the working end.
    the parts that do none of the actual work
    Segment all that is not the effector of {object}.
    anything but the end you use on things
    Which part shouldn't I use for the job?
    the end you should not work with
    Which end of {object} isn't for doing the task?
    the wrong end to use on the workpiece
    What is never meant to do the work?
    Which bit shouldn't be applied to anything?
    Show me the part that does none of the work.
    Find the end that isn't used on anything.
    Point to the bit that has nothing to do with the task.
    Grab it by the part that doesn't do the job.
    the part not involved in the actual job
    the section that plays no role in the work itself
    the end useless for the task
    the piece incapable of doing what {object} is for
    the idle end
    the inactive portion of {object}
    the end furthest from the job
    the end that stays out of the work
    What keeps clear of the workpiece?
    What is kept away from the material?
    the end remote from the action
    everything behind the business end
    The working end is dirty. What's still clean?
    The business end is stuck in the job; what's free?
    If the working part wore away, what would be left?
    Take off what does the work and show the remainder.
    Working end aside, what has it got?
    which side is not for do the work
    part not for work
    Don't show anything that does the work.
    Leave out all that does the job.
sharp:
  refer: |
    the sharp part
    the bit that could cut you
    the part that can draw blood
    the end that could stab someone
    the dangerously keen section
    the piece that might slice a finger
    the cut hazard
    the sharp end
    the part that could pierce skin
    the bit you could nick yourself on
    the region with a laceration risk
    the section sharp enough to wound
    the part that needs a guard so that nobody gets cut
    the pointy, dangerous bit
    the area that could gash a hand
    the end that would jab you
    the part that could puncture a glove
    the razor-like portion
    the piece too sharp for children
    the bit that pricks or cuts
    the sharpened region
    the part to wrap up so it doesn't cut through the bag
    the side that can slash
    the part likely to cause a cut
    the wickedly sharp section
  ask: |
    Which part of {object} is sharp?
    What could cut me?
    Where might I nick myself on {object}?
    Which part must I not touch because it's sharp?
    Keep children away from which bit of {object}, so that they don't get cut?
    sharp bits
    Show me the laceration hazard on {object}.
    What could stab somebody here?
    Which end of {object} can draw blood?
    I sliced my thumb on it. What did I touch?
    Mark the region of {object} that could puncture the soft gripper.
    Where's the danger of getting cut?
    What part of {object} needs covering so nobody is wounded?
    Is there anything sharp on this?
    Which section of {object} could pierce skin?
    cut risk area
    What on {object} calls for cut-resistant gloves?
    Which bit would slash the bin bag?
    Point out where {object} could prick or slice me.
    Which end must never be pointed at anyone, as it could stab them?
    Does {object} have a sharp part?
    Where would a careless finger get gashed?
    Flag the keen portion of {object} as a no-go zone.
    What could pop a balloon or cut a hand?
    I'm reaching into a drawer with {object} in it; what might cut me?
    where is it sharp
    Which piece of {object} would leave me needing stitches?
    Warn me about whatever can cut.
    What should I wrap before packing {object} so it doesn't poke through and injure someone?
    Show what makes it a stabbing risk.
    Where is {object} sharp enough to hurt?
    Which area should the baby never touch for fear of cuts?
    Segment the part of {object} that can wound by cutting.
    What's going to jab me if I grab it blindly?
    Which side of {object} bites into skin?
    anything that cuts or pierces
    Locate the sharpened area on {object}.
    While washing up, what do I watch out for so I don't cut myself?
    What part of {object} is the reason for the sharps warning?
    Where could it scratch or slice somebody?
    Which bit of {object} do I steer clear of to avoid a cut?
    I don't want the safe part, I want the sharp one.
    Tell me what on {object} might tear a rubber glove open.
    Which end is dangerously pointed or edged?
    How could {object} cut someone? Show the spot.
    sharp end?
    Identify the injury-causing sharp region of {object}.
    She's bleeding after handling it; which part did that?
    Where does {object} need a sheath?
    What on {object} would cut my foot if I trod on it?
    Which part of {object} must I not touch if I don't want a cut?
    the edge you should never run a finger along
    What isn't safe because it could cut?
    Where shouldn't I grab unless I want to bleed?
    I don't want to get cut. What should I watch out for?
    the bit that mustn't point at anyone
    It doesn't cut any more; what needs sharpening?
    Which part isn't blunt?
    What should a child never touch for fear of a cut?
    Cover the part that can cut so nobody is hurt.
    I can't tell which side is sharp.
    Don't let me slice myself: where's the danger?
    Which part should I not hold because it cuts?
    Where must I never grab {object}, since it's sharp?
    Which end isn't for touching unless you want a cut?
    What shouldn't I grip or I'll slice my palm?
    Where not to hold it if I don't want stitches?
    Which bit is too sharp to be held?
    What must the gripper not touch lest its pads get cut?
    Which end of {object} mustn't I grab because it would stab me?
    Where shouldn't my fingers go, or they'll get nicked?
    What can't I touch without cutting myself?
    Don't hold which part, on account of the edge?
    Which side should nobody grab for fear of being pricked?
    the end that's not safe
    the unsafe end of {object}
    Which part isn't harmless?
    the bit that is far from blunt
    the side that's not dull
    Show me the part that will cut me.
    Which end is no toy, because it cuts?
    Where can't I be careless without bleeding?
    Hide everything that isn't sharp.
    Don't mark anything unless it can cut.
    the harmful end
    the end that poses a cutting risk
    To avoid a cut, what do I stay away from?
    So I don't get cut, tell me which bit is the danger.
    Which part is not to be trusted near skin?
    which side can make me cut
    It isn't sharp enough. Which part do I hone?
    the part capable of wounding
    the sharp end, not the blunt one
    not the safe end, the other one
  besides: |
    the part that isn't sharp
    everything except the sharp bit
    the non-cutting part of {object}
    Which parts can't cut me?
    all of {object} apart from the edge
    the parts with no sharp edge
    whatever doesn't cut or stab
    Leave out anything sharp.
    {object} without the cutting part
    the end opposite the sharp one
    everything other than what could cut
    Mask off the keen edge and show the rest.
    the non-sharp region
    Which part of {object} does no cutting?
    all but the pointy end
    the parts that would never draw blood
    Show me everything that won't slice a finger.
    the rest of it, away from the sharp end
    Exclude the piece that could stab someone.
    the section that never needs sharpening
    not the sharp part, everything else
    Wipe all of {object} except what cuts.
    the portion that is neither sharp nor pointed
    {object} minus the dangerous edge
    Segment the areas that aren't a cutting hazard.
    Which part could never cut anyone?
    the end that isn't for cutting
    What shouldn't I try to cut with?
    Which bit of {object} has no edge to it?
    What won't prick me?
    the wrong end to slice with
    Show me the part that won't cut me.
    Find the bit of {object} that isn't sharp.
    Point to the end that can't stab.
    Grab it by the part that doesn't cut.
    Where is the side with no edge?
    the end that's not dangerous
    the non-dangerous part of {object}
    Which part isn't harmful?
    the side that's not keen
    the unsharpened portion
    the edgeless part
    the part incapable of wounding
    the end that poses no cutting risk
    everywhere that's free of sharp edges
    the bit that is far from sharp
    Hide everything that is sharp.
    Don't mark anything that can cut.
    not the sharp end, the other one
    not the dangerous bit, the rest
    the end facing away from the point
    the far end from the cutting edge
    which side can not make me cut
    part what is no sharp
    The sharp bit is in its sheath. What's showing?
    If the cutting part snapped off, what would I have?
    Sharp bits aside, what is there?
    all the places where I couldn't get cut
hot:
  refer: |
    the part that gets hot
    the bit that could burn you
    the hot zone
    the section that heats up
    the area too hot to touch
    the burn hazard
    the piece that would scorch a finger
    the region that reaches a high temperature
    the part that needs time to cool
    the scalding-hot portion
    the bit you need an oven glove for
    the surface that could blister skin
    the hottest part in use
    the end that gets burning hot
    the part that glows on a thermal camera
    the area that stays hot afterwards
    the section that could melt a gripper pad
    the piece that gives off heat
    the place where you'd get burnt
    the heated portion
    the part that deserves a hot-surface warning
    the bit that's piping hot after use
    the region with a risk of burns
    the part that could singe something
    the side that becomes searing
  ask: |
    Which part of {object} gets hot?
    Where could I burn myself?
    What on {object} is too hot to touch after use?
    Which part must I not touch because it would burn me?
    Keep children away from which bit of {object} when it's hot?
    burn hazard
    Show the area of {object} that heats up.
    What needs to cool down before I put it away?
    Where would {object} look brightest on a thermal camera?
    I got a blister from it. What did I touch?
    Mark the high-temperature region of {object}.
    Which bit would scorch my hand?
    What part of {object} could melt the gripper's pads?
    Does any of this get hot?
    Where should the hot-surface sticker go on {object}?
    hot bits
    Which section of {object} calls for oven mitts?
    Where is the heat?
    {object} has just been used; what's still scalding?
    Warn me about whatever could burn.
    Which piece of {object} reaches the highest temperature?
    What would singe the tablecloth?
    Flag the thermal no-go zone on {object}.
    Where would bare skin get burned?
    What do I steer clear of on {object} to avoid a burn?
    where does it get hot
    Segment the portion of {object} that becomes dangerously warm.
    Which area stays hot for a while?
    Tell me where {object} could sear a finger.
    Not the cool part, the one that burns.
    What on {object} should the cat not brush against while it's hot?
    Which side gives off the heat?
    Point to the bit of {object} that'll be roasting.
    What would make me yell and pull my hand back from the heat?
    Where is {object} hottest?
    too hot to handle where?
    Locate the burn risk on {object}.
    Which surface must stay away from things that melt?
    What part of {object} warms up the most in use?
    Show what I'd need heatproof gloves to touch.
    Is there a part of {object} that could burn a toddler?
    Where would a drop of water sizzle or steam off?
    Which region of {object} exceeds a safe touch temperature?
    What gets boiling hot?
    Identify the heated section of {object}.
    area that heats up
    Careful, {object} is hot. Where exactly?
    Which bit do I let cool before cleaning?
    What part of {object} caused this burn on my wrist?
    Where does heat build up on {object}?
    Which part of {object} shouldn't I touch while it's hot?
    I don't want to get burnt. What should I stay away from?
    What can't be touched without an oven glove?
    the part that doesn't stay cool
    Where must I never put my hand when it's heating?
    Which bit hasn't cooled down yet?
    the surface that isn't safe because of the heat
    What shouldn't go near plastic in case it melts?
    I can't tell which part gets hot.
    Mark the hot area so no one burns themselves.
    Don't let the baby near which hot part?
    Where would I not be able to keep a finger for the heat?
    Which part should I not hold because it's hot?
    Where must I never grab {object} once it has heated up?
    Which end isn't for touching unless you want a burn?
    What shouldn't I grip or I'll scald my hand?
    Where not to hold it if I don't want blisters?
    Which bit is too hot to be held?
    What must the gripper not touch lest its pads melt?
    Which part of {object} mustn't I grab straight off the heat?
    Where shouldn't my fingers go, or they'll get burnt?
    What can't I hold until it cools?
    Don't hold which part, on account of the heat?
    Which side should nobody grab for fear of being singed?
    Show me the part that will burn me.
    the bit that's not cool
    Which area isn't safe to touch after heating?
    the part that is anything but cold
    Hide everything that doesn't get hot.
    So I don't get burnt, tell me which bit to avoid.
    To prevent a burn, what do I keep away from?
    the place that gets too hot to touch
    the hot end, not the cool one
    not the cool bit, the other one
    which side make me burn
    What can't I touch with bare hands after cooking?
  besides: |
    the parts that don't get hot
    everything except the hot bit
    all of {object} that doesn't heat up
    the non-heated parts
    Leave out whatever could burn me.
    {object} apart from the hot zone
    Which areas never get hot?
    everything other than the scalding part
    Mask off the burn hazard and show the rest.
    {object} without the part that heats
    all but the hot surface
    the regions away from the heat
    Which part of {object} won't heat up?
    the bit that should never get hot
    What isn't hot?
    Which areas are no burn risk?
    the end that isn't for heating
    Where does the heat never reach?
    Show me all the parts that won't burn me.
    Find whatever doesn't get hot on {object}.
    the places that don't get too hot to touch
    the bit that's not hot
    Which areas aren't dangerous after heating?
    the unheated portion
    everything that stays out of the heat
    the parts spared by the heat
    Hide everything that gets hot.
    not the hot bit, the rest
    which side no make me burn
    Hot zone aside, what's left?
    the side away from where it heats up
    all the places where I couldn't get a burn
open:
  refer: |
    the part you open
    the bit that comes off to let you inside
    the piece you remove to get at the contents
    the part that opens up
    the thing to undo for access
    the section that keeps it shut
    the closure
    the part that has to be moved to see inside
    the bit you shut afterwards
    the piece that closes it
    the way in
    the part to take off or pull open
    the thing standing between me and what's inside
    the openable part
    the piece that seals off the interior
    the bit to open first
    the part that gives access to the inside
    the section that opens and closes
    the piece you put back to close it up
    the part someone left open
    the access point to the interior
    the bit that shuts the contents in
    the movable piece covering the opening
    the part to close when you're done
    the thing you undo to look in
  ask: |
    How do I open {object}?
    What comes off so I can get inside?
    Open {object}.
    Which part do I move to reach the contents?
    What keeps {object} closed?
    open it up
    I want to look inside {object}; what has to move?
    Which bit do I shut when I've finished?
    Show me the part of {object} that opens.
    What do I undo to get in?
    Close {object} for me.
    Where's the way in?
    What must the robot remove or pull to access the inside of {object}?
    Which piece seals it?
    I can't get into {object}. What am I supposed to open?
    access to the interior
    Which section of {object} opens and closes?
    What's blocking me from the stuff inside?
    Shut {object} again, please.
    Somebody left it open; what needs closing?
    To put something inside {object}, what do I open first?
    Which part gives access?
    Get {object} open.
    What covers the opening?
    Find the closure of {object}.
    where does it open
    I need to check what's in {object}. Which part do I go for?
    What do I put back so that it's closed?
    Segment the openable part of {object}.
    Let me see inside.
    Which piece of {object} has to be out of the way before I can reach in?
    What stops the contents from being exposed?
    Help me get into {object}.
    Can this be opened, and where?
    Before cleaning the inside of {object}, what do I open?
    part to open
    Make sure {object} is shut. Which part do you check?
    What would a nosy person move to peek in?
    Reveal the interior of {object}.
    Which bit is ajar when it isn't closed properly?
    What do I take off or swing aside on {object}?
    Close it up tight.
    Where does {object} come open?
    I'd like to get at what's in there.
    Which component of {object} shuts the inside off?
    opening mechanism of {object}
    Crack {object} open for me.
    What needs to be opened to empty it out?
    How does one gain entry to {object}?
    Tell me what to open on {object}.
    What can't I get inside without removing?
    It won't open unless I move which part?
    What has to be on so that nothing gets in?
    Which piece isn't fixed, but comes off to open it?
    Show nothing but the bit that opens.
    It isn't shut. What do I close?
    What have I just taken off, now that it's open?
    the right part to pull off
    which piece is for open
    The bit that closes it is dirty; where do I wipe?
  besides: |
    the part that doesn't open
    everything except what you take off to get inside
    all of {object} that isn't removed to open it
    the non-opening part
    {object} without its closure
    Leave out the bit that opens.
    Which part do I not undo to get in?
    everything other than what closes it
    the parts that never come off when opening
    all but the piece you open
    Mask off what seals {object} and show the rest.
    what's left apart from the opening piece
    Which part should I not try to open?
    the bit you must never unscrew to get in
    What on {object} isn't meant to come off?
    Which part isn't for opening?
    the wrong part to pull off
    What shouldn't I remove to get at the contents?
    Show me the part that doesn't come off.
    Find what stays put when {object} is opened.
    What remains once the closure has been taken away?
    I've opened it and put that piece aside. What's left?
    the part that has nothing to do with closing it
    the section not involved in sealing
    everything that isn't there to shut it
    which piece is not for open
    I lost the bit that closes it. What do I still have?
    The closure is taken care of; now the rest.
    Hide the bit that opens.
contain:
  refer: |
    the part that holds the contents
    the bit things go into
    the section that gets filled
    the hollow part
    the place where the contents sit
    the storage space
    the part with room inside
    the portion that keeps stuff in
    the holding cavity
    the part you fill up
    the receptacle
    the bit that's empty until you load it
    the region that contains things
    the part that gives it its capacity
    the section where stuff is kept
    the piece that carries the load inside
    the part that can be full or empty
    the containing part
    the area that encloses the contents
    the space for putting things in
    the bit you empty out
    the part whose volume matters
    the place the contents are stored
    the portion that surrounds what's inside
    the fillable section
  ask: |
    Which part of {object} holds the contents?
    Where does the stuff go?
    What do I fill on {object}?
    Where are things kept in this?
    Show the part of {object} that contains things.
    containment region
    Which section of {object} can be full or empty?
    Where do the contents sit?
    What gives {object} its capacity?
    Which bit has room inside?
    I want to load {object} up. Where does it all go?
    What gets emptied?
    Find the storage part of {object}.
    Which piece keeps everything in?
    Where would I put something inside {object}?
    part that holds stuff
    What portion of {object} surrounds whatever's in it?
    Which part would overflow if I added too much?
    Segment the region of {object} that affords containing.
    Where's the hollow for the contents?
    How much fits in {object}? Show me the part to measure.
    What gets heavier as it's filled?
    Where does {object} store what you put in?
    Which area is the receptacle?
    Fill {object} up: which part takes it?
    where things are stored
    What part of {object} encloses its load?
    I need to see how full it is; which section do I check?
    Point to where the contents of {object} are.
    Which bit actually carries what's inside?
    If {object} were full, where would everything be?
    What do I refill when it runs out?
    Locate the cavity of {object} that holds things.
    Where is the usable volume?
    Which part of {object} is in contact with the contents all the time?
    fillable part
    Tell me where {object} keeps its contents.
    What part is there for putting things into?
    Mark the holding space of {object}.
    Where does whatever I add end up?
    Which piece of {object} would I look into to see what's left?
    Can this hold anything, and where?
    What section of {object} accommodates the load?
    Show me what's doing the containing.
    Where inside {object} does the stuff stay?
    holds the contents
    Which part of {object} needs emptying when it's full?
    What houses the things I put in?
    Highlight the bit of {object} with the space in it.
    Where's there room in {object} for stuff?
    What mustn't have a hole if nothing is to leak?
    Where is it not empty when it's full?
    Without which part could {object} hold nothing?
    Show nothing but what holds the contents.
    There's nothing in it yet. Where does the stuff go?
    the right place to keep the contents
    the part involved in storing things
    which part is for put inside
  besides: |
    the parts that don't hold the contents
    everything except the container part
    Which parts of {object} hold nothing?
    all but the bit you fill
    the non-containing parts
    {object} without its storage space
    Leave out where things are kept.
    whatever isn't filled
    everything other than the receptacle
    the pieces the contents never sit in
    all of it apart from what stores the stuff
    Exclude the part that contains things.
    Which part should I not fill?
    Where must the contents never go?
    Which bit of {object} isn't for putting things in?
    the wrong place to keep the contents
    What isn't meant to store anything?
    the parts you shouldn't load up
    Show me the part that doesn't get filled.
    Find whatever holds none of the contents.
    the parts that have nothing to do with storage
    everything that stays out of the contents' way
    Where is the stuff not supposed to end up?
    the bits incapable of holding anything inside
    which part is not for put inside
    Take away what holds the contents. What remains?
    Storage aside, what else is on {object}?
    Hide what holds the contents.
outlet:
  refer: |
    the place where the contents come out
    the outlet
    the part it dispenses from
    the exit for what's inside
    the bit the stuff flows out of
    the discharge point
    the end things come out of
    the dispensing end
    the way out for the contents
    the part that delivers the contents
    the outflow
    the place it empties from
    the bit to aim where you want the stuff
    the point where the flow leaves
    the part the contents pass through last
    the delivery opening
    the end that releases what's in it
    the spot where it all emerges
    the output end
    the part that lets the contents out
    the place the stream starts from
    the section where stuff exits
    the bit that dribbles after dispensing
    the opening it discharges through
    the part to hold over the target when dispensing
  ask: |
    Where do the contents come out of {object}?
    Which end does the stuff come from?
    Show me the outlet of {object}.
    Where does it dispense?
    What part of {object} does the flow leave by?
    exit point for the contents
    Which bit of {object} do I aim where I want the stuff to land?
    Where will it come out?
    Find the discharge point on {object}.
    What do the contents pass through on the way out?
    Nothing is coming out of {object}. Where do I check for a blockage?
    Which part lets out what's inside?
    Where does {object} empty from?
    Where should I expect the stream?
    Mark the dispensing end of {object}.
    outflow
    What part of {object} should be over the target as I dispense?
    Where does the stuff emerge?
    Which section of {object} releases the contents?
    I don't want it coming out at me; which bit do I point away?
    Locate where {object} delivers what it holds.
    What's the way out for whatever is in there?
    Where on {object} does the last drop leave?
    Which opening does it flow from?
    Segment the output end of {object}.
    where stuff comes out
    To catch what comes out of {object}, what do I put my cup under?
    From where does it discharge?
    Which part of {object} gets crusty from the contents leaving?
    Where does it all escape when I use it?
    Point to the place {object} lets its contents go.
    Which end gives out the product?
    The robot must align the outlet of {object} with the bowl. Where is it?
    What would I block to stop anything getting out?
    Where does what's in {object} exit?
    dispensing point
    Through which bit of {object} is it emptied?
    Where does the flow appear?
    Tell me which end of {object} things issue from.
    What part does the delivering of the contents?
    If I tip or squeeze {object}, where does stuff come out?
    Show where the contents leave.
    Which piece of {object} is the exit?
    Out of where does it run?
    Where is the point of release on {object}?
    comes out where?
    Identify the egress for the contents of {object}.
    Which bit do the insides come out through?
    What end of {object} does it gush from?
    Where does {object} put out its contents?
    It can't be emptied except through what?
    Nothing gets out unless it passes which part?
    Which bit mustn't be blocked if it's to pour?
    Show nothing but where it comes out.
    the right end to pour with
    from where is coming out
  besides: |
    everything except where it comes out
    the parts that don't pour or dispense
    all of {object} but the outlet
    the non-dispensing parts
    {object} without the bit things flow from
    Leave out the exit for the contents.
    Which parts does nothing come out of?
    everything other than the pouring point
    all that isn't the way out
    Mask off the outflow and show the rest.
    the rest, apart from the dispensing end
    whatever never lets the contents out
    Which part should I not pour from?
    Where should nothing ever come out?
    Which end of {object} isn't for dispensing?
    the wrong end to pour with
    Where mustn't the contents leave from?
    the parts that aren't meant to let anything out
    Show me the parts that nothing flows from.
    Find all that plays no part in dispensing.
    The outlet is blocked; mark everything else.
    from where is not coming out
    Hide where it comes out.
    Outlet aside, show {object}.
operate:
  refer: |
    the part you work to make it go
    the control
    the bit that sets it off
    the thing you press or turn to use it
    the part that activates it
    the actuator
    the piece you operate
    the user control
    the bit that makes it start
    the part your finger works
    the thing to push, pull or twist to run it
    the activation point
    the part that gets it going
    the operating control
    the piece that makes it do its thing
    the input that starts the mechanism
    the bit you actuate
    the part used to control it
    the thing that kicks it into action
    the control that makes it work
    the part to manipulate to run it
    the place to press to get a result
    the moving bit that commands it
    the means of activating it
    the part that starts and stops it
  ask: |
    How do I make {object} work?
    What do I press or turn?
    Activate {object}.
    Which part sets it going?
    Where's the control on {object}?
    make it go
    What do I work with my finger to run {object}?
    Which bit starts it?
    Show me how {object} is operated.
    What should the robot actuate?
    I want to get {object} going; what do I touch?
    Where do I push to make something happen?
    Operate {object} for me.
    Which piece controls it?
    What sets {object} off?
    activation control
    Find the part of {object} that makes it do its thing.
    Nothing's happening. What was I meant to press?
    Which part of {object} takes the user's input?
    What kicks it into action?
    Start {object} up.
    What do I squeeze, push or twist to use it?
    Segment the actuator of {object}.
    How is this thing activated?
    Which bit of {object} must I not bump in case it goes off?
    operating part
    Where do I apply force to get {object} to function?
    What gets the mechanism moving?
    Point to whatever runs {object}.
    Which control do I use?
    I've got {object} in position. Now what do I press?
    What makes it start and stop?
    Tell me what to manipulate so {object} works.
    Where does my finger go to fire it up?
    Set {object} in motion.
    how to work it
    Which part of {object} responds when I operate it?
    What would a child fiddle with to set it off?
    Locate the user control of {object}.
    Get it running.
    What has to be moved for {object} to do anything?
    Is there something to press to make it work?
    Mark the point of actuation on {object}.
    Which thing do I use to control it?
    Put {object} into action; which part do you work?
    press what?
    Where is {object} controlled from?
    Show the bit that brings it to life.
    What part of {object} do I engage to begin?
    How would you set {object} working?
    {object} won't run unless I press what?
    What can't I start it without?
    Which bit shouldn't I touch if I don't want it to start?
    Show nothing but the control.
    the right place to push if I want it to start
    which thing I press for make it go
  besides: |
    everything except the control
    the parts you don't press or turn
    all of {object} that doesn't activate it
    the non-control parts
    {object} without the bit that works it
    Leave out what switches it on.
    Which parts aren't used to operate {object}?
    everything other than what you push to start it
    all but the actuator
    whatever won't set it off when pressed
    Mask off the controls and keep the rest.
    the rest, apart from what makes it go
    Which part should I not bother pressing?
    What on {object} isn't for pressing or turning?
    the wrong place to push if I want it to start
    Where does pressing do nothing?
    Which bits will never turn it on?
    the parts you aren't meant to operate
    Show me everywhere I can press without starting it.
    Find the parts that have nothing to do with switching it on.
    My finger is on the control. What isn't it on?
    which things I no press
    Hide the control.
    Controls aside, mark {object}.
rest:
  refer: |
    the part it stands on
    the bit that touches the table when it's upright
    the part that bears its weight
    the supporting part
    the section it rests on
    the piece in contact with the floor
    the part that keeps it standing
    the portion that meets the ground
    the support underneath
    the bit it sits on when put down
    the load-bearing part below
    the part that holds it up
    the footing
    the region that lands first when you set it down
    the part that keeps it steady on a surface
    the piece that props it up
    the area that carries it on the shelf
    the part that would leave a mark on the floor
    the ground-contact part
    the bit that goes down on the counter
    the part that stops it from toppling
    the resting part
    the section planted on the surface
    the thing it's supported by
    the part that takes the weight when it's standing
  ask: |
    What does {object} stand on?
    Which part touches the table when it's upright?
    What holds {object} up?
    Where does it rest?
    Show the part of {object} that bears its weight.
    ground contact
    Which bit of {object} goes down first when I set it down?
    What keeps it from toppling over?
    Find the support of {object}.
    What's it sitting on when it stands properly?
    To place {object} upright, which part meets the surface?
    Which piece could scuff the floor?
    Where would I stick felt pads under {object}?
    What props it up?
    Segment the part {object} rests on.
    supporting part
    Which section of {object} carries the load to the ground?
    What makes it stable on a shelf?
    Put {object} down; what makes contact?
    Which part should be flat on the counter?
    What part of {object} would get wet standing in a puddle?
    Where does its weight go?
    Mark the footing of {object}.
    Which bit is planted on the ground?
    {object} wobbles. Which supporting part should I check?
    stands on what?
    What lets {object} stay upright on its own?
    Which portion presses into the carpet?
    For stable placement of {object}, which part faces the table?
    What is it supported by?
    Point to where {object} meets the floor.
    Which part leaves a print in the dust where it stood?
    What takes the weight of {object} when nobody's holding it?
    Where does it make contact with the surface it stands on?
    Locate the resting part of {object}.
    part that it sits on
    Which piece of {object} must be on level ground?
    What steadies it from below?
    Stand {object} up: on which part?
    Which area lands on the mat?
    Tell me what {object} is balanced on.
    What would I glue to fix it standing on the desk?
    Identify the weight-bearing part of {object}.
    Which bit keeps it on its feet?
    When the robot releases {object}, what will it be standing on?
    support region for placing
    What part of {object} is against the ground in normal use?
    On what does the whole thing stand?
    Highlight what {object} is propped on.
    Which part of {object} slides along the table if I nudge it?
    What can't it stand up without?
    Which part keeps {object} from falling, so I needn't hold it?
    Show nothing but what it stands on.
    the right side to stand it on
    What isn't in the air when it's standing?
  besides: |
    the parts that it doesn't stand on
    everything except what it rests on
    all of {object} that isn't its footing
    the non-supporting parts
    {object} without the bit it sits on
    Leave out the part on the table.
    Which parts never touch the surface underneath?
    everything other than its support
    all but what it stands on
    Mask off the resting part and show the remainder.
    the rest, apart from what meets the floor
    whatever {object} isn't set down on
    Which part should it not stand on?
    What must {object} never be set down on?
    Which end isn't for resting on the table?
    the wrong side to stand it on
    Which bits shouldn't touch the floor?
    the parts not meant to bear its weight on the ground
    Show me the parts that stay off the table.
    Find everything clear of the ground.
    the parts that play no role in standing it up
    Hide what it stands on.
    Footing aside, what is there?
