title: Chromatic Sphere is recorded as a mana ability
why: This was right until 2026-08-07, and is a true record of software that has not caught up.
requirements: [mana-ability-kind]
rules: [605.1a]
report: https://github.com/Card-Forge/forge/pull/11778
expect: undecided
question: Since 2026-08-07, an ability that moves a card to or from a library is not a mana ability. Is a file invalid
  if it gives such an ability the kind mana, and does the answer depend on its Date tag?
