title: A card revealed from another outside zone is unlisted
why: Only the sideboard holds companions.
requirements: [keyframe-matches-state]
expect: valid
