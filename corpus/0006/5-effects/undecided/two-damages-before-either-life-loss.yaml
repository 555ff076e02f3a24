title: Ancient Tomb and Overabundance both deal damage before either loss of life
why: Each loss has the right cause, but the first one directly follows the other ability's damage.
requirements: [mana-damage-life-cause]
rules: [120.3a, 605.4a]
expect: undecided
question: A triggered mana ability's lines may be interleaved with the land's. May they come between the land's damage
  and the loss of life that it causes?
