title: A leftover {C} is lost as {G}
why: The amount is right, but the green mana was spent and it is colourless that remains.
requirements: [lose-only-unspent]
rules: ['106.4']
expect: invalid
lines: [42]
check: 11
twin: 0006/6-losing/valid/leftover-of-one-ability-is-lost
