title: An opponent's Wild Growth adds mana for the land's controller
why: A triggered mana ability is a cause of mana without using the stack, and the player who gets the mana need not control
  the ability.
requirements: [add-event-form, add-cause, mana-ability-off-stack, mana-ability-identified]
rules: ['106.1', '106.3', '107.4', 605.4a, '605.1', 605.1b]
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
