title: Furnace of Rath doubles a painland's damage
why: The amount differs from the text, and the ability is still the cause of both lines.
requirements: [mana-damage-cause, mana-damage-life-cause, mana-damage-recorded]
rules: ['119.3', 120.2b, 120.3a, 614.1a]
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{R}', PlayerB: ''}
  life: {PlayerA: 18, PlayerB: 20}
