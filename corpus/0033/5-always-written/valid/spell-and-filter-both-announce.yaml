title: Rakdos Cackler and the Graven Cairns that pays for it each announce {B/R}
why: Two objects in one cast have the same symbol, and each makes its own choice.
requirements: [card-symbols-announced, ability-symbols-announced, snapshot-shows-only-announced]
rules: [601.2b, 602.2b]
cards: [Rakdos Cackler]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{R}'}
  objects:
    '#1':
      paid: '{R}'
      life_paid: 0
      symbols: ['{B/R} {R}']
    '#5':
      paid: '{B}'
      life_paid: 0
      symbols: ['{B/R} {B}']
