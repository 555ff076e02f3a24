title: Postmortem Lunge with X as 2 and life starts at {2}
why: The first old value holds the chosen X as generic mana.
requirements: [first-cost-matches-card]
rules: [601.2f]
expect: valid
replay:
- line: 48
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: '{B}{C}{C}'
      life_paid: 2
      symbols: ['{B/P} life']
      costs: ['{2}', '{3}']
