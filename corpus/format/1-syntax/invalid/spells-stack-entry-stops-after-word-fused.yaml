title: A spell's stack entry stops after the word fused
why: The line needs the word controller next.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/6-snapshots/valid/snapshot-shows-fused-spell
