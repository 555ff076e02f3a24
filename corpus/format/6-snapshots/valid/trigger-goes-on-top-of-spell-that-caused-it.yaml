title: A trigger goes on top of the spell that caused it
why: A new ability is the top of the stack, under the controller that its line names.
requirements: [snapshot-matches-stack]
expect: valid
