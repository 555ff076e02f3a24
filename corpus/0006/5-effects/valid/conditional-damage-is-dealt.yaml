title: Tomb of Urami damages a player who controls no Ogre
why: Conditional damage that does happen is recorded like any other.
requirements: [mana-damage-cause, mana-damage-life-cause]
rules: [120.2b, 120.3a]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
