# How the public training objects' names map to the vocabulary. Model-written.

# A source category's kind, where it is not the category in lower case. Null leaves it out.
kinds:
  saucepan: pan
  sugar bowl: pot
  KitchenPot: pot
  mallet: hammer
  marker: pen
  lunch bag: bag
  caddy: toolbox
  coffee maker: coffee machine
  milk frother: kettle
  sippy cup: cup
  radio: speaker
  hacksaw: saw
  eraser: block
  ruler: block
  measuring tape: block
  allen key: null
  knife block: null
  honey dipper: whisk
  Display: monitor
  Eyeglasses: glasses
  StorageFurniture: cabinet
  TrashCan: trash can
  USB: usb stick
  WashingMachine: washing machine
  air_pump_with_t_handle: air pump
  air_purifier_with_filter_door: null
  bench_vise_with_prismatic_jaw: vise
  benchtop_monocular_laboratory_microscope: microscope
  bicycle_fork_and_handlebar_assembly: null
  box_fan_with_control_knob: fan
  camcorder_with_flipout_screen: camera
  camera_flash: null
  camera_lens: null
  ceiling_fan: fan
  centrifugal_juicer_with_articulated_components: blender
  chest_freezer_with_hinged_lid: freezer
  desktop_pencil_sharpener_with_hand_crank_and_drawer: null
  display_freezer_with_sliding_glass_lids: freezer
  electrical_cabinet_door: cabinet
  flatbed_scanner_with_hinged_lid: printer
  food_processor_with_feed_pusher: blender
  frontload_dryer: washing machine
  glove_compartment_door: null
  hinged_window_or_hatch: null
  instrument_case_with_hinged_lid: toolbox
  internet_router: router
  joystick_mechanism: joystick
  kick_scooter: scooter
  mailbox_with_front_access_door: mailbox
  metronome: null
  overear_headphones_with_folding_earcups: headphones
  portable_speaker_with_articulated_controls: speaker
  range_hood_with_articulated_controls: null
  rice_cooker: rice cooker
  rolling_toolbox_with_telescoping_handle: toolbox
  screwin_light_bulb_with_socket: light bulb
  service_access_panel: null
  simple_aframe_step_ladder: null
  stand_mixer: mixer
  stick_vacuum_with_folding_joint: vacuum cleaner
  stove_top: stove
  swivel_bar_stool: stool
  tilting_fan: fan
  toaster_oven: oven
  tower_fan_with_rotary_controls: fan
  toy_car: toy car
  turntable: null
  vacuum_cleaner_with_articulated_wand: vacuum cleaner
  waffle_maker: null
  wall_thermostat_with_articulated_controls: null

# The parts that a word in a source's name may mean. The first that the kind has is taken.
words:
  arm: [armrest]
  back: [backrest]
  band: [headband]
  barrel: [body]
  blade: [propeller]
  bowl: [container]
  cap: [lid]
  caster: [wheel]
  cup: [ear cup, container]
  dial: [knob]
  display: [screen]
  earcup: [ear cup]
  footpedal: [pedal]
  footplate: [pedal]
  footrest: [pedal]
  hose: [cord]
  impeller: [propeller]
  jar: [container]
  jaw: [jaws]
  jug: [container]
  key: [keys]
  knobs: [knob]
  latch: [lever]
  monitor: [screen]
  pedestal: [leg, base]
  pull: [handle]
  pusher: [plunger]
  rotation: [lid]
  rotor: [propeller]
  socket: [base]
  stick: [handle]
  support: [stem]
  switch: [knob]
  tire: [wheel]
  window: [pane]

# What the source calls the body, or leaves unnamed, where that is not `body`. Null: unknown.
rest:
  blender: base
  chair: null
  glasses: frame
  headphones: headband
  joystick: base
  knife: handle
  lamp: stem
  light bulb: null
  monitor: screen
  stool: leg
  wheelchair: frame
  window: frame
