title: A trigger on the stack adds mana before it resolves
why: A triggered ability that uses the stack must wait for its resolve line.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [60, 61]
twin: 0006/3-adding/valid/emissary-trigger-adds
