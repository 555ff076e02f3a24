title: An effect is created in the stack
why: Only an ability takes those words.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
