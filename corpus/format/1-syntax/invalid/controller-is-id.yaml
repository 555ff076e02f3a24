title: A controller is an ID
why: A player is always a string.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
