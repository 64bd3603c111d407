find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

bestiary_library(core_model core PUBLIC core_base PRIVATE core_json nlohmann_json::nlohmann_json assimp::assimp)
target_include_directories(core_model SYSTEM PRIVATE ${STB_INCLUDE_DIR})
