title: Vault Skirge is cast again after another card is plotted
why: A special action shows that the player had priority between the first announcement and the second cast.
requirements: [announcement-timing, announcements-match-card]
rules: [601.2b]
cards: [Vault Skirge]
expect: valid
replay:
- line: 48
  objects:
    '#1':
      symbols: ['{B/P} life']
      paid: '{W}'
      life_paid: 2
- line: 69
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{B/P} {B}']
      paid: '{B}{C}'
      life_paid: 0
