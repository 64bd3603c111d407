bestiary_library(core_pack core PUBLIC core_json PRIVATE libzip::zip)
