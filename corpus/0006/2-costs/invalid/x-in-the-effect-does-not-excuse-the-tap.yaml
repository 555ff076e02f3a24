title: Sanctum Weaver makes mana without being tapped
why: An X after the colon leaves the cost plain, so its {T} is still due.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Sanctum Weaver]
expect: invalid
lines: [27-29]
twin: 0006/2-costs/valid/x-stands-only-in-the-effect
