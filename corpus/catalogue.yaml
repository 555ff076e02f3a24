# The requirements that cases are tagged with. Ids are permanent. See docs/editing.md.
format: "0.3.0"
rules_edition: "2026-09-25"
decisions:
- id: "0006"
  title: Mana
  cites: ["106.3", "106.4", "106.6", "107.4", "119.3", "120.3a", "601.2g", "601.2h", "605.3b"]
  items:
  - folder: 1-abilities
    title: Mana abilities have IDs and stay off the stack
    requirements:
    - id: mana-ability-identified
      level: core
      via: [statement-syntax, new-ids-in-sequence, ids-are-live, object-names]
      rules: ["106.3", "113.7"]
      text: A mana ability is created with the next ID, a kind, its source under its current name, and a text.
    - id: mana-ability-never-resolves
      level: core
      via: [resolves-from-top, snapshot-matches-stack, keyframe-matches-state, priority-shows-stack]
      rules: ["605.3b"]
      text: No line resolves or counters a mana ability, and no stack snapshot or keyframe lists one.
    - id: mana-ability-off-stack
      level: decision
      rules: ["605.3b", "605.4a"]
      text: A mana ability is never created on the stack.
    - id: mana-ability-no-targets
      level: decision
      rules: ["605.1a", "605.3b", "605.5a"]
      text: A mana ability has no target and is never a target.
    - id: mana-ability-kind
      level: card
      rules: ["605.1a"]
      text: An activated ability has the kind mana if it could add mana, with no target, no loyalty cost and no card moved to or from a library; with a target, a loyalty cost or no mana to add, it has another kind.
      gives_way_to: [production]
    - id: mana-trigger-event
      level: card
      rules: ["605.1b"]
      text: A triggered ability that could add mana and has no target has the kind mana exactly when it triggers on a mana ability or on mana being added.
      gives_way_to: [production]
    - id: mana-ability-immediate
      level: decision
      rules: ["605.3b"]
      text: A mana ability's costs, mana and damage are all recorded within its window.
  - folder: 2-costs
    title: A mana ability's costs are attributed to it
    requirements:
    - id: mana-cost-has-cause
      level: core
      via: [cause-form, cause-exists, statement-syntax]
      rules: ["602.2b"]
      text: A line that pays a mana ability's cost names a cause that exists.
    - id: mana-cost-is-payable
      level: core
      via: [tap-state, moves-from-current-zone, old-values-match, pool-holds-mana]
      rules: ["118.3"]
      text: A mana ability's cost is paid with what is there, such as a source that is still untapped.
    - id: mana-ability-cost-recorded
      level: card
      rules: ["601.2h", "602.2b"]
      text: Each tap, sacrifice, self-exile, life payment and mana payment in a mana ability's cost has a line caused by that cost.
      gives_way_to: [production, costs]
    - id: mana-ability-other-costs
      level: card
      rules: ["601.2h", "602.2b"]
      text: Each other part of a mana ability's cost, such as counters, a discard, energy or tapping others, is paid in full by lines caused by that cost.
      gives_way_to: [production, costs]
    - id: cost-tap-on-battlefield
      level: decision
      rules: ["118.10", "118.3"]
      text: An object that has left the battlefield for one cost is not then tapped for another.
  - folder: 3-adding
    title: Adding mana names the player, the mana and the cause
    requirements:
    - id: add-event-form
      level: core
      via: [statement-syntax, known-players, cause-form, cause-exists]
      rules: ["106.1", "107.4"]
      text: An add line names one of the players, mana of the six types, and a cause.
    - id: add-cause
      level: decision
      rules: ["106.3"]
      text: Mana is added by a mana ability, a resolving spell or ability, an effect or an emblem; never by a permanent or a cost.
    - id: add-matches-text
      level: card
      rules: ["106.3", "106.4"]
      text: An ability adds what its text allows, in type and amount, and to the player that its text says.
      gives_way_to: [production]
  - folder: 4-spending
    title: Spending mana is a cost of what it paid for
    requirements:
    - id: pay-event-form
      level: core
      via: [statement-syntax, known-players, cause-form, cause-exists]
      rules: ["106.4", "107.4"]
      text: A pay line names one of the players, the mana actually spent, and a cause.
    - id: pay-from-pool
      level: core
      via: [pool-holds-mana]
      rules: ["106.4", "118.3a", "601.2g"]
      text: A player pays only mana that is already in their own pool.
    - id: pay-cause
      level: decision
      rules: ["601.2h"]
      text: The cause of a pay line is the cost of what it paid for.
    - id: cost-line-paid
      level: decision
      rules: ["601.2f", "601.2h"]
      text: The amount of mana paid is the value of the last cost line, unless other payments could make up the difference.
    - id: pay-total
      level: card
      rules: ["601.2f", "601.2h"]
      text: The amount of mana paid for an ability is its total cost, unless payments that its text does not name make up the difference.
      gives_way_to: [production, costs]
    - id: spell-cost-paid
      level: card
      rules: ["601.2f", "601.2h"]
      text: A spell cast from hand is paid its printed cost, and one from the command zone at least that, unless something could change it.
      gives_way_to: [costs, own-cost]
    - id: pay-colors
      level: card
      rules: ["107.4", "601.2h"]
      text: The mana paid has each colour, and each {C}, that the total cost requires.
      gives_way_to: [production, spending, costs, own-cost]
  - folder: 5-effects
    title: A mana ability's other effects are events that it causes
    requirements:
    - id: mana-effect-has-cause
      level: core
      via: [cause-form, cause-exists]
      rules: ["119.3", "120.2b", "605.3b"]
      text: Damage, life changes and other effects of a mana ability name a cause that exists.
    - id: mana-effect-changes-state
      level: core
      via: [old-values-match, keyframe-matches-state]
      rules: ["119.3", "122.1", "605.3b"]
      text: A mana ability's effect starts from the current value, and later lines keep its result.
    - id: mana-damage-is-no-cost
      level: decision
      rules: ["120.2b"]
      text: A mana ability's damage is one of its effects, so its cause is never that ability's cost.
    - id: mana-damage-cause
      level: card
      rules: ["120.2b"]
      text: A mana ability's damage is caused by the ability, and not by the permanent that deals it or by another cost.
      gives_way_to: [production]
    - id: mana-damage-life-cause
      level: decision
      rules: ["120.3a"]
      text: The life lost to a mana ability's damage is caused by the same ability.
    - id: mana-damage-recorded
      level: card
      rules: ["120.3a", "119.3"]
      text: A mana ability that always damages its controller has a damage line, before the loss of life.
      gives_way_to: [production, damage]
    - id: mana-damage-amount
      level: card
      rules: ["120.2b"]
      text: A mana ability's damage is the amount in its text.
      gives_way_to: [production, damage]
    - id: mana-damage-costs-life
      level: card
      rules: ["120.3a"]
      text: A mana ability's damage to a player is followed by the loss of that much life.
      gives_way_to: [damage]
    - id: mana-life-gain-recorded
      level: card
      rules: ["119.3"]
      text: A gain of life in a mana ability's text has a life line, for that amount, caused by the ability.
      gives_way_to: [production, damage]
  - folder: 6-losing
    title: Unspent mana is recorded as lost
    requirements:
    - id: lose-event-form
      level: core
      via: [statement-syntax, known-players, cause-form, cause-exists]
      rules: ["106.4"]
      text: A lose-mana line names one of the players, the mana lost, and a cause.
    - id: unspent-mana-is-lost
      level: core
      via: [pool-empty-at-step, keyframe-matches-state]
      rules: ["106.4", "500.5"]
      text: All unspent mana is recorded as lost before the next step or keyframe.
    - id: lose-only-unspent
      level: core
      via: [pool-holds-mana]
      rules: ["106.4"]
      text: A player loses only mana that is in their pool.
    - id: lose-cause
      level: decision
      rules: ["106.4"]
      text: Mana is lost to the empty-pool rule, or to a resolving spell or ability.
    - id: lose-at-step-end
      level: decision
      rules: ["500.5", "703.4q"]
      text: Pools empty as a step ends, so play does not go on in that step afterwards.
  - folder: 7-restrictions
    title: Restricted mana is marked where it is added
    requirements:
    - id: restriction-form
      level: core
      via: [statement-syntax]
      rules: ["106.6"]
      text: A restriction stands only on an add line, once, between the mana and the cause, with its text or a question mark.
    - id: restriction-recorded
      level: card
      rules: ["106.6"]
      text: When an ability's text restricts how its mana is spent, each of its add lines carries a restriction.
      gives_way_to: [production]
