minimal-snapshot-of-spell:
  title: A snapshot lists one spell and its target
  events: |
    new card #1 "Lightning Bolt" owner "PlayerA" in stack
    #1 "Lightning Bolt" target "PlayerB"
    "PlayerA" priority
      stack
        #1 "Lightning Bolt" controller "PlayerA" target "PlayerB"
  lines:
  - called: a stack line
    starts: stack
    cases:
      empty-statement-under-priority-line: [line above, '', a time and an indent]
      lone-comment-under-priority-line: [line above, '{note}', a comment]
      lone-number-under-priority-line: [line above, '7', a number]
      quoted-stack-keyword: [quoted, stack]
      stack-line-has-stray-token: [stray token, '1']
  - called: a spell's stack entry
    cases:
      spells-stack-entry-stops-after-its-id: [stops after, '#1', the rest]
      spells-stack-entry-stops-after-its-name: [stops after, '"Lightning Bolt"', the word controller]
      spells-stack-entry-stops-after-word-controller: [stops after, controller, a player]
      spells-stack-entry-stops-after-word-target: [stops after, target, a target]
      spell-entry-lacks-controller: [lacks, controller]
      empty-statement-among-stack-entries: [line above, '', a time and an indent]
      lone-comment-among-stack-entries: [line above, '{note}', a comment]
      lone-number-among-stack-entries: [line above, '7', a number]
      word-stands-before-stack-entry: [starts with, spell]
      spells-stack-entry-has-stray-token: [stray token, '3']

minimal-snapshot-of-face:
  title: A snapshot lists half of a split card, and the amount for its target
  events: |
    new card #1 "Fire // Ice" owner "PlayerA" in stack face "Fire"
    #1 "Fire // Ice" target "PlayerB" amount 2
    "PlayerA" priority
      stack
        #1 "Fire // Ice" face "Fire" controller "PlayerA" target "PlayerB" amount 2
  lines:
  - called: a split card's stack entry
    cases:
      spells-stack-entry-stops-after-word-face: [stops after, face, a name]
      spells-stack-entry-stops-after-word-amount: [stops after, amount, a number]

minimal-snapshot-of-fused-spell:
  title: A snapshot lists a fused spell
  omits: mana
  events: |
    new card #1 "Armed // Dangerous" owner "PlayerA" in hand
    new card #2 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Armed // Dangerous" cast from hand fused
    #1 "Armed // Dangerous" target #2 "Grizzly Bears"
    #1 "Armed // Dangerous" target #2 "Grizzly Bears"
    "PlayerA" priority
      stack
        #1 "Armed // Dangerous" fused controller "PlayerA" target #2 "Grizzly Bears" target #2 "Grizzly Bears"
  lines:
  - called: a fused spell's stack entry
    cases:
      spells-stack-entry-stops-after-word-fused: [stops after, fused, the word controller]

minimal-snapshot-of-mode:
  title: A snapshot lists a spell and its mode
  events: |
    new card #1 "Izzet Charm" owner "PlayerA" in stack
    #1 "Izzet Charm" choose mode "Draw two cards, then discard two cards."
    "PlayerA" priority
      stack
        #1 "Izzet Charm" controller "PlayerA" mode "Draw two cards, then discard two cards."
  lines:
  - called: a modal spell's stack entry
    cases:
      spells-stack-entry-stops-after-word-mode: [stops after, mode, a text]
      quoted-choice-in-stack-entry: [quoted, mode]

minimal-snapshot-of-ability:
  title: A snapshot lists one ability
  events: |
    new card #1 "Wall of Omens" owner "PlayerA" in battlefield types creature pt 0/4
    new ability #2 triggered of #1 "Wall of Omens" ? controller "PlayerA" in stack
    "PlayerA" priority
      stack
        #2 triggered of #1 "Wall of Omens" ? controller "PlayerA"
  lines:
  - called: an ability's stack entry
    cases:
      abilitys-stack-entry-stops-after-its-kind: [stops after, triggered, the word of]
      abilitys-stack-entry-stops-after-word-of: [stops after, of, an ID]
      abilitys-stack-entry-stops-after-its-second-id: [stops after, '#1', the rest]
      abilitys-stack-entry-stops-after-its-name: [stops after, '"Wall of Omens"', a text]
      abilitys-stack-entry-stops-after-its-text: [stops after, '?', the word controller]
      abilitys-stack-entry-stops-after-word-controller: [stops after, controller, a player]
      ability-entry-lacks-controller: [lacks, controller]
      ability-entry-lacks-of: [lacks, of]
      quoted-kind-in-stack-entry: [quoted, triggered]
      abilitys-stack-entry-has-stray-token: [stray token, stack]
      two-spaces-between-string-and-question-mark: [two spaces, '"Wall of Omens"', '?']
