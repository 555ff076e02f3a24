title: Kitchen Finks is cast from the library for 3 life through Bolas's Citadel
why: A cast from outside the hand may have another cost, with no symbols to announce.
requirements: [card-symbols-announced]
rules: ['118.9', 601.2b]
expect: valid
replay:
- line: 30
  life: {PlayerA: 17}
  objects:
    '#2':
      paid: ''
      life_paid: 3
      symbols: []
