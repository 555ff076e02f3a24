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
    text: >-
      A mana ability is recorded as any other ability is: it has an ID of its own, its source and the source's rules
      text, and its kind is mana. It never uses the stack. It needs the ID so that its costs and effects have something
      to name as their cause.
    requirements:
    - id: mana-ability-identified
      level: core
      basis: [decision, validator]
      via: [statement-syntax, new-ids-in-sequence, ids-are-live, object-names]
      rules: ["106.3", "113.7"]
      text: A mana ability is created with the next ID, a kind, its source under its current name, and a text.
      example: 0006/1-abilities/invalid/mana-ability-has-no-kind
      exceptions:
      - when: A writer that does not know the text gives `?` for it.
        example: 0006/1-abilities/valid/mana-ability-text-is-unknown
    - id: mana-ability-never-resolves
      level: core
      basis: [decision, validator]
      via: [resolves-from-top, snapshot-matches-stack, keyframe-matches-state, priority-shows-stack]
      rules: ["605.3b"]
      text: No line resolves or counters a mana ability, and no stack snapshot or keyframe lists one.
      example: 0006/1-abilities/invalid/mana-ability-resolves-on-an-empty-stack
    - id: mana-ability-off-stack
      level: decision
      basis: [decision]
      rules: ["605.3b", "605.4a"]
      text: A mana ability is never created on the stack.
      detail: An ability of kind mana has no `in stack`, and no `new copy` line copies one.
      example: 0006/1-abilities/invalid/forest-ability-waits-on-the-stack
      exceptions:
      - when: An ability of another kind uses the stack, even one that triggers on mana being made.
        example: 0006/1-abilities/valid/mana-web-trigger-uses-the-stack
    - id: mana-ability-no-targets
      level: decision
      basis: [rules]
      rules: ["605.1a", "605.3b", "605.5a"]
      text: A mana ability has no target and is never a target.
      detail: Report a `target` line whose subject or target is an ability of kind mana.
      example: 0006/1-abilities/invalid/mana-ability-targets-a-player
      exceptions:
      - when: The permanent that is the ability's source may be a target.
        example: 0006/1-abilities/valid/spell-targets-the-source-of-a-mana-ability
    - id: mana-ability-kind
      level: card
      basis: [rules]
      rules: ["605.1a"]
      text: >-
        An activated ability has the kind mana if it could add mana, with no target, no loyalty cost and no card moved
        to or from a library; with a target, a loyalty cost or no mana to add, it has another kind.
      detail: >-
        For the kinds activated and loyalty, report an ability if every activated ability in its text is a mana ability,
        or if it adds mana and only the mana abilities in its text could. For the kind mana, report one if each ability
        in its text that could add mana has a target or a loyalty cost, or if the text has an activated ability, does
        not mention mana at all, and belongs to no land. An ability that uses a library is not judged, whichever kind it
        is given, since the rule for it changed on 2026-08-07.
      example: 0006/1-abilities/invalid/llanowar-elves-as-an-ordinary-ability
      gives_way_to: [production]
      exceptions:
      - when: >-
          An ability that moves a card to or from a library, as by drawing, milling or surveilling, may use the stack.
        example: 0006/1-abilities/valid/chromatic-sphere-uses-the-stack
      - when: A whole card's text has a mana ability and another one, and the record fits the other.
        example: 0006/1-abilities/valid/activated-ability-carries-the-whole-cards-text
      - when: Another card may have granted the ability that was used.
        example: 0006/1-abilities/valid/granted-mana-ability-under-a-printed-ability
    - id: mana-trigger-event
      level: card
      basis: [rules]
      rules: ["605.1b"]
      text: >-
        A triggered ability that could add mana and has no target has the kind mana exactly when it triggers on a mana
        ability or on mana being added.
      detail: >-
        For the kind mana, report an ability if the only abilities in its text that add mana are triggers on something
        else. For the kind triggered, report one whose text is just a trigger on mana being made that adds mana, or that
        adds mana when only such a trigger in its text could.
      example: 0006/1-abilities/invalid/landfall-trigger-as-a-mana-ability
      gives_way_to: [production]
      exceptions:
      - when: A whole card's text has a mana ability as well as the trigger.
        example: 0006/1-abilities/valid/whole-text-has-a-trigger-and-a-mana-ability
      - when: Another card may have granted the ability that was used.
        example: 0006/1-abilities/valid/granted-ability-under-a-printed-trigger
    - id: mana-ability-immediate
      level: decision
      basis: [rules]
      rules: ["605.3b"]
      text: A mana ability's costs, mana and damage are all recorded within its window.
      detail: >-
        Once a mana ability's window has closed, report any line `by cost:` it, and any `add` or `damage` line `by` it.
      example: 0006/1-abilities/invalid/mana-is-added-after-priority
      exceptions:
      - when: Another effect may come later, such as one that happens when the mana is spent.
        example: 0006/7-restrictions/valid/rider-acts-when-the-mana-is-spent
      - when: The lines of a variation close no window.
        example: 0006/1-abilities/valid/variation-does-not-close-the-window
  - folder: 2-costs
    title: A mana ability's costs are attributed to it
    text: >-
      Whatever is paid to activate a mana ability, such as tapping or sacrificing its source, is a line whose cause is
      `cost:` and that ability's ID.
    requirements:
    - id: mana-cost-has-cause
      level: core
      basis: [decision, validator]
      via: [cause-form, cause-exists, statement-syntax]
      rules: ["602.2b"]
      text: A line that pays a mana ability's cost names a cause that exists.
      example: 0006/2-costs/invalid/tap-has-no-cause
      exceptions:
      - when: A writer that does not know the cause gives `?` for it.
        example: 0006/2-costs/valid/tap-and-life-have-unknown-causes
    - id: mana-cost-is-payable
      level: core
      basis: [rules, validator]
      via: [tap-state, moves-from-current-zone, old-values-match, pool-holds-mana]
      rules: ["118.3"]
      text: A mana ability's cost is paid with what is there, such as a source that is still untapped.
      example: 0006/2-costs/invalid/source-is-already-tapped
    - id: mana-ability-cost-recorded
      level: card
      basis: [decision]
      rules: ["601.2h", "602.2b"]
      text: >-
        Each tap, sacrifice, self-exile, life payment and mana payment in a mana ability's cost has a line caused by
        that cost.
      detail: >-
        This covers `{T}`, sacrificing the source or other permanents, exiling the source, paying life, and mana when
        none at all is paid. Each needs a line `by cost:` the ability, or `by ?`, in its window. A sacrificed permanent
        may go to any zone, and a token may just `cease`. Its waiver excuses only a missing line. A tap of the source in
        the window must still be `by cost:` the ability or `by ?`, and any other line that plainly pays the cost may not
        name the ability itself, or its source, as its cause. Only the life and the mana give way to a card that changes
        costs.
      example: 0006/2-costs/invalid/basic-land-is-not-tapped-before-a-pass
      waived_by: [mana]
      gives_way_to: [production, costs]
      exceptions:
      - when: The game waives mana, and the line is missing.
        example: 0006/2-costs/valid/costs-are-missing-when-mana-is-omitted
      - when: No mana is due, because the cost is `{0}`, a `cost` line took it away, or it was announced as life.
        example: 0006/2-costs/valid/cost-is-reduced-to-nothing
      - when: A line in the window has a `replacement`.
        example: 0006/2-costs/valid/life-payment-is-replaced
      - when: Another card may have granted the ability that was used.
        example: 0006/2-costs/valid/granted-ability-needs-no-sacrifice
      - when: The text is `?`.
        example: 0006/2-costs/valid/unknown-text-gives-no-cost-to-check
    - id: mana-ability-other-costs
      level: card
      basis: [decision]
      rules: ["601.2h", "602.2b"]
      text: >-
        Each other part of a mana ability's cost, such as counters, a discard, energy or tapping others, is paid in full
        by lines caused by that cost.
      detail: >-
        This covers `{Q}`, tapping and untapping other permanents, putting on and removing counters, energy, and cards
        that leave a hand, a graveyard, a library or the battlefield. The lines must add up to at least the number in
        the text. After "Discard your hand", that hand is empty as the window closes, unless a card has reached a hand
        within the window. A waiver of mana excuses only a missing line, and not one that names the ability itself as
        its cause.
      example: 0006/2-costs/invalid/counter-is-not-removed
      waived_by: [mana, costs]
      gives_way_to: [production, costs]
      exceptions:
      - when: A cost of X, or of any number, may take no line.
        example: 0006/2-costs/valid/no-storage-counters-are-removed
      - when: The format has no line for that part of the cost.
        example: 0006/2-costs/valid/exerting-has-no-line
      - when: A discarded card may go to any zone.
        example: 0006/2-costs/valid/discarded-card-is-exiled-instead
    - id: cost-tap-on-battlefield
      level: decision
      basis: [rules]
      rules: ["118.10", "118.3"]
      text: An object that has left the battlefield for one cost is not then tapped for another.
      detail: >-
        Report a `tap` line `by cost:` one object, if what it taps left the battlefield `by cost:` another and has not
        come back.
      example: 0006/2-costs/invalid/sacrificed-elves-are-tapped-for-mana
      exceptions:
      - when: The tap and the sacrifice are parts of one cost, which may stand in any order.
        example: 0006/2-costs/valid/sacrifice-is-written-before-the-tap
  - folder: 3-adding
    title: Adding mana names the player, the mana and the cause
    text: >-
      Each time that mana enters a pool, an `add` line says whose pool it is, which mana it is in the symbols of the
      Comprehensive Rules, and what caused it.
    requirements:
    - id: add-event-form
      level: core
      basis: [decision, validator]
      via: [statement-syntax, known-players, cause-form, cause-exists]
      rules: ["106.1", "107.4"]
      text: An add line names one of the players, mana of the six types, and a cause.
      example: 0006/3-adding/invalid/add-generic-number
      exceptions:
      - when: A writer that does not know the cause gives `?` for it.
        example: 0006/3-adding/valid/add-by-unknown-cause
    - id: add-cause
      level: decision
      basis: [decision, rules]
      rules: ["106.3"]
      text: >-
        Mana is added by a mana ability, a resolving spell or ability, or an effect; never by a permanent or a cost.
      detail: >-
        The cause is an ability of kind mana, something that is resolving, or an object made by `new effect`. An emblem,
        and a spell that has just resolved, are open questions.
      example: 0006/3-adding/invalid/forest-itself-adds
      exceptions:
      - when: Adding mana may be a cost that a triggered ability asks for as it resolves.
        example: 0006/3-adding/valid/cumulative-upkeep-adds-mana-as-a-cost
      - when: The cause is `?`.
        example: 0006/3-adding/valid/add-by-unknown-cause
    - id: add-matches-text
      level: card
      basis: [decision, rules]
      rules: ["106.3", "106.4"]
      text: An ability adds what its text allows, in type and amount, and to the player that its text says.
      detail: >-
        Take all of the ability's `add` lines together, for each player. A mana ability's lines are those in its window.
        Those of an ability on the stack come after its `resolve` line, and adding nothing is a fault only if its text
        is that one ability. "Instead", "if", "for each", "may" and "could produce" allow each outcome. "Add" is for the
        ability's controller, "each player adds" for both players, and "its controller adds" or "that player adds" for
        either. A validator need not judge what a spell adds, nor an ability whose text is `?`.
      example: 0006/3-adding/invalid/forest-adds-blue
      waived_by: [mana]
      gives_way_to: [production]
      exceptions:
      - when: The game holds a card that changes what a source makes.
        example: 0006/3-adding/valid/contamination-explains-black-mana
      - when: An `add` line in the window has `?` or a wrong cause, and may be the ability's own.
        example: 0006/3-adding/valid/part-is-added-by-an-unknown-cause
      - when: A line in the window has a `replacement`.
        example: 0006/3-adding/valid/doubled-mana-with-replacement
      - when: A gap earlier in the turn may hide an effect.
        example: 0006/3-adding/valid/gap-could-hide-an-effect
      - when: The text is a whole card's, and another of its abilities may have resolved.
        example: 0006/3-adding/valid/another-trigger-of-a-whole-text-adds-nothing
  - folder: 4-spending
    title: Spending mana is a cost of what it paid for
    text: >-
      Mana leaves a pool as a payment on a `pay` line, which gives the mana that was really spent. Its cause is `cost:`
      and the ID of the spell or ability that it paid for.
    requirements:
    - id: pay-event-form
      level: core
      basis: [decision, validator]
      via: [statement-syntax, known-players, cause-form, cause-exists]
      rules: ["106.4", "107.4"]
      text: A pay line names one of the players, the mana actually spent, and a cause.
      example: 0006/4-spending/invalid/pay-written-as-mana-cost
      exceptions:
      - when: A writer that does not know the cause gives `?` for it.
        example: 0006/4-spending/valid/pay-by-unknown-cause
    - id: pay-from-pool
      level: core
      basis: [rules, validator]
      via: [pool-holds-mana]
      rules: ["106.4", "118.3a", "601.2g"]
      text: A player pays only mana that is already in their own pool.
      example: 0006/4-spending/invalid/pay-before-mana-is-made
      waived_by: [mana]
      exceptions:
      - when: The game waives mana.
        example: 0006/4-spending/valid/taps-and-totals-under-partial-mana
    - id: pay-cause
      level: decision
      basis: [decision]
      rules: ["601.2h"]
      text: The cause of a pay line is the cost of what it paid for.
      detail: >-
        Any ID may follow `cost:`, since mana is also paid for special actions, for attacks, and as something resolves.
      example: 0006/4-spending/invalid/pay-by-spell-not-its-cost
      exceptions:
      - when: The cause is `?`.
        example: 0006/4-spending/valid/pay-by-unknown-cause
    - id: cost-line-paid
      level: decision
      basis: [decision, rules]
      rules: ["601.2f", "601.2h"]
      text: >-
        The amount of mana paid is the value of the last cost line, unless other payments could make up the difference.
      detail: >-
        Add up the `pay` lines `by cost:` the object in its window, and compare only the amount. Too much is always a
        fault, except for a commander. Too little is one unless mana is paid `by ?` or with a wrong cause, or something
        else is paid that could stand for mana: a tap of a creature or artifact, a move, or more life than was
        announced.
      example: 0006/4-spending/invalid/short-payment-then-pass
      waived_by: [mana, costs]
      exceptions:
      - when: A tap of a creature or artifact, a move or life, `by cost:` the object or `by ?`, may stand for mana.
        example: 0006/4-spending/valid/convoke-makes-up-the-total
      - when: Mana that is paid `by ?` may be the rest of the payment.
        example: 0006/4-spending/valid/part-paid-by-unknown-cause
      - when: The game waives costs, so a later `cost` line may be missing.
        example: 0006/4-spending/valid/unrecorded-tax-under-partial-costs
    - id: pay-total
      level: card
      basis: [decision, rules]
      rules: ["601.2f", "601.2h"]
      text: >-
        The amount of mana paid for an ability is its total cost, unless payments that its text does not name make up
        the difference.
      detail: >-
        The total is the last `cost` line, or else the mana in the activation cost, and only the amount counts. With X
        in the cost, it is the least amount. A tap, move or life payment may stand for mana, as under cost-line-paid,
        but not one of a kind that the activation cost itself names. The kinds are a tap of the source, a tap of another
        permanent, a move, and life.
      example: 0006/4-spending/invalid/activation-cost-overpaid
      waived_by: [mana, costs]
      gives_way_to: [production, costs]
      exceptions:
      - when: The ability has a `choose cost` line.
        example: 0006/4-spending/valid/alternative-activation-cost
      - when: Something is paid that the text does not name, and may stand for mana.
        example: 0006/4-spending/valid/creatures-tap-beyond-named-tap
      - when: A mana ability's effect lets a player pay mana.
        example: 0006/3-adding/valid/cave-is-paid-off-by-the-opponent
      - when: The game holds a card that changes costs, and the ability has no `cost` line.
        example: 0006/4-spending/valid/granted-equip-costs-nothing
    - id: spell-cost-paid
      level: card
      basis: [decision, rules]
      rules: ["601.2f", "601.2h"]
      text: >-
        A spell cast from hand is paid its printed cost, and one from the command zone at least that, unless something
        could change it.
      detail: >-
        This is for a spell with a printed cost, no `cost` line and no announcements. Only the amount counts, and taps
        and moves do not stand for mana. Hybrid and Phyrexian symbols that are not announced allow each way of paying
        them. A waiver of costs does not waive it.
      example: 0006/4-spending/invalid/spell-is-never-paid-for
      waived_by: [mana]
      gives_way_to: [costs, own-cost]
      exceptions:
      - when: The game holds a card that changes costs.
        example: 0006/4-spending/valid/arena-writer-takes-a-discount
      - when: >-
          The card has a cost of its own. If that only adds to the printed cost, as kicker does, it explains only paying
          more.
        example: 0006/4-spending/valid/arena-writer-evokes-a-creature
      - when: A commander may be paid more.
        example: 0006/4-spending/valid/commander-pays-its-tax
      - when: The cast has a cause, so the printed cost need not apply.
        example: 0006/4-spending/valid/miracle-is-cast-by-its-trigger
    - id: pay-colors
      level: card
      basis: [rules]
      rules: ["107.4", "601.2h"]
      text: The mana paid has each colour, and each {C}, that the total cost requires.
      detail: >-
        The cost is the last `cost` line, or else the activation cost or the printed cost. Judge it only where enough
        was paid, all of it in mana. Hybrid and Phyrexian symbols that are not announced allow each way of paying them.
        With a `cost` line, only a card that lets mana be spent as another type explains a missing colour.
      example: 0006/4-spending/invalid/colour-is-lacking
      waived_by: [mana]
      gives_way_to: [production, spending, costs, own-cost]
      exceptions:
      - when: The game holds a card that lets mana be spent as another type.
        example: 0006/4-spending/valid/lattice-explains-another-colour
      - when: The card has a cost of its own that may replace the printed one.
        example: 0006/4-spending/valid/own-cost-explains-another-colour
      - when: It has a `cost` line and the game waives costs, so a later one may be missing.
        example: 0006/4-spending/valid/later-cost-lines-are-missing
  - folder: 5-effects
    title: A mana ability's other effects are events that it causes
    text: >-
      Anything else that a mana ability does, such as a Talisman's damage to its controller, is an ordinary line with
      that ability as its cause. The damage and the loss of life that follows are two lines.
    requirements:
    - id: mana-effect-has-cause
      level: core
      basis: [decision, validator]
      via: [cause-form, cause-exists]
      rules: ["119.3", "120.2b", "605.3b"]
      text: Damage, life changes and other effects of a mana ability name a cause that exists.
      example: 0006/5-effects/invalid/talisman-damage-has-no-cause
      exceptions:
      - when: A writer that does not know the cause gives `?` for it.
        example: 0006/5-effects/valid/painland-life-by-unknown-cause
    - id: mana-effect-changes-state
      level: core
      basis: [validator]
      via: [old-values-match, keyframe-matches-state]
      rules: ["119.3", "122.1", "605.3b"]
      text: A mana ability's effect starts from the current value, and later lines keep its result.
      example: 0006/5-effects/invalid/talisman-life-starts-one-too-low
    - id: mana-damage-is-no-cost
      level: decision
      basis: [decision]
      rules: ["120.2b"]
      text: A mana ability's damage is one of its effects, so its cause is never that ability's cost.
      detail: Report a `damage` line `by cost:` an ability of kind mana.
      example: 0006/5-effects/invalid/unknown-text-damage-as-a-cost
      exceptions:
      - when: The cause is `?`.
        example: 0006/5-effects/valid/painland-damage-by-unknown-cause
    - id: mana-damage-cause
      level: card
      basis: [decision]
      rules: ["120.2b"]
      text: A mana ability's damage is caused by the ability, and not by the permanent that deals it or by another cost.
      detail: >-
        Within the window of a mana ability whose text deals damage, report damage that its source deals `by` the source
        itself or `by cost:` anything.
      example: 0006/5-effects/invalid/talisman-damage-by-the-talisman
      gives_way_to: [production]
      exceptions:
      - when: The window has closed.
        example: 0006/5-effects/valid/source-deals-its-own-damage-after-the-window
      - when: The ability's text deals no damage.
        example: 0006/5-effects/valid/source-deals-its-own-damage-in-the-window
    - id: mana-damage-life-cause
      level: decision
      basis: [decision]
      rules: ["120.3a"]
      text: The life lost to a mana ability's damage is caused by the same ability.
      detail: >-
        This concerns a loss of life on the line directly after a mana ability's damage to that player, when the damage
        is not `prevented`.
      example: 0006/5-effects/invalid/talisman-life-by-the-talisman
      exceptions:
      - when: The damage was prevented, so the loss is for something else.
        example: 0006/5-effects/valid/prevented-damage-then-a-life-payment
      - when: The cause is `?`.
        example: 0006/5-effects/valid/painland-life-by-unknown-cause
    - id: mana-damage-recorded
      level: card
      basis: [decision]
      rules: ["120.3a", "119.3"]
      text: A mana ability that always damages its controller has a damage line, before the loss of life.
      detail: >-
        The text has a sentence such as "This land deals 1 damage to you", with no condition. A `damage` line from the
        source with `?` or a wrong cause counts as present.
      example: 0006/5-effects/invalid/talisman-life-without-damage
      waived_by: [damage]
      gives_way_to: [production, damage]
      exceptions:
      - when: The game waives damage.
        example: 0006/5-effects/valid/painland-life-alone-when-damage-is-omitted
      - when: The damage depends on a condition.
        example: 0006/5-effects/valid/conditional-damage-is-not-dealt
      - when: A whole card's text has another ability that fits the mana, and deals no damage.
        example: 0006/3-adding/valid/whole-text-and-its-painless-ability
    - id: mana-damage-amount
      level: card
      basis: [rules]
      rules: ["120.2b"]
      text: A mana ability's damage is the amount in its text.
      detail: >-
        Add up the ability's `damage` lines, with those that are `prevented`. The damage must also go to the player that
        the text says.
      example: 0006/5-effects/invalid/citadel-deals-too-little
      gives_way_to: [production, damage]
      exceptions:
      - when: The game holds a card that changes damage.
        example: 0006/5-effects/valid/furnace-explains-doubled-damage
    - id: mana-damage-costs-life
      level: card
      basis: [decision, rules]
      rules: ["120.3a"]
      text: A mana ability's damage to a player is followed by the loss of that much life.
      detail: >-
        It applies only to a player who has a `damage` line `by` the ability. The life that they lose `by` the ability
        equals its damage that is not `prevented`. This holds even when the text is `?`, but not when the text has a
        loss of life of its own.
      example: 0006/5-effects/invalid/damage-costs-no-life
      gives_way_to: [damage]
      exceptions:
      - when: The game holds a card that changes what damage costs.
        example: 0006/5-effects/valid/worship-explains-a-smaller-loss
      - when: Life is lost `by ?` in the window.
        example: 0006/5-effects/valid/painland-life-by-unknown-cause
    - id: mana-life-gain-recorded
      level: card
      basis: [decision, rules]
      rules: ["119.3"]
      text: A gain of life in a mana ability's text has a life line, for that amount, caused by the ability.
      detail: >-
        The text has the sentence "You gain N life" or "Each opponent gains N life", with no condition. A gain `by ?` in
        the window may be the ability's.
      example: 0006/5-effects/invalid/gain-is-missing
      gives_way_to: [production, damage]
      exceptions:
      - when: The game holds a card that changes a gain of life.
        example: 0006/5-effects/valid/boon-reflection-explains-a-doubled-gain
  - folder: 6-losing
    title: Unspent mana is recorded as lost
    text: >-
      When a step ends with mana still in a pool, a `lose-mana` line with the cause `rule:empty-pool` records it. An
      empty pool has no such line.
    requirements:
    - id: lose-event-form
      level: core
      basis: [decision, validator]
      via: [statement-syntax, known-players, cause-form, cause-exists]
      rules: ["106.4"]
      text: A lose-mana line names one of the players, the mana lost, and a cause.
      example: 0006/6-losing/invalid/loss-has-no-cause
      exceptions:
      - when: A writer that does not know the cause gives `?` for it.
        example: 0006/6-losing/valid/loss-by-unknown-cause
    - id: unspent-mana-is-lost
      level: core
      basis: [decision, validator]
      via: [pool-empty-at-step, keyframe-matches-state]
      rules: ["106.4", "500.5"]
      text: All unspent mana is recorded as lost before the next step or keyframe.
      example: 0006/6-losing/invalid/unspent-mana-is-never-lost
      waived_by: [mana]
      exceptions:
      - when: The game waives mana.
        example: 0006/6-losing/valid/no-loss-when-mana-is-partial
    - id: lose-only-unspent
      level: core
      basis: [decision, validator]
      via: [pool-holds-mana]
      rules: ["106.4"]
      text: A player loses only mana that is in their pool.
      example: 0006/6-losing/invalid/one-more-lost-than-was-there
      waived_by: [mana]
      exceptions:
      - when: The game waives mana.
        example: 0006/6-losing/valid/unrecorded-mana-lost-when-mana-is-partial
    - id: lose-cause
      level: decision
      basis: [decision, rules]
      rules: ["106.4"]
      text: Mana is lost to the empty-pool rule, or to a resolving spell or ability.
      detail: The cause is `rule:empty-pool`, or the ID of something that is resolving.
      example: 0006/6-losing/invalid/loss-by-the-land
      exceptions:
      - when: The cause is `?`.
        example: 0006/6-losing/valid/loss-by-unknown-cause
    - id: lose-at-step-end
      level: decision
      basis: [rules]
      rules: ["500.5", "703.4q"]
      text: Pools empty as a step ends, so play does not go on in that step afterwards.
      detail: >-
        After a `lose-mana` line `by rule:empty-pool`, report it if an `add`, `pay`, `cast`, `play`, `priority` or
        `pass` line comes before the next step line or gap.
      example: 0006/6-losing/invalid/cast-after-the-pool-empties
      exceptions:
      - when: Other lines may follow, such as a consequence of the loss.
        example: 0006/6-losing/valid/life-lost-after-the-pool-empties
      - when: A resolving spell may take mana at any time.
        example: 0006/6-losing/valid/mana-short-empties-a-pool
  - folder: 7-restrictions
    title: Restricted mana is marked where it is added
    text: If mana may be spent only in certain ways, the `add` line that makes it says so.
    requirements:
    - id: restriction-form
      level: core
      basis: [decision, validator]
      via: [statement-syntax]
      rules: ["106.6"]
      text: >-
        A restriction stands only on an add line, once, between the mana and the cause, with its text or a question
        mark.
      example: 0006/7-restrictions/invalid/restriction-repeated-on-pay
      exceptions:
      - when: A writer that does not know the wording gives `restriction ?`.
        example: 0006/7-restrictions/valid/restriction-of-unknown-wording
    - id: restriction-recorded
      level: card
      basis: [decision]
      rules: ["106.6"]
      text: When an ability's text restricts how its mana is spent, each of its add lines carries a restriction.
      detail: >-
        The ability says "Spend this mana only" or "This mana can't be spent". The restriction's wording is not judged.
        It applies to an ability on the stack too, as that resolves, and no waiver waives it.
      example: 0006/7-restrictions/invalid/workshop-mana-has-no-restriction
      gives_way_to: [production]
      exceptions:
      - when: '`restriction ?` counts as one.'
        example: 0006/7-restrictions/valid/restriction-of-unknown-wording
      - when: A whole card's text has another ability that fits the mana, and has no restriction.
        example: 0006/7-restrictions/valid/temple-text-holds-both-abilities
