title: The object that a spell chooses has another card's name
why: '#2 is Grizzly Bears, and must be written so as the object that a spell chooses.'
requirements: [object-names]
expect: invalid
lines: [32]
check: 4
twin: format/5-causes/valid/choice-made-by-the-controller
