title: Deathrite Shaman's ability has a target, so it is not a mana ability
why: It has the kind activated and resolves from the stack. Ashaya makes the Shaman a land, but it was not tapped for
  mana, so Vorinclex adds nothing.
requirements: [mana-ability-no-targets, mana-ability-kind]
rules: [605.1a, 605.5a]
report: https://github.com/Card-Forge/forge/pull/577
not_oracle: ['Ashaya, Soul of the Wild', Deathrite Shaman, 'Vorinclex, Voice of Hunger']
expect: valid
replay:
- line: 40
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#5':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
