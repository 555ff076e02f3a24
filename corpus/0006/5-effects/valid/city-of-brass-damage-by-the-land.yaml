title: City of Brass's damage is credited to the land by a source that shows no trigger
why: The damage falls in the mana ability's window, but that ability's text deals none, so the rules for a mana ability's
  damage do not reach it.
requirements: [mana-damage-cause, mana-damage-life-cause]
rules: [120.2b, 120.3a]
expect: valid
replay:
- line: 40
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 17}
