title: A second goad by one player adds nothing
why: A player is in the list once; an ability goads for its controller.
requirements: [keyframe-matches-state]
expect: valid