- id: "0033"
  title: Hybrid and Phyrexian mana
  cites: ["107.4e", "107.4f", "601.2b", "601.2f", "602.2b"]
  items:
  - folder: 1-announcement
    title: Each symbol's payment is announced on a choice line
    requirements:
    - id: announcement-form
      level: core
      via: [statement-syntax, cause-form]
      rules: ["601.2b"]
      text: An announcement names one hybrid or Phyrexian symbol and one plain payment.
    - id: symbol-exists
      level: decision
      rules: ["107.4"]
      text: An announced symbol is one of the 35 hybrid and Phyrexian symbols.
    - id: symbol-payment
      level: decision
      rules: ["107.4e", "107.4f"]
      text: The announced payment is one of the symbol's parts; life goes only with a Phyrexian symbol.
    - id: announcement-timing
      level: decision
      rules: ["601.2b", "601.2c"]
      text: Symbols are announced after the cast or activation, and before targets, cost changes and payment.
    - id: announcements-match-ability
      level: card
      rules: ["601.2b", "602.2b"]
      text: An ability's announcements are the hybrid and Phyrexian symbols of its activation cost, one each, in order.
      gives_way_to: [production]
    - id: announcements-match-card
      level: card
      rules: ["601.2b"]
      text: A spell's announcements are the hybrid and Phyrexian symbols of its printed cost, one each, in order.
      gives_way_to: [costs, own-cost]
  - folder: 2-cost-values
    title: Cost values use the announced symbols
    requirements:
    - id: cost-has-no-split-symbols
      level: core
      via: [statement-syntax]
      rules: ["601.2f"]
      text: A cost value holds plain mana symbols only; never a hybrid or Phyrexian one.
    - id: announced-cost-chain
      level: core
      via: [cost-chain]
      rules: ["601.2f"]
      text: Each change to an announced cost starts from the value that the previous change left.
    - id: first-cost-has-payments
      level: decision
      rules: ["601.2f"]
      text: The first old cost value contains all the mana that was announced.
    - id: first-cost-matches-ability
      level: card
      rules: ["601.2f", "602.2b"]
      text: An ability's first old cost value is its activation cost as announced, without the symbols paid with life.
      gives_way_to: [production]
    - id: first-cost-matches-card
      level: card
      rules: ["601.2f"]
      text: A spell's first old cost value is its printed cost as announced, without the symbols paid with life.
      gives_way_to: [own-cost]
    - id: announced-ability-cost-paid
      level: card
      rules: ["601.2f", "601.2h"]
      text: With no cost change, the amount of mana paid for an ability is its activation cost as announced.
      gives_way_to: [production, costs]
    - id: announced-card-cost-paid
      level: card
      rules: ["601.2f", "601.2h"]
      text: With no cost change, the amount of mana paid for a spell is its printed cost as announced.
      gives_way_to: [costs, own-cost]
    - id: announced-colors-paid
      level: card
      rules: ["107.4e", "601.2h"]
      text: The mana paid has each colour, and each {C}, that was announced.
      gives_way_to: [production, spending, costs, own-cost]
  - folder: 3-life
    title: Life for Phyrexian symbols is paid as a cost
    requirements:
    - id: life-payment-has-cause
      level: core
      via: [cause-form, cause-exists, statement-syntax, known-players]
      rules: ["107.4f"]
      text: Life for Phyrexian symbols is paid on a life line that names one of the players and a cause that exists.
    - id: life-payment-changes-total
      level: core
      via: [old-values-match, keyframe-matches-state]
      rules: ["119.4"]
      text: A life payment starts from the current total, and later lines keep its result.
    - id: phyrexian-life-paid
      level: decision
      rules: ["107.4f"]
      text: At least 2 life is paid as the object's cost for each symbol announced as life.
    - id: life-paid-last
      level: decision
      rules: ["601.2h"]
      text: The life is paid with the rest of the payment, after targets and cost changes.
    - id: life-affordable
      level: decision
      rules: ["119.4"]
      text: A payment of life, for Phyrexian symbols or any other cost, may take a total to 0, but not below.
  - folder: 4-snapshots
    title: Stack snapshots repeat the announcements
    requirements:
    - id: snapshot-repeats-announcements
      level: core
      via: [snapshot-matches-stack, statement-syntax]
      rules: ["601.2b", "707.10"]
      text: A stack snapshot shows each announcement of an object, or of the original that it copies, unchanged and in order.
  - folder: 5-always-written
    title: Announcements are written even when nothing changes the cost
    requirements:
    - id: snapshot-shows-only-announced
      level: core
      via: [snapshot-matches-stack]
      rules: ["601.2b"]
      text: A symbol choice in a snapshot has its own announcement line; the snapshot does not stand in for it.
    - id: ability-symbols-announced
      level: card
      rules: ["601.2b", "602.2b"]
      text: An ability that is paid for announces the hybrid and Phyrexian symbols of its activation cost.
      gives_way_to: [production, costs]
    - id: card-symbols-announced
      level: card
      rules: ["601.2b"]
      text: A spell that is paid for announces the hybrid and Phyrexian symbols of its printed cost.
      gives_way_to: [costs, own-cost]
