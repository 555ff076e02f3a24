title: The original of a new copy has another card's name
why: '#2 is Fog, and must be written so as the original of a new copy.'
requirements: [object-names]
expect: invalid
lines: [33]
check: 4
twin: format/5-causes/valid/cast-caused-by-an-ability
