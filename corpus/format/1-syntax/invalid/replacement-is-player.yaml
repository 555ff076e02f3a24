title: A replacement is a player
why: A replacement is an ID.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: [1, 5]
twin: format/3-ids/valid/replacement-names-a-live-permanent
