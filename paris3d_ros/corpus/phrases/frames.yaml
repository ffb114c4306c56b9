# Model-written.
request: |
  {part}
  highlight {part}
  where's {part}?
  grab it by {part}
  {part}, please
  Please output the segmentation mask for {part}
  Show me {part}.
  find {part}
  Segment {part}.
  Locate {part}.
  Where is {part}?
  Point to {part}.
  Can you find {part}?
  I need {part}.
  I'm looking for {part}.
  mark {part}
  Select {part}.
  Which bit is {part}?
  Could you point out {part} for me?
  Identify {part}.
  Give me {part}.
  Pick out {part}.
  isolate {part}
  Outline {part}.
  Label {part}.
  Touch {part}.
  Grasp {part}.
  Reach for {part}.
  Move the gripper to {part}.
  Take hold of {part}.
  Zoom in on {part}.
  Focus on {part}.
  Look at {part}.
  Inspect {part}.
  I want to see {part}.
  Let me see {part}.
  just {part}
  only {part}
  {part} only
  {part}?
  Which points belong to {part}?
  Return the points of {part}.
  Mask {part}.
  Detect {part}.
  Extract {part} from the point cloud.
  Colour in {part}.
  Paint {part} so I can see it.
  Draw a box round {part}.
  Circle {part}.
  Light up {part}.
  Whereabouts is {part}?
  Do you see {part}?
  Can you spot {part}?
  Help me find {part}.
  I can't find {part}.
  Where would I find {part}?
  Tell me where to find {part}.
  Any idea where {part} might be?
  Would you mind showing me {part}?
  Kindly indicate {part}.
  target: {part}
  Set the target to {part}.
  Aim for {part}.
  Go for {part}.
  Approach {part}.
  Plan a grasp on {part}.
  Close your fingers around {part}.
  Lift it by {part}.
  Hold it by {part}.
  Pick it up using {part}.
  Wipe {part}.
  Give {part} a clean.
  Check {part} for damage.
  Measure {part}.
  Photograph {part}.
  Put a sticker on {part}.
  Tap {part}.
  Scan {part}.
  Examine {part} closely.
  Dust {part}.
  What I'm after is {part}.
  It's {part} that I want.
  I mean {part}.
  How about {part}?
  Now {part}.
  Next, {part}.
  Let's start with {part}.
  {part} is what I need
  {part}, where is it?
  {part}: show me
  Which region corresponds to {part}?
  What area counts as {part}?
  Provide a mask covering {part}.
  Delineate {part}.
  Please segment out {part}.
  In this scan, find {part}.
  Your task is to locate {part}.
  Output the region for {part}.
  Annotate {part}.
  Estimate the position of {part}.
  gimme {part}
  show {part}
  get {part}
  wheres {part}
  find {part} pls
  need {part} asap
  seg {part}
  lemme see {part}
  yo, where's {part} at
  {part} thanks
  I'd like {part} highlighted.
  Direct me to {part}.
  Guide my hand to {part}.
  Bring the camera closer to {part}.
  Track {part}.
  Single out {part}.
  Pinpoint {part}.
  Search for {part}.
  Have a look for {part}.
  Put your finger on {part}.
  I'm interested in {part}.
  Nothing but {part}, please.
  Crop to {part}.
  Keep {part} and discard the rest.
  Ignore everything except {part}.
  Flag {part} for me.
  Make {part} stand out.
  Is {part} visible? Show me.
  Be a dear and find {part}.
  Home in on {part}.
  {part} is dirty, wipe it
  {part} is wet; show me where to dry
  {part} is cracked. Where do I put the glue?
  {part} is greasy, so clean that bit
  {part} is loose. Show me what to tighten.
  {part} has broken; which piece do I replace?
  {part} is rusty, so mark it for repair
  {part} isn't clean yet. Where do I scrub?
  {part} doesn't look right; zoom in on it
  {part} is free, so grab it there
  {part} is clean, so use that
  Nobody is holding {part}; take it there.
  {part} is the only place you may touch
  I'm holding {part}. Show me where my hand is.
  She has it by {part}; mark what she's gripping.
  I've got the rest, you take {part}.
  The rest is dirty, so hold {part}.
  Everything else is done; now {part}.
  If {part} fell off, what would I have lost?
  Which piece goes missing if you remove {part}?
  I'm replacing {part}. Which bit goes?
  Don't forget {part}.
  Don't leave out {part}.
  Don't let go of {part}.
  You haven't marked {part} yet.
  Isn't that {part}? Highlight it.
  Why haven't you found {part}?
  I don't know where {part} is.
  No, {part}.
  {part} and nothing else
  {part}, not the rest
  {part}, never mind the other bits
  nothing other than {part}
  Don't show anything except {part}.
  Touch it nowhere but {part}.
  Remove all but {part}.
  Leave out whatever isn't {part}.
  Unless it's {part}, I don't want it.
  Anything besides {part} is useless to me.
  I can't do without {part}.
