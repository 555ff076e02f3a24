title: The life lost to a mana ability of unknown text is credited to the land
why: The damage line already names the ability, so no text is needed to see that the life line disagrees.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [29-37]
twin: 0006/5-effects/valid/unknown-text-with-damage
