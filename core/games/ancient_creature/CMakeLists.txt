bestiary_library(game_ancient_creature games PUBLIC games_common)
bestiary_resources(game_ancient_creature schemas/ancient-creature/* games/ancient-creature/* ids/ancient-creature/*)

# A seed decides a trial on every platform only if no compiler fuses a product and a sum into one rounding.
file(GLOB exact CONFIGURE_DEPENDS play/*.cpp trial/*.cpp)
set_source_files_properties(${exact} PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
