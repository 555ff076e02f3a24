title: A new effect line stops after its second ID
why: The line needs more than an ID here.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
