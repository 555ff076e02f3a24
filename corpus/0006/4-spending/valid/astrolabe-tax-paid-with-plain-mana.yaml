title: Arcum's Astrolabe under Thalia is paid with one snow and one plain mana
why: The snow symbol counts as one mana, and the tax may come from any source.
requirements: [cost-line-paid, pay-event-form]
rules: ['106.4', '107.4', 107.4h, 601.2f, 601.2h]
report: https://github.com/magefree/mage/issues/6000
expect: valid
replay:
- line: 41
  pools: {PlayerA: ''}
  objects:
    '#3':
      paid: '{U}{G}'
      costs: ['{S}', '{1}{S}']
