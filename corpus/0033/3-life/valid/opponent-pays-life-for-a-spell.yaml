title: The second player pays 2 life for Mutagenic Growth
why: The life comes from the caster, who need not be the active player.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay:
- line: 36
  life: {PlayerA: 20, PlayerB: 18}
  objects:
    '#1':
      paid: ''
      life_paid: 2
      symbols: ['{G/P} life']
