title: A trigger's copy has a controller of its own
why: The copy keeps the kind triggered and takes its controller from its own line.
requirements: [snapshot-matches-stack]
expect: valid
