title: A sideboard card revealed in turn one is no companion
why: A card of unknown name reveals itself, but too late to be a companion.
requirements: [keyframe-matches-state]
expect: valid
