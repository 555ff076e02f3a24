title: A variation with another ending follows a concession
why: Its lines are not part of the game, so they neither follow the ending nor change the result.
requirements: [nothing-after-ending, result-follows-ending]
expect: valid
