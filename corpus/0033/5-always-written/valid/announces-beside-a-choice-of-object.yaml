title: Rakdos Cackler chooses a Swamp for Drought and announces its symbol
why: The choice of what to sacrifice leaves the mana cost as it is printed.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Rakdos Cackler]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#1':
      symbols: ['{B/R} {B}']
      paid: '{B}'
