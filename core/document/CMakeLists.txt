bestiary_library(core_document core PUBLIC core_report core_pack)
