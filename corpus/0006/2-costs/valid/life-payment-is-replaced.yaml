title: Ashiok replaces Mana Confluence's life payment
why: A card is exiled in place of the life. With a replacement in the window, the life line may be absent.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{B}', PlayerB: ''}
  life: {PlayerA: 20}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{B}'}
      life_paid: 0
