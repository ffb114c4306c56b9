# Model-written.
pan:
  body:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  knob:
    refer: |
    ask: |
  absent: |
pot:
  body:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  knob:
    refer: |
    ask: |
  absent: |
pot lid:
  lid:
    refer: |
    ask: |
  knob:
    refer: |
    ask: |
  absent: |
kettle:
  body:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  spout:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  knob:
    refer: |
    ask: |
  base:
    refer: |
    ask: |
  switch:
    refer: |
    ask: |
  absent: |
teapot:
  body:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  spout:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  knob:
    refer: |
    ask: |
  absent: |
funnel:
  body:
    refer: |
    ask: |
  spout:
    refer: |
    ask: |
  absent: |
watering can:
  body:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  spout:
    refer: |
    ask: |
  nozzle:
    refer: |
    ask: |
  absent: |
