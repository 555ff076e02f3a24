title: A creature returns tapped, with a link to the Aura that brought it back
why: A link follows the entering details, on the line and in the entry.
requirements: [statement-syntax, keyframe-matches-state]
expect: valid
