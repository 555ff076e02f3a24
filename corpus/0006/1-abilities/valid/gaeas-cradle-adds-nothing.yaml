title: Gaea's Cradle is tapped with no creatures and adds nothing
why: An ability that could add mana is a mana ability even when the amount is zero; it then has no add line.
requirements: [mana-ability-identified, mana-ability-never-resolves, mana-ability-immediate]
rules: ['605.1', '605.2', 605.3b]
expect: valid
replay:
- line: 29
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added: []
