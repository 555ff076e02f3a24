title: Lashwrithe's equip ability announces one {B} and one life, with its reminder text
why: The symbols of the reminder are not part of the cost.
requirements: [ability-symbols-announced, announcements-match-ability]
rules: [601.2b, 602.2b, 702.6a]
expect: valid
replay:
- line: 40
  objects:
    '#4':
      paid: '{B}'
      life_paid: 2
      symbols: ['{B/P} {B}', '{B/P} life']
