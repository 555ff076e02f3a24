title: The object that is dealt damage has another card's name
why: '#2 is Wall of Wood, and must be written so as the object that is dealt damage.'
requirements: [object-names]
expect: invalid
lines: [36]
check: 4
twin: format/5-causes/valid/attack-and-block-have-no-cause
