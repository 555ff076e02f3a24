title: Mana of another type is added just after a step in which mana was lost
why: The lost mana stays lost, and the new mana is all that the pool holds.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 37
  pools: {PlayerA: '{U}', PlayerB: ''}
