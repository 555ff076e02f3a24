title: Pygmy Hippo's trigger makes the defending player lose mana
why: A resolving ability may cause the loss just as a spell may.
requirements: [lose-cause]
rules: ['106.4']
expect: valid
replay:
- line: 48
  pools: {PlayerA: '', PlayerB: '{U}'}
- line: 49
  pools: {PlayerA: '', PlayerB: ''}
