title: The object that a player chooses has another card's name
why: '#2 is Grizzly Bears, and must be written so as the object that a player chooses.'
requirements: [object-names]
expect: invalid
lines: [33]
check: 4
twin: format/5-causes/valid/player-chooses-for-a-spell
