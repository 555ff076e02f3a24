title: Jetsam announces its symbols with nothing changing its cost
why: The symbols to announce are those of the face that is cast.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Flotsam // Jetsam]
expect: valid
replay:
- line: 51
  objects:
    '#1':
      paid: '{U}{B}{C}{C}{C}{C}'
      life_paid: 0
      symbols: ['{U/B} {U}', '{U/B} {B}']
