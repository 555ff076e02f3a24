title: Rage Extractor's trigger takes a target after Gitaxian Probe's life is paid
why: Only the paying object's own targets must come before its life.
requirements: [life-paid-last]
rules: [601.2h]
expect: valid
replay:
- line: 35
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      paid: ''
      life_paid: 2
      symbols: ['{U/P} life']
    '#3': {life_paid: 0}
