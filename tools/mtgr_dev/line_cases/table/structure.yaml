minimal-deck-list:
  title: A deck is listed, with a card of unknown name
  body: |
    deck "PlayerA" name "Burn"
      main 56 "Mountain"
      main 4 ? src mtgo:12345
      side 2 "Pyroblast"
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the record stops here"
  lines:
  - called: a deck line
    starts: deck
    cases:
      deck-line-stops-after-word-deck: [stops after, deck, a player]
      deck-line-stops-after-word-name: [stops after, name, a text]
      deck-line-has-stray-token: [stray token, '60']
  - called: a main line
    starts: main 56
    cases:
      main-line-stops-after-word-main: [stops after, main, a number]
      main-line-stops-after-its-number: [stops after, '56', a name]
      empty-statement-under-deck: [line above, '', a time and an indent]
      lone-comment-under-deck: [line above, '{note}', a comment]
      lone-number-under-deck: [line above, '7', a number]
      quoted-deck-section: [quoted, main]
      main-line-has-stray-token: [stray token, foil]
      two-spaces-between-word-and-number: [two spaces, main, '56']
  - called: a main line for an unknown card
    starts: main 4
    cases:
      unnamed-deck-entry-stops-after-word-src: [stops after, src, a source id]
      unnamed-deck-card-lacks-src: [lacks, src]
      no-space-between-number-and-question-mark: [no space, '4', '?']
      unnamed-deck-entry-has-stray-token: [stray token, '4']
  - called: a side line
    starts: side
    cases:
      side-line-stops-after-word-side: [stops after, side, a number]
      side-line-stops-after-its-number: [stops after, '2', a name]
      no-space-between-number-and-string: [no space, '2', '"Pyroblast"']
      side-line-has-stray-token: [stray token, '1']

minimal-pregame:
  title: The record stops after the first keyframe
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      incomplete "the log ends"
  lines:
  - called: a pregame line
    starts: pregame
    cases:
      empty-statement-at-top-level: [line above, '', a time and an indent]
      lone-comment-at-top-level: [line above, '{note}', a comment]
      lone-number-at-top-level: [line above, '7', a number]
      quoted-top-level-keyword: [quoted, pregame]
      pregame-line-has-stray-token: [stray token, '"PlayerA"']
  - called: a keyframe line
    starts: keyframe
    cases:
      keyframe-line-has-stray-token: [stray token, '1']
  - called: a player entry
    starts: 'player "PlayerB"'
    cases:
      player-entry-stops-after-word-player: [stops after, player, a player]
      player-entry-stops-after-its-player: [stops after, '"PlayerB"', the word life]
      player-entry-stops-after-word-life: [stops after, life, a number]
      player-entry-stops-after-its-first-number: [stops after, '20', the word poison]
      player-entry-stops-after-its-second-number: [stops after, '0', the word library]
      player-entry-stops-after-word-poison: [stops after, poison, a number]
      player-entry-lacks-library: [lacks, library]
      player-entry-lacks-life: [lacks, life]
      player-entry-lacks-poison: [lacks, poison]
      empty-statement-among-keyframe-entries: [line above, '', a time and an indent]
      lone-comment-among-keyframe-entries: [line above, '{note}', a comment]
      lone-number-among-keyframe-entries: [line above, '7', a number]
      no-space-between-number-and-word: [no space, '20', poison]
      player-entry-has-stray-token: [stray token, hand]
  - called: an incomplete line
    starts: incomplete
    cases:
      incomplete-line-has-stray-token: [stray token, '"again"']
      two-spaces-between-word-and-string: [two spaces, incomplete, '"the log ends"']

minimal-roll:
  title: The winner of a roll chooses who starts
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      "PlayerA" roll d6 5
      "PlayerB" roll d6 2
      "PlayerA" choose first "PlayerA"
      incomplete "the record stops here"
  lines:
  - called: a roll line
    starts: '"PlayerA" roll'
    cases:
      roll-line-stops-after-word-roll: [stops after, roll, a result]
      quoted-die: [quoted, d6]
      roll-line-has-stray-token: [stray token, '6']
      die-has-prefix: [wrong token, d6, '2d6', a die]
      die-has-suffix: [wrong token, d6, d6+1, a die]
  - called: a choose first line
    starts: '"PlayerA" choose'
    cases:
      choose-first-line-has-stray-token: [stray token, play]
      two-spaces-between-tokens: [two spaces, choose, first]

