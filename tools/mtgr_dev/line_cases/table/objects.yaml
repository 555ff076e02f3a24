minimal-play:
  title: A Forest is played
  events: |
    new card #1 "Forest" owner "PlayerA" in hand
    #1 "Forest" play from hand types land
  lines:
  - called: a play line
    cases:
      play-line-stops-after-word-play: [stops after, play, the word from]
      play-line-stops-after-word-from: [stops after, from, a zone]
      play-line-stops-after-word-types: [stops after, types, a list of types]
      play-subject-has-ended: [ended subject]
      play-lacks-from: [lacks, from]
      quoted-card-type: [quoted, land]
      play-line-has-stray-token: [stray token, untapped]
      play-subject-never-introduced: [unknown subject]

minimal-play-by-face:
  title: The second face of a card is played tapped
  events: |
    new card #1 "Bala Ged Recovery // Bala Ged Sanctuary" owner "PlayerA" in hand
    #1 "Bala Ged Recovery // Bala Ged Sanctuary" play from hand face "Bala Ged Sanctuary" tapped types land
  lines:
  - called: a play line with a face
    cases:
      play-line-stops-after-word-face: [stops after, face, a name]
      quoted-optional-keyword: [quoted, tapped]
      card-that-was-never-introduced-is-played-by-face: [unknown subject]

minimal-play-of-creature:
  title: Dryad Arbor is played as a creature
  events: |
    new card #1 "Dryad Arbor" owner "PlayerA" in hand
    #1 "Dryad Arbor" play from hand types creature land pt 1/1
  lines:
  - called: a creature land's play line
    cases:
      play-line-stops-after-word-pt: [stops after, pt, a pt]
      quoted-second-card-type: [quoted, land]

minimal-draw:
  same-as: format/9-zones/valid/card-drawn-from-the-library
  step: draw
  events: |
    new card #1 "Forest" owner "PlayerA" in library
    #1 "Forest" move library -> hand as draw by rule:draw
  lines:
  - called: a move line
    cases:
      move-line-stops-after-word-move: [stops after, move, a zone]
      move-line-stops-after-its-first-zone: [stops after, library, an arrow]
      move-line-stops-after-its-arrow: [stops after, '->', a zone]
      move-line-stops-after-word-as: [stops after, as, a reason]
      move-lacks-arrow: [lacks, '->']
      quoted-reason-for-move: [quoted, draw]
      move-line-has-stray-token: [stray token, '1']
      two-spaces-between-word-and-arrow: [two spaces, library, '->']
      card-that-was-never-introduced-is-drawn: [unknown subject]

minimal-move-to-top:
  title: A card goes on top of its library
  events: |
    new card #1 "Island" owner "PlayerA" in hand
    #1 "Island" move hand -> library top by ?
  lines:
  - called: a move to a library
    cases:
      quoted-place-in-library: [quoted, top]
      move-subject-never-introduced: [unknown subject]

minimal-move-to-second-from-top:
  title: A card goes into its library second from the top
  events: |
    new card #1 "Island" owner "PlayerA" in hand
    #1 "Island" move hand -> library top 2 by ?
  lines:
  - called: a move to a depth in a library
    cases:
      card-that-was-never-introduced-is-put-second-from-top: [unknown subject]

minimal-move-attacking:
  title: A creature enters the battlefield attacking
  step: declare-blockers
  events: |
    new card #1 "Ninja of the Deep Hours" owner "PlayerA" in hand
    #1 "Ninja of the Deep Hours" move hand -> battlefield tapped attacking "PlayerB" types creature pt 2/2 by ?
  lines:
  - called: an attacker's move line
    cases:
      move-line-stops-after-word-attacking: [stops after, attacking, a target]
      move-line-stops-after-word-types: [stops after, types, a list of types]
      move-line-stops-after-word-pt: [stops after, pt, a pt]

minimal-move-by-face:
  title: A card enters the battlefield with its second face up
  events: |
    new card #1 "Halvar, God of Battle // Sword of the Realms" owner "PlayerA" in stack face "Sword of the Realms"
    #1 "Halvar, God of Battle // Sword of the Realms" resolve
    #1 "Halvar, God of Battle // Sword of the Realms" move stack -> battlefield face "Sword of the Realms" types artifact by rule:resolve
  lines:
  - called: a move line with a face
    cases:
      move-line-stops-after-word-face: [stops after, face, a name]
      card-that-was-never-introduced-enters-with-face: [unknown subject]

minimal-move-with:
  title: Oblivion Ring holds a card in exile
  events: |
    new card #1 "Sol Ring" owner "PlayerB" in battlefield types artifact
    new card #2 "Oblivion Ring" owner "PlayerA" in battlefield types enchantment
    #1 "Sol Ring" move battlefield -> exile with #2 by ?
  lines:
  - called: a move to exile
    cases:
      move-line-stops-after-word-with: [stops after, with, an ID]

