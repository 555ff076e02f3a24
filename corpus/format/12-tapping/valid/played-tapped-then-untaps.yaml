title: A land that is played tapped can be untapped
why: The word `tapped` on a play line makes the permanent tapped with no tap line.
requirements: [tap-state]
expect: valid