of: |
  {part} of {object}
  {part} on {object}
  {part} belonging to {object}
  {part} that {object} has
  {part} found on {object}
  {part} that's on {object}
  {part} from {object}
  {part} that belongs to {object}
  {part} you can see on {object}
  {part} in {object}
whole: |
  pick up all of {object}
  find {object}
  which one is {object}?
  {object}
  Show me {object}.
  Where is {object}?
  Segment {object}.
  Highlight the whole of {object}.
  Locate {object}.
  Select {object} in its entirety.
  I'm looking for {object}.
  Point to {object}.
  Can you see {object}?
  Mask all of {object}.
  {object}, the whole thing
  Detect {object}.
  Outline {object}.
  Every part of {object}, please.
  Mark {object} from end to end.
  Where did I leave {object}?
  Identify {object}.
  Give me all the points of {object}.
  Look at {object}.
  Draw a box around {object}.
  I want {object} as a whole.
  Pick out {object} from the scene.
  Is {object} on the table?
  Spot {object} for me.
  Isolate {object}.
  all of {object}
  Track {object}.
  Light up {object} completely.
  Not just one part: all of {object}.
  Help me find {object}.
  Output the mask for {object}.
  where's {object}
  Search for {object}.
  Show {object} with all its parts.
  Focus on {object}.
  Separate {object} from the background.
everything: |
  everything
  the whole thing
  the entire object
  all of it
  Show me every part.
  Select the complete object.
  Highlight it all.
  Segment the whole item.
  all the parts together
  the lot
  Mask the object from top to bottom.
  Give me every point on it.
  the object as a whole
  Leave nothing out.
  I want the full object, not a piece.
not_noun: |
  the non-{noun} part
  the non-{noun} end
  the non {noun} region
  the end with no {noun}
  the end without a {noun}
  the side that has no {noun}
  the bit that is not a {noun}
  the {noun}-free portion
not_quality: |
  the part that isn't {quality}
  the part that is not {quality}
  the non-{quality} part
  the non-{quality} bit
  the end that's not {quality}
  the section which is anything but {quality}
  the piece with no {quality} on it
  whatever is not {quality}
  everything that isn't {quality}
  all the parts that aren't {quality}
