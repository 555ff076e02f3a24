title: The subject of a move line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [27]
check: 3
twin: format/9-zones/valid/card-drawn-from-the-library
