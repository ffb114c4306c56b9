# Model-written.
violin:
  names: [violin, fiddle, viola]
  uses: |
    something to play with a bow
    the orchestra's smallest string instrument
    what a folk fiddler plays
    an instrument held under the chin
  parts:
    body:
      names: [body, soundbox, belly]
      purpose: resonates with the strings
      materials: [wood]
      refer: |
        the hourglass shape
        the hollow part
        the wide varnished bit
      ask: |
        What goes on my shoulder?
        where are the f-holes
        Where does rosin dust settle?
        what gives the violin its tone
        where does the shoulder rest clip
    neck:
      names: [neck, fingerboard, fingering board]
      purpose: lets the fingers stop the strings
      materials: [wood]
      refer: |
        the slim long part
        the bit your left hand holds
        the narrow stretch
      ask: |
        Where do I press the notes?
        where do beginners' tapes go
        Shift to third position on what?
        what does my thumb cradle
        where do I do vibrato
    knob:
      names: [pegs, tuning pegs, tuners]
      purpose: tightens the strings
      materials: [wood]
      refer: |
        the four keys by the scroll
        the parts you twist
        the little side paddles
      ask: |
        How do I tune it?
        what keeps slipping in dry weather
        The A is sharp, what do I turn?
        what are the strings wound on
        loosen the fiddle's strings
  roles:
    hold: [neck]
    hot: []
    open: []
  absent: |
    the valves
    its mouthpiece
    where do I blow?
    what do I press with my foot

drumstick:
  names: [drumstick, drum stick, snare stick]
  uses: |
    something to play the snare
    what a drummer holds
    the thing for a drum roll
    a beater for the kit
  parts:
    handle:
      names: [butt, grip, handle]
      purpose: fits the hand
      materials: [wood]
      refer: |
        the thick end
        the part you hold
        the plain lower length
      ask: |
        Where do I grip?
        where does grip tape go
        Find the end that goes in my palm.
        what gives me blisters
        what do I twirl it by
    tip:
      names: [tip, bead, head]
      purpose: strikes the drum
      materials: [wood, plastic]
      refer: |
        the little acorn
        the end that strikes
        the small knob in front
      ask: |
        What hits the skin?
        which end pings the cymbal
        What chips first?
        what bounces in a roll
        which end of the stick points away
  roles:
    hold: [handle]
    give: [tip]
    offer: [handle]
    work: [tip]
    sharp: []
    hot: []
    open: []
  absent: |
    the strings
    its valve
    where do I blow?
    what tunes it

maraca:
  names: [maraca, rumba shaker, maracas]
  uses: |
    something to shake for a samba
    the percussion for a Latin band
    what adds a swishing beat
    a gourd instrument
  parts:
    handle:
      names: [handle, stick, grip]
      purpose: lets the wrist shake it
      materials: [wood, plastic]
      refer: |
        the thin part
        the end you hold
        the short rod
      ask: |
        Where do I hold it?
        which end makes no noise
        Pick up the maraca to play.
        what goes in my fist
        what do I flick it by
    head:
      names: [head, gourd, shell]
      purpose: holds the seeds that rattle
      materials: [wood, plastic, organic]
      refer: |
        the egg shape
        the part that rattles
        the hollow ball
      ask: |
        Where are the seeds?
        what makes the swish
        Which end goes near the mic?
        where is it painted
        what would leak beads if split
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    sharp: []
    hot: []
    outlet: []
  absent: |
    the strings
    its keys
    where do I blow?
    what changes the pitch

handbell:
  names: [handbell, school bell, dinner bell]
  uses: |
    something to ring for dinner
    what a town crier swings
    the thing that ends playtime
    a way to call for attention
  parts:
    handle:
      names: [handle, grip, stem]
      purpose: lets the hand ring it without damping
      materials: [wood, metal]
      refer: |
        the upright stick
        the part you swing
        the bit on top
      ask: |
        Where do I hold so it rings clearly?
        what do I shake it by
        Lift the bell.
        which part won't muffle it
        what points up when it's set down
    body:
      names: [bell, dome, skirt]
      purpose: rings when struck
      materials: [metal]
      refer: |
        the flared cup
        the part that rings
        the wide bottom
      ask: |
        What makes the sound?
        what do I touch to silence it
        Where does the clapper strike?
        what needs brass polish
        what sits on the desk
  roles:
    hold: [handle]
    work: [body]
    sharp: []
    hot: []
  absent: |
    the strings
    its plug
    where do I set the alarm?
    what do I blow into

