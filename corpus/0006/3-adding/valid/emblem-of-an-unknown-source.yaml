title: A Forest adds {G}{G} beside an emblem of unknown text and cause
why: Nothing says which card made the emblem, so it could do anything.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 31
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{G}{G}'}
