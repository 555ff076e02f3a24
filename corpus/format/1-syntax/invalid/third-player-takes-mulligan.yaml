title: A third player takes a mulligan
why: The subject is checked in the pregame too, though the line changes no state.
requirements: [known-players]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/cause-glyphs-and-both-comments
