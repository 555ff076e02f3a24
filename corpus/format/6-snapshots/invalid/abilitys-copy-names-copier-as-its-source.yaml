title: An ability's copy names the copier as its source
why: The copy's source is the original's source.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [42]
check: 6
twin: format/6-snapshots/valid/abilitys-copy-takes-its-kind-source-and-text
