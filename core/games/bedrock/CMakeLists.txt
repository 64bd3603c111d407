bestiary_library(game_bedrock core PUBLIC games_common)
bestiary_resources(game_bedrock schemas/bedrock/* games/bedrock/* ids/bedrock/*)
