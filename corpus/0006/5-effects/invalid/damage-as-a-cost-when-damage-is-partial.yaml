title: A painland's damage is a cost in a record with partial damage
why: The tag excuses damage lines that are absent. One that is written must still have the right cause.
requirements: [mana-damage-is-no-cost]
rules: [120.2b]
expect: invalid
lines: [30-38]
twin: 0006/5-effects/valid/painland-life-alone-when-damage-is-partial
