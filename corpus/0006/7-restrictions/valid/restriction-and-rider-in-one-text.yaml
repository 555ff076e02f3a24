title: Cavern of Souls's restriction and rider share one text
why: An add line has room for one restriction, so everything special about the mana goes in that string.
requirements: [restriction-form, restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{G}', restriction: Elf creature spells only; can't be countered}
