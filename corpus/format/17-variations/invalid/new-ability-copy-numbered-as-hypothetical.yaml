title: 'A main-line copy of an ability is numbered #h1'
why: An ability's copy is a real object with an ordinary ID. Nor is 1 the next number, so the line is at fault however
  the h is read.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [37]
check: [17, 3]
also: [new-ids-in-sequence]
twin: format/5-causes/valid/ability-copied-by-an-ability
