title: The opponent's hidden card is identified, cast and announced
why: A card that was drawn unseen announces like any other once it has a name.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Rakdos Cackler]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2':
      symbols: ['{B/R} {B}']
      paid: '{B}'
