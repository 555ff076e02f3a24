title: Tamiyo's three-part symbol is paid with 2 life
why: A hybrid Phyrexian symbol costs the same 2 life as a plain one.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay:
- line: 46
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: '{U}{G}{C}{C}'
      life_paid: 2
      symbols: ['{G/U/P} life']
