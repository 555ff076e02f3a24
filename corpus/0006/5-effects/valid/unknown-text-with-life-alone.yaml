title: A mana ability of unknown text takes life with no damage line
why: Only the text in the record can call for a damage line. The card's name is not looked up.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