- id: "0033"
  title: Hybrid and Phyrexian mana
  cites: ["107.4e", "107.4f", "601.2b", "601.2f", "602.2b"]
  items:
  - folder: 1-announcement
    title: Each symbol's payment is announced on a choice line
    text: >-
      A player decides how to pay each hybrid and Phyrexian symbol before the total cost is worked out. Each decision is
      a `choose symbol` line, in the order of the symbols in the cost, after the `cast` or `new ability` line and before
      any target. It gives one plain symbol, or `life` for a Phyrexian symbol that is paid with 2 life.
    requirements:
    - id: announcement-form
      level: core
      basis: [decision, validator]
      via: [statement-syntax, cause-form]
      rules: ["601.2b"]
      text: An announcement names one hybrid or Phyrexian symbol and one plain payment.
      example: 0033/1-announcement/invalid/payment-left-out
    - id: symbol-exists
      level: decision
      basis: [rules]
      rules: ["107.4"]
      text: An announced symbol is one of the 35 hybrid and Phyrexian symbols.
      detail: >-
        They are ten pairs such as `{G/W}`, ten such as `{G/W/P}`, and five each of `{2/B}`, `{C/B}` and `{B/P}`. It
        applies to every `choose symbol` line, whether an object or a player chooses.
      example: 0033/1-announcement/invalid/hybrid-of-one-colour
    - id: symbol-payment
      level: decision
      basis: [decision, rules]
      rules: ["107.4e", "107.4f"]
      text: The announced payment is one of the symbol's parts; life goes only with a Phyrexian symbol.
      detail: >-
        So `{G/W}` is announced as `{G}` or `{W}`, `{2/B}` as `{2}` or `{B}`, `{C/B}` as `{C}` or `{B}`, and `{B/P}` as
        `{B}` or `life`.
      example: 0033/1-announcement/invalid/filter-land-announces-colourless
    - id: announcement-timing
      level: decision
      basis: [decision]
      rules: ["601.2b", "601.2c"]
      text: Symbols are announced after the cast or activation, and before targets, cost changes and payment.
      detail: >-
        An announcement is too early if it comes before the `cast` line, while the card is off the stack, with no
        `priority`, `pass`, step, `turn` or `special` line between them. It is too late after the object's first
        `target` line, `cost` line or line `by cost:` it. It is also too late after the window has closed, while the
        object waits on the stack. A validator need not report a symbol that is chosen directly before a `cost` line
        that takes off just that payment, as it may be the choice of a reduction (CR 118.7e).
      example: 0033/1-announcement/invalid/after-the-target
      exceptions:
      - when: Play went on between the line and the cast, so it was for something else.
        example: 0033/1-announcement/valid/recast-after-a-priority-line
    - id: announcements-match-ability
      level: card
      basis: [decision]
      rules: ["601.2b", "602.2b"]
      text: An ability's announcements are the hybrid and Phyrexian symbols of its activation cost, one each, in order.
      detail: >-
        It applies once the ability has announced any symbol. Under a waiver of costs some may be missing, but those
        that are there keep the cost's order.
      example: 0033/1-announcement/invalid/filter-land-announces-another-pair
      gives_way_to: [production]
      exceptions:
      - when: The game waives costs, and some are missing.
        example: 0033/1-announcement/valid/figure-too-few-with-costs-omitted
      - when: The ability has a `choose cost` line.
        example: 0033/1-announcement/valid/cycling-for-an-alternative-cost
    - id: announcements-match-card
      level: card
      basis: [decision]
      rules: ["601.2b"]
      text: A spell's announcements are the hybrid and Phyrexian symbols of its printed cost, one each, in order.
      detail: >-
        It applies once a spell with a printed cost has announced any symbol. Under a waiver of costs some may be
        missing, but those that are there keep the cost's order. It gives way to other costs only if the printed cost
        has no hybrid or Phyrexian symbol.
      example: 0033/1-announcement/invalid/two-symbols-in-reverse-order
      gives_way_to: [costs, own-cost]
      exceptions:
      - when: The printed cost has no such symbol, and the card has a cost of its own.
        example: 0033/1-announcement/valid/hybrid-kicker-on-a-plain-card
      - when: The spell is not cast from hand or the command zone.
        example: 0033/1-announcement/valid/other-cost-from-the-graveyard
      - when: The game waives costs, and some are missing.
        example: 0033/1-announcement/valid/first-symbol-with-costs-omitted
  - folder: 2-cost-values
    title: Cost values use the announced symbols
    text: >-
      A `cost` line never holds a hybrid or Phyrexian symbol. The first one starts from the cost as it was announced:
      each such symbol is replaced by its payment, and one that is paid with life is left out.
    requirements:
    - id: cost-has-no-split-symbols
      level: core
      basis: [decision, validator]
      via: [statement-syntax]
      rules: ["601.2f"]
      text: A cost value holds plain mana symbols only; never a hybrid or Phyrexian one.
      example: 0033/2-cost-values/invalid/hybrid-symbols-in-both-values
    - id: announced-cost-chain
      level: core
      basis: [validator]
      via: [cost-chain]
      rules: ["601.2f"]
      text: Each change to an announced cost starts from the value that the previous change left.
      example: 0033/2-cost-values/invalid/second-change-restarts-from-announcement
    - id: first-cost-has-payments
      level: decision
      basis: [decision]
      rules: ["601.2f"]
      text: The first old cost value contains all the mana that was announced.
      detail: >-
        Compare them as amounts of each type, with `{2}` as two generic mana. The order of the symbols does not matter.
      example: 0033/2-cost-values/invalid/announced-black-left-out
      waived_by: [costs]
      exceptions:
      - when: The game waives costs, so an earlier `cost` line may be missing.
        example: 0033/2-cost-values/valid/first-reduction-unrecorded-with-costs-omitted
    - id: first-cost-matches-ability
      level: card
      basis: [decision]
      rules: ["601.2f", "602.2b"]
      text: An ability's first old cost value is its activation cost as announced, without the symbols paid with life.
      detail: >-
        Compare them as amounts of each type. It applies to every ability with a `cost` line whose announcements match
        its cost, unless that cost has X.
      example: 0033/2-cost-values/invalid/ability-value-loses-its-generic
      waived_by: [costs]
      gives_way_to: [production]
      exceptions:
      - when: The game waives costs, so an earlier `cost` line may be missing.
        example: 0033/2-cost-values/valid/ability-first-change-unrecorded
    - id: first-cost-matches-card
      level: card
      basis: [decision]
      rules: ["601.2f"]
      text: A spell's first old cost value is its printed cost as announced, without the symbols paid with life.
      detail: >-
        Compare them as amounts of each type. It applies only if the printed cost has a hybrid or Phyrexian symbol and
        no X, and the announcements match it. A commander's first value may hold more generic mana.
      example: 0033/2-cost-values/invalid/life-symbols-kept-as-black
      waived_by: [costs]
      gives_way_to: [own-cost]
      exceptions:
      - when: The spell has a `choose cost` line.
        example: 0033/2-cost-values/valid/evoke-cost-is-the-first-value
      - when: The printed cost has X.
        example: 0033/2-cost-values/valid/x-is-in-the-first-value
    - id: announced-ability-cost-paid
      level: card
      basis: [rules]
      rules: ["601.2f", "601.2h"]
      text: With no cost change, the amount of mana paid for an ability is its activation cost as announced.
      detail: >-
        This is pay-total, for an ability with announcements and no `cost` line. Life that was announced does not stand
        for other mana.
      example: 0033/2-cost-values/invalid/filter-land-pays-two-mana
      waived_by: [mana, costs]
      gives_way_to: [production, costs]
      exceptions:
      - when: The game waives costs.
        example: 0033/2-cost-values/valid/ability-increase-unrecorded
    - id: announced-card-cost-paid
      level: card
      basis: [rules]
      rules: ["601.2f", "601.2h"]
      text: With no cost change, the amount of mana paid for a spell is its printed cost as announced.
      detail: >-
        This is spell-cost-paid, for a spell with announcements and no `cost` line. A validator need not judge it in a
        game that waives costs.
      example: 0033/2-cost-values/invalid/spell-paid-one-mana-short
      waived_by: [mana]
      gives_way_to: [costs, own-cost]
      exceptions:
      - when: The game holds a card that changes or helps to pay costs.
        example: 0033/2-cost-values/valid/improvise-covers-the-generic
      - when: The card has a cost of its own.
        example: 0033/2-cost-values/valid/hogaak-paid-by-convoke-and-delve
      - when: A commander may be paid more.
        example: 0033/2-cost-values/valid/commander-pays-its-tax-beside-an-announcement
    - id: announced-colors-paid
      level: card
      basis: [rules]
      rules: ["107.4e", "601.2h"]
      text: The mana paid has each colour, and each {C}, that was announced.
      detail: >-
        The announced colours are due on top of those of the cost's plain symbols. Judge it only where enough was paid,
        all of it in mana.
      example: 0033/2-cost-values/invalid/other-half-is-paid
      waived_by: [mana]
      gives_way_to: [production, spending, costs, own-cost]
      exceptions:
      - when: The game holds a card that lets mana be spent as another type.
        example: 0033/2-cost-values/valid/announces-green-and-pays-colourless
      - when: Taps or moves paid a part of the cost.
        example: 0033/2-cost-values/valid/announced-colours-are-convoked-from-exile
  - folder: 3-life
    title: Life for Phyrexian symbols is paid as a cost
    text: >-
      The life for a Phyrexian symbol is paid with the rest of the cost, on a `life` line whose cause is `cost:` and the
      ID of the spell or ability.
    requirements:
    - id: life-payment-has-cause
      level: core
      basis: [decision, validator]
      via: [cause-form, cause-exists, statement-syntax, known-players]
      rules: ["107.4f"]
      text: Life for Phyrexian symbols is paid on a life line that names one of the players and a cause that exists.
      example: 0033/3-life/invalid/life-with-no-cause
      exceptions:
      - when: A writer that does not know the cause gives `?` for it.
        example: 0033/3-life/valid/life-with-unknown-cause
    - id: life-payment-changes-total
      level: core
      basis: [validator]
      via: [old-values-match, keyframe-matches-state]
      rules: ["119.4"]
      text: A life payment starts from the current total, and later lines keep its result.
      example: 0033/3-life/invalid/life-from-a-wrong-total
    - id: phyrexian-life-paid
      level: decision
      basis: [decision]
      rules: ["107.4f"]
      text: At least 2 life is paid as the object's cost for each symbol announced as life.
      detail: The life may be on one line or several, within the window. Another part of the cost may take more.
      example: 0033/3-life/invalid/dismember-pays-half-the-life
      waived_by: [costs]
      exceptions:
      - when: Life that is lost `by ?` in the window may be the payment.
        example: 0033/3-life/valid/life-with-unknown-cause
      - when: A line in the window has a `replacement`.
        example: 0033/3-life/valid/life-payment-replaced
      - when: The game waives costs.
        example: 0033/3-life/valid/life-unrecorded-with-costs-omitted
    - id: life-paid-last
      level: decision
      basis: [decision, rules]
      rules: ["601.2h"]
      text: The life is paid with the rest of the payment, after targets and cost changes.
      detail: >-
        For an object with announcements, report a `target` or `cost` line in its window that follows life paid `by
        cost:` it.
      example: 0033/3-life/invalid/life-before-the-target
      exceptions:
      - when: The life and the mana may be paid in either order.
        example: 0033/3-life/valid/life-before-the-mana
      - when: A target may change after the window has closed.
        example: 0033/3-life/valid/target-changed-after-the-cast
    - id: life-affordable
      level: decision
      basis: [rules]
      rules: ["119.4"]
      text: A payment of life, for Phyrexian symbols or any other cost, may take a total to 0, but not below.
      detail: Report a `life` line `by cost:` anything that lowers a total to below 0.
      example: 0033/3-life/invalid/life-paid-to-minus-one
      exceptions:
      - when: The line has a `replacement`.
        example: 0033/3-life/valid/doubled-loss-goes-below-zero
      - when: The life is lost, and not paid.
        example: 0033/3-life/valid/damage-goes-below-zero-in-mid-cast
  - folder: 4-snapshots
    title: Stack snapshots repeat the announcements
    text: >-
      A stack snapshot repeats each object's choices, and so it repeats the announcements, as in `symbol {B/P} life`.
    requirements:
    - id: snapshot-repeats-announcements
      level: core
      basis: [decision, validator]
      via: [snapshot-matches-stack, statement-syntax]
      rules: ["601.2b", "707.10"]
      text: >-
        A stack snapshot shows each announcement of an object, or of the original that it copies, unchanged and in
        order.
      example: 0033/4-snapshots/invalid/both-announcements-left-out
  - folder: 5-always-written
    title: Announcements are written even when nothing changes the cost
    text: >-
      The announcements are choices that the player made, so they are written whether or not anything changes the cost.
      A reader never has to work them out from the payment.
    requirements:
    - id: snapshot-shows-only-announced
      level: core
      basis: [decision, validator]
      via: [snapshot-matches-stack]
      rules: ["601.2b"]
      text: A symbol choice in a snapshot has its own announcement line; the snapshot does not stand in for it.
      example: 0033/5-always-written/invalid/ability-choice-only-in-the-snapshot
    - id: ability-symbols-announced
      level: card
      basis: [decision]
      rules: ["601.2b", "602.2b"]
      text: An ability that is paid for announces the hybrid and Phyrexian symbols of its activation cost.
      detail: It applies once any line is `by cost:` the ability, and it has announced nothing.
      example: 0033/5-always-written/invalid/filter-land-unannounced
      waived_by: [costs]
      gives_way_to: [production, costs]
      exceptions:
      - when: The game waives costs.
        example: 0033/5-always-written/valid/ability-unannounced-with-costs-partial
      - when: The ability has a `choose cost` line.
        example: 0033/1-announcement/valid/cycling-for-an-alternative-cost
    - id: card-symbols-announced
      level: card
      basis: [decision]
      rules: ["601.2b"]
      text: A spell that is paid for announces the hybrid and Phyrexian symbols of its printed cost.
      detail: >-
        It applies once any line is `by cost:` a spell with a printed cost, and it has announced nothing. It gives way
        to a cost that could replace the printed one, unless the first `cost` line, with the life that is paid, shows
        one of the ways to pay the printed cost.
      example: 0033/5-always-written/invalid/hybrid-spell-announces-nothing
      waived_by: [costs]
      gives_way_to: [costs, own-cost]
      exceptions:
      - when: The game waives costs.
        example: 0033/5-always-written/valid/unannounced-with-costs-partial
      - when: The game holds a card that could replace the cost.
        example: 0033/5-always-written/valid/free-cast-announces-nothing
      - when: The spell is not cast from hand or the command zone.
        example: 0033/5-always-written/valid/cast-from-the-library-for-life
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
