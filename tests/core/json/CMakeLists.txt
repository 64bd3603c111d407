bestiary_test(json core core_json nlohmann_json::nlohmann_json)
