title: A granted ability adds mana and then surveils
why: The second sentence moves a card from a library without saying so, and the ability uses the stack. Starting with
  Add is not enough.
requirements: [mana-ability-kind]
rules: [605.1a]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{G}'}
