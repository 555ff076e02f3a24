title: Three mana is paid for a companion outside the game
why: The payment names the card's cost although the card is in no zone of the game, and its hybrid symbols play no part.
requirements: [pay-cause]
rules: [601.2h, 702.139a]
cards: [Lurrus of the Dream-Den]
expect: valid
replay:
- line: 39
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{W}{C}{C}'
      symbols: []
