title: Crumbling Vestige's enters trigger adds its mana from the stack
why: It triggers on entering, not on mana, so it is an ordinary trigger.
requirements: [mana-trigger-event]
rules: [605.1b, 605.5a]
report: https://github.com/magefree/mage/issues/2557
expect: valid
replay:
- line: 34
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{B}'}
  pools: {PlayerA: '{B}'}
