title: A Talisman's damage is the spell's cost when damage is partial
why: The waiver would excuse a missing line. This one is written, and names a cost, though not the mana ability's own.
requirements: [mana-damage-cause]
rules: [120.2b]
cards: [Llanowar Elves, Talisman of Impulse]
expect: invalid
lines: [31-37]
twin: 0006/5-effects/valid/damage-in-mid-cast-when-damage-is-partial
