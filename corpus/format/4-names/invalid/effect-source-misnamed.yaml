title: The source of a new effect has another card's name
why: '#1 is Fog, and must be written so as the source of a new effect.'
requirements: [object-names]
expect: invalid
lines: [30]
check: 4
twin: format/5-causes/valid/effect-made-by-a-spell
