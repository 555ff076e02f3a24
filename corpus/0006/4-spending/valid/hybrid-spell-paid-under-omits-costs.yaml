title: A record that omits costs still shows the mana paid for a hybrid spell
why: Announcements belong to the costs family, so this one may be left out. The pay line still names the real mana and
  the cost that it met.
requirements: [pay-event-form, pay-cause]
rules: ['106.4', '107.4', 601.2h]
cards: [Slippery Bogle]
expect: valid
replay:
- line: 34
  pools: {PlayerA: ''}
  objects:
    '#2':
      paid: '{G}'
      symbols: []