minimal-tap:
  title: A creature is tapped by something unknown
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Grizzly Bears" tap by ?
  lines:
  - called: a tap line
    cases:
      tap-subject-has-ended: [ended subject]
      no-space-between-word-and-question-mark: [no space, by, '?']
      quoted-verb-of-object: [quoted, tap]
      word-stands-before-subject-of-event: [starts with, card]
      tap-line-has-stray-token: [stray token, '{G}']
      tap-subject-never-introduced: [unknown subject]

minimal-untap:
  title: A creature is untapped by something unknown
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield tapped types creature pt 2/2
    #1 "Grizzly Bears" untap by ?
  lines:
  - called: an untap line
    cases:
      untap-subject-has-ended: [ended subject]
      untap-line-has-stray-token: [stray token, '"PlayerA"']
      two-spaces-between-word-and-question-mark: [two spaces, by, '?']
      untap-subject-never-introduced: [unknown subject]

minimal-attach:
  title: An Equipment is attached to a creature
  events: |
    new card #1 "Bonesplitter" owner "PlayerA" in battlefield types artifact
    new card #2 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Bonesplitter" attach #2 "Grizzly Bears" by ?
  lines:
  - called: an attach line
    cases:
      attach-line-stops-after-word-attach: [stops after, attach, an object]
      attach-subject-has-ended: [ended subject]
      attach-line-has-stray-token: [stray token, equip]
      attach-subject-never-introduced: [unknown subject]
      id-has-prefix: [wrong token, '#2', 'x#2', an ID]
      id-has-suffix: [wrong token, '#2', '#2a', an ID]

minimal-unattach:
  title: An Equipment is attached and then unattached
  events: |
    new card #1 "Bonesplitter" owner "PlayerA" in battlefield types artifact
    new card #2 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Bonesplitter" attach #2 "Grizzly Bears" by ?
    #1 "Bonesplitter" unattach by ?
  lines:
  - called: an unattach line
    cases:
      unattach-subject-has-ended: [ended subject]
      unattach-line-has-stray-token: [stray token, '#1']
      unattach-subject-never-introduced: [unknown subject]

minimal-attack:
  title: A creature attacks a player
  step: declare-attackers
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Grizzly Bears" attack "PlayerB"
  lines:
  - called: an attack line
    cases:
      attack-line-stops-after-word-attack: [stops after, attack, a target]
      attack-subject-has-ended: [ended subject]
      attack-line-has-stray-token: [stray token, tapped]
      attack-subject-never-introduced: [unknown subject]

minimal-block:
  title: A creature blocks an attacker
  step: declare-blockers
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield tapped attacking "PlayerB" types creature pt 2/2
    new card #2 "Wall of Wood" owner "PlayerB" in battlefield types creature pt 0/3
    #2 "Wall of Wood" block #1 "Grizzly Bears"
  lines:
  - called: a block line
    cases:
      block-line-stops-after-word-block: [stops after, block, an object]
      block-subject-has-ended: [ended subject]
      block-line-has-stray-token: [stray token, '#1']
      block-subject-never-introduced: [unknown subject]

minimal-damage:
  title: An attacker deals damage to a player
  step: combat-damage
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield tapped attacking "PlayerB" types creature pt 2/2
    #1 "Grizzly Bears" damage "PlayerB" 2 by rule:combat-damage
  lines:
  - called: a damage line
    cases:
      damage-line-stops-after-word-damage: [stops after, damage, a target]
      damage-line-stops-after-its-player: [stops after, '"PlayerB"', a number]
      damage-subject-has-ended: [ended subject]
      no-space-between-string-and-number: [no space, '"PlayerB"', '2']
      damage-line-has-stray-token: [stray token, combat]
      damage-subject-never-introduced: [unknown subject]

minimal-become-copy:
  title: A land becomes a copy of another
  events: |
    new card #1 "Thespian's Stage" owner "PlayerA" in battlefield types land
    new card #2 "Forest" owner "PlayerA" in battlefield types land
    #1 "Thespian's Stage" become-copy #2 "Forest" by ?
  lines:
  - called: a become-copy line
    cases:
      become-copy-line-stops-after-word-become-copy: [stops after, become-copy, an object]
      become-copy-subject-has-ended: [ended subject]
      become-copy-line-has-stray-token: [stray token, tapped]
      become-copy-subject-never-introduced: [unknown subject]

minimal-control:
  title: A creature changes controller
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Grizzly Bears" control "PlayerB" by ?
  lines:
  - called: a control line
    cases:
      control-line-stops-after-word-control: [stops after, control, a player]
      control-subject-has-ended: [ended subject]
      control-line-has-stray-token: [stray token, '"PlayerB"']
      control-subject-never-introduced: [unknown subject]

minimal-goad:
  title: A creature is goaded by a player
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Grizzly Bears" goad by "PlayerB"
  lines:
  - called: a goad line
    cases:
      goad-subject-has-ended: [ended subject]
      goad-line-has-stray-token: [stray token, '"PlayerA"']
      goad-subject-never-introduced: [unknown subject]

