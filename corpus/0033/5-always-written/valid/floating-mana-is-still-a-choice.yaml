title: Gitaxian Probe announces {U} before spending the floating mana
why: Mana already in the pool does not settle the symbol. The player could have chosen life.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Gitaxian Probe]
report: https://github.com/magefree/mage/issues/497
expect: valid
replay:
- line: 36
  pools: {PlayerA: ''}
  life: {PlayerA: 20}
  objects:
    '#1':
      paid: '{U}'
      life_paid: 0
      symbols: ['{U/P} {U}']
