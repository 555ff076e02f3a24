# Case ids that are no longer in use, so that known-failure lists which name them keep working.
# Keep each entry on one line, in the order of the ids, so that changes merge. See docs/editing.md.
0006/1-abilities/undecided/vexing-puzzlebox-as-an-ordinary-ability: {why: "Further sentences no longer excuse the kind, so the case is now invalid."}
0006/2-costs/invalid/generic-beside-an-unannounced-symbol-is-not-paid: {why: "No public source says whether a waiver of costs covers a mana ability's payment."}
0006/2-costs/invalid/phyrexian-symbol-announced-as-mana-is-not-paid: {why: "The unidentified enchantment that grants the ability could change its cost too."}
0006/2-costs/invalid/signet-is-not-paid-for-when-costs-are-omitted: {why: "No public source says what a waiver of costs covers, so the case is now undecided."}
0006/2-costs/invalid/tap-comes-after-the-window: {now: 0006/1-abilities/invalid/tap-comes-after-the-window, why: "The late tap shows with no reading of the text, so it is graded under mana-ability-immediate."}
0006/2-costs/invalid/unannounced-hybrid-mana-is-not-paid: {why: "No public source says whether a waiver of costs covers a mana ability's payment."}
0006/3-adding/undecided/doubled-mana-with-replacement: {why: "A line with a replacement explains itself, so the case is now valid."}
0006/3-adding/undecided/mana-cache-adds-for-its-controller: {why: "An add line is now compared with the ability's text, so the case is now invalid."}
0006/3-adding/valid/emblem-adds: {why: "Its verdict rested on our own choice, so the point is now undecided."}
0006/3-adding/valid/ritual-adds-from-exile: {why: "Its verdict rested on our own choice, so the point is now undecided."}
0006/3-adding/valid/ritual-adds-from-graveyard: {why: "Its verdict rested on our own choice, so the point is now undecided."}
0006/4-spending/invalid/unrecorded-tax-under-omits-effects: {why: "Writers seldom record a change of cost, and the decisions do not require it, so the case is now undecided."}
0006/4-spending/undecided/purge-pays-more-life-than-held: {why: "CR 119.4 limits every payment of life, so the case is now invalid."}
0006/4-spending/valid/signet-adds-before-its-payment: {why: "Its verdict rested on our own choice, so the point is now undecided."}
0006/5-effects/invalid/doubled-damage-under-mana-reflection: {why: "Only a close reading of Mana Reflection shows the fault, and a validator need not read cards that closely."}
0006/5-effects/undecided/damage-as-though-with-infect: {why: "A card that changes what damage costs explains the missing life line, so the case is now valid."}
0006/5-effects/undecided/damage-under-platinum-emperion: {why: "A card that changes what damage costs explains the missing life line, so the case is now valid."}
0006/5-effects/valid/one-gain-by-unknown-cause-for-two-talismans: {why: "Its verdict rested on our own choice, so the point is now undecided."}
0006/5-effects/valid/one-loss-by-unknown-cause-for-two-painlands: {why: "Item 5 gives each ability its own events, so the case is now undecided."}
0006/6-losing/invalid/loss-by-an-effect: {why: "The decision does not limit what else may take a player's mana, so the case is now undecided."}
0006/7-restrictions/valid/no-restriction-inside-a-gap: {why: "Its verdict rested on our own choice, so the point is now undecided."}
0033/1-announcement/invalid/hybrid-colours-reversed: {why: "No public source forbids the other order, so the case is now undecided."}
0033/1-announcement/invalid/hybrid-phyrexian-in-wubrg-order: {why: "No public source forbids the other order of a hybrid symbol's colours."}
0033/1-announcement/invalid/reversed-hybrid-with-partial-costs: {why: "No public source forbids the other order of a hybrid symbol's colours."}
0033/1-announcement/undecided/announces-green-and-pays-colourless: {why: "A card that lets mana be spent as another type explains the payment, so the case is now valid."}
0033/2-cost-values/invalid/cost-increase-paid-but-not-written: {why: "Writers seldom record a change of cost, and the decisions do not require it, so the case is now undecided."}
0033/2-cost-values/invalid/improvise-does-not-excuse-excess: {why: "Only a close reading of Inspiring Statuary shows the fault, and a validator need not read cards that closely."}
0033/2-cost-values/invalid/tap-that-is-not-a-cost: {why: "Only a close reading of Inspiring Statuary shows the fault, and a validator need not read cards that closely."}
0033/2-cost-values/invalid/ulalek-paid-with-four-mana: {why: "Only a close reading of Herald's Horn shows the fault, so the case is now undecided."}
0033/5-always-written/invalid/choice-of-object-does-not-excuse-the-symbol: {why: "Only a close reading of Drought shows the fault, and a validator need not read cards that closely."}
0033/5-always-written/invalid/hogaak-convoked-unannounced: {why: "Only a close reading of Hogaak shows the fault, so the case is now undecided."}
0033/5-always-written/valid/record-breaks-off-in-an-unannounced-cast: {why: "Its verdict rested on our own choice, so the point is now undecided."}
format/1-syntax/invalid/ability-controller-with-no-player: {now: format/1-syntax/invalid/new-ability-line-stops-after-word-controller, why: The two cases had the same fault.}
format/1-syntax/invalid/effect-entry-controller-with-no-player: {now: format/1-syntax/invalid/effect-entry-stops-after-word-controller, why: The two cases had the same fault.}
format/1-syntax/invalid/priority-with-one-clock: {now: format/1-syntax/invalid/priority-line-stops-after-its-first-time, why: The two cases had the same fault.}
format/1-syntax/invalid/types-with-no-list: {now: format/1-syntax/invalid/play-line-stops-after-word-types, why: The two cases had the same fault.}
format/1-syntax/valid/characters-next-to-the-control-ranges: {why: "The public validator and writer disagree on U+0080 to U+009F, so the case is now undecided."}
format/3-ids/valid/abilitys-copy-outlasts-a-keyframe: {why: "No public source settles whether a keyframe ends an ability's copy, so the case is now undecided."}
format/7-keyframes/invalid/keyframe-repeats-one-counter-in-place-of-another: {why: "The public validator accepts this record and no public source rejects it, so the case is now undecided."}
