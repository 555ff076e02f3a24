title: Trinisphere leaves Dismember paid with mana alone
why: The announced cost is already three mana, so there is no cost line and exactly three are paid.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
report: https://github.com/Card-Forge/forge/issues/7152
expect: valid
replay:
- line: 51
  pools: {PlayerA: '{C}'}
  life: {PlayerA: 20}
  objects:
    '#1':
      paid: '{B}{B}{C}'
      life_paid: 0
      symbols: ['{B/P} {B}', '{B/P} {B}']
      costs: []
