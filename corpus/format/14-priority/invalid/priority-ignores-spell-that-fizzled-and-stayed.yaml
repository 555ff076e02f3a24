title: Priority ignores a spell that fizzled and stayed
why: A fizzle line moves nothing.
requirements: [priority-shows-stack]
expect: invalid
lines: [40]
check: 14
twin: format/14-priority/valid/priority-has-no-snapshot-after-spell-fizzles
