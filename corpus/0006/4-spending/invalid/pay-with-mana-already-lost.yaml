title: A payment includes mana that was lost in the previous step
why: Lost mana is no longer in the pool.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a]
expect: invalid
lines: [48]
check: 11
twin: 0006/4-spending/valid/upkeep-mana-lost-then-made-anew
