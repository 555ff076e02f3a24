title: A third player looks at a card
why: A look line names one of the two players.
requirements: [known-players]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/effect-sets-up-a-delayed-trigger
