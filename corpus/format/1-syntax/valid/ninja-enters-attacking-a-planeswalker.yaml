title: A card is moved onto the battlefield attacking a planeswalker
why: What is attacked may be an object, on an attack line and among a move's entering details.
requirements: [statement-syntax]
expect: valid
