title: A new token skips a number
why: 'A new token is in the same sequence as every other object, so it takes #2.'
requirements: [new-ids-in-sequence]
expect: invalid
lines: [30]
check: 3
twin: format/5-causes/valid/token-made-by-a-spell
