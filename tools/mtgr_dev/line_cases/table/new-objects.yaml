minimal-new-card:
  title: A card in hand is introduced
  events: |
    new card #1 "Island" owner "PlayerA" in hand
  lines:
  - called: a new card line
    cases:
      new-line-stops-after-word-new: [stops after, new, the kind of object]
      new-card-line-stops-after-word-card: [stops after, card, an ID]
      new-card-line-stops-after-its-id: [stops after, '#1', a name]
      new-card-line-stops-after-its-name: [stops after, '"Island"', the word owner]
      new-card-line-stops-after-word-owner: [stops after, owner, a player]
      new-card-line-stops-after-its-player: [stops after, '"PlayerA"', the word in]
      new-card-line-stops-after-word-in: [stops after, in, a zone]
      new-card-lacks-in: [lacks, in]
      new-card-lacks-owner: [lacks, owner]
      quoted-kind-of-object: [quoted, card]
      quoted-required-keyword: [quoted, owner]
      new-card-line-has-stray-token: [stray token, foil]

minimal-new-card-with-printing:
  title: A card is introduced with its position, printing and source id
  events: |
    new card #1 "Forest" owner "PlayerA" in library bottom 1 print "UNH" "140" src mtgo:771
  lines:
  - called: a new card line with a printing
    cases:
      new-card-line-stops-after-word-bottom: [stops after, bottom, a number]
      new-card-line-stops-after-word-print: [stops after, print, a text]
      new-card-line-stops-after-its-first-text: [stops after, '"UNH"', a text]
      new-card-line-stops-after-word-src: [stops after, src, a source id]

minimal-new-card-outside:
  title: A card outside the game is introduced
  events: |
    new card #1 "Pyroblast" owner "PlayerA" in outside "sideboard"
  lines:
  - called: a sideboard card's new line
    cases:
      new-card-line-stops-after-word-outside: [stops after, outside, a text]

minimal-new-card-with-face:
  title: A spell is introduced with its face
  events: |
    new card #1 "Fire // Ice" owner "PlayerB" in stack face "Ice"
  lines:
  - called: a split card's new line
    cases:
      new-card-line-stops-after-word-face: [stops after, face, a name]

minimal-new-card-attacking:
  title: A creature is introduced as it attacks
  step: declare-attackers
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield tapped attacking "PlayerB" types creature pt 2/2
  lines:
  - called: an attacker's new line
    cases:
      new-card-line-stops-after-word-attacking: [stops after, attacking, a target]
      new-card-line-stops-after-word-types: [stops after, types, a list of types]
      new-card-line-stops-after-word-pt: [stops after, pt, a pt]

minimal-new-hidden:
  title: A hidden card on top of a library is introduced
  events: |
    new hidden #1 owner "PlayerB" in library top 1
  lines:
  - called: a new hidden line
    cases:
      new-hidden-line-stops-after-word-hidden: [stops after, hidden, an ID]
      new-hidden-line-stops-after-its-id: [stops after, '#1', the word owner]
      new-hidden-line-stops-after-word-owner: [stops after, owner, a player]
      new-hidden-line-stops-after-its-player: [stops after, '"PlayerB"', the word in]
      new-hidden-line-stops-after-word-in: [stops after, in, a zone]
      new-hidden-line-stops-after-word-top: [stops after, top, a number]
      new-hidden-lacks-in: [lacks, in]
      new-hidden-lacks-owner: [lacks, owner]
      quoted-new-id: [quoted, '#1']
      new-hidden-line-has-stray-token: [stray token, '?']

minimal-new-token:
  title: A token is created, with its source id
  events: |
    new token #1 "Clue" owner "PlayerA" in battlefield types artifact src mtgo:771 by ?
  lines:
  - called: a new token line
    cases:
      new-token-line-stops-after-word-token: [stops after, token, an ID]
      new-token-line-stops-after-its-id: [stops after, '#1', a name]
      new-token-line-stops-after-its-name: [stops after, '"Clue"', the word owner]
      new-token-line-stops-after-word-owner: [stops after, owner, a player]
      new-token-line-stops-after-its-player: [stops after, '"PlayerA"', the word in]
      new-token-line-stops-after-word-in: [stops after, in, a zone]
      new-token-line-stops-after-word-src: [stops after, src, a source id]
      new-token-lacks-in: [lacks, in]
      new-token-lacks-owner: [lacks, owner]
      new-token-line-has-stray-token: [stray token, '2']

