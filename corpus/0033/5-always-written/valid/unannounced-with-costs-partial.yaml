title: Kitchen Finks announces nothing in a record with partial costs
why: A source that records costs in part may miss the announcements, and its snapshot then shows none.
requirements: [card-symbols-announced, snapshot-shows-only-announced]
rules: [601.2b]
expect: valid
replay:
- line: 45
  objects:
    '#1':
      paid: '{W}{G}{G}'
      life_paid: 0
      symbols: []
