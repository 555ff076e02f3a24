title: A spell with an unknown name is cast with a face
why: A face is part of a name, so it cannot be known when the name is not. Here the face is on a cast line.
requirements: [face-needs-name]
expect: invalid
lines: [31]
check: 4
twin: format/4-names/valid/card-with-unknown-name-has-no-name-or-face
