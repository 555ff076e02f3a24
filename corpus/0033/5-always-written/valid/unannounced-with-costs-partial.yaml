title: Kitchen Finks announces nothing in a record with partial costs
why: Announcements belong to the costs family, so a source that records costs in part may miss them. Its snapshot then
  shows none.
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
