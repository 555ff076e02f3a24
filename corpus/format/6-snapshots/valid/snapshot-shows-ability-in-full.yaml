title: A snapshot shows an ability in full
why: An ability created in the stack is listed with its kind, source, text, controller and target.
requirements: [snapshot-matches-stack]
expect: valid
