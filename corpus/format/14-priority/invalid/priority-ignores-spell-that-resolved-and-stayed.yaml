title: Priority ignores a spell that resolved and stayed
why: A resolve line moves nothing, so the stack still has an object.
requirements: [priority-shows-stack]
expect: invalid
lines: [33]
check: 14
twin: format/14-priority/valid/priority-has-no-snapshot-while-stack-is-empty
