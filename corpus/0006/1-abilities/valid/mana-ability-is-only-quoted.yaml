title: Llanowar Mentor's ability quotes a mana ability without being one
why: The text ends with a colon and an Add sentence, but they are in quotation marks and belong to the token.
requirements: [mana-ability-kind]
rules: [605.1a]
expect: valid
replay:
- line: 40
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#5':
      source: '#1'
      added: []
      paid: '{G}'
