minimal-keyframe-with-clocks:
  title: A keyframe gives clocks, and a player's counters
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the record starts in mid-game"
    turn 7 "PlayerA"
      keyframe
        player "PlayerA" life 20 poison 0 library 50 counters "energy" 2
        player "PlayerB" life 20 poison 0 library 50 clock 12:30
        round-clock 31:05
      upkeep
        incomplete "the record stops here"
  lines:
  - called: a player entry with counters
    starts: 'player "PlayerA" life 20 poison 0 library 50'
    cases:
      player-entry-stops-after-word-counters: [stops after, counters, a text]
      player-entry-stops-after-its-text: [stops after, '"energy"', a number]
  - called: a player entry with a clock
    starts: 'player "PlayerB" life 20 poison 0 library 50'
    cases:
      player-entry-stops-after-word-clock: [stops after, clock, a time]
  - called: a round-clock entry
    starts: round-clock
    cases:
      no-space-between-word-and-time: [no space, round-clock, '31:05']
      quoted-clock-time: [quoted, '31:05']
      round-clock-entry-has-stray-token: [stray token, left]
      clock-time-has-prefix: [wrong token, '31:05', '-31:05', a time]
      clock-time-has-suffix: [wrong token, '31:05', '31:05s', a time]

minimal-keyframe-by-day:
  title: A keyframe says only that it is day
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the record starts in mid-game"
    turn 7 "PlayerA"
      keyframe
        player "PlayerA" life 20 poison 0 library 50
        player "PlayerB" life 20 poison 0 library 50
        day
      upkeep
        incomplete "the record stops here"
  lines:
  - called: a day entry
    starts: day
    cases:
      quoted-entry-keyword: [quoted, day]
      day-entry-has-stray-token: [stray token, night]

minimal-keyframe-by-night:
  title: A keyframe says only that it is night
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the record starts in mid-game"
    turn 7 "PlayerA"
      keyframe
        player "PlayerA" life 20 poison 0 library 50
        player "PlayerB" life 20 poison 0 library 50
        night
      upkeep
        incomplete "the record stops here"
  lines:
  - called: a night entry
    starts: night
    cases:
      night-entry-has-stray-token: [stray token, '"PlayerA"']

minimal-keyframe-with-equipment:
  title: A keyframe lists a creature and its Equipment
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the record starts in mid-game"
      new card #1 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
      new card #2 "Bonesplitter" owner "PlayerA" in battlefield types artifact
    turn 7 "PlayerA"
      keyframe
        player "PlayerA" life 20 poison 0 library 50
        player "PlayerB" life 20 poison 0 library 50
        #1 "Grizzly Bears" battlefield "PlayerA" types creature pt 4/2
        #2 "Bonesplitter" battlefield "PlayerA" types artifact attached #1
      upkeep
        incomplete "the record stops here"
  lines:
  - called: a creature's keyframe entry
    starts: '#1'
    cases:
      object-entry-stops-after-its-id: [stops after, '#1', the rest]
      object-entry-stops-after-word-types: [stops after, types, a list of types]
      object-entry-stops-after-word-pt: [stops after, pt, a pt]
      word-stands-before-object-entry: [starts with, card]
      object-entry-has-stray-token: [stray token, attacking]
      two-spaces-between-word-and-pt: [two spaces, pt, '4/2']
  - called: an Equipment's keyframe entry
    starts: '#2'
    cases:
      object-entry-stops-after-word-attached: [stops after, attached, an ID]

minimal-keyframe-with-counters:
  title: A keyframe lists a Saga with its counter
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the record starts in mid-game"
      new card #1 "History of Benalia" owner "PlayerB" in battlefield types enchantment
    turn 7 "PlayerA"
      keyframe
        player "PlayerA" life 20 poison 0 library 50
        player "PlayerB" life 20 poison 0 library 50
        #1 "History of Benalia" battlefield "PlayerB" types enchantment counters "lore" 1
      upkeep
        incomplete "the record stops here"
  lines:
  - called: a Saga's keyframe entry
    starts: '#1'
    cases:
      object-entry-stops-after-word-counters: [stops after, counters, a text]

