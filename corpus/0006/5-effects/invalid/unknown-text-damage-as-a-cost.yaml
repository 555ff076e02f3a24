title: Damage is recorded as the cost of a mana ability of unknown text
why: Damage is never a mana ability's cost, so the fault shows without the text.
requirements: [mana-damage-is-no-cost]
rules: [120.2b]
expect: invalid
lines: [29-37]
twin: 0006/5-effects/valid/unknown-text-with-damage
