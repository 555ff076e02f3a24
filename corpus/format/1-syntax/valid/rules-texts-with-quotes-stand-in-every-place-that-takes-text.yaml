title: Rules texts with quotes stand in every place that takes a text
why: An ability, an effect, an emblem and their entries each escape their own text.
requirements: [statement-syntax]
expect: valid
