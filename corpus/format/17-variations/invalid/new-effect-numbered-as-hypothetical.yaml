title: 'A main-line effect is numbered #h1'
why: An effect is in no zone, but it takes an ordinary ID. Nor is 1 the next number, so the line is at fault however the
  h is read.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [30]
check: [17, 3]
also: [new-ids-in-sequence]
twin: format/5-causes/valid/effect-made-by-a-spell
