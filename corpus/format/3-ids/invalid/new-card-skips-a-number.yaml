title: A new card skips a number
why: 'After #2 the next ID is #3; a greater one is not enough.'
requirements: [new-ids-in-sequence]
expect: invalid
lines: [28]
check: 3
twin: format/3-ids/valid/cards-numbered-from-one
