title: Mana Confluence taps as a Swamp under Urborg, with its own printed text
why: The printed ability could add {B} too, for 1 life. The granted one adds it for none.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{B}'}
      life_paid: 0
  life: {PlayerA: 20}
