title: A land that moves onto the battlefield tapped can be untapped
why: The word `tapped` on a move line makes the permanent tapped with no tap line.
requirements: [tap-state]
expect: valid
