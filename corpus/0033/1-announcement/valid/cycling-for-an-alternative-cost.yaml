title: Cycling for {0} announces no symbol
why: With a chosen cost the text no longer says what is paid, so its hybrid symbol needs no announcement.
requirements: [announcements-match-ability, ability-symbols-announced]
rules: [601.2b, 602.2b, '118.9']
expect: valid
replay:
- line: 32
  objects:
    '#3':
      symbols: []
      paid: ''
