title: The target on a target line has another card's name
why: '#2 is Grizzly Bears, and must be written so as the target on a target line.'
requirements: [object-names]
expect: invalid
lines: [31]
check: 4
twin: format/5-causes/valid/control-changed-by-a-spell
