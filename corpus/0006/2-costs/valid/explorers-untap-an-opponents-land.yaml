title: Benthic Explorers untaps an opponent's land as a cost
why: One cost taps the source and untaps a permanent of the other player.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{R}', PlayerB: ''}
