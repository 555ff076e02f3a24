title: Squandered Resources makes mana without the stack
why: A mana ability need not tap its source or name a mana symbol. The source is the enchantment, not the land that is
  sacrificed.
requirements: [mana-ability-kind, mana-ability-off-stack]
rules: [605.1a, 605.3b]
report: https://github.com/magefree/mage/issues/3259
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
