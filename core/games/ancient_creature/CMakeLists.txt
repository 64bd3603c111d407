bestiary_library(game_ancient_creature core PUBLIC games_common)
bestiary_resources(game_ancient_creature schemas/ancient-creature/* games/ancient-creature/* ids/ancient-creature/*)
