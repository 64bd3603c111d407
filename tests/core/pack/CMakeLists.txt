bestiary_test(pack core core_pack)
