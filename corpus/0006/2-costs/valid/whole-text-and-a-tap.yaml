title: Vivid Grove is tapped for green under the card's whole text
why: The record fits the first mana ability, so the counter that the second costs is not due.
requirements: [mana-ability-cost-recorded, mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{G}'}