minimal-new-copy:
  title: A token copy of a creature is created
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    new copy #2 of #1 "Grizzly Bears" "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2 by ?
  lines:
  - called: a new copy line
    cases:
      new-copy-line-stops-after-word-copy: [stops after, copy, an ID]
      new-copy-line-stops-after-its-first-id: [stops after, '#2', the word of]
      new-copy-line-stops-after-word-of: [stops after, of, an ID]
      new-copy-line-stops-after-its-second-id: [stops after, '#1', the rest]
      new-copy-line-stops-after-its-first-name: [stops after, '"Grizzly Bears"', a name]
      new-copy-line-stops-after-its-second-name: [stops after, '"Grizzly Bears" "Grizzly Bears"', the word owner]
      new-copy-line-stops-after-word-owner: [stops after, owner, a player]
      new-copy-line-stops-after-its-player: [stops after, '"PlayerA"', the word in]
      new-copy-line-stops-after-word-in: [stops after, in, a zone]
      new-copy-lacks-in: [lacks, in]
      new-copy-lacks-of: [lacks, of]
      new-copy-lacks-owner: [lacks, owner]
      no-space-between-string-and-string: [no space, '"Grizzly Bears"', '"Grizzly Bears"']
      new-copy-line-has-stray-token: [stray token, token]

minimal-new-ability:
  title: A triggered ability goes on the stack
  events: |
    new card #1 "Wall of Omens" owner "PlayerA" in battlefield types creature pt 0/4
    new ability #2 triggered of #1 "Wall of Omens" ? controller "PlayerA" in stack
  lines:
  - called: a new ability line
    cases:
      new-ability-line-stops-after-word-ability: [stops after, ability, an ID]
      new-ability-line-stops-after-its-first-id: [stops after, '#2', a kind]
      new-ability-line-stops-after-its-kind: [stops after, triggered, the word of]
      new-ability-line-stops-after-word-of: [stops after, of, an ID]
      new-ability-line-stops-after-its-second-id: [stops after, '#1', the rest]
      new-ability-line-stops-after-its-name: [stops after, '"Wall of Omens"', a text]
      new-ability-line-stops-after-its-text: [stops after, '?', the word controller]
      new-ability-line-stops-after-word-controller: [stops after, controller, a player]
      new-ability-line-stops-after-word-in: [stops after, in, the word stack]
      new-ability-lacks-controller: [lacks, controller]
      new-ability-lacks-of: [lacks, of]
      quoted-kind-of-ability: [quoted, triggered]
      new-ability-line-has-stray-token: [stray token, top]
      two-spaces-between-question-mark-and-word: [two spaces, '?', controller]

minimal-delayed-trigger:
  title: An effect's delayed trigger goes on the stack
  step: upkeep
  events: |
    new card #1 "Mishra's Bauble" owner "PlayerA" in graveyard
    new effect #2 of #1 "Mishra's Bauble" ? controller "PlayerA" by ?
    new ability #3 triggered of #1 "Mishra's Bauble" ? controller "PlayerA" in stack from #2
    #2 cease by rule:delayed-trigger
  lines:
  - called: a new effect line
    starts: new effect
    cases:
      new-effect-line-stops-after-word-effect: [stops after, effect, an ID]
      new-effect-line-stops-after-its-first-id: [stops after, '#2', the word of]
      new-effect-line-stops-after-word-of: [stops after, of, an ID]
      new-effect-line-stops-after-its-second-id: [stops after, '#1', the rest]
      new-effect-line-stops-after-its-name: [stops after, '"Mishra''s Bauble"', a text]
      new-effect-line-stops-after-its-text: [stops after, '?', the word controller]
      new-effect-line-stops-after-word-controller: [stops after, controller, a player]
      new-effect-lacks-controller: [lacks, controller]
      new-effect-lacks-of: [lacks, of]
      no-space-between-question-mark-and-word: [no space, '?', controller]
      new-effect-line-has-stray-token: [stray token, permanent]
  - called: a delayed trigger's new line
    starts: new ability
    cases:
      new-ability-lacks-stack: [lacks, stack]
  - called: a cease line
    cases:
      line-about-object-stops-after-its-id: [stops after, '#2', a verb]
      cease-line-has-stray-token: [stray token, resolved]
      cease-subject-never-introduced: [unknown subject]

