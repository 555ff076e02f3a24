title: A new effect names itself as its source
why: A line is checked against the state before it, in which its own ID does not exist yet.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/5-causes/valid/effect-made-by-a-spell
