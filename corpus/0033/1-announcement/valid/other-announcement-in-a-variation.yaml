title: A variation after the target shows another announcement
why: A variation is not replayed, so its choice is neither late nor one too many.
requirements: [announcement-timing, announcements-match-card]
rules: [601.2b, 601.2c]
cards: [Gut Shot]
expect: valid
replay:
- line: 34
  objects:
    '#1':
      symbols: ['{R/P} life']
      life_paid: 2
