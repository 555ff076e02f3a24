title: Slippery Bogle announces {G} with only a Forest to pay
why: The choice is written even when the player's mana leaves no other.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Slippery Bogle]
expect: valid
replay:
- line: 35
  objects:
    '#1':
      paid: '{G}'
      life_paid: 0
      symbols: ['{G/U} {G}']
