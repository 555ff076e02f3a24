title: Thriving Grove adds the colour that was chosen for it
why: The one symbol in the text is only one of its outcomes.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 29
  pools: {PlayerA: '{U}'}
