title: Gavi lets Monstrous Carabid be cycled for {0}
why: A chosen cost replaces the hybrid one, so the discard is paid and nothing is announced.
requirements: [ability-symbols-announced]
rules: ['118.9', 601.2b, 602.2b]
expect: valid
replay:
- line: 32
  objects:
    '#3':
      paid: ''
      life_paid: 0
      symbols: []
