title: The original on a become-copy line has another card's name
why: '#2 is Forest, and must be written so as the original on a become-copy line.'
requirements: [object-names]
expect: invalid
lines: [34]
check: 4
twin: format/5-causes/valid/land-becomes-a-copy
