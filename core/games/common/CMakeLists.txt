bestiary_library(games_common games PUBLIC core_games PRIVATE ZLIB::ZLIB)
bestiary_resources(games_common ids/java/* schemas/java/* schemas/common/*)
