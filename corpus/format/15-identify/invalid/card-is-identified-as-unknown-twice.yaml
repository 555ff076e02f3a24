title: A card is identified as unknown twice
why: A second question mark is a second identify line like any other.
requirements: [identify-hidden-only]
expect: invalid
lines: [30]
check: 15
twin: format/15-identify/valid/card-drawn-and-identified-in-one-turn-stays-named
