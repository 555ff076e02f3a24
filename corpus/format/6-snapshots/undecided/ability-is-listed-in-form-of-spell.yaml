title: An ability is listed in the form of a spell
why: The entry states nothing false, but leaves out the kind, source and text.
requirements: [snapshot-matches-stack]
expect: undecided
question: May a stack snapshot list an ability in the form used for a spell, with no kind, source or text, and if not,
  which check reports it?
