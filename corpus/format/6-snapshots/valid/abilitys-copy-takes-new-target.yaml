title: An ability's copy takes a new target
why: The first target line drops the inherited target on an ability's copy too.
requirements: [snapshot-matches-stack]
expect: valid
