title: A glyph and a brace comment follow an announcement
why: The braces of the payment are a mana symbol, and the later ones are a comment.
requirements: [announcement-form]
rules: [601.2b]
expect: valid
replay:
- line: 36
  objects:
    '#1':
      symbols: ['{R/P} {R}']
      paid: '{R}'
      life_paid: 0
