# Model-written.
mug:
  body:
    refer: |
    ask: |
  handle:
    refer: |
    ask: |
  absent: |
cup:
  body:
    refer: |
    ask: |
  lid:
    refer: |
    ask: |
  absent: |
wine glass:
  bowl:
    refer: |
    ask: |
  stem:
    refer: |
    ask: |
  base:
    refer: |
    ask: |
  absent: |
bowl:
  body:
    refer: |
    ask: |
  absent: |
plate:
  body:
    refer: |
    ask: |
  absent: |
pitcher:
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
  absent: |
vase:
  body:
    refer: |
    ask: |
  neck:
    refer: |
    ask: |
  absent: |
