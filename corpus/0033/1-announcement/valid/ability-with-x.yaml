title: Hex Parasite's ability chooses X and announces its Phyrexian symbol
why: X has a choice of its own and is not a symbol to announce. A cost with X gives no fixed amount to compare the payment
  with.
requirements: [announcements-match-ability, announced-ability-cost-paid]
rules: [601.2b, 602.2b, 601.2f, 601.2h]
expect: valid
replay:
- line: 40
  objects:
    '#4':
      symbols: ['{B/P} life']
      paid: '{C}{C}'
      life_paid: 2
