title: A record in the style of Arena's writer has a hybrid ability with no text or choice
why: Announcements belong to the costs family, which this record omits. With the text unknown too, the activation shows
  only its mana.
requirements: [ability-symbols-announced, snapshot-shows-only-announced]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 35
  objects:
    '#3':
      source: '#1'
      paid: '{R}'
      life_paid: 0
      symbols: []
