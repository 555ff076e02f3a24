title: Tomb of Urami deals no damage to a player who controls an Ogre
why: The text makes the damage conditional, so no damage line is owed.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}
