title: An animated Graven Cairns costs {3}{B} under Oppressive Rays
why: A mana ability's cost can change too, and it starts from the announced symbol.
requirements: [first-cost-matches-ability, first-cost-has-payments]
rules: [601.2f, 602.2b]
not_oracle: [Graven Cairns, Swamp]
expect: valid
replay:
- line: 52
  pools: {PlayerA: '{R}{R}'}
  objects:
    '#10':
      added:
      - {player: PlayerA, mana: '{R}{R}'}
      paid: '{B}{B}{C}{C}'
      life_paid: 0
      symbols: ['{B/R} {B}']
      costs: ['{B}', '{3}{B}']
