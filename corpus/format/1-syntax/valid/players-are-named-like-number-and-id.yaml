title: Players are named like a number and an ID
why: Their quotes make them players wherever a target or a cause could be an object.
requirements: [known-players]
expect: valid
