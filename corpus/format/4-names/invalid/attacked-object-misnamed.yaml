title: The object that is attacked has another card's name
why: '#3 is Jace Beleren, and must be written so as the object that is attacked.'
requirements: [object-names]
expect: invalid
lines: [31]
check: 4
twin: format/5-causes/valid/attack-and-block-have-no-cause
