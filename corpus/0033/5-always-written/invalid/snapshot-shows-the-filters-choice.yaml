title: Rakdos Cackler's stack entry also shows Graven Cairns's choice
why: That choice was announced, but for the mana ability and not for the spell.
requirements: [snapshot-shows-only-announced]
rules: [601.2b]
expect: invalid
lines: [43]
check: 6
twin: 0033/5-always-written/valid/spell-and-filter-both-announce
