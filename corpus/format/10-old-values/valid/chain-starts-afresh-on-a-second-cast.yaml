title: A card that is cast again starts a new chain of costs
why: Going onto the stack clears the card's last cost.
requirements: [cost-chain]
expect: valid
