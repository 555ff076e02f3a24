title: Ashiok exiles two cards in place of Gitaxian Probe's life
why: A replacement effect has changed the payment, so no life line is required.
requirements: [phyrexian-life-paid]
rules: [107.4f, 614.1a]
expect: valid
replay:
- line: 36
  life: {PlayerA: 20}
  objects:
    '#1':
      paid: ''
      life_paid: 0
      symbols: ['{U/P} life']
