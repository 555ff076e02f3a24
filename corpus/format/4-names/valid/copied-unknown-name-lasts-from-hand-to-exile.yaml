title: A card that copied an unknown name still has it in exile
why: Only leaving the battlefield ends a copied name, so the card is written without its own.
requirements: [object-names]
expect: valid
