title: A card moves to third within a library of three
why: The card that moves is not one of the other cards, and creating it added none.
requirements: [library-depth]
expect: invalid
lines: [33]
check: 19
twin: format/19-library-depth/valid/card-moves-to-third-within-library-of-four
