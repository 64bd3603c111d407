bestiary_library(game_hytale core PUBLIC games_common)
bestiary_resources(game_hytale schemas/hytale/*)
