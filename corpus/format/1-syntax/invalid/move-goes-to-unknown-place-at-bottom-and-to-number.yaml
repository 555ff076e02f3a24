title: A move goes to an unknown place at the bottom and to a number
why: The question mark ends the place.
requirements: [statement-syntax]
expect: invalid
lines: [35]
check: 1
twin: format/19-library-depth/valid/card-goes-somewhere-at-bottom-of-empty-library
