title: A token that is created tapped can be untapped
why: The word `tapped` on a new line makes the permanent tapped with no tap line.
requirements: [tap-state]
expect: valid
