title: The attacker that is blocked has another card's name
why: '#1 is Grizzly Bears, and must be written so as the attacker that is blocked.'
requirements: [object-names]
expect: invalid
lines: [34]
check: 4
twin: format/5-causes/valid/attack-and-block-have-no-cause
