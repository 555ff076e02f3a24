title: A new card has a face and an unknown name
why: A face is part of a name, so it cannot be known when the name is not. Here both stand on the same new card line.
requirements: [face-needs-name]
expect: invalid
lines: [20]
check: 4
twin: format/4-names/valid/permanent-with-unknown-name-has-no-face
