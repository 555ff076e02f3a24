title: A player at -1 life pays Gitaxian Probe with {U}
why: A negative total is no fault when the symbol is paid with mana.
requirements: [life-affordable]
rules: ['119.4']
expect: valid
replay:
- line: 38
  life: {PlayerA: -1}
  objects:
    '#1':
      paid: '{U}'
      life_paid: 0
      symbols: ['{U/P} {U}']
