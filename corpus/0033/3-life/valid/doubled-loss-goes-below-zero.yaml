title: Bloodletter of Aclazotz doubles a 2-life payment made at 3 life
why: The payment was affordable. A replacement effect took the total below 0.
requirements: [life-affordable]
rules: ['119.4', 614.1a]
expect: valid
replay:
- line: 35
  life: {PlayerA: -1, PlayerB: 20}
  objects:
    '#1':
      paid: ''
      life_paid: 4
      symbols: ['{R/P} life']
