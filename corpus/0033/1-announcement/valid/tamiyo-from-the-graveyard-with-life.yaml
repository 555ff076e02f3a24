title: Tamiyo, cast through Muldrotha, announces her three-part symbol as life
why: A hybrid Phyrexian symbol is one symbol with one announcement.
requirements: [symbol-exists, symbol-payment]
rules: ['107.4', 107.4f]
expect: valid
replay:
- line: 48
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{G/U/P} life']
      paid: '{U}{G}{C}{C}'
      life_paid: 2
