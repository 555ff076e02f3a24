title: A new card takes the ID of the previous new line
why: 'An ID is given once, so #2 cannot be introduced again.'
requirements: [new-ids-in-sequence]
expect: invalid
lines: [28]
check: 3
twin: format/3-ids/valid/cards-numbered-from-one
