title: A card that was introduced with a question mark is identified
why: It has no name, but it came from a new card line and not a new hidden one.
requirements: [identify-hidden-only]
expect: invalid
lines: [27]
check: 15
twin: format/15-identify/valid/hidden-card-identified-and-played
