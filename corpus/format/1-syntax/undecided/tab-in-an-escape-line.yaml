title: An escape line holds a tab
why: An escape line is ignored whatever follows its percent sign, yet no line may hold a control character.
requirements: [no-control-characters]
invisible: [control]
expect: undecided
question: Do the rules on control characters and NFC apply to an escape line?
