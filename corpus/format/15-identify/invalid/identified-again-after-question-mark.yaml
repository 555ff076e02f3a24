title: A hidden card is identified by name after identify with a question mark
why: An identify line with a question mark counts as naming the card.
requirements: [identify-hidden-only]
expect: invalid
lines: [28]
check: 15
twin: format/15-identify/valid/identified-without-a-name
