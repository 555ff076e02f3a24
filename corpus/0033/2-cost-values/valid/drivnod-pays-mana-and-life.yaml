title: Drivnod's ability is paid with {B}, 2 life and three exiled cards
why: One symbol is owed as mana and one as life, beside the exile that the cost names.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
report: https://github.com/Card-Forge/forge/pull/8229
expect: valid
replay:
- line: 46
  pools: {PlayerA: ''}
  life: {PlayerA: 18}
  objects:
    '#6':
      paid: '{B}'
      life_paid: 2
      symbols: ['{B/P} {B}', '{B/P} life']
