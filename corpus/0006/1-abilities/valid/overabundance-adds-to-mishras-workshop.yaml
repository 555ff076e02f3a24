title: Overabundance adds mana and deals damage without the stack
why: The trigger is a mana ability although it also deals damage. Its mana is its own, and lacks the Workshop's restriction.
requirements: [mana-ability-off-stack, mana-ability-immediate]
rules: [605.1b, 605.3b, 605.4a]
report: https://github.com/magefree/mage/issues/2826
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{C}{C}{C}{C}', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}{C}{C}', restriction: artifact spells only}
    '#4':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{C}'}