except: |
  all of it but {part}
  the part that isn't {part}
  what's left once {part} is gone
  everything except {part}
  Everything but {part}.
  Show me all but {part}.
  Highlight everything other than {part}.
  the whole thing minus {part}
  anything that is not {part}
  Select it all, apart from {part}.
  Leave out {part} and show the rest.
  Exclude {part}.
  Segment the object without {part}.
  the rest, besides {part}
  Mask everything, excluding {part}.
  not {part}
  anything but {part}
  Ignore {part}; give me the remainder.
  What remains if you take away {part}?
  all parts save {part}
  Skip {part}, mark everything else.
  the complement of {part}
  Invert the selection of {part}.
  Every region aside from {part}, please.
  I want all of it bar {part}.
  Paint everything, but leave {part} bare.
  Remove {part} and keep what's left.
  Which points don't belong to {part}?
  Subtract {part} from the object.
  whatever isn't {part}
  With the exception of {part}, select the lot.
  Apart from {part}, what is there?
  Other than {part}, show it all.
  Omit {part}.
  Wipe down everything except for {part}.
  the object less {part}
  Show the areas outside {part}.
  I don't need {part}, just all the rest.
  Drop {part} from the mask.
  all the other parts, not {part}
  Hide {part} and display the remainder.
  Cover all of it, sparing {part}.
  Everything else besides {part}.
  If {part} snapped off, what would I be left with?
  Give me the portion that doesn't include {part}.
  Filter out {part}.
  Keep everything that's not {part}.
  Select all, then deselect {part}.
  the entire item, {part} excluded
  Wash all of it, only not {part}.
  Forget {part}; I want the other bits.
  What's there in addition to {part}? Show only that.
  Mark the remainder after removing {part}.
  everything w/o {part}
  Don't include {part}, but include all else.
  Crop away {part}.
  Leaving {part} aside, highlight the object.
  Which sections are something other than {part}?
  all except {part} please
  Return every point that lies off {part}.
  I'm masking off {part}; which area gets sprayed?
  Show it as it would be without {part}.
  Any part at all, so long as it's not {part}.
  Take {part} out of the selection.
  Not counting {part}, show me the whole thing.
  Disregard {part} and segment what remains.
  Light up the object, barring {part}.
  the remaining parts once {part} is set aside
  Erase {part}, keep the rest.
  Everything goes in the mask apart from {part}.
  Wrap it all up, leaving only {part} exposed.
  Find what is not part of {part}.
  the whole lot, just not {part}
  Pretend {part} isn't there and outline the rest.
  Scan all surfaces other than {part}.
  Cut {part} out; what's left?
  Every bit of it, excepting {part}.
  Besides {part}, mark whatever you see of it.
  I've already cleaned {part}. Show me all that's still to do.
  the rest of it after {part}
  Give me the inverse of {part}.
  Anywhere that isn't {part}.
  Show everything, with {part} left out.
  Neglect {part} and take all the other pieces.
  It's everything but {part} that I'm after.
  Discard {part}; highlight the leftover region.
  all regions with {part} removed
  Polish the whole thing save for {part}.
  Select the object sans {part}.
  No need for {part}; everything else, yes.
  {object} without {part}
  {object} except {part}
  {object}, but not {part}
  {object} minus {part}
  all of {object} except {part}
  the rest of {object}, not {part}
  the part of {object} that is not {part}
  the parts of {object} other than {part}
  Which part of {object} isn't {part}?
  What's not {part}?
  everything on {object} but {part}
  Show {object} apart from {part}.
  Segment {object}, excluding {part}.
  Find the part of {object} that's not {part}.
  What else is there on {object} besides {part}?
  the other part, not {part}
  the bit that's not {part}
  other than {part}
  without {part}
  except {part}
  just the rest, never {part}
  Where is {object} not {part}?
  any part of {object} except {part}
  Highlight {object} and leave {part} out.
  I want all of {object}, just not {part}.
  Mark whatever on {object} isn't {part}.
  the region of {object} outside {part}
  the area of {object} away from {part}
  What does {object} have aside from {part}?
  Select {object} but skip {part}.
  Don't mark {part}; mark the rest of {object}.
  Not {part}. The rest of it.
  Give me {object} with {part} excluded.
  the remainder of {object} without {part}
  Which bits of {object} are not {part}?
  Paint {object} everywhere but {part}.
  I'm painting {object} and {part} must stay bare. What gets painted?
  Wash {object} except for {part}.
  Rinse all of {object}, but don't get {part} wet.
  Wrap {object} in foil, all but {part}.
  Bubble-wrap everything on {object} other than {part}.
  Grip {object} anywhere but {part}.
  You can touch {object} anywhere except {part}.
  Where can I touch {object}, other than {part}? Show all of it.
  Any spot on {object} will do, as long as it isn't {part}.
  Mark every place I could grab that's not {part}.
  Dry the whole of {object} apart from {part}.
  Disinfect {object}, leaving out only {part}.
  Sand everything that isn't {part}.
  I've taped over {part}. What's still exposed on {object}?
  Dip all of {object} except {part}.
  Stickers can go anywhere on {object} but {part}.
  Inspect the rest of {object}; {part} has been checked.
  Dust {object} all over, never {part}.
  Only {part} is off limits. What's allowed?
  Cover {object} so that only {part} shows. What gets covered?
  Oil every part of {object} bar {part}.
  Since {part} is already clean, scrub everything else.
  Varnish {object}, with the exception of {part}.
  Contact is fine everywhere on {object} except on {part}.
  Everything on {object} needs polishing, though not {part}.
  Avoid {part} and highlight all the rest of {object}.
  Lift {object} anywhere but {part}.
  Grip {object} somewhere other than {part}.
  You may touch anything but {part} when moving {object}.
  {object}, {part} aside
  {part} aside, what does {object} consist of?
  {part} apart, mark it all
  {object} excl. {part}
  {object} (not {part})
  {object}, {part} omitted
  {object} w/o {part}
  {object} ignoring {part}
  {object}, never mind {part}
  {object} with {part} taken off
  {object} short of {part}
  {object}, {part} doesn't count
  all but {part}
  all minus {part}
  no to {part}, yes to the others
  anything else than {part}
  something other than {part}
  a different part from {part}
  the other part than {part}
  not {part}, the other bit
  Not {part}. The other end.
  not {part} but the other one
  Wrong, that's {part}. I meant the other piece.
  That's {part}; now show me the opposite.
  You marked {part}. I wanted the reverse.
  Swap the mask: it's on {part} and should be on the rest.
  Find {part}, then give me everything else.
  Locate {part} and select what it doesn't cover.
  Take {part} and flip the selection.
  See {part}? Not that. The rest.
  You know {part}? I need the other side of {object}.
  Show me the part that is not {part}.
  Where is the bit that isn't {part}?
  Point to whichever piece isn't {part}.
  Please output the segmentation mask for the region that is not {part}.
  Can you find the section of {object} which isn't {part}?
  I'm looking for what isn't {part}.
  Zoom in on the piece that's not {part}.
  Grab it by the bit that isn't {part}.
  Move the gripper to the part other than {part}.
  Hold it by whatever is not {part}.
  only the part that isn't {part}
  just what's not {part}
  Put a sticker on the side that isn't {part}.
  the end of {object} that isn't {part}
  the half that is not {part}
  the other end from {part}
  the end opposite {part}
  everything on the far side from {part}
  all of {object} that lies clear of {part}
  whatever is outside {part}
  everything that {part} is not
  all that has nothing to do with {part}
  the portion distinct from {part}
  what {object} has that can't be called {part}
  I no want {part}, I want the rest
  all {object}, only {part} no
  {object} but no {part}
  show all, without the only {part}
  please not {part}, all other parts
  is not {part} what I need, is the rest
  give everything, {part} is not need
  everything what is not {part}
  the part which it is not {part}
  all outside of {part} please
  I don't want {part}.
  I don't care about {part}; the rest matters.
  {part} is irrelevant, mark the others
  {part} is of no use to me. What else has {object} got?
  I'm not interested in {part}, only in the remainder.
  {part} can be left out
  {part} should not be in the mask; all else should
  Make sure {part} isn't included.
  Whatever you highlight, it mustn't be {part}.
  I'll take any of it, provided it's not {part}.
  Mark each point unless it belongs to {part}.
  If it's {part}, skip it. Otherwise mark it.
  Stop short of {part} and colour in everything else.
  Everything counts, with one exception: {part}.
  There's one thing I don't want, and that's {part}.
  The only bit to leave out is {part}.
  Everything is wanted but {part}.
  Remove {part}. What do you see now?
  Delete only {part}.
  Throw {part} away and show what you keep.
  Get rid of {part} and highlight what survives.
  Unscrew {part} and set it aside. Show what you still have.
  Suppose {part} fell off. Mark what stays.
  If {object} lost {part}, what would remain?
  {part} has broken off; which bit do I still have?
  What would {object} be if {part} were missing?
  Picture {object} stripped of {part}.
  After {part} is sawn off, what's there?
  I'm replacing {part}. Which parts are staying?
  {part} goes in the bin. What do I keep?
  Cover {part} with a cloth. What can you still see?
  {part} is hidden from the camera; what's visible?
  What's left over when {part} is accounted for?
  {part} is taken. What's free?
  I'm holding {part}. Which parts aren't in my hand?
  Someone has hold of {part}; what other part is available?
  My hand is over {part}, so what's still showing?
  The first gripper occupies {part}. Mark the unoccupied area.
  {part} is in the vice. What sticks out?
  {part} is spoken for, so show what remains.
  With {part} blocked, which regions are still reachable?
  She's gripping {part}; what does that leave?
  {part} is already labelled. Label what isn't.
  We did {part} yesterday; today we do the others.
  {part} is done, now the other side
  I've washed {part}. What haven't I washed?
  Only {part} is dirty. Show me the clean area.
  {part} got wet. Which parts are still dry?
  Only {part} is damaged; mark what's intact.
  {part} is rusty, but where is {object} still good?
  {part} is contaminated. What isn't?
  {part} can't go in the dishwasher. What can?
  {part} must stay dry, so what may I soak?
  No paint on {part}! Where does it go, then?
  {part} is forbidden. Show the permitted area.
  Keep-out zone: {part}. Return the free zone.
  blacklist {part}, return the others
  target != {part}
  negate: {part}
  Since {part} is no good, show me the alternative.
  Instead of {part}, mark the rest of {object}.
  Rather than {part}, I'd like everything else.
