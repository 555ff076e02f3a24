title: Kitchen Finks is cast for free through Omniscience
why: Nothing is paid, so no hybrid symbol has to be settled.
requirements: [card-symbols-announced]
rules: ['118.9', 601.2b]
expect: valid
replay:
- line: 30
  objects:
    '#1':
      paid: ''
      life_paid: 0
      symbols: []
