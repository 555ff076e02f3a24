title: A move has another kind of arrow
why: The arrow is a hyphen and a greater-than sign.
requirements: [statement-syntax]
expect: invalid
lines: [40]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
