title: Moltensteel Dragon announced with life and {R} pays 2 life
why: A Phyrexian symbol announced as mana costs no life.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay:
- line: 52
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: '{R}{R}{R}{C}{C}'
      life_paid: 2
      symbols: ['{R/P} life', '{R/P} {R}']
