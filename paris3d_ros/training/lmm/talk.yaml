# Model-written. {kind} is the object's, {part} a part's name.
identify:
  - What is this?
  - what is it
  - What kind of object is this?
  - what am I looking at?
  - Can you tell what this thing is?
  - Name this object.
  - what do you see?
  - Identify the item.
describe:
  - Describe it by its parts.
  - Describe it by its parts.
  - What parts does it have?
  - describe this {kind}
  - List its parts.
  - What is this {kind} made up of?
purpose:
  - What is the {part} for?
  - what does the {part} do
  - Why does it have a {part}?
  - Explain the purpose of the {part}.
  - What's the point of the {part} on this {kind}?
  - Tell me about the {part}.
exists:
  - Does it have a {part}?
  - is there a {part}
  - Has this {kind} got a {part}?
  - Can you see a {part}?
# Follow-ups, on the part of the answer before.
why:
  - Why?
  - What is it for?
  - why that part?
  - and what does it do?
  - Explain.
  - what's that for
again:
  - What colour is it?
  - How big is it?
  - Where is it?
  - show me that again
  - how long is that part?
rest:
  - And the rest?
  - now everything else
  - Show me what is left.
  - all but that part
  - No, the rest of it.
next:
  - And the {part}?
  - now the {part}
  - What about the {part}?
# Queries with measured qualities. {phrase} is like "the small red part at the top".
enriched:
  - "{phrase}"
  - Show me {phrase}.
  - Which is {phrase} of this {kind}?
  - Segment {phrase}.
  - find {phrase}
  - Where is {phrase} of the {kind}?
named:
  - "{phrase}"
  - Where is {phrase}?
  - Segment {phrase} of this {kind}.
  - Show me {phrase}.
  - Which part of this {kind} is {phrase}?
