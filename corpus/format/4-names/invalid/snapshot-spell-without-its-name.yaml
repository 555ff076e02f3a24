title: A snapshot lists a named spell by its ID alone
why: A stack entry carries the spell's name, even after a gap.
requirements: [object-names]
expect: invalid
lines: [36]
check: 4
twin: format/3-ids/valid/snapshot-after-a-gap-names-known-objects
