title: A new card skips a number after an incomplete line
why: Turn numbers may jump after a gap, but IDs may not.
requirements: [new-ids-in-sequence]
expect: invalid
lines: [29]
check: 3
twin: format/3-ids/valid/cards-numbered-from-one