microphone:
  names: [microphone, mic, vocal mic]
  uses: |
    something to sing karaoke into
    the thing for a wedding speech
    what picks up my voice
    a reporter's interview tool
  parts:
    handle:
      names: [handle, body, barrel]
      purpose: fits the hand or a stand clip
      materials: [metal, plastic]
      refer: |
        the tapered tube
        the part you hold
        the lower shaft
      ask: |
        Where should a singer hold it?
        what slides into the stand
        Take the mic.
        where does the cable plug in
        where can I grip without muffling
    head:
      names: [grille, head, capsule]
      purpose: picks up sound
      materials: [metal]
      refer: |
        the mesh ball
        the end you sing into
        the round top
      ask: |
        Where do I speak?
        what does the foam cover go on
        Which end causes feedback near a speaker?
        what do people tap to test
        what gets spit on it
    switch:
      names: [switch, mute switch, slider]
      purpose: turns it on and off
      materials: [plastic]
      refer: |
        the little thing you flick
        the thumb control
        the tab on the side
      ask: |
        How do I mute it?
        nobody can hear me, what do I flick
        Turn the mic on.
        what do I slide before coughing
        kill the sound
  roles:
    hold: [handle]
    give: [head]
    offer: [handle]
    work: [head]
    operate: [switch]
    sharp: []
    hot: []
  absent: |
    the lens
    its strings
    where do I see the lyrics?
    what takes the picture

recorder:
  names: [recorder, descant recorder, tin whistle]
  uses: |
    something to play Hot Cross Buns
    the school wind instrument
    a simple flute for beginners
    what children toot in music class
  parts:
    tip:
      names: [mouthpiece, beak, head joint]
      purpose: turns breath into sound
      materials: [plastic, wood]
      refer: |
        the end you blow
        the tapered top
        the part with the slit
      ask: |
        Where do I blow?
        what has tooth marks
        Wash it before sharing, which end?
        what goes between my lips
        where does the whistle start
    body:
      names: [body, barrel, pipe]
      purpose: sets the note through its holes
      materials: [plastic, wood]
      refer: |
        the tube with holes
        the part you finger
        the long middle
      ask: |
        Where do my fingers go?
        what do I cover for a B
        Find the thumb hole.
        how do I change the note
        which part of the recorder do I hold
  roles:
    hold: [body]
    sharp: []
    hot: []
  absent: |
    the strings
    its pedal
    where do I plug it in?
    what do I strum

electronic keyboard:
  names: [electronic keyboard, digital piano, synthesiser]
  uses: |
    something to practise piano on
    the instrument for synth sounds
    what I play scales on with headphones
    a portable piano
  parts:
    keys:
      names: [keys, ivories, keybed]
      purpose: plays the notes
      materials: [plastic]
      refer: |
        the long row you play
        the parts you press for notes
        the strip of narrow bars
      ask: |
        Where is middle C?
        play a chord
        Where do my fingers go?
        which bits are the sharps and flats
        what do I run a scale on
    knob:
      names: [volume knob, dial, knob]
      purpose: sets the loudness
      materials: [plastic]
      refer: |
        the round control
        the part you turn
        the little twister
      ask: |
        It's too loud, what do I turn?
        make it quieter
        Crank the synth up.
        what fades the sound
        I can barely hear it, what do I twist
    body:
      names: [body, case, housing]
      purpose: holds the electronics and speakers
      materials: [plastic]
      refer: |
        the long casing
        the outer shell
        the bit around the keys
      ask: |
        Where do I lift it without playing?
        what sits on the stand
        Where are the speakers built in?
        where does the adapter plug in
        what does the music rest slot into
  roles:
    hold: [body]
    operate: [keys]
    sharp: []
    hot: []
  absent: |
    the mouthpiece
    its bow
    where do I blow?
    what do I strum

tuning fork:
  names: [tuning fork, pitch reference, diapason]
  uses: |
    something to give a perfect A
    the piano tuner's reference
    what hums at one pitch
    a tool for a hearing test
  parts:
    handle:
      names: [stem, handle, foot]
      purpose: lets one hold it without damping
      materials: [metal]
      refer: |
        the single short end
        the part you hold
        the stalk below the U
      ask: |
        Where do I hold so it keeps ringing?
        what do I press on the table
        Which end goes on the bone behind the ear?
        what do I pinch
        pick it up without muting it
    tines:
      names: [prongs, tines, arms]
      purpose: vibrates at a fixed pitch
      materials: [metal]
      refer: |
        the two parallel bars
        the U shape
        the parts that vibrate
      ask: |
        What do I strike on my knee?
        which end hums
        What splashes when dipped in water?
        what do I touch to stop the note
        which part blurs as it rings
  roles:
    hold: [handle]
    work: [tines]
    hot: []
    open: []
    contain: []
  absent: |
    the screen
    its strings
    where does the battery go?
    what adjusts the volume
