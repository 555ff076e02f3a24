title: A new copy of a spell skips a number
why: 'A new copy of a spell is in the same sequence as every other object, so it takes #3.'
requirements: [new-ids-in-sequence]
expect: invalid
lines: [35]
check: 3
twin: format/5-causes/valid/spell-copied-by-a-spell
