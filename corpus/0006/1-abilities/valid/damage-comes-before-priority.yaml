title: Ancient Tomb's damage is dealt within its ability's window
why: The damage is part of the mana ability, so it is done before anyone receives priority.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{C}{C}', PlayerB: ''}
  life: {PlayerA: 18, PlayerB: 20}
