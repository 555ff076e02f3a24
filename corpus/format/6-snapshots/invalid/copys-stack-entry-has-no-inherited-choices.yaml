title: A copy's stack entry has no inherited choices
why: A copy has the original's list without lines of its own.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [39]
check: 6
twin: format/6-snapshots/valid/copy-starts-with-originals-choices