avoid: |
  Where can I hold {object} without touching {part}?
  Pick up {object} but keep off {part}.
  Grab {object}, avoiding {part}.
  Move {object} and don't touch {part}.
  Hand me {object} without gripping {part}.
  Grasp {object} away from {part}.
  Carry {object} while staying clear of {part}.
  Don't touch {part}; where else can I grip {object}?
  Find a grasp on {object} that leaves {part} free.
  I mustn't touch {part}. How do I pick up {object}?
  Hold {object}, though not by {part}.
  Take {object} without making contact with {part}.
  Where should the gripper go on {object} if {part} is off limits?
  Pass {object} over, keeping your fingers off {part}.
  There's wet paint on {part}, so where do I hold {object}?
  Steer clear of {part} when you lift {object}.
  Relocate {object}; {part} must not be touched.
  How do I carry {object} with {part} left untouched?
  Since {part} is broken, where do I take hold of {object}?
  Bring me {object}, and mind you don't touch {part}.
  Without going near {part}, pick {object} up.
  Plan a grasp of {object} that excludes {part}.
  Keep {part} clean while you move {object}.
  Where do I grab {object} so as not to smudge {part}?
  Shift {object} aside, hands off {part}.
  Give {object} to her, leaving {part} uncovered.
  Avoid {part} and get a hold on {object}.
  I'd rather not handle {part}; where can I lift {object}?
  {part} is sticky, so hold {object} elsewhere
  Fetch {object} with no contact on {part}.
  Treat {part} as a no-go zone and grasp {object}.
  Where is it OK to grip {object}, given that {part} is fragile?
  Raise {object} without putting pressure on {part}.
  Take {object} to the sink, but never by {part}.
  Hold {object} so that your hand doesn't cover {part}.
  Get {object} off the shelf without grabbing {part}.
  The glue on {part} is drying. Where can I hold {object}?
  pick up {object}, not by {part}
  Which area of {object} can I clasp while sparing {part}?
  Transport {object} and leave {part} alone.
  Keep the gripper well away from {part} as you take {object}.
  I need {part} to stay sterile; where do I grasp {object}?
  Offer me {object} without laying a finger on {part}.
  Where else can {object} be held, if not by {part}?
  Secure {object}, making sure {part} stays unobstructed.
  Put {object} away without handling {part}.
  Seize {object} clear of {part}.
  Someone sneezed on {part}. Where do I pick up {object}?
  Lift {object}; whatever you do, don't grab {part}.
  How can the robot hold {object} and not block {part}?
  Steady {object} with your hand off {part}.
  Contact with {part} is forbidden. Choose a grasp on {object}.
  Can you move {object} without disturbing {part}?
  Stay off {part} while handing {object} over.
  Catch hold of {object} at a distance from {part}.
  grasp {object} w/o touching {part}
  My other hand is on {part}, so where else do I grip {object}?
  I'm already holding {part}, so where can you take {object}?
  I've got {part}; you grab somewhere else.
  You take the other end, I have {part}.
  The left arm has {part}. Where does the right arm grip?
  One gripper is on {part}; find a grasp for the second.
  He is holding {object} by {part}. Where do I take it from him?
  {part} is occupied, where else can I grab?
  {part} is in use. Hold another bit.
  My fingers are round {part}; what can yours hold?
  The patient needs {part}, so where does the robot hold {object}?
  Leave {part} for me and grip what's left.
  Regrasp {object} somewhere that frees {part}.
  Let go of {part} and take it by something else.
  Move your grip off {part}.
  Switch from {part} to another hold.
  {part} is cracked, so use something else
  {part} is greasy, grab the other bit
  {part}'s wet. Pick it up another way.
  {part} is filthy; where do I hold {object} instead?
  {part} is loose, so don't lift by it
  {part} is about to come off. What's a better place to grip?
  Can't use {part}, it's slippery.
  {part} is too hot right now. Where else?
  {part} has jam all over it, so where should my fingers go?
  {part} is out of reach; choose another grasp on {object}.
  {part} is against the wall and the gripper won't fit. Alternative?
  {part} is facing away, so grab what you can.
  The grasp on {part} failed. Try elsewhere.
  Gripping {part} didn't work; pick a different spot.
  {part} is no good for holding today. Plan B?
  I don't trust {part}. Where else can I lift {object}?
  {part} won't take the weight, so what do I carry it by?
  {part} has just been varnished. How do I move {object}?
  There are fingerprints on {part} that the police need. Where can I pick it up?
  There's a wasp on {part}! Where do I grab?
  I'm allergic to the coating on {part}; where do I hold it?
  I want to photograph {part}, so hold {object} by something else.
  I need to clean {part}. Where do you hold {object} meanwhile?
  Hold {object} so that I can get at {part}.
  Present {object} with {part} sticking out of your hand.
  Pick {object} up as if it didn't have {part}.
  Pretend {part} is missing. How would you lift it?
  If I couldn't use {part}, where would I hold {object}?
  Supposing {part} broke, what would you grab?
  Is there a way to carry {object} other than by {part}?
  Besides {part}, where could one get a grip?
  Second-best grasp, with {part} ruled out?
  Don't pick it up by {part}.
  Never lift {object} by {part}.
  do NOT grab {part}
  no gripping {part}
  Hands off {part}. Now lift it.
  You may not use {part} to move {object}.
  You're not allowed to hold {part}; what do you hold?
  It's against the rules to touch {part}, so where do I take {object}?
  On no account grasp {part}.
  Lift {object} with {part} untouched.
  Stay as far from {part} as you can when you grip.
  Grip at the opposite end to {part}.
  Take hold well back from {part}.
  grasp, avoid {part}
  pick {object}, constraint: no contact with {part}
  {part} blocked. alt grasp?
  take {object} but no touch {part}
  please to hold not from {part}
  catch it from other place, {part} is dirty
