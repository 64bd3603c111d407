bestiary_library(fuzz_targets core PUBLIC core_base PRIVATE core_json core_model)
