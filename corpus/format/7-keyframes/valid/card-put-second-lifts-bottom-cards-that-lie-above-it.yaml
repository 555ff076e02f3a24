title: A card put second lifts bottom cards that lie above it
why: In a library of three, bottom 3 is above the new card and becomes bottom 4; bottom 2 is below it and stays.
requirements: [keyframe-matches-state, library-depth]
expect: valid
