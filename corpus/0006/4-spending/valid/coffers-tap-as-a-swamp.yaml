title: Cabal Coffers adds one {B} for no mana under Urborg, with its printed text
why: The printed ability adds {B} too, for {2}. The granted one costs only the tap.
requirements: [pay-total]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 32
  objects:
    '#3': {paid: ''}
  pools: {PlayerA: '{B}'}
