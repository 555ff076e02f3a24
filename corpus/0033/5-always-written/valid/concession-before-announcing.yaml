title: A player concedes directly after starting to cast Kitchen Finks
why: The game ends before the symbols are due.
requirements: [card-symbols-announced]
rules: [104.3a, 601.2b]
expect: valid
replay:
- line: 34
  objects:
    '#1':
      paid: ''
      life_paid: 0
      symbols: []
