title: An emblem is identified
why: An emblem has no name, but it is not a hidden card.
requirements: [identify-hidden-only]
expect: invalid
lines: [32]
check: 15
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
