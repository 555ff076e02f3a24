title: Bloom Tender adds three colours
why: The text says one mana, but says it for each colour, and the count comes before the word add.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{W}{U}{G}'}
