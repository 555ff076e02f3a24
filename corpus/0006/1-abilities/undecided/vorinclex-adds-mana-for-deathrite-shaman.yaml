title: Vorinclex adds mana after an ability that used the stack
why: Only a mana ability taps a land for mana, so the trigger is wrong; but each line is well formed, and no line says
  what set it off.
requirements: [mana-ability-kind]
rules: ['106.12', 605.1a, 605.1b]
report: https://github.com/Card-Forge/forge/pull/577
not_oracle: ['Ashaya, Soul of the Wild', Deathrite Shaman, 'Vorinclex, Voice of Hunger']
expect: undecided
question: A triggered ability of kind mana follows an ability that added mana from the stack, with no activated mana ability
  before it. Must a validator work out whether the trigger's condition was met?