keep_off: |
  and stay clear of {part}
  but don't touch {part}
  avoiding {part}
  without touching {part}
  and keep off {part}
  not {part}
  and leave {part} alone
  keeping away from {part}
  but steer clear of {part}
  and mind you don't bump {part}
  with no contact on {part}
  and keep your fingers off {part}
  but never {part}
  while sparing {part}
  and don't go near {part}
  leaving {part} free
  making sure to miss {part}
  and watch out for {part}
  but leave out {part}
  staying well away from {part}
  as {part} is off limits
  and be careful not to hit {part}
  without disturbing {part}
  excluding {part}
  and give {part} a wide berth
  hands off {part}
  so that {part} stays untouched
  but avoid {part}
  and do not grip {part}
  taking care not to brush {part}
  since I'm holding {part}
  but {part} is dirty, so not there
  and remember that {part} is broken
  nowhere near {part}
  only not {part}
  with {part} ruled out
  as long as it isn't {part}
  though {part} is taken
  and on no account {part}
  no touch {part}
both: |
  {part} and {other}
  Show me {part} and {other}.
  both {part} and {other}
  Highlight {part} together with {other}.
  Segment {part} as well as {other}.
  I need {part} plus {other}.
  Find {part}, and also {other}.
  Where are {part} and {other}?
  Mark {part} along with {other}.
  Select two things: {part} and {other}.
  not only {part} but also {other}
  Give me {part}, and {other} too.
  Put {part} and {other} in one mask.
  Clean {part} and then {other}.
  {part} + {other}
  In addition to {part}, show {other} as well.
  Can you point out {part} and {other} for me?
  Include {part}; include {other} too.
  Inspect {part} & {other}.
  I'd like {part} combined with {other}.
