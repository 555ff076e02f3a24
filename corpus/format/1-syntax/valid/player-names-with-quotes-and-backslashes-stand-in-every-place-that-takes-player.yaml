title: Player names with quotes and backslashes stand in every place that takes a player
why: A writer has to escape a name in tags, subjects, owners, controllers, targets, clocks, causes and entries alike.
requirements: [statement-syntax]
expect: valid