minimal-keyframe-with-face:
  title: A keyframe lists a land by its second face
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the record starts in mid-game"
      new card #1 "Bala Ged Recovery // Bala Ged Sanctuary" owner "PlayerA" in battlefield face "Bala Ged Sanctuary" types land
    turn 7 "PlayerA"
      keyframe
        player "PlayerA" life 20 poison 0 library 50
        player "PlayerB" life 20 poison 0 library 50
        #1 "Bala Ged Recovery // Bala Ged Sanctuary" battlefield "PlayerA" face "Bala Ged Sanctuary" types land
      upkeep
        incomplete "the record stops here"
  lines:
  - called: a land's keyframe entry
    starts: '#1'
    cases:
      object-entry-stops-after-word-face: [stops after, face, a name]

minimal-keyframe-with-other-zones:
  title: A keyframe lists a companion and the top card of a library
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the record starts in mid-game"
      new card #1 "Lurrus of the Dream-Den" owner "PlayerA" in outside "sideboard"
      new card #2 "Island" owner "PlayerA" in library top 1
    turn 7 "PlayerA"
      keyframe
        player "PlayerA" life 20 poison 0 library 50
        player "PlayerB" life 20 poison 0 library 50
        #1 "Lurrus of the Dream-Den" outside "sideboard" "PlayerA" companion
        #2 "Island" library "PlayerA" top 1
      upkeep
        incomplete "the record stops here"
  lines:
  - called: a companion's keyframe entry
    starts: '#1'
    cases:
      object-entry-stops-after-word-outside: [stops after, outside, a text]
  - called: a library card's keyframe entry
    starts: '#2'
    cases:
      object-entry-stops-after-word-top: [stops after, top, a number]

minimal-keyframe-with-exiled-card:
  title: A keyframe lists a card that is exiled with another
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the record starts in mid-game"
      new card #1 "Oblivion Ring" owner "PlayerA" in battlefield types enchantment
      new card #2 "Sol Ring" owner "PlayerB" in exile
    turn 7 "PlayerA"
      keyframe
        player "PlayerA" life 20 poison 0 library 50
        player "PlayerB" life 20 poison 0 library 50
        #1 "Oblivion Ring" battlefield "PlayerA" types enchantment
        #2 "Sol Ring" exile with #1
      upkeep
        incomplete "the record stops here"
  lines:
  - called: an exiled card's keyframe entry
    starts: '#2'
    cases:
      object-entry-stops-after-word-with: [stops after, with, an ID]

minimal-keyframe-with-effect:
  title: A keyframe lists an effect and its source
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the record starts in mid-game"
      new card #1 "Mishra's Bauble" owner "PlayerA" in graveyard
      new effect #2 of #1 "Mishra's Bauble" ? controller "PlayerA" by ?
    turn 7 "PlayerA"
      keyframe
        player "PlayerA" life 20 poison 0 library 50
        player "PlayerB" life 20 poison 0 library 50
        #1 "Mishra's Bauble" graveyard "PlayerA"
        #2 effect of #1 "Mishra's Bauble" ? controller "PlayerA"
      upkeep
        incomplete "the record stops here"
  lines:
  - called: an effect entry
    starts: '#2'
    cases:
      effect-entry-stops-after-word-effect: [stops after, effect, the word of]
      effect-entry-stops-after-word-of: [stops after, of, an ID]
      effect-entry-stops-after-its-second-id: [stops after, '#1', the rest]
      effect-entry-stops-after-its-name: [stops after, '"Mishra''s Bauble"', a text]
      effect-entry-stops-after-its-text: [stops after, '?', the word controller]
      effect-entry-stops-after-word-controller: [stops after, controller, a player]
      effect-entry-lacks-controller: [lacks, controller]
      effect-entry-lacks-of: [lacks, of]
      no-space-between-string-and-question-mark: [no space, '"Mishra''s Bauble"', '?']
      quoted-effect-keyword: [quoted, effect]
      effect-entry-has-stray-token: [stray token, tapped]
