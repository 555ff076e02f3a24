title: The bottom stack entry has the wrong target
why: Entries below the top are compared too, and so is a targeted player.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-lists-two-spells-top-first
