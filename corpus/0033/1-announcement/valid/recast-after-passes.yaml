title: Vault Skirge is cast again with only passes between
why: A pass separates the first announcement from the second cast when no priority line is written.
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
- line: 56
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{B/P} {B}']
      paid: '{B}{C}'
      life_paid: 0
