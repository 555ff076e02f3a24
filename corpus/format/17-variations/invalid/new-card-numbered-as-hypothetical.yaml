title: 'A main-line card is numbered #h1'
why: A card that is really in the game is not hypothetical. Nor is 1 the next number, so the line is at fault however
  the h is read.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [28]
check: [17, 3]
also: [new-ids-in-sequence]
twin: format/3-ids/valid/card-seen-again-takes-a-new-id
