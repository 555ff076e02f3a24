title: A Forest adds {B} under Contamination in one game, and {G} in the next
why: Each game of a file is judged by the cards that it holds.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{B}'}
