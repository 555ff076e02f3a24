title: Mystic Gate's filter ability carries the card's text joined by spaces
why: The announcement, the payment and the mana fit the second ability, whose cost is not the text before the first colon.
requirements: [mana-ability-cost-recorded, announcements-match-ability, pay-total]
rules: [601.2h, 602.2b, 601.2b, 601.2f]
expect: valid
replay:
- line: 37
  objects:
    '#4':
      paid: '{W}'
      added:
      - {player: PlayerA, mana: '{U}{U}'}
      symbols: ['{W/U} {W}']
