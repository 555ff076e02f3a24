title: Vault Skirge is cast twice in one step of a record without priority
why: The first announcement belongs to the first cast, so it is not an early one for the second.
requirements: [announcement-timing, announcements-match-card]
rules: [601.2b]
cards: [Vault Skirge]
expect: valid
replay:
- line: 42
  objects:
    '#1':
      symbols: ['{B/P} life']
      paid: '{W}'
      life_paid: 2
- line: 54
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{B/P} {B}']
      paid: '{B}{C}'
      life_paid: 0
