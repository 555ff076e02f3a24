title: The player whose view is recorded is Player2 and concedes
why: The result is counted from Player1, whoever has the perspective or the turn.
requirements: [result-follows-ending]
expect: valid
