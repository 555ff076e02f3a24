title: A snapshot gives a face to a spell with an unknown name
why: A face is part of a name, so it cannot be known when the name is not. A stack entry is checked for this even after
  a gap.
requirements: [face-needs-name]
expect: invalid
lines: [32]
check: 4
twin: format/4-names/valid/spell-with-unknown-name-in-a-snapshot
