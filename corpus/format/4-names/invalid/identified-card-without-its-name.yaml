title: An identified card is still written by its ID alone
why: From its identify line on, the card has a name and is written with it.
requirements: [object-names]
expect: invalid
lines: [28]
check: 4
twin: format/15-identify/valid/hidden-card-identified-and-played
