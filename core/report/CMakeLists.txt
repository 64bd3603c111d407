bestiary_library(core_report core PUBLIC core_json)
