title: A finished mana ability causes an effect when its mana is spent
why: Only costs, mana and damage are bound to the window. Generator Servant's haste comes later and still names the ability.
requirements: [mana-ability-immediate]
rules: ['106.6', 605.3b]
expect: valid
replay:
- line: 44
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#6': {source: '#1'}
    '#3': {paid: '{G}{C}'}
