title: The subject of an identify line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/15-identify/valid/hidden-card-identified-and-played
