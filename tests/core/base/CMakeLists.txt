bestiary_test(base core core_base)
