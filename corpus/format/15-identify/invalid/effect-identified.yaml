title: An effect is identified
why: An effect has no name, but it is not a hidden card.
requirements: [identify-hidden-only]
expect: invalid
lines: [32]
check: 15
twin: format/5-causes/valid/effect-made-by-a-spell
