title: Stifle counters City of Brass's trigger and the mana stays
why: The trigger is on the stack and can be targeted and countered; the mana ability of the same land cannot.
requirements: [mana-ability-no-targets, mana-ability-never-resolves]
rules: [605.3b]
expect: valid
replay:
- line: 47
  pools: {PlayerA: '{G}', PlayerB: ''}
  life: {PlayerA: 20}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#3': {paid: '{U}'}
