title: An opponent's Wild Growth adds mana for the land's controller
why: A triggered mana ability is a cause of mana, and the player who gets it need not control the ability.
requirements: [add-event-form, add-cause]
rules: ['106.1', '106.3', '107.4', 605.4a]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{G}{G}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#4':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{G}'}
