title: A transformed card is written with the name of its back face
why: The name of a double-faced card is both faces together, whichever is up.
requirements: [object-names]
expect: invalid
lines: [36]
check: 4
twin: format/4-names/valid/transformed-card-keeps-its-full-name
