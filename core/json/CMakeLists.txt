bestiary_library(core_json core PUBLIC core_base)
