title: An ability with no text announces {G} and its cost starts at {1}{G}
why: With no text there is no activation cost to compare. The value only has to hold the announced mana.
requirements: [first-cost-has-payments, first-cost-matches-ability]
rules: [601.2f, 602.2b]
expect: valid
replay:
- line: 52
  objects:
    '#7':
      paid: '{G}{G}{C}{C}'
      life_paid: 0
      symbols: ['{G/P} {G}']
      costs: ['{1}{G}', '{3}{G}']
