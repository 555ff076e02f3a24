title: An ability is written with its source's name
why: An ability has no name of its own.
requirements: [object-names]
expect: invalid
lines: [29]
check: 4
twin: format/10-old-values/valid/land-becomes-a-creature
