title: The life lost to a painland is merged into Vault Skirge's life payment
why: The total comes out right, but the point lost to the damage is credited to the spell's cost.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [29-37]
twin: 0006/5-effects/valid/painland-damage-then-a-life-payment
