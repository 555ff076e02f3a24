title: 'A main-line copy of a spell is numbered #h1'
why: A spell's copy is a real object with an ordinary ID. Nor is 1 the next number, so the line is at fault however the
  h is read.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [35]
check: [17, 3]
also: [new-ids-in-sequence]
twin: format/1-syntax/valid/copy-of-a-spell
