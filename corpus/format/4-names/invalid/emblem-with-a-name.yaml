title: An emblem is written with its planeswalker's name
why: An emblem has no name.
requirements: [object-names]
expect: invalid
lines: [33]
check: 4
twin: format/4-names/valid/emblem-has-no-name
