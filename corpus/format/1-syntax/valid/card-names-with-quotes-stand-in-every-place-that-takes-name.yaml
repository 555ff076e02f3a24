title: Card names with quotes stand in every place that takes a name
why: 'Each place has to escape them: a deck list, new lines, identify, a choice, a subject, a target, a source and both kinds of entry.'
requirements: [statement-syntax]
expect: valid
