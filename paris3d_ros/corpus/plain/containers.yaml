# Model-written.
bottle:
  body:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  neck:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  absent: |
jar:
  body:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  absent: |
can:
  body:
    refer: |
    ask: |
  absent: |
spray bottle:
  body:
    refer: |
    ask: |
  head:
    refer: |
    ask: |
  trigger:
    refer: |
    ask: |
  nozzle:
    refer: |
    ask: |
  absent: |
spray can:
  body:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  nozzle:
    refer: |
    ask: |
  absent: |
soap dispenser:
  body:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  nozzle:
    refer: |
    ask: |
  absent: |
oil can:
  body:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  spout:
    refer: |
    ask: |
  trigger:
    refer: |
    ask: |
  absent: |
carton:
  body:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  absent: |
box:
  body:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  absent: |
tub:
  body:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  absent: |
tube:
  body:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  absent: |
bucket:
  body:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  absent: |
basket:
  body:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  absent: |
bag:
  body:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  absent: |
apple:
  body:
    refer: |
    ask: |
  stem:
    refer: |
    ask: |
  absent: |
banana:
  body:
    refer: |
    ask: |
  stem:
    refer: |
    ask: |
  absent: |
pear:
  body:
    refer: |
    ask: |
  stem:
    refer: |
    ask: |
  absent: |
ball:
  body:
    refer: |
    ask: |
  absent: |
block:
  body:
    refer: |
    ask: |
  absent: |
book:
  body:
    refer: |
    ask: |
  absent: |
shoe:
  body:
    refer: |
    ask: |
  absent: |
