bestiary_library(core_schema core PUBLIC core_report)
