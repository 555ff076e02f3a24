title: An effect is written with its source's name
why: An effect has no name of its own.
requirements: [object-names]
expect: invalid
lines: [30]
check: 4
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
