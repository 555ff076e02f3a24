minimal-cast:
  title: Ornithopter is cast
  events: |
    new card #1 "Ornithopter" owner "PlayerA" in hand
    #1 "Ornithopter" cast from hand
  lines:
  - called: a cast line
    cases:
      cast-line-stops-after-word-cast: [stops after, cast, the word from]
      cast-line-stops-after-word-from: [stops after, from, a zone]
      cast-subject-has-ended: [ended subject]
      cast-lacks-from: [lacks, from]
      quoted-zone: [quoted, hand]
      cast-line-has-stray-token: [stray token, tapped]
      cast-subject-never-introduced: [unknown subject]

minimal-cast-by-face:
  title: Half of a split card is cast
  events: |
    new card #1 "Fire // Ice" owner "PlayerA" in hand
    #1 "Fire // Ice" cast from hand face "Ice"
  lines:
  - called: a cast line with a face
    cases:
      card-that-was-never-introduced-is-cast-by-face: [unknown subject]

minimal-cost:
  title: Sphere of Resistance raises the cost of Fog
  events: |
    new card #1 "Fog" owner "PlayerA" in hand
    new card #2 "Sphere of Resistance" owner "PlayerB" in battlefield types artifact
    #1 "Fog" cast from hand
    #1 "Fog" cost {G} -> {1}{G} by #2
  lines:
  - called: a cost line
    cases:
      cost-line-stops-after-word-cost: [stops after, cost, a cost]
      cost-line-stops-after-its-first-cost-value: [stops after, '{G}', an arrow]
      cost-line-stops-after-its-arrow: [stops after, '->', a cost]
      cost-subject-has-ended: [ended subject]
      cost-lacks-arrow: [lacks, '->']
      no-space-between-mana-and-arrow: [no space, '{G}', '->']
      no-space-between-word-and-id: [no space, by, '#2']
      quoted-cost-value: [quoted, '{G}']
      cost-line-has-stray-token: [stray token, '{1}']
      two-spaces-between-word-and-id: [two spaces, by, '#2']
      cost-subject-never-introduced: [unknown subject]
      cause-id-has-prefix: [wrong token, '#2', 'x#2', a cause]
      cause-id-has-suffix: [wrong token, '#2', '#2x', a cause]
      cost-value-has-prefix: [wrong token, '{1}{G}', '+{1}{G}', a cost]
      cost-value-has-suffix: [wrong token, '{1}{G}', '{1}{G}x', a cost]

minimal-payment:
  title: Fog is paid for with mana of unknown origin
  events: |
    new card #1 "Fog" owner "PlayerA" in hand
    #1 "Fog" cast from hand
    "PlayerA" add {G} by ?
    "PlayerA" pay {G} by cost:#1
  lines:
  - called: a pay line
    cases:
      pay-line-stops-after-word-pay: [stops after, pay, an amount of mana]
      pay-line-has-stray-token: [stray token, life]
      two-spaces-between-word-and-mana: [two spaces, pay, '{G}']
      cost-cause-has-prefix: [wrong token, 'cost:#1', 'xcost:#1', a cause]
      cost-cause-has-suffix: [wrong token, 'cost:#1', 'cost:#1x', a cause]

minimal-target:
  title: A spell targets a player
  events: |
    new card #1 "Lightning Bolt" owner "PlayerA" in stack
    #1 "Lightning Bolt" target "PlayerB"
  lines:
  - called: a target line
    cases:
      target-subject-has-ended: [ended subject]
      target-line-has-stray-token: [stray token, '3']
      target-subject-never-introduced: [unknown subject]

minimal-choice-of-x:
  title: X is chosen for Blaze
  events: |
    new card #1 "Blaze" owner "PlayerA" in hand
    #1 "Blaze" cast from hand
    #1 "Blaze" choose x 3
  lines:
  - called: a choice of X
    cases:
      choice-of-x-stops-after-word-x: [stops after, x, a number]
      quoted-kind-of-choice: [quoted, x]
      choice-of-x-has-stray-token: [stray token, '1']

