title: A snapshot has an object for a target that is a player
why: The two kinds of target never match.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [45]
check: 6
twin: format/6-snapshots/valid/spell-and-ability-divide-their-damage-unevenly
