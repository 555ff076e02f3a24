title: After one Food token has ceased, the other's ability is activated
why: The source of a new ability is live when the ability is created.
requirements: [ids-are-live]
expect: valid
