title: The source of a new ability has another card's name
why: '#1 is Mutavault, and must be written so as the source of a new ability.'
requirements: [object-names]
expect: invalid
lines: [28]
check: 4
twin: format/10-old-values/valid/land-becomes-a-creature
