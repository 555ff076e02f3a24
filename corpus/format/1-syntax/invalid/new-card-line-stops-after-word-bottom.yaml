title: A new card line stops after the word bottom
why: The line needs a number next.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/7-keyframes/valid/cards-first-seen-at-bottom-of-library-keep-their-places
