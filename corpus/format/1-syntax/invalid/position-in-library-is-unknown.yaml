title: A position in a library is unknown
why: A card of unknown position has no position on its line.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/7-keyframes/valid/cards-first-seen-at-bottom-of-library-keep-their-places
