title: A hidden card is identified twice with the same name
why: After the first identify line the card has a name, so it cannot be identified again.
requirements: [identify-hidden-only]
expect: invalid
lines: [28]
check: 15
twin: format/15-identify/valid/hidden-card-identified-and-played
