title: Wild Growth's trigger is a mana ability, under the card's whole text
why: The text has another line, but its only trigger is on mana being made, and adds mana.
requirements: [mana-trigger-event]
rules: [605.1b, 605.4a]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{G}{G}'}
