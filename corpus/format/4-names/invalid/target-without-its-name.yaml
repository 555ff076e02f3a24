title: A named card is a target by its ID alone
why: The name is needed on every object in a line, not only on its subject.
requirements: [object-names]
expect: invalid
lines: [31]
check: 4
twin: format/5-causes/valid/control-changed-by-a-spell
