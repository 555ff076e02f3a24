title: Lurrus announces after the payment that brought it to hand
why: The {3} paid for the companion precedes the cast, so it does not make the spell's announcements late.
requirements: [announcement-timing, announcements-match-card]
rules: [601.2b]
cards: [Lurrus of the Dream-Den]
expect: valid
replay:
- line: 61
  objects:
    '#1':
      symbols: ['{W/B} {W}', '{W/B} {B}']
      paid: '{W}{B}{B}'
