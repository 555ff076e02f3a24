title: Priority has a bare stack line while it is empty
why: An empty stack is shown by having no stack line at all.
requirements: [priority-shows-stack]
expect: invalid
lines: [35]
check: 14
twin: format/14-priority/valid/priority-has-no-snapshot-while-stack-is-empty
