title: A source with partial damage records only the life lost to a painland
why: The Partial tag excuses a missing damage line just as Omits does.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
