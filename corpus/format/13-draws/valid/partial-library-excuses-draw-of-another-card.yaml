title: Partial library excuses a draw of another card
why: With library in Partial, the recorded top card may be out of date.
requirements: [draws-take-top-card]
expect: valid