minimal-end-goad:
  title: A creature is goaded, and the goad ends
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Grizzly Bears" goad by "PlayerB"
    #1 "Grizzly Bears" end-goad "PlayerB" by ?
  lines:
  - called: an end-goad line
    cases:
      end-goad-line-stops-after-word-end-goad: [stops after, end-goad, a player]
      end-goad-subject-has-ended: [ended subject]
      end-goad-line-has-stray-token: [stray token, all]
      end-goad-subject-never-introduced: [unknown subject]

minimal-look:
  title: A player looks at a card in the other's hand
  events: |
    new card #1 "Island" owner "PlayerB" in hand
    #1 "Island" look "PlayerA" by ?
  lines:
  - called: a look line
    cases:
      look-line-stops-after-word-look: [stops after, look, a player]
      look-subject-has-ended: [ended subject]
      look-line-has-stray-token: [stray token, top]
      subject-never-introduced: [unknown subject]

minimal-reveal:
  title: A card in hand is revealed
  events: |
    new card #1 "Island" owner "PlayerB" in hand
    #1 "Island" reveal by ?
  lines:
  - called: a reveal line
    cases:
      reveal-line-has-stray-token: [stray token, '"PlayerB"']
      reveal-subject-never-introduced: [unknown subject]

minimal-transform:
  title: Delver of Secrets is transformed by something unknown
  events: |
    new card #1 "Delver of Secrets // Insectile Aberration" owner "PlayerA" in battlefield types creature pt 1/1
    #1 "Delver of Secrets // Insectile Aberration" transform by ?
  lines:
  - called: a transform line
    cases:
      transform-subject-has-ended: [ended subject]
      transform-line-has-stray-token: [stray token, '"Insectile Aberration"']
      transform-subject-never-introduced: [unknown subject]

minimal-object-counters:
  title: A Saga gets its first counter
  events: |
    new card #1 "History of Benalia" owner "PlayerA" in battlefield types enchantment
    #1 "History of Benalia" counters "lore" 0 -> 1 by rule:lore
  lines:
  - called: an object's counters line
    cases:
      objects-counters-line-stops-after-word-counters: [stops after, counters, a text]
      objects-counters-line-stops-after-its-text: [stops after, '"lore"', a number]
      objects-counters-line-stops-after-its-first-number: [stops after, '0', an arrow]
      objects-counters-line-stops-after-its-arrow: [stops after, '->', a number]
      counters-subject-has-ended: [ended subject]
      object-counters-lacks-arrow: [lacks, '->']
      no-space-between-arrow-and-number: [no space, '->', '1']
      objects-counters-line-has-stray-token: [stray token, '1']
      counters-subject-never-introduced: [unknown subject]

minimal-pt:
  title: A creature grows
  events: |
    new card #1 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
    #1 "Grizzly Bears" pt 2/2 -> 4/4 by ?
  lines:
  - called: a pt line
    cases:
      pt-line-stops-after-word-pt: [stops after, pt, a pt]
      pt-line-stops-after-its-first-pt: [stops after, '2/2', an arrow]
      pt-line-stops-after-its-arrow: [stops after, '->', a pt]
      pt-subject-has-ended: [ended subject]
      pt-lacks-arrow: [lacks, '->']
      no-space-between-word-and-pt: [no space, pt, '2/2']
      quoted-pt: [quoted, '4/4']
      pt-line-has-stray-token: [stray token, '1/1']
      pt-subject-never-introduced: [unknown subject]
      pt-has-prefix: [wrong token, '4/4', '+4/4', a pt]
      pt-has-suffix: [wrong token, '4/4', '4/4/1', a pt]

minimal-types:
  title: A land becomes a creature
  events: |
    new card #1 "Mutavault" owner "PlayerA" in battlefield types land
    #1 "Mutavault" pt none -> 2/2 by ?
    #1 "Mutavault" types land -> creature land by ?
  lines:
  - called: a land's pt line
    starts: '#1 "Mutavault" pt'
    cases:
      quoted-pt-of-none: [quoted, 'none']
  - called: a types line
    cases:
      types-line-stops-after-word-types: [stops after, types, a list of types]
      types-line-stops-after-its-first-types: [stops after, land, an arrow]
      types-line-stops-after-its-arrow: [stops after, '->', a list of types]
      types-subject-has-ended: [ended subject]
      no-space-between-word-and-arrow: [no space, land, '->']
      types-line-has-stray-token: [stray token, '?']
      types-subject-never-introduced: [unknown subject]

minimal-types-once-unknown:
  title: A permanent's types become known
  events: |
    new card #1 ? owner "PlayerB" in battlefield types ?
    #1 types ? -> land by ?
  lines:
  - called: a change from unknown types
    cases:
      types-lacks-arrow: [lacks, '->']
      quoted-unknown-list-of-types: [quoted, '?']
