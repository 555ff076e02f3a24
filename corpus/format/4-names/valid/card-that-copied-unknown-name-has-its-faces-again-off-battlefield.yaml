title: A card that copied an unknown name has its faces again off the battlefield
why: With its own name back, the card is no longer one whose name is ?.
requirements: [face-needs-name]
expect: valid