not_other: |
  {part}, not {other}
  not {other}, {part}
  Show me {part} rather than {other}.
  I want {part} instead of {other}.
  Instead of {other}, find {part}.
  Ignore {other} and highlight {part}.
  Grab {part}, never {other}.
  Not {other} but {part}.
  I don't need {other}; I need {part}.
  Select {part} and leave out {other}.
  Forget {other}, where's {part}?
  I said {part}, not {other}.
  Skip {other}. Just {part}.
  Take it by {part} as opposed to {other}.
  Rather than {other}, go for {part}.
  Mark {part} without {other}.
  No, that's {other}. I meant {part}.
  Only {part}; {other} doesn't matter.
  Never mind {other}, show {part}.
  Segment {part}, excluding {other}.
  Leave {other} alone and touch {part}.
  It's {part} I'm after, not {other}.
  Don't give me {other}, give me {part}.
  {part} yes, {other} no
  I've already got {other}; now find {part}.
  Aim for {part} and miss {other}.
  Avoid {other}; use {part}.
  Find {part}, and don't confuse it with {other}.
  {other} is wrong, I want {part}
  Focus on {part}; disregard {other}.
  {part} and not {other}
  {part} but not {other}
  Find {part}, not {other}.
  I don't mean {other}, I mean {part}.
  Not {other}. Show me {part}.
  Hold {part}, not {other}.
  Don't touch {other}; grab {part}.
  Where is {part}? Not {other}.
  just {part}, without {other}
  It isn't {other} I need, it's {part}.
  Clean {part} and don't bother with {other}.
  Use {part} in place of {other}.
  I'm not asking for {other}, only for {part}.
  Pick it up by {part}, not by {other}.
  You shouldn't mark {other}; mark {part}.
  {other} is taken, so use {part}
  {other} is dirty; grab {part} instead
  Take {part}, because {other} is broken.
  Since {other} is wet, go for {part}.
  I have {other}, you take {part}.
  You take {part}; I have {other}.
  Use {part}, as I'm already holding {other}.
  {part} is fine but {other} isn't. Mark the good one.
  {other} is fine but {part} isn't. Mark the bad one.
  Stay away from {other} and hold {part}.
  Hold {part} and stay away from {other}.
  Move from {other} to {part}.
  Go to {part}, away from {other}.
  Let go of {other} and take {part}.
  {other} no, {part} yes
  no want {other}, want {part}
  target {part}, avoid {other}
  avoid {other}, target {part}
  Keep {part}, drop {other}.
  Drop {other}, keep {part}.
  You showed {other} when I asked for {part}.
  I asked for {part} and you showed {other}.
  Anything but {other}; ideally {part}.
  {other} is off limits, which leaves {part}
  {other} won't do. Try {part}.
preamble: |
  Hi there.
  Hello, robot.
  OK.
  Right then.
  Quick question.
  Sorry to bother you.
  Good morning!
  Hey.
  One more thing.
  Let's try this.
  I need some help.
  Listen carefully.
  Here's the next task.
  Take your time.
  I'm in a bit of a hurry.
  Thanks for that.
  Great, that worked.
  Let's move on.
  Hmm.
  Excuse me.
  This is a test.
  I'm new to this.
  Bear with me.
  Look at the table.
  There's an object in front of you.
  You are a helpful robot assistant.
  Here is a point cloud.
  The scan has finished.
  New instruction.
  Step three.
  I can't see very well.
  My glasses are upstairs.
  We're nearly done.
  It's been a long day.
  I just got home.
  I bought this yesterday.
  This belongs to my sister.
  I found this in the garage.
  We have guests coming.
  I'm doing a demo.
  No rush.
  Please pay attention.
  Let me think.
  All right, next.
  If you don't mind.
  I have a favour to ask.
  Just curious.
  Silly question, maybe.
  Try again.
  Ready?
  The camera is on.
  Calibration is complete.
  Have a good look.
  I'm labelling some data.
  My son asked me this.
  Before I forget.
  Okay, here we go.
  Do your best.
  That's better.
  Now for something different.
