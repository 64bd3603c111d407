bestiary_test(model core core_model core_pack assimp::assimp)
