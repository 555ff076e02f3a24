title: Birthing Pod announces {G} in a record that omits mana
why: The choice is a cost record, and is written even when the mana is not.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 38
  objects:
    '#5':
      paid: ''
      life_paid: 0
      symbols: ['{G/P} {G}']
