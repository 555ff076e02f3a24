title: Mind Stone's draw ability is written with both lines of the card's text
why: The first line is a mana ability, but the kind fits the second.
requirements: [mana-ability-kind]
rules: [605.1a]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added: []
      paid: '{U}'
