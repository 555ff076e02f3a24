title: Sol Ring's text quotes a restricted ability granted by Galazeth Prismari
why: Wording inside quotation marks belongs to another ability, so Sol Ring's own mana needs no restriction.
requirements: [restriction-recorded]
rules: ['106.6']
not_oracle: [Sol Ring]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{C}{C}', PlayerB: ''}
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{C}{C}'}
