title: A card whose name is unknown is written with a quoted question mark
why: A bare question mark means no name; it is not a name that later lines repeat.
requirements: [object-names]
expect: invalid
lines: [30]
check: 4
twin: format/4-names/valid/card-with-unknown-name-has-no-name-or-face