minimal-choice-of-cost:
  title: Kicker is chosen for Burst Lightning
  events: |
    new card #1 "Burst Lightning" owner "PlayerA" in hand
    #1 "Burst Lightning" cast from hand
    #1 "Burst Lightning" choose cost "Kicker {4}"
  lines:
  - called: a choice of cost
    cases:
      cost-choice-stops-after-word-cost: [stops after, cost, a text]
      cost-choice-has-stray-token: [stray token, '{2}']

minimal-choice-of-symbol:
  title: A hybrid symbol is announced as green
  events: |
    new card #1 "Slippery Bogle" owner "PlayerA" in hand
    #1 "Slippery Bogle" cast from hand
    #1 "Slippery Bogle" choose symbol {G/U} {G}
  lines:
  - called: a choice of symbol
    cases:
      symbol-choice-stops-after-word-symbol: [stops after, symbol, a symbol]
      symbol-choice-stops-after-its-symbol: [stops after, '{G/U}', a payment]
      quoted-payment: [quoted, '{G}']
      quoted-split-symbol: [quoted, '{G/U}']
      symbol-choice-has-stray-token: [stray token, '2']
      two-spaces-between-mana-and-mana: [two spaces, '{G/U}', '{G}']
      payment-has-prefix: [wrong token, '{G}', '2{G}', a payment]
      payment-has-suffix: [wrong token, '{G}', '{G}{G}', a payment]
      split-symbol-has-prefix: [wrong token, '{G/U}', '{G}{G/U}', a split symbol]
      split-symbol-has-suffix: [wrong token, '{G/U}', '{G/U}{G}', a split symbol]

minimal-choice-of-mode:
  title: An opponent chooses a spell's mode
  events: |
    new card #1 "Library of Lat-Nam" owner "PlayerA" in stack
    #1 "Library of Lat-Nam" choose mode "You draw three cards at the beginning of the next turn's upkeep." by "PlayerB"
  lines:
  - called: an object's choose line
    cases:
      objects-choose-line-stops-after-word-choose: [stops after, choose, a choice]
      choose-subject-has-ended: [ended subject]
      objects-choose-line-has-stray-token: [stray token, '"Draw a card."']
      choose-subject-never-introduced: [unknown subject]

minimal-choice-of-color:
  title: A colour is chosen for Voice of All
  events: |
    new card #1 "Voice of All" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Voice of All" choose color red
  lines:
  - called: a choice of colour
    cases:
      color-choice-stops-after-word-color: [stops after, color, a colour]
      quoted-color: [quoted, red]
      color-choice-has-stray-token: [stray token, white]

minimal-choice-of-name:
  title: A name is chosen for Pithing Needle
  events: |
    new card #1 "Pithing Needle" owner "PlayerA" in battlefield types artifact
    #1 "Pithing Needle" choose name "Wasteland"
  lines:
  - called: a choice of name
    cases:
      name-choice-stops-after-word-name: [stops after, name, a name]
      name-choice-has-stray-token: [stray token, '?']

minimal-choice-of-number:
  title: A number is chosen for Sanctum Prelate
  events: |
    new card #1 "Sanctum Prelate" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Sanctum Prelate" choose number 2
  lines:
  - called: a choice of number
    cases:
      number-choice-has-stray-token: [stray token, even]

minimal-choice-of-object:
  title: A creature is chosen for Clone
  events: |
    new card #1 "Grizzly Bears" owner "PlayerB" in battlefield types creature pt 2/2
    new card #2 "Clone" owner "PlayerA" in stack
    #2 "Clone" resolve
    #2 "Clone" choose object #1 "Grizzly Bears"
  lines:
  - called: a choice of object
    cases:
      object-choice-stops-after-word-object: [stops after, object, an object]
      object-choice-has-stray-token: [stray token, '#1']

minimal-choice-of-option:
  title: An option is chosen for Citadel Siege
  events: |
    new card #1 "Citadel Siege" owner "PlayerA" in battlefield types enchantment
    #1 "Citadel Siege" choose option "Khans"
  lines:
  - called: a choice of option
    cases:
      option-choice-stops-after-word-option: [stops after, option, a text]
      option-choice-has-stray-token: [stray token, 'yes']

