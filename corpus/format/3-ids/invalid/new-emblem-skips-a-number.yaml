title: A new emblem skips a number
why: 'A new emblem is in the same sequence as every other object, so it takes #3.'
requirements: [new-ids-in-sequence]
expect: invalid
lines: [30]
check: 3
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
