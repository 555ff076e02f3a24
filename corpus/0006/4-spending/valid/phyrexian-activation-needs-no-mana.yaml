title: Immolating Souleater's ability has no pay line when life is announced
why: A symbol announced as life adds nothing to the mana that is due.
requirements: [pay-total]
rules: [107.4f, 601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: ''}
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#2': {paid: '', life_paid: 2}