minimal-choice-of-player:
  title: A player is chosen for True-Name Nemesis
  events: |
    new card #1 "True-Name Nemesis" owner "PlayerA" in battlefield types creature pt 3/1
    #1 "True-Name Nemesis" choose player "PlayerB"
  lines:
  - called: a choice of player
    cases:
      player-choice-stops-after-word-player: [stops after, player, a player]
      player-choice-has-stray-token: [stray token, '"PlayerA"']

minimal-choice-of-type:
  title: A creature type is chosen for Engineered Plague
  events: |
    new card #1 "Engineered Plague" owner "PlayerA" in battlefield types enchantment
    #1 "Engineered Plague" choose type "Elf"
  lines:
  - called: a choice of type
    cases:
      type-choice-stops-after-word-type: [stops after, type, a text]
      type-choice-has-stray-token: [stray token, creature]

minimal-choice-by-player:
  title: A player chooses one of their creatures
  events: |
    new card #1 "Grizzly Bears" owner "PlayerB" in battlefield types creature pt 2/2
    "PlayerB" choose object #1 "Grizzly Bears" by ?
  lines:
  - called: a player's choose line
    cases:
      players-choose-line-stops-after-word-choose: [stops after, choose, a choice]
      players-choose-line-has-stray-token: [stray token, secretly]

minimal-resolve:
  title: A creature spell resolves
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in stack
    #1 "Grizzly Bears" resolve
  lines:
  - called: a resolve line
    also: resolves-from-top
    cases:
      resolve-subject-has-ended: [ended subject]
      quoted-subject: [quoted, '#1']
      resolve-line-has-stray-token: [stray token, graveyard]
      two-spaces-between-id-and-string: [two spaces, '#1', '"Grizzly Bears"']
      resolve-subject-never-introduced: [unknown subject]

minimal-fizzle:
  title: A spell's target dies, and the spell fizzles
  events: |
    new card #1 "Giant Growth" owner "PlayerA" in stack
    new card #2 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Giant Growth" target #2 "Grizzly Bears"
    #2 "Grizzly Bears" move battlefield -> graveyard by ?
    #1 "Giant Growth" fizzle by rule:fizzle
  lines:
  - called: a fizzle line
    also: resolves-from-top
    cases:
      fizzle-subject-has-ended: [ended subject]
      fizzle-line-has-stray-token: [stray token, '#1']
      fizzle-subject-never-introduced: [unknown subject]

minimal-countered:
  title: A spell is countered by something unknown
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in stack
    #1 "Grizzly Bears" countered by ?
  lines:
  - called: a countered line
    also: resolves-from-top
    cases:
      countered-subject-has-ended: [ended subject]
      countered-line-has-stray-token: [stray token, '#1']
      countered-subject-never-introduced: [unknown subject]

minimal-replacement:
  title: Rest in Peace exiles a spell that has resolved
  events: |
    new card #1 "Fog" owner "PlayerA" in stack
    new card #2 "Rest in Peace" owner "PlayerB" in battlefield types enchantment
    #1 "Fog" resolve
    #1 "Fog" move stack -> exile by rule:resolve replacement #2
  lines:
  - called: a line with a replacement
    cases:
      line-stops-after-word-replacement: [stops after, replacement, an ID]
      quoted-replacement: [quoted, replacement]
      card-that-was-never-introduced-leaves-stack-for-exile: [unknown subject]

minimal-special:
  title: A card is suspended
  events: |
    new card #1 "Rift Bolt" owner "PlayerA" in hand
    #1 "Rift Bolt" special suspend
  lines:
  - called: a special line
    cases:
      special-line-stops-after-word-special: [stops after, special, an action]
      special-subject-has-ended: [ended subject]
      quoted-special-action: [quoted, suspend]
      special-line-has-stray-token: [stray token, '4']
      special-subject-never-introduced: [unknown subject]
