title: A card with an unknown name moves with a face
why: A face is part of a name, so it cannot be known when the name is not. Here the face is on a move line.
requirements: [face-needs-name]
expect: invalid
lines: [33]
check: 4
twin: format/4-names/valid/card-with-unknown-name-has-no-name-or-face
