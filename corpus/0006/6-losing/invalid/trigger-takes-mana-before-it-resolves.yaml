title: Pygmy Hippo's trigger takes the mana before it resolves
why: An ability on the stack can cause a loss only after its resolve line.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [48, 49]
twin: 0006/6-losing/valid/resolving-trigger-empties-a-pool
