title: A shuffled ID is used in a record that omits every family
why: Omitting library lines does not stop a recorded shuffle from ending IDs, and no family waives this check.
requirements: [ids-are-live]
expect: invalid
lines: [33]
check: 3
twin: format/3-ids/valid/shuffle-spares-the-other-library
