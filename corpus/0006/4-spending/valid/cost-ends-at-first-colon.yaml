title: Spawnsire of Ulamog is paid four mana for its tokens
why: The colon and the symbol in the quoted ability are no part of the cost.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 39
  pools: {PlayerA: ''}
  objects:
    '#6': {paid: '{R}{G}{C}{C}'}
