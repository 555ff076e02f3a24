title: Priority has no snapshot just before the game ends
why: Conceding does not excuse the missing snapshot.
requirements: [priority-shows-stack]
expect: invalid
lines: [30]
check: 14
twin: format/14-priority/valid/priority-shows-stack-just-before-game-ends
