title: Chromatic Sphere is paid for at once and adds its mana on resolution
why: Its ability draws a card, so it uses the stack; the pool is empty while the ability waits.
requirements: [add-cause]
rules: ['106.3', 605.1a]
expect: valid
replay:
- line: 36
  pools: {PlayerA: ''}
- line: 45
  pools: {PlayerA: '{U}'}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{U}'}
      paid: '{C}'
