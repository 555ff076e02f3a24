title: A card cast twice shows the announcements of both casts
why: The first cast's choice does not survive the second.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [63]
check: 6
twin: 0033/4-snapshots/valid/second-cast-shows-its-own
