title: Dismember's life is paid on top of its taxed mana
why: The total leaves out the symbols paid with life, and the mana meets it in full.
requirements: [pay-total]
rules: [107.4f, 601.2f, 601.2h]
cards: [Dismember]
expect: valid
replay:
- line: 40
  pools: {PlayerA: ''}
  life: {PlayerA: 16, PlayerB: 20}
  objects:
    '#2':
      paid: '{C}{C}'
      costs: ['{1}', '{2}']
      life_paid: 4