colour: |
  the {colour} bit
  the {colour} part
  the {colour} piece
  the {colour} section
  the {colour} area
  the {colour} region
  the {colour} portion
  the {colour} component
  the part that's {colour}
  the bit in {colour}
  the piece coloured {colour}
  the part painted {colour}
  the {colour} end
  the {colour} thing on it
  the section that looks {colour}
  the area colored {colour}
  the part with the {colour} finish
  the {colour} surface
  the mostly {colour} part
  the {colour}-looking bit
  the part which is {colour} in colour
  the {colour} segment
  the portion that appears {colour}
  the {colour} zone
  the piece with a {colour} tint
  the part done in {colour}
  the place where it's {colour}
  the {colour} element
  the bit that shows up {colour}
  the component finished in {colour}
material: |
  the {material} bit
  the {material} part
  the {material} piece
  the {material} section
  the {material} portion
  the {material} component
  the part that's {material}
  the {material} area
  the {material} end
  the piece that looks {material}
  the {material} region
  the part made of {material} material
  the {material} surface
  the bit that feels {material}
  the section which is {material}
  the {material} element
  the {material}-looking part
  the place where it's {material}
  the part with the {material} construction
  the all-{material} piece
off_topic: |
  hello
  How are you today?
  Good night.
  Thanks, that's all.
  What's your name?
  Tell me a joke.
  Nice weather we're having.
  Are you a real robot?
  I'm bored.
  See you tomorrow.
  Who made you?
  Do you dream?
  That's hilarious.
  Happy birthday!
  I had pasta for lunch.
  What's your favourite film?
  Never mind.
  You're doing great.
  Sorry, wrong window.
  How was your weekend?
  yes
  no
  maybe later
  okay cool
  lol
  hmm let me think
  Oops.
  goodbye
  I love you, robot.
  My train was late again.
  What is the capital of Peru?
  Who wrote Hamlet?
  How far away is the Moon?
  When did the Roman Empire fall?
  What's seventeen times twelve?
  How many legs does a spider have?
  Why is the sky blue?
  Who won the World Cup in 2010?
  What is the speed of light?
  Name the longest river in Africa.
  Explain photosynthesis.
  What language is spoken in Brazil?
  How do vaccines work?
  Is Pluto a planet?
  What's the square root of 144?
  Who painted the Mona Lisa?
  How tall is Everest?
  Define entropy.
  What do pandas eat?
  Convert five miles to kilometres.
  Navigate to the kitchen.
  What's your battery status?
  Go back to your dock.
  Stop!
  Turn left ninety degrees.
  Drive forward two metres.
  Follow me.
  Shut down.
  Reboot yourself.
  Return to the home position.
  Start mapping the room.
  Report your joint temperatures.
  Calibrate the camera.
  Cancel the current goal.
  Wait here.
  Slow down.
  Emergency stop.
  What are your coordinates?
  Run a self-test.
  Update your firmware.
  Wave at the visitors.
  Patrol the corridor.
  Speak more loudly.
  Enter sleep mode.
  Clear the costmap.
  Connect to the office network.
  Do a little dance.
  How long have you been running?
  Save the log file.
  Take the lift to the third floor.
  How much does this cost?
  Where can I buy one?
  Who invented it?
  Is it on sale?
  What year was this made?
  Is it still under warranty?
  What's it worth second-hand?
  Which country was it manufactured in?
  Can I get a refund?
  Who owns this?
  What's the history of these things?
  Are there good reviews for it?
  Is there a cheaper brand?
  How long does delivery take?
  Would it make a nice gift?
  What is this called in French?
  Do you like it?
  How many are sold each year?
  Is it an antique?
  Order two more of them.
  asdfghjkl
  qwerty uiop
  blah blah blah
  xkcd zzz 42
  lorem ipsum dolor sit amet
  ???
  ...
  12345
  aaaaaaa
  flurble wozzle snick
  jkl jkl fds
  the the the
  of and to in
  test test
  zxcv bnm
  @@@ !!!
  0x7f3a
  mmmhmm
  purple ideas sleep furiously
  gnarf blit quoggle
  print("hello world")
  import numpy as np
  SELECT name FROM users;
  git status
  for i in range(10): pass
  ros2 topic list
  int main() return 0;
  <div class="row"></div>
  404 not found
  pip install requests
  x = y + 1
  Segmentation fault (core dumped)
  ls -la
  def foo(bar): return bar
  null
  TODO: fix later
  console.log(result)
  Traceback (most recent call last)
  version 2.3.1
  colcon build
  Set a timer for ten minutes.
  Play some jazz.
  Call my mother.
  What's the weather tomorrow?
  Remind me to pay the rent.
  Book a table for two.
  Send an email to Priya.
  Add eggs to the shopping list.
  What's on my calendar?
  Read me the news.
  Write a poem about autumn.
  Translate good morning into German.
  Summarise this article.
  Give me a recipe for pancakes.
  Recommend a novel.
  Help me with my tax return.
  Plan a trip to Lisbon.
  Sing me a song.
  Draft a cover letter.
  Tell me a bedtime story.
  Where is the nearest station?
  Where did I park?
  Show me the way to the airport.
  Find me a dentist.
  Which way is north?
  Where do babies come from?
  Locate a cheap flight to Rome.
  Show me yesterday's sales figures.
  Find the error in my essay.
  Point me to the privacy policy.
  Which part of the film did you like best?
  What's the hardest part of learning piano?
  Hold on a second.
  I can't handle this stress.
  Get a grip, man.
  Let's grab lunch sometime.
  Pick a number from one to ten.
  Open a savings account.
  Highlight of my week was the concert.
  That's beside the point.
  The meeting has moved to Thursday.
  It rained all through July.
  Our team lost again.
  Inflation is slowing.
  My cat is asleep.
  The printer on floor two is somebody else's problem.
  She said she'd ring back.
  Traffic is awful tonight.
  I think I'm getting a cold.
  Tomorrow is a bank holiday.
  What is the meaning of life?
  Can machines think?
  Should I change jobs?
  Is free will real?
  What's your opinion on politics?
  Do aliens exist?
  How do I make friends?
  Why do we yawn?
  What makes people happy?
  Will it snow this winter?
  What day is it?
  How old are you?
  What can you do?
  Who is your supervisor?
  Which software are you running?
  Can you hear me?
  Are you recording?
  Repeat what you just said.
  Change your voice.
  Speak Spanish from now on.
  hola, buenos días
  merci beaucoup
  guten Tag
  ciao a tutti
  arigato
  Once upon a time there was a king.
  To be or not to be.
  Dear Sir or Madam,
  Terms and conditions apply.
  Kind regards, Tom
  Flip a coin.
  Let's play chess.
  Count to twenty.
  Spell necessary.
  What rhymes with orange?
  Give me a riddle.
  Roll two dice.
  Teach me some Italian.
  Quiz me on geography.
  Make an animal noise.
  How do I lose weight?
  What's the exchange rate for yen?
  Check my bank balance.
  When does the pharmacy close?
  Is the motorway busy?
  Track my parcel.
  Renew my library card.
  What's the score?
  Order a taxi.
  How do I reset my password?
  Which planet has rings?
  What's trending today?
  Compose a limerick.
  Report network latency.
  Go and wait in the hall.
  Is anyone home?
  Who's the prime minister?
  That'll do for today.
  wibble wobble
  echo $PATH
  How is cheese made?
  What does the shipping cost?
  Has the price gone up?
  When was the company founded?
  Begin charging now.
  Stay out of the nursery.
  I'm off to bed.
  Congratulations on the new job!
  Why did the chicken cross the road?
  When is the next full moon?
