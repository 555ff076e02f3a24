title: An activated ability with unknown text adds mana as it resolves
why: With no text to read, adding mana does not show that the kind is wrong.
requirements: [mana-ability-kind]
rules: [605.1a]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
