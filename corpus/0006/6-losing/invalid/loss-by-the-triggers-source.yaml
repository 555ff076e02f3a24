title: The mana taken by a trigger is credited to Pygmy Hippo itself
why: Something is resolving, but the cause must be that ability and not its source.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [49]
twin: 0006/6-losing/valid/resolving-trigger-empties-a-pool
