title: A snapshot swaps two like triggers
why: Kind, source, text and controller agree, but not the IDs.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [38]
check: 6
twin: format/6-snapshots/valid/two-like-triggers-wait-on-stack
