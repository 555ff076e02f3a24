title: A Forest is untapped by Arbor Elf and pays {T} again
why: Once it is untapped the land can pay for a second ability in the same step.
requirements: [mana-cost-is-payable, mana-ability-cost-recorded]
rules: ['118.3', 601.2h, 602.2b]
expect: valid
replay:
- line: 43
  pools: {PlayerA: '{G}{G}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#5':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
