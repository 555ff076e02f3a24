title: A source that omits damage records only the life lost to a painland
why: With damage in the Omits tag, no damage line is owed.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
