title: An object entry stops after the word attached
why: The line needs an ID next.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/5-causes/valid/equipment-unattached-by-a-spell
