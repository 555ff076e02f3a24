title: A Signet has no pay line in a record that omits mana
why: The activation is shown, but a source that never reports pools has no mana to pay with.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 35
  objects:
    '#4':
      source: '#1'
      added: []
      paid: ''
