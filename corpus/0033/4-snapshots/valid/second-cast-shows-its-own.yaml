title: A card cast twice shows only the latest cast's announcement
why: The list of choices starts empty each time the card goes on the stack.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 42
  objects:
    '#1':
      symbols: ['{B/P} life']
      life_paid: 2
- line: 62
  objects:
    '#1':
      symbols: ['{B/P} {B}']
      paid: '{B}{C}'
      life_paid: 0
