title: Lands are played with a face, tapped, and with power and toughness
why: A play line takes its four optional parts in a fixed order.
requirements: [statement-syntax]
expect: valid
