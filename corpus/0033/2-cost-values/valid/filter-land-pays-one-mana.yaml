title: Graven Cairns filters the one {B} that it announces
why: A mana ability owes its announced cost like any other ability. The mana that it adds is no part of that.
requirements: [announced-ability-cost-paid, ability-symbols-announced]
rules: [601.2b, 601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{B}{R}{R}'}
  objects:
    '#6':
      added:
      - {player: PlayerA, mana: '{R}{R}'}
      paid: '{B}'
      life_paid: 0
      symbols: ['{B/R} {B}']
      costs: []
