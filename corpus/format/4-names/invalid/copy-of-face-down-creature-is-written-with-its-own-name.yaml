title: A copy of a face-down creature is written with its own name
why: Copying an object with no name leaves the permanent with none.
requirements: [object-names]
expect: invalid
lines: [39]
check: 4
twin: format/4-names/valid/transformed-card-copies-face-down-creature-and-keeps-its-face
