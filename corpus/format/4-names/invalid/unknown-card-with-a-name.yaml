title: A card whose name is unknown is written with one
why: A card that was introduced with a question mark has no name to write.
requirements: [object-names]
expect: invalid
lines: [30]
check: 4
twin: format/4-names/valid/card-with-unknown-name-has-no-name-or-face
