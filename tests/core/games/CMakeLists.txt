bestiary_test(games core core_operations)
