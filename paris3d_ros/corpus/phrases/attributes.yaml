# Model-written.
colours:
  black: [black, jet-black, pitch-black, ebony, black-coloured]
  white: [white, off-white, snow-white, ivory, cream, whitish]
  grey: [grey, gray, silver, silvery, greyish, slate-gray]
  red: [red, crimson, scarlet, reddish, cherry-red, maroon]
  orange: [orange, orangey, tangerine, amber, orange-colored]
  yellow: [yellow, yellowish, lemon-yellow, golden, mustard]
  green: [green, greenish, lime, olive, emerald, dark green]
  blue: [blue, bluish, navy, sky-blue, azure, light blue]
  purple: [purple, violet, lilac, mauve, lavender, purplish]
  pink: [pink, pinkish, rose, magenta, hot pink]
  brown: [brown, brownish, tan, chocolate-brown, chestnut]
materials:
  metal: [metal, metallic, steel, stainless steel, aluminium, aluminum, chrome]
  plastic: [plastic, polymer, moulded plastic, hard plastic, ABS]
  wood: [wooden, wood, timber, hardwood, oak]
  rubber: [rubber, rubbery, rubberised, rubberized, silicone]
  ceramic: [ceramic, porcelain, china, earthenware, stoneware]
  glass: [glass, glassy, crystal]
  paper: [paper, cardboard, paperboard, card]
  fabric: [fabric, cloth, textile, canvas, upholstered]
  organic: [organic, plant-matter, vegetable, biological]
measures:
  top: |
    the top part
    the bit right at the top
    the uppermost part
    the highest piece
    the topmost section
    the part on top
    the upper part
    the piece farthest from the table
    the part that sits highest
    the thing up top
    the section above all the others
    the part nearest the ceiling
    the component at the very top
    the upper portion
    the bit that's highest off the ground
  bottom: |
    the bottom part
    the bit right at the bottom
    the lowest piece
    the lowermost section
    the part underneath
    the lower part
    the piece closest to the floor
    the part that sits lowest
    the thing down below
    the section beneath all the others
    the component at the very bottom
    the bottommost bit
    the lower portion
    the part down low
  middle: |
    the middle part
    the bit in the middle
    the central piece
    the centre section
    the center part
    the part in between the others
    the midsection
    the piece halfway along
    the part between the two ends
    the most central component
    the portion at the centre
    the in-between bit
    the section midway
  largest: |
    the largest part
    the biggest piece
    the big bit
    the bulkiest section
    the part that takes up the most space
    the larger part
    the most sizeable component
    the part that makes up most of it
    the bigger portion
    the piece with the greatest size
    the large section
    the dominant part by size
    the part bigger than all the rest
  smallest: |
    the smallest part
    the tiniest piece
    the little bit
    the small part
    the part that takes up the least space
    the smaller piece
    the littlest component
    the tiny section
    the most minute part
    the wee bit
    the piece smaller than all the others
    the least sizeable portion
    the teeny part
  longest: |
    the longest part
    the long bit
    the lengthiest piece
    the most elongated section
    the part that stretches farthest
    the longer part
    the piece with the greatest length
    the long section
    the component that extends the most
    the part longer than the rest
    the elongated portion
    the bit that measures most from end to end
  thinnest: |
    the thinnest part
    the skinny bit
    the narrowest piece
    the slimmest section
    the most slender part
    the thin part
    the narrow portion
    the thinner piece
    the part with the smallest cross-section
    the spindliest bit
    the slim component
    the part with the least girth
    the skinniest section
  thickest: |
    the thickest part
    the fat bit
    the widest piece
    the fattest section
    the chunkiest part
    the broadest portion
    the thick part
    the wide part
    the part with the largest cross-section
    the stoutest piece
    the thicker section
    the part with the most girth
    the wider bit
    the chunky component
  flattest: |
    the flattest part
    the flat bit
    the flat piece
    the most planar section
    the plate-like part
    the sheet-like portion
    the flatter part
    the part that's flat as a board
    the slab-shaped piece
    the flattened section
    the component most like a flat sheet
    the pancake-flat bit
  darkest: |
    the darkest part
    the dark bit
    the darker piece
    the dark-coloured section
    the part with the deepest shade
    the dark-toned portion
    the piece closest to black
    the least bright part
    the darkest-colored component
    the part darker than the rest
    the dark area
    the section with the darkest finish
  lightest: |
    the lightest-coloured part
    the pale bit
    the palest piece
    the brightest section
    the light-colored part
    the part with the lightest shade
    the paler portion
    the piece closest to white
    the light-toned component
    the part brighter than the rest
    the bright area
    the section that's lightest in colour
picks:
  left: |
    the {noun} on the left
    the left {noun}
    the leftmost {noun}
    the left-hand {noun}
    the {noun} to my left
    the {noun} farthest to the left
    the {noun} on the left-hand side
    the first {noun} from the left
    the {noun} over to the left
  right: |
    the {noun} on the right
    the right {noun}
    the rightmost {noun}
    the right-hand {noun}
    the {noun} to my right
    the {noun} furthest to the right
    the {noun} on the right-hand side
    the first {noun} from the right
    the {noun} over to the right
  top: |
    the top {noun}
    the upper {noun}
    the {noun} at the top
    the highest {noun}
    the topmost {noun}
    the uppermost {noun}
    the {noun} above the others
    the first {noun} from the top
    the {noun} higher up
  bottom: |
    the bottom {noun}
    the lower {noun}
    the {noun} at the bottom
    the lowest {noun}
    the bottommost {noun}
    the {noun} underneath
    the {noun} below the others
    the {noun} nearest the floor
    the {noun} lower down
  nearest: |
    the nearest {noun}
    the closest {noun}
    the {noun} in front
    the {noun} closest to me
    the front {noun}
    the near {noun}
    the {noun} nearest the camera
    the {noun} in the foreground
    the closer {noun}
    the {noun} on my side
  farthest: |
    the farthest {noun}
    the furthest {noun}
    the {noun} at the back
    the far {noun}
    the rear {noun}
    the {noun} farthest from me
    the {noun} in the background
    the most distant {noun}
    the {noun} behind
    the {noun} further away
  largest: |
    the largest {noun}
    the biggest {noun}
    the big {noun}
    the larger {noun}
    the taller {noun}
    the bigger {noun}
    the tallest {noun}
    the large {noun}
    the {noun} that's biggest
    the bulkier {noun}
  smallest: |
    the smallest {noun}
    the little {noun}
    the small {noun}
    the smaller {noun}
    the shorter {noun}
    the tiniest {noun}
    the tiny {noun}
    the shortest {noun}
    the {noun} that's smallest
    the more compact {noun}
  middle: |
    the middle {noun}
    the {noun} in the middle
    the central {noun}
    the centre {noun}
    the {noun} in the center
    the {noun} between the others
    the {noun} in between
    the {noun} with one on either side
