title: Mana is added by an unknown cause
why: A question mark may stand for any cause. The mana reaches the pool and is credited to no object.
requirements: [add-event-form, add-cause]
rules: ['106.1', '106.3', '107.4']
expect: valid
replay:
- line: 29
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#1':
      added: []
