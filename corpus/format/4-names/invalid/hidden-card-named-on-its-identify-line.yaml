title: A hidden card already has its name as the subject of identify
why: The line is checked against the state before it, in which the card has no name.
requirements: [object-names]
expect: invalid
lines: [27]
check: 4
twin: format/15-identify/valid/hidden-card-identified-and-played
