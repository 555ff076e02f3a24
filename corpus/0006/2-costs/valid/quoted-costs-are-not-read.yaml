title: A granted mana ability is written with the sentence that grants it
why: Every colon is inside quotation marks, so the text gives no cost. The life belongs to the granted ability that was
  not used.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
not_oracle: [Forest]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{C}', PlayerB: ''}
  life: {PlayerA: 20}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}'}
      life_paid: 0
