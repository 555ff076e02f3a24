title: A hidden card is written with a name before it is identified
why: Only an identify line gives a hidden card its name.
requirements: [object-names]
expect: invalid
lines: [27]
check: 4
twin: format/15-identify/valid/hidden-card-identified-and-played
