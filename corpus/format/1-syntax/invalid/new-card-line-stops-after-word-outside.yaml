title: A new card line stops after the word outside
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/7-keyframes/valid/card-revealed-from-another-outside-zone-is-unlisted
