title: Ancient Tomb deals 4 damage under Furnace of Rath
why: No replacement is written, but the game holds a card that changes damage.
requirements: [mana-damage-amount]
rules: [120.2b]
expect: valid
replay:
- line: 34
  life: {PlayerA: 16}
