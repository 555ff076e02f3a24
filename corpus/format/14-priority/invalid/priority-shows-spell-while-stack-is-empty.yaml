title: Priority shows a spell while the stack is empty
why: The spell has gone, so there must be no snapshot.
requirements: [priority-shows-stack]
expect: invalid
lines: [35]
check: [14, 6]
also: [snapshot-matches-stack]
twin: format/14-priority/valid/priority-has-no-snapshot-while-stack-is-empty
