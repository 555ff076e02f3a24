title: Mana is added, paid and lost, each with a cause
why: An ability's ID, a cost and a rule are all causes. The line that creates the ability has none.
requirements: [cause-form, cause-exists, pool-holds-mana, pool-empty-at-step]
expect: valid
