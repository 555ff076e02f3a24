title: K'rrik announces every symbol as {B} under Yasharn
why: Yasharn stops life being paid to cast a spell, which leaves black mana for all three symbols.
requirements: [symbol-payment, announcements-match-card]
rules: [107.4f, 601.2b]
cards: ['K''rrik, Son of Yawgmoth']
report: https://github.com/magefree/mage/issues/10643
expect: valid
replay:
- line: 64
  life: {PlayerA: 20, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{B/P} {B}', '{B/P} {B}', '{B/P} {B}']
      paid: '{B}{B}{B}{B}{B}{C}{C}'
      life_paid: 0
