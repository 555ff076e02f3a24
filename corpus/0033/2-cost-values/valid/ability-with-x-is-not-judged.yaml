title: Hex Parasite's ability with X as 2 is paid with three mana
why: An activation cost with X gives no fixed amount to compare.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 44
  life: {PlayerA: 20}
  objects:
    '#5':
      paid: '{B}{C}{C}'
      life_paid: 0
      symbols: ['{B/P} {B}']
