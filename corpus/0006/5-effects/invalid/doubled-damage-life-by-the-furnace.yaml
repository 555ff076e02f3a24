title: The life lost to doubled damage is credited to Furnace of Rath
why: A replacement changes the amount. The loss of life still has the mana ability as its cause.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [31-39]
twin: 0006/5-effects/valid/damage-doubled-by-a-replacement
