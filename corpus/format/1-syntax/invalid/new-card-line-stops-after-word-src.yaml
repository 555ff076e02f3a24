title: A new card line stops after the word src
why: The line needs a source id next.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/7-keyframes/valid/sideboard-card-revealed-by-another-is-no-companion
