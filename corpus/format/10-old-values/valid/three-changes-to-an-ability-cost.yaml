title: Three cost lines for an ability each follow the last
why: An ability has a chain as a spell does, and each link is compared with the one just before it.
requirements: [cost-chain]
expect: valid
