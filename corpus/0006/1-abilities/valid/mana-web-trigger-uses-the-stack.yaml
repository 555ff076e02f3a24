title: Mana Web's trigger goes on the stack and a land is tapped in response
why: A trigger that comes from tapping for mana but adds none is an ordinary triggered ability.
requirements: [mana-ability-off-stack, mana-ability-never-resolves]
rules: [605.1b, 605.3b, 605.5a]
report: https://github.com/magefree/mage/issues/4937
expect: valid
replay:
- line: 45
  pools: {PlayerA: '{U}{U}', PlayerB: ''}
  objects:
    '#5':
      source: '#3'
      added: []
    '#6':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{U}'}
