title: A card that was identified with a question mark is played with a face
why: A face is part of a name, so it cannot be known when the name is not. An identify line with a question mark leaves
  the name unknown.
requirements: [face-needs-name]
expect: invalid
lines: [28]
check: 4
twin: format/15-identify/valid/identified-without-a-name
