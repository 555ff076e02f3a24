# Each fault is the reference with one piece of text replaced. The corpus must catch them all.
replay mistake:
- name: one pool for both players
  file: frames.py
  replace: game.players[name].pool.items() if count])
  with: game.players[game.player_names[0]].pool.items() if count])
