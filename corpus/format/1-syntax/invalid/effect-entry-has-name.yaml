title: An effect entry has a name
why: An effect is written by its ID alone.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: [1, 4]
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
