title: Chandra's ability that adds mana has the kind activated
why: It only adds mana, yet as a loyalty ability it is no mana ability. Every loyalty ability is an activated one.
requirements: [mana-ability-kind]
rules: [605.1a]
expect: undecided
question: Must a loyalty ability have the kind loyalty, or may a writer that cannot tell give it the kind activated?