foreign_parts: |
  wing
  tail
  mast
  zip
  sail
  rudder
  anchor
  keel
  hull
  cockpit
  fuselage
  landing gear
  periscope
  chimney
  balcony
  staircase
  gutter
  steeple
  drawbridge
  turret
  feather
  fin
  gills
  hoof
  antler
  tusk
  mane
  paw
  whiskers
  tentacle
  snorkel
  udder
  eyebrow
  nostril
  beard
  petal
  root
  thorn
  pollen
  branch
  fretboard
  tuning peg
  guitar string
  drumskin
  reed
  bellows
  chin rest
  sound hole
  trombone slide
  bowstring
  arrowhead
  fletching
  scabbard
  bayonet
  visor
  brim
  lapel
  cuff
  epaulette
  hem
  exhaust pipe
  carburettor
  radiator grille
  windscreen wiper
  spark plug
  gearstick
  airbag
  crankshaft
  muffler
  tow bar
  caterpillar track
  derailleur
  bike chain
  stirrup
  bridle
  horseshoe
  sidecar
  outrigger
  paddle wheel
  smokestack
  solar panel
  satellite dish
  parachute
  rocket booster
  heat shield
  conveyor belt
  crane jib
  winch
  pulley
  ladder
  rung
  flagpole
  flag
  awning
  tent peg
  guy rope
  hammock
  mattress
  headboard
  pillow
  wick
  fishing reel
  fish hook
  harpoon
  oar
  ski binding
  crampon
  saddlebag
  bobbin
  loom shuttle
  pendant
  gemstone
  tassel
  pom-pom
  veil
  halo
  weathervane
  porthole
  gangplank
  diving board
about: |
  On {object}: {query}
  On {object}, {query}
  {object}: {query}
  For {object}: {query}
  for {object}, {query}
  About {object}: {query}
  Look at {object}. {query}
  See {object}? {query}
  Take {object}. {query}
  Find {object}. {query}
  I mean {object}. {query}
  Regarding {object}, {query}
  With {object}, {query}
  Using {object}, {query}
  There's {object} on the table. {query}
  {object} - {query}
  {query} ({object})
  {query} (on {object})
  {query} I mean {object}.
  {query} Use {object}.
  {query} on {object}
  {query} It's {object} that I'm asking about.
