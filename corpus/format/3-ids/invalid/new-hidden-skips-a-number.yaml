title: A new hidden card skips a number
why: Hidden cards are in the same sequence as every other object.
requirements: [new-ids-in-sequence]
expect: invalid
lines: [27]
check: 3
twin: format/3-ids/valid/cards-numbered-from-one
