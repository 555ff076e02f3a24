title: A countered spell is dropped with no move
why: The countered line moves nothing, so the spell is still on the stack.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [45]
check: 6
twin: format/6-snapshots/valid/countered-spell-leaves-middle-of-stack
