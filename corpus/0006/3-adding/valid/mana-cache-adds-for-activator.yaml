title: An opponent's Mana Cache adds mana for the player who activates it
why: The mana follows the line's player, not the controller of the source.
requirements: [add-event-form, add-cause, add-matches-text]
rules: ['106.1', '106.3', '107.4']
report: https://github.com/magefree/mage/issues/14381
expect: valid
replay:
- line: 29
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}'}
