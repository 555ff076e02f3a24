title: A spell's stack entry names an ID that was never introduced, outside a gap
why: The snapshot is compared here, so the comparison has to cope with a spell that does not exist.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [45, 46]
check: [6, 3]
twin: format/6-snapshots/valid/spell-and-ability-divide-their-damage-unevenly
