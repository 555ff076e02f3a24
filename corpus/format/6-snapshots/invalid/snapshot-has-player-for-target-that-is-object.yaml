title: A snapshot has a player for a target that is an object
why: A player does not match an object, though neither has the other's fields to differ in.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [45]
check: 6
twin: format/6-snapshots/valid/spell-and-ability-divide-their-damage-unevenly
