title: Pristine Talisman taps for Galazeth Prismari's mana under its own printed text
why: The gain in the text belongs to an ability that was not used.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
expect: valid
replay:
- line: 32
  life: {PlayerA: 20}
  pools: {PlayerA: '{U}'}
