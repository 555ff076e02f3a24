title: A copy of an ability shows no announcement
why: Copies of abilities inherit choices as copies of spells do.
requirements: [snapshot-repeats-announcements]
rules: [601.2b, '707.10']
expect: invalid
lines: [58]
check: 6
twin: 0033/4-snapshots/valid/ability-copy-inherits
