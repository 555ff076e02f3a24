title: A reveal line has two spaces between a word and an ID
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/7-keyframes/valid/card-revealed-from-another-outside-zone-is-unlisted