minimal-copy-of-ability:
  title: An ability on the stack is copied
  events: |
    new card #1 "Wall of Omens" owner "PlayerA" in battlefield types creature pt 0/4
    new ability #2 triggered of #1 "Wall of Omens" ? controller "PlayerA" in stack
    new copy #3 of #2 controller "PlayerA" in stack by ?
  lines:
  - called: a copy of an ability
    cases:
      copy-of-ability-stops-after-word-controller: [stops after, controller, a player]
      copy-of-ability-stops-after-its-player: [stops after, '"PlayerA"', the word in]
      copy-of-ability-stops-after-word-in: [stops after, in, the word stack]
      ability-copy-lacks-controller: [lacks, controller]
      ability-copy-lacks-in: [lacks, in]
      ability-copy-lacks-stack: [lacks, stack]
      copy-of-ability-has-stray-token: [stray token, tapped]

minimal-new-emblem:
  title: A player gets an emblem of unknown text
  events: |
    new emblem #1 ? owner "PlayerA" by ?
  lines:
  - called: a new emblem line
    cases:
      new-emblem-line-stops-after-word-emblem: [stops after, emblem, an ID]
      new-emblem-line-stops-after-its-id: [stops after, '#1', a text]
      new-emblem-line-stops-after-its-text: [stops after, '?', the word owner]
      new-emblem-line-stops-after-word-owner: [stops after, owner, a player]
      new-emblem-lacks-owner: [lacks, owner]
      no-space-between-id-and-question-mark: [no space, '#1', '?']
      new-emblem-line-has-stray-token: [stray token, command]

minimal-identify:
  title: A hidden card is identified by name alone
  events: |
    new hidden #1 owner "PlayerB" in hand
    #1 identify "Mountain"
  lines:
  - called: an identify line
    cases:
      identify-line-stops-after-word-identify: [stops after, identify, a name]
      identify-subject-has-ended: [ended subject]
      no-space-between-id-and-word: [no space, '#1', identify]
      identify-line-has-stray-token: [stray token, foil]
      two-spaces-between-id-and-word: [two spaces, '#1', identify]
      identify-subject-never-introduced: [unknown subject]

minimal-identify-with-printing:
  title: A hidden card is identified with its printing and source id
  events: |
    new hidden #1 owner "PlayerB" in hand
    #1 identify "Mountain" print "UNH" "139" src mtgo:771
  lines:
  - called: an identify line with a printing
    cases:
      identify-line-stops-after-word-print: [stops after, print, a text]
      identify-line-stops-after-its-first-text: [stops after, '"UNH"', a text]
      identify-line-stops-after-word-src: [stops after, src, a source id]
      quoted-source-id: [quoted, 'mtgo:771']
      source-id-has-prefix: [wrong token, 'mtgo:771', '2mtgo:771', a source id]
      source-id-has-suffix: [wrong token, 'mtgo:771', 'mtgo:771:2', a source id]

minimal-untracked:
  title: A card in hand stops being tracked
  events: |
    new card #1 "Island" owner "PlayerB" in hand
    #1 "Island" untracked
  lines:
  - called: an untracked line
    cases:
      untracked-subject-has-ended: [ended subject]
      no-space-between-id-and-string: [no space, '#1', '"Island"']
      untracked-line-has-stray-token: [stray token, '?']
      untracked-subject-never-introduced: [unknown subject]
