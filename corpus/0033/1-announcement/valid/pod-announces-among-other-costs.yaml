title: Birthing Pod's ability announces only its Phyrexian symbol
why: The generic mana, the tap and the sacrifice in the same cost take no announcement.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 44
  objects:
    '#5':
      symbols: ['{G/P} {G}']
      paid: '{G}{G}'
      life_paid: 0