# The rest of the format. Each item is one of the 19 numbered checks.
- id: format
  title: The numbered checks
  items:
  - folder: 1-syntax
    title: Syntax and order
    requirements:
    - {id: utf8-encoding, level: core, text: A file is UTF-8 with no byte-order mark.}
    - {id: line-endings, level: core, text: "Every line, the last included, ends with LF alone."}
    - {id: nfc-text, level: core, text: Every line is in Unicode NFC.}
    - {id: no-control-characters, level: core, text: No line holds U+0000 to U+001F or U+007F.}
    - id: file-layout
      level: core
      text: A game is tags, one empty line, a body and a result line; one empty line separates games.
    - {id: tag-syntax, level: core, text: 'A tag line is [Name "value"] and nothing else.'}
    - id: tag-order
      level: core
      text: The twelve required tags come first in their fixed order, then any others in ASCII order, each once.
    - id: tag-values
      level: core
      text: Mtgr is 0.3.0, Result is a result, the players differ, and Perspective is one of them.
    - id: waiver-tags
      level: core
      text: Omits and Partial list known families in their fixed order, and no family twice.
    - {id: statement-syntax, level: core, text: "A body line is a time and one statement, spelled as the grammar says."}
    - {id: nesting, level: core, text: A line is one level below a parent that can hold it.}
    - id: variation-syntax
      level: core
      text: A variation's brackets stand alone and pair up, and exactly its lines have a dash for their time.
    - {id: time-order, level: core, text: Time never runs backwards.}
    - {id: section-order, level: core, text: "The top level is deck, then pregame, then turns."}
    - {id: turn-numbers, level: core, text: "Turns count up from 1, and skip ahead only after an incomplete line."}
    - {id: counter-names, level: core, text: A counter's name has no uppercase letter and is not poison.}
    - {id: known-players, level: core, text: A statement about a player names one of the two players.}
  - folder: 2-result
    title: The result line
    requirements:
    - {id: result-line-matches-tag, level: core, text: The result line repeats the Result tag.}
  - folder: 3-ids
    title: IDs
    requirements:
    - {id: new-ids-in-sequence, level: core, text: "New objects take the IDs #1, #2 and so on, in order."}
    - id: ids-are-live
      level: core
      text: An ID has been introduced and, outside keyframes and snapshots, has not ended.
  - folder: 4-names
    title: Names
    requirements:
    - {id: object-names, level: core, text: "An object is written with its current name, or with none if it has none."}
    - {id: face-needs-name, level: core, text: No face is written for an object whose name is unknown.}
  - folder: 5-causes
    title: Causes
    requirements:
    - {id: cause-form, level: core, text: "A statement has a cause where it needs one, and only of a form that it allows."}
    - {id: cause-exists, level: core, text: "A cause names an ID that has been introduced, or one of the players."}
  - folder: 6-snapshots
    title: Stack snapshots
    requirements:
    - {id: snapshot-matches-stack, level: core, text: "A snapshot lists the replayed stack, top first, right in every field."}
  - folder: 7-keyframes
    title: Keyframes
    requirements:
    - {id: keyframe-matches-state, level: core, text: A keyframe agrees with the replayed state in every field.}
  - folder: 8-resolving
    title: Resolving and countering
    requirements:
    - id: resolves-from-top
      level: core
      text: Only the top of the stack resolves or fizzles, and only an object on the stack is countered.
  - folder: 9-zones
    title: Zones
    requirements:
    - {id: moves-from-current-zone, level: core, text: "An object is played, cast or moved from the zone that it is in."}
  - folder: 10-old-values
    title: Old values
    requirements:
    - {id: old-values-match, level: core, text: The value left of an arrow is the current one.}
    - {id: cost-chain, level: core, text: A cost line starts from the new value of the object's previous cost line.}
  - folder: 11-pools
    title: Mana pools
    requirements:
    - {id: pool-holds-mana, level: core, text: Mana that is paid or lost is in the player's pool.}
    - {id: pool-empty-at-step, level: core, text: Both pools are empty when a step begins.}
  - folder: 12-tapping
    title: Tapping
    requirements:
    - {id: tap-state, level: core, text: "Only an untapped object is tapped, and only a tapped one is untapped."}
  - folder: 13-draws
    title: Draws and mills
    requirements:
    - {id: draws-take-top-card, level: core, text: A draw or mill takes the known top card of the library.}
  - folder: 14-priority
    title: Priority
    requirements:
    - {id: priority-shows-stack, level: core, text: A priority line has a snapshot exactly when the stack has objects.}
  - folder: 15-identify
    title: Identifying hidden cards
    requirements:
    - {id: identify-hidden-only, level: core, text: "Only a hidden card is identified, and only once."}
  - folder: 16-endings
    title: The end of the game
    requirements:
    - {id: nothing-after-ending, level: core, text: Only extensions follow the line that ends the game.}
    - {id: result-follows-ending, level: core, text: The Result tag is what the line that ends the game implies.}
    - {id: game-has-ending, level: core, text: "A game ends with concede, lose, win or game-draw, or stops at an incomplete line."}
  - folder: 17-variations
    title: Variations
    requirements:
    - {id: variations-close, level: core, text: Every variation is closed.}
    - {id: hypothetical-ids-stay-inside, level: core, text: A hypothetical ID stands only inside a variation.}
  - folder: 18-types
    title: Types on the battlefield
    requirements:
    - id: battlefield-types
      level: core
      text: An object on the battlefield has types, and has a power and toughness exactly when it is a creature.
  - folder: 19-library-depth
    title: Library depth
    requirements:
    - {id: library-depth, level: core, text: A card goes to position N from the top only if the library holds N other cards.}
