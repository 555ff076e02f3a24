title: Deathrite Shaman's ability announces nothing
why: The creature's cost is hybrid, but the ability's is not.
requirements: [announcements-match-ability, ability-symbols-announced, card-symbols-announced]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 38
  objects:
    '#4':
      symbols: []
      paid: '{B}'
