minimal-add:
  title: Mana of unknown origin is added and lost
  events: |
    "PlayerA" add {G} by ?
    "PlayerA" lose-mana {G} by rule:empty-pool
  lines:
  - called: an add line
    starts: '"PlayerA" add'
    cases:
      add-line-stops-after-word-add: [stops after, add, an amount of mana]
      no-space-between-word-and-mana: [no space, add, '{G}']
      quoted-amount-of-mana: [quoted, '{G}']
      add-line-has-stray-token: [stray token, '{G}']
      amount-of-mana-has-prefix: [wrong token, '{G}', '2{G}', an amount of mana]
      amount-of-mana-has-suffix: [wrong token, '{G}', '{G}x', an amount of mana]
  - called: a lose-mana line
    cases:
      lose-mana-line-stops-after-word-lose-mana: [stops after, lose-mana, an amount of mana]
      lose-mana-line-has-stray-token: [stray token, all]
      two-spaces-between-mana-and-word: [two spaces, '{G}', by]

minimal-add-with-restriction:
  title: Mana of unknown origin may have a restriction
  events: |
    "PlayerA" add {G} restriction ? by ?
  lines:
  - called: an add line with a restriction
    cases:
      add-line-stops-after-word-restriction: [stops after, restriction, a text]

minimal-life:
  title: A player loses life to something unknown
  events: |
    "PlayerA" life 20 -> 18 by ?
  lines:
  - called: a life line
    cases:
      life-line-stops-after-word-life: [stops after, life, a number]
      life-line-stops-after-its-first-number: [stops after, '20', an arrow]
      life-line-stops-after-its-arrow: [stops after, '->', a number]
      life-lacks-arrow: [lacks, '->']
      no-space-between-number-and-arrow: [no space, '20', '->']
      quoted-arrow: [quoted, '->']
      quoted-life-total: [quoted, '18']
      life-line-has-stray-token: [stray token, '-2']
      life-total-has-prefix: [wrong token, '18', '--18', a life total]
      life-total-has-suffix: [wrong token, '18', '18x', a life total]

minimal-poison:
  title: A player gets a poison counter from something unknown
  events: |
    "PlayerB" poison 0 -> 1 by ?
  lines:
  - called: a poison line
    cases:
      poison-line-stops-after-word-poison: [stops after, poison, a number]
      poison-line-stops-after-its-first-number: [stops after, '0', an arrow]
      poison-line-stops-after-its-arrow: [stops after, '->', a number]
      poison-lacks-arrow: [lacks, '->']
      quoted-number: [quoted, '1']
      poison-line-has-stray-token: [stray token, toxic]
      two-spaces-between-number-and-arrow: [two spaces, '0', '->']
      count-has-prefix: [wrong token, '1', x1, a number]
      count-has-suffix: [wrong token, '1', '1x', a number]

minimal-player-counters:
  title: A player gets energy from something unknown
  events: |
    "PlayerA" counters "energy" 0 -> 2 by ?
  lines:
  - called: a player's counters line
    cases:
      players-counters-line-stops-after-word-counters: [stops after, counters, a text]
      players-counters-line-stops-after-its-text: [stops after, '"energy"', a number]
      players-counters-line-stops-after-its-first-number: [stops after, '0', an arrow]
      players-counters-line-stops-after-its-arrow: [stops after, '->', a number]
      player-counters-lacks-arrow: [lacks, '->']
      players-counters-line-has-stray-token: [stray token, '"energy"']
      two-spaces-between-string-and-number: [two spaces, '"energy"', '0']

minimal-search:
  title: A player searches the other's library
  events: |
    "PlayerA" search library "PlayerB" by ?
  lines:
  - called: a search line
    cases:
      search-line-stops-after-word-search: [stops after, search, a zone]
      search-line-has-stray-token: [stray token, '1']

minimal-priority-with-clocks:
  title: A priority line gives both clocks
  events: |
    "PlayerA" priority clock "PlayerA" 24:50 "PlayerB" 23:10
  lines:
  - called: a priority line
    cases:
      priority-line-stops-after-word-clock: [stops after, clock, a player]
      priority-line-stops-after-its-second-player: [stops after, 'clock "PlayerA"', a time]
      priority-line-stops-after-its-first-time: [stops after, '24:50', a player]
      priority-line-stops-after-its-third-player: [stops after, '"PlayerB"', a time]
      no-space-between-string-and-time: [no space, '"PlayerA"', '24:50']
      priority-line-has-stray-token: [stray token, '1:00']

minimal-day:
  title: It becomes day for an unknown reason
  events: |
    day by ?
  lines:
  - called: a day line
    cases:
      quoted-game-event: [quoted, day]
      day-line-has-stray-token: [stray token, begins]

minimal-night:
  title: It becomes night by the rule
  step: untap
  events: |
    day by ?
    night by rule:day-night
  lines:
  - called: a night line
    cases:
      night-line-has-stray-token: [stray token, '2']
      two-spaces-between-word-and-cause: [two spaces, by, 'rule:day-night']
