title: Omits library excuses a draw of another card
why: With library in Omits, the recorded top card may be out of date.
requirements: [draws-take-top-card]
expect: valid
