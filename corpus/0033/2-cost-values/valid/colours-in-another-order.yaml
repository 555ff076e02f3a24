title: Kitchen Finks announces {G} then {W} and its cost reads {1}{W}{G}
why: The first old value is compared as amounts, not in the order of the announcements.
requirements: [first-cost-matches-card, first-cost-has-payments, cost-has-no-split-symbols]
rules: [601.2f]
expect: valid
replay:
- line: 54
  objects:
    '#1':
      paid: '{W}{G}{C}{C}'
      life_paid: 0
      symbols: ['{G/W} {G}', '{G/W} {W}']
      costs: ['{1}{W}{G}', '{2}{W}{G}']
