title: The host on an attach line has another card's name
why: '#2 is Grizzly Bears, and must be written so as the host on an attach line.'
requirements: [object-names]
expect: invalid
lines: [33]
check: 4
twin: format/5-causes/valid/equipment-attached-by-its-ability
