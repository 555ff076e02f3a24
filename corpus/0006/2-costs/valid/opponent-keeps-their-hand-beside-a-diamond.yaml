title: The opponent keeps their hand as Lion's Eye Diamond is used
why: Only the hand of the ability's controller is its cost.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{R}{R}{R}'}
