title: Illusionist's Bracers copies an ability that a mana ability paid for
why: The copy is of the ordinary ability, so it goes on the stack.
requirements: [mana-ability-off-stack]
rules: [605.3b]
expect: valid
replay:
- line: 41
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#7': {source: '#1', paid: ''}
