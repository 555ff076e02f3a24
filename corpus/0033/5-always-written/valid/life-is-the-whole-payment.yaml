title: Gitaxian Probe announces life and spends no mana
why: A spell that uses no mana still has a symbol to announce.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Gitaxian Probe]
report: https://github.com/magefree/mage/issues/497
expect: valid
replay:
- line: 31
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: ''
      life_paid: 2
      symbols: ['{U/P} life']
