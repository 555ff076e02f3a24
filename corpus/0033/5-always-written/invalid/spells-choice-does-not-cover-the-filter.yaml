title: Only Rakdos Cackler announces while Graven Cairns pays for it
why: The spell's announcement of the same symbol does not serve the mana ability.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b]
cards: [Graven Cairns, Rakdos Cackler, Swamp]
expect: invalid
lines: [36-41]
twin: 0033/5-always-written/valid/spell-and-filter-both-announce
