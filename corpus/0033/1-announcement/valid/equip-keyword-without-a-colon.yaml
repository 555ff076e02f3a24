title: Lashwrithe's equip ability announces two symbols as life
why: A keyword's cost has no colon after it, and its symbols are announced like any others.
requirements: [announcements-match-ability, announcement-timing]
rules: [601.2b, 601.2c, 602.2b]
expect: valid
replay:
- line: 34
  life: {PlayerA: 16, PlayerB: 20}
  objects:
    '#3':
      symbols: ['{B/P} life', '{B/P} life']
      life_paid: 4
