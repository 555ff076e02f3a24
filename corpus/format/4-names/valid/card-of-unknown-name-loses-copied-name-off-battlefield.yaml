title: A card of unknown name loses a copied name off the battlefield
why: The name that comes back is ?, so the card is written by its ID alone again.
requirements: [object-names]
expect: valid
