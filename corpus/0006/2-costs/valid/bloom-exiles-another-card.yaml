title: Cadaverous Bloom exiles a card from hand
why: The card that moves is not the source.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{G}{G}'}
