title: Birthing Pod's ability paid with mana starts at {1}{G}
why: The announced {G} joins the generic part. The tap and the sacrifice are not part of a cost value.
requirements: [first-cost-matches-ability, first-cost-has-payments]
rules: [601.2f, 602.2b]
expect: valid
replay:
- line: 52
  pools: {PlayerA: ''}
  life: {PlayerA: 20}
  objects:
    '#7':
      paid: '{G}{G}{C}{C}'
      life_paid: 0
      symbols: ['{G/P} {G}']
      costs: ['{1}{G}', '{3}{G}']
