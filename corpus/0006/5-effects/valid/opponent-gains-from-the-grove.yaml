title: The nonactive player's Grove gives the active player 1 life
why: Each opponent means an opponent of the ability's controller.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
expect: valid
replay:
- line: 32
  life: {PlayerA: 21, PlayerB: 20}
