title: A new copy of an ability skips a number
why: 'A new copy of an ability is in the same sequence as every other object, so it takes #5.'
requirements: [new-ids-in-sequence]
expect: invalid
lines: [37]
check: 3
twin: format/5-causes/valid/ability-copied-by-an-ability
