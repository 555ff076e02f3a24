title: A cost keeps its colors in printed order
why: A cost value is not sorted like mana, and the next line repeats it symbol for symbol.
requirements: [cost-chain]
expect: valid
