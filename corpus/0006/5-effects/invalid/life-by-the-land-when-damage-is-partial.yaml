title: The life lost to a painland is credited to the land in a record with partial damage
why: Once the damage line is written, the loss that follows it must share its cause, whatever the tags excuse.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [30-38]
twin: 0006/5-effects/valid/painland-life-alone-when-damage-is-partial
