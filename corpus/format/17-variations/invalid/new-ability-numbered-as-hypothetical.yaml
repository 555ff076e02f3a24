title: 'A main-line ability is numbered #h1'
why: An ability on the stack takes an ordinary ID. Nor is 1 the next number, so the line is at fault however the h is
  read.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [45]
check: [17, 3]
also: [new-ids-in-sequence]
twin: format/1-syntax/valid/effect-sets-up-a-delayed-trigger