minimal-mulligan:
  title: A player takes a mulligan and shuffles
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      "PlayerB" mulligan
      "PlayerB" shuffle by rule:mulligan
      incomplete "the record stops here"
  lines:
  - called: a mulligan line
    starts: '"PlayerB" mulligan'
    cases:
      quoted-keyword: [quoted, mulligan]
      mulligan-line-has-stray-token: [stray token, '6']
      two-spaces-between-string-and-word: [two spaces, '"PlayerB"', mulligan]
  - called: a shuffle line
    starts: '"PlayerB" shuffle'
    cases:
      quoted-by: [quoted, by]
      shuffle-line-has-stray-token: [stray token, library]
      rule-cause-has-prefix: [wrong token, 'rule:mulligan', 'xrule:mulligan', a cause]
      rule-cause-has-suffix: [wrong token, 'rule:mulligan', 'rule:mulligans', a cause]

minimal-glyph:
  title: A player keeps a hand, and the line has a glyph
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      "PlayerA" keep $2
      incomplete "the record stops here"
  lines:
  - called: a keep line
    starts: '"PlayerA"'
    cases:
      glyph-has-prefix: [wrong token, '$2', 'x$2', a glyph]
      glyph-has-suffix: [wrong token, '$2', '$2!', a glyph]

minimal-extension:
  title: The pregame holds an extension
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      MTGO_chat "good luck"
      incomplete "the record stops here"
  lines:
  - called: an extension
    starts: MTGO_chat
    cases:
      quoted-name-of-extension: [quoted, MTGO_chat]

minimal-concession:
  title: The only event of a game is a concession
  result: 1-0
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      "PlayerB" concede
  lines:
  - called: a concede line
    starts: '"PlayerB"'
    cases:
      concede-line-has-stray-token: [stray token, '"match"']

minimal-loss:
  title: A player runs out of time before the first turn
  result: 0-1
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      "PlayerA" lose by source:clock
  lines:
  - called: a lose line
    starts: '"PlayerA"'
    cases:
      lose-line-has-stray-token: [stray token, '0']
      source-cause-has-prefix: [wrong token, 'source:clock', 'xsource:clock', a cause]
      source-cause-has-suffix: [wrong token, 'source:clock', 'source:clocks', a cause]

minimal-win:
  title: A player wins by a disconnection before the first turn
  result: 1-0
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      "PlayerA" win by source:disconnect
  lines:
  - called: a win line
    starts: '"PlayerA"'
    cases:
      win-line-has-stray-token: [stray token, '"PlayerB"']

minimal-game-draw:
  title: Time runs out on a game before its first turn
  result: 1/2-1/2
  body: |
    deck "PlayerA" unknown
    pregame
      keyframe
        player "PlayerA" life 20 poison 0 library 60
        player "PlayerB" life 20 poison 0 library 60
      game-draw by source:clock
  lines:
  - called: a game-draw line
    starts: game-draw
    cases:
      no-space-between-word-and-cause: [no space, by, 'source:clock']
      game-draw-line-has-stray-token: [stray token, '"PlayerA"']

minimal-turn:
  same-as: format/16-endings/valid/record-stops-with-no-result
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
      upkeep
        "PlayerA" pass
        incomplete "the record stops here"
  lines:
  - called: a turn line
    starts: turn
    cases:
      turn-line-stops-after-word-turn: [stops after, turn, a number]
      no-space-between-word-and-number: [no space, turn, '7']
      turn-line-has-stray-token: [stray token, extra]
  - called: a step line
    starts: upkeep
    cases:
      empty-statement-under-turn: [line above, '', a time and an indent]
      lone-comment-under-turn: [line above, '{note}', a comment]
      lone-number-under-turn: [line above, '7', a number]
      quoted-step: [quoted, upkeep]
      step-line-has-stray-token: [stray token, '"PlayerA"']
  - called: a pass line
    starts: '"PlayerA"'
    cases:
      empty-statement-under-step: [line above, '', a time and an indent]
      lone-comment-under-step: [line above, '{note}', a comment]
      lone-number-under-step: [line above, '7', a number]
      word-stands-before-player-of-event: [starts with, player]
      pass-line-has-stray-token: [stray token, priority]
      event-starts-with-question-mark: [wrong token, '"PlayerA"', '?', a player]
