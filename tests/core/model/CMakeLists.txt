bestiary_test(model core core_model assimp::assimp)
