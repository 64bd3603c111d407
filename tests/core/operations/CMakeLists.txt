bestiary_test(operations core core_operations)
