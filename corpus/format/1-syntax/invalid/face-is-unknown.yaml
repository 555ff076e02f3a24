title: A face is unknown
why: A face is written by name or left out.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/6-snapshots/valid/snapshot-shows-half-that-was-cast
