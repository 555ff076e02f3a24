title: Izzet Signet's add line comes before its own pay line
why: A writer may learn of a filter's new mana first, though the rules have the cost paid before the ability resolves.
requirements: [pay-total, pay-from-pool, mana-ability-cost-recorded, mana-cost-is-payable]
rules: ['106.4', 118.3a, 601.2f, 601.2h, 602.2b, '118.3']
expect: undecided
question: May a mana ability's add line come before the pay line for its own cost?
