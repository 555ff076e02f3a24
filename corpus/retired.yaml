# Case ids that are no longer in use, so that known-failure lists which name them keep working.
# Keep each entry on one line, in the order of the ids, so that changes merge. See docs/editing.md.
0006/1-abilities/undecided/vexing-puzzlebox-as-an-ordinary-ability: {why: "Further sentences no longer excuse the kind, so the case is now invalid."}
0006/2-costs/invalid/tap-comes-after-the-window: {now: 0006/1-abilities/invalid/tap-comes-after-the-window, why: "The late tap shows with no reading of the text, so it is graded under mana-ability-immediate."}
0006/3-adding/undecided/doubled-mana-with-replacement: {why: "A line with a replacement explains itself, so the case is now valid."}
0006/3-adding/undecided/mana-cache-adds-for-its-controller: {why: "An add line is now compared with the ability's text, so the case is now invalid."}
0006/5-effects/undecided/damage-as-though-with-infect: {why: "A card that changes what damage costs explains the missing life line, so the case is now valid."}
0006/5-effects/undecided/damage-under-platinum-emperion: {why: "A card that changes what damage costs explains the missing life line, so the case is now valid."}
0033/1-announcement/undecided/announces-green-and-pays-colourless: {why: "A card that lets mana be spent as another type explains the payment, so the case is now valid."}
format/1-syntax/invalid/ability-controller-with-no-player: {now: format/1-syntax/invalid/new-ability-line-stops-after-word-controller, why: The two cases had the same fault.}
format/1-syntax/invalid/effect-entry-controller-with-no-player: {now: format/1-syntax/invalid/effect-entry-stops-after-word-controller, why: The two cases had the same fault.}
format/1-syntax/invalid/priority-with-one-clock: {now: format/1-syntax/invalid/priority-line-stops-after-its-first-time, why: The two cases had the same fault.}
format/1-syntax/invalid/types-with-no-list: {now: format/1-syntax/invalid/play-line-stops-after-word-types, why: The two cases had the same fault.}
format/1-syntax/valid/characters-next-to-the-control-ranges: {why: "The public validator and writer disagree on U+0080 to U+009F, so the case is now undecided."}
format/3-ids/valid/abilitys-copy-outlasts-a-keyframe: {why: "No public source settles whether a keyframe ends an ability's copy, so the case is now undecided."}
format/7-keyframes/invalid/keyframe-repeats-one-counter-in-place-of-another: {why: "The public validator accepts this record and no public source rejects it, so the case is now undecided."}
