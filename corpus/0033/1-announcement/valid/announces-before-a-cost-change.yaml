title: Dryad Militant announces before Sphere of Resistance raises its cost
why: The announcement precedes the first cost line.
requirements: [announcement-timing]
rules: [601.2b, 601.2f]
expect: valid
replay:
- line: 43
  objects:
    '#1':
      symbols: ['{G/W} {G}']
      costs: ['{G}', '{1}{G}']
      paid: '{G}{G}'
