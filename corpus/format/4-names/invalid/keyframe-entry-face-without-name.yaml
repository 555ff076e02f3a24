title: A keyframe gives a face to a card with an unknown name
why: A face is part of a name, so it cannot be known when the name is not. A keyframe entry is checked for this even after
  a gap.
requirements: [face-needs-name]
expect: invalid
lines: [25]
check: 4
twin: format/4-names/valid/permanent-with-unknown-name-has-no-face
