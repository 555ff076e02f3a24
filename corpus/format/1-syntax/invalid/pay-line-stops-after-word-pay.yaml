title: A pay line stops after the word pay
why: The line needs an amount of mana next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/5-causes/valid/ended-id-as-a-cost-cause
