title: The player who controls the caster's turn makes the announcement
why: After Mindslaver the opponent chooses, and is named as the cause. The caster still pays.
requirements: [announcement-form]
rules: [601.2b]
expect: valid
replay:
- line: 34
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{R/P} life']
      life_paid: 2
