title: A source's tap is absent from a partial mana record
why: Partial mana says that some lines of the mana trail were not seen.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}{C}'}
